% Mobilizations.

% rule: never_mobilizes(Power)
% cite: 36.11
% text: France and China never mobilize.
% says: {Power} never mobilizes.
% index: which powers, who cannot, barred, exempt, unable, eligible, gear up
violation(Move, never_mobilizes(Power)) :-
    considered(Move),
    Move = mobilize(Power),
    not record(Power).

% rule: mobilization_limit(Record, Most)
% cite: Tension Records: mobilizations
% text: Russia mobilizes at most 5 times, Japan 4 with its opening one, and the USA 12 on each of its records.
% says: {Record} has made all {Most} of its mobilizations.
% index: how many, maximum, limit, cap, total, theater, often
most(russia, 5).
most(japan, 4).
most(usa_in_europe, 12).
most(usa_in_the_pacific, 12).
entered_on(Move, Power) :- considered(Move), Move = mobilize(Power).
entered_on(Move, usa_in_europe) :- considered(Move), Move = usa_mobilize(europe).
entered_on(Move, usa_in_the_pacific) :- considered(Move), Move = usa_mobilize(pacific).
mobilizing(Record) :- played(Move), entered_on(Move, Record).
becomes(mobilizations(Record), Made + 1) :- mobilizing(Record), mobilizations(Record, Made).
violation(Move, mobilization_limit(Record, Most)) :-
    entered_on(Move, Record),
    most(Record, Most),
    mobilizations(Record, Made),
    Made >= Most.

% rule: mobilization_level(Track, Level)
% cite: Tension Records: mobilizations
% text: A Russian or American mobilization needs the effective level of its track to reach a threshold.
% reading: We lack the tension effect tables, so the table reports the threshold: for each mobilization as it comes
%   or, where it has not, from a list entered once.
% says: The effective {Track} is {Level}, and must reach the level for the next mobilization.
% index: trigger, when, tension level, requirement, minimum, earliest, gear up
triggered_by(russia, rgt).
triggered_by(usa_in_europe, usat).
triggered_by(usa_in_the_pacific, usjt).
violation(Move, mobilization_level(Track, Level)) :-
    entered_on(Move, Record),
    triggered_by(Record, Track),
    effective_tension(Track, Level),
    next_mobilization_at(Track, Threshold),
    not listed_level(Record, _),
    Level < Threshold.
violation(Move, mobilization_level(Track, Level)) :-
    entered_on(Move, Record),
    triggered_by(Record, Track),
    effective_tension(Track, Level),
    listed_level(Record, Threshold),
    Level < Threshold.
listed_level(Record, Threshold) :-
    triggered_by(Record, Track),
    not on_record(next_mobilization_at(Track)),
    mobilizations(Record, Made),
    follows(Nth, Made),
    mobilization_at(Track, Nth, Threshold).
follows(first, 0).
follows(second, 1).
follows(third, 2).
follows(fourth, 3).
follows(fifth, 4).
follows(sixth, 5).
follows(seventh, 6).
follows(eighth, 7).
follows(ninth, 8).
follows(tenth, 9).
follows(eleventh, 10).
follows(twelfth, 11).
becomes(next_mobilization_at(Track), unknown) :- mobilizing(Record), triggered_by(Record, Track).

% rule: russian_mobilizations
% cite: Russo-German Tension Record, note 2
% text: Each Russian mobilization made at RGT 10 or more raises RGT by 1 every turn.
% says: Russian mobilizations made at RGT 10 or more
% index: accelerate, speed, ongoing, recurring, stack, snowball, effect
uncounted(russia) :- played(mobilize(russia)), tension(rgt, Level), Level < 10.
becomes(uncounted_mobilizations(Record), Before + 1) :- uncounted(Record), uncounted_mobilizations(Record, Before).
counted(Record, Made - Uncounted) :- mobilizations(Record, Made), uncounted_mobilizations(Record, Uncounted).
row(rgt, russian_mobilizations, Count) :- counted(russia, Count).

% rule: japanese_mobilizations
% cite: U.S.-Japanese Tension Record, note 1
% text: Each Japanese mobilization after the first raises USJT by 1 every turn, to at most 3, unless it was
%   made after Japan declared war on the USA.
% says: Japanese mobilizations after the first
% index: effect, count, cap, opening, ongoing, recurring, stack, accelerate
uncounted(japan) :- played(mobilize(japan)), japan_declared_on_usa.
row(usjt, japanese_mobilizations, Amount) :-
    counted(japan, Count),
    Amount = #min { 3; Count - 1 }.

% rule: second_japanese_mobilization(Level)
% cite: 36.11C
% text: Japan must make its second mobilization by the end of a turn in which the actual USJT is 10 or more.
% says: USJT is {Level}, so Japan must make its second mobilization before the turn ends.
% index: forced, mandatory, deadline, when, have to, delay, postpone, compulsory
japan_mobilizes_at(10) :- mobilizations(japan, Made), Made < 2, not out_of_play(japan).
overdue(Level) :- japan_mobilizes_at(Due), tension(usjt, Level), Level >= Due.
violation(turn, second_japanese_mobilization(Level)) :- closing, overdue(Level).
waits_for(japan, second_japanese_mobilization(Level), until_done) :- overdue(Level).
