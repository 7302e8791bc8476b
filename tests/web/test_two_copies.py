"""Two rivals, each with a server and a folder, keep one strict game in step with no terminal."""

from browsing import Threaded, button, expect, ready, send, start

import checker


def sent_turn(page, text):
    send(page, text)
    return page.locator("#own-turn pre").text_content()


def downloaded(page, file):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download", exact=True).click()
    download.value.save_as(file)
    return file


def test_three_turns_by_mail_and_by_file_with_crossed_mails_and_a_divergence(visit, server, tmp_path):
    with Threaded(tmp_path / "rival") as other:
        axis, allies = visit(server.address), visit(other.address)

        def agree(turn):
            mine, theirs = (checker.load(each.file).status() for each in (server, other))
            assert (mine.turn, mine.fingerprint) == (turn, theirs.fingerprint)
            for page in (axis, allies):
                expect(page.locator("#now")).to_contain_text(mine.fingerprint)

        start(axis, "Gathering Storm", strict=True)
        allies.set_input_files("#file", downloaded(axis, tmp_path / "game.yaml"))
        button(allies, "Open").click()
        ready(allies)

        east = sent_turn(axis, "from Axis\nGerman diplomat to Hungary.")
        west = sent_turn(allies, "from Allies, Russia\nBritish diplomat to Turkey.")
        send(axis, west)
        send(allies, east)
        agree("Summer 1935")

        send(allies, sent_turn(axis, "from Axis\npass"))
        send(allies, "from Allies, Russia\nFrench diplomat to Poland.")
        axis.set_input_files("#mail", downloaded(allies, tmp_path / "second.yaml"))
        expect(axis.locator("[data-merge=merged]")).to_contain_text("France places a diplomatic counter in Poland")
        with axis.expect_navigation():
            button(axis, "This is that game: bring it up to date").click()
        axis.get_by_role("link", name="Go to the game").click()
        agree("Fall 1935")

        send(axis, "from Axis\nItalian diplomat to Greece.")
        send(allies, "from Axis\nItalian diplomat to Spain.")
        send(allies, "from Allies, Russia\npass")
        axis.set_input_files("#mail", downloaded(allies, tmp_path / "third.yaml"))
        expect(axis.locator("[data-merge=parted] .heading > .line")).to_contain_text(["Greece", "Spain"])
        with axis.expect_navigation():
            button(axis, "Adopt theirs, and archive mine").click()
        agree("Winter 1935")
        (archived,) = server.folder.glob("Archive/*.yaml")
        assert "Greece" in archived.read_text()
