% chart(Scenario, Player, Area, Kind, Points) and allocation(Scenario, Player, Turn, PFs).

% rule: historical_objectives
% cite: National Objectives Chart: Historical
% text: Each player's objectives in the Historical scenario, with their kinds and points.
chart(historical, usa, austria, nc, 2).
chart(historical, usa, baltic_states, nc, 4).
chart(historical, usa, britain, nu, 2).
chart(historical, usa, czechoslovakia, nc, 4).
chart(historical, usa, france, nu, 2).
chart(historical, usa, germany, nu, 2).
chart(historical, usa, poland, nc, 5).
chart(historical, usa, rhineland, nc, 2).
chart(historical, usa, russia, nu, 2).

chart(historical, france, alsace_lorraine, c, 6).
chart(historical, france, austria, u, 1).
chart(historical, france, britain, u, 4).
chart(historical, france, czechoslovakia, u, 2).
chart(historical, france, germany, u, 2).
chart(historical, france, italy, u, 2).
chart(historical, france, poland, u, 2).
chart(historical, france, rhineland, u, 3).
chart(historical, france, romania, u, 1).
chart(historical, france, russia, u, 2).

chart(historical, britain, czechoslovakia, u, 2).
chart(historical, britain, france, u, 6).
chart(historical, britain, germany, u, 3).
chart(historical, britain, italy, u, 3).
chart(historical, britain, poland, u, 3).
chart(historical, britain, russia, u, 3).
chart(historical, britain, united_states, u, 5).

chart(historical, russia, baltic_states, c, 5).
chart(historical, russia, britain, u, 2).
chart(historical, russia, czechoslovakia, u, 3).
chart(historical, russia, france, u, 2).
chart(historical, russia, germany, u, 6).
chart(historical, russia, poland, c, 4).
chart(historical, russia, romania, c, 3).

chart(historical, germany, alsace_lorraine, c, 1).
chart(historical, germany, austria, c, 4).
chart(historical, germany, baltic_states, c, 2).
chart(historical, germany, britain, u, 1).
chart(historical, germany, czechoslovakia, c, 3).
chart(historical, germany, france, u, 1).
chart(historical, germany, italy, u, 1).
chart(historical, germany, poland, c, 3).
chart(historical, germany, rhineland, c, 5).
chart(historical, germany, romania, c, 2).
chart(historical, germany, russia, u, 2).

% rule: historical_allotments
% cite: PF Allocation Chart: Historical
% text: Each player's PFs for each turn of the Historical scenario.
allocation(historical, usa, 1, 2).
allocation(historical, usa, 2, 4).
allocation(historical, usa, 3, 6).
allocation(historical, usa, 4, 8).
allocation(historical, usa, 5, 10).
allocation(historical, usa, 6, 12).

allocation(historical, france, 1, 4).
allocation(historical, france, 2, 6).
allocation(historical, france, 3, 8).
allocation(historical, france, 4, 10).
allocation(historical, france, 5, 12).
allocation(historical, france, 6, 14).

allocation(historical, britain, 1, 8).
allocation(historical, britain, 2, 10).
allocation(historical, britain, 3, 12).
allocation(historical, britain, 4, 14).
allocation(historical, britain, 5, 16).
allocation(historical, britain, 6, 18).

allocation(historical, russia, 1, 6).
allocation(historical, russia, 2, 8).
allocation(historical, russia, 3, 10).
allocation(historical, russia, 4, 12).
allocation(historical, russia, 5, 14).
allocation(historical, russia, 6, 16).

allocation(historical, germany, 1, 12).
allocation(historical, germany, 2, 16).
allocation(historical, germany, 3, 20).
allocation(historical, germany, 4, 24).
allocation(historical, germany, 5, 28).
allocation(historical, germany, 6, 32).
