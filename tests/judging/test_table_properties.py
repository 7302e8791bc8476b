"""What holds of any table, tried on seeded random games."""

import json
from functools import cache
from random import Random

import pytest
import yaml
from playing import GAMES

import checker
from checker.files.writing import write_record
from checker.packs.library import built_in
from checker.proving.random_games import random_game, record_of

cases = pytest.mark.parametrize(("game", "seed"), [(game, seed) for game in GAMES for seed in range(3)])


@cache
def stored(game, seed):
    referee, moments = random_game(built_in(game), seed)
    return write_record(record_of(referee, [each.play for each in moments]), as_json=True)


def opened(data):
    return checker.parse(json.dumps(data), name="game.json")


def meaning(game):
    return [(each.move, each.verdict) for each in game.check().results], game.state().facts, game.status().fingerprint


@cases
@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_apply_then_undo_restores_every_verdict_figure_and_the_fingerprint(game, seed, name, tmp_path):
    data, file = json.loads(stored(game, seed)), tmp_path / name
    at = Random(seed).choice(
        [at for at, each in enumerate(data["turns"]) if each.get("moves") and " roll" not in str(each)]
    )
    earlier = data | {"turns": data["turns"][:at]}
    file.write_text(json.dumps(earlier, indent=1) if name.endswith("json") else yaml.safe_dump(earlier))
    before = meaning(checker.load(file))
    assert checker.apply(file, json.dumps(data["turns"][at]), again=True).verdict == "legal"
    assert meaning(checker.load(file)) != before
    checker.undo(file)
    assert meaning(checker.load(file)) == before


@cases
def test_the_fingerprint_follows_meaning_and_never_layout(game, seed):
    data, random = json.loads(stored(game, seed)), Random(seed)
    turns, own = data["turns"], opened(data).status().fingerprint
    noted = data | {"turns": [each | {"note": f"note {random.random()}"} for each in turns]}
    texts = (yaml.safe_dump(noted, default_flow_style=flow, sort_keys=not flow) for flow in (False, True))
    assert {checker.parse(f"# ours\n{text}".replace("Britain", "UK")).status().fingerprint for text in texts} == {own}
    at = random.choice([at for at, each in enumerate(turns) if each.get("moves")])
    first, *rest = turns[at]["moves"]
    edits = [
        {"moves": rest},
        {"moves": [first, first, *rest]},
        {"moves": [{"move": first, "allowed": "agreed"}, *rest]},
    ]
    changed = [{"turns": [*turns[:at], turns[at] | each, *turns[at + 1 :]]} for each in (*edits, {"from": "Umpire"})]
    changed += [{"table": "strict"}, {"turns": turns[:-1]}]
    for name, ruling in built_in(game).manifest.rulings.items():
        others = [each for each in ruling.values.shown.values() if each != str(data["rulings"][name])]
        changed.append({"rulings": data["rulings"] | {name: others[0]}})
    assert len({own, *(opened(data | each).status().fingerprint for each in changed)}) == len(changed) + 1


def sent_by(game, now, random):
    """What someone who is awaited might send: a few open moves, or a pass."""
    who, moves = random.choice(now.waiting_for), []
    for _ in range(random.choice([0, 1, 3]) if game.id != "origins" else 4):
        trial = game.play(json.dumps({"turn": now.turn, "from": "Umpire", "moves": moves}), again=True)[1] or game
        listed = trial.moves(now.turn, player=None if who == "Umpire" else who).moves
        if not (
            legal := [each for each in listed if each.verdict == "legal" and (who == "Umpire") == ("roll" in each.move)]
        ):
            break
        one = random.choice(legal)
        moves.append(one.move.replace(f" {one.range[0]} ", f" {one.range[1]} ") if one.range else one.move)
    return json.dumps({"turn": now.turn, "from": who, "moves": moves})


@cases
def test_a_strict_table_awaits_someone_to_the_end_and_its_games_are_legal_at_an_open_one(game, seed):
    table, random, added = checker.new(game, strict=True), Random(seed), 0
    for _ in range(30):
        if (now := table.status()).over:
            break
        assert now.waiting_for
        after = table.play(sent_by(table, now, random), again=True)[1]
        table, added = after or table, added + bool(after)
    assert added >= 5 and table.check().verdict == "legal"
    assert "table: strict" in table.text
    assert checker.parse(table.text.replace("table: strict", "table: open")).check().verdict == "legal"


@cases
def test_random_overrides_never_end_in_a_fault(game, seed):
    random, kinds = Random(seed), built_in(game).manifest.sentences
    outcomes = set()
    for _ in range(6):
        data = json.loads(stored(game, seed))
        del data["turns"][random.randint(1, min(12, len(data["turns"]))) :]
        for _ in range(3):
            kind = random.choice(list(kinds.kinds.values()))
            move = kinds.write((kind.id, *(random.choice(domain.values) for domain in kind.domains)))
            moves = random.choice(data["turns"]).setdefault("moves", [])
            moves.insert(random.randint(0, len(moves)), {"move": move, "allowed": "agreed"})
        try:
            table = opened(data)
            outcomes.add(table.check().verdict)
            table.status(), table.state(), table.moves()
        except checker.BadInput as refusal:
            assert all(each.line for each in refusal.problems)
    assert outcomes
