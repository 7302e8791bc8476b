% Support and random events.

% rule: support_afresh
% cite: 10.31
% text: Support is not a running total: each modifier applies afresh in each turn of its span.
% index: accumulate, cumulative, stack, pile up, carry over, fresh, permanent, reset

% rule: passing_support(Target)
% cite: Aggression effects: {Target} (10.31)
% text: British and French support rise by one after a German aggression: for one turn after the Sudetenland
%   or Danzig, two after Austria or Czechoslovakia, and three after Poland.
% reading: A part taken with its country runs alongside it.
% says: {Target} taken
% index: Allied support, temporary, how long, last, bump, bonus, expire, wear off
alarm_turns(austria, 2).
alarm_turns(sudetenland, 1).
alarm_turns(czechoslovakia, 2).
alarm_turns(danzig, 1).
alarm_turns(poland, 3).
turns_since(Target, Now - When) :-
    taken(Target, When),
    now(Now),
    When < Now.
part(aggression_support(Power), passing_support(Target), 1) :-
    ally(Power),
    alarm_turns(Target, Span),
    turns_since(Target, Turns),
    Turns <= Span.

% rule: lasting_support(Target)
% cite: Aggression effects: {Target}
% text: From the turn after the target is taken and for good, Ethiopia gives Italy +1 support, Poland gives
%   Russia +2, and the Baltic States give Germany and Russia +1 each.
% reading: Russia's increases start in the next turn, as all the others do.
% says: {Target} taken
% index: permanent, bonus, forever, boost, ongoing, public opinion
lasting(ethiopia, italy, 1).
lasting(poland, russia, 2).
lasting(baltic_states, germany, 1).
lasting(baltic_states, russia, 1).
part(aggression_support(Power), lasting_support(Target), Amount) :-
    lasting(Target, Power, Amount),
    done_earlier(Target).

% rule: subsequent_support
% cite: Aggression effects: Subsequent aggressions
% text: From the turn after a subsequent aggression, Britain and France have +1 support for good.
% says: A subsequent aggression
% index: permanent, Allied, bonus, forever, boost, public opinion
part(aggression_support(Power), subsequent_support, 1) :-
    ally(Power),
    ruling(subsequent_aggression, once),
    done_earlier(subsequent_aggression).

% rule: subsequent_support_each(Aggressor)
% cite: Aggression effects: Subsequent aggressions
% text: By ruling, Britain and France gain that lasting +1 once for each Axis power.
% says: A subsequent aggression by {Aggressor}
% index: stack, twice, double, cumulative, both, separately
part(aggression_support(Power), subsequent_support_each(Aggressor), 1) :-
    ally(Power),
    ruling(subsequent_aggression, per_power),
    opens(Target, subsequent_aggression),
    aggressor(Target, Aggressor),
    attacked(Target, When),
    now(Now),
    When < Now.

% rule: allied_reaction(Target)
% cite: Aggression effects: {Target} (10.71B, 10.81B)
% text: Britain and France may each react to an attack on Albania, Greece or Yugoslavia.
% reading: We lack those two rules. A reaction gives +1 support in the turn after the attack, and an
%   activity counter from the turn of the attack.
% says: Reaction to the attack on {Target}
% index: react, Allied reaction, optional, respond, retaliate, protest, mandatory
part(aggression_support(Power), allied_reaction(Target), 1) :-
    attacked(Target, When),
    now(When + 1),
    allied_reaction(Target, Power).
part(activity_counters(Power), allied_reaction(Target), 1) :-
    attacked(Target, _),
    allied_reaction(Target, Power).

% rule: pact_support
% cite: Aggression effects: Nazi-Soviet Pact (10.71E, 10.81E)
% text: From the turn after the Pact, Britain, France and Russia have +1 support for good.
% reading: Russia's increase starts in the next turn, as the other two do.
% says: The Pact
% index: permanent, Allied, bonus, forever, boost, signing, public opinion
part(aggression_support(Power), pact_support, 1) :-
    power(Power),
    not member(axis, Power),
    done_earlier(pact).

% rule: extra_events(Target)
% cite: 9.14
% text: From the turn after a target is taken, its aggressor draws one more random event a turn, for as many
%   turns as the target has points.
% reading: A part taken with its country runs alongside it.
% says: {Target} taken
% index: additional, bonus, random events, start, kick in, begin, when, how long, how many
part(extra_events(Power), extra_events(Target), 1) :-
    aggressor(Target, Power),
    own_points(Target, Span),
    turns_since(Target, Turns),
    Turns <= Span.

% rule: optional_events
% cite: Aggression effects: Nazi-Soviet Pact (9.13)
% text: Under the Pact, Britain and France draw additional optional random events.
% index: extra, cards, bonus, allied, signing
optional_events(Power) :- ally(Power), pact_signed(_).
