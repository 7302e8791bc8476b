"""A short hash of what a record means, by which two players can tell that their files agree."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from checker.files.record import Record, Stated

PATTERN = "[0-9a-f]{10}"


def fingerprints(record: Record) -> Iterator[str]:
    """That of the record before its first submission, and after each. They must never change between releases."""
    from hashlib import sha256

    manifest, start = record.pack.manifest, record.start
    chosen = sorted(each for each in record.rulings.items() if each[1] != manifest.rulings[each[0]].values.values[0])
    scenario = record.scenario or next(iter(manifest.scenarios.values), None)
    begins = [_stated(start.facts), sorted(start.mentioned), bool(start.allowed)] if start else [[], [], False]
    heading = [
        manifest.game,
        sorted(record.pack.house_rules),
        scenario,
        chosen,
        record.strict,
        record.first_turn,
        begins,
    ]
    digest = sha256(json.dumps(heading).encode())
    yield digest.hexdigest()[:10]
    for each in record.submissions:
        moves = [[entry.move, bool(entry.allowed)] for entry in each.moves]
        digest.update(
            json.dumps(
                [each.turn, sorted(map(str, each.senders)), _stated(each.facts), moves, _stated(each.claims)]
            ).encode()
        )
        yield digest.hexdigest()[:10]


def fingerprint(record: Record) -> str:
    return [*fingerprints(record)][-1]


def _stated(facts: Iterable[Stated]) -> list[str]:
    return sorted(json.dumps(each[:2]) for each in facts)
