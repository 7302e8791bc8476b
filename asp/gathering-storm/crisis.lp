% The crisis, from the Allies' answer to its end.

% rule: no_demand_to_answer(Target)
% cite: 26.11B
% text: The Allies answer a demand by accepting it or by threatening war.
% says: No demand over {Target} is waiting for the Allies' answer.
% index: options, choices, respond, response, reply, oppose, contest, appease
violation(Move, no_demand_to_answer(Target)) :-
    considered(Move),
    Move = accept(Target),
    not crisis_stage(Target, demanded).
violation(Move, no_demand_to_answer(Target)) :-
    considered(Move),
    Move = threaten(Target),
    not crisis_stage(Target, demanded).
becomes(crisis_stage(Target), threatened) :- played(threaten(Target)).

% rule: ethiopia_unopposed
% cite: Aggression effects: Rhineland
% text: From the turn after the Rhineland is taken, the Allies cannot contest Ethiopia.
% says: With the Rhineland taken in an earlier turn, the Allies cannot contest Ethiopia.
% index: oppose, stop, object, resist, threaten, abyssinia, free, uncontested
violation(Move, ethiopia_unopposed) :-
    considered(Move),
    Move = threaten(ethiopia),
    done_earlier(rhineland).

% rule: not_the_aggressor(Power, Target)
% cite: 26.11D, 26.11F, 29.31
% text: Only a target's own aggressor presses on, backs down, defies an ultimatum or conquers.
% says: {Power} is not the aggressor against {Target}.
% index: behalf, partner, ally, instead, decides, substitute
acts_on(Move, Power, Target) :- considered(Move), Move = press_on(Power, Target).
acts_on(Move, Power, Target) :- considered(Move), Move = withdraw(Power, Target).
acts_on(Move, Power, Target) :- considered(Move), Move = defy(Power, Target).
acts_on(Move, Power, Target) :- considered(Move), Move = conquer(Power, Target).
violation(Move, not_the_aggressor(Power, Target)) :-
    acts_on(Move, Power, Target),
    not aggressor(Target, Power).

% rule: no_threat(Target)
% cite: 26.11D
% text: The aggressor presses on only in answer to a threat of war.
% says: No threat of war over {Target} is waiting for an answer.
% index: escalate, push, insist, persist, call bluff, unopposed
violation(Move, no_threat(Target)) :-
    considered(Move),
    Move = press_on(_, Target),
    not crisis_stage(Target, threatened).
becomes(crisis_stage(Target), pressed) :- played(press_on(_, Target)).

% rule: nothing_to_back_down_from(Target)
% cite: 26.11D, 26.11F
% text: The aggressor may back down after a threat or after an ultimatum.
% says: Neither a threat nor an ultimatum over {Target} is waiting for an answer.
% index: options, choices, respond, withdraw, retract, cancel, retreat, chicken
violation(Move, nothing_to_back_down_from(Target)) :-
    considered(Move),
    Move = withdraw(_, Target),
    not crisis_stage(Target, threatened),
    not crisis_stage(Target, ultimatum).

% rule: backing_down
% cite: 26.11D, 26.11F
% text: Backing down ends the aggression.
% reading: An aggression given up has no effects, and the target may be demanded again in a later turn.
% index: try again, retry, penalty, cost, second attempt, withdraw, give up, consequence
becomes(crisis_stage(Target), none) :- played(withdraw(_, Target)).

% rule: not_pressed(Target)
% cite: 26.11E
% text: When the aggressor presses on, the Allies back down or issue an ultimatum.
% says: The Allies can do this only just after the aggressor has pressed on over {Target}.
% index: options, choices, respond, response, next, escalate, bluff, cave
violation(Move, not_pressed(Target)) :-
    considered(Move),
    Move = give_way(Target),
    not crisis_stage(Target, pressed).
violation(Move, not_pressed(Target)) :-
    considered(Move),
    Move = issue_ultimatum(Target),
    not crisis_stage(Target, pressed).
