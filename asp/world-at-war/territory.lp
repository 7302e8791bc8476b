% Cities captured and territory entered.

% rule: counted_once(Place)
% cite: Russo-German Tension Record, notes 4, 5 and 7; U.S.-Axis Tension Record, note 6
% text: Each city's capture, and each side's entry into a territory, counts once in a game. The Axis may take a place
%   again once it has lost it.
% reading: These rows are events. Taking a place again adds nothing to them, though it brings back a status.
% says: {Place} is already on the record, and can count only once.
% index: again, retake, twice, second time, recapture, repeat, double, change hands
violation(Move, counted_once(City)) :- considered(Move), Move = capture(City), captured(City).
violation(Move, counted_once(Place)) :- considered(Move), Move = axis_enter(Place), axis_entered(Place).
violation(Move, counted_once(Place)) :- considered(Move), Move = russia_enter(Place), russia_entered(Place).
violation(Move, counted_once(Place)) :- considered(Move), Move = russia_enter_valued(Place, _), russia_entered(Place).
violation(Move, counted_once(eastern_poland)) :-
    considered(Move),
    Move = occupy_eastern_poland,
    russia_entered(eastern_poland).

note(counted_once(City)) :- played(capture(City)), recaptured(City).
note(counted_once(Place)) :- played(axis_enter(Place)), axis_left(Place).
becomes(captured(City), yes) :- played(capture(City)).
becomes(just_captured(City), yes) :-
    played(capture(City)),
    not captured_before(City),
    not egypt_counted(City).
becomes(axis_entered(Place), yes) :- played(axis_enter(Place)).
becomes(axis_just_entered(Place), yes) :- played(axis_enter(Place)), not axis_entered(Place), not axis_left(Place).
russia_enters(Place, 0) :- played(russia_enter(Place)).
russia_enters(Place, BRPs) :- played(russia_enter_valued(Place, BRPs)).
russia_enters(eastern_poland, 0) :- played(occupy_eastern_poland).
becomes(russia_entered(Place), yes) :- russia_enters(Place, _).
becomes(russia_just_entered(Place), BRPs) :- russia_enters(Place, BRPs), not russia_entered(Place).

% rule: place_lost(Place)
% cite: U.S.-Axis Tension Record, notes 2 and 6
% text: A city that the Allies recapture, or a territory that the Axis leaves, is no longer the Axis's. What its
%   taking added to a track stays.
% reading: The sheets have no row for a loss.
% says: {Place} is not on the record as the Axis's, and so cannot be lost.
% index: recapture, retake, liberate, lose, withdraw, refund, reverse, undo
violation(Move, place_lost(City)) :- considered(Move), Move = recapture(City), not captured(City).
violation(Move, place_lost(Place)) :- considered(Move), Move = axis_leave(Place), not axis_entered(Place).
becomes(captured(City), no) :- played(recapture(City)).
becomes(recaptured(City), yes) :- played(recapture(City)).
becomes(axis_entered(Place), no) :- played(axis_leave(Place)).
becomes(axis_left(Place), yes) :- played(axis_leave(Place)).
captured_before(City) :- captured(City).
captured_before(City) :- recaptured(City).

% rule: rgt_capture(City)
% cite: Russo-German Tension Record, note 4
% text: Paris and London each raise RGT by 2; Birmingham and Manchester by 1.
% says: The Axis captures {City}
% index: which cities, capture, fall, seize, take, capital, worth
rgt_value(paris, 2).
rgt_value(london, 2).
rgt_value(birmingham, 1).
rgt_value(manchester, 1).
row(rgt, rgt_capture(City), Amount) :- just_captured(City), rgt_value(City, Amount).

