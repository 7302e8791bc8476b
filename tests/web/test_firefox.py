"""The player's loop in headless Firefox."""

import os

import pytest
from browsing import GAMES, program
from scripted import ROLL, mails

import checker


@pytest.fixture(scope="module")
def firefox():
    driver, binary = program("geckodriver"), program("firefox-esr", "firefox")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(binary)
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield firefox


def found(firefox, selector):
    from selenium.webdriver.support.wait import WebDriverWait

    return WebDriverWait(firefox, 30, 0.02).until(lambda _: firefox.find_element("css selector", selector), selector)


def outcome(firefox, word):
    return found(firefox, f"#desk[aria-busy=false] > * > :not([hidden]) > [data-outcome={word}]")


def begin(firefox, server, game, strict=False):
    firefox.get(server.address)
    if strict:
        found(firefox, f"form[aria-label='{GAMES[game]}'] [name=strict]").click()
    found(firefox, f"form[aria-label='{GAMES[game]}'] .primary").click()
    found(firefox, "#desk[aria-busy=false]")


def paste(firefox, text):
    firefox.execute_script(
        "arguments[0].focus(); document.execCommand('insertText', false, arguments[1])", found(firefox, "#draft"), text
    )


@pytest.mark.parametrize(("game", "strict"), [("gathering-storm", True), ("world-at-war", False)])
@pytest.mark.process
def test_a_whole_game_is_played_from_pasted_mails_across_a_restart(firefox, server, game, strict):
    begin(firefox, server, game, strict)
    for number, mail in enumerate(mails(game, lambda: checker.load(server.file).status(), skip_passes=not strict)):
        if number == 4:
            server.kill()
            server.start()
        seen = found(firefox, "#now").get_attribute("data-seen")
        if mail is not ROLL:
            paste(firefox, mail)
            outcome(firefox, "legal")
        firefox.execute_script("arguments[0].click()", found(firefox, "#prompt .primary" if mail is ROLL else "#send"))
        found(firefox, f"#now:not([data-seen='{seen}'])")
        outcome(firefox, "accepted")
    end = checker.load(server.file)
    assert (end.check().verdict, end.status().over.partition("  (")[0] in found(firefox, "#now").text) == (
        "legal",
        True,
    )


def test_a_pressed_move_is_undone_and_a_draft_outlives_its_page(firefox, server):
    from selenium.webdriver import Keys
    from selenium.webdriver.support.wait import WebDriverWait

    begin(firefox, server, "gathering-storm")
    found(firefox, "[aria-label=Rhineland] button").click()
    outcome(firefox, "legal")
    assert "Germany demands Rhineland" in found(firefox, "#verdict").text
    found(firefox, "#undo").send_keys(Keys.CONTROL, "z")
    WebDriverWait(firefox, 15).until(lambda _: "Germany demands Rhineland" not in found(firefox, "#verdict").text)
    paste(firefox, "Germany demands Rhineland")
    firefox.refresh()
    outcome(firefox, "legal")
    assert found(firefox, "#draft").get_property("value") == "Germany demands Rhineland"
