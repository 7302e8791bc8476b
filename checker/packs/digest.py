"""What house rules mean, as a hash that their comments, layout and wording do not change."""

import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from checker.packs.pack import Manifest, Pack
from checker.packs.vocabulary import Calendar, Domain, Numbers


@lru_cache(maxsize=16)
def house_digest(pack: Pack) -> str:
    """Only what differs from the game counts, so that a new release of the game's own pack changes nothing."""
    game = set(_declarations(pack.game_manifest)) if pack.game_manifest else set()
    own = (rule for rule in pack.rules if not Path(rule.file).is_relative_to(pack.folders[0]))
    said = [
        *(set(_declarations(pack.manifest)) - game),
        *(" ".join(re.findall(r"\w+|\S", statement.text)) for rule in own for statement in rule.statements),
        *(f"without {rule.id}" for rule in pack.displaced),
        *(f"{fact} {preset.value}" for fact, preset in pack.presets.items()),
    ]
    return sha256("\n".join(sorted(said)).encode()).hexdigest()[:10]


def _declarations(manifest: Manifest) -> Iterator[str]:
    calendar = manifest.calendar
    yield f"calendar {calendar.last, calendar.opening, calendar.offset, calendar.seasons}"
    yield f"senders {manifest.senders.values, dict(manifest.sides), dict(manifest.sends_for)}"
    yield from (f"type {names.id} {value}" for names in manifest.types.values() for value in names.values)
    yield from (f"ruling {name} {ruling.values.values}" for name, ruling in manifest.rulings.items())
    for kind in manifest.sentences.kinds.values():
        yield f"move {kind.id, kind.by, list(kind.slots), [*map(_domain, kind.domains)]}"
    for fact in manifest.facts.values():
        shape = [key.id for key in fact.keys], _domain(fact.value)
        yield f"fact {fact.name, fact.kind, shape, fact.lasts, fact.default, fact.is_sum, fact.optional, fact.start}"


def _domain(domain: Domain) -> str:
    if isinstance(domain, Numbers):
        return f"{domain.low, domain.high, domain.die}"
    return "turn" if isinstance(domain, Calendar) else getattr(domain, "id", "yes/no")
