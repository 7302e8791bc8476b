"""The keeper enters the levels that the sheets mark, once, on the page."""

import pytest
from browsing import GAMES, PHONE, button, expect, go, start
from visiting import Html, keeper, opened

import checker
from checker.web.game_folder import GameFolder

MOBILIZED = "game: world-at-war\nturns: [{turn: Fall 1939, moves: [Russia mobilizes]}]\n"


@pytest.fixture
def game(tmp_path):
    return opened(keeper(GameFolder(tmp_path)), MOBILIZED)


@pytest.mark.parametrize(
    ("levels", "said"),
    [
        ({"mobilization_at.RGT.second": "many"}, "many"),
        ({"mobilization_at.RGT.second": ""}, "No level was entered"),
        ({"war_threshold.USA.Germany": "9\nJapan surrenders"}, "Japan surrenders"),
    ],
)
def test_levels_that_will_not_do_change_nothing(game, levels, said):
    before = game.get("download").text
    answer = game.post("levels", version=game.version(), **levels)
    assert (answer.status_code, game.get("download").text) == (400, before)
    assert said.lower() in Html(answer.text).words.lower()


def test_a_record_that_breaks_a_rule_takes_no_levels(tmp_path):
    game = opened(keeper(GameFolder(tmp_path)), MOBILIZED.replace("Russia", "France"))
    answer = game.post("levels", version=game.version(), **{"war_threshold.USA.Germany": "9"})
    assert answer.status_code == 400 and "France mobilizes" in Html(answer.text).words


def test_a_mistyped_level_is_put_right_turns_later_and_an_emptied_one_withdrawn(game):
    second, threshold = "mobilization_at.RGT.second", "war_threshold.USA.Germany"
    game.post("levels", version=game.version(), **{second: "2", threshold: "500"})
    game.accept("Spring 1940\nfrom Axis\npass")
    assert game.post("levels", version=game.version(), **{second: "20", threshold: ""}).status_code == 200
    facts = checker.parse(game.get("download").text).state().facts
    assert facts["mobilization_at"] == {"RGT": {"second": 20}} and "war_threshold" not in facts


def test_a_search_that_is_cut_short_is_no_fault_in_the_record(game):
    game.post("levels", version=game.version(), **{"war_threshold.Russia.Germany": "24"})
    page = Html(game.get("ask", question="When can Russia declare war on Germany?").text).words
    assert "If nothing more is played, it is legal from Summer 1942" in page and "breaks a rule" not in page


def test_a_seat_sees_the_marks_and_has_no_form(tmp_path):
    game = opened(keeper(GameFolder(tmp_path)), "game: world-at-war\n")
    seat = game.invite("Russia")
    assert game.post("levels", version=game.version(), **{"war_threshold.Russia.Germany": "6"}).status_code == 200
    page = Html(seat.get("position").text)
    assert "at 6: Spring 1940" in page.words and "Record them" not in page.words
    assert seat.post("levels", version=seat.version()).status_code == 404


def test_on_a_phone_levels_are_entered_marked_and_run_on_to_the_end(page, server):
    page.set_viewport_size(PHONE)
    start(page, GAMES["world-at-war"])
    go(page, "Position")
    expect(page.locator("#sheet-rgt th:not(.ahead) abbr")).to_be_attached()
    page.locator("#sheet-rgt").scroll_into_view_if_needed()
    label, present = (
        page.locator(f"#sheet-rgt tbody tr:first-child {each}").first.bounding_box() for each in ("th", "td")
    )
    assert present["x"] >= label["x"] + label["width"] - 1
    page.get_by_text("Enter or change levels…").click()
    page.get_by_label("USA's threshold for war on Germany").fill("8")
    page.get_by_label("The first RGT mobilization").fill("40")
    button(page, "Record them, as the umpire").click()
    expect(page.locator("#done")).to_contain_text("The levels are recorded")
    assert checker.load(server.file).status().waiting_for == checker.load("world-at-war").status().waiting_for
    go(page, "Position")
    expect(page.locator("#sheet-usat")).to_contain_text("at 8: Summer 1940; by the die, Spring 1940 at the earliest")
    page.locator("#sheet-summary").get_by_role("link", name="Run on to the end").click()
    expect(page.locator("#sheet-summary .scroll tr:has(.reached) th")).to_have_text(
        ["Summer 1940", "Winter 1941", "Summer 1944"]
    )
