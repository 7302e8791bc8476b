% Who is awaited, and who reports what.

% rule: everyone_sends
% cite: Tension Records
% text: Every major power but China is awaited once a turn, in any order, until it is out of play.
% reading: The sheets give no sequence of play, so we impose none. China has no row of its own on them.
% says: Orders for this turn, or a pass.
waits_for(Power, everyone_sends, once) :- power(Power), Power != china, not out_of_play(Power).

% rule: own_facts
% cite: Tension Records
% text: A power reports its own thresholds, mobilization levels, BRPs, DPs, resistance and whereabouts. Whether Poland
%   is unconquered is Germany's to say. An adjustment, and a modifier that cannot be read, are for the Umpire.
% reading: The sheets assume an open table, and do not say who speaks for a fact.
% index: responsible, submit, enter, behalf, gm, referee
may_report(Power, war_threshold(Power, Enemy)) :- governed(Power, Enemy, _).
may_report(usa, war_threshold(usa, Enemy)) :- neutrality_spares(Enemy).
may_report(Power, (year_start_brps(Power); territory_dps(Power); plays_on(Power))) :- power(Power).
mobilizes_on(russia, rgt).
mobilizes_on(usa, (usat; usjt)).
may_report(Power, next_mobilization_at(Track)) :- mobilizes_on(Power, Track).
may_report(Power, mobilization_at(Track, Nth)) :- mobilizes_on(Power, Track), ordinal(Nth).
may_report(Power, (axis_in_balkans; axis_in_britain; axis_in_russia; axis_in_mediterranean)) :- member(axis, Power).
may_report(germany, (poland_unconquered; poland_last_counted)).
may_report(russia, (russia_in_balkans; russian_resistance_spent)).
may_report(britain, (british_resistance_spent; australia_surrendered)).
may_report(usa, (oil_embargo; post_election; usa_basic_dps)).
may_report(japan, japan_in_indochina).

% rule: poland_at_the_opening
% cite: Russo-German Tension Record: Poland unconquered
% text: The game opens with Poland taken to be conquered, until the table reports otherwise.
% says: RGT gains 5 for each turn in which Poland is unconquered. If your table counts that for this turn, report
%   "Poland is unconquered" or, if it falls in this turn, "Poland counts for the last time".
%   Otherwise RGT leaves it out.
reminder(poland_at_the_opening) :-
    now(Now),
    opening_turn(Now),
    not after_gathering_storm,
    not counts(poland_unconquered).

% rule: poland_still_standing
% cite: Russo-German Tension Record: Poland unconquered
% text: Poland's fall is reported in the turn in which it comes, since a status that a turn begins with counts in it.
% says: Poland is unconquered, and this turn's 5 for RGT is counted. If it falls in this turn, report "Poland has been
%   conquered" in this turn too (on the page, untick its row), or the next will count another 5.
reminder(poland_still_standing) :- poland_unconquered, not poland_last_counted.
