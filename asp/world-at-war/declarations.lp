% What declarations of war do to the tracks. One that no row covers moves none.

% rule: joint_declarations
% cite: U.S.-Axis Tension Record, notes 4 and 8; Russo-German Tension Record, note 5
% text: Declarations by powers of one side, the Axis or the Western Allies, on one enemy in one turn count once.
%   By ruling, each counts.
% reading: The sheets speak of a side's declaration.
% index: together, both, same turn, twice, double, simultaneous, dow, stack
bloc(axis).
bloc(western_allies).
jointly(Side, Enemy) :-
    ruling(joint_declarations, once),
    bloc(Side),
    member(Side, Power),
    declared(Power, Enemy),
    member(Side, Other),
    declared(Other, Enemy),
    Power != Other.
with_its_side(Power, Enemy) :- jointly(Side, Enemy), member(Side, Power).
declarer(Side, Enemy) :- jointly(Side, Enemy).
declarer(Power, Enemy) :- declared(Power, Enemy), not with_its_side(Power, Enemy).
axis_declarer(axis, Enemy) :- declarer(axis, Enemy).
axis_declarer(Power, Enemy) :- declarer(Power, Enemy), member(axis, Power).

% rule: axis_declaration(Power, Enemy)
% cite: U.S.-Axis Tension Record, note 4
% text: A German or Italian declaration raises USAT by 2 if on a major power, and by 1 if on a minor.
% says: {Power} declares war on {Enemy}
% index: dow, invade, attack, neutral, cost, penalty, tension
row(usat, axis_declaration(Power, Enemy), 2) :- axis_declarer(Power, Enemy), power(Enemy).
row(usat, axis_declaration(Power, Enemy), 1) :- axis_declarer(Power, Enemy), minor(Enemy).

% rule: baltic_declaration(Power)
% cite: Russo-German Tension Record, note 5
% text: A German or Italian declaration on the Baltic States raises RGT by 6: once in a game or, by ruling, each time.
% says: {Power} declares war on the Baltic States
% index: dow, invade, attack, cost, repeat, tension
becomes(baltic_war_counted, yes) :- advancing, axis_declarer(_, baltic_states).
becomes(baltic_war_counted, yes) :- starting, member(axis, Power), at_war(Power, baltic_states).
baltic_points_spent :- baltic_war_counted, ruling(joint_declarations, once).
row(rgt, baltic_declaration(Power), 6) :- axis_declarer(Power, baltic_states), not baltic_points_spent.

% rule: allied_declaration(Power, Enemy)
% cite: U.S.-Axis Tension Record, note 8
% text: USAT falls by 2 when a Western Ally declares war on Italy or a minor, and when Russia does on Germany.
% says: War on {Enemy} declared by {Power}
% index: dow, invade, attack, neutral, penalty, cost, drop, first strike
allied_aggression(Power, italy) :- member(western_allies, Power).
allied_aggression(Power, Enemy) :- member(western_allies, Power), minor(Enemy).
allied_aggression(western_allies, Enemy) :- allied_aggression(britain, Enemy).
allied_aggression(russia, germany).
row(usat, allied_declaration(Power, Enemy), -2) :- declarer(Power, Enemy), allied_aggression(Power, Enemy).

% rule: russian_declaration_on_minor(Enemy)
% cite: Russo-German Tension Record, note 7; U.S.-Axis Tension Record, note 8
% text: A Russian declaration on a minor lowers RGT and USAT by 1.
% says: Russia declares war on {Enemy}
% index: dow, invade, attack, neutral, winter war, penalty, drop
row(rgt, russian_declaration_on_minor(Enemy), -1) :- declared(russia, Enemy), minor(Enemy).
row(usat, russian_declaration_on_minor(Enemy), -1) :- declared(russia, Enemy), minor(Enemy).

% rule: russia_on_japan
% cite: U.S.-Japanese Tension Record: Russia declares war on Japan
% text: A Russian declaration on Japan lowers USJT by 2.
% says: Russia declares war on Japan
% index: dow, attack, invade, manchuria, penalty, drop
row(usjt, russia_on_japan, -2) :- declared(russia, japan).

% rule: japan_on_britain
% cite: U.S.-Japanese Tension Record, note 7
% text: A Japanese declaration on Britain raises USJT by 4, or to 20.
% reading: Whichever of the two is more, counted from the level so far.
% says: Japan declares war on Britain
% index: dow, attack, jump, minimum, floor, singapore, malaya
becomes(british_war_jump, Jump) :-
    played(declare(japan, britain)),
    tension(usjt, Level),
    Jump = #max { 4; 20 - Level }.
row(usjt, japan_on_britain, Jump) :- british_war_jump(Jump).

% rule: japan_on_russia
% cite: U.S.-Japanese Tension Record, note 7
% text: A Japanese declaration on Russia raises USJT by 2.
% says: Japan declares war on Russia
% index: dow, attack, invade, siberia, strike north, cost
row(usjt, japan_on_russia, 2) :- declared(japan, russia).

% rule: british_surrender
% cite: U.S.-Japanese Tension Record: British surrender
% text: Britain's surrender raises USJT by 5.
% says: Britain surrenders
% index: capitulate, knocked out, defeated, collapse, quit, falls
row(usjt, british_surrender, 5) :- just_surrendered(britain).
