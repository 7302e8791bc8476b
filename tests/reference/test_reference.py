"""The engine agrees with the reference judge on seeded random packs.

To see a seed's pack and game: python tests/reference/comparing.py SEED 1 FOLDER
"""

import os
from collections import Counter

import comparing
import pytest

# Release 1.0.0 misjudges each of these. A change to the generator deals other packs, and calls for new seeds.
MISJUDGED = {
    "sender at submitted": 16,
    "one name at two arities": 22,
    "a monotone fact read through a figure": 424,
    "a header in a block comment": 199,
    "a comment that is never closed": 749,
    "a false proof": 2040,
    "a claim on an uncertain yes/no figure with no keys": 10044,
    "a monotone fact read through a pool": 11801,
    "an invariant that only a later scenario breaks": 10800,
}
#: Packs on which the two once disagreed in other ways.
MISJUDGED |= {
    f"seed {seed}": seed for seed in (11, 197, 804, 1162, 3016, 4910, 20471, 20502, 21583, 21648, 31490, 31993)
}
SEEDS = range(25, 75)
KINDS = [
    *("legal", "illegal", "depends", "duties", "states", "changed facts", "listed moves", "house rules", "faults"),
    *("exhausted", "proofs proved", "proofs broken", "plans found", "plans unreachable"),
    *("claims legal", "claims illegal", "claims depends", "starts", "starts refused", "proposed moves"),
]


@pytest.mark.parametrize("seed", MISJUDGED.values(), ids=MISJUDGED)
def test_a_pack_that_was_once_misjudged(seed):
    assert list(comparing.compare([seed], Counter())) == []


def test_random_packs_are_judged_alike_in_every_kind_of_comparison():
    counts = Counter()
    assert list(comparing.compare(SEEDS, counts)) == []
    assert [kind for kind in KINDS if not counts[kind]] == []
    assert counts["listings"] >= 0.8 * len(SEEDS), "too many packs are faulty, and so compare nothing"


@pytest.mark.skipif("CASUS_SEED" not in os.environ, reason="CI draws a fresh CASUS_SEED, and prints it")
def test_fresh_packs_are_judged_alike():
    first = int(os.environ["CASUS_SEED"])
    assert list(comparing.compare(range(first, first + 50), Counter())) == []
