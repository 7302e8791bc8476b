"""Checks on a pack's rule data. Each is a function that yields problems, with its rationale for a docstring."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from checker.authoring.findings import Finding, Trial
from checker.authoring.lint import constants, coverage, headers, loading, moves, pack_data, predicates
from checker.authoring.lint.clauses import clause_of
from checker.authoring.lint.source import Source
from checker.errors import CasusError, Problem
from checker.packs.library import read_pack

Check: TypeAlias = Callable[[Source], Iterable[Problem]]

_ON_THE_TEXT: Mapping[str, Check] = {
    "undefined-predicate": predicates.undefined,
    "unused-predicate": predicates.unused,
    "wrong-arity": predicates.wrong_arity,
    "reserved-head": predicates.reserved_heads,
    "unknown-constant": constants.unknown_constants,
    "unknown-term": constants.unknown_terms,
    "wrong-type": constants.wrong_types,
    "underived-fact": predicates.underived_facts,
    "singleton-variable": predicates.singletons,
    "sum-without-key": predicates.keyless_sums,
    "negative-recursion": predicates.negative_recursion,
    "move-not-carried": moves.moves_not_carried,
    "missing-citation": headers.missing_citations,
    "missing-wording": headers.missing_wording,
    "internal-name": headers.internal_names,
    "header-field": headers.bad_fields,
    "unknown-parameter": headers.unknown_parameters,
    "sheet-rule": headers.unknown_sheet_rules,
    "silent-replacement": coverage.silent_replacements,
    "ambiguous-sentence": moves.ambiguous_sentences,
}
_ON_THE_ANSWERS: Mapping[str, Check] = {
    "prerequisite-cycle": pack_data.cycles,
    "unreachable-step": pack_data.unreachable,
    "missing-cell": coverage.missing_cells,
    "oddity": pack_data.unacknowledged,
    "stale-acknowledgement": pack_data.stale,
}
CHECKS = (*loading.READING, *_ON_THE_TEXT, *loading.GROUNDING, *_ON_THE_ANSWERS)
_MOST_FINDINGS = 100


def lint(folder: Path) -> list[Trial]:
    """One trial for each check. A check that an earlier fault keeps from running is left out, not passed."""
    return list(trials(folder))


def trials(folder: Path) -> Iterator[Trial]:
    pack, problems = read_pack(folder)
    suite = pack.name if pack else folder.resolve().name
    unread = loading.sort_reading(problems)
    # With statements missing, most of what the other checks said would be an echo of that.
    blocked = any(unread[check] for check in loading.BLOCKING)
    yield from (_trial(suite, check, found) for check, found in unread.items() if found or not blocked)
    if pack is None or blocked:
        return
    source = Source(pack, tuple(clause_of(each) for rule in pack.rules for each in rule.statements))
    yield from (_trial(suite, name, _run(check, source)) for name, check in _ON_THE_TEXT.items())
    ungrounded = loading.ground(pack)
    blocked = any(ungrounded.values())
    yield from (_trial(suite, check, found) for check, found in ungrounded.items() if found or not blocked)
    if not blocked:
        yield from (_trial(suite, name, _run(check, source)) for name, check in _ON_THE_ANSWERS.items())


def _run(check: Check, source: Source) -> Iterator[Problem]:
    try:
        yield from check(source)
    except CasusError as error:
        yield from loading.placed(error.problems, source.pack)


def _trial(suite: str, check: str, problems: Iterable[Problem]) -> Trial:
    found = sorted(
        dict.fromkeys(islice(problems, _MOST_FINDINGS)), key=lambda problem: (problem.file or "", problem.line or 0)
    )
    return Trial(suite, check, tuple(Finding(check, each.message, each.hint, each.file, each.line) for each in found))
