"""Answers a question in plain English: directly if it is wholly read, and otherwise with cards."""

from typing import Any

from checker.answers.kinds import outline_of
from checker.answers.outline import Line, Outline, without_working
from checker.answers.terminal import paragraph
from checker.asking.cards import Card, cards_for, typed
from checker.asking.direct import direct_answer
from checker.asking.question import read_question
from checker.errors import bad, quote
from checker.game import Game
from checker.judging.referee import Verdict
from checker.judging.results import Document, private, sparse
from checker.questions.rules import Rulebook

_LONGEST = 300
_NO_ANSWER = Line("Here are the nearest cards. Each answers only what its title says.", style="quiet")


class Answer(Document):
    direct: bool
    #: The answer as one paragraph, or else the cards' titles.
    summary: str
    #: For a direct answer: the command that gave it, as typed after the game's name; its name; and any verdict.
    understood_as: str | None = None
    command: str | None = None
    verdict: Verdict | None = None
    cards: tuple[Card, ...] = ()
    #: Whether the direct answer is that the pack leaves this out.
    not_checked: bool = sparse(False)
    warnings: tuple[str, ...] = sparse(())
    #: That command's own document, and all that is shown above the cards.
    answer: Document | None = private(None)
    lines: tuple[Line, ...] = private((_NO_ANSWER,))

    def to_json(self) -> dict[str, Any]:
        document = self.answer.to_json() if self.answer else {}
        # Here the key means that the question itself is left out. What a verdict lacks is in the summary.
        document.pop("not_checked", None)
        return document | super().to_json()

    def outline(self) -> Outline:
        bodies = ([*without_working(each.lines), Line(f"In full: {each.command}", style="hint")] for each in self.cards)
        return [*self.lines, *(Line(each.title, "", next(bodies), "heading") for each in self.cards)]


def ask(game: Game, text: str, turn: str | None, asker: str | None) -> Answer:
    if len(text) > _LONGEST:
        raise bad(f"{quote(text)} is too long to be one question", f"Ask it in {_LONGEST} characters or fewer.")
    question, warnings = read_question(game, text, turn, asker), game.replayed.warnings()
    if not (direct := direct_answer(game, question)):
        if cards := cards_for(game, question):
            return Answer(False, " ".join(f"{card.title}." for card in cards), cards=cards, warnings=warnings)
        raise bad("nothing in these rules is near that question", "Name a move, a figure or a rule of this game.")
    found, command = direct.document, typed(direct.command)
    lines = [Line(direct.lead, style="lead")] if direct.lead else []
    lines += direct.lines or outline_of(found, game)
    lines = [each._replace(is_folded=False) for each in lines] if direct.is_unfolded else lines
    shown = (*lines, *(Line(f"Taken for talk: {each}", style="quiet") for each in question.talk))
    shown += (Line(f"Understood as: {command}", style="hint"),)
    is_left_out = isinstance(found, Rulebook) and not found.rules and bool(found.not_checked)
    summary, verdict = paragraph(without_working(lines)), getattr(found, "verdict", None)
    return Answer(True, summary, command, direct.command[0], verdict, (), is_left_out, warnings, found, shown)
