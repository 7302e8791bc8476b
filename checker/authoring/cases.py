"""Reads a pack's test cases and runs them, to find where the pack departs from each and which rules they exercise."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from checker.base.spelling import keyword
from checker.base.terms import Atom
from checker.base.text_files import read_text
from checker.base.yaml_nodes import Fields, YamlNode, compose
from checker.errors import CasusError, Problems, bad
from checker.files.facts import find_family, read_keys, split_path
from checker.files.game_file import GAME_KEYS, choose_pack, read_record, read_senders
from checker.files.record import Record, Submission
from checker.game import Game
from checker.judging.figures import Uncertain, contributions, evaluate, not_counted
from checker.judging.look_ahead import Course, marks_for
from checker.judging.replay import Replay, opening
from checker.judging.results import Result, Status
from checker.judging.starts import Unreachable, broken_invariants
from checker.judging.status import status
from checker.packs.library import OutsidePacks, rule_files
from checker.packs.pack import Pack, Trace
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import ANY_NUMBER, Numbers
from checker.recording.continuing import continued_as

_CASE_KEYS = ("name", "source", "scenario", "table", "rulings", "start", "turns", "refused", "after", "says", "omits")
_SUBMISSION_KEYS = ("uncertain", "parts", "not_counted", "findings", "pending", "status", "concealed", "marks")
_MOVE_KEYS = ("expect", "rules", "on", "says", "omits")

#: Expected rule ids or other names: exactly these, or True for some, or None for no expectation.
ExpectedSet: TypeAlias = frozenset[str] | Literal[True] | None
#: The heads of a pack's checks on its own data. Lint runs those, and no case can.
_DATA_CHECKS = ("oddity", "acknowledged")


class ExpectedWords(NamedTuple):
    """Words that must be said, and words that must not."""

    says: tuple[str, ...] = ()
    omits: tuple[str, ...] = ()


class ExpectedMove(NamedTuple):
    verdict: str = "legal"
    rules: ExpectedSet = None
    on: frozenset[str] | None = None
    wording: ExpectedWords = ExpectedWords()


class ExpectedFigure(NamedTuple):
    fact: Atom
    low: int | None
    high: int | None
    on: frozenset[str] | None
    line: int


class ExpectedPart(NamedTuple):
    fact: Atom
    rule: str
    amount: int
    line: int


class ExpectedSubmission(NamedTuple):
    moves: Sequence[ExpectedMove]
    uncertain: Sequence[ExpectedFigure]
    parts: Sequence[ExpectedPart]
    findings: ExpectedSet
    pending: ExpectedSet
    #: Who is awaited after the submission, and what the status must say.
    waiting_for: tuple[str, ...] | None
    wording: ExpectedWords
    #: By seat, the moves and the paths of facts so far that it may not know.
    concealed: Mapping[str, frozenset[str]]
    #: By sum, the rules that say why something adds nothing to it.
    not_counted: Mapping[Atom, ExpectedSet]
    #: By figure, each marked level with its earliest turn, its plain one, its latest, and any other on time.
    marks: Mapping[Atom, frozenset[str]]


class Case(NamedTuple):
    name: str
    file: str
    line: int
    record: Record
    expected: tuple[ExpectedSubmission, ...]
    refused: ExpectedSet
    #: An earlier game that this one continues.
    after: Record | None
    #: The words expected in the notes on continuing the game under `after`.
    wording: ExpectedWords


class Mismatch(NamedTuple):
    line: int
    subject: str
    expected: str
    actual: str


class CaseRun(NamedTuple):
    case: Case
    mismatches: tuple[Mismatch, ...]
    trace: Trace


def read_cases(pack: Pack, only: str = "") -> list[Case]:
    """The cases in the pack's own folder, not its base game's, whose name or file name holds the words `only`."""
    cases: list[Case] = []
    folder = pack.folders[-1] / "cases"
    for path in sorted(folder.rglob("*.y*ml")):
        if not any(part.startswith(".") for part in path.relative_to(folder).parts):
            cases += _read_file(pack, path)
    return [case for case in cases if only.casefold() in f"{case.name} {Path(case.file).name}".casefold()]


def playable(case: Case, pack: Pack) -> Record:
    """The case as a record under `pack`, which may be a variant of the one that it was read with."""
    record = case.record._replace(pack=pack)
    if case.after is not None:
        return continued_as(Game(case.after), record)[0]._replace(submissions=record.submissions, file=case.file)
    return record


def run_case(case: Case, pack: Pack) -> Iterator[Mismatch]:
    """Each way in which the pack departs from the case."""
    try:
        record = playable(case, pack)
        replay = opening(record)._replace(screens_reports=True)
    except CasusError as error:
        if case.refused and isinstance(error, Unreachable):
            broken = {reason[0] for reason in error.reasons}
            yield from _compare_sets(case.line, "the start's broken invariants", case.refused, broken)
        elif not (case.refused and case.after):
            yield Mismatch(case.line, "the start", "a position", str(error))
        return
    if case.refused:
        yield Mismatch(case.line, "the start", "refused", "accepted")
    if case.after and any(case.wording):
        notes = continued_as(Game(case.after), case.record._replace(pack=pack))[1]
        yield from _compare_words(case.line, "the continued game", " ".join(notes), case.wording)
    for submission, expected in zip(record.submissions, case.expected, strict=True):
        try:
            replay = replay.without_results().submitted(submission)
            yield from _compare_submission(replay, submission, expected)
            yield from _compare_views(record, submission, expected)
        except CasusError as error:
            yield Mismatch(submission.line, "the submission", "a verdict", f"a fault: {error}")
            return
    entries = (entry for submission in record.submissions for entry in submission.moves)
    overridden = (record.start and record.start.allowed) or any(entry.allowed for entry in entries)
    if record.submissions and not overridden:
        yield from _compare_invariants(replay, record.submissions[-1].line)


def own_rules(pack: Pack) -> list[Rule]:
    """The rules that the pack's cases must exercise. For house rules, those are only the house's own."""
    folder = pack.folders[-1]
    files = {*map(str, rule_files(folder)), *(str(folder / table.file) for table in pack.manifest.tables)}
    return [
        rule
        for rule in pack.rules
        if rule.file in files and any(statement.head[0] not in _DATA_CHECKS for statement in rule.statements)
    ]


def run_traced(pack: Pack, cases: Sequence[Case]) -> list[CaseRun]:
    """Run the cases, and note the statements that each reads and fires."""
    trace, runs = Trace(set(), set()), []
    traced = replace(pack, trace=trace)
    for case in cases:
        mismatches = tuple(run_case(case, traced))
        runs.append(CaseRun(case, mismatches, Trace(set(trace.read), set(trace.fired))))
        trace.read.clear()
        trace.fired.clear()
    return runs


def unexercised(rules: Sequence[Rule], runs: Sequence[CaseRun]) -> list[Rule]:
    """The rules that no case exercises. A rule that gives a reason must give it; any other need only apply."""
    fired = {statement for run in runs for statement in run.trace.fired}

    def exercised(rule: Rule) -> bool:
        giving = [each for each in rule.statements if re.search(rf"[(,]\s*{rule.id}\b", each.head_text)]
        return not fired.isdisjoint(giving or rule.statements)

    return [rule for rule in rules if not exercised(rule)]


def _dated_level(level: object, turns: Sequence[str | None]) -> str:
    return f"{level} in {' / '.join(turn or 'none' for turn in turns)}"


def _read_file(pack: Pack, path: Path) -> list[Case]:
    problems, cases = Problems(str(path)), []
    root = compose(read_text(path), str(path))
    with problems.at(root.line):
        for node in root.items("cases"):
            with problems.at(node.line):
                cases.append(_read_case(pack, node, problems))
    problems.raise_any()
    return cases


def _read_case(pack: Pack, node: YamlNode, problems: Problems) -> Case:
    fields = node.fields("a case", _CASE_KEYS, problems)
    if "name" not in fields:
        raise bad("the case has no name", "Add  name: what it shows")
    if not {"turns", "refused"} & fields.keys():
        raise bad("the case expects nothing", "Give it turns to play, or refused.")
    after = None
    if "after" in fields:
        earlier = fields["after"].fields("a game file", GAME_KEYS, problems)
        earlier.setdefault("game", YamlNode("scalar", node.line, pack.manifest.follows or ""))
        after = read_record(choose_pack(earlier, OutsidePacks()), earlier, problems)
        fields["start"] = compose(f"turn: {pack.manifest.calendar.show(1)}", "")
    reader = _unbounded(pack) if "refused" in fields else pack
    record = read_record(reader, fields, problems, _SUBMISSION_KEYS, _MOVE_KEYS)
    expected = tuple(_expected_submission(pack, each, problems) for each in fields.node("turns").children)
    name = fields["name"].scalar("a name")
    if after is None and any(_expected_words(node)):
        raise bad("only a case with after says anything of its own", "Put says and omits on a move or a status.")
    refused = _expected_rules(fields.get("refused"))
    return Case(name, problems.file or "", node.line, record, expected, refused, after, _expected_words(node))


def _unbounded(pack: Pack) -> Pack:
    """The pack with loosened facts, so that a start which is to be refused can break a bound or stand in mid-turn."""
    facts = {
        name: replace(
            fact,
            value=ANY_NUMBER if isinstance(fact.value, Numbers) else fact.value,
            lasts="lasting" if fact.kind == "tracked" else fact.lasts,
        )
        for name, fact in pack.manifest.facts.items()
    }
    return replace(pack, manifest=replace(pack.manifest, facts=facts))


def _expected_submission(pack: Pack, node: YamlNode, problems: Problems) -> ExpectedSubmission:
    fields = Fields((keyword(key.text), value) for key, value in node.pairs("a submission"))
    moves = [_expected_move(item, problems) for item in fields.node("moves").children if item.kind != "null"]
    figures, parts = [], []
    for key, value in fields.node("uncertain").pairs("uncertain"):
        with problems.at(key.line):
            own = value.fields("an uncertain figure", ("min", "max", "on"), problems)
            low, high = (ANY_NUMBER.read(own[end].text) if end in own else None for end in ("min", "max"))
            figures.append(ExpectedFigure(_read_fact(pack, key), low, high, _expected_paths(own.get("on")), key.line))
    for key, value in fields.node("parts").pairs("parts"):
        with problems.at(key.line):
            amounts = value.fields("a figure's parts", tuple(pack.by_id), problems).items()
            parts += [ExpectedPart(_read_fact(pack, key), rule, ANY_NUMBER.read(n.text), n.line) for rule, n in amounts]
    findings, pending = _expected_rules(fields.get("findings")) or frozenset(), _expected_rules(fields.get("pending"))
    told = fields.node("status").fields("a status", ("waiting_for", *ExpectedWords._fields), problems)
    waiting = told.texts("waiting_for") if "waiting_for" in told else None
    seats = fields.node("concealed").pairs("seats")
    concealed = {seat.text: frozenset(items.scalars("a move or a fact")) for seat, items in seats}
    lacking = {
        _read_fact(pack, path): _expected_rules(rules) for path, rules in fields.node("not_counted").pairs("sums")
    }
    marks = {_read_fact(pack, path): _expected_marks(levels) for path, levels in fields.node("marks").pairs("figures")}
    wording = _expected_words(fields.node("status"))
    return ExpectedSubmission(moves, figures, parts, findings, pending, waiting, wording, concealed, lacking, marks)


def _expected_move(item: YamlNode, problems: Problems) -> ExpectedMove:
    expect = item.get("expect")
    if expect is not None and expect.text not in ("legal", "illegal", "depends"):
        problems.add(expect.line, "expect takes legal, illegal or depends", "Choose one of the three.")
    verdict = expect.text if expect else "legal"
    return ExpectedMove(
        verdict, _expected_rules(item.get("rules")), _expected_paths(item.get("on")), _expected_words(item)
    )


def _expected_marks(node: YamlNode) -> frozenset[str]:
    return frozenset(_dated_level(level.text, turns.scalars("a turn")) for level, turns in node.pairs("levels"))


def _expected_words(node: YamlNode) -> ExpectedWords:
    says, omits = (tuple(words.scalars("words")) if (words := node.get(key)) else () for key in ExpectedWords._fields)
    return ExpectedWords(says, omits)


def _expected_rules(node: YamlNode | None) -> ExpectedSet:
    if node is None:
        return None
    if node.text == "yes":
        return True
    return frozenset(() if node.text == "no" else node.scalars("a rule id"))


def _expected_paths(node: YamlNode | None) -> frozenset[str] | None:
    return None if node is None else frozenset(node.scalars("a fact"))


def _read_fact(pack: Pack, path: YamlNode) -> Atom:
    name, *keys = split_path(path.text)
    return read_keys(find_family(pack.manifest, name), keys)


def _compare_invariants(replay: Replay, line: int) -> Iterator[Mismatch]:
    try:
        broken = {reason[0] for reason in broken_invariants(replay.referee, replay.position)}
    except CasusError as error:
        broken = {f"a fault: {error}"}
    yield from _compare_sets(line, "broken invariants", frozenset(), broken)


def _compare_submission(replay: Replay, submission: Submission, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    moves = [result for result in replay.results if result.move is not None]
    for result, wanted in zip(moves, expected.moves, strict=True):
        yield from _compare_move(result, wanted)
    findings = [result for result in replay.results if result.move is None]
    for claim in findings:
        if claim.fact:
            yield Mismatch(claim.line, claim.fact, str(claim.claimed), str(claim.actual))
    duties = {each.rule for result in findings if not result.fact for each in result.violations}
    yield from _compare_sets(submission.line, "findings", expected.findings, duties)
    if expected.pending is not None:
        pending = {reason[0] for reason in replay.referee.close(replay.position).reasons}
        yield from _compare_sets(submission.line, "pending", expected.pending, pending)
    if expected.waiting_for is not None or any(expected.wording):
        yield from _compare_status(status(replay), submission.line, expected)
    yield from _compare_figures(replay, expected)
    for fact, rules in expected.not_counted.items():
        given = {reason[0] for reason in not_counted(replay.referee, replay.ended(), fact)}
        yield from _compare_sets(submission.line, f"not counted in {replay.manifest.path(fact)}", rules, given)
    for fact, levels in expected.marks.items():
        marked = set()
        for mark in marks_for(Course(replay), fact)[0]:
            turns = [mark.dates.earliest, mark.dates.turn, mark.dates.latest]
            marked.add(_dated_level(mark.level, [*turns, mark.on_time.turn] if mark.on_time else turns))
        yield from _compare_sets(submission.line, f"marks of {replay.manifest.path(fact)}", levels, marked)


def _compare_move(result: Result, wanted: ExpectedMove) -> Iterator[Mismatch]:
    move, line = result.move or "", result.line
    reasons = (f"{each.message}  ({each.cite}) {each.chain or ''}".strip() for each in result.violations)
    said = " ".join([*reasons, *result.notes])
    if result.verdict != wanted.verdict:
        yield Mismatch(line, move, wanted.verdict, f"{result.verdict}. {said}".strip())
        return
    yield from _compare_sets(line, f"{move}: rules", wanted.rules, {each.rule for each in result.violations})
    yield from _compare_sets(line, f"{move}: deciding facts", wanted.on, set(result.depends_on))
    yield from _compare_words(line, f"{move}: wording", said, wanted.wording)


def _compare_status(now: Status, line: int, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    if expected.waiting_for not in (None, now.waiting_for):
        yield Mismatch(line, "waiting for", ", ".join(expected.waiting_for or ()), ", ".join(now.waiting_for))
    said = " ".join([now.over or "", *now.reminders, *(f"{each.who}: {each.message}" for each in now.awaited)])
    yield from _compare_words(line, "the status", said, expected.wording)


def _compare_figures(replay: Replay, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    for fact, rule, amount, line in expected.parts:
        own = [part for part in contributions(replay.referee, replay.ended(), fact) if part.reason[0] == rule]
        least, most = sum(part.low for part in own), sum(part.high for part in own)
        if not least == most == amount:
            found = str(least) if least == most else f"{least} to {most}"
            yield Mismatch(line, f"{replay.manifest.path(fact)}: {rule}", str(amount), found)
    for fact, low, high, on, line in expected.uncertain:
        value, path = evaluate(replay.referee, replay.ended(), [fact])[fact], replay.manifest.path(fact)
        if not isinstance(value, Uncertain):
            yield Mismatch(line, path, "uncertain", str(value))
            continue
        deciding = set(map(replay.manifest.path, value.deciding))
        for key, wanted, actual in (("min", low, value.low), ("max", high, value.high), ("on", on, deciding)):
            if wanted is not None and wanted != actual:
                yield Mismatch(line, f"{path} {key}", _listed(wanted), _listed(actual))


def _compare_views(record: Record, submission: Submission, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    manifest = record.pack.manifest

    def items(seen: Record) -> set[str]:
        facts = [each for one in seen.submissions for each in (*one.facts, *one.claims)]
        moves = {manifest.sentences.write(entry.move) for one in seen.submissions for entry in one.moves}
        return moves | {manifest.path(each.fact) for each in (*facts, *(seen.start.facts if seen.start else ()))}

    for seat, wanted in expected.concealed.items():
        earlier = record._replace(submissions=record.submissions[: record.submissions.index(submission) + 1])
        hidden = items(earlier) - items(Game(earlier).known_to(read_senders(manifest, seat)).record)
        yield from _compare_sets(submission.line, f"concealed from {seat}", wanted, hidden)


def _compare_sets(line: int, subject: str, wanted: ExpectedSet, actual: set[str]) -> Iterator[Mismatch]:
    if wanted is not None and (not actual if wanted is True else wanted != frozenset(actual)):
        yield Mismatch(line, subject, "some" if wanted is True else _listed(wanted), _listed(actual))


def _compare_words(line: int, subject: str, said: str, wanted: ExpectedWords) -> Iterator[Mismatch]:
    yield from (Mismatch(line, subject, each, said or "nothing said") for each in wanted.says if each not in said)
    yield from (Mismatch(line, subject, f"not: {each}", said) for each in wanted.omits if each in said)


def _listed(value: object) -> str:
    return (", ".join(sorted(value)) or "none") if isinstance(value, (set, frozenset)) else str(value)
