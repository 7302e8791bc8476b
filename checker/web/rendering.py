"""The templates, which the page and the report share. Everything put into one is escaped."""

from __future__ import annotations

import re
from itertools import groupby
from operator import attrgetter
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from checker.files.facts import as_typed
from checker.packs.layouts import Layout
from checker.questions.graph import Graph
from checker.text.drawing import svg
from checker.text.style import amount, counted, value_text
from checker.views.lines import turn_name


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _commands(hint: str) -> Markup:
    return Markup(re.sub(r"`(casus [^`]*)`", r"<code>\1</code>", escape(hint)))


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
    commands=_commands,
    counted=counted,
    dates=_dates,
    drawn=_drawn,
    kind=lambda result: type(result).__name__,
    label=lambda name: _capital(re.sub("[-_]", " ", name)),
    marks=_marks,
    runs=_runs,
    turn=turn_name,
    typed=as_typed,
    value=value_text,
)


def compile_templates() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def render(template: str, **context: Any) -> str:
    return _TEMPLATES.get_template(template).render(context)
