"""All that Play shows of a draft: who is to do what, the panels with their controls, and the verdicts."""

from dataclasses import dataclass, field

from checker.answers.outline import Outline
from checker.answers.reply import Mail, unread_reply
from checker.answers.status import owed_by
from checker.answers.submissions import RecordItem, items_of
from checker.base.terms import ANY, Atom
from checker.errors import BadInput, Problem
from checker.files.record import waiting_orders
from checker.files.writing import waiting_line
from checker.judging.awaiting import awaited_rolls
from checker.judging.results import Awaited, Status
from checker.judging.status import status
from checker.language.draft import Draft, DraftLine
from checker.packs.pack import UMPIRE
from checker.packs.screen import screen_of
from checker.recording.adding import judge_draft, rolls_on_request
from checker.web.controls import Controls
from checker.web.drafts import Edits, draft_before, draft_mark, everyone, is_blank, mail_rows
from checker.web.entries import Entries, EntryMaker
from checker.web.finding import Found, Search, find
from checker.web.panels import Columns, Tiles, panels_in_play, readout
from checker.web.prospects import Prospect
from checker.web.reviews import Drafted, DraftReview, drafted_in, review
from checker.web.routes.visits import Visit


@dataclass
class Desk:
    edits: Edits
    has_text: bool
    is_blank: bool
    now: Status
    search: Search
    #: What was last played, and the orders that wait.
    items: list[RecordItem]
    waiting: list[str]
    #: The draft, unless it cannot be read, and whom the keeper may choose to play instead of its senders.
    draft: Draft | None = None
    others: dict[str, str] = field(default_factory=dict)
    owed: list[Awaited] = field(default_factory=list)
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
    found: Found | None = None


def desk_for(visit: Visit, text: str, edits: Edits, search: Search) -> Desk:
    game, manifest = visit.view, visit.view.manifest
    items = [each for each in items_of(game) if each.number is not None][-5 if visit.seat else -3 :]
    orders = waiting_orders(game.record) if game.turn_in_play == game.record.last_turn else []
    waiting = [waiting_line(manifest, each.order) for each in orders]
    desk = Desk(edits, bool(text.strip()), is_blank(text, edits), status(game.replayed), search, items, waiting)
    desk.others = {name: name for name in (*manifest.senders.shown.values(), "Umpire")}
    desk.others[everyone(manifest)] = "Everyone"
    try:
        draft = desk.draft = visit.draft(text, edits)
        desk.rows, desk.mark = mail_rows(draft, edits), draft_mark(draft)
        desk.owed = owed_by(manifest, desk.now, draft.sender_terms) if draft.turn_number == game.turn_in_play else []
        judged = judge_draft(game, draft)
        desk.review = review(judged)
    except BadInput as error:
        desk.problems, desk.unread_reply = error.problems, unread_reply(game, error.problems)
        judged = judge_draft(game, visit.draft("", Edits()))
    if desk.draft:
        desk.drafted, desk.on_the_whole = drafted_in(manifest, desk.draft, desk.review.lines if desk.review else [])
    prospect, screen = Prospect(judged.before, judged.submission), screen_of(game.pack)
    # Once the game is over, only a keeper who has chosen a player is offered more.
    is_open = desk.review and (not desk.now.over or not desk.is_blank or edits.player and not visit.seat)
    rolls = {} if judged.replaced else rolls_offered(visit, judged.submission.turn)
    controls = Controls(prospect, desk.drafted, rolls)
    maker = EntryMaker(controls) if is_open else None
    desk.panels, desk.readout = panels_in_play(prospect, maker), readout(prospect, screen.readout)
    if maker:
        desk.answers = maker.for_the_prompt()
        if search.meaning and desk.draft:
            earlier = judge_draft(game, draft_before(game, desk.draft, search.meaning.line, search.meaning.add))
            desk.found = find(Controls(Prospect(earlier.before, earlier.submission), [], {}), search)
        elif search.typed or not screen.has_offers:
            desk.found = find(controls, search)
    return desk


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
        manifest.sentences.kinds[faces[0][0]].with_amount(faces[0], ANY): name
        for name, faces in offered.items()
        if not visit.seat or UMPIRE in visit.who or manifest.is_made_by(faces[0], players)
    }
