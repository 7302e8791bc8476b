"""A draft on the page: its text, with the choices and the pressed lines that a person lays over it.

A press changes those edits. The text itself is never touched.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from checker.answers.status import owed_by
from checker.base.terms import Term
from checker.base.text_files import MOST_SEAT_CHARACTERS, MOST_SEAT_ORDERS, MOST_SEAT_PLAYS
from checker.errors import BadInput, Problem, bad
from checker.files.game_file import read_senders
from checker.files.record import Sent
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import Draft, DraftLine, Kind, assumed_senders, check_senders, read_play
from checker.language.exact_lines import PASS, Exact, canonical
from checker.language.prose import suggestions
from checker.packs.pack import UMPIRE, Manifest
from checker.recording.drafting import SentTurn, read_draft
from checker.web.game_folder import DRAFT

_KINDS: dict[str, Kind] = {"read": "read", "open": "open", "talk": "talk"}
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


class Press(NamedTuple):
    #: Exact lines to put in. They take the place of the line that is dropped, if one is.
    add: Sequence[str] = ()
    drop: str = ""
    #: Which to drop, if the draft holds that line more than once.
    nth: int = -1
    #: Whether what is added goes with the other moves of its kind, and not at the end.
    beside: bool = False
    #: The key of a line of the text, which is to be of this kind and to play just what is added.
    line: str = ""
    kind: str = ""
    sender: str = ""
    turn: str = ""

    @property
    def as_json(self) -> str:
        return json.dumps({name: value for name, value in self._asdict().items() if value and value != -1})


def read_edits(text: str) -> Edits:
    try:
        data = json.loads(text)
        lines = {key: (_KINDS[each["kind"]], [*map(str, each["plays"])]) for key, each in data.get("lines", {}).items()}
        turn, sender, at, player = (str(data[key]) if data.get(key) else None for key in Edits._fields[:4])
        added, corrects = [*map(str, data.get("added", ()))], bool(data.get("corrects"))
        which = int(data["which"]) if corrects and data.get("which") else None
        return Edits(turn, sender, at, player, lines, added, corrects, which, data.get("aside"))
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise bad("the choices made for this turn cannot be read", "Press Start again.") from None


def read_press(text: str) -> Press:
    try:
        press = Press(**json.loads(text))
        names = (str(each) for each in (press.line, press.kind, press.sender, press.turn))
        return Press([*map(str, press.add)], str(press.drop), int(press.nth), bool(press.beside), *names)
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise bad("that press cannot be read", "Reload the page, and press again.") from None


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


def keepers_draft(game: Game, text: str, edits: Edits, seated: frozenset[Term]) -> Draft:
    """The keeper's draft. `seated` are the players who have seats."""
    sent = as_written = SentTurn(Sent(text + "\n", DRAFT), edits.sender, edits.turn, True)
    headed = read_draft(game, sent)
    if headed.is_unsigned and (edits.added or not text.strip() or _yields(game, headed, edits.player)):
        sent = sent._replace(sender=edits.player or (None if edits.added else _next_sender(game, seated)))
    if headed.is_undated and not edits.turn and (edits.added or not text.strip()):
        sent = sent._replace(turn=edits.at)
    if edits.corrects and (text.strip() or edits.added):
        sent = sent._replace(corrects=True, which=edits.which)
    return _with_edits(game, headed if sent == as_written else read_draft(game, sent), edits)


def _yields(game: Game, unsigned: Draft, chosen: str | None) -> bool:
    """Whether a guessed sender gives way: to a chosen player who speaks for it, or because it is a poor guess."""
    manifest, guessed = game.manifest, unsigned.sender_terms
    players = manifest.players_of(read_senders(manifest, chosen)) if chosen else frozenset()
    is_poor = unsigned.is_empty and not owed_by(manifest, status(game.replayed), guessed)
    return is_poor or bool(players) and manifest.players_of(guessed) <= players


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
    own = _by_key(draft.lines[: len(draft.lines) - len(edits.added)])
    return [(key, line) for key, line in own.items() if line.kind != "exact"][:_MOST_ROWS]


