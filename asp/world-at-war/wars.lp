% Declarations of war and surrenders.

% rule: no_war_on_ally(Power, Enemy)
% cite: Tension Records: declarations of war
% text: Germany, Italy and Japan are allies, and so are Britain, France, the USA, Russia and China. Nobody
%   declares war on an ally.
% says: {Power} and {Enemy} are on the same side.
% index: friend, own side, attack, who, sides, allied, betray, backstab
allied(Power, Other) :- member(allies, Power), member(allies, Other).
allied(Power, Other) :- power(Power), power(Other), not member(allies, Power), not member(allies, Other).
violation(Move, no_war_on_ally(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    allied(Power, Enemy).

% rule: already_at_war(Power, Enemy)
% cite: Tension Records: declarations of war
% text: Nobody declares a war that is already being fought.
% says: {Power} and {Enemy} are already at war.
% index: again, twice, redeclare, redundant, duplicate, dow
violation(Move, already_at_war(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    at_war(Power, Enemy).

% rule: has_surrendered(Power)
% cite: Tension Records: declarations of war
% text: A power that has surrendered neither declares war, nor has it declared on it, nor surrenders again.
% says: {Power} has surrendered.
% index: rejoin, re-enter, comeback, capitulated, defeated, knocked out, dow
party_to(Move, Power) :- considered(Move), Move = declare(Power, _).
party_to(Move, Power) :- considered(Move), Move = declare(_, Power).
party_to(Move, Power) :- considered(Move), Move = surrender(Power).
violation(Move, has_surrendered(Power)) :- party_to(Move, Power), surrendered(Power).

% rule: war_threshold(Power, Enemy, Track, Level)
% cite: Tension Records: effective tension level
% text: To declare war on Germany, the USA needs the effective USAT and Russia the effective RGT to reach
%   a threshold. The USA needs the same of USJT against Japan and, while it is at war with nobody, of USAT against
%   anyone else.
% reading: We lack the tension effect tables, so the table reports each threshold. We take USAT to hold back every
%   other declaration by a neutral USA.
% says: The effective {Track} is {Level}, and must reach {Power}'s threshold for war on {Enemy}.
% index: enter the war, DoW, tension level, needed, join, minimum, requirement, entry
governed(usa, germany, usat).
governed(russia, germany, rgt).
governed(usa, japan, usjt).
neutrality_spares(italy) :- not at_war(usa, _).
neutrality_spares(Enemy) :- minor(Enemy), not at_war(usa, _).
% With a statement for each track, a listing tries only the thresholds that can matter.
needed_on(rgt, Power, Enemy, Level) :- governed(Power, Enemy, rgt), war_threshold(Power, Enemy, Level).
needed_on(usat, Power, Enemy, Level) :- governed(Power, Enemy, usat), war_threshold(Power, Enemy, Level).
needed_on(usjt, Power, Enemy, Level) :- governed(Power, Enemy, usjt), war_threshold(Power, Enemy, Level).
needed_on(usat, usa, Enemy, Level) :- neutrality_spares(Enemy), war_threshold(usa, Enemy, Level).
violation(Move, war_threshold(Power, Enemy, Track, Level)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    needed_on(Track, Power, Enemy, Threshold),
    effective_tension(Track, Level),
    Level < Threshold.

% rule: declaration
% cite: Tension Records: declarations of war
% text: A declaration puts two nations at war.
% reading: Each declaration is between one pair.
% index: dow, hostilities, start, begin, belligerent
becomes(declared(Power, Enemy), yes) :- played(declare(Power, Enemy)).
becomes(at_war(Power, Enemy), yes) :- played(declare(Power, Enemy)).
becomes(at_war(Enemy, Power), yes) :- played(declare(Power, Enemy)), power(Enemy).
becomes(japan_declared_on_usa, yes) :- played(declare(japan, usa)).

% rule: surrender
% cite: Tension Records: surrenders
% text: A surrender ends all of that power's wars.
% index: wars, who can, capitulate, give up, peace, quit, armistice
becomes(surrendered(Power), yes) :- played(surrender(Power)).
becomes(just_surrendered(Power), yes) :- played(surrender(Power)).
ends(Power, Enemy) :- played(surrender(Power)), at_war(Power, Enemy).
ends(Enemy, Power) :- played(surrender(Power)), at_war(Enemy, Power).
becomes(at_war(Power, Enemy), no) :- ends(Power, Enemy).
becomes(war_ended(Power, Enemy), yes) :- ends(Power, Enemy).

% rule: wars_at_start_of_turn
% cite: Tension Records: status modifiers
% text: Wars and surrenders count as they stood at the start of the turn.
% reading: A war or surrender first counts in the next turn, on every track. The rules say so of USJT only.
% index: when, start counting, timing, same turn, delay, lag, mid-turn, immediately
new_war(Power, Enemy) :- declared(Power, Enemy).
new_war(Enemy, Power) :- declared(Power, Enemy).
was_at_war(Power, Enemy) :- at_war(Power, Enemy), not new_war(Power, Enemy).
was_at_war(Power, Enemy) :- war_ended(Power, Enemy), not new_war(Power, Enemy).
had_surrendered(Power) :- surrendered(Power), not just_surrendered(Power).
