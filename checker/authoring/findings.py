"""The common form in which lint, test, prove and check report to a CI system."""

from dataclasses import dataclass

from checker.judging.results import Plain


@dataclass(frozen=True)
class Finding(Plain):
    """Something wrong, at a line of a file."""

    _sparse = ("about",)
    #: A short, stable id for the kind of finding, such as "undefined-predicate".
    check: str
    message: str
    hint: str | None = None
    file: str | None = None
    line: int | None = None
    #: "error", or "warning" for what does not fail the run by itself.
    level: str = "error"
    #: What every finding of this check is about, where its id does not say.
    about: str | None = None


@dataclass(frozen=True)
class Trial(Plain):
    """One thing that was tried: a lint check, a case, an invariant or a move. It passed if it has no error."""

    suite: str
    name: str
    findings: tuple[Finding, ...] = ()
