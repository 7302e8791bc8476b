"""What the sheets offer, and what a press does to the draft, without a browser."""

import json
from random import Random
from urllib.parse import unquote

import pytest
import yaml
from browsing import FIXTURES, GAMES
from selectolax.lexbor import LexborHTMLParser
from visiting import Visitor, keeper, opened, outcome

import checker
from checker.web.game_folder import GameFolder

ORIGINS = """game: origins
turns:
  - {turn: 1, from: USA, moves: [USA places 2 in Austria]}
  - {turn: 1, from: France, moves: [France places 4 in Poland]}
"""
DANZIG = "game: gathering-storm\nstart: {turn: Spring 1938, facts: {taken: {Rhineland: Spring 1936}}}\n"


class Sheets:
    """Play, as its script keeps it."""

    def __init__(self, visitor, text="", **edits):
        self.visitor, self.text, self.edits = visitor, text, edits
        self.draw()

    def draw(self, **fields):
        answer = self.visitor.post("check", self.text, self.edits, **fields)
        assert answer.status_code == 200
        self.page = LexborHTMLParser(answer.text)
        self.edits = json.loads(self.page.css_first("#prompt").attributes["data-edits"])
        return self

    def at(self, selector):
        return " ".join(self.page.css_first(selector).text().split())

    def control(self, place, name):
        within = self.page.css_first(f'[aria-label="{place}"]') if place else self.page
        return next(each for each in within.css("[id][aria-label]") if name in each.attributes["aria-label"])

    def press(self, place, name, number=None):
        return self.draw(press=self.control(place, name).attributes["data-press"].replace("...", str(number)))

    def choose(self, **press):
        return self.draw(press=json.dumps(press))

    @property
    def lines(self):
        return [json.loads(each.attributes["data-press"])["drop"] for each in self.page.css("#verdict .remove")]

    @property
    def outcome(self):
        return self.page.css_first(".outcome").attributes["data-outcome"]


@pytest.fixture
def game(tmp_path):
    client = keeper(GameFolder(tmp_path))
    return lambda text: opened(client, text)


def part_played(name, chance):
    record = yaml.safe_load((FIXTURES / f"{name}.yaml").read_text("utf-8"))
    return yaml.safe_dump(record | {"turns": record["turns"][: chance.randrange(len(record["turns"]))]})


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_what_can_be_pressed_is_not_illegal_and_what_is_dimmed_has_a_cited_rule(game, name, seed):
    chance = Random(seed)
    sheets = Sheets(visitor := game(part_played(name, chance)))
    for _ in range(6):
        for link in chance.sample(dimmed := sheets.page.css("a.dimmed"), min(3, len(dimmed))):
            why = visitor.post(link.attributes["href"].removeprefix(visitor.base), "", sheets.edits).text
            assert "cannot be done now" in why and "<cite>" in why, link.attributes["href"]
        if buttons := [each for each in sheets.page.css("button[id][data-press]") if each.text() not in ("−", "Pass")]:
            sheets.draw(press=chance.choice(buttons).attributes["data-press"])
            assert sheets.outcome != "illegal", sheets.lines


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_has_its_place_on_the_sheets(game, name, seed):
    text = part_played(name, Random(seed))
    sheets, loaded = Sheets(game(text), player="Umpire"), checker.parse(text)
    sentences, presses = (
        loaded.manifest.sentences,
        (each.attributes["data-press"] for each in sheets.page.css("[id][data-press]")),
    )
    lines = [line.replace("...", "1") for press in presses for line in json.loads(press).get("add", ())]

    def shape(move):
        return tuple(each for each in sentences.read(move) if not isinstance(each, int))

    offered = {shape(line) for line in lines if sentences.is_move(line)}
    missing = {shape(each.move) for each in loaded.moves().moves} - offered
    # The sheet has no column for the two powers without DPs, and each ally has its own button for their research.
    assert {each for each in missing if each[1:2] not in (("japan",), ("china",), ("allies",))} == set()
    assert {each[0] for each in missing} <= {"name", "diplomatic_roll", "research"}


