% What is true of every position. `casus prove` shows it, and a start that breaks one of these is refused.

% rule: russian_dps_starred(Target)
% cite: Diplomatic Record Sheet, starred countries
% text: Russia never has DPs in an unstarred country, or on USAT.
% says: Russia has DPs in {Target}, where it may place none.
broken(russian_dps_starred(Target)) :-
    dps(Target, russia, DPs),
    DPs > 0,
    not starred(Target),
    Target != intelligence.

% rule: allies_at_peace(Power, Other)
% cite: Tension Records: declarations of war
% text: Allies are never at war with each other.
% says: {Power} and {Other} are on the same side, yet at war.
broken(allies_at_peace(Power, Other)) :- at_war(Power, Other), allied(Power, Other).

% rule: surrendered_at_peace(Power)
% cite: Tension Records: surrenders
% text: A power that has surrendered is at war with nobody.
% says: {Power} has surrendered, yet is still at war.
broken(surrendered_at_peace(Power)) :- surrendered(Power), at_war(Power, _).

% rule: mobilizations_capped(Record)
% cite: Tension Records: mobilizations
% text: No record holds more mobilizations than it has boxes for.
% says: {Record} has more mobilizations than are allowed.
broken(mobilizations_capped(Record)) :- most(Record, Most), mobilizations(Record, Made), Made > Most.

% rule: uncounted_were_made(Record)
% cite: Tension Records: mobilizations
% text: In a start, the uncounted mobilizations are among those made.
% says: {Record} has more uncounted mobilizations than it has made.
broken(uncounted_were_made(Record)) :- starting, counted(Record, Count), Count < 0.

% rule: no_eastern_dps(Power)
% cite: 49.12
% text: In a start, Japan and China have placed no DPs.
% says: {Power} has DPs on the sheet, but is never allotted any.
broken(no_eastern_dps(Power)) :- starting, dps(_, Power, DPs), DPs > 0, without_dps(Power).

% rule: rgt_never_rolled
% cite: Russo-German Tension Record
% text: There is never a roll on record for RGT.
% says: RGT has a roll, but nobody rolls for it.
broken(rgt_never_rolled) :- last_roll(rgt, _).

% rule: usjt_begins_at_zero
% cite: U.S.-Japanese Tension Record
% text: In a start before Fall 1939, USJT is 0 and Japan has not mobilized.
% says: The U.S.-Japanese record has entries before Fall 1939.
broken(usjt_begins_at_zero) :- starting, not runs(usjt), not carried_tension(usjt, 0).
broken(usjt_begins_at_zero) :- starting, not runs(usjt), not mobilizations(japan, 0).
