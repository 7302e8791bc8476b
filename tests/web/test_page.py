"""The page's server and the report, without a browser."""

import base64
import hashlib
import json
import os
import re
import socket
import subprocess
import sys
from functools import reduce
from operator import getitem
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from browsing import DEPENDS, FIXTURES, GAMES, ILLEGAL, LEGAL
from visiting import Html, Visitor, keeper, opened, outcome, upload

import checker
from checker.web.game_folder import GameFolder
from checker.web.server import App, Server

STORM = (FIXTURES / "gathering-storm.yaml").read_text("utf-8")
MARKUP = "\"'></pre></textarea><planted onclick=x>{{ 7*7 }}&amp;"


def is_a_users(path):
    return path.is_file() and ".casus" not in path.parts


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if is_a_users(path)}


@pytest.fixture
def client(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return keeper(GameFolder(tmp_path / "games"))


@pytest.fixture
def path(monkeypatch, tmp_path, write):
    monkeypatch.chdir(tmp_path)
    return tmp_path / write("game.yaml", STORM)


@pytest.fixture
def seat(path):
    """As `casus serve game.yaml`."""
    client = keeper(GameFolder(path.parent / "games", given=path))
    return Visitor(client, client.get("/").headers["Location"])


# Guards


@pytest.mark.parametrize("host", ["127.0.0.1:8039", "localhost:8039", "LOCALHOST"])
def test_its_own_host_and_origin_are_served(client, host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert client.get(f"/?key={client.application.door.key}", headers=headers).status_code == 303
    assert client.post("/games/new", data={"game": "origins"}, headers=headers).status_code == 303


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Host": "127.0.0.1.other.example:8039"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1234"},
        {"Origin": "https://localhost"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_a_stranger_can_neither_read_nor_write(seat, path, headers):
    read = seat.client.get(f"{seat.base}download", headers=headers)
    written = seat.client.post(f"{seat.base}accept", data={"text": LEGAL, "version": seat.version()}, headers=headers)
    assert (read.status_code, written.status_code) == (403, 403)
    assert "Rhineland" not in read.text
    assert path.read_text("utf-8") == STORM


def test_another_site_may_link_to_the_page_but_not_post_to_it(client):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert client.get("/games/", headers=headers).status_code == 200
    assert client.post("/games/new", data={"game": "origins"}, headers=headers).status_code == 403


@pytest.mark.parametrize("address", ["/games/", "/games/none/", "/static/page.js"])
def test_the_browser_is_told_to_load_nothing_from_outside(client, address):
    with client.get(address) as response:
        policy = dict(each.split(" ", 1) for each in response.headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("https://Würfel.example/", "xn--wrfel-kva.example"),
        ("https://straße.example:443", "xn--strae-oqa.example"),
        ("https://würfel.example:8443", "xn--wrfel-kva.example:8443"),
    ],
)
def test_a_public_name_with_an_umlaut_is_served_as_a_browser_sends_it(tmp_path, typed, sent):
    folder = GameFolder(tmp_path)
    folder.store.set("public", typed)
    server = Server(folder, 0)
    server.socket.close()
    app, headers = App(server.door, server.host), {"Host": sent, "Origin": f"https://{sent}"}
    with app.test_request_context("/enter", method="POST", data={"key": server.door.key}, headers=headers):
        assert app.full_dispatch_request().status_code == 204


def test_it_listens_on_loopback(tmp_path):
    with Server(GameFolder(tmp_path), 0).socket as bound:
        assert bound.getsockname()[0] == "127.0.0.1"


def test_a_port_in_use_is_bad_input(casus):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = casus("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert ran.status == 2
    assert "cannot listen on port" in ran.err


# Limits


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (lambda: b"", 400, "empty"),
        (lambda: b"game: origins\n" + b"#" * 5_000_000, 400, "5 MB"),
        (lambda: b"#" * 11_000_000, 413, "5 MB"),
        (lambda: b"game: origins\nturns: " + b"[" * 40 + b"]" * 40, 400, "32 levels"),
        (lambda: b"game: &a origins\nscenario: *a\n", 400, "alias"),
        (lambda: "game: origins\n".encode("utf-16-le"), 400, "UTF-8"),
        (lambda: b"game: ../origins\n", 400, "origins"),
    ],
    ids=["empty", "large", "huge", "deep", "alias", "utf-16", "path"],
)
def test_a_file_beyond_the_limits_is_not_opened(client, content, status, cause):
    response = upload(client, content())
    assert response.status_code == status
    assert cause in Html(response.text).words
    assert "Your games" not in client.get("/games/").text


