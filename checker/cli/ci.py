"""Hands results to a CI system."""

from collections.abc import Sequence

import typer

from checker.authoring import findings
from checker.authoring.findings import Finding, Trial
from checker.errors import Problem
from checker.judging.results import Report, bracketed


def say_trials(trials: Sequence[Trial], form: str) -> None:
    typer.echo({"junit": findings.junit, "sarif": findings.sarif, "github": findings.github}[form](trials).rstrip("\n"))


def stopped(name: str, status: int, problems: Sequence[Problem], file: str | None = None) -> Trial:
    check, about = ("bad-input", "A file cannot be read") if status == 2 else ("fault", "No verdict could be reached")
    findings = (Finding(check, each.message, each.hint, each.file or file, each.line, about=about) for each in problems)
    return Trial(name, "the record" if file else "the run", tuple(findings))


def report_trials(name: str, report: Report) -> list[Trial]:
    trials = []
    for result in report.results:
        subject = f"claim {result.fact}" if result.fact else result.subject or "duties"
        hint = f"State {', '.join(result.depends_on)}." if result.depends_on else None
        findings = (
            Finding(
                each.rule,
                f"{result.verdict}: {subject}: {each.message} {bracketed(each.cite)}",
                hint,
                result.file,
                result.line or None,
                "warning" if result.verdict == "depends" else "error",
                f"{each.rule} {bracketed(each.cite)}",
            )
            for each in result.violations
        )
        trials.append(Trial(name, f"{result.turn}, line {result.line}: {subject}", tuple(findings)))
    return trials or [Trial(name, "the record")]
