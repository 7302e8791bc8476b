"""What the keeper is offered beside a turn: to correct one, take one back, send one on, or enter the sheets' levels."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.answers.reply import Mail
from checker.base.terms import Term
from checker.errors import bad
from checker.files.fingerprint import fingerprint
from checker.files.record import Sent
from checker.game import Game
from checker.judging.results import Unknown
from checker.judging.secrecy import conceals, shown_to_all
from checker.judging.sheets import Sheet, fill_sheets
from checker.language.draft import draft_of_recorded, plays_of, submission_line
from checker.recording.adding import Judged, Permissions, add_turn
from checker.recording.changes import Change, Proposal, entered_and_gone
from checker.recording.corrections import author_of, own_submissions, take_back
from checker.recording.drafting import SentTurn, read_draft
from checker.web.game_folder import KeptGame


class Correctable(NamedTuple):
    sender: str
    which: int
    label: str
    plays: list[str]


class GoingBack(NamedTuple):
    gone: list[str]
    restored: list[str]


class Level(NamedTuple):
    asked: Unknown
    #: Empty while the level is not reported.
    value: str


class OwnTurn(NamedTuple):
    #: None for a correction or an override, which needs the file.
    mail: Mail | None
    senders: str
    may_conceal: bool
    #: How many of the turn's lines are secret, and whether its sender has chosen to give those out.
    secrets: int
    is_open: bool
    has_orders: bool


def correctable(game: Game) -> list[Correctable]:
    """Every submission that was sent in the last recorded turn."""
    manifest, turn, found = game.manifest, game.record.last_turn, []
    authors = dict.fromkeys(author_of(manifest, each) for each in game.record.submissions if each.turn == turn)
    for author in authors:
        sender, own = manifest.sender_names(author), own_submissions(game, author, turn)
        for which, each in enumerate(own, 1):
            label = f"Correct the turn from {sender}" + (f" ({which} of {len(own)})" if len(own) > 1 else "")
            if author_of(manifest, each) == author:
                found.append((each.place, Correctable(sender, which, label, plays_of(manifest, each) or ["pass"])))
    return [each for _, each in sorted(found)]


def going_back(game: Game) -> GoingBack | None:
    planned = take_back(game).game if game.record.submissions else None
    if planned is None:
        return None
    restored, gone = entered_and_gone(game.record, planned.record)
    return GoingBack([submission_line(game, each) for each in gone], [submission_line(game, each) for each in restored])


def levels_of(sheets: Sequence[Sheet]) -> list[Level]:
    values = {mark.fact: str(mark.level) for sheet in sheets for mark in sheet.marks}
    asked = {each.fact: each for sheet in sheets for each in sheet.levels}
    return [Level(each, values.get(path, "")) for path, each in asked.items()]


def enter_levels(game: Game, typed: Mapping[str, str]) -> Proposal[Judged]:
    """Reports the changed levels as the Umpire. `typed` is by fact path, and an emptied box withdraws its level."""
    changed = [
        (each.asked.fact, each.value, typed[each.asked.fact].strip())
        for each in levels_of(fill_sheets(game.replayed))
        if typed.get(each.asked.fact, each.value).strip() != each.value
    ]
    if not changed:
        raise bad("no level was entered or changed", "Go back, and fill in at least one.")
    # A fact that is fixed for the whole game takes another value only once it has been withdrawn.
    families = game.manifest.facts
    wrong = [path for path, old, new in changed if old and new and families[path.partition(".")[0]].lasts == "fixed"]
    if wrong:
        game = _umpires_report(game, dict.fromkeys(wrong, "unknown")).game or game
    return _umpires_report(game, {path: new or "unknown" for path, _, new in changed})


def own_turn(game: KeptGame, judged: Judged) -> OwnTurn:
    whole, manifest = judged.submission._replace(note=""), judged.game.manifest
    author, public = author_of(manifest, whole), judged.game.known_to(())
    shown, may_conceal = shown_to_all(public.in_play, whole), conceals(judged.game.pack)
    is_open = all(
        game.store.setting(_openness_setting(game, who)) == "yes" for who in manifest.players_of(author) or author
    )
    sent = whole if is_open else shown
    draft = replace(draft_of_recorded(judged.game, sent), against=fingerprint(public.record))
    # Every such mail says so, or the remark itself would tell.
    text = draft.text + ("# Any secret moves are left out.\n" if may_conceal and not is_open else "")
    is_waived = any(each.allowed for each in whole.moves) or any(each.allowed for each in whole.waiting)
    needs_file = whole.is_correction or is_waived
    mail = None if needs_file else Mail(f"{manifest.title}, {', '.join(draft.heading[:2])}", text)
    secrets = len(plays_of(manifest, whole)) - len(plays_of(manifest, shown))
    return OwnTurn(mail, manifest.sender_names(author), may_conceal, secrets, is_open, bool(sent.waiting))


def choose_openness(game: KeptGame, senders: tuple[Term, ...], is_open: bool) -> None:
    for who in game.current.manifest.players_of(senders) or senders:
        game.store.set(_openness_setting(game, who), "yes" if is_open else "no")


def last_change(opened: Game) -> Change[Judged]:
    """The submission that was last sent or rolled, as it was when it was added."""
    arrived = opened.record.by_arrival()
    if not arrived:
        raise bad("nothing has been played yet")
    at = max((at for at, each in enumerate(arrived) if not each.is_in_advance), default=0)
    last, entries, since = arrived[at], opened.record.entries, {each.place for each in arrived[at:]}
    game = opened.holding([each for each in entries if each.place not in since])
    before = opened.holding(entries[: last.place])
    seen, sent = before.known_to(author_of(opened.manifest, last)), last._replace(file="last")
    replaced = entries[entries.index(last) - 1] if last.is_correction else None
    judged = Judged(game, before, seen, sent, seen.judge(sent)[0], replaced=replaced)
    return Change(judged, game, opened, tuple(arrived[at:]))


def _umpires_report(game: Game, facts: Mapping[str, str]) -> Proposal[Judged]:
    turn = SentTurn(Sent(json.dumps({"facts": facts}), "levels.json"), "Umpire", game.replayed.turn, is_chosen=True)
    proposal = add_turn(game, read_draft(game, turn), Permissions(again=True))
    if result := next((each for each in proposal.outcome.report.results if each.verdict != "legal"), None):
        message = f'the game would hold "{result.subject}", which is not legal'
        raise bad(message, f"{result.violations[0].message} Nothing was recorded.")
    return proposal


def _openness_setting(game: KeptGame, who: Term) -> str:
    return f"{who} plays {game.key} openly"
