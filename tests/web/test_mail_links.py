"""The links behind Send my turn and Mail the reply, read as a mail program reads them (RFC 6068)."""

import textwrap
from urllib.parse import unquote

import pytest
from browsing import send, start
from visiting import Html, keeper, opened, outcome

import checker
from checker.web.game_folder import GameFolder

WAR = "game: world-at-war\ntable: strict\n"
NOTE = "note: 50% + 1 & more? a=b #2 Łódź"
SHORT = f"from Axis\n{NOTE}\nGermany declares war on Poland\nAxis spends 15 BRPs on offensives"
LONG = SHORT + "\nAxis spends 1 BRP on offensives" * 60


def mail_behind(link):
    assert link.isascii() and len(link) <= 2000 and not set(link) & set(" #\n+")
    fields = dict(each.split("=") for each in link.removeprefix("mailto:?").split("&"))
    assert "\n" not in unquote(fields["body"]).replace("\r\n", "")
    return unquote(fields["subject"]), unquote(fields["body"])


def mails_after(folder, turn):
    page = Html(opened(keeper(GameFolder(folder)), WAR, "mine.yaml").accept(turn).text)
    return [mail_behind(each) for each in page.values("href") if each.startswith("mailto:")]


def same_game(one, other):
    mine, theirs = checker.load(one), checker.load(other)
    return mine.status().fingerprint == theirs.status().fingerprint and len(theirs.record.submissions) == 1


@pytest.mark.parametrize("where", ["page", "terminal"])
def test_the_turn_in_the_link_makes_the_rivals_copy_the_same(tmp_path, where):
    (subject, body), _ = mails_after(tmp_path / "mine", SHORT)
    rival = opened(keeper(GameFolder(tmp_path / "theirs")), WAR, "theirs.yaml")
    if where == "page":
        assert outcome(rival.accept(body)) == "accepted"
    else:
        checker.apply(tmp_path / "theirs/theirs.yaml", body)
    assert subject == "A World at War, Fall 1939, from Axis"
    assert same_game(tmp_path / "mine/mine.yaml", tmp_path / "theirs/theirs.yaml")


@pytest.mark.parametrize("margin", ["", "> "])
def test_the_reply_in_the_link_plays_nothing_below_the_next_turn(tmp_path, margin):
    _, (_, body) = mails_after(tmp_path, SHORT)
    assert "LEGAL: Germany declares war on Poland" in body
    checker.apply(
        tmp_path / "mine.yaml",
        "Fall 1939\nfrom Allies\nFrance surrenders\n\n" + textwrap.indent(body, margin),
        as_read=True,
    )
    moves = [each.move for each in checker.load(tmp_path / "mine.yaml").check().results]
    assert moves == [*SHORT.splitlines()[2:], "France surrenders"]


def test_a_long_turn_is_never_cut_short_but_copied_whole_as_its_link_is_pressed(page, server, tmp_path):
    start(page, "A World at War", strict=True)
    send(page, LONG)
    page.evaluate("document.addEventListener('click', (event) => event.target.href && event.preventDefault())")
    page.locator(".passing").evaluate_all("(all) => all.forEach((each) => each.open = true)")
    copied = []
    for name in ("Send my turn", "Mail the reply"):
        link = page.get_by_role("link", name=name, exact=True)
        assert mail_behind(link.get_attribute("href")) == ("A World at War, Fall 1939, from Axis", "")
        link.click()
        page.locator(".reply").filter(has=link).get_by_text("Copied").wait_for()
        copied.append(page.evaluate("navigator.clipboard.readText()"))
    (theirs := tmp_path / "theirs.yaml").write_text(WAR)
    checker.apply(theirs, copied[0])
    assert same_game(server.file, theirs)
    assert "62. LEGAL" in copied[1] and checker.load(theirs).read(copied[1], sender="Axis").is_empty
