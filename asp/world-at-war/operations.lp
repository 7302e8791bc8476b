% Offensives, bombing and the other events that are counted up over a turn.

% rule: tallies
% cite: Tension Records: event modifiers
% text: An event counts once, in its own turn, and each one counts.
% reading: The sheets do not mark which rows are events.
% index: one-off, recurring, repeat, multiple, stack, ongoing
becomes(tally(Deed), Before + More) :- adds(Deed, More), tally(Deed, Before).

% rule: offensives(Spender, BRPs)
% cite: U.S.-Axis Tension Record, note 3; U.S.-Japanese Tension Record, note 5
% text: Each 15 BRPs spent on offensives, and a remnant of 8 or more, adds 1: the Axis's to USAT, Japan's to USJT.
% reading: Spending is pooled over the turn.
% says: {BRPs} BRP(s) spent on offensives by {Spender}
% index: leftover, remainder, fraction, round, per, offensive operations, spending, tension point, pooled
watches(usat, axis).
watches(usjt, japan).
becomes(spent(Spender), Before + BRPs) :- played(spend(Spender, BRPs)), spent(Spender, Before).
row(Track, offensives(Spender, BRPs), (BRPs + 7) / 15) :- watches(Track, Spender), spent(Spender, BRPs).

% rule: axis_bombing(BRPs)
% cite: U.S.-Axis Tension Record, note 5
% text: USAT rises by 1 in a turn in which the Western Allies lose 10 BRPs or more to bombing.
% reading: Losses are pooled over the turn.
% says: The Western Allies lose {BRPs} BRP(s) to bombing
% index: minimum, threshold, strategic, blitz, air raid, damage, bombers, luftwaffe
becomes(bombing_losses(Side), Before + BRPs) :- played(lose_to_bombing(Side, BRPs)), bombing_losses(Side, Before).
heavily_bombed(Side, BRPs) :- bombing_losses(Side, BRPs), BRPs >= 10.
row(usat, axis_bombing(BRPs), 1) :- heavily_bombed(western_allies, BRPs).

% rule: allied_bombing(BRPs)
% cite: U.S.-Axis Tension Record, note 9
% text: USAT falls by 1 in a turn in which the Axis loses 10 BRPs or more to bombing.
% reading: Losses are pooled over the turn.
% says: The Axis loses {BRPs} BRP(s) to bombing
% index: strategic, air raid, damage, bombers, raf, minimum, drop
row(usat, allied_bombing(BRPs), -1) :- heavily_bombed(axis, BRPs).

% rule: ic_capture
% cite: U.S.-Axis Tension Record, note 6
% text: Each IC that the Axis captures raises USAT by 1.
% says: ICs captured
% index: industrial center, factory, industry, seize, overrun, take
adds(captured_ics, 1) :- played(capture_ic).
row(usat, ic_capture, Count) :- tally(captured_ics, Count).

% rule: atomic_attacks(Target)
% cite: U.S.-Axis Tension Record, note 7
% text: Each German atomic attack raises USAT: by 5 on Britain, by 3 on Russia.
% says: Atomic attacks on {Target}
% index: nuke, nuclear, a-bomb, atom bomb, drop
atomic(britain, atomic_attacks_on_britain, 5).
atomic(russia, atomic_attacks_on_russia, 3).
adds(Deed, 1) :- played(atomic_attack(Target)), atomic(Target, Deed, _).
row(usat, atomic_attacks(Target), Each * Count) :- atomic(Target, Deed, Each), tally(Deed, Count).

% rule: subversion
% cite: U.S.-Axis Tension Record, note 8
% text: Each Russian attempt at subversion lowers USAT by 1.
% says: Russian attempts at subversion
% index: subvert, coup, communist, undermine, failed, penalty
adds(subversion_attempts, 1) :- played(subvert(_)).
row(usat, subversion, -Count) :- tally(subversion_attempts, Count).

% rule: norwegian_mining
% cite: U.S.-Axis Tension Record, note 8
% text: Mining Norwegian waters without Norway's permission lowers USAT by 1. Enter only such mining.
% says: Norwegian waters mined
% index: minefield, lay, leads, iron ore, consent, penalty
adds(minings, 1) :- played(mine).
row(usat, norwegian_mining, -Count) :- tally(minings, Count).

