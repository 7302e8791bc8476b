"""Notices that it is a seat's move: what a seat is told, and the outbox from which they are mailed."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from checker.answers.status import headline, owed_by
from checker.base.terms import Term
from checker.club.seats import Seat, checked_email, origin, seats_of, senders_for
from checker.club.store import Store
from checker.errors import bad
from checker.game import Game
from checker.judging.status import status
from checker.language.draft import submission_line

_MOST_TOLD = 20
_TIMEOUT = 30


class MailServer(NamedTuple):
    host: str
    port: int
    #: Whether TLS begins at once, and not by STARTTLS.
    starts_in_tls: bool
    user: str
    password: str
    sender: str


def notice(seen: Game, name: str, seat: tuple[Term, ...], link: str) -> tuple[str, str]:
    """A notice's subject and body. `seen` holds only what the writer and the reader may both know."""
    now, submissions = status(seen.replayed), seen.record.submissions
    own = [index for index, each in enumerate(submissions) if each.senders == seat]
    since = submissions[own[-1] + 1 if own else 0 :][-_MOST_TOLD:]
    owed = [f"{each.message} ({each.cite})" for each in owed_by(seen.manifest, now, seat)]
    lines = [headline(now), *owed, *now.reminders]
    lines += ["", "Since you last played:", *(submission_line(seen, each) for each in since)] if since else []
    lines += ["", f"Play at {link}", "If that does not let you in, open the link that you were invited with."]
    return f"{' '.join(name.split())}: it is your move, {seen.manifest.sender_names(seat)}", "\n".join(lines) + "\n"


def queue_notice(store: Store, game: Game, name: str, seat: Seat) -> None:
    """Queues a notice if what the seat owes has changed. That comes from the game, so a crash loses no notice."""
    who = senders_for(game.manifest, seat, seats_of(store, seat.game))
    seen = game.view(who)
    now = status(seen.replayed)
    owed = [each.message for each in owed_by(seen.manifest, now, who)]
    told = repr((now.turn, owed)) if owed else ""
    if told == seat.told:
        return
    subject, body = notice(seen, name, who, origin(store) + seat.path)
    with store.changing() as connection:
        connection.execute("UPDATE seats SET told = ? WHERE id = ?", (told, seat.id))
        if owed:
            connection.execute("INSERT INTO outbox VALUES (NULL, ?, ?, ?)", (seat.email, subject, body))


def mail_server(url: str) -> MailServer:
    """Read the setting CASUS_SMTP. A refusal does not repeat it, since it may hold a password."""
    with suppress(ValueError):
        parts = urlsplit(url)
        starts_in_tls, user = parts.scheme == "smtps", unquote(parts.username or "")
        if parts.scheme in ("smtp", "smtps") and parts.hostname:
            sender = parse_qs(parts.query).get("from", [user if "@" in user else f"casus@{parts.hostname}"])[0]
            port, password = parts.port or (465 if starts_in_tls else 587), unquote(parts.password or "")
            return MailServer(parts.hostname, port, starts_in_tls, user, password, checked_email(sender))
    raise bad("CASUS_SMTP is not a mail server's address", "Write smtp://USER:PASSWORD@HOST:587?from=ADDRESS")


def send_all(store: Store, server: MailServer) -> None:
    """Mails everything in the outbox. Raises `OSError` if any mail is left there."""
    waiting = store.run("SELECT * FROM outbox ORDER BY id")
    if not waiting:
        return
    refusals: list[OSError] = []
    with _connected(server) as client:
        for number, address, subject, body in waiting:
            message = EmailMessage()
            message["From"], message["To"], message["Subject"] = server.sender, address, subject
            message["Date"], message["Auto-Submitted"] = formatdate(), "auto-generated"
            message["Message-ID"] = make_msgid(domain=server.sender.partition("@")[2])
            message.set_content(body, cte="quoted-printable")
            try:
                client.send_message(message)
                store.run("DELETE FROM outbox WHERE id = ?", number)
            except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError) as error:
                refusals.append(error)
    if refusals:
        raise refusals[0]


@contextmanager
def _connected(server: MailServer) -> Iterator[smtplib.SMTP]:
    """Connects and logs in. Only a mail server on this computer may go without TLS."""
    context = ssl.create_default_context()
    if server.starts_in_tls:
        client: smtplib.SMTP = smtplib.SMTP_SSL(server.host, server.port, timeout=_TIMEOUT, context=context)
    else:
        client = smtplib.SMTP(server.host, server.port, timeout=_TIMEOUT)
    with client:
        client.ehlo()
        is_local = server.host in ("localhost", "127.0.0.1", "::1")
        if not server.starts_in_tls and (client.has_extn("starttls") or not is_local):
            client.starttls(context=context)
        if server.user:
            client.login(server.user, server.password)
        yield client
