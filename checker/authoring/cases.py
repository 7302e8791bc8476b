"""Reads a pack's rule cases and runs them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from checker.base.composing import compose
from checker.base.decoding import read_text
from checker.base.nodes import Fields, YamlNode
from checker.base.spelling import keyword
from checker.base.terms import Atom
from checker.errors import CasusError, Problems, bad
from checker.files.facts import find_family, read_keys, split_path
from checker.files.game_file import GAME_KEYS, choose_pack, read_record, read_senders
from checker.files.record import Record, Submission
from checker.judging.course import Course
from checker.judging.figures import Uncertain, contributions, evaluate, not_counted
from checker.judging.game_so_far import GameSoFar
from checker.judging.marks import marks_for
from checker.judging.replay import Replay, opening
from checker.judging.results import Result, Status
from checker.judging.secrecy import known_to
from checker.judging.starts import Unreachable, broken_invariants
from checker.judging.status import status
from checker.packs.library import Outside
from checker.packs.pack import Pack
from checker.packs.vocabulary import ANY_NUMBER, Numbers

_CASE_KEYS = ("name", "source", "scenario", "table", "rulings", "start", "turns", "refused", "after")
_SUBMISSION_KEYS = ("uncertain", "parts", "not_counted", "findings", "pending", "status", "concealed", "marks")
_MOVE_KEYS = ("expect", "rules", "on", "says")

#: Expected rule ids: exactly these, or True for some, or None for no expectation.
Rules: TypeAlias = frozenset[str] | Literal[True] | None


class ExpectedMove(NamedTuple):
    verdict: str = "legal"
    rules: Rules = None
    on: frozenset[str] | None = None
    says: tuple[str, ...] = ()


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
    findings: Rules
    pending: Rules
    #: Who is then awaited, and words that the status must hold.
    waiting_for: tuple[str, ...] | None
    says: tuple[str, ...]
    #: By seat, the moves and the paths of facts so far that it may not know.
    concealed: Mapping[str, frozenset[str]]
    #: By sum, the rules that say why something adds nothing to it.
    not_counted: Mapping[Atom, Rules]
    #: By figure, each marked level with its earliest turn, its plain one, its latest, and any other on time.
    marks: Mapping[Atom, frozenset[str]]


class Case(NamedTuple):
    name: str
    file: str
    line: int
    record: Record
    expected: tuple[ExpectedSubmission, ...]
    refused: Rules
    after: Record | None


class Mismatch(NamedTuple):
    line: int
    subject: str
    expected: str
    actual: str


def read_cases(pack: Pack) -> list[Case]:
    """The cases in the pack's own folder. House rules answer to theirs, not to the game's."""
    cases: list[Case] = []
    folder = pack.folders[-1] / "cases"
    for path in sorted(folder.rglob("*.y*ml")):
        if not any(part.startswith(".") for part in path.relative_to(folder).parts):
            cases += _read_file(pack, path)
    return cases


def selected(cases: list[Case], words: str) -> list[Case]:
    """The cases whose name or file name holds these words."""
    return [case for case in cases if words.casefold() in f"{case.name} {Path(case.file).name}".casefold()]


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
        after = read_record(choose_pack(earlier, Outside()), earlier, problems)
        fields["start"] = compose(f"turn: {pack.manifest.calendar.show(1)}", "")
    reader = _unbounded(pack) if "refused" in fields else pack
    record = read_record(reader, fields, problems, _SUBMISSION_KEYS, _MOVE_KEYS)
    expected = tuple(_expected(pack, each, problems) for each in fields["turns"].children) if "turns" in fields else ()
    name = fields["name"].scalar("a name")
    return Case(name, problems.file or "", node.line, record, expected, _rules(fields.get("refused")), after)


def _unbounded(pack: Pack) -> Pack:
    """A start that is to be refused may leave a number's bounds or stand in mid-turn, to try any invariant."""
    facts = {
        name: replace(
            fact,
            value=ANY_NUMBER if isinstance(fact.value, Numbers) else fact.value,
            lasts="lasting" if fact.kind == "tracked" else fact.lasts,
        )
        for name, fact in pack.manifest.facts.items()
    }
    return replace(pack, manifest=replace(pack.manifest, facts=facts))