% rule: forces_sent_east
% cite: U.S.-Axis Tension Record, note 10
% text: Until Britain and Japan are at war, each British, Canadian or South African ground or air factor sent
%   to the Far East lowers USAT by 1. Leave out returning Australian and Indian units, and the Chindit.
% reading: Once either power has surrendered, their war is taken to be past, and reinforcement stays free.
% says: Factors sent to the Far East
% index: reinforce, troops, transfer, redeploy, garrison, singapore, pacific, penalty
before_eastern_war :- not at_war(britain, japan), not surrendered(britain), not surrendered(japan).
adds(factors_sent_east, Factors) :- played(send_east(Factors)), before_eastern_war.
row(usat, forces_sent_east, -Count) :- tally(factors_sent_east, Count).

% rule: fleet_in_the_east
% cite: U.S.-Axis Tension Record, note 10
% text: Until Britain and Japan are at war, each five British naval factors, or part of five, beyond ten in
%   India and the Far East lower USAT by 1.
% reading: Each excess counts once, so only a fleet larger than any before moves the track.
% says: Naval factors in the Far East
% index: navy, ships, warships, singapore, pacific, station, excess, penalty
new_excess(Points, Points - Counted) :-
    played(station_fleet(Factors)),
    before_eastern_war,
    Points = (Factors - 10 + 4) / 5,
    naval_excess_counted(Counted),
    Points > Counted.
becomes(naval_excess_counted, Points) :- new_excess(Points, _).
adds(naval_excess, More) :- new_excess(_, More).
row(usat, fleet_in_the_east, -Count) :- tally(naval_excess, Count).

% rule: usat_influence(Side, Means)
% cite: U.S.-Axis Tension Record: DPs and covert operations
% text: A DP or a covert operation moves USAT by 1.
% reading: Down for the Axis and up for the Allies; the sheet gives no signs.
% says: A {Means} used by {Side}
% index: activate, DPs, covert operations, lower, raise, lobby, propaganda, sway
pull(axis, -1).
pull(allies, 1).
becomes(activated(Side, Means), yes) :- played(activate(Side, Means)).
row(usat, usat_influence(Side, Means), Amount) :- activated(Side, Means), pull(Side, Amount).

% rule: influence_once(Side, Means)
% cite: U.S.-Axis Tension Record: DPs and covert operations
% text: A side uses at most one DP on USAT in a turn, and one covert operation.
% reading: The two limits are separate.
% says: One {Means} a turn is the limit for {Side}, and it has been used.
% index: how many, limit, activate, per turn, twice, stack, multiple, cap
violation(Move, influence_once(Side, Means)) :-
    considered(Move),
    Move = activate(Side, Means),
    activated(Side, Means).

% rule: japanese_shipbuilding
% cite: U.S.-Japanese Tension Record, note 4
% text: Japan's first shipbuilding increase raises USJT by 1, its second by 2, and so on.
% says: Japanese shipbuilding increases
% index: shipbuilding increases, second, third, escalate, shipyards, expand, capacity, rate
becomes(shipbuilding_increases, Before + 1) :- played(increase_shipbuilding), shipbuilding_increases(Before).
adds(shipbuilding, Before + 1) :- played(increase_shipbuilding), shipbuilding_increases(Before).
row(usjt, japanese_shipbuilding, Points) :- tally(shipbuilding, Points).

% rule: japanese_launches
% cite: U.S.-Japanese Tension Record: Japan launches a 3+ factor ship
% text: Each Japanese ship of three or more factors that is launched raises USJT by 1.
% reading: The launches printed on the sheet are entered as moves too, since our copy has lost their columns.
% says: Large ships launched
% index: carrier, battleship, warship, build, complete, navy, capital
adds(large_ships, 1) :- played(launch).
row(usjt, japanese_launches, Count) :- tally(large_ships, Count).

% rule: japanese_fortifications
% cite: U.S.-Japanese Tension Record: Japanese fortification construction
% text: Each Japanese fortification raises USJT by 1.
% says: Fortifications built
% index: fort, fortify, fortress, islands, build, defenses, dig in
adds(fortifications, 1) :- played(fortify).
row(usjt, japanese_fortifications, Count) :- tally(fortifications, Count).

% rule: japanese_bombing
% cite: U.S.-Japanese Tension Record, note 6
% text: Japanese bombing of China or India raises USJT by 1.
% reading: At most once a turn.
% says: Japan bombs China or India
% index: air raid, bombers, strategic, chungking, strike
becomes(bombed(Target), yes) :- played(bomb(Target)).
row(usjt, japanese_bombing, 1) :- bombed(china).
row(usjt, japanese_bombing, 1) :- bombed(india).
