"""What must not change a mail's moves, and what must silence an order, on seeded mails."""

import textwrap
from random import Random

import pytest

import checker

#: Each order with its subject, the verb's plain form, and the move that it means.
ORDERS = {
    ("gathering-storm", "Spring 1935", "Germany"): [
        ("I", "remilitarize", "the Rhineland", "Germany demands Rhineland"),
        ("We", "put", "a diplomatic counter in Hungary", "Germany places a diplomatic counter in Hungary"),
        ("The Germans", "research", "the West Wall", "Germany researches West Wall"),
    ],
    ("world-at-war", "Spring 1940", "Germany"): [
        ("I", "declare", "war on Norway", "Germany declares war on Norway"),
        ("We", "spend", "twelve BRPs on offensives", "Axis spends 12 BRPs on offensives"),
        ("The Germans", "put", "2 DPs in Spain", "Germany places 2 DPs in Spain"),
    ],
    ("origins", "Turn 1", "USA"): [
        ("I", "place", "one PF in the Baltic States", "USA places 1 in Baltic States"),
        ("We", "put", "1 in France", "USA places 1 in France"),
    ],
}
CHATTER = ["Sorry for the delay, the car broke down.", "The garden is a swamp.", "Thanks for your patience."]
GREETINGS = ["Hi all,", "Dear umpire,", "Evening, gentlemen!"]
QUOTED = "On Fri, 7 Mar 2025 at 18:02, Umpire <umpire@example.org> wrote:\n> {}\n> Over to you."
mails = pytest.mark.parametrize(("setting", "seed"), [(each, seed) for each in ORDERS for seed in range(3)])


def moves(setting, body):
    game, turn, sender = setting
    return [each.move for each in checker.load(game).check(body, sender=sender, in_turn=turn).results if each.move]


def drawn(setting, seed):
    random = Random(seed)
    orders = random.sample(ORDERS[setting], 2)
    sentences = [f"{' '.join(order[:3])}." for order in orders]
    sentences.insert(random.randrange(3), random.choice(CHATTER))
    return " ".join(sentences), [order[3] for order in orders]


@mails
def test_wrapping_at_any_width_changes_no_move(setting, seed):
    text, meant = drawn(setting, seed)
    for width in range(12, len(text) + 1):
        wrapped = textwrap.fill(text, width, break_long_words=False)
        draft = checker.load(setting[0]).read(wrapped, sender=setting[2], in_turn=setting[1])
        # No mail program wraps so narrowly, but a line that is cut by hand may at worst be asked about.
        is_asked = width < 60 and draft.open_lines and set(draft.moves) <= set(meant)
        assert list(draft.moves) == meant or is_asked, width


@mails
def test_a_greeting_and_quoted_mail_change_no_move(setting, seed):
    text, meant = drawn(setting, seed)
    for greeting in GREETINGS:
        for order in ORDERS[setting]:
            assert moves(setting, f"{greeting}\n\n{text}\n\n{QUOTED.format(order[3])}") == meant
            assert moves(setting, f"{QUOTED.format(order[3])}\n\n{greeting}\n{text}") == meant


@pytest.mark.parametrize("setting", ORDERS)
@pytest.mark.parametrize(
    "frame",
    [
        "{0} do not {1} {2}.",
        "{0} will never {1} {2}.",
        "{0} won't {1} {2} after all.",
        "{0} {1} {2}?",
        "Should {0} {1} {2}?",
        "If {0} {1} {2}, there will be trouble.",
    ],
)
def test_a_negation_a_question_or_a_condition_plays_nothing_at_any_width(setting, frame):
    for order in ORDERS[setting]:
        for width in (14, 25, 40, 200):
            text = textwrap.fill(frame.format(*order), width, break_long_words=False)
            try:
                assert moves(setting, text) == [], text
            except checker.BadInput:
                assert width < len(text), text


@pytest.mark.parametrize("setting", ORDERS)
@pytest.mark.parametrize("frame", ["{0} {1} {2} unless you object.", "If the dice are kind, {0} {1} {2}."])
def test_an_order_with_a_condition_plays_nothing_at_any_width_and_is_asked_about(setting, frame):
    for order in ORDERS[setting]:
        for width in (14, 25, 40, 200):
            text = textwrap.fill(frame.format(*order), width, break_long_words=False)
            draft = checker.load(setting[0]).read(text, sender=setting[2], in_turn=setting[1])
            assert (draft.is_empty, bool(draft.open_lines)) == (True, True), text
        assert (order[3],) in draft.open_lines[0].candidates
