"""The move that some words name beyond doubt, and the moves that a whole question may be about."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice, product, zip_longest
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term, as_atom
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.language.frames import Frame, frames_of
from checker.language.lexicon import PREPOSITIONS, Token, Tokens, has_role, has_word, keys_in, senders_in
from checker.language.phrases import ODD, SLIGHT, Fitting, kin, like_names
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Domain
from checker.proving.obstacles import is_conceivable

#: An order may hold many words that change nothing. In a question most of them, such as "second", may matter.
_IDLE = ("a", "an", "its", "his", "her", "their", "it", "he", "again", "another", "once", "more", "troops", "army")
_MOST_TRIED = 40


class Mention(NamedTuple):
    """The patterns for a question's names and numbers, and the moves that fit them, the likeliest first."""

    patterns: list[Atom]
    moves: list[Atom]
    #: False if the question does not single any of them out.
    is_pointed: bool


def patterns_named(manifest: Manifest, tokens: Tokens) -> list[Atom]:
    """The kinds of move that the words can equally be, with the slots that they fill. Every word is used."""
    found, subject = [], () if has_word(tokens, "by") else senders_in(tokens[:1])
    for kind, frame in frames_of(manifest).by_kind.items():
        is_named = has_role(tokens, "number") or keys_in(tokens) & frame.cue_words
        if is_named and all(_has_a_place(frame, token, tokens) for token in tokens):
            phrases = Fitting(manifest, frame, tokens).phrases()
            own = [each for each in phrases if each.is_cued and subject in ((), each.actors[:1])]
            found += [(kind, each) for each in own if each.cost == min(other.cost for other in own)]
    near = [(kind, each) for kind, each in found if each.cost < min(ODD, *(other.cost + SLIGHT for _, other in found))]
    is_a_list = any(values[1:] for _, phrase in near for values in phrase.values.values())
    return [] if is_a_list else [each for kind, phrase in near for each in _patterns(manifest, kind, phrase.values)]


def move_named(replay: Replay, tokens: Tokens) -> Atom | None:
    """The one move that the words name. What they leave out is filled in only where nothing else could stand."""
    patterns = patterns_named(replay.manifest, tokens) or attempts(replay, tokens)
    moves = _conceivable(replay, patterns)
    makers = [who for each in patterns for who in replay.manifest.sentences.kinds[each[0]].makers(each)]
    if len(moves) != 1 and len(patterns) == 1 and ANY not in makers:
        moves = _open(replay, patterns[0])
    return moves[0] if len(moves) == 1 else None


def moves_mentioned(replay: Replay, kind: str, sentences: Sequence[Tokens]) -> Mention:
    """The sentence that asks has the first say in each slot if it names a place, and else that with the move's word."""
    frame, tokens = frames_of(replay.manifest).by_kind[kind], [token for each in sentences for token in each]
    verbs = [token for token in tokens if token.keys & (frame.cue_words | frame.hint_words)]
    verb = min(verbs, key=lambda each: (not each.keys & frame.cue_words, each.role == "light"), default=None)
    own = next((each for each in sentences if verb in each), sentences[0])
    lead = own[: own.index(verb)] if verb else ()
    told = next(filter(frame.has_a_slot_for, [own, *sentences]), own)
    has_a_place = any(each.names and not each.is_sender for each in sentences[0]) and own is not sentences[0]
    # A name after the verb is likelier to be its object.
    sentences = [*sentences[:has_a_place], [*own[len(lead) :], *lead], *sentences]
    subjects = (each for each in lead if not _is_a_place(each, lead) and (not each.describes or each in lead[-2:]))
    actor = senders_in(subjects)[-1:]
    slots: dict[int, list[Term]] = {}
    for at, domain in frame.objects.items():
        slots[at] = _values(replay.manifest, domain, sentences, [*actor, *chain(*slots.values())])
    slots |= like_names(replay.manifest, frame, told)
    patterns = _patterns(replay.manifest, kind, {**slots, frame.actor or 0: actor})[:4]
    named, likeliest = {name for token in tokens for name in token.names}, []
    for pattern in patterns:
        moves = _open(replay, pattern) or _conceivable(replay, [pattern]) if ANY in pattern else [pattern]
        most = max((len(named.intersection(move)) for move in moves), default=0)
        likeliest.append([move for move in moves if len(named.intersection(move)) == most])
    moves = [move for each in zip_longest(*likeliest) for move in each if move]
    is_pointed = any(values for at, values in slots.items() if at != frame.amount_at)
    return Mention(patterns, moves, bool(moves) and (is_pointed or len(moves) <= 2))


