% Research, mobilization and counters, as far as aggressions govern them.

% rule: whose_project(Party, Project)
% cite: Aggression effects: Rhineland, Subsequent aggressions
% text: The West Wall is Germany's project, and Anglo-French cooperation the Allies'.
% says: {Project} is not a project for {Party}.
% index: research, owner, belongs, eligible, allowed
attempt(west_wall, research(germany, west_wall)).
attempt(anglo_french_cooperation, research(allies, anglo_french_cooperation)).
attempt(anglo_french_cooperation, research(Power, anglo_french_cooperation)) :- ally(Power).
violation(Move, whose_project(Party, Project)) :-
    considered(Move),
    Move = research(Party, Project),
    not attempt(Project, Move).

% rule: west_wall(Step)
% cite: Aggression effects: Rhineland
% text: West Wall research opens in the turn after the Rhineland is taken.
% says: Germany must first take the Rhineland, in an earlier turn.
% chain: Step
% index: siegfried line, fortify, fortifications, build, unlock, earliest, start
needs(west_wall, rhineland).
held_back(Move, Step) :-
    considered(Move),
    attempt(Step, Move),
    needs(Step, Needed),
    not done_earlier(Needed).
violation(Move, west_wall(west_wall)) :- held_back(Move, west_wall).

% rule: anglo_french_cooperation(Step)
% cite: Aggression effects: Subsequent aggressions
% text: Anglo-French cooperation research opens in the turn after a subsequent aggression.
% says: There must first be an aggression beyond the Rhineland and Ethiopia, in an earlier turn.
% chain: Step
% index: unlock, earliest, start, coordination, entente, prerequisite
needs(anglo_french_cooperation, subsequent_aggression).
violation(Move, anglo_french_cooperation(anglo_french_cooperation)) :- held_back(Move, anglo_french_cooperation).

% rule: counter_in_belgium(Step)
% cite: Aggression effects: Rhineland
% text: German military counters may go into Belgium/Luxembourg from the turn after the Rhineland is taken.
% says: Germany must first take the Rhineland, in an earlier turn.
% chain: Step
% index: troops, army, pressure, unlock, earliest, place
needs(german_counter_in_belgium_luxembourg, rhineland).
attempt(german_counter_in_belgium_luxembourg, place_military(germany, belgium_luxembourg)).
violation(Move, counter_in_belgium(german_counter_in_belgium_luxembourg)) :-
    held_back(Move, german_counter_in_belgium_luxembourg).

% rule: mobilization_under_pact
% cite: Aggression effects: Nazi-Soviet Pact
% text: Under the Pact Russia mobilizes no civilian factory, whatever its cohesion.
% says: Under the Pact, Russia cannot mobilize a civilian factory.
% index: convert, industry, factories, frozen, banned, blocked
closes(pact, russian_mobilization).
attempt(russian_mobilization, mobilize_factory).
violation(Move, mobilization_under_pact) :-
    considered(Move),
    attempt(russian_mobilization, Move),
    closed_by(russian_mobilization, pact).

% rule: mobilization_cohesion
% cite: Aggression effects: Baltic States
% text: Russia mobilizes a civilian factory at full cohesion or, from the turn after the Baltic States are
%   taken, at sufficient cohesion.
% reading: The aid mentions limits of cohesion without giving them.
% says: Russia needs full cohesion, or sufficient cohesion with the Baltic States taken in an earlier turn.
% index: civilian factories, when, convert, industry, requirement, enough
opens(baltic_states, russian_mobilization).
russia_may_mobilize :- russian_cohesion(full).
russia_may_mobilize :-
    russian_cohesion(sufficient),
    opens(Target, russian_mobilization),
    done_earlier(Target).
violation(Move, mobilization_cohesion) :-
    considered(Move),
    Move = mobilize_factory,
    not russia_may_mobilize.

