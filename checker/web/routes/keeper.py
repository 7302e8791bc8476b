"""What only the keeper does in a game: taking back, correcting, overriding, merging and inviting."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from checker.club import seats
from checker.club.inviting import invited, seat_names
from checker.errors import bad
from checker.files.game_file import read_game
from checker.files.writing import write_record
from checker.judging.game_so_far import GameSoFar
from checker.language.turn_file import MOST_MAIL_BYTES
from checker.recording.allowing import let_stand
from checker.recording.drafting import recorded_draft
from checker.recording.merging import merged
from checker.recording.rewriting import taken_back
from checker.text.reply import reply
from checker.web import uploads
from checker.web.game_folder import shown_name
from checker.web.review import Mail, judged_again, reply_mail, turn_mail
from checker.web.routes.playing import at_rest
from checker.web.routes.visits import Visit, folder, respond, visit_to

routes = Blueprint("keeper", __name__)


@routes.post("/mail")
def mail(key: str) -> ResponseReturnValue:
    """A dropped file: a mail for the box, or a rival's copy of the game."""
    visit, upload = visit_to(key), request.files["file"]
    data, name = upload.stream.read(MOST_MAIL_BYTES + 1), shown_name(upload.filename or "")
    if uploads.is_game_file(data, name):
        return {"notice": merging(visit, uploads.game_in(data, name, folder().rules))}
    return {"text": uploads.mail_in(data, name)}


def merging(visit: Visit, theirs: GameSoFar) -> str:
    with visit.game.changing():
        report, after = merged(visit.so_far, theirs)
        visit.save(after)
    return respond("merged.html", visit, merge=report, theirs=theirs)


def _theirs() -> GameSoFar:
    text = request.form["theirs"].replace("\r\n", "\n")
    return uploads.game_in(text.encode(), shown_name(request.form["name"]), folder().rules)


@routes.post("/merge")
def merge(key: str) -> str:
    return merging(visit_to(key), _theirs())


@routes.post("/adopt")
def adopt(key: str) -> ResponseReturnValue:
    """Their copy takes the place of mine, which is archived."""
    visit, theirs = visit_to(key), _theirs()
    game = visit.game
    is_json = game.path.suffix.lower() == ".json"
    text = (
        theirs.text if is_json == theirs.record.file.lower().endswith(".json") else write_record(theirs.record, is_json)
    )
    with visit.changing():
        folder().add(f"{game.path.stem} (my copy){game.path.suffix}", game.text, archived=True)
        visit.save(GameSoFar(read_game(text, shown_name(str(game.path)), theirs.pack), text))
    return redirect(visit.base, 303)


@routes.post("/undo")
def undo(key: str) -> str:
    """The dice are not rolled at once, or a roll could never be taken back to reach the attack before it."""
    visit = visit_to(key)
    with visit.changing():
        visit.game.save(taken_back(visit.so_far, request.form.get("reason", "").strip() or None))
    return respond("at_rest.html", visit, **at_rest(visit))


@routes.post("/allow")
def allow(key: str) -> str:
    visit = visit_to(key)
    with visit.changing():
        visit.save(let_stand(visit.so_far, request.form.get("reason", "").strip() or "legal when it was played").after)
    return respond("at_rest.html", visit, **at_rest(visit))


@routes.get("/recorded")
def recorded(key: str) -> ResponseReturnValue:
    """A sender's last turn, to correct."""
    return {"text": recorded_draft(visit_to(key).so_far, request.args["sender"]).text}


@routes.get("/reply")
def last_reply(key: str) -> str:
    visit = visit_to(key)
    if not visit.so_far.record.submissions:
        raise bad("nothing has been played yet")
    judged = judged_again(visit.so_far)
    return respond("last_reply.html", visit, reply=reply_mail(reply(judged)), own_turn=turn_mail(judged))


@routes.route("/seats", methods=["GET", "POST"])
def seating(key: str) -> str:
    visit, form, invitation = visit_to(key), request.form, None
    game = visit.game
    if "invite" in form:
        with game.changing():
            name, link = invited(game.store, game.key, game.so_far, form["invite"], form.get("email", ""), game.save)
        body = f"You play {name} in {game.name}. This link is yours alone, so do not pass it on:\n\n{link}\n"
        invitation = name, link, Mail(f"Your seat at {game.name}", body, form.get("email", "").strip())
    elif "revoke" in form:
        seats.revoke(game.store, game.key, form["revoke"])
    taken = {seat.name: seat for seat in seats.seats_of(game.store, game.key)}
    is_local = game.store.setting("public") is None
    return respond(
        "seats.html", visit, names=seat_names(game.so_far), taken=taken, invitation=invitation, is_local=is_local
    )
