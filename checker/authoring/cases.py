"""Reads a pack's rule cases."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from checker.base.decoding import read_text
from checker.base.spelling import keyword
from checker.base.terms import Atom
from checker.base.yaml_nodes import Fields, YamlNode, compose
from checker.errors import Problems, bad
from checker.files.facts import find_family, read_keys, split_path
from checker.files.game_file import GAME_KEYS, choose_pack, read_record
from checker.files.record import Record
from checker.packs.library import OutsidePacks
from checker.packs.pack import Pack
from checker.packs.vocabulary import ANY_NUMBER, Numbers

_CASE_KEYS = ("name", "source", "scenario", "table", "rulings", "start", "turns", "refused", "after", "says", "omits")
_SUBMISSION_KEYS = ("uncertain", "parts", "not_counted", "findings", "pending", "status", "concealed", "marks")
_MOVE_KEYS = ("expect", "rules", "on", "says", "omits")

#: Expected rule ids or other names: exactly these, or True for some, or None for no expectation.
ExpectedSet: TypeAlias = frozenset[str] | Literal[True] | None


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
    #: Who is then awaited, and the status's words.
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


def read_cases(pack: Pack) -> list[Case]:
    """The cases in the pack's own folder. For house rules, those are not the game's."""
    cases: list[Case] = []
    folder = pack.folders[-1] / "cases"
    for path in sorted(folder.rglob("*.y*ml")):
        if not any(part.startswith(".") for part in path.relative_to(folder).parts):
            cases += _read_file(pack, path)
    return cases


def selected(cases: list[Case], words: str) -> list[Case]:
    """The cases whose name or file name holds these words."""
    return [case for case in cases if words.casefold() in f"{case.name} {Path(case.file).name}".casefold()]


def dated_level(level: object, turns: Sequence[str | None]) -> str:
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
    expected = (
        tuple(_expected_submission(pack, each, problems) for each in fields["turns"].children)
        if "turns" in fields
        else ()
    )
    name = fields["name"].scalar("a name")
    if after is None and any(_wording(node)):
        raise bad("only a case with after says anything of its own", "Put says and omits on a move or a status.")
    refused = _rules(fields.get("refused"))
    return Case(name, problems.file or "", node.line, record, expected, refused, after, _wording(node))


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


def _expected_submission(pack: Pack, node: YamlNode, problems: Problems) -> ExpectedSubmission:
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
    told = fields.node("status").fields("a status", ("waiting_for", *ExpectedWords._fields), problems)
    waiting = told.texts("waiting_for") if "waiting_for" in told else None
    seats = fields.node("concealed").pairs("seats")
    concealed = {seat.text: frozenset(items.scalars("a move or a fact")) for seat, items in seats}
    lacking = {_fact(pack, path): _rules(rules) for path, rules in fields.node("not_counted").pairs("sums")}
    marks = {_fact(pack, path): _marks(levels) for path, levels in fields.node("marks").pairs("figures")}
    wording = _wording(fields.node("status"))
    return ExpectedSubmission(moves, figures, parts, findings, pending, waiting, wording, concealed, lacking, marks)


def _expected_move(item: YamlNode, problems: Problems) -> ExpectedMove:
    expect = item.get("expect")
    if expect is not None and expect.text not in ("legal", "illegal", "depends"):
        problems.add(expect.line, "expect takes legal, illegal or depends", "Choose one of the three.")
    verdict = expect.text if expect else "legal"
    return ExpectedMove(verdict, _rules(item.get("rules")), _paths(item.get("on")), _wording(item))


def _marks(node: YamlNode) -> frozenset[str]:
    return frozenset(dated_level(level.text, turns.scalars("a turn")) for level, turns in node.pairs("levels"))


def _wording(node: YamlNode) -> ExpectedWords:
    says, omits = (tuple(words.scalars("words")) if (words := node.get(key)) else () for key in ExpectedWords._fields)
    return ExpectedWords(says, omits)


def _rules(node: YamlNode | None) -> ExpectedSet:
    if node is None:
        return None
    if node.text == "yes":
        return True
    return frozenset(() if node.text == "no" else node.scalars("a rule id"))


def _paths(node: YamlNode | None) -> frozenset[str] | None:
    return None if node is None else frozenset(node.scalars("a fact"))


def _fact(pack: Pack, path: YamlNode) -> Atom:
    name, *keys = split_path(path.text)
    return read_keys(find_family(pack.manifest, name), keys)
