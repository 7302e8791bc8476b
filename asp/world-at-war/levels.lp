% How the rows add up to a level, and what the die does to it.

% rule: tracks
% cite: Tension Records
% text: RGT and USAT run in every turn. USJT begins in Fall 1939, even in a game that starts earlier.
% index: tension, active, kick in, records, sheets
runs(rgt).
runs(usat).
runs(usjt) :- now(Now), opening_turn(Opening), Now >= Opening.
part(tension_change(Track), Reason, Amount) :-
    runs(Track),
    row(Track, Reason, Amount),
    Amount != 0.

% rule: carried_level
% cite: Tension Records: tension level
% text: The actual level is the level carried into the turn, plus this turn's rows.
% reading: A move sees the level so far: the carried level, the automatic point, the status rows so far
%   and the events before it.
% says: Carried into the turn
% index: actual, carry over, cumulative, running total, sum, calculate, reset, accumulate
part(tension(Track), carried_level, Level) :- carried_tension(Track, Level).
part(tension(Track), Reason, Amount) :- part(tension_change(Track), Reason, Amount).
becomes(carried_tension(Track), Level) :- advancing, tension(Track, Level).

% rule: automatic
% cite: Tension Records: automatic
% text: Each track rises by one every turn.
% says: Automatic
% index: automatically, by itself, creep, drift, base, every turn, tensions, nothing happens
row(Track, automatic, 1) :- track(Track).

% rule: adjustment
% cite: The table's own adjustment
% text: The Umpire may move a track by up to 20 in a turn, for a rule that we lack or a change that the players agree.
% says: Adjustment by the table
% index: adjust, correct, manual, by hand, other modifiers, override, gm, house rule
row(Track, adjustment, Amount) :- adjustment(Track, Amount).

% rule: random_variation(Die)
% cite: U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9
% text: A roll shifts the effective level, and not the actual one, until the next roll: 1 by -2, 2 by -1,
%   5 by +1 and 6 by +2.
% says: The latest roll, a {Die}
% index: tension variation, die, roll, modifiers, table, how long, last, permanent, effective
variation(1, -2).
variation(2, -1).
variation(5, 1).
variation(6, 2).
becomes(last_roll(Track), Die) :- played(roll(_, Die, Track)).
part(tension_variation(Track), random_variation(Die), Amount) :-
    last_roll(Track, Die),
    variation(Die, Amount).
part(effective_tension(Track), Reason, Amount) :- part(tension(Track), Reason, Amount).
part(effective_tension(Track), Reason, Amount) :- part(tension_variation(Track), Reason, Amount).

% rule: roll_result(Track, Die, Shift)
% cite: U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9
% text: A roll of 3 or 4 leaves the effective level at the actual one.
% says: On a {Die}, the effective {Track} is the actual level {Shift:+}, until the next roll.
% index: unchanged, neutral, zero, middle, average, no effect
note(roll_result(Track, Die, Shift)) :- played(roll(_, Die, Track)), variation(Die, Shift).
note(roll_result(Track, Die, 0)) :- played(roll(_, Die, Track)), not variation(Die, _).

% rule: no_rgt_roll
% cite: Russo-German Tension Record
% text: Only USAT and USJT are rolled for. RGT has no roll.
% says: Nobody rolls for RGT.
% index: die, random, which tracks, dice, variation, luck, variance
violation(Move, no_rgt_roll) :-
    considered(Move),
    Move = roll(_, _, rgt).

% rule: one_roll(Track)
% cite: U.S.-Axis Tension Record, note 12; U.S.-Japanese Tension Record, note 9; 49.852
% text: The Allies roll for each track once a turn. A roll made early, on a Japanese declaration, is that roll.
% says: This turn's roll for {Track} has already been made.
% index: who rolls, how often, twice, again, reroll, frequency, dice
becomes(rolled(Track), yes) :- played(roll(_, _, Track)).
roll_used(Track) :- rolled(Track).
roll_used(usjt) :- roll_replaced(Now), now(Now).
violation(Move, one_roll(Track)) :-
    considered(Move),
    Move = roll(_, _, Track),
    roll_used(Track),
    not offered(Track).

% rule: roll_at_once
% cite: 49.852
% text: Japan's declaration on Britain without the USA, or on the USA, allows a USJT roll at once. It replaces
%   the next Allied roll.
% reading: Only further Japanese declarations may come between, and DPs, or a refused roll would give them away.
%   Japan or the Allies may enter the roll.
% says: Japan rolls only for USJT, and only straight after declaring war on Britain or the USA.
% index: immediately, extra roll, pearl harbor, dow, early, trigger, instant
offers_roll :- played(declare(japan, usa)).
offers_roll :- played(declare(japan, britain)), not at_war(japan, usa).
japan_declares :- played(declare(japan, _)).
becomes(roll_offered, yes) :- offers_roll.
dps_are_placed :- played(place_dps(_, _, _)).
becomes(roll_offered, no) :- played(_), roll_offered, not japan_declares, not dps_are_placed.
offered(usjt) :- roll_offered.
becomes(roll_replaced, Now + 1) :-
    played(roll(_, _, usjt)),
    roll_used(usjt),
    now(Now),
    not last_turn(Now).
violation(Move, roll_at_once) :-
    considered(Move),
    Move = roll(japan, _, Track),
    not offered(Track).

% rule: last_roll_made
% cite: 49.852
% text: The roll on Japan's declaration of war on the USA is the last for USJT.
% says: Japan has declared war on the USA, so there are no more rolls for USJT.
% index: stop, final, cease, continue, pearl harbor, anymore
violation(Move, last_roll_made) :-
    considered(Move),
    Move = roll(_, _, usjt),
    japan_declared_on_usa,
    not offered(usjt).

% rule: usjt_not_begun
% cite: U.S.-Japanese Tension Record
% text: There is no USJT roll or adjustment, and no mobilization on its record, before Fall 1939.
% reading: The record begins in Fall 1939, with Japan's first mobilization.
% says: The U.S.-Japanese record does not begin until Fall 1939.
% index: early, earliest, start, prewar, pacific, inactive
on_usjt_record(Move) :- considered(Move), Move = roll(_, _, usjt).
on_usjt_record(Move) :- considered(Move), Move = mobilize(japan).
on_usjt_record(Move) :- considered(Move), Move = usa_mobilize(pacific).
violation(Move, usjt_not_begun) :- on_usjt_record(Move), not runs(usjt).
violation(report, usjt_not_begun) :- adjustment(usjt, Amount), Amount != 0, not runs(usjt).
