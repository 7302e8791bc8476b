"""What `lint`, `test` and `prove` find in one pack, in the form that all three print."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias

from checker.authoring.cases import CaseRun, own_rules, read_cases, run_traced, unexercised
from checker.authoring.findings import Finding, Trial
from checker.authoring.lint import lint
from checker.authoring.loading import load_folder
from checker.authoring.mutants import Mutant, killed, mutants
from checker.authoring.proofs import dead_statements, prove
from checker.base.spelling import counted
from checker.packs.pack import Pack
from checker.packs.statements import Statement

Progress: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[], None]]]


@dataclass(frozen=True)
class Review:
    pack: str
    trials: Sequence[Trial]
    summary: str
    #: What JSON gives beside the findings.
    figures: Mapping[str, Any] = field(default_factory=dict)
    #: Lines about what passed, for a person.
    remarks: Sequence[str] = ()

    @property
    def findings(self) -> list[Finding]:
        return [finding for trial in self.trials for finding in trial.findings]

    @property
    def passed(self) -> bool:
        return all(finding.level != "error" for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        findings = [finding.to_json() for finding in self.findings]
        return {"pack": self.pack, "passed": self.passed, "summary": self.summary, **self.figures, "findings": findings}


class Mutation(NamedTuple):
    #: The percentage of mutants that must be killed.
    threshold: float
    sample: int | None
    seed: int
    progress: Progress


def lint_review(folder: Path) -> Review:
    trials = lint(folder)
    found = sum(len(trial.findings) for trial in trials)
    summary = f"{counted(found, 'finding') if found else 'clean'}, {counted(len(trials), 'check')} run"
    return Review(trials[0].suite, trials, summary, {"checks": len(trials)})


def cases_review(folder: Path, only: str, coverage: float, mutation: Mutation | None) -> Review:
    """Runs a pack's cases. A selection of them cannot be expected to cover the pack, so `coverage` is waived."""
    pack = load_folder(folder)
    cases = read_cases(pack, only)
    if not cases and not only and all(rule.is_table for rule in own_rules(pack)):
        return Review(pack.name, [Trial(pack.name, "the tables are read")], "it has no rules of its own to test")
    if not cases:
        message = f'no case matches "{only}"' if only else "the pack has no cases"
        hint = "--only looks in the cases' names and file names." if only else "Write some in its cases/ folder."
        finding = Finding("no-cases", message, hint, str(folder))
        return Review(pack.name, [Trial(pack.name, "cases", (finding,))], message)
    runs = run_traced(pack, cases)
    trials = [Trial(pack.name, run.case.name, tuple(_mismatch_findings(run))) for run in runs]
    failed = sum(bool(run.mismatches) for run in runs)
    figures: dict[str, Any] = {"cases": len(runs), "failed": failed}
    summary = [f"{len(runs) - failed} of {counted(len(runs), 'case')} passed"]
    if not only:
        rules = own_rules(pack)
        idle = unexercised(rules, runs)
        level = "error" if _percent(len(rules) - len(idle), len(rules)) < coverage else "warning"
        hint = "Add a case in which it applies."
        findings = (Finding("unexercised-rule", f"no case exercises {r.id}", hint, r.file, r.line, level) for r in idle)
        trials.append(Trial(pack.name, "rule coverage", tuple(findings)))
        figures |= {"rules": len(rules), "exercised": len(rules) - len(idle)}
        summary.append(_share(len(rules) - len(idle), len(rules), "rule", "exercised"))
    if mutation and failed:
        summary.append("no mutants tried, since a failing case would kill them all")
    elif mutation:
        trial, outcomes = _mutate(pack, folder, only, mutation)
        trials.append(trial)
        for prefix, charts in (("", (False, True)), ("rule_", (False,)), ("chart_", (True,))):
            kills = [is_killed for mutant, is_killed in outcomes.items() if mutant.is_chart in charts]
            figures |= {f"{prefix}mutants": len(kills), f"{prefix}killed": sum(kills)}
            summary.append(_share(sum(kills), len(kills), f"{prefix.replace('_', ' ')}mutant", "killed"))
    return Review(pack.name, trials, "; ".join(summary), figures)