@pytest.mark.parametrize(
    ("tail", "times", "cause"), [("#", 5_000_001, "5 MB"), ("Italy demands Albania\n", 10_001, "10,000 moves")]
)
def test_a_turn_beyond_the_limits_is_neither_judged_nor_saved(seat, path, tail, times, cause):
    text = "Winter 1938\n" + tail * times
    checked, accepted = seat.post("check", text), seat.accept(text)
    assert (outcome(checked), accepted.status_code >= 400, cause in checked.text) == ("unread", True, True)
    assert path.read_text("utf-8") == STORM


@pytest.mark.parametrize(
    ("view", "status"),
    [
        ("position?turn=Spring+1066", 400),
        ("report?turn=never", 400),
        ("why", 400),
        ("why?subject=nonsense", 400),
        ("why?subject=eai&item=99", 404),
        ("why?subject=eai&item=-1", 404),
        ("ask?question=", 400),
        ("accept", 405),
    ],
)
def test_a_bad_address_is_refused_and_is_no_fault(seat, view, status):
    assert seat.get(view).status_code == status


# Files


@pytest.mark.parametrize(
    ("turn", "fields", "flags"),
    [(LEGAL, {}, []), (DEPENDS, {"waive": "yes"}, ["--accept"]), (LEGAL.replace("\n", "\r\n"), {}, [])],
    ids=["legal", "waived", "windows"],
)
def test_a_turn_is_saved_as_apply_saves_it(seat, path, casus, write, turn, fields, flags):
    assert casus("apply", write("other.yaml", STORM), "-", *flags, stdin=turn).status == 0
    assert outcome(seat.accept(turn, **fields)) == "accepted"
    assert path.read_bytes() == Path("other.yaml").read_bytes() != STORM.encode()
    assert seat.get("download").data == path.read_bytes()


@pytest.mark.parametrize(
    ("turn", "fields", "verdict"),
    [(ILLEGAL, {}, "illegal"), (ILLEGAL, {"waive": "yes"}, "illegal"), (DEPENDS, {}, "depends")],
    ids=["illegal", "illegal and waived", "depends"],
)
def test_what_apply_refuses_is_not_saved(seat, path, turn, fields, verdict):
    assert outcome(seat.accept(turn, **fields)) == verdict
    assert path.read_text("utf-8") == STORM


def test_a_repeat_must_be_meant(seat, path):
    turn = "Winter 1938\nItaly places a diplomatic counter in Hungary\n"
    assert outcome(seat.accept(turn)) == "accepted"
    assert seat.accept(turn).status_code == 400
    assert path.read_text("utf-8").count("in Hungary") == 1
    assert "The record already holds this" in seat.post("check", turn).text


def test_a_verdict_on_an_older_file_cannot_be_accepted(seat, path):
    version = seat.version()
    checker.apply(path, "Winter 1938\nItaly places a diplomatic counter in Greece\n")
    changed = path.read_bytes()
    assert seat.post("accept", LEGAL, version=version).status_code == 409
    assert path.read_bytes() == changed
    assert "Italy places a diplomatic counter in Greece" in seat.get("record").text


def test_only_the_given_file_and_the_games_folder_are_written(seat, tmp_path, write):
    write("other.yaml", STORM)
    before = files_in(tmp_path)
    for name in ("game.yaml", "other.yaml", "new.yaml", str(tmp_path / "other.yaml")):
        copy = opened(seat.client, STORM, name)
        assert outcome(copy.accept(LEGAL)) == "accepted"
        assert "Germany demands Baltic States" in copy.get("download").text
    assert seat.client.post("/games/new", data={"game": "origins"}).status_code == 303
    assert seat.get("report").status_code == 200
    assert {Path(name).parts[0] for name, _ in files_in(tmp_path).items() - before.items()} == {"games"}
    before = files_in(tmp_path)
    seat.accept(LEGAL)
    assert [name for name, data in files_in(tmp_path).items() if data != before.get(name)] == ["game.yaml"]


