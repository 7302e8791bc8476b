% How a game begins: at the opening, from a start, or after Gathering Storm.

% rule: opening_wars
% cite: Tension Records: Fall 1939
% text: The game opens with Germany at war with Britain and France.
% reading: RGT and USAT open at 0. A start that does not say who is at war keeps these two wars, unless it
%   lies before Fall 1939 or one of the powers has surrendered.
% index: start, starting, initial, begin, opening tension levels, setup, belligerents, outset
opening_enemy(britain).
opening_enemy(france).
becomes(at_war(germany, Enemy), yes) :-
    starting,
    runs(usjt),
    opening_enemy(Enemy),
    not stated(at_war),
    not surrendered(germany),
    not surrendered(Enemy).

% rule: war_in_china
% cite: 57.11, 2.11
% text: Japan is at war with China, a major power, when the game opens or continues one of Gathering Storm.
% reading: We read 57.11 as that war being under way. A start that says who is at war must name this war too.
% says: This game's start leaves out Japan's war with China, so USJT does not count it after the election. If they
%   are at war, add that to the start.
% index: sino-japanese, fighting, setup, outset, already
becomes(at_war(japan, china), yes) :- starting, not stated(at_war), both_stand.
becomes(at_war(japan, china), yes) :- inheriting.
both_stand :- not surrendered(japan), not surrendered(china).
reminder(war_in_china) :- post_election, both_stand, not at_war(japan, china).

% rule: wars_are_mutual
% cite: Tension Records: declarations of war
% text: In a start, a war between major powers need be stated only one way round.
becomes(at_war(Enemy, Power), yes) :- starting, at_war(Power, Enemy), power(Enemy).

% rule: first_japanese_mobilization
% cite: U.S.-Japanese Tension Record, note 1
% text: Japan's first mobilization comes by itself, in Fall 1939.
% index: automatic, free, opening, initial
becomes(mobilizations(japan), 1) :- starting, runs(usjt), mobilizations(japan, 0).
becomes(mobilizations(japan), 1) :- advancing, now(Now), opening_turn(Now + 1).

% rule: transition
% cite: Transition rule 10.11
% text: A game that continues Gathering Storm begins in its closing turn, with its wars and its starting USAT.
% reading: RGT starts at 0, since we lack that transition rule. A war on the Allies is one on Britain and France;
%   a declaration by one of them does not bring in the other.
% index: import, convert, carry over, link, campaign, prequel
begins(When) :- inheriting, previous(war(_, _), When).
becomes(carried_tension(usat), Level) :- inheriting, previous(starting_usat, Level).
becomes(at_war(Power, Enemy), yes) :- inheriting, previous(war(Power, Enemy), _), power(Enemy).
becomes(at_war(Power, Enemy), yes) :- inheriting, previous(war(Power, allies), _), opening_enemy(Enemy).
becomes(after_gathering_storm, yes) :- inheriting.
becomes(after_gathering_storm, yes) :- starting, not runs(usjt).

% rule: poland_carried_over
% cite: Russo-German Tension Record: Poland unconquered; Transition rule 10.11
% text: After Gathering Storm, Poland is unconquered unless it was taken or made a satellite. A war that came over a
%   minor, or over part of one, is also a war on that minor.
% reading: We lack the transition rules for minors.
% says: Poland was neither taken nor made a satellite, so it is set as unconquered: RGT +5 a turn. Report that it is
%   not, if your transition rules say otherwise.
% index: survives, independent, transition, puppet, standing
poland_stands :- inheriting, not previous(taken(poland), _), not previous(satellite_since, _).
becomes(poland_unconquered, yes) :- poland_stands.
note(poland_carried_over) :- poland_stands.
fought_over(germany, poland) :- inheriting, previous(war_over(danzig), _).
fought_over(germany, czechoslovakia) :- inheriting, previous(war_over(sudetenland), _).
fought_over(Power, Country) :- inheriting, previous(war_over(Country), _), wanted(Power, Country).
wanted(germany, (austria; czechoslovakia; poland; baltic_states)).
wanted(italy, (albania; greece; yugoslavia)).
becomes(at_war(Power, Country), yes) :- fought_over(Power, Country).

% rule: attack_carried_over(Country)
% cite: Transition rule 10.11
% text: An Italian attack that had not ended in conquest when war came goes on as a war with that minor.
% reading: We lack the transition rules for minors.
% says: Italy had attacked {Country} but not conquered it, so the two are set as at war.
% index: unfinished, ongoing, invasion, transition, pending
unfinished(Target) :- inheriting, previous(attacked(Target), _), not previous(taken(Target), _).
becomes(at_war(italy, Country), yes) :- unfinished(Country), minor(Country).
note(attack_carried_over(Country)) :- unfinished(Country), minor(Country).

% rule: ethiopia_left_behind
% cite: Transition rule 10.11
% text: Ethiopia is on none of the four sheets, so an attack on it or a war over it is not carried over.
% says: Italy had not yet taken Ethiopia when war came. No sheet has a row for it, so that is not carried over.
% index: abyssinia, ignored, dropped, transition, matter
note(ethiopia_left_behind) :- unfinished(ethiopia).
note(ethiopia_left_behind) :- inheriting, previous(war_over(ethiopia), _).

% rule: croatian_units
% cite: Aggression effects: Yugoslavia
% text: The Axis may use Croatian units if Italy took Yugoslavia in Gathering Storm. No sheet counts them.
% says: Italy took Yugoslavia, so the Axis may use Croatian units. No sheet counts them, so keep a note of it.
% index: croats, ustashe, troops, recruit, build
note(croatian_units) :- inheriting, previous(croatian_units, yes).

% rule: not_inferred
% cite: Transition rule 10.11
% text: Only the wars, the starting USAT and the countries that were taken are carried over.
% says: Not inferred: RGT, which starts at 0; mobilizations already made; and the Axis or Russia in the Balkans.
%   State them under start if they apply.
% index: transfer, import, inherit, keep, lost, transition
note(not_inferred) :- inheriting.

% rule: storm_unfinished
% cite: Transition rule 10.11
% text: Only a game of Gathering Storm that has ended in war can be continued.
% says: That game has not ended in war, so it has no starting USAT to hand on.
% index: incomplete, midway, early, switch, import, transition
violation(inheriting, storm_unfinished) :- inheriting, not previous(starting_usat, _).
