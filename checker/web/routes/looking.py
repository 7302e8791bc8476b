"""The position, the record, the rules, and the answers to questions."""

from functools import partial

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from checker.errors import BadInput
from checker.game import Game
from checker.judging.results import State
from checker.questions.rules import rulebook
from checker.views.facts import families_of
from checker.views.lines import items_of
from checker.web import drafts
from checker.web.explaining import explained
from checker.web.game_folder import DRAFT
from checker.web.midway import in_draft, in_record
from checker.web.position import position_of
from checker.web.routes.responding import (
    address,
    course_for_draft,
    draft_text,
    respond,
    table_at,
    turn_asked,
    why_address,
)

routes = Blueprint("looking", __name__, url_prefix="/games/<key>")
_MOST_SUBJECTS = 30


@routes.get("/position")
def position(key: str) -> str:
    table = table_at(key)
    return respond("position.html", table, position=position_of(table.course, turn_asked()))


@routes.get("/record")
def record(key: str) -> str:
    table = table_at(key)
    return respond("record.html", table, items=items_of(table.course.record), pending=table.course.report().pending)


@routes.get("/rules")
def rules(key: str) -> str:
    table = table_at(key)
    return respond("rules.html", table, book=rulebook(table.course.pack, request.args.get("words", "")))


@routes.get("/not-checked")
def not_checked(key: str) -> str:
    return respond("not_checked.html", table_at(key))


@routes.route("/why", methods=["GET", "POST"])
def why(key: str) -> str:
    table, asked = table_at(key), request.args
    course, played, within = course_for_draft(table), asked.get("played", None, int), None
    if asked.get("item") == DRAFT:
        text = drafts.begun(course, draft_text(), turn_asked())
        within = drafts.read_draft(course, text)
        replay = in_draft(course, within, played)
    elif "item" in asked:
        item = asked.get("item", -1, int)
        if not 0 <= item < len(course.record.submissions):
            raise NotFound("The record has no such submission.")
        within, replay = course.record.submissions[item], in_record(course.record, item, played)
    else:
        replay = course.at(turn_asked())
    found = explained(replay, asked.getlist("subject")[:_MOST_SUBJECTS] or [asked["subject"]], within, played)
    explain = partial(why_address, address(table), {name: asked[name] for name in ("item", "played") if name in asked})
    return respond("why.html", table, found=found, explain=explain)


@routes.get("/ask")
def ask(key: str) -> ResponseReturnValue:
    table, question = table_at(key), request.args.get("question", "")
    course = table.course
    try:
        asked = Game(course).ask(question, turn_asked())
    except BadInput as error:
        problem = error.problems[0]
        lead, *others = map(str.strip, (problem.hint or "").split("\n"))
        return respond("unanswered.html", table, message=problem.message, lead=lead, others=others), 400
    families = tuple(families_of(course.manifest, asked.answer)) if isinstance(asked.answer, State) else ()
    return respond("answer.html", table, question=question, asked=asked, families=families)
