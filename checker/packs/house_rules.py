"""House rules laid over their game: the joined manifest, where two sets clash, and a hash of what they mean."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from checker.base.yaml_nodes import Fields, YamlNode, merged
from checker.errors import Problem
from checker.packs.pack import Manifest, Pack
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import Calendar, Domain, Numbers

#: The sections in which house rules extend an entry's list, those in which they replace an entry, and plain lists.
_EXTENDED = ("types", "aliases", "adjectives")
_KEYED = ("sides", "sends_for", "moves", "facts", "rulings", "sheets", "charts", "tables", "glossary", "titles")
_LISTS = ("not_checked", "scenarios")
_NEVER_CLASH = ("format", "game", "house_rules", "title", "sources", "off", "replaces")


class PackFolder(NamedTuple):
    """The keys of one folder's pack.yaml, and its rules."""

    path: Path
    fields: Fields
    rules: Sequence[Rule]

    def names_under(self, section: str) -> list[str]:
        node = self.fields.node(section)
        return [key.text for key, _ in node.pairs(section)] if node.kind == "mapping" else node.scalars("a name")

    def reorders_scenarios(self, game: Fields) -> bool:
        """A list of scenarios that names one of the game's own is the whole list, with its default first."""
        return not set(self.names_under("scenarios")).isdisjoint(game.texts("scenarios"))


def overlaid(game: Fields, houses: Sequence[PackFolder]) -> Fields:
    fields = Fields(game)
    if reordering := [house for house in houses if house.reorders_scenarios(game)]:
        fields["scenarios"] = reordering[0].fields["scenarios"]
    for house in houses:
        for key, node in house.fields.items():
            if key in (*_EXTENDED, *_KEYED, *_LISTS):
                fields[key] = merged(fields.node(key), node, ["list"] if key in _EXTENDED else [])
            elif key not in ("title", "sources") or len(houses) == 1:
                fields[key] = node
    return fields


def clashes(game: Fields, houses: Sequence[PackFolder]) -> Iterator[Problem]:
    for one, other in combinations(houses, 2):
        names = " and ".join(f"{each.fields['house_rules'].text} ({each.path})" for each in (one, other))
        settled = _settled_by(one, game)
        for what, how in _settled_by(other, game).items():
            if what in settled and settled[what] != how:
                hint = "Take it out of one of them, or make the two agree."
                yield Problem(f"the house rules {names} clash over {what}", hint)


def _settled_by(house: PackFolder, game: Fields) -> Mapping[str, object]:
    """What a set of house rules settles, and how. Two that define one rule clash even if they agree."""
    defined = [*house.names_under("tables"), *(rule.id for rule in house.rules)]
    settled: dict[str, object] = {f"the rule {name}": None for name in house.names_under("off")}
    settled |= {f"the rule {name}": house.path for name in defined if name}
    if house.reorders_scenarios(game):
        settled["the default scenario"] = house.names_under("scenarios")[0]
    for key, node in house.fields.items():
        if key in _KEYED:
            settled |= {f"{name.text} under {key}": _content(value) for name, value in node.pairs(key)}
        elif key not in (*_EXTENDED, *_LISTS, *_NEVER_CLASH):
            settled[key] = _content(node)
    return settled


def _content(node: YamlNode) -> object:
    return node.text, tuple(map(_content, node.children))


@lru_cache(maxsize=16)
def house_digest(pack: Pack) -> str:
    """Only what differs from the game counts, so that a new release of the game's own pack changes nothing."""
    from hashlib import sha256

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
        within = f" within {kind.within}" if kind.within else ""  # Stored fingerprints cover moves that have none.
        yield f"move {kind.id, kind.by, list(kind.slots), [*map(_domain, kind.domains)]}{within}"
    for fact in manifest.facts.values():
        shape = [key.id for key in fact.keys], _domain(fact.value)
        yield f"fact {fact.name, fact.kind, shape, fact.lasts, fact.default, fact.is_sum, fact.optional, fact.start}"


def _domain(domain: Domain) -> str:
    if isinstance(domain, Numbers):
        return f"{domain.low, domain.high, domain.die}"
    return "turn" if isinstance(domain, Calendar) else getattr(domain, "id", "yes/no")
