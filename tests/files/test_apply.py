"""apply adds a turn and changes nothing else, or changes nothing at all."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import checker

FIXTURES = Path(__file__).parents[2] / "fixtures"
GAME = "# Our game\ngame: gathering-storm\nturns:\n  - turn: Spring 1935  # quiet\n"
TURN = "Sum '35\nItaly attacks Abyssinia"
ITEM = "  - turn: Summer 1935\n    moves:\n      - Italy demands Ethiopia\n"
FLOW = "{turn: Summer 1935, moves: [Italy demands Ethiopia]}"
JSON = '{"turn": "Summer 1935", "moves": ["Italy demands Ethiopia"]}'
HEAD = "game: gathering-storm\n"
#: Each game file has its addition between « and ».
LAYOUTS = {
    "plain": f"{GAME}«{ITEM}»",
    "no turns": f"{HEAD}«turns:\n{ITEM}»",
    "empty turns": f"{HEAD}turns:  # none yet\n«{ITEM}»",
    "no last line end": f"{GAME[:-1]}«\n{ITEM}»",
    "windows": f"\ufeff{GAME}«{ITEM}»".replace("\n", "\r\n"),
    "flush dashes": f"{HEAD}turns:\n- turn: Spr 35\n«- turn: Summer 1935\n  moves:\n    - Italy demands Ethiopia\n»",
    "turns first": f"turns:\n  - turn: Spr 35\n«{ITEM}»\n# Déjà vu\n{HEAD}",
    "closing comment": f"{GAME}# Waiting for Ann\n«{ITEM}»\n",
    "document marks": f"---\n{GAME}«{ITEM}»...\n",
    "long note": f"{GAME}    note: |\n      One.\n\n      # Two.\n«{ITEM}»",
    "brackets": f"{HEAD}turns: [{{turn: Spr 35, note: 🎲 é}}«, {FLOW}»]  # all\n",
    "json": f'{{"game": "gathering-storm", "turns": [{{"turn": "Spr 35", "note": "🎲"}}«,{JSON}»]}}',
    "json with no turns": f'{{"game": "gathering-storm"«, "turns": [{JSON}]»}}',
}
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and resource limits")


@pytest.mark.parametrize("marked", LAYOUTS.values(), ids=LAYOUTS)
def test_every_other_byte_stays(casus, write, marked):
    before, added, after = marked.replace("«", "»").split("»")
    ran = casus("apply", write("game.yaml", before + after), "-", stdin=TURN)
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "Added to game.yaml.")
    assert Path("game.yaml").read_bytes().decode() == before + added + after


@pytest.mark.parametrize(
    "marked",
    [
        f"{HEAD}turns:\n  - turn: Spr 35  # quiet\n«    undone: a slip\n»    # Ann's\n    from: Axis\n",
        f"\ufeff{HEAD}turns:\n- note: |\n    One.\n«  undone: a slip\n»  turn: Spr 35\n".replace("\n", "\r\n"),
        f"{HEAD}turns: [{{«undone: a slip, »turn: Spr 35}}]  # all\n",
        '{"game": "gathering-storm", "turns": [{\n\t«"undone": "a slip",\n\t»"turn": "Spr 35"\n}]}',
    ],
    ids=["comments", "windows", "brackets", "json"],
)
def test_a_take_back_adds_its_reason_and_every_other_byte_stays(casus, write, marked):
    before, added, after = marked.replace("«", "»").split("»")
    assert casus("undo", write("game.yaml", before + after), "--reason", "a slip").status == 0
    assert Path("game.yaml").read_bytes().decode() == before + added + after


@pytest.mark.parametrize("empty", ["[]", "[ ]", "null", "~"])
def test_an_empty_list_gives_way(casus, write, empty):
    casus("apply", write("game.yaml", f"{HEAD}turns: {empty}  # none yet\n"), "-", stdin=TURN)
    assert Path("game.yaml").read_text() == f"{HEAD}turns:  # none yet\n{ITEM}"


@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_the_whole_submission_is_kept_in_canonical_words(casus, name):
    note = 'He said: "no" # {twice} \\ é'
    turn = f"turn: Spr 35\nfrom: [UK, Italy]\nnote: '{note}'\nfacts: {{flags.Romania.USSR: 1}}\nclaims: {{eai: 0}}"
    casus("new", "gathering-storm", name)
    assert casus("apply", name, "-", "--format", "json", stdin=turn).json["applied"] is True
    assert yaml.safe_load(Path(name).read_text("utf-8"))["turns"] == [
        {
            "turn": "Spring 1935",
            "from": ["Britain", "Italy"],
            "note": note,
            "facts": {"flags": {"Rumania": {"Russia": 1}}},
            "claims": {"eai": 0},
        }
    ]


@pytest.mark.parametrize(
    ("turn", "options", "status"),
    [
        ("Winter 1938\nItaly demands Greece", ["--accept"], 1),
        ("Winter 1938\nclaim eai = 9", ["--accept"], 1),
        ("Winter 1938\nGermany demands Baltic States", [], 3),
        ("Winter 1938\nGermany demands Riga", [], 2),
        ("Summer 1938\nnote: late", [], 2),
    ],
)
def test_a_refused_turn_changes_nothing(casus, write, turn, options, status):
    text = (FIXTURES / "gathering-storm.yaml").read_bytes()
    ran = casus("apply", write("game.yaml", text), "-", *options, "--format", "json", stdin=turn)
    assert (ran.status, ran.json.get("applied", False)) == (status, False)
    assert (Path("game.yaml").read_bytes(), os.listdir()) == (text, ["game.yaml"])


def test_accept_marks_only_the_move_that_depends(casus, write):
    game = write("game.yaml", (FIXTURES / "gathering-storm.yaml").read_bytes())
    turn = "Winter 1938\nGermany demands Baltic States\nItaly places a diplomatic counter in Spain"
    assert casus("apply", game, "-", "--accept", stdin=turn).status == 0
    assert yaml.safe_load(Path(game).read_text())["turns"][-1]["moves"] == [
        {
            "move": "Germany demands Baltic States",
            "allowed": "accepted with no answer to: How many flags does Russia have in the Baltic States?",
        },
        "Italy places a diplomatic counter in Spain",
    ]
    assert casus("check", game).status == 0
    assert "already in the game file" in casus("apply", game, "-", "--accept", stdin=turn).err


def test_a_repeat_needs_again_however_it_is_worded(casus, write):
    game = write("game.yaml", "game: world-at-war\n")
    assert casus("apply", game, "-", stdin="Fall 1939\nJapan builds a fortification").status == 0
    repeat = write("turn.yaml", "turn: Autumn 39\nmoves: [japan builds a fortification.]")
    ran = casus("apply", game, repeat)
    assert ran.status == 2 and "--again" in ran.err
    assert casus("apply", game, repeat, "--again").status == 0
    assert checker.load(game).state().facts["tension"]["USJT"] == 3


def test_a_turn_is_not_added_to_an_illegal_record(casus, write):
    ran = casus("apply", write("game.yaml", GAME + "    moves: [Italy demands Greece]\n"), "-", stdin=TURN)
    assert ran.status == 1 and "The record itself breaks a rule" in ran.out


def test_a_turn_never_takes_the_file_past_its_limit(casus, write):
    text = GAME.ljust(4_999_990, "#")
    ran = casus("apply", write("game.yaml", text), "-", stdin=TURN)
    assert (ran.status, Path("game.yaml").read_text() == text) == (2, True) and "5 MB" in ran.err


@on_posix
def test_a_link_and_the_permissions_are_kept(casus, write):
    os.chmod(write("shared/game.yaml", GAME), 0o660)
    os.symlink("shared/game.yaml", "link.yaml")
    casus("apply", "link.yaml", "-", stdin=TURN)
    assert (Path("link.yaml").is_symlink(), Path("shared/game.yaml").read_text()) == (True, GAME + ITEM)
    assert os.stat("shared/game.yaml").st_mode & 0o777 == 0o660


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_full_disk_is_a_fault_that_changes_nothing(casus, write, monkeypatch, call):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, call, full)
    ran = casus("apply", write("game.yaml", GAME), "-", stdin=TURN)
    assert (ran.status, Path("game.yaml").read_text(), os.listdir()) == (4, GAME, ["game.yaml"])
    assert "No space left" in ran.err


def script(code, folder):
    """What a program prints. It may fork and be killed, which the process that runs the tests may not."""
    setting = f"import checker, os, pathlib, sys\nGAME, TURN = {GAME!r}, {TURN!r}\nfile = pathlib.Path('game.yaml')\n"
    done = subprocess.run([sys.executable, "-c", setting + code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@on_posix
def test_a_write_that_runs_out_of_room_halfway_changes_nothing(tmp_path):
    code = """
