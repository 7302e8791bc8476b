"""Plays the same games under two versions of a pack, until they disagree."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from checker.authoring.cases import playable, read_cases
from checker.authoring.loading import find_pack
from checker.base.terms import ANY, Atom, Term, as_term
from checker.errors import BadInput, bad
from checker.files.facts import value_text
from checker.files.game_file import read_ruling
from checker.files.record import Record, Start, Submission
from checker.files.writing import write_record
from checker.judging import wording
from checker.judging.comparison import Side, differences
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee, Setting, make_setting, referee_for
from checker.judging.results import Document, JsonFields
from checker.judging.starts import Unreachable, first_position
from checker.packs.pack import Pack
from checker.proving.random_games import after_play, playout, record_of, settings, shrunk
from checker.proving.search import Play
from checker.solving.position import Position
from checker.solving.programs import facts_read
from checker.solving.queries import Occasion

#: For each kind of disagreement, in the order shown, what is said of the version that lacks the subject.
_ABSENT = {"move": "illegal", "duties": "none", "fact": "not set"}
_GAMES = 200
_MOST_SHOWN = 10


class Disagreement(JsonFields):
    #: "move", "fact", "duties" or "start".
    kind: str
    subject: str
    old: str
    new: str


class Version(NamedTuple):
    pack: Pack
    #: The scenario and rulings that the user fixed.
    chosen: Mapping[str, Term]


class VersionComparison(Document):
    differences: tuple[Disagreement, ...]
    #: The turn in which they first disagree, and a game file, legal under both, that ends there.
    turn: str | None
    game: str | None
    #: How much was compared.
    cases: int
    random_games: int
    positions: int
    timed_out: bool = False


def read_version(text: str) -> Version:
    """A pack's id or folder, with any `:ruling=value,scenario=name` after it."""
    found = re.fullmatch(r"(.+?)(?::(\w+=[^/\\]*))?", text, re.DOTALL)
    pack = find_pack(found[1] if found else text)
    chosen = {}
    for choice in found[2].split(",") if found and found[2] else ():
        name, _, value = (part.strip() for part in choice.partition("="))
        manifest = pack.manifest
        chosen[name] = manifest.scenarios.read(value) if name == "scenario" else read_ruling(manifest, name, value)
    return Version(pack, chosen)


def compare(old: Version, new: Version, seconds: float) -> VersionComparison:
    if (game := old.pack.manifest.game) != new.pack.manifest.game:
        raise bad(f"{game} and {new.pack.manifest.game} are different games", "Name two versions of one.")
    deadline, looked, positions = time.monotonic() + seconds, {"case": 0, "random": 0}, 0
    for source, pair, plays in _games(old, new):
        for played, found in pair.walk(plays):
            positions += 1
            if found:
                played = shrunk(played, pair.record.first_turn, pair.disagreements_after)
                turn = old.pack.manifest.calendar.show(played[-1].turn if played else pair.record.first_turn)
                text = write_record(record_of(pair.referees[0], played)._replace(start=pair.record.start))
                shown = tuple(pair.disagreements_after(played)[:_MOST_SHOWN])
                return VersionComparison(shown, turn, text, looked["case"], looked["random"], positions)
            if time.monotonic() > deadline:
                return VersionComparison((), None, None, looked["case"], looked["random"], positions, timed_out=True)
        looked[source] += 1
    return VersionComparison((), None, None, looked["case"], looked["random"], positions)


def _games(old: Version, new: Version) -> Iterator[tuple[str, _ParallelGame, Iterable[Play]]]:
    """Both packs' cases, those from the opening first, and then random games under each pack in turn."""
    records = [record for pack in dict.fromkeys([old.pack, new.pack]) for record in _case_records(pack)]
    tried = set()
    for record in sorted(records, key=lambda record: (record.start is not None, record.move_count)):
        setting, plays = make_setting(record.pack, record.scenario, record.rulings), tuple(_plays(record))
        start = record.start and (record.start.turn, tuple(each._replace(line=0) for each in record.start.facts))
        key = setting, plays, start
        if key not in tried:
            tried.add(key)
            yield "case", _ParallelGame(old, new, setting, record.start), plays
    for seed in range(_GAMES):
        random = Random(seed)
        pair = _ParallelGame(old, new, random.choice(settings((old, new)[seed % 2].pack)), None)
        yield "random", pair, (moment.play for moment in playout(pair.referees[seed % 2], random))


