"""The routes by which a seat asks for a take-back, and the keeper or the other seats answer."""

from functools import partial

from flask import Blueprint, request

from checker.answers.outline import Line
from checker.club import take_backs
from checker.errors import bad
from checker.files.record import THE_KEEPER
from checker.recording.corrections import take_back_from
from checker.web.routes.visits import Outdated, Visit, respond

routes = Blueprint("taking_back", __name__)


@routes.post("/ask-back")
def ask(visit: Visit) -> str:
    if visit.seat is None:
        raise bad("the keeper need not ask", "Use Take back.")
    with visit.changing():
        take_backs.ask(visit.game.store, visit.game.current, visit.seat, visit.who, request.form.get("reason", ""))
    return _done(visit, "Asked", "Your turn stands until the keeper, or every other player, agrees.")


@routes.post("/answer-back")
def answer(visit: Visit) -> str:
    store, seat, agrees = visit.game.store, visit.seat, "agrees" in request.form
    with visit.changing():
        asked = next((each for each in visit.requests if each.id == request.form.get("request")), None)
        if asked is None:
            raise Outdated
        if seat and seat.id == asked.asker.id:
            take_backs.withdraw(store, seat)
            return _done(visit, "Your turn stands", "You no longer ask to take it back.")
        if asked.is_closed:
            raise Outdated
        if not agrees or seat and any(each.id != seat.id for each in asked.lacking):
            take_backs.answer(store, visit.game.current, asked, seat, agrees)
            if agrees:
                return _done(visit, "You have agreed", "The turn stands until the others, or the keeper, agree too.")
            return _done(visit, "You have refused", f"{asked.asker.name} is told so.")
        gone, granter = visit.would_go(asked.submission), "the other players" if seat else THE_KEEPER
        reason = f"{asked.asker.name} asked, and {granter} agreed" + (f": {asked.reason}" if asked.reason else "")
        visit.save(partial(take_back_from, first=asked.submission, reason=reason))
        take_backs.withdraw(store, asked.asker)
    return _done(visit, "Taken back", *gone)


def _done(visit: Visit, heading: str, *lines: str) -> str:
    return respond("done.html", visit, heading=heading, lines=list(map(Line, lines)), changes=None)
