"""`casus serve` as a process, and what a player does in its page."""

import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from visiting import Html

import checker
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder
from checker.web.server import Server as Listener

FIXTURES = Path(__file__).parents[2] / "fixtures"
GAMES = {"gathering-storm": "Gathering Storm", "world-at-war": "A World at War", "origins": "Origins of World War II"}
LEGAL, ILLEGAL, DEPENDS = (
    (FIXTURES / f"turns/{name}.txt").read_text("utf-8") for name in ("legal", "illegal", "depends")
)
PHONE = {"width": 360, "height": 740}


def program(*names):
    """Its path. Without it a test is skipped, except in CI."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    if "CASUS_REQUIRE_BROWSER" in os.environ:
        pytest.fail(f"CASUS_REQUIRE_BROWSER is set, but there is no {names[0]} on the PATH", pytrace=False)
    pytest.skip(f"the page was not tested in a browser: there is no {names[0]} on the PATH")


class Server:
    def __init__(self, folder, *arguments):
        self.folder, self.arguments, self.port = folder, arguments, 0

    def start(self, port=None):
        options = ["--folder", self.folder, "--port", self.port if port is None else port, "--no-browser"]
        command = [sys.executable, "-m", "checker", "serve", *self.arguments, *options, "--format", "json"]
        self.process, printed = subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE, text=True), ""
        for line in self.process.stdout:
            printed += line
            if line.rstrip() == "}":
                break
        self.address = json.loads(printed)["url"]
        self.port = urlsplit(self.address).port
        return self

    def kill(self, *_):
        self.process.kill()
        self.process.communicate()

    __enter__, __exit__ = start, kill

    @property
    def file(self):
        """That of its one game."""
        (file,) = self.folder.glob("*.yaml")
        return file


class Threaded(Server):
    """In this process, where the packs are loaded already. For a test that never kills it."""

    def __enter__(self):
        self.server = Listener(GameFolder(self.folder), 0)
        self.address = self.server.keepers_address
        threading.Thread(target=self.server.run, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.host.stopped.set()
        with ENGINE.held():  # A request that is still being answered must not meet the next test in the engine.
            pass


class Caller:
    """A browser without scripts, which has followed a link with a key."""

    def __init__(self, link):
        self.link, self.opener = link, build_opener(HTTPCookieProcessor(), ProxyHandler({}))
        address, _, key = link.partition("#key=")
        self.open("enter", key=key) if key else self.open(address)

    def open(self, address, **form):
        with self.opener.open(urljoin(self.link, address), urlencode(form).encode() or None) as answer:
            return answer.read().decode()

    def accept(self, text):
        shown = Html(self.open("check", text=text)).elements
        fields = {each["name"]: each["value"] for _, each in shown if each.get("name") in ("version", "mark")}
        return lambda: self.open("accept", text=text, **fields)


def moves(server):
    with ENGINE.held():
        return [each.move for each in checker.load(server.file).check().results]


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def ready(page):
    page.wait_for_selector("#desk[aria-busy=false]")


def send(page, text):
    page.fill("#draft", text)
    accept(page)


def start(page, title, strict=False):
    form = page.get_by_role("form", name=title)
    form.get_by_label("Hold each player to their own moves").set_checked(strict)
    button(form, "Start").click()
    ready(page)


def open_fixture(page, game):
    page.set_input_files("#file", FIXTURES / f"{game}.yaml")
    button(page, "Open").click()
    ready(page)


def go(page, view):
    with page.expect_navigation():
        page.get_by_role("navigation").get_by_role("link", name=view).click()


def ask(page, question):
    page.get_by_label("Ask a question").fill(question)
    page.keyboard.press("Enter")


def expect(locator):
    from playwright import sync_api

    return sync_api.expect(locator)


def expect_outcome(page, word):
    part = "#news:visible" if word in ("Recorded", "Sent", "Rolled", "Corrected") else "#verdict"
    expect(page.locator(f"#desk[aria-busy=false] {part} .outcome h2")).to_have_text(word)


def accept(page):
    is_seat = "/seats/" in page.url
    expect_outcome(page, "Legal")
    what = "correction" if page.locator("#correcting").count() else "turn"
    button(page, f"{'Send' if is_seat else 'Record'} the {what}").click()
    expect_outcome(page, "Corrected" if what == "correction" else "Sent" if is_seat else "Recorded")


def press(within, name):
    """Presses the one button whose name holds these words, and waits for the sheets."""
    within.get_by_role("button", name=name).click()
    ready(getattr(within, "page", within))


def place(page, name):
    return page.get_by_role("group", name=name, exact=True)


def invite(keeper, name):
    if not place(keeper, name).count():
        keeper.get_by_text("Other seats").click()
    button(place(keeper, name), "Invite").click()
    expect(keeper.locator("#invitation")).to_contain_text(f"The link for {name}")
    return keeper.locator("#invitation code").text_content()
