"""A pack's screen.yaml: the panels on which a turn is made, and the moves and facts that belong to each row or place.

Only the page and lint read it. An entry that does not fit the pack is left out, since house rules may change a move
under it, and lint reports it.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import product
from operator import contains
from pathlib import Path
from typing import NamedTuple, TypeVar

from checker.base.terms import ANY, Atom, Term
from checker.base.yaml_nodes import YamlNode, as_list, compose, one_of
from checker.errors import BadInput, Problem, Problems, bad, quote, suggest
from checker.packs.fact_words import key_gaps
from checker.packs.grammar import GAP
from checker.packs.layouts import Layout, Shown, check_path, read_shown
from checker.packs.library import rule_text
from checker.packs.pack import Pack
from checker.packs.rule_files import Rule
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Names, Numbers, constant, is_yes

T = TypeVar("T")
SCREEN = "screen.yaml"
ROW, ME = "$row", "$me"
_OFFER_KEYS = ("move", "fact", "with", "label", "menu", "steps", "when", "unless", "remind")


class Offer(NamedTuple):
    """Some moves of one kind, or some reported facts of one family."""

    subject: MoveKind | Fact
    #: By its name, the place of each slot or key in the subject's atom.
    slots: Mapping[str, int]
    #: For each place, the names that may stand there. ROW and ME may be among them, and ANY stands for an amount.
    choices: tuple[tuple[Term, ...], ...]
    label: str = ""
    #: The name of the menu that holds it, if it is not in plain view.
    menu: str = ""
    #: The sizes of the steps by which its amount is raised. With none, the amount is typed.
    steps: tuple[int, ...] = ()
    #: Paths of facts that must all hold for it to be shown, and of facts none of which may.
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    #: While these all hold and the move is open, the player is reminded of it before sending.
    remind: tuple[str, ...] = ()

    def atoms(self, row: Term, players: Collection[Term], among: Iterable[Atom] | None = None) -> Iterator[Atom]:
        """What it offers in a row, to someone who plays these players: of all its forms, or else of those `among`."""
        subject, stand_ins = self.subject, {ROW: [row], ME: players}
        name, domains = (subject.name, subject.keys) if isinstance(subject, Fact) else (subject.id, subject.domains)
        columns: list[list[Term]] = [[name]]
        for domain, choices in zip(domains, self.choices, strict=True):
            named = (name for each in choices for name in stand_ins.get(str(each), [each]))
            columns.append([each for each in dict.fromkeys(named) if each is ANY or domain.holds(each)])
        return product(*columns) if among is None else (each for each in among if all(map(contains, columns, each)))


class ScreenRow(NamedTuple):
    """A tile or a run of tiles; or, in a sheet's panel, the sheet's row with this label or over this type."""

    label: str
    over: str
    show: tuple[Shown, ...] = ()
    offers: tuple[Offer, ...] = ()
    #: For a step of the prerequisite graph, the families of facts in which to list what it gives.
    gives: tuple[str, ...] = ()
    #: The rules whose effects are listed under a heading of their own, each with that heading.
    apart: tuple[tuple[str, str], ...] = ()


class Panel(NamedTuple):
    id: str
    title: str
    legend: str = ""
    #: It is one of the pack's sheets, or its board, or else a list of tiles.
    sheet: Layout | None = None
    is_board: bool = False
    rows: tuple[ScreenRow, ...] = ()
    readout: tuple[Shown, ...] = ()
    #: The rules whose text stands below it.
    footnotes: tuple[Rule, ...] = ()
    #: What the link to it says, if not its title.
    short: str = ""


MAP = Panel("map", "The map", is_board=True)


class Screen(NamedTuple):
    panels: tuple[Panel, ...]
    #: The figures that stay in view beside the button that sends a turn.
    readout: tuple[Shown, ...]
    problems: tuple[Problem, ...]

    @property
    def has_offers(self) -> bool:
        return any(row.offers for panel in self.panels for row in panel.rows)


@lru_cache(maxsize=16)
def screen_of(pack: Pack) -> Screen:
    """The game's panels, joined by those of its house rules. A pack with none shows its board and its sheets."""
    manifest, panels, readout, found = pack.manifest, dict[str, Panel](), tuple[Shown, ...](), list[Problem]()
    for file in filter(Path.exists, (folder / SCREEN for folder in pack.folders)):
        problems = Problems(str(file))
        reader = _ScreenReader(pack, problems)
        with suppress(BadInput), problems.at(None):  # Too many problems end the reading.
            fields = compose(rule_text(file), str(file)).fields(SCREEN, ("readout", "panels"), problems)
            readout = reader.shown(fields.node("readout")) or readout
            for name, node in fields.node("panels").pairs("panels"):
                with problems.at(name.line):
                    panels[name.text] = reader.panel(name.text, node)
        found += problems.found
    plain = [MAP] if manifest.board else []
    plain += [Panel(each.id, each.title, sheet=each) for each in manifest.layouts]
    return Screen(tuple(panels.values() or plain), readout, tuple(found))


def any_of(subject: MoveKind | Fact) -> Offer:
    """The offer of every move of a kind, or of every fact of a family."""
    if isinstance(subject, Fact):
        slots, domains = key_gaps(subject), list[Names | Numbers](subject.keys)
    else:
        slots, domains = {name: at for at, name in enumerate(subject.slots)}, list(subject.domains)
    choices = tuple(domain.values if isinstance(domain, Names) else (ANY,) for domain in domains)
    return Offer(subject, {name: at + 1 for name, at in slots.items()}, choices)


