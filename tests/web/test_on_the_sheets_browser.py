"""Several turns of each game, pressed on its sheets by the keeper and from seats, at phone width and by keyboard."""

import pytest
from browsing import GAMES, PHONE, expect, go, invite, moves, ready, start
from pressing import Hand

import checker
from checker.web.engine_queue import ENGINE


class Table:
    """Gives each player a hand: the keeper's, or that of the player's seat."""

    def __init__(self, page, visit, has_seats, by_keys):
        self.page, self.visit, self.has_seats, self.by_keys = page, visit, has_seats, by_keys
        self.seats = {}

    def start(self, game, *seats):
        self.page.set_viewport_size(PHONE)
        start(self.page, GAMES[game])
        if self.has_seats:
            go(self.page, "Seats")
            self.seats = {name: self.visit(invite(self.page, name), viewport=PHONE) for name in seats}

    def __getitem__(self, name):
        page = self.seats.get(name, self.page)
        if self.has_seats:
            page.reload()
        ready(page)
        hand = Hand(page, self.by_keys)
        if not self.has_seats:
            hand.play_as(name)
        return hand


@pytest.fixture(params=["keeper by touch", "keeper by keys", "seats by touch", "seats by keys"])
def table(page, visit, request):
    return Table(page, visit, "seats" in request.param, "keys" in request.param)


def figures(server, turn):
    with ENGINE.held():
        game = checker.load(server.file)
        assert game.check().verdict == "legal"
        return game.state(turn).facts


def test_origins(table, server, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[4])
    table.start("origins", "USA", "France", "Britain", "Russia", "Germany")

    def turn(player, *presses):
        hand = table[player]
        for each in presses:
            hand.press(*each)
        return hand.send()

    turn("USA", ("Austria", "All"))
    turn("France", ("Alsace-Lorraine", "All"))
    turn("Britain", ("France", "+5"), ("Poland", "All"), ("France", "Claim understanding"))
    turn("Russia", ("Baltic States", "All"), ("Baltic States", "Claim control"))
    germany = table["Germany"]
    expect(germany.at("Rhineland")).to_contain_text("Objective C 5")
    germany.press("Austria", "+5")
    germany.press("Austria", "+1", 3)
    expect(germany.page.locator("#standing")).to_contain_text("PFs left to place: 4")
    germany.press("Rhineland", "All")
    expect(germany.at("Austria")).to_contain_text("odds of 4-1.1, 2, 3, 4: Defender eliminated.5, 6: Exchange.")
    germany.press("Austria", "Attack USA")
    germany.press("Austria", "Claim control")
    assert germany.send() <= 12
    if not table.has_seats:
        germany.press("", "Roll the die")
    expect(germany.page.locator("#news")).to_contain_text("Germany claims control in Austria")
    turn("USA", ("Poland", "+1", 2), ("Poland", "−"), ("Czechoslovakia", "All"))
    turn("France", ("Alsace-Lorraine", "All"), ("Alsace-Lorraine", "Claim control"))
    assert moves(server) == [
        "USA places 2 in Austria",
        "France places 4 in Alsace-Lorraine",
        "Britain places 5 in France",
        "Britain places 3 in Poland",
        "Britain claims understanding in France",
        "Russia places 6 in Baltic States",
        "Russia claims control in Baltic States",
        "Germany places 8 in Austria",
        "Germany places 4 in Rhineland",
        "Germany attacks USA in Austria",
        "Germany rolls 5",
        "Germany claims control in Austria",
        "USA places 1 in Poland",
        "USA places 3 in Czechoslovakia",
        "France places 6 in Alsace-Lorraine",
        "France claims control in Alsace-Lorraine",
    ]
    assert figures(server, "1")["score"] == {"USA": 17, "France": 0, "Britain": 6, "Russia": 5, "Germany": 4}


