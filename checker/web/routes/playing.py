"""A player's loop, for the keeper and for a seat: whose move it is, writing a turn, sending it and asking it back."""

from functools import partial
from typing import Any

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, Forbidden

from checker.answers.changes import changed_figures
from checker.answers.outline import Line
from checker.answers.reply import Mail, reply
from checker.answers.status import owed_by, still_awaited
from checker.answers.submissions import items_of
from checker.base.terms import Atom
from checker.base.text_files import check_text
from checker.club.notices import notice_of_a_move
from checker.club.seats import KeptDraft
from checker.errors import BadInput, bad
from checker.files.fingerprint import fingerprint
from checker.files.record import THE_KEEPER
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import read_play
from checker.language.exact_lines import PASS
from checker.packs.pack import UMPIRE
from checker.recording import adding
from checker.recording.adding import Judged, Permissions, add_turn, judge_draft
from checker.recording.changes import Change, Proposal
from checker.recording.corrections import take_back_from
from checker.web.desk import Desk, OwnTurn, Review, Verdicts, correctable, going_back, rolls_offered
from checker.web.drafts import Edits, draft_mark, pressed, read_press
from checker.web.game_folder import DRAFT
from checker.web.visits import Visit, host

routes = Blueprint("playing", __name__)


@routes.get("/")
def play(visit: Visit) -> str:
    """The page's script lays the kept draft over this, so that no draft can keep the page from opening."""
    kept, desk = visit.game.draft(visit.name), Desk(visit, "", Edits())
    return visit.show("play.html", kept=kept, desk=desk, prompt=desk.prompt, **_status_context(visit))


@routes.get("/now")
def now(visit: Visit) -> ResponseReturnValue:
    """The game's status, or no content if the page already shows the game as it stands."""
    if request.args.get("seen") == visit.mark:
        return "", 204
    return visit.show("now.html", **_status_context(visit))


@routes.post("/draft")
def keep_draft(visit: Visit) -> ResponseReturnValue:
    """Stores the visitor's draft, and returns the stored one, which differs if it was newer."""
    check_text(visit.text, DRAFT)
    sent = KeptDraft(visit.text, request.form.get("edits") or "{}", request.form.get("revision", 0, int))
    return visit.game.keep_draft(visit.name, sent)._asdict()


@routes.post("/check")
def check(visit: Visit) -> str:
    """The sheets and the verdicts for a draft, after any press that comes with it."""
    form = request.form
    edits = _after_press(visit, form["press"]) if "press" in form else visit.edits
    meaning = read_press(form["meaning"]) if form.get("meaning") else None
    desk = Desk(visit, visit.text, edits, form.get("find", ""), meaning)
    return visit.show("desk.html", desk=desk, prompt=desk.prompt)


@routes.post("/verdict")
def verdict(visit: Visit) -> str:
    """The verdicts alone, which for new words are shown without waiting for the sheets."""
    desk = Verdicts(visit, visit.text, visit.edits)
    return visit.show("verdict.html", desk=desk, prompt=desk.prompt)


@routes.post("/changes")
def preview(visit: Visit) -> str:
    """A turn that cannot be recorded as it stands has its reply beside its verdicts. That of any other comes here."""
    draft = visit.draft()
    judged, is_mailed = judge_draft(visit.view, draft), not visit.seat and visit.text.strip()
    mail = reply(judged) if is_mailed and judged.report.verdict == "legal" and not draft.open_lines else None
    return visit.show("preview.html", changes=changed_figures(visit.view, judged.planned()), reply=mail)


@routes.route("/why-not", methods=["GET", "POST"])
def why_not(visit: Visit) -> str:
    """What there is against adding a move to the draft."""
    prospect = visit.prospect(visit.draft())
    result, *_ = prospect.results(prospect.manifest.sentences.read(request.args.get("move", "")))
    return visit.show("why_not.html", result=result, played=len(prospect.draft.moves))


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
            raise Conflict
        if "pass" in form:
            draft = draft.with_added(game.manifest, [PASS])
        proposal = add_turn(game, draft, permissions._replace(again=True))
        if not permissions.again and Review(proposal.outcome).repeated:
            raise bad("the record already holds moves of this turn", "Say whether it corrects them or repeats them.")
        return proposal

    made = visit.change(as_shown, as_seen=not visit.seat)
    if made.after:
        kept = visit.game.draft(visit.name)
        if (kept.text, kept.edits) == (visit.text, form.get("edits", "{}")) and not visit.edits.aside:
            visit.game.keep_draft(visit.name, KeptDraft(revision=kept.revision))
    return _news(visit, made)


@routes.post("/roll")
def roll(visit: Visit) -> str:
    purpose, turn = request.form.get("purpose") or None, None if visit.seat else visit.turn
    with visit.changing():
        if visit.seat and purpose not in rolls_offered(visit, visit.view.turn_in_play).values():
            raise Forbidden("That roll is not yours to ask for.")
        made = visit.save(partial(adding.roll, purpose=purpose, turn=turn, seat=visit.who or (UMPIRE,)))
    return _news(visit, made)


