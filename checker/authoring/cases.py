"""Reads a pack's test cases and runs them, to find where the pack departs from each and which rules they exercise."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from checker.base.spelling import keyword
from checker.base.terms import Atom
from checker.base.text_files import read_text
from checker.base.yaml_nodes import Fields, YamlNode, compose
from checker.errors import CasusError, Problems, bad
from checker.files.facts import find_family, read_keys, split_path
from checker.files.game_file import GAME_KEYS, choose_pack, read_record, read_senders
from checker.files.record import Record
from checker.game import Game
from checker.judging.figures import Uncertain, contributions, evaluate, not_counted
from checker.judging.look_ahead import Course, marks_for
from checker.judging.replay import Replay, opening
from checker.judging.results import Result
from checker.judging.starts import Unreachable, broken_invariants
from checker.judging.status import status
from checker.packs.library import OutsidePacks, rule_files
from checker.packs.pack import Pack, Trace
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import ANY_NUMBER, Numbers
from checker.recording.continuing import continued_as

_CASE_KEYS = ("name", "source", "scenario", "table", "rulings", "start", "turns", "refused", "after", "says", "omits")
_FIGURE_KEYS = ("parts", "uncertain", "not_counted", "marks")
_SENT_KEYS = ("findings", "pending", "status", "concealed", *_FIGURE_KEYS)
_MOVE_KEYS = ("expect", "rules", "on", "says", "omits")

#: The heads of a pack's checks on its own data. Lint runs those, and no case can.
DATA_CHECKS = frozenset({"oddity", "acknowledged"})


class Words(NamedTuple):
    """Words that must be said or, without `are_said`, must not."""

    text: str
    are_said: bool


#: A value as it is shown; words; or names, such as rule ids: exactly these, or True for some.
Wanted: TypeAlias = str | Words | frozenset[str] | Literal[True]
Actual: TypeAlias = str | set[str]


class Expectation(NamedTuple):
    line: int
    subject: str
    wanted: Wanted
    #: Finds the actual value, in the replay after the submission.
    observe: Callable[[Replay], Actual]


class ExpectedMove(NamedTuple):
    verdict: str
    #: What is wanted of its "rules", "deciding facts" and "wording".
    details: list[tuple[str, Wanted]]


#: What is expected of a submission's moves, and what is expected after it.
ExpectedSubmission: TypeAlias = tuple[list[ExpectedMove], list[Expectation]]


class Case(NamedTuple):
    name: str
    file: str
    line: int
    record: Record
    expected: list[ExpectedSubmission]
    refused: Wanted
    #: An earlier game that this one continues, and the words expected in the notes on that.
    after: Record | None
    wording: list[Words]


class Mismatch(NamedTuple):
    line: int
    subject: str
    expected: str
    actual: str


def read_cases(pack: Pack, only: str = "") -> list[Case]:
    """The cases in the pack's own folder, not its base game's, whose name or file name holds the words `only`."""
    cases, folder = [], pack.folders[-1] / "cases"
    for path in sorted(folder.rglob("*.y*ml")):
        if any(part.startswith(".") for part in path.relative_to(folder).parts):
            continue
        problems, root = Problems(str(path)), compose(read_text(path), str(path))
        with problems.at(root.line):
            for node in root.items("cases"):
                with problems.at(node.line):
                    cases.append(_read_case(pack, node, problems))
        problems.raise_any()
    return [case for case in cases if only.casefold() in f"{case.name} {Path(case.file).name}".casefold()]


def playable(case: Case, pack: Pack) -> tuple[Record, Sequence[str]]:
    """The case as a record under `pack`, which may be a variant of its own, and any notes on continuing a game."""
    record = case.record._replace(pack=pack)
    if case.after is None:
        return record, ()
    continued, notes = continued_as(Game(case.after), record)
    return continued._replace(submissions=record.submissions, file=case.file), notes


def run_case(case: Case, pack: Pack) -> Iterator[Mismatch]:
    """Each way in which the pack departs from the case."""
    try:
        record, notes = playable(case, pack)
        replay = opening(record)._replace(screens_reports=True)
    except CasusError as error:
        if case.refused and isinstance(error, Unreachable):
            yield from _compare(case.line, "the start's broken invariants", case.refused, _ids(error.reasons))
        elif not (case.refused and case.after):
            yield Mismatch(case.line, "the start", "a position", str(error))
        return
    if case.refused:
        yield Mismatch(case.line, "the start", "refused", "accepted")
    for words in case.wording:
        yield from _compare(case.line, "the continued game", words, " ".join(notes))
    entries = (entry for submission in record.submissions for entry in submission.moves)
    is_overridden = (record.start and record.start.allowed) or any(entry.allowed for entry in entries)
    for submission, (moves, expectations) in zip(record.submissions, case.expected, strict=True):
        try:
            replay = replay.without_results().submitted(submission)
            yield from _compare_results(replay.results, moves)
            for line, subject, wanted, observe in expectations:
                yield from _compare(line, subject, wanted, observe(replay))
            if submission is record.submissions[-1] and not is_overridden:
                broken = _ids(broken_invariants(replay.referee, replay.position))
                yield from _compare(submission.line, "broken invariants", frozenset(), broken)
        except CasusError as error:
            yield Mismatch(submission.line, "the submission", "a verdict", f"a fault: {error}")
            return


def own_rules(pack: Pack) -> list[Rule]:
    """The rules that the pack's cases must exercise. For house rules, those are only the house's own."""
    folder = pack.folders[-1]
    files = {*map(str, rule_files(folder)), *(str(folder / table.file) for table in pack.manifest.tables)}
    own = (rule for rule in pack.rules if rule.file in files)
    return [rule for rule in own if any(statement.name not in DATA_CHECKS for statement in rule.statements)]


def traced(pack: Pack) -> tuple[Pack, Trace]:
    """A copy of the pack, and the trace in which it notes the statements that it reads and fires."""
    trace = Trace(set(), set())
    return replace(pack, trace=trace), trace


def is_exercised(rule: Rule, trace: Trace) -> bool:
    """A rule that gives a reason must give it; any other need only apply."""
    giving = [each for each in rule.statements if re.search(rf"[(,]\s*{rule.id}\b", each.head_text)]
    return not trace.fired.isdisjoint(giving or rule.statements)


def _compare(line: int, subject: str, wanted: Wanted, actual: Actual) -> Iterator[Mismatch]:
    if isinstance(wanted, Words):
        if wanted.are_said != (wanted.text in actual):
            text = wanted.text if wanted.are_said else f"not: {wanted.text}"
            yield Mismatch(line, subject, text, _shown(actual) or "nothing said")
    elif not actual if wanted is True else wanted != actual:
        yield Mismatch(line, subject, "some" if wanted is True else _shown(wanted), _shown(actual))


def _compare_results(results: Sequence[Result], moves: Sequence[ExpectedMove]) -> Iterator[Mismatch]:
    """Compares the verdicts on a submission's moves. A claim has a result only if it is wrong."""
    for result, (verdict, details) in zip((each for each in results if each.move), moves, strict=True):
        reasons = (f"{each.message}  ({each.cite}) {each.chain or ''}".strip() for each in result.violations)
        said, rules = " ".join([*reasons, *result.notes]), {each.rule for each in result.violations}
        if result.verdict != verdict:
            yield Mismatch(result.line, result.move or "", verdict, f"{result.verdict}. {said}".strip())
            continue
        actual: dict[str, Actual] = {"rules": rules, "deciding facts": set(result.depends_on), "wording": said}
        for detail, wanted in details:
            yield from _compare(result.line, f"{result.move}: {detail}", wanted, actual[detail])
    yield from (Mismatch(each.line, each.fact, str(each.claimed), str(each.actual)) for each in results if each.fact)


