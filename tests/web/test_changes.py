"""What the page shows of a change is what was recorded, and a file that is opened changes nothing unasked."""

import io
import json

import pytest
from visiting import Html, keeper, opened, outcome, upload

import checker
from checker.web.game_folder import GameFolder

DEMAND = "Spring 1935\nfrom Axis\nGermany demands Rhineland\n"
THREAT = "Spring 1935\nfrom Allies\nAllies threaten war over Rhineland\n"
ORIGINS = "game: origins\nturns:\n- {turn: 1, from: USA, moves: [USA places 2 in Austria]}\n"
ATTACK = "Turn 1\nfrom France\nFrance places 4 in Austria\nFrance attacks USA in Austria"
MINE = """game: gathering-storm
turns:
- {turn: Spring 1935, from: Allies, moves: [France places a diplomatic counter in Poland]}
- {turn: Spring 1935, from: Axis, moves: [Italy places a diplomatic counter in Greece]}
"""


@pytest.fixture
def client(tmp_path):
    return keeper(GameFolder(tmp_path))


def changed(response):
    return Html(response.text.partition('class="passing"')[0].rpartition("</ol>")[2]).words


def test_a_bare_demand_changes_nothing_until_it_is_answered(client):
    game = opened(client, "game: gathering-storm\n")
    certain, _, conditional = changed(game.accept(DEMAND)).partition("If the Allies accept Rhineland:")
    assert "fallen" not in certain and "Rhineland has fallen" in conditional
    assert "Rhineland has fallen" in changed(game.accept("Spring 1935\nfrom Allies\nAllies accept Rhineland"))


def test_what_it_changed_is_after_the_waiting_orders(client):
    game = opened(client, "game: gathering-storm\n")
    game.accept(f"{DEMAND}If Allies threaten war over Rhineland: Germany presses on over Rhineland")
    turn = f"{THREAT}If Germany presses on over Rhineland: Allies back down over Rhineland"
    previewed = Html(game.post("changes", turn).text.partition("Answer the sender")[0]).words
    for said in (previewed, changed(game.accept(turn))):
        assert "Rhineland has fallen" in said and "has not" not in said and "If the" not in said


def test_what_it_changed_is_after_the_die_which_is_taken_back_with_its_attack(client, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[1])
    game = opened(client, ORIGINS)
    said = changed(game.invite("France").accept(ATTACK))
    # At 2-1 a 2 is an exchange.
    assert "France has 2 PFs in Austria, instead of 0" in said and "USA has 0 PFs in Austria, instead of 2" in said
    going = Html(game.get("now").text).words.partition("Take back")[2]
    assert "France attacks USA in Austria" in going and "France rolls 2" in going
    assert "USA has 2 PFs in Austria, instead of 0" in changed(game.post("undo", version=game.version()))
    assert [each.move for each in checker.load(tmp_path / "game.yaml").check().results] == ["USA places 2 in Austria"]


def test_every_submission_of_the_turn_is_offered_for_correction_and_opens_its_own_text(client):
    game, sent = opened(client, "game: world-at-war\n"), []
    for sender, move in [
        ("Axis", "Germany declares war on Norway"),
        ("Axis", "Italy declares war on Greece"),
        ("Japan", "Japan mobilizes"),
    ]:
        game.accept(f"Fall 1939\nfrom {sender}\n{move}")
        sent.append(move)
    buttons = map(json.loads, Html(game.get("now").text).values("data-correct"))
    assert [game.get("recorded", **each).json["text"].splitlines()[-1] for each in buttons] == sent


def test_take_back_is_offered_where_the_rules_cannot_play_the_record(client, tmp_path):
    game = opened(client, "game: origins\nstart: {turn: 3, facts: {pfs: {Poland: {USA: 199}}}}\nturns:\n- {turn: 3}\n")
    with (tmp_path / "game.yaml").open("a") as file:
        file.write("- {turn: 3, moves: [USA places 6 in Poland]}\n")
    failed = game.get("")
    (version,) = (each["value"] for _, each in Html(failed.text).elements if each.get("name") == "version")
    assert (failed.status_code, game.post("undo", version=version).status_code, game.get("").status_code) == (
        400,
        200,
        200,
    )


