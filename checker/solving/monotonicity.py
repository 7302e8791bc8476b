"""Verifies a `monotone` promise for one query: as the fact grows, each atom wanted only comes or only goes.

Each atom's truth, and each of its arguments, stays still, rises or falls with the fact. Whatever this analysis cannot
follow is mixed, and the fact's values are then all tried.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Binding, as_atom, bind, fill, fits, predicate
from checker.packs.statements import Statement, is_several, pattern
from checker.packs.syntax import AspNode, Formula
from checker.packs.vocabulary import Fact
from checker.solving.programs import variable_names
from checker.solving.slicing import dependents

#: Directions are sets of signs, held as bits.
_STILL, _UP, _DOWN, _MIXED = 0, 1, 2, 3


class _Trend(NamedTuple):
    """How the atoms of one head change as the fact grows: the direction of their truth, and of each argument."""

    head: Atom
    truth: int
    columns: tuple[int, ...]
    #: Whether the arguments that stay still pick out one atom, so that two cannot meet and be summed as one.
    is_single: bool = True
    #: A narrower head that still holds every atom whose arguments move, where one is known.
    moved: Atom | None = None


def is_monotone(statements: Sequence[Statement], family: Fact, goals: Iterable[Atom]) -> bool:
    analysis = _TrendAnalysis(statements, family)
    for goal in goals:
        trends = analysis.sources(fill(goal, {}))
        # A violation's reason may change freely: only its move bears on the verdict.
        columns = [0] if goal[0] == "violation" else range(len(goal) - 1)
        directions = [_joined(each.columns[at] for each in trends) for at in columns]
        if _MIXED in (_joined(each.truth for each in trends), *directions):
            return False
    return True


class _TrendAnalysis:
    def __init__(self, statements: Sequence[Statement], family: Fact) -> None:
        self.statements, self.fact = statements, family.atom(family.pattern())
        moving = dependents(statements, [family.predicate])
        still = (each for each in statements if moving.isdisjoint(map(predicate, each.reads)))
        self.trends = {each: _Trend(each.head, _STILL, (_STILL,) * (len(each.head) - 1)) for each in still}

    def sources(self, atom: Atom) -> list[_Trend]:
        if fits(atom, self.fact):
            return [_Trend(self.fact, _STILL, (*[_STILL] * (len(atom) - 2), _UP))]
        return [self._trend(each) for each in self.statements if each.name == atom[0] and fits(atom, each.head)]

    def _trend(self, statement: Statement) -> _Trend:
        if statement not in self.trends:
            head = statement.head
            self.trends[statement] = _Trend(head, _MIXED, (_MIXED,) * (len(head) - 1))  # So it is, if recursive.
            moving: dict[str, int] = {}
            truth, is_single = self._body(statement.formulas, moving)
            if not is_several(statement.head_node):
                columns = tuple(_direction(each, moving) for each in statement.head_node.arguments)
                still = [node for node, each in zip(statement.head_node.arguments, columns, strict=True) if not each]
                read = _names(atom for atom in statement.atoms_read if atom.name != "now")
                is_single = is_single and read <= _names(still) | moving.keys()
                self.trends[statement] = _Trend(head, truth, columns, is_single, self._moved(statement))
        return self.trends[statement]

    def _moved(self, statement: Statement) -> Atom | None:
        """A statement that passes on one atom's arguments moves only where that atom's sources do."""
        first, *others = statement.formulas
        if others or first.kind != "atom" or first.negations or is_several(first.terms[0]):
            return None
        heads = [each.moved or each.head for each in self.sources(_shape(first.terms[0])) if any(each.columns)]
        binding: Binding = {}
        is_known = len(heads) == 1 and bind(as_atom(pattern(first.terms[0])), fill(heads[0], {}), binding)
        return fill(statement.head, binding) if is_known else None

    def _body(self, formulas: Sequence[Formula], moving: dict[str, int]) -> tuple[int, bool]:
        """The direction of the formulas' truth. `moving` gains the variables that move."""
        truths, is_single = [], True
        binders: dict[str, AspNode] = {}
        for formula in sorted(formulas, key=lambda each: each.kind != "atom"):
            if formula.kind == "atom":
                trends = [each for atom in formula.terms[0].choices() for each in self.sources(_shape(atom))]
                is_single = is_single and _are_apart(trends) and not _reads_several_moving(formula.terms[0], trends)
                truth = _atom_truth(formula, trends, moving, binders)
            else:
                truth = self._comparison(formula, moving, binders, formulas)
            truths.append(_opposite(truth) if formula.negations == 1 else truth)
        # A variable that moves must not be matched against anything but its own source.
        atoms = (each.terms[0] for formula in formulas for each in formula.walk() if each.kind == "atom")
        nodes = (node for atom in atoms for node in atom.walk() if node.kind == "variable")
        is_matched = any(node.name in moving and binders.get(node.name) != node for node in nodes)
        return _MIXED if is_matched else _joined(truths), is_single

    def _comparison(
        self, formula: Formula, moving: dict[str, int], binders: dict[str, AspNode], beside: Sequence[Formula]
    ) -> int:
        """The direction of a comparison's truth. An equation that binds a new variable adds it to `moving`."""
        value = self._aggregated(formula, moving, _names(term for each in beside for term in each.terms))
        sides = [value if formula.elements and _is_aggregate(t) else _direction(t, moving) for t in formula.terms]
        if formula.kind == "conditional" or not any(sides):
            return _MIXED if value else _STILL
        relations = [each.name for each in formula.relations]
        if relations == ["="] and not formula.negations and not all(sides):
            name, before = formula.terms[sides.index(_STILL)], (each for each in beside if each.start < formula.start)
            if name.kind == "variable" and name.name not in _names(t for e in before for t in e.own_terms()):
                moving[name.name], binders[name.name] = _joined(sides), name
                return _STILL
        gaps = (_joined([left, _opposite(right)]) for left, right in zip(sides, sides[1:], strict=False))
        return _joined(map(_compared, relations, gaps))

    def _aggregated(self, formula: Formula, moving: dict[str, int], outer: set[str]) -> int:
        """The direction of an aggregate's value. A variable from `outer` is not bound inside it, but matched."""
        function, directions = next((each.name for each in formula.terms if _is_aggregate(each)), ""), []
        for terms, formulas in formula.elements:
            inner = dict(moving)
            truth, is_single = self._body(formulas, inner)
            truth = _MIXED if outer & inner.keys() - moving.keys() else truth
            weight, *keys = [_direction(each, inner) for each in terms] or [_STILL]
            atoms = [each.terms[0] for each in formulas if each.kind == "atom"]
            if not (truth or weight or any(keys)):
                continue
            if function == "#count" and not weight and not any(keys):
                directions.append(truth)
            elif function == "#sum" and len(formulas) == len(atoms) == len(formula.elements) == 1 and not any(keys):
                directions.append(self._summed(atoms[0], terms) if is_single else _MIXED)
            else:
                directions.append(weight if function in ("#min", "#max") and not truth else _MIXED)
        return _joined(directions)

    def _summed(self, atom: AspNode, terms: Sequence[AspNode]) -> int:
        """The direction of a sum over one atom's column, source by source."""
        weight = terms[0]
        places = [at for at, each in enumerate(atom.arguments) if each.kind == "variable" and each.name == weight.name]
        keys = [each for at, each in enumerate(atom.arguments) if at not in places]
        if weight.kind != "variable" or len(places) != 1 or "_" in variable_names(keys):
            return _MIXED
        if not _names(each for each in keys if each.kind == "variable") <= _names(terms):
            return _MIXED  # Two atoms could give one tuple.
        at, directions = places[0], []
        for trend in self.sources(_shape(atom)):
            amount, gained = trend.head[at + 1], _either_way(trend.truth)
            if isinstance(amount, int):
                gained = trend.truth if amount > 0 else _opposite(trend.truth)
            directions += [trend.columns[at], gained]
        return _joined(directions)


