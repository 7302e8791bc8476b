% The Diplomatic Record Sheet.

% rule: basic_dps(Power)
% cite: 49.12
% text: Each year Germany, Britain and Russia have 3 DPs, and Italy and France 2. Japan and China have none.
% says: {Power}'s basic DPs
% index: how many, allotment, get, none, no DPs, which major powers, per year, diplomatic points
basic(germany, 3).
basic(britain, 3).
basic(russia, 3).
basic(italy, 2).
basic(france, 2).
without_dps(japan).
without_dps(china).
basic(usa, DPs) :- usa_basic_dps(DPs).
part(dp_allotment(Power), basic_dps(Power), DPs) :- basic(Power, DPs), not out_of_play(Power).

% rule: american_dps
% cite: 49.12
% text: The USA has one DP for each 10 of USAT, from none to five.
% reading: The USA's DPs follow the actual USAT carried into the year. A game that continues Gathering Storm
%   takes its starting USAT for its first year.
% index: how many, get, cap, maximum, limit, American, calculate, diplomatic points
dps_for(Level, DPs) :-
    year_begins_at(Level),
    Most = #min { 5; Level / 10 },
    DPs = #max { 0; Most }.
new_year :- advancing, season(winter).
year_begins_at(Level) :- new_year, tension(usat, Level).
year_begins_at(Level) :- starting, first_turn_of_year, carried_tension(usat, Level), not stated(usa_basic_dps).
first_turn_of_year :- season(spring).
first_turn_of_year :- now(Now), opening_turn(Now), not after_gathering_storm.
year_begins_at(Level) :- inheriting, previous(starting_usat, Level).
becomes(usa_basic_dps, DPs) :- dps_for(_, DPs).

% rule: economic_dps
% cite: 49.14
% text: From 1940, each power but Japan and China has one more DP for each full 100 BRPs at the start of the year.
% says: BRPs at the start of the year
% index: extra, additional, bonus, earn, buy, economy, growth, income
earns_extra(Power) :-
    power(Power),
    not without_dps(Power),
    not out_of_play(Power),
    year(Year),
    Year >= 1940.
part(dp_allotment(Power), economic_dps, BRPs / 100) :- earns_extra(Power), year_start_brps(Power, BRPs).
becomes(year_start_brps(Power), unknown) :- new_year, power(Power).

% rule: territory_dps
% cite: 49.15
% text: From 1940, the same powers add the DPs that their territory gives.
% reading: The allotment counts none until the table reports them.
% says: Territory
% index: conquests, extra, bonus, control, land, holdings, diplomatic points
part(dp_allotment(Power), territory_dps, DPs) :-
    earns_extra(Power),
    on_record(territory_dps(Power)),
    territory_dps(Power, DPs).

% rule: dp_allotment(Power, Placed)
% cite: 49.12, 49.14, 49.15
% text: A power places no more DPs in a year than its allotment. A placement that territory might pay for
%   waits for the table's report of that.
% says: {Power} must stay within the year's allotment, and had placed {Placed} DP(s) before this move.
% index: limit, carry over, save, unused, overspend, exceed, bank, budget
placed(Power, Placed) :- power(Power), Placed = #sum { DPs, Target : dps(Target, Power, DPs) }.
violation(Move, dp_allotment(Power, Placed)) :-
    considered(Move),
    Move = place_dps(Power, Count, _),
    placed(Power, Placed),
    dp_allotment(Power, Allotment),
    unreported_dps(Power, More),
    Placed + Count > Allotment + More.
territory_untold(Power) :- earns_extra(Power), not on_record(territory_dps(Power)).
unreported_dps(Power, DPs) :- territory_untold(Power), territory_dps(Power, DPs).
unreported_dps(Power, 0) :- power(Power), not territory_untold(Power).
becomes(dps(Target, Power), Before + Count) :- played(place_dps(Power, Count, Target)), dps(Target, Power, Before).
becomes(dps(Target, Power), 0) :- new_year, dps(Target, Power, DPs), DPs > 0.

% rule: dps_placed
% cite: 49.12
% text: The DPs left to place are the year's allotment, less those placed.
% says: DPs placed this year
% index: remaining, unspent, balance, available, spent, spare
part(dps_left(Power), Reason, DPs) :- part(dp_allotment(Power), Reason, DPs).
part(dps_left(Power), dps_placed, -Placed) :- placed(Power, Placed), Placed > 0, not out_of_play(Power).

% rule: not_a_dp_target(Target)
% cite: Diplomatic Record Sheet
% text: DPs go only on the sheet's rows, which do not include USJT.
% says: {Target} is not on the Diplomatic Record Sheet, so no DPs go there.
% index: where, targets, Pacific, which countries, eligible, valid, spend, invest
violation(Move, not_a_dp_target(Target)) :-
    considered(Move),
    Move = place_dps(_, _, Target),
    not dp_target(Target).

