"""Finds the moves, figures and charts that some words may speak of, and which of the words each one uses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.base.spelling import words
from checker.base.terms import Atom, Term
from checker.language.frames import PREPOSITIONS, Frame, best_cue, frames_of
from checker.language.lexicon import ROLES, Lexicon, Token, has_role, has_word, is_a_player, pieces, stem
from checker.language.phrases import Phrase, phrases
from checker.packs.charts import Chart
from checker.packs.grammar import GAP
from checker.packs.pack import Manifest, Pack
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Calendar, Domain, Fact, Names, Numbers
from checker.questions.asking.clauses import IDLE, SIGNS
from checker.questions.asking.query import Topic, domains_of
from checker.questions.rules import library_of, root

_PLACING = ("name", "number", "and", "comma", "self", *PREPOSITIONS)
_EMPTY = ("a", "be", "have", "its", "this", "turn", "count")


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
        cues = [self._telling(GAP.sub(_first_wording, text)) for text in names]
        cues = [cue for text, cue in zip(names, cues, strict=True) if cue or not text]
        return _Caption(source, cues, frozenset().union(*keyed, *map(self.library.keys_in, beside)))

    def _telling(self, text: str) -> frozenset[str]:
        """The keys of a text's words, but for those of plain grammar. A name counts as one word."""
        keys = [token.word for token in pieces(text.replace("(s)", "")) if token.word[0].isalnum()]
        telling = [key for key in keys if ROLES.get(key) not in ("in", "with", "by", "and") and stem(key) not in _EMPTY]
        named = self.frames.lexicon.spellings
        return frozenset(f"={min(named[key,], key=str)}" if (key,) in named else root(key) for key in telling)


@lru_cache(maxsize=16)
def vocabulary_of(pack: Pack) -> Vocabulary:
    return Vocabulary(pack)


def keys_of(token: Token) -> set[str]:
    if token.role == "number":
        return {str(token.number)}
    return {f"={name}" for name in token.names} | set(map(root, token.word.split()))


def figure_mentions(vocabulary: Vocabulary, tokens: Sequence[Token], others: Sequence[Token]) -> Iterator[Mention]:
    """The figures and charts that the tokens may name. A key left open may be taken from the `others`."""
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


def fact_named(pack: Pack, text: str) -> Atom | None:
    """The facts that some words name, if they say nothing else."""
    vocabulary = vocabulary_of(pack)
    tokens = vocabulary.lexicon.tokens(text[:200])
    telling = {token for token in tokens if token.role in ("name", "number", "date", "pack", "unknown")}
    whole = (each for each in figure_mentions(vocabulary, tokens, ()) if telling <= each.used)
    facts = (each for each in whole if isinstance(each.topic.source, Fact) and len(each.topic.patterns) == 1)
    best = min(facts, key=lambda each: each.doubt + len(each.topic.open_keys), default=None)
    return best.topic.patterns[0] if best else None


def move_mentions(vocabulary: Vocabulary, tokens: Sequence[Token], others: Sequence[Token]) -> list[Mention]:
    """The moves that the tokens may name, likeliest first. A name alone stands for the first kind made on it."""
    tokens = [token for token in tokens if token.word not in ("allowed", "permitted", "can")]
    tokens = [token for token in tokens if token.role != "number" or not any(" " in key for key in token.keys & IDLE)]
    manifest = vocabulary.manifest
    found: list[Mention] = []
    unclaimed = {name for token in tokens for name in token.names if not manifest.senders.holds(name)}
    for frame in vocabulary.frames.moves:
        named = {name for name in unclaimed if any(slot.domain.holds(name) for slot in frame.slots)}
        if (doubt := _doubt_of_kind(frame, tokens, bool(named), is_first=not found)) is not None:
            unclaimed -= named if len(frame.slots) <= 2 else set()
            found += _of_frame(manifest, frame, tokens, others, doubt)
    return sorted(found, key=lambda each: each.doubt - len(each.used.intersection(tokens)) / 2)


