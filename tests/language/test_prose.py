"""Sentences that report, compare, suppose or only chat: nothing is dropped, and nothing is made up."""

import pytest

import checker

STORM, WAR, ORIGINS = "gathering-storm", "world-at-war", "origins"


def read(game, sender, text):
    return checker.load(game).read(text, sender=sender)


def meanings(line):
    return [*line.candidates] if line.kind == "open" else [line.plays]


@pytest.mark.parametrize(
    ("game", "text", "meant"),
    [
        (WAR, "Tokyo has moved into Indochina.", ["Japan controls French Indochina"]),
        (WAR, "The embargo has been lifted.", ["An oil embargo is not in force"]),
        (WAR, "Our paratroops are ashore in England.", ["Axis ground units are in Britain"]),
        (WAR, "The Wehrmacht is no longer in Russia", ["Axis ground units are not in Russia"]),
        (WAR, "Axis divisions still stand on Russian territory.", ["Axis ground units are in Russia"]),
        (
            WAR,
            "> Is an oil embargo in force? To settle it, reply\n> with a line.\nNot yet.",
            ["An oil embargo is not in force"],
        ),
        (WAR, "> Has the Axis penetrated\n> the Balkans?\n\nYes, last month.", ["The Axis has penetrated the Balkans"]),
        (STORM, "> What is Germany's support level?\n3", ["Germany's support level is 3"]),
        (STORM, "Is there a civil war? No.", ["A civil war is not running"]),
        (WAR, "> Is the embargo on? Who holds Indochina?\n\nWe lifted it.", ["An oil embargo is not in force"]),
        (WAR, "I get USAT 12, what do you have?", ["claim: USAT is 12"]),
        (WAR, "Here are the modifiers that were smudged. Norway is +1.", ["The printed modifier for Norway is 1"]),
        (STORM, "The purges are done and cohesion is back to full.", ["Russia's cohesion is full"]),
        (WAR, "Hi all, Poland falls this turn.", ["Poland counts for the last time"]),
        (WAR, "Canberra throws in the towel.", ["Australia has surrendered"]),
        (WAR, "With the oil embargo now biting:\n\nJapan mobilizes", ["An oil embargo is in force"]),
        (
            WAR,
            "Germany starts 1940 with 210 BRPs, Italy with 80.",
            ["Germany began the year with 210 BRPs", "Italy began the year with 80 BRPs"],
        ),
        (STORM, "Italian support has slipped to minus two.", ["Italy's support level is -2"]),
        (STORM, "Support: Germany 3, Italy 1", ["Germany's support level is 3", "Italy's support level is 1"]),
        (STORM, "Random events:\nEAI -1", ["Random events add -1 to the EAI"]),
        (STORM, "By my count the EAI should be 4.", ["claim: The EAI is 4"]),
        (
            STORM,
            "Stalin hasn't any flags in Poland or Hungary.",
            ["Russia has 0 flags in Poland", "Russia has 0 flags in Hungary"],
        ),
        (
            STORM,
            "German support stands at 1 and Germany sends an envoy to Spain.",
            ["Germany's support level is 1", "Germany places a diplomatic counter in Spain"],
        ),
    ],
)
def test_a_report_in_the_players_words_is_read_or_offered(game, text, meant):
    assert any(tuple(meant) in meanings(line) for line in read(game, "Axis", text).lines)


@pytest.mark.parametrize("lead", ["While I am away on the coast for the whole of next week: ", "Also: "])
def test_an_exact_line_below_a_condition_is_not_played_outright(lead):
    draft = read(WAR, "Allies", f"{lead}if Italy declares war on France,\nBritain declares war on Italy.")
    assert draft.moves == () and (draft.open_lines or draft.lines[0].waiting)


def test_an_order_that_is_announced_and_then_given_counts_once_and_a_listed_one_each_time():
    assert read(STORM, "Axis", "Time for the Anschluss. Germany demands Austria.").moves == ("Germany demands Austria",)
    for twice in ("Japan builds a fortification\n" * 2, "- Japanese fortification\n- Japan builds a fortification"):
        assert read(WAR, "Axis", f"Hello\n\n{twice}").moves == ("Japan builds a fortification",) * 2


@pytest.mark.parametrize("more", ["France has none.", "None for Italy, though.", "Britain is another matter."])
def test_a_sentence_that_goes_on_from_a_report_is_never_talk(more):
    lines = read(STORM, "Umpire", f"The card entitles Germany to an extra diplomat. {more} See you on Friday.").lines
    assert [line.kind for line in lines[1:]] == ["open", "talk"]


