"""Fills in a pack's panels: tiles for the places of its board or its aid, and one turn's part of its record sheets."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.answers.gains import StepNotes, step_notes
from checker.base.terms import ANY, Atom, Term
from checker.game import Game
from checker.judging.figures import Value
from checker.judging.replay import Replay
from checker.judging.sheets import Holding, Row, Sheet, fill_columns, holdings, readings, values_shown
from checker.packs.layouts import Shown
from checker.packs.screen import Panel, ScreenRow, screen_of
from checker.packs.vocabulary import constant
from checker.solving.position import Position
from checker.web.entries import Entries, EntryMaker
from checker.web.explanations import presumed_answers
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


class Tiles(NamedTuple):
    panel: Panel
    #: The board's rows, in which None is a gap; or else one row of all the tiles.
    rows: list[list[Tile | None]]
    #: Each owner who has something there, with the number of its colour.
    owners: dict[str, int]


class SheetRow(NamedTuple):
    row: Row
    #: The places of the cells that the draft changes.
    unsent: set[int]
    entries: Entries | None


class Columns(NamedTuple):
    panel: Panel
    sheet: Sheet
    rows: list[SheetRow]
    readout: list[tuple[str, str]]
    presumed: list[str]


def panels_in_play(prospect: Prospect, maker: EntryMaker | None) -> list[Tiles | Columns]:
    """Every panel as the draft leaves it. An answer that has yet to be given is not presumed on a tile."""
    replay, (before, old_sheets) = prospect.replay, _without_the_draft(prospect.before, prospect.draft.turn)
    panels, players = screen_of(prospect.before.pack).panels, prospect.players if prospect.senders else []
    after, sheets = _as_it_stands(replay, panels)
    filled: list[Tiles | Columns] = []
    for panel in panels:
        if panel.sheet is None:
            filled.append(tiles_of(replay, panel, after, before, players, maker))
            continue
        rows = []
        offers = {each.over or each.label: each.offers for each in panel.rows}
        for row, old in zip(sheets[panel.id].rows, old_sheets[panel.id].rows, strict=True):
            unsent = {at for at, cell in enumerate(row.cells) if cell.text != old.cells[at].text}
            scope = f"{panel.id} {row.label}"
            own = maker.for_row(scope, offers.get(row.declared_as, ()), row.member) if maker else None
            rows.append(SheetRow(row, unsent, own))
        filled.append(
            Columns(panel, sheets[panel.id], rows, readout(prospect, panel.readout), presumed_answers(replay))
        )
    return filled


def readout(prospect: Prospect, show: Sequence[Shown]) -> list[tuple[str, str]]:
    """Some figures as the draft leaves them, each with its path. One for each of several players names its player."""
    manifest, replay = prospect.manifest, prospect.replay
    values = values_shown(replay.referee, replay.referee.closed_unanswered(replay.position), show) if show else {}
    found = []
    for each in show:
        players = [ANY] if "$me" not in each.fact else prospect.players if prospect.senders else []
        for player in players:
            lead = f"{manifest.sender_name(player)} " if players[1:] else ""
            found += [(lead + text, path) for text, path in readings(manifest, each, values, player)]
    return found


def tiles_of(
    replay: Replay,
    panel: Panel,
    position: Position,
    before: Position | None = None,
    players: Sequence[Term] = (),
    maker: EntryMaker | None = None,
) -> Tiles:
    """`before` is the position without the draft, and `players` are those for whom it is drawn."""
    manifest, referee, board = replay.manifest, replay.referee, replay.manifest.board if panel.is_board else None
    colours = {name: at % _COLOURS for at, name in enumerate(manifest.senders.shown.values())}
    places: dict[Term, tuple[str, ScreenRow]] = {}
    places |= {constant(name): (name, ScreenRow(name, "")) for name in (board.places if board else ())}
    for row in panel.rows:
        names = manifest.types[row.over].shown if row.over else {constant(row.label): row.label}
        places |= {member: (name, row) for member, name in names.items()}
    shown = [*(board.show if board else ()), *(each for row in panel.rows for each in row.show)]
    values, old = (values_shown(referee, each, shown) for each in (position, before or position))

    def held(show: Iterable[Shown], place: Term, values: Mapping[Atom, Value]) -> list[Holding]:
        return holdings(manifest, [each for each in show if "$me" not in each.fact], values, place)

    def tile(place: Term) -> Tile:
        name, row = places[place]
        show = [*(board.show if board else ()), *row.show]
        was, mine = held(show, place, old), [each for each in row.show if "$me" in each.fact]
        pieces = [Piece(each, colours.get(each.owner, _COLOURS), each not in was) for each in held(show, place, values)]
        own = [
            each._replace(owner=manifest.sender_name(player) if players[1:] else "")
            for player in players
            for each in holdings(manifest, mine, values, place, player)
        ]
        notes = step_notes(replay, place, row.gives, row.apart, tuple(places)) if row.gives else None
        return Tile(name, pieces, own, notes, maker.for_row(panel.id, row.offers, place) if maker else None)

    rows: list[list[Tile | None]]
    if board is None:
        rows = [list(map(tile, places))]
    else:
        at = {spot: constant(name) for name, spot in board.places.items()}
        width, height = (max((spot[way] for spot in at), default=0) + 1 for way in (0, 1))
        rows = [[tile(at[x, y]) if (x, y) in at else None for x in range(width)] for y in range(height)]
        rows += [[tile(place)] for place in places if place not in at.values()]
    owners = {each.holding.owner for row in rows for one in row if one for each in one.pieces}
    return Tiles(panel, rows, {name: colour for name, colour in colours.items() if name in owners})


def _as_it_stands(replay: Replay, panels: Sequence[Panel]) -> tuple[Position, dict[str, Sheet]]:
    layouts = {each.id: each.sheet for each in panels if each.sheet}
    sheets = dict(zip(layouts, fill_columns(replay, layouts.values()), strict=True))
    return replay.referee.closed_unanswered(replay.position), sheets


@lru_cache(maxsize=64)
def _without_the_draft(game: Game, turn: int) -> tuple[Position, dict[str, Sheet]]:
    return _as_it_stands(game.replayed.ahead_to(turn), screen_of(game.pack).panels)
