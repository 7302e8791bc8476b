"""House rules laid over their game: the joined manifest, where two sets clash, and a hash of what they mean."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from checker.base.yaml_nodes import YamlNode
from checker.errors import Problem, bad, quote
from checker.packs.pack import Manifest, Pack
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import Calendar, Domain, Numbers

#: In these sections an entry's list grows; in the next, an entry replaces the game's; and these lists grow.
_EXTENDED = ("types", "aliases", "adjectives")
_KEYED = ("sides", "sends_for", "moves", "facts", "rulings", "sheets", "charts", "tables", "glossary")
_LISTS = ("not_checked", "scenarios")
_OWN = ("format", "game", "house_rules", "title", "sources", "off", "replaces")


class Layer(NamedTuple):
    """One folder, as far as it can be read alone."""

    folder: Path
    fields: Mapping[str, YamlNode]
    rules: Sequence[Rule]

    def named(self, section: str) -> list[str]:
        node = self.fields.get(section, YamlNode("null", 0))
        return [key.text for key, _ in node.pairs(section)] if node.kind == "mapping" else node.scalars("a name")


def overlaid(game: Mapping[str, YamlNode], layers: Sequence[Layer]) -> dict[str, YamlNode]:
    fields = dict(game)
    # A list of scenarios that names one of the game's own is the whole list, with its default first.
    whole = [layer for layer in layers if _is_whole_list(game, layer)]
    fields |= {"scenarios": whole[0].fields["scenarios"]} if whole else {}
    for layer in layers:
        for key, node in layer.fields.items():
            if key in (*_EXTENDED, *_KEYED, *_LISTS) and key in fields:
                fields[key] = _merged(fields[key], node, extend=key in _EXTENDED) if node is not fields[key] else node
            elif key not in ("title", "sources") or len(layers) == 1:
                fields[key] = node
    return fields


def _is_whole_list(game: Mapping[str, YamlNode], layer: Layer) -> bool:
    return "scenarios" in game and not set(layer.named("scenarios")).isdisjoint(game["scenarios"].scalars("a name"))


def clashes(game: Mapping[str, YamlNode], layers: Sequence[Layer]) -> Iterator[Problem]:
    for one, other in combinations(layers, 2):
        claims, names = (
            _claims(game, one),
            [f"{each.fields['house_rules'].text} ({each.folder})" for each in (one, other)],
        )
        for what, gist in _claims(game, other).items():
            if claims.get(what, gist) != gist:
                hint = "Take it out of one of them, or make the two agree."
                yield Problem(f"the house rules {names[0]} and {names[1]} clash over {what}", hint)


def _claims(game: Mapping[str, YamlNode], layer: Layer) -> dict[str, object]:
    """What a set of house rules settles, and how. Two that define one rule clash even if they agree."""
    claims: dict[str, object] = {f"the rule {name}": None for name in layer.named("off")}
    claims |= {
        f"the rule {name}": layer.folder for name in (*layer.named("tables"), *(r.id for r in layer.rules)) if name
    }
    if _is_whole_list(game, layer):
        claims["the default scenario"] = layer.named("scenarios")[0]
    for key, node in layer.fields.items():
        if key in _KEYED:
            claims |= {f"{name.text} under {key}": _gist(value) for name, value in node.pairs(key)}
        elif key not in (*_EXTENDED, *_LISTS, *_OWN):
            claims[key] = _gist(node)
    return claims


def _gist(node: YamlNode) -> object:
    return node.text, tuple(map(_gist, node.children))


def _merged(base: YamlNode, own: YamlNode, extend: bool) -> YamlNode:
    """A section with the house's entries added. One with the same key replaces the game's, or extends its list."""
    if base.kind == "null":
        return own
    merged = YamlNode(base.kind, own.line)
    if base.kind == "list":
        merged.children = base.children + ([own] if own.kind == "scalar" else own.items("entries"))
        return merged
    entries = {key.text: (key, value) for key, value in base.pairs("a section")}
    seen: set[str] = set()
    for key, value in own.pairs("a section"):
        if key.text in seen:
            raise bad(f"the key {quote(key.text)} is repeated", "Merge the two, or remove one.", line=key.line)
        seen.add(key.text)
        old = entries[key.text][1] if key.text in entries else None
        entries[key.text] = key, _merged(old, value, False) if extend and old and old.kind == "list" else value
    merged.children = [node for pair in entries.values() for node in pair]
    return merged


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
