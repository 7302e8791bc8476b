"""A draft on the page: the choices that a person lays over its text, its verdicts, and the moves that could follow."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from checker.answers.outline import Outline
from checker.answers.reply import Mail, reply
from checker.answers.verdicts import judged_in, verdict_lines
from checker.base.terms import ANY, Term
from checker.base.text_files import MOST_SEAT_CHARACTERS, MOST_SEAT_ORDERS, MOST_SEAT_PLAYS
from checker.errors import BadInput, Problem, bad
from checker.files.game_file import read_senders
from checker.files.record import Sent, Submission, own_orders
from checker.game import Game
from checker.judging.awaiting import senders_of
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.results import Result
from checker.judging.status import after_moves, answering_moves, status
from checker.language.draft import Draft, DraftLine, Kind, assumed_senders, check_senders
from checker.language.prose import suggestions
from checker.packs.grammar import inflected
from checker.packs.pack import UMPIRE, Manifest
from checker.packs.sentences import MoveKind
from checker.recording.adding import Judged, earlier_duplicate
from checker.recording.changes import Change
from checker.recording.drafting import SentTurn, read_draft
from checker.web.explanations import in_draft
from checker.web.game_folder import DRAFT

_KINDS: dict[str, Kind] = {"read": "read", "open": "open", "talk": "talk"}
_MOST_ROWS = 400
_ROUNDS = 2
_TOO_LONG = Problem(
    f"a seat's turn may hold at most {MOST_SEAT_CHARACTERS:,} characters, {MOST_SEAT_PLAYS} moves and facts, "
    f"and {MOST_SEAT_ORDERS} waiting orders",
    "Leave out what is not part of the turn.",
    DRAFT,
)


class Edits(NamedTuple):
    turn: str | None = None
    sender: str | None = None
    #: By a line's key, its kind and what it plays.
    lines: Mapping[str, tuple[Kind, Sequence[str]]] = {}
    added: Sequence[str] = ()
    corrects: bool = False
    #: Which of the sender's submissions the draft corrects, if not the last.
    which: int | None = None


class DraftRow(NamedTuple):
    line: DraftLine
    #: The line's key if it is in the text, or else its place among the added lines.
    key: str | None
    added: int | None


class DraftReview(NamedTuple):
    judged: Judged
    #: The verdict; or accepted, unfinished or empty.
    outcome: str
    lines: Outline
    #: Illegal moves already in the record, which keep any turn from being added.
    earlier: tuple[Result, ...]
    #: Whether the record holds this submission, or moves of it.
    repeated: bool
    #: The change that recorded it, if one did.
    made: Change[Any] | None

    @property
    def reply(self) -> Mail:
        return reply(self.judged, self.made)

    @property
    def senders(self) -> tuple[Term, ...]:
        return senders_of(self.judged.seen.manifest, self.judged.submission)

    @property
    def leaves_orders(self) -> bool:
        """Whether orders that the sender gave earlier would go on waiting."""
        sent = self.judged.submission
        earlier = own_orders(self.judged.seen.record, sent.senders, sent.turn)
        return bool(earlier) and not sent.waiting and not sent.cancels_orders

    @property
    def quiet_turns(self) -> int:
        """How many turns the submission skips."""
        record = self.judged.seen.record
        first_unplayed = record.last_turn + 1 if record.submissions else record.last_turn
        return max(0, self.judged.submission.turn - first_unplayed)


def read_edits(text: str) -> Edits:
    try:
        data = json.loads(text)
        lines = {key: (_KINDS[each["kind"]], [*map(str, each["plays"])]) for key, each in data.get("lines", {}).items()}
        turn, sender = (str(data[key]) if data.get(key) else None for key in ("turn", "sender"))
        corrects = bool(data.get("corrects"))
        which = int(data["which"]) if corrects and data.get("which") else None
        return Edits(turn, sender, lines, [*map(str, data.get("added", ()))], corrects, which)
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise bad("the choices made for this turn cannot be read", "Press Clear, and paste it again.") from None


def seats_draft(game: Game, text: str, edits: Edits, seat: str, who: tuple[Term, ...]) -> Draft:
    """A seat's draft, whose senders must be among `who`. A seat sees the game live, so no fingerprint is needed."""
    manifest, sent = game.manifest, Sent(text + "\n", DRAFT)
    chosen = [*edits.added, *(play for _, plays in edits.lines.values() for play in plays)]
    if len(text) + sum(map(len, chosen)) > MOST_SEAT_CHARACTERS or len(chosen) > MOST_SEAT_PLAYS:
        raise BadInput(_TOO_LONG)
    draft = read_draft(game, SentTurn(sent, seat))
    written, own = draft.sender_terms, manifest.players_of(who)
    check_senders(manifest, written, read_senders(manifest, seat), DRAFT)
    named = manifest.players_of(written)
    senders = written if UMPIRE in who or named <= own else tuple(each for each in who if each in named)
    if not senders:
        raise bad(f"{manifest.sender_names(written)} is played from another seat", "Send only your own turn.", DRAFT)
    if edits.turn or senders != written:
        draft = read_draft(game, SentTurn(sent, manifest.sender_names(senders), edits.turn, True))
    draft = _with_edits(game, replace(draft, against=None), edits)
    plays, orders = sum(len(line.plays) for line in draft.lines), sum(len(line.waiting) for line in draft.lines)
    if plays > MOST_SEAT_PLAYS or orders > MOST_SEAT_ORDERS:
        raise BadInput(_TOO_LONG)
    return draft