def test_games_are_renamed_archived_and_listed_after_a_restart(client, tmp_path):
    first, second = opened(client, STORM, "one.yaml"), opened(client, STORM, "two.yaml")
    first.post("draft", "Winter 1938\nhalf a thou")
    assert first.post("rename", "", name="two").status_code == 400
    assert (first.post("rename", "", name="Autumn: club").status_code, second.post("archive", "").status_code) == (
        303,
        303,
    )
    assert (tmp_path / "games/Archive/two.yaml").read_text("utf-8") == STORM
    listed = Html(keeper(GameFolder(tmp_path / "games")).get("/games/").text).words
    assert re.search("Autumn club .* a turn is being written .* 1 archived game two", listed), listed


@pytest.mark.parametrize(
    ("content", "name", "what"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(40), "map.png", "picture"),
        (b"%PDF-1.7\n\xe2\xe3", "rules.pdf", "PDF"),
        (LEGAL, "mail.txt", "turn"),
    ],
    ids=["picture", "pdf", "turn"],
)
def test_what_is_no_game_file_is_told_what_it_is(client, content, name, what):
    said = Html(upload(client, content, name).text).words
    assert what in said and "encoding" not in said


def test_edited_house_rules_are_followed_and_a_game_without_them_says_so(casus, tmp_path):
    casus("new", "gathering-storm", "--pack", "club")
    client, manifest = (
        keeper(GameFolder(tmp_path / "games", [tmp_path / "club"])),
        tmp_path / "club/pack.yaml",
    )
    assert "does not use the house rules" in opened(client, STORM).get("").text
    seat = Visitor(client, client.post("/games/new", data={"game": "gathering-storm"}).headers["Location"])
    turn = "Spring 1935\nGermany demands Austria"
    assert outcome(seat.post("check", turn)) == "illegal"
    (broken,) = checker.load("gathering-storm").check(turn).results[0].violations
    data = yaml.load(manifest.read_text("utf-8"), yaml.BaseLoader)
    (tmp_path / "club/rules.lp").write_text("% rule: " + broken.rule + "\n% cite: Club\n% text: Any order will do.\n")
    manifest.write_text(yaml.safe_dump({key: data[key] for key in data if key not in ("off", "replaces")}))
    assert "Any order will do" in seat.get("rules").text


def test_no_field_names_a_file_to_read(seat, tmp_path, write):
    write("turn.txt", LEGAL)
    for name in ("turn.txt", str(tmp_path / "turn.txt")):
        assert outcome(seat.post("check", name)) == "empty"
        assert seat.accept(name).status_code == 400
    assert seat.client.post("/games/new", data={"game": "game.yaml"}).status_code == 400
    assert seat.client.get("/static/../app.py").status_code == 404


def test_a_game_starts_with_its_scenario_and_rulings(client):
    form = {"game": "origins", "scenario": "anti-bolshevik-crusade", "ruling.control_needs": "5"}
    game = yaml.safe_load(
        Visitor(client, client.post("/games/new", data=form).headers["Location"]).get("download").text
    )
    assert (game["scenario"], game["rulings"]["control_needs"]) == ("anti-bolshevik-crusade", 5)


# Writing a turn


def test_a_fact_is_settled_beside_the_players_words(seat):
    def verdict(*added):
        return outcome(seat.post("check", DEPENDS, {"added": added}))

    flags = "fact flags.Baltic States.Russia = {}".format
    assert [verdict(), verdict(flags(0)), verdict(flags(1))] == ["depends", "legal", "illegal"]