def _first_wording(gap: re.Match[str]) -> str:
    """A gap's first wording: "is" for "{is/is not}". A gap for a name has none."""
    return gap[1].partition("/")[0] if "/" in gap[1] else ""


def _is_a_sign(token: Token) -> bool:
    return any(token.keys & SIGNS[sign] for sign in ("may", "needs", "most", "least", "not"))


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
    """The cost of putting a player's name in this key. After "in" it is a place, and otherwise the player."""
    if not is_a_player(manifest, token):
        return 0
    is_for_players = all(map(manifest.senders.holds, domain.values))
    if before.word == "by":
        return 0 if is_for_players else 1
    is_a_place = (before.word in ("in", "into", "with") or is_object) and not token.describes
    return 0.4 if is_for_players == is_a_place else 0


def _doubt_of_kind(frame: Frame, tokens: Sequence[Token], is_named: bool, is_first: bool) -> float | None:
    """How little the words say for this kind of move. None if they say nothing."""
    keys = {key for token in tokens for key in token.keys}
    cue = best_cue(frame.cues, keys)
    if cue and _is_plainly_cued(frame, tokens):
        return -0.1 * len(cue)
    if best_cue(frame.hints, keys) or cue == () and has_role(tokens, "number") or cue and is_named and is_first:
        return 0.3
    if is_named and (cue or frame.amount_at is None):
        return 0.6
    return 0.8 if cue else None


def _is_plainly_cued(frame: Frame, tokens: Sequence[Token]) -> bool:
    """Whether the move is cued by more than a word that any question might have."""
    cued = [token for token in tokens if token.keys & frame.cue_words]
    if any(token.role not in ("light", "sign") and not token.keys & IDLE for token in cued):
        return True
    is_a_phrase = any(" " in key for token in cued for key in token.keys & frame.cue_words)
    return is_a_phrase and all(token.role != "sign" and token.word != "have" for token in cued)


def _of_frame(
    manifest: Manifest, frame: Frame, tokens: Sequence[Token], others: Sequence[Token], doubt: float
) -> Iterator[Mention]:
    assert isinstance(kind := frame.source, MoveKind)
    known = {token for token in tokens if frame.knows(token) or token.keys & frame.hint_words}
    known = {token for token in known if not (token.word == "odds" and token.number)}
    kept = _from_the_subject(
        frame, [each for each in tokens if each in known or each.role in _PLACING or each.word == "be"]
    )
    found = sorted(phrases(manifest, frame, kept, loosely=True), key=lambda each: each.cost)[:4]
    cued = frozenset(each for each in known if each.keys & (frame.cue_words | frame.hint_words) and each.role != "name")
    known -= {token for token in known if _could_fill_a_slot(manifest, kind, token)}
    for phrase in found:
        if mention := _of_phrase(manifest, kind, phrase, known, others):
            cost = doubt + mention.doubt + min(2 * (phrase.cost - found[0].cost), 1.2)
            yield mention._replace(doubt=cost, cue=cued)


def _from_the_subject(frame: Frame, tokens: list[Token]) -> list[Token]:
    """The tokens from the move's subject on. Those before it belong to the question, and not the move."""
    subject = next((at for at, token in enumerate(tokens) if token.role in ("name", "self")), 0)
    is_of_the_move = any(token.role == "number" or token.keys & frame.cue_words for token in tokens[:subject])
    return tokens if is_of_the_move else tokens[subject:]


def _could_fill_a_slot(manifest: Manifest, kind: MoveKind, token: Token) -> bool:
    """Whether a name could fill one of the move's slots, and so is not spent as a mere word of it."""
    is_a_place = not is_a_player(manifest, token)
    return is_a_place and any(domain.holds(name) for name in token.names for domain in kind.domains)


