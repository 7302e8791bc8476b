"""`casus prove` calls a statement dead only if no question of the engine's can make it fire."""

import pytest

MANIFEST = """\
game: couriers
calendar: {turns: 3}
types: {house: [York, Lancaster], seat: [Throne]}
players: house
moves:
  plot: {slots: {house: house}, say: "{house} plots"}
  rest: {slots: {house: house}, say: "{house} rests"}
facts:
  ruler: {kind: tracked, keys: [seat], value: house}
  spies: {kind: reported, keys: [house], value: {min: 0, max: 2}}
  points: {kind: derived, keys: [house], value: sum}
"""
SECRECY = """\
author(Entry, House) :- in_record(Entry, _, plot(House)).
author(Entry, House) :- in_record(Entry, _, spies(House)).
kept_from(Entry, Rival, why) :- author(Entry, House), house(Rival), Rival != House.
"""
#: The throne is filled at the start and never emptied, so the invariant is proved.
CROWNED = """\
becomes(ruler(throne), york) :- starting, not ruler(throne, _).
% rule: crowned
% cite: 2
% text: Somebody rules.
% says: Nobody rules.
broken(crowned) :- not ruler(throne, _).
"""


@pytest.fixture
def proved(casus, write):
    def proved(rules):
        write("couriers/pack.yaml", MANIFEST)
        write("couriers/rules.lp", f"% rule: why\n% cite: 1\n% text: A rule.\n% says: So it is.\n{rules}\n")
        ran = casus("prove", "couriers", "--strict", "--format", "json")
        return ran.status, [(each["check"], each["line"]) for each in ran.json["packs"][0]["findings"]]

    return proved


@pytest.mark.parametrize(
    "rules",
    [
        SECRECY,
        "kept_from(Entry, york, why) :- in_record(Entry, _, _), #count { Other : in_record(Other, _, _) } > 40.",
        "reminder(why) :- on_record(spies(york)), now(3).",
        "ends_game(why) :- spies(york, 2), ruler(throne, lancaster).",
        "may_report(House, spies(House)) :- ruler(throne, House).",
        "waits_for(House, why, first) :- ruler(throne, House).",
        "not_counted(points(House), why) :- ruler(throne, House).",
        "violation(report, why) :- spies(york, 2), spies(lancaster, 2).",
        "violation(submission, why) :- submitted, sender(york), sender(lancaster).",
        "becomes(ruler(throne), york) :- starting, stated(spies).",
        "begins(2) :- inheriting, not ruler(throne, _).\n" + CROWNED,
        "many :- #count { House : house(House) } > 2.\noddity(why) :- many.\nreminder(why) :- now(2).",
    ],
)
def test_a_statement_that_the_engine_can_ask_for_is_not_dead(proved, rules):
    assert proved(rules) == (0, [])


@pytest.mark.parametrize(
    "rule",
    [
        "reminder(why) :- now(Turn), Turn > 3.",
        "note(why) :- closing, played(rest(_)).",
        "violation(turn, why) :- closing, not ruler(throne, _).",
    ],
)
def test_a_dead_statement_is_still_found_beside_secrecy_rules(proved, rule):
    assert proved(f"{rule}\n{SECRECY}{CROWNED}") == (1, [("dead-rule", 5)])
