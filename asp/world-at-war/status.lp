% Status rows, which count again every turn.

% rule: status_timing
% cite: Tension Records: status modifiers
% text: A status counts in a turn if it held at the start or arose during it.
% reading: A status counts in every turn in which it held at some point. The rules say so of USJT only, and do not
%   mark which rows are statuses.
% index: when, start counting, timing, partial, mid-turn, briefly, lag, kick in
holds(poland_unconquered) :- poland_unconquered.
holds(axis_in_balkans) :- axis_in_balkans.
holds(russia_in_balkans) :- russia_in_balkans.
holds(axis_in_britain) :- axis_in_britain.
holds(axis_in_russia) :- axis_in_russia.
holds(axis_in_mediterranean) :- axis_in_mediterranean.
holds(oil_embargo) :- oil_embargo.
holds(japan_in_indochina) :- japan_in_indochina.
holds(post_election) :- post_election.
holds(australia_surrendered) :- australia_surrendered.
becomes(status_held(Status), yes) :- reporting, holds(Status).
counts(Status) :- holds(Status).
counts(Status) :- status_held(Status).

% rule: allies_at_war(Count)
% cite: Russo-German Tension Record, note 1; U.S.-Axis Tension Record, note 1
% text: RGT and USAT rise by 1 with two or more of Britain, France, Russia and the USA at war with Germany,
%   by 2 with one, and by 3 with none. After a pro-Axis election this row leaves USAT.
% says: Allied major powers at war with Germany: {Count}
% index: neutral, number of powers, France falls, alone, status, belligerents, fighting
fighting_germany(Count) :- Count = #count { Power : was_at_war(germany, Power), member(allies, Power), Power != china }.
war_row(Count, 1) :- fighting_germany(Count), Count >= 2.
war_row(Count, 2) :- fighting_germany(Count), Count = 1.
war_row(Count, 3) :- fighting_germany(Count), Count = 0.
row(rgt, allies_at_war(Count), Amount) :- war_row(Count, Amount).
row(usat, allies_at_war(Count), Amount) :- war_row(Count, Amount), not counts(post_election).

% rule: poland_unconquered
% cite: Russo-German Tension Record: Poland unconquered
% text: RGT rises by 5 while Poland is unconquered.
% says: Poland unconquered
% index: survives, holds out, standing, alive, independent, intact
row(rgt, poland_unconquered, 5) :- counts(poland_unconquered).

% rule: poland_last_counted
% cite: Russo-German Tension Record: Poland unconquered
% text: Poland counts in the turn in which it falls, and in none after. One report says both.
counts(poland_unconquered) :- poland_last_counted.
becomes(poland_unconquered, no) :- closing, poland_last_counted.

% rule: axis_in_balkans
% cite: Russo-German Tension Record, note 3
% text: RGT rises by 1 once the Axis has declared war on or entered Hungary, Rumania, Bulgaria, Yugoslavia or
%   Turkey, or has had a diplomatic result of 7 or more in one of them.
% reading: A result counts for the power that is recorded as getting it.
% says: Axis penetration of the Balkans
% index: Balkan penetration, which countries, counts, invade, southeast, meddle, ally
balkan(hungary).
balkan(rumania).
balkan(bulgaria).
balkan(yugoslavia).
balkan(turkey).
becomes(axis_in_balkans, yes) :- played(declare(Power, Country)), member(axis, Power), balkan(Country).
becomes(axis_in_balkans, yes) :- played(axis_enter(Country)), balkan(Country).
becomes(axis_in_balkans, yes) :-
    played(diplomatic_roll(Power, Result, Country)),
    member(axis, Power),
    balkan(Country),
    Result >= 7.
row(rgt, axis_in_balkans, 1) :- counts(axis_in_balkans).

% rule: russia_in_balkans
% cite: Russo-German Tension Record, note 6
% text: RGT falls by 1 once Russia has declared war on or entered one of those five countries, or has had a
%   diplomatic result of 0 or less in one. Bessarabia is not one.
% says: Russian penetration of the Balkans
% index: invade, penetration, southeast, meddle, drop
becomes(russia_in_balkans, yes) :- played(declare(russia, Country)), balkan(Country).
becomes(russia_in_balkans, yes) :- russia_enters(Country, _), balkan(Country).
becomes(russia_in_balkans, yes) :- played(diplomatic_roll(russia, Result, Country)), balkan(Country), Result <= 0.
row(rgt, russia_in_balkans, -1) :- counts(russia_in_balkans).

% rule: axis_in_britain
% cite: Russo-German and U.S.-Axis Tension Records: Axis ground units in Britain
% text: RGT and USAT rise by 1 while Axis ground units are in Britain. Capturing a city there shows that they are.
% says: Axis ground units in Britain
% index: sea lion, sealion, invasion, landing, beachhead, troops, foothold
british(london).
british(birmingham).
british(manchester).
becomes(axis_in_britain, yes) :- played(capture(City)), british(City).
row(rgt, axis_in_britain, 1) :- counts(axis_in_britain).
row(usat, axis_in_britain, 1) :- counts(axis_in_britain).

% rule: axis_in_russia
% cite: U.S.-Axis Tension Record: Axis ground units in Russia
% text: USAT rises by 1 while Axis ground units are in Russia. Capturing a city there shows that they are.
% says: Axis ground units in Russia
% index: barbarossa, invasion, troops, soil, eastern front, inside
russian(moscow).
russian(baku).
russian(leningrad).
russian(stalingrad).
russian(maikop).
russian(grozny).
becomes(axis_in_russia, yes) :- played(capture(City)), russian(City).
row(usat, axis_in_russia, 1) :- counts(axis_in_russia).

