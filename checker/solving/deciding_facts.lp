% Finds the unknown facts that decide a verdict, by running the rules in two worlds that differ in one fact.
% A name that begins with a quote is the engine's, since a pack's cannot. programs.py supplies:
%
%   'open(Fact)             the fact is unknown
%   'watch(Subject)         what is asked about holds in the first world
%   'other''watch(Subject)  it holds in the second, where only the flipped fact is chosen afresh

#program base.

% Exactly one unknown fact may have another value in the second world.
1 { 'flip(Fact) : 'open(Fact) } 1.

% The two worlds disagree on a subject.
% With an atom of its own for this, clingo learns once for each subject what cannot cause it.
'differs(Subject) :-
    'watch(Subject),
    not 'other''watch(Subject).

% A fact decides a subject if changing that fact alone changes the subject.
#show 'decides(Subject, Fact) :
    'flip(Fact),
    'differs(Subject).
