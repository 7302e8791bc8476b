% Objectives, scores and the winner.

% rule: objectives
% cite: National Objectives Chart
% text: A player's objectives are its column of the scenario's chart.
% index: goals, aims, mission, targets, victory conditions
objective(Area, Player, Kind) :-
    scenario(Scenario),
    chart(Scenario, Player, Area, Kind, _),
    not sits_out(Player).
objective_points(Area, Player, Points) :-
    scenario(Scenario),
    chart(Scenario, Player, Area, _, Points),
    not sits_out(Player).

% rule: objective_scored(Area, Kind)
% cite: National Objectives Chart
% text: U and C score for one's own counter of that kind in the area. NU and NC score if nobody has one there.
% says: {Kind} objective in {Area}
% index: scoring, points, how, earn, count, difference, vps, worth
objective_met(Area, Player) :- objective(Area, Player, u), understanding(Area, Player).
objective_met(Area, Player) :- objective(Area, Player, c), control(Area, Player).
objective_met(Area, Player) :- objective(Area, Player, nu), not understanding(Area, _).
objective_met(Area, Player) :- objective(Area, Player, nc), not control(Area, _).
part(score(Player), objective_scored(Area, Kind), Points) :-
    objective_met(Area, Player),
    objective(Area, Player, Kind),
    objective_points(Area, Player, Points).

% rule: counter_lacking(Player, Area, Kind, Points)
% cite: National Objectives Chart
% text: A U or C objective scores nothing without the player's own counter.
% says: {Kind} objective in {Area}, worth {Points}: {Player} has no such counter there.
% index: missing, unclaimed, partial credit, zero, unmet, fail
own_counter(u).
own_counter(c).
not_counted(score(Player), counter_lacking(Player, Area, Kind, Points)) :-
    objective(Area, Player, Kind),
    objective_points(Area, Player, Points),
    own_counter(Kind),
    not objective_met(Area, Player).

% rule: counter_spoils(Holder, Area, Kind, Points)
% cite: National Objectives Chart
% text: An NU or NC objective scores nothing once anyone has that counter there.
% says: {Kind} objective in {Area}, worth {Points}: {Holder} has that counter there.
% index: deny, ruin, block, negate, cancel, prevent
spoils(Holder, Area, nu) :- understanding(Area, Holder).
spoils(Holder, Area, nc) :- control(Area, Holder).
not_counted(score(Player), counter_spoils(Holder, Area, Kind, Points)) :-
    objective(Area, Player, Kind),
    objective_points(Area, Player, Points),
    spoils(Holder, Area, Kind).

% rule: winner
% cite: Procedure of play: winning
% text: The highest score after the last turn wins.
% reading: Equal scores share the win.
% index: tie, tied, tiebreaker, draw, level, same, victory, winner, finish, end, points, decided
outscored(Player) :-
    score(Player, Own),
    score(_, Other),
    Other > Own.
winner(Player) :-
    last_turn(Last),
    done(germany, Last),
    playing(Player),
    not outscored(Player).