def _case_records(pack: Pack) -> Iterator[Record]:
    """House rules are played through the game's cases as well as their own."""
    for source in dict.fromkeys([find_pack(pack.manifest.game) if pack.house_rules else pack, pack]):
        for case in read_cases(source):
            with suppress(BadInput):  # A game that cannot be continued gives no position.
                if not case.refused:
                    yield playable(case, source)


def _facts_stated(source: Start | Submission) -> Play:
    return Play(source.turn, None, tuple((each.fact, each.value) for each in source.facts))


def _plays(record: Record) -> Iterator[Play]:
    for submission in record.submissions:
        yield _facts_stated(submission)
        yield from (Play(submission.turn, entry.move) for entry in submission.moves)


def _referee(version: Version, other: Version, setting: Setting) -> Referee:
    """A version's referee: the game's setting, with what the user fixed. The other side gets the default for that."""
    manifest = version.pack.manifest
    domains = {"scenario": manifest.scenarios} | {name: each.values for name, each in manifest.rulings.items()}
    offered = {"scenario": setting.scenario, **dict(setting.rulings)}
    kept = {
        name: value
        for name, value in offered.items()
        if name in domains and name not in other.chosen and value in domains[name].values
    }
    chosen = kept | dict(version.chosen)
    return referee_for(version.pack, make_setting(version.pack, chosen.pop("scenario", None), chosen))


class _ParallelGame:
    """One game, to be played from the same start under both versions."""

    def __init__(self, old: Version, new: Version, setting: Setting, start: Start | None) -> None:
        self.referees = _referee(old, new, setting), _referee(new, old, setting)
        self.record = record_of(self.referees[0])._replace(start=start)

    def disagreements_after(self, plays: Sequence[Play]) -> list[Disagreement]:
        """How the versions disagree after these plays, if all are legal and they agreed until then."""
        return next((found for played, found in self.walk(plays) if found and len(played) == len(plays)), [])

    def walk(self, plays: Iterable[Play]) -> Iterator[tuple[list[Play], list[Disagreement]]]:
        """Each position that the legal ones among the plays reach, until the first in which the two disagree."""
        old, new = map(self._first, self.referees)
        if old is None or new is None:
            if old is not new:
                yield [], [Disagreement("start", "the start", *("accepted" if x else "refused" for x in (old, new)))]
            return
        played: list[Play] = []
        yield played, (found := _disagreements(self.referees, (old, new)))
        for play in (step for whole in plays for step in self._turn_by_turn(whole, played)):
            if found:
                return
            if not all(_in_vocabulary(referee, play) for referee in self.referees):
                continue
            one, other = after_play(self.referees[0], old, play), after_play(self.referees[1], new, play)
            if one is not None and other is not None:
                if play.move or play.assumed or one.turn > old.turn:
                    played.append(play)
                    yield played, (found := _disagreements(self.referees, (one, other)))
                old, new = one, other

    def _turn_by_turn(self, play: Play, played: list[Play]) -> Iterator[Play]:
        """Splits a play into steps: the start of each turn before it, then its facts, then its move."""
        now = played[-1].turn if played else self.record.first_turn
        yield from (Play(turn, None) for turn in range(now + 1, play.turn + 1))
        yield from (play._replace(move=None), play._replace(assumed=())) if play.assumed and play.move else [play]

    def _first(self, referee: Referee) -> Position | None:
        start = self.record.start
        if start and not _in_vocabulary(referee, _facts_stated(start)):
            return None
        try:
            return first_position(referee, self.record)
        except Unreachable:
            return None


