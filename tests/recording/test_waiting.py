"""Orders that wait for a rival's move or for a die."""

import checker

DEMAND = """Spring 1935
from Axis
Germany demands Rhineland
If Allies threaten war over Rhineland: Germany presses on over Rhineland
"""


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


def test_it_is_hidden_from_rivals_and_lapses_when_its_owner_next_sends():
    game = after(checker.new("gathering-storm", strict=True), DEMAND)
    assert ["presses on" in game.seen_by(seat).text for seat in ("Axis", "Allies")] == [True, False]
    game = after(game, "Spring 1935\nfrom Axis\npass", "Spring 1935\nfrom Allies\nAllies threaten war over Rhineland")
    assert (played(game)[-1], "Germany" in game.status().waiting_for) == ("Allies threaten war over Rhineland", True)


def test_one_that_has_become_illegal_is_dropped_and_its_owner_is_told_and_stays_awaited():
    game = after(checker.new("gathering-storm", strict=True), DEMAND.replace("presses on", "defies the ultimatum"))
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
