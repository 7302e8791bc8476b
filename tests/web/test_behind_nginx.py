"""The page behind nginx with TLS, set up by the manual's own recipe."""

import io
import re
import ssl
import subprocess
import time
from contextlib import contextmanager
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import pytest
import trustme
from browsing import (
    FIXTURES,
    Server,
    accept,
    button,
    expect,
    expect_outcome,
    go,
    invite,
    moves,
    place,
    press,
    program,
    ready,
    send,
)
from post_office import free_port
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from checker.language.mail import MOST_MAIL_BYTES

RECIPE = re.search(r"```nginx\n(.*?)```", (FIXTURES.parent / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[1]
AROUND = """daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
http {
  access_log access.log;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  %s
}"""


@contextmanager
def nginx(folder, outer, inner):
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    site = RECIPE.replace("listen 443", f"listen 127.0.0.1:{outer}").replace(":8039", f":{inner}")
    (folder / "nginx.conf").write_text(AROUND % re.sub(r"/etc/ssl/[\w.]+", "site.pem", site))
    with subprocess.Popen([program("nginx", "/usr/sbin/nginx"), "-p", folder, "-c", "nginx.conf"]) as proxy:
        while not (folder / "nginx.pid").exists() and proxy.poll() is None:
            time.sleep(0.05)
        try:
            yield
        finally:
            proxy.terminate()


@pytest.fixture
def hosted(tmp_path):
    outer = free_port()
    with (
        Server(tmp_path / "club", "gathering-storm", "--public", f"https://127.0.0.1:{outer}") as server,
        nginx(tmp_path, outer, server.port),
    ):
        server.public = f"https://127.0.0.1:{outer}"
        yield server


@pytest.fixture
def keeper(visit, hosted):
    page = visit(f"{hosted.public}/#key={hosted.address.partition('=')[2]}", ignore_https_errors=True)
    ready(page)
    return page


def test_a_crisis_takes_one_submission_a_side(visit, hosted, keeper):
    go(keeper, "Seats")
    axis, allies = (visit(invite(keeper, name), ignore_https_errors=True) for name in ("Axis", "Allies"))
    assert [(each["secure"], each["httpOnly"]) for each in axis.context.cookies()] == [(True, True)]
    axis.fill("#draft", "We march into the Rhineland.")
    expect_outcome(axis, "Legal")
    press(place(axis, "If the Allies threaten war over Rhineland"), "presses on")
    expect(axis.locator("#verdict .lines > li").last).to_contain_text("If Allies threaten war")
    accept(axis)
    expect(allies.locator("#now")).to_contain_text("Rhineland")
    assert "If Allies threaten" not in allies.locator("main").inner_text()
    send(allies, "We threaten war over the Rhineland. If you press on, we back down.")
    assert moves(hosted) == [
        "Germany demands Rhineland",
        "Allies threaten war over Rhineland",
        "Germany presses on over Rhineland",
        "Allies back down over Rhineland",
    ]


def test_no_key_reaches_a_log_though_a_link_is_opened_while_the_server_is_down(visit, hosted, keeper, tmp_path):
    go(keeper, "Seats")
    link = invite(keeper, "Axis")
    axis = visit(link, ignore_https_errors=True)
    hosted.kill()
    axis.goto("about:blank")
    assert axis.goto(link).status == 502
    hosted.start()
    axis.reload()
    ready(axis)
    logs = [(tmp_path / name).read_text() for name in ("access.log", "error.log")]
    assert all("/seats/" in log for log in logs) and "key" not in axis.url
    assert [key for key in (link.partition("=")[2], hosted.address.partition("=")[2]) if key in "".join(logs)] == []


def test_a_redirect_stays_in_tls_and_the_largest_mail_gets_through(hosted, keeper):
    game = keeper.url
    keeper.goto(f"{hosted.public}/games")
    assert keeper.url == f"{hosted.public}/games/"
    mail = FileStorage(io.BytesIO(b"Content-Type: image/png\n\n".ljust(MOST_MAIL_BYTES, b"x")), "a.eml")
    boundary, body = encode_multipart({"file": mail})
    cookie = "{name}={value}".format(**keeper.context.cookies()[0])
    sent = Request(f"{game}mail", body, {"Cookie": cookie, "Content-Type": f"multipart/form-data; boundary={boundary}"})
    with build_opener(ProxyHandler({}), HTTPSHandler(context=ssl._create_unverified_context())).open(sent) as answer:
        assert b"Attached, and not read" in answer.read()


def test_neither_a_reload_nor_enter_ends_a_link(visit, keeper):
    go(keeper, "Seats")
    link = invite(keeper, "Axis")
    keeper.reload()
    expect(keeper.locator("#repeated")).to_be_visible()
    with keeper.expect_navigation():
        place(keeper, "Axis").get_by_label("E-mail address").fill("axis@example.org")
        keeper.keyboard.press("Enter")
    expect(place(keeper, "Axis").get_by_label("E-mail address")).to_have_value("axis@example.org")
    ready(visit(link, ignore_https_errors=True))


def test_a_player_finds_the_seat_at_the_root_and_has_a_turn_taken_back(visit, hosted, keeper):
    go(keeper, "Seats")
    axis, allies = (visit(invite(keeper, name), ignore_https_errors=True) for name in ("Axis", "Allies"))
    axis.goto(hosted.public)
    axis.get_by_role("link", name="Gathering Storm").click()
    expect(axis).to_have_title(re.compile("^Your move · Axis · Play"))
    send(axis, "German diplomat to Hungary.")
    expect(axis).to_have_title(re.compile("^Axis · Play"))
    axis.get_by_text("Ask to take this turn back").click()
    button(axis.locator("#news"), "Ask for a take-back").click()
    expect(axis.locator("#prompt")).to_contain_text("It needs the agreement of Allies")
    button(allies, "Agree").click()
    expect(allies.locator("#news")).to_contain_text("Taken back")
    expect(axis).to_have_title(re.compile("^Your move · Axis"))
    assert moves(hosted) == []