def edited_draft(game: Game, text: str, edits: Edits) -> Draft:
    sent = SentTurn(Sent(text + "\n", DRAFT), edits.sender, edits.turn, True, edits.corrects, edits.which)
    return _with_edits(game, read_draft(game, sent), edits)


def rows_of(draft: Draft, added: int) -> list[DraftRow]:
    """The draft's rows on the page. Heading lines are left out, since the turn and the sender are shown above."""
    own = len(draft.lines) - added
    rows = [DraftRow(line, key, None) for line, key in zip(draft.lines[:own], _line_keys(draft.lines), strict=False)]
    rows = [row for row in rows if row.line.kind != "exact" or row.line.plays][:_MOST_ROWS]
    return rows + [DraftRow(line, None, at) for at, line in enumerate(draft.lines[own:])]


def draft_mark(draft: Draft) -> str:
    """A hash of the draft. Accept sends it back, so that only what was shown is recorded."""
    return sha256(f"{draft.text}{draft.corrects}".encode()).hexdigest()[:16]


def is_repeated(judged: Judged) -> bool:
    return bool(judged.notes("repeated")) or earlier_duplicate(judged.seen, judged.submission) is not None


def review(judged: Judged, made: Change[Any] | None = None) -> DraftReview:
    game, submission, report = judged.seen, judged.submission, judged.report
    every = verdict_lines(report.results, report.remarks, game.manifest.fact_words)
    lines = [
        each for each in every if judged_in(each).file == submission.file and each.mark not in ("skipped", "no order")
    ]
    faults = [each for each in report.results if each.verdict == "illegal"]
    outcome: str = report.verdict
    if made and made.after:
        outcome = "accepted"
    elif judged.notes("empty"):
        outcome = "empty"
    elif faults and all(_is_unfinished(each, submission) for each in faults):
        outcome = "unfinished"
        lines = [
            each._replace(mark="pending", text="There is more to do") if each.mark == "illegal" else each
            for each in lines
        ]
    earlier = tuple(result for result in report.results if result.file != submission.file)
    repeated = outcome not in ("accepted", "empty") and is_repeated(judged)
    return DraftReview(judged, outcome, lines, earlier, repeated, made)


