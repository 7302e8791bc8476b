"""The keeper's routes for seats, from inviting a player to a test of the mail; and the list of a browser's own."""

from typing import NamedTuple

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from checker.answers.reply import Mail
from checker.answers.status import headline
from checker.club.identity import KnownGame, known_games
from checker.club.seats import Seat, Seating, checked_email, seat_name
from checker.errors import CasusError, bad
from checker.judging.status import status
from checker.web.drafts import everyone
from checker.web.guards import NoKey
from checker.web.visits import Visit, folder, host, respond

routes = Blueprint("seating", __name__)


class SeatRow(NamedTuple):
    name: str
    seat: Seat | None
    #: The players for whom it would play.
    players: list[str]


class HeldSeat:
    """A seat, with its game's name and standing, and what it is awaited for if it is."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        try:
            visit = Visit(seat.game, seat)
            now, is_archived = status(visit.view.replayed), visit.game.is_archived
            self.game, self.call, self.is_in_play = visit.game.name, visit.call, not is_archived and not now.over
            self.standing = "The keeper has archived this game." if is_archived else headline(now)
        except (CasusError, HTTPException):
            names = (each.name for store in folder.stores for each in known_games(store) if each.key == seat.game)
            self.game, self.call, self.is_in_play = next(names, "") or "A game", "", False
            self.standing = "Its file cannot be opened. Tell the keeper: your link still holds."


@routes.get("/games/<key>/seats")
def seats(visit: Visit, invitation: tuple[str, str, Mail] | None = None, repeated: str = "") -> str:
    """The seats that a full table needs come first, with any other that is taken."""
    game, manifest, seated = visit.game, visit.view.manifest, visit.seated
    needed, rows = everyone(manifest).split(", "), []
    for name in (*manifest.senders.shown.values(), "Umpire"):
        players = manifest.players_of(game.senders_for(manifest, name))
        names = [manifest.sender_name(who) for who in manifest.players if who in players]
        rows.append(SeatRow(name, game.seat_named(name), names))
    return visit.show(
        "seats.html",
        needed=needed,
        rows=[each for each in rows if each.seat or each.name in needed],
        other_rows=[each for each in rows if not each.seat and each.name not in needed],
        unseated=[manifest.sender_name(who) for who in manifest.players if who not in seated] if game.seats else [],
        strays=_strays_for(visit),
        invitation=invitation,
        repeated=repeated,
        is_reminded="reminded" in request.args,
        is_local=game.store.setting("public") is None,
    )


@routes.post("/games/<key>/seats")
def invite(visit: Visit) -> str:
    """The form names the link that it is to end, if any. So a form that is sent again, as by a reload, ends none."""
    game, form = visit.game, request.form
    with game.changing():
        name, address = seat_name(game.current.manifest, form["invite"]), checked_email(form.get("email", ""))
        earlier = game.seat_named(name)
        if form.get("seat", "") != (earlier.id if earlier else ""):
            return seats(visit, repeated=name)
        game.make_ready(game.current, game.replace_with)
        link = game.invite(name, address, "same_player" in form)
    seat = game.seat_named(name)
    body = f"You play {name} in {game.name}. This link is yours alone, so do not pass it on:\n\n{link}\n"
    return seats(visit, invitation=(name, link, Mail(f"Your seat at {game.name}", body, seat.email if seat else "")))


@routes.post("/games/<key>/seats/address")
def address(visit: Visit) -> ResponseReturnValue:
    visit.game.set_email(_seat_meant(visit), request.form.get("email", ""), tells_again=True)
    return redirect(f"{visit.base}seats", 303)


@routes.post("/games/<key>/seats/revoke")
def revoke(visit: Visit) -> ResponseReturnValue:
    visit.game.revoke(_seat_meant(visit).name)
    return redirect(f"{visit.base}seats", 303)


@routes.post("/games/<key>/seats/reunite")
def reunite(visit: Visit) -> ResponseReturnValue:
    """Gives this game the seats of one whose file is missing, as the keeper says that it is that game."""
    game, lost = visit.game, request.form["lost"]
    with game.changing():
        if lost not in [each.key for each, _ in _strays_for(visit)]:
            raise bad("those seats cannot be given to this game now", "Open Seats again.")
        game.make_ready(game.current, game.replace_with)
        game.take_seats_of(lost)
        folder.by_key.pop(lost, None)
    return redirect(f"{visit.base}seats", 303)


@routes.post("/games/<key>/seats/remind")
def remind(visit: Visit) -> ResponseReturnValue:
    visit.game.store.run("UPDATE seats SET told = '' WHERE game = ?", visit.game.key)
    return redirect(f"{visit.base}seats?reminded", 303)


@routes.post("/games/end-links")
def end_links() -> ResponseReturnValue:
    """Ends the seats of a game whose file is gone for good."""
    for _, lost in folder.strays(folder.games()):
        if lost.key == request.form["lost"]:
            for seat in lost.seats:
                lost.revoke(seat.name)
            folder.by_key.pop(lost.key, None)
    return redirect("/games/", 303)


@routes.post("/games/test-mail")
def test_mail() -> str:
    notifier, to = host.notifier, checked_email(request.form.get("email", ""))
    if notifier is None or not to:
        raise bad("a test needs an address" if notifier else "this server has no mail server to send by")
    back = f"/games/{request.form['game']}/seats" if request.form.get("game", "").isalnum() else "/games/"
    return respond("tested.html", to=to, failure=notifier.send_test(to), back=back)


def lobby(own: list[Seat], has_ended: bool) -> str:
    """The page that lists the seats which a browser holds."""
    if not own and not has_ended:
        raise NoKey(
            "This browser holds no seat. If you play here, open the link that the keeper sent you, once on each "
            "device. If you are the keeper, open the address that Casus Belli printed when it started."
        )
    held = list(map(HeldSeat, own))
    held.sort(key=lambda each: (not each.call, not each.is_in_play, each.game.casefold(), each.seat.name))
    return respond("lobby.html", held=held, has_ended=has_ended)


def _seat_meant(visit: Visit) -> Seat:
    for seat in visit.game.seats:
        if seat.id == request.form["seat"]:
            return seat
    raise bad("that link has already ended", "Nothing was changed. Open Seats again.")


def _strays_for(visit: Visit) -> list[tuple[KnownGame, Seating]]:
    """The games with no file whose seats could be this one's."""
    strays = [] if visit.game.seats else folder.strays(folder.games())
    alike = [(lost, seating) for lost, seating in strays if lost.marks and lost.marks.pack == visit.view.manifest.game]
    return [(lost, seating) for lost, seating in alike if seating.store is visit.game.store]
