"""What `lint`, `test` and `prove` find in one pack, in the form that all three print."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from math import ceil
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias, get_args

from checker.authoring.cases import is_exercised, own_rules, read_cases, run_case, traced
from checker.authoring.findings import Finding, Trial
from checker.authoring.lint import lint
from checker.authoring.loading import load_folder
from checker.authoring.mutants import killed, mutants
from checker.authoring.proofs import Outcome, Prover, in_time
from checker.base.spelling import counted
from checker.packs.pack import Pack
from checker.proving.search import Budget

Progress: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[], None]]]
_MORE_TIME = "Allow more with --seconds."


class Review(NamedTuple):
    pack: str
    trials: Sequence[Trial]
    summary: str
    #: What JSON gives beside the findings.
    figures: Mapping[str, Any] = {}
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


def lint_review(folder: Path, games: Sequence[Pack]) -> Review:
    trials = list(lint(folder, games))
    found = sum(len(trial.findings) for trial in trials)
    summary = f"{counted(found, 'finding') if found else 'clean'}, {counted(len(trials), 'check')} run"
    return Review(trials[0].suite, trials, summary, {"checks": len(trials)})


def cases_review(folder: Path, games: Sequence[Pack], only: str, coverage: float, mutation: Mutation | None) -> Review:
    """Runs a pack's cases. A selection of them cannot be expected to cover the pack, so `coverage` is waived."""
    pack, trace = traced(load_folder(folder, games))
    cases, rules, trials = read_cases(pack, only), own_rules(pack), []
    if not cases and not only and all(rule.is_table for rule in rules):
        return Review(pack.name, [Trial(pack.name, "the tables are read")], "it has no rules of its own to test")
    if not cases:
        message = f'no case matches "{only}"' if only else "the pack has no cases"
        hint = "--only looks in the cases' names and file names." if only else "Write some in its cases/ folder."
        finding = Finding("no-cases", message, hint, str(folder))
        return Review(pack.name, [Trial(pack.name, "cases", (finding,))], message)
    for case in cases:
        findings = (
            Finding("case", f"{case.name}: {subject}\nexpected: {expected}\nactual:   {actual}", None, case.file, line)
            for line, subject, expected, actual in run_case(case, pack)
        )
        trials.append(Trial(pack.name, case.name, tuple(findings)))
    failed = sum(bool(trial.findings) for trial in trials)
    figures = {"cases": len(cases), "failed": failed}
    summary = [f"{len(cases) - failed} of {counted(len(cases), 'case')} passed"]
    if not only:
        idle = [rule for rule in rules if not is_exercised(rule, trace)]
        exercised, hint = len(rules) - len(idle), "Add a case in which it applies."
        level = "error" if _percent(exercised, len(rules)) < coverage else "warning"
        findings = (Finding("unexercised-rule", f"no case exercises {r.id}", hint, r.file, r.line, level) for r in idle)
        trials.append(Trial(pack.name, "rule coverage", tuple(findings)))
        figures |= {"rules": len(rules), "exercised": exercised}
        summary.append(_share(exercised, len(rules), "rule", "exercised"))
    if mutation and failed:
        summary.append("no mutants tried, since a failing case would kill them all")
    elif mutation:
        trial, outcomes = _mutate(pack, only, mutation)
        trials.append(trial)
        for prefix, kills in outcomes.items():
            figures |= {f"{prefix}mutants": len(kills), f"{prefix}killed": sum(kills)}
            summary.append(_share(sum(kills), len(kills), f"{prefix.replace('_', ' ')}mutant", "killed"))
    return Review(pack.name, trials, "; ".join(summary), figures)


