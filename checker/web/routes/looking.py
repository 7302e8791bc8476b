"""The position, the record, the rules, and the answers to questions."""

import io
from functools import partial
from pathlib import Path

from flask import Blueprint, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from checker.errors import BadInput, bad
from checker.game import Game
from checker.judging.results import State
from checker.questions.ask import NotUnderstood, as_asked_by
from checker.questions.effect_rows import steps_in_brief
from checker.questions.effects import effects, opening_of
from checker.questions.evaluator import answer
from checker.questions.query import Query
from checker.questions.rules import rulebook
from checker.recording.adding import checked
from checker.views.facts import families_of
from checker.views.record import items_of
from checker.web.explaining import explained
from checker.web.game_folder import DRAFT, shown_name
from checker.web.midway import in_draft, in_record
from checker.web.position import position_of
from checker.web.query_form import choices_for, is_complete, query_from
from checker.web.report import report_html
from checker.web.routes.visits import respond, turn_asked, visit_to, why_address

routes = Blueprint("looking", __name__)
_MOST_SUBJECTS = 30


@routes.get("/position")
def position(key: str) -> str:
    visit = visit_to(key)
    shown = position_of(visit.so_far, turn_asked(), request.args.get("through") or None)
    return respond("position.html", visit, position=shown)


@routes.get("/record")
def record(key: str) -> str:
    visit = visit_to(key)
    return respond("record.html", visit, items=items_of(visit.so_far), pending=visit.so_far.report().pending)


@routes.get("/rules")
def rules(key: str) -> str:
    visit = visit_to(key)
    book, referee = rulebook(visit.so_far.pack, request.args.get("words", "")), visit.so_far.replayed().referee
    return respond("rules.html", visit, book=book, steps=() if book.words else steps_in_brief(referee))


@routes.get("/not-checked")
def not_checked(key: str) -> str:
    return respond("not_checked.html", visit_to(key))


@routes.route("/why", methods=["GET", "POST"])
def why(key: str) -> str:
    visit, asked = visit_to(key), request.args
    so_far, played, within = visit.so_far, asked.get("played", None, int), None
    if asked.get("item") == DRAFT:
        judged = checked(so_far, visit.draft())
        within, replay = judged.submission, in_draft(judged.before, judged.submission, played)
    elif "item" in asked:
        item = asked.get("item", -1, int)
        if not 0 <= item < len(so_far.record.submissions):
            raise NotFound("The record has no such submission.")
        within, replay = so_far.record.submissions[item], in_record(so_far, item, played)
    else:
        replay = so_far.at(turn_asked())
    found = explained(replay, asked.getlist("subject")[:_MOST_SUBJECTS] or [asked["subject"]], within, played)
    explain = partial(why_address, visit.base, {name: asked[name] for name in ("item", "played") if name in asked})
    return respond("why.html", visit, found=found, explain=explain)


@routes.get("/ask")
def ask(key: str) -> ResponseReturnValue:
    """A question in words, or a query from the choices that are shown with an answer."""
    visit, question = visit_to(key), request.args.get("question", "")
    so_far, query = visit.so_far, Query("verdict")
    try:
        if "subject" not in request.args:
            asked = Game(so_far).ask(as_asked_by(question, visit.seat.name if visit.seat else None), turn_asked())
        elif is_complete(query := query_from(so_far.manifest, request.args)):
            asked = answer(so_far, query)
        else:
            raise bad("choose what the question is about")
    except BadInput as error:
        refusal = error if isinstance(error, NotUnderstood) else None
        choices = choices_for(so_far.manifest, refusal and refusal.query or query)
        shown = {"question": question, "problem": error.problems[0], "refusal": refusal, "choices": choices}
        return respond("unanswered.html", visit, **shown), 400
    families = tuple(families_of(so_far.manifest, asked.answer)) if isinstance(asked.answer, State) else ()
    choices = choices_for(so_far.manifest, asked.query)
    return respond("answer.html", visit, question=question, asked=asked, families=families, choices=choices)


@routes.get("/effects")
def effects_of(key: str) -> str:
    visit = visit_to(key)
    opening = opening_of(visit.so_far.replayed())
    found = effects(opening, visit.so_far.manifest.sentences.read(request.args.get("move", "")))
    return respond("effects.html", visit, found=found)


@routes.get("/download")
def download(key: str) -> ResponseReturnValue:
    visit = visit_to(key)
    text = visit.so_far.text if visit.seat else visit.game.text
    return _attachment(text, shown_name(str(visit.game.path)), "application/octet-stream")


@routes.get("/report")
def report(key: str) -> ResponseReturnValue:
    """It is made to be handed round, so it shows what every seat may know."""
    visit = visit_to(key)
    so_far = visit.seen_by(())
    return _attachment(report_html(so_far, turn_asked()), f"{Path(so_far.record.file).stem}.html", "text/html")


def _attachment(text: str, name: str, kind: str) -> ResponseReturnValue:
    return send_file(io.BytesIO(text.encode("utf-8")), kind, as_attachment=True, download_name=name)
