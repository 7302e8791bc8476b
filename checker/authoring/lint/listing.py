"""The check that a pack's moves can be listed together, which is many times quicker than one by one."""

from collections.abc import Iterator

from checker.authoring.lint.clauses import clause_of
from checker.authoring.lint.source import Source
from checker.errors import Problem
from checker.packs.carrying import VERDICTS, uncarried


def moves_not_carried(source: Source) -> Iterator[Problem]:
    """Listing considers many moves at once and plays none, so what is derived for one move must name that move."""
    statements, upstream = source.pack.statements, {name for name, _ in VERDICTS}
    while more := {read[0] for each in statements if each.name in upstream for read in each.reads} - upstream:
        upstream |= more
    for statement, atom in uncarried([each for each in statements if each.name in upstream]):
        head = statement.name
        if atom.name == "played":
            message = f"{head} bears on a verdict but reads played, which a listed move never is"
            hint = "Read considered(Move) instead."
        else:
            message = f"{head} reads the move from {atom.name} but does not carry it in its head"
            hint = f"Write {head}(Move, ...) :- {atom.name}(Move), ... or each move must be listed by itself."
        yield clause_of(statement).problem(atom, message, hint)
