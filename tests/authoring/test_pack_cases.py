"""Each built-in pack's own cases."""

import pytest

from checker.authoring.cases import read_cases, run_case
from checker.packs.library import built_in, game_ids

CASES = [(game, case) for game in game_ids() for case in read_cases(built_in(game))]


@pytest.mark.parametrize(("game", "case"), CASES, ids=[f"{game}: {case.name}" for game, case in CASES])
def test_case(game, case):
    assert list(run_case(case, built_in(game))) == []