import resource
file.write_text(GAME)
resource.setrlimit(resource.RLIMIT_FSIZE, (len(GAME) + 9,) * 2)
try:
    checker.apply(file, TURN)
except checker.Fault:
    print(file.read_text() == GAME, os.listdir())
"""
    assert script(code, tmp_path) == ["True ['game.yaml']"]


ATTACKING = """game: origins
turns:
- {turn: 1, moves: [USA places 2 in Italy, France places 4 in Italy, France attacks USA in Italy]}
"""
#: A game file, and a call that changes it.
CHANGES = {
    "apply": (GAME, "checker.apply(file, TURN)"),
    "undo": (GAME + ITEM, "checker.undo(file)"),
    "replace": (
        GAME + ITEM,
        "checker.apply(file, 'Sum 35\\nItaly places a diplomatic counter in Greece', replace=True)",
    ),
    "roll": (ATTACKING, "checker.roll(file)"),
    "merge": (GAME, f"checker.merge(file, {str(FIXTURES / 'turns/sequel.yaml')!r})"),
}


@on_posix
@pytest.mark.parametrize(("before", "call"), CHANGES.values(), ids=CHANGES)
def test_killed_at_any_line_it_leaves_the_old_file_or_the_new(tmp_path, before, call):
    code = f"""
