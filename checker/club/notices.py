""" "It is your move": what a seat is told, and when."""

from checker.answers.status import headline, owed_by
from checker.base.terms import Term
from checker.club.seats import Seat, origin, seats_of, senders_for
from checker.club.store import Store
from checker.game import Game
from checker.judging.status import status
from checker.language.restating import described

_MOST_TOLD = 20


def notice(seen: Game, name: str, seat: tuple[Term, ...], link: str) -> tuple[str, str]:
    """Its subject and its body. `seen` holds only what the writer and the reader may both know."""
    now, submissions = status(seen.replayed()), seen.record.submissions
    own = [index for index, each in enumerate(submissions) if each.senders == seat]
    since = submissions[own[-1] + 1 if own else 0 :][-_MOST_TOLD:]
    lines = [
        headline(now),
        *(f"{each.message} ({each.cite})" for each in owed_by(seen.manifest, now, seat)),
        *now.reminders,
    ]
    lines += ["", "Since you last played:", *(described(seen, each) for each in since)] if since else []
    lines += ["", f"Play at {link}", "If that does not let you in, open the link that you were invited with."]
    return f"{' '.join(name.split())}: it is your move, {seen.manifest.sender_names(seat)}", "\n".join(lines) + "\n"


def queue_notice(store: Store, game: Game, name: str, seat: Seat) -> None:
    """Once for each thing that the seat is awaited for. Being worked out from the game, none is lost in a crash."""
    who = senders_for(game.manifest, seat, seats_of(store, seat.game))
    seen = game.view(who)
    now = status(seen.replayed())
    owed = [each.message for each in owed_by(seen.manifest, now, who)]
    told = repr((now.turn, owed)) if owed else ""
    if told == seat.told:
        return
    subject, body = notice(seen, name, who, origin(store) + seat.path)
    with store.changing() as connection:
        connection.execute("UPDATE seats SET told = ? WHERE id = ?", (told, seat.id))
        if owed:
            connection.execute("INSERT INTO outbox VALUES (NULL, ?, ?, ?)", (seat.email, subject, body))
