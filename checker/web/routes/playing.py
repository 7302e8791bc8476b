"""A player's loop, for the keeper and for a seat: whose move it is, writing a turn, its verdict, and accepting it."""

from functools import partial
from typing import Any

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden

from checker.answers.changes import changed_figures
from checker.answers.reply import Mail, reply
from checker.answers.status import owed_by, still_awaited
from checker.answers.submissions import items_of
from checker.base.text_files import check_text
from checker.club import drafts, seats
from checker.club.notices import notice_of_a_move
from checker.errors import bad
from checker.files.fingerprint import fingerprint
from checker.game import Game
from checker.judging.status import status
from checker.language.exact_lines import PASS
from checker.packs.pack import UMPIRE
from checker.recording import adding
from checker.recording.adding import Judged, Permissions, add_turn, judge_draft
from checker.recording.changes import Change, Proposal
from checker.web.desk import desk_for, rolls_offered
from checker.web.drafts import Edits, draft_mark
from checker.web.finding import Search
from checker.web.game_folder import DRAFT
from checker.web.keeper_forms import correctable, going_back, own_turn
from checker.web.presses import pressed, read_press, without_stranded_orders
from checker.web.prospects import Prospect
from checker.web.reviews import is_repeated, review
from checker.web.routes.visits import Outdated, Visit, draft_text, edits_sent, folder, host, respond, turn_asked

routes = Blueprint("playing", __name__)


@routes.get("/")
def play(visit: Visit) -> str:
    """The page's script lays the kept draft over this, so that no draft can keep the page from opening."""
    kept, desk = drafts.load(folder().store, visit.game.key, _writer(visit)), desk_for(visit, "", Edits(), Search())
    return respond("play.html", visit, kept=kept, **desk, **_status_context(visit))


@routes.get("/now")
def now(visit: Visit) -> ResponseReturnValue:
    """The game's status, or no content if the page already shows the game as it stands."""
    if request.args.get("seen") == visit.mark:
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
    """The sheets and the verdicts for a draft, after any press that comes with it."""
    form, text, edits = request.form, draft_text(), edits_sent()
    if "press" in form:
        after = pressed(visit.view.manifest, visit.draft(), edits, read_press(form["press"]), bool(text.strip()))
        edits = without_stranded_orders(visit, text, edits, after)
    search = Search(form.get("find", ""), read_press(form["meaning"]) if form.get("meaning") else None)
    return respond("desk.html", visit, **desk_for(visit, text, edits, search))


@routes.post("/verdict")
def verdict(visit: Visit) -> str:
    """The verdicts alone, which for new words are shown without waiting for the sheets."""
    return respond("verdict.html", visit, **desk_for(visit, draft_text(), edits_sent(), Search(), has_sheets=False))


@routes.post("/changes")
def preview(visit: Visit) -> str:
    """A turn that cannot be recorded as it stands has its reply beside its verdicts. That of any other comes here."""
    draft = visit.draft()
    judged, is_mailed = judge_draft(visit.view, draft), not visit.seat and draft_text().strip()
    mail = reply(judged) if is_mailed and judged.report.verdict == "legal" and not draft.open_lines else None
    return respond("preview.html", visit, changes=changed_figures(visit.view, judged.planned()), reply=mail)


@routes.route("/why-not", methods=["GET", "POST"])
def why_not(visit: Visit) -> str:
    """What there is against adding a move to the draft."""
    judged = judge_draft(visit.view, visit.draft())
    move = visit.view.manifest.sentences.read(request.args.get("move", ""))
    result, *_ = Prospect(visit.behind(judged), judged.submission).results(move)
    return respond("why_not.html", visit, result=result, played=len(judged.submission.moves))


@routes.post("/accept")
def accept(visit: Visit) -> str:
    """Records the draft that was shown. A seat's is recorded even if a rival's turn has arrived since."""
    form = request.form
    if visit.seat and {"waive", "anyway", "allow"}.intersection(form):
        raise Forbidden("Only the keeper can let a turn stand against the rules.")
    permissions = Permissions("waive" in form, "again" in form, "anyway" in form, form.get("allow"))
    if visit.seat:
        permissions = permissions._replace(entered_by="the Umpire" if UMPIRE in visit.who else "")

    def as_shown(game: Game) -> Proposal[Judged]:
        draft = visit.draft()
        if form.get("mark") != draft_mark(draft):
            raise Outdated
        if "pass" in form:
            draft = draft.with_added(game.manifest, [PASS])
        proposal = add_turn(game, draft, permissions._replace(again=True))
        if not permissions.again and is_repeated(proposal.outcome):
            raise bad("the record already holds moves of this turn", "Say whether it corrects them or repeats them.")
        return proposal

    made = visit.change(as_shown, as_seen=not visit.seat)
    if made.after:
        kept = drafts.load(folder().store, visit.game.key, _writer(visit))
        if (kept.text, kept.edits) == (draft_text(), form.get("edits", "{}")) and not edits_sent().aside:
            drafts.save(folder().store, visit.game.key, _writer(visit), drafts.KeptDraft(revision=kept.revision))
    return _news(visit, made)


@routes.post("/roll")
def roll(visit: Visit) -> str:
    purpose, turn = request.form.get("purpose") or None, None if visit.seat else turn_asked()
    if visit.seat and purpose not in rolls_offered(visit, visit.view.turn_in_play).values():
        visit.check_version()
        raise Forbidden("That roll is not yours to ask for.")
    return _news(visit, visit.change(partial(adding.roll, purpose=purpose, turn=turn, seat=visit.who or (UMPIRE,))))


@routes.post("/address")
def own_address(visit: Visit) -> ResponseReturnValue:
    if visit.seat is not None:
        seats.set_email(visit.game.store, visit.seat, request.form.get("email", ""), bool(visit.seat.failure))
    return redirect(visit.base, 303)


def _writer(visit: Visit) -> str:
    return visit.seat.name if visit.seat else drafts.KEEPER


def _status_context(visit: Visit) -> dict[str, Any]:
    game, now = visit.view, status(visit.view.replayed)
    return {
        "now": now,
        "in_mails": None if visit.seat else fingerprint(game.known_to(()).record),
        "correctable": [] if visit.seat else correctable(game),
        "going_back": None if visit.seat else going_back(game),
        "seated": seats.seats_of(visit.game.store, visit.game.key),
        "nudges": _reminder_mails(visit),
    }


def _reminder_mails(visit: Visit) -> dict[str, Mail]:
    """A mail for each other seat that is awaited, if no notice reaches it. Only the keeper sees addresses."""
    game, notifier, found = visit.game, host().notifier, {}
    seated = seats.seats_of(game.store, game.key)
    unreached = [each for each in seated if not (notifier and notifier.reaches(each))]
    if not unreached:
        return {}
    public = game.current.view(())
    now = status(public.replayed)
    for seat in unreached:
        who = seats.senders_for(public.manifest, seat.name, seated)
        if who != visit.who and owed_by(public.manifest, now, who):
            link, to = seats.origin(game.store) + seat.path, "" if visit.seat else seat.email
            found[seat.name] = notice_of_a_move(public, seat, who).as_mail(game.name, link, to)
    return found


def _news(visit: Visit, made: Change[Judged]) -> str:
    """What came of sending a turn, or of a roll."""
    judged = made.outcome
    if made.after is None:
        return respond("refused.html", visit, review=review(judged))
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
        is_pasted=bool(draft_text().strip()) and not judged.replaced,
        going_back=None if visit.seat or judged.draft is None else going_back(after),
        has_seats=bool(visit.seated),
        changes=changed_figures(before, after),
    )