def test_steps_keep_one_line_for_each_area_and_go_in_front_of_an_attack(game):
    sheets = Sheets(game(ORIGINS)).press("Austria", "+5").press("Austria", "+1").press("Poland", "All")
    sheets.press("Austria", "Attack USA").press("Austria", "Claim understanding").press("Poland", "−")
    assert sheets.outcome == "illegal"
    sheets.press("Italy", "+1")
    assert sheets.lines == [
        "Britain places 6 in Austria",
        "Britain places 1 in Poland",
        "Britain places 1 in Italy",
        "Britain attacks USA in Austria",
        "Britain claims understanding in Austria",
    ]
    assert sheets.outcome == "legal"


def test_a_claim_after_the_die_says_when_only_some_faces_allow_it(game):
    sheets = Sheets(game(ORIGINS)).press("Austria", "+5").press("Italy", "All").press("Austria", "Attack USA")
    # At 2-1 an exchange leaves 3 PFs, and an understanding takes 5.
    assert "Claim understanding If the die allows" in sheets.at('[aria-label="Austria"]')


def test_a_pasted_mail_shows_on_the_sheet_where_it_can_be_changed(game):
    mail = "Turn 1\nfrom Britain\nI put 5 in France and 3 in Poland."
    sheets = Sheets(game(ORIGINS), mail)
    assert sheets.at('[aria-label="France"] .holding.unsent') == "Britain 5, not yet recorded"
    assert not sheets.page.css('[aria-label="Austria"] .unsent')
    sheets.press("Poland", "−").press("Italy", "+1")
    assert sheets.lines == ["Britain places 5 in France", "Britain places 2 in Poland", "Britain places 1 in Italy"]


def test_the_levels_and_the_look_ahead_move_with_a_number_and_a_tick(game):
    sheets = Sheets(game("game: world-at-war\n")).press("", "Axis spends", 23)
    sheets.draw(press=sheets.page.css_first("#panel-usjt [type=checkbox]").attributes["data-press"])
    assert sheets.lines == ["Axis spends 23 BRPs on offensives", "An oil embargo is in force"]

    def row(sheet, label):
        found = next(
            each for each in sheets.page.css(f"#panel-{sheet} tbody tr") if each.css_first("th").text() == label
        )
        return [cell.text() for cell in found.css("td:not(.enter)")], [cell.text() for cell in found.css("td.unsent")]

    # 23 BRPs count twice and only now; the embargo counts in every turn. At USJT 10 Japan must mobilize.
    assert row("usat", "Actual level") == (["4", "6", "8", "10", "12"], ["4"])
    assert row("usjt", "Actual level") == (["2", "4", "6", "8", "★10"], ["2"])
    sheets.press("", "Axis spends", 7)
    sheets.draw(press=sheets.page.css_first("#panel-usjt [type=checkbox]").attributes["data-press"])
    assert (sheets.lines, row("usat", "Actual level")[1]) == (["Axis spends 7 BRPs on offensives"], [])


def test_a_target_says_what_the_aid_says(game):
    sheets = Sheets(game("game: gathering-storm\n"))

    def gives(target):
        return {
            each.css_first("dt").text(): each.css_first("dd").text()
            for each in sheets.page.css_first(f'[aria-label="{target}"]').css(".gives div")
        }

    assert gives("Poland") == {
        "Needs": "Rhineland",
        "At once": "Activity counters +1 (Germany, Britain, France); Victory points +3 (Germany)",
        "From the next turn on": "Support from aggressions +2 (Russia); EAI +1",
        "In each of the next 3 turns": "Support from aggressions +1 (Britain, France); Extra events +1 (Germany)",
        "Unless already done, it also brings": "Danzig, with all of that one's effects",
        "With no Pact, at once": "Purge level increase +6",
        "As the first subsequent aggression, from the next turn on": "Support from aggressions +1 (Britain, France)",
    }
    assert gives("Ethiopia")["4 turns later, for good"] == "Support from aggressions +1 (Italy)"


def test_the_pact_can_be_ordered_in_advance_and_is_offered_as_an_answer(game):
    visitor = game(DANZIG)
    sheets = Sheets(visitor).press("Danzig", "Germany demands it")
    assert sheets.control("If the Allies accept Danzig", "Germany signs the Pact")
    visitor.accept("", sheets.edits)
    visitor.accept("from Allies\nAllies accept Danzig")
    assert "Germany signs the Pact" in Sheets(visitor, player="Germany").at("#owed")


