% The rows that apply after a pro-Axis U.S. election.

% rule: election_wars_on_germany(Power)
% cite: U.S.-Axis Tension Record, note 11
% text: After the election, USAT rises by 1 for each major power but the USA that is at war with Germany.
% says: {Power} at war with Germany
% index: vote, president, pro-axis, isolationist, belligerents, fighting
row(usat, election_wars_on_germany(Power), 1) :-
    counts(post_election),
    was_at_war(Power, germany),
    Power != usa.

% rule: election_resistance(Power)
% cite: U.S.-Axis Tension Record, note 11
% text: After the election, USAT rises by 2 for each of Britain and Russia whose resistance level ended the
%   previous turn at 0 or less.
% reading: These two facts speak of the previous turn's end, so only their latest report counts.
% says: {Power}'s resistance at 0 or less
% index: vote, president, pro-axis, collapse, negative, zero, morale
row(usat, election_resistance(britain), 2) :- counts(post_election), british_resistance_spent.
row(usat, election_resistance(russia), 2) :- counts(post_election), russian_resistance_spent.

% rule: election_wars_on_japan(Power)
% cite: U.S.-Japanese Tension Record, note 8
% text: After the election, USJT rises by 1 for each major power but the USA that is at war with Japan.
% says: {Power} at war with Japan
% index: vote, president, pro-axis, pacific, belligerents, fighting
row(usjt, election_wars_on_japan(Power), 1) :-
    counts(post_election),
    was_at_war(Power, japan),
    Power != usa.

% rule: election_australia_bombed
% cite: U.S.-Japanese Tension Record, note 8
% text: After the election, USJT rises by 1 in a turn in which Japan bombs Australia.
% says: Japan bombs Australia
% index: vote, president, air raid, darwin, bombers, strike
row(usjt, election_australia_bombed, 1) :- counts(post_election), bombed(australia).

% rule: election_australia_out
% cite: U.S.-Japanese Tension Record, note 8
% text: After the election, USJT rises by 1 once Australia has surrendered.
% says: Australia has surrendered
% index: vote, president, capitulate, knocked out, conquered, falls
row(usjt, election_australia_out, 1) :- counts(post_election), counts(australia_surrendered).