def choices_after(game: Game, draft: Submission, is_signed: bool, refused: bool) -> dict[str, Any]:
    """The moves that could follow the draft: illegal ones too if `refused`, and anyone's until it `is_signed`."""
    replay, manifest = in_draft(game, draft, len(draft.moves)), game.manifest
    senders = draft.senders if is_signed else (*manifest.senders.values, UMPIRE)
    players = {manifest.sender_name(who): manifest.players_of([who]) for who in senders}
    moves = []
    for option in legal_moves(replay.referee, replay.position, everything=refused):
        kind = manifest.sentences.kinds[option.move[0]]
        is_umpires = kind.is_roll and game.record.strict
        makers = [
            name for name, own in players.items() if not own or not is_umpires and manifest.is_made_by(option.move, own)
        ]
        words = kind.names(option.move)
        move = {"kind": kind.id, "players": makers, "words": words, "verdict": option.verdict, "span": option.span}
        # With any amount but 1, the sentence is the same but for the number.
        one, more = (kind.worded(kind.with_amount(option.move, amount)) for amount in (1, ANY))
        if makers:
            moves.append(move | {"one": one, "more": more})
    return {
        "players": [*players],
        "awaited": () if draft.moves else status(game.replayed).waiting_for,
        "kinds": {kind.id: _builder_labels(manifest, kind) for kind in manifest.sentences.kinds.values()},
        "moves": moves,
        "played": len(draft.moves),
        "turn": manifest.calendar.show(draft.turn),
        "conditions": dict(_conditions(replay, manifest.players_of(draft.senders), _ROUNDS)),
    }


def _line_keys(lines: Sequence[DraftLine]) -> list[str]:
    """A key for each line: its words, numbered if they repeat. So a choice outlasts typing elsewhere."""
    seen: Counter[str] = Counter()
    keys = []
    for line in lines:
        keys.append(f"{seen[line.written]}:{line.written}")
        seen[line.written] += 1
    return keys


def _with_edits(game: Game, draft: Draft, edits: Edits) -> Draft:
    manifest = game.manifest
    for at, (key, line) in enumerate(zip(_line_keys(draft.lines), draft.lines, strict=True)):
        # Release 1.0 kept a choice for an item of a list under its words without the bullet.
        old_key = key if line.written[:1].isalpha() else f"0:{line.written.partition(' ')[2]}"
        if chosen := edits.lines.get(key) or edits.lines.get(old_key):
            line = line.chosen(manifest, *chosen)
            if line.kind == "open":
                seen = game.known_to(draft.sender_terms)
                offered = dict.fromkeys((*line.candidates, *suggestions(seen, draft, line.written)))
                line = replace(line, candidates=tuple(offered)[:3])
            draft = draft.with_line(at, line)
    draft = draft.with_added(game.manifest, edits.added)
    if draft.is_unsigned and (edits.lines or edits.added):
        draft = replace(draft, sender_terms=assumed_senders(game, draft.lines, ()))
    # The sender is shown beside Accept, so pressing that confirms it.
    return replace(draft, is_unsigned=False)


def _is_unfinished(result: Result, submission: Submission) -> bool:
    """Whether an illegal result says only that the sender has more to do in this turn."""
    is_duty = not result.subject and not result.is_against_the_table
    return is_duty and result.file == submission.file and result.turn_number == submission.turn


def _conditions(replay: Replay, own: frozenset[Term], rounds: int) -> Iterator[tuple[str, list[str]]]:
    """Each answer that a rival could give, with the sender's own answers to that."""
    manifest = replay.manifest
    for theirs in (move for move in answering_moves(replay) if rounds and not manifest.is_made_by(move, own)):
        then = after_moves(replay, theirs)
        mine = [move for move in answering_moves(then) if manifest.is_made_by(move, own)]
        if mine:
            yield manifest.sentences.write(theirs), [manifest.sentences.write(move) for move in mine]
        for move in mine:
            yield from _conditions(after_moves(then, move), own, rounds - 1)


def _builder_labels(manifest: Manifest, kind: MoveKind) -> dict[str, Any]:
    """What the page calls a kind of move and its slots. The label leaves out who makes the move."""
    slots = {name.upper(): "" if name in kind.by else "…" for name in kind.slots}
    label = " ".join(filter(None, (slots.get(word, inflected(word, True)) for word in kind.shape.split())))
    names = [manifest.fact_words.named(name) for name in kind.slots]
    amount = kind.amount_at - 1 if kind.amount_at else None
    return {"label": label, "names": names, "amount": amount}