@pytest.mark.parametrize(("dropped", "left"), [(0, []), (1, [0]), (2, [0, 1])])
def test_an_answer_in_advance_goes_with_the_line_that_it_hangs_on(game, dropped, left):
    lines = [
        "Germany demands Rhineland",
        "If Allies threaten war over Rhineland: Germany presses on over Rhineland",
        "If Allies issue an ultimatum over Rhineland: Germany backs down over Rhineland",
    ]
    other = "If Britain's support level is 2: Germany places a military counter in Austria"
    sheets = Sheets(game("game: gathering-storm\n"), player="Germany", added=[*lines, other])
    assert sheets.choose(drop=lines[dropped]).lines == [*(lines[at] for at in left), other]


def test_a_die_names_its_attack_and_one_that_was_typed_shows_what_it_brought(game):
    visitor = game(ORIGINS.replace("4 in Poland", "4 in Austria, France attacks USA in Austria"))
    assert 'A die is to be rolled after "France attacks USA in Austria"' in Sheets(visitor).at("#prompt h2")
    news = LexborHTMLParser(visitor.accept("", {"added": ["France rolls 1"]}).text)
    news.strip_tags(["details"])
    assert "Defender eliminated" in news.text()


TWO_ATTACKS = """game: origins
turns:
  - {turn: 1, from: USA, moves: [USA places 1 in Poland, USA places 1 in Austria]}
  - {turn: 1, from: France, moves: [France places 4 in Rhineland]}
  - {turn: 1, from: Britain, moves: [Britain places 8 in France]}
  - {turn: 1, from: Russia, moves: [Russia places 6 in Baltic States]}
"""
BRITAIN_AGAIN = "from Britain\nBritain places 7 in France\nBritain places 1 in {}"


@pytest.fixture
def second_die(game, monkeypatch):
    """The page has rolled 3 for Germany's attack in Austria, and the die for that in Poland is awaited."""
    monkeypatch.setattr("secrets.choice", lambda faces: faces[2])
    visitor = game(TWO_ATTACKS)
    placed = "Germany places 6 in Austria\nGermany places 2 in Poland\nGermany places 4 in Rhineland"
    attacks = "Germany attacks USA in Austria\nGermany claims control in Austria\nGermany attacks USA in Poland"
    visitor.accept(f"from Germany\n{placed}\n{attacks}")
    visitor.post("roll", version=visitor.version())
    return visitor


def test_a_typed_die_is_called_a_new_one_and_stands_beside_no_other_attacks_odds(second_die):
    sheets = Sheets(second_die, added=["Germany rolls 3"])
    assert (sheets.at("#send"), "Rhineland" in sheets.at("#prompt")) == ("Record it as a new die", False)


@pytest.mark.parametrize(("area", "undoes"), [("Austria", True), ("Italy", False)])
def test_a_correction_says_beside_its_button_that_it_undoes_later_play(second_die, area, undoes):
    sheets = Sheets(second_die, BRITAIN_AGAIN.format(area), corrects=True)
    assert ("It undoes later play" in sheets.at("#standing")) == undoes
    assert ["Germany claims control in Austria" in each.text() for each in sheets.page.css("#undone")] == [
        True
    ] * undoes


@pytest.mark.parametrize("by", ["attacking again", "taking the correction back"])
def test_a_typed_die_that_a_correction_struck_out_comes_back_legally_once_there_are_seats(second_die, tmp_path, by):
    second_die.accept("from Germany\nGermany rolls 5")
    second_die.accept(BRITAIN_AGAIN.format("Austria"), {"corrects": True})
    germany = second_die.invite("Germany")
    if by == "attacking again":
        germany.accept("Germany attacks USA in Poland")
    else:
        checker.undo(tmp_path / "game.yaml")
    report = checker.load(tmp_path / "game.yaml").check()
    assert report.verdict == "legal"
    assert [each.move for each in report.results][-2:] == ["Germany attacks USA in Poland", "Germany rolls 5"]


def test_a_figure_that_is_explained_while_an_answer_is_awaited_says_which_answer_it_counts(game):
    sheets = Sheets(game(DANZIG)).press("Danzig", "Germany demands it")
    link = sheets.page.css_first('[aria-label="Danzig"] a.holding').attributes["href"]
    answer = sheets.visitor.post(link.removeprefix(sheets.visitor.base), "", sheets.edits)
    assert "What follows holds if the Allies accept Danzig" in LexborHTMLParser(answer.text).text()


