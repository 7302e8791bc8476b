% Powers that are out of the game, and countries that were gone before it began.

% rule: has_left(Party)
% cite: Tension Records: surrenders
% text: A power that has surrendered makes no further move and has no DPs, unless the table reports that it plays on.
%   A side moves as long as one of its powers does. Losses and the Allies' tension rolls are recorded whoever is left.
% reading: We lack the terms of surrender.
% says: After the surrender, there are no more moves for {Party}.
% index: surrendered, keep playing, making moves, after surrender, DPs, eliminated, knocked out, defeated
out_of_play(Power) :- surrendered(Power), not plays_on(Power).
beaten(Power) :- out_of_play(Power).
beaten(Side) :- member(Side, Some), out_of_play(Some), out_of_play(Power) : member(Side, Power).
made_by(Move, Power) :- considered(Move), Move = place_dps(Power, _, _).
made_by(Move, Power) :- considered(Move), Move = name(Power, _).
made_by(Move, Power) :- considered(Move), Move = diplomatic_roll(Power, _, _).
made_by(Move, Power) :- considered(Move), Move = mobilize(Power).
made_by(Move, Party) :- considered(Move), Move = spend(Party, _).
made_by(Move, Party) :- considered(Move), Move = activate(Party, _).
made_by(Move, japan) :- considered(Move), Move = roll(japan, _, _).
made_by(Move, usa) :- considered(Move), Move = usa_mobilize(_).
made_by(Move, germany) :- considered(Move), Move = atomic_attack(_).
made_by(Move, britain) :- considered(Move), Move = send_east(_).
made_by(Move, britain) :- considered(Move), Move = station_fleet(_).
made_by(Move, russia) :- considered(Move), Move = russia_enter(_).
made_by(Move, russia) :- considered(Move), Move = russia_enter_valued(_, _).
made_by(Move, russia) :- considered(Move), Move = occupy_eastern_poland.
made_by(Move, russia) :- considered(Move), Move = subvert(_).
made_by(Move, japan) :- considered(Move), Move = increase_shipbuilding.
made_by(Move, japan) :- considered(Move), Move = launch.
made_by(Move, japan) :- considered(Move), Move = fortify.
made_by(Move, japan) :- considered(Move), Move = bomb(_).
made_by(Move, axis) :- considered(Move), Move = capture(_).
made_by(Move, axis) :- considered(Move), Move = capture_ic.
made_by(Move, axis) :- considered(Move), Move = axis_enter(_).
made_by(Move, western_allies) :- considered(Move), Move = mine.
violation(Move, has_left(Party)) :- made_by(Move, Party), beaten(Party).

% rule: not_free(Country)
% cite: Transition rule 10.11
% text: A country that was taken in a game of Gathering Storm is no neutral minor in the game that continues it. In any
%   other game, Austria, Czechoslovakia and Albania count as taken.
% reading: Such a country is already the Axis's, so nobody declares war on it, subverts it, names it or places DPs in
%   it, nor does the Axis enter it.
% says: {Country} was taken before the war, and so cannot be a minor in this game.
% index: annexed, absorbed, occupied, conquered, independent, exist
gone(Country) :- storm_minor(Country), not after_gathering_storm.
gone(Country) :- absorbed(Country).
becomes(absorbed(Country), yes) :- inheriting, storm_country(Country), previous(taken(Country), _).
violation(Move, not_free(Country)) :- considered(Move), Move = declare(_, Country), gone(Country).
violation(Move, not_free(Country)) :- considered(Move), Move = axis_enter(Country), gone(Country).
violation(Move, not_free(Country)) :- considered(Move), Move = subvert(Country), gone(Country).
violation(Move, not_free(Country)) :- names(Move, _, Country), absorbed(Country).
violation(Move, not_free(Country)) :- considered(Move), Move = place_dps(_, _, Country), absorbed(Country).
