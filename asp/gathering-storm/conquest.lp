% When an attacked target falls.

% rule: german_occupation
% cite: 29.21
% text: A German target is taken as soon as the aggression succeeds.
% index: immediately, at once, conquer, fall, when, automatic, instantly, delay
falls(Target) :-
    succeeds(Target),
    aggressor(Target, germany).
becomes(taken(Target), Now) :- falls(Target), now(Now), not taken(Target, _).

% rule: part_falls_too
% cite: Aggression effects: Czechoslovakia, Poland
% text: Czechoslovakia and Poland each bring their part with them, effects and all, if it is still free.
% index: skip, whole, include, Sudetenland, Danzig, separately, first, together
swept_up(Part) :-
    succeeds(Country),
    part_of(Part, Country),
    not taken(Part, _).
falls(Part) :- swept_up(Part).
becomes(attacked(Part), Now) :- swept_up(Part), now(Now).

% rule: ethiopian_campaign(When)
% cite: 29.32
% text: Ethiopia falls at the end of the third turn after the attack, unless war has ended the game before then.
% says: If the aggression succeeds, Ethiopia falls at the end of {When:turn}.
% index: how long, conquest, conquer, duration, turns, when, abyssinia, wait
campaign_turns(3).
note(ethiopian_campaign(Now + Turns)) :- played(demand(_, ethiopia)), now(Now), campaign_turns(Turns).
falls(ethiopia) :-
    closing,
    attacked(ethiopia, When),
    campaign_turns(Turns),
    now(When + Turns),
    not game_ended.

% rule: italian_conquest(Target)
% cite: 29.31
% text: Italy conquers Albania, Greece or Yugoslavia once it has attacked it.
% reading: The conquest is a move of its own, in the turn of the attack or any later one.
% says: {Target} has not been attacked, and so cannot be conquered.
% index: same turn, later, when, how long, invade, finish, complete, occupy
violation(Move, italian_conquest(Target)) :-
    considered(Move),
    Move = conquer(_, Target),
    not attacked(Target, _).
falls(Target) :- played(conquer(_, Target)).

% rule: already_taken(Target, When)
% cite: 29.31
% text: A target is taken only once.
% says: {Target} was already taken, in {When:turn}.
% index: again, twice, retake, reconquer, second time
violation(Move, already_taken(Target, When)) :-
    considered(Move),
    Move = conquer(_, Target),
    taken(Target, When).

% rule: no_conquest_move(Target)
% cite: 29.21, 29.32
% text: German targets and Ethiopia fall by themselves, never by a conquest move.
% says: {Target} is not taken by a conquest move, but by a successful demand alone.
% index: automatic, manually, announce, order, declare
violation(Move, no_conquest_move(Target)) :-
    considered(Move),
    Move = conquer(_, Target),
    not reaction_target(Target).
