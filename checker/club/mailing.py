"""What each seat is to be told, and the handing of one mail to the mail server that CASUS_SMTP names.

A notice is worked out from the game as it stands. Nothing is queued, so nothing goes stale.
"""

import asyncio
import email.policy
import re
import ssl
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from email.header import Header
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from hashlib import sha256
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import unquote

import aiosmtplib

from checker.answers.reply import Mail
from checker.answers.status import headline, owed_by
from checker.base.terms import Term
from checker.club.seats import Seat, TakeBacks, checked_email, is_own, last_sent, what_would_go
from checker.errors import BadInput, bad, printable
from checker.files.record import Submission
from checker.game import Game
from checker.judging.awaiting import speaks_for
from checker.judging.results import Awaited
from checker.judging.status import status
from checker.language.draft import submission_line

TIMEOUT = 30.0
#: The host is what follows the last @ before ?from=, so a password may hold any sign.
_SETTING = re.compile(
    r"(?P<scheme>smtps?)://(?:(?P<user>[^:/?#]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w.-]+|\[[\da-f:]+\])(?::(?P<port>\d{1,5}))?/?",
    re.IGNORECASE,
)
#: Headers are sent as they were set. Refolding one would decode what only looks encoded.
_POLICY = email.policy.SMTP.clone(refold_source="none")
_MOST_TOLD = 20
#: A game that is over and then archived has ended once.
_ENDED = frozenset({"ended"})


class Notice(NamedTuple):
    #: A key for each matter that it tells of. It is due while the seat has not been told of one of them.
    matters: frozenset[str]
    subject: str
    lines: Sequence[str]

    def as_mail(self, game: str, link: str, to: str) -> Mail:
        closing = f"Your seat is at {link}\nIf that does not let you in, open the link that you were invited with.\n"
        return Mail(f"{' '.join(game.split())}: {self.subject}", "\n".join([*self.lines, "", closing]), to)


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


def notices(take_backs: TakeBacks, seat: Seat, is_archived: bool) -> Iterator[Notice]:
    game = take_backs.game
    who = take_backs.seating.senders_for(game.manifest, seat.name)
    seen = game.known_to(who)
    now = status(seen.replayed)
    if is_archived and not now.over:
        yield Notice(_ENDED, "the game has been archived", ["The keeper has archived this game, so it takes no moves."])
        return
    own = [each for each in _just_struck(seen) if is_own(game.manifest, each, who)]
    loss = frozenset(f"struck-{each.place}" for each in own[-1:])
    if now.over:
        yield Notice(_ENDED, "the game is over", [headline(now), *_since_last_played(seen, who)])
    elif owed := owed_by(game.manifest, now, who):
        matters = frozenset(_matter(game, now.turn, each) for each in owed)
        yield notice_of_a_move(seen, seat, who)._replace(matters=matters | loss)
    elif loss:
        yield Notice(loss, "a turn of yours was taken back", [headline(now), *_just_taken_back(seen)])
    for each in () if is_archived else take_backs.requests:
        if seat.id in each.awaited:
            lines = [f"{each.asker.name} asks to take back a turn{f': {each.reason}' if each.reason else '.'}"]
            lines += ["", "This would go:", *what_would_go(game, each.submission, who), "", "Please agree or refuse."]
            yield Notice(frozenset({each.id}), f"{each.asker.name} asks for a take-back", lines)
        elif seat.id == each.asker.id and each.refusers:
            lines = [f"Your take-back was refused by {' and '.join(each.refusers)}, so your turn stands."]
            lines += [] if each.is_closed else ["Until play goes on, the keeper can still grant it."]
            yield Notice(frozenset({each.id}), "your take-back was refused", lines)


def notice_of_a_move(seen: Game, seat: Seat, who: tuple[Term, ...]) -> Notice:
    """`seen` holds only what the writer and the reader may both know."""
    now = status(seen.replayed)
    owed = dict.fromkeys(f"{each.message} ({each.cite})" for each in owed_by(seen.manifest, now, who))
    lines = [headline(now), *owed, *now.reminders, *_since_last_played(seen, who), *_just_taken_back(seen)]
    return Notice(frozenset(), f"it is your move, {seat.name}", lines)


def _since_last_played(seen: Game, who: tuple[Term, ...]) -> list[str]:
    """It begins with the seat's own turn if another entered that."""
    submissions, own = seen.record.submissions, last_sent(seen, who)
    first = 0 if own is None else submissions.index(own) + (0 if own.entered_by else 1)
    since = [submission_line(seen, each) for each in submissions[first:][-_MOST_TOLD:]]
    return ["", "Since you last played:", *since] if since else []


def _just_struck(seen: Game) -> list[Submission]:
    """What has been taken back since anything was last played."""
    return [*takewhile(lambda each: each.undone, reversed(seen.record.entries))][::-1]


def _just_taken_back(seen: Game) -> list[str]:
    struck = _just_struck(seen)
    lines = [submission_line(seen, each) for each in struck[-_MOST_TOLD:]]
    return ["", f"Taken back ({struck[-1].undone}):", *lines] if struck else []


def _matter(game: Game, turn: str, owed: Awaited) -> str:
    """The same demand is a new move once its player has sent something, even if that was then taken back."""
    players = game.manifest.players_of([owed.who_term])
    orders = (each for each in game.record.entries if not (each.is_partial or each.is_correction or each.is_set_off))
    count = sum(not players.isdisjoint(speaks_for(game.manifest, each)) for each in orders)
    return sha256(repr((turn, owed.who, owed.message, count)).encode()).hexdigest()[:12]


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
