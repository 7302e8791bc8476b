"""Everything that is shown of one turn's position."""

from dataclasses import dataclass
from functools import lru_cache

from checker.game import Game
from checker.judging.game_so_far import GameSoFar
from checker.judging.sheets import Sheet
from checker.questions.graph import Graph
from checker.views.facts import Family, families_of
from checker.web.board import Drawing, drawing
from checker.web.levels import Level, levels_of
from checker.web.plot import Plot, plot


@dataclass(frozen=True)
class PositionView:
    turn: str
    plot: Plot | None
    board: Drawing | None
    sheets: tuple[Sheet, ...]
    graph: Graph
    families: tuple[Family, ...]
    warnings: tuple[str, ...]
    #: What the table may report for the sheets to mark. None are offered in a turn that is past.
    levels: list[Level]


@lru_cache(maxsize=64)
def position_of(so_far: GameSoFar, turn: str | None, through: str | None = None) -> PositionView:
    game, replay = Game(so_far), so_far.at(turn)
    state, sheets = game.state(turn), game.sheets(turn, through=through)
    in_sheets = {name for sheet in sheets if not sheet.ahead for name in sheet.facts}
    rest = tuple(each for each in families_of(so_far.manifest, state) if each.name not in in_sheets)
    levels = levels_of(sheets) if replay.position.turn >= so_far.record.last_turn else []
    return PositionView(
        state.turn, plot(replay), drawing(replay), sheets, game.graph(turn), rest, state.warnings, levels
    )
