% What comes with a target for good. All of it arrives in the turn in which the target is taken.

% rule: activity_counter(Target)
% cite: Aggression effects: {Target}
% text: Germany gains an activity counter for the Rhineland; Germany, Britain and France each gain one for
%   Austria, Czechoslovakia and Poland; Italy gains one for Ethiopia and one for Albania.
% reading: Counters come in the turn in which the target is taken.
% says: {Target} taken
% index: activity counters, get, earn, which aggressions, reward, extra, actions
gives_counter(rhineland).
gives_counter(ethiopia).
gives_counter(albania).
gives_counter(Target) :- stirs_allies(Target).
stirs_allies(austria).
stirs_allies(czechoslovakia).
stirs_allies(poland).
part(activity_counters(Power), activity_counter(Target), 1) :-
    gives_counter(Target),
    aggressor(Target, Power),
    taken(Target, _).
part(activity_counters(Power), activity_counter(Target), 1) :-
    stirs_allies(Target),
    ally(Power),
    taken(Target, _).

% rule: balkan_counter
% cite: Aggression effects: Greece, Yugoslavia
% text: Italy gains one activity counter for whichever of Greece and Yugoslavia it takes first.
% says: Greece or Yugoslavia taken
% index: both, second, twice, double, extra, reward
part(activity_counters(italy), balkan_counter, 1) :- taken(greece, _).
part(activity_counters(italy), balkan_counter, 1) :- taken(yugoslavia, _).

% rule: victory_points(Target)
% cite: 9.14A
% text: A power scores the points of each target that it has taken.
% says: {Target} taken
% index: VPs, score, worth, value, earn, win
part(victory_points(Power), victory_points(Target), Points) :-
    aggressor(Target, Power),
    own_points(Target, Points),
    taken(Target, _).

% rule: german_industry(Target)
% cite: Aggression effects: {Target}
% text: The Rhineland gives Germany an idle factory. Austria and Czechoslovakia each give a military factory,
%   and an armor, an infantry and an air unit in reserve.
% reading: The Rhineland's factory comes at once, as the aid says that the others do.
% says: {Target} taken; at no cost
% index: factories, reserves, units, gain, get, free, loot, spoils
arsenal(austria).
arsenal(czechoslovakia).
part(german_factories(idle), german_industry(rhineland), 1) :- taken(rhineland, _).
part(german_factories(military), german_industry(Target), 1) :- arsenal(Target), taken(Target, _).
part(german_reserves(Unit), german_industry(Target), 1) :- arsenal(Target), taken(Target, _), unit(Unit).

% rule: defenses_lost(Part)
% cite: Aggression effects: {Part}
% text: Czechoslovakia's defensive strength falls by 2 when the Sudetenland is taken, and Poland's when Danzig is.
% says: {Part} taken
% index: defense, Czech, Polish, fortifications, weaken, resistance, softer, easier
part(defense_change(Country), defenses_lost(Part), -2) :-
    part_of(Part, Country),
    taken(Part, _).

% rule: annexation
% cite: Aggression effects: Austria, Sudetenland, Czechoslovakia, Danzig
% text: Austria, the Sudetenland, Czechoslovakia and Danzig count as Germany once taken.
% index: anschluss, absorbed, incorporated, reich, home territory, merge
annexed(austria).
annexed(sudetenland).
annexed(czechoslovakia).
annexed(danzig).
part_of_germany(Target) :- annexed(Target), taken(Target, _).

% rule: occupation
% cite: Aggression effects: General effects (10.41B, 24.11D)
% text: An occupied country is closed to diplomacy, and its spy rings are removed. So are its flags, unless
%   it is a satellite Poland.
% reading: A satellite Poland that was taken counts as closed, though random events may still change its flags (31.81).
% index: flags, spy rings, conquered minor, taken, diplomacy, general effects, spies, agents
occupied(Country) :- country(Country), taken(Country, _).
closed_to_diplomacy(Country) :- occupied(Country).
spy_rings_removed(Country) :- occupied(Country).
keeps_flags(poland) :- satellite_due(_).
flags_removed(Country) :- occupied(Country), not keeps_flags(Country).
becomes(flags(Country, Power), 0) :-
    closing,
    now(Now),
    taken(Country, Now),
    flags_removed(Country),
    power(Power).

% rule: no_flags_left(Country, Power)
% cite: Aggression effects: General effects (10.41B, 24.11D)
% text: No flag can be reported in a country whose flags were removed.
% says: {Country} lost its flags when occupied, so {Power} has none there.
% index: influence, regain, restore, occupied, conquered, wiped
violation(report, no_flags_left(Country, Power)) :- flags_removed(Country), flags(Country, Power, Flags), Flags > 0.

% rule: trade_pact
% cite: Aggression effects: General effects (11.61E)
% text: The aggressor has a permanent trade pact with each country that it occupies, but for Ethiopia and the
%   Baltic States. The Rhineland, the Sudetenland and Danzig are not countries, and give none.
% index: trade pacts, conquests, get, automatic, income, forever, deal, agreement
trade_pacts(Country, Power) :-
    occupied(Country),
    aggressor(Country, Power),
    Country != baltic_states.

% rule: croatian_units
% cite: Aggression effects: Yugoslavia
% text: Taking Yugoslavia gives the Axis Croatian units in A World at War.
% index: croats, ustashe, troops, recruit, bonus, reward
croatian_units :- taken(yugoslavia, _).

% rule: taken_by
% cite: Aggression effects
% text: A target falls to its own aggressor.
taken_by(Target, Power) :- aggressor(Target, Power), taken(Target, _).