@routes.post("/address")
def own_address(visit: Visit) -> ResponseReturnValue:
    if visit.seat is not None:
        visit.game.set_email(visit.seat, request.form.get("email", ""), tells_again=bool(visit.seat.failure))
    return redirect(visit.base, 303)


@routes.post("/ask-back")
def ask_back(visit: Visit) -> str:
    if visit.seat is None:
        raise bad("the keeper need not ask", "Use Take back.")
    with visit.changing():
        visit.game.take_backs.ask(visit.seat, request.form.get("reason", ""))
    return visit.done("Asked", [Line("Your turn stands until the keeper, or every other player, agrees.")])


@routes.post("/answer-back")
def answer_back(visit: Visit) -> str:
    with visit.changing():
        take_backs, seat, agrees = visit.game.take_backs, visit.seat, "agrees" in request.form
        asked = next((each for each in take_backs.requests if each.id == request.form.get("request")), None)
        if asked and seat and seat.id == asked.asker.id:
            take_backs.withdraw(asked)
            return visit.done("Your turn stands", [Line("You no longer ask to take it back.")])
        if asked is None or asked.is_closed:
            raise Conflict
        if not agrees:
            take_backs.answer(asked, seat, agrees)
            return visit.done("You have refused", [Line(f"{asked.asker.name} is told so.")])
        if seat and any(each.id != seat.id for each in asked.lacking):
            take_backs.answer(asked, seat, agrees)
            return visit.done("You have agreed", [Line("The turn stands until the others, or the keeper, agree too.")])
        gone, granter = visit.would_go(asked.submission), "the other players" if seat else THE_KEEPER
        reason = f"{asked.asker.name} asked, and {granter} agreed" + (f": {asked.reason}" if asked.reason else "")
        visit.save(partial(take_back_from, first=asked.submission, reason=reason))
        take_backs.withdraw(asked)
    return visit.done("Taken back", list(map(Line, gone)))


def _after_press(visit: Visit, press: str) -> Edits:
    """The edits after a press, less any pressed order that waits for an answer which that press has ruled out."""

    def foreseen(edits: Edits) -> set[Atom]:
        try:
            return {theirs for theirs, _ in visit.prospect(visit.draft(edits)).contingencies()}
        except BadInput:
            return set()

    after = pressed(visit.view.manifest, visit.draft(), visit.edits, read_press(press), bool(visit.text.strip()))
    conditions = {each: read_play(visit.view.manifest, each).condition for each in after.added}
    stranded = foreseen(visit.edits) - foreseen(after) if any(conditions.values()) else set()
    return after._replace(added=[each for each in after.added if conditions[each] not in stranded])


def _status_context(visit: Visit) -> dict[str, Any]:
    game = visit.view
    shown: dict[str, Any] = {"now": status(game.replayed), "nudges": _reminder_mails(visit)}
    if visit.seat is None:
        in_mails = fingerprint(game.known_to(()).record)
        shown.update(in_mails=in_mails, correctable=correctable(game), going_back=going_back(game))
    return shown


def _reminder_mails(visit: Visit) -> dict[str, Mail]:
    """A mail for each other seat that is awaited, if no notice reaches it. Only the keeper sees addresses."""
    game, found = visit.game, {}
    for seat in (each for each in game.seats if not (host.notifier and host.notifier.reaches(each))):
        public, who = game.current.view(()), game.senders_for(game.current.manifest, seat.name)
        if who != visit.who and owed_by(public.manifest, status(public.replayed), who):
            link, to = game.store.origin + seat.path, "" if visit.seat else seat.email
            found[seat.name] = notice_of_a_move(public, seat, who).as_mail(game.name, link, to)
    return found


def _news(visit: Visit, made: Change[Judged]) -> str:
    """What came of sending a turn, or of a roll."""
    judged = made.outcome
    if made.after is None:
        return visit.show("refused.html", review=Review(judged))
    seat = visit.who if visit.seat else (UMPIRE,)
    before, after = made.before.view(seat), made.after.view(seat)
    items = zip(made.after.known_to(seat).record.entries, items_of(after), strict=True)
    now = status(after.replayed)
    return visit.show(
        "accepted.html",
        review=Review(judged, made),
        now=now,
        still_awaited=still_awaited(after.manifest, judged.submission, now),
        followed=[item for entry, item in items if entry.place in made.set_off],
        own_turn=None if visit.seat else OwnTurn(visit.game, judged),
        is_pasted=bool(visit.text.strip()) and not judged.replaced,
        going_back=None if visit.seat or judged.draft is None else going_back(after),
        changes=changed_figures(before, after),
    )
