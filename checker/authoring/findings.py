"""What lint, test, prove and check report to a CI system, as JUnit XML, SARIF or GitHub's annotations."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote_from_bytes
from xml.etree import ElementTree

from checker.errors import Problem, printable
from checker.judging.results import JsonFields, Report, bracketed, sparse

_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


class Finding(JsonFields):
    """Something wrong, at a line of a file."""

    #: A short, stable id for the kind of finding, such as "undefined-predicate".
    check: str
    message: str
    hint: str | None = None
    file: str | None = None
    line: int | None = None
    #: "error", or "warning" for what does not fail the run by itself.
    level: str = "error"
    #: What every finding of this check is about, where its id does not say.
    about: str | None = sparse(None)


class Trial(JsonFields):
    """One thing that was tried: a lint check, a case, an invariant or a move. It passed if it has no error."""

    suite: str
    name: str
    findings: tuple[Finding, ...] = ()


def junit(trials: Sequence[Trial]) -> str:
    """A test case for each trial. Warnings are its output, and do not fail it."""
    suites: dict[str, list[Trial]] = {}
    names: set[tuple[str, str]] = set()
    for trial in trials:
        # A CI system takes two cases of one name for two runs of one test, and may show only the last.
        choices = (printable(trial.name) + (f" ({number})" if number > 1 else "") for number in count(1))
        name = next(each for each in choices if (trial.suite, each) not in names)
        names.add((trial.suite, name))
        suites.setdefault(trial.suite, []).append(replace(trial, name=name))
    root = ElementTree.Element("testsuites", _counts("casus", trials))
    for name, members in suites.items():
        suite = ElementTree.SubElement(root, "testsuite", _counts(name, members))
        suite.extend(map(_test_case, members))
    ElementTree.indent(root)
    # Character references keep the document right whatever the encoding of the stream that it is printed to.
    document: bytes = ElementTree.tostring(root, "us-ascii")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document.decode()}'


def sarif(trials: Sequence[Trial]) -> str:
    """A SARIF 2.1.0 log with a result for each finding."""
    findings = [finding for trial in trials for finding in trial.findings]
    firsts = {finding.check: finding for finding in reversed(findings)}
    driver = {"name": "casus", "rules": [_sarif_rule(firsts[check]) for check in sorted(firsts)]}
    run = {"tool": {"driver": driver}, "results": [_sarif_result(finding) for finding in findings]}
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2)


def github(trials: Sequence[Trial]) -> str:
    """A workflow command for each finding, which GitHub Actions shows beside its line."""
    return "\n".join(_annotation(trial, finding) for trial in trials for finding in trial.findings)


def _errors(trial: Trial) -> list[Finding]:
    return [finding for finding in trial.findings if finding.level == "error"]


def _counts(name: str, trials: Sequence[Trial]) -> dict[str, str]:
    failures = sum(bool(_errors(trial)) for trial in trials)
    return {"name": printable(name), "tests": str(len(trials)), "failures": str(failures), "errors": "0"}


def _test_case(trial: Trial) -> ElementTree.Element:
    case = ElementTree.Element("testcase", classname=printable(trial.suite), name=printable(trial.name))
    if errors := _errors(trial):
        first = errors[0]
        if first.file:
            case.set("file", printable(_path(first.file).as_posix()))
            if first.line:
                case.set("line", str(first.line))
        failure = ElementTree.SubElement(case, "failure", type=printable(first.check), message=_lines(first.message))
        failure.text = "\n".join(map(_located, errors))
    if warnings := [finding for finding in trial.findings if finding.level != "error"]:
        ElementTree.SubElement(case, "system-out").text = "\n".join(map(_located, warnings))
    return case


def _located(finding: Finding) -> str:
    if not finding.file:
        return _text(finding)
    line = f":{finding.line}" if finding.line else ""
    return f"{printable(_path(finding.file).as_posix())}{line}: {_text(finding)}"


def _sarif_rule(finding: Finding) -> dict[str, Any]:
    """A SARIF rule. GitHub refuses one that lacks any of these three texts."""
    about = printable(finding.about or finding.check.replace("-", " ").capitalize())[:1000]
    return {
        "id": finding.check,
        "shortDescription": {"text": about},
        "fullDescription": {"text": f"{about}. For instance: {_lines(finding.message)}"[:1024]},
        "help": {"text": _lines(finding.hint or "Mend the line that the message names, and run the check again.")},
    }


def _sarif_result(finding: Finding) -> dict[str, Any]:
    # SARIF reads {0} as a placeholder and [words](target) as a link.
    text = _text(finding).replace("{", "{{").replace("}", "}}").replace("](", "] (")
    result: dict[str, Any] = {"ruleId": finding.check, "level": finding.level, "message": {"text": text}}
    if finding.file:
        path = _path(finding.file)
        uri = path.as_uri() if path.is_absolute() else quote_from_bytes(os.fsencode(path.as_posix()))
        region = {"region": {"startLine": finding.line}} if finding.line else {}
        result["locations"] = [{"physicalLocation": {"artifactLocation": {"uri": uri}, **region}}]
    return result


def _annotation(trial: Trial, finding: Finding) -> str:
    properties = {}
    if finding.file:
        properties["file"] = _path(finding.file).as_posix()
        if finding.line:
            properties["line"] = str(finding.line)
    properties["title"] = f"{trial.suite}: {trial.name}"
    listed = ",".join(f"{key}={printable(value).translate(_IN_PROPERTY)}" for key, value in properties.items())
    return f"::{finding.level} {listed}::{_text(finding).translate(_IN_MESSAGE)}"


def _text(finding: Finding) -> str:
    return _lines(f"{finding.message}\n{finding.hint}" if finding.hint else finding.message)


def _lines(text: str) -> str:
    """Line breaks stay; any other character that XML forbids or a log would obey is spelt out."""
    return "\n".join(map(printable, text.split("\n")))


def _path(file: str) -> Path:
    """Relative to the working folder if it is inside, since CI systems match paths against the repository's."""
    here = Path.cwd()
    for path in (Path(os.path.abspath(file)), Path(os.path.realpath(file))):
        if path.is_relative_to(here):
            return path.relative_to(here)
    return Path(os.path.abspath(file))


def trials_text(trials: Sequence[Trial], form: str) -> str:
    return {"junit": junit, "sarif": sarif, "github": github}[form](trials).rstrip("\n")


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
