% Who may demand what, and when.

% rule: not_a_target(Power, Place)
% cite: Aggression effects
% text: Only Germany and Italy make demands, each on its own targets.
% says: {Place} is not one of {Power}'s targets.
% index: eligible, aggressor, claim, swap, partner, sphere
violation(Move, not_a_target(Power, Place)) :-
    considered(Move),
    Move = demand(Power, Place),
    not aggressor(Place, Power).

% rule: prerequisite(Power, Target, Needed)
% cite: Aggression effects: {Needed}
% text: A target is open only when the one before it was taken in an earlier turn.
% says: {Power} must first take {Needed}, in an earlier turn.
% chain: Target
% index: same turn, wait, order, skip, unlock, sequence, back-to-back, jump
attempt(Target, demand(Power, Target)) :- aggressor(Target, Power).
violation(Move, prerequisite(Power, Target, Needed)) :-
    considered(Move),
    Move = demand(Power, Target),
    attempt(Target, Move),
    needs(Target, Needed),
    not done_earlier(Needed).

% rule: already_attacked(Target, When)
% cite: 26.11A
% text: A target that has been attacked or taken cannot be demanded again.
% says: The aggression against {Target} already succeeded, in {When:turn}.
% index: twice, repeat, second time, retry, redo
violation(Move, already_attacked(Target, When)) :-
    considered(Move),
    Move = demand(_, Target),
    attacked(Target, When).

% rule: one_demand(Power)
% cite: 26.11A
% text: A power makes at most one demand a turn.
% says: {Power} has already made its demand this turn.
% index: Axis, limit, aggressions, two, several, multiple, same turn, both, cap
violation(Move, one_demand(Power)) :-
    considered(Move),
    Move = demand(Power, _),
    has_demanded(Power).

% rule: demand_after_declaration
% cite: 26.12
% text: Once a pre-emptive declaration is made, even one averted by concessions, no demand follows in that turn.
% says: There has been a declaration of war this turn, and no demand may follow one.
% index: dow, aggression, afterwards, blocked, bought off, preemptive
violation(Move, demand_after_declaration) :-
    considered(Move),
    Move = demand(_, _),
    has_declared(_, _).

% rule: demand_opens_crisis
% cite: 26.11A
% text: A demand opens a crisis over its target.
% index: both Axis powers, same turn, at once, trigger, start, begin, simultaneous, showdown
becomes(crisis_stage(Target), demanded) :- played(demand(_, Target)).
becomes(has_demanded(Power), yes) :- played(demand(Power, _)).