import secrets
GAME, secrets.choice, change = {before!r}, max, lambda: {call}
import itertools
from checker.files import storage

def die_at(step, lines=itertools.count()):
    def trace(frame, event, _):
        if frame.f_code.co_filename == storage.__file__:
            return os.kill(os.getpid(), 9) if event == "line" and next(lines) == step else trace
    sys.settrace(trace)

file.write_text(GAME)
change()
print(repr(file.read_text()))
for step in itertools.count():
    file.write_text(GAME)
    if not os.fork():
        die_at(step)
        change()
        os._exit(0)
    killed = os.wait()[1]
    left = file.read_text()
    if left == GAME:
        change()
    print(repr((left, file.read_text(), os.listdir())))
    if not killed:
        break
"""
    after, *outcomes = script(code, tmp_path)
    assert len(outcomes) > 20 and after != repr(before)
    assert set(outcomes) == {f"({left}, {after}, ['game.yaml'])" for left in (repr(before), after)}


@on_posix
def test_a_merge_beside_applies_loses_none_of_them(tmp_path):
    code = f"""
file.write_text({GAME!r})
for number in range(6):
    if not os.fork():
        {CHANGES["merge"][1]} if number % 2 else checker.apply(file, "Fall 35\\nfrom Russia\\npass", again=True)
        os._exit(0)
print([os.wait()[1] for _ in range(6)])
"""
    assert script(code, tmp_path) == [str([0] * 6)]
    turns = [each["turn"] for each in yaml.safe_load((tmp_path / "game.yaml").read_text())["turns"]]
    assert turns in (["Spring 1935", *merged, *["Fall 1935"] * 3] for merged in ([], ["Summer 1935"]))


def race(folder, before, call, values):
    """The exit statuses of processes that make the call at the same moment, each with one of the values."""
    code = f"""
file.write_text({before!r})
gate, opener = os.pipe()
for each in {values!r}:
    if not os.fork():
        os.close(opener)
        os.read(gate, 1)
        try:
            {call}
        except checker.BadInput:
            os._exit(2)
        os._exit(0)
os.close(opener)
print(sorted(os.waitstatus_to_exitcode(os.wait()[1]) for _ in range({len(values)})))
"""
    return script(code, folder)


@on_posix
@pytest.mark.parametrize(
    ("name", "done", "added", "struck"),
    [("undo", 2, 0, 2), ("replace", 6, 6, 6), ("roll", 1, 1, 0), ("merge", 6, 1, 0)],
)
def test_other_changes_at_once_each_happen_whole_or_are_refused(tmp_path, name, done, added, struck):
    before, call = CHANGES[name]
    assert race(tmp_path, before, call, range(6)) == [str([0] * done + [2] * (6 - done))]
    turns = yaml.safe_load((tmp_path / "game.yaml").read_text())["turns"]
    assert len(turns) == len(yaml.safe_load(before)["turns"]) + added
    assert sum("undone" in each for each in turns) == struck


@on_posix
def test_writers_at_once_lose_no_turn_and_repeat_none(tmp_path):
    call = r'checker.apply(file, f"Spring 1935\nfact flags.{each}.Russia = 1")'
    statuses = race(tmp_path, GAME, call, ["Poland", "Spain", "Turkey", "Finland", "Hungary"] * 2)
    assert statuses == [str([0] * 5 + [2] * 5)]
    added = yaml.safe_load((tmp_path / "game.yaml").read_text())["turns"][1:]
    countries = sorted(country for each in added for country in each["facts"]["flags"])
    assert countries == ["Finland", "Hungary", "Poland", "Spain", "Turkey"]
