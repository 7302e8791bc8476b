"""Which function makes the outline of which kind of answer.

To add a kind of answer, see "Adding a kind of answer" in docs/design.md.
"""

from collections.abc import Callable
from typing import Any

from checker.answers.effects import effects_outline, plan_outline, what_if_outline
from checker.answers.outline import Line, Outline
from checker.answers.positions import state_outline
from checker.answers.rulebook import rulebook_outline
from checker.answers.status import moves_outline, status_outline
from checker.answers.why import why_fact_outline, why_move_outline, why_step_outline
from checker.game import Game
from checker.judging.results import Moves, State, Status
from checker.packs.vocabulary import turn_name
from checker.questions.effects import Effects
from checker.questions.graph import Graph
from checker.questions.plan import Plan
from checker.questions.rules import Rulebook
from checker.questions.what_if import WhatIf
from checker.questions.why import WhyMove, WhyStep
from checker.questions.why_fact import WhyFact


def _graph_outline(graph: Graph, game: Game) -> Outline:
    drawing = Line("", picture=graph) if graph.nodes else Line("This game has no prerequisites.")
    return [Line(f"{graph.title}, {turn_name(graph.turn)}", style="title"), drawing]


OUTLINES: dict[type, Callable[[Any, Game], Outline]] = {
    Effects: effects_outline,
    Graph: _graph_outline,
    Moves: moves_outline,
    Plan: plan_outline,
    Rulebook: rulebook_outline,
    State: lambda state, game: state_outline(state, game.sheets(state.turn), game.manifest),
    Status: lambda status, game: status_outline(status),
    WhatIf: what_if_outline,
    WhyFact: why_fact_outline,
    WhyMove: why_move_outline,
    WhyStep: why_step_outline,
}


def outline_of(answer: object, game: Game) -> Outline:
    return OUTLINES[type(answer)](answer, game)
