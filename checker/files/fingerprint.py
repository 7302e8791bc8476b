"""A short hash of what a record means, by which two players can tell that their files agree.

That of a stored record must never change between releases, so anything new enters the hash only where it is present.
"""

import json
from collections.abc import Iterable, Iterator

from checker.files.record import Record, Stated, Submission

PATTERN = "[0-9a-f]{10}"


def fingerprints(record: Record) -> Iterator[str]:
    """That of the record before its first submission, and after each."""
    from hashlib import sha256

    kinds = record.pack.manifest.sentences.kinds
    struck = (each.submission for each in record.struck)
    rolls = sorted(
        json.dumps([each.turn, entry.move]) for each in struck for entry in each.moves if kinds[entry.move[0]].is_roll
    )
    digest = sha256(json.dumps(list(setting_of(record).values())).encode())
    digest.update("".join(rolls).encode())
    yield digest.hexdigest()[:10]
    for each in record.submissions:
        digest.update(meaning_of(each).encode())
        yield digest.hexdigest()[:10]


def fingerprint(record: Record) -> str:
    return [*fingerprints(record)][-1]


def setting_of(record: Record) -> dict[str, object]:
    """All that holds before the first submission."""
    manifest, start = record.pack.manifest, record.start
    chosen = sorted(each for each in record.rulings.items() if each[1] != manifest.rulings[each[0]].values.values[0])
    setting: dict[str, object] = {
        "game": manifest.game,
        "house rules": sorted(record.pack.house_rules),
        "scenario": record.scenario or next(iter(manifest.scenarios.values), None),
        "rulings": chosen,
        "strict table": record.strict,
        "first turn": record.first_turn,
        "start": [_stated(start.facts), sorted(start.mentioned), bool(start.allowed)] if start else [[], [], False],
    }
    if record.pack.house_rules:
        from checker.packs.digest import house_digest

        setting["what the house rules say"] = house_digest(record.pack)
    return setting


def meaning_of(submission: Submission) -> str:
    moves = [[entry.move, bool(entry.allowed)] for entry in submission.moves]
    senders = sorted(map(str, submission.senders))
    said = [submission.turn, senders, _stated(submission.facts), moves, _stated(submission.claims)]
    return json.dumps([*said, "partial"] if submission.is_partial else said)


def _stated(facts: Iterable[Stated]) -> list[str]:
    return sorted(json.dumps(each[:2]) for each in facts)