def proofs_review(folder: Path, seconds: float, strict: bool) -> Review:
    pack = load_folder(folder)
    proofs = prove(pack, seconds)
    trials, remarks = [], []
    for proof in proofs:
        if proof.result in ("proved", "sampled"):
            trials.append(Trial(pack.name, proof.invariant))
            remarks += [f"{proof.result:<8} {proof.invariant}: {proof.text}", f"{'':<8} {proof.detail}"]
            continue
        game = proof.counterexample and f"This game is legal, and ends there:\n\n{proof.counterexample}"
        level = "error" if proof.result == "broken" or strict else "warning"
        message = f"{proof.invariant}: {proof.text}\n{proof.detail}"
        finding = Finding(f"{proof.result}-invariant", message, game, proof.file, proof.line, level)
        trials.append(Trial(pack.name, proof.invariant, (finding,)))
    dead = dead_statements(pack, proofs, seconds)
    findings = (_dead_finding(statement, is_certain, strict) for statement, is_certain in dead.items())
    trials.append(Trial(pack.name, "every rule can fire", tuple(findings)))
    results = Counter[str](proof.result for proof in proofs)
    tally = ", ".join(f"{results[each]} {each}" for each in ("proved", "sampled", "bounded", "broken") if results[each])
    summary = f"{counted(len(proofs), 'invariant')}{': ' if tally else ''}{tally}; "
    summary += f"{counted(sum(dead.values()), 'statement')} can never fire"
    return Review(pack.name, trials, summary, {"invariants": [proof.to_json() for proof in proofs]}, remarks)


def _dead_finding(statement: Statement, is_certain: bool, strict: bool) -> Finding:
    subject, file, line = f"this statement of {statement.rule}", statement.file, statement.line
    if is_certain:
        return Finding("dead-rule", f"{subject} can never fire", "Remove it, or mend its body.", file, line)
    level = "error" if strict else "warning"
    return Finding("undecided-rule", f"{subject} fires in no case, and may never", "Add a case.", file, line, level)


def _mismatch_findings(run: CaseRun) -> Iterator[Finding]:
    for line, subject, expected, actual in run.mismatches:
        message = f"{run.case.name}: {subject}\nexpected: {expected}\nactual:   {actual}"
        yield Finding("case", message, None, run.case.file, line)


def _mutate(pack: Pack, folder: Path, only: str, mutation: Mutation) -> tuple[Trial, dict[Mutant, bool]]:
    """Runs the cases on the pack's mutants. Returns their trial and, for each mutant, whether it was killed."""
    chosen = mutants(pack)
    if mutation.sample is not None and mutation.sample < len(chosen):
        chosen = sorted(Random(mutation.seed).sample(chosen, mutation.sample))
    outcomes = {}
    with mutation.progress(f"{pack.name}: mutants", len(chosen)) as advance:
        for mutant, is_killed in zip(chosen, killed(folder, only, chosen), strict=True):
            outcomes[mutant] = is_killed
            advance()
    level = "error" if _percent(sum(outcomes.values()), len(chosen)) < mutation.threshold else "warning"
    survivors = ((mutant, pack.statements[mutant.statement]) for mutant in chosen if not outcomes[mutant])
    findings = (
        Finding("surviving-mutant", f"every case passes {mutant.change}", None, each.file, each.line, level)
        for mutant, each in survivors
    )
    return Trial(pack.name, "mutants", tuple(findings)), outcomes


def _percent(part: int, whole: int) -> float:
    """A percentage, rounded down so that it never looks as if it met a threshold that it missed."""
    return part * 1000 // whole / 10 if whole else 100


def _share(part: int, whole: int, noun: str, verb: str) -> str:
    return f"{part:,} of {counted(whole, noun)} {verb} ({_percent(part, whole):g}%)"
