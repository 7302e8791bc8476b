"""No game or draft is lost in the page, and no move goes in twice unasked."""

import pytest
from browsing import accept, button, expect, expect_outcome, moves, ready, start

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
