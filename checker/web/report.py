"""The position and the record as one HTML file, with no script and nothing to fetch."""

from __future__ import annotations

import base64
import hashlib
from importlib.resources import files

from markupsafe import Markup

from checker.game import Game
from checker.questions.why import why
from checker.views.lines import items_of
from checker.web.moments import in_record
from checker.web.position import position_of
from checker.web.rendering import render
from checker.web.tables import shown_name

#: Each explanation of a move replays the record up to it.
_MOST_MOVES_EXPLAINED = 50


class _Explanations:
    """Gives the templates an id for each thing that the report explains, and keeps the explanations."""

    def __init__(self, game: Game, turn: str | None) -> None:
        self.record, self.replay = game._record, game._at(turn)
        self.ids: dict[tuple[str, int | None, int | None], str] = {}
        self.answers: dict[str, object] = {}
        self.moves = 0

    def __call__(
        self, subject: str, turn: str | None = None, item: int | None = None, played: int | None = None
    ) -> str | None:
        """Only the report's own turn and the refused moves are explained: every turn's figures would be too many."""
        key = subject, item, played
        if item is None and turn != self.replay.turn:
            return None
        if key not in self.ids:
            self.moves += item is not None
            if item is not None and self.moves > _MOST_MOVES_EXPLAINED:
                return None
            self.ids[key] = f"why-{len(self.ids)}"
            replay = self.replay.fork() if item is None else in_record(self.record, item, played)
            self.answers[self.ids[key]] = why(replay, subject)
        return self.ids[key]


def report_html(game: Game, turn: str | None = None) -> str:
    name = shown_name(game._record.file)
    submissions = tuple(each._replace(file=name) for each in game._record.submissions)
    game = Game(game._record._replace(file=name, submissions=submissions))
    record, position = game._record, position_of(game, turn)
    manifest = record.pack.manifest
    style = files("checker.web").joinpath("static/page.css").read_text("utf-8")
    explanations = _Explanations(game, turn)
    return render(
        "report.html",
        game=game,
        record=record,
        manifest=manifest,
        position=position,
        items=items_of(record, manifest.calendar.read(position.turn)),
        pending=game.check().pending if position.turn == game.turn else (),
        style=Markup(style),
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        live=False,
        explain=explanations,
        answers=explanations.answers,
    )
