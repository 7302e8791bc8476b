"""The page that lists the seats which a browser holds."""

from typing import NamedTuple

from flask import Blueprint, current_app, request
from werkzeug.exceptions import HTTPException

from checker.answers.status import headline
from checker.club.seats import Seat
from checker.errors import CasusError
from checker.judging.status import status
from checker.web.guards import NoKey
from checker.web.routes.visits import respond, visit_by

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
    held = [_held(seat) for seat in current_app.config["DOOR"].seats_held(request)]
    if not held:
        raise NoKey(
            "This browser holds no seat. If you play here, open the link that the keeper sent you, once on each "
            "device. If you are the keeper, open the address that Casus Belli printed when it started."
        )
    held.sort(key=lambda each: (not each.call, not each.is_in_play, each.game.casefold(), each.seat.name))
    return respond("lobby.html", held=held)


def _held(seat: Seat) -> HeldSeat:
    try:
        visit = visit_by(seat)
        now, is_archived = status(visit.view.replayed), visit.game.is_archived
    except (CasusError, HTTPException):
        return HeldSeat(seat, "A game that cannot be opened", "", "Tell the keeper. Your link still holds.", False)
    standing = "The keeper has archived this game." if is_archived else headline(now)
    return HeldSeat(seat, visit.game.name, visit.call, standing, not is_archived and not now.over)
