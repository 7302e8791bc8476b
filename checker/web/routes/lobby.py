"""The page that lists the seats which a browser holds."""

from typing import NamedTuple

from flask import Blueprint, current_app, request
from werkzeug.exceptions import HTTPException

from checker.answers.status import headline
from checker.club.identity import known_games
from checker.club.seats import Seat
from checker.errors import CasusError
from checker.judging.status import status
from checker.web.guards import Door, NoKey
from checker.web.routes.visits import folder, respond, visit_by

routes = Blueprint("lobby", __name__)


class HeldSeat(NamedTuple):
    seat: Seat
    game: str
    #: What it is awaited for, if it is; and how its game stands.
    call: str
    standing: str
    is_in_play: bool


@routes.get("/seats/")
def own_seats() -> str:
    door: Door = current_app.config["DOOR"]
    held = [_held(seat) for seat in door.seats_held(request)]
    has_ended = door.has_held_more(request, len(held))
    if not held and not has_ended:
        raise NoKey(
            "This browser holds no seat. If you play here, open the link that the keeper sent you, once on each "
            "device. If you are the keeper, open the address that Casus Belli printed when it started."
        )
    held.sort(key=lambda each: (not each.call, not each.is_in_play, each.game.casefold(), each.seat.name))
    return respond("lobby.html", held=held, has_ended=has_ended)


def _held(seat: Seat) -> HeldSeat:
    try:
        visit = visit_by(seat)
        now, is_archived = status(visit.view.replayed), visit.game.is_archived
    except (CasusError, HTTPException):
        names = (each.name for store in folder().stores for each in known_games(store) if each.key == seat.game)
        standing = "Its file cannot be opened. Tell the keeper: your link still holds."
        return HeldSeat(seat, next(names, "") or "A game", "", standing, False)
    standing = "The keeper has archived this game." if is_archived else headline(now)
    return HeldSeat(seat, visit.game.name, visit.call, standing, not is_archived and not now.over)
