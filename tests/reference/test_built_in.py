"""The engine agrees with the reference judge on games of the built-in packs, where chosen facts are left unknown."""

from collections import Counter

import comparing
import pytest
import random_packs
from plain_judge import Judge

OTHERS = ["USA places 2 in United States", "France places 4 in France", "Britain places 8 in Britain"]
RUSSIA, GERMANY = "Russia places 6 in Poland", "Germany places 12 in Poland"
SHARING = "Germany and Russia share control in Poland"
CONSENTS = {"agrees_to_share.Poland.Germany", "agrees_to_share.Poland.Russia"}
#: The game, its rulings, the facts left unknown, and each submission's turn, senders, facts and moves.
GAMES = {
    "consent is unknown": (
        "origins", {}, CONSENTS, [("1", [], {}, [*OTHERS, RUSSIA]), ("1", ["Germany"], {}, [GERMANY, SHARING])],
    ),
    "consent is refused, and then given": (
        "origins", {}, CONSENTS,
        [
            ("1", [], {"agrees_to_share.Poland.Russia": "no"}, [*OTHERS, RUSSIA]),
            ("1", ["Germany"], {}, [GERMANY, SHARING]),
            ("1", ["Russia"], {}, [SHARING]),
        ],
    ),
    "a neutral USA": (
        "world-at-war", {}, {"war_threshold.USA.Ireland"},
        [("Fall 1939", [], {}, ["USA declares war on Ireland", "Japan declares war on China"])],
    ),
    "DPs for territory": (
        "world-at-war", {}, {"territory_dps.Italy"},
        [("Spring 1940", [], {"year_start_brps.Italy": 50}, ["Italy places 2 DPs in Spain"] * 2)],
    ),
    **{
        f"joint declarations count {ruling}, with losses and results": (
            "world-at-war", {"joint_declarations": ruling}, set(),
            [
                ("Fall 1939", [], {"adjustment.RGT": -2}, [
                    "Germany declares war on Baltic States", "Italy declares war on Baltic States",
                    "Axis captures Cairo",
                    "Britain declares war on Italy", "France declares war on Italy", "Allies recapture Paris",
                    "Russia gets a diplomatic result of 0 in Sweden", "Russia gets a diplomatic result of -1 in Turkey",
                ]),
                ("Winter 1939", [], {}, ["Allies recapture Cairo", "Germany gets a diplomatic result of 7 in Hungary"]),
            ],
        )
        for ruling in ("once", "each")
    },
}  # fmt: skip


def compared(name, folder):
    game, rulings, unknown, turns = GAMES[name]
    both = comparing.Comparison(None, folder, Counter(), random_packs.Made({}, {"game": game, "rulings": rulings}))
    judge = both.judge = Judge(comparing.GAMES / game, rulings=rulings, vary=comparing.paths(unknown))
    both.said = {comparing.stem(both.sentence(move)): move for move in judge.moves()}
    for turn, senders, facts, moves in turns:
        number, _, stated, made = both.submission(turn, senders, facts, moves)
        both.record.append((number, senders, stated, made))
        # The reference holds any other unknown fact at one value, so the engine must be told that value.
        position = judge.report([*judge.replay([*both.record[:-1], (number, [], {}, [])])][-1][3], stated)
        stated |= both.unstated(position)
    (steps, position, pending), (opened, report) = both.replayed(), both.checked()
    both.results(steps, pending, report)
    both.state(position, opened)
    return both


@pytest.mark.parametrize("name", GAMES)
def test_both_judge_it_alike(name, tmp_path):
    both = compared(name, tmp_path)
    assert both.found == []
    assert both.counts["moves"] == sum(len(moves) for *_, moves in GAMES[name][3])
    assert bool(both.counts["depends"]) == bool(GAMES[name][2])
