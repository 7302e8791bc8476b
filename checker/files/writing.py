"""Writes records as YAML that people would write, or as JSON."""

import json
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from checker.base.terms import Atom
from checker.base.text_files import MOST_BYTES
from checker.errors import printable
from checker.files.facts import as_typed, nest, shown
from checker.files.record import FORMAT, Record, Start, Stated, Submission, Waiting
from checker.packs.pack import Manifest

_PLAIN = re.compile(r"[A-Za-z0-9][\w/-]*(?: [\w/-]+)*", re.ASCII)
#: Left bare, these are not text to every YAML reader; nor is free text that begins with a digit.
_NOT_TEXT = re.compile(r"(?i)null|yes|no|y|n|true|false|on|off")
_FREE_TEXT = ("note", "allowed", "undone")
_WIDTH = 100


def submission_data(manifest: Manifest, submission: Submission) -> dict[str, Any]:
    senders = [manifest.sender_name(who) for who in submission.senders]
    write = manifest.sentences.write
    waiting = [_move_data(manifest, each.move, each.allowed, each.condition) for each in submission.waiting]
    data = {
        "turn": manifest.calendar.show(submission.turn),
        "from": senders[0] if len(senders) == 1 else senders,
        "entered_by": submission.entered_by,
        "undone": submission.undone,
        "rolled_for": submission.undone and submission.rolled_for and write(submission.rolled_for),
        "corrects": submission.is_correction,
        "in_advance": submission.is_in_advance,
        "arrived": submission.arrived,
        "note": submission.note,
        "partial": submission.is_partial,
        "facts": nest(manifest, shown(manifest, submission.facts)),
        "moves": [_move_data(manifest, entry.move, entry.allowed) for entry in submission.moves],
        "waiting": waiting or submission.cancels_orders and "none",
        "orders_stay": submission.orders_stay,
        "claims": nest(manifest, shown(manifest, submission.claims)),
    }
    return {key: value for key, value in data.items() if value}


def condition_text(manifest: Manifest, condition: Atom | Stated) -> str:
    if isinstance(condition, Stated):
        return manifest.fact_words.of(*next(shown(manifest, [condition])))
    return manifest.sentences.write(condition)


def waiting_line(manifest: Manifest, order: Waiting) -> str:
    """An order that waits, as a line of a turn. One that waits for a die has no "If": it follows its cause."""
    move = manifest.sentences.write(order.move)
    return f"If {condition_text(manifest, order.condition)}: {move}" if order.condition else move


def write_record(record: Record, as_json: bool = False, commented: bool = False, remarks: Sequence[str] = ()) -> str:
    data = _record_data(record)
    if as_json:
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    if not commented:
        return "".join(f"{line}\n" for line in _block(data))
    manifest = record.pack.manifest
    heading = f"{manifest.title}: the record of one game. `casus apply` adds each turn; `casus check` judges it."
    lines = [line for each in (heading, *map(printable, remarks)) for line in _comment(each)]
    for key, value in data.items():
        if key == "rulings":
            lines += ["", "# Where the rules can be read two ways, agree on one before play.", "rulings:"]
            for name, ruling in manifest.rulings.items():
                lines += _comment(ruling.about, "  ")
                lines.append(f"  {name}: {flow(value[name])}  # {' or '.join(ruling.values.shown.values())}")
        elif key == "scenario":
            lines.append(f"scenario: {flow(value)}  # {' or '.join(manifest.scenarios.shown.values())}")
        elif key == "turns":
            lines += ["", "# One item for each submission, with its turn and any of: from, note, facts, moves, claims."]
            lines += ["# `casus moves` lists what may be played.", *_block({key: value})]
        else:
            lines += _block({key: value})
    return "\n".join(lines) + "\n"


def flow(value: Any, is_text: bool = False) -> str:
    """A value as YAML on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(inner, key in _FREE_TEXT)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if not isinstance(value, str):
        return as_typed(value)
    if _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value) and not (is_text and value[0].isdigit()):
        return value
    return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=MOST_BYTES).rstrip("\n")


def _move_data(manifest: Manifest, move: Atom, allowed: str | None, condition: Atom | Stated | None = None) -> object:
    sentence = manifest.sentences.write(move)
    keyed = {"if": condition and condition_text(manifest, condition), "move": sentence, "allowed": allowed}
    return {key: value for key, value in keyed.items() if value} if condition or allowed else sentence


def _start_data(manifest: Manifest, start: Start) -> dict[str, Any]:
    facts: dict[str, Any] = {name: {} for name in sorted(start.mentioned)}
    facts |= nest(manifest, shown(manifest, start.facts))
    public = {fact.start: fact.name for fact in manifest.facts.values() if fact.start}
    data = {
        "turn": manifest.calendar.show(start.turn),
        "allowed": start.allowed,
        "facts": {public.get(name, name): value for name, value in facts.items()},
    }
    return {key: value for key, value in data.items() if value}


def _record_data(record: Record) -> dict[str, Any]:
    """The record with every ruling spelt out."""
    manifest = record.pack.manifest
    scenarios = manifest.scenarios
    data = {
        "format": FORMAT,
        "game": manifest.game,
        "id": record.id,
        "house_rules": houses[0] if len(houses := record.pack.house_rules) == 1 else list(houses),
        "scenario": scenarios.show(record.scenario or scenarios.values[0]) if scenarios.values else None,
        "table": "strict" if record.strict else None,
        "seen_by": [manifest.sender_name(who) for who in record.seen_by or ()],
        "rulings": {
            name: ruling.values.show(record.rulings.get(name, ruling.values.values[0]))
            for name, ruling in manifest.rulings.items()
        },
        "start": _start_data(manifest, record.start) if record.start else None,
    }
    turns = [submission_data(manifest, submission) for submission in record.entries]
    return {key: value for key, value in data.items() if value} | {"turns": turns}


def _comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def _block(data: Mapping[str, Any], indent: str = "") -> list[str]:
    lines = []
    for key, value in data.items():
        label = f"{indent}{flow(key)}:"
        if key == "turns":
            lines += [label, *(line for each in value for line in list_item(each, indent + "  "))]
        elif key in ("moves", "waiting") and isinstance(value, list):
            lines += [label, *(f"{indent}  - {flow(move)}" for move in value)]
        elif isinstance(value, Mapping) and (key in ("start", "facts", "claims") or len(label + flow(value)) > _WIDTH):
            lines += [label, *_block(value, indent + "  ")]
        else:
            lines.append(f"{label} {flow(value, key in _FREE_TEXT)}")
    return lines


def list_item(data: Mapping[str, Any], indent: str) -> list[str]:
    """A mapping as one item of a block list whose dashes stand at `indent`."""
    first, *rest = _block(data, indent + "  ")
    return [f"{indent}- {first.lstrip()}", *rest]