% rule: country_taken(Country)
% cite: Aggression effects: General effects
% text: No counter goes into an occupied country.
% reading: We lack the official list of countries for counters, and use our own.
% says: {Country} has been taken, and no counter may go there.
% index: diplomatic, military, conquered, taken, which countries, where, annexed, overrun
counter_in(Move, Country) :- considered(Move), Move = place_diplomat(_, Country).
counter_in(Move, Country) :- considered(Move), Move = place_military(_, Country).
counter_in(Move, Country) :- considered(Move), Move = place_anti_comintern(Country).
violation(Move, country_taken(Country)) :-
    counter_in(Move, Country),
    taken(Country, _).

% rule: counter_in_satellite
% cite: Aggression effects: No Nazi-Soviet Pact (31.81)
% text: No counter goes into a satellite Poland.
% says: Poland is a German satellite, and no counter may go there.
% index: puppet, vassal, diplomat, place, influence
violation(Move, counter_in_satellite) :-
    counter_in(Move, poland),
    satellite_since(_).

% rule: one_diplomat(Placer, Country)
% cite: 24
% text: An alliance places at most one diplomatic counter in a country each turn.
% says: {Placer} has already placed that alliance's diplomatic counter in {Country} this turn.
% index: same country, both, Britain and France, Germany and Italy, two, stack, limit, double
same_alliance(Power, Other) :- member(Side, Power), member(Side, Other).
same_alliance(russia, russia).
becomes(diplomat(Country, Power), yes) :- played(place_diplomat(Power, Country)).
violation(Move, one_diplomat(Placer, Country)) :-
    considered(Move),
    Move = place_diplomat(Power, Country),
    diplomat(Country, Placer),
    same_alliance(Power, Placer).

% rule: diplomat_limit(Power)
% cite: 24.54E
% text: A power places two diplomatic counters a turn, and one more for each extra counter that it has.
% says: Each of {Power}'s diplomatic counters after the second in a turn needs an extra counter.
% index: how many, limit, third, maximum, per turn, cap, allowance
violation(Move, diplomat_limit(Power)) :-
    considered(Move),
    Move = place_diplomat(Power, _),
    diplomat(_, Power),
    extra_diplomatic_counters(Power, Extra),
    #count { Country : diplomat(Country, Power) } >= 2 + Extra.

% rule: military_limit(Power, Needed)
% cite: 10.22
% text: Germany, France and Russia each place no more military counters in a turn than their support level.
% says: {Power} needs a support level of at least {Needed} for this military counter.
% index: how many, limit, maximum, per turn, cap, troops, army, allowance
limited_by_support(germany).
limited_by_support(france).
limited_by_support(russia).
becomes(military_counters(Power), Placed + 1) :-
    played(place_military(Power, _)),
    military_counters(Power, Placed).
violation(Move, military_limit(Power, Placed + 1)) :-
    considered(Move),
    Move = place_military(Power, _),
    limited_by_support(Power),
    military_counters(Power, Placed),
    support(Power, Support),
    Placed >= Support.

% rule: anti_comintern
% cite: Aggression effects: Nazi-Soviet Pact
% text: Under the Pact the anti-Comintern counter is out of play, and cannot be placed.
% says: The Pact has taken the anti-Comintern counter out of play.
% index: unavailable, removed, lose, use, available, banned
closes(pact, anti_comintern_counter).
attempt(anti_comintern_counter, place_anti_comintern(Country)) :- country(Country).
violation(Move, anti_comintern) :-
    considered(Move),
    attempt(anti_comintern_counter, Move),
    closed_by(anti_comintern_counter, pact).

% rule: one_anti_comintern(Country)
% cite: 24.3
% text: The Axis places the anti-Comintern counter at most once a turn.
% reading: There is one such counter.
% says: The anti-Comintern counter is already in {Country} this turn.
% index: how many, limit, twice, several, two countries, again, reuse, often
becomes(anti_comintern_in, Country) :- played(place_anti_comintern(Country)).
violation(Move, one_anti_comintern(Country)) :-
    considered(Move),
    Move = place_anti_comintern(_),
    anti_comintern_in(Country).

% rule: research_begun
% cite: Aggression effects: Rhineland, Subsequent aggressions
% text: The record keeps the turn in which a project was first researched. Its results are not checked.
becomes(researched(Project), Now) :- played(research(_, Project)), now(Now), not researched(Project, _).
done(Project, When) :- researched(Project, When).
