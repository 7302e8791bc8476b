% What is true of every position. `casus prove` shows it, and a start that breaks one of these is refused.

% rule: peace_under_pact
% cite: Aggression effects: Nazi-Soviet Pact
% text: Under the Pact there is never war between Germany and Russia.
% says: Germany and Russia are at war under the Pact.
broken(peace_under_pact) :- pact_signed(_), war(germany, russia, _).
broken(peace_under_pact) :- pact_signed(_), war(russia, germany, _).

% rule: prerequisite_first(Target, Needed)
% cite: Aggression effects: {Needed}
% text: No target is demanded, attacked or taken until the turn after its prerequisite falls.
% says: {Target} need(s) {Needed} taken in an earlier turn.
moved_on(Target, When) :- attacked(Target, When).
moved_on(Target, When) :- taken(Target, When).
moved_on(Target, Now) :- crisis_stage(Target, _), now(Now).
in_order(Target, When) :-
    moved_on(Target, When),
    needs(Target, Needed),
    taken(Needed, Earlier),
    Earlier < When.
broken(prerequisite_first(Target, Needed)) :-
    moved_on(Target, When),
    needs(Target, Needed),
    not in_order(Target, When).

% rule: satellite_or_pact
% cite: Aggression effects: No Nazi-Soviet Pact
% text: Poland is never both a satellite and under the Pact.
% says: Poland is a satellite although the Pact is signed; a Pact comes in the turn of Danzig or Poland, or never.
broken(satellite_or_pact) :- satellite_since(_), pact_signed(_).

% rule: nothing_ahead(When)
% cite: 26.11
% text: No event is dated after the turn in play, nor, in a start, in the turn that is only beginning.
% says: Something is dated {When:turn}, which has not been played yet.
dated(When) :- attacked(_, When).
dated(When) :- taken(_, When).
dated(When) :- pact_signed(When).
dated(When) :- satellite_since(When).
dated(When) :- war(_, _, When).
dated(When) :- war_over(_, When).
dated(When) :- researched(_, When).
broken(nothing_ahead(When)) :- dated(When), now(Now), When > Now.
broken(nothing_ahead(Now)) :- starting, dated(Now), now(Now).

% rule: falls_on_time(Target)
% cite: 29.21, 29.31, 29.32
% text: In a start, a German target fell in the turn of its attack, Ethiopia three turns after, and any other no
%   earlier.
% says: The turn given for the fall of {Target} does not fit the turn of the attack.
on_time(Target) :- aggressor(Target, germany), attacked(Target, When), taken(Target, When).
on_time(ethiopia) :- attacked(ethiopia, When), campaign_turns(Turns), taken(ethiopia, When + Turns).
on_time(Target) :- reaction_target(Target), attacked(Target, When), taken(Target, Later), When <= Later.
broken(falls_on_time(Target)) :- starting, taken(Target, _), not on_time(Target).

% rule: part_no_later(Part, Country)
% cite: Aggression effects: {Country}
% text: In a start, a part fell no later than its country.
% says: {Part} cannot have been taken after {Country}.
broken(part_no_later(Part, Country)) :-
    starting,
    part_of(Part, Country),
    taken(Country, When),
    taken(Part, Later),
    When < Later.

% rule: one_aggression_a_turn(Power, When)
% cite: 26.11A
% text: In a start, no power made two aggressions in one turn.
% says: {Power} has two aggressions dated {When:turn}, but makes one demand a turn.
own_demand(Target, When) :-
    attacked(Target, When),
    not attacked(Country, When) : part_of(Target, Country).
broken(one_aggression_a_turn(Power, When)) :-
    starting,
    aggressor(Target, Power),
    own_demand(Target, When),
    aggressor(Other, Power),
    own_demand(Other, When),
    Target != Other.

% rule: pact_had_its_moment
% cite: Aggression effects: Nazi-Soviet Pact, Baltic States
% text: In a start, the Pact was signed in a turn in which Danzig or Poland fell, and before the Baltic States did.
% says: The Pact must be dated to the turn of Danzig or Poland, and before the Baltic States.
broken(pact_had_its_moment) :-
    starting,
    pact_signed(When),
    not taken(Target, When) : opens(Target, pact).
broken(pact_had_its_moment) :-
    starting,
    pact_signed(When),
    taken(baltic_states, Earlier),
    Earlier < When.

% rule: satellite_had_its_cause
% cite: Aggression effects: No Nazi-Soviet Pact
% text: In a start, a satellite Poland dates from a turn that made it one, and Poland was not taken afterwards.
% says: Poland's date as a satellite does not fit the turns in which Danzig and Poland were taken.
broken(satellite_had_its_cause) :- starting, satellite_since(When), not satellite_due(When).
broken(satellite_had_its_cause) :- starting, satellite_since(When), taken(poland, Later), When < Later.

% rule: war_ended_it(When)
% cite: 26.13
% text: In a start, nothing happened after the turn of the war.
% says: War ended the game in {When:turn}, yet something is dated later.
broken(war_ended_it(When)) :- starting, war_came(When), dated(Later), When < Later.

% rule: war_had_its_cause
% cite: 26.11F, 32.21, 32.22A
% text: In a start, each war is one that could be declared or could come from a crisis, and its origin is known.
% says: The wars do not fit the rules on who declares on whom, or the start must say which came first.
broken(war_had_its_cause) :-
    starting,
    war(Power, Enemy, _),
    not may_declare(Power, Enemy),
    not crisis_war(Power, Enemy).
crisis_war(Power, allies) :- aggressor(_, Power).
broken(war_had_its_cause) :- starting, war(germany, _, _), not taken(rhineland, _), not war_over(rhineland, _).
broken(war_had_its_cause) :- starting, war_over(Target, _), aggressor(Target, Power), not war(Power, allies, _).
broken(war_had_its_cause) :- starting, war_came(_), not war_origin(_).
broken(war_had_its_cause) :- starting, war_origin(_), not war_came(_).
