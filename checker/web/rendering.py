"""The templates, which the page and the report share. Everything put into one is escaped."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from checker.answers.changes import amendment_lines, figures_outline, merge_outline
from checker.answers.drawings import svg
from checker.answers.outline import violation_lines
from checker.answers.positions import reaching
from checker.answers.rulebook import rule_lines, ruling_lines
from checker.answers.status import headline, status_outline
from checker.answers.submissions import problem_lines
from checker.answers.verdicts import fault_lines, pending_lines
from checker.base.spelling import counted
from checker.base.terms import Term
from checker.game import Game
from checker.judging.results import Unknown
from checker.packs.grammar import capitalized
from checker.packs.layouts import Layout
from checker.packs.pack import UMPIRE, Definition, Manifest
from checker.packs.vocabulary import turn_name
from checker.web.drafts import everyone


def _may_answer(manifest: Manifest, senders: Sequence[Term], unknown: Unknown) -> bool:
    """Whether these senders may state the fact, if only as one of two sides."""
    players = manifest.players_of(senders)
    return not players or unknown.who_terms in ((), (UMPIRE,)) or not players.isdisjoint(unknown.who_terms)


@pass_context
def _glossary_terms(context: Context, html: str, shortest: int = 2) -> list[Definition]:
    """The chart letters and abbreviations that some text uses."""
    used = set(re.findall(rf"\b([A-Z]{{{shortest},}})s?\b", Markup(html).striptags()))
    return [each for each in context["manifest"].glossary if each.term in used]


@lru_cache(maxsize=16)
def _proper_names(manifest: Manifest) -> re.Pattern[str] | None:
    names = {name for each in manifest.types.values() for name in each.shown.values() if name[0].isupper() and name[1:]}
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"\b({longest_first})\b") if names else None


@pass_context
def _with_names(context: Context, text: str) -> str:
    """Where the page asks for that, each of the game's proper names is a link to what `ask` has on it."""
    names = _proper_names(context["manifest"]) if context.get("pressable") else None
    if not names:
        return text
    pieces = names.split(text)
    link = Markup('<a class="name" href="{}ask?question={}" data-why tabindex="-1">{}</a>')
    return Markup().join(
        link.format(context["base"], quote(each), each) if at % 2 else each for at, each in enumerate(pieces)
    )


def _runs(items: Any, name: str) -> list[tuple[Any, list[Any]]]:
    """Groups neighbouring items by an attribute. Jinja's own groupby sorts, which would put Fall before Spring."""
    return [(key, list(run)) for key, run in groupby(items, attrgetter(name))]


def _marks(layout: Layout) -> list[str]:
    return [shown.mark for line in (*layout.rows, *layout.columns) for shown in line.show if shown.mark]


def _cited(cite: str) -> str:
    """A citation, with "rule" in front of any number that stands alone."""
    return re.sub(r"(^|; )(?=\d+\.\d|\d+(?:$|[,;]))", r"\1rule ", cite)


TEMPLATES = Environment(
    loader=PackageLoader("checker.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters.update(capital=capitalized, counted=counted, turn=turn_name, headline=headline, reaching=reaching)
TEMPLATES.filters.update(terms=_glossary_terms, drawn=svg, with_names=_with_names, marks=_marks, runs=_runs)
TEMPLATES.filters.update(cited=_cited, kind=lambda value: type(value).__name__)
TEMPLATES.globals.update(may_answer=_may_answer, everyone=everyone)
# A template words nothing that the terminal also says: it asks for these outlines, and outline.html lays them out.
_OUTLINES = (amendment_lines, fault_lines, figures_outline, merge_outline, pending_lines, problem_lines, rule_lines)
TEMPLATES.globals.update({each.__name__: each for each in (*_OUTLINES, ruling_lines, status_outline, violation_lines)})


def render(template: str, game: Game | None = None, **context: Any) -> str:
    context |= {"game": game, "record": game.record, "manifest": game.manifest} if game else {}
    return TEMPLATES.get_template(template).render(context)
