"""A seat's request for a take-back, and turns that another enters for it."""

import pytest
from visiting import Html, keeper, opened, outcome

import checker
from checker.web.game_folder import GameFolder

WAR = "game: world-at-war\nstart: {turn: Spring 1940}\n"


@pytest.fixture
def game(tmp_path, post_office):
    return opened(keeper(GameFolder(tmp_path), mail=post_office.setting), WAR, "ours.yaml")


@pytest.fixture
def seats(game):
    """The Axis has sent a turn, and asks to take it back."""
    seats = [game.invite(name, f"{name}@example.org") for name in ("Axis", "Allies", "Russia")]
    seats[0].accept("Japan mobilizes")
    assert "Asked" in seats[0].post("ask-back", version=seats[0].version(), reason="wrong <b>box</b>").text
    return seats


@pytest.fixture
def moves(tmp_path):
    return lambda: [each.move for each in checker.load(tmp_path / "ours.yaml").check().results]


def form_on(visitor):
    fields = (each for _, each in Html(visitor.get("").text).elements)
    return {each["name"]: each["value"] for each in fields if each.get("name") in ("version", "request")}


def answer(visitor, agrees=True):
    return visitor.post("answer-back", **form_on(visitor), **({"agrees": "yes"} if agrees else {}))


def test_every_other_seat_must_agree_and_later_play_goes_too(seats, moves):
    axis, allies, russia = seats
    russia.accept("Russia occupies eastern Poland")
    assert "Axis asks to take back a turn. wrong <b>box</b>" in allies.words()
    assert "Russia occupies eastern Poland" in allies.words()
    assert "It needs the agreement of Allies and Russia" in allies.words()
    assert russia.get("title").json["title"] == "Your answer · Russia · "
    answer(allies), answer(allies)
    assert len(moves()) == 2 and "the agreement of Russia," in axis.words()
    assert "Taken back" in answer(russia).text and moves() == []
    assert "Axis asked, and the other players agreed: wrong <b>box</b>" in axis.words("record")
    assert "asks to take back" not in allies.words() and outcome(axis.accept("pass")) == "accepted"


def test_the_keeper_grants_it_alone_even_after_a_refusal(game, seats, moves):
    axis, allies, russia = seats
    assert "Axis asks for a take-back" in Html(game.client.get("/games/").text).words
    answer(allies, agrees=False)
    assert "Refused by Allies" in axis.words() and "asks to take back" not in russia.words()
    answer(game)
    assert moves() == []


@pytest.mark.parametrize(
    "end", ["the keeper refuses", "it is withdrawn", "its seat sends more", "its player is replaced"]
)
def test_a_request_that_has_ended_cannot_be_granted(game, seats, moves, end):
    axis, allies, russia = seats
    request = form_on(allies)["request"]
    if end == "its seat sends more":
        assert outcome(axis.accept("Germany declares war on Denmark")) == "accepted"
    elif end == "its player is replaced":
        game.invite("Axis", seat=axis.id)
    else:
        answer(game if end == "the keeper refuses" else axis, agrees=False)
    for seat in (allies, russia):
        assert "asks to take back" not in seat.words()
        seat.post("answer-back", version=seat.version(), request=request, agrees="yes")
    assert moves()[0] == "Japan mobilizes"


def test_a_refusal_is_final_once_play_goes_on(game, seats):
    answer(seats[1], agrees=False)
    assert "which Allies refused" in Html(game.client.get("/games/").text).words
    seats[1].accept("pass")
    assert [each for each in (game, *seats) if "to take back a turn" in each.words()] == [seats[0]]
    assert "Refused by Allies, so the turn stands" in seats[0].words()


def test_a_request_outlasts_a_correction_of_an_earlier_turn_but_not_a_restored_backup(game, tmp_path):
    file, (axis, allies) = tmp_path / "ours.yaml", map(game.invite, ("Axis", "Allies"))
    allies.accept("pass")
    backup = file.read_bytes()
    axis.accept("Japan mobilizes")
    axis.post("ask-back", version=axis.version())
    checker.apply(file, "Spring 1940\nfrom Allies\nRussia occupies eastern Poland", replace=True)
    assert "asks to take back" in allies.words()
    file.write_bytes(backup)
    axis.get("")
    axis.accept("Japan mobilizes")
    assert "asks to take back" not in allies.words()


