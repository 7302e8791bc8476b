"""Times the page in headless Chromium, from a pasted turn to its verdict on the screen, and from a press to the sheets.

Each fixture is served without its last submission, which is then pasted. Every run has a server of its own, so that no
verdict comes from a cache of the run before.
"""

from __future__ import annotations

import json
import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import yaml
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measuring import GAMES, Row, casus, fixture, timed

_RUNS = 5
#: Milliseconds between opening the page and pasting, in which the browser finishes starting.
_SETTLING = 1000

_PRESSES = 8
_PRESSERS = (
    ("gathering-storm", "Axis"),
    ("world-at-war", "Axis"),
    ("world-at-war", "Everyone"),
    ("origins", "Germany"),
)
_OPEN_CONTROLS = "#sheets [data-press]:not(.remove, [aria-label^='−'])"

_WAR = """  - turn: Winter 1938
    facts: {war_threshold_met.Germany.Allies: yes}
    moves: [Germany declares war on Allies]
  - turn: Spring 1939
"""

_TYPED = {
    "gathering-storm": (
        "Can Italy invade Greece?",
        "what is british support",
        "When can Germany declare war on Russia",
    ),
    "world-at-war": (
        "Can Germany declare war on Spain?",
        "what is effective USAT",
        "How many DPs does Britain have left",
    ),
    "origins": ("Can Germany attack France in Poland?", "what is the french score", "Who controls Austria"),
}

#: Milliseconds to the verdict and to the sheets, timed inside the browser.
#: A task posted from an animation frame runs once that frame is painted.
_ENTER = """(control, text) => {
  const began = performance.now();
  const painted = (id, changes) => new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }).observe(document.getElementById(id), changes);
  });
  if (text === null) control.click();
  else {
    control.value = text;
    control.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  }
  const verdict = painted("verdict", { childList: true, subtree: true, characterData: true });
  return Promise.all([verdict, painted("desk", { attributeFilter: ["aria-busy"] })]);
}"""


def verdicts() -> Iterator[Row]:
    with _chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for game in GAMES:
            file, turn = _without_its_last_turn(game, Path(folder))
            verdict, sheets = zip(*(_paste(browser, file, turn) for _ in range(_RUNS)), strict=True)
            detail = f"worst {max(verdict):.0f}; to the sheets {statistics.median(sheets):.0f}, worst {max(sheets):.0f}"
            yield Row(f"from a paste to its verdict, {game}", statistics.median(verdict), "ms", 200, detail)


def presses() -> Iterator[Row]:
    """Seeded presses on whatever is open, as the keeper. No draft comes twice, and the first is on a new server."""
    with _chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for game, sender in _PRESSERS:
            file, _ = _without_its_last_turn(game, Path(folder))
            times = [each for seed in range(_RUNS) for each in _press(browser, file, sender, Random(seed))]
            detail = f"worst {max(times):.0f}, of {len(times)}"
            yield Row(f"a press, {game}, as {sender}", statistics.median(times), "ms", 200, detail)


def positions() -> Iterator[Row]:
    """The first Position view of each fixture, and of a Gathering Storm game that has ended."""
    ended = fixture("gathering-storm").read_text("utf-8") + _WAR
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {game: fixture(game).read_text("utf-8") for game in GAMES}.items() | {("ended", ended)}:
            file = Path(folder, f"{name}.yaml")
            file.write_text(text, "utf-8")
            with serving(file, "--folder", Path(folder, "games")) as (address, _):
                opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
                view = opener.open(address).url + "position"
                yield Row(f"first Position view, {name}", timed(partial(opener.open, view)), "s", 1)


def suggestions() -> Iterator[Row]:
    """The server's answer to each keystroke of some questions, the first on a new server among them."""
    with tempfile.TemporaryDirectory() as folder:
        for game, questions in _TYPED.items():
            with serving(shutil.copy(fixture(game), folder), "--folder", Path(folder, "games")) as (address, _):
                opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
                view = opener.open(address).url + "suggest?"
                texts = (each[:length] for each in questions for length in range(1, len(each) + 1))
                times = [1000 * timed(partial(opener.open, view + urlencode({"text": each}))) for each in texts]
            detail = f"median {statistics.median(times):.0f} of {len(times)}; the first took {times[0]:.0f}"
            yield Row(f"slowest suggestion, {game}", max(times), "ms", 100, detail)


@contextmanager
def _chromium() -> Iterator[Browser]:
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        raise RuntimeError("This benchmark needs chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def _without_its_last_turn(game: str, folder: Path) -> tuple[Path, str]:
    record = yaml.safe_load(fixture(game).read_text("utf-8"))
    while not record["turns"][-1].get("moves"):
        record["turns"].pop()
    turn, file = yaml.safe_dump(record["turns"].pop(), sort_keys=False), folder / f"{game}.yaml"
    file.write_text(yaml.safe_dump(record, sort_keys=False), "utf-8")
    return file, turn


@contextmanager
def _opened(browser: Browser, file: Path) -> Iterator[Page]:
    """The game on a new server, whose folder holds no earlier draft."""
    with (
        tempfile.TemporaryDirectory() as games,
        serving(file, "--folder", games) as (address, _),
        browser.new_page() as page,
    ):
        page.goto(address)
        yield page


def _press(browser: Browser, file: Path, sender: str, chance: Random) -> Iterator[float]:
    with _opened(browser, file) as page:
        page.select_option("#sender", label=sender)
        for _number in range(_PRESSES):
            page.wait_for_selector("#desk[aria-busy=false]")
            page.wait_for_timeout(_SETTLING / 2)
            control = chance.choice(page.locator(_OPEN_CONTROLS).element_handles())
            lowest = control.get_attribute("data-least")
            number = None if lowest is None else str(max(int(lowest), int(control.input_value() or 0) + 1))
            yield control.evaluate(_ENTER, number)[1]


def _paste(browser: Browser, file: Path, turn: str) -> list[float]:
    with _opened(browser, file) as page:
        page.wait_for_selector("#desk[aria-busy=false]")
        page.wait_for_timeout(_SETTLING)
        times: list[float] = page.locator("#draft").evaluate(_ENTER, turn)
        outcome = page.locator("#verdict .outcome").get_attribute("data-outcome")
    if outcome != "legal":
        raise RuntimeError(f"The last submission of {file.name} is legal, but the page says: {outcome}")
    return times


@contextmanager
def serving(*arguments: object) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """The keeper's address, and the process."""
    command = casus("serve", *arguments, "--port", 0, "--no-browser", "--format", "json")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            printed = ""
            for line in server.stdout:
                printed += line
                if line == "}\n":
                    break
            yield json.loads(printed)["url"], server
        finally:
            server.terminate()
