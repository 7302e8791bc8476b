"""Hands results to a CI system."""

from __future__ import annotations

from collections.abc import Sequence

import typer

from checker.authoring import ci_formats
from checker.authoring.findings import Finding, Trial
from checker.judging.results import Report, bracketed


def say_trials(trials: Sequence[Trial], form: str) -> None:
    typer.echo(
        {"junit": ci_formats.junit, "sarif": ci_formats.sarif, "github": ci_formats.github}[form](trials).rstrip("\n")
    )


def report_trials(name: str, report: Report) -> list[Trial]:
    trials = []
    for result in report.results:
        subject = result.move or (f"claim {result.fact}" if result.fact else "duties")
        hint = f"State {', '.join(result.depends_on)}." if result.depends_on else None
        findings = (
            Finding(
                each.rule,
                f"{result.verdict}: {subject}: {each.message} {bracketed(each.cite)}",
                hint,
                result.file,
                result.line or None,
            )
            for each in result.violations
        )
        trials.append(Trial(name, f"{result.turn}, line {result.line}: {subject}", tuple(findings)))
    return trials or [Trial(name, "the record")]
