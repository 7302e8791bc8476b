% Who is awaited, and who reports what.

% rule: next_to_place(Left)
% cite: Procedure of play: order
% text: The first player in the order who still has PFs to place is awaited.
% says: Place {Left} PF(s), then make any attacks and claims.
waits_for(Player, next_to_place(Left), until_done) :-
    left(Player, Left),
    done(Earlier, _) : before(Earlier, Player).

% rule: after_the_roll(Attacks)
% cite: Procedure of play: order
% text: After each roll the attacker is awaited, before the next player places.
% reading: A player may claim or attack again once it has seen the die, so by mail it is asked.
% says: The die for attack {Attacks} is in. Attack again, claim, or pass.
% It does not read overtaken, which goes when house rules switch too_late off.
waits_for(Player, after_the_roll(Attacks), first) :-
    attacked(_, Player, _),
    not awaiting_roll(_, Player, _),
    placed(Later, 0) : before(Player, Later);
    Attacks = #count { Area, Defender : attacked(Area, Player, Defender) }.

% rule: own_consent
% cite: Procedure of play: control
% text: At a strict table, a player gives only its own consent to share.
may_report(Player, agrees_to_share(Area, Player)) :- player(Player), area(Area).

% rule: game_won(Player, Points)
% cite: Procedure of play: winning
% text: The game ends after the sixth turn.
% says: {Player} wins, with {Points} point(s).
% index: length, duration, final, rounds, long, finish
ends_game(game_won(Player, Points)) :- winner(Player), score(Player, Points).