@pytest.mark.parametrize("name", ["legal.txt", "mail.txt", "legal.yaml", "legal.json"])
def test_a_built_move_follows_the_others_in_any_form_of_turn(seat, path, name):
    move, text = "Germany researches West Wall", (FIXTURES / "turns" / name).read_text("utf-8")
    before = list(checker.load(path).read(text).moves)
    assert outcome(seat.accept(text, {"added": [move]})) == "accepted"
    assert [each.move for each in checker.load(path).check().results][-len(before) - 1 :] == [*before, move]


def test_the_chosen_side_sends_a_mail_that_names_nobody_and_a_pressed_order_is_not_doubled(client):
    game, waits = (
        opened(client, "game: gathering-storm\n"),
        "If Allies threaten war over Rhineland: Germany presses on over Rhineland",
    )
    text = "Germany demands Rhineland\nIf they threaten war, I press on."
    assert outcome(game.accept(text, {"player": "Axis", "added": [waits]})) == "accepted"
    assert (
        outcome(
            game.accept("Britain places a diplomatic counter in Turkey\nAllies accept Rhineland", {"player": "Axis"})
        )
        == "accepted"
    )
    other = opened(client, "game: gathering-storm\n")
    assert outcome(other.accept("Italy places a diplomatic counter in Turkey", {"player": "Axis"})) == "accepted"
    first, second = yaml.safe_load(game.get("download").text)["turns"][:2]
    assert (len(first["waiting"]), second["from"] != "Axis") == (1, True)
    assert yaml.safe_load(other.get("download").text)["turns"][0]["from"] == "Axis"


def test_a_draft_that_release_1_0_kept_opens_with_its_choices(tmp_path, write):
    write("games/ours.yaml", STORM)
    choice = '[read "The usual, please." as ["Italy places a diplomatic counter in Hungary"]]'
    key = hashlib.sha256(os.fsencode((tmp_path / "games/ours.yaml").resolve())).hexdigest()[:8]
    write(f"games/.drafts/{key}.txt", f"Winter 1938\nThe usual, please.\n{choice}\n")
    client = keeper(GameFolder(tmp_path / "games"))
    (base,) = {each for each in Html(client.get("/games/").text).values("href") if re.match("/games/.", each)}
    page = Html(client.get(base).text)
    assert "Winter 1938\nThe usual, please.\n" in page.text and "[read" not in page.text
    checked = Visitor(client, base).post("check", "The usual, please.", json.loads(page.values("data-edits")[0]))
    assert "→ Italy places a diplomatic counter in Hungary" in Html(checked.text).words


def test_a_game_keeps_its_address_and_draft_and_a_namesake_inherits_neither(client, tmp_path):
    game = opened(client, STORM, "one.yaml")
    game.post("draft", "half a thought")
    game.post("rename", name="two")
    game.post("archive")
    namesake = opened(client, "game: origins\n", "one.yaml")
    game.post("archive")
    assert sorted(each.name for each in (tmp_path / "games").glob("*.yaml")) == ["one.yaml", "two.yaml"]
    restarted = keeper(GameFolder(tmp_path / "games"))
    assert ["half a thought" in restarted.get(each.base).text for each in (game, namesake)] == [True, False]


@pytest.mark.parametrize("name", ["COM1 ", "...", "nul.", " "])
def test_a_name_that_windows_cannot_keep_is_not_used(client, tmp_path, name):
    client.post("/games/new", data={"game": "origins", "name": name})
    (file,) = (tmp_path / "games").glob("*.yaml")
    assert file.stem.strip(". ") == file.stem != "" and file.stem.upper() not in ("COM1", "NUL")


def test_an_older_tab_never_overwrites_a_newer_draft(seat):
    assert seat.post("draft", "newer", revision=0).json["revision"] == 1
    assert seat.post("draft", "older", revision=0).json["text"] == "newer"


# Views


