"""The position and the record as one HTML file, with no script and nothing to fetch."""

import base64
import hashlib
import re
from collections.abc import Sequence
from importlib.resources import files

from markupsafe import Markup

from checker.answers.submissions import items_of
from checker.errors import printable
from checker.game import Game
from checker.judging.status import status
from checker.web.explanations import Explained, explained, in_record
from checker.web.game_folder import shown_name
from checker.web.position import position_of
from checker.web.rendering import render

_MOST_MOVES_EXPLAINED = 50


class _Explanations:
    """Gives the templates an id for each thing that the report explains, and keeps the explanations."""

    def __init__(self, game: Game, turn: str | None) -> None:
        self.game, self.replay = game, game.at(turn)
        self.ids: dict[object, str] = {}
        self.answers: dict[str, Explained] = {}
        self.moves = 0

    def __call__(
        self, subject: str | Sequence[str], turn: str | None = None, item: int | None = None, played: int | None = None
    ) -> str | None:
        """An explanation's id. Only the report's own turn and refused moves get one: all turns would be too many."""
        subjects = (subject,) if isinstance(subject, str) else tuple(subject)
        key = subjects, item, played
        if item is None and turn != self.replay.turn:
            return None
        if key not in self.ids:
            if item is not None:
                if self.moves == _MOST_MOVES_EXPLAINED:
                    return None
                self.moves += 1
            self.ids[key] = f"why-{len(self.ids)}"
            replay = self.replay.without_results() if item is None else in_record(self.game, item, played)
            self.answers[self.ids[key]] = explained(self.game, replay, subjects)
        return self.ids[key]


def report_html(game: Game, turn: str | None = None) -> str:
    name = shown_name(game.record.file)
    submissions = tuple(each._replace(file=name) for each in game.record.submissions)
    game = Game(game.record._replace(file=name, submissions=submissions))
    record, manifest, position = game.record, game.manifest, position_of(game, turn)
    style = files("checker.web").joinpath("static/page.css").read_text("utf-8")
    explanations, shown = _Explanations(game, turn), game.at(turn).position.turn
    page = render(
        "report.html",
        game=game,
        record=record,
        manifest=manifest,
        book=game.rules(),
        position=position,
        items=items_of(game, shown),
        pending=game.report().pending if shown >= record.last_turn else (),
        now=status(game.replayed) if shown == record.last_turn else None,
        style=Markup(style),
        style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        live=False,
        explain=explanations,
        answers=explanations.answers,
    )
    # The page may be printed to a terminal, which would obey a note's escape codes.
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: printable(found[0]), page.replace("\r\n", "\n"))
