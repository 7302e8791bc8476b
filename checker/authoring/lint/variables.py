"""Checks on the variables of one statement."""

from collections.abc import Iterator

from checker.authoring.lint.source import Source
from checker.errors import Problem, nearest


def singletons(source: Source) -> Iterator[Problem]:
    """A variable that appears once joins nothing, so a misspelt one matches everything."""
    variables = source.inference.of_variable
    for variable, uses in variables.items():
        own = [use for use in uses if use.variable == variable]
        # The middle of a chain such as 1 < X < 3 is one occurrence in two comparisons.
        if len({id(use.term) for use in own}) == 1 and not variable.name.startswith("_"):
            others = {other.name for other in variables if other.clause is variable.clause} - {variable.name}
            close = nearest(variable.name, others)
            hint = f'Did you mean "{close}"?' if close else "Write _ for a value that does not matter."
            yield variable.clause.problem(own[0].term, f"the variable {variable.name} appears only once", hint)


def keyless_sums(source: Source) -> Iterator[Problem]:
    """#sum adds a set of tuples, so without a key two equal amounts count once."""
    for clause in source.clauses:
        for scope in clause.scopes:
            if scope.summed and len(scope.terms) == 1:
                hint = "Add what tells the amounts apart:  #sum { Amount, Key : ... }"
                yield clause.problem(scope.terms[0], "a #sum without a key counts equal amounts once", hint)
