% What the aggressions and the Pact do to Russia.

% rule: great_purge
% cite: Aggression effects: Rhineland
% text: Taking the Rhineland puts the Great Purge card into Russia's purge deck.
% index: stalin, shuffle, added, trigger, officers, terror
great_purge_card :- taken(rhineland, _).

% rule: purge_without_pact(Target)
% cite: Aggression effects: {Target} (22.31C)
% text: With no Pact, Danzig raises Russia's purge level by one and the rest of Poland by six.
% reading: Whether there is a Pact is judged at the end of the turn in which the target is taken.
% says: {Target} taken with no Pact
% index: purges, increase, go up, total, stalin, paranoia, unsigned
purge_cost(danzig, 1).
purge_cost(poland, 6).
part(purge_increase, purge_without_pact(Target), Amount) :-
    purge_cost(Target, Amount),
    taken(Target, When),
    not pact_by(When).

% rule: purge_for_baltic_states
% cite: Aggression effects: Baltic States
% text: The Baltic States raise Russia's purge level by two.
% says: The Baltic States taken
% index: increase, stalin, paranoia, bump
part(purge_increase, purge_for_baltic_states, 2) :- taken(baltic_states, _).

% rule: purge_for_pact
% cite: Aggression effects: Nazi-Soviet Pact (31.51E)
% text: The Pact raises Russia's purge level by its concession level.
% says: The Pact's concession level
% index: increase, signing, stalin, paranoia, molotov-ribbentrop
part(purge_increase, purge_for_pact, Level) :-
    pact_signed(_),
    pact_concession(Level).

% rule: polish_garrison
% cite: Aggression effects: No Nazi-Soviet Pact (31.81)
% text: A satellite Poland puts two infantry units and an air unit on the Russian garrison track, free of upkeep.
% says: Poland is a satellite; its units need no upkeep
% index: puppet, troops, army, maintenance, pay, cost, border
part(polish_garrison(infantry), polish_garrison, 2) :- polish_satellite.
part(polish_garrison(air), polish_garrison, 1) :- polish_satellite.

% rule: partition
% cite: Aggression effects: Nazi-Soviet Pact
% text: The Pact divides eastern Europe, and Russian trade pacts then lower a neighboring target's resistance
%   where they used to raise it.
% reading: After Danzig and the Pact, Poland and the Baltic States stay open to demands and counters (29.22).
% index: divide, Eastern Europe, carve, split, spheres, secret protocol
eastern_europe_partitioned :- pact_signed(_).
russian_pacts_on_resistance(lower) :- pact_signed(_).
russian_pacts_on_resistance(raise) :- not pact_signed(_).