@pytest.mark.parametrize(
    ("game", "headings"),
    [
        ("gathering-storm", ["Prerequisites", "Effects of aggressions"]),
        ("world-at-war", ["actual tension", "Russo-German Tension", "U.S.-Axis Tension", "U.S.-Japanese Tension"]),
        ("origins", ["Board", "Objectives and scores"]),
    ],
)
def test_every_view_opens_and_points_nowhere_else(client, game, headings):
    seat = opened(client, (FIXTURES / f"{game}.yaml").read_bytes())
    for view in ("", "record", "rules", "position"):
        response = seat.get(view)
        page = Html(response.text)
        assert response.status_code == 200
        assert [each for each in page.values("href", "src", "action") if not re.match(r"/\w|[#?]", each)] == []
    assert [each for each in headings if each not in page.words] == []
    whys = [each["href"] for _, each in page.elements if "data-why" in each]
    assert {client.get(address).status_code for address in whys[:: len(whys) // 8]} == {200}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Can Italy invade Greece?", "✕ illegal Italy demands Greece"),
        ("What's the EAI?", "The EAI is 3"),
        ("What if Italy invades Albania?", "Albania was attacked in"),
        ("What does Italy need before Yugoslavia?", "broken Italy must first take Albania"),
        ("How soon can Italy attack Yugoslavia?", "? depends Italy demands Yugoslavia"),
        ("What can Italy do?", "? depends Italy demands Albania"),
        ("What does rule 10.22 say?", "military counters"),
    ],
)
def test_each_kind_of_answer_is_shown(seat, question, answer):
    assert answer in Html(seat.get("ask", question=question).text).words


def test_a_move_is_explained_where_it_stood_in_the_turn(seat):
    text = "Winter 1938\nfact flags.Baltic States.Russia = 0\n" + "Germany demands Baltic States\n" * 2
    links = [
        each["href"] for _, each in Html(seat.post("check", text).text).elements if "played=" in each.get("href", "")
    ]
    first, second = (Html(seat.client.post(link, data={"text": text}).text).words for link in links)
    assert "✓ legal Germany demands Baltic States" in first
    assert "✕ illegal Germany demands Baltic States" in second


