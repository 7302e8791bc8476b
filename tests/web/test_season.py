"""A club's season on a server that is a process of its own: ten games and twenty seats, with all that goes wrong.

Who should be told is worked out from `status` and from what each player has done, as a player would reckon it.
"""

import os
import shutil
import time
from collections import Counter

import pytest
from browsing import Caller, Server
from scripted import mails
from visiting import Html

import checker

pytestmark = pytest.mark.process
#: A longer season plays every game to its end.
ROUNDS = int(os.environ.get("CASUS_SEASON", "14"))
SEATS = {"gathering-storm": ("Axis", "Allies"), "world-at-war": ("Axis", "Allies"), "origins": ("USA", "Germany")}
MEMBERS = {"Axis": {"Axis", "Germany", "Italy", "Japan"}, "Allies": {"Allies", "Britain", "France", "USA"}}
BAD = "g1.Allies@example.org"


class Table:
    def __init__(self, server, number):
        self.pack, self.name = list(SEATS)[number % 3], f"g{number}"
        self.file = server.folder / f"{self.name}.yaml"
        keeper = Caller(server.address)
        if number == 9:  # It ends within even a short season.
            page = keeper.open(
                "/games/open", name=self.file.name, theirs="game: gathering-storm\nstart: {turn: Winter 1942}\n"
            )
        else:
            page = keeper.open("/games/new", game=self.pack, name=self.name)
        keeper.link = keeper.link.partition("/?")[0] + Html(page).values("data-base")[0]
        self.keeper, self.seats = keeper, {}
        for seat in SEATS[self.pack]:
            page = Html(keeper.open("seats", invite=seat, email=f"{self.name}.{seat}@example.org"))
            self.seats[seat] = Caller(next(piece for piece in page.pieces if piece.startswith("http")))
        self.script = mails(self.pack, self.status) if number != 9 else iter(self.a_pass, None)
        #: The turns that have been written, how many of them stand, and what each seat knows that it owes.
        self.written, self.played, self.known = [], 0, dict.fromkeys(self.seats, frozenset())

    def status(self):
        return checker.load(self.file).status()

    def a_pass(self):
        return None if (now := self.status()).over else f"{now.turn}\nfrom {now.waiting_for[0]}\npass"

    def seat_of(self, who):
        return next((each for each in self.seats if who in MEMBERS.get(each, {each})), None)

    def play(self):
        if self.played == len(self.written):
            self.written += filter(None, [next(self.script, None)])
        for turn in self.written[self.played :][:1]:
            seat = self.seat_of(turn.splitlines()[1].removeprefix("from "))
            assert 'data-outcome="accepted"' in self.seats.get(seat, self.keeper).accept(turn)()
            self.played += 1

    def notices(self, is_mail_up):
        now = self.status()
        for seat, known in self.known.items():
            owed = {(now.turn, each.who, each.message) for each in now.awaited if self.seat_of(each.who) == seat}
            owed = {"the end"} if now.over else owed
            self.known[seat] = owed if is_mail_up else owed & known
            if is_mail_up and owed - known:
                subject = "the game is over" if now.over else f"it is your move, {seat}"
                yield f"{self.name}.{seat}@example.org", f"{self.name}: {subject}"


def test_every_game_is_whole_and_each_player_is_told_once_of_each_move(tmp_path, post_office, monkeypatch):
    monkeypatch.setenv("CASUS_SMTP", post_office.url())
    post_office.trouble[BAD] = "550 No such user"
    due, refused = Counter(), 0

    def told():
        return Counter((mail["To"], mail["Subject"]) for mail in post_office.mails)

    def settle():
        nonlocal refused
        notices = [each for table in tables for each in table.notices(post_office.running)]
        due.update(each for each in notices if each[0] != BAD)
        refused += sum(to == BAD for to, _ in notices)
        for _ in range(1200):
            if not due - told() and post_office.tries.count(BAD) >= refused:
                break
            time.sleep(0.1)
        assert told() == due

    def restart(meanwhile=lambda: None):
        time.sleep(1)  # A kill between a mail's acceptance and its note sends it twice, as with any mailer.
        server.kill()
        meanwhile()
        server.start()

    with Server(tmp_path / "games") as server:
        tables = [Table(server, number) for number in range(10)]
        for round_ in range(ROUNDS):
            settle()
            if round_ == 2:
                restart(lambda: shutil.copytree(server.folder, tmp_path / "backup"))
                backed_up = [table.played for table in tables]
            elif round_ == 4:
                restart(lambda: shutil.rmtree(server.folder) or shutil.copytree(tmp_path / "backup", server.folder))
                for table, played in zip(tables, backed_up, strict=True):
                    table.played, table.known = played, dict.fromkeys(table.seats, frozenset())
                    table.keeper.open("seats/remind", all="yes")
                settle()
            elif round_ == 6:
                post_office.stop()
            elif round_ == 8:
                restart()
            elif round_ == 9:
                post_office.start()
                settle()
            for table in tables:
                table.play()
        settle()
        time.sleep(4)
        assert (told(), post_office.tries.count(BAD)) == (due, refused)
    print(f"{due.total()} notices, {refused} refused, {sum(each.played for each in tables)} turns")
    assert refused > 1 and due["g9.Axis@example.org", "g9: the game is over"] == 2  # It ended again after the restore.
    for table in tables:
        game = checker.load(table.file)
        sent = [each for each in game.record.submissions if not each.is_set_off]
        assert (game.check().verdict, len(sent)) == ("legal", table.played)