def test_a_fact_is_asked_beside_the_answer_that_depends_on_it(game):
    visitor = game("game: gathering-storm\n")
    visitor.accept("Germany demands Rhineland\nAllies threaten war over Rhineland\nGermany presses on over Rhineland")
    sheets = Sheets(visitor).press("", "Allies issue an ultimatum")
    assert "Does Britain meet its threshold for war on Germany?" in sheets.at("#prompt .entered")


@pytest.mark.parametrize("is_left", [False, True], ids=["removed", "left"])
def test_a_press_leaves_no_heading_that_outranks_the_next_mails(game, is_left):
    sheets = Sheets(game("game: world-at-war\n")).choose(sender="Japan").choose(turn="Spring 1940")
    sheets.press("", "Japan mobilizes")
    if not is_left:
        sheets.choose(drop="Japan mobilizes")
    sheets.text = "Winter 1939\nfrom Russia\nRussia occupies eastern Poland"
    assert sheets.draw().at(".outcome p").startswith("Winter 1939, from Russia.")
    assert sheets.outcome == ("illegal" if is_left else "legal")


def test_a_pressed_draft_stays_in_its_turn_when_the_game_moves_on(game):
    visitor = game("game: world-at-war\n")
    sheets = Sheets(visitor).press("", "Japan mobilizes")
    visitor.accept("from Axis, Allies\npass")
    assert sheets.draw().at(".outcome p").startswith("Fall 1939, from Axis.")


def test_another_meaning_is_chosen_from_what_is_legal_in_the_lines_place(game):
    sheets = Sheets(game(DANZIG), "from Axis\nWe march into Austria.")
    sheets.draw(meaning=sheets.page.css_first("#verdict [data-means]").attributes["data-means"])
    press = sheets.page.css_first('#found button[aria-label="Germany demands Sudetenland"]').attributes["data-press"]
    assert sheets.draw(press=press).lines == ["Germany demands Sudetenland"]


@pytest.mark.parametrize(
    ("mail", "dropped", "said"),
    [
        (
            "Germany demands Austria\nItaly demands Ethiopia",
            "Italy demands Ethiopia",
            '"Italy demands Ethiopia" was set aside',
        ),
        (
            "We take Austria.\nThe Italians invade Abyssinia.",
            "Italy demands Ethiopia",
            'invade Abyssinia." was set aside',
        ),
        (
            "German diplomats to Spain and Turkey.",
            "Germany places a diplomatic counter in Spain",
            "was set aside in part: Germany places a diplomatic counter in Spain",
        ),
    ],
)
def test_an_order_that_is_set_aside_is_named_in_the_reply(game, mail, dropped, said):
    visitor = game(DANZIG)
    sheets = Sheets(visitor, f"from Axis\n{mail}").choose(drop=dropped)
    reply = LexborHTMLParser(visitor.accept(sheets.text, sheets.edits).text).css("pre")[-1].text()
    assert dropped not in sheets.lines and said in " ".join(reply.split())


def test_a_turn_that_is_only_too_soon_is_not_called_illegal(game):
    germany = game(ORIGINS).invite("Germany")
    early = Sheets(germany, "Germany places 12 in Austria")
    assert (early.at(".outcome h2"), early.page.css("#verdict .bad")) == ("Not your turn yet", [])
    assert outcome(germany.accept(early.text)) == "early"
    assert Sheets(game(ORIGINS), "from Britain\nBritain places 12 in Austria").outcome == "illegal"


def test_a_pass_is_not_offered_in_place_of_a_duty(game):
    assert [bool(Sheets(game(text)).page.css("#pass")) for text in (ORIGINS, DANZIG)] == [False, True]


def test_a_seat_that_only_ticks_a_status_can_end_its_turn_with_it(game, tmp_path):
    axis = game("game: world-at-war\n").invite("Axis")
    sheets = Sheets(axis).choose(add=["fact poland_unconquered = yes"])
    assert sheets.page.css_first("#send").attributes["name"] == "pass"
    axis.accept("", sheets.edits, **{"pass": "yes"})
    assert checker.load(tmp_path / "game.yaml").status().waiting_for == ("Allies",)


