% What the game hands on to A World at War.

% rule: closing_aggression(Target)
% cite: Transition rule 10.11, 23.21A
% text: The closing EAI counts every aggression that raises the EAI, the last turn's and one that led to war included.
% says: Aggression against {Target}
% index: final, ending, endgame, failed, defied, transition
war_came(When) :- war(_, _, When).
aggression_made(Target) :- attacked(Target, _).
aggression_made(Target) :- war_over(Target, _).
part(closing_eai, closing_aggression(Target), 1) :-
    war_came(_),
    raises_eai(Target),
    aggression_made(Target).
part(closing_eai, eai_pact, Amount) :-
    war_came(_),
    part(eai, eai_pact, Amount).

% rule: closing_circumstances
% cite: Transition rule 10.11, 23.21C-E
% text: The closing EAI takes events, climate and civil war as they stood in the turn of the war.
% says: Events, climate and civil war
% index: final, ending, endgame, temporary, frozen, transition
circumstances(Total) :- closing_circumstances(Total).
circumstances(Total) :-
    not closing_circumstances(_),
    Total = #sum { Amount, Reason : circumstance(Reason, Amount) }.
becomes(closing_circumstances, Total) :-
    advancing,
    war_came(_),
    circumstances(Total).
part(closing_eai, closing_circumstances, Total) :-
    war_came(_),
    circumstances(Total).

% rule: usat_base
% cite: Transition rule 10.11
% text: The starting USAT begins from -50.
% says: Base
% index: starting USAT, transition, calculate, formula, A World at War, baseline, initial, minus
part(starting_usat, usat_base, -50) :- war_came(_).

% rule: usat_turns(Turns)
% cite: Transition rule 10.11
% text: Each turn played adds two to the starting USAT.
% reading: The turn of the war counts.
% says: {Turns} turn(s) played
% index: starting USAT, transition, calculate, formula, length, longer, elapsed, duration
part(starting_usat, usat_turns(When), 2 * When) :- war_came(When).

% rule: usat_aggression(Target)
% cite: Transition rule 10.11
% text: Each aggression adds its points, one that led to war included. A country and its part together give
%   the country's points.
% says: Aggression against {Target}
% index: starting USAT, transition, calculate, formula, conquests, double count, worth
counted(Target) :- aggression_made(Target).
counted(Part) :- aggression_made(Country), part_of(Part, Country).
part(starting_usat, usat_aggression(Target), Points) :-
    war_came(_),
    counted(Target),
    own_points(Target, Points).

% rule: usat_eai
% cite: Transition rule 10.11
% text: The closing EAI is added to the starting USAT.
% says: The closing EAI
% index: starting USAT, transition, calculate, formula, final, aggression index, carry over
part(starting_usat, usat_eai, Index) :- closing_eai(Index).

% rule: usat_preemptive_war(Declarer)
% cite: Transition rule 10.11
% text: A pre-emptive war adds 5 less the EAI if Germany declared it, and the EAI less 5 if the Allies or Russia did.
% reading: The EAI here is the closing one.
% says: Pre-emptive war declared by {Declarer}
% index: starting USAT, transition, calculate, formula, modifier, penalty, first strike, dow
part(starting_usat, usat_preemptive_war(germany), 5 - Index) :-
    war_origin(germany),
    closing_eai(Index).
part(starting_usat, usat_preemptive_war(Declarer), Index - 5) :-
    war_origin(Declarer),
    Declarer != germany,
    Declarer != crisis,
    closing_eai(Index).
