"""Send my turn: the exact turn, for a rival to paste into their own copy."""

from dataclasses import replace
from typing import NamedTuple

from checker.base.terms import Term
from checker.errors import bad
from checker.files.fingerprint import fingerprint
from checker.game import Game
from checker.judging.secrecy import conceals, shown_to_all
from checker.language.restating import draft_of_recorded, plays_of
from checker.recording.adding import Judged
from checker.recording.changes import Change
from checker.recording.corrections import author_of
from checker.web.draft_review import Mail
from checker.web.game_folder import KeptGame


class OwnTurn(NamedTuple):
    #: None for a correction or an override, which needs the file.
    mail: Mail | None
    senders: str
    may_conceal: bool
    #: How many of its lines are secret, and whether its sender has chosen to give those out.
    secrets: int
    is_open: bool
    has_orders: bool


def own_turn(game: KeptGame, judged: Judged) -> OwnTurn:
    whole, manifest = judged.submission._replace(note=""), judged.game.manifest
    author, public = author_of(manifest, whole), judged.game.known_to(())
    shown, may_conceal = shown_to_all(public.in_play(), whole), conceals(judged.game.pack)
    is_open = all(game.store.setting(_choice(game, who)) == "yes" for who in manifest.players_of(author) or author)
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
        game.store.set(_choice(game, who), "yes" if is_open else "no")


def _choice(game: KeptGame, who: Term) -> str:
    return f"{who} plays {game.key} openly"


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
