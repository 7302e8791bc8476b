"""Who is told what by e-mail, through a mail server that behaves as real ones do."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from post_office import PostOffice
from visiting import Html, Visitor, keeper, opened, outcome

import checker
from checker.club import mailing
from checker.club.mailing import mail_server
from checker.errors import BadInput
from checker.web.game_folder import GameFolder

WAR, ORIGINS = "game: world-at-war\n", "game: origins\n"
AXIS, ALLIES, RUSSIA = "axis@example.org", "allies@example.org", "russia@example.org"


class Club:
    """One game, on a server that sends its notices when asked to."""

    def __init__(self, folder, office, text=WAR, setting=None, name="ours.yaml"):
        self.folder, self.office, self.setting = folder, office, setting or office.setting
        self.game = opened(keeper(GameFolder(folder), mail=self.setting), text, name)

    def restart(self):
        self.game = Visitor(keeper(GameFolder(self.folder), mail=self.setting), self.game.base)

    @property
    def host(self):
        return self.game.client.application.config["HOST"]

    def told(self):
        self.host.send_notices()
        return [(mail["To"], mail["Subject"]) for mail in self.office.collect()]

    def reached(self):
        return [to for to, _ in self.told()]


@pytest.fixture(autouse=True)
def _an_hour_between_looks(monkeypatch):
    hours = count(step=3600)
    monkeypatch.setattr("checker.web.hosting.monotonic", lambda: next(hours))


@pytest.fixture
def club(tmp_path, post_office):
    return Club(tmp_path / "games", post_office)


@pytest.mark.parametrize("refusal", ["550 No such user", "DATA 554 No such user"])
def test_a_refused_address_is_given_up_shown_and_holds_up_nobody(club, refusal):
    club.office.trouble[AXIS] = refusal
    axis, _ = club.game.invite("Axis", AXIS), club.game.invite("Allies", ALLIES)
    assert club.reached() == [ALLIES]
    club.restart()
    assert (club.told(), club.office.tries.count(AXIS)) == ([], 1)
    assert "No such user. It was given up" in club.game.words("seats")
    assert "The last notice to Axis did not go" in Html(club.game.client.get("/games/").text).words
    assert "Mail Axis that it is their move" in club.game.words()
    assert f"could not be sent to {AXIS}" in axis.words()
    club.game.post("seats/address", seat=axis.id, email="berlin@example.org")
    assert club.told() == [("berlin@example.org", "ours: it is your move, Axis")]
    assert "did not go" not in club.game.words("seats") and axis.get("").status_code == 200


@pytest.mark.parametrize("trouble", ["451 Try later", "DATA 452 Disk full", "hang up", "hang"])
def test_a_passing_failure_for_one_address_is_tried_again_and_holds_up_nobody(club, monkeypatch, trouble):
    club.office.trouble[AXIS] = trouble
    club.game.invite("Axis", AXIS), club.game.invite("Allies", ALLIES)
    monkeypatch.setattr(mailing, "TIMEOUT", 2)
    assert club.reached() == [ALLIES]
    assert "It will be tried again" in club.game.words("seats")
    club.office.trouble.clear()
    assert (club.reached(), club.reached()) == ([AXIS], [])


def test_a_failure_is_not_tried_again_at_once(club, monkeypatch):
    monkeypatch.setattr("checker.web.hosting.monotonic", lambda: 0)
    club.office.trouble[AXIS] = "451 Try later"
    club.game.invite("Axis", AXIS)
    assert (club.told(), club.told(), club.office.tries) == ([], [], [AXIS])


@pytest.mark.parametrize("address", ["=?utf-8?q?a=0D=0ABcc=3A?=@example.org", "a..b@example.org", "zoë@example.org"])
def test_an_address_that_cannot_be_mailed_is_refused_and_a_stored_one_stops_nobody(club, address):
    assert "is not an e-mail address" in Html(club.game.post("seats", invite="Axis", email=address).text).words
    club.game.invite("Axis"), club.game.invite("Allies", "allies@münchen.example")
    club.host.folder.store.run("UPDATE seats SET email = ? WHERE name = 'Axis'", address)
    assert club.reached() == club.office.tries == ["allies@xn--mnchen-3ya.example"]
    assert "is not an e-mail address. It was given up" in club.game.words("seats")


def test_an_address_with_half_a_domain_is_refused(club):
    assert club.game.post("seats", invite="Axis", email="axis@example").status_code == 400


@pytest.mark.parametrize("name", ["=?utf-8?q?a=0D=0ABcc=3A_other=40example.org?=", "Łódź " * 20 + "club"])
def test_a_games_name_stays_text_in_the_subject(club, name):
    club.game.invite("Axis", AXIS)
    (club.folder / "ours.yaml").rename(club.folder / f"{name}.yaml")
    club.host.send_notices()
    (mail,) = club.office.collect()
    assert (mail["Subject"], mail["Bcc"]) == (f"{name}: it is your move, Axis", None)


def test_after_an_outage_only_what_is_still_due_goes_and_never_to_a_replaced_player(club):
    club.office.stop()
    axis, allies = club.game.invite("Axis", AXIS), club.game.invite("Allies", ALLIES)
    russia = club.game.invite("Russia", RUSSIA)
    assert club.told() == []
    assert f"No notices are going out: 127.0.0.1, port {club.office.port}, did not answer" in club.game.words("seats")
    assert "cannot send mail just now" in axis.words() and "Mail Allies that it is their move" in axis.words()
    assert outcome(axis.accept("Japan mobilizes")) == "accepted"
    club.game.invite("Allies", "london@example.org", seat=allies.id)
    club.game.post("seats/revoke", seat=russia.id)
    club.restart()
    club.office.start()
    club.host.send_notices()
    (mail,) = club.office.collect()
    assert mail["To"] == "london@example.org" and "Japan mobilizes" in mail.get_content()
    assert "No notices" not in club.game.words("seats")


def test_a_move_that_is_made_while_the_mail_server_is_slow_to_answer_gets_no_notice(club, monkeypatch):
    axis, send = club.game.invite("Axis", AXIS), mailing.send
    monkeypatch.setattr(mailing, "send", lambda *given: axis.accept("pass") and send(*given))
    assert club.told() == []


def test_two_servers_on_one_folder_send_each_notice_once(club):
    for name, address in {"Axis": AXIS, "Allies": ALLIES, "Russia": RUSSIA}.items():
        club.game.invite(name, address)
    hosts = [club.host, club.restart() or club.host]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda host: host.send_notices(), hosts * 2))
    assert sorted(club.office.tries) == [ALLIES, AXIS, RUSSIA]


def test_each_move_is_told_once_even_if_it_comes_round_again_between_two_looks(tmp_path, post_office):
    club = Club(tmp_path, post_office, ORIGINS)
    usa = club.game.invite("USA", "usa@example.org")
    club.game.invite("France", "france@example.org")
    assert (club.reached(), club.reached()) == (["usa@example.org"], [])
    usa.accept("2 in Poland")
    checker.undo(tmp_path / "ours.yaml")
    club.host.send_notices()
    (mail,) = post_office.collect()
    assert mail["To"] == "usa@example.org" and "Taken back" in mail.get_content()
    usa.accept("2 in Poland")
    assert club.reached() == ["france@example.org"]
    club.game.post("seats/remind")
    assert (club.reached(), club.reached()) == (["france@example.org"], [])


def test_a_report_or_a_new_link_for_the_same_player_brings_no_second_notice(club):
    axis = club.game.invite("Axis", AXIS)
    assert club.reached() == [AXIS]
    assert outcome(axis.accept("fact year_start_brps.Germany = 200")) == "accepted"
    club.game.invite("Axis", seat=axis.id, same_player="yes")
    assert club.told() == []


@pytest.mark.parametrize("is_over", [True, False])
def test_a_games_end_or_its_archiving_is_told_to_every_seat_once(tmp_path, post_office, is_over):
    club = Club(tmp_path, post_office, WAR + "start: {turn: Fall 1946}\n")
    seats = [club.game.invite(*each) for each in (("Axis", AXIS), ("Allies", ALLIES), ("Russia", RUSSIA))]
    assert len(club.told()) == 3
    for seat in seats if is_over else ():
        seat.accept("pass")
    told = club.told()
    club.game.post("archive")
    subject = "ours: the game is over" if is_over else "ours: the game has been archived"
    assert sorted(told + club.told() + club.told()) == [(ALLIES, subject), (AXIS, subject), (RUSSIA, subject)]


def test_a_game_that_cannot_be_read_holds_up_no_other(club):
    broken = opened(club.game.client, WAR, "broken.yaml")
    broken.invite("Axis", AXIS), club.game.invite("Allies", ALLIES)
    (club.folder / "broken.yaml").write_text((club.folder / "broken.yaml").read_text() + "turns: [nonsense]\n")
    assert club.reached() == [ALLIES]


def test_no_mail_goes_that_could_not_be_noted(club, monkeypatch):
    club.game.invite("Axis", AXIS)
    club.host.look_at_the_games()
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda file, **_: connect(f"{file.as_uri()}?mode=ro", uri=True))
    with pytest.raises(checker.Fault, match="club.sqlite"):
        club.host.send_notices()
    assert club.office.tries == []


@pytest.mark.filterwarnings("ignore:Requiring AUTH")
@pytest.mark.parametrize("tls", ["starttls", "at once"])
def test_a_bridge_on_loopback_works_with_its_own_certificate_and_any_password(tmp_path, tls):
    with PostOffice(tls, "pä/ss#wörd@1") as office:
        club = Club(tmp_path, office, setting=mail_server(office.url("club@example.org:pä/ss#wörd@1@")))
        club.game.invite("Axis", AXIS)
        assert club.reached() == [AXIS]
    assert office.logins == [("club@example.org", "pä/ss#wörd@1")]


@pytest.mark.filterwarnings("ignore:Requiring AUTH")
@pytest.mark.parametrize(("tls", "is_trusted"), [("starttls", True), ("starttls", False), (None, False)])
def test_any_other_server_gets_the_password_only_behind_a_trusted_certificate(tmp_path, monkeypatch, tls, is_trusted):
    with PostOffice(tls, "secret") as office:
        office.authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        if is_trusted:
            monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        monkeypatch.setattr("socket.getaddrinfo", lambda *_: [(2, 1, 6, "", ("127.0.0.1", office.port))])
        club = Club(
            tmp_path / "games", office, setting=mail_server(f"smtp://club:secret@mail.example.org:{office.port}")
        )
        club.game.invite("Axis", AXIS)
        assert (club.reached(), len(office.logins)) == (([AXIS], 1) if is_trusted else ([], 0))


def test_a_refused_login_is_not_offered_again_until_a_test_goes(tmp_path):
    with PostOffice("starttls", "another") as office:
        club = Club(tmp_path, office, setting=mail_server(office.url("club:secret@")))
        club.game.invite("Axis", AXIS), club.game.invite("Allies", ALLIES)
        assert club.told() == []
        office.logins.clear()
        assert (club.told(), office.logins) == ([], [])
        said = club.game.words("seats")
        assert "No notices are going out: the mail server answered 535" in said and "secret" not in said.split("535")[1]

        def tested():
            return Html(club.game.client.post("/games/test-mail", data={"email": "keeper@example.org"}).text).words

        assert "The test did not go" in tested()
        office.password = "secret"
        assert "The test was sent" in tested()
        assert sorted(club.reached()) == [ALLIES, AXIS, "keeper@example.org"]


def test_a_test_that_reaches_a_refused_address_brings_its_notice(club):
    club.office.trouble[AXIS] = "552 Mailbox full"
    club.game.invite("Axis", AXIS)
    assert club.told() == []
    club.office.trouble.clear()
    club.game.client.post("/games/test-mail", data={"email": AXIS})
    assert club.told() == [(AXIS, "A test from Casus Belli"), (AXIS, "ours: it is your move, Axis")]


def test_with_no_mail_server_the_page_promises_no_mail(tmp_path):
    game = opened(keeper(GameFolder(tmp_path)), WAR)
    axis = game.invite("Axis", AXIS)
    for words in (axis.words(), game.words("seats")):
        assert "This server sends no mail" in words and "Be told" not in words and "Send a test" not in words


@pytest.mark.parametrize(
    ("url", "host", "port", "user", "password", "sender"),
    [
        ("smtp://u:p@h.example?from=club+war@example.org", "h.example", 587, "u", "p", "club+war@example.org"),
        ("smtp://u:12/34@h.example:25?from=a%2Bb@example.org", "h.example", 25, "u", "12/34", "a+b@example.org"),
        ("smtps://u:12#34@h.example/?from=a@example.org", "h.example", 465, "u", "12#34", "a@example.org"),
        ("smtp://u%40example.org:a%40b+c?@h.example", "h.example", 587, "u@example.org", "a@b+c?", "u@example.org"),
        (
            "smtp://u@example.org:a@b.example/c@[::1]:1025",
            "::1",
            1025,
            "u@example.org",
            "a@b.example/c",
            "u@example.org",
        ),
        ("smtp://localhost:25", "localhost", 25, "", "", "casus@localhost"),
    ],
)
def test_the_setting_is_read_as_it_is_typed(url, host, port, user, password, sender):
    assert mail_server(url) == (host, port, url.startswith("smtps"), user, password, sender)


@pytest.mark.parametrize(
    "url",
    [
        "smtp://u:hidden/1",
        "smtp://u:hidden@h.example?sender=club@example.org",
        "smtp://u:hidden@h.example:99999",
        "smtp://u:hidden@h.example?from=two words",
        "u:hidden@h.example",
    ],
)
def test_a_setting_that_is_in_doubt_is_refused_and_not_repeated(url):
    with pytest.raises(BadInput, match="CASUS_SMTP") as refusal:
        mail_server(url)
    assert "hidden" not in str(refusal.value)
