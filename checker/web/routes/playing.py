"""A player's loop, for the keeper and for a seat: whose move it is, writing a turn, its verdict, and accepting it."""

from functools import partial
from typing import Any

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden

from checker.answers.reply import Mail, unread_reply
from checker.answers.status import owed_by, still_awaited
from checker.answers.submissions import items_of
from checker.base.text_files import check_text
from checker.club import drafts, seats
from checker.club.notices import notice
from checker.errors import BadInput, bad
from checker.files.fingerprint import fingerprint
from checker.files.record import waiting_orders
from checker.files.writing import waiting_line
from checker.game import Game
from checker.judging import wording
from checker.judging.awaiting import awaited_rolls
from checker.judging.status import status
from checker.packs.pack import UMPIRE
from checker.recording import adding
from checker.recording.adding import Judged, Permissions, add_turn, judge_draft
from checker.recording.changes import Change, Proposal
from checker.web.drafts import choices_after, draft_mark, is_repeated, review, rows_of
from checker.web.game_folder import DRAFT
from checker.web.keeper_forms import correctable, going_back, own_turn
from checker.web.position import shown_changes
from checker.web.routes.visits import Outdated, Visit, draft_text, edits_sent, folder, host, respond

routes = Blueprint("playing", __name__)


@routes.get("/")
def play(visit: Visit) -> str:
    manifest = visit.view.manifest
    reportable = [
        (family, wording.unknown(manifest, family.instances[0]))
        for family in manifest.facts.values()
        if family.kind == "reported" and not family.internal
    ]
    kept = drafts.load(folder().store, visit.game.key, _writer(visit))
    return respond("play.html", visit, reportable=reportable, kept=kept, **_at_rest(visit), **_status_context(visit))


@routes.get("/now")
def now(visit: Visit) -> ResponseReturnValue:
    """The game's status, or no content if the page already shows the game as it stands."""
    if request.args.get("seen") == f"{visit.version}{visit.game.is_lost}":
        return "", 204
    return respond("now.html", visit, **_status_context(visit))


@routes.post("/draft")
def keep_draft(visit: Visit) -> ResponseReturnValue:
    """Stores the visitor's draft, and returns the stored one, which differs if it was newer."""
    check_text(draft_text(), DRAFT)
    sent = drafts.KeptDraft(draft_text(), request.form.get("edits") or "{}", request.form.get("revision", 0, int))
    return drafts.save(folder().store, visit.game.key, _writer(visit), sent)._asdict()


@routes.post("/check")
def check(visit: Visit) -> str:
    edits = edits_sent()
    if not draft_text().strip() and not edits.added:
        return respond("at_rest.html", visit, **_at_rest(visit))
    draft = None
    try:
        draft = visit.draft()
        judged = judge_draft(visit.view, draft)
    except BadInput as error:
        rows = rows_of(draft, len(edits.added)) if draft else []
        reply = unread_reply(visit.view, error.problems)
        return respond("unreadable.html", visit, problems=error.problems, draft=draft, rows=rows, reply=reply)
    return _verdict(visit, judged)


@routes.post("/changes")
def preview(visit: Visit) -> str:
    judged = judge_draft(visit.view, visit.draft())
    return respond("changes.html", visit, **shown_changes(visit.view, judged.planned()))


@routes.post("/choices")
def choices(visit: Visit) -> str:
    try:
        judged = judge_draft(visit.view, visit.draft())
    except BadInput:  # The verdict says what is wrong.
        return respond("choices.html", visit, open=None)
    is_begun = bool(visit.seat or edits_sent().sender or draft_text().strip() and judged.submission.moves)
    offered = choices_after(judged.before, judged.submission, is_begun, "refused" in request.form)
    return respond("choices.html", visit, open=offered)


@routes.post("/accept")
def accept(visit: Visit) -> str:
    """Records the draft that was shown. A seat's is recorded even if a rival's turn has arrived since."""
    form = request.form
    if visit.seat and {"waive", "anyway", "allow"}.intersection(form):
        raise Forbidden("Only the keeper can let a turn stand against the rules.")
    permissions = Permissions("waive" in form, "again" in form, "anyway" in form, form.get("allow"))

    def as_shown(game: Game) -> Proposal[Judged]:
        draft = visit.draft()
        if form.get("mark") != draft_mark(draft):
            raise Outdated
        proposal = add_turn(game, draft, permissions._replace(again=True))
        if not permissions.again and is_repeated(proposal.outcome):
            raise bad("the record already holds moves of this turn", "Say whether it corrects them or repeats them.")
        return proposal

    made = visit.change(as_shown, as_seen=not visit.seat)
    if made.after:
        kept = drafts.load(folder().store, visit.game.key, _writer(visit))
        if kept.text == draft_text():
            drafts.save(folder().store, visit.game.key, _writer(visit), drafts.KeptDraft(revision=kept.revision))
    return _verdict_or_acceptance(visit, made)


