% chart(Scenario, Player, Area, Kind, Points) and allocation(Scenario, Player, Turn, PFs).

% rule: crusade_objectives
% cite: National Objectives Chart: Anti-Bolshevik Crusade
% text: Each player's objectives in the Anti-Bolshevik Crusade scenario, with their kinds and points.
chart(anti_bolshevik_crusade, usa, austria, u, 1).
chart(anti_bolshevik_crusade, usa, baltic_states, u, 2).
chart(anti_bolshevik_crusade, usa, britain, u, 6).
chart(anti_bolshevik_crusade, usa, czechoslovakia, u, 1).
chart(anti_bolshevik_crusade, usa, france, u, 4).
chart(anti_bolshevik_crusade, usa, germany, u, 4).
chart(anti_bolshevik_crusade, usa, italy, u, 2).
chart(anti_bolshevik_crusade, usa, poland, u, 3).
chart(anti_bolshevik_crusade, usa, romania, u, 1).
chart(anti_bolshevik_crusade, usa, russia, u, 1).

chart(anti_bolshevik_crusade, france, austria, u, 2).
chart(anti_bolshevik_crusade, france, baltic_states, u, 2).
chart(anti_bolshevik_crusade, france, britain, u, 5).
chart(anti_bolshevik_crusade, france, germany, u, 6).
chart(anti_bolshevik_crusade, france, italy, u, 3).
chart(anti_bolshevik_crusade, france, poland, u, 2).
chart(anti_bolshevik_crusade, france, romania, u, 2).
chart(anti_bolshevik_crusade, france, russia, u, 1).

chart(anti_bolshevik_crusade, britain, austria, u, 1).
chart(anti_bolshevik_crusade, britain, baltic_states, c, 6).
chart(anti_bolshevik_crusade, britain, czechoslovakia, u, 5).
chart(anti_bolshevik_crusade, britain, france, u, 5).
chart(anti_bolshevik_crusade, britain, germany, u, 5).
chart(anti_bolshevik_crusade, britain, italy, u, 3).
chart(anti_bolshevik_crusade, britain, poland, u, 2).
chart(anti_bolshevik_crusade, britain, russia, u, 1).

chart(anti_bolshevik_crusade, russia, austria, c, 2).
chart(anti_bolshevik_crusade, russia, baltic_states, c, 4).
chart(anti_bolshevik_crusade, russia, britain, u, 1).
chart(anti_bolshevik_crusade, russia, czechoslovakia, u, 1).
chart(anti_bolshevik_crusade, russia, france, u, 1).
chart(anti_bolshevik_crusade, russia, germany, u, 1).
chart(anti_bolshevik_crusade, russia, poland, c, 6).
chart(anti_bolshevik_crusade, russia, romania, c, 4).
chart(anti_bolshevik_crusade, russia, russia, u, 1).

chart(anti_bolshevik_crusade, germany, austria, c, 2).
chart(anti_bolshevik_crusade, germany, baltic_states, c, 4).
chart(anti_bolshevik_crusade, germany, britain, u, 3).
chart(anti_bolshevik_crusade, germany, czechoslovakia, c, 1).
chart(anti_bolshevik_crusade, germany, france, u, 3).
chart(anti_bolshevik_crusade, germany, italy, u, 1).
chart(anti_bolshevik_crusade, germany, poland, c, 3).
chart(anti_bolshevik_crusade, germany, rhineland, c, 2).
chart(anti_bolshevik_crusade, germany, romania, c, 3).
chart(anti_bolshevik_crusade, germany, russia, u, 4).
chart(anti_bolshevik_crusade, germany, united_states, u, 2).

% rule: crusade_allotments
% cite: PF Allocation Chart: Anti-Bolshevik Crusade
% text: Each player's PFs for each turn of the Anti-Bolshevik Crusade scenario.
allocation(anti_bolshevik_crusade, usa, 1, 2).
allocation(anti_bolshevik_crusade, usa, 2, 4).
allocation(anti_bolshevik_crusade, usa, 3, 6).
allocation(anti_bolshevik_crusade, usa, 4, 8).
allocation(anti_bolshevik_crusade, usa, 5, 10).
allocation(anti_bolshevik_crusade, usa, 6, 12).

allocation(anti_bolshevik_crusade, france, 1, 4).
allocation(anti_bolshevik_crusade, france, 2, 6).
allocation(anti_bolshevik_crusade, france, 3, 8).
allocation(anti_bolshevik_crusade, france, 4, 10).
allocation(anti_bolshevik_crusade, france, 5, 12).
allocation(anti_bolshevik_crusade, france, 6, 14).

allocation(anti_bolshevik_crusade, britain, 1, 8).
allocation(anti_bolshevik_crusade, britain, 2, 10).
allocation(anti_bolshevik_crusade, britain, 3, 12).
allocation(anti_bolshevik_crusade, britain, 4, 14).
allocation(anti_bolshevik_crusade, britain, 5, 16).
allocation(anti_bolshevik_crusade, britain, 6, 18).

allocation(anti_bolshevik_crusade, russia, 1, 6).
allocation(anti_bolshevik_crusade, russia, 2, 8).
allocation(anti_bolshevik_crusade, russia, 3, 10).
allocation(anti_bolshevik_crusade, russia, 4, 12).
allocation(anti_bolshevik_crusade, russia, 5, 14).
allocation(anti_bolshevik_crusade, russia, 6, 16).

allocation(anti_bolshevik_crusade, germany, 1, 12).
allocation(anti_bolshevik_crusade, germany, 2, 16).
allocation(anti_bolshevik_crusade, germany, 3, 20).
allocation(anti_bolshevik_crusade, germany, 4, 24).
allocation(anti_bolshevik_crusade, germany, 5, 28).
allocation(anti_bolshevik_crusade, germany, 6, 32).