% rule: units_may_remain(Country)
% cite: U.S.-Axis Tension Record: Axis ground units in Britain, in Russia
% text: A recapture in Britain or Russia ends no status, since ground units can be there without a city.
% says: Axis ground units still count as in {Country}. If they are gone, report "Axis ground units are not in
%   {Country}".
% index: liberate, retake, expel, driven, cleared, linger
in_doubt(britain) :- played(recapture(City)), british(City), axis_in_britain.
in_doubt(russia) :- played(recapture(City)), russian(City), axis_in_russia.
note(units_may_remain(Country)) :- in_doubt(Country).
becomes(city_freed(Country), yes) :- in_doubt(Country).
reminder(units_may_remain(britain)) :- city_freed(britain), axis_in_britain.
reminder(units_may_remain(russia)) :- city_freed(russia), axis_in_russia.

% rule: axis_in_mediterranean
% cite: U.S.-Axis Tension Record, note 2
% text: USAT rises by 1 while the Axis holds Madrid, Gibraltar, an Egyptian city, or ground in Palestine,
%   Transjordan, Iraq, Lebanon-Syria, Persia or Turkey. Do not enter partisans' gains, or a Lebanon-Syria
%   that is Axis only because Britain attacked it.
% says: Axis gains in the Mediterranean
% index: Mediterranean gains, which places, counts, middle east, suez, north africa, cairo, med
mediterranean(madrid).
mediterranean(gibraltar).
mediterranean(baghdad).
mediterranean(City) :- egyptian(City).
mediterranean(palestine).
mediterranean(transjordan).
mediterranean(iraq).
mediterranean(lebanon_syria).
mediterranean(persia).
mediterranean(southern_persia).
mediterranean(turkey).
becomes(axis_in_mediterranean, yes) :- played(capture(City)), mediterranean(City).
becomes(axis_in_mediterranean, yes) :- played(axis_enter(Territory)), mediterranean(Territory).
row(usat, axis_in_mediterranean, 1) :- counts(axis_in_mediterranean).

% rule: mediterranean_lost
% cite: U.S.-Axis Tension Record, note 2
% text: When the Axis loses the last of those places, the status counts in that turn and not in the next.
% says: That was the last Axis gain in the Mediterranean on the record, so USAT counts it for the last time this turn.
% index: expelled, driven, evicted, retake, liberate, expire, stop
losing(City) :- played(recapture(City)).
losing(Territory) :- played(axis_leave(Territory)).
keeps_a_gain :- mediterranean(City), captured(City), not losing(City).
keeps_a_gain :- mediterranean(Territory), axis_entered(Territory), not losing(Territory).
last_gain_lost :- losing(Place), mediterranean(Place), axis_in_mediterranean, not keeps_a_gain.
becomes(axis_in_mediterranean, no) :- last_gain_lost.
becomes(status_held(axis_in_mediterranean), yes) :- last_gain_lost.
note(mediterranean_lost) :- last_gain_lost.

% rule: pacific_war
% cite: U.S.-Axis Tension Record: Japan and the U.S. at war
% text: USAT rises by 1 while Japan and the USA are at war.
% says: Japan and the USA at war
% index: pearl harbor, fighting, spillover, ongoing, crossover
row(usat, pacific_war, 1) :- was_at_war(japan, usa).

% rule: japan_surrendered
% cite: Russo-German and U.S.-Axis Tension Records: Japan has surrendered
% text: RGT and USAT rise by 2 once Japan has surrendered.
% says: Japan has surrendered
% index: capitulate, defeated, knocked out, beaten, v-j day
row(rgt, japan_surrendered, 2) :- had_surrendered(japan).
row(usat, japan_surrendered, 2) :- had_surrendered(japan).

% rule: oil_embargo
% cite: U.S.-Japanese Tension Record, note 2
% text: USJT rises by 1 while Japan is under an oil embargo.
% says: Oil embargo
% index: sanctions, cut off, fuel, petroleum, ban, blockade
row(usjt, oil_embargo, 1) :- counts(oil_embargo).

% rule: japan_in_indochina
% cite: U.S.-Japanese Tension Record: Japan controls French Indochina
% text: USJT rises by 1 while Japan controls French Indochina.
% says: Japan controls French Indochina
% index: vietnam, saigon, hanoi, occupy, hold, seize
row(usjt, japan_in_indochina, 1) :- counts(japan_in_indochina).

% rule: atlantic_war
% cite: U.S.-Japanese Tension Record: Germany and the U.S. at war
% text: USJT rises by 1 while Germany and the USA are at war.
% says: Germany and the USA at war
% index: europe, fighting, spillover, ongoing, crossover
row(usjt, atlantic_war, 1) :- was_at_war(germany, usa).

% rule: russia_on_two_fronts
% cite: U.S.-Japanese Tension Record, note 3
% text: USJT rises by 2 while Russia is at war with both Germany and Japan.
% says: Germany and Japan both at war with Russia
% index: siberia, simultaneous, squeezed, fighting
row(usjt, russia_on_two_fronts, 2) :- was_at_war(germany, russia), was_at_war(japan, russia).
