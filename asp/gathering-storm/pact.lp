% The Nazi-Soviet Pact, and Poland without it.

% rule: pact_is_german(Power)
% cite: Aggression effects: Nazi-Soviet Pact
% text: It is Germany that chooses whether to sign the Pact.
% says: Only Germany signs the Pact, not {Power}.
% index: refuse, veto, consent, decide, propose, offer, initiate, agree
attempt(pact, sign_pact(germany)).
violation(Move, pact_is_german(Power)) :-
    considered(Move),
    Move = sign_pact(Power),
    not attempt(pact, Move).
becomes(pact_signed, Now) :- played(sign_pact(_)), now(Now).
done(pact, When) :- pact_signed(When).

% rule: pact_moment(Step)
% cite: Aggression effects: Nazi-Soviet Pact
% text: The Pact is signed in the turn in which Danzig or Poland is taken, after the taking.
% reading: The aid gives the outcomes with and without the Pact, but not the moment of choice.
% says: The Pact can be signed only just after Danzig or Poland is taken, in that same turn.
% chain: Step
% index: when, timing, window, sign, later, wait, before, need, requirement
opens(danzig, pact).
opens(poland, pact).
pact_on_offer :-
    opens(Target, pact),
    taken(Target, Now),
    now(Now).
violation(Move, pact_moment(pact)) :-
    considered(Move),
    Move = sign_pact(_),
    not pact_on_offer.

% rule: pact_once(When)
% cite: Aggression effects: Nazi-Soviet Pact
% text: The Pact is signed only once.
% says: The Pact was already signed, in {When:turn}.
% index: again, twice, renew, renegotiate, second, re-sign
violation(Move, pact_once(When)) :-
    considered(Move),
    Move = sign_pact(_),
    pact_signed(When).

% rule: closed_steps
% cite: Aggression effects
% text: Some steps close others for the rest of the game.
% index: locked, foreclose, mutually exclusive, irreversible, forfeit, permanently
closed_by(Step, Earlier) :-
    closes(Earlier, Step),
    done(Earlier, _).

% rule: pact_after_baltic_states
% cite: Aggression effects: Baltic States
% text: Taking the Baltic States ends any chance of the Pact.
% says: Germany has taken the Baltic States, which rules out the Pact for good.
% index: sign, too late, forfeit, blocked, prevent
closes(baltic_states, pact).
violation(Move, pact_after_baltic_states) :-
    considered(Move),
    Move = sign_pact(_),
    closed_by(pact, baltic_states).

% rule: pact_after_satellite
% cite: Aggression effects: No Nazi-Soviet Pact
% text: Once Poland is a satellite there can be no Pact.
% says: Poland is a German satellite, which rules out the Pact for good.
% index: sign, too late, puppet, vassal, missed, blocked
closes(polish_satellite, pact).
violation(Move, pact_after_satellite) :-
    considered(Move),
    Move = sign_pact(_),
    closed_by(pact, polish_satellite).

% rule: pact_in_wartime
% cite: Aggression effects: Nazi-Soviet Pact
% text: Germany cannot sign the Pact while at war with Russia.
% reading: The Pact forbids that war, so it cannot follow a declaration that stands.
% says: Germany and Russia are at war, so there can be no Pact.
% index: peace, truce, fighting, hostilities, ceasefire
violation(Move, pact_in_wartime) :-
    considered(Move),
    Move = sign_pact(_),
    done(russo_german_war, _).

% rule: russian_flag(Country)
% cite: Aggression effects: Nazi-Soviet Pact
% text: Under the Pact, the Axis leaves alone any country with a Russian flag in it.
% reading: A demand on a part counts as one on the country that it lies in.
% says: Under the Pact, a Russian flag in {Country} bars Axis aggression there.
% index: Soviet flags, aggression, attack, block, sphere, protected, off limits, influence
within(Country, Country) :- country(Country).
within(Part, Country) :- part_of(Part, Country).
violation(Move, russian_flag(Country)) :-
    considered(Move),
    Move = demand(_, Target),
    pact_signed(_),
    within(Target, Country),
    flags(Country, russia, Flags),
    Flags > 0.

% rule: pact_bans_war(Power, Enemy)
% cite: Aggression effects: Nazi-Soviet Pact
% text: Under the Pact, neither Germany nor Russia declares war on the other.
% says: The Pact forbids {Power} to declare war on {Enemy}.
% index: attack, break, invade, DoW, betray, backstab, barbarossa, non-aggression
closes(pact, russo_german_war).
attempt(russo_german_war, declare(germany, russia)).
attempt(russo_german_war, declare(russia, germany)).
done(russo_german_war, When) :-
    attempt(russo_german_war, declare(Power, Enemy)),
    war(Power, Enemy, When).
violation(Move, pact_bans_war(Power, Enemy)) :-
    considered(Move),
    Move = declare(Power, Enemy),
    attempt(russo_german_war, Move),
    closed_by(russo_german_war, pact).

% rule: satellite
% cite: Aggression effects: No Nazi-Soviet Pact (31.81)
% text: A turn that ends with Poland taken and no Pact makes Poland a German satellite. Whether Danzig
%   alone does so is a ruling.
% says: The turn ends with no Pact, so Poland becomes a German satellite.
% index: no Pact, without, never sign, becomes, puppet, vassal, client
opens(poland, polish_satellite).
opens(danzig, polish_satellite) :- ruling(danzig_without_pact, satellite).
closes(pact, polish_satellite).
pact_by(When) :-
    taken(_, When),
    pact_signed(Signed),
    Signed <= When.
satellite_due(When) :-
    opens(Target, polish_satellite),
    taken(Target, When),
    not pact_by(When).
becomes(satellite_since, Now) :- satellite_made(Now).
note(satellite) :- satellite_made(_).
satellite_made(Now) :-
    closing,
    now(Now),
    opens(Target, polish_satellite),
    taken(Target, Now),
    not closed_by(polish_satellite, pact),
    not satellite_since(_).
done(polish_satellite, When) :- satellite_since(When).
polish_satellite :- satellite_since(_).

% rule: satellite_not_demanded
% cite: Aggression effects: No Nazi-Soviet Pact (31.81)
% text: A satellite Poland is already under German control, and is not demanded.
% says: Poland is already a German satellite.
% index: puppet, vassal, annex, attack, conquer, rest
closes(polish_satellite, poland).
violation(Move, satellite_not_demanded) :-
    considered(Move),
    Move = demand(_, poland),
    closed_by(poland, polish_satellite).
