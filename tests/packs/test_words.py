"""words.yaml adds to the lists of pack.yaml, and answers for its own mistakes."""

from pathlib import Path

import pytest

import checker
from checker.authoring.loading import load_folder, load_folders
from checker.packs.house_rules import house_digest
from checker.packs.library import BUILT_IN, MANIFEST, WORDS, built_in, game_ids, read_pack

GAME = """\
game: duel
calendar: {turns: 2}
types: {player: [Red, Blue]}
players: player
aliases: {Red: Crimson}
moves:
  rest: {slots: {player: player}, say: "{player} rests", cues: [sleep]}
facts:
  tired: {kind: reported, keys: [player], value: yes/no, say: "{player} {is/is not} tired"}
"""
HOUSE = "game: origins\nhouse_rules: {}\n"


def folder_with(folder: Path, manifest: str, words: str) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / MANIFEST).write_text(manifest)
    (folder / WORDS).write_text(words)
    return folder


def test_a_key_in_both_files_keeps_the_words_of_both(tmp_path: Path) -> None:
    words = """\
aliases: {Red: [Scarlet], Blue: Azure}
moves: {rest: {say: "{player} naps", cues: doze}}
facts: {tired: {say: ["{player} {is/is not} weary"], words: [fatigue]}}
"""
    manifest = load_folder(folder_with(tmp_path, GAME, words)).manifest
    for sentence in ("Red rests", "Crimson naps", "Scarlet rests"):
        assert manifest.sentences.write(manifest.sentences.read(sentence)) == "Red rests"
    assert manifest.sentences.kinds["rest"].cues == ("sleep", "doze")
    assert manifest.fact_words.read("Azure is weary", reported=True) == (("tired", "blue"), "yes")
    assert manifest.fact_words.stated("tired.Blue", True) == "Blue is tired"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("types: {player: [Green]}", 'unknown key "types"'),
        ("moves: {rest: {by: Red}}", 'unknown key "by"'),
        ("moves: {rset: {cues: [doze]}}", '"rset" is not among the moves'),
        ("moves: {rest: {cues: [doze]}, rest: {hints: [yawn]}}", "repeated"),
        ("moves: {rest: {cues: ['{player}']}}", "cannot signal a move"),
        ("moves: {rest: {say: nobody naps}}", "does not fit the move's slots"),
        ("moves: {rest: [doze]}", "found a list"),
        ("facts: {tired: {say: all are weary}}", "does not fit the fact"),
        ("facts: {tired: {words: [[fatigue]]}}", "found a list"),
        ("aliases: {Green: [Lime]}", "is in no type"),
        ("aliases: {Blue: [Red]}", "ambiguous alias"),
        ("aliases: {Red: [the]}", "cannot be an alias"),
        ("adjectives: {Green: [Lime]}", "is in no type"),
        ('adjectives: {Red: ["\\e[31m"]}', "control character"),
        ("aliases: {Red: [", "not valid YAML"),
    ],
)
def test_a_mistake_is_placed_in_words_yaml(tmp_path: Path, words: str, message: str) -> None:
    (problem,) = read_pack(folder_with(tmp_path, GAME, "#\n" * 20 + words))[1]
    assert message in problem.message
    assert (problem.file, problem.line) == (str(tmp_path / WORDS), 21)


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [("{player: player}", "{player: playr}", 7), ("{player} rests", "Red rests", 7), ("facts:", "  rest:\nfacts:", 8)],
)
def test_a_mistake_in_pack_yaml_stays_there(tmp_path: Path, right: str, wrong: str, line: int) -> None:
    problems = read_pack(folder_with(tmp_path, GAME.replace(right, wrong), "moves: {rest: {say: '{player} naps'}}"))[1]
    assert (str(tmp_path / MANIFEST), line) in [(each.file, each.line) for each in problems]


def test_house_rules_add_to_the_words_of_their_game_and_keep_their_digest(tmp_path: Path) -> None:
    words = "aliases: {Britain: [Albion]}\nmoves: {place: {cues: [plonk]}}"
    pack = load_folder(folder_with(tmp_path, HOUSE.format("club"), words))
    sentences = pack.manifest.sentences
    assert sentences.read("Albion rolls 3") == sentences.read("UK rolls 3")
    assert sentences.kinds["place"].cues == (*built_in("origins").manifest.sentences.kinds["place"].cues, "plonk")
    (tmp_path / WORDS).unlink()
    assert house_digest(load_folder(tmp_path)) == house_digest(pack)


def test_an_alias_on_which_two_sets_of_house_rules_disagree_is_placed(tmp_path: Path) -> None:
    one = folder_with(tmp_path / "one", HOUSE.format("one"), "aliases: {Britain: [Albion]}")
    two = folder_with(tmp_path / "two", HOUSE.format("two"), "aliases: {France: [Albion]}")
    with pytest.raises(checker.BadInput, match=r"words\.yaml:1: ambiguous alias"):
        load_folders([one, two]).named("one+two")


@pytest.mark.parametrize("game", game_ids())
def test_no_line_of_a_built_in_vocabulary_is_overlong(game: str) -> None:
    for name in (MANIFEST, WORDS):
        assert max(map(len, (BUILT_IN / game / name).read_text("utf-8").splitlines())) <= 120
