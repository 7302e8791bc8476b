"""Hands one mail to the mail server that CASUS_SMTP names, and says what kind of failure it met."""

import asyncio
import email.policy
import re
import ssl
from collections.abc import Callable
from contextlib import suppress
from email.header import Header
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from typing import NamedTuple
from urllib.parse import unquote

import aiosmtplib

from checker.answers.reply import Mail
from checker.club.seats import checked_email
from checker.errors import BadInput, bad, printable

TIMEOUT = 30.0
#: The host is what follows the last @ before ?from=, so a password may hold any sign.
_SETTING = re.compile(
    r"(?P<scheme>smtps?)://(?:(?P<user>[^:/?#]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w.-]+|\[[\da-f:]+\])(?::(?P<port>\d{1,5}))?/?",
    re.IGNORECASE,
)
#: Headers are sent as they were set. Refolding one would decode what only looks encoded.
_POLICY = email.policy.SMTP.clone(refold_source="none")


class MailServer(NamedTuple):
    host: str
    port: int
    #: Whether TLS begins at once, and not by STARTTLS.
    starts_in_tls: bool
    user: str
    password: str
    sender: str


class Failure(NamedTuple):
    cause: str
    #: Whether it would meet any mail, and whether it is a refusal that trying again cannot mend.
    is_the_servers: bool
    is_final: bool


def mail_server(url: str) -> MailServer:
    """Reads the setting CASUS_SMTP. A refusal does not repeat it, since it may hold a password."""
    place, _, sender = url.strip().partition("?from=")
    found = _SETTING.fullmatch(place)
    # After a mistyped option with an address in it, that address's domain would be sent the password.
    if found and not re.search(r"[?&]\w+=", place) and int(found["port"] or 0) < 2**16:
        starts_in_tls, host = found["scheme"].lower() == "smtps", found["host"].strip("[]").lower()
        user, password = unquote(found["user"] or ""), unquote(found["password"] or "")
        port = int(found["port"] or (465 if starts_in_tls else 587))
        usual = user if "@" in user else f"casus@{'localhost' if ':' in host else host}"
        with suppress(BadInput):
            sender = checked_email(unquote(sender) or usual, may_be_local=True)
            return MailServer(host, port, starts_in_tls, user, password, sender)
    hint = "Write smtp://USER:PASSWORD@HOST:587?from=ADDRESS, with %3F for a ? in the password."
    raise bad("CASUS_SMTP is not a mail server's address", hint)


def send(server: MailServer, written: Callable[[], Mail | None], sent: Callable[[], None]) -> Failure | None:
    """The mail is `written` once the server has answered, which may take long. `sent` is called as it is taken."""
    return asyncio.run(_send(server, written, sent))


async def _send(server: MailServer, written: Callable[[], Mail | None], sent: Callable[[], None]) -> Failure | None:
    # Nothing leaves this computer on the way to a bridge or a relay on it, which has its own certificate, or none.
    is_local = re.fullmatch(r"localhost|127(?:\.\d+){3}|::1", server.host) is not None
    client = aiosmtplib.SMTP(
        hostname=server.host,
        port=server.port,
        username=server.user or None,
        password=server.password,
        use_tls=server.starts_in_tls,
        start_tls=False if server.starts_in_tls else None if is_local else True,
        validate_certs=not is_local,
        timeout=TIMEOUT,
    )
    mail = None
    try:
        async with client:
            if mail := written():
                to = checked_email(mail.to, may_be_local=True)
                await client.sendmail(server.sender, [to], _message(server.sender, mail))
                sent()
    except BadInput as error:
        return Failure(error.problems[0].message, False, True)
    except aiosmtplib.SMTPRecipientsRefused as error:
        return _refusal(error.recipients[0], False)
    except aiosmtplib.SMTPResponseException as error:
        return _refusal(error, not isinstance(error, aiosmtplib.SMTPDataError))
    except (aiosmtplib.SMTPException, OSError, ValueError) as error:
        is_silent = isinstance(error, ConnectionError | TimeoutError) and not isinstance(error.__cause__, ssl.SSLError)
        cause = f"{server.host}, port {server.port}, did not answer or hung up" if is_silent else printable(str(error))
        return Failure(cause, mail is None, False)
    return None


def _refusal(answer: aiosmtplib.SMTPResponseException, is_the_servers: bool) -> Failure:
    said = printable(" ".join(answer.message.split())[:300])
    return Failure(f"the mail server answered {answer.code} {said}", is_the_servers, answer.code >= 500)


def _message(sender: str, mail: Mail) -> bytes:
    message = EmailMessage(_POLICY)
    message["From"], message["To"] = sender, mail.to
    charset = "utf-8" if "=?" in mail.subject else None
    message.set_raw("Subject", Header(mail.subject, charset, header_name="Subject").encode())
    message["Date"], message["Auto-Submitted"] = formatdate(), "auto-generated"
    message["Message-ID"] = make_msgid(domain=sender.partition("@")[2])
    message.set_content(mail.text, cte="quoted-printable")
    return message.as_bytes()
