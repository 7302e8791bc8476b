"""Orders that wait for a rival's move or for a die."""

import pytest

import checker

DEMAND = """Spring 1935
from Axis
Germany demands Rhineland
If Allies threaten war over Rhineland: Germany presses on over Rhineland
"""
COUNTER = "{} places a diplomatic counter in Poland".format
THREAT, ULTIMATUM = "Allies threaten war over Rhineland", "Allies issue an ultimatum over Rhineland"


def played(game):
    return [each.move for each in game.check().results]


def after(game, *turns):
    for turn in turns:
        game = game.play(turn, again=True)[1]
    return game


def test_an_order_is_played_once_its_condition_has_happened_and_not_otherwise():
    game = after(checker.new("gathering-storm", strict=True), DEMAND)
    threatened = after(game, "Spring 1935\nfrom Allies\nAllies threaten war over Rhineland")
    accepted = after(game, "Spring 1935\nfrom Allies\nAllies accept Rhineland")
    assert played(threatened)[-1] == "Germany presses on over Rhineland"
    assert played(accepted)[-1] == "Allies accept Rhineland"


def test_it_is_hidden_from_rivals():
    game = after(checker.new("gathering-storm", strict=True), DEMAND)
    assert ["presses on" in game.seen_by(seat).text for seat in ("Axis", "Allies")] == [True, False]


@pytest.mark.parametrize(
    ("later", "answer"),
    [
        ("from Axis\npass", "Germany presses on over Rhineland"),
        ("from Italy\nItaly places a diplomatic counter in Greece", "Germany presses on over Rhineland"),
        ("from Italy\nIf Allies accept Rhineland: Italy demands Ethiopia", "Germany presses on over Rhineland"),
        (f"from Axis\nIf {THREAT}: Germany backs down over Rhineland", "Germany backs down over Rhineland"),
        ("from Axis\nno waiting orders", THREAT),
        ("from Germany\nNo waiting orders.", THREAT),
    ],
)
def test_it_stays_through_later_mails_until_it_is_replaced_or_cancelled(later, answer):
    game = after(checker.new("gathering-storm", strict=True), DEMAND, f"Spring 1935\n{later}")
    game = after(game, f"Spring 1935\nfrom Allies\n{THREAT}")
    assert (played(game)[-1], "Germany" in game.status().waiting_for) == (answer, answer == THREAT)


def test_a_later_draft_shows_it_and_says_when_it_goes():
    game, order = after(checker.new("gathering-storm"), DEMAND), DEMAND.splitlines()[-1]
    assert f"# still waits: {order}" in game.read("from Axis\npass").text
    said = [game.check(f"Spring 1935\nfrom Axis\n{line}").remarks[-1].message for line in ("pass", "no waiting orders")]
    assert said == [f"This still waits: {order}", f"This no longer waits: {order}"]


def test_an_ultimatum_that_would_depend_is_asked_about_when_it_is_sent():
    game = after(checker.new("gathering-storm", strict=True), DEMAND)
    turn = f"Spring 1935\nfrom Allies\n{THREAT}\nIf Germany presses on over Rhineland: {ULTIMATUM}\n"
    report, refused = game.play(turn)
    assert (report.verdict, refused) == ("depends", None)
    assert "war_threshold_met.Britain.Germany" in report.results[-1].depends_on
    answered, accepted = (
        game.play(turn + "Britain meets its threshold for war on Germany"),
        game.play(turn, accept=True),
    )
    assert [played(each[1])[-1] for each in (answered, accepted)] == [ULTIMATUM, ULTIMATUM]


def test_a_fingerprint_covers_the_orders_that_its_viewer_may_see(tmp_path):
    games = [
        after(checker.new("gathering-storm"), DEMAND.replace("presses on", each))
        for each in ("presses on", "backs down")
    ]
    counts = [len({game.seen_by(seat).status().fingerprint for game in games}) for seat in ("Umpire", "Axis", "Allies")]
    assert counts == [2, 2, 1]
    for at, game in enumerate(games):
        (tmp_path / f"{at}.yaml").write_text(game.text)
    merged = checker.merge(tmp_path / "0.yaml", tmp_path / "1.yaml")
    assert (merged.outcome, "backs down" in merged.difference.theirs) == ("parted", True)


def test_it_is_undone_with_the_move_that_set_it_off(casus, write):
    game = after(checker.new("gathering-storm"), DEMAND)
    ran = casus("undo", write("game.yaml", after(game, f"Spring 1935\nfrom Allies\n{THREAT}").text))
    assert THREAT in ran.out and "Germany presses on over Rhineland" in ran.out
    assert checker.load("game.yaml").status().fingerprint == game.status().fingerprint


def test_one_that_has_become_illegal_is_dropped_and_its_owner_is_told_and_stays_awaited():
    report, game = checker.new("gathering-storm", strict=True).play(
        DEMAND.replace("presses on", "defies the ultimatum")
    )
    assert "would be illegal then" in report.remarks[-1].message
    game = after(game, "Spring 1935\nfrom Allies\nAllies threaten war over Rhineland")
    now = game.seen_by("Axis").status()
    assert (played(game)[-1], "Germany" in now.waiting_for) == ("Allies threaten war over Rhineland", True)
    assert "defies the ultimatum" in " ".join(now.warnings + now.reminders)


def test_a_second_attack_waits_for_the_first_ones_die(tmp_path):
    (file := tmp_path / "game.yaml").write_text(
        "game: origins\ntable: strict\nturns:\n"
        "- {turn: 1, from: USA, moves: [USA places 1 in Austria, USA places 1 in Poland]}\n"
    )
    attacks = ["France attacks USA in Austria", "France attacks USA in Poland"]
    turn = "\n".join(["Turn 1", "from France", "France places 2 in Austria", "France places 2 in Poland", *attacks])
    assert checker.apply(file, turn).verdict == "legal"
    assert played(checker.load(file))[-1] == attacks[0]
    checker.roll(file)
    assert played(checker.load(file))[-1] == attacks[1]


@pytest.mark.parametrize(
    ("turn", "is_warned"),
    [
        (DEMAND + "If Allies issue an ultimatum over Rhineland: Germany backs down over Rhineland", False),
        (f"Spring 1935\nfrom Axis\nIf {COUNTER('Britain')}: {COUNTER('Germany')}", True),
    ],
)
def test_its_sender_is_warned_if_it_would_not_be_awaited_then(turn, is_warned):
    remarks = checker.new("gathering-storm").check(turn).remarks
    assert ["will not be played" in each.message for each in remarks if each.kind == "doubt"] == [True] * is_warned


def test_an_order_that_nobody_may_give_does_not_hold_up_a_merge(write, tmp_path):
    mine = "game: gathering-storm\nturns:\n"
    theirs = mine + "- {turn: Spring 1935, from: Umpire, waiting: [Germany demands Rhineland]}\n"
    assert (
        checker.merge(tmp_path / write("mine.yaml", mine), tmp_path / write("theirs.yaml", theirs)).outcome == "illegal"
    )
