"""Plays the same games under two versions of a pack, until they disagree."""

import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import cycle
from random import Random
from typing import Any, NamedTuple, TypeAlias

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
from checker.packs.vocabulary import Domain
from checker.proving.random_games import playout, random_setting, record_of, shrunk
from checker.proving.search import Play, ending, next_turn
from checker.solving.position import Position
from checker.solving.programs import facts_read
from checker.solving.queries import Occasion

#: For each kind of disagreement, in the order shown, what is said of the version that lacks the subject.
_ABSENT = {"move": "illegal", "duties": "none", "fact": "not set"}
_GAMES = 200
_MOST_SHOWN = 10
#: The old version's referee and the new one's.
Pair: TypeAlias = tuple[Referee, Referee]
#: A kind of disagreement, and a name.
Subject: TypeAlias = tuple[str, str]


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
    differences: tuple[Disagreement, ...] = ()
    #: The turn in which they first disagree, and a game file, legal under both, that ends there.
    turn: str | None = None
    game: str | None = None
    #: How much was compared.
    cases: int = 0
    random_games: int = 0
    positions: int = 0
    timed_out: bool = False


def read_version(text: str, games: Sequence[Pack] = ()) -> Version:
    """A pack's id or folder, with any `:ruling=value,scenario=name` after it."""
    found = re.fullmatch(r"(.+?)(?::(\w+=[^/\\]*))?", text, re.DOTALL)
    pack = find_pack(found[1] if found else text, games)
    chosen = {}
    for choice in found[2].split(",") if found and found[2] else ():
        name, _, value = (part.strip() for part in choice.partition("="))
        manifest = pack.manifest
        chosen[name] = manifest.scenarios.read(value) if name == "scenario" else read_ruling(manifest, name, value)
    return Version(pack, chosen)


def compare(old: Version, new: Version, seconds: float) -> VersionComparison:
    if (game := old.pack.manifest.game) != new.pack.manifest.game:
        raise bad(f"{game} and {new.pack.manifest.game} are different games", "Name two versions of one.")
    deadline, looked = time.monotonic() + seconds, defaultdict[str, Any](int)
    for source, setting, start, plays in _games(old, new):
        pair = _referee(old, new, setting), _referee(new, old, setting)
        record = record_of(pair[0])._replace(start=start)
        for played, found in _walk(pair, record, plays):
            looked["positions"] += 1
            if found:
                played = shrunk(played, record.first_turn, partial(_parting, pair, record))
                turn = old.pack.manifest.calendar.show(played[-1].turn if played else record.first_turn)
                text = write_record(record_of(pair[0], played)._replace(start=start))
                return VersionComparison(tuple(_parting(pair, record, played)[:_MOST_SHOWN]), turn, text, **looked)
            if time.monotonic() > deadline:
                return VersionComparison(**looked, timed_out=True)
        looked[source] += 1
    return VersionComparison(**looked)


def _games(old: Version, new: Version) -> Iterator[tuple[str, Setting, Start | None, Iterable[Play]]]:
    """Both packs' cases, those from the opening first, and then random games under each pack in turn."""
    records, tried = [record for pack in dict.fromkeys([old.pack, new.pack]) for record in _case_records(pack)], set()
    for record in sorted(records, key=lambda record: (record.start is not None, record.move_count)):
        setting, plays = make_setting(record.pack, record.scenario, record.rulings), list[Play]()
        for submission in record.submissions:
            plays += [_facts_stated(submission), *(Play(submission.turn, each.move) for each in submission.moves)]
        if (key := (setting, record.start and _facts_stated(record.start), *plays)) not in tried:
            tried.add(key)
            yield "cases", setting, record.start, plays
    for seed, (version, other) in zip(range(_GAMES), cycle([(old, new), (new, old)])):
        setting = random_setting(version.pack, random := Random(seed))
        yield "random_games", setting, None, (each.play for each in playout(_referee(version, other, setting), random))


def _case_records(pack: Pack) -> Iterator[Record]:
    """House rules are played through the game's cases as well as their own."""
    for source in dict.fromkeys([find_pack(pack.folders[0]) if pack.house_rules else pack, pack]):
        for case in (each for each in read_cases(source) if not each.refused):
            with suppress(BadInput):  # A game that cannot be continued gives no position.
                yield playable(case, source)[0]


def _facts_stated(source: Start | Submission) -> Play:
    return Play(source.turn, None, tuple((each.fact, each.value) for each in source.facts))


def _referee(version: Version, other: Version, setting: Setting) -> Referee:
    """A version's referee: the game's setting, with what the user fixed. The other side gets the default for that."""
    manifest, chosen = version.pack.manifest, dict(version.chosen)
    domains = {"scenario": manifest.scenarios} | {name: each.values for name, each in manifest.rulings.items()}
    for name, value in [("scenario", setting.scenario), *setting.rulings]:
        if value is not None and name in domains and name not in other.chosen and domains[name].holds(value):
            chosen.setdefault(name, value)
    return referee_for(version.pack, make_setting(version.pack, chosen.pop("scenario", None), chosen))


