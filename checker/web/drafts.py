"""A draft on the page: its text, with the choices and the pressed lines that a person lays over it."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from checker.answers.status import owed_by
from checker.base.terms import Term
from checker.base.text_files import MOST_SEAT_CHARACTERS, MOST_SEAT_ORDERS, MOST_SEAT_PLAYS
from checker.errors import BadInput, Problem, bad
from checker.files.game_file import read_senders
from checker.files.record import Sent
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import Draft, DraftLine, Kind, assumed_senders, check_senders
from checker.language.prose import suggestions
from checker.packs.pack import UMPIRE, Manifest
from checker.recording.drafting import SentTurn, read_draft
from checker.web.game_folder import DRAFT

KINDS: dict[str, Kind] = {"read": "read", "open": "open", "talk": "talk"}
_MOST_ROWS = 400
_TOO_LONG = Problem(
    f"a seat's turn may hold at most {MOST_SEAT_CHARACTERS:,} characters, {MOST_SEAT_PLAYS} moves and facts, "
    f"and {MOST_SEAT_ORDERS} waiting orders",
    "Leave out what is not part of the turn.",
    DRAFT,
)


class Edits(NamedTuple):
    #: The turn and the sender that were chosen for the text, whatever it says. They go when the text does.
    turn: str | None = None
    sender: str | None = None
    #: The turn and the sender on the sheets. They hold for pressed lines, unless the text names its own.
    at: str | None = None
    player: str | None = None
    #: By a line's key, its kind and what it plays.
    lines: Mapping[str, tuple[Kind, Sequence[str]]] = {}
    added: Sequence[str] = ()
    corrects: bool = False
    #: Which of the sender's submissions the draft corrects, if not the last.
    which: int | None = None
    #: A draft that was put by for a correction. Only the page's script reads it.
    aside: object = None

    @property
    def as_json(self) -> str:
        lines = {key: {"kind": kind, "plays": plays} for key, (kind, plays) in self.lines.items()}
        given = {name: value for name, value in (self._asdict() | {"lines": lines}).items() if value}
        return json.dumps(given, separators=(",", ":"), ensure_ascii=False)


def read_edits(text: str) -> Edits:
    try:
        data = json.loads(text)
        lines = {key: (KINDS[each["kind"]], [*map(str, each["plays"])]) for key, each in data.get("lines", {}).items()}
        turn, sender, at, player = (str(data[key]) if data.get(key) else None for key in Edits._fields[:4])
        added, corrects = [*map(str, data.get("added", ()))], bool(data.get("corrects"))
        which = int(data["which"]) if corrects and data.get("which") else None
        return Edits(turn, sender, at, player, lines, added, corrects, which, data.get("aside"))
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise bad("the choices made for this turn cannot be read", "Press Start again.") from None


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
    turn = edits.turn or (edits.at if edits.added and draft.is_undated else None)
    if turn or senders != written:
        draft = read_draft(game, SentTurn(sent, manifest.sender_names(senders), turn, True))
    draft = _with_edits(game, replace(draft, against=None), edits)
    plays, orders = sum(len(line.plays) for line in draft.lines), sum(len(line.waiting) for line in draft.lines)
    if plays > MOST_SEAT_PLAYS or orders > MOST_SEAT_ORDERS:
        raise BadInput(_TOO_LONG)
    return draft


def edited_draft(game: Game, text: str, edits: Edits, seated: frozenset[Term]) -> Draft:
    """The keeper's draft. `seated` are the players who have seats."""
    sent = as_written = SentTurn(Sent(text + "\n", DRAFT), edits.sender, edits.turn, True)
    headed = read_draft(game, sent)
    is_chosen = edits.added or _covers(game.manifest, edits.player, headed.sender_terms)
    if headed.is_unsigned and (is_chosen or not text.strip() or _is_a_poor_guess(game, headed)):
        sent = sent._replace(sender=edits.player or (None if edits.added else _next_sender(game, seated)))
    if headed.is_undated and not edits.turn and (edits.added or not text.strip()):
        sent = sent._replace(turn=edits.at)
    if edits.corrects and (text.strip() or edits.added):
        sent = sent._replace(corrects=True, which=edits.which)
    return _with_edits(game, headed if sent == as_written else read_draft(game, sent), edits)


