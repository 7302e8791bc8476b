% Checks on the charts' data. The cells stay as printed; `casus lint` fails on any oddity not acknowledged here.

% rule: column_total(Scenario, Player, Total)
% cite: National Objectives Chart
% text: Each Historical column totals 25 points, so any other total may be a misprint.
% says: {Player}'s objectives in the {Scenario} scenario total {Total}, not 25.
oddity(column_total(Scenario, Player, Total)) :-
    chart(Scenario, Player, _, _, _),
    Total = #sum { Points, Area : chart(Scenario, Player, Area, _, Points) },
    Total != 25.
acknowledged(column_total(british_us_alliance, france, 23)).
acknowledged(column_total(british_us_alliance, russia, 22)).
acknowledged(column_total(british_us_alliance, germany, 26)).
acknowledged(column_total(anti_bolshevik_crusade, france, 23)).
acknowledged(column_total(anti_bolshevik_crusade, britain, 28)).
acknowledged(column_total(anti_bolshevik_crusade, russia, 21)).
acknowledged(column_total(anti_bolshevik_crusade, germany, 28)).

% rule: objective_at_home(Scenario, Player)
% cite: National Objectives Chart
% text: Players have no objective at home, so one that does may be a misprint.
% says: {Player} has an objective at home in the {Scenario} scenario.
oddity(objective_at_home(Scenario, Player)) :-
    home(Player, Area),
    chart(Scenario, Player, Area, _, _).
acknowledged(objective_at_home(anti_bolshevik_crusade, russia)).