@pytest.mark.parametrize(
    ("theirs", "shown"),
    [
        (MINE.replace("Greece]}", "Greece], undone: mine now}"), "It takes back: Spring 1935, from Axis: Italy places"),
        (MINE + "- {turn: Summer 1935, from: Axis}\n", "It adds: Summer 1935, from Axis: pass"),
        (
            MINE + "- {turn: Summer 1935, moves: [{move: Italy demands Greece, allowed: why not}]}\n",
            "It waives the rules for: Italy demands Greece (why not)",
        ),
    ],
    ids=["a take-back", "a pass in my name", "a waiver"],
)
@pytest.mark.parametrize("is_dropped", [False, True])
def test_an_opened_file_changes_nothing_until_the_player_has_seen_and_chosen(
    client, tmp_path, theirs, shown, is_dropped
):
    game = opened(client, MINE)
    if is_dropped:
        page = Html(game.post("mail", file=(io.BytesIO(theirs.encode()), "game.yaml")).json["notice"])
    else:
        page = Html(upload(client, theirs).text)
    assert shown in page.words and "This is that game" in page.words and "It is a new game" in page.words
    assert [path.read_text() for path in tmp_path.glob("*.yaml")] == [MINE]
    chosen = {
        each["name"]: each["value"] for _, each in page.elements if each.get("name") in ("name", "theirs", "version")
    }
    assert game.post("merge", **chosen | {"version": "older"}).status_code == 409
    assert game.post("merge", **chosen).status_code == 200
    assert checker.load(tmp_path / "game.yaml").status().fingerprint == checker.parse(theirs).status().fingerprint


@pytest.mark.parametrize("theirs", [ORIGINS, MINE.replace("Poland", "Spain").replace("Greece", "Turkey")])
def test_another_game_is_never_offered_for_adoption(client, tmp_path, theirs):
    game = opened(client, MINE)
    notice = game.post("mail", file=(io.BytesIO(theirs.encode()), "game.yaml")).json["notice"]
    assert "another game" in notice and "Adopt" not in notice
    assert game.post("adopt", name="game.yaml", theirs=theirs, version=game.version()).status_code == 400
    assert (tmp_path / "game.yaml").read_text() == MINE


@pytest.mark.parametrize(
    "text", ["pass", "from Axis\npass", "from Germany, Japan\npass", "Germany declares war on Norway"]
)
def test_the_axis_seat_does_not_end_a_separately_seated_japans_turn(client, tmp_path, text):
    game = opened(client, "game: world-at-war\n")
    axis, japan = game.invite("Axis"), game.invite("Japan")
    for its_own in ("Japan mobilizes", "from Japan\npass"):
        assert 'data-outcome="accepted"' not in axis.accept(its_own).text
    assert outcome(axis.accept(text)) == "accepted"
    assert "Japan" in checker.load(tmp_path / "game.yaml").status().waiting_for
    assert outcome(japan.accept("note: for my eyes\nJapan mobilizes")) == "accepted"
    assert ["for my eyes" in seat.get("record").text for seat in (axis, japan)] == [False, True]


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("pass\nnote: " + "x" * 4_900_000, {}),
        ("Axis spends 1 BRP on offensives\n" * 201, {}),
        ("", {"added": ["Axis spends 1 BRP on offensives"] * 10_000}),
    ],
    ids=["a note", "moves", "built moves"],
)
def test_a_seats_submission_has_a_stated_limit(client, tmp_path, text, edits):
    axis = opened(client, "game: world-at-war\n").invite("Axis")
    before = (tmp_path / "game.yaml").read_bytes()
    for answer in (axis.post("check", text, edits), axis.accept(text, edits)):
        assert "20,000 characters, 200 moves" in answer.text
    assert (tmp_path / "game.yaml").read_bytes() == before
    assert outcome(axis.accept("Axis spends 1 BRP on offensives\n" * 200)) == "accepted"