def test_gathering_storm(table, server):
    table.start("gathering-storm", "Axis", "Allies", "Russia")
    axis = table["Axis"]
    expect(axis.at("Austria").first).to_contain_text("Needs Rhineland")
    axis.press("Rhineland", "Germany demands it")
    axis.press("If the Allies threaten war over Rhineland", "presses on")
    axis.send()
    allies = table["Allies"]
    allies.press("", "Allies threaten war over Rhineland")
    assert allies.send() == 2
    allies = table["Allies"]
    allies.press("", "Allies back down over Rhineland")
    assert allies.send() == 2
    table["Russia"].passes()

    axis = table["Axis"]
    axis.press("Ethiopia", "Italy demands it")
    axis.pick("Hungary", "Place a counter", "Germany places a military counter")
    expect(axis.at("Hungary")).to_contain_text("What is Germany's support level this turn?")
    axis.write("Hungary", "support level", 2)
    axis.press("Hungary", "Answer")
    axis.send()
    allies = table["Allies"]
    expect(allies.page.locator("#owed button")).to_have_text(["Allies accept Ethiopia"])
    allies.press("", "Allies accept Ethiopia")
    allies.pick("Turkey", "Place a counter", "Britain places a diplomatic counter")
    allies.send()
    table["Russia"].passes()

    axis = table["Axis"]
    axis.press("Austria", "Germany demands it")
    axis.send()
    allies = table["Allies"]
    allies.press("", "Allies accept Austria")
    allies.send()
    assert moves(server) == [
        "Germany demands Rhineland",
        "Allies threaten war over Rhineland",
        "Germany presses on over Rhineland",
        "Allies back down over Rhineland",
        "Italy demands Ethiopia",
        "Germany places a military counter in Hungary",
        "Allies accept Ethiopia",
        "Britain places a diplomatic counter in Turkey",
        "Germany demands Austria",
        "Allies accept Austria",
    ]
    assert figures(server, "Fall 1935")["victory_points"]["Germany"] == 3


def test_a_world_at_war(table, server, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[5])
    table.start("world-at-war", "Axis", "Allies")
    offensives = "usat", "Axis offensive operations"

    def turn(axis_entries, allied_entries):
        """Each entry is one mark on the paper sheets. The keeper makes both sides' at once."""
        sides = [("Axis", axis_entries), ("Allies", allied_entries)]
        for name, entries in sides if table.has_seats else [("Everyone", axis_entries + allied_entries)]:
            hand = table[name]
            for way, *arguments in entries:
                getattr(hand, way)(*arguments)
            if entries:
                assert hand.send() == len(entries) + 1
            else:
                hand.passes()

    turn(
        [("write", offensives, "BRPs spent", 15), ("write", ("diplomacy", "Spain"), "Germany", 2)],
        [("press", ("rgt", "Russian expansion"), "Occupy eastern Poland")],
    )
    turn([], [])
    table["Allies" if table.has_seats else "Everyone"].pick(("usat", "Random variation"), "Roll", "Roll the die")
    norway = "pick", ("usat", "Axis declarations of war"), "Germany declares war on", "Norway"
    turn([norway, ("write", offensives, "BRPs spent", 7)], [])
    turn(
        [
            ("pick", ("usat", "Axis declarations of war"), "Italy declares war on", "war on France"),
            ("write", offensives, "BRPs spent", 38),
            ("pick", ("rgt", "Axis territorial acquisitions"), "Capture a city", "Paris"),
        ],
        [("pick", ("rgt", "Allied major powers at war"), "A surrender", "France surrenders")],
    )
    turn(
        [("tick", ("usjt", "Japan controls French Indochina")), ("press", ("usjt", "Japanese mobilizations"), "Japan")],
        [],
    )
    assert moves(server) == [
        "Axis spends 15 BRPs on offensives",
        "Germany places 2 DPs in Spain",
        "Russia occupies eastern Poland",
        "Allies roll 6 for USAT",
        "Germany declares war on Norway",
        "Axis spends 7 BRPs on offensives",
        "Italy declares war on France",
        "Axis spends 38 BRPs on offensives",
        "Axis captures Paris",
        "France surrenders",
        "Japan mobilizes",
    ]
    facts = figures(server, "Fall 1940")
    assert (facts["tension"], facts["effective_tension"]["USAT"]) == ({"RGT": 12, "USAT": 19, "USJT": 9}, 21)
