"""No outside pack gets a false `legal` or a false proof: its text means what it means to clingo, or is refused."""

import pytest

import checker
from checker.authoring.scaffold import scaffold

HEADER = "\n% rule: extra\n% cite: 9\n% text: More.\n% says: No.\n"
BAN = "violation(Move, extra) :- considered(Move), "
TWO_MOVES = "Turn 1\nfrom Red\nRed occupies Coast\nRed occupies Hills"
SUPPLY = "  supply: {kind: reported, value: {min: 0, max: 9}, monotone: yes}\n  spare: {kind: derived, value: sum}\n"


@pytest.fixture
def pack(tmp_path):
    def pack(rules, facts=""):
        scaffold(folder := tmp_path / "small", None)
        manifest = folder / "pack.yaml"
        manifest.write_text(manifest.read_text("utf-8").replace("facts:\n", f"facts:\n{facts}"), "utf-8")
        (folder / "extra.lp").write_text(HEADER + rules, "utf-8")
        return folder

    return pack


def verdict(folder, turn=TWO_MOVES):
    return checker.load("small", rules=folder).check(turn).verdict


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("holds(Player) :- holds(Player, _).\n" + BAN + "Move = occupy(Player, _), holds(Player).", "illegal"),
        ("violation(submission, extra) :- submitted, sender(red), not holds(red, capital).", "illegal"),
        ("%*\n% rule: occupation\n% cite: 0\n% text: Gone.\n*%\n" + BAN + "holds(red, coast).", "illegal"),
        ("%* one %* two *% still one\n" + BAN + "now(1). *%", "legal"),
        (BAN + "holds(red, (capital; coast)).", "illegal"),
        (BAN + "now(2..4).", "legal"),
        (BAN + "holds(red, Region) : region(Region), Region != hills, Region != capital.", "illegal"),
        (BAN + "0 < #count { Region : holds(_, Region) } < 2.", "illegal"),
    ],
    ids=["two arities", "sender", "header in a comment", "nested", "pool", "interval", "condition", "both bounds"],
)
def test_rules_mean_what_they_mean_to_clingo(pack, rules, expected):
    assert verdict(pack(rules)) == expected


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("%***** Bans *****\n" + BAN + "now(1).", "never closed"),
        (BAN + "now(Turn), 70000 * 70000 * Turn < 0.", "32 bits"),
        (BAN + "#sum { 2000000000, Region : region(Region) } > 0.", "32 bits"),
    ],
)
def test_what_would_change_a_verdict_unseen_is_refused_at_its_line(pack, rules, cause):
    with pytest.raises(checker.Fault, match=f"extra.lp:6: .*{cause}"):
        verdict(pack(rules))


def test_a_monotone_promise_that_a_figure_breaks_is_not_used(pack):
    rules = "part(spare, extra, Supply) :- supply(Supply).\n" + BAN + "spare(4)."
    assert verdict(pack(rules, SUPPLY)) == "depends"


def test_a_figure_that_two_rules_could_give_one_part_of_is_tried_at_every_value(pack):
    # At 3 the two parts are one atom, so the sum is 3 there and 3 or more elsewhere.
    rules = (
        "part(spare, extra, Supply) :- supply(Supply).\npart(spare, extra, 3).\n"
        + BAN
        + "spare(Sum), Sum > 4, supply(3)."
    )
    assert verdict(pack(rules, SUPPLY)) == "legal"


def test_an_invariant_that_one_legal_move_breaks_is_not_proved(casus, pack):
    # These bans hold whether or not the move is considered, and so must not be taken to cover the Hills.
    bans = "violation(occupy(red, Region), extra) :- region(Region).\nviolation(occupy(blue, capital), extra).\n"
    folder = pack(bans + HEADER.replace("extra", "inland") + "broken(inland) :- holds(blue, Region), Region != coast.")
    ran = casus("prove", folder)
    assert ran.status == 1 and "Blue occupies" in ran.out


def test_stray_files_of_a_mac_or_an_editor_are_passed_over(pack):
    folder = pack(BAN + "now(4).")
    (folder / "._rules.lp").write_bytes(b"\x00\x05\x16\x07\xff")
    (folder / ".#rules.lp").write_text("someone@somewhere.1234")
    assert verdict(folder) == "legal"
