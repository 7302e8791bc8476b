"""Sends what is in the outbox. A mail leaves it only once the mail server has taken it."""

import smtplib
import ssl
from contextlib import suppress
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from checker.club.seats import checked_email
from checker.club.store import Store
from checker.errors import bad

_PATIENCE = 30


class MailServer(NamedTuple):
    host: str
    port: int
    #: Whether TLS begins at once, and not by STARTTLS.
    is_wrapped: bool
    user: str
    password: str
    sender: str


def mail_server(url: str) -> MailServer:
    """The message does not repeat the setting, which may hold a password."""
    with suppress(ValueError):
        parts = urlsplit(url)
        is_wrapped, user = parts.scheme == "smtps", unquote(parts.username or "")
        if parts.scheme in ("smtp", "smtps") and parts.hostname:
            sender = parse_qs(parts.query).get("from", [user if "@" in user else f"casus@{parts.hostname}"])[0]
            port = parts.port or (465 if is_wrapped else 587)
            return MailServer(
                parts.hostname, port, is_wrapped, user, unquote(parts.password or ""), checked_email(sender)
            )
    raise bad("CASUS_SMTP is not a mail server's address", "Write smtp://USER:PASSWORD@HOST:587?from=ADDRESS")


def send_all(store: Store, server: MailServer) -> None:
    """Raises `OSError` if any is left to try again."""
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


def _connected(server: MailServer) -> smtplib.SMTP:
    """Only a mail server on this computer may go without TLS."""
    context = ssl.create_default_context()
    if server.is_wrapped:
        client: smtplib.SMTP = smtplib.SMTP_SSL(server.host, server.port, timeout=_PATIENCE, context=context)
    else:
        client = smtplib.SMTP(server.host, server.port, timeout=_PATIENCE)
    try:
        client.ehlo()
        if not server.is_wrapped and (
            client.has_extn("starttls") or server.host not in ("localhost", "127.0.0.1", "::1")
        ):
            client.starttls(context=context)
        if server.user:
            client.login(server.user, server.password)
    except OSError:
        client.close()
        raise
    return client
