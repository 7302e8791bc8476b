"""The terminal and the page give the same lines for each kind of answer."""

import re
from html import unescape
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser
from web.visiting import keeper, opened

import checker
from checker.answers.kinds import OUTLINES
from checker.web.game_folder import GameFolder

FIXTURES = Path(__file__).parents[2] / "fixtures"
STORM = (FIXTURES / "gathering-storm.yaml").read_text("utf-8")
WAR = (FIXTURES / "world-at-war.yaml").read_text("utf-8")
ATTACK = """game: origins
turns:
  - {turn: 1, from: USA, moves: [USA places 2 in Poland]}
  - {turn: 1, from: France, moves: [France places 4 in Poland]}
"""
#: What only a terminal shows: a place in a file, a rule's id, and what to type.
FOR_THE_TERMINAL = re.compile(r"\b(game\.yaml|stdin):\d+|  \[\w+\]$|^Understood as: .*|^ +\w+: .* \(default\).*", re.M)


def words_of(text):
    """Layout apart: the terminal brackets a citation, wraps a long line, and puts a move's aside behind #."""
    return re.sub(r"[()\[\]#✓✕?!→←…]|->|<-", " ", text).split()


def page_rows(html, within=".answer"):
    root = LexborHTMLParser(html).css_first(within)
    # The page puts "rule" in front of a citation that is a bare number.
    for cite in root.css("cite"):
        cite.replace_with(re.sub(r"(^|; )rule (?=\d)", r"\1", cite.text()))
    return [unescape(row.text()) for row in root.css(".row")]


def assert_same_lines(terminal, rows):
    """Each line of the page begins a line of the terminal, in the same order, and no word is left over."""
    assert len(rows) > 1
    lines = [words for line in FOR_THE_TERMINAL.sub("", terminal).splitlines() if (words := words_of(line))]
    for row in filter(None, map(words_of, rows)):
        said = lines.pop(0)
        while len(said) < len(row) and lines:
            said += lines.pop(0)
        assert said == row
    assert lines == []


@pytest.fixture
def on_the_page(tmp_path):
    return lambda text: opened(keeper(GameFolder(tmp_path / "games")), text)


ASKED = {
    "WhyMove": (STORM, "Can Italy invade Greece?"),
    "WhyFact": (WAR, "Why is RGT so high?"),
    "Effects": (STORM, "What happens if Italy demands Albania?"),
    "Plan": (STORM, "How soon can Italy attack Greece?"),
    "Moves": (STORM, "What can Italy do?"),
    "Status": (ATTACK, "Whose move is it?"),
    "Rulebook": (STORM, "What does rule 10.22 say?"),
}


#: Those that `ask` gives; one with a test of its own; two that the page draws; and the page's own kind.
KINDS = {*ASKED, "State", "WhatIf", "Graph", "WhyStep"}


def test_every_kind_of_answer_is_compared():
    assert {kind.__name__ for kind in OUTLINES} == KINDS


@pytest.mark.parametrize("kind", ASKED)
def test_an_answer(casus, write, on_the_page, kind):
    game, question = ASKED[kind]
    assert type(checker.parse(game).ask(question).answer).__name__ == kind
    page = on_the_page(game).get("ask", question=question).text
    assert_same_lines(casus("ask", write("game.yaml", game), question).out, page_rows(page))


@pytest.mark.parametrize(
    ("game", "subject"),
    [(STORM, "Germany demands Baltic States"), (STORM, "taken"), (ATTACK, "France attacks USA in Poland")],
    ids=["depends", "a family", "a die"],
)
def test_why(casus, write, on_the_page, game, subject):
    turn = checker.parse(game).turn
    page = on_the_page(game).get("why", subject=subject, turn=turn).text
    assert_same_lines(casus("why", write("game.yaml", game), subject, "--turn", turn).out, page_rows(page))


def test_the_verdicts_on_a_turn(casus, write, on_the_page):
    turn = (
        "Winter 1938\nfrom Axis\nItaly demands Greece\nGermany researches West Wall\nclaim victory_points.Germany = 1\n"
    )
    terminal = casus("check", write("game.yaml", STORM), "-", stdin=turn).out.partition("\n\n")[0]
    assert_same_lines(terminal, page_rows(on_the_page(STORM).post("check", turn).text, "#verdict .lines"))


def test_a_take_back(casus, write, on_the_page):
    game = on_the_page(STORM)
    rows = page_rows(game.post("undo", version=game.version()).text, "#done")
    terminal = re.sub(r"It stays in .*", "", casus("undo", write("game.yaml", STORM)).out)
    assert_same_lines(re.split(r"\n\w+ \d+: waiting for", terminal)[0], rows)


STRUCK = {"steps": "Germany demands Rhineland", "without": "yes"}


def test_a_what_if(casus, write, on_the_page):
    terminal = casus("what-if", write("game.yaml", STORM), "--without", STRUCK["steps"]).out
    assert_same_lines(terminal, page_rows(on_the_page(STORM).get("what-if", **STRUCK).text))


def test_the_page_shows_every_move_that_a_what_if_makes_illegal(on_the_page):
    spoilt = checker.parse(STORM).what_if(without=["Germany demands Rhineland"]).made_illegal
    rows = [" ".join(row.split()) for row in page_rows(on_the_page(STORM).get("what-if", **STRUCK).text)]
    assert len(spoilt) == 11
    assert [row for row in rows if row.startswith("✕ illegal")] == [
        f"✕ illegal {each.move} ({each.turn})" for each in spoilt
    ]
