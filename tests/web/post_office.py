"""A mail server on this computer, which can be made to refuse, hang up, hang, ask for a login and speak TLS."""

import asyncio
import email
import email.policy
import os
import socket
import ssl
from contextlib import suppress

import pytest

from checker.club.mailing import mail_server


def free_port():
    """One below those that the system hands out, in a range of this process's own."""
    first = 20_000 + os.getpid() % 500 * 20
    for port in range(first, first + 200):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    pytest.fail("there is no free port")


class PostOffice:
    def __init__(self, tls=None, password=None):
        """`tls` is "starttls" or "at once", with a certificate that nobody has vouched for."""
        self.port, self.tls, self.password, self.running = free_port(), tls, password, None
        #: By address, an answer such as "550 No such user"; "DATA 554 No", after the text; "hang up"; or "hang".
        self.trouble = {}
        self.tries, self.logins, self.mails = [], [], []

    def url(self, login=""):
        return f"{'smtps' if self.tls == 'at once' else 'smtp'}://{login}127.0.0.1:{self.port}?from=club@example.org"

    @property
    def setting(self):
        return mail_server(self.url())

    def start(self):
        import trustme
        from aiosmtpd.controller import Controller

        self.authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert("mail.example.org").configure_cert(context)
        options = {
            None: {},
            "starttls": {"tls_context": context, "require_starttls": True},
            "at once": {"ssl_context": context},
        }[self.tls]
        if self.password:
            options |= {"authenticator": self.log_in, "auth_required": True, "auth_require_tls": self.tls == "starttls"}
        self.running = Controller(
            self, "127.0.0.1", self.port, server_hostname="localhost", ready_timeout=60, **options
        )
        self.running.start()
        return self

    def stop(self, *_):
        if self.running:
            self.running.stop()
        self.running = None

    __enter__, __exit__ = start, stop

    def log_in(self, _server, _session, _envelope, _mechanism, given):
        from aiosmtpd.smtp import AuthResult

        self.logins.append((given.login.decode(), given.password.decode()))
        return AuthResult(success=given.password.decode() == self.password, handled=False)

    async def handle_RCPT(self, server, _session, envelope, address, _options):
        self.tries.append(address)
        trouble = self.trouble.get(address, "")
        if trouble == "hang up":
            server.transport.abort()
        elif trouble == "hang":
            await asyncio.sleep(60)
        elif trouble[:1].isdigit():
            return trouble
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):
        if trouble := self.trouble.get(envelope.rcpt_tos[0]):
            return trouble.removeprefix("DATA ")
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        assert envelope.rcpt_tos == [mail["To"]]
        self.mails.append(mail)
        return "250 OK"

    def collect(self):
        """The mails that have come since this was last called."""
        mails, self.mails = self.mails, []
        return mails
