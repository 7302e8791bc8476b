"""No game or draft is lost in the page, and no move goes in twice unasked."""

import pytest
from browsing import accept, button, expect, expect_outcome, moves, ready, send, start
from pressing import Hand

import checker

TURN = "Fall 1939\nfrom Axis\nAxis spends 15 BRPs on offensives\n"


@pytest.fixture(autouse=True)
def _begun(page):
    start(page, "A World at War")


@pytest.mark.process
def test_a_draft_survives_a_closed_tab_a_restart_and_another_port(page, server, browser):
    page.fill("#draft", TURN)
    page.close(run_before_unload=True)
    with browser.new_page() as other:
        other.goto(server.address)
        other.wait_for_function("async () => (await (await fetch('/games/')).text()).includes('being written')")
        before, _ = server.port, server.kill()
        assert server.start(port=0).port != before
        other.goto(server.address)
        other.get_by_role("link", name="A World at War").click()
        expect(other.locator("#draft")).to_have_value(TURN)


@pytest.mark.process
def test_what_is_typed_while_the_server_is_down_goes_on_when_it_is_back(page, server):
    server.kill()
    page.fill("#draft", TURN)
    expect(page.locator("#trouble")).to_contain_text("not running")
    server.start()
    accept(page)
    assert moves(server) == ["Axis spends 15 BRPs on offensives"]


def test_a_double_click_adds_one_move_and_accepts_once(page, server):
    page.get_by_role("button", name="Build a fortification").dblclick(delay=150)
    expect_outcome(page, "Legal")
    button(page, "Record the turn").dblclick(delay=150)
    expect_outcome(page, "Recorded")
    assert moves(server) == ["Japan builds a fortification"]


def test_a_line_typed_while_accept_is_in_flight_is_all_that_stays(page, server):
    held = []
    page.route("**/accept", lambda route: held.append(route))
    page.fill("#draft", TURN)
    expect_outcome(page, "Legal")
    with page.expect_request("**/accept"):
        button(page, "Record the turn").click()
    page.fill("#draft", TURN + "Japan mobilizes")
    held[0].continue_()
    expect(page.locator("#draft")).to_have_value("Japan mobilizes")
    assert moves(server) == ["Axis spends 15 BRPs on offensives"]


@pytest.mark.parametrize(
    "more", ["", "fact axis_in_balkans = yes", "Germany places 2 DPs in Spain"], ids=["same", "a fact", "depends"]
)
def test_a_turn_pasted_again_is_not_accepted_unasked(page, server, more):
    page.fill("#draft", TURN)
    accept(page)
    page.fill("#draft", TURN + more)
    expect(button(page, "Record it a second time")).to_be_visible()
    expect(button(page, "Record the turn")).to_have_count(0)
    button(page, "It corrects the earlier turn").click()
    button(page, "Record the correction").or_(button(page, "Record it without the answers")).click()
    expect_outcome(page, "Corrected")
    assert moves(server).count("Axis spends 15 BRPs on offensives") == 1


