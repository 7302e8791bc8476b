"""A JSON Schema for a pack's game files, with which an editor completes and checks them."""

from __future__ import annotations

import re
from typing import Any

from checker.files.record import FORMAT
from checker.packs.pack import Manifest, Pack
from checker.packs.vocabulary import Calendar, Domain, Fact, Names, Numbers

Schema = dict[str, Any]


def _object(properties: Schema, *required: str) -> Schema:
    kind = "object" if required else ["object", "null"]
    return {"type": kind, "properties": properties, "additionalProperties": False} | (
        {"required": list(required)} if required else {}
    )


def _list(items: Schema) -> Schema:
    return {"type": ["array", "null"], "items": items}


def _loosely(phrases: list[tuple[str, ...]]) -> str:
    """A pattern for the phrases in any case and spacing."""
    spelt = (
        "[^A-Za-z0-9]*".join(
            "".join(f"[{c.upper()}{c}]" if c.isalpha() else re.escape(c) for c in word) for word in phrase
        )
        for phrase in phrases
    )
    return f"(?:{'|'.join(spelt)})"


def _spellings(names: Names) -> str:
    return f"^(?:[Tt]he )?{_loosely(list(names.spellings))}[.]?$"


def _value(domain: Domain) -> Schema:
    """Canonical values, to complete; and a pattern that lets aliases pass."""
    if isinstance(domain, Numbers):
        return {"type": "integer", "minimum": domain.low, "maximum": domain.high}
    if isinstance(domain, Names):
        values: list[object] = [*domain.shown.values(), *(value for value in domain.values if isinstance(value, int))]
        return {"anyOf": [{"enum": values}, {"type": "string", "pattern": _spellings(domain)}]}
    if isinstance(domain, Calendar):
        turns: list[object] = [*map(domain.show, domain.values), *(() if domain.seasons else domain.values)]
        short = (
            f"^{_loosely(list(domain.spellings))}\\W*(?:[0-9]{{2}}){{1,2}}$" if domain.spellings else "^[Tt]urn [0-9]+$"
        )
        return {"anyOf": [{"enum": turns}, {"type": "string", "pattern": short}]}
    return {"enum": [True, False, "yes", "no"]}


def _fact(family: Fact) -> Schema:
    schema = {"anyOf": [_value(family.value), {"const": "unknown" if family.kind == "reported" else "none"}]}
    nested: Schema = schema
    for depth, names in reversed(list(enumerate(family.keys))):
        inner = {"$ref": f"#/definitions/{family.name}/definitions/{depth}"}
        levels = nested.pop("definitions", {}) | {str(depth): nested}
        nested = _object(dict.fromkeys(names.shown.values(), inner)) | {
            "patternProperties": {_spellings(names): inner},
            "definitions": levels,
        }
    return nested | {"description": family.about}


def _facts(manifest: Manifest, section: str) -> Schema:
    def belongs(family: Fact) -> bool:
        if section == "start":
            return (
                bool(family.start)
                or family.kind == "reported"
                or family.kind == "tracked"
                and family.lasts == "lasting"
            )
        return (family.kind == "reported") == (section == "facts") and not family.internal

    names = [name for name, family in manifest.facts.items() if belongs(family)]
    paths = {"patternProperties": {f"^(?:{'|'.join(names)})[.]": {}}}
    return _object({name: {"$ref": f"#/definitions/{name}"} for name in names}) | paths


def game_schema(pack: Pack) -> Schema:
    manifest = pack.manifest
    sentences = manifest.sentences
    # Any string may be a move, since a sentence has many spellings: `casus check` is the judge of those.
    move = {
        "type": "string",
        "examples": [sentences.write(move) for kind in sentences.kinds.values() for move in kind.lowest(kind.pattern)],
    }
    sentence, text = {"$ref": "#/definitions/_move"}, {"type": "string"}
    submission = {
        "turn": _value(manifest.calendar),
        "from": {"anyOf": [_value(manifest.senders), {"type": "array", "items": _value(manifest.senders)}]},
        "note": {"type": ["string", "number"]},
        "facts": _facts(manifest, "facts"),
        "moves": _list({"anyOf": [sentence, _object({"move": sentence, "allowed": text}, "move")]}),
        "claims": _facts(manifest, "claims"),
    }
    properties = {
        "format": {"const": FORMAT},
        "game": {"const": manifest.game},
        "house_rules": {"const": pack.house_rules} if pack.house_rules else text,
        "rulings": _object(
            {name: _value(each.values) | {"description": each.about} for name, each in manifest.rulings.items()}
        ),
        "start": _object({"turn": _value(manifest.calendar), "allowed": text, "facts": _facts(manifest, "start")}),
        "turns": _list(_object(submission, "turn")),
    } | ({"scenario": _value(manifest.scenarios)} if manifest.scenarios.values else {})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A game of {manifest.title}",
        **_object(properties, "game"),
        "definitions": {"_move": move} | {name: _fact(family) for name, family in manifest.facts.items()},
    }
