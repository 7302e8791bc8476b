"""All that Play shows: who is to do what, a draft's verdicts and its panels, and what may follow a recorded turn."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from checker.answers.outline import Line, Outline
from checker.answers.reply import Mail, reply, unread_reply
from checker.answers.status import owed_by
from checker.answers.submissions import RecordItem, items_of
from checker.answers.verdicts import judged_in, verdict_lines
from checker.base.terms import Atom, Term
from checker.errors import BadInput, Problem
from checker.files.fingerprint import fingerprint
from checker.files.record import Submission, own_orders
from checker.files.writing import waiting_line
from checker.game import Game
from checker.judging.awaiting import awaited_rolls, has_roll, senders_of
from checker.judging.results import Result
from checker.judging.secrecy import conceals, may_hide, shown_to_all
from checker.judging.status import status
from checker.language.draft import Draft, draft_of_recorded, plays_of, submission_line
from checker.language.exact_lines import PLAYS, canonical
from checker.packs.pack import UMPIRE, Manifest
from checker.packs.screen import screen_of
from checker.recording.adding import Judged, earlier_duplicate, judge_draft, rolls_on_request
from checker.recording.changes import Change, entered_and_gone
from checker.recording.corrections import author_of, own_submissions, take_back
from checker.web.controls import Controls, Drafted
from checker.web.drafts import Edits, Press, draft_before, draft_mark, mail_rows
from checker.web.game_folder import KeptGame
from checker.web.panels import panels_in_play, readout
from checker.web.prospects import Prospect
from checker.web.visits import Visit

_MOST_RECENT = 3
_ON_THE_WHOLE = ("fingerprint", "crossed", "orders", "presumed")
#: The setting that says whether a player's secret moves go out with Send my turn.
OPENNESS = "{who} plays {game} openly"


class Review:
    """A judged draft, with one outcome. `made` is the change that recorded it, if one did."""

    def __init__(self, judged: Judged, made: Change[Any] | None = None) -> None:
        game, record, sent, report = judged.seen, judged.seen.record, judged.submission, judged.report
        self.judged, self.made = judged, made
        self.senders, self.has_roll = senders_of(game.manifest, sent), has_roll(game.manifest, sent)
        #: Illegal moves already in the record, which keep any turn from being added.
        self.earlier = [each for each in report.results if each.file != sent.file]
        #: The verdict; or accepted, unfinished, early or empty.
        self.outcome = "accepted" if made and made.after else self._outcome()
        self.lines = [
            self._softened(each) if each.mark == "illegal" else each
            for each in verdict_lines(report.results, report.remarks, game.manifest.fact_words)
            if judged_in(each).file == sent.file and each.mark not in ("skipped", "no order")
        ]
        is_held = bool(judged.notes("repeated") or earlier_duplicate(game, sent))
        #: Whether the record holds this submission, or moves of it.
        self.repeated = self.outcome not in ("accepted", "empty") and is_held
        #: The orders that the sender gave earlier, if they would go on waiting.
        self.left_waiting = [] if sent.waiting or sent.cancels_orders else own_orders(record, sent.senders, sent.turn)
        #: How many turns the submission skips.
        self.quiet_turns = max(0, sent.turn - record.last_turn - (1 if record.submissions else 0))

    @property
    def reply(self) -> Mail:
        return reply(self.judged, self.made)

    @property
    def only_reports(self) -> bool:
        """Whether it would leave its senders awaited, as it holds nothing but facts."""
        sent, seen = self.judged.submission, self.judged.seen
        return bool(sent.is_partial and sent.facts and owed_by(seen.manifest, status(seen.replayed), sent.senders))

    @property
    def undone_with_it(self) -> list[str]:
        """What a correction would undo of the later play: orders that were played in advance, and dice."""
        judged = self.judged
        if judged.replaced is None or judged.report.verdict == "illegal":
            return []
        entered, gone = entered_and_gone(judged.game.record, judged.planned().record)
        stays = [each.gist() for each in (judged.replaced, *entered)]
        return [submission_line(judged.game, each) for each in gone if each.moves and each.gist() not in stays]

    def _outcome(self) -> str:
        sent, report = self.judged.submission, self.judged.report
        faults = [each for each in report.results if each.verdict == "illegal"]
        if self.judged.notes("empty"):
            return "empty"
        if faults and not self.earlier and self._is_early():
            return "early"
        # A duty that is not done says only that the sender has more to do in this turn.
        duties = [each for each in faults if not each.subject and not each.is_against_the_table]
        if faults and faults == [each for each in duties if (each.file, each.turn_number) == (sent.file, sent.turn)]:
            return "unfinished"
        return report.verdict

    def _is_early(self) -> bool:
        """Whether others must move before the senders do."""
        game, sent = self.judged.seen, self.judged.submission
        replay, now, players = game.in_play, status(game.replayed), game.manifest.players_of(sent.senders)
        if now.over or UMPIRE in sent.senders or sent.is_correction or sent.turn < now.turn_number:
            return False
        if sent.turn > now.turn_number:
            return game.record.strict
        is_to_come = players.isdisjoint(replay.heard.players) or any(wait.how == "first" for wait in replay.waits())
        return is_to_come and not owed_by(game.manifest, now, sent.senders)

    def _softened(self, illegal: Line) -> Line:
        if self.outcome == "unfinished":
            return illegal._replace(mark="pending", text="There is more to do")
        return illegal._replace(mark="not yet") if self.outcome == "early" else illegal


@lru_cache(maxsize=64)
class Prompt:
    """How the game stands for a draft's senders. It is worked out once for all their presses."""

    def __init__(self, game: Game, senders: tuple[Term, ...], turn: int) -> None:
        manifest, players = game.manifest, game.manifest.players_of(senders)
        self.now = status(game.replayed)
        own = {*senders, *players} if turn == game.turn_in_play and not self.now.over else set()
        waits = [each for each in game.in_play.waits() if own.intersection(manifest.members(each.who))]
        duties = [each for each in waits if each.how == "until_done"]
        #: What they are to do. A call for orders is left unsaid beside a duty.
        self.owed = list(dict.fromkeys(each.why.message for each in duties or waits))
        #: Whether they owe their orders for the turn; and whether they owe something that a pass will not end.
        self.owes_orders, self.has_duty = any(each.how == "once" for each in waits), bool(duties)
        #: Whether they have sent something in this turn, which the draft could replace.
        self.has_sent = bool(own_submissions(game, senders, turn))
        self.waiting = [waiting_line(manifest, each) for each in own_orders(game.record, senders, turn)]
        # The numbers by which the record's lines are explained are not those of a view.
        items = [each._replace(number=None) for each in items_of(game)]
        self.since = [_on_one_line(game, each) for each in _since_sent(game, items, players)]
        self.recent = [each for each in items if not each.submission.undone][-_MOST_RECENT:]


