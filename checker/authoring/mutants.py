"""Makes small, plausible mistakes in a pack's statements, and sees whether its cases catch them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from checker.authoring.cases import Case, own_rules, read_cases, run_case, traced
from checker.authoring.lint.source import upstream
from checker.authoring.loading import load_folder, load_folders
from checker.errors import Fault
from checker.packs.conditions import without_conditions
from checker.packs.pack import Manifest, Pack, Trace, negative_cycles
from checker.packs.statements import Statement
from checker.packs.syntax import AspNode
from checker.solving.programs import ground_alone
from checker.workers import on_every_core

#: A comparison's opposite and, for an inequality, the one that differs only at the boundary.
_FLIPPED = {
    "<": (">=", "<="), "<=": (">", "<"), ">": ("<=", ">="), ">=": ("<", ">"),
    "=": ("!=",), "!=": ("=",),
}  # fmt: skip


class Mutant(NamedTuple):
    #: The statement's place among the pack's.
    statement: int
    change: str
    #: Empty if the statement is deleted.
    text: str


def mutants(pack: Pack) -> list[Mutant]:
    """Every mutant that is still a pack: one that clingo or the loader would refuse tests nothing."""
    own = {statement for rule in own_rules(pack) for statement in without_conditions(rule).statements}
    others, found = _replacements(pack.manifest), []
    for index, statement in enumerate(pack.statements):
        if statement not in own:
            continue
        # It is slow to look for a loop through negation, and only a predicate that reads itself can gain one.
        may_loop = statement.name in upstream(pack.statements, (read[0] for read in statement.reads))
        for text, change in {text: change for change, text in _changes(statement, others)}.items():
            with suppress(Fault):
                ground_alone([Statement(text)] if text else [], pack)
                if not (may_loop and negative_cycles(_mutated(pack, Mutant(index, change, text)))):
                    found.append(Mutant(index, change, text))
    return found


def killed(folders: tuple[Path, ...], only: str, mutants: Sequence[Mutant]) -> Iterator[bool]:
    """For each mutant in turn, whether some case fails on it."""
    yield from on_every_core(partial(_is_killed, folders, only), mutants)
    _pack_and_traces.cache_clear()


def _mutated(pack: Pack, mutant: Mutant) -> Pack:
    old = pack.statements[mutant.statement]
    new = [Statement(mutant.text, old.rule, old.file, old.line)] if mutant.text else []
    rule = next(each for each in pack.rules if old in each.statements)
    at = rule.statements.index(old)
    changed = replace(rule, statements=(*rule.statements[:at], *new, *rule.statements[at + 1 :]))
    return replace(pack, rules=tuple(changed if each is rule else each for each in pack.rules))


def _replacements(manifest: Manifest) -> Mapping[str, str]:
    """For each constant, the one to put in its place: the next that shares the most types with it."""
    domains = [*manifest.types.values(), manifest.scenarios, *(each.values for each in manifest.rulings.values())]
    groups = [[str(value) for value in domain.values] for domain in domains] + [["yes", "no"]]
    found = {}
    for value in {value for group in groups for value in group}:
        own = [group for group in groups if value in group]
        smallest = min(own, key=lambda group: (len(group) < 2, len(group)))
        at = smallest.index(value)
        if others := smallest[at + 1 :] + smallest[:at]:
            found[value] = max(others, key=lambda other: sum(other in group for group in own))  # noqa: B023
    return found


def _changes(statement: Statement, others: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each mistake in a statement: its description, and the new text."""

    def said(start: int, end: int) -> str:
        return " ".join(statement.text[start:end].split())

    def put(node: AspNode, new: object) -> tuple[str, str]:
        around = next((each for each in statement.formulas if each.start <= node.start < each.end), statement.head_node)
        change = f"{new} for {said(node.start, node.end)} in {said(around.start, around.end)}"
        return change, statement.edited([(node.start, node.end, f"({new})" if isinstance(new, int) else str(new))])

    yield "without this statement", ""
    literals = [said(each.start, each.end) for each in statement.formulas]
    for at, (literal, formula) in enumerate(zip(literals, statement.formulas, strict=True)):
        head, before, after = statement.head_text.strip(), literals[:at], literals[at + 1 :]
        yield f"without {literal}", " :- ".join(filter(None, [head, "; ".join(before + after)]))
        if formula.kind == "atom" or formula.negations:
            flipped = literal.removeprefix("not ") if formula.negations else f"not {literal}"
            yield f"{flipped} for {literal}", f"{head} :- {'; '.join([*before, flipped, *after])}"
        for relation in (relation for each in formula.walk() for relation in each.relations):
            if relation.end > relation.start:  # The <= that a bare bound implies is not in the text.
                yield from (put(relation, other) for other in _FLIPPED[relation.name])
    atoms = (statement.head_node, *statement.atoms_read)
    for node in statement.nodes():
        if node.kind == "number":
            yield from (put(node, int(node.name) + shift) for shift in (1, -1))
        elif node.kind == "function" and not node.arguments and node.name in others and node not in atoms:
            yield put(node, others[node.name])


@cache
def _pack_and_traces(folders: tuple[Path, ...], only: str) -> tuple[Pack, list[tuple[Case, Trace]]]:
    pack, traces = load_folder(folders[-1], load_folders(folders[:-1]).packs), []
    watched, trace = traced(pack)
    for case in read_cases(pack, only):
        list(run_case(case, watched))
        traces.append((case, Trace(set(trace.read), set(trace.fired))))
        trace.read.clear()
        trace.fired.clear()
    return pack, traces


def _is_killed(folders: tuple[Path, ...], only: str, mutant: Mutant) -> bool:
    pack, traces = _pack_and_traces(folders, only)
    statement, variant = pack.statements[mutant.statement], _mutated(pack, mutant)
    # Any case may kill it, but those that use the statement, and the short ones, are the best to try first.
    ranked = sorted(
        traces, key=lambda pair: (statement not in pair[1].fired, statement not in pair[1].read, len(pair[1].read))
    )
    return any(next(run_case(case, variant), None) for case, _ in ranked)