def _parting(pair: Pair, record: Record, plays: Sequence[Play]) -> list[Disagreement]:
    """How the versions disagree after these plays, if all are legal and they agreed until then."""
    return next((found if played == plays else [] for played, found in _walk(pair, record, plays) if found), [])


def _walk(pair: Pair, record: Record, plays: Iterable[Play]) -> Iterator[tuple[list[Play], list[Disagreement]]]:
    """Each position that the legal ones among the plays reach, as the way there and how the versions disagree."""
    old, new = (_first_position(referee, record) for referee in pair)
    if old is None or new is None:
        if old is not new:
            yield [], [Disagreement("start", "the start", *("accepted" if x else "refused" for x in (old, new)))]
        return
    played: list[Play] = []
    yield played, _disagreements(Side(pair[0], old), Side(pair[1], new))
    for play in plays:
        steps = [Play(turn, None) for turn in range(old.turn + 1, play.turn + 1)]
        steps += [play._replace(move=None)] if play.assumed else []
        steps += [play._replace(assumed=())] if play.move else []
        for step in steps:
            one, other = _after(pair[0], old, step, played), _after(pair[1], new, step, played)
            if one is None or other is None:
                break
            old, new, played = one, other, [*played, step]
            yield played, _disagreements(Side(pair[0], old), Side(pair[1], new))


def _first_position(referee: Referee, record: Record) -> Position | None:
    with suppress(Unreachable):
        if not record.start or _in_vocabulary(referee, _facts_stated(record.start)):
            return first_position(referee, record)
    return None


def _after(referee: Referee, position: Position, step: Play, played: Sequence[Play]) -> Position | None:
    """The position after a move, a report or the end of a turn, or None if that is not legal."""
    if not _in_vocabulary(referee, step):
        return None
    if step.move:
        judged = referee.judge(position, step.move)
        return judged.after if judged.verdict == "legal" else None
    if step.assumed:
        ended = ending(referee, position, played)
        return None if ended.reasons else referee.after_reporting(ended.after, step.assumed)
    return next_turn(referee, position, played)


def _in_vocabulary(referee: Referee, play: Play) -> bool:
    manifest = referee.manifest
    if move := play.move:
        kind = manifest.sentences.kinds.get(move[0])
        return kind is not None and len(move) == len(kind.pattern) and move in kind.lowest(move)
    are_facts = all(fact[0] in manifest.facts and manifest.facts[fact[0]].holds(fact) for fact, _ in play.assumed)
    return are_facts and manifest.calendar.holds(play.turn)


def _disagreements(one: Side, other: Side) -> list[Disagreement]:
    # In one and the same position, a kind of move or of fact can differ only if its rules do.
    meanings = _meanings(one.referee).items() & _meanings(other.referee).items()
    alike = {subject for subject, _ in meanings} if one.position == other.position else set()
    (old, old_end), (new, new_end) = _observed(one, alike), _observed(other, alike)
    declared = {**one.referee.manifest.facts, **other.referee.manifest.facts}
    wanted = (family for family in declared.values() if family.kind != "derived" or ("fact", family.name) not in alike)
    for fact, pair in differences(old_end, new_end, wanted).items():
        for seen, (referee, _), value in zip((old, new), (one, other), pair, strict=True):
            if value is not None:
                seen["fact", referee.manifest.path(fact)] = value_text(wording.value(referee.manifest, fact, value))
    return [
        Disagreement(kind, subject, *(side.get((kind, subject), _ABSENT[kind]) for side in (old, new)))
        for kind, subject in sorted(old.keys() | new.keys(), key=lambda key: (list(_ABSENT).index(key[0]), key[1]))
        if old.get((kind, subject)) != new.get((kind, subject))
    ]


@cache
def _meanings(referee: Referee) -> dict[Subject, object]:
    """For each kind of move and of fact, all the statements and declarations on which it depends."""

    def meaning(goals: list[Atom], occasion: Occasion, domains: Sequence[Domain] = ()) -> object:
        found = referee.solver.needed(goals, occasion)
        read = facts_read(referee.manifest, found.inputs)
        declared = frozenset((each.name, each.kind, each.default, each.value.values) for each in read)
        return frozenset(each.text for each in found.statements), declared, *(each.values for each in domains)

    facts = referee.manifest.facts
    found = {("fact", name): meaning([each.atom(each.pattern())], Occasion()) for name, each in facts.items()}
    for name, kind in referee.manifest.sentences.kinds.items():
        move = as_term(kind.pattern)
        found["move", name] = meaning([("violation", move, ANY), ("presumes", move, ANY)], Occasion(move), kind.domains)
    return found


def _observed(side: Side, alike: set[Subject]) -> tuple[dict[Subject, str], Side]:
    """A position's available moves and duties, and how its turn would end."""
    (referee, position), seen = side, {}
    patterns = [each.pattern for each in referee.manifest.sentences.kinds.values() if ("move", each.id) not in alike]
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
