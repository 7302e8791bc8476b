% Diplomatic attacks.

% rule: attack_on_self
% cite: Diplomatic Conflict Table
% text: An attack is on another player.
% says: A player cannot attack itself.
% index: myself, yourself, itself, own pieces
violation(Move, attack_on_self) :-
    considered(Move),
    Move = attack(Player, Player, _).

% rule: no_pfs_there(Player, Area)
% cite: Diplomatic Conflict Table
% text: Attacker and defender must both have PFs in the area.
% says: {Player} has no PFs in {Area}.
% index: empty, presence, adjacent, from another area, absent, remote, neighboring, distance
violation(Move, no_pfs_there(Player, Area)) :-
    considered(Move),
    Move = attack(Player, _, Area),
    pfs(Area, Player, 0).
violation(Move, no_pfs_there(Defender, Area)) :-
    considered(Move),
    Move = attack(_, Defender, Area),
    pfs(Area, Defender, 0).

% rule: odds_too_low(Player, Defender, Area)
% cite: Diplomatic Conflict Table
% text: An attack needs odds of 1-1 or better.
% reading: The table has no column below 1-1, so we take such an attack to be barred.
% says: {Player} has fewer PFs in {Area} than {Defender}, and an attack needs 1-1.
% index: minimum, lowest, worst, worse, below, less, fewer, weaker, outnumbered, 1-2
violation(Move, odds_too_low(Player, Defender, Area)) :-
    considered(Move),
    Move = attack(Player, Defender, Area),
    #sum { Own, Player : pfs(Area, Player, Own); -Theirs, Defender : pfs(Area, Defender, Theirs) } < 0.

% rule: one_attack(Player, Defender, Area)
% cite: Procedure of play: attacks
% text: A player attacks each opponent in each area at most once a turn.
% reading: Our sources do not say whether an attack may be repeated.
% says: {Player} has already attacked {Defender} in {Area} this turn.
% index: again, twice, more than once, repeat, several, multiple, how many attacks, limit, second
becomes(attacked(Area, Player, Defender), yes) :- played(attack(Player, Defender, Area)).
violation(Move, one_attack(Player, Defender, Area)) :-
    considered(Move),
    Move = attack(Player, Defender, Area),
    attacked(Area, Player, Defender).

% rule: attack_on_partner(Area)
% cite: Procedure of play: control
% text: Players who share an area do not attack each other there.
% reading: Our sources do not say what sharing forbids.
% says: The two players share control of {Area}, and cannot fight there.
% index: partner, shared, sharers, joint, betray, backstab, co-owner, fight
violation(Move, attack_on_partner(Area)) :-
    considered(Move),
    Move = attack(Player, Defender, Area),
    control(Area, Player),
    control(Area, Defender).

% rule: roll_first(Attacker, Area)
% cite: Diplomatic Conflict Table
% text: The attacker rolls straight after the attack. Nothing else happens first, though a submission may end.
% says: {Attacker} must first roll for its attack in {Area}.
% index: who rolls, when, die, dice, resolve, immediately, delay, throw
becomes(awaiting_roll(Area, Player, Defender), yes) :- played(attack(Player, Defender, Area)).
awaits(roll(Attacker, Die)) :- awaiting_roll(_, Attacker, _), die_face(Die).
die_face(Die) :- conflict(_, Die, _).
is_roll(Move) :- considered(Move), Move = roll(_, _).
violation(Move, roll_first(Attacker, Area)) :-
    considered(Move),
    awaiting_roll(Area, Attacker, _),
    not is_roll(Move).
violation(turn, roll_first(Attacker, Area)) :-
    closing,
    awaiting_roll(Area, Attacker, _).

% rule: nothing_to_roll_for(Player)
% cite: Diplomatic Conflict Table
% text: A player rolls only for its own attack, once.
% says: {Player} has no attack waiting for a roll.
% index: reroll, redo, defender, behalf, throw
violation(Move, nothing_to_roll_for(Player)) :-
    considered(Move),
    Move = roll(Player, _),
    not awaiting_roll(_, Player, _).

% rule: odds(Own, Theirs, Odds)
% cite: Diplomatic Conflict Table
% text: The odds are the attacker's PFs to the defender's.
% reading: Odds are rounded down, and anything above 5-1 is 5-1.
% says: {Own} PF(s) against {Theirs}: odds of {Odds}-1.
% index: calculate, work out, ratio, column, highest, maximum, best, cap, fraction, round, 6-1, above
fight(Area, Player, Defender) :- played(attack(Player, Defender, Area)).
fight(Area, Player, Defender) :- resolving(Area, Player, Defender).
resolving(Area, Player, Defender) :- played(roll(Player, _)), awaiting_roll(Area, Player, Defender).
attacking(Own) :- fight(Area, Player, _), pfs(Area, Player, Own).
defending(Theirs) :- fight(Area, _, Defender), pfs(Area, Defender, Theirs), Theirs > 0.
% Stored house rules read these two, each with what an exchange would leave the attacker.
strength(Own / Theirs, Own - Theirs) :- attacking(Own), defending(Theirs).
column(Ratio, Surplus) :- strength(Ratio, Surplus), conflict(Ratio, _, _).
column(5, Surplus) :- strength(Ratio, Surplus), Ratio > 5.
note(odds(Own, Theirs, Odds)) :-
    played(attack(_, _, _)),
    attacking(Own),
    defending(Theirs),
    column(Odds, _).

% rule: attack_outcome(Outcome)
% cite: Diplomatic Conflict Table
% text: An A clears the attacker's PFs from the area and a D the defender's. An X clears the defender's and as
%   many of the attacker's. A dash changes nothing.
% says: {Outcome}.
% index: results, losses, casualties, eliminated, exchange, lose, crt, wiped
result(Outcome) :-
    played(roll(_, Die)),
    column(Odds, _),
    conflict(Odds, Die, Outcome).
note(attack_outcome(Outcome)) :- result(Outcome).
remains(Area, Player, 0) :- resolving(Area, Player, _), result(attacker_eliminated).
remains(Area, Defender, 0) :- resolving(Area, _, Defender), result(defender_eliminated).
remains(Area, Defender, 0) :- resolving(Area, _, Defender), result(exchange).
remains(Area, Player, Left) :- resolving(Area, Player, _), result(exchange), column(_, Left).
becomes(pfs(Area, Player), Left) :- remains(Area, Player, Left).
becomes(awaiting_roll(Area, Player, Defender), no) :- resolving(Area, Player, Defender).

% rule: pfs_left(Player, Area, Left)
% cite: Diplomatic Conflict Table
% text: Losses come off the board at once.
% says: {Player} is left with {Left} PF(s) in {Area}.
% index: casualties, immediately, survivors, remaining, dead, removed
note(pfs_left(Player, Area, Left)) :- remains(Area, Player, Left).
