"""What every route needs: the game that an address names, as its visitor may see it, and a way to answer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import current_app, g, request
from werkzeug.exceptions import Gone, NotFound

from checker.answers.status import owed_by
from checker.base.terms import Term
from checker.club.seats import Seat, seats_of, senders_for
from checker.club.take_backs import Request, last_sent, requests_in, what_would_go
from checker.errors import BadInput, CasusError, bad
from checker.files.game_file import read_senders
from checker.files.record import Submission
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import Draft
from checker.packs.pack import UMPIRE
from checker.recording.adding import Judged
from checker.recording.changes import Change, Proposer, T
from checker.web.drafts import Edits, edited_draft, read_edits, seats_draft
from checker.web.game_folder import DRAFT, GameFolder, KeptGame
from checker.web.hosting import Host
from checker.web.rendering import render


class Outdated(Exception):
    """The game has changed since the user saw it."""


class Visit(NamedTuple):
    game: KeptGame
    #: None for the keeper.
    seat: Seat | None
    #: The players or the side for whom a seat plays.
    who: tuple[Term, ...] = ()

    @property
    def view(self) -> Game:
        """The game as the visitor may see it. A route shows nothing else."""
        return self.seen_by(self.who) if self.seat else self.game.current

    def seen_by(self, who: tuple[Term, ...]) -> Game:
        with self.discreetly():
            return self.game.current.view(who)

    @contextmanager
    def discreetly(self) -> Iterator[None]:
        """Hides the game file's problems from a seat, since they could quote a secret. Its draft's are shown."""
        try:
            yield
        except CasusError as error:
            is_in_draft = isinstance(error, BadInput) and all(each.file in (DRAFT, None) for each in error.problems)
            if self.seat is None or is_in_draft:
                raise
            raise bad("the game's file cannot be used just now", "Ask the keeper to open it.") from None

    @property
    def base(self) -> str:
        return self.seat.path if self.seat else address(self.game)

    @property
    def version(self) -> str:
        return self.game.version_of(self.view)

    def draft(self, text: str | None = None, edits: Edits | None = None) -> Draft:
        """The draft with this text and these edits, or else with those in the request."""
        text, edits = draft_text() if text is None else text, edits_sent() if edits is None else edits
        if self.seat:
            return seats_draft(self.view, text, edits, self.seat.name, self.who)
        return edited_draft(self.view, text, edits, self.seated)

    @property
    def seated(self) -> frozenset[Term]:
        """The players who have seats."""
        manifest, seats = self.view.manifest, seats_of(self.game.store, self.game.key)
        return frozenset(each for seat in seats for each in manifest.players_of(read_senders(manifest, seat.name)))

    def behind(self, judged: Judged) -> Game:
        """The game that is shown behind a draft. A keeper who plays beside seats sees only what that player may."""
        if self.seat or not self.seated:
            return judged.before
        return judged.before.known_to(tuple(who for who in judged.submission.senders if who != UMPIRE))

    @property
    def requests(self) -> list[Request]:
        return requests_in(self.game.store, self.game.key, self.game.current)

    @property
    def last_sent(self) -> Submission | None:
        return last_sent(self.game.current, self.who) if self.seat else None

    def would_go(self, first: Submission) -> list[str]:
        return what_would_go(self.game.current, first, self.who)

    @property
    def call(self) -> str:
        """What a seat is awaited for, in a few words, if it is."""
        if self.seat is None or self.game.is_archived:
            return ""
        if owed_by(self.view.manifest, status(self.view.replayed), self.who):
            return "Your move"
        return "Your answer" if any(self.seat.id in each.awaited for each in self.requests) else ""

    @property
    def title(self) -> str:
        """How the title of a seat's tab begins."""
        return "".join(f"{each} · " for each in (self.call, self.seat and self.seat.name) if each)

    @property
    def mark(self) -> str:
        """A value that changes whenever Play must be drawn again."""
        asked = [(each.id, len(each.lacking), each.refusers, each.is_closed) for each in self.requests]
        seated, notifier = seats_of(self.game.store, self.game.key), host().notifier
        mail = [(each.name, bool(notifier and notifier.reaches(each))) for each in seated]
        return sha256(f"{self.version}{self.game.is_lost}{asked}{mail}".encode()).hexdigest()[:16]

    @contextmanager
    def changing(self, as_seen: bool = True) -> Iterator[None]:
        """Locks the game. With `as_seen`, raises `Outdated` unless it is still as the visitor saw it."""
        with self.discreetly(), self.game.changing():
            if as_seen:
                self.check_version()
            yield

    def check_version(self) -> None:
        if request.form.get("version") != self.version:
            raise Outdated

    def save(self, proposer: Proposer[T]) -> Change[T]:
        """Changes the locked game. Whatever fails after that, the answer says that the change was saved."""
        made = host().change(self.game, proposer)
        g.is_saved = made.after is not None
        return made

    def change(self, proposer: Proposer[T], as_seen: bool = True) -> Change[T]:
        with self.changing(as_seen):
            return self.save(proposer)


def visit_to(key: str) -> Visit:
    """The visit to the game with this key. In a seat's address the key is the seat's, and its game is meant."""
    if g.seat is None:
        game = g.game = folder().find(key)
        if game is None:
            raise NotFound("There is no game at this address. Its file may have been moved or deleted.")
        return Visit(game, None)
    visit = visit_by(g.seat)
    if visit.game.is_archived and not (request.blueprint or "").endswith("looking"):
        raise Gone("The keeper has archived this game, so it takes no moves. You can still look at its record.")
    return visit


def visit_by(seat: Seat) -> Visit:
    game = folder().find(seat.game)
    if game is None or game.is_lost:
        raise NotFound("The game's file is missing from the server. Tell the keeper: your link works once it is back.")
    visit = Visit(game, seat)
    with visit.discreetly():
        return visit._replace(who=senders_for(game.current.manifest, seat.name, seats_of(game.store, game.key)))


def respond(template: str, visit: Visit | None = None, **context: Any) -> str:
    """Renders a whole page or, when the page's script asks, only its content."""
    if visit is not None:
        game, explain = visit.view, partial(why_address, visit.base, {})
        about_game = {"game": game, "record": game.record, "manifest": game.manifest}
        context = {**about_game, "base": visit.base, "explain": explain, **context}
    frame = "bare.html" if "X-Fragment" in request.headers else "frame.html"
    context |= {"is_keeper": "seat" in g and g.seat is None, "notifier": host().notifier}
    return render(template, frame=frame, visit=visit, live=True, **context)


def address(game: KeptGame) -> str:
    return f"/games/{game.key}/"


def why_address(
    base: str, moment: dict[str, str], subject: str | Sequence[str], turn: str | None = None, **within: object
) -> str:
    """The link to an explanation. `moment` keeps links inside an explanation at the same point of a submission."""
    place = moment or {name: str(value) for name, value in {"turn": turn, **within}.items() if value is not None}
    return f"{base}why?{urlencode({'subject': subject, **place}, doseq=True)}"


def folder() -> GameFolder:
    games: GameFolder = current_app.config["FOLDER"]
    return games


def host() -> Host:
    running: Host = current_app.config["HOST"]
    return running


def draft_text() -> str:
    return request.form.get("text", "").replace("\r\n", "\n").replace("\r", "\n")


def edits_sent() -> Edits:
    return read_edits(request.form.get("edits") or "{}")


def turn_asked() -> str | None:
    return request.values.get("turn") or None
