% What one side may not know of the other.

% rule: secret_dps(Power)
% cite: Sequence of play: diplomatic phase, steps 1, 2 and 4
% text: A power's DPs in a target are secret from the other side until that target is named, or has a result.
% reading: Allies see each other's DPs. Activating a DP for USAT shows nothing more. DPs placed after a naming wait
%   for the next naming or result. All are shown once their year is over.
%   A power's BRPs, territory and DPs left would give its placements away, so they are kept with them. Its
%   BRPs, territory and allotment come out with its first placement, so that this can be seen to be legal.
% says: {Power}'s DPs are secret.
% index: hidden, reveal, shown, see, private, public, opponent, visible
seasons_gone(0) :- season(spring).
seasons_gone(1) :- season(summer).
seasons_gone(2) :- season(fall).
seasons_gone(3) :- season(winter).
of_this_year(Entry, Item) :-
    in_record(Entry, When, Item),
    now(Now),
    seasons_gone(Gone),
    When >= Now - Gone.

% Each entry that would show a power's DPs in a target.
shows_dps(Entry, Power, Target) :- of_this_year(Entry, place_dps(Power, _, Target)).
shows_dps(Entry, Power, Target) :- of_this_year(Entry, dps(Target, Power)).
naming(Entry, Target) :- of_this_year(Entry, name(_, Target)).
naming(Entry, Target) :- of_this_year(Entry, diplomatic_roll(_, _, Target)).
named_since(Entry) :-
    shows_dps(Entry, _, Target),
    naming(Naming, Target),
    Naming > Entry.
secret_of(Entry, Power) :- shows_dps(Entry, Power, _), not named_since(Entry).
secret_of(Entry, Power) :- of_this_year(Entry, dps_left(Power)).

% Once a placement is shown, the other side needs the allotment to see that it was legal.
has_shown(Power) :- shows_dps(Entry, Power, _), named_since(Entry).
tells_allotment(Entry, Power) :- of_this_year(Entry, year_start_brps(Power)).
tells_allotment(Entry, Power) :- of_this_year(Entry, territory_dps(Power)).
tells_allotment(Entry, Power) :- of_this_year(Entry, dp_allotment(Power)).
secret_of(Entry, Power) :- tells_allotment(Entry, Power), not has_shown(Power).

other_side(Power, Other) :- member(allies, Power), power(Other), not member(allies, Other).
other_side(Other, Power) :- member(allies, Power), power(Other), not member(allies, Other).
kept_from(Entry, Other, secret_dps(Power)) :-
    secret_of(Entry, Power),
    other_side(Power, Other),
    not without_dps(Power).