def _shown(value: str | Set[str]) -> str:
    return value if isinstance(value, str) else ", ".join(sorted(value)) or "none"


def _ids(reasons: Iterable[Atom]) -> set[str]:
    return {reason[0] for reason in reasons}


def _read_case(pack: Pack, node: YamlNode, problems: Problems) -> Case:
    fields = node.fields("a case", _CASE_KEYS, problems)
    if "name" not in fields:
        raise bad("the case has no name", "Add  name: what it shows")
    if not {"turns", "refused"} & fields.keys():
        raise bad("the case expects nothing", "Give it turns to play, or refused.")
    after, wording = None, _read_words(node)
    if "after" in fields:
        earlier = fields["after"].fields("a game file", GAME_KEYS, problems)
        earlier.setdefault("game", YamlNode("scalar", node.line, pack.manifest.follows or ""))
        after = read_record(choose_pack(earlier, OutsidePacks()), earlier, problems)
        fields["start"] = compose(f"turn: {pack.manifest.calendar.show(1)}", "")
    elif wording:
        raise bad("only a case with after says anything of its own", "Put says and omits on a move or a status.")
    record = read_record(_unbounded(pack) if "refused" in fields else pack, fields, problems, _SENT_KEYS, _MOVE_KEYS)
    expected = [_read_sent(pack, sent, at, problems) for at, sent in enumerate(fields.node("turns").children, 1)]
    name, refused = fields["name"].scalar("a name"), _read_ids(fields.node("refused"))
    return Case(name, problems.file or "", node.line, record, expected, refused, after, wording)


