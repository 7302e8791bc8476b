% Each rule has a header, and runs to the next one.

% rule: occupation
% cite: 1.1
% text: A player holds each region that it occupies.
becomes(holds(Player, Region), yes) :- played(occupy(Player, Region)).

% rule: already_held(Holder, Region)
% cite: 1.2
% text: A region that is held cannot be occupied again.
% says: {Holder} already holds {Region}.
violation(Move, already_held(Holder, Region)) :-
    considered(Move),
    Move = occupy(_, Region),
    holds(Holder, Region).

% rule: region_scored(Region)
% cite: 2.1
% text: Each region held scores a point.
% says: Holds {Region}
part(score(Player), region_scored(Region), 1) :- holds(Player, Region).
