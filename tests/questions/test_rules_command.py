"""`rules`: searching by word and number, and the reference pages that it generates."""

from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
STORM, WAR, ORIGINS = GAMES = "gathering-storm", "world-at-war", "origins"


@pytest.fixture
def rules(casus):
    return lambda game, *words: casus("rules", game, *words, "--format", "json").json


def ids(book):
    return {rule["rule"] for rule in book["rules"]}


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_page_is_current(casus, game):
    page = (DOCS / "reference" / f"{game}.md").read_text("utf-8")
    is_current = page == casus("rules", game, "--format", "markdown").out
    assert is_current, f"docs/reference/{game}.md is stale: run `make reference`"


@pytest.mark.parametrize(
    ("game", "defaults", "unchecked"),
    [
        (
            STORM,
            {
                "italian_eai": "attack_turn",
                "danzig_without_pact": "satellite",
                "subsequent_aggression": "once",
                "war_after_aggression": "forbidden",
            },
            "Resistance",
        ),
        (WAR, {}, "tension effect tables"),
        (
            ORIGINS,
            {"placement": "anywhere", "control_needs": "6", "shared_control": "allowed", "players": "five"},
            "Aggressive French",
        ),
    ],
)
def test_the_whole_book(casus, rules, game, defaults, unchecked):
    book = rules(game)
    assert {each["name"]: str(each["values"][0]) for each in book["rulings"]}.items() >= defaults.items()
    assert any(unchecked in line for line in book["not_checked"])
    assert all(rule["cite"] and rule["text"] and "{" not in rule["cite"] for rule in book["rules"])
    text, page = casus("rules", game).out, casus("rules", game, "--format", "markdown").out
    assert all(f"[{rule}]" in text and f"| `{rule}` |" in page for rule in ids(book))
    assert text.count("Our reading:") == sum(bool(rule["reading"]) for rule in book["rules"]) > 0


@pytest.mark.parametrize(
    ("game", "number", "says"),
    [(STORM, "32.61B", "fully mobilized"), (STORM, "32.61b", "fully mobilized"), (WAR, "36.11C", "second")],
)
def test_a_number_finds_the_rule_that_cites_it(rules, game, number, says):
    found = rules(game, number)["rules"]
    assert any(says in rule["text"] for rule in found)
    assert all(number.upper() in rule["cite"] + rule["text"] for rule in found)


def test_a_number_takes_in_its_lettered_parts_and_no_neighbour(rules):
    first, second, whole = (ids(rules(STORM, number)) for number in ("26.12A", "26.12B", "26.12"))
    assert first
    assert second
    assert first != second
    assert first | second <= whole < ids(rules(STORM, "26"))
    assert not ids(rules(STORM, "6.12"))


def test_a_note_is_not_found_by_part_of_its_number(rules):
    assert "usat_capture" in ids(rules(WAR, "note 6"))
    assert "forces_sent_east" in ids(rules(WAR, "note 10")) - ids(rules(WAR, "note 1"))


@pytest.mark.parametrize(
    ("game", "one", "other"),
    [(STORM, "flag", "FLAGS"), (STORM, "Britain", "UK"), (WAR, "Rumania", "Romania"), (ORIGINS, "attack", "attacking")],
)
def test_inflections_and_aliases_find_the_same_rules(rules, game, one, other):
    assert set() < ids(rules(game, one)) == ids(rules(game, other)) < ids(rules(game))


def test_every_word_must_be_there(rules):
    assert set() < ids(rules(WAR, "Japan", "bombing")) == ids(rules(WAR, "Japan")) & ids(rules(WAR, "bombing"))


def test_a_rule_brings_its_ruling(rules):
    assert "war_after_aggression" in [each["name"] for each in rules(STORM, "26.12A")["rulings"]]


@pytest.mark.parametrize(("game", "number"), [(STORM, "34"), (WAR, "49.6")])
def test_a_rule_that_is_left_out_is_said_to_be(rules, game, number):
    book = rules(game, number)
    assert (book["rules"], len(book["not_checked"])) == ([], 1)


def test_no_match_is_an_answer(casus):
    ran = casus("rules", ORIGINS, "submarines")
    assert (ran.status, ran.out.startswith("No encoded rule matches")) == (0, True)