def _rules(node: YamlNode | None) -> Rules:
    if node is None:
        return None
    return node.text == "yes" or frozenset(() if node.text == "no" else node.scalars("a rule id"))


def _paths(node: YamlNode | None) -> frozenset[str] | None:
    return None if node is None else frozenset(node.scalars("a fact"))


def _expected(pack: Pack, node: YamlNode, problems: Problems) -> ExpectedSubmission:
    fields = Fields((keyword(key.text), value) for key, value in node.pairs("a submission"))
    moves = [_expected_move(item, problems) for item in fields.node("moves").children if item.kind != "null"]
    figures, parts = [], []
    for key, value in fields.node("uncertain").pairs("uncertain"):
        with problems.at(key.line):
            own = value.fields("an uncertain figure", ("min", "max", "on"), problems)
            low, high = (ANY_NUMBER.read(own[end].text) if end in own else None for end in ("min", "max"))
            figures.append(ExpectedFigure(_fact(pack, key), low, high, _paths(own.get("on")), key.line))
    for key, value in fields.node("parts").pairs("parts"):
        with problems.at(key.line):
            amounts = value.fields("a figure's parts", tuple(pack.by_id), problems).items()
            parts += [ExpectedPart(_fact(pack, key), rule, ANY_NUMBER.read(n.text), n.line) for rule, n in amounts]
    findings, pending = _rules(fields.get("findings")) or frozenset(), _rules(fields.get("pending"))
    told = fields.node("status").fields("a status", ("waiting_for", "says"), problems)
    waiting = told.texts("waiting_for") if "waiting_for" in told else None
    seats = fields.node("concealed").pairs("seats")
    concealed = {seat.text: frozenset(items.scalars("a move or a fact")) for seat, items in seats}
    lacking = {_fact(pack, path): _rules(rules) for path, rules in fields.node("not_counted").pairs("sums")}
    marks = {
        _fact(pack, path): frozenset(_mark(level.text, turns.scalars("a turn")) for level, turns in own.pairs("levels"))
        for path, own in fields.node("marks").pairs("figures")
    }
    says = told.texts("says")
    return ExpectedSubmission(moves, figures, parts, findings, pending, waiting, says, concealed, lacking, marks)


def _mark(level: object, turns: Sequence[str | None]) -> str:
    return f"{level} in {' / '.join(turn or 'none' for turn in turns)}"


def _expected_move(item: YamlNode, problems: Problems) -> ExpectedMove:
    expect, says = item.get("expect"), item.get("says")
    if expect is not None and expect.text not in ("legal", "illegal", "depends"):
        problems.add(expect.line, "expect takes legal, illegal or depends", "Choose one of the three.")
    words = tuple(says.scalars("words")) if says else ()
    return ExpectedMove(expect.text if expect else "legal", _rules(item.get("rules")), _paths(item.get("on")), words)


def _fact(pack: Pack, path: YamlNode) -> Atom:
    name, *keys = split_path(path.text)
    return read_keys(find_family(pack.manifest, name), keys)


def playable(case: Case, pack: Pack) -> Record:
    """The case as a record under `pack`, which may be a variant of the one that it was read with."""
    record = case.record._replace(pack=pack)
    if case.after is not None:
        return GameSoFar(case.after).continued_as(record)[0]._replace(submissions=record.submissions, file=case.file)
    return record


def run_case(case: Case, pack: Pack) -> Iterator[Mismatch]:
    """Each way in which the pack departs from the case."""
    try:
        record = playable(case, pack)
        replay = replace(opening(record), screens_reports=True)
    except Unreachable as error:
        if case.refused:
            broken = {reason[0] for reason in error.reasons}
            yield from _compare_rules(case.line, "the start's broken invariants", case.refused, broken)
        else:
            yield Mismatch(case.line, "the start", "a position", str(error))
        return
    except CasusError as error:
        if not (case.refused and case.after):
            yield Mismatch(case.line, "the start", "a position", str(error))
        return
    if case.refused:
        yield Mismatch(case.line, "the start", "refused", "accepted")
    for submission, expected in zip(record.submissions, case.expected, strict=True):
        try:
            replay = replay.afresh().submitted(submission)
            yield from _compare(replay, submission, expected)
            yield from _compare_views(record, submission, expected)
        except CasusError as error:
            yield Mismatch(submission.line, "the submission", "a verdict", f"a fault: {error}")
            return
    overridden = record.start and record.start.allowed or any(e.allowed for s in record.submissions for e in s.moves)
    if record.submissions and not overridden:
        yield from _invariants_kept(replay, record.submissions[-1].line)


