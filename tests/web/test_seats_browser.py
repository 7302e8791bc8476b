"""Games played from seats, each in a browser of its own."""

import pytest
from browsing import (
    PHONE,
    button,
    expect,
    expect_outcome,
    go,
    invite,
    moves,
    send,
    start,
)
from scripted import mails

import checker
from checker.web.engine_queue import ENGINE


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