def draft_before(game: Game, draft: Draft, key: str, kept: Sequence[str]) -> Draft:
    """The draft as far as a line of its text, which plays only what is `kept`. Later lines keep just their facts."""
    keys, manifest = [*_by_key(draft.lines)], game.manifest
    at = keys.index(key) if key in keys else len(keys)
    for later, line in enumerate(draft.lines[at:], at):
        facts = line.playing(manifest, [each for each in line.said if each.sort == "fact"])
        draft = draft.with_line(later, line.chosen(manifest, "read", kept) if later == at else facts)
    return draft


def draft_mark(draft: Draft) -> str:
    """A hash of the draft. It comes back with the turn, so that only what was shown is recorded."""
    return sha256(f"{draft.text}{draft.corrects}".encode()).hexdigest()[:16]


def _by_key(lines: Sequence[DraftLine]) -> dict[str, DraftLine]:
    """Each line under its words, numbered if they repeat. So a choice outlasts typing elsewhere."""
    numbers: dict[str, Iterator[int]] = defaultdict(count)
    return {f"{next(numbers[line.written])}:{line.written}": line for line in lines}


def _with_edits(game: Game, draft: Draft, edits: Edits) -> Draft:
    manifest = game.manifest
    for at, (key, line) in enumerate(_by_key(draft.lines).items()):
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


def pressed(manifest: Manifest, draft: Draft, edits: Edits, press: Press, has_text: bool) -> Edits:
    """The edits after a press. `draft` is the draft with the edits as they were."""
    # Only a choice that was made with the text in view outranks the text's own heading.
    if press.sender:
        return edits._replace(player=press.sender, sender=press.sender if has_text else None)
    if press.turn:
        return edits._replace(at=press.turn, turn=press.turn if has_text else None)
    plays = [read_play(manifest, each) for each in press.add]
    new = [canonical(manifest, each) for each in plays]
    if press.line:
        lines = {key: chosen for key, chosen in edits.lines.items() if key != press.line}
        return edits._replace(lines=lines | ({press.line: (_KINDS[press.kind], new)} if press.kind in _KINDS else {}))
    own = draft.lines[: len(draft.lines) - len(edits.added)]
    added = [each for line in draft.lines[len(own) :] for each in line.plays]
    added = [each for each in added if each == press.drop or not _is_outdated_by(read_play(manifest, each), plays)]
    holders = [*([*line.plays] for line in own), added]
    holder, start, end = _place_for(manifest, holders, press, plays)
    holder[start:end] = new
    lines = dict(edits.lines)
    for (key, line), held in zip(_by_key(own).items(), holders, strict=False):
        if held != [*line.plays]:
            lines[key] = "read" if held else "talk", held
    # The heading is fixed at the first press, so that the draft does not move with the game.
    return edits._replace(lines=lines, added=added, player=", ".join(draft.senders), at=draft.turn)


def _is_outdated_by(old: Exact, plays: Sequence[Exact]) -> bool:
    """A fact is stated once, and a move ends a pass."""
    restated = [each.stated.fact for each in plays if each.stated]
    is_restated = old.stated is not None and old.stated.fact in restated
    return is_restated or old.sort == PASS and any(each.sort in ("move", PASS) for each in plays)


def _place_for(
    manifest: Manifest, holders: Sequence[list[str]], press: Press, plays: Sequence[Exact]
) -> tuple[list[str], int, int]:
    """The list that a press changes, and the slice of it that the new lines replace."""
    places = [(holder, at) for holder in holders for at in range(len(holder))]
    if dropped := [(holder, at) for holder, at in places if holder[at] == press.drop]:
        holder, at = dropped[press.nth if -1 <= press.nth < len(dropped) else -1]
        return holder, at, at + 1
    if not press.beside or not plays:
        return holders[-1], len(holders[-1]), len(holders[-1])
    alike = [(holder, at) for holder, at in places if read_play(manifest, holder[at]).move[:1] == plays[0].move[:1]]
    holder, last = alike[-1] if alike else (holders[-1], -1)
    return holder, last + 1, last + 1