def _atom_truth(formula: Formula, trends: Sequence[_Trend], moving: dict[str, int], binders: dict[str, AspNode]) -> int:
    """The direction of an atom's truth. Its variables that stand in a moving column join `moving`."""
    truth, atom = _joined(each.truth for each in trends), formula.terms[0]
    for at, node in enumerate(atom.choices()[0].arguments):
        direction = _joined(each.columns[at] for each in trends if each.columns[at:])
        if direction and node.name != "_":
            moving[node.name], binders[node.name] = direction, node
            if node.kind != "variable" or formula.negations or atom.kind == "pool":
                truth = _MIXED
    return truth


def _reads_several_moving(atom: AspNode, trends: Sequence[_Trend]) -> bool:
    """Whether an atom reads several atoms that move with nothing to tell them apart, as  stock(_, N)  does."""
    is_moving = any(any(each.columns) for each in trends)
    return is_moving and (is_several(atom) or "_" in variable_names([atom]))


def _shape(atom: AspNode) -> Atom:
    return as_atom(fill(pattern(atom), {}))


def _is_aggregate(node: AspNode) -> bool:
    return node.name[:1] in ("#", "{") and node.name not in ("#inf", "#sup")


def _names(nodes: Iterable[AspNode]) -> set[str]:
    return variable_names(nodes) - {"_"}


def _are_apart(trends: Sequence[_Trend]) -> bool:
    """Whether no atom whose arguments move can become equal to another atom."""
    for trend in (each for each in trends if any(each.columns)):
        name, *arguments = trend.moved or trend.head
        blurred = (name, *(ANY if moves else each for each, moves in zip(arguments, trend.columns, strict=True)))
        if not trend.is_single or any(each is not trend and fits(blurred, each.head) for each in trends):
            return False
    return True


def _direction(node: AspNode, moving: dict[str, int]) -> int:
    directions = [_direction(each, moving) for each in node.arguments]
    if not any(directions):
        return moving.get(node.name, _STILL) if node.kind == "variable" else _STILL
    if node.kind == "arithmetic" and node.name in ("+", "-"):
        return _joined([*directions[:-1], directions[-1] if node.name == "+" else _opposite(directions[-1])])
    scaling = node.arguments[1:] if node.name == "/" else node.arguments
    factors = [each for each in scaling if each.kind == "number"]
    if node.kind == "arithmetic" and node.name in ("*", "/") and factors:
        return max(directions) if int(factors[0].name) > 0 else _opposite(max(directions))
    return _MIXED


def _opposite(direction: int) -> int:
    return (_STILL, _DOWN, _UP, _MIXED)[direction]


def _either_way(direction: int) -> int:
    return _MIXED if direction else _STILL


def _compared(relation: str, gap: int) -> int:
    """How a comparison's truth goes, as its left side gains on its right."""
    return {">": gap, "<": _opposite(gap)}.get(relation[0], _either_way(gap))


def _joined(directions: Iterable[int]) -> int:
    found = set(directions) - {_STILL}
    return _MIXED if len(found) > 1 else max(found, default=_STILL)