becomes(crisis_stage(Target), ultimatum) :- played(issue_ultimatum(Target)).

% rule: ultimatum_threshold(Power)
% cite: 32.11
% text: An ultimatum needs Britain or France to meet its threshold for war on the aggressor.
% reading: The threshold for a pre-emptive declaration also governs an ultimatum.
% says: Britain or France must meet its threshold for war on {Power}.
% index: requirement, condition, eligible, issue, enough, bluff, minimum
violation(Move, ultimatum_threshold(Power)) :-
    considered(Move),
    Move = issue_ultimatum(Target),
    aggressor(Target, Power),
    not war_threshold_met(britain, Power),
    not war_threshold_met(france, Power).

% rule: no_ultimatum(Target)
% cite: 26.11F
% text: An aggressor that defies an ultimatum is at war with the Allies, and does not take the target.
% says: No ultimatum over {Target} is waiting for an answer.
% index: defy, ignore, refuse, reject, consequence, stand firm, call bluff
violation(Move, no_ultimatum(Target)) :-
    considered(Move),
    Move = defy(_, Target),
    not crisis_stage(Target, ultimatum).
becomes(crisis_stage(Target), none) :- played(defy(_, Target)).
becomes(war_over(Target), Now) :- played(defy(_, Target)), now(Now).
becomes(war(Power, allies), Now) :- played(defy(Power, _)), now(Now).
becomes(war_origin, crisis) :- played(defy(_, _)), not war_origin(_).

% rule: success
% cite: 26.11G
% text: An aggression succeeds when the Allies accept it or back down.
% index: succeed, successful, count, appease, give in, cave, win, yield
succeeds(Target) :- played(accept(Target)).
succeeds(Target) :- played(give_way(Target)).
becomes(crisis_stage(Target), none) :- succeeds(Target).
becomes(attacked(Target), Now) :- succeeds(Target), now(Now).

% rule: short_form
% cite: 26.11B
% text: An unanswered demand counts as accepted when the turn closes, or when a legal move needs it settled:
%   its conquest, the Pact after Danzig or Poland, or a declaration of war. An Axis submission cannot hurry
%   the Allies' answer with such a move.
% reading: The turn's close accepts an unanswered demand, whoever sends the next submission. A demand that the
%   umpire allows after the game has ended needs its answer allowed too.
% index: no reply, never answer, silent, ignore, default, respond, timeout, forget
settles(Move, Target) :- considered(Move), Move = conquer(_, Target).
settles(Move, Target) :- considered(Move), Move = sign_pact(_), opens(Target, pact).
settles(Move, Target) :- considered(Move), Move = declare(_, _), target(Target).
sent_by(Side) :- stated(sender), sender(Power), member(Side, Power).
axis_alone :- sent_by(axis), not sent_by(allies).
presumes(Move, accept(Target)) :-
    settles(Move, Target),
    crisis_stage(Target, demanded),
    not axis_alone,
    not game_ended.
presumes(turn, accept(Target)) :-
    closing,
    crisis_stage(Target, demanded),
    not game_ended.

% rule: answer_awaited(Target)
% cite: 26.11B
% text: The Axis cannot accept its own demand on the Allies' behalf.
% says: The Allies have not answered over {Target}, and an Axis submission cannot accept for them.
% index: myself, skip, rush, assume, approve, wait
violation(Move, answer_awaited(Target)) :-
    settles(Move, Target),
    crisis_stage(Target, demanded),
    axis_alone.

% rule: crisis_unfinished(Target)
% cite: 26.11
% text: A contested crisis is played out before the turn closes, and before any move that needs it settled.
% says: The crisis over {Target} is contested and must be played out first.
% index: pending, unresolved, ongoing, postpone, carry over, interrupt, middle
contested(Target) :-
    crisis_stage(Target, Stage),
    Stage != demanded.
violation(Move, crisis_unfinished(Target)) :- settles(Move, Target), contested(Target).
violation(turn, crisis_unfinished(Target)) :- closing, contested(Target).
