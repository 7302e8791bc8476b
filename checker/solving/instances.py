"""Twins of statements, which record each firing with the atoms that it read."""

from collections.abc import Iterable, Iterator, Sequence

from checker.packs.statements import Statement, is_several
from checker.packs.syntax import AspNode, Formula
from checker.solving.queries import BLANK

INSTANCE = "'instance"


def twins(statements: Iterable[Statement]) -> str:
    """Each twin shows its statement's place among those with a body, the head, its role, and two lists of atoms."""
    rules = (each for each in statements if each.body_text)
    return "".join(twin for index, each in enumerate(rules) for twin in _twins(index, each))


def _variables(formulas: Iterable[Formula]) -> Iterator[AspNode]:
    terms = (term for formula in formulas for each in formula.walk() for term in each.own_terms())
    return (node for term in terms for node in term.walk() if node.kind == "variable")


def _twins(index: int, statement: Statement) -> Iterator[str]:
    """One for the body, and one for each element that it counts."""
    outside = [statement.head_node, *(term for formula in statement.formulas for term in formula.terms)]
    shared = {node.name for term in outside for node in term.walk()}

    def is_plain(formula: Formula, negations: int) -> bool:
        return formula.kind == "atom" and formula.negations == negations and not is_several(formula.terms[0])

    def spelt(formula: Formula, blank: str = "_") -> str:
        """Each `_` of a held atom gets a name, and an element's own variables are kept apart from its aggregate's."""
        is_element = formula not in statement.formulas
        edits = []
        for node in _variables([formula]):
            if node.name == "_":
                edits.append((node.start, node.end, f"'A{node.start}" if is_plain(formula, 0) else blank))
            elif is_element and node.name not in shared:
                edits.append((node.start, node.end, f"'Own{node.name}"))
        return statement.edited(edits, formula.start if blank == "_" else formula.terms[0].start, formula.end)

    def twin(role: str, recorded: Sequence[Formula], body: Sequence[Formula]) -> str:
        held = "".join(f",{spelt(each)}" for each in recorded if is_plain(each, 0))
        absent = "".join(f",{spelt(each, BLANK)}" for each in recorded if is_plain(each, 1))
        shown = f"{INSTANCE}({index},{statement.head_text},{role},atoms(0{held}),atoms(0{absent}))"
        return f"#show {shown} : {';'.join(map(spelt, body))}.\n"

    yield twin("body", statement.formulas, statement.formulas)
    for formula in statement.formulas:
        for element in formula.elements:
            yield twin("counted", element.formulas, (*statement.formulas, *element.formulas))
