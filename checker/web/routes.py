"""The page's addresses. They serve its own templates and script, and are no public API."""

from __future__ import annotations

import io
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, current_app, redirect, request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, NotFound

from checker import game as api
from checker.errors import BadInput, bad
from checker.judging import wording
from checker.judging.replay import Replay
from checker.judging.results import State
from checker.questions.why import why as explained
from checker.views.facts import families_of
from checker.views.lines import items_of
from checker.web import drafts
from checker.web.choices import kinds_of, rows_after
from checker.web.moments import in_draft, in_record
from checker.web.position import position_of
from checker.web.rendering import render
from checker.web.report import report_html
from checker.web.review import judge, review
from checker.web.tables import DRAFT, Host, Table, uploaded

routes = Blueprint("page", __name__)


def respond(template: str, table: Table | None = None, **context: Any) -> str:
    """A whole page or, when the page's script asks, only its content."""
    if table is not None:
        record, base = table.game._record, _address(table)
        context = {
            "game": table.game,
            "record": record,
            "manifest": record.pack.manifest,
            "base": base,
            "explain": partial(_why_address, base, {}),
        } | context
    frame = "bare.html" if "X-Fragment" in request.headers else "frame.html"
    return render(template, frame=frame, table=table, live=True, **context)


def _address(table: Table) -> str:
    return f"/games/{table.key}/"


def _why_address(base: str, moment: dict[str, str], subject: str, turn: str | None = None, **within: object) -> str:
    """`moment` keeps the links in an explanation at the point of a submission that it is about."""
    place = moment or {name: str(value) for name, value in {"turn": turn, **within}.items() if value is not None}
    return f"{base}why?{urlencode({'subject': subject, **place})}"


def _host() -> Host:
    host: Host = current_app.config["HOST"]
    return host


def _table(key: str) -> Table:
    table = _host().tables.get(key)
    if table is None:
        raise NotFound("That game is not open. One that is not in a file lasts only as long as `casus serve` runs.")
    _host().refresh(table)
    return table


def _draft_text() -> str:
    return request.form.get("text", "").replace("\r\n", "\n").replace("\r", "\n")


def _turn() -> str | None:
    return request.values.get("turn") or None


@routes.get("/")
def front() -> ResponseReturnValue:
    first = _host().first
    return redirect(_address(first)) if first else games()


@routes.get("/games/")
def games() -> str:
    return respond("games.html", packs=_host().packs(), tables=list(_host().tables.values()))


@routes.post("/games/new")
def new() -> ResponseReturnValue:
    host, form = _host(), request.form
    game = api.pack_named(form["game"], host.extra).manifest.game
    started = api.new(
        game,
        scenario=form.get("scenario"),
        rulings={name.removeprefix("ruling."): value for name, value in form.items() if name.startswith("ruling.")},
        after=_table(form["after"]).game if form.get("after") else None,
        rules=host.extra.folders[-1] if host.extra else None,
        name=f"{game}.yaml",
    )
    return redirect(_address(host.seat(started)), 303)


@routes.post("/games/open")
def open_file() -> ResponseReturnValue:
    upload = request.files.get("file")
    if upload is None or not upload.filename:
        raise bad("no file was chosen", "Choose a game file, in YAML or JSON.")
    game = uploaded(upload.stream, upload.filename, _host().extra)
    game.check()  # A start that no game could reach is refused here, and not on every page after.
    return redirect(_address(_host().seat(game)), 303)


@routes.get("/games/<key>/")
def play(key: str) -> str:
    table = _table(key)
    manifest = table.game._record.pack.manifest
    reportable = [
        (family, wording.unknown(manifest, family.instances[0]))
        for family in manifest.facts.values()
        if family.kind == "reported" and not family.internal
    ]
    return respond("play.html", table, reportable=reportable, kinds=kinds_of(manifest), **_at_rest(table))


def _at_rest(table: Table) -> dict[str, Any]:
    """What stands in place of a verdict while there is no draft."""
    return {"standing": table.game.check(), "items": items_of(table.game._record)[-2:]}


@routes.post("/games/<key>/check")
def check(key: str) -> str:
    table, text = _table(key), _draft_text()
    if not text.strip():
        return respond("at_rest.html", table, **_at_rest(table))
    found = judge(table.game, text)
    if isinstance(found, list):
        return respond("unreadable.html", table, unreadable=found)
    return respond("verdict.html", table, review=found, accepted=False)


