% A position given as a start: what it implies.

% rule: implied_attack
% cite: 29.21, 29.32
% text: In a start, a taken target was attacked: Ethiopia three turns before it fell, any other in the same turn.
becomes(attacked(Target), When) :-
    starting,
    taken(Target, When),
    Target != ethiopia,
    not attacked(Target, _).
becomes(attacked(ethiopia), When - Turns) :-
    starting,
    taken(ethiopia, When),
    campaign_turns(Turns),
    When > Turns,
    not attacked(ethiopia, _).

% rule: implied_fall
% cite: 29.21, 29.32
% text: In a start, an attacked German target has fallen, with its part, and so has Ethiopia if its time has run.
becomes(taken(Target), When) :-
    starting,
    attacked(Target, When),
    aggressor(Target, germany),
    not taken(Target, _).
becomes(taken(Part), When) :-
    starting,
    taken(Country, When),
    part_of(Part, Country),
    not attacked(Part, _),
    not taken(Part, _).
war_before(When + Turns) :-
    attacked(ethiopia, When),
    campaign_turns(Turns),
    war_came(War),
    War < When + Turns.
becomes(taken(ethiopia), When + Turns) :-
    starting,
    attacked(ethiopia, When),
    campaign_turns(Turns),
    now(Now),
    When + Turns < Now,
    not war_before(When + Turns),
    not taken(ethiopia, _).

% rule: implied_satellite
% cite: Aggression effects: No Nazi-Soviet Pact (31.81)
% text: In a start, Poland is a satellite if the targets taken and the Pact's date make it one.
becomes(satellite_since, First) :-
    starting,
    satellite_due(_),
    First = #min { When : satellite_due(When) },
    not satellite_since(_).

% rule: implied_origin
% cite: Transition rule 10.11
% text: In a start, a war came from a crisis if an ultimatum was defied or Italy began it, and otherwise from its
%   declarer. With declarers from several camps, the start must say which was first.
possible_origin(crisis) :- war_over(_, _).
possible_origin(crisis) :- war(italy, _, _).
possible_origin(Camp) :-
    war(Power, _, _),
    declarer_camp(Power, Camp),
    not war_over(_, _),
    not war(italy, _, _).
becomes(war_origin, Origin) :-
    starting,
    possible_origin(Origin),
    #count { Any : possible_origin(Any) } = 1,
    not war_origin(_).
