"""What every route needs: the game that an address names, as its visitor may see it, and a way to answer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import sha256
from typing import Any, cast
from urllib.parse import urlencode

from flask import current_app, g, request
from werkzeug.exceptions import Conflict, NotFound
from werkzeug.local import LocalProxy

from checker.answers.changes import figures_of
from checker.answers.outline import Line
from checker.answers.status import owed_by
from checker.base.terms import Term
from checker.club.seats import KEEPER, Seat
from checker.club.take_backs import what_would_go
from checker.errors import BadInput, CasusError, bad
from checker.files.game_file import read_senders
from checker.files.record import Submission
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import Draft
from checker.packs.pack import UMPIRE
from checker.recording.adding import Judged, judge_draft
from checker.recording.changes import Change, Proposer, T
from checker.web.drafts import Edits, keepers_draft, read_edits, seats_draft
from checker.web.game_folder import DRAFT, GameFolder
from checker.web.hosting import Host
from checker.web.prospects import Prospect
from checker.web.rendering import render

#: Those of the server that is answering the request.
folder = cast(GameFolder, LocalProxy(lambda: current_app.config["HOST"].folder))
host = cast(Host, LocalProxy(lambda: current_app.config["HOST"]))
_MISSING = "The game's file is missing from the server. Tell the keeper: your link works once it is back."


class Visit:
    """One request to the game with this key, from a seat or else from the keeper."""

    def __init__(self, key: str, seat: Seat | None = None) -> None:
        game = folder.find(key)
        if game is None or seat and game.is_lost:
            unknown = "There is no game at this address. Its file may have been moved or deleted."
            raise NotFound(_MISSING if seat else unknown)
        self.game, self.seat = game, seat
        self.base, self.name = (seat.path, seat.name) if seat else (game.address, KEEPER)
        with self.discreetly():
            #: The players or the side for whom a seat plays.
            self.who = game.senders_for(game.current.manifest, seat.name) if seat else ()
        #: The turn that the request asks about, and the words of the draft that comes with it.
        self.turn = request.values.get("turn") or None
        self.text = request.form.get("text", "").replace("\r\n", "\n").replace("\r", "\n")

    @property
    def view(self) -> Game:
        """The game as the visitor may see it. A route shows nothing else."""
        with self.discreetly():
            return self.game.current.view(self.who) if self.seat else self.game.current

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
    def version(self) -> str:
        return self.game.version_of(self.view)

    @property
    def edits(self) -> Edits:
        return read_edits(request.form.get("edits") or "{}")

    def draft(self, edits: Edits | None = None, text: str | None = None) -> Draft:
        """The draft with these edits and this text, or else with those in the request."""
        text, edits = self.text if text is None else text, edits or self.edits
        if self.seat:
            return seats_draft(self.view, text, edits, self.seat.name, self.who)
        return keepers_draft(self.view, text, edits, self.seated)

    @property
    def seated(self) -> frozenset[Term]:
        """The players who have seats."""
        manifest, seats = self.view.manifest, self.game.seats
        return frozenset(each for seat in seats for each in manifest.players_of(read_senders(manifest, seat.name)))

    def behind(self, judged: Judged) -> Game:
        """The game that is shown behind a draft. A keeper who plays beside seats sees only what that player may."""
        if self.seat or not self.seated:
            return judged.before
        return judged.before.known_to(tuple(who for who in judged.submission.senders if who != UMPIRE))

    def prospect(self, draft: Draft) -> Prospect:
        judged = judge_draft(self.view, draft)
        return Prospect(self.behind(judged), judged.submission)

    def would_go(self, first: Submission) -> list[str]:
        return what_would_go(self.game.current, first, self.who)

    @property
    def call(self) -> str:
        """What a seat is awaited for, in a few words, if it is."""
        if self.seat is None or self.game.is_archived:
            return ""
        if owed_by(self.view.manifest, status(self.view.replayed), self.who):
            return "Your move"
        return "Your answer" if any(self.seat.id in each.awaited for each in self.game.take_backs.requests) else ""

    @property
    def title(self) -> str:
        """How the title of a seat's tab begins."""
        return "".join(f"{each} · " for each in (self.call, self.name) if each)

    @property
    def mark(self) -> str:
        """A value that changes whenever Play must be drawn again."""
        asked = [(each.id, len(each.lacking), each.refusers, each.is_closed) for each in self.game.take_backs.requests]
        mail = [(each.name, bool(host.notifier and host.notifier.reaches(each))) for each in self.game.seats]
        return sha256(f"{self.version}{self.game.is_lost}{asked}{mail}".encode()).hexdigest()[:16]

    @contextmanager
    def changing(self, as_seen: bool = True) -> Iterator[None]:
        """Locks the game. With `as_seen`, raises `Conflict` unless it is still as the visitor saw it."""
        with self.discreetly(), self.game.changing():
            if as_seen and request.form.get("version") != self.version:
                raise Conflict
            yield

    def save(self, proposer: Proposer[T]) -> Change[T]:
        """Changes the locked game. Whatever fails after that, the answer says that the change was saved."""
        made = self.game.change(proposer)
        g.is_saved = made.after is not None
        return made

    def change(self, proposer: Proposer[T], as_seen: bool = True) -> Change[T]:
        with self.changing(as_seen):
            return self.save(proposer)

    def show(self, template: str, **context: Any) -> str:
        context.setdefault("explain", partial(why_address, self.base, {}))
        return respond(template, self, game=self.view, base=self.base, **context)

    def done(self, heading: str, lines: Sequence[Line], made: Change[Any] | None = None) -> str:
        """The page that confirms a change. It shows the changed figures, unless the rules cannot play the record."""
        return self.show("done.html", heading=heading, lines=lines, changes=made and figures_of(made))


def respond(template: str, visit: Visit | None = None, **context: Any) -> str:
    """Renders a whole page or, when the page's script asks, only its content."""
    frame = "bare.html" if "X-Fragment" in request.headers else "frame.html"
    context |= {"is_keeper": "seat" in g and g.seat is None, "notifier": host.notifier}
    return render(template, frame=frame, visit=visit, live=True, **context)


def why_address(
    base: str, moment: dict[str, str], subject: str | Sequence[str], turn: str | None = None, **within: object
) -> str:
    """The link to an explanation. `moment` keeps links inside an explanation at the same point of a submission."""
    place = moment or {name: str(value) for name, value in {"turn": turn, **within}.items() if value is not None}
    return f"{base}why?{urlencode({'subject': subject, **place}, doseq=True)}"
