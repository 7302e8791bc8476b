% The European Aggression Index.

% rule: eai_aggression(Target)
% cite: Aggression effects: {Target} (23.21A)
% text: Austria, Czechoslovakia, Poland and the Baltic States each add one to the EAI from the turn after they
%   are taken. Greece and Yugoslavia add one from the turn of the attack or, by ruling, the next.
% says: Aggression against {Target}
% index: which aggressions, raise, increase, push, when, count, european aggression index, bump
raises_eai(austria).
raises_eai(czechoslovakia).
raises_eai(poland).
raises_eai(baltic_states).
raises_eai(greece).
raises_eai(yugoslavia).
part(eai, eai_aggression(Target), 1) :-
    raises_eai(Target),
    attacked(Target, When),
    now(Now),
    When < Now.
part(eai, eai_aggression(Target), 1) :-
    raises_eai(Target),
    aggressor(Target, italy),
    attacked(Target, _),
    ruling(italian_eai, attack_turn).

% rule: eai_pact
% cite: 23.22
% text: The Pact adds one to the EAI from the turn in which it is signed.
% says: The Pact
% index: raise, increase, bump, molotov-ribbentrop, aggression index
part(eai, eai_pact, 1) :- pact_signed(_).

% rule: eai_events
% cite: 23.21C-E
% text: Random events move the EAI for their turn.
% says: Random events
% index: cards, temporary, modifier, shift, draw, aggression index
circumstance(eai_events, Amount) :- eai_events(Amount), Amount != 0.
part(eai, Reason, Amount) :- circumstance(Reason, Amount).

% rule: eai_climate
% cite: 23.21C-E
% text: The EAI rises by 1 at economic climate -3, and falls by 1 at +3.
% says: Economic climate
% index: economy, boom, depression, recession, slump, prosperity
circumstance(eai_climate, 1) :- economic_climate(-3).
circumstance(eai_climate, -1) :- economic_climate(3).

% rule: eai_civil_war
% cite: 23.21C-E
% text: The EAI rises by 1 while any civil war runs.
% says: Civil war
% index: increase, revolt, ongoing, conflict, aggression index
circumstance(eai_civil_war, 1) :- civil_war.
