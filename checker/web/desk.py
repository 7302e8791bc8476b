"""All that Play shows of a draft: who is to do what, the panels with their controls, and the verdicts."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from checker.answers.outline import Outline
from checker.answers.reply import Mail, unread_reply
from checker.answers.submissions import RecordItem, items_of
from checker.base.terms import Atom, Term
from checker.errors import BadInput, Problem
from checker.files.record import own_orders
from checker.files.writing import waiting_line
from checker.game import Game
from checker.judging.awaiting import awaited_rolls, has_roll
from checker.judging.results import Status
from checker.judging.status import status
from checker.language.draft import Draft, DraftLine, submission_line
from checker.packs.pack import UMPIRE
from checker.packs.screen import screen_of
from checker.recording.adding import Judged, judge_draft, rolls_on_request
from checker.recording.corrections import own_submissions
from checker.web.controls import Control, Controls
from checker.web.drafts import Edits, draft_before, draft_mark, mail_rows
from checker.web.entries import Entries, EntryMaker
from checker.web.finding import Found, Search, find
from checker.web.panels import Columns, Tiles, panels_in_play, readout
from checker.web.prospects import Prospect
from checker.web.reviews import Drafted, DraftReview, drafted_in, review
from checker.web.routes.visits import Visit

_MOST_RECENT = 3


@dataclass
class Desk:
    edits: Edits
    has_text: bool
    search: Search
    #: The draft, unless it cannot be read.
    draft: Draft | None = None
    rows: list[tuple[str, DraftLine]] = field(default_factory=list)
    mark: str = ""
    #: Its verdicts; or else why there are none, and a mail that says so.
    review: DraftReview | None = None
    problems: tuple[Problem, ...] = ()
    unread_reply: Mail | None = None
    drafted: list[Drafted] = field(default_factory=list)
    on_the_whole: Outline = field(default_factory=list)
    panels: list[Tiles | Columns] = field(default_factory=list)
    readout: list[tuple[str, str]] = field(default_factory=list)
    answers: Entries | None = None
    reminders: list[Control] = field(default_factory=list)
    found: Found | None = None

    @property
    def is_blank(self) -> bool:
        return not self.has_text and not self.edits.added


class Prompt(NamedTuple):
    """How the game stands for a draft's senders."""

    now: Status
    #: What they are to do. A call for orders is left unsaid beside a duty.
    owed: list[str]
    #: Whether they owe their orders for the turn; and whether they owe something that a pass will not end.
    owes_orders: bool
    has_duty: bool
    #: Their orders that wait; what has been played since they last sent; and what was last played.
    waiting: list[str]
    since: list[str]
    recent: list[RecordItem]
    #: Whether they have sent something in this turn, which the draft could replace.
    has_sent: bool


def desk_for(
    visit: Visit, text: str, edits: Edits, search: Search, has_sheets: bool = True
) -> dict[str, Desk | Prompt]:
    game, manifest, desk = visit.view, visit.view.manifest, Desk(edits, bool(text.strip()), search)
    try:
        desk.draft = visit.draft(text, edits)
        desk.rows, desk.mark = mail_rows(desk.draft, edits), draft_mark(desk.draft)
        judged = judge_draft(game, desk.draft)
        desk.review = review(judged)
    except BadInput as error:
        desk.problems, desk.unread_reply = error.problems, unread_reply(game, error.problems)
        judged = judge_draft(game, visit.draft("", Edits()))
    if desk.draft:
        desk.drafted, desk.on_the_whole = drafted_in(manifest, desk.draft, desk.review.lines if desk.review else [])
    behind = visit.behind(judged)
    prompt = _prompt(behind, judged.submission.senders, judged.submission.turn)
    if has_sheets:
        _lay_out(desk, visit, judged, behind, prompt)
    return {"desk": desk, "prompt": prompt}


