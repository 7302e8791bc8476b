"""Checks on a pack's rule data. Each is a function that yields problems, with its rationale for a docstring."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from checker.authoring.findings import Finding, Trial
from checker.authoring.lint import headers, moves, names, pack_data
from checker.authoring.lint.source import FatalProblem, Source
from checker.errors import CasusError, Problem
from checker.packs.library import MANIFEST, WORDS, read_pack
from checker.packs.pack import Pack, negative_cycles
from checker.packs.screen import screen_of
from checker.solving.programs import ground_alone

Check: TypeAlias = Callable[[Source], Iterable[Problem]]

#: After one of these, the vocabulary or some statements are missing, and other findings would only echo that.
_BLOCKING = ("manifest", "ambiguous-alias", "syntax", "table")
_READING = (*_BLOCKING, "integrity-constraint", "rule-id")
_GROUNDING = ("unsafe-variable", "grounding")
_ON_THE_TEXT: Mapping[str, Check] = {
    "undefined-predicate": names.undefined,
    "unused-predicate": names.unused,
    "wrong-arity": names.wrong_arity,
    "reserved-head": names.reserved_heads,
    "unknown-constant": names.unknown_constants,
    "unknown-term": names.unknown_terms,
    "wrong-type": names.wrong_types,
    "underived-fact": names.underived_facts,
    "singleton-variable": names.singletons,
    "sum-without-key": names.keyless_sums,
    "negative-recursion": lambda source: negative_cycles(source.pack),
    "move-not-carried": moves.moves_not_carried,
    "missing-citation": headers.missing_citations,
    "missing-wording": headers.missing_wording,
    "internal-name": headers.internal_names,
    "header-field": headers.bad_fields,
    "unknown-parameter": headers.unknown_parameters,
    "sheet-rule": headers.unknown_sheet_rules,
    "screen": lambda source: (each for each in screen_of(source.pack).problems if source.is_own(each.file or "")),
    "silent-replacement": headers.silent_replacements,
    "ambiguous-sentence": moves.ambiguous_sentences,
}
_ON_THE_ANSWERS: Mapping[str, Check] = {
    "prerequisite-cycle": pack_data.cycles,
    "unreachable-step": pack_data.unreachable,
    "missing-cell": pack_data.missing_cells,
    "oddity": pack_data.unacknowledged_oddities,
    "stale-acknowledgement": pack_data.stale_acknowledgements,
}
CHECKS = (*_READING, *_ON_THE_TEXT, *_GROUNDING, *_ON_THE_ANSWERS)
#: The checks that can yield a FatalProblem.
_ON_LOADING = ("undefined-predicate", "wrong-arity", "reserved-head", "unknown-constant", "unknown-term")
_MOST_FINDINGS = 100


def lint(folder: Path, games: Sequence[Pack] = ()) -> Iterator[Trial]:
    """One trial for each check. A check that an earlier fault keeps from running is left out, not passed."""
    pack, problems = read_pack(folder, games=games)
    suite = pack.name if pack else folder.resolve().name
    blocked = any(_check_of(each) in _BLOCKING for each in problems)
    trials = (_trial(suite, name, [each for each in problems if _check_of(each) == name]) for name in _READING)
    yield from (trial for trial in trials if trial.findings or not blocked)
    if pack is None or blocked:
        return
    source = Source(pack, tuple(each for rule in pack.rules for each in rule.statements))
    yield from (_trial(suite, name, _run(check, source)) for name, check in _ON_THE_TEXT.items())
    faults = list(_run(lambda _: ground_alone(pack.statements, pack), source))
    for name in _GROUNDING:
        found = [each for each in faults if name == (each.code if each.code in _GROUNDING else "grounding")]
        if found or not faults:
            yield _trial(suite, name, found)
    if not faults:
        yield from (_trial(suite, name, _run(check, source)) for name, check in _ON_THE_ANSWERS.items())


def fatal_problems(pack: Pack) -> list[Problem]:
    """The findings that keep an outside pack from loading. In ASP a typo is false, and in a ban it permits the move."""
    is_own = Source(pack, ()).is_own
    source = Source(pack, tuple(each for rule in pack.rules if is_own(rule.file) for each in rule.statements))
    found = (each for name in _ON_LOADING for each in _ON_THE_TEXT[name](source) if isinstance(each, FatalProblem))
    return [*negative_cycles(pack), *dict.fromkeys(found)]


def _check_of(problem: Problem) -> str:
    if problem.code in _READING:
        return problem.code
    file = problem.file or ""
    return "syntax" if file.endswith(".lp") else "manifest" if file.endswith((MANIFEST, WORDS)) else "table"


def _run(check: Callable[[Source], Iterable[Problem] | None], source: Source) -> Iterator[Problem]:
    try:
        yield from check(source) or ()
    except CasusError as error:
        # A limit of time or memory has no file, so it is reported against pack.yaml.
        yield from (replace(each, file=each.file or str(source.pack.folders[-1] / MANIFEST)) for each in error.problems)


def _trial(suite: str, check: str, problems: Iterable[Problem]) -> Trial:
    found = sorted(dict.fromkeys(islice(problems, _MOST_FINDINGS)), key=lambda each: (each.file or "", each.line or 0))
    return Trial(suite, check, tuple(Finding(check, each.message, each.hint, each.file, each.line) for each in found))
