% Pre-emptive war, and the end of the game.

% rule: who_declares(Power, Enemy)
% cite: 32.21
% text: Germany may declare war on the Allies or Russia, Britain or France on Germany or Italy, and Russia
%   on Germany. Italy declares on nobody.
% says: {Power} may never make a pre-emptive declaration of war on {Enemy}.
% index: who, whom, pre-emptive war, DoW, against, launch, allowed, attack
may_declare(germany, allies).
may_declare(germany, russia).
may_declare(britain, germany).
may_declare(britain, italy).
may_declare(france, germany).
may_declare(france, italy).
may_declare(russia, germany).
violation(Move, who_declares(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    not may_declare(Power, Enemy).

% rule: war_threshold(Power, Enemy)
% cite: 32.11
% text: The declarer must meet its threshold for war on that enemy.
% says: {Power} must meet its threshold for war on {Enemy}.
% index: requirement, condition, minimum, enough, dow, ready, eligible
violation(Move, war_threshold(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    not war_threshold_met(Power, Enemy).

% rule: war_needs_rhineland(Step)
% cite: 32.22A
% text: Germany declares no war before it holds the Rhineland.
% says: Germany must take the Rhineland before it declares war.
% chain: Step
% index: earliest, opening, first turn, remilitarize, dow, prerequisite
needs(german_declaration_of_war, rhineland).
attempt(german_declaration_of_war, declare(germany, Enemy)) :- may_declare(germany, Enemy).
violation(Move, war_needs_rhineland(german_declaration_of_war)) :-
    considered(Move),
    attempt(german_declaration_of_war, Move),
    needs(german_declaration_of_war, Needed),
    not done(Needed, _).

% rule: war_after_crisis
% cite: 32.22A
% text: Germany declares no war in a turn in which a crisis has ended in one.
% says: A crisis has ended in war this turn, so Germany cannot declare one.
% index: second front, another, dow, defied, same turn
violation(Move, war_after_crisis) :-
    considered(Move),
    Move = declare(germany, _),
    war_over(_, _).

% rule: war_after_demand
% cite: 26.12A
% text: Germany does not declare war on the Allies in a turn in which it has made a demand.
% says: Germany made a demand this turn, so it cannot also declare war on the Allies.
% index: dow, aggression, same turn, combine, both, afterwards
violation(Move, war_after_demand) :-
    considered(Move),
    Move = declare(germany, allies),
    has_demanded(germany),
    ruling(war_after_aggression, forbidden).

% rule: war_on_demander(Power, Enemy)
% cite: 26.12B
% text: Britain and France do not declare war on a power that has made a demand this turn.
% says: {Enemy} made a demand this turn, so {Power} cannot declare war on it.
% index: dow, preempt, aggressor, same turn, retaliate, punish
violation(Move, war_on_demander(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    ally(Power),
    has_demanded(Enemy).

% rule: war_needs_mobilization(Power)
% cite: 32.61B
% text: Britain or France must be fully mobilized to declare war, until the turn after a subsequent aggression.
% says: With no subsequent aggression in an earlier turn, {Power} must be fully mobilized.
% index: full mobilization, pre-emptive, DoW, ready, factories, partial, requirement
violation(Move, war_needs_mobilization(Power)) :-
    considered(Move),
    Move = declare(Power, _),
    ally(Power),
    not done_earlier(subsequent_aggression),
    not fully_mobilized(Power).

% rule: one_declaration(Power, Enemy)
% cite: 32.12
% text: Concessions avert a war for the turn.
% reading: The same declaration is not made twice in a turn, whether or not it was averted.
% says: {Power} has already declared war on {Enemy} this turn.
% index: again, twice, redeclare, retry, second, dow, bought off
violation(Move, one_declaration(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    has_declared(Power, Enemy).

% rule: already_at_war(Power, Enemy)
% cite: 32.21
% text: A power does not declare war on one that is already at war with it.
% reading: A war on the Allies is a war on both Britain and France.
% says: {Enemy} is already at war with {Power}.
% index: redundant, counter-declare, mutual, again, dow
covers(Power, Power) :- power(Power).
covers(allies, Power) :- ally(Power).
violation(Move, already_at_war(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    covers(Party, Power),
    war(Enemy, Party, _).

% rule: declaration
% cite: 32.21
% text: A pre-emptive declaration begins a war.
% reading: The first act of war in the turn decides whether the war is pre-emptive, and whose.
% index: dow, first strike, start, outbreak, trigger, preemptive
declarer_camp(germany, germany).
declarer_camp(russia, russia).
declarer_camp(Power, allies) :- ally(Power).
becomes(war(Power, Enemy), Now) :- played(declare(Power, Enemy)), now(Now).
becomes(has_declared(Power, Enemy), yes) :- played(declare(Power, Enemy)).
becomes(war_origin, Camp) :-
    played(declare(Power, _)),
    declarer_camp(Power, Camp),
    not war_origin(_).

% rule: concession_moment(Enemy, Power)
% cite: 32.12
% text: The target of a pre-emptive declaration may make concessions straight after it, which averts that war.
% says: Concessions to {Power} must come straight after its declaration of war on {Enemy}.
% index: concessions, avoid, prevent, stop, buy off, who, appease, bribe
becomes(fresh_declaration(Power, Enemy), yes) :- played(declare(Power, Enemy)).
becomes(fresh_declaration(Power, Enemy), no) :-
    played(Move),
    fresh_declaration(Power, Enemy),
    Move != declare(Power, Enemy).
violation(Move, concession_moment(Enemy, Power)) :-
    considered(Move),
    Move = concede(Enemy, Power),
    not fresh_declaration(Power, Enemy).
becomes(war(Power, Enemy), none) :- played(concede(Enemy, Power)).
becomes(war_origin, none) :-
    played(concede(_, _)),
    #count { Power, Enemy : war(Power, Enemy, _) } = 1.

% rule: concession_refused(Power)
% cite: 32.12
% text: Concessions do not stop a fully mobilized declarer.
% says: Concessions avert war only if {Power} is not fully mobilized.
% index: reject, unstoppable, appease, buy off, bribe, fail, ignore
violation(Move, concession_refused(Power)) :-
    considered(Move),
    Move = concede(_, Power),
    fully_mobilized(Power).

% rule: game_over(When)
% cite: 26.13
% text: War ends the game with the turn in which it comes.
% says: The game ended with the war in {When:turn}.
% index: end, ends, finish, game over, carry on, continue, keep playing, after war breaks out
game_ended :-
    war(_, _, When),
    now(Now),
    When < Now.
violation(Move, game_over(When)) :-
    considered(Move),
    war(_, _, When),
    game_ended.

% rule: war_has_come
% cite: 26.13
% text: In the turn of the war, the other crisis may be played out, with its conquest or the Pact, and more
%   declarations made and answered. Nothing else is left to play.
% says: War has come. Only the other crisis and further declarations may still be played.
% index: remaining, wrap up, final, outbreak, finish, allowed
still_open(Move) :- considered(Move), Move = accept(_).
still_open(Move) :- considered(Move), Move = threaten(_).
still_open(Move) :- considered(Move), Move = press_on(_, _).
still_open(Move) :- considered(Move), Move = withdraw(_, _).
still_open(Move) :- considered(Move), Move = give_way(_).
still_open(Move) :- considered(Move), Move = issue_ultimatum(_).
still_open(Move) :- considered(Move), Move = defy(_, _).
still_open(Move) :- considered(Move), Move = sign_pact(_).
still_open(Move) :- considered(Move), Move = declare(_, _).
still_open(Move) :- considered(Move), Move = concede(_, _).
still_open(Move) :-
    considered(Move),
    Move = conquer(_, Target),
    attacked(Target, Now),
    now(Now).
violation(Move, war_has_come) :-
    considered(Move),
    war(_, _, Now),
    now(Now),
    not still_open(Move).
