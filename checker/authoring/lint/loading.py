"""What the loader and the grounder refuse, sorted into checks."""

from collections.abc import Iterable
from dataclasses import replace

from checker.errors import Fault, Problem
from checker.packs.library import MANIFEST
from checker.packs.pack import Pack
from checker.solving.program_text import ground_alone

READING = ("manifest", "ambiguous-alias", "syntax", "table", "integrity-constraint", "rule-id")
#: After these, the vocabulary or some of the statements are missing.
BLOCKING = ("manifest", "ambiguous-alias", "syntax", "table")
GROUNDING = ("unsafe-variable", "grounding")


def sort_reading(problems: Iterable[Problem]) -> dict[str, list[Problem]]:
    found: dict[str, list[Problem]] = {check: [] for check in READING}
    for problem in problems:
        found[_kind(problem)].append(problem)
    return found


def _kind(problem: Problem) -> str:
    if problem.code in READING:
        return problem.code
    file = problem.file or ""
    return "syntax" if file.endswith(".lp") else "manifest" if file.endswith(MANIFEST) else "table"


def ground(pack: Pack) -> dict[str, list[Problem]]:
    found: dict[str, list[Problem]] = {check: [] for check in GROUNDING}
    try:
        ground_alone(pack.statements, pack)
    except Fault as error:
        for problem in placed(error.problems, pack):
            found[problem.code if problem.code in GROUNDING else "grounding"].append(problem)
    return found


def placed(problems: Iterable[Problem], pack: Pack) -> list[Problem]:
    """A limit of time or memory has no line, so it is laid at the pack's door."""
    return [replace(problem, file=problem.file or str(pack.folders[-1] / MANIFEST)) for problem in problems]