def _unbounded(pack: Pack) -> Pack:
    """The pack with loosened facts, so that a start which is to be refused can break a bound or stand in mid-turn."""
    facts = {}
    for name, fact in pack.manifest.facts.items():
        value = ANY_NUMBER if isinstance(fact.value, Numbers) else fact.value
        facts[name] = replace(fact, value=value, lasts="lasting" if fact.kind == "tracked" else fact.lasts)
    return replace(pack, manifest=replace(pack.manifest, facts=facts))


def _read_move(item: YamlNode, problems: Problems) -> ExpectedMove:
    expect = item.get("expect")
    if expect and expect.text not in ("legal", "illegal", "depends"):
        problems.add(expect.line, "expect takes legal, illegal or depends", "Choose one of the three.")
    sets = {"rules": item.get("rules"), "deciding facts": item.get("on")}
    details = [(detail, _read_ids(node)) for detail, node in sets.items() if node]
    return ExpectedMove(expect.text if expect else "legal", details + [("wording", each) for each in _read_words(item)])


def _read_words(node: YamlNode) -> list[Words]:
    given = ((node.get("says"), True), (node.get("omits"), False))
    return [Words(text, are_said) for words, are_said in given if words for text in words.scalars("words")]


def _read_ids(node: YamlNode) -> Wanted:
    return True if node.text == "yes" else frozenset(() if node.text == "no" else node.scalars("a rule id or a fact"))


def _read_sent(pack: Pack, sent: YamlNode, number: int, problems: Problems) -> ExpectedSubmission:
    line, fields = sent.line, Fields((keyword(key.text), value) for key, value in sent.pairs("a submission"))
    found = [Expectation(line, "findings", _read_ids(fields.node("findings")), _findings)]
    if "pending" in fields:
        found.append(Expectation(line, "pending", _read_ids(fields["pending"]), _pending))
    told = fields.node("status").fields("a status", ("waiting_for", "says", "omits"), problems)
    if "waiting_for" in told:
        awaited = ", ".join(told.texts("waiting_for"))
        found.append(Expectation(line, "waiting for", awaited, lambda replay: ", ".join(status(replay).waiting_for)))
    found += [Expectation(line, "the status", words, _status_words) for words in _read_words(fields.node("status"))]
    for seat, items in fields.node("concealed").pairs("seats"):
        wanted = frozenset(items.scalars("a move or a fact"))
        found.append(Expectation(line, f"concealed from {seat.text}", wanted, partial(_concealed, seat.text, number)))
    for key in _FIGURE_KEYS:
        for path, node in fields.node(key).pairs(key):
            with problems.at(path.line):
                found += _read_figure(pack, key, path, node, problems)
    return [_read_move(item, problems) for item in fields.node("moves").children if item.kind != "null"], found


