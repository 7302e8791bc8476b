"""A JSON Schema for a pack's game files, with which an editor completes and checks them."""

import re
from collections.abc import Iterable
from math import prod
from typing import Any

from checker.base.spelling import Words
from checker.files.record import FORMAT
from checker.packs.pack import Manifest, Pack
from checker.packs.sentences import MoveKind, Piece, Sentences
from checker.packs.vocabulary import Calendar, Domain, Fact, Names, Numbers

Schema = dict[str, Any]
#: What may stand between two words. Patterns keep to what JavaScript and Python both read.
_GAP = "(?:[^A-Za-z0-9]|[Tt][Hh][Ee])*"
#: A kind of move with more forms than this is checked, but not offered for completion.
_MOST_LISTED = 10_000
_SPECIAL = re.compile(r"[$^\\.*+?()[\]{}|]")


def _object(properties: Schema, *required: str) -> Schema:
    schema = {"type": ["object", "null"], "properties": properties, "additionalProperties": False}
    return schema | {"type": "object", "required": list(required)} if required else schema


def _list(items: Schema) -> Schema:
    return {"type": ["array", "null"], "items": items}


def _word(word: str) -> str:
    """A pattern for a word in any case. A short one may be initials, with dots."""
    between = "[.]?" if len(word) <= 4 else ""
    return between.join(f"[{c.upper()[0]}{c}]" if c.isalpha() else _SPECIAL.sub(r"\\\g<0>", c) for c in word)


def _loosely(phrases: Iterable[Words]) -> str:
    """A pattern for the phrases in any case and spacing."""
    return f"(?:{'|'.join(_GAP.join(map(_word, phrase)) for phrase in phrases)})"


def _spellings(names: Names) -> str:
    return f"^{_GAP}{_loosely(names.spellings)}{_GAP}$"


def _slot(domain: Names | Numbers) -> str:
    if isinstance(domain, Names):
        return _loosely(domain.spellings)
    return f"(?:{'|'.join(map(str, domain.values))})" if len(domain.values) <= 20 else "-?[0-9]+"


def _sentence(kind: MoveKind, form: tuple[Piece, ...]) -> str:
    pieces = (
        _slot(kind.domains[slot]) + _GAP
        if slot is not None
        else f"(?:{_loosely(filter(None, phrases))}{_GAP}){'?' if () in phrases else ''}"
        for slot, phrases in form
    )
    return f"^(?:[(]?[A-Za-z0-9]{{1,5}}[.)])?{_GAP}{''.join(pieces)}$"


def _move(sentences: Sentences) -> Schema:
    """Canonical sentences, to complete; and patterns that let their other spellings pass."""
    kinds = sentences.kinds.values()
    sizes = {kind: prod(len(each.values) for each in kind.domains if isinstance(each, Names)) for kind in kinds}
    listed = [move for kind in kinds if sizes[kind] <= _MOST_LISTED for move in kind.lowest(kind.pattern)]
    patterns = [{"pattern": _sentence(kind, form)} for kind in kinds for form in kind.forms]
    return {"type": "string", "anyOf": [{"enum": list(map(sentences.write, listed))}, *patterns]}


def _value(domain: Domain) -> Schema:
    """Canonical values, to complete; and a pattern that lets aliases pass."""
    if isinstance(domain, Numbers):
        return {"type": "integer", "minimum": domain.low, "maximum": domain.high}
    if isinstance(domain, Names):
        values: list[object] = [*domain.shown.values(), *(value for value in domain.values if isinstance(value, int))]
        return {"anyOf": [{"enum": values}, {"type": "string", "pattern": _spellings(domain)}]}
    if isinstance(domain, Calendar):
        turns: list[object] = [*map(domain.show, domain.values), *(() if domain.seasons else domain.values)]
        years = dict.fromkeys(str(domain.year(turn)) for turn in domain.values)
        if domain.spellings:
            short = f"^{_loosely(domain.spellings)}{_GAP}(?:{'|'.join(f'{year}|{year[-2:]}' for year in years)})$"
        else:
            short = f"^{_word('turn')} (?:{'|'.join(years)})$"
        return {"anyOf": [{"enum": turns}, {"type": "string", "pattern": short}]}
    return {"enum": [True, False, "yes", "no"]}


def _fact(family: Fact) -> Schema:
    nested: Schema = {"anyOf": [_value(family.value), {"const": "unknown" if family.kind == "reported" else "none"}]}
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
            is_lasting = family.kind == "tracked" and family.lasts == "lasting"
            return bool(family.start) or family.kind == "reported" or is_lasting
        return (family.kind == "reported") == (section == "facts") and not family.internal

    names = [name for name, family in manifest.facts.items() if belongs(family)]
    paths: Schema = {"patternProperties": {f"^(?:{'|'.join(names)})[.]": {}}}
    return _object({name: {"$ref": f"#/definitions/{name}"} for name in names}) | paths


def game_schema(pack: Pack) -> Schema:
    manifest = pack.manifest
    sender = {"anyOf": [_value(manifest.senders), {"const": "Umpire"}]}
    several = f"^(?:{_GAP}{_loosely([*manifest.senders.spellings, ('and',)])})+$"
    sentence, text = {"$ref": "#/definitions/_move"}, {"type": "string"}
    order = _object({"if": text, "move": sentence, "allowed": text}, "move")
    submission = {
        "turn": _value(manifest.calendar),
        "from": {"anyOf": [sender, {"type": "string", "pattern": several}, _list(sender)]},
        "note": {"type": ["string", "number"]},
        "undone": text,
        "entered_by": text,
        **dict.fromkeys(("partial", "orders_stay", "in_advance", "corrects"), {"enum": [True, False, "yes", "no"]}),
        "rolled_for": sentence,
        "arrived": {"type": "integer"},
        "waiting": {"anyOf": [{"const": "none"}, _list({"anyOf": [sentence, order]})]},
        "facts": _facts(manifest, "facts"),
        "moves": _list({"anyOf": [sentence, _object({"move": sentence, "allowed": text}, "move")]}),
        "claims": _facts(manifest, "claims"),
    }
    properties = {
        "format": {"const": FORMAT},
        "game": {"const": manifest.game},
        "$schema": text,
        "id": text,
        "house_rules": {"anyOf": [text, _list(text)]},
        "table": {"enum": ["open", "strict"]},
        "seen_by": _list(sender),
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
        "definitions": {"_move": _move(manifest.sentences)}
        | {name: _fact(family) for name, family in manifest.facts.items()},
    }
