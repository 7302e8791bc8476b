"""Turns a slice and a position into program text, and the solver's reply into an answer over all worlds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.errors import Fault, Problem, fault
from checker.packs.pack import Pack
from checker.packs.statements import Statement, renamed
from checker.packs.terms import ANY, Atom, Term, as_atom, fits, parse, write
from checker.packs.vocabulary import Fact, Names
from checker.solving import solver
from checker.solving.position import Position
from checker.solving.slicing import Slice


class Answer(NamedTuple):
    #: Atoms that hold whatever the unknown facts are, and those that hold for some values of them.
    certain: frozenset[Atom]
    possible: frozenset[Atom]
    #: For each watched subject, the unknown facts of which one alone can change it.
    deciding: Mapping[Term, tuple[Atom, ...]]

    def __hash__(self) -> int:
        return hash(self.possible)


NOTHING = Answer(frozenset(), frozenset(), {})


class Program:
    """A slice ready to be grounded against any position.

    `extra` is added to the slice. `watch` derives `_watch(Subject, Value)` for whatever unknown facts may change,
    and is used only when some are open.
    """

    def __init__(self, pack: Pack, found: Slice, extra: str, watch: str = "", exact: bool = False) -> None:
        self.pack, self.watch, self.exact = pack, watch, exact
        self.statements = sorted(
            found.statements, key=lambda statement: (statement.file, statement.line, statement.text)
        )
        self.text = listing(self.statements) + extra
        if pack.trace is not None:
            self.text += "#show _fired/1." + "".join(
                f"_fired({index}) :- {each.body_text or '#true'}.\n" for index, each in enumerate(self.statements)
            )
        self.context = frozenset(pattern[0] for pattern in found.inputs)
        families = pack.manifest.facts
        wanted: dict[str, dict[Atom, None]] = {}
        for pattern in found.inputs:
            if pattern[0] in families:
                wanted.setdefault(pattern[0], {}).update(dict.fromkeys(instances(families[pattern[0]], pattern)))
        self.facts = [(families[name], wanted[name]) for name in sorted(wanted)]
        self._worlds: dict[tuple[Fact, ...], str] = {}

    def answer(self, position: Position, given: str = "", deciding: bool = True) -> Answer:
        """Without `deciding` the answer names no deciding facts, which halves the cost of unknown ones."""
        if not self.statements:
            return NOTHING
        lines = [given, f"now({position.turn})." if "now" in self.context else ""]
        opened = []
        for family, wanted in self.facts:
            stored = position.facts.get(family.name, {})
            default = family.default
            if default is None or default == "no" and family.is_flag:
                lines += [_fact(fact, value, family.is_flag) for fact, value in stored.items() if fact in wanted]
                if family.can_be_unknown and (unknown := [fact for fact in wanted if fact not in stored]):
                    lines += [_open(fact) for fact in unknown]
                    opened.append(family)
            else:
                lines += [_fact(fact, stored.get(fact, default), family.is_flag) for fact in wanted]
        rules = self.text
        if opened:
            rules += self._over_worlds(tuple(opened)) if deciding else self._chosen(opened)
        answer = _solve(rules, "".join(lines), bool(opened), self.pack.trusted)
        if isinstance(answer, list):
            raise Fault(*located(answer, self.statements))
        if (trace := self.pack.trace) is not None:
            probes = {atom for atom in answer.possible if atom[0] == "_fired"}
            trace.read.update(self.statements)
            trace.fired.update(self.statements[atom[1]] for atom in probes)
            return Answer(answer.certain - probes, answer.possible - probes, answer.deciding)
        return answer

    def _chosen(self, opened: Sequence[Fact]) -> str:
        return "".join(_choice(family, self.exact) for family in opened) + self.watch + "#show _watch/2."

    def _over_worlds(self, opened: tuple[Fact, ...]) -> str:
        """Choose each unknown fact, and run a second copy of the rules in a world that differs in one of them."""
        text = self._worlds.get(opened)
        if text is None:
            uncertain = {family.name for family in opened}
            while more := {
                statement.head[0]
                for statement in self.statements
                if statement.head[0] not in uncertain and any(read[0] in uncertain for read in statement.reads)
            }:
                uncertain |= more
            copied = listing(each for each in self.statements if each.head[0] in uncertain) + self.watch
            text = self._worlds[opened] = (
                self._chosen(opened)
                + "".join(_flipped(family, self.exact) for family in opened)
                + renamed(copied, uncertain | {"_watch"}, "'")
                + "1{_flip(F):_open(F)}1."
                + "#show _decides(S,F) : _flip(F), _watch(S,V), not _watch'(S,V)."
            )
        return text


def listing(statements: Iterable[Statement]) -> str:
    return "".join(f"{statement.text}.\n" for statement in statements)


@lru_cache(maxsize=8192)
def instances(family: Fact, pattern: Atom) -> tuple[Atom, ...]:
    """The facts of a family that an atom's pattern, with or without its value, may stand for."""
    keys = pattern[: len(family.keys) + 1]
    if ANY not in keys:
        return (keys,) if family.holds(keys) else ()
    return tuple(fact for fact in family.instances if fits(fact, keys))