@pytest.mark.parametrize("game", GAMES)
def test_every_link_explains_itself_with_a_citation_and_no_internal_name(client, game):
    seat = opened(client, (FIXTURES / f"{game}.yaml").read_bytes())
    views = [Html(seat.get(view).text) for view in ("", "position", "record", "rules")]
    whys = [
        each["href"] for page in views for _, each in page.elements if "data-why" in each and "why?" in each["href"]
    ]
    steps = [f"{views[1].values('data-graph')[0]}&subject=step:{each}" for each in views[1].values("data-step")]
    answers = [client.get(address, headers={"X-Fragment": "yes"}) for address in (*whys[:: len(whys) // 25], *steps)]
    assert [each.request.url for each in answers if each.status_code != 200] == []
    assert [each.request.url for each in answers[len(answers) - len(steps) :] if "<cite" not in each.text] == []
    for page in (*views, *(Html(each.text) for each in answers)):
        assert (
            re.findall(
                r"Usa|Eai|Dps|Pfs|\.csv|-9 to 9|[a-z]+_[a-z]+|\b[a-z]+\.[A-Z]\w+|turn:\d|casus \w+| --\w+|<code>",
                " ".join(page.pieces),
            )
            == []
        )


@pytest.mark.parametrize("game", GAMES)
def test_every_figure_on_the_position_explains_itself_and_no_other(client, game):
    file = FIXTURES / f"{game}.yaml"
    links = (urlsplit(each) for each in Html(opened(client, file.read_bytes()).get("position").text).values("href"))
    asked = [parse_qs(each.query) for each in links if each.path.endswith("why")]
    figures = {(path, each["turn"][0]) for each in asked for path in each["subject"]}
    loaded = checker.load(file)
    states = {turn: loaded.state(turn).facts for _, turn in figures}
    assert len(figures) > 40
    for path, turn in figures:
        why = loaded.why(path, turn)
        assert (why.fact, why.value) == (path, reduce(getitem, path.split("."), states[turn]))


def test_every_name_and_figure_on_a_card_can_be_pressed(seat):
    page = Html(seat.get("ask", question="Does Poland lift British support more than Czechoslovakia did?").text)
    assert {"figure:aggression_support", "move:demand"} <= set(page.values("data-card"))
    links = {each["href"] for _, each in page.elements if "data-why" in each}
    wanted = ("ask?question=Czechoslovakia", "why?subject=aggression_support.France&turn=Summer+1938")
    assert all(any(link.endswith(each) for link in links) for each in wanted)
    assert [link for link in sorted(links)[::3] if seat.client.get(link).status_code != 200] == []


def test_a_what_if_that_cannot_be_read_keeps_what_was_typed(seat):
    refused = seat.get("what-if", steps="Italy demands Albania\nItaly conquers Albnia")
    assert refused.status_code == 400 and "Italy conquers Albnia</textarea>" in refused.text
    assert "Did you mean" in Html(refused.text).words


# Markup


def assert_is_text(response, markup=MARKUP):
    page = Html(response.text)
    assert markup in page.text
    assert "planted" not in page.tags and not page.values("onclick")


def test_markup_in_a_note_stays_text(seat):
    turn = f"Winter 1938\nnote: {MARKUP}\nItaly places a diplomatic counter in Hungary\n"
    for response in (seat.post("check", turn), seat.accept(turn), seat.get(""), seat.get("record")):
        assert_is_text(response)


def test_markup_in_a_move_a_question_or_a_search_stays_text(seat):
    assert_is_text(seat.post("check", f"Winter 1938\nItaly demands {MARKUP}\n"))
    short = '"><planted onclick=x>'
    assert_is_text(seat.get("ask", question=short), "<planted")
    assert_is_text(seat.get("ask", question=f"Poland {short}"), "<planted")
    assert_is_text(seat.get("what-if", steps=f"</textarea>{short}"), "<planted")
    assert_is_text(seat.get("why", subject=short), "<planted")
    assert_is_text(seat.get("position", turn=short), "<planted")
    found = Html(seat.get("rules", words=MARKUP).text)
    assert MARKUP in found.values("value") and "planted" not in found.tags


def test_markup_in_a_file_or_its_name_stays_text(client):
    turn = {"turn": "Spring 1935", "moves": [{"move": "Italy demands Greece", "allowed": MARKUP}]}
    name = "<planted onclick=x>.yaml"
    seat = opened(client, yaml.safe_dump({"game": "gathering-storm", "turns": [turn]}), name)
    for view in ("record", "report"):
        assert_is_text(seat.get(view))
        assert_is_text(seat.get(view), "planted onclick=x")
    assert_is_text(client.get("/games/"), "planted onclick=x")


# The report and the commands


@pytest.mark.parametrize("game", GAMES)
def test_the_report_is_self_contained(casus, game):
    assert casus("report", FIXTURES / f"{game}.yaml", "out.html").status == 0
    html = Path("out.html").read_text("utf-8")
    page, style = Html(html), re.search(r"<style>(.*?)</style>", html, re.DOTALL)[1]
    assert not page.tags & {"script", "link", "img", "iframe", "object", "embed", "form", "base"}
    assert not re.search(r"url\((?!#)|@import", html)
    assert set(page.values("href", "src", "xlink:href")) <= {f"#{each}" for each in page.values("id")}
    assert set() < set(page.values("popovertarget")) <= set(page.values("id"))
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    assert f"default-src 'none'; style-src 'sha256-{digest}'" in page.values("content")
    assert str(FIXTURES) not in html


def test_a_notes_escape_codes_never_reach_a_terminal(casus, write):
    game = write("game.yaml", 'game: origins\nturns: [{turn: 1, from: USA, note: "\\e[2J\\x9b"}]')
    ran = casus("report", game, "--as", "USA")
    assert "\\x1b[2J\\x9b" in ran.out and "\x1b" not in ran.out


def test_a_report_stops_at_its_turn(casus, path):
    record = Html(casus("report", path, "--turn", "Spring 1937").out.partition('id="record"')[2]).words
    assert "Allies back down over Austria" in record
    assert "Allies accept Danzig" not in record


def test_a_report_overwrites_nothing(casus, path):
    assert casus("report", path, path).status == 2
    assert path.read_text("utf-8") == STORM


def test_other_commands_do_not_load_the_page():
    code = "import sys, checker.cli as c; c.run(['check', 'origins']); print('flask' in sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stdout.split()[-1] == "False"