def _lay_out(desk: Desk, visit: Visit, judged: Judged, behind: Game, prompt: Prompt) -> None:
    """Fills in the panels, the answers owed and the list of moves."""
    game, search = visit.view, desk.search
    prospect, screen = Prospect(behind, judged.submission), screen_of(game.pack)
    controls = Controls(prospect, desk.drafted, {} if judged.replaced else rolls_offered(visit, judged.submission.turn))
    # Once the game is over, only a keeper who has chosen a player is offered more.
    is_open = not prompt.now.over or not desk.is_blank or desk.edits.player and not visit.seat
    maker = (
        EntryMaker(controls, offers_replies=not prompt.waiting or not desk.is_blank)
        if is_open and desk.review
        else None
    )
    desk.panels, desk.readout = panels_in_play(prospect, maker), readout(prospect, screen.readout)
    if maker and desk.draft:
        desk.answers, desk.reminders = maker.for_the_prompt(), maker.reminders
        if search.meaning:
            earlier = judge_draft(game, draft_before(game, desk.draft, search.meaning.line, search.meaning.add))
            desk.found = find(Controls(Prospect(visit.behind(earlier), earlier.submission), [], {}), search)
        elif search.typed or not screen.has_offers:
            desk.found = find(controls, search)


@lru_cache(maxsize=64)
def _prompt(game: Game, senders: tuple[Term, ...], turn: int) -> Prompt:
    manifest, now, players = game.manifest, status(game.replayed), game.manifest.players_of(senders)
    is_in_play, record = turn == game.turn_in_play, game.record
    own = {*senders, *players} if is_in_play and not now.over else set()
    waits = [each for each in game.in_play.waits() if own.intersection(manifest.members(each.who))]
    # The numbers by which the record's lines are explained are not those of a view.
    items = [each._replace(number=None) for each in items_of(game)]
    duties = [each for each in waits if each.how == "until_done"]
    return Prompt(
        now,
        list(dict.fromkeys(each.why.message for each in duties or waits)),
        any(each.how == "once" for each in waits),
        bool(duties),
        [waiting_line(manifest, each) for each in own_orders(record, senders, turn)],
        [_on_one_line(game, each) for each in _since_sent(game, items, players)],
        [each for each in items if not each.submission.undone][-_MOST_RECENT:],
        bool(own_submissions(game, senders, turn)),
    )


def _since_sent(game: Game, items: list[RecordItem], players: frozenset[Term]) -> list[RecordItem]:
    """What followed these players' last submission, and that too if it has been corrected or taken back."""
    first_changed = None
    for at in reversed(range(len(items))):
        sent = items[at].submission
        if sent.is_in_advance or players.isdisjoint(game.manifest.players_of(sent.senders)):
            continue
        if not sent.undone and not sent.is_correction:
            return items[first_changed or at + 1 :]
        first_changed = at
    return items[first_changed:]


def _on_one_line(game: Game, item: RecordItem) -> str:
    """A submission, with what came of it if it is a die."""
    sent = item.submission
    lead = "Struck out: " if sent.undone else "As corrected: " if sent.is_correction else ""
    came = (each.text for line in item.lines for each in line.children if has_roll(game.manifest, sent))
    return " ".join([f"{lead}{submission_line(game, sent)}.", *came])


def rolls_offered(visit: Visit, turn: int) -> dict[Atom, str]:
    """The dice that the visitor may have rolled in a turn, each with what it is for. An awaited one needs no name."""
    game, manifest = visit.view, visit.view.manifest
    if turn < game.record.last_turn or game.record.strict and turn != game.turn_in_play:
        return {}
    replay, players = game.replayed.ahead_to(turn), manifest.players_of(visit.who)
    awaited = awaited_rolls(replay.referee, replay.position)
    # The host rolls at once any die that a game with seats awaits.
    offered = ({} if visit.seat else {"": awaited}) if awaited else rolls_on_request(replay)
    return {
        manifest.sentences.with_open_amount(faces[0]): name
        for name, faces in offered.items()
        if not visit.seat or UMPIRE in visit.who or manifest.is_made_by(faces[0], players)
    }
