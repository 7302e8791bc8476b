"""The routes that only look: at the position, the record, the rules, and the answers to questions."""

import io
from collections.abc import Sequence
from functools import partial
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
from checker.recording.adding import judge_draft
from checker.web.explanations import explained, in_draft, in_record
from checker.web.game_folder import DRAFT, shown_name
from checker.web.position import position_of
from checker.web.rendering import render
from checker.web.report import report_html
from checker.web.routes.visits import Visit, respond, turn_asked, why_address

routes = Blueprint("looking", __name__)
_MOST_SUBJECTS = 30


@routes.get("/position")
def position(visit: Visit) -> str:
    shown = position_of(visit.view, turn_asked(), request.args.get("through") or None)
    return respond("position.html", visit, position=shown)


@routes.get("/record")
def record(visit: Visit) -> str:
    return respond("record.html", visit, items=items_of(visit.view), pending=visit.view.report().pending)


@routes.get("/rules")
def rules(visit: Visit) -> str:
    book = visit.view.rules(request.args.get("words", ""))
    steps = [] if book.words else [each.move for each in visit.view.graph().nodes if each.move]
    return respond("rules.html", visit, book=book, steps=steps)


@routes.get("/title")
def title(visit: Visit) -> ResponseReturnValue:
    return {"title": visit.title}


@routes.get("/not-checked")
def not_checked(visit: Visit) -> str:
    return respond("not_checked.html", visit)


@routes.route("/why", methods=["GET", "POST"])
def why(visit: Visit) -> str:
    asked = request.args
    game, played, within = visit.view, asked.get("played", None, int), None
    if asked.get("item") == DRAFT:
        judged = judge_draft(game, visit.draft())
        within, replay = judged.submission, in_draft(visit.behind(judged), judged.submission, played)
        if turn := turn_asked():
            number = game.manifest.calendar.read(turn)
            replay = replay.ahead_to(number) if number >= within.turn else game.at(turn)
    elif "item" in asked:
        item = asked.get("item", -1, int)
        if not 0 <= item < len(game.record.submissions):
            raise NotFound("The record has no such submission.")
        within, replay = game.record.submissions[item], in_record(game, item, played)
    else:
        replay = game.at(turn_asked())
    sent = next(iter(within.moves[played:]), None) if within and played is not None else None
    found = explained(game, replay, asked.getlist("subject")[:_MOST_SUBJECTS] or [asked["subject"]], sent)
    moment = {name: asked[name] for name in ("item", "played", "turn") if name in asked and "item" in asked}
    explain = partial(why_address, visit.base, moment)
    return respond("why.html", visit, found=found, explain=explain)


@routes.get("/ask")
def ask(visit: Visit) -> ResponseReturnValue:
    question = request.args.get("question", "")
    try:
        found = visit.view.ask(question, turn_asked(), asker=visit.seat and visit.seat.name)
    except BadInput as error:
        return _answer(visit, [], question=question, problems=error.problems), 400
    return _answer(visit, found.lines, question=question, cards=found.cards, steps=getattr(found.answer, "move", ""))


@routes.get("/suggest")
def suggest(visit: Visit) -> str:
    questions = suggestions(visit.view, request.args.get("text", ""), visit.seat and visit.seat.name)
    return render("suggestions.html", questions=questions)


@routes.get("/what-if")
def what_if(visit: Visit) -> ResponseReturnValue:
    steps = request.args.get("steps", "").strip()
    said = [line for line in steps.splitlines() if line.strip()][:_MOST_SUBJECTS]
    supposed, struck = ([], said) if "without" in request.args else (said, [])
    try:
        found = visit.view.what_if(supposed, turn_asked(), without=struck)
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
    return respond(
        "answer.html", visit, lines=lines, recorded=recorded, request_turn=turn_asked(), pressable=True, **shown
    )


@routes.get("/download")
def download(visit: Visit) -> ResponseReturnValue:
    content = visit.view.text.encode() if visit.seat else visit.game.content
    return _attachment(content, shown_name(str(visit.game.path)), "application/octet-stream")


@routes.get("/report")
def report(visit: Visit) -> ResponseReturnValue:
    """The HTML report. It is made to be handed round, so it shows only what every seat may know."""
    game = visit.seen_by(())
    return _attachment(report_html(game, turn_asked()).encode(), f"{Path(game.record.file).stem}.html", "text/html")


def _attachment(content: bytes, name: str, kind: str) -> ResponseReturnValue:
    return send_file(io.BytesIO(content), kind, as_attachment=True, download_name=name)