def _invariants_kept(replay: Replay, line: int) -> Iterator[Mismatch]:
    try:
        broken = {reason[0] for reason in broken_invariants(replay.referee, replay.position)}
    except CasusError as error:
        broken = {f"a fault: {error}"}
    yield from _compare_rules(line, "broken invariants", frozenset(), broken)


def _compare(replay: Replay, submission: Submission, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    moves = [result for result in replay.results if result.move is not None]
    for result, wanted in zip(moves, expected.moves, strict=True):
        yield from _compare_move(result, wanted)
    findings = [result for result in replay.results if result.move is None]
    for claim in findings:
        if claim.fact:
            yield Mismatch(claim.line, claim.fact, str(claim.claimed), str(claim.actual))
    duties = {each.rule for result in findings if not result.fact for each in result.violations}
    yield from _compare_rules(submission.line, "findings", expected.findings, duties)
    if expected.pending is not None:
        pending = {reason[0] for reason in replay.referee.close(replay.position).reasons}
        yield from _compare_rules(submission.line, "pending", expected.pending, pending)
    if expected.waiting_for is not None or expected.says:
        yield from _compare_status(status(replay), submission.line, expected)
    yield from _compare_figures(replay, expected)
    for fact, rules in expected.not_counted.items():
        given = {reason[0] for reason in not_counted(replay.referee, replay.ended(), fact)}
        yield from _compare_rules(submission.line, f"not counted in {replay.manifest.path(fact)}", rules, given)
    for fact, levels in expected.marks.items():
        marked = set()
        for mark in marks_for(Course(replay), fact)[0]:
            turns = [mark.dates.earliest, mark.dates.turn, mark.dates.latest]
            marked.add(_mark(mark.level, [*turns, mark.on_time.turn] if mark.on_time else turns))
        yield from _compare_rules(submission.line, f"marks of {replay.manifest.path(fact)}", levels, marked)


def _compare_status(now: Status, line: int, expected: ExpectedSubmission) -> Iterator[Mismatch]:
    if expected.waiting_for not in (None, now.waiting_for):
        yield Mismatch(line, "waiting for", ", ".join(expected.waiting_for or ()), ", ".join(now.waiting_for))
    said = " ".join([now.over or "", *now.reminders, *(f"{each.who}: {each.message}" for each in now.awaited)])
    yield from (Mismatch(line, "the status", words, said) for words in expected.says if words not in said)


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
        hidden = items(earlier) - items(known_to(GameSoFar(earlier), read_senders(manifest, seat)).record)
        yield from _compare_rules(submission.line, f"concealed from {seat}", wanted, hidden)


def _compare_move(result: Result, wanted: ExpectedMove) -> Iterator[Mismatch]:
    move, line = result.move or "", result.line
    said = [f"{each.message}  ({each.cite}) {each.chain or ''}".strip() for each in result.violations] + list(
        result.notes
    )
    if result.verdict != wanted.verdict:
        yield Mismatch(line, move, wanted.verdict, f"{result.verdict}. {' '.join(said)}".strip())
        return
    yield from _compare_rules(line, f"{move}: rules", wanted.rules, {each.rule for each in result.violations})
    if wanted.on is not None and wanted.on != set(result.depends_on):
        yield Mismatch(line, f"{move}: deciding facts", _listed(wanted.on), _listed(set(result.depends_on)))
    for words in wanted.says:
        if words not in " ".join(said):
            yield Mismatch(line, f"{move}: wording", words, " ".join(said) or "nothing said")


def _compare_rules(line: int, subject: str, wanted: Rules, actual: set[str]) -> Iterator[Mismatch]:
    if wanted is not None and (not actual if wanted is True else wanted != frozenset(actual)):
        yield Mismatch(line, subject, "some" if wanted is True else _listed(wanted), _listed(actual))


def _listed(value: object) -> str:
    return (", ".join(sorted(value)) or "none") if isinstance(value, (set, frozenset)) else str(value)
