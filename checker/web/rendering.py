"""The templates, which the page and the report share. Everything put into one is escaped."""

import re
from itertools import groupby
from operator import attrgetter
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from checker.base.spelling import counted
from checker.packs.layouts import Layout
from checker.packs.pack import Definition, Manifest
from checker.packs.vocabulary import turn_name
from checker.questions.graph import Graph
from checker.text.drawing import svg
from checker.text.positions import reaching
from checker.text.style import amount
from checker.views.effects import sections_of
from checker.views.lines import for_a_player, may_answer, unchecked, who_answers
from checker.views.status import errands, headline


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@pass_context
def _plain(context: Context, text: str) -> str:
    """A message as a player should see it: no commands, no paths of facts and no places in files."""
    text = re.sub(r"^[^:]*:\d+: |, at line \d+$", "", for_a_player(text))
    manifest: Manifest | None = context.get("manifest")
    return manifest.fact_words.in_prose(text) if manifest else text


@pass_context
def _in_words(context: Context, line: str) -> str:
    manifest: Manifest = context["manifest"]
    return manifest.fact_words.of_line(line)


@pass_context
def _terms(context: Context, html: str, shortest: int = 2) -> list[Definition]:
    """The chart letters and abbreviations that some text uses."""
    used = set(re.findall(rf"\b([A-Z]{{{shortest},}})s?\b", Markup(html).striptags()))
    return [each for each in context["manifest"].glossary if each.term in used]


def _label(name: str) -> str:
    return _capital(re.sub("[-_]", " ", name))


def _runs(items: Any, name: str) -> list[tuple[Any, list[Any]]]:
    """Jinja's own groupby sorts, which would put Fall before Spring."""
    return [(key, list(run)) for key, run in groupby(items, attrgetter(name))]


def _dates(columns: tuple[str, ...]) -> list[tuple[str, list[str]]]:
    """Columns that are all dates, as each year with its seasons."""
    if not all(re.fullmatch(r"\D+ \d{4}", column) for column in columns):
        return []
    return [(year, [each[:-5] for each in run]) for year, run in groupby(columns, lambda column: column[-4:])]


def _marks(layout: Layout) -> list[str]:
    return [shown.mark for line in (*layout.rows, *layout.columns) for shown in line.show if shown.mark]


def _drawn(graph: Graph) -> Markup:
    return Markup(svg(graph))  # The drawing escapes its own text.


_TEMPLATES = Environment(
    loader=PackageLoader("checker.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters.update(
    amount=lambda part: amount(part.amount, part.up_to),
    capital=_capital,
    errands=errands,
    headline=headline,
    in_words=_in_words,
    plain=_plain,
    who_answers=who_answers,
    terms=_terms,
    unchecked=unchecked,
    reaching=reaching,
    counted=counted,
    dates=_dates,
    drawn=_drawn,
    kind=lambda result: type(result).__name__,
    label=_label,
    marks=_marks,
    runs=_runs,
    sections=sections_of,
    turn=turn_name,
)
_TEMPLATES.globals.update(may_answer=may_answer)


def compile_templates() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def render(template: str, **context: Any) -> str:
    return _TEMPLATES.get_template(template).render(context)