@routes.post("/roll")
def roll(visit: Visit) -> str:
    purpose = request.form.get("purpose")
    if visit.seat and purpose not in _rolls_offered(visit):
        visit.check_version()
        raise Forbidden("That roll is not yours to ask for.")
    return _verdict_or_acceptance(
        visit, visit.change(partial(adding.roll, purpose=purpose, seat=visit.who or (UMPIRE,)))
    )


@routes.post("/address")
def own_address(visit: Visit) -> ResponseReturnValue:
    if visit.seat is not None:
        seats.set_email(visit.game.store, visit.seat, request.form.get("email", ""))
    return redirect(visit.base, 303)


def _writer(visit: Visit) -> str:
    return visit.seat.name if visit.seat else drafts.KEEPER


def _at_rest(visit: Visit) -> dict[str, Any]:
    """What the page shows in place of a verdict while there is no draft."""
    items = [each for each in items_of(visit.view) if each.number is not None]
    return {"faults": visit.view.replayed.illegal, "items": items[-5 if visit.seat else -2 :]}


def _status_context(visit: Visit) -> dict[str, Any]:
    game = visit.view
    replay, now, manifest = game.in_play, status(game.replayed), game.manifest
    is_awaited = bool(awaited_rolls(replay.referee, replay.position))
    waiting = waiting_orders(game.record) if game.turn_in_play == game.record.last_turn else []
    return {
        "now": now,
        "is_own_move": bool(visit.seat and owed_by(game.manifest, now, visit.who)),
        "roll_awaited": is_awaited and not visit.seat,
        "rolls": [] if is_awaited or now.over else _rolls_offered(visit),
        "waiting": [waiting_line(manifest, each.order) for each in waiting],
        "in_mails": now.fingerprint if visit.seat else fingerprint(game.known_to(()).record),
        "correctable": [] if visit.seat else correctable(game),
        "going_back": None if visit.seat else going_back(game),
        "nudges": _reminder_mails(visit),
    }


def _rolls_offered(visit: Visit) -> list[str]:
    """The rolls that the visitor may ask for."""
    manifest = visit.view.manifest
    players = manifest.players_of(visit.who)
    offered, is_umpire = adding.rolls_on_request(visit.view.in_play), not visit.seat or UMPIRE in visit.who
    return [name for name, faces in offered.items() if is_umpire or players and manifest.is_made_by(faces[0], players)]


def _reminder_mails(visit: Visit) -> dict[str, Mail]:
    """A mail for each other seat that is awaited, if no mail server sends one. Only the keeper sees addresses."""
    game, found = visit.game, {}
    seated = seats.seats_of(game.store, game.key) if host().mail is None else []
    if not seated:
        return {}
    public = game.current.view(())
    now = status(public.replayed)
    for seat in seated:
        who = seats.senders_for(public.manifest, seat, seated)
        if who != visit.who and owed_by(public.manifest, now, who):
            subject, body = notice(public, game.name, who, seats.origin(game.store) + seat.path)
            found[seat.name] = Mail(subject, body, "" if visit.seat else seat.email)
    return found


def _verdict(visit: Visit, judged: Judged) -> str:
    draft = judged.draft
    rows, mark = (rows_of(draft, len(edits_sent().added)), draft_mark(draft)) if draft else ([], None)
    return respond("verdict.html", visit, review=review(judged), draft=draft, rows=rows, mark=mark)


def _verdict_or_acceptance(visit: Visit, made: Change[Judged]) -> str:
    judged = made.outcome
    if made.after is None:
        return _verdict(visit, judged)
    seat = visit.who if visit.seat else (UMPIRE,)
    before, after = made.before.view(seat), made.after.view(seat)
    items = zip(made.after.known_to(seat).record.entries, items_of(after), strict=True)
    now = status(after.replayed)
    return respond(
        "accepted.html",
        visit,
        review=review(judged, made),
        now=now,
        still_awaited=still_awaited(after.manifest, judged.submission, now),
        followed=[item for entry, item in items if entry.place in made.set_off],
        own_turn=None if visit.seat else own_turn(visit.game, judged),
        **shown_changes(before, after),
    )