class Verdicts:
    """A draft with its verdicts, or else with the problems that keep it from having any."""

    def __init__(self, visit: Visit, text: str, edits: Edits) -> None:
        game = visit.view
        self.edits, self.has_text = edits, bool(text.strip())
        self.is_blank = not self.has_text and not edits.added
        self.draft: Draft | None = None
        self.review: Review | None = None
        self.problems: tuple[Problem, ...] = ()
        try:
            self.draft = visit.draft(edits, text)
            self.review = Review(judge_draft(game, self.draft))
        except BadInput as error:
            self.problems, self.unread_reply = error.problems, unread_reply(game, error.problems)
        self.rows, self.mark = (mail_rows(self.draft, edits), draft_mark(self.draft)) if self.draft else ([], "")
        lines = self.review.lines if self.review else []
        self.drafted, self.on_the_whole = _drafted_in(game.manifest, self.draft, lines) if self.draft else ([], [])
        #: With no verdicts, the rest is shown as for an empty draft.
        self.judged = self.review.judged if self.review else judge_draft(game, visit.draft(Edits(), ""))
        self.behind = visit.behind(self.judged)
        self.prompt = Prompt(self.behind, self.judged.submission.senders, self.judged.submission.turn)


class Desk(Verdicts):
    """The verdicts with the panels, the answers owed, and the list of moves that is searched for what is `typed`."""

    def __init__(self, visit: Visit, text: str, edits: Edits, typed: str = "", meaning: Press | None = None) -> None:
        super().__init__(visit, text, edits)
        prompt, sent, screen = self.prompt, self.judged.submission, screen_of(visit.view.pack)
        prospect, controls = Prospect(self.behind, sent), None
        self.meaning = meaning
        # Once the game is over, only a keeper who has chosen a player is offered more.
        if self.review and (not prompt.now.over or not self.is_blank or edits.player and not visit.seat):
            rolls = {} if self.judged.replaced else rolls_offered(visit, sent.turn)
            controls = Controls(prospect, self.drafted, rolls, replies=not prompt.waiting or not self.is_blank)
        self.panels, self.readout = panels_in_play(prospect, controls), readout(prospect, screen.readout)
        self.answers = controls.for_the_prompt() if controls else None
        self.reminders = controls.reminders if controls else []
        if controls and meaning and self.draft:
            earlier = draft_before(visit.view, self.draft, meaning.line, meaning.add)
            controls = Controls(visit.prospect(earlier), [], {}, replies=False)
        self.found = controls.find(typed, meaning) if controls and (meaning or typed or not screen.has_offers) else None