def _covers(manifest: Manifest, chosen: str | None, guessed: Sequence[Term]) -> bool:
    """Whether the player on the sheets speaks for all whom the text's moves suggest."""
    players = manifest.players_of(read_senders(manifest, chosen)) if chosen else frozenset()
    return bool(players) and manifest.players_of(guessed) <= players


def _is_a_poor_guess(game: Game, unsigned: Draft) -> bool:
    """Whether its sender was guessed from a line that is not understood, and is not even awaited."""
    return unsigned.is_empty and not owed_by(game.manifest, status(game.replayed), unsigned.sender_terms)


def _next_sender(game: Game, seated: frozenset[Term]) -> str:
    """Whom the keeper plays unless they choose: everyone if they last did so, or else the next who has no seat."""
    manifest = game.manifest
    sent = [each.senders for each in game.record.submissions if not each.is_set_off and UMPIRE not in each.senders]
    if sent and sent[-1] == read_senders(manifest, everyone(manifest)) and not seated:
        return everyone(manifest)
    awaited = [each.who_term for each in status(game.replayed).awaited]
    free = (who for who in (*awaited, *manifest.players) if seated.isdisjoint(manifest.players_of([who])))
    return manifest.sender_name(next(free, UMPIRE))


def everyone(manifest: Manifest) -> str:
    """The fewest senders who speak for all the players."""
    chosen: list[Term] = []
    for who in sorted(manifest.senders.values, key=lambda who: -len(manifest.players_of([who]))):
        if not manifest.players_of([who]) <= manifest.players_of(chosen):
            chosen.append(who)
    return ", ".join(manifest.sender_name(who) for who in manifest.senders.values if who in chosen)


def mail_rows(draft: Draft, edits: Edits) -> list[tuple[str, DraftLine]]:
    """The lines of the text that are not exact, each with its key."""
    own = draft.lines[: len(draft.lines) - len(edits.added)]
    return [(key, line) for key, line in zip(line_keys(own), own, strict=True) if line.kind != "exact"][:_MOST_ROWS]


def draft_before(game: Game, draft: Draft, key: str, kept: Sequence[str]) -> Draft:
    """The draft as far as a line of its text, which plays only what is `kept`. Later lines keep just their facts."""
    keys, manifest = line_keys(draft.lines), game.manifest
    at = keys.index(key) if key in keys else len(keys)
    for later, line in enumerate(draft.lines[at:], at):
        facts = line.playing(manifest, [each for each in line.said if each.sort == "fact"])
        draft = draft.with_line(later, line.chosen(manifest, "read", kept) if later == at else facts)
    return draft


def draft_mark(draft: Draft) -> str:
    """A hash of the draft. It comes back with the turn, so that only what was shown is recorded."""
    return sha256(f"{draft.text}{draft.corrects}".encode()).hexdigest()[:16]


def line_keys(lines: Sequence[DraftLine]) -> list[str]:
    """A key for each line: its words, numbered if they repeat. So a choice outlasts typing elsewhere."""
    seen: Counter[str] = Counter()
    keys = []
    for line in lines:
        keys.append(f"{seen[line.written]}:{line.written}")
        seen[line.written] += 1
    return keys


def _with_edits(game: Game, draft: Draft, edits: Edits) -> Draft:
    manifest = game.manifest
    for at, (key, line) in enumerate(zip(line_keys(draft.lines), draft.lines, strict=True)):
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
        draft = draft.sent_as(manifest, draft.turn_number, draft.sender_terms)
    # The sender is shown beside the button that records the turn, so pressing that confirms it.
    return replace(draft, is_unsigned=False)