def test_a_keeper_beside_seats_plays_the_unseated_player_and_is_shown_no_secret(game):
    visitor = game("game: world-at-war\n")
    axis, _ = visitor.invite("Axis"), visitor.invite("Western Allies")
    axis.accept("note: hush\nGermany places 2 DPs in Spain\nIf Britain names Sweden: Germany names Turkey")
    sheets = Sheets(visitor)
    assert sheets.at("#sender [selected]") == "Russia"
    assert [
        each for each in ("hush", "Germany 2", "2 DPs in Spain", "Germany names Turkey") if each in sheets.page.text()
    ] == []


@pytest.mark.parametrize("added", [[], ["pass"], ["Britain names Spain"]], ids=["no draft", "a year's end", "a naming"])
def test_a_secret_that_the_draft_would_bring_out_is_not_shown_as_0_before_it_is_sent(game, added):
    visitor = game("game: world-at-war\nstart: {turn: Winter 1940}\n")
    axis, allies = visitor.invite("Axis"), visitor.invite("Allies")
    axis.accept("fact year_start_brps.Germany = 300\nfact territory_dps.Germany = 0\nGermany places 2 DPs in Spain")
    rows = Sheets(allies, added=added).page.css("#panel-diplomacy tbody tr")
    (spain,) = (each for each in rows if each.css_first("th").text() == "Spain")
    assert spain.css("td:not(.enter)")[-1].text().strip().startswith("secret")


def test_a_seat_is_told_what_was_played_since_and_is_shown_no_fingerprint(game):
    visitor = game("game: gathering-storm\n")
    axis, allies = visitor.invite("Axis"), visitor.invite("Allies")
    axis.accept("Germany demands Rhineland")
    allies.accept("Allies threaten war over Rhineland")
    assert Sheets(axis).at(".since").endswith("Spring 1935, from Allies: Allies threaten war over Rhineland.")
    assert ["ingerprint" in each.get("").text for each in (axis, visitor)] == [False, True]


def test_a_seat_is_told_when_the_keeper_corrects_its_turn_or_takes_it_back(game):
    visitor = game("game: world-at-war\n")
    axis = visitor.invite("Axis")
    axis.accept("Axis spends 15 BRPs on offensives")
    assert not Sheets(axis).page.css(".since")
    visitor.accept("from Axis\nAxis spends 20 BRPs on offensives", {"corrects": True})
    assert [each.text() for each in Sheets(axis).page.css(".since p")] == [
        "Struck out: Fall 1939, from Axis: Axis spends 15 BRPs on offensives.",
        "As corrected: Fall 1939, from Axis, entered by the keeper: Axis spends 20 BRPs on offensives.",
    ]
    for _ in range(2):
        visitor.post("undo", version=visitor.version())
    assert Sheets(axis).at(".since p") == "Struck out: Fall 1939, from Axis: Axis spends 15 BRPs on offensives."


def test_a_keeper_beside_seats_is_not_told_that_a_secret_turn_was_a_pass(game):
    visitor = game("game: world-at-war\n")
    visitor.invite("Axis").accept("Germany places 2 DPs in Spain")
    assert Sheets(visitor).at(".recent").endswith("Any that it holds may be secret.")


def test_a_mail_with_only_an_unclear_order_is_not_offered_as_a_pass(game):
    visitor = game(DANZIG)
    unclear, chat = Sheets(visitor, "Il Duce helps himself to Albania"), Sheets(visitor, "Hello, all.")
    assert (unclear.at(".outcome h2"), unclear.page.css("#pass")) == ("Not understood yet", [])
    assert (chat.at(".outcome h2"), chat.at("#pass")) == ("No order was found", "It is a pass")


def test_the_figures_that_an_allotment_waits_for_can_be_typed_on_the_sheets(game):
    sheets = Sheets(game("game: world-at-war\nstart: {turn: Spring 1940}\n").invite("Axis"))
    assert "Germany DPs left: ?" in sheets.at("#panel-diplomacy")
    sheets.press("", "BRPs did Germany begin", 300).press("", "does Germany get for territory", 2)
    assert "Germany DPs left: 8" in sheets.at("#panel-diplomacy")  # A basic 3, 1 for each 100 BRPs, and the 2.


