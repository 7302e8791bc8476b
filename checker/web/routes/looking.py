"""The routes that only look: at the position, the record, the rules, and the answers to questions."""

from collections.abc import Sequence
from functools import partial
from io import BytesIO
from pathlib import Path

from flask import Blueprint, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from checker.answers.kinds import outline_of
from checker.answers.outline import Line
from checker.answers.submissions import items_of
from checker.asking.suggestions import suggestions
from checker.errors import BadInput
from checker.questions.effects import effects, opening_of
from checker.web.game_folder import DRAFT, shown_name
from checker.web.prospects import part_played
from checker.web.report import Explained, PositionView, report_html
from checker.web.visits import Visit, why_address

routes = Blueprint("looking", __name__)
_MOST_SUBJECTS = 30


@routes.get("/position")
def position(visit: Visit) -> str:
    shown = PositionView(visit.view, visit.turn, request.args.get("through") or None)
    return visit.show("position.html", position=shown)


@routes.get("/record")
def record(visit: Visit) -> str:
    return visit.show("record.html", items=items_of(visit.view), pending=visit.view.report().pending)


@routes.get("/rules")
def rules(visit: Visit) -> str:
    book = visit.view.rules(request.args.get("words", ""))
    steps = [] if book.words else [each.move for each in visit.view.graph().nodes if each.move]
    return visit.show("rules.html", book=book, steps=steps)


@routes.get("/title")
def title(visit: Visit) -> ResponseReturnValue:
    return {"title": visit.title}


@routes.get("/not-checked")
def not_checked(visit: Visit) -> str:
    return visit.show("not_checked.html")


@routes.route("/why", methods=["GET", "POST"])
def why(visit: Visit) -> str:
    asked = request.args
    game, played, within = visit.view, asked.get("played", None, int), None
    if asked.get("item") == DRAFT:
        prospect = visit.prospect(visit.draft())
        within, replay = prospect.draft, part_played(prospect.start, prospect.draft, played)
        if visit.turn:
            number = game.manifest.calendar.read(visit.turn)
            replay = replay.ahead_to(number) if number >= within.turn else game.at(visit.turn)
    elif "item" in asked:
        item = asked.get("item", -1, int)
        if not 0 <= item < len(game.record.submissions):
            raise NotFound("The record has no such submission.")
        within = game.record.submissions[item]
        replay = part_played(game.replayed_to(item), within, played)
    else:
        replay = game.at(visit.turn)
    found = Explained(game, replay, asked.getlist("subject")[:_MOST_SUBJECTS] or [asked["subject"]], within, played)
    moment = {name: asked[name] for name in ("item", "played", "turn") if name in asked and "item" in asked}
    return visit.show("why.html", found=found, explain=partial(why_address, visit.base, moment))


@routes.get("/ask")
def ask(visit: Visit) -> ResponseReturnValue:
    question = request.args.get("question", "")
    try:
        found = visit.view.ask(question, visit.turn, asker=visit.seat and visit.seat.name)
    except BadInput as error:
        return _answer(visit, [], question=question, problems=error.problems), 400
    return _answer(visit, found.lines, question=question, cards=found.cards, steps=getattr(found.answer, "move", ""))


@routes.get("/suggest")
def suggest(visit: Visit) -> str:
    questions = suggestions(visit.view, request.args.get("text", ""), visit.seat and visit.seat.name)
    return visit.show("suggestions.html", questions=questions)


@routes.get("/what-if")
def what_if(visit: Visit) -> ResponseReturnValue:
    steps = request.args.get("steps", "").strip()
    said = [line for line in steps.splitlines() if line.strip()][:_MOST_SUBJECTS]
    supposed, struck = ([], said) if "without" in request.args else (said, [])
    try:
        found = visit.view.what_if(supposed, visit.turn, without=struck)
    except BadInput as error:
        return _answer(visit, [], steps=steps, problems=error.problems), 400
    return _answer(visit, outline_of(found, visit.view), steps=steps)


@routes.get("/effects")
def effects_of(visit: Visit) -> str:
    opening = opening_of(visit.view.replayed)
    found = effects(opening, visit.view.manifest.sentences.read(request.args.get("move", "")))
    return _answer(visit, outline_of(found, visit.view))


def _answer(visit: Visit, lines: Sequence[Line], **shown: object) -> str:
    recorded = {each.move for each in visit.view.replayed.results}
    return visit.show("answer.html", lines=lines, recorded=recorded, pressable=True, **shown)


@routes.get("/download")
def download(visit: Visit) -> ResponseReturnValue:
    """The keeper gets the file as it is, whatever its encoding; or the game as it was, if the file is lost."""
    game, name = visit.game, shown_name(visit.game.path)
    text = visit.view.text if visit.seat else game.text
    content = text.encode() if visit.seat or game.is_lost else game.path.read_bytes()
    return send_file(BytesIO(content), "application/octet-stream", as_attachment=True, download_name=name)


@routes.get("/report")
def report(visit: Visit) -> ResponseReturnValue:
    """The HTML report. It is made to be handed round, so it shows only what every seat may know."""
    with visit.discreetly():
        game = visit.game.current.view(())
    content, name = report_html(game, visit.turn).encode(), f"{Path(game.record.file).stem}.html"
    return send_file(BytesIO(content), "text/html", as_attachment=True, download_name=name)
