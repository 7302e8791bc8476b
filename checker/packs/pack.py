"""A loaded pack: its manifest, its rules, and the statements that the manifest implies."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.terms import Atom, Term, as_atom, as_term, fill, fits, predicate, write
from checker.errors import Problem, broken_pack
from checker.packs.charts import Chart, ChartFile
from checker.packs.fact_words import FactWords
from checker.packs.grammar import Grammar
from checker.packs.layouts import Board, Layout
from checker.packs.rule_files import PLACEHOLDER, Rule
from checker.packs.sentences import Sentences
from checker.packs.statements import Statement
from checker.packs.vocabulary import Calendar, Fact, Names, constant

#: A sender who is no player. No declared name can be this term.
UMPIRE = "'umpire"


class Definition(NamedTuple):
    term: str
    means: str
    cite: str
    also: tuple[str, ...]


class Omission(NamedTuple):
    """Something that the pack leaves out, and the kinds of move that it would govern."""

    text: str
    moves: tuple[str, ...] = ()


class Preset(NamedTuple):
    """The value that a table gives a reported fact."""

    value: Term
    rule: Rule
    line: int


class Ruling(NamedTuple):
    #: The first is the default.
    values: Names
    about: str


@dataclass(eq=False, repr=False)
class Manifest:
    """Everything that pack.yaml and words.yaml declare."""

    game: str
    title: str
    sources: str
    calendar: Calendar
    types: Mapping[str, Names]
    number_types: Collection[str]
    names: Mapping[Term, str]
    #: Players and sides: those who can send a submission.
    senders: Names
    sides: Mapping[Term, tuple[Term, ...]]
    #: Players outside a side whose moves it may send all the same.
    sends_for: Mapping[Term, tuple[Term, ...]]
    adjectives: Mapping[Term, tuple[str, ...]]
    sentences: Sentences
    facts: Mapping[str, Fact]
    fact_words: FactWords
    scenarios: Names
    rulings: Mapping[str, Ruling]
    not_checked: tuple[Omission, ...]
    layouts: tuple[Layout, ...]
    plot: tuple[str, ...]
    follows: str | None
    charts: Mapping[str, Chart]
    tables: tuple[ChartFile, ...]
    glossary: tuple[Definition, ...]
    board: Board | None
    #: The families of facts whose changes are news.
    announce: tuple[str, ...]

    def path(self, fact: Atom) -> str:
        return self.facts[fact[0]].path(fact)

    @property
    def has_marks(self) -> bool:
        """The engine reads the predicates on marks only in such a pack, as an older one may use their names."""
        return any(line.marks for layout in self.layouts for line in (*layout.rows, *layout.columns))

    def is_roll(self, move: Atom) -> bool:
        return self.sentences.kinds[move[0]].is_roll

    @property
    def players(self) -> list[Term]:
        return [who for who in self.senders.values if who not in self.sides]

    def not_checked_for(self, move: Atom) -> tuple[str, ...]:
        return tuple(each.text for each in self.not_checked if move[0] in each.moves)

    def family_of(self, atom: Atom) -> Fact | None:
        """The fact, if any, that an atom with its value states."""
        family = self.facts.get(atom[0])
        return family if family and family.predicate == predicate(atom) else None

    def players_of(self, senders: Collection[Term]) -> frozenset[Term]:
        """The players for whom these senders may move. The set is empty for the Umpire, who may move for anyone."""
        named = () if UMPIRE in senders else senders
        return frozenset(member for who in named for member in (*self.members(who), *self.sends_for.get(who, ())))

    def sender_name(self, who: Term) -> str:
        return "Umpire" if who == UMPIRE else self.senders.show(who)

    def sender_names(self, senders: Iterable[Term]) -> str:
        return " and ".join(map(self.sender_name, senders))

    def members(self, who: Term) -> tuple[Term, ...]:
        return self.sides.get(who, (who,))

    def makers_of(self, moves: Iterable[Atom]) -> frozenset[Term]:
        """The players whose moves these are. A die is nobody's."""
        kinds = self.sentences.kinds
        makers = (who for move in moves if not self.is_roll(move) for who in kinds[move[0]].makers(move))
        return frozenset(member for who in makers for member in self.members(who))

    def is_made_by(self, move: Atom, players: frozenset[Term]) -> bool:
        """Whether one of these players may make the move, alone or for a side."""
        makers = self.sentences.kinds[move[0]].makers(move)
        return not makers or any(not players.isdisjoint(self.members(maker)) for maker in makers)


class Trace(NamedTuple):
    """The statements that were handed to the solver, and those of them whose bodies held."""

    read: set[Statement]
    fired: set[Statement]