% rule: russian_dp_target(Target)
% cite: Diplomatic Record Sheet, starred countries; 49.11
% text: Russia places DPs only in Bulgaria, Finland, Greece, Hungary, Rumania, Sweden, Turkey, the Ukraine
%   and Yugoslavia, and in Intelligence.
% reading: Intelligence has no star on the sheet; we read 49.11 as allowing it.
% says: {Target} is not open to Russian DPs.
% index: where, which countries, restrictions, star, eligible, allowed, spend, influence
starred(bulgaria).
starred(finland).
starred(greece).
starred(hungary).
starred(rumania).
starred(sweden).
starred(turkey).
starred(ukraine).
starred(yugoslavia).
violation(Move, russian_dp_target(Target)) :-
    considered(Move),
    Move = place_dps(russia, _, Target),
    not starred(Target),
    Target != intelligence.

% rule: naming
% cite: Diplomatic Record Sheet
% text: The sheet keeps who named each target in a year, and each power's latest modified result there. A result
%   names its target, if nobody has.
% reading: A target is named in the turn of its roll, so a naming serves only that turn's result.
% index: diplomatic result, roll, named, call, pick, select, activate
names(Move, Power, Country) :- considered(Move), Move = name(Power, Country).
names(Move, Power, Country) :- considered(Move), Move = diplomatic_roll(Power, _, Country), not just_named(Country).
becomes(named(Country, Power), yes) :- played(Move), names(Move, Power, Country).
becomes(just_named(Country), yes) :- played(Move), names(Move, _, Country).
becomes(diplomatic_result(Country, Power), Result) :- played(diplomatic_roll(Power, Result, Country)).
becomes(named(Country, Power), no) :- new_year, named(Country, Power).
becomes(diplomatic_result(Country, Power), none) :- new_year, diplomatic_result(Country, Power, _).

% rule: russian_naming(Step, Country)
% cite: Diplomatic Record Sheet, daggered countries
% text: Russia names Sweden or Yugoslavia only when at war with Germany.
% says: Russia cannot name {Country} until it is at war with Germany.
% chain: Step
% index: call, diplomatic roll, peace, neutral, prerequisite, activate
attempt(russia_naming_sweden, name(russia, sweden)).
attempt(russia_naming_yugoslavia, name(russia, yugoslavia)).
needs(russia_naming_sweden, russo_german_war).
needs(russia_naming_yugoslavia, russo_german_war).
attempt(russo_german_war, declare(germany, russia)).
attempt(russo_german_war, declare(russia, germany)).
done(russo_german_war, 0) :- at_war(germany, russia).
violation(Move, russian_naming(Step, Country)) :-
    names(Move, Power, Country),
    attempt(Step, name(Power, Country)),
    needs(Step, Needed),
    not done(Needed, _).

% rule: belgium_once
% cite: Diplomatic Record Sheet: Belgium/Luxembourg
% text: Belgium/Luxembourg is named once in a game.
% says: Belgium/Luxembourg has already been named in this game.
% index: how often, times, twice, again, limit, diplomacy, reroll, repeat
becomes(belgium_named, yes) :- played(Move), names(Move, _, belgium_luxembourg).
violation(Move, belgium_once) :- names(Move, _, belgium_luxembourg), belgium_named.

% rule: basic_modifier(Country)
% cite: Diplomatic Record Sheet: {Country}
% text: The basic modifier is 0 for Belgium/Luxembourg, Spain and Turkey; +1 for Finland, Greece, the Ukraine
%   and Yugoslavia; +3 for Bulgaria, +4 for Rumania and +5 for Hungary.
% reading: Spain's and Turkey's are barely legible on our copy.
% says: Printed for {Country}
% index: diplomatic modifiers, highest, lowest, best, drm, bonus, lean, bias
printed(belgium_luxembourg, 0).
printed(spain, 0).
printed(turkey, 0).
printed(finland, 1).
printed(greece, 1).
printed(ukraine, 1).
printed(yugoslavia, 1).
printed(bulgaria, 3).
printed(rumania, 4).
printed(hungary, 5).
part(basic_modifier(Country), basic_modifier(Country), Amount) :- printed(Country, Amount).

% rule: reported_modifier(Country)
% cite: Diplomatic Record Sheet: {Country}
% text: The table reports the basic modifiers for France, Ireland, Italy, Norway, Sweden and Vichy France.
% reading: They cannot be read on our copy.
% says: Printed for {Country}
% index: drm, missing, unknown, unreadable, enter, supply
part(basic_modifier(Country), reported_modifier(Country), Amount) :- illegible_modifier(Country, Amount).
