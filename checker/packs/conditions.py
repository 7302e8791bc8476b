"""A move's `within`: the statement that refuses any such move for which the named predicate does not hold."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from checker.base.spelling import counted
from checker.base.terms import Term, as_term, predicate, write
from checker.errors import Problem, nearest
from checker.packs.pack import Manifest
from checker.packs.rule_files import Rule
from checker.packs.sentences import MoveKind
from checker.packs.statements import EVENTS, TRIGGERS, Statement


class WithinCondition(Statement):
    """A statement that `within` implies. It stands in no file, and belongs to a rule that derives the predicate."""


def with_conditions(manifest: Manifest, rules: Sequence[Rule], file: str, problems: list[Problem]) -> tuple[Rule, ...]:
    """The rules, each with a condition for every kind of move whose predicate it derives. `file` is the manifest's."""
    added: dict[str, list[Statement]] = {}
    for kind in (each for each in manifest.sentences.kinds.values() if each.within):
        deriving = [rule for rule in rules if rule.id and not rule.is_table and _deriving(rule, kind)]
        if not deriving:
            problems.append(_underived(kind, rules, file))
        for rule in deriving:
            if isinstance(made := _condition(kind, rule), Problem):
                problems.append(made)
            else:
                added.setdefault(rule.id, []).append(made)
        problems += _reading_the_step(kind, rules)
    return tuple(
        replace(rule, statements=(*rule.statements, *added[rule.id])) if rule.id in added else rule for rule in rules
    )


def without_conditions(rule: Rule) -> Rule:
    """The rule as it was written."""
    written = tuple(each for each in rule.statements if not isinstance(each, WithinCondition))
    return rule if written == rule.statements else replace(rule, statements=written)


def _deriving(rule: Rule, kind: MoveKind) -> list[Statement]:
    return [each for each in rule.statements if each.name == kind.within and len(each.head) == len(kind.pattern)]


def _condition(kind: MoveKind, rule: Rule) -> WithinCondition | Problem:
    """The rule's parameters take the values of the slots that they name, or stand for in the predicate's head."""
    variables = [f"Slot{at}" for at in range(1, len(kind.pattern))]
    meant: dict[Term, str] = {}
    for names in (*(each.head[1:] for each in _deriving(rule, kind)), kind.slots):
        meant |= {str(name).lower(): variable for name, variable in zip(names, variables, strict=True)}
    if strange := [name for name in rule.parameters if name.lower() not in meant]:
        message = f"{rule.id} refuses the move {kind.id}, which has no slot for its parameter {strange[0]}"
        return Problem(message, f"Name its parameters after the slots: {', '.join(kind.slots)}.", rule.file, rule.line)
    move, holds = (write((name, *variables)) for name in (kind.id, kind.within))
    reason = write(as_term((rule.id, *(meant[name.lower()] for name in rule.parameters))))
    return WithinCondition(
        f"violation({move}, {reason}) :- considered({move}), not {holds}", rule.id, rule.file, rule.line
    )


def _underived(kind: MoveKind, rules: Sequence[Rule], file: str) -> Problem:
    wanted = write((kind.within, *(slot.title() for slot in kind.slots)))
    message = f"the move {kind.id} is within {kind.within}, but no rule derives that with"
    close = nearest(str(kind.within), {each.name for rule in rules for each in rule.statements} - {kind.within})
    hint = f'Did you mean "{close}"?' if close else f"Derive {wanted} under a rule's header, which a refusal will cite."
    return Problem(f"{message} {counted(len(kind.slots), 'argument')}", hint, file, kind.line)


def _reading_the_step(kind: MoveKind, rules: Sequence[Rule]) -> Iterator[Problem]:
    """The predicate is asked before there is any move to judge, so what it read of one would be false in a listing."""
    statements = [each for rule in rules for each in rule.statements]
    upstream = [(kind.within, len(kind.pattern))]
    for wanted in upstream:
        for statement in (each for each in statements if predicate(each.head) == wanted):
            upstream += set(map(predicate, statement.reads)).difference(upstream)
            for step in sorted({atom[0] for atom in statement.reads} & {*TRIGGERS, *EVENTS}):
                message = f"the move {kind.id} is within {kind.within}, which must not rest on {step}"
                yield Problem(message, "Derive it from the position alone.", statement.file, statement.line)
