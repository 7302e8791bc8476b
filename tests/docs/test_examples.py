"""The examples in docs/api.md, docs/files.md and docs/commands.md do what those pages say."""

import dataclasses
import doctest
import inspect
import pickle
import re
from pathlib import Path

import checker

ROOT = Path(__file__).parents[2]
API = (ROOT / "docs" / "api.md").read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def test_the_python_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks("api.md", "pycon")), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted) == (0, API.count(">>> "))


def test_every_public_function_is_listed_with_its_parameters():
    members = (*inspect.getmembers(checker), *vars(checker.Game).items())
    for_the_engine = re.findall(r"def (\w+)", inspect.getsource(checker.Game).partition("for the engine's own use")[2])
    functions = [
        each for name, each in members if name[0] != "_" and name not in for_the_engine and inspect.isfunction(each)
    ]
    listed = set(re.findall(r"`(\w+)\((\w.*?|(?<=status\())\)`", API.replace("*, ", "")))
    assert listed == {
        (each.__name__, ", ".join(name for name in inspect.signature(each).parameters if name != "self"))
        for each in functions
    }


def test_the_sample_game_file_and_turn_are_legal():
    (game,), (turn,) = blocks("files.md", "yaml"), blocks("playing.md", "text")
    report = checker.parse(game).check(turn)
    assert (report.verdict, len(report.results)) == ("legal", 2)


def test_the_sample_verdict(casus, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, _, printed = blocks("commands.md", "console")[0].partition("\n")
    assert casus(*command.split()[2:]).out == printed


def test_every_file_that_the_design_names_is_there():
    named = re.findall(r"[` ](\w+/[\w/]+\.(?:py|html))\b", (ROOT / "docs/design.md").read_text("utf-8"))
    assert len(named) > 20
    assert [name for name in named if not (ROOT / "checker" / name).exists() and not (ROOT / name).exists()] == []


def test_a_result_has_the_fields_of_its_json_and_can_be_copied():
    game, turn = checker.load("gathering-storm"), "Spring 1935\nItaly demands Ethiopia"
    for result in (game.check(turn).results[0], game.why("Italy demands Ethiopia"), game.status()):
        assert result.to_json().keys() - {"format"} <= dataclasses.asdict(result).keys()
        assert pickle.loads(pickle.dumps(result)) == result
    assert pickle.loads(pickle.dumps(game.read(turn))).text == game.read(turn).text