def _read_figure(pack: Pack, key: str, given: YamlNode, node: YamlNode, problems: Problems) -> Iterator[Expectation]:
    name, *keys = split_path(given.text)
    fact = read_keys(find_family(pack.manifest, name), keys)
    line, path = given.line, pack.manifest.path(fact)
    if key == "parts":
        for rule, amount in node.fields("a figure's parts", pack.by_id, problems).items():
            number = str(ANY_NUMBER.read(amount.text))
            yield Expectation(amount.line, f"{path}: {rule}", number, partial(_part, fact, rule))
    elif key == "uncertain":
        yield Expectation(line, path, "uncertain", partial(_uncertain, fact, "value"))
        for detail, value in node.fields("an uncertain figure", ("min", "max", "on"), problems).items():
            wanted = _read_ids(value) if detail == "on" else str(ANY_NUMBER.read(value.text))
            yield Expectation(line, f"{path} {detail}", wanted, partial(_uncertain, fact, detail))
    elif key == "not_counted":
        yield Expectation(line, f"not counted in {path}", _read_ids(node), partial(_not_counted, fact))
    else:
        levels = frozenset(_dated(level.text, turns.scalars("a turn")) for level, turns in node.pairs("levels"))
        yield Expectation(line, f"marks of {path}", levels, partial(_marks, fact))


def _pending(replay: Replay) -> Actual:
    return _ids(replay.referee.close(replay.position).reasons)


def _findings(replay: Replay) -> Actual:
    return {each.rule for result in replay.results if not (result.move or result.fact) for each in result.violations}


def _status_words(replay: Replay) -> Actual:
    now = status(replay)
    return " ".join([now.over or "", *now.reminders, *(f"{each.who}: {each.message}" for each in now.awaited)])


def _concealed(seat: str, submissions: int, replay: Replay) -> Actual:
    """The moves and the paths of facts, in the first so many submissions, that a seat may not know."""
    manifest, whole = replay.manifest, replay.record._replace(submissions=replay.record.submissions[:submissions])

    def items(seen: Record) -> set[str]:
        facts = [each for one in seen.submissions for each in (*one.facts, *one.claims)]
        moves = {manifest.sentences.write(entry.move) for one in seen.submissions for entry in one.moves}
        return moves | {manifest.path(each.fact) for each in (*facts, *(seen.start.facts if seen.start else ()))}

    return items(whole) - items(Game(whole).known_to(read_senders(manifest, seat)).record)


def _part(fact: Atom, rule: str, replay: Replay) -> Actual:
    own = [part for part in contributions(replay.referee, replay.ended(), fact) if part.reason[0] == rule]
    least, most = sum(part.low for part in own), sum(part.high for part in own)
    return str(least) if least == most else f"{least} to {most}"


def _uncertain(fact: Atom, key: str, replay: Replay) -> Actual:
    value = evaluate(replay.referee, replay.ended(), [fact])[fact]
    if not isinstance(value, Uncertain):
        return str(value)
    shown = {"value": "uncertain", "min": str(value.low), "max": str(value.high)}
    return shown.get(key) or set(map(replay.manifest.path, value.deciding))


def _not_counted(fact: Atom, replay: Replay) -> Actual:
    return _ids(not_counted(replay.referee, replay.ended(), fact))


def _marks(fact: Atom, replay: Replay) -> Actual:
    marked = set()
    for mark in marks_for(Course(replay), fact)[0]:
        on_time = [mark.on_time.turn] if mark.on_time else []
        marked.add(_dated(mark.level, [mark.dates.earliest, mark.dates.turn, mark.dates.latest, *on_time]))
    return marked


def _dated(level: object, turns: Sequence[str | None]) -> str:
    return f"{level} in {' / '.join(turn or 'none' for turn in turns)}"
