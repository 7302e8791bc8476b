"""Fills in a pack's panels: tiles for the places of its board or its aid, and one turn's part of its record sheets."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.answers.gains import StepNotes, step_notes
from checker.base.terms import ANY, Term
from checker.game import Game
from checker.judging.replay import Replay
from checker.judging.sheets import Holding, Row, Sheet, fill_columns, holdings, readings, values_shown
from checker.packs.layouts import Shown
from checker.packs.screen import ME, Panel, ScreenRow, screen_of
from checker.packs.vocabulary import constant
from checker.solving.position import Position
from checker.web.controls import Controls, Entries
from checker.web.prospects import Prospect

_COLOURS = 5


class Piece(NamedTuple):
    holding: Holding
    #: The number of its owner's colour.
    colour: int
    is_unsent: bool = False


class Tile(NamedTuple):
    name: str
    pieces: list[Piece]
    #: What is shown there of the viewer's own, such as an objective.
    own: list[Holding]
    notes: StepNotes | None
    entries: Entries | None


class SheetRow(NamedTuple):
    row: Row
    #: The places of the cells that the draft changes.
    unsent: set[int]
    entries: Entries | None


class Tiles:
    """A panel's places. `before` is the position without the draft, and `players` are those for whom it is drawn."""

    def __init__(
        self,
        replay: Replay,
        panel: Panel,
        position: Position,
        before: Position | None = None,
        players: Sequence[Term] = (),
        controls: Controls | None = None,
    ) -> None:
        manifest, referee, board = replay.manifest, replay.referee, replay.manifest.board if panel.is_board else None
        colours = {name: at % _COLOURS for at, name in enumerate(manifest.senders.shown.values())}
        spots, on_board = (board.places, board.show) if board else ({}, ())
        places: dict[Term, tuple[str, ScreenRow]] = {constant(name): (name, ScreenRow(name, "")) for name in spots}
        for row in panel.rows:
            names = manifest.types[row.over].shown if row.over else {constant(row.label): row.label}
            places |= {member: (name, row) for member, name in names.items()}
        shown = [*on_board, *(each for row in panel.rows for each in row.show)]
        values, old = (values_shown(referee, each, shown) for each in (position, before or position))

        def tile(place: Term) -> Tile:
            name, row = places[place]
            show = [each for each in (*on_board, *row.show) if ME not in each.fact]
            held, was = holdings(manifest, show, values, place), holdings(manifest, show, old, place)
            pieces = [Piece(each, colours.get(each.owner, _COLOURS), each not in was) for each in held]
            own = [
                each._replace(owner=manifest.sender_name(player) if players[1:] else "")
                for player in players
                for each in holdings(manifest, [one for one in row.show if ME in one.fact], values, place, player)
            ]
            notes = step_notes(replay, place, row.gives, row.apart, tuple(places)) if row.gives else None
            entries = controls.for_row(panel.id, row.offers, place) if controls else None
            return Tile(name, pieces, own, notes, entries)

        self.panel = panel
        #: The board's rows, in which None is a gap; or else one row of all the tiles.
        self.rows: list[list[Tile | None]] = []
        if board is None:
            self.rows.append(list(map(tile, places)))
        else:
            at = {spot: constant(name) for name, spot in spots.items()}
            width, height = (max((spot[way] for spot in at), default=0) + 1 for way in (0, 1))
            self.rows += [[tile(at[x, y]) if (x, y) in at else None for x in range(width)] for y in range(height)]
            self.rows += [[tile(place)] for place in places if place not in at.values()]
        owners = {each.holding.owner for row in self.rows for one in row if one for each in one.pieces}
        #: Each owner who has something there, with the number of its colour.
        self.owners = {name: colour for name, colour in colours.items() if name in owners}


class Columns:
    """One turn's part of a sheet. `old` is the same without the draft."""

    def __init__(self, prospect: Prospect, panel: Panel, sheet: Sheet, old: Sheet, controls: Controls | None) -> None:
        self.panel, self.sheet, self.rows = panel, sheet, list[SheetRow]()
        self.readout, self.presumed = readout(prospect, panel.readout), presumed_answers(prospect.replay)
        offers = {each.over or each.label: each.offers for each in panel.rows}
        for row, was in zip(sheet.rows, old.rows, strict=True):
            unsent = {at for at, cell in enumerate(row.cells) if cell.text != was.cells[at].text}
            scope, own = f"{panel.id} {row.label}", offers.get(row.declared_as, ())
            self.rows.append(SheetRow(row, unsent, controls.for_row(scope, own, row.member) if controls else None))


def panels_in_play(prospect: Prospect, controls: Controls | None) -> list[Tiles | Columns]:
    """Every panel as the draft leaves it. An answer that has yet to be given is not presumed on a tile."""
    replay, (before, old_sheets) = prospect.replay, _without_the_draft(prospect.before, prospect.draft.turn)
    panels, players = screen_of(prospect.before.pack).panels, prospect.players if prospect.senders else []
    after, sheets = _as_it_stands(replay, panels)
    return [
        Columns(prospect, each, sheets[each.id], old_sheets[each.id], controls)
        if each.sheet
        else Tiles(replay, each, after, before, players, controls)
        for each in panels
    ]


def presumed_answers(replay: Replay) -> list[str]:
    """The answers that have yet to be given, and that a sheet counts as if they had been."""
    return [replay.manifest.sentences.in_a_clause(move) for move, _ in replay.referee.close(replay.position).presumed]


def readout(prospect: Prospect, show: Sequence[Shown]) -> list[tuple[str, str]]:
    """Some figures as the draft leaves them, each with its path. One for each of several players names its player."""
    manifest, replay = prospect.manifest, prospect.replay
    values = values_shown(replay.referee, replay.referee.closed_unanswered(replay.position), show) if show else {}
    found = []
    for each in show:
        players = [ANY] if ME not in each.fact else prospect.players if prospect.senders else []
        for player in players:
            lead = f"{manifest.sender_name(player)} " if players[1:] else ""
            found += [(lead + text, path) for text, path in readings(manifest, each, values, player)]
    return found


def _as_it_stands(replay: Replay, panels: Sequence[Panel]) -> tuple[Position, dict[str, Sheet]]:
    sheets = fill_columns(replay, {each.id: each.sheet for each in panels if each.sheet})
    return replay.referee.closed_unanswered(replay.position), sheets


@lru_cache(maxsize=64)
def _without_the_draft(game: Game, turn: int) -> tuple[Position, dict[str, Sheet]]:
    return _as_it_stands(game.replayed.ahead_to(turn), screen_of(game.pack).panels)
