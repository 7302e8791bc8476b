% conflict(Odds, Die, Outcome), where odds of 3 are 3-1.

% rule: conflict_table
% cite: Diplomatic Conflict Table
% text: The odds and the die give an attack's outcome.
conflict(1, 1, defender_eliminated).
conflict(1, 2, exchange).
conflict(1, 3, no_effect).
conflict(1, 4, no_effect).
conflict(1, 5, attacker_eliminated).
conflict(1, 6, attacker_eliminated).

conflict(2, 1, defender_eliminated).
conflict(2, 2, exchange).
conflict(2, 3, exchange).
conflict(2, 4, exchange).
conflict(2, 5, no_effect).
conflict(2, 6, no_effect).

conflict(3, 1, defender_eliminated).
conflict(3, 2, defender_eliminated).
conflict(3, 3, defender_eliminated).
conflict(3, 4, exchange).
conflict(3, 5, exchange).
conflict(3, 6, no_effect).

conflict(4, 1, defender_eliminated).
conflict(4, 2, defender_eliminated).
conflict(4, 3, defender_eliminated).
conflict(4, 4, defender_eliminated).
conflict(4, 5, exchange).
conflict(4, 6, exchange).

conflict(5, 1, defender_eliminated).
conflict(5, 2, defender_eliminated).
conflict(5, 3, defender_eliminated).
conflict(5, 4, defender_eliminated).
conflict(5, 5, defender_eliminated).
conflict(5, 6, exchange).
