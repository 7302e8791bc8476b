% Understandings and control.

% rule: understanding_needs(Player, Area, Needed)
% cite: Procedure of play: understandings
% text: An understanding takes five of one's own PFs in the area. Several players may hold one, and a player
%   may hold one at home.
% says: {Player} needs {Needed} PF(s) in {Area} for an understanding.
% index: how many, minimum, U, counter, two players, more than one, same area, own home country, exclusive, rivals
%   present
understanding_takes(5).
violation(Move, understanding_needs(Player, Area, Needed)) :-
    considered(Move),
    Move = claim_understanding(Player, Area),
    understanding_takes(Needed),
    pfs(Area, Player, PFs),
    PFs < Needed.
becomes(understanding(Area, Player), yes) :- played(claim_understanding(Player, Area)).

% rule: understanding_held(Player, Area)
% cite: Procedure of play: understandings
% text: A player holds at most one understanding in an area.
% says: {Player} already has an understanding in {Area}.
% index: second, double, stack, duplicate, twice, another
violation(Move, understanding_held(Player, Area)) :-
    considered(Move),
    Move = claim_understanding(Player, Area),
    understanding(Area, Player).

% rule: understanding_lost(Player, Area)
% cite: Procedure of play: understandings
% text: An understanding is lost when its PFs fall below five.
% reading: Our sources do not say how an understanding ends.
% says: {Player} loses its understanding in {Area}.
% index: keep, lose, lost, permanent, knocked, drop, reduced, removed, U counter, lapse
lapses(Area, Player) :-
    remains(Area, Player, Left),
    understanding(Area, Player),
    understanding_takes(Needed),
    Left < Needed.
becomes(understanding(Area, Player), no) :- lapses(Area, Player).
note(understanding_lost(Player, Area)) :- lapses(Area, Player).

% rule: control_needs(Player, Area, Needed)
% cite: Procedure of play: control
% text: Control takes six of one's own PFs in the area or, by ruling, five. It is permanent.
% says: {Player} needs {Needed} PF(s) in {Area} for control.
% index: how many, how long, last, minimum, C, counter, keep, lose, lost, taken away, permanent, ever
claimant(Move, Player, Area) :- considered(Move), Move = claim_control(Player, Area).
claimant(Move, Player, Area) :- considered(Move), Move = share_control(Player, _, Area).
claimant(Move, Partner, Area) :- considered(Move), Move = share_control(_, Partner, Area).
violation(Move, control_needs(Player, Area, Needed)) :-
    claimant(Move, Player, Area),
    ruling(control_needs, Needed),
    pfs(Area, Player, PFs),
    PFs < Needed.
becomes(control(Area, Player), yes) :- played(Move), claimant(Move, Player, Area).

% rule: rival_pfs(Rival, Area)
% cite: Procedure of play: control
% text: Nobody takes control while another player has PFs in the area.
% says: {Rival} still has PFs in {Area}.
% index: enemy, opponent, contested, block, clear, alone, sole, exclusive
violation(Move, rival_pfs(Rival, Area)) :-
    claimant(Move, _, Area),
    pfs(Area, Rival, PFs),
    PFs > 0,
    not claimant(Move, Rival, Area).

% rule: control_objective(Player, Area)
% cite: National Objectives Chart
% text: A player takes control only where it has a C objective.
% says: {Player} has no C objective in {Area}.
% index: without, any area, need, U objective, eligible, goal, deny, spite
violation(Move, control_objective(Player, Area)) :-
    claimant(Move, Player, Area),
    not objective(Area, Player, c).

% rule: controlled_already(Holder, Area)
% cite: Procedure of play: control
% text: An area under control stays so, and is not claimed again.
% says: {Holder} already controls {Area}.
% index: for good, forever, steal, seize, retake, change hands, capture, flip
violation(Move, controlled_already(Holder, Area)) :-
    claimant(Move, _, Area),
    control(Area, Holder).

% rule: sharing_forbidden
% cite: Procedure of play: control
% text: Two players may share control, unless the table rules otherwise. Both must agree. Each needs 6 PFs, or 5 by
%   ruling, and a C objective there, and no third player may have any PFs there.
% reading: Both score the objective.
% says: This table does not allow shared control.
% index: requirements, conditions, joint, split, together, same area, points, who gets, full, divide, both score
violation(Move, sharing_forbidden) :-
    considered(Move),
    Move = share_control(_, _, _),
    ruling(shared_control, forbidden).

% rule: sharing_with_self
% cite: Procedure of play: control
% text: Control is shared between two different players.
% says: A player cannot share control with itself.
% index: myself, yourself, alone, solo
violation(Move, sharing_with_self) :-
    considered(Move),
    Move = share_control(Player, Player, _).

% rule: sharing_moment(Player, Partner)
% cite: Procedure of play: order
% text: Control is shared while one of the two may claim: after it has placed, and before a later player does.
% reading: Either of the two may be named first.
% says: Neither {Player} nor {Partner} is the player who has just finished placing.
% index: timing, deadline, window, joint, late
may_claim(Player) :- playing(Player), not left(Player, _), not overtaken(Player).
violation(Move, sharing_moment(Player, Partner)) :-
    considered(Move),
    Move = share_control(Player, Partner, _),
    not may_claim(Player),
    not may_claim(Partner).

% rule: sharing_needs_consent(Player, Area)
% cite: Procedure of play: control
% text: Both players must agree to share. A submission from one of them needs the other's word; one from both, from
%   the Umpire or with no sender speaks for both.
% says: {Player} must agree to share control of {Area}.
% index: consent, permission, agreement, refuse, force, unilateral, veto, decline
violation(Move, sharing_needs_consent(Other, Area)) :-
    considered(Move),
    Move = share_control(_, _, Area),
    claimant(Move, Player, Area),
    stated(sender),
    sender(Player),
    claimant(Move, Other, Area),
    not sender(Other),
    not agrees_to_share(Area, Other).
