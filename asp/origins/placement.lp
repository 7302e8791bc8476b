% Placing PFs.

% rule: placement
% cite: Procedure of play: placing
% text: Placed PFs join the player's others in the area.
% reading: PFs stay on the board, even under a counter.
% index: remain, removed, spent, used up, move, shift, pick up, carry over, after claiming, stay
becomes(pfs(Area, Player), There + Amount) :-
    played(place(Player, Amount, Area)),
    pfs(Area, Player, There).
becomes(placed(Player), Placed + Amount) :-
    played(place(Player, Amount, _)),
    placed(Player, Placed).

% rule: over_allotment(Player, PFs, Placed)
% cite: PF Allocation Chart
% text: A player places no more than the turn's allotment.
% says: {Player} has {PFs} PF(s) this turn and has placed {Placed}, so this is too many.
% index: extra, exceed, borrow, overspend, maximum, cap, advance
violation(Move, over_allotment(Player, PFs, Placed)) :-
    considered(Move),
    Move = place(Player, Amount, _),
    allotment(Player, PFs),
    placed(Player, Placed),
    Placed + Amount > PFs.

% rule: rival_controls(Rival, Area)
% cite: Procedure of play: control
% text: Nobody places in an area that a rival controls.
% reading: Players who share an area may both place there.
% says: {Rival} controls {Area}, so no other player may place PFs there.
% index: enter, put, add, enemy, opponent, other people, controlled area, effect of control, lock out
violation(Move, rival_controls(Rival, Area)) :-
    considered(Move),
    Move = place(Player, _, Area),
    control(Area, Rival),
    not control(Area, Player).

% rule: objectives_and_home(Player, Area)
% cite: Procedure of play: placing
% text: By ruling, a player places only at home and where it has an objective of any kind.
% says: {Area} is neither {Player}'s home nor one of its objectives.
% index: anywhere, where, any area, without an objective, restriction, allowed, off limits, homeland
home(usa, united_states).
home(Player, Player) :- player(Player), area(Player).
violation(Move, objectives_and_home(Player, Area)) :-
    considered(Move),
    Move = place(Player, _, Area),
    ruling(placement, objectives_and_home),
    not home(Player, Area),
    not objective(Area, Player, _).

% rule: closed_under_control(Area)
% cite: Procedure of play: control
% text: By ruling, not even its controller places in a controlled area.
% says: {Area} is under control, and at this table nobody places there.
% index: reinforce, add, owner, locked, sealed, top up
violation(Move, closed_under_control(Area)) :-
    considered(Move),
    Move = place(Player, _, Area),
    ruling(placing_under_control, nobody),
    control(Area, Player).
