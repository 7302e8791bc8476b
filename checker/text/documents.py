"""Any answer to a question, as text."""

from checker.game import Game
from checker.judging.results import Document, Moves, State, Status
from checker.judging.sheets import fill_sheets
from checker.questions.effects import Effects
from checker.questions.plan import Plan
from checker.questions.rules import Rulebook
from checker.questions.what_if import WhatIf
from checker.questions.why_fact import WhyFact
from checker.questions.why_move import WhyMove
from checker.text.answers import effects_lines, plan_lines, what_if_lines
from checker.text.positions import state_lines
from checker.text.reasons import why_fact_lines, why_move_lines
from checker.text.rulebook import rulebook_lines
from checker.text.verdicts import moves_lines
from checker.views.status import status_lines


def document_lines(game: Game, answer: Document | None) -> list[str]:
    manifest = game.manifest
    match answer:
        case None:
            return []
        case Effects():
            return effects_lines(answer, manifest)
        case WhyMove():
            return why_move_lines(answer, manifest.fact_words)
        case WhyFact():
            return why_fact_lines(answer, manifest.fact_words)
        case WhatIf():
            return what_if_lines(answer, manifest.fact_words)
        case Plan():
            return plan_lines(answer, manifest.fact_words)
        case Moves():
            return moves_lines(answer, manifest)
        case State():
            return state_lines(answer, fill_sheets(game.at(answer.turn)), manifest)
        case Status():
            return status_lines(answer)
        case Rulebook():
            return rulebook_lines(answer)
    from checker.questions.graph import Graph  # It loads networkx, which is slow.
    from checker.text.drawing import tree_lines

    assert isinstance(answer, Graph)
    return tree_lines(answer)
