% What is true of every position. `casus prove` shows it, and a start that breaks one of these is refused.

% rule: pfs_never_negative(Player, Area)
% cite: Diplomatic Conflict Table
% text: PFs are never negative.
% says: {Player} has a negative number of PFs in {Area}.
broken(pfs_never_negative(Player, Area)) :- pfs(Area, Player, PFs), PFs < 0.

% rule: one_attack_at_a_time
% cite: Diplomatic Conflict Table
% text: At most one attack awaits its roll.
% says: Two attacks are waiting for a roll.
broken(one_attack_at_a_time) :- #count { Area, Player, Defender : awaiting_roll(Area, Player, Defender) } > 1.

% rule: control_is_an_objective(Player, Area)
% cite: National Objectives Chart
% text: A player controls only areas where it has a C objective.
% says: {Player} controls {Area} without a C objective there.
broken(control_is_an_objective(Player, Area)) :-
    control(Area, Player),
    not objective(Area, Player, c).

% rule: control_is_exclusive(Rival, Area)
% cite: Procedure of play: control
% text: In a start, only those who control an area have PFs there.
% says: {Rival} has PFs in {Area}, which another player controls.
broken(control_is_exclusive(Rival, Area)) :-
    starting,
    control(Area, _),
    pfs(Area, Rival, PFs),
    PFs > 0,
    not control(Area, Rival).

% rule: few_controllers(Area)
% cite: Procedure of play: control
% text: An area has at most two controllers, or one where sharing is forbidden.
% says: Too many players control {Area}.
most_controllers(2) :- ruling(shared_control, allowed).
most_controllers(1) :- ruling(shared_control, forbidden).
broken(few_controllers(Area)) :-
    area(Area),
    most_controllers(Most),
    #count { Player : control(Area, Player) } > Most.

% rule: absent_player(Player)
% cite: Procedure of play: players
% text: In a start, a player who sits out has nothing on the board.
% says: {Player} is not playing, but has pieces on the board.
broken(absent_player(Player)) :- starting, sits_out(Player), pfs(_, Player, PFs), PFs > 0.
broken(absent_player(Player)) :- starting, sits_out(Player), understanding(_, Player).
