% map.lp gives march(From, To) and sail(From, To), both ways round; sea(Place); and coast_of(Coast, Province).

% rule: units
% cite: Units
% text: An army marches and a fleet sails to a neighboring place. Either coast of a province stands for the province.
unit(Power, Place) :- army(Place, Power).
unit(Power, Place) :- fleet(Place, Power).
steps(Place, Goal) :- army(Place, _), march(Place, Goal).
steps(Place, Goal) :- fleet(Place, _), sail(Place, Goal).
enters(Place, Goal) :- steps(Place, Goal).
enters(Place, Province) :- steps(Place, Coast), coast_of(Coast, Province).

% rule: routes
% cite: Convoy order
% text: An army crosses by a chain of fleets at sea, none of which could be left out.
afloat(Sea) :- fleet(Sea, _), sea(Sea).
touches(Sea, Place) :- afloat(Sea), enters(Sea, Place).
% A chain is from(Army) or via(Sea, Chain). A fleet is clear of it if the chain cannot already reach that fleet.
chain(Army, via(Sea, from(Army))) :- army(Army, _), touches(Sea, Army).
chain(Army, via(Next, via(Sea, Chain))) :- chain(Army, via(Sea, Chain)), touches(Sea, Next), clear(Chain, Next).
clear(from(Army), Next) :- chain(Army, via(_, from(Army))), afloat(Next), not touches(Next, Army).
clear(via(Sea, Chain), Next) :- chain(_, via(Sea, Chain)), clear(Chain, Next), Next != Sea, not touches(Sea, Next).
reaches(via(Sea, Chain), Goal) :- chain(_, via(Sea, Chain)), touches(Sea, Goal), not sea(Goal), not coast_of(Goal, _).
reaches(via(Sea, Chain), Goal) :- chain(_, via(Sea, Chain)), reaches(Chain, Goal).
route(Army, Goal, via(Sea, Chain)) :-
    chain(Army, via(Sea, Chain)),
    reaches(via(Sea, Chain), Goal),
    not reaches(Chain, Goal),
    Goal != Army.
link(via(Sea, Chain), Sea) :- chain(_, via(Sea, Chain)).
link(via(Sea, Chain), Earlier) :- chain(_, via(Sea, Chain)), link(Chain, Earlier).

% rule: holding(Unit)
% cite: Hold order
% text: A unit may stay where it is.
% says: That power has no unit in {Unit}.
can_hold(Power, Unit) :- unit(Power, Unit).

% rule: moving(Unit, Goal)
% cite: Move order
% text: A unit may move to a neighboring place.
% says: That power has no unit in {Unit} that can move to {Goal}.
can_move(Power, Unit, Goal) :- unit(Power, Unit), steps(Unit, Goal).

% rule: embarking(Unit, Goal)
% cite: Convoy order
% text: An army may go wherever fleets could carry it.
% says: No fleets could carry an army of that power from {Unit} to {Goal}.
can_embark(Power, Unit, Goal) :- army(Unit, Power), route(Unit, Goal, _).

% rule: backing
% cite: Support order
% text: A unit gives support only into a province to which it could move.
backs(Unit, Goal) :- enters(Unit, Goal).
backs(Unit, Coast) :- enters(Unit, Province), coast_of(Coast, Province).

% rule: supporting_a_hold(Unit, Other)
% cite: Support order
% text: A unit may support another where that one stands.
% says: That power has no unit in {Unit} that can support one in {Other}.
can_support_hold(Power, Unit, Other) :- unit(Power, Unit), backs(Unit, Other), unit(_, Other).

% rule: supporting_a_move(Unit, Other, Goal)
% cite: Support order
% text: A unit may support another's move, unless it is needed to carry that one.
% says: That power has no unit in {Unit} that can support a move from {Other} to {Goal}.
can_support_move(Power, Unit, Other, Goal) :- unit(Power, Unit), backs(Unit, Goal), enters(Other, Goal), Other != Unit.
can_support_move(Power, Unit, Other, Goal) :-
    route(Other, Goal, Chain),
    backs(Unit, Goal),
    unit(Power, Unit),
    Other != Unit,
    not link(Chain, Unit).

% rule: convoying(Unit, Other, Goal)
% cite: Convoy order
% text: A fleet at sea may carry an army along a route of which it is a link.
% says: That power has no fleet in {Unit} on a route from {Other} to {Goal}.
can_convoy(Power, Unit, Other, Goal) :- route(Other, Goal, Chain), link(Chain, Unit), fleet(Unit, Power).
