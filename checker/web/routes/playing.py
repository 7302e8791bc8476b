"""The player's loop: whose move it is, writing a turn, its verdict, and what is then kept."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from checker import keeping
from checker.base.nodes import MOST_BYTES
from checker.errors import BadInput, bad
from checker.judging import wording
from checker.judging.course import Course
from checker.judging.status import status
from checker.judging.table import awaited_rolls
from checker.keeping import Judged, Terms
from checker.views.lines import items_of
from checker.web import drafts, uploads
from checker.web.changes import changes
from checker.web.choices import choices_after
from checker.web.game_folder import Table, shown_name
from checker.web.review import Unread, is_repeated, judge, last_reply, review
from checker.web.routes.responding import course_for_draft, draft_text, respond, table_at, turn_asked

routes = Blueprint("playing", __name__, url_prefix="/games/<key>")


@routes.get("/")
def play(key: str) -> str:
    table = table_at(key)
    manifest = table.course.manifest
    reportable = [
        (family, wording.unknown(manifest, family.instances[0]))
        for family in manifest.facts.values()
        if family.kind == "reported" and not family.internal
    ]
    return respond("play.html", table, reportable=reportable, **_at_rest(table.course), **_now(table.course))


def _at_rest(course: Course) -> dict[str, Any]:
    """What stands in place of a verdict while there is no draft."""
    return {"standing": course.report(), "items": items_of(course.record)[-2:]}


def _now(course: Course) -> dict[str, Any]:
    replay, now = course.replayed(), status(course.replayed())
    is_awaited = bool(awaited_rolls(replay.referee, replay.position))
    offered = {} if is_awaited or now.over else keeping.rolls_on_request(replay)
    return {"now": now, "roll_awaited": is_awaited, "rolls": [*offered]}


@routes.get("/now")
def now(key: str) -> ResponseReturnValue:
    """Nothing, if the page already shows the game as it stands."""
    table = table_at(key)
    if request.args.get("seen") == f"{table.version}{table.is_lost}":
        return "", 204
    return respond("now.html", table, **_now(table.course))


@routes.post("/draft")
def keep_draft(key: str) -> ResponseReturnValue:
    table = table_at(key)
    table.draft = draft_text()
    return {"kept": table.unkept is None}


@routes.post("/mail")
def mail(key: str) -> ResponseReturnValue:
    upload = request.files["file"]
    letter = uploads.letter(upload.stream.read(MOST_BYTES + 1), shown_name(upload.filename or ""))
    subject = f"Subject: {' '.join(letter.subject.split())}\n\n" * bool(letter.subject.strip())
    return {"text": subject + letter.text.replace("\r\n", "\n"), "attachments": letter.attachments}


@routes.post("/check")
def check(key: str) -> str:
    table, text = table_at(key), draft_text()
    if not text.strip():
        return respond("at_rest.html", table, **_at_rest(table.course))
    found = judge(table.course, text, "replace" in request.form)
    if isinstance(found, Unread):
        return respond("unreadable.html", table, unread=found, now=status(table.course.replayed()))
    return respond("verdict.html", table, review=found, now=status(found.judged.course.replayed()), changes=None)


@routes.post("/changes")
def preview(key: str) -> str:
    course = course_for_draft(table := table_at(key))
    return respond("changes.html", table, changes=changes(course, drafts.read_draft(course, draft_text())))


@routes.post("/edit")
def edit(key: str) -> ResponseReturnValue:
    course, form = course_for_draft(table_at(key)), request.form
    text, manifest = drafts.begun(course, draft_text(), turn_asked()), course.manifest
    move = drafts.built(manifest, form["move"], form.get("amount")) if "move" in form else None
    if "sender" in form:
        text = drafts.with_sender(course, text, form["sender"])
    if "written" in form:
        means = [manifest.sentences.write(move)] if move else form.get("means", "").splitlines()
        text = drafts.with_meaning(text, form["written"], means)
    elif move:
        text = drafts.with_move(course, text, move)
    elif "pass" in form:
        text = drafts.with_pass(text)
    elif "fact" in form:
        text = drafts.with_fact(course, text, ".".join([form["fact"], *form.getlist("key")]), form["value"])
    elif "line" in form:
        text = drafts.with_line(text, form.get("line", 0, int), form.get("instead"))
    elif "sender" not in form:
        text = drafts.with_turn(course, text, form["turn"])
    return {"text": text}


@routes.post("/choices")
def choices(key: str) -> str:
    table = table_at(key)
    try:
        course = course_for_draft(table)
        text = drafts.begun(course, draft_text(), turn_asked())
        draft = keeping.partly_read(course, drafts.sending(text))
    except BadInput:  # The verdict says what is wrong.
        draft = None
    if draft is None or draft.turn < course.record.last_turn:
        return respond("choices.html", table, draft=None)
    return respond("choices.html", table, draft=draft, open=choices_after(course, draft, "refused" in request.form))


@routes.post("/accept")
def accept(key: str) -> str:
    table, text, form = table_at(key), draft_text(), request.form
    terms = Terms("waive" in form, "again" in form, "replace" in form, "anyway" in form, form.get("allow"), True)
    with table.changing(form.get("version")) as save:
        course = course_for_draft(table)
        if not terms.again and is_repeated(course, drafts.read_draft(course, text)):
            raise bad("the record already holds moves of this turn", "Say whether it corrects them or repeats them.")
        judged = keeping.added(table.course, drafts.sending(text), terms)
        if judged.after:
            save(judged.after)
            table.draft = "" if table.draft == text else table.draft
    return _outcome(table, judged._replace(course=course), text)


@routes.post("/roll")
def roll(key: str) -> str:
    table = table_at(key)
    with table.changing(request.form.get("version")) as save:
        judged = keeping.rolled(table.course, request.form.get("purpose"))
        if judged.after:
            save(judged.after)
    return _outcome(table, judged, "")


def _outcome(table: Table, judged: Judged, text: str) -> str:
    changed = changes(judged.course, judged.submission) if judged.after else None
    after = status(table.course.replayed())
    return respond("verdict.html", table, review=review(judged, text), now=after, changes=changed)


@routes.post("/undo")
def undo(key: str) -> str:
    table = table_at(key)
    with table.changing(request.form.get("version")) as save:
        save(keeping.taken_back(table.course, request.form.get("reason", "").strip() or None))
    return respond("at_rest.html", table, **_at_rest(table.course))


@routes.get("/reply")
def reply(key: str) -> str:
    table = table_at(key)
    if not table.course.record.submissions:
        raise bad("nothing has been played yet")
    return respond("last_reply.html", table, reply=last_reply(table.course))