def _in_vocabulary(referee: Referee, play: Play) -> bool:
    manifest, move = referee.manifest, play.move
    if move:
        kind = manifest.sentences.kinds.get(move[0])
        if kind is None or len(move) != len(kind.pattern) or move not in kind.lowest(move):
            return False
    are_facts = all(fact[0] in manifest.facts and manifest.facts[fact[0]].holds(fact) for fact, _ in play.assumed)
    return are_facts and manifest.calendar.holds(play.turn)


def _disagreements(referees: tuple[Referee, Referee], positions: tuple[Position, Position]) -> list[Disagreement]:
    kinds, families = _kinds_that_may_differ(*referees, everything=positions[0] != positions[1])
    (old, old_end), (new, new_end) = (_observed(*each, kinds) for each in zip(referees, positions, strict=True))
    declared = {**referees[0].manifest.facts, **referees[1].manifest.facts}
    wanted = (family for family in declared.values() if family.kind != "derived" or family.name in families)
    for fact, pair in differences(old_end, new_end, wanted).items():
        for seen, referee, value in zip((old, new), referees, pair, strict=True):
            if value is not None:
                seen["fact", referee.manifest.path(fact)] = value_text(wording.value(referee.manifest, fact, value))
    return [
        Disagreement(kind, subject, *(side.get((kind, subject), _ABSENT[kind]) for side in (old, new)))
        for kind, subject in sorted(old.keys() | new.keys(), key=lambda key: (list(_ABSENT).index(key[0]), key[1]))
        if old.get((kind, subject)) != new.get((kind, subject))
    ]


@cache
def _kinds_that_may_differ(old: Referee, new: Referee, everything: bool) -> tuple[frozenset[str], frozenset[str]]:
    """The kinds of move and of fact that could come out differently in one and the same position."""

    def texts(referee: Referee, goals: list[Atom], occasion: Occasion) -> object:
        found = referee.solver.needed(goals, occasion)
        read = facts_read(referee.manifest, found.inputs)
        declared = {(each.name, each.kind, each.default, tuple(each.value.values)) for each in read}
        return {each.text for each in found.statements}, declared

    def meanings(referee: Referee) -> tuple[dict[str, object], dict[str, object]]:
        moves: dict[str, object] = {}
        for name, kind in referee.manifest.sentences.kinds.items():
            move = as_term(kind.pattern)
            rules = texts(referee, [("violation", move, ANY), ("presumes", move, ANY)], Occasion(move))
            moves[name] = rules, [tuple(domain.values) for domain in kind.domains]
        facts = referee.manifest.facts
        return moves, {name: texts(referee, [each.atom(each.pattern())], Occasion()) for name, each in facts.items()}

    kinds, families = (
        frozenset(name for name in one.keys() | other.keys() if everything or one.get(name) != other.get(name))
        for one, other in zip(meanings(old), meanings(new), strict=True)
    )
    return kinds, families


def _observed(referee: Referee, position: Position, kinds: frozenset[str]) -> tuple[dict[tuple[str, str], str], Side]:
    """A position's available moves and duties, and how its turn would end."""
    manifest, seen = referee.manifest, {}
    patterns = [each.pattern for each in manifest.sentences.kinds.values() if each.id in kinds]
    for option in legal_moves(referee, position, patterns):
        listed = wording.listed(referee, option)
        deciding = f" on {', '.join(listed.depends_on)}" if option.deciding else ""
        span = f", from {option.span[0]} to {option.span[1]}" if option.span else ""
        seen["move", listed.move] = option.verdict + deciding + span
    submitted = referee.end_submission(position)
    closed = referee.close(submitted.after)
    if duties := submitted.reasons + closed.reasons:
        seen["duties", "what keeps the turn from closing"] = ", ".join(sorted({reason[0] for reason in duties}))
    return seen, Side(referee, closed.after)
