"""Turns the keys of pack.yaml, with those of words.yaml joined to them, into a manifest."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import prod
from typing import TypeVar

from checker.base.spelling import Words, words
from checker.base.terms import Term
from checker.base.yaml_nodes import Fields, YamlNode, as_list, one_of
from checker.errors import Problems, bad, quote, suggest
from checker.packs.charts import Chart, read_chart, read_table
from checker.packs.fact_words import FactWords, check_wording
from checker.packs.grammar import Grammar
from checker.packs.layouts import check_path, read_board, read_layout
from checker.packs.pack import Definition, Manifest, Omission, Ruling
from checker.packs.sentences import MoveKind, Sentences
from checker.packs.statements import EVENTS, TRIGGERS
from checker.packs.vocabulary import ANY_NUMBER, YES_NO, Calendar, Domain, Fact, Names, Numbers, constant, is_yes

KEYS = (
    "format", "game", "title", "sources", "follows", "calendar", "scenarios", "types", "players", "sides", "plural",
    "articles", "aliases", "adjectives", "moves", "facts", "rulings", "not_checked", "sheets", "plot",
    "house_rules", "off", "replaces", "sends_for", "charts", "tables", "glossary", "board", "announce",
    "titles", "prose_articles", "prose_plural",
)  # fmt: skip
#: The sections of words.yaml, and the keys that an entry of each may have. An entry with no keys is a plain list.
WORD_KEYS = {
    "aliases": (), "adjectives": (), "moves": ("say", "cues", "hints", "beside"),
    "facts": ("say", "words", "index", "hints"), "charts": ("words",),
}  # fmt: skip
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
    "index", "hints", "ask", "roles", "distinct",
)  # fmt: skip
_LASTS = {
    "tracked": ("lasting", "turn", "submission"),
    "reported": ("lasting", "turn", "fixed"),
    "derived": ("lasting",),
}
_MOVE_KEYS = ("slots", "say", "asked", "by", "cues", "hints", "beside", "strengths", "within")
Entry = TypeVar("Entry")
_MOST_INSTANCES, _MOST_REPORTS = 100_000, 500_000
_BOUND = Numbers(-9_999_999, 9_999_999)


def read_manifest(fields: Fields, problems: Problems) -> Manifest:
    """Raises every problem at once."""
    with problems.at(None):
        manifest = _ManifestReader(fields, problems).manifest()
    problems.raise_any()
    return manifest


def pack_id(node: YamlNode) -> str:
    text = node.scalar("an id")
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,60}", text):
        raise bad(f"{quote(text)} is not a pack id", "Use small letters, digits and hyphens.", line=node.line)
    return text


class _ManifestReader:
    def __init__(self, fields: Fields, problems: Problems) -> None:
        self.fields, self.problems = fields, problems
        self.names: dict[Term, str] = {}
        self.types: dict[str, Names] = {}
        self.numbers: dict[str, Numbers] = {}
        self.aliases = self.entries("aliases", lambda name, node: _aliases(node), is_in_rules=False)

    def entries(self, key: str, read: Callable[[str, YamlNode], Entry], is_in_rules: bool = True) -> dict[str, Entry]:
        """Each entry of a section, read by itself, so that one run finds the problems of all."""
        found, seen = {}, set()
        for name, node in self.fields.node(key).pairs(key):
            with self.problems.at(name.line):
                if name.scalar("a name") in seen:
                    raise bad(f"the key {quote(name.text)} is repeated", "Merge the two, or remove one.")
                seen.add(name.text)
                found[name.text] = read(self.identifier(name) if is_in_rules else name.text, node)
        return found

    def manifest(self) -> Manifest:
        fields, problems = self.fields, self.problems
        for key in ("game", "calendar", "types", "players"):
            if key not in fields:
                hint = "`casus new --pack DIR` writes a pack to start from."
                raise bad(f'the key "{key}" is missing', line=1, terminal_hint=hint)
        calendar = self.calendar(fields["calendar"])
        self.entries("types", self.declare_type)
        problems.raise_any()
        players = self.names_type(fields["players"])

        def members(node: YamlNode) -> tuple[Term, ...]:
            return tuple(map(players.read, node.scalars("a player")))

        sides = dict(self.entries("sides", lambda name, node: (self.name(name), members(node)), False).values())
        senders = self.make_names("player_or_side", [*players.shown.values(), *(self.names[side] for side in sides)])

        grammar = Grammar(fields.texts("articles"), fields.texts("plural"))
        plural = grammar.plural + fields.texts("prose_plural")
        prose = Grammar(grammar.articles + fields.texts("prose_articles"), plural)
        kinds = self.entries("moves", lambda name, node: self.move(name, node, senders, grammar))
        facts = self.entries("facts", lambda name, node: self.fact(name, node, calendar))
        layouts = self.entries("sheets", lambda name, node: read_layout(name, node, self.types, facts, problems), False)
        scenarios = self.make_names("scenario", fields.texts("scenarios"))
        domains: dict[str, Domain] = {"turn": calendar, "scenario": scenarios, **self.types, **self.numbers}
        charts = self.entries("charts", lambda name, node: read_chart(name, node, domains, problems))
        sources: dict[str, Chart | Fact] = {**charts}
        sources |= {name: each for name, each in facts.items() if each.kind == "reported" and each.keys}
        tables = self.entries("tables", lambda name, node: read_table(name, node, sources, problems))
        rulings, glossary = self.entries("rulings", self.ruling), self.entries("glossary", self.definition, False)
        self.check_references(facts)
        titles = self.entries("titles", lambda name, node: node.scalar("a title"), False)
        adjectives = self.entries("adjectives", lambda name, node: tuple(node.scalars("an adjective")), False)
        sends_for = self.entries("sends_for", lambda name, node: (senders.read(name), members(node)), False)
        return Manifest(
            game=pack_id(fields["game"]),
            title=fields.text("title") or fields.text("game"),
            sources=fields.text("sources"),
            calendar=calendar,
            types=self.types,
            number_types=self.numbers,
            names=self.names,
            senders=senders,
            sides=sides,
            sends_for=dict(sends_for.values()),
            adjectives={constant(name): each for name, each in adjectives.items()},
            sentences=Sentences(kinds, grammar, senders),
            facts=facts,
            fact_words=FactWords(facts, titles, prose),
            scenarios=scenarios,
            rulings=rulings,
            not_checked=tuple(self.omissions(kinds)),
            layouts=tuple(layouts.values()),
            plot=fields.texts("plot"),
            follows=fields.text("follows") or None,
            charts=charts,
            tables=tuple(tables.values()),
            glossary=tuple(glossary.values()),
            announce=fields.texts("announce"),
            board=read_board(fields["board"], self.names, facts, problems) if "board" in fields else None,
        )

    def omissions(self, kinds: Mapping[str, MoveKind]) -> Iterator[Omission]:
        for node in as_list(self.fields.node("not_checked")):
            with self.problems.at(node.line):
                if node.kind != "mapping":
                    yield Omission(node.scalar("a sentence"))
                    continue
                fields = node.fields("an entry of not_checked", ("text", "moves"), self.problems)
                if not fields.text("text"):
                    raise bad("this entry of not_checked has no text", "Write {text: ..., moves: [...]}.")
                moves = tuple(one_of(move, kinds, "move") for move in as_list(fields.node("moves")))
                yield Omission(fields.text("text"), moves)

    def check_references(self, facts: Mapping[str, Fact]) -> None:
        fields = self.fields
        for name, node in fields.node("facts").pairs("facts"):
            start = facts[name.text].start if name.text in facts else None
            if start and (start not in facts or facts[start].keys != facts[name.text].keys):
                self.problems.add(node.line, f"start names no fact with the keys of {name.text}", suggest(start, facts))
        for fact in as_list(fields.node("announce")):
            with self.problems.at(fact.line):
                one_of(fact, facts, "fact")
        for path in fields.texts("plot"):
            check_path(path, facts, fields["plot"].line)
        names = [name for key in ("aliases", "adjectives") for name, _ in fields.node(key).pairs(key)]
        for key in ("plural", "articles", "prose_plural", "prose_articles"):
            names += as_list(fields.node(key))
        for name in (name for name in names if self.names.get(constant(name.text)) != name.text):
            self.problems.add(name.line, f"{quote(name.text)} is in no type", suggest(name.text, self.names.values()))

    def identifier(self, node: YamlNode) -> str:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,60}", node.text):
            raise bad(f"{quote(node.text)} is not an identifier", "Use small ASCII letters, digits and underscores.")
        if node.text in RESERVED or node.text in SUPPLIED or node.text in CONSUMED:
            raise bad(f"the engine has its own use for {quote(node.text)}", "Choose another name.")
        return node.text

    def name(self, text: str) -> Term:
        term = constant(text)
        usable = ANY_NUMBER.holds(term) if isinstance(term, int) else term[:1].isalpha() and term not in RESERVED
        if not usable or not text.isprintable() or not 0 < len(words(text)) <= 6 or "." in text:
            hint = "Use up to six words that begin with a Latin letter, and no dots."
            raise bad(f"{quote(text)} cannot be a name", hint)
        if words(self.names.setdefault(term, text)) != words(text):
            raise bad(f"{quote(text)} and {quote(self.names[term])} are both {term} in rules", "Rename one.")
        return term

    def make_names(self, type_id: str, members: Iterable[str]) -> Names:
        return _names(type_id, {self.name(member): member for member in members}, self.aliases)

    def declare_type(self, name: str, node: YamlNode) -> None:
        if node.kind == "mapping":
            self.numbers[name] = self.bounds(node)
            return
        members: list[str] = []
        for member in node.scalars("a name"):
            members += self.types[member].shown.values() if member in self.types else [member]
        if not members:
            raise bad(f"the type {name} has no values", "List at least one.")
        self.types[name] = self.make_names(name, members)

    def bounds(self, node: YamlNode) -> Numbers:
        fields = node.fields("a number's bounds", ("min", "max", "die"), self.problems)
        if "min" not in fields or "max" not in fields:
            raise bad("a number needs both min and max", "Write {min: 0, max: 9}.", line=node.line)
        low, high = (_BOUND.read(fields[key].scalar("a number")) for key in ("min", "max"))
        if low > high:
            raise bad("min is above max", "Swap them.", line=node.line)
        return Numbers(low, high, is_yes(fields, "die"))

    def names_type(self, node: YamlNode) -> Names:
        return self.types[one_of(node, self.types, "type")]

    def calendar(self, node: YamlNode) -> Calendar:
        fields = node.fields("the calendar", ("turns", "seasons", "first", "opening", "last", "horizon"), self.problems)
        horizon = Numbers(0, 20).read(fields.text("horizon", "4"))
        if "turns" in fields:
            return Calendar(Numbers(1, 1000).read(fields["turns"].scalar("a number")), horizon=horizon)
        hint = "Give turns: 6, or seasons with a first and a last turn such as Spring 1935."
        if not {"seasons", "first", "last"} <= fields.keys():
            raise bad("the calendar is incomplete", hint, line=node.line)
        listed = list(fields["seasons"].pairs("seasons"))
        aliases = {key.scalar("a season"): _aliases(others) for key, others in listed}
        names = _names("season", {self.name(season): season for season in aliases}, aliases)
        if not listed or len(names.shown) != len(listed):
            raise bad("the calendar has no seasons, or repeats one", hint, line=fields["seasons"].line)
        seasons = tuple(names.shown.values())
        spellings = {said: names.values.index(season) for said, season in names.spellings.items()}
        absolute = Calendar(0, 1, seasons, spellings)
        first, opening, last = (
            absolute.find(words(fields.get(key, fields["first"]).scalar("a turn")))
            for key in ("first", "opening", "last")
        )
        if first is None or opening is None or last is None or not first <= opening <= last < first + 1000:
            raise bad("the calendar's turns are unreadable, out of order or too many", hint, line=node.line)
        return Calendar(last - first + 1, opening - first + 1, seasons, spellings, first - 1, horizon)

    def move(self, name: str, node: YamlNode, senders: Names, grammar: Grammar) -> MoveKind:
        fields = node.fields("a move", _MOVE_KEYS, self.problems)  # Stored packs may hold "asked", which is not read.
        slots = self.slots(name, fields.node("slots"))
        within = self.identifier(fields["within"]) if "within" in fields else None
        forms = [len(domain.values) for domain in slots.values()]
        if (max(forms, default=1) if within else prod(forms)) > _MOST_INSTANCES:
            hint = "Narrow its slots." if within else "Narrow its slots, or have the rules propose it, with within."
            raise bad(f"the move {name} has more than {_MOST_INSTANCES:,} forms", hint)
        _check_sentences(name, fields, slots)
        first = [slot for slot, domain in slots.items() if isinstance(domain, Names)][:1]
        by = fields.texts("by") if "by" in fields else first
        makers = tuple(who if who in slots else senders.read(who) for who in by)
        strengths = tuple(tuple(path.replace("$", "").split(".")) for path in fields.texts("strengths"))
        if any(not slots.keys() >= set(keys) for _, *keys in strengths):
            raise bad(f"the strengths of {name} name no slot of it", "Write each as  fact.$slot.$slot")
        said, cues, hints, beside = map(fields.texts, ("say", "cues", "hints", "beside"))
        return MoveKind(name, slots, said, makers, grammar, cues, hints, beside, strengths, within, node.line)

    def slots(self, move: str, node: YamlNode) -> dict[str, Names | Numbers]:
        slots: dict[str, Names | Numbers] = {}
        for slot, kind in node.pairs("slots"):
            if not re.fullmatch(r"\w+", slot.text, re.ASCII) or slot.text in slots:
                raise bad(f"{quote(slot.text)} cannot name a slot", "Give each a word of its own.", line=slot.line)
            slots[slot.text] = self.numbers.get(kind.scalar("a type")) or self.names_type(kind)
        if sum(isinstance(domain, Numbers) for domain in slots.values()) > 1:
            raise bad(f"the move {move} has two numbers", "Split it into two moves.")
        return slots

    def fact(self, name: str, node: YamlNode, calendar: Calendar) -> Fact:
        fields = node.fields("a fact", _FACT_KEYS, self.problems)
        if "kind" not in fields or "value" not in fields:
            raise bad(f"the fact {name} needs a kind and a value", "Write {kind: tracked, value: yes/no}.")
        if name in self.types:
            raise bad(f"{name} is both a type and a fact", "Rename one.")
        kind, given = one_of(fields["kind"], _LASTS, "kind"), fields["value"]
        keys = tuple(map(self.names_type, as_list(fields.node("keys"))))
        special: dict[str, Domain] = {"yes/no": YES_NO, "turn": calendar, **self.types, **self.numbers}
        if kind == "derived":
            special |= {"sum": ANY_NUMBER, "number": ANY_NUMBER}
        value = self.bounds(given) if given.kind == "mapping" else special[one_of(given, special, "type")]
        optional = fields.text("default") == "none" if kind == "reported" else is_yes(fields, "optional")
        default = _default(fields, kind, value, optional)
        if default is not None and not value.holds(default):
            raise bad(f"{name} starts at 0, outside its bounds", "Give it a default, or mark it optional: yes.")
        instances = prod(len(key.values) for key in keys)
        if instances > _MOST_INSTANCES or (kind == "reported" and instances * len(value.values) > _MOST_REPORTS):
            raise bad(f"the fact {name} has too many keys and values", "Narrow its types.")
        family = Fact(
            name, kind, keys, value,
            about=fields.text("about"),
            lasts=one_of(fields["lasts"], _LASTS[kind], "duration") if "lasts" in fields else "lasting",
            default=default,
            is_sum=given.text == "sum",
            optional=optional,
            internal=is_yes(fields, "internal"),
            monotone=is_yes(fields, "monotone") and isinstance(value, Numbers),
            start=fields.text("start") or None,
            words=fields.texts("words"),
            index=fields.texts("index"),
            hints=fields.texts("hints"),
            say=fields.texts("say"),
            ask=fields.text("ask"),
            roles=fields.texts("roles"),
            distinct=is_yes(fields, "distinct"),
        )  # fmt: skip
        for sentence in as_list(fields.node("say")):
            check_wording(family, sentence, is_question=False)
        if family.ask:
            check_wording(family, fields["ask"], is_question=True)
        return family

    def definition(self, term: str, node: YamlNode) -> Definition:
        fields = node.fields("a term", ("means", "cite", "also"), self.problems)
        if "means" not in fields or "cite" not in fields:
            raise bad(f"the term {quote(term)} needs a meaning and a citation", "Write {means: ..., cite: ...}.")
        return Definition(term, fields.text("means"), fields.text("cite"), fields.texts("also"))

    def ruling(self, name: str, node: YamlNode) -> Ruling:
        fields = node.fields("a ruling", ("values", "about"), self.problems)
        if len(fields.texts("values")) < 2:
            raise bad(f"the ruling {name} needs two values or more", "List them under values, the default first.")
        return Ruling(self.make_names(f"value of {name}", fields.texts("values")), fields.text("about"))


def _names(type_id: str, shown: Mapping[Term, str], aliases: Mapping[str, list[YamlNode]]) -> Names:
    spellings: dict[Words, Term] = {}
    for term, name in shown.items():
        for spelling in (name, *(alias.text for alias in aliases.get(name, ()))):
            if (other := spellings.setdefault(words(spelling), term)) != term:
                message = f"ambiguous alias: {quote(spelling)} is both {shown[other]} and {name} as a {type_id}"
                listed = [*aliases.get(name, ()), *aliases.get(shown[other], ())]
                lines = (alias.line for alias in listed if alias.text == spelling)
                raise bad(message, "Give it to one of them.", line=next(lines, None), code="ambiguous-alias")
    return Names(type_id, shown, spellings)


def _check_sentences(move: str, fields: Fields, slots: Iterable[str]) -> None:
    if not fields.texts("say"):
        raise bad(f"the move {move} has no sentence", 'Add  say: "{power} does something".')
    wanted = [f"{{{slot}}}" for slot in slots]
    for sentence in as_list(fields["say"]):
        used = [token for token in sentence.text.split() if "{" in token or "}" in token]
        if not words(sentence.text) or sorted(used) != sorted(wanted) or sentence.text.count("[") > 8:
            hint = f"Use each of these once, between spaces: {' '.join(wanted) or 'no slots'}."
            raise bad(f"{quote(sentence.text)} does not fit the move's slots", hint, line=sentence.line)
    for phrase in (each for key in ("cues", "hints", "beside") for each in as_list(fields.node(key))):
        if "{" in phrase.scalar("a phrase") or not words(phrase.text):
            raise bad(f"{quote(phrase.text)} cannot signal a move", "Give words, and no slots.", line=phrase.line)


def _default(fields: Fields, kind: str, value: Domain, optional: bool) -> Term | None:
    if "default" in fields and not (optional and kind == "reported"):
        return value.read(fields.text("default"))
    if kind == "reported" or optional:
        return None
    if value is YES_NO:
        return "no"
    return 0 if isinstance(value, Numbers) and fields["value"].text != "number" else None


def _aliases(node: YamlNode) -> list[YamlNode]:
    for alias in as_list(node):
        if not 0 < len(words(alias.scalar("an alias"))) <= 6:
            hint = 'Use one to six words, not counting "the".'
            raise bad(f"{quote(alias.text)} cannot be an alias", hint, line=alias.line)
    return as_list(node)
