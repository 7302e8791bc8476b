% Who plays, and when.

% rule: players(Player)
% cite: Procedure of play: players
% text: Five play, or by ruling four, without the USA.
% says: {Player} is not a player in this game.
% index: how many players, four-player, sit out, left out, drop, fewer, people, short-handed
sits_out(usa) :- ruling(players, without_usa).
playing(Player) :- player(Player), not sits_out(Player).
mover(Move, Player) :- considered(Move), Move = place(Player, _, _).
mover(Move, Player) :- follow_up(Move, Player).
violation(Move, players(Player)) :- mover(Move, Player), sits_out(Player).

% rule: allotment
% cite: PF Allocation Chart
% text: A player receives the chart's PFs each turn.
% index: income, get, receive, how many PFs each turn, budget, reinforcements, allowance, quota
allotment(Player, PFs) :-
    playing(Player),
    scenario(Scenario),
    now(Now),
    allocation(Scenario, Player, Now, PFs).

% rule: unplaced
% cite: PF Allocation Chart
% text: A player has finished placing when the whole allotment is on the board.
% reading: PFs with no legal area would be forfeit, but every player always has an area that nobody can control.
% says: This turn's allotment, less the PFs placed
% index: forfeit, nowhere legal to go, no legal area, leftover, bank, lost, stuck, excess
left(Player, PFs - Placed) :-
    allotment(Player, PFs),
    placed(Player, Placed),
    Placed < PFs.
part(unplaced(Player), unplaced, Left) :- left(Player, Left).

% rule: order_of_play(Player, Earlier)
% cite: Procedure of play: order
% text: The order is USA, France, Britain, Russia, Germany. A player places when all before have placed everything.
% says: {Earlier} comes before {Player}, and still has PFs to place.
% chain: Player
% index: sequence, turn order, who goes or moves first, last, next, after, before, follows
needs(france, usa).
needs(britain, france).
needs(russia, britain).
needs(germany, russia).
before(Earlier, Player) :- needs(Player, Earlier).
before(Earlier, Player) :- needs(Player, Between), before(Earlier, Between).
done(Player, Now) :- player(Player), now(Now), not left(Player, _).
violation(Move, order_of_play(Player, Earlier)) :-
    considered(Move),
    Move = place(Player, _, _),
    before(Earlier, Player),
    not done(Earlier, _).

% rule: place_first(Player)
% cite: Procedure of play: order
% text: A player attacks and claims only after placing all of the turn's PFs.
% reading: Our sources give the steps of a player's turn, but no exact timing.
% says: {Player} must first place all of this turn's PFs.
% index: timing, sequence within a turn, attack or claim before placing, when, same turn, midway, interleave, halfway
follow_up(Move, Player) :- considered(Move), Move = attack(Player, _, _).
follow_up(Move, Player) :- considered(Move), Move = claim_understanding(Player, _).
follow_up(Move, Player) :- considered(Move), Move = claim_control(Player, _).
violation(Move, place_first(Player)) :- follow_up(Move, Player), left(Player, _).

% rule: too_late(Player)
% cite: Procedure of play: order
% text: A player's time to attack and claim ends when a later player places.
% reading: Our sources give the steps of a player's turn, but no exact timing.
% says: A later player has begun to place, so {Player}'s part of this turn is over.
% index: deadline, until, how long, window, next player, missed, forgot, retroactive
overtaken(Player) :-
    before(Player, Later),
    placed(Later, Placed),
    Placed > 0.
violation(Move, too_late(Player)) :- follow_up(Move, Player), overtaken(Player).

% rule: whole_allotment(Player, Left)
% cite: PF Allocation Chart
% text: A submission that places PFs places all of that player's for the turn.
% says: {Player} has {Left} more PF(s) to place, and a submission must place the whole allotment.
% index: split over several mails, partial, installments, batches, piecemeal, email, rest
becomes(placing(Player), yes) :- played(place(Player, _, _)).
violation(submission, whole_allotment(Player, Left)) :-
    submitted,
    placing(Player),
    left(Player, Left).

% rule: everyone_places(Player, Left)
% cite: PF Allocation Chart
% text: Every player must place all of its PFs in the turn in which they come. None can be saved.
% says: {Player} still has {Left} PF(s) to place this turn.
% index: save, bank, keep, hold back, carry over, later, next turn, unused, all, must, skip, pass
violation(turn, everyone_places(Player, Left)) :- closing, left(Player, Left).
