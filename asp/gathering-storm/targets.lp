% The targets of aggression, and what each opens or closes.

% rule: german_targets
% cite: Aggression effects: Germany
% text: Germany's targets are the Rhineland and, once it is taken, Austria, the Sudetenland,
%   Czechoslovakia, Danzig, Poland and the Baltic States.
% index: aggressions, which countries, list, open up, unlock, order, first, grab
aggressor(rhineland, germany).
aggressor(austria, germany).
aggressor(sudetenland, germany).
aggressor(czechoslovakia, germany).
aggressor(danzig, germany).
aggressor(poland, germany).
aggressor(baltic_states, germany).
needs(austria, rhineland).
needs(sudetenland, rhineland).
needs(czechoslovakia, rhineland).
needs(danzig, rhineland).
needs(poland, rhineland).
needs(baltic_states, rhineland).

% rule: italian_targets
% cite: Aggression effects: Italy
% text: Italy's targets are Ethiopia first, then Albania, and only then Greece and Yugoslavia.
% index: aggressions, which countries, list, open up, unlock, order, sequence, grab
aggressor(ethiopia, italy).
aggressor(albania, italy).
aggressor(greece, italy).
aggressor(yugoslavia, italy).
needs(albania, ethiopia).
needs(greece, albania).
needs(yugoslavia, albania).

% rule: parts
% cite: Aggression effects: Czechoslovakia, Poland
% text: The Sudetenland is part of Czechoslovakia, and Danzig part of Poland.
% index: region, province, separate, belongs, corridor, included
part_of(sudetenland, czechoslovakia).
part_of(danzig, poland).

% rule: from_next_turn
% cite: 26.11
% text: What an aggression permits is open from the turn after it.
% reading: The crisis phase ends a turn, so nothing that it permits can happen until the next.
% index: same turn, immediately, straight away, when, take effect, kick in, delay, wait
done(Target, When) :- taken(Target, When).
done_earlier(Step) :-
    done(Step, When),
    now(Now),
    When < Now.

% rule: subsequent_aggression
% cite: Aggression effects: Subsequent aggressions
% text: Any successful aggression but the Rhineland and Ethiopia is a subsequent one, dated by its attack.
% index: definition, meaning, qualifies, counts, later, follow-up
opens(austria, subsequent_aggression).
opens(sudetenland, subsequent_aggression).
opens(czechoslovakia, subsequent_aggression).
opens(danzig, subsequent_aggression).
opens(poland, subsequent_aggression).
opens(baltic_states, subsequent_aggression).
opens(albania, subsequent_aggression).
opens(greece, subsequent_aggression).
opens(yugoslavia, subsequent_aggression).
done(subsequent_aggression, When) :-
    opens(Target, subsequent_aggression),
    attacked(Target, When).
