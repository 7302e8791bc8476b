"""Statements as the text that clingo gets, and clingo's messages back at the lines of the pack."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from checker.base.terms import Predicate
from checker.errors import Fault, Problem
from checker.packs.pack import Pack
from checker.packs.statements import Statement
from checker.packs.syntax import AspNode, Formula
from checker.solving import grounder

_CHECKED = {"+": "add", "-": "sub", "*": "mul", "**": "pow"}
#: Stands for a statement's line in the listing, until that is known.
_LINE = "\0"
_NOWHERE = 1_000_000


def program_text(
    statements: Iterable[Statement], pack: Pack, marked: Collection[Predicate] = (), mark: str = ""
) -> str:
    """With a mark before the names of some predicates, it is a copy.

    An outside pack's arithmetic is checked as it is done. A built-in pack's is held within bounds by its tests.
    """
    if pack.trusted and not marked:
        return "".join(f"{statement.text}.\n" for statement in statements)
    texts = (each.edited([*each.marks(marked, mark), *(() if pack.trusted else _checks(each))]) for each in statements)
    lines = enumerate("".join(f"{text}.\n" for text in texts).split("\n"), _NOWHERE if marked else 1)
    return "\n".join(line.replace(_LINE, str(number)) for number, line in lines)


@lru_cache(maxsize=8192)
def _checks(statement: Statement) -> list[tuple[int, int, str]]:
    formulas = [each for formula in statement.formulas for each in formula.walk()]
    scopes = [(each, _bound(each.walk())) for each in statement.formulas if each.elements]
    everywhere = _bound(statement.formulas)

    def edits(node: AspNode) -> Iterator[tuple[int, int, str]]:
        # clingo solves  p(X + 1)  for an X that nothing else binds, which it cannot do through a call.
        bound = everywhere.union(*(names for each, names in scopes if each.start <= node.start < each.end))
        is_solved = any(each.kind == "variable" and each.name not in bound for each in node.walk())
        if node.kind == "arithmetic" and node.name in _CHECKED and node.arguments[1:] and not is_solved:
            breaks = "\n" * statement.text.count("\n", node.start, node.end)
            operands = ",".join(spelt(each).replace("\n", " ") for each in node.arguments)
            yield node.start, node.end, f"@calc({_LINE},{_CHECKED[node.name]},{operands}){breaks}"
        else:
            yield from (edit for each in node.arguments for edit in edits(each))

    def spelt(node: AspNode) -> str:
        return f"({statement.edited(edits(node), node.start, node.end)})"

    summed = (each for each in formulas if any(term.name.startswith("#sum") for term in each.terms))
    tuples = [element.terms for each in summed for element in each.elements if element.terms]
    weights = [each[0] for each in tuples]
    terms = (statement.head_node, *(term for each in formulas for term in each.own_terms() if term not in weights))
    weighed = ((each[0].start, each[0].end, f"@weight({_LINE},{spelt(each[0])}{_keys(each[1:])})") for each in tuples)
    return [*(edit for term in terms for edit in edits(term)), *weighed]


def _keys(terms: Iterable[AspNode]) -> str:
    """With a tuple's variables among its arguments, a call is made for each tuple, though the weight be constant."""
    names = {each.name for term in terms for each in term.walk() if each.kind == "variable"}
    return "".join(f",{name}" for name in sorted(names - {"_"}))


def _bound(formulas: Iterable[Formula]) -> set[str]:
    """The variables that get their values from an atom, or from an equation of which they are not on both sides."""
    found = set()
    for each in (each for each in formulas if not each.negations and {one.name for one in each.relations} <= {"="}):
        for term in each.terms:
            found |= {*_bare(term)} - {node.name for other in each.terms if other is not term for node in other.walk()}
    return found


def _bare(node: AspNode) -> list[str]:
    inner = () if node.kind == "arithmetic" else node.arguments
    return ([node.name] if node.kind == "variable" and node.name != "_" else []) + [
        name for e in inner for name in _bare(e)
    ]


def solved(text: str, worlds: bool, trusted: bool, seconds: float | None = None) -> grounder.Solved:
    if trusted:
        return grounder.run(text, worlds)
    from checker.solving import sandbox

    return sandbox.run(text, worlds, seconds)


def ground_alone(statements: Sequence[Statement], pack: Pack) -> None:
    """Ground statements with no position, which finds unsafe variables and runaway tables."""
    if errors := solved(program_text(statements, pack) + "#show.", False, pack.trusted).errors:
        raise located(errors, statements)


def located(errors: Sequence[str], statements: Sequence[Statement]) -> Fault:
    """For a program that begins with the listing of these statements."""
    origins = [(each, each.line + offset) for each in statements for offset in range(each.text.count("\n") + 1)]
    problems: dict[Problem, None] = {}
    for error in errors:
        found = re.match(r"<block>:(\d+)\S* (?:error|info): (.*)", error)
        statement, line = origins[int(found[1]) - 1] if found and int(found[1]) <= len(origins) else (None, None)
        message, hint = (found[2] if found else error).rstrip(":"), "Check the statement."
        if unsafe := re.findall(r"note: '([A-Z_]\w*)' is unsafe", error):
            message = f"unsafe variable{'s' if len(unsafe) > 1 else ''} {', '.join(unsafe)}"
            hint = "Bind each variable in a positive literal; check for a misspelt one."
        elif "undefined" in message or "ignored" in message:
            message = f"operation undefined: {error.splitlines()[-1].strip()}"
            hint = "Guard the arithmetic: clingo would drop this rule without a word."
        elif "32 bits" in message:
            hint = "Keep the numbers smaller: clingo would wrap them round without a word."
        file = statement.file or None if statement else None
        problems[Problem(message, hint, file, line, code="unsafe-variable" if unsafe else "other")] = None
    return Fault(*problems)
