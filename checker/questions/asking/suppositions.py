"""Turns a question's conditions into moves added or struck, and facts set."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from checker.base.terms import Atom
from checker.files.record import Entry, Stated
from checker.game import Game
from checker.judging.legal_moves import legal_moves
from checker.language.lexicon import Token, has_word, is_a_player
from checker.language.phrases import JOINERS
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Numbers
from checker.questions.asking.clauses import has
from checker.questions.asking.mentions import Mention, Vocabulary, figure_mentions, move_mentions
from checker.questions.asking.query import Supposition, Topic
from checker.questions.asking.rows import recorded
from checker.questions.asking.summaries import is_conceivable


class Supposed(NamedTuple):
    items: tuple[Supposition, ...] = ()
    struck: tuple[Atom, ...] = ()
    used: frozenset[Token] = frozenset()
    doubt: float = 0

    def __or__(self, other: Supposed) -> Supposed:
        items, struck = self.items + other.items, self.struck + other.struck
        return Supposed(items, struck, self.used | other.used, self.doubt + other.doubt)


def is_on_record(game: Game, clause: Sequence[Token]) -> bool:
    """Whether words that tell of the game name only what the record has."""
    submissions = game.record.submissions
    atoms = [entry.move for submission in submissions for entry in submission.moves]
    atoms += [stated.fact for submission in submissions for stated in submission.facts]
    known = {word for atom in atoms for term in atom for word in (term, *str(term).split("_"))}
    named = (token for token in clause if token.names and not is_a_player(game.manifest, token))
    tracks = {key for family in game.manifest.facts.values() if family.start for key in family.keys[0].values}
    return bool(submissions) and all((known | tracks).intersection(token.names) for token in named)


def settled(game: Game, topic: Topic, by_now: bool = True) -> Topic | None:
    """The topic with a slot filled where only one name fits, ever or now. None if no such move is conceivable."""
    assert isinstance(kind := topic.source, MoveKind)
    replay = game.replayed
    if not topic.open_names:
        return topic
    moves = [move for pattern in topic.patterns for move in kind.lowest(pattern)]
    able = [move for move in moves if is_conceivable(replay, move)] if len(moves) <= 30 else moves
    options = legal_moves(replay.referee, replay.position, topic.patterns, with_deciding=False) if by_now else []
    for candidates in (able, [option.move for option in options]):
        for at in topic.open_names:
            if len(names := {move[at + 1] for move in candidates}) == 1:
                topic = topic.with_key(at, tuple(names))
    return topic if able else None


def said_not_to_be(game: Game, vocabulary: Vocabulary, tokens: Sequence[Token]) -> set[Token]:
    """The words that leave out a move which the record does not hold either, as in "without the treaty"."""
    found: set[Token] = set()
    marks = ["skip", "skipping", "without", "no"]
    if not has(tokens, "needs") and not has(tokens, "soon"):
        marks.append("before")
    for at in (at for at, token in enumerate(tokens) if token.word in marks):
        phrase = list(takewhile(lambda token: token.role not in (*JOINERS, "self", "sign"), tokens[at + 1 : at + 5]))
        for mention in move_mentions(vocabulary, phrase, ())[:1]:
            is_named = mention.doubt < 0.65 and any(token.role != "light" for token in mention.used)
            if is_named and phrase[0].role != "pointer" and not recorded(game.replayed, mention.topic):
                found |= {tokens[at], *mention.used}
    return found


def is_contrary(clause: Sequence[Token]) -> bool:
    """Whether a clause is worded as "if Redland had ...". Of a move that was made, that means without it."""
    return has_word(clause[:1], "had") or has_word(clause[:1], "if") and has_word(clause[2:5], "had", "would")


def supposed_by(game: Game, vocabulary: Vocabulary, clause: Sequence[Token], others: Sequence[Token]) -> Supposed:
    """The reading that uses most of the clause. It may suppose nothing, where the record has it already."""
    if clause and clause[0].word in ("after", "given") and is_on_record(game, clause) and not has(clause, "not"):
        return Supposed(used=frozenset(clause))
    ways = [*_moves(game, vocabulary, clause, others), *_facts(vocabulary, clause, others)]
    best = min(ways, key=lambda way: way.doubt - len(way.used.intersection(clause)), default=Supposed())
    for at in (at for at, token in enumerate(clause) if token.role in ("and", "then") and 1 < at < len(clause) - 2):
        first = supposed_by(game, vocabulary, clause[:at], others)
        both = first | supposed_by(game, vocabulary, clause[at + 1 :], [*clause[:at], *others])
        if first.items and len(both.used) > len(best.used) - (len(both.items) > len(best.items)):
            return both
    return best


def contest(game: Game, tokens: Sequence[Token], mention: Mention | None) -> tuple[Topic, Supposed, int | None] | None:
    """Two bare strengths, and perhaps a die: the move that they would be, between any two who could make it."""
    manifest, move = game.manifest, _any_contest(game, mention)
    numbers = [token for token in tokens if token.role == "number" and token.word not in ("one", "two")]
    is_placed = any(token.names and not is_a_player(manifest, token) for token in tokens)
    if move is None or len(numbers) not in (2, 3) or is_placed:
        return None
    face = numbers[2].number if numbers[2:] else None
    if face is not None and not any(
        each.is_roll and face in each.amounts for each in manifest.sentences.kinds.values()
    ):
        return None
    kind = manifest.sentences.kinds[move[0]]
    slots = dict(zip(kind.slots, move[1:], strict=True))
    strengths = sorted(numbers[:2], key=lambda number: _is_theirs(tokens, number))
    items = tuple(
        Stated((name, *map(slots.get, keys)), strength.number)
        for (name, *keys), strength in zip(kind.strengths, strengths, strict=True)
    )
    if not all(manifest.facts[each.fact[0]].value.holds(each.value) for each in items):
        return None
    return Topic(kind, tuple((each,) for each in move[1:])), Supposed(items, (), frozenset(numbers)), face


def _moves(game: Game, vocabulary: Vocabulary, clause: Sequence[Token], others: Sequence[Token]) -> Iterator[Supposed]:
    denials = frozenset(token for token in clause if has([token], "not"))
    mentions = move_mentions(vocabulary, clause, others)[:3]
    is_unplayed = not any(recorded(game.replayed, each.topic) for each in mentions if each.cue)
    for mention in mentions:
        played = tuple(move for _, move in recorded(game.replayed, mention.topic))
        if denials or is_contrary(clause) and is_on_record(game, clause) and (played or mention.topic.open_names):
            if len(played) == 1 or denials and is_unplayed and mention.doubt < 0.5 and mention.cue:
                yield Supposed((), played, mention.used | denials, mention.doubt)
        elif moves := _whole_moves(game, mention.topic):
            if played and has_word(clause, "after", "once", "already"):
                yield Supposed((), (), mention.used, mention.doubt)
            elif mention.cue or not played:
                yield Supposed(tuple(map(Entry, moves)), (), mention.used, mention.doubt)


def _whole_moves(game: Game, topic: Topic) -> list[Atom]:
    whole = settled(game, topic)
    patterns = whole.patterns if whole and not whole.open_keys else []
    return [move for move in patterns if is_conceivable(game.replayed, move)]


def _facts(vocabulary: Vocabulary, clause: Sequence[Token], others: Sequence[Token]) -> Iterator[Supposed]:
    numbers = [token for token in clause if token.role == "number"]
    denials = frozenset(token for token in clause if has([token], "not"))
    for mention in figure_mentions(vocabulary, clause, others):
        family = mention.topic.source
        if not isinstance(family, Fact) or family.kind == "derived" and not family.start or mention.topic.open_keys:
            continue
        if family.is_flag:
            items = tuple(Stated(fact, "no" if denials else "yes") for fact in mention.topic.patterns)
            yield Supposed(
                items, (), mention.used | denials, mention.doubt + (1.5 if family.kind == "tracked" else 0.6)
            )
        elif len(numbers) == 1 and isinstance(family.value, Numbers) and family.value.holds(numbers[0].number):
            items = tuple(Stated(fact, numbers[0].number) for fact in mention.topic.patterns)
            yield Supposed(items, (), mention.used.union(numbers), mention.doubt + 0.6)


def _any_contest(game: Game, mention: Mention | None) -> Atom | None:
    for kind in game.manifest.sentences.kinds.values():
        if len(kind.strengths) == 2:
            pattern = mention.topic.patterns[0] if mention and mention.topic.source is kind else kind.pattern
            return next((each for each in kind.lowest(pattern) if len(set(each)) == len(each)), None)
    return None


def _is_theirs(tokens: Sequence[Token], number: Token) -> bool:
    at = tokens.index(number)
    return has_word(tokens[max(at - 2, 0) : at], "his", "her", "their", "he", "they", "defender")
