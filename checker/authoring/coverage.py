"""Runs a pack's cases, and tells which of its rules they exercise."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.authoring.case_running import Mismatch, run_case
from checker.authoring.cases import Case
from checker.packs.library import rule_files
from checker.packs.pack import Pack, Trace
from checker.packs.rule_files import Rule

#: What a pack's checks on its own data derive. Lint runs those, and no case can.
_DATA_CHECKS = ("oddity", "acknowledged")


class Run(NamedTuple):
    case: Case
    mismatches: tuple[Mismatch, ...]
    trace: Trace


def own_rules(pack: Pack) -> list[Rule]:
    """The rules for which the pack's cases answer: for house rules, only the house's."""
    folder = pack.folders[-1]
    files = {*map(str, rule_files(folder)), *(str(folder / table.file) for table in pack.manifest.tables)}
    return [
        rule
        for rule in pack.rules
        if rule.file in files and any(statement.head[0] not in _DATA_CHECKS for statement in rule.statements)
    ]


def run_traced(pack: Pack, cases: Sequence[Case]) -> list[Run]:
    trace, runs = Trace(), []
    traced = replace(pack, trace=trace)
    for case in cases:
        mismatches = tuple(run_case(case, traced))
        runs.append(Run(case, mismatches, Trace(set(trace.read), set(trace.fired))))
        trace.read.clear()
        trace.fired.clear()
    return runs


def unexercised(rules: Sequence[Rule], runs: Sequence[Run]) -> list[Rule]:
    """A rule that gives a reason is exercised when it gives it; any other, when one of its statements applies."""
    fired = {statement for run in runs for statement in run.trace.fired}

    def exercised(rule: Rule) -> bool:
        giving = [each for each in rule.statements if re.search(rf"[(,]\s*{rule.id}\b", each.head_text)]
        return not fired.isdisjoint(giving or rule.statements)

    return [rule for rule in rules if not exercised(rule)]
