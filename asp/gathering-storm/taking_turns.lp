% Who is awaited, and who reports what.

% rule: everyone_sends
% cite: 26.11
% text: Every power is awaited once a turn, in any order.
% reading: We lack the sequence of play, so we impose none.
% says: Orders for this turn, or a pass.
waits_for(Power, everyone_sends, once) :- power(Power), not game_ended.

% rule: answer_to_demand(Target)
% cite: 26.11B
% text: A demand waits for the Allies' answer.
% says: Accept the demand over {Target}, or threaten war.
waits_for(allies, answer_to_demand(Target), until_done) :- crisis_stage(Target, demanded), not game_ended.

% rule: answer_to_threat(Target)
% cite: 26.11D
% text: A threat of war waits for the aggressor's answer.
% says: Press on over {Target}, or back down.
waits_for(Power, answer_to_threat(Target), until_done) :- crisis_stage(Target, threatened), aggressor(Target, Power).

% rule: answer_to_pressing(Target)
% cite: 26.11E
% text: When the aggressor presses on, the Allies are awaited again.
% says: Back down over {Target}, or issue an ultimatum.
waits_for(allies, answer_to_pressing(Target), until_done) :- crisis_stage(Target, pressed).

% rule: answer_to_ultimatum(Target)
% cite: 26.11F
% text: An ultimatum waits for the aggressor's answer.
% says: Back down over {Target}, or defy the ultimatum.
waits_for(Power, answer_to_ultimatum(Target), until_done) :- crisis_stage(Target, ultimatum), aggressor(Target, Power).

% rule: chance_to_concede(Power)
% cite: 32.12
% text: The target of a pre-emptive declaration is awaited before anyone else moves.
% reading: Concessions come straight after the declaration, so by mail the target is asked at once.
% says: Make concessions to {Power}, or pass and be at war.
% index: respond, react, interrupt, buy off
waits_for(Enemy, chance_to_concede(Power), first) :- fresh_declaration(Power, Enemy).

% rule: chance_of_pact
% cite: Aggression effects: Nazi-Soviet Pact
% text: Germany is awaited once more in a turn in which it may sign the Pact.
% reading: The choice comes after the Allies' answer, so by mail Germany is asked again.
% says: Sign the Pact, or pass.
waits_for(germany, chance_of_pact, once) :-
    pact_on_offer,
    not pact_signed(_),
    not closed_by(pact, _),
    not done(russo_german_war, _).

% rule: chance_of_conquest(Target)
% cite: 29.31
% text: Italy is awaited once more in the turn of an attack that a conquest may follow.
% reading: The conquest comes after the Allies' answer, so by mail Italy is asked again.
% says: Conquer {Target}, or pass.
waits_for(italy, chance_of_conquest(Target), once) :-
    reaction_target(Target),
    attacked(Target, Now),
    now(Now),
    not taken(Target, _).

% rule: reaction_awaited(Power, Target)
% cite: Aggression effects: {Target} (10.71B, 10.81B)
% text: Until the turn after an attack that the Allies may react to, each is reminded to say whether it did.
% says: {Power} has not said whether it reacted to the attack on {Target}, so its support and counters are a range.
reminder(reaction_awaited(Power, Target)) :-
    ally(Power),
    reaction_target(Target),
    attacked(Target, When),
    now(Now),
    Now <= When + 1,
    not on_record(allied_reaction(Target, Power)).

% rule: concession_awaited
% cite: Aggression effects: Nazi-Soviet Pact (31.51E)
% text: Once the Pact is signed, Germany is reminded to give its concession level.
% says: Germany has not given the Pact's concession level, so Russia's purge level is unknown.
reminder(concession_awaited) :- pact_signed(_), not on_record(pact_concession).

% rule: own_facts
% cite: Aggression effects
% text: A power reports its own flags, mobilization, support, counters, thresholds and reactions. Russia reports its
%   cohesion, and Germany the Pact's concession level. Events, climate and civil war are for the Umpire.
% reading: The rules assume an open table, and do not say who speaks for a fact.
% index: responsible, submit, enter, behalf, gm, referee
may_report(Power, flags(Country, Power)) :- power(Power), country(Country).
may_report(Power, fully_mobilized(Power)) :- power(Power).
may_report(Power, support(Power)) :- power(Power).
may_report(Power, extra_diplomatic_counters(Power)) :- power(Power).
may_report(Power, war_threshold_met(Power, Enemy)) :- power(Power), party(Enemy).
may_report(Power, allied_reaction(Target, Power)) :- ally(Power), reaction_target(Target).
may_report(russia, russian_cohesion).
may_report(germany, pact_concession).

% rule: ended_in_war(When)
% cite: 26.13
% text: Nobody is awaited after the turn of the war.
% says: War came in {When:turn}.
ends_game(ended_in_war(When)) :- war_came(When).