@lru_cache(maxsize=16384)
def _fact(fact: Atom, value: Term, is_flag: bool) -> str:
    if is_flag:
        return f"{write(fact)}." if value == "yes" else ""
    return f"{write((*fact, value))}."


@lru_cache(maxsize=4096)
def _open(fact: Atom) -> str:
    return f"_open({write(fact)})."


def variables(family: Fact) -> Atom:
    return (family.name, *(f"K{index}" for index in range(len(family.keys))))


def values_text(family: Fact, exact: bool = True) -> str:
    """A term that stands for each value of a fact."""
    values = family.value.values
    if isinstance(family.value, Names):
        return f"({';'.join(map(str, values))})"
    return f"({values[0]};{values[-1]})" if family.monotone and not exact else f"({values[0]}..{values[-1]})"


def _choice(family: Fact, exact: bool) -> str:
    fact = variables(family)
    chosen = f"{{{write(fact)}}}" if family.is_flag else f"1{{{write((*fact, values_text(family, exact)))}}}1"
    return f"{chosen} :- _open({write(fact)})."


def _flipped(family: Fact, exact: bool) -> str:
    fact = variables(family)
    name, other = write(fact), (f"{family.name}'", *fact[1:])
    if family.is_flag:
        return f"{write(other)} :- {name}, not _flip({name}). {write(other)} :- _flip({name}), not {name}."
    return (
        f"1{{{write((*other, values_text(family, exact)))}}}1 :- _flip({name})."
        f"{write((*other, 'V'))} :- {write((*fact, 'V'))}, not _flip({name})."
    )


@lru_cache(maxsize=2048)
def _solve(rules: str, facts: str, worlds: bool, trusted: bool) -> Answer | list[str]:
    return solve(rules + facts, worlds, trusted)


def forget_answers() -> None:
    _solve.cache_clear()


def solve(text: str, worlds: bool, trusted: bool) -> Answer | list[str]:
    if trusted:
        certain, possible, errors = solver.run(text, worlds)
    else:
        from checker.solving import sandbox

        certain, possible, errors = sandbox.run(text, worlds)
    if errors:
        return errors
    if certain is None or possible is None:
        raise fault("the rules have no answer set in this position", "Run `casus lint` on the pack.")
    always = frozenset([as_atom(parse(atom)) for atom in certain])
    if not worlds:
        return Answer(always, always, {})
    sometimes = frozenset([as_atom(parse(atom)) for atom in possible])
    deciding: dict[Term, tuple[Atom, ...]] = {}
    for atom in sometimes:
        if atom[0] == "_decides":
            deciding[atom[1]] = (*deciding.get(atom[1], ()), as_atom(atom[2]))
    return Answer(always, sometimes, {subject: tuple(sorted(facts, key=write)) for subject, facts in deciding.items()})


def ground_whole(pack: Pack) -> None:
    """Ground every statement with no position, which finds syntax errors, unsafe variables and runaway tables."""
    answer = solve(listing(pack.statements) + "#show.", False, pack.trusted)
    if isinstance(answer, list):
        raise Fault(*located(answer, pack.statements))


def located(errors: Sequence[str], statements: Sequence[Statement]) -> list[Problem]:
    """clingo's messages, moved from the lines of a listing to those of the pack's files."""
    origins = [(each, each.line + offset) for each in statements for offset in range(each.text.count("\n") + 1)]
    problems: dict[Problem, None] = {}
    for error in errors:
        found = re.match(r"<block>:(\d+)\S* (?:error|info): (.*)", error)
        statement, line = origins[int(found[1]) - 1] if found and int(found[1]) <= len(origins) else (None, None)
        message, hint = (
            (found[2] if found else error).rstrip(":"),
            "Check the statement's brackets, commas and full stop.",
        )
        if unsafe := re.findall(r"note: '([A-Z_]\w*)' is unsafe", error):
            message = f"unsafe variable{'s' * (len(unsafe) > 1)} {', '.join(unsafe)}"
            hint = "Bind each variable in a positive literal; check for a misspelt one."
        elif "undefined" in message:
            message = f"operation undefined: {error.splitlines()[-1].strip()}"
            hint = "Guard the arithmetic: clingo would drop this rule without a word."
        problems[Problem(message, hint, statement.file or None if statement else None, line)] = None
    return list(problems)
