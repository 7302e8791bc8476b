"""A server with an empty folder, headless Chromium on its list of games, and a mail server."""

import re

import pytest
from browsing import Server, Threaded, program
from post_office import PostOffice


@pytest.fixture(scope="module")
def browser():
    path, api = (
        program("chromium-headless-shell", "chromium", "chromium-browser"),
        pytest.importorskip("playwright.sync_api"),
    )
    api.expect.set_options(timeout=15_000)
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def server(tmp_path, request):
    with (Server if request.node.get_closest_marker("process") else Threaded)(tmp_path / "games") as server:
        yield server


@pytest.fixture
def visit(browser):
    """Opens an address in a browser of its own. An error in a script, or a request that leaves this computer, fails."""
    wrong, contexts = [], []

    def visit(address, **options):
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: wrong.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and wrong.append(line.text))
        page.on("request", lambda sent: re.match(r"https?://127\.0\.0\.1:|file:", sent.url) or wrong.append(sent.url))
        page.goto(address)
        page.wait_for_url(lambda url: "#key=" not in url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert wrong == []


@pytest.fixture
def post_office():
    with PostOffice() as running:
        yield running


@pytest.fixture
def page(visit, server):
    return visit(server.address)