@dataclass(eq=False, repr=False)
class Pack:
    manifest: Manifest
    rules: tuple[Rule, ...]
    #: The game's folder, then those of any house rules.
    folders: tuple[Path, ...]
    #: Only a built-in pack is grounded in this process.
    trusted: bool
    house_rules: tuple[str, ...] = ()
    #: The game's rules that the house rules replace or switch off.
    displaced: tuple[Rule, ...] = ()
    presets: Mapping[Atom, Preset] = field(default_factory=dict)
    #: Filled in as the pack is played, where `casus test` asks for it.
    trace: Trace | None = None
    #: Under house rules, the game's own manifest.
    game_manifest: Manifest | None = None
    #: The ids that the house rules name under `off` or `replaces`.
    meant_to_go: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        return "+".join(self.house_rules) or self.manifest.game

    @property
    def departures(self) -> tuple[str, ...]:
        """What the house rules do to the game's own."""
        fates = ((rule, "Replaced" if rule.id in self.by_id else "Switched off") for rule in self.displaced)
        return tuple(f"{fate}: {rule.text} ({rule.citation}; {rule.id})" for rule, fate in fates)

    @cached_property
    def by_id(self) -> Mapping[str, Rule]:
        return {rule.id: rule for rule in self.rules if rule.id}

    @cached_property
    def statements(self) -> tuple[Statement, ...]:
        """The pack's statements, and those that follow from its manifest."""
        return (
            *(statement for rule in self.rules for statement in rule.statements),
            *_implied_statements(self.manifest),
        )

    @cached_property
    def derived(self) -> frozenset[str]:
        """The names of the predicates that the pack derives."""
        return frozenset(each.name for each in self.statements)

    @cached_property
    def awaited_dice(self) -> frozenset[str]:
        """The kinds of roll that a move can call for."""
        awaited = [each.head[1] for each in self.statements if each.name == "awaits"]
        rolls = (kind for kind in self.manifest.sentences.kinds.values() if kind.is_roll)
        return frozenset(kind.id for kind in rolls if any(fits(as_term(kind.pattern), each) for each in awaited))

    def rule_for(self, reason: Atom) -> Rule:
        rule = self.by_id.get(reason[0])
        if rule is None or len(rule.parameters) != len(reason) - 1:
            raise broken_pack(f"the reason {write(reason)} matches no rule header", self.name)
        return rule

    def rules_giving(self, family: str) -> list[Rule]:
        """The rules that set or derive facts of a family, or give a chart's cells."""
        return [rule for rule in self.rules if any(subject_of(each) == family for each in rule.statements)]

    def cite_of(self, family: str) -> str:
        return next((rule.citation for rule in self.rules_giving(family)), self.manifest.title)

    def rules_on(self, kind: str) -> list[Rule]:
        """The rules that speak of a kind of move."""
        return [rule for rule in self.rules if any(each.occasion == kind for each in rule.statements)]

    def citations_on(self, kind: str) -> list[str]:
        return list(dict.fromkeys(cite for rule in self.rules_on(kind) for cite in rule.citation.split("; ") if cite))

    def word(self, template: str, reason: Atom) -> str:
        """A rule's wording or citation with the reason's arguments put in."""
        rule, manifest = self.rule_for(reason), self.manifest
        arguments, values = dict(zip(rule.parameters, reason[1:], strict=True)), {}
        for gap in (gap for gap in PLACEHOLDER.finditer(template) if gap[1] in arguments):
            value, style = arguments[gap[1]], gap[2]
            if isinstance(value, int):
                shown = (
                    manifest.calendar.phrase(value) if style == "turn" else format(value, "+" if style == "+" else "")
                )
            else:
                name = manifest.names.get(value) or write(value)
                shown = manifest.fact_words.titles.get(name, name)
            values[gap[0].strip("{}")] = shown
        # A citation quotes a heading of the source, to which no article is added.
        return (Grammar() if template == rule.cite else manifest.fact_words.grammar).filled(template, values)


def subject_of(statement: Statement) -> str:
    """The name of the fact that it sets or adds to, or else of its head."""
    head = statement.head
    return str(as_atom(head[1])[0] if head[0] in ("becomes", "part") and head[1:] else head[0])


def _implied_statements(manifest: Manifest) -> list[Statement]:
    calendar = manifest.calendar
    texts: list[str | Atom] = [(names.id, value) for names in manifest.types.values() for value in names.values]
    texts += [("member", side, member) for side, members in manifest.sides.items() for member in members]
    texts += [("opening_turn", calendar.opening), ("last_turn", calendar.last)]
    if count := len(calendar.seasons):
        texts.append(f"year((T+{calendar.offset})/{count}) :- now(T)")
        texts += [
            f"season({constant(season)}) :- now(T), (T+{calendar.offset})\\{count} = {index}"
            for index, season in enumerate(calendar.seasons)
        ]
    for fact in manifest.facts.values():
        if fact.is_sum:
            keys = [f"K{index}" for index in range(len(fact.keys))]
            figure = write((fact.name, *keys))
            domain = [f"{names.id}({key})" for names, key in zip(fact.keys, keys, strict=True)]
            body = [f"part({figure},_,_)"] if fact.optional else domain
            body.append(f"N = #sum {{ A,R : part({figure},R,A) }}")
            texts.append(f"{write((fact.name, *keys, 'N'))} :- {', '.join(body)}")
    return [Statement(text) for text in texts]


def negative_cycles(pack: Pack) -> list[Problem]:
    """Statements that depend on themselves through `not` or an aggregate, and so may have no one answer."""
    import networkx  # It is slow to import, and judging needs the rest of this module.

    rules = [statement for statement in pack.statements if statement.body_text]
    heads: dict[str, list[Statement]] = {}
    for statement in rules:
        heads.setdefault(statement.name, []).append(statement)
    graph: networkx.DiGraph[Statement] = networkx.DiGraph()
    negative = []
    for statement in rules:
        for literal in statement.body:
            for atom in literal.atoms:
                for source in heads.get(atom[0], ()):
                    if fits(fill(atom, {}), source.head):
                        graph.add_edge(source, statement)
                        if literal.kind != "holds":
                            negative.append((source, statement))
    components = enumerate(networkx.strongly_connected_components(graph))
    component = {statement: index for index, members in components for statement in members}
    problems = {}
    for source, statement in negative:
        if component[source] == component[statement]:
            loop = networkx.shortest_path(graph, statement, source)
            written = next((each for each in loop if each.file), statement)
            names = " -> ".join(str(each.head[0]) for each in (*loop, statement))
            hint = "A position must have exactly one answer set: derive one of these without the other."
            message = f"recursion through negation or a sum: {names}"
            problems[written] = Problem(message, hint, written.file, written.line)
    return list(problems.values())
