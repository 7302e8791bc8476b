% A rule with a new id is added to the game's. One with the id of a rule of the game replaces it: list that in pack.yaml.

% rule: banned_opening
% cite: House rule 1
% text: "$sentence" may not be played in the opening turn.
% says: This table does not allow that move in the opening turn.
violation(Move, banned_opening) :-
    considered(Move),
    Move = $move,
    opening_turn(Turn),
    now(Turn),
    ruling(opening_ban, in_force).