def proofs_review(folder: Path, games: Sequence[Pack], budget: Budget, strict: bool, progress: Progress) -> Review:
    doubt, name = "error" if strict else "warning", folder.resolve().name
    with progress(f"{name}: at most {ceil(budget.seconds)} s", ceil(budget.seconds)) as advance:
        if prover := in_time(lambda: Prover(load_folder(folder, games), budget), budget, advance):
            in_time(prover.run, budget, advance)
    if prover is None:
        late = Finding("unsettled-pack", "the time ran out before the pack was loaded", _MORE_TIME, level=doubt)
        return Review(name, [Trial(name, "the pack is loaded", (late,))], "nothing was settled", {"invariants": []})
    name, proofs, trials, remarks = prover.pack.name, list(prover.proofs.values()), [], []
    for proof in proofs:
        if proof.result in ("proved", "sampled"):
            trials.append(Trial(name, proof.invariant))
            remarks += [f"{proof.result:<8} {proof.invariant}: {proof.text}", f"{'':<8} {proof.detail}"]
            continue
        game = proof.counterexample and f"This game is legal, and ends there:\n\n{proof.counterexample}"
        message, level = f"{proof.invariant}: {proof.text}\n{proof.detail}", "error" if game else doubt
        finding = Finding(f"{proof.result}-invariant", message, game, proof.file, proof.line, level)
        trials.append(Trial(name, proof.invariant, (finding,)))
    idle, findings = dict(prover.idle), []
    for statement, fate in idle.items():
        subject, place = f"this statement of {statement.rule}", (statement.file, statement.line)
        if fate == "dead":
            findings.append(Finding("dead-rule", f"{subject} can never fire", "Remove it, or mend its body.", *place))
        elif fate == "undecided":
            message = f"{subject} fires in no case, and may never"
            findings.append(Finding("undecided-rule", message, "Add a case.", *place, doubt))
    fates, results = Counter(idle.values()), Counter(proof.result for proof in proofs)
    tally = ", ".join(f"{results[each]} {each}" for each in get_args(Outcome) if results[each])
    summary = f"{counted(len(proofs), 'invariant')}{': ' if tally else ''}{tally}; "
    summary += f"{counted(fates['dead'], 'statement')} can never fire"
    if unsettled := fates["unsettled"]:
        message = f"the time ran out before it was settled whether {counted(unsettled, 'statement')} can fire"
        findings.append(Finding("unsettled-rules", message, _MORE_TIME, level=doubt))
        summary += f", {unsettled:,} unsettled"
    trials.append(Trial(name, "every rule can fire", tuple(findings)))
    return Review(name, trials, summary, {"invariants": [proof.to_json() for proof in proofs]}, remarks)


def _mutate(pack: Pack, only: str, mutation: Mutation) -> tuple[Trial, dict[str, list[bool]]]:
    """Tries the pack's mutants. Gives their trial, and whether each was killed: of all, of rules and of charts."""
    chosen = mutants(pack)
    if mutation.sample is not None and mutation.sample < len(chosen):
        chosen = sorted(Random(mutation.seed).sample(chosen, mutation.sample))
    kills: dict[str, list[bool]] = {"": [], "rule_": [], "chart_": []}
    survivors = []
    with mutation.progress(f"{pack.name}: mutants", len(chosen)) as advance:
        for mutant, is_killed in zip(chosen, killed(pack.folders, only, chosen), strict=True):
            statement = pack.statements[mutant.statement]
            for prefix in ("", "rule_" if statement.body_text else "chart_"):
                kills[prefix].append(is_killed)
            if not is_killed:
                survivors.append((f"every case passes {mutant.change}", statement))
            advance()
    level = "error" if _percent(sum(kills[""]), len(chosen)) < mutation.threshold else "warning"
    findings = (Finding("surviving-mutant", said, None, each.file, each.line, level) for said, each in survivors)
    return Trial(pack.name, "mutants", tuple(findings)), kills


def _percent(part: int, whole: int) -> float:
    """A percentage, rounded down so that it never looks as if it met a threshold that it missed."""
    return part * 1000 // whole / 10 if whole else 100


def _share(part: int, whole: int, noun: str, verb: str) -> str:
    return f"{part:,} of {counted(whole, noun)} {verb} ({_percent(part, whole):g}%)"
