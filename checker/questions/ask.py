"""Answers a question in plain English: from the position, from a chart, or from the rules' own words."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from checker.base.terms import ANY
from checker.errors import bad, quote
from checker.judging.course import Course
from checker.judging.referee import Verdict
from checker.judging.results import Document
from checker.language.asking import forms
from checker.language.asking.cues import cues_of
from checker.language.asking.question import read_question
from checker.language.asking.relevance import index_of
from checker.questions.asking import of_figures, of_moves, of_rules, summaries
from checker.questions.asking.enquiry import Enquiry, Found

_LONGEST = 300


@dataclass(frozen=True)
class Answer(Document):
    #: The command that answered, as one would type it after the game's name.
    understood_as: str
    #: None for a question that has no verdict.
    verdict: Verdict | None
    command: str
    answer: Document
    #: The answer itself, in at most 400 characters.
    summary: str = ""
    #: Whether it says that the pack leaves this out.
    not_checked: bool = False

    def to_json(self) -> dict[str, Any]:
        """The answering command's own document, headed by how the question was understood."""
        own = {
            "understood_as": self.understood_as,
            "verdict": self.verdict,
            "summary": self.summary,
            "command": self.command,
        }
        document = self.answer.to_json()
        return (
            {"format": document["format"]} | own | document | own | ({"not_checked": True} if self.not_checked else {})
        )


def ask(course: Course, text: str, turn: str | None) -> Answer:
    if len(text) > _LONGEST:
        raise bad(f"{quote(text)} is too long to be one question", f"Ask it in {_LONGEST} characters or fewer.")
    question = read_question(text, cues_of(course.manifest), index_of(course.pack).counts)
    if question is None:
        raise bad(f"cannot read the question {quote(text)}", "Ask about a move, a figure or a rule.")
    asking = Enquiry(course, question, turn)
    found = next(filter(None, (attempt(asking) for attempt in _attempts(asking))), None)
    if found is None:
        raise of_rules.declined(asking, text)
    asking.remarks += ["Of several questions, one is answered"] * bool(question.others)
    is_dated = asking.turn is not None and found.command not in ("rules", "status")
    said = [found.command, *(each if each.startswith(("--", " #")) else f'"{each}"' for each in found.arguments)]
    said[len(said) - said[-1].startswith(" #") : len(said) - said[-1].startswith(" #")] = [
        f'--turn "{asking.turn}"'
    ] * is_dated
    summary = summaries.summary([*((each, "") for each in asking.remarks), *found.said])
    return Answer(" ".join(said), found.verdict, found.command, found.answer, summary, found.not_checked)


def _attempts(asked: Enquiry) -> list[Callable[[Enquiry], Found | None]]:
    """The ways to answer, in the order in which the question's form suggests them."""
    question = asked.question
    if forms.BEYOND.search(question.said):
        return [of_rules.nearly_unchecked]
    by_form: dict[str, list[Callable[[Enquiry], Found | None]]] = {
        "state": [of_figures.position],
        "status": [of_figures.whose_move],
        "graph": [of_figures.graph],
        "meaning": [of_rules.meaning],
        "soon": [of_moves.how_soon],
        "needs": [of_moves.needs],
        "may": [of_moves.may],
        "effect": [of_figures.chart, of_moves.effect],
        "listing": [of_moves.listing],
    }
    own = [each for form in question.forms for each in by_form[form]]
    if "meaning" in question.forms and question.forms[-1] == "effect":
        own = own[1:] + own[:1]
    if question.said.startswith("does ") and asked.sought and asked.sought.score >= 2.5 and not asked.sought.spare:
        own.insert(0, of_figures.figure)
    if "may" in question.forms and "meaning" not in question.forms:
        return [of_rules.numbered, *own[: own.index(of_moves.may) + 1], of_rules.nearly_unchecked, of_moves.principles]
    if re.search(r"\brules?\b", question.said):
        return [of_rules.numbered, of_rules.nearly_unchecked, *own, of_rules.search, of_rules.passages]
    if question.is_general and not (
        asked.sought and asked.sought.pattern[1:] and ANY not in asked.sought.pattern and not asked.sought.spare
    ):
        return [
            of_rules.numbered,
            of_rules.unchecked,
            *own,
            of_figures.chart,
            of_rules.nearly_unchecked,
            of_rules.passages,
            of_figures.figure,
            of_moves.workings,
        ]
    is_now = forms.NOW.search(question.said)
    first = [of_figures.chart] * bool((question.dates or "turns" in question.said) and not is_now)
    return [
        of_rules.numbered,
        of_rules.unchecked,
        *own,
        *first,
        of_figures.figure,
        of_figures.chart,
        of_rules.nearly_unchecked,
        of_rules.passages,
    ]