def _of_phrase(
    manifest: Manifest, kind: MoveKind, phrase: Phrase, known: set[Token], others: Sequence[Token]
) -> Mention | None:
    keys = tuple(_fitting(manifest, domain, phrase.values.get(at, ())) for at, domain in enumerate(kind.domains))
    is_in_range = all(kind.domains[at].holds(value) for at, values in enumerate(keys) for value in values)
    if not is_in_range or _is_turned_round(phrase) or _splits_a_list(phrase):
        return None
    said = {value for values in phrase.values.values() for value in values}
    used = known | {
        each for each in phrase.tokens if said & ({each.number} if each.role == "number" else {*each.names})
    }
    spare = [] if phrase.has("self") else [each for each in _without_objects(phrase) if each not in used]
    topic, own = _filled(manifest, Topic(kind, keys), spare)
    topic, borrowed = _filled(manifest, topic, others)
    placed = {name for values in (*keys, kind.by) for who in values for name in manifest.members(who)}
    idle = [each for each in known if each.names and not each.describes and placed.isdisjoint(each.names)]
    return Mention(topic, frozenset(used | own | borrowed), 0.1 * len(borrowed) + 0.3 * len(own) + 1.2 * len(idle))


def _without_objects(phrase: Phrase) -> Iterator[Token]:
    """The phrase's tokens but for those after "with", which cannot be who acts."""
    pairs = zip((Token(""), *phrase.tokens), phrase.tokens, strict=False)
    return (token for before, token in pairs if before.role != "with")


def _splits_a_list(phrase: Phrase) -> bool:
    """Whether in "Redland and Blueland" the one acts and the other is acted upon."""
    actors, tokens = phrase.values.get(phrase.frame.actor or 0, ()), phrase.tokens
    lists = (
        (one, other)
        for one, between, other in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if between.word == "and" and one.names and other.names
    )
    is_joint = isinstance(kind := phrase.frame.source, MoveKind) and len(set(kind.by) & set(kind.slots)) > 1
    return not is_joint and any((one.names[0] in actors) != (other.names[0] in actors) for one, other in lists)


def _is_turned_round(phrase: Phrase) -> bool:
    """Whether somebody stands before the verb, and yet a name that follows it has been taken for the move's maker."""
    frame, tokens = phrase.frame, phrase.tokens
    actors = set(phrase.values.get(frame.actor or 0, ()))
    verb = next((at for at, token in enumerate(tokens) if token.keys & frame.cue_words), 1)
    if has_word(tokens, "by") or any(actors.intersection(token.names) for token in tokens[:verb]):
        return False
    is_passive = any("be" in token.keys for token in tokens[:verb])
    has_subject = has_role(tokens[:verb], "self") or not is_passive and any(map(frame.may_act, tokens[:1]))
    return has_subject and any(actors.intersection(token.names) for token in tokens[verb:])


def _fitting(manifest: Manifest, domain: Domain, said: Iterable[Term]) -> tuple[Term, ...]:
    """The names as this domain has them: a player may be named for its side, and a side for one of its players."""
    values: list[Term] = []
    for who in said:
        kin = [each for each in domain.values if set(manifest.members(each)) & set(manifest.members(who))]
        values += [who] if domain.holds(who) or isinstance(domain, Numbers) else kin[:1]
    return tuple(values)


def _filled(manifest: Manifest, topic: Topic, others: Sequence[Token]) -> tuple[Topic, set[Token]]:
    """The topic with each open slot given the one name in `others` that fits it, and the tokens so used."""
    borrowed: set[Token] = set()
    for at in topic.open_keys:
        domain, taken = domains_of(topic.source)[at], {value for values in topic.keys for value in values}
        is_for_players = all(map(manifest.senders.holds, domain.values))
        fitting = {
            name: token
            for token in others
            for name in token.names
            if domain.holds(name) and name not in taken
            if is_for_players or not is_a_player(manifest, token)
        }
        if len(fitting) == 1:
            topic = topic.with_key(at, tuple(fitting))
            borrowed |= set(fitting.values())
    return topic, borrowed
