"""Games played from seats, each in a browser of its own."""

import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
import trustme
from browsing import (
    PHONE,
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
    send,
    start,
)
from scripted import mails

import checker
from checker.web.engine_queue import ENGINE

NGINX = """daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log off;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  server {{
    listen 127.0.0.1:{outer} ssl; ssl_certificate site.pem; ssl_certificate_key site.pem;
    location / {{ proxy_pass http://127.0.0.1:{inner}; proxy_set_header Host $http_host; }}
  }}
}}"""


def free_port():
    """One below those that the system hands out, any of which another test may be given before nginx starts."""
    for port in range(20_000, 21_000):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    pytest.fail("there is no free port")


@contextmanager
def nginx(folder, outer, inner):
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    (folder / "nginx.conf").write_text(NGINX.format(outer=outer, inner=inner))
    with subprocess.Popen([program("nginx", "/usr/sbin/nginx"), "-p", folder, "-c", "nginx.conf"]) as proxy:
        while not (folder / "nginx.pid").exists() and proxy.poll() is None:
            time.sleep(0.05)
        try:
            yield
        finally:
            proxy.terminate()


@pytest.mark.process
def test_five_seats_play_a_whole_game_across_a_restart(page, server, visit):
    start(page, "Origins of World War II")
    go(page, "Seats")
    seats = {name: visit(invite(page, name)) for name in ("USA", "France", "Britain", "Russia", "Germany")}
    seats["France"].set_viewport_size(PHONE)
    assert [each.url for each in seats.values() if "key" in each.url] == []
    for number, mail in enumerate(mails("origins", lambda: checker.load(server.file).status())):
        if number == 12:
            server.kill()
            server.start()
        _, sender, orders = mail.split("\n", 2)
        seat = seats[sender.removeprefix("from ")]
        seat.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(seat.locator("#prompt h2")).to_contain_text("Your move")
        send(seat, orders)
    assert any("rolls" in each for each in moves(server))
    expect(seats["France"].locator("#now h2")).to_contain_text("wins")
    assert seats["France"].evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_crisis_takes_one_submission_a_side_behind_a_proxy_with_tls(visit, tmp_path):
    outer = free_port()
    with (
        Server(tmp_path / "club", "gathering-storm", "--public", f"https://127.0.0.1:{outer}") as server,
        nginx(tmp_path, outer, server.port),
    ):
        keeper = visit(server.address)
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
        assert moves(server) == [
            "Germany demands Rhineland",
            "Allies threaten war over Rhineland",
            "Germany presses on over Rhineland",
            "Allies back down over Rhineland",
        ]


def test_a_year_with_secret_dps(page, server, visit):
    start(page, "A World at War")
    go(page, "Seats")
    seats = {name: visit(invite(page, name)) for name in ("Axis", "Japan", "Allies", "Russia")}
    orders = {
        ("Spring 1940", "Axis"): "fact year_start_brps.Germany = 200\nfact territory_dps.Germany = 0\n"
        "Germany places 2 DPs in Spain\nGermany places 1 DP in Sweden",
        ("Summer 1940", "Axis"): "Germany names Spain",
    }

    def allies_see():
        seats["Allies"].goto(seats["Allies"].url + "record")
        text = seats["Allies"].locator("main").text_content()
        go(seats["Allies"], "Play")
        return [target for target in ("Spain", "Sweden") if f"in {target}" in text]

    seen = {}
    while (now := checker.load(server.file).status()).turn != "Spring 1941":
        seen.setdefault(now.turn, None)
        seen[now.turn] = seen[now.turn] if seen[now.turn] is not None else allies_see()
        who = {"Germany": "Axis", "Italy": "Axis", "Britain": "Allies", "France": "Allies", "USA": "Allies"}
        name = who.get(now.waiting_for[0], now.waiting_for[0])
        send(seats[name], f"{now.turn}\n{orders.pop((now.turn, name), 'pass')}")
    assert (seen["Summer 1940"], seen["Fall 1940"], orders) == ([], ["Spain"], {})


@pytest.mark.parametrize("slow", ["now?*", "check"])
def test_accept_is_not_lost_when_a_rivals_move_comes_in_at_that_moment(page, server, visit, slow):
    start(page, "A World at War")
    go(page, "Seats")
    axis, held = visit(invite(page, "Axis")), []
    axis.fill("#draft", "Japan mobilizes")
    expect_outcome(axis, "Legal")
    axis.route(f"**/{slow}", lambda route: held.append(route), times=1)
    with ENGINE.held():
        checker.apply(server.file, "Fall 1939\nfrom Russia\npass")
    while not held:
        axis.wait_for_timeout(50)
    button(axis, "Send the turn").click()
    held[0].continue_()
    expect_outcome(axis, "Sent")
    axis.wait_for_timeout(300)
    expect_outcome(axis, "Sent")
