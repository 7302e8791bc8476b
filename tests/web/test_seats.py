"""What a seat may do and know, and how it is told of its move."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from browsing import Caller
from visiting import Html, Visitor, keeper, opened, outcome

import checker
from checker.answers.status import headline
from checker.base.caching import cached_property
from checker.judging import referee
from checker.web.engine_queue import ENGINE
from checker.web.game_folder import GameFolder

WAR = "game: world-at-war\nstart: {turn: Spring 1940}\n"
FUNDS = "fact year_start_brps.Germany = {}\nfact territory_dps.Germany = 0\n"
SEATS_OWN = {"", "now", "draft", "check", "verdict", "changes", "why-not", "accept", "roll", "address"}
SEATS_OWN |= {"ask-back", "answer-back"}


def table(folder, text=WAR, mail=None):
    return opened(keeper(GameFolder(folder), mail=mail), text, "ours.yaml")


def test_an_invitation_keeps_what_the_keeper_entered_for_everyone(tmp_path):
    played = "{turn: Fall 1939, from: [Axis, Allies], facts: {adjustment: {RGT: 3}, illegible_modifier: {Norway: -2}}}"
    table(tmp_path, f"game: world-at-war\nturns: [{played}]\n").invite("Axis")
    facts = checker.load(tmp_path / "ours.yaml").state("Fall 1939").facts
    # RGT has the automatic 1, 1 for the Allies at war, and the adjustment.
    assert (facts["tension"]["RGT"], facts["basic_modifier"]["Norway"]) == (5, -2)


@pytest.mark.parametrize(
    ("played", "cause"),
    [
        ("from: Axis, facts: {adjustment: {RGT: 3}}", "is for the Umpire to report"),
        ("from: [Axis, Japan], facts: {adjustment: {RGT: 3}}", "is for the Umpire to report"),
        ("from: [Britain, Russia], facts: {illegible_modifier: {Norway: -2}}", "is for the Umpire to report"),
        ("from: Allies, moves: [Allies roll 6 for USAT]", '"Allies roll 6 for USAT": A player does not roll dice'),
    ],
)
def test_an_invitation_that_would_alter_the_past_is_refused_with_its_cause(tmp_path, played, cause):
    game = table(tmp_path, f"game: world-at-war\nturns: [{{turn: Fall 1939, {played}}}]\n")
    before = (tmp_path / "ours.yaml").read_bytes()
    assert cause in Html(game.post("seats", invite="Axis").text).words
    assert (tmp_path / "ours.yaml").read_bytes() == before


def test_every_route_as_a_stranger_a_revoked_seat_a_rival_and_a_seat_of_another_game(tmp_path, monkeypatch):
    monkeypatch.setattr("checker.web.guards._DELAY", 0)
    game = table(tmp_path)
    axis, rival, revoked = (game.invite(name) for name in ("Axis", "Allies", "Russia"))
    elsewhere = opened(game.client, "game: origins\n", "other.yaml").invite("USA")
    game.post("seats/revoke", seat=revoked.id)
    app, before = game.client.application, (tmp_path / "ours.yaml").read_bytes()
    rules = [rule for rule in app.url_map.iter_rules() if rule.rule not in ("/", "/seats/", "/static/<path:filename>")]
    assert len(rules) > 40
    stranger = Visitor(app.test_client(), "")
    for visitor in (stranger, revoked, rival, elsewhere):
        if visitor.base:  # It offers its own key for the other seat too.
            visitor.client.set_cookie("casus-seat", visitor.client.get_cookie(f"casus-seat-{visitor.id}").value)
        for rule in rules:
            for base in (game.base, axis.base, revoked.base):
                address = rule.rule.replace("<key>", base.split("/")[2])
                for method in rule.methods - {"OPTIONS"}:
                    answer = visitor.client.open(address, method=method, data={"text": "pass"})
                    assert answer.status_code in (403, 429), (method, address)
    changing = {rule.rule.rpartition("/")[2] for rule in rules if "/seats/<" in rule.rule and "POST" in rule.methods}
    assert changing <= SEATS_OWN | {"why"}
    assert (tmp_path / "ours.yaml").read_bytes() == before
    assert axis.get("").status_code == 200


def test_a_seat_sends_as_itself_and_overrides_nothing(tmp_path):
    allies = table(tmp_path).invite("Allies")
    before = (tmp_path / "ours.yaml").read_bytes()
    for text in ("from Axis\nJapan mobilizes", "from Umpire\npass", "Japan mobilizes"):
        for edits in ({}, {"sender": "Umpire"}):
            assert 'data-outcome="accepted"' not in allies.accept(text, edits).text
    assert allies.accept("Japan mobilizes", allow="I say so").status_code == 403
    assert (tmp_path / "ours.yaml").read_bytes() == before


def test_keys_are_stored_hashed_and_repeated_wrong_ones_are_slowed(tmp_path, monkeypatch):
    slept = []
    monkeypatch.setattr("checker.web.guards.time.sleep", slept.append)
    axis = table(tmp_path).invite("Axis")
    key = axis.client.get_cookie(f"casus-seat-{axis.id}").value.encode()
    assert [path for path in tmp_path.rglob("*") if path.is_file() and key in path.read_bytes()] == []
    assert [axis.get("", key=f"wrong{each}").status_code for each in range(7)] == [403] * 5 + [429] * 2
    assert (len(slept), axis.get("").status_code) == (2, 200)


def secret_turn(random):
    placed = [f"Germany places {random.randint(1, 2)} DPs in {each}" for each in random.sample(TARGETS, 2)]
    waiting = f"If Britain declares war on Italy: Germany declares war on {random.choice(['Norway', 'Denmark'])}"
    lines = [
        f"note: plan {random.random()}",
        *placed[: random.randint(0, 2)],
        waiting,
        "Germany declares war on Belgium",
    ]
    return FUNDS.format(random.choice([200, 300])) + "\n".join(lines)


TARGETS = ["Spain", "Sweden", "Turkey", "Hungary"]
LOOKS = [
    ("", {}), ("now", {}), ("title", {}), ("record", {}), ("position", {}), ("report", {}), ("download", {}),
    ("why", {"subject": "dps.Spain.Germany"}), ("why", {"subject": "dps_left.Germany"}),
    ("why", {"subject": "Germany names Sweden"}), ("why", {"subject": "nonsense"}),
    ("ask", {"question": "How many DPs does Germany have in Turkey?"}),
    ("ask", {"question": "What if Britain names Hungary?"}), ("ask", {"question": "What can Germany do?"}),
    ("ask", {"question": "Germany's DPs in Spain, Sweden and Turkey, added up?"}),
    ("ask", {"question": "When did Germany place DPs, and how many more could it place in Hungary?"}),
    ("suggest", {"text": "German DPs"}), ("suggest", {"text": "Germany places"}),
    ("what-if", {"steps": "Britain names Hungary"}),
    ("what-if", {"steps": "Germany places 1 DP in Spain", "without": "yes"}),
]  # fmt: skip


@pytest.mark.parametrize("seed", range(2))
def test_games_that_differ_only_in_a_secret_look_the_same_from_the_other_seat(tmp_path, post_office, seed):
    random, looks, files = Random(seed), [], set()
    for folder in (tmp_path / "one", tmp_path / "other"):
        game = table(folder, mail=post_office.setting)
        axis, allies = game.invite("Axis"), game.invite("Allies", "allies@example.org")
        assert outcome(axis.accept(secret_turn(random))) == "accepted"
        shown = [allies.get(view, **query).text for view, query in LOOKS]
        shown += [allies.post(action, "Britain names Spain").text for action in ("check", "verdict", "changes")]
        shown += [allies.post("check", find="DPs Spain").text, allies.post("why-not?move=Germany names Spain").text]
        axis.post("ask-back", version=axis.version())
        shown.append(re.sub("(request-|value=.)[0-9a-f]{16}", "", allies.get("").text))
        game.client.application.config["HOST"].send_notices()
        move, asking = post_office.collect()
        shown += [move.get_content(), asking.get_content()]
        shown.append(checker.load(folder / "ours.yaml").seen_by("Allies").status().fingerprint)
        version = re.compile(r'(name="version" value|data-seen)="[^"]*"')
        assert allies.version() == allies.version()
        looks.append([version.sub("", each).replace(allies.base, "") for each in shown])
        files.add((folder / "ours.yaml").read_text())
    assert len(files) == 2 and len(looks[0]) > len(LOOKS) + 4
    assert looks[0] == looks[1]


def test_the_report_shows_only_what_every_seat_may_know(casus, write):
    turn = f"Spring 1940\nfrom Axis\nnote: our plan\n{FUNDS.format(200)}Germany places 2 DPs in Spain"
    checker.apply(write("game.yaml", WAR), turn)
    for secret in ("our plan", "2 DPs in Spain"):
        shown = [
            secret in casus("report", "game.yaml", *seat).out for seat in ([], ["--as", "Allies"], ["--as", "Axis"])
        ]
        assert shown == [False, False, True]


@pytest.mark.process
def test_two_seats_that_accept_at_once_both_land_and_outlast_a_kill(server, casus):
    Caller(server.address).open("/games/new", game="world-at-war")
    links = [casus("invite", server.file, name, "--format", "json").json["link"] for name in ("Japan", "Russia")]
    turns = ["Japan mobilizes", "Russia occupies eastern Poland"]
    presses = [Caller(link).accept(turn) for link, turn in zip(links, turns, strict=True)]
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda press: Html(press()).values("data-outcome"), presses))
    server.kill()
    assert answers == [["accepted"]] * 2
    assert sorted(each.move for each in checker.load(server.file).check().results) == turns
    server.start()


def test_a_thread_that_steps_aside_in_a_cached_property_blocks_no_other():
    begun, released = threading.Event(), threading.Event()

    class Slow:
        @cached_property
        def value(self):
            is_first = not begun.is_set()
            begun.set()
            return released.wait(5) if is_first else True

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(lambda: Slow().value)
        begun.wait()
        assert Slow().value and not first.done()
        released.set()


def test_a_move_that_lands_while_a_page_is_made_is_never_missed(tmp_path, monkeypatch):
    allies = table(tmp_path).invite("Allies")

    def rival_moves():
        with referee.allowed(None):
            checker.apply(tmp_path / "ours.yaml", "Spring 1940\nfrom Russia\npass", again=True)

    monkeypatch.setattr(ENGINE, "_step_aside", rival_moves)
    for view in ("", "now"):
        shown = allies.get(view).text
        if allies.get("now", seen=Html(shown).values("data-seen")[0]).status_code == 204:
            assert headline(checker.load(tmp_path / "ours.yaml").status()) in shown