def test_we_in_a_report_is_its_sender():
    (line,) = read(WAR, "Russia", "We have no presence in the Balkans.").lines
    assert ("Russia has not penetrated the Balkans",) in meanings(line)


def test_an_order_that_waits_for_an_answer_to_nothing_yet_is_still_offered_as_one():
    (line,) = read(STORM, "Axis", "If they threaten war, we press on.").lines
    assert (line.kind, line.candidates[0][0][:27]) == ("open", "If Allies threaten war over")


@pytest.mark.parametrize("signature", ["/Lars", "Dr. A. Lehto"])
def test_a_signature_is_offered_no_move(signature):
    assert read(WAR, "Axis", f"Japan mobilizes\n\n{signature}").open_lines == ()


@pytest.mark.parametrize(
    "words", ["is over 12", "is at least 12", "> 12", "is 12+", "is 12 or more", "is about 12", "is under 12"]
)
def test_a_comparison_is_no_claim(words):
    (line,) = read(WAR, "Axis", f"Japan mobilizes (USJT {words}).").lines
    assert ("Japan mobilizes",) in meanings(line)
    assert not any("USJT is" in play for plays in meanings(line) for play in plays)


@pytest.mark.parametrize(("game", "text"), [(WAR, "USAT +2"), (STORM, "Germany places another flag in Poland")])
def test_a_change_is_not_read_as_the_figure(game, text):
    assert read(game, "Axis", text).is_empty


@pytest.mark.parametrize("aside", [" (Britain did so long ago)", "\n(France already has)", " Britain, that is."])
def test_an_aside_that_names_another_player_is_asked_about(aside):
    draft = read(WAR, "Allies", f"The USA declares war on Italy.{aside}")
    assert (draft.moves, bool(draft.open_lines)) == ((), True)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "Should they threaten war, we press on.",
            "If Allies threaten war over Ethiopia: Italy presses on over Ethiopia",
        ),
        (
            "If they threaten, I won't back down.",
            "If Allies threaten war over Ethiopia: Italy presses on over Ethiopia",
        ),
        (
            "I would fold if they threatened war.",
            "If Allies threaten war over Ethiopia: Italy backs down over Ethiopia",
        ),
        ("If they accept, Germany signs the Pact at level 2.", "If Allies accept Ethiopia: Germany signs the Pact"),
        ("Germany takes the Rhineland unless it snows.", "Germany demands Rhineland"),
        ("Germany takes the Rhineland and will go for Austria next year.", "Germany demands Rhineland"),
        ("As I said last turn Germany takes the Rhineland, all right?", "Germany demands Rhineland"),
        ("Could you put a German envoy in Spain for me?", "Germany places a diplomatic counter in Spain"),
    ],
)
def test_an_order_with_a_condition_or_a_polite_sign_is_never_talk(text, meant):
    line = read(STORM, "Axis", f"Italy demands Ethiopia\n\n{text}").lines[-1]
    assert any(meant in plays for plays in meanings(line))


def test_one_sentence_may_hold_an_order_and_those_that_wait():
    (line,) = read(STORM, "Italy", "I invade Ethiopia, and if they threaten war I back down.").lines
    assert line.plays == (
        "Italy demands Ethiopia",
        "If Allies threaten war over Ethiopia: Italy backs down over Ethiopia",
    )


@pytest.mark.parametrize("mark", ["(Understanding)", "U", "- understanding"])
def test_what_is_tacked_on_to_a_list_is_played_after_it(mark):
    assert read(ORIGINS, "France", f"Poland 1 {mark}; Italy 5 {mark}; Austria 2").moves == (
        "France places 1 in Poland",
        "France places 5 in Italy",
        "France places 2 in Austria",
        "France claims understanding in Poland",
        "France claims understanding in Italy",
    )


@pytest.mark.parametrize(
    "text",
    ["France here. No orders.", "Hello, this is France. Pass.", "Greetings from Paris! Pass.", "France here, pass."],
)
def test_a_writer_who_names_himself_is_the_sender(text):
    draft = read(STORM, None, text)
    assert (draft.senders, draft.lines[-1].passes) == (("France",), True)
    assert read(STORM, "Axis", text).is_empty


@pytest.mark.parametrize("game", [STORM, WAR, ORIGINS])
@pytest.mark.parametrize(
    "text",
    [
        "I must take the dog to the vet.", "The house move is on Friday.", "We had a tug of war at the fete.",
        "My neighbour has declared war on the moles.", "We drove into town and hit traffic.",
        "I have 3 parcels to take to the post office.", "Thanks for your support.",
    ],
)  # fmt: skip
def test_small_talk_is_offered_no_move(game, text):
    assert [(line.kind, line.candidates) for line in read(game, "Germany", text).lines] == [("talk", ())]
