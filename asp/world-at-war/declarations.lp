% What declarations of war do to the tracks. One that no row covers moves none.

% rule: axis_declaration(Power, Enemy)
% cite: U.S.-Axis Tension Record, note 4
% text: A German or Italian declaration raises USAT by 2 if on a major power, and by 1 if on a minor.
% says: {Power} declares war on {Enemy}
row(usat, axis_declaration(Power, Enemy), 2) :- declared(Power, Enemy), member(axis, Power), power(Enemy).
row(usat, axis_declaration(Power, Enemy), 1) :- declared(Power, Enemy), member(axis, Power), minor(Enemy).

% rule: baltic_declaration(Power)
% cite: Russo-German Tension Record, note 5
% text: A German or Italian declaration on the Baltic States raises RGT by 6.
% says: {Power} declares war on the Baltic States
row(rgt, baltic_declaration(Power), 6) :- declared(Power, baltic_states), member(axis, Power).

% rule: allied_declaration(Power, Enemy)
% cite: U.S.-Axis Tension Record, note 8
% text: USAT falls by 2 when a Western Ally declares war on Italy or a minor, and when Russia does on Germany.
% says: {Power} declares war on {Enemy}
allied_aggression(Power, italy) :- member(western_allies, Power).
allied_aggression(Power, Enemy) :- member(western_allies, Power), minor(Enemy).
allied_aggression(russia, germany).
row(usat, allied_declaration(Power, Enemy), -2) :- declared(Power, Enemy), allied_aggression(Power, Enemy).

% rule: russian_declaration_on_minor(Enemy)
% cite: Russo-German Tension Record, note 7; U.S.-Axis Tension Record, note 8
% text: A Russian declaration on a minor lowers RGT and USAT by 1.
% says: Russia declares war on {Enemy}
row(rgt, russian_declaration_on_minor(Enemy), -1) :- declared(russia, Enemy), minor(Enemy).
row(usat, russian_declaration_on_minor(Enemy), -1) :- declared(russia, Enemy), minor(Enemy).

% rule: russia_on_japan
% cite: U.S.-Japanese Tension Record: Russia declares war on Japan
% text: A Russian declaration on Japan lowers USJT by 2.
% says: Russia declares war on Japan
row(usjt, russia_on_japan, -2) :- declared(russia, japan).

% rule: japan_on_britain
% cite: U.S.-Japanese Tension Record, note 7
% text: A Japanese declaration on Britain raises USJT by 4, or to 20.
% reading: Whichever of the two is more, counted from the level so far.
% says: Japan declares war on Britain
becomes(british_war_jump, Jump) :-
    played(declare(japan, britain)),
    tension(usjt, Level),
    Jump = #max { 4; 20 - Level }.
row(usjt, japan_on_britain, Jump) :- british_war_jump(Jump).

% rule: japan_on_russia
% cite: U.S.-Japanese Tension Record, note 7
% text: A Japanese declaration on Russia raises USJT by 2.
% says: Japan declares war on Russia
row(usjt, japan_on_russia, 2) :- declared(japan, russia).

% rule: british_surrender
% cite: U.S.-Japanese Tension Record: British surrender
% text: Britain's surrender raises USJT by 5.
% says: Britain surrenders
row(usjt, british_surrender, 5) :- just_surrendered(britain).