def test_last_years_column_is_marked_as_past_so_that_a_phone_leaves_it_out(game):
    page = Sheets(game("game: world-at-war\nturns: [{turn: Spring 1940}]\n")).page
    assert [each.text() for each in page.css("#panel-diplomacy th.past")] == ["1939"]


def test_a_pack_with_no_screen_gets_a_searchable_list(casus, tmp_path):
    casus("new", "--pack", "hills")
    client = keeper(GameFolder(tmp_path / "games", [tmp_path / "hills"]))
    sheets = Sheets(Visitor(client, client.post("/games/new", data={"game": "hills"}).headers["Location"]))
    assert [each.text() for each in sheets.page.css("#found button")] == [
        f"Red occupies {each}" for each in ("Coast", "Hills", "Capital")
    ]
    assert sheets.draw(find="occ hil").at("#found") == "Red occupies Hills"
    assert sheets.press("", "Red occupies Hills").lines == ["Red occupies Hills"]


PORTS = [f"{start}{end}" for start in ("Bel", "Cor", "Dun", "Fal", "Gal", "Hal", "Kil", "Lan") for end in "abcdefghik"]
CONVOYS = {
    "pack.yaml": f"""game: convoys
calendar: {{turns: 2}}
types: {{power: [Blue], port: [{", ".join(PORTS)}]}}
players: power
moves:
  ship:
    slots: {{home: port, first: port, second: port, last: port}}
    say: "{{home}} ships by {{first}} and {{second}} to {{last}}"
    by: Blue
    within: route
""",
    "rules.lp": """% rule: by_lanes
% cite: 1
% text: A convoy follows three lanes, which run one way round four ports.
% says: No lanes lead that way.
lane(bela, cora). lane(cora, duna). lane(duna, fala). lane(fala, bela).
route(Home, First, Second, Last) :- lane(Home, First), lane(First, Second), lane(Second, Last).

% rule: blockade
% cite: 2
% text: Fala is blockaded, so no convoy starts there.
% says: Fala is blockaded.
violation(Move, blockade) :- Move = ship(fala, _, _, _), considered(Move).
""",
}
PORT_TILES = "panels: {ports: {rows: [{over: port, offers: [{move: ship, with: {home: $row}}]}]}}"


@pytest.mark.parametrize("screen", [None, PORT_TILES], ids=["in the list", "on tiles"])
def test_of_forty_million_forms_only_those_that_the_rules_propose_are_offered(write, tmp_path, screen):
    for name, text in (CONVOYS | ({"screen.yaml": screen} if screen else {})).items():
        write(f"convoys/{name}", text)
    client = keeper(GameFolder(tmp_path / "games", [tmp_path / "convoys"]))
    visitor = Visitor(client, client.post("/games/new", data={"game": "convoys"}).headers["Location"])
    assert {visitor.get(view).status_code for view in ("", "position", "record", "rules", "report")} == {200}
    sheets, place = Sheets(visitor), "#sheets" if screen else "#found"
    assert [each.text() for each in sheets.page.css(f"{place} button")] == [
        "Bela ships by Cora and Duna to Fala",
        "Cora ships by Duna and Fala to Bela",
        "Duna ships by Fala and Bela to Cora",
    ]
    refused = sheets.draw(find="ships").page.css(f"{place} a.dimmed")
    assert [each.text() for each in refused] == ["Fala ships by Bela and Cora to Duna"]
    assert outcome(visitor.accept("", sheets.press("", "Cora ships").edits)) == "accepted"
    assert "Cora ships by Duna and Fala to Bela" in visitor.words("record")
    unproposed = Sheets(visitor, "Gala ships by Bela and Cora to Duna")
    assert "No lanes lead that way" in unproposed.at('[aria-label="Gala"]' if screen else "#verdict")


def test_the_list_finds_a_refused_move_and_a_report(game):
    sheets = Sheets(game("game: gathering-storm\n")).draw(find="italy demands greece")
    assert unquote(sheets.page.css_first("#found .dimmed").attributes["href"]).endswith("Italy demands Greece")
    assert sheets.draw(find="cohesion").press("", "Russia's cohesion is full").lines == ["Russia's cohesion is full"]


