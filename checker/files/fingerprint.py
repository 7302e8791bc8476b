"""A short hash of what a record means, by which two players can tell that their files agree.

A stored record's fingerprint must never change between releases, so anything new is hashed only where it is present.
"""

import json
import re
from collections.abc import Iterable

from checker.files.record import Record, Stated, Submission, waiting_orders

PATTERN = "[0-9a-f]{10}"
_MODULUS = 16**10
#: Orders that wait move the fingerprint on by a number of strides, which are long so that every character changes.
#: A quoted fingerprint can thus be matched to a record without testing, and so giving away, what a rival has waiting.
_STRIDE, _MOST_STRIDES = 0x9E3779B97F, 2**20


def fingerprint(record: Record) -> str:
    waiting = waiting_orders(record)
    orders = [json.dumps([sorted(map(str, each.senders)), order.condition, order.move]) for each, order in waiting]
    strides = 1 + _hashed("".join(orders)) % (_MOST_STRIDES - 1) if orders else 0
    return f"{(_hash_of_play(record) + strides * _STRIDE) % _MODULUS:010x}"


def is_fingerprint_of(quoted: str, record: Record) -> bool:
    """Whether it is the fingerprint of this record, whatever orders wait in it."""
    if not re.fullmatch(PATTERN, quoted):
        return False
    return (int(quoted, 16) - _hash_of_play(record)) * pow(_STRIDE, -1, _MODULUS) % _MODULUS < _MOST_STRIDES


def _hash_of_play(record: Record) -> int:
    struck = ((each.turn, entry.move) for _, each in record.struck for entry in each.moves)
    rolls = sorted(json.dumps([turn, move]) for turn, move in struck if record.pack.manifest.is_roll(move))
    played = (meaning_of(each) for each in record.submissions if not _only_ends_orders(each))
    return _hashed("".join([json.dumps(list(setting_of(record).values())), *rolls, *played]))


def _only_ends_orders(submission: Submission) -> bool:
    return submission.is_blank and submission.is_partial and (submission.cancels_orders or submission.is_in_advance)


def _hashed(text: str) -> int:
    from hashlib import sha256

    return int(sha256(text.encode()).hexdigest()[:10], 16)


def setting_of(record: Record) -> dict[str, object]:
    """All that holds before the first submission."""
    manifest, start = record.pack.manifest, record.start
    chosen = [(key, value) for key, value in record.rulings.items() if value != manifest.rulings[key].values.values[0]]
    setting: dict[str, object] = {
        "game": manifest.game,
        "house rules": sorted(record.pack.house_rules),
        "scenario": record.scenario or next(iter(manifest.scenarios.values), None),
        "rulings": sorted(chosen),
        "strict table": record.strict,
        "first turn": record.first_turn,
        "start": [_stated(start.facts), sorted(start.mentioned), bool(start.allowed)] if start else [[], [], False],
    }
    if record.pack.house_rules:
        from checker.packs.house_rules import house_digest

        setting["what the house rules say"] = house_digest(record.pack)
    return setting


def meaning_of(submission: Submission) -> str:
    moves = [[entry.move, bool(entry.allowed)] for entry in submission.moves]
    senders = sorted(map(str, submission.senders))
    said = [submission.turn, senders, _stated(submission.facts), moves, _stated(submission.claims)]
    return json.dumps([*said, "partial"] if submission.is_partial else said)


def _stated(facts: Iterable[Stated]) -> list[str]:
    return sorted(json.dumps([each.fact, each.value]) for each in facts)