def _has_a_place(frame: Frame, token: Token, tokens: Tokens) -> bool:
    if token.role == "number" or token.word in ("odds", "all"):
        return token.word != "odds" and frame.amount_at is not None and has_role(tokens, "number")
    if "be" in token.keys:  # A player in front of a passive is not who acts.
        return has_word(tokens, "by") or not tokens[0].is_sender
    is_plain = token.role in ("name", "self", "light", "and", *PREPOSITIONS) or token.word in _IDLE
    return is_plain or frame.knows(token) and token.role not in ("sign", "rest")


def attempts(replay: Replay, tokens: Tokens) -> list[Atom]:
    """For a step of the prerequisite graph that is named alone, or after a player, the moves that attempt it."""
    *before, last = tokens
    if not last.names or before[1:] or not all(each.is_sender or each.role == "self" for each in before):
        return []
    players = replay.manifest.players_of(senders_in(before))
    moves = (as_atom(move) for _, _, move in replay.referee.matching(replay.position, ("attempt", last.names[0], ANY)))
    return [move for move in moves if not players or replay.manifest.is_made_by(move, players)]


def _patterns(manifest: Manifest, kind: str, slots: Mapping[int, Sequence[Term]]) -> list[Atom]:
    """Only the first few are given, since a list of names in every slot would make very many."""
    domains = enumerate(manifest.sentences.kinds[kind].domains)
    held = {at: [each for said in slots.get(at, ()) for each in kin(manifest, domain, said)] for at, domain in domains}
    return list(islice(product([kind], *(held[at] if slots.get(at) else [ANY] for at in held)), _MOST_TRIED))


def _conceivable(replay: Replay, patterns: Sequence[Atom]) -> list[Atom]:
    """The move that fits, or those of several that could ever be played. An open amount is at its lowest."""
    kinds = replay.manifest.sentences.kinds
    moves = [*dict.fromkeys(move for each in patterns for move in islice(kinds[each[0]].lowest(each), _MOST_TRIED))]
    if 1 < len(moves) < _MOST_TRIED:
        return [move for move in moves if is_conceivable(replay.referee, replay.position, move)]
    return moves if len(moves) == 1 else []


def _open(replay: Replay, pattern: Atom) -> list[Atom]:
    """The moves that are open at some amount, each with the pattern's amount if it has one."""
    options = legal_moves(replay.referee, replay.position, [pattern], with_deciding=False)
    pairs = (zip(pattern, each.move, strict=True) for each in options)
    return [*{tuple(found if said is ANY else said for said, found in each): None for each in pairs}]


def _is_a_place(name: Token, tokens: Tokens) -> bool:
    at = tokens.index(name)
    return not name.is_sender or at > 0 and tokens[at - 1].word in ("in", "into") and not name.describes


def _values(manifest: Manifest, domain: Domain, sentences: Sequence[Tokens], used: list[Term]) -> list[Term]:
    """What could fill a slot, from the first sentence that has any. A place is likelier than a player."""
    for tokens in sentences:
        names = [each for each in tokens if any(map(domain.holds, each.names))]
        places = [each for each in names if _is_a_place(each, tokens)]
        players = [each for each in names if each not in places and each.names[0] not in used]
        chosen = players if frames_of(manifest).are_senders(domain) else places or players
        found: list[Term] = [*{next(filter(domain.holds, each.names)): None for each in chosen}]
        found += [each.number for each in tokens if each.role == "number" and domain.holds(each.number)][-1:]
        if found:
            return found
    return []