@pytest.mark.parametrize(
    "press", ["", "[]", '{"what": 1}', '{"add": ["Axis spends 1000 BRPs on offensives"]}', '{"add": 3}', '{"nth": "x"}']
)
def test_a_press_that_cannot_be_read_is_refused(game, press):
    assert game("game: world-at-war\n").post("check", press=press).status_code == 400


def test_a_claim_that_would_score_is_pointed_out_until_it_is_made(game):
    sheets = Sheets(game(ORIGINS)).press("Austria", "+5").press("Italy", "All")
    assert "Still possible" not in sheets.at("#standing")  # Britain has no objective in Austria.
    sheets = Sheets(game(ORIGINS)).press("France", "+5").press("Italy", "All")
    assert [each.text() for each in sheets.page.css(".reminder")] == [
        "Still possible: Britain claims understanding in France"
    ]
    sheets.draw(press=sheets.page.css_first(".reminder").attributes["data-press"])
    assert (sheets.lines[-1], sheets.page.css(".reminder")) == ("Britain claims understanding in France", [])


@pytest.mark.parametrize("mail", ["Russia sits this one out. Ivan", "Stalin here. One diplomatic counter into Finland"])
def test_an_unsigned_mail_that_is_not_understood_is_taken_to_be_from_whoever_is_awaited(game, mail):
    visitor = game(DANZIG)
    visitor.accept("from Axis, Allies\npass")
    assert Sheets(visitor, mail).at("#mail-from [selected]") == "Russia"


def test_a_seat_is_told_every_move_since_its_own_and_what_a_die_brought(game, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda faces: faces[0])
    visitor = game(ORIGINS)
    usa = visitor.invite("USA")
    for player, amount in (("Britain", 8), ("Russia", 6)):
        visitor.accept(f"from {player}\n{player} places {amount} in Italy")
    visitor.accept("from Germany\nGermany places 12 in Austria\nGermany attacks USA in Austria")
    visitor.accept("from Germany\npass")
    since = [each.text() for each in Sheets(usa).page.css(".since p")]
    assert len(since) == 6 and "France places 4" in since[0] and "rolls 1. Defender eliminated" in since[4]


def test_a_draft_that_was_built_with_release_2_0_opens_on_the_sheets_and_its_sender_can_be_changed(game):
    sheets = Sheets(game("game: world-at-war\n"), sender="Japan", turn="Winter 1939", added=["Japan mobilizes"])
    assert (sheets.at(".outcome p")[:24], sheets.lines) == ("Winter 1939, from Japan.", ["Japan mobilizes"])
    assert sheets.choose(sender="Axis").choose(turn="Fall 1939").at(".outcome p").startswith("Fall 1939, from Axis.")


def test_polands_5_in_the_opening_turn_alone_is_one_tick(game, tmp_path):
    visitor = game("game: world-at-war\n")
    sheets = Sheets(visitor, player="Axis, Allies")
    sheets.draw(press=sheets.page.css("#panel-rgt [type=checkbox]")[1].attributes["data-press"])
    visitor.accept("", sheets.edits)
    played = checker.load(tmp_path / "game.yaml")
    assert [played.state(turn).facts["tension"]["RGT"] for turn in ("Fall 1939", played.turn)] == [7, 9]


def test_a_pressed_turn_is_mailed_to_a_rivals_copy_with_its_answer_in_advance(tmp_path):
    folders = [tmp_path / "mine", tmp_path / "theirs"]
    for folder in folders:
        folder.mkdir()
    mine, theirs = (opened(keeper(GameFolder(folder)), DANZIG + "table: strict\n") for folder in folders)
    sheets = Sheets(mine).press("Austria", "demands").press(None, "Germany presses on over Austria")
    mail = LexborHTMLParser(mine.accept("", sheets.edits).text).css_first("#own-turn pre").text()
    assert outcome(theirs.accept(mail)) == "accepted"
    for copy in (mine, theirs):
        assert outcome(copy.accept("from Allies\nAllies threaten war over Austria")) == "accepted"
        assert "Germany presses on over Austria" in Sheets(copy).at("#verdict")
    assert len({checker.load(folder / "game.yaml").status().fingerprint for folder in folders}) == 1