@routes.post("/games/<key>/edit")
def edit(key: str) -> ResponseReturnValue:
    game, form = _table(key).game, request.form
    text = drafts.begun(game, _draft_text(), _turn())
    if "move" in form:
        text = drafts.with_move(game, text, form["move"], form.get("amount"))
    elif "fact" in form:
        text = drafts.with_fact(game, text, ".".join([form["fact"], *form.getlist("key")]), form["value"])
    elif "written" in form:
        text = drafts.with_meaning(text, form["written"], form.get("means", "").splitlines())
    elif "line" in form:
        text = drafts.with_line(text, form.get("line", 0, int), form.get("instead"))
    else:
        text = drafts.with_turn(game, text, form["turn"])
    return {"text": text}


@routes.post("/games/<key>/choices")
def choices(key: str) -> str:
    table = _table(key)
    try:
        draft = drafts.read_draft(table.game, drafts.begun(table.game, _draft_text(), _turn()))
    except BadInput:  # The verdict says what is wrong.
        return respond("choices.html", table, draft=None, rows=[])
    return respond("choices.html", table, draft=draft, rows=rows_after(table.game, draft, "refused" in request.form))


@routes.post("/games/<key>/accept")
def accept(key: str) -> str:
    table, text, form = _table(key), _draft_text(), request.form
    if form.get("version") != table.version:
        raise Conflict("The game has changed since this turn was checked. Nothing was added; read the new verdict.")
    before = table.game
    draft = drafts.read_draft(before, text)
    report = _host().accept(table, text, waive="waive" in form, again="again" in form)
    return respond(
        "verdict.html",
        table,
        review=review(before, draft, report, report.verdict == "legal"),
        accepted=report.verdict == "legal",
    )


@routes.get("/games/<key>/position")
def position(key: str) -> str:
    table = _table(key)
    return respond("position.html", table, position=position_of(table.game, _turn()))


@routes.get("/games/<key>/record")
def record(key: str) -> str:
    table = _table(key)
    return respond("record.html", table, items=items_of(table.game._record), pending=table.game.check().pending)


@routes.get("/games/<key>/rules")
def rules(key: str) -> str:
    table = _table(key)
    return respond("rules.html", table, book=table.game.rules(request.args.get("words", "")))


@routes.route("/games/<key>/why", methods=["GET", "POST"])
def why(key: str) -> str:
    table, subject = _table(key), request.args["subject"]
    moment = {name: request.args[name] for name in ("item", "played") if name in request.args}
    answer = explained(_moment(table), subject) if moment else table.game.why(subject, _turn())
    explain = partial(_why_address, _address(table), moment)
    return respond("answer.html", table, answer=answer, question=None, explain=explain)


def _moment(table: Table) -> Replay:
    played, record = request.args.get("played", None, int), table.game._record
    if request.args.get("item") == DRAFT:
        return in_draft(
            table.game, drafts.read_draft(table.game, drafts.begun(table.game, _draft_text(), _turn())), played
        )
    item = request.args.get("item", -1, int)
    if not 0 <= item < len(record.submissions):
        raise NotFound("The record has no such submission.")
    return in_record(record, item, played)


@routes.get("/games/<key>/ask")
def ask(key: str) -> ResponseReturnValue:
    table, question = _table(key), request.args.get("question", "")
    try:
        asked = table.game.ask(question, _turn())
    except BadInput as error:
        problem = error.problems[0]
        lead, *others = map(str.strip, (problem.hint or "").split("\n"))
        if not (others and lead.endswith(":")):
            raise
        return respond("unanswered.html", table, message=problem.message, lead=lead, others=others, turn=_turn()), 400
    manifest, answer = table.game._record.pack.manifest, asked.answer
    families = tuple(families_of(manifest, answer)) if isinstance(answer, State) else ()
    return respond("answer.html", table, answer=answer, question=question, asked=asked, families=families)


@routes.get("/games/<key>/download")
def download(key: str) -> ResponseReturnValue:
    table = _table(key)
    table.unsaved = False
    return _attachment(table.game.text, table.name, "application/octet-stream")


@routes.get("/games/<key>/report")
def report(key: str) -> ResponseReturnValue:
    table = _table(key)
    return _attachment(report_html(table.game, _turn()), f"{Path(table.name).stem}.html", "text/html")


def _attachment(text: str, name: str, kind: str) -> ResponseReturnValue:
    return send_file(io.BytesIO(text.encode("utf-8")), kind, as_attachment=True, download_name=name)