class OwnTurn:
    """A recorded turn, as it may be mailed to a rival who keeps a copy of the game."""

    def __init__(self, game: KeptGame, judged: Judged) -> None:
        whole, manifest = judged.submission._replace(note=""), judged.game.manifest
        author, public = author_of(manifest, whole), judged.game.known_to(())
        shown, self.may_conceal = shown_to_all(public.in_play, whole), conceals(judged.game.pack)
        settings = (OPENNESS.format(who=who, game=game.key) for who in manifest.players_of(author) or author)
        #: How many of the turn's lines are secret, and whether its sender has chosen to give those out.
        self.secrets = len(plays_of(manifest, whole)) - len(plays_of(manifest, shown))
        self.is_open = all(game.store.setting(each) == "yes" for each in settings)
        sent = whole if self.is_open else shown
        self.senders, self.has_orders = manifest.sender_names(author), bool(sent.waiting)
        draft = replace(draft_of_recorded(judged.game, sent), against=fingerprint(public.record))
        # Every such mail says so, or the remark itself would tell.
        text = draft.text + ("# Any secret moves are left out.\n" if self.may_conceal and not self.is_open else "")
        is_waived = any(each.allowed for each in whole.moves) or any(each.allowed for each in whole.waiting)
        needs_file = whole.is_correction or is_waived
        self.mail = None if needs_file else Mail(f"{manifest.title}, {', '.join(draft.heading[:2])}", text)


class Correctable(NamedTuple):
    sender: str
    which: int
    label: str
    plays: list[str]


class GoingBack(NamedTuple):
    gone: list[str]
    restored: list[str]


def _discreetly(game: Game, submission: Submission) -> tuple[Game, Submission]:
    """The game and a submission as Play tells of them. Beside seats, the keeper may be running a player there."""
    if not game.record.id:
        return game, submission
    public = game.known_to(())
    return public, shown_to_all(public.in_play, submission._replace(note="", waiting=()))


def correctable(game: Game) -> list[Correctable]:
    """Every submission that was sent in the last recorded turn."""
    manifest, turn, found = game.manifest, game.record.last_turn, []
    authors = dict.fromkeys(author_of(manifest, each) for each in game.record.submissions if each.turn == turn)
    for author in authors:
        sender, own = manifest.sender_names(author), own_submissions(game, author, turn)
        for which, each in enumerate(own, 1):
            label = f"Correct the turn from {sender}" + (f" ({which} of {len(own)})" if len(own) > 1 else "")
            if author_of(manifest, each) == author:
                seen, shown = _discreetly(game, each)
                plays = plays_of(manifest, shown) or ([] if may_hide(seen.record, shown) else ["pass"])
                found.append((each.place, Correctable(sender, which, label, plays)))
    return [each for _, each in sorted(found)]


def going_back(game: Game) -> GoingBack | None:
    planned = take_back(game).game if game.record.submissions else None
    if planned is None:
        return None
    restored, gone = entered_and_gone(game.record, planned.record)
    return GoingBack(*([submission_line(*_discreetly(game, each)) for each in some] for some in (gone, restored)))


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


def _drafted_in(manifest: Manifest, draft: Draft, verdicts: Outline) -> tuple[list[Drafted], Outline]:
    """Each play of a draft with its own verdicts, and then the verdicts that are on the whole."""
    by_line: dict[int, Outline] = {}
    for each in verdicts:
        source = judged_in(each)
        if source.subject if isinstance(source, Result) else source.kind not in _ON_THE_WHOLE:
            by_line.setdefault(source.line, []).append(each)
    found, seen = [], Counter[str]()
    plays = Counter(line.line for line in draft.lines for _ in line.plays)
    for line in draft.lines:
        left = by_line.get(line.line, [])
        is_alone = plays[line.line] == 1
        for said in (each for each in line.said if each.sort in PLAYS):
            sentence = canonical(manifest, said)
            own = [*left] if is_alone else [each for each in left if sentence.casefold() in each.text.casefold()][:1]
            left[:] = [each for each in left if not any(each is one for one in own)]
            found.append(Drafted(sentence, seen[sentence], said, own or [Line(sentence)]))
            seen[sentence] += 1
    taken = {id(line) for each in found for line in each.lines}
    return found, [each for each in verdicts if id(each) not in taken]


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
