"""What lint, test, prove and check report to a CI system, as JUnit XML, SARIF or GitHub's annotations."""

import json
import os
from collections.abc import Sequence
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
    #: What the check is about, where its id does not say.
    about: str | None = sparse(None)


class Trial(JsonFields):
    """One thing that was tried: a lint check, a case, an invariant or a move. It passed if it has no error."""

    suite: str
    name: str
    findings: tuple[Finding, ...] = ()


def junit(trials: Sequence[Trial]) -> str:
    """JUnit XML with a test case for each trial. Warnings are a case's output, and do not fail it."""
    root, suites = ElementTree.Element("testsuites", name="casus"), dict[str, ElementTree.Element]()
    taken: set[tuple[str, str]] = set()
    for trial in trials:
        title = printable(trial.suite)
        if title not in suites:
            suites[title] = ElementTree.SubElement(root, "testsuite", name=title)
        # A CI system takes two cases of one name for two runs of one test, and may show only the last.
        choices = (printable(trial.name) + (f" ({number})" if number > 1 else "") for number in count(1))
        name = next(each for each in choices if (title, each) not in taken)
        taken.add((title, name))
        case = ElementTree.SubElement(suites[title], "testcase", classname=title, name=name)
        if errors := [finding for finding in trial.findings if finding.level == "error"]:
            case.attrib.update(_place(errors[0]))
            first = {"type": printable(errors[0].check), "message": _escaped(errors[0].message)}
            ElementTree.SubElement(case, "failure", first).text = "\n".join(map(_located, errors))
        if warnings := [finding for finding in trial.findings if finding.level != "error"]:
            ElementTree.SubElement(case, "system-out").text = "\n".join(map(_located, warnings))
    for group in (root, *root):
        tests, failures = group.findall(".//testcase"), group.findall(".//failure")
        group.attrib.update(tests=str(len(tests)), failures=str(len(failures)), errors="0")
    ElementTree.indent(root)
    # Character references keep the document right whatever the encoding of the stream that it is printed to.
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "us-ascii").decode()}'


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
    commands = []
    for trial in trials:
        for finding in trial.findings:
            properties = {**_place(finding), "title": printable(f"{trial.suite}: {trial.name}")}
            listed = ",".join(f"{key}={value.translate(_IN_PROPERTY)}" for key, value in properties.items())
            commands.append(f"::{finding.level} {listed}::{_message_and_hint(finding).translate(_IN_MESSAGE)}")
    return "\n".join(commands)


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
        level, findings = "warning" if result.verdict == "depends" else "error", []
        for each in result.violations:
            cite = bracketed(each.cite)
            message, about = f"{result.verdict}: {subject}: {each.message} {cite}", f"{each.rule} {cite}"
            findings.append(Finding(each.rule, message, hint, result.file, result.line or None, level, about))
        trials.append(Trial(name, f"{result.turn}, line {result.line}: {subject}", tuple(findings)))
    return trials or [Trial(name, "the record")]


def _place(finding: Finding) -> dict[str, str]:
    """The finding's file and line, as far as it has them."""
    if not finding.file:
        return {}
    file = printable(_relative_path(finding.file).as_posix())
    return {"file": file, "line": str(finding.line)} if finding.line else {"file": file}


def _located(finding: Finding) -> str:
    place = ":".join(_place(finding).values())
    return f"{place}: {_message_and_hint(finding)}" if place else _message_and_hint(finding)


def _sarif_rule(finding: Finding) -> dict[str, Any]:
    """A SARIF rule. GitHub refuses one that lacks any of these three texts."""
    about = printable(finding.about or finding.check.replace("-", " ").capitalize())[:1000]
    return {
        "id": finding.check,
        "shortDescription": {"text": about},
        "fullDescription": {"text": f"{about}. For instance: {_escaped(finding.message)}"[:1024]},
        "help": {"text": _escaped(finding.hint or "Mend the line that the message names, and run the check again.")},
    }


def _sarif_result(finding: Finding) -> dict[str, Any]:
    # SARIF reads {0} as a placeholder and [words](target) as a link.
    text = _message_and_hint(finding).replace("{", "{{").replace("}", "}}").replace("](", "] (")
    result: dict[str, Any] = {"ruleId": finding.check, "level": finding.level, "message": {"text": text}}
    if finding.file:
        path = _relative_path(finding.file)
        uri = path.as_uri() if path.is_absolute() else quote_from_bytes(os.fsencode(path.as_posix()))
        region = {"region": {"startLine": finding.line}} if finding.line else {}
        result["locations"] = [{"physicalLocation": {"artifactLocation": {"uri": uri}, **region}}]
    return result


def _message_and_hint(finding: Finding) -> str:
    return _escaped(f"{finding.message}\n{finding.hint}" if finding.hint else finding.message)


def _escaped(text: str) -> str:
    """The text with escapes for any character, but a line break, that XML forbids or a log would obey."""
    return "\n".join(map(printable, text.split("\n")))


def _relative_path(file: str) -> Path:
    """The path from the working folder, if it is inside, since CI matches paths against the repository's."""
    here = Path.cwd()
    for path in (Path(os.path.abspath(file)), Path(os.path.realpath(file))):
        if path.is_relative_to(here):
            return path.relative_to(here)
    return Path(os.path.abspath(file))