def test_a_secret_turn_that_would_go_is_owned_to_and_its_sender_is_told(game, post_office):
    axis, allies = game.invite("Axis", "axis@example.org"), game.invite("Allies")
    axis.accept("fact year_start_brps.Germany = 200\nfact territory_dps.Germany = 0\npass")
    allies.accept("fact year_start_brps.Britain = 200")
    allies.post("ask-back", version=allies.version())
    assert outcome(axis.accept("Germany places 1 DP in Hungary")) == "accepted"
    asked = [each.words().partition("This would go:")[2].partition("It needs")[0] for each in (game, allies, axis)]
    assert [("from Allies" in each, "from Axis" in each, "Hungary" in each) for each in asked] == [
        (True, True, False),
        (True, False, False),
        (True, True, True),
    ]
    assert "Any later move that is secret from you" in asked[1]
    answer(game)
    game.client.application.config["HOST"].send_notices()
    (mail,) = post_office.collect()
    assert mail["Subject"] == "ours: a turn of yours was taken back" and "Hungary" in mail.get_content()


def test_an_agreement_does_not_cover_what_is_played_after_it(seats, moves):
    _, allies, russia = seats
    answer(allies)
    seen = form_on(russia)
    allies.accept("France surrenders")
    assert russia.post("answer-back", **seen, agrees="yes").status_code == 409
    answer(russia)
    assert len(moves()) == 2
    answer(allies)
    assert moves() == []


def test_a_lone_seat_cannot_grant_its_own_and_one_that_sent_nothing_cannot_ask(game, moves):
    axis = game.invite("Axis")
    assert axis.post("ask-back", version=axis.version()).status_code == 400
    axis.accept("Japan mobilizes")
    axis.post("ask-back", version=axis.version())
    assert "It needs the keeper's agreement" in axis.words()
    answer(axis)
    assert moves() == ["Japan mobilizes"]


def test_a_die_that_was_taken_back_comes_up_the_same(tmp_path, moves, monkeypatch):
    game = opened(keeper(GameFolder(tmp_path)), "game: origins\n", "ours.yaml")
    usa, france = game.invite("USA"), game.invite("France")
    usa.accept("USA places 2 in Austria")
    for face in (0, 5):
        monkeypatch.setattr("secrets.choice", lambda faces, face=face: faces[face])
        france.accept("France places 4 in Austria\nFrance attacks USA in Austria")
        assert moves()[-1] == "France rolls 1"
        france.post("ask-back", version=france.version())
        answer(usa)
        assert moves() == ["USA places 2 in Austria"]


def test_each_is_told_of_the_request_and_the_asker_of_its_fate(game, seats, post_office):
    def told():
        game.client.application.config["HOST"].send_notices()
        return sorted((mail["To"].partition("@")[0], mail["Subject"][6:]) for mail in post_office.collect())

    asks = "Axis asks for a take-back"
    assert [who for who, subject in told() if subject == asks] == ["Allies", "Russia"]
    answer(seats[1], agrees=False)
    assert told() == [("Axis", "your take-back was refused")]
    answer(game)
    assert told() == [("Axis", "it is your move, Axis")]


@pytest.mark.parametrize(("way", "hand"), [("page", "the keeper"), ("terminal", "the keeper"), ("seat", "the Umpire")])
def test_a_turn_that_is_played_for_a_silent_player_says_who_entered_it(game, tmp_path, post_office, way, hand):
    axis, allies = game.invite("Axis", "axis@example.org"), game.invite("Allies")
    turn = "Spring 1940\nfrom Axis\nJapan mobilizes"
    if way == "terminal":
        checker.apply(tmp_path / "ours.yaml", turn)
    else:
        (game if way == "page" else game.invite("Umpire")).accept(turn)
    allies.accept("pass")
    game.accept("from Russia\npass")
    for seat in (axis, allies):
        assert f"From Axis, entered by {hand}" in seat.words("record") and "Allies, entered" not in seat.words("record")
    assert f"from Axis, entered by {hand}: Japan mobilizes" in axis.words()
    game.client.application.config["HOST"].send_notices()
    assert f"entered by {hand}: Japan mobilizes" in post_office.collect()[0].get_content()
