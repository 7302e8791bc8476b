"""Reads pack.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from math import prod

from checker.base.nodes import Node
from checker.base.spelling import Words, words
from checker.base.terms import Term
from checker.errors import Problems, bad, quote, suggest
from checker.packs.charts import Chart, chart_of, read_chart, read_table
from checker.packs.fact_words import check_wording
from checker.packs.layouts import check_path, read_board, read_layout
from checker.packs.pack import Definition, Manifest, Ruling
from checker.packs.sentences import MoveKind, Sentences
from checker.packs.statements import EVENTS, TRIGGERS
from checker.packs.vocabulary import ANY_NUMBER, YES_NO, Calendar, Domain, Fact, Names, Numbers, constant

KEYS = (
    "format", "game", "title", "sources", "follows", "calendar", "scenarios", "types", "players", "sides", "plural",
    "articles", "aliases", "adjectives", "moves", "facts", "rulings", "not_checked", "sheets", "plot",
    "house_rules", "off", "replaces", "sends_for", "charts", "tables", "glossary", "board", "announce",
)  # fmt: skip
#: Predicates that the engine supplies, and those that it reads, with their arities.
SUPPLIED = {
    "now": 1, "year": 1, "season": 1, "opening_turn": 1, "last_turn": 1, "scenario": 1, "ruling": 2, "member": 2,
    "sender": 1, "stated": 1, "previous": 2, "on_record": 1, "in_record": 3,
    **dict.fromkeys(TRIGGERS, 1), **dict.fromkeys(EVENTS, 0),
}  # fmt: skip
CONSUMED = {
    "violation": 2, "becomes": 2, "part": 3, "note": 1, "presumes": 2, "awaits": 1, "broken": 1, "oddity": 1,
    "acknowledged": 1, "needs": 2, "opens": 2, "closes": 2, "attempt": 2, "done": 2, "begins": 1,
    "waits_for": 3, "may_report": 2, "ends_game": 1, "reminder": 1, "kept_from": 3, "not_counted": 2,
}  # fmt: skip
RESERVED = ("yes", "no", "none", "unknown", "not", "turn", "submission")
_FACT_KEYS = (
    "kind", "keys", "value", "lasts", "default", "optional", "internal", "monotone", "start", "about", "words", "say",
    "ask",
)  # fmt: skip
_LASTS = {
    "tracked": ("lasting", "turn", "submission"),
    "reported": ("lasting", "turn", "fixed"),
    "derived": ("lasting",),
}
_MOST_INSTANCES = 100_000
_BOUND = Numbers(-9_999_999, 9_999_999)


def read_manifest(fields: Mapping[str, Node], problems: Problems) -> Manifest:
    """Build the vocabulary, or raise every problem in it."""
    reader = _Reader(fields, problems)
    with problems.at(None):
        manifest = reader.manifest()
    problems.raise_any()
    return manifest


def pack_id(node: Node) -> str:
    text = node.scalar("an id")
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,60}", text):
        raise bad(f"{quote(text)} is not a pack id", "Use small letters, digits and hyphens.", line=node.line)
    return text


class _Reader:
    def __init__(self, fields: Mapping[str, Node], problems: Problems) -> None:
        self.fields, self.problems = fields, problems
        self.names: dict[Term, str] = {}
        self.types: dict[str, Names] = {}
        self.numbers: dict[str, Numbers] = {}
        self.aliases = {key.text: _aliases(value) for key, value in self.section("aliases")}

    def section(self, key: str) -> Iterator[tuple[Node, Node]]:
        seen = set()
        for name, value in self.fields[key].pairs(key) if key in self.fields else ():
            if name.scalar("a name") in seen:
                self.problems.add(name.line, f"the key {quote(name.text)} is repeated", "Merge the two, or remove one.")
            seen.add(name.text)
            yield name, value

    def listed(self, key: str) -> list[str]:
        return self.fields[key].scalars(key) if key in self.fields else []

    def text(self, key: str) -> str:
        return self.fields[key].scalar(key) if key in self.fields else ""

    def manifest(self) -> Manifest:
        for key in ("game", "calendar", "types", "players"):
            if key not in self.fields:
                raise bad(f'the key "{key}" is missing', "`casus new --pack DIR` writes a pack to start from.", line=1)
        calendar = self.calendar(self.fields["calendar"])
        for name, node in self.section("types"):
            with self.problems.at(name.line):
                self.declare_type(self.identifier(name), node)
        players = self.names_type(self.text("players"), self.fields["players"].line)
        sides = {}
        for name, node in self.section("sides"):
            with self.problems.at(name.line):
                sides[self.name(name.text)] = tuple(map(players.read, node.scalars("a player")))
        senders = self.make_names("player_or_side", [*players.shown.values(), *map(self.names.__getitem__, sides)])
        self.problems.raise_any()

        kinds, facts, rulings, layouts = {}, {}, {}, []
        for name, node in self.section("moves"):
            with self.problems.at(name.line):
                kinds[name.text] = self.move(self.identifier(name), node, senders)
        for name, node in self.section("facts"):
            with self.problems.at(name.line):
                facts[name.text] = self.fact(self.identifier(name), node, calendar)
        for name, node in self.section("facts"):
            start = facts[name.text].start if name.text in facts else None
            if start and (start not in facts or facts[start].keys != facts[name.text].keys):
                self.problems.add(node.line, f"start names no fact with the keys of {name.text}", suggest(start, facts))
        for name, node in self.section("rulings"):
            with self.problems.at(name.line):
                rulings[name.text] = self.ruling(self.identifier(name), node)
        for name, node in self.section("sheets"):
            with self.problems.at(name.line):
                layouts.append(read_layout(name.text, node, self.types, facts, self.problems))
        scenarios = self.make_names("scenario", self.listed("scenarios"))
        domains: dict[str, Domain] = {"turn": calendar, "scenario": scenarios, **self.types, **self.numbers}
        charts: dict[str, Chart] = {}
        tables, glossary = [], []
        for name, node in self.section("charts"):
            with self.problems.at(name.line):
                charts[name.text] = read_chart(self.identifier(name), node, domains, self.problems)
        reported = {name: chart_of(each) for name, each in facts.items() if each.kind == "reported" and each.keys}
        for name, node in self.section("tables"):
            with self.problems.at(name.line):
                tables.append(read_table(self.identifier(name), node, charts | reported, self.problems))
        for name, node in self.section("glossary"):
            with self.problems.at(name.line):
                glossary.append(self.definition(name.text, node))
        for fact in self.listed("announce"):
            if fact not in facts:
                self.problems.add(self.fields["announce"].line, f"unknown fact {quote(fact)}", suggest(fact, facts))
        for path in self.listed("plot"):
            check_path(path, facts, self.fields["plot"].line)
        for name, _ in self.section("aliases"):
            self.declared(name.text, name.line)
        plural, articles = (
            [self.declared(name, self.fields[key].line) for name in self.listed(key)] for key in ("plural", "articles")
        )
        return Manifest(
            game=pack_id(self.fields["game"]),
            title=self.text("title") or self.text("game"),
            sources=self.text("sources"),
            calendar=calendar,
            types=self.types,
            names=self.names,
            senders=senders,
            sides=sides,
            sends_for={
                senders.read(name.text): tuple(map(players.read, node.scalars("a player")))
                for name, node in self.section("sends_for")
            },
            adjectives={
                self.declared(name.text, name.line): tuple(node.scalars("an adjective"))
                for name, node in self.section("adjectives")
            },
            sentences=Sentences(kinds, plural, articles, senders),
            facts=facts,
            scenarios=scenarios,
            rulings=rulings,
            not_checked=tuple(self.listed("not_checked")),
            layouts=tuple(layouts),
            plot=tuple(self.listed("plot")),
            follows=self.text("follows") or None,
            charts=charts,
            tables=tuple(tables),
            glossary=tuple(glossary),
            announce=tuple(self.listed("announce")),
            board=read_board(self.fields["board"], self.names, facts, self.problems)
            if "board" in self.fields
            else None,
        )

    def identifier(self, node: Node) -> str:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,60}", node.text):
            raise bad(f"{quote(node.text)} is not an identifier", "Use small ASCII letters, digits and underscores.")
        if node.text in RESERVED or node.text in SUPPLIED or node.text in CONSUMED:
            raise bad(f"the engine has its own use for {quote(node.text)}", "Choose another name.")
        return node.text

    def name(self, text: str) -> Term:
        term = constant(text)
        usable = ANY_NUMBER.holds(term) if isinstance(term, int) else term[:1].isalpha() and term not in RESERVED
        if not usable or not text.isprintable() or not 0 < len(words(text)) <= 6 or "." in text:
            raise bad(
                f"{quote(text)} cannot be a name", "Use up to six words that begin with a Latin letter, and no dots."
            )
        if words(self.names.setdefault(term, text)) != words(text):
            raise bad(f"{quote(text)} and {quote(self.names[term])} are both {term} in rules", "Rename one.")
        return term

    def declared(self, text: str, line: int) -> Term:
        if self.names.get(constant(text)) != text:
            raise bad(f"{quote(text)} is in no type", suggest(text, self.names.values()), line=line)
        return constant(text)

    def make_names(self, type_id: str, members: Iterable[str]) -> Names:
        shown = {self.name(member): member for member in members}
        spellings: dict[Words, Term] = {}
        for term, member in shown.items():
            for spelling in (member, *self.aliases.get(member, ())):
                if spellings.setdefault(words(spelling), term) != term:
                    other = shown[spellings[words(spelling)]]
                    message = f"ambiguous alias: {quote(spelling)} is both {other} and {member} as a {type_id}"
                    lines = (key.line for key, node in self.section("aliases") if spelling in node.scalars("an alias"))
                    raise bad(message, "Give it to one of them.", line=next(lines, None))
        return Names(type_id, shown, spellings)

    def declare_type(self, name: str, node: Node) -> None:
        if node.kind == "mapping":
            self.numbers[name] = self.bounds(node)
            return
        members: list[str] = []
        for member in node.scalars("a name"):
            members += self.types[member].shown.values() if member in self.types else [member]
        if not members:
            raise bad(f"the type {name} has no values", "List at least one.")
        self.types[name] = self.make_names(name, members)

    def bounds(self, node: Node) -> Numbers:
        fields = node.fields("a number's bounds", ("min", "max", "die"), self.problems)
        if "min" not in fields or "max" not in fields:
            raise bad("a number needs both min and max", "Write {min: 0, max: 9}.", line=node.line)
        low, high = (_BOUND.read(fields[key].scalar("a number")) for key in ("min", "max"))
        if low > high:
            raise bad("min is above max", "Swap them.", line=node.line)
        return Numbers(low, high, _flag(fields, "die"))

    def names_type(self, name: str, line: int) -> Names:
        if name not in self.types:
            raise bad(f"unknown type {quote(name)}", suggest(name, self.types), line=line)
        return self.types[name]

    def calendar(self, node: Node) -> Calendar:
        fields = node.fields("the calendar", ("turns", "seasons", "first", "opening", "last", "horizon"), self.problems)
        horizon = Numbers(0, 20).read(fields["horizon"].scalar("a number")) if "horizon" in fields else 4
        if "turns" in fields:
            return Calendar(Numbers(1, 1000).read(fields["turns"].scalar("a number")), horizon=horizon)
        hint = "Give turns: 6, or seasons with a first and a last turn such as Spring 1935."
        if not {"seasons", "first", "last"} <= fields.keys():
            raise bad("the calendar is incomplete", hint, line=node.line)
        seasons, spellings = self.seasons(fields["seasons"])
        absolute = Calendar(0, 1, seasons, spellings)
        first, opening, last = (
            absolute.find(words(fields.get(key, fields["first"]).scalar("a turn")))
            for key in ("first", "opening", "last")
        )
        if first is None or opening is None or last is None or not first <= opening <= last < first + 1000:
            raise bad("the calendar's turns are unreadable, out of order or too many", hint, line=node.line)
        return Calendar(last - first + 1, opening - first + 1, seasons, spellings, first - 1, horizon)

    def seasons(self, node: Node) -> tuple[tuple[str, ...], dict[Words, int]]:
        seasons: list[str] = []
        spellings: dict[Words, int] = {}
        for at, (key, others) in enumerate(node.pairs("seasons")):
            seasons.append(self.names[self.name(key.scalar("a season"))])
            for spelling in (key.text, *_aliases(others)):
                if (other := spellings.setdefault(words(spelling), at)) != at:
                    message = f"ambiguous alias: {quote(spelling)} is both {seasons[other]} and {key.text} as a season"
                    raise bad(message, "Give it to one of them.", line=key.line)
        if not seasons:
            raise bad("the calendar has no seasons", "List at least one, or give turns: 6.", line=node.line)
        return tuple(seasons), spellings

    def move(self, name: str, node: Node, senders: Names) -> MoveKind:
        # Stored packs may hold "asked", which means nothing.
        fields = node.fields(
            "a move", ("slots", "say", "asked", "by", "cues", "hints", "beside", "strengths"), self.problems
        )
        slots: dict[str, Names | Numbers] = {}
        for slot, kind in fields["slots"].pairs("slots") if "slots" in fields else ():
            if not re.fullmatch(r"\w+", slot.text, re.ASCII) or slot.text in slots:
                raise bad(f"{quote(slot.text)} cannot name a slot", "Give each a word of its own.", line=slot.line)
            slots[slot.text] = self.numbers.get(kind.scalar("a type")) or self.names_type(kind.text, kind.line)
        if sum(isinstance(domain, Numbers) for domain in slots.values()) > 1:
            raise bad(f"the move {name} has two numbers", "Split it into two moves.")
        if prod(len(domain.values) for domain in slots.values()) > _MOST_INSTANCES:
            raise bad(f"the move {name} has more than {_MOST_INSTANCES:,} forms", "Narrow its slots.")
        said = tuple(fields["say"].scalars("a sentence")) if "say" in fields else ()
        if not said:
            raise bad(f"the move {name} has no sentence", 'Add  say: "{power} does something".')
        for sentence in said:
            used = [token for token in sentence.split() if "{" in token or "}" in token]
            wanted = [f"{{{slot}}}" for slot in slots]
            if not words(sentence) or sorted(used) != sorted(wanted) or sentence.count("[") > 8:
                hint = f"Use each of these once, between spaces: {' '.join(wanted) or 'no slots'}."
                raise bad(f"{quote(sentence)} does not fit the move's slots", hint, line=fields["say"].line)
        first = [slot for slot, domain in slots.items() if isinstance(domain, Names)][:1]
        by = fields["by"].scalars("a slot, player or side") if "by" in fields else first
        loose = [tuple(fields[key].scalars("words")) if key in fields else () for key in ("cues", "hints", "beside")]
        for phrase in (each for phrases in loose for each in phrases if "{" in each or not words(each)):
            raise bad(f"{quote(phrase)} cannot signal a move", "Give words, and no slots.")
        makers = tuple(who if who in slots else senders.read(who) for who in by)
        paths = fields["strengths"].scalars("a fact's path") if "strengths" in fields else []
        strengths = tuple(tuple(path.replace("$", "").split(".")) for path in paths)
        if any(not slots.keys() >= set(keys) for _, *keys in strengths):
            raise bad(f"the strengths of {name} name no slot of it", "Write each as  fact.$slot.$slot")
        cues, hints, beside = loose
        return MoveKind(name, slots, said, makers, cues, hints, beside, strengths)

    def fact(self, name: str, node: Node, calendar: Calendar) -> Fact:
        fields = node.fields("a fact", _FACT_KEYS, self.problems)
        if "kind" not in fields or "value" not in fields:
            raise bad(f"the fact {name} needs a kind and a value", "Write {kind: tracked, value: yes/no}.")
        if name in self.types:
            raise bad(f"{name} is both a type and a fact", "Rename one.")
        kind = _choice(fields["kind"], _LASTS)
        keys = (
            tuple(self.names_type(key, node.line) for key in fields["keys"].scalars("a type"))
            if "keys" in fields
            else ()
        )
        special: dict[str, Domain] = {"yes/no": YES_NO, "turn": calendar, **self.types, **self.numbers}
        if kind == "derived":
            special |= {"sum": ANY_NUMBER, "number": ANY_NUMBER}
        given = fields["value"]
        value = self.bounds(given) if given.kind == "mapping" else special[_choice(given, special)]
        optional, is_sum = _flag(fields, "optional"), given.text == "sum"
        default: Term | None = None
        if kind == "reported":
            optional = "default" in fields and fields["default"].text == "none"
        if "default" in fields and not (optional and kind == "reported"):
            default = value.read(fields["default"].scalar("a value"))
        elif kind != "reported" and not optional:
            default = "no" if value is YES_NO else 0 if isinstance(value, Numbers) and given.text != "number" else None
        if default is not None and not value.holds(default):
            raise bad(f"{name} starts at 0, outside its bounds", "Give it a default, or mark it optional: yes.")
        worlds = len(value.values) if kind == "reported" else 1
        if prod(len(key.values) for key in keys) * worlds > _MOST_INSTANCES:
            raise bad(f"the fact {name} has more than {_MOST_INSTANCES:,} keys and values", "Narrow its types.")
        family = Fact(
            name, kind, keys, value,
            about=fields["about"].scalar("text") if "about" in fields else "",
            lasts=_choice(fields["lasts"], _LASTS[kind]) if "lasts" in fields else "lasting",
            default=default,
            is_sum=is_sum,
            optional=optional,
            internal=_flag(fields, "internal"),
            monotone=_flag(fields, "monotone") and isinstance(value, Numbers),
            start=fields["start"].scalar("a fact") if "start" in fields else None,
            words=tuple(fields["words"].scalars("words")) if "words" in fields else (),
            say=tuple(fields["say"].scalars("a sentence")) if "say" in fields else (),
            ask=fields["ask"].scalar("a question") if "ask" in fields else "",
        )  # fmt: skip
        check_wording(family)
        return family

    def definition(self, term: str, node: Node) -> Definition:
        fields = node.fields("a term", ("means", "cite", "also"), self.problems)
        if "means" not in fields or "cite" not in fields:
            raise bad(f"the term {quote(term)} needs a meaning and a citation", "Write {means: ..., cite: ...}.")
        others = tuple(fields["also"].scalars("a term")) if "also" in fields else ()
        return Definition(term, fields["means"].scalar("text"), fields["cite"].scalar("text"), others)

    def ruling(self, name: str, node: Node) -> Ruling:
        fields = node.fields("a ruling", ("values", "about"), self.problems)
        values = fields["values"].scalars("a value") if "values" in fields else []
        if len(values) < 2:
            raise bad(f"the ruling {name} needs two values or more", "List them under values, the default first.")
        about = fields["about"].scalar("text") if "about" in fields else ""
        return Ruling(self.make_names(f"value of {name}", values), about)


def _aliases(node: Node) -> list[str]:
    aliases = node.scalars("an alias")
    for alias in aliases:
        if not 0 < len(words(alias)) <= 6:
            raise bad(f"{quote(alias)} cannot be an alias", 'Use one to six words, not counting "the".', line=node.line)
    return aliases


def _flag(fields: Mapping[str, Node], key: str) -> bool:
    return key in fields and YES_NO.read(fields[key].scalar("yes or no")) == "yes"


def _choice(node: Node, choices: Iterable[str]) -> str:
    if node.scalar("a word") not in choices:
        raise bad(f"{quote(node.text)} is not allowed here", suggest(node.text, choices), line=node.line)
    return node.text
