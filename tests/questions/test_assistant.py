"""`casus mcp`, as the SDK's own client finds it."""

import json
import os
import sys
from contextlib import contextmanager
from functools import partial, reduce
from pathlib import Path

import pytest

from checker import api

mcp = pytest.importorskip("mcp")
from anyio.from_thread import start_blocking_portal  # noqa: E402

from checker.assistant import setting  # noqa: E402

TOOLS = {"status", "state", "moves", "read", "check", "why", "what_if", "effects", "plan", "rules"}
FIXTURES = Path(__file__).parents[2] / "fixtures"
GAMES = ["gathering-storm.yaml", "origins.yaml", "world-at-war.yaml"]
STORM = "game: gathering-storm\n"
MOST = 20_000


class Assistant:
    """The client, without `await`. Every result that it gets is held to the limit."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client
        self.games = client.instructions.partition("one of: ")[2].partition(". A move")[0].split(", ")

    def call(self, tool, game, **arguments):
        result = self.portal.call(self.client.call_tool, tool, {"game": game, **arguments})
        assert len(result.content) == 1 and len(result.content[0].text) <= MOST
        return result

    def ask(self, tool, game, **arguments):
        result = self.call(tool, game, **arguments)
        assert not result.is_error, result.content[0].text
        assert json.loads(result.content[0].text) == result.structured_content
        return result.structured_content

    def refusal(self, tool, game, **arguments):
        result = self.call(tool, game, **arguments)
        assert result.is_error
        return result.content[0].text

    def whole(self, tool, game, **arguments):
        """A long answer, put together from its pages."""
        ask = partial(self.ask, tool, game, **arguments)
        pages = [ask()]
        pages += [ask(page=number) for number in range(2, pages[0]["pages"] + 1)]
        for number, page in enumerate(pages, 1):
            assert (page.pop("page"), page.pop("pages")) == (number, len(pages))
        head = {key: value for key, value in pages[0].items() if not isinstance(value, dict | list)}
        head = {key: value for key, value in head.items() if all(page.get(key, ...) == value for page in pages)}
        rest = reduce(joined, ({key: page[key] for key in page if key not in head} for page in pages))
        assert "verdict" not in rest
        return head | rest


def joined(first, more):
    if isinstance(first, dict):
        return first | {key: joined(first[key], value) if key in first else value for key, value in more.items()}
    if isinstance(first, list) and isinstance(more[0], dict) and more[0].pop("continued", False):
        return [*first[:-1], joined(first[-1], more[0]), *more[1:]]
    return first + more


@contextmanager
def started(**parameters):
    client = mcp.Client(mcp.stdio_client(mcp.StdioServerParameters(**parameters), sys.__stderr__))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield Assistant(portal, client)


def serving(*arguments, cwd=None):
    return started(command=sys.executable, args=["-m", "checker", "mcp", *map(str, arguments)], cwd=cwd)


@pytest.fixture(scope="module")
def assistant():
    with serving(*(FIXTURES / name for name in GAMES)) as assistant:
        yield assistant


def as_json(answer):
    return json.loads(json.dumps(answer.to_json()))


def test_a_client_gets_a_verdict_and_an_explanation_and_no_other_file(write, tmp_path):
    ours, other = (tmp_path / write(name, STORM) for name in ("ours.yaml", "other.yaml"))
    write("origins", STORM)
    with serving(ours, cwd=tmp_path) as assistant:
        tools = assistant.portal.call(assistant.client.list_tools).tools
        assert {each.name for each in tools if each.description and "page" in each.input_schema["properties"]} == TOOLS
        assert assistant.ask("check", "ours.yaml", text="Italy demands Greece")["verdict"] == "illegal"
        why = assistant.ask("why", "ours.yaml", subject="Italy demands Greece")
        assert "Albania" in why["violations"][0]["message"]
        assert "there is no game" in assistant.refusal("status", str(other))
        assert assistant.ask("check", "origins")["game"] == "origins"
    assert ours.read_text() == STORM


@pytest.mark.parametrize("before", ["", "Italy demands Ethiopia\n", "Italy demands Greece\n"])
def test_a_turn_with_an_open_line_is_open(assistant, casus, before):
    text = f"{before}Germany blorps the Rhineland"
    answer = assistant.ask("check", "gathering-storm", text=text, sender="Axis")
    assert answer["verdict"] == "open" and answer["errors"][0]["candidates"] == [["Germany demands Rhineland"]]
    assert "blorps" in answer.pop("open_lines")[0]
    ran = casus("check", "gathering-storm", "-", "--from", "Axis", "--format", "json", stdin=f"{text}\n")
    assert ran.status == 2 and answer == json.loads(ran.out.replace('"stdin"', '"turn"'))
    read = assistant.ask("read", "gathering-storm", text=text, sender="Axis")
    assert read == answer["draft"] and "verdict" not in read and read["lines"][-1]["kind"] == "open"


@pytest.mark.parametrize("text", ["", " ", "# a comment", "Hello there, how are you?"])
def test_a_text_with_no_order_is_empty(assistant, text):
    assert assistant.ask("check", "gathering-storm", text=text, sender="Axis")["verdict"] == "empty"
    read = assistant.ask("read", "gathering-storm", text=text, sender="Axis")
    assert "verdict" not in read and not any(line["moves"] for line in read["lines"])


def test_what_was_not_judged_is_shown(assistant):
    answer = assistant.ask("check", "gathering-storm", text="Hello there!\nThe Italians grab Ethiopia.", sender="Axis")
    assert [each["written"] for each in answer["draft"]["lines"] if each["kind"] == "talk"] == ["Hello there!"]


@pytest.mark.parametrize("text", [None, "pass", "Hello there!\nThe Italians grab Ethiopia."])
def test_a_record_a_pass_and_understood_prose_are_still_legal(assistant, text):
    assert assistant.ask("check", "gathering-storm", text=text, sender="Axis")["verdict"] == "legal"


def test_files_of_one_name_are_all_served(write, tmp_path):
    games = {"a/x/club.yaml": "gathering-storm", "b/x/club.yaml": "origins", "y/club.yaml": "world-at-war"}
    files = [write(name, f"game: {game}\n") for name, game in games.items()]
    with serving(*files, tmp_path / files[0], write("y/lone.yaml", STORM), cwd=tmp_path) as assistant:
        assert assistant.games == [*games, "lone.yaml", "gathering-storm", "origins", "world-at-war"]
        assert {name: assistant.ask("check", name)["game"] for name in games} == games


@pytest.mark.parametrize("like_an_id", ["origins", "c/origins"])
def test_a_file_named_like_a_game_is_served_and_every_file_is_seen_from_the_seat(write, tmp_path, like_an_id):
    text = api.new("world-at-war").play("Fall 1939\nfrom Germany\nGermany places 2 DPs in Spain")[1].text
    files = [write(name, text) for name in ("a/club.yaml", "b/club.yaml", like_an_id)]
    with serving(*files, "--as", "Allies", cwd=tmp_path) as assistant:
        for name in ("a/club.yaml", "b/club.yaml", "origins"):
            assert (
                name in assistant.games and assistant.ask("state", name)["facts"]["dps"]["Spain"]["Germany"]["secret"]
            )
        assert "origins (opening)" in assistant.games
        assert assistant.ask("check", "origins (opening)")["game"] == "origins"


@pytest.mark.parametrize("name", GAMES)
def test_the_longest_answers_come_whole_in_pages_and_short_ones_as_they_are(assistant, name):
    game = api.load(FIXTURES / name)
    every = game.moves(everything=True)
    moves = [each["move"] for each in as_json(every)["moves"]][:150]
    text, move = "\n".join(moves), as_json(game.moves())["moves"][0]["move"]
    facts = as_json(game.state())["facts"]
    subject = max(facts, key=lambda key: len(str(facts[key]))) + ".*"
    paged = set()
    for tool, arguments, answer in [
        ("moves", {"everything": True}, every),
        ("rules", {}, game.rules()),
        ("status", {}, game.status()),
        ("state", {}, game.state()),
        ("check", {}, game.check()),
        ("check", {"text": text}, game.check(f"{text}\n")),
        ("read", {"text": text}, game.read(f"{text}\n")),
        ("what_if", {"steps": moves}, game.what_if(moves)),
        ("why", {"subject": subject}, game.why(subject)),
        ("effects", {"move": move}, game.effects(move)),
    ]:
        got = assistant.ask(tool, name, **arguments)
        if "pages" in got:
            got = assistant.whole(tool, name, **arguments)
            paged.add(tool)
        assert got == as_json(answer)
    assert paged >= {"moves", "check", "read", "what_if"} and "status" not in paged


def test_one_line_longer_than_a_page_is_not_lost(assistant):
    text = "Italy demands Ethiopia\nGermany blorps the Rhineland\n" + 'Grüße "Bob" ' * 1800
    draft = as_json(api.load("gathering-storm").read(f"{text}\n", sender="Axis"))
    assert len(draft["lines"][-1]["written"]) > MOST
    assert assistant.whole("read", "gathering-storm", text=text, sender="Axis") == draft
    answer = assistant.whole("check", "gathering-storm", text=text, sender="Axis")
    assert answer["verdict"] == "open" and answer["draft"] == draft


@pytest.mark.parametrize("page", [-1, 0, 2])
def test_a_page_that_is_not_there_is_refused(assistant, page):
    assert "the last is 1" in assistant.refusal("status", "origins", page=page)


def test_errors_are_cut(assistant):
    unknown = [f"Germany demands {'Atlantis ' * 9}{number}" for number in range(190)]
    assert assistant.refusal("what_if", "gathering-storm", steps=unknown).endswith("Mend these first.")
    assert "validation error" in assistant.refusal("what_if", "gathering-storm", steps=list(range(1000)))


def test_the_setting_needs_no_path_and_no_working_folder(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("our rules/pack.yaml", "format: 1\ngame: gathering-storm\nhouse_rules: ours\n")
    file = write("our games/club.yaml", f"{STORM}house_rules: ours\n")
    write("elsewhere/checker.py", "raise SystemExit('not casus')\n")
    server = json.loads(json.dumps(setting([file, "world-at-war"], [Path("our rules")], "Axis")))["mcpServers"]["casus"]
    assert os.path.isabs(server["command"]) and server["args"][-2:] == ["--as", "Axis"]
    with started(**server, env={"PATH": ""}, cwd=tmp_path / "elsewhere") as assistant:
        assert assistant.ask("check", "club.yaml", text="Italy demands Ethiopia")["verdict"] == "legal"


def test_there_is_no_setting_for_a_missing_file(tmp_path):
    with pytest.raises(api.BadInput, match="no such file"):
        setting([str(tmp_path / "missing.yaml")], [], None)
