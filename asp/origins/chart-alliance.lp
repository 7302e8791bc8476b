% chart(Scenario, Player, Area, Kind, Points) and allocation(Scenario, Player, Turn, PFs).

% rule: alliance_objectives
% cite: National Objectives Chart: Aggressive British/U.S. Alliance
% text: Each player's objectives in the Aggressive British/U.S. Alliance scenario, with their kinds and points.
chart(british_us_alliance, usa, austria, u, 1).
chart(british_us_alliance, usa, baltic_states, u, 2).
chart(british_us_alliance, usa, britain, u, 5).
chart(british_us_alliance, usa, czechoslovakia, u, 2).
chart(british_us_alliance, usa, france, u, 4).
chart(british_us_alliance, usa, germany, u, 3).
chart(british_us_alliance, usa, poland, u, 2).
chart(british_us_alliance, usa, rhineland, c, 3).
chart(british_us_alliance, usa, russia, u, 3).

chart(british_us_alliance, france, alsace_lorraine, c, 6).
chart(british_us_alliance, france, austria, u, 1).
chart(british_us_alliance, france, britain, u, 4).
chart(british_us_alliance, france, czechoslovakia, u, 2).
chart(british_us_alliance, france, germany, u, 2).
chart(british_us_alliance, france, italy, u, 2).
chart(british_us_alliance, france, poland, u, 2).
chart(british_us_alliance, france, rhineland, u, 2).
chart(british_us_alliance, france, russia, u, 2).

chart(british_us_alliance, britain, austria, u, 2).
chart(british_us_alliance, britain, baltic_states, c, 2).
chart(british_us_alliance, britain, czechoslovakia, u, 1).
chart(british_us_alliance, britain, france, u, 3).
chart(british_us_alliance, britain, germany, c, 5).
chart(british_us_alliance, britain, italy, u, 2).
chart(british_us_alliance, britain, poland, u, 3).
chart(british_us_alliance, britain, rhineland, c, 1).
chart(british_us_alliance, britain, romania, u, 2).
chart(british_us_alliance, britain, russia, u, 4).

chart(british_us_alliance, russia, baltic_states, c, 5).
chart(british_us_alliance, russia, britain, u, 2).
chart(british_us_alliance, russia, czechoslovakia, u, 3).
chart(british_us_alliance, russia, france, u, 2).
chart(british_us_alliance, russia, germany, u, 6).
chart(british_us_alliance, russia, poland, c, 4).

chart(british_us_alliance, germany, alsace_lorraine, c, 1).
chart(british_us_alliance, germany, austria, c, 4).
chart(british_us_alliance, germany, baltic_states, c, 2).
chart(british_us_alliance, germany, britain, u, 1).
chart(british_us_alliance, germany, czechoslovakia, c, 3).
chart(british_us_alliance, germany, france, u, 1).
chart(british_us_alliance, germany, italy, u, 1).
chart(british_us_alliance, germany, poland, c, 3).
chart(british_us_alliance, germany, rhineland, c, 5).
chart(british_us_alliance, germany, romania, c, 3).
chart(british_us_alliance, germany, russia, u, 2).

% rule: alliance_allotments
% cite: PF Allocation Chart: Aggressive British/U.S. Alliance
% text: Each player's PFs for each turn of the Aggressive British/U.S. Alliance scenario.
allocation(british_us_alliance, usa, 1, 2).
allocation(british_us_alliance, usa, 2, 4).
allocation(british_us_alliance, usa, 3, 6).
allocation(british_us_alliance, usa, 4, 8).
allocation(british_us_alliance, usa, 5, 10).
allocation(british_us_alliance, usa, 6, 12).

allocation(british_us_alliance, france, 1, 4).
allocation(british_us_alliance, france, 2, 6).
allocation(british_us_alliance, france, 3, 8).
allocation(british_us_alliance, france, 4, 10).
allocation(british_us_alliance, france, 5, 12).
allocation(british_us_alliance, france, 6, 14).

allocation(british_us_alliance, britain, 1, 9).
allocation(british_us_alliance, britain, 2, 12).
allocation(british_us_alliance, britain, 3, 15).
allocation(british_us_alliance, britain, 4, 18).
allocation(british_us_alliance, britain, 5, 21).
allocation(british_us_alliance, britain, 6, 24).

allocation(british_us_alliance, russia, 1, 6).
allocation(british_us_alliance, russia, 2, 8).
allocation(british_us_alliance, russia, 3, 10).
allocation(british_us_alliance, russia, 4, 12).
allocation(british_us_alliance, russia, 5, 14).
allocation(british_us_alliance, russia, 6, 16).

allocation(british_us_alliance, germany, 1, 12).
allocation(british_us_alliance, germany, 2, 16).
allocation(british_us_alliance, germany, 3, 20).
allocation(british_us_alliance, germany, 4, 24).
allocation(british_us_alliance, germany, 5, 28).
allocation(british_us_alliance, germany, 6, 32).
