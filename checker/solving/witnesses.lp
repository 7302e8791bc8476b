% The fixed parts of the search for a witness: any position, and one step from it, that meet some conditions.
% witnesses.py picks the parts that it needs, and supplies the constant 'last_turn, the step and a choice for each fact.
% A name that begins with 'after' speaks of the position after the step.

#program base.

% The step is made in any one turn of the calendar.
1 { now(1..'last_turn) } 1.

% A witness gives its turn, its move, who sent it, and the invariants that it breaks.
#show 'after'broken/1.
#show now/1.
#show played/1.
#show sender/1.

#program move.

% One of the open moves is played, and it is also the one that is judged.
1 { played(Move) : 'open(Move) } 1.
considered(Move) :- played(Move).

#program firing.

% The body of the statement that is asked about must hold.
:- not 'fires.

#program after.

% Only advancing changes the turn.
'after'now(Turn) :- now(Turn), not advancing.
'after'now(Turn + 1) :- now(Turn), advancing.

% No turn follows the last.
:- now('last_turn), advancing.