% rule: usat_capture(City)
% cite: U.S.-Axis Tension Record, note 6
% text: Paris, London, Moscow and Baku each raise USAT by 2. Birmingham, Manchester, Gibraltar, Malta, Baghdad,
%   Leningrad, Stalingrad, Maikop, Grozny and the first Egyptian city each raise it by 1.
% says: The Axis captures {City}
% index: which cities, capture, Egypt, Cairo, Alexandria, fall, seize, worth
usat_value(paris, 2).
usat_value(london, 2).
usat_value(moscow, 2).
usat_value(baku, 2).
usat_value(birmingham, 1).
usat_value(manchester, 1).
usat_value(gibraltar, 1).
usat_value(malta, 1).
usat_value(baghdad, 1).
usat_value(leningrad, 1).
usat_value(stalingrad, 1).
usat_value(maikop, 1).
usat_value(grozny, 1).
usat_value(City, 1) :- egyptian(City).
egyptian(cairo).
egyptian(alexandria).
egyptian(suez).
egyptian(port_said).
egypt_counted(City) :- egyptian(City), egyptian(Other), captured_before(Other).
row(usat, usat_capture(City), Amount) :- just_captured(City), usat_value(City, Amount).

% rule: paris_capture
% cite: U.S.-Japanese Tension Record: Paris captured by Axis
% text: The capture of Paris raises USJT by 2.
% says: The Axis captures Paris
% index: fall, seize, take, pacific, capital
row(usjt, paris_capture, 2) :- just_captured(paris).

% rule: axis_expansion(Place)
% cite: Russo-German Tension Record, note 5
% text: Axis entry raises RGT by 1 for Finland, 6 for Turkey, and 2 for each of Hungary, Rumania, Bulgaria, the
%   Finnish border hexes, Bessarabia and Persia.
% reading: "Persia" means its hexes next to Russia. Enter any others as "southern Persia".
% says: The Axis enters {Place}
% index: invade, occupy, march, troops, provoke
axis_value(finland, 1).
axis_value(hungary, 2).
axis_value(rumania, 2).
axis_value(bulgaria, 2).
axis_value(turkey, 6).
axis_value(finnish_border_hexes, 2).
axis_value(bessarabia, 2).
axis_value(persia, 2).
row(rgt, axis_expansion(Place), Amount) :- axis_just_entered(Place), axis_value(Place, Amount).

% rule: russian_expansion(Place)
% cite: Russo-German Tension Record, note 7
% text: Russian entry lowers RGT by 4 for Hungary, Rumania or Bulgaria and 12 for Turkey. Other countries west
%   of the Pact line, Finland aside, lower it by 2 for each five BRPs.
% reading: Only full fives count. The sender gives the BRPs, and so vouches that the place is west of the line.
% says: Russia enters {Place}
% index: invade, occupy, grab, annex, march, penalty, drop
russian_value(hungary, -4).
russian_value(rumania, -4).
russian_value(bulgaria, -4).
russian_value(turkey, -12).
row(rgt, russian_expansion(Place), Amount) :- russia_just_entered(Place, _), russian_value(Place, Amount).
row(rgt, russian_expansion(Place), -2 * (BRPs / 5)) :- russia_just_entered(Place, BRPs).

% rule: eastern_poland_occupied
% cite: Russo-German Tension Record, note 7; U.S.-Axis Tension Record, note 8
% text: Russia's occupation of eastern Poland lowers RGT and USAT by 1.
% says: Russia occupies eastern Poland
% index: partition, grab, annex, invade, half, pact line
row(rgt, eastern_poland_occupied, -1) :- russia_just_entered(eastern_poland, _).
row(usat, eastern_poland_occupied, -1) :- russia_just_entered(eastern_poland, _).

% rule: central_poland_entered
% cite: Transition rule 10.12
% text: In a game that continues Gathering Storm, Russia's entry into central Poland lowers USAT by 3.
% reading: The entry into central Poland moves RGT only if the move gives the BRPs.
% says: Russia enters central Poland
% index: warsaw, invade, advance, cross, pact line, penalty
row(usat, central_poland_entered, -3) :- russia_just_entered(central_poland, _), after_gathering_storm.
