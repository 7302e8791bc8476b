% What is true of every position. `casus prove` shows it, and a start that breaks it is refused.

% rule: one_holder(Region)
% cite: 1.2
% text: No region has two holders.
% says: {Region} has more than one holder.
broken(one_holder(Region)) :-
    holds(Player, Region),
    holds(Other, Region),
    Player != Other.
