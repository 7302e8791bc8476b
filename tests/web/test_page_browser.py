"""`casus serve` and its report, in headless Chromium."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml

import checker

if find_spec("playwright"):
    from playwright.sync_api import expect, sync_playwright

FIXTURES = Path(__file__).parents[2] / "fixtures"
GAMES = ["gathering-storm", "world-at-war", "origins"]
LEGAL, ILLEGAL, DEPENDS = (
    (FIXTURES / f"turns/{name}.txt").read_text("utf-8") for name in ("legal", "illegal", "depends")
)
MARKUP = "</pre><img src=planted onerror=planted=1><script>planted=1</script><b>&amp;"
PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None or not find_spec("playwright"):
        lack = "playwright is not installed" if program else "there is no chromium on the PATH"
        if "CASUS_REQUIRE_BROWSER" in os.environ:
            pytest.fail(f"CASUS_REQUIRE_BROWSER is set, but {lack}", pytrace=False)
        pytest.skip(f"the page was not tested in a browser: {lack}")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@contextmanager
def serving(*arguments):
    command = [sys.executable, "-m", "checker", "serve", *arguments, "--port", "0", "--no-browser", "--format", "json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = ""
            for line in server.stdout:
                printed += line
                if line.rstrip().endswith("}"):
                    break
            yield json.loads(printed)["url"]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def address(browser):
    with serving() as address:
        yield address


@pytest.fixture
def page(browser, address):
    """On the list of games. Any error in a script, and any request that leaves this computer, fails the test."""
    wrong = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: wrong.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and wrong.append(line.text))
        page.on("request", lambda sent: re.match(r"http://127\.0\.0\.1:|file:", sent.url) or wrong.append(sent.url))
        page.goto(address)
        yield page
    assert wrong == []


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def start(page, title):
    button(page.get_by_role("form", name=title), "Start").click()
    page.wait_for_selector(".choices")


def open_fixture(page, game):
    page.set_input_files("#file", FIXTURES / f"{game}.yaml")
    button(page, "Open").click()
    page.wait_for_selector(".choices")


def go(page, view):
    with page.expect_navigation():
        page.get_by_role("navigation").get_by_role("link", name=view).click()


def ask(page, question):
    page.get_by_label("Ask a question").fill(question)
    page.keyboard.press("Enter")


def expect_outcome(page, word):
    expect(page.locator("#verdict[aria-busy=false] .outcome h2")).to_have_text(word)


def accept(page):
    expect_outcome(page, "Legal")
    button(page, "Accept the turn").click()
    expect_outcome(page, "Accepted")


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    return yaml.safe_load(Path(download.value.path()).read_text("utf-8"))


def tab_to(page, selector):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"Tab does not reach {selector}")


def test_a_mailed_turn_of_gathering_storm_is_saved_to_the_given_file(page, tmp_path):
    served, applied = (shutil.copy(FIXTURES / "gathering-storm.yaml", tmp_path / name) for name in ("a.yaml", "b.yaml"))
    checker.apply(applied, LEGAL)
    with serving(served) as address:
        page.goto(address)
        page.fill("#draft", ILLEGAL)
        expect_outcome(page, "Illegal")
        expect(page.locator("#gutter [data-sign]")).to_have_text(["3", "4", "5"])
        expect(page.locator("#verdict .lines .badge")).to_have_text(["✕ illegal", "? depends", "✕ illegal"])
        expect(page.locator("#verdict [data-line='3'] cite")).to_contain_text("Albania")
        expect(button(page, "Accept the turn")).to_be_disabled()
        button(page, "Copy the reply").click()
        expect(page.locator("#copy")).to_contain_text("Copied")
        reply = page.evaluate("navigator.clipboard.readText()")
        assert re.search("ILLEGAL: Italy demands Greece", reply) and str(tmp_path) not in reply
        page.fill("#draft", LEGAL)
        accept(page)
        expect(page.locator("#draft")).to_be_empty()
        expect(page.locator("#standing")).to_contain_text("Winter 1938")
    assert served.read_bytes() == applied.read_bytes()


def test_a_turn_of_a_world_at_war_reaches_the_record_sheet(page):
    start(page, "A World at War")
    page.fill("#draft", "Fall 1939\nGermany declares war on Poland\nAxis spends 15 BRPs on offensives\n")
    accept(page)
    go(page, "Position")
    # 1 each: automatic, the Allies at war, the declaration, and 15 BRPs of offensives.
    sheet = page.locator(".card", has_text="U.S.-Axis Tension Record")
    change = sheet.locator("tr", has_text="Change this turn").get_by_role("link")
    expect(change).to_have_text("+4")
    expect(page.locator("#plot")).to_contain_text("USAT 4")
    change.click()
    expect(page.locator("#panel .sum > li > b")).to_have_text(["+1"] * 4)


def test_a_turn_of_origins_is_built_from_the_open_moves(page):
    page.get_by_label("Scenario").select_option("historical")
    start(page, "Origins of World War II")
    row = page.locator("#choices form", has_text="USA places")
    row.get_by_role("spinbutton").fill("2")  # The USA's whole allotment in turn 1.
    row.get_by_role("button", name="Poland").click()
    expect(page.locator("#draft")).to_have_value("Turn 1\nUSA places 2 in Poland\n")
    accept(page)
    expect(page.locator("#choices .stem").first).to_contain_text("France places")
    assert [each["moves"] for each in downloaded(page)["turns"]] == [["USA places 2 in Poland"]]
    go(page, "Position")
    board = page.locator(".card", has=page.get_by_role("heading", name="Board"))
    expect(board.locator("tr", has_text="Poland").locator("td")).to_have_text(["2", "", "", "", ""])


@pytest.mark.parametrize(("flags", "verdict"), [("0", "Legal"), ("1", "Illegal")])
def test_a_depends_is_settled_in_place(page, flags, verdict):
    open_fixture(page, "gathering-storm")
    page.fill("#draft", DEPENDS)
    expect_outcome(page, "Depends")
    line = page.locator("#verdict [data-line='3']")
    line.get_by_role("spinbutton", name="How many flags").fill(flags)
    button(line, "State").click()
    expect_outcome(page, verdict)
    assert f"\nRussia has {flags} flag" in page.input_value("#draft")


def test_a_question_is_answered_and_leads_on(page):
    start(page, "Gathering Storm")
    ask(page, "Can Italy invade Greece?")
    heading = page.locator("#panel h2")
    expect(heading).to_have_text("Italy demands Greece ✕ illegal")
    page.locator("#panel").get_by_role("link", name="Italy demands Albania").click()
    expect(heading).to_have_text("Italy demands Albania ✕ illegal")
    button(page, "← Back").click()
    expect(heading).to_have_text("Italy demands Greece ✕ illegal")


def test_a_question_that_is_not_understood_offers_some_that_are(page):
    start(page, "Gathering Storm")
    ask(page, "Is it raining?")
    expect(page.locator("#panel h2")).to_have_text("Not understood")
    offer = page.locator("#panel a").first
    question = offer.inner_text()
    offer.click()
    expect(page.locator("#panel .asked bdi")).to_have_text(question)


def test_a_greeting_is_skipped_and_a_slip_mended_in_place(page):
    start(page, "Gathering Storm")
    page.fill("#draft", "Hello all,\nSummer 1935\nGermany demands Rhinland\n")
    expect(page.locator("#verdict .lines > li")).to_have_count(1)
    button(page, "Germany demands Rhineland").click()
    expect_outcome(page, "Legal")
    assert page.input_value("#draft").startswith("Hello all,\nSummer 1935\nGermany demands Rhinland\n")


def test_typing_gets_a_verdict_at_once_and_a_complaint_only_after_a_pause(page):
    page.clock.install(time=0)
    start(page, "Gathering Storm")
    page.clock.pause_at(3600)
    page.locator("#draft").press_sequentially("Summer 1935\nItaly demands Greece")
    expect_outcome(page, "Illegal")
    with page.expect_response(re.compile("/check$")):
        page.keyboard.type("x")
    expect(page.locator("#verdict[aria-busy=true] .outcome h2")).to_have_text("Illegal")
    page.clock.resume()
    expect_outcome(page, "Not judged yet")


def test_an_earlier_turn_has_its_own_graph_and_whys(page):
    open_fixture(page, "gathering-storm")
    go(page, "Position")
    page.get_by_label("Turn", exact=True).select_option("Spring 1935")
    with page.expect_navigation():
        button(page, "Show").click()
    page.locator("#graph a", has_text="Austria").click()
    expect(page.locator("#panel h2")).to_have_text("Germany demands Austria ✕ illegal")
    expect(page.locator("#panel .rule.bad").first).to_contain_text("Rhineland")


def test_a_refused_move_opens_its_why(page):
    start(page, "Gathering Storm")
    page.get_by_label("Show refused moves").check()
    page.get_by_role("link", name="Italy demands Greece: illegal").click()
    expect(page.locator("#panel .rule.bad").first).to_contain_text("Albania")


def test_markup_stays_text(page, tmp_path):
    def expect_text(selector, text=MARKUP):
        expect(page.locator(selector)).to_contain_text(text)
        assert page.evaluate("[window.planted, document.querySelector('[src=planted]')]") == [None, None]

    start(page, "Gathering Storm")
    page.fill("#draft", f"Summer 1935\nGermany demands Rhinland {MARKUP}\n")
    expect_text("#verdict .said")
    ask(page, "<img src=planted>")
    expect_text("#panel", "<img src=planted>")
    page.keyboard.press("Escape")
    page.fill("#draft", f"Summer 1935\nnote: {MARKUP}\nGermany demands Rhineland\n")
    expect_text("#verdict .note")
    accept(page)
    go(page, "Record")
    expect_text(".note")
    with page.expect_download() as download:
        page.get_by_role("link", name="Report").click()
    download.value.save_as(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect_text(".note")


def test_a_turn_is_played_by_keyboard_alone(page):
    keys = page.keyboard
    tab_to(page, "[aria-label='Gathering Storm'] button")
    keys.press("Enter")
    page.wait_for_selector(".choices")
    tab_to(page, "#find")
    keys.type("demands Ethiopia")
    tab_to(page, "[data-move='Italy demands Ethiopia']")
    keys.press("Enter")
    expect_outcome(page, "Legal")
    tab_to(page, "#verdict a.sentence")
    keys.press("Enter")
    expect(page.locator("#panel h2")).to_have_text("Italy demands Ethiopia ✓ legal")
    keys.press("Escape")
    expect(page.locator("#verdict a.sentence")).to_be_focused()
    tab_to(page, "#verdict .primary")
    keys.press("Enter")
    expect_outcome(page, "Accepted")
    expect(page.locator(".outcome")).to_be_focused()


def test_a_sheet_is_one_tab_stop_with_arrows_inside(page):
    open_fixture(page, "origins")
    go(page, "Position")
    tab_to(page, ".sheet a")
    visited = []
    for key in ("End", "ArrowUp", "Home", "ArrowRight"):
        page.keyboard.press(key)
        visited.append(page.evaluate("document.activeElement.closest('tr').cells[0].textContent"))
    assert visited == ["United States", "Russia", "Alsace-Lorraine", "Austria"]
    page.keyboard.press("Tab")
    expect(page.locator(".sheet").nth(1).locator(":focus")).to_have_count(1)


@pytest.mark.parametrize("game", GAMES)
def test_no_view_is_wider_than_a_phone(page, game):
    page.set_viewport_size(PHONE)
    open_fixture(page, game)
    for view in ("Position", "Record", "Rules", "Play"):
        go(page, view)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], view
        for sheet in page.locator(".latest").all():
            assert sheet.locator("thead th").last.bounding_box()["x"] < PHONE["width"]


def test_the_report_explains_a_figure_and_fetches_nothing(page, casus, tmp_path):
    casus("report", FIXTURES / "origins.yaml", "report.html")
    sent, file = [], (tmp_path / "report.html").as_uri()
    page = page.context.new_page()
    page.on("request", lambda request: sent.append(request.url))
    page.goto(file)
    expect(page.locator(".masthead")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    page.locator("tr.total button").last.click()
    expect(page.locator(":popover-open h2")).to_have_text("score.Germany is 20")
    assert sent == [file]
