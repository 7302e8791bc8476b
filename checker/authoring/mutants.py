"""Small, plausible mistakes in a pack's statements."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import networkx as nx

from checker.authoring.coverage import own_rules
from checker.packs.dependencies import negative_cycles
from checker.packs.pack import Manifest, Pack
from checker.packs.statements import COMPARISON, Statement, split_body
from checker.solving.programs import solve

#: A comparison's opposite and, for an inequality, the one that differs only at the boundary.
_FLIPPED = {
    "<": (">=", "<="), "<=": (">", "<"), ">": ("<=", ">="), ">=": ("<", ">"),
    "=": ("!=",), "==": ("!=",), "!=": ("=",), "<>": ("=",),
}  # fmt: skip
_NUMBER = re.compile(r"(?<![\w'])\d+")
_CONSTANT = re.compile(r"[(,;=]\s*([a-z]\w*)\b(?!\s*\()")


class Mutant(NamedTuple):
    #: The statement's place among the pack's.
    statement: int
    change: str
    text: str


def mutants(pack: Pack) -> list[Mutant]:
    """Every mutant that is still a pack: one that clingo or the loader would refuse tests nothing."""
    own = {statement for rule in own_rules(pack) for statement in rule.statements}
    others = _neighbours(pack.manifest)
    found = []
    for index, statement in enumerate(pack.statements):
        if statement in own:
            changes = {text: change for change, text in _changes(statement, others)}
            found += [Mutant(index, change, text) for text, change in changes.items()]
    cyclic = _on_cycles(pack)
    return [
        mutant
        for mutant in found
        if not isinstance(solve(f"{mutant.text}.#show.", False, pack.trusted), list)
        and not (pack.statements[mutant.statement].head[0] in cyclic and negative_cycles(mutated(pack, mutant)))
    ]


def mutated(pack: Pack, mutant: Mutant) -> Pack:
    old = pack.statements[mutant.statement]
    new = Statement(mutant.text, old.rule, old.file, old.line)
    rules = (
        replace(rule, statements=tuple(new if each is old else each for each in rule.statements))
        if old in rule.statements
        else rule
        for rule in pack.rules
    )
    return replace(pack, rules=tuple(rules))


def _on_cycles(pack: Pack) -> set[str]:
    graph: nx.DiGraph[str] = nx.DiGraph([(each.head[0], read[0]) for each in pack.statements for read in each.reads])
    tangled = (group for group in nx.strongly_connected_components(graph) if len(group) > 1)
    return set(nx.nodes_with_selfloops(graph)).union(*tangled)


def _neighbours(manifest: Manifest) -> Mapping[str, str]:
    """For each constant, the next of those that belong to the most of the same types."""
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
    head, text = statement.head_text.strip(), " ".join(statement.text.split())
    literals = [" ".join(each.split()) for each in split_body(statement.body_text)]
    for at, (literal, parsed) in enumerate(zip(literals, statement.body, strict=True)):
        before, after = literals[:at], literals[at + 1 :]
        yield f"without {literal}", " :- ".join(filter(None, [head, "; ".join(before + after)]))
        if parsed.kind == "holds" or literal.startswith("not "):
            flipped = literal.removeprefix("not ") if literal.startswith("not ") else f"not {literal}"
            yield f"{flipped} for {literal}", f"{head} :- {'; '.join([*before, flipped, *after])}"

    def put(start: int, end: int, new: object) -> tuple[str, str]:
        changed = f"{text[:start]}{new}{text[end:]}"
        return f"{new} for {text[start:end]} in {_around(text, start, end)}", changed

    for found in COMPARISON.finditer(text):
        yield from (put(*found.span(), other) for other in _FLIPPED[found[0]])
    for found in _NUMBER.finditer(text):
        yield from (put(*found.span(), int(found[0]) + shift) for shift in (1, -1))
    for found in _CONSTANT.finditer(text):
        is_term = found[0][0] == "=" or text.count("(", 0, found.start(1)) > text.count(")", 0, found.start(1))
        if is_term and found[1] in others:
            yield put(*found.span(1), others[found[1]])


def _around(text: str, start: int, end: int) -> str:
    """The head or the literal in which a span of a statement lies."""
    head, _, body = text.partition(":-")
    position = 0
    for piece in (head.strip(), *split_body(body)):
        position = text.index(piece, position) + len(piece)
        if end <= position:
            return piece
    return text[start:end]
