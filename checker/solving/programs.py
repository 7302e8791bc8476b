"""Turns a query's slice and a position into a program, and clingo's reply into an answer over all worlds."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from checker.base.caching import cached_property
from checker.base.terms import Atom, Predicate, Term, Variable, as_atom, as_term, predicate, write
from checker.errors import broken_pack
from checker.packs.pack import Pack
from checker.packs.statements import Statement
from checker.packs.vocabulary import Fact, Names
from checker.solving.position import Position
from checker.solving.program_text import located, program_text, solved
from checker.solving.queries import WATCHED, Answer, Query, watched
from checker.solving.slicing import Slice

#: Marks the predicates of a second world, which differs from the first in one unknown fact.
_OTHER = "'other'"


class Program:
    """A slice ready to be grounded against any position."""

    def __init__(self, pack: Pack, query: Query, found: Slice, extra: str = "") -> None:
        self.pack, self.query, self.slice = pack, query, found
        self.statements = sorted(found.statements, key=lambda each: (each.file, each.line, each.text))
        derived = {each.name for each in self.statements}
        self.watch = [(watched(each), each) for each in query.watch if each[0] in derived]
        shown = dict.fromkeys(predicate(goal) for goal in query.goals if goal[0] in derived and not extra)
        self.text = program_text(self.statements, pack) + extra + "#show."
        self.text += "".join(f"#show {name}/{length - 1}." for name, length in shown)
        self.text += "" if query.goals else self._watching(())
        if pack.trace is not None:
            probes = (f"#show 'fired({at}) : {each.body_text or '#true'}.\n" for at, each in enumerate(self.statements))
            self.text += "".join(probes)
        self.supplied = frozenset(map(predicate, found.inputs))
        wanted: dict[Fact, dict[Atom, None]] = {}
        for pattern in found.inputs:
            if family := pack.manifest.family_of(pattern):
                wanted.setdefault(family, {}).update(dict.fromkeys(family.fitting(pattern)))
        self.facts = sorted(wanted.items(), key=lambda pair: pair[0].name)
        self._worlds: dict[tuple[tuple[Fact, ...], bool], str] = {}

    def answer(self, position: Position, given: Iterable[Atom]) -> Answer:
        if not self.statements:
            return Answer()
        lines, unknown = self._inputs(position, given)
        opened, unknowns = tuple(unknown), [fact for facts in unknown.values() for fact in facts]
        is_deciding = self.query.mode in ("deciding", "exact") and bool(self.watch)
        rules = self._over_worlds(opened, is_deciding and len(unknowns) > 1) if opened else self.text
        answer = _solve(rules, "".join(lines), bool(opened), self.pack.trusted)
        if isinstance(answer, list):
            raise located(answer, self.statements)
        if is_deciding and len(unknowns) == 1:
            unsure = (atom[1] for atom in answer.possible - answer.certain if atom[0] == WATCHED)
            answer = answer._replace(deciding=dict.fromkeys(unsure, tuple(unknowns)))
        if (trace := self.pack.trace) is not None:
            probes = {atom for atom in answer.possible if atom[0] == "'fired"}
            trace.read.update(self.statements)
            trace.fired.update(self.statements[atom[1]] for atom in probes)
            return Answer(answer.certain - probes, answer.possible - probes, answer.deciding)
        return answer

    def _inputs(self, position: Position, given: Iterable[Atom]) -> tuple[list[str], dict[Fact, list[Atom]]]:
        """The position as ASP facts, and those of its facts that are unknown."""
        lines = [_text(atom) for atom in (("now", position.turn), *given) if (atom[0], len(atom)) in self.supplied]
        if ("on_record", 2) in self.supplied:
            for name, facts in position.facts.items():
                if self.pack.manifest.facts[name].kind == "reported":
                    lines += [_text(("on_record", as_term(fact))) for fact in facts]
        unknown: dict[Fact, list[Atom]] = {}
        for family, wanted in self.facts:
            stored, default, is_flag = position.facts.get(family.name, {}), family.default, family.is_flag
            if default is None or default == "no" and is_flag:
                lines += [_fact(fact, value, is_flag) for fact, value in stored.items() if fact in wanted]
                if family.can_be_unknown and (lacking := [fact for fact in wanted if fact not in stored]):
                    lines += [_text(("'open", fact)) for fact in lacking]
                    unknown[family] = lacking
            else:
                lines += [_fact(fact, stored.get(fact, default), is_flag) for fact in wanted]
        return lines, unknown

    @cached_property
    def monotone(self) -> frozenset[Fact]:
        """The facts for whose values, as far as this query goes, their two bounds can stand."""
        promised = [family for family, _ in self.facts if family.monotone and self.query.mode != "exact"]
        if not promised:
            return frozenset()
        from checker.solving.monotonicity import is_monotone

        goals = (*self.query.goals, *self.query.watch)
        return frozenset(
            each for each in promised if is_monotone(self._resting_on([each]), self.statements, each, goals)
        )

    def _resting_on(self, families: Iterable[Fact]) -> list[Statement]:
        moving, found = {family.predicate for family in families}, set[Statement]()
        while more := {s for s in self.statements if not moving.isdisjoint(map(predicate, s.reads))} - found:
            found |= more
            moving.update(predicate(each.head) for each in more)
        return [each for each in self.statements if each in found]

    def _watching(self, renamed: Collection[Predicate]) -> str:
        if renamed:
            marked = ((head, _OTHER if predicate(body) in renamed else "", body) for head, body in self.watch)
            return "".join(f"{_OTHER}{write(head)} :- {mark}{write(body)}." for head, mark, body in marked)
        return "".join(f"{write(head)} :- {write(body)}." for head, body in self.watch) + f"#show {WATCHED}/1."

    def _over_worlds(self, opened: tuple[Fact, ...], deciding: bool) -> str:
        """Choose each unknown fact. To find those that decide, run the rules again where one of them is different."""
        if (opened, deciding) not in self._worlds:
            text = self.text + (self._watching(()) if self.query.goals else "")
            text += "".join(_choice(family, family in self.monotone, "", "'open") for family in opened)
            if deciding:
                moving = {predicate(each.head) for each in self._resting_on(opened)}
                copied = [each for each in self.statements if predicate(each.head) in moving]
                moving.update(family.predicate for family in opened)
                text += program_text(copied, self.pack, moving, _OTHER)
                text += "".join(_flipped(family, family in self.monotone) for family in opened) + self._watching(moving)
                # With an atom of its own for a difference, clingo learns once for each subject what cannot cause it.
                text += f"1{{'flip(F):'open(F)}}1. 'differs(S) :- {WATCHED}(S), not {_OTHER}{WATCHED}(S)."
                text += "#show 'decides(S,F) : 'flip(F), 'differs(S)."
            self._worlds[opened, deciding] = text
        return self._worlds[opened, deciding]


@lru_cache(maxsize=32768)
def _text(atom: Atom) -> str:
    return f"{write(atom)}."


@lru_cache(maxsize=16384)
def _fact(fact: Atom, value: Term, is_flag: bool) -> str:
    if is_flag:
        return _text(fact) if value == "yes" else ""
    return _text((*fact, value))


def variables(family: Fact) -> Atom:
    return (family.name, *(Variable(f"K{index}") for index in range(len(family.keys))))


def values_text(family: Fact, bounds_only: bool = False) -> str:
    """A term that stands for each value of a fact."""
    values = family.value.values
    if isinstance(family.value, Names):
        return f"({';'.join(map(str, values))})"
    return f"({values[0]}{';' if bounds_only else '..'}{values[-1]})"


def _choice(family: Fact, bounds_only: bool, mark: str, when: str) -> str:
    fact = variables(family)
    chosen = mark + write(family.atom(fact, values_text(family, bounds_only)))
    return f"{int(not family.is_flag)}{{{chosen}}}1 :- {when}({write(fact)})."


def _flipped(family: Fact, bounds_only: bool) -> str:
    fact = variables(family)
    atom = write(family.atom(fact, "V"))
    return _choice(family, bounds_only, _OTHER, "'flip") + f"{_OTHER}{atom} :- {atom}, not 'flip({write(fact)})."


@lru_cache(maxsize=2048)
def _solve(rules: str, facts: str, worlds: bool, trusted: bool) -> Answer | list[str]:
    certain, possible, errors = solved(rules + facts, worlds, trusted)
    if errors:
        return errors
    if certain is None or possible is None:
        raise broken_pack("the rules have no answer set in this position", "the pack")
    always = frozenset(certain)
    deciding: dict[Term, tuple[Atom, ...]] = {}
    for atom in sorted((atom for atom in possible if atom[0] == "'decides"), key=write) if worlds else ():
        deciding[atom[1]] = (*deciding.get(atom[1], ()), as_atom(atom[2]))
    return Answer(always, frozenset(possible) if worlds else always, deciding)


def forget_answers() -> None:
    _solve.cache_clear()