class _ScreenReader:
    def __init__(self, pack: Pack, problems: Problems) -> None:
        self.pack, self.manifest, self.problems = pack, pack.manifest, problems

    def each(self, nodes: Iterable[YamlNode], read: Callable[[YamlNode], T]) -> tuple[T, ...]:
        """What can be read of some entries. Each of the others is noted as a problem."""
        found = []
        for node in nodes:
            with self.problems.at(node.line):
                found.append(read(node))
        return tuple(found)

    def shown(self, node: YamlNode) -> tuple[Shown, ...]:
        facts = self.manifest.facts
        return self.each(node.items("facts"), lambda item: read_shown(item, facts, self.problems, (ROW, ME, "*")))

    def rule(self, node: YamlNode) -> Rule:
        return self.pack.by_id[one_of(node, self.pack.by_id, "rule")]

    def panel(self, name: str, node: YamlNode) -> Panel:
        keys = ("title", "legend", "sheet", "board", "rows", "readout", "footnotes", "short")
        fields, layouts = node.fields("a panel", keys, self.problems), {each.id: each for each in self.manifest.layouts}
        sheet = layouts[one_of(fields["sheet"], layouts, "sheet")] if "sheet" in fields else None
        if (is_board := is_yes(fields, "board")) and not self.manifest.board:
            raise bad("the pack has no board", "Give it one in pack.yaml, or take this key out.")
        rows = self.each(fields.node("rows").items("rows"), lambda item: self.row(item, sheet))
        footnotes, legend = self.each(as_list(fields.node("footnotes")), self.rule), fields.text("legend")
        title, readout = fields.text("title", sheet.title if sheet else name), self.shown(fields.node("readout"))
        return Panel(name, title, legend, sheet, is_board, rows, readout, footnotes, fields.text("short"))

    def row(self, node: YamlNode, sheet: Layout | None) -> ScreenRow:
        fields = node.fields("a row", ("label", "over", "show", "offers", "gives", "apart"), self.problems)
        label = fields.text("label")
        over = one_of(fields["over"], self.manifest.types, "type") if "over" in fields else ""
        if bool(label) == bool(over):
            raise bad("a row needs a label, or else a type to run over", "Give it one of the two.")
        if sheet and (over or label) not in (rows := [each.over or each.label for each in sheet.rows]):
            raise bad(f"the sheet {sheet.id} has no row {quote(over or label)}", suggest(over or label, rows))
        members = self.manifest.types[over].values if over else [constant(label)]
        offers = self.each(fields.node("offers").items("offers"), lambda item: self.offer(item, members))
        gives = tuple(one_of(each, self.manifest.facts, "fact") for each in as_list(fields.node("gives")))
        headings = dict(fields.node("apart").pairs("rules"))
        apart = self.each(headings, lambda rule: (self.rule(rule).id, headings[rule].scalar("a heading")))
        return ScreenRow(label, over, self.shown(fields.node("show")), offers, gives, apart)

    def offer(self, item: YamlNode, members: Iterable[Term]) -> Offer:
        fields = item.fields("an offer", _OFFER_KEYS, self.problems)
        kinds, facts = self.manifest.sentences.kinds, self.manifest.facts
        if ("move" in fields) == ("fact" in fields):
            raise bad("an offer is of a move, or else of a fact", "Give it one of the two.")
        if "move" in fields:
            offer = any_of(kinds[one_of(fields["move"], kinds, "move")])
        else:
            reported = [name for name, each in facts.items() if each.kind == "reported"]
            offer = any_of(facts[one_of(fields["fact"], reported, "reported fact")])
        named = {name: at for name, at in offer.slots.items() if offer.choices[at - 1] != (ANY,)}
        choices = list(offer.choices)
        for slot, node in fields.node("with").pairs("slots"):
            at = named[one_of(slot, named, "slot of names")] - 1
            choices[at] = tuple(name for each in as_list(node) for name in self.names(each, offer.choices[at]))
        for gap in GAP.findall(fields.text("label") + fields.text("menu")):
            if gap not in named:
                raise bad(f"unknown slot of names {quote(gap)}", suggest(gap, named))
        for node in (each for key in ("when", "unless", "remind") for each in as_list(fields.node(key))):
            path, _, value = node.scalar("a path").partition("=")
            check_path(path, facts, node.line, [f"${name}" for name in named])
            if value and not facts[path.partition(".")[0]].value.holds(constant(value)):
                raise bad(f"{path} cannot be {quote(value)}", "Give one of its values.", line=node.line)
        steps = tuple(map(Numbers(1, 1000).read, fields.texts("steps")))
        if steps and (ANY,) not in offer.choices:
            raise bad("only a move with a number has steps", "Take them out.")
        label, menu = fields.text("label"), fields.text("menu")
        when, unless, remind = map(fields.texts, ("when", "unless", "remind"))
        offer = Offer(offer.subject, offer.slots, tuple(choices), label, menu, steps, when, unless, remind)
        if not any(any(offer.atoms(each, self.manifest.players)) for each in members):
            raise bad("this offers nothing in its row", "Check that $row and $me fit their slots.")
        return offer

    def names(self, node: YamlNode, fitting: tuple[Term, ...]) -> list[Term]:
        """A name, or those of a type or a side."""
        text, manifest = node.scalar("a name"), self.manifest
        if text in (ROW, ME):
            return [text]
        named: tuple[Term, ...] = (constant(text),)
        if named[0] not in fitting:
            named = manifest.types[text].values if text in manifest.types else manifest.members(named[0])
        found = [each for each in named if each in fitting]
        if not found:
            raise bad(f"{quote(text)} does not fit this slot", suggest(text, map(manifest.names.__getitem__, fitting)))
        return found
