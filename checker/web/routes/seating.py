"""The keeper's routes for seats: inviting and replacing players, their addresses, and a test of the mail."""

from typing import NamedTuple

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from checker.answers.reply import Mail
from checker.club import seats
from checker.club.addresses import checked_email
from checker.club.seats import Seat
from checker.errors import bad
from checker.web.drafts import everyone
from checker.web.game_folder import Stray
from checker.web.routes.visits import Visit, folder, host, respond

routes = Blueprint("seating", __name__)


class SeatRow(NamedTuple):
    name: str
    seat: Seat | None
    #: The players for whom it would play.
    players: list[str]


@routes.get("/games/<key>/seats")
def seating(visit: Visit) -> str:
    return _page(visit)


@routes.post("/games/<key>/seats")
def invite(visit: Visit) -> str:
    """The form names the link that it is to end, if any. So a form that is sent again, as by a reload, ends none."""
    game, form = visit.game, request.form
    with game.changing():
        name, address = seats.seat_name(game.current, form["invite"]), checked_email(form.get("email", ""))
        earlier = seats.seat_named(game.store, game.key, name)
        if form.get("seat", "") != (earlier.id if earlier else ""):
            return _page(visit, repeated=name)
        seats.make_ready(game.store, game.key, game.current, game.replace_with)
        link = seats.invite(game.store, game.key, name, address, "same_player" in form)
    seat = seats.seat_named(game.store, game.key, name)
    body = f"You play {name} in {game.name}. This link is yours alone, so do not pass it on:\n\n{link}\n"
    return _page(visit, invitation=(name, link, Mail(f"Your seat at {game.name}", body, seat.email if seat else "")))


@routes.post("/games/<key>/seats/address")
def address(visit: Visit) -> ResponseReturnValue:
    seats.set_email(visit.game.store, _seat_meant(visit), request.form.get("email", ""), tells_again=True)
    return redirect(f"{visit.base}seats", 303)


@routes.post("/games/<key>/seats/revoke")
def revoke(visit: Visit) -> ResponseReturnValue:
    seats.revoke(visit.game.store, visit.game.key, _seat_meant(visit).name)
    return redirect(f"{visit.base}seats", 303)


@routes.post("/games/<key>/seats/reunite")
def reunite(visit: Visit) -> ResponseReturnValue:
    """Gives this game the seats of one whose file is missing, as the keeper says that it is that game."""
    game, lost = visit.game, request.form["lost"]
    with game.changing():
        if lost not in [each.game.key for each in _strays_for(visit)]:
            raise bad("those seats cannot be given to this game now", "Open Seats again.")
        seats.make_ready(game.store, game.key, game.current, game.replace_with)
        seats.move_seats(game.store, lost, game.key)
        folder().forget(lost)
    return redirect(f"{visit.base}seats", 303)


@routes.post("/games/<key>/seats/remind")
def remind(visit: Visit) -> ResponseReturnValue:
    visit.game.store.run("UPDATE seats SET told = '' WHERE game = ?", visit.game.key)
    return redirect(f"{visit.base}seats?reminded", 303)


@routes.post("/games/end-links")
def end_links() -> ResponseReturnValue:
    """Ends the seats of a game whose file is gone for good."""
    for store in folder().stores:
        for stray in (each for each in folder().strays(store) if each.game.key == request.form["lost"]):
            for seat in stray.seats:
                seats.revoke(store, seat.game, seat.name)
            folder().forget(stray.game.key)
    return redirect("/games/", 303)


@routes.post("/games/test-mail")
def test_mail() -> str:
    notifier, to = host().notifier, checked_email(request.form.get("email", ""))
    if notifier is None or not to:
        raise bad("a test needs an address" if notifier else "this server has no mail server to send by")
    back = f"/games/{request.form['game']}/seats" if request.form.get("game", "").isalnum() else "/games/"
    return respond("tested.html", to=to, failure=notifier.send_test(to), back=back)


def _seat_meant(visit: Visit) -> Seat:
    for seat in seats.seats_of(visit.game.store, visit.game.key):
        if seat.id == request.form["seat"]:
            return seat
    raise bad("that link has already ended", "Nothing was changed. Open Seats again.")


def _strays_for(visit: Visit) -> list[Stray]:
    if seats.seats_of(visit.game.store, visit.game.key):
        return []
    strays = folder().strays(visit.game.store)
    return [each for each in strays if each.game.marks and each.game.marks.pack == visit.view.manifest.game]


def _page(visit: Visit, invitation: tuple[str, str, Mail] | None = None, repeated: str = "") -> str:
    """The seats that a full table needs come first, with any other that is taken."""
    manifest, taken = visit.view.manifest, seats.seats_of(visit.game.store, visit.game.key)
    needed, rows = everyone(manifest).split(", "), []
    for name in (*manifest.senders.shown.values(), "Umpire"):
        seat = next((each for each in taken if each.name == name), None)
        players = manifest.players_of(seats.senders_for(manifest, name, taken))
        rows.append(SeatRow(name, seat, [manifest.sender_name(who) for who in manifest.players if who in players]))
    return respond(
        "seats.html",
        visit,
        needed=needed,
        rows=[each for each in rows if each.seat or each.name in needed],
        other_rows=[each for each in rows if not each.seat and each.name not in needed],
        unseated=[manifest.sender_name(who) for who in manifest.players if who not in visit.seated] if taken else [],
        strays=_strays_for(visit),
        invitation=invitation,
        repeated=repeated,
        is_reminded="reminded" in request.args,
        is_local=visit.game.store.setting("public") is None,
    )
