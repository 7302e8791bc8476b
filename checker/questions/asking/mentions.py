"""Finds the moves, figures and charts that some words may speak of, and which of the words each one uses."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.base.spelling import words
from checker.base.terms import Atom, Term
from checker.language.english import ROLES, stem
from checker.language.frames import PREPOSITIONS, Frame, best_cue, frames_of
from checker.language.lexicon import Lexicon, Token, pieces
from checker.language.phrases import Phrase, phrases
from checker.packs.charts import Chart
from checker.packs.fact_words import GAP
from checker.packs.pack import Manifest, Pack
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Calendar, Domain, Fact, Names, Numbers
from checker.questions.asking.signs import IDLE, SIGNS
from checker.questions.passages import library_of, root
from checker.questions.query import Topic, domains_of

_PLACING = ("name", "number", "and", "comma", "self", *PREPOSITIONS)


class Mention(NamedTuple):
    topic: Topic
    used: frozenset[Token]
    #: How far the words are from the pack's own.
    doubt: float = 0
    #: The words without which it would not have been found.
    cue: frozenset[Token] = frozenset()


class _Caption(NamedTuple):
    """What a figure or a chart is called."""

    source: Fact | Chart
    #: All the keys of one of these must be there; and those that may stand beside them.
    cues: list[frozenset[str]]
    words: frozenset[str]


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        self.manifest, self.library, self.frames = pack.manifest, library_of(pack), frames_of(pack.manifest)
        facts = [family for family in self.manifest.facts.values() if not family.internal]
        charts = [chart for chart in self.manifest.charts.values() if not chart.is_fact]
        sources: list[Fact | Chart] = [*facts, *charts]
        self.captions = [self._caption(each) for each in sources]
        more = [self.manifest.scenarios, *(each for chart in charts for each in chart.fields.values())]
        texts = [f"{each.text} {each.keywords}" for each in self.library.passages]
        texts += [text for each in sources for text in each.words]
        known = self.frames.loose_lexicon.known.union(IDLE, *SIGNS.values(), map(stem, words(" ".join(texts))))
        self.lexicon = Lexicon(self.manifest, known, [each for each in more if isinstance(each, Names)])

    def _caption(self, source: Fact | Chart) -> _Caption:
        if isinstance(source, Chart):
            names, beside = list(source.words), [source.say]
        else:
            names, beside = [source.name.replace("_", " "), *source.words, *source.say], [source.about]
        keyed = [self.library.keys_in(GAP.sub(lambda gap: gap[1] if "/" in gap[1] else "", text)) for text in names]
        cues = [self._telling(GAP.sub(lambda gap: gap[1].partition("/")[0] * ("/" in gap[1]), text)) for text in names]
        cues = [cue for text, cue in zip(names, cues, strict=True) if cue or not text]
        return _Caption(source, cues, frozenset().union(*keyed, *map(self.library.keys_in, beside)))

    def _telling(self, text: str) -> frozenset[str]:
        """Its words, but for those of plain grammar. A name counts as one word."""
        keys = [token.word for token in pieces(text.replace("(s)", "")) if token.word[0].isalnum()]
        telling = [key for key in keys if ROLES.get(key) not in ("in", "with", "by", "and") and stem(key) not in _EMPTY]
        named = self.frames.lexicon.spellings
        return frozenset(f"={min(named[key,], key=str)}" if (key,) in named else root(key) for key in telling)


_EMPTY = ("a", "be", "have", "its", "this", "turn", "count")


@lru_cache(maxsize=16)
def vocabulary_of(pack: Pack) -> Vocabulary:
    return Vocabulary(pack)


def keys_of(token: Token) -> set[str]:
    if token.role == "number":
        return {str(token.number)}
    return {f"={name}" for name in token.names} | set(map(root, token.word.split()))


def figure_mentions(vocabulary: Vocabulary, tokens: Sequence[Token], others: Sequence[Token]) -> Iterator[Mention]:
    """A key that these words leave open may be taken from the `others`."""
    present = set().union(*map(keys_of, tokens))
    for source, cues, beside in vocabulary.captions:
        met = [cue for cue in cues if cue <= present]
        if not met:
            continue
        cue = max(met, key=len)
        cued = frozenset(token for token in tokens if keys_of(token) & cue)
        plain = (token for token in tokens if token.role != "number" and not _is_a_sign(token))
        own = cued | {token for token in plain if keys_of(token) & beside}
        free = [token for token in tokens if token not in cued or len(cue) == 1]
        for topic, used, doubt in _bindings(vocabulary.manifest, source, free, others):
            if cue or used.intersection(tokens):
                named = frozenset(used.intersection(tokens))
                yield Mention(topic, own | used, doubt + 0.1 * len(own - cued) - 0.15 * len(cue), cued or named)


def _is_a_sign(token: Token) -> bool:
    return any(token.keys & SIGNS[sign] for sign in ("may", "needs", "most", "least", "not"))


def fact_named(pack: Pack, text: str) -> Atom | None:
    """The facts that some words name, if they say nothing else."""
    vocabulary = vocabulary_of(pack)
    tokens = vocabulary.lexicon.tokens(text[:200])
    telling = {token for token in tokens if token.role in ("name", "number", "date", "pack", "unknown")}
    whole = (each for each in figure_mentions(vocabulary, tokens, ()) if telling <= each.used)
    facts = (each for each in whole if isinstance(each.topic.source, Fact) and len(each.topic.patterns) == 1)
    best = min(facts, key=lambda each: each.doubt + len(each.topic.open_keys), default=None)
    return best.topic.patterns[0] if best else None


def _values(manifest: Manifest, domain: Domain, token: Token, field: str) -> tuple[Term, ...]:
    if isinstance(domain, Names):
        named = [name for name in token.names if domain.holds(name)]
        members = [each for name in token.names for each in manifest.sides.get(name, ()) if domain.holds(each)]
        return tuple(named[:1] or members)
    if isinstance(domain, Calendar):
        return (token.number,) if token.role == "date" and domain.holds(token.number) else ()
    is_meant = token.word == field or token.role == "number" and isinstance(domain, Numbers) and domain.die
    return (token.number,) if is_meant and domain.holds(token.number) else ()


def _bindings(
    manifest: Manifest, source: Fact | Chart, tokens: Sequence[Token], others: Sequence[Token]
) -> list[tuple[Topic, set[Token], float]]:
    """The likeliest ways to give the names to the keys, or to leave them for something else."""
    domains = domains_of(source)
    fields = list(source.fields) if isinstance(source, Chart) else [""] * len(domains)
    ways = [(Topic(source, ((),) * len(domains)), set[Token](), 0.0)]
    for at, token in enumerate([*tokens, *others]):
        is_borrowed = at >= len(tokens)
        before = tokens[at - 1] if 0 < at < len(tokens) else Token("")
        is_object = 1 < at < len(tokens) and tokens[0].word == "who" and before.keys.isdisjoint(("be", "do", "have"))
        grown = list(ways)
        for topic, used, doubt in ways:
            for key, domain in enumerate(domains):
                values = _values(manifest, domain, token, fields[key])
                is_listed = before.role in ("and", "comma") or before.word in ("than", "behind", "of", "to")
                if values and (
                    not topic.keys[key] or is_listed and not is_borrowed and values[0] not in topic.keys[key]
                ):
                    cost = (
                        0.15 if is_borrowed else _misplacement(manifest, domain, token, before, is_object) + 0.01 * key
                    )
                    grown.append((topic.with_key(key, topic.keys[key] + values), used | {token}, doubt + cost))
        ways = sorted(grown, key=lambda way: way[2] - len(way[1].intersection(tokens)) / 2)[:12]
    return ways


def _misplacement(manifest: Manifest, domain: Domain, token: Token, before: Token, is_object: bool) -> float:
    """A player's name that is also a place's is the place after "in", and else the player."""
    if not any(map(manifest.senders.holds, token.names)):
        return 0
    is_for_players = all(map(manifest.senders.holds, domain.values))
    if before.word == "by":
        return 0 if is_for_players else 1
    is_a_place = (before.word in ("in", "into", "with") or is_object) and not token.describes
    return 0.4 if is_for_players == is_a_place else 0


def move_mentions(vocabulary: Vocabulary, tokens: Sequence[Token], others: Sequence[Token]) -> list[Mention]:
    """The likeliest first. A name alone stands for the first kind of move that is made on it."""
    tokens = [token for token in tokens if token.word not in ("allowed", "permitted", "can")]
    manifest, keys = vocabulary.manifest, {key for token in tokens for key in token.keys}
    found: list[Mention] = []
    unclaimed = {name for token in tokens for name in token.names if not manifest.senders.holds(name)}
    for frame in vocabulary.frames.moves:
        cue, hint = best_cue(frame.cues, keys), best_cue(frame.hints, keys)
        is_named = {name for name in unclaimed if any(slot.domain.holds(name) for slot in frame.slots)}
        has_number = any(token.role == "number" for token in tokens)
        cued = [token for token in tokens if token.keys & frame.cue_words]
        doubt = None
        is_plain = any(token.role not in ("light", "sign") and not token.keys & IDLE for token in cued)
        is_a_phrase = any(" " in key for token in cued for key in token.keys & frame.cue_words)
        if cue and (is_plain or is_a_phrase and all(token.role != "sign" and token.word != "have" for token in cued)):
            doubt = -0.1 * len(cue)
        elif hint or cue == () and has_number or cue and is_named and not found:
            doubt = 0.3
        elif is_named and frame.amount is None or cue:
            doubt = 0.6 if is_named else 0.8
        if doubt is not None:
            unclaimed -= is_named if len(frame.slots) <= 2 else set()
            found += _of_frame(manifest, frame, tokens, others, doubt)
    return sorted(found, key=lambda each: each.doubt - len(each.used.intersection(tokens)) / 2)


def _of_frame(
    manifest: Manifest, frame: Frame, tokens: Sequence[Token], others: Sequence[Token], doubt: float
) -> Iterator[Mention]:
    assert isinstance(kind := frame.source, MoveKind)
    hinted = {key for cue in frame.hints for keys in cue for key in keys}
    known = {token for token in tokens if frame.knows(token) or token.keys & hinted}
    known = {token for token in known if not (token.word == "odds" and token.number)}
    kept = [token for token in tokens if token in known or token.role in _PLACING or token.word == "be"]
    # What stands before the subject is part of the question, and not of the move.
    subject = next((at for at, token in enumerate(kept) if token.role in ("name", "self")), 0)
    if not any(token.role == "number" or token.keys & frame.cue_words for token in kept[:subject]):
        kept = kept[subject:]
    found = sorted(phrases(manifest, frame, kept, loosely=True), key=lambda each: each.cost)[:4]
    cued = frozenset(token for token in known if token.keys & (frame.cue_words | hinted) and token.role != "name")
    # A name that could fill a slot is not spent as a mere word of the move.
    places = {token for token in known if token.names and not any(map(manifest.senders.holds, token.names))}
    known -= {token for token in places for name in token.names if any(each.holds(name) for each in kind.domains)}
    is_own = any(token.role == "self" for token in kept)
    for phrase in found:
        said = {value for values in phrase.values.values() for value in values}
        used = known | {each for each in kept if said & {*each.names} or each.role == "number" and each.number in said}
        keys = [_fitting(manifest, frame.slots[at].domain, phrase.values.get(at, ())) for at in range(len(kind.slots))]
        if all(kind.domains[at].holds(value) for at, values in enumerate(keys) for value in values):
            if _is_turned_round(frame, phrase):
                continue
            topic, own = _filled(
                manifest, Topic(kind, tuple(keys)), [each for each in kept if each not in used and not is_own]
            )
            topic, borrowed = _filled(manifest, topic, others)
            used |= own
            placed = {name for values in keys for who in values for name in manifest.members(who)}
            idle = [each for each in known if each.names and not each.describes and placed.isdisjoint(each.names)]
            cost = (
                doubt
                + min(2 * (phrase.cost - found[0].cost), 1.2)
                + 0.1 * len(borrowed)
                + 0.3 * len(own)
                + 0.6 * len(idle)
            )
            yield Mention(topic, frozenset(used | borrowed), cost, cued)


def _is_turned_round(frame: Frame, phrase: Phrase) -> bool:
    """Whether "I" makes the move, and yet a name that follows the verb has been taken for its maker."""
    actors = phrase.values.get(frame.actor or 0, ())
    roles = ["cue" if token.keys & frame.cue_words else token.role for token in phrase.tokens]
    verb = roles.index("cue") if "cue" in roles else 1
    return "self" in roles[:verb] and any(name in actors for token in phrase.tokens[verb:] for name in token.names)


def _fitting(manifest: Manifest, domain: Domain, said: Iterable[Term]) -> tuple[Term, ...]:
    """A player may be named for its side, and a side for one of its players."""
    values: list[Term] = []
    for who in said:
        kin = [each for each in domain.values if set(manifest.members(each)) & set(manifest.members(who))]
        values += [who] if domain.holds(who) or isinstance(domain, Numbers) else kin[:1]
    return tuple(values)


def _filled(manifest: Manifest, topic: Topic, others: Sequence[Token]) -> tuple[Topic, set[Token]]:
    """With each open slot given the one name from elsewhere that fits it."""
    borrowed: set[Token] = set()
    for at in topic.open_keys:
        domain, taken = domains_of(topic.source)[at], {value for values in topic.keys for value in values}
        is_for_players = all(map(manifest.senders.holds, domain.values))
        fitting = {
            name: token
            for token in others
            for name in token.names
            if domain.holds(name) and name not in taken
            if is_for_players or not any(map(manifest.senders.holds, token.names))
        }
        if len(fitting) == 1:
            topic = topic.with_key(at, tuple(fitting))
            borrowed |= set(fitting.values())
    return topic, borrowed
