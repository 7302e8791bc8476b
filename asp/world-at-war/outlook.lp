% The levels that the record sheets mark as they look ahead.

% rule: war_level(Power, Enemy)
% cite: Tension Records: effective tension level
% text: A record marks the turn in which it reaches each reported threshold for a war that is still to come.
% says: {Power}'s threshold for war on {Enemy}
% index: forecast, projection, predict, soon, earliest, entry, countdown
worth_marking(Power, Enemy, Track) :- governed(Power, Enemy, Track).
worth_marking(usa, Enemy, usat) :- neutrality_spares(Enemy), power(Enemy).
worth_marking(usa, Enemy, usat) :- neutrality_spares(Enemy), on_record(war_threshold(usa, Enemy)).
level_to_reach(effective_tension(Track), war_threshold(Power, Enemy), war_level(Power, Enemy)) :-
    worth_marking(Power, Enemy, Track),
    not at_war(Power, Enemy),
    not surrendered(Power),
    not surrendered(Enemy).

% rule: listed_mobilization(Record, Nth)
% cite: Tension Records: mobilizations
% text: A record marks the turn in which it reaches the reported level of each mobilization that is still to be made.
% says: The {Nth} mobilization for {Record}
% index: forecast, projection, predict, schedule, next, upcoming
to_be_made(Record, Nth) :-
    mobilizations(Record, Made),
    most(Record, Most),
    follows(Nth, Before),
    Made <= Before,
    Before < Most.
restated(Record, Nth) :-
    triggered_by(Record, Track),
    on_record(next_mobilization_at(Track)),
    mobilizations(Record, Made),
    follows(Nth, Made).
level_to_reach(effective_tension(Track), mobilization_at(Track, Nth), listed_mobilization(Record, Nth)) :-
    triggered_by(Record, Track),
    to_be_made(Record, Nth),
    not restated(Record, Nth).
level_to_reach(effective_tension(Track), next_mobilization_at(Track), listed_mobilization(Record, Nth)) :-
    triggered_by(Record, Track),
    to_be_made(Record, Nth),
    restated(Record, Nth).

% rule: japan_must_mobilize
% cite: 36.11C
% text: The U.S.-Japanese record marks the turn in which the actual USJT reaches 10, and Japan must mobilize again.
% says: Japan's forced second mobilization
% index: forecast, projection, predict, countdown, upcoming
level_to_reach(tension(usjt), Level, japan_must_mobilize) :- japan_mobilizes_at(Level).

% rule: mobilizations_on_time
% cite: Russo-German Tension Record, note 2; U.S.-Japanese Tension Record, note 1; 36.11C
% text: Mobilizations speed their tracks up. So a mark also gives its turn if Russia mobilizes as soon as it may, and
%   Japan when it must.
% index: forecast, projection, fastest, earliest, assume, best case
falls_due(effective_tension(rgt), mobilize(russia)).
falls_due(effective_tension(usjt), mobilize(japan)) :- overdue(_).

% rule: rolls_to_come
% cite: U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9; 49.852
% text: In a turn whose roll is still to be made, any face may take the place of the standing one.
% index: forecast, chance, odds, probability, lucky, range
may_be_rolled(usat).
may_be_rolled(usjt) :- runs(usjt), not japan_declared_on_usa.
roll_to_come(Track) :- may_be_rolled(Track), not roll_used(Track).
roll_to_come(Track) :- offered(Track).
die_may_add(effective_tension(Track), Amount - Standing) :-
    roll_to_come(Track),
    variation(_, Amount),
    tension_variation(Track, Standing).
