"""What a mail's reader sets aside is named beside the verdicts, in text and in JSON."""

import re

import pytest

MAIL = """From: Ann <ann@example.org>
To: Umpire <umpire@example.org>

Evening all,

The Germans demand the Rhineland.

The boiler broke again.
"""


def skipped(ran):
    return [(int(line), said) for line, said in re.findall(r"^stdin:(\d+)  skipped  (.*)", ran.out, re.M)]


def set_aside(ran):
    return [(each["line"], each["kind"]) for each in ran.json["draft"]["lines"] if each["kind"] in ("talk", "old")]


@pytest.mark.parametrize(
    ("command", "order", "summary"),
    [
        (["check"], "The Germans demand the Rhineland.", "legal: 1 move (3 lines skipped)"),
        (["apply", "--as-read"], "The Germans demand the Rhineland.", "legal: 1 move (3 lines skipped)"),
        (["check"], "Germany demands Austia", "open: 1 line to settle"),
    ],
    ids=["check", "apply", "an open line"],
)
def test_talk_and_old_mail_are_named(casus, write, command, order, summary):
    def run(*more):
        game, mail = write("game.yaml", "game: gathering-storm\n"), re.sub("The Germans.*", order, MAIL)
        return casus(*command, game, "-", "--from", "Axis", *more, stdin=mail)

    assert skipped(ran := run()) == [
        (1, "2 lines of headers, old mail or a signature"),
        (4, '"Evening all," is talk'),
        (8, '"The boiler broke again." is talk'),
    ]
    assert summary in ran.out
    assert set_aside(run("--format", "json")) == [(1, "old"), (2, "old"), (4, "talk"), (8, "talk")]


def test_a_line_that_the_reader_points_out_is_named_once(casus):
    mail = "Spring 1935\nGermany demands Rhineland\n\nI might demand Austria next year.\n\nCheers!\n\n> Hello\n"
    assert [line for line, _ in skipped(casus("check", "gathering-storm", "-", stdin=mail))] == [4, 6, 8]


def test_old_mail_is_named_in_a_turn_that_is_otherwise_exact(casus):
    mail = "Spring 1935\nGermany demands Rhineland\n> Italy demands Ethiopia\n"
    assert [line for line, _ in skipped(casus("check", "gathering-storm", "-", stdin=mail))] == [3]
    assert set_aside(casus("check", "gathering-storm", "-", "--format", "json", stdin=mail)) == [(3, "old")]


def test_an_exact_turn_has_nothing_to_name(casus):
    turn = "Spring 1935\nGermany demands Rhineland\n"
    assert "skipped" not in casus("check", "gathering-storm", "-", stdin=turn).out
    assert "draft" not in casus("check", "gathering-storm", "-", "--format", "json", stdin=turn).json