@pytest.mark.process
def test_a_cancelled_download_loses_nothing(page, server):
    page.fill("#draft", TURN)
    accept(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.cancel()
    server.kill()
    page.goto(server.start().address)
    page.get_by_role("link", name="A World at War").click()
    expect(page.locator("#verdict")).to_contain_text("Axis spends 15 BRPs on offensives")


def test_accept_is_still_there_after_a_folder_could_not_be_written(page, server):
    # Permissions do not bind root, so a folder stands where the new text is first written.
    (obstacle := server.file.with_name(f".{server.file.name}.casus-draft")).mkdir()
    page.fill("#draft", TURN)
    expect_outcome(page, "Legal")
    button(page, "Record the turn").click()
    expect(page.locator("#trouble")).to_contain_text("write the file")
    expect(page.locator("#draft")).to_have_value(TURN)
    obstacle.rmdir()
    accept(page)
    assert moves(server) == ["Axis spends 15 BRPs on offensives"]


@pytest.mark.process
def test_an_outside_change_is_followed_and_a_deleted_file_can_be_had_back(page, server):
    checker.apply(server.file, TURN)
    expect(page.locator("#verdict")).to_contain_text("Axis spends 15 BRPs on offensives")
    text = server.file.read_bytes()
    server.file.unlink()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert download.value.path().read_bytes() == text
    with page.expect_navigation():
        button(page, "Save it again").click()
    ready(page)
    assert server.file.read_bytes() == text


def drafted(page):
    return page.locator("#verdict .lines > li > .row .said")


def test_a_roll_leaves_the_draft_in_view_and_shows_its_die(page, server, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[2])
    hand = Hand(page)
    hand.play_as("Everyone")
    hand.press(("usjt", "Japanese mobilizations"), "Japan mobilizes")
    hand.pick(("usat", "Random variation"), "Roll", "Roll the die")
    expect(page.locator("#trouble")).to_contain_text("Allies roll 3 for USAT")
    expect(drafted(page)).to_have_text(["Japan mobilizes"])
    accept(page)
    assert moves(server) == ["Allies roll 3 for USAT", "Japan mobilizes"]


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_draft_comes_back_after_a_correction_even_across_a_reload(page, server, is_cancelled):
    send(page, TURN)
    hand = Hand(page)
    hand.press(("rgt", "Russian expansion"), "Occupy eastern Poland")
    page.get_by_text("Correct a turn…").click()
    button(page, "Correct the turn from Axis").click()
    expect(page.locator("#correcting")).to_contain_text("is kept")
    page.reload()
    page.get_by_role("spinbutton", name="Axis spends").fill("30")
    expect(page.locator("#amendment")).to_contain_text("Adds: Axis spends 30")
    button(page, "Cancel the correction").click() if is_cancelled else accept(page)
    expect(drafted(page)).to_have_text(["Russia occupies eastern Poland"])
    assert moves(server) == [f"Axis spends {15 if is_cancelled else 30} BRPs on offensives"]


@pytest.mark.parametrize("body", ["", "<h1>502 Bad Gateway</h1>"], ids=["empty", "the proxy's own"])
def test_a_proxys_failure_is_told_and_the_turn_can_be_sent_again(page, server, body):
    page.fill("#draft", TURN)
    expect_outcome(page, "Legal")
    page.route("**/accept", lambda route: route.fulfill(status=502, body=body), times=1)
    button(page, "Record the turn").click()
    expect(page.locator("#trouble")).to_contain_text("may not have gone into the game")
    expect(page.locator("#trouble")).to_contain_text("error 502")
    accept(page)
    assert moves(server) == ["Axis spends 15 BRPs on offensives"]


def test_any_step_is_undone_even_after_a_reload_and_so_is_a_mail_that_took_anothers_place(page):
    hand = Hand(page)
    hand.write(("usat", "Axis offensive operations"), "BRPs spent", 25)
    hand.tick(("rgt", "Poland unconquered"))
    page.fill("#draft", "from Axis\nJapan mobilizes")
    ready(page)
    page.fill("#draft", "from Russia\npass")
    expect(page.locator("#trouble")).to_contain_text("Undo brings both back")
    page.reload()
    steps = ["Japan mobilizes", "Axis spends 25 BRPs on offensives", "Poland is unconquered"]
    for left in (steps, steps[1:], steps[1:2], []):
        button(page, "Undo").click()
        expect(page.locator("#verdict .remove")).to_have_count(len(left))
        expect(drafted(page)).to_contain_text(left) if left else expect(button(page, "Undo")).to_be_disabled()


def test_a_number_that_is_still_on_its_way_is_sent_with_the_turn_and_a_wrong_one_stops_it(page, server):
    hand, held = Hand(page), []
    hand.press(("usjt", "Japanese mobilizations"), "Japan mobilizes")
    field = page.get_by_role("spinbutton", name="Axis spends")
    field.press_sequentially("1500")
    button(page, "Record the turn").click()
    ready(page)
    expect(drafted(page)).to_have_text(["Japan mobilizes"])
    page.route("**/check", lambda route: held.append(route), times=1)
    with page.expect_request("**/check"):
        field.fill("15")
    button(page, "Record the turn").click()
    held[0].continue_()
    expect_outcome(page, "Recorded")
    assert moves(server) == ["Japan mobilizes", "Axis spends 15 BRPs on offensives"]
