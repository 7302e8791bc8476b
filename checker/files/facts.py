"""Facts as users write them: nested mappings and dotted paths."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from checker.base.spelling import LONGEST, counted, keyword, said_in, tidy
from checker.base.terms import Atom, Term
from checker.base.yaml_nodes import YamlNode
from checker.errors import Problems, bad, quote, suggest
from checker.files.record import Stated
from checker.packs.fact_words import span_of
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Fact

_BELONGS = {
    "reported": "Report it under facts, or with a fact line.",
    "tracked": "Moves set it. State it under start, or check it under claims.",
    "derived": "The rules work it out. Check it under claims.",
}


def family_id(name: str) -> str:
    return re.sub(r"[\s-]+", "_", keyword(name))


def find_family(manifest: Manifest, name: str) -> Fact:
    family = manifest.facts.get(family_id(name))
    if family is None:
        public = [fact for fact in manifest.facts.values() if not fact.internal]
        keyed = [
            f'"{fact.path((fact.name, key))}"'
            for fact in public
            if len(fact.keys) == 1 and (key := fact.keys[0].spellings.get(said_in(name))) is not None
        ]
        hint = f"That is a key. Did you mean {' or '.join(keyed)}?" if keyed else None
        raise bad(f"unknown fact {quote(name)}", hint or suggest(name, [fact.name for fact in public]))
    return family


def family_for(manifest: Manifest, name: str, section: str) -> Fact:
    """The family that a name means under "start", "facts" or "claims"."""
    family = find_family(manifest, name)
    if section == "start" and family.start:
        return manifest.facts[family.start]
    kinds = {"start": ("tracked", "reported"), "facts": ("reported",), "claims": ("tracked", "derived")}[section]
    if family.kind not in kinds:
        raise bad(f"{family.name} is a {family.kind} fact, and cannot stand under {section}", _BELONGS[family.kind])
    if section == "start" and family.kind == "tracked" and family.lasts != "lasting":
        raise bad(f"{family.name} lasts only within a turn, and a start is before any move", "Leave it out.")
    return family


def read_value(family: Fact, text: str) -> Term | None:
    word = keyword(text)
    if family.kind == "reported":
        return None if word == "unknown" else family.value.read(text)
    return family.default if word == "none" else family.value.read(text)


def split_path(text: str) -> list[str]:
    text = tidy(text)
    if len(text) > LONGEST:
        raise bad(f"{quote(text)} is too long to be a fact", "Write it as name.Key.Key")
    # The dots of initials, as in U.S.A., do not part keys.
    return re.sub(r"\b(?:[A-Za-z]\.)+[A-Za-z]\b\.?(?=\.|$)", lambda found: found[0].replace(".", ""), text).split(".")


def read_keys(family: Fact, keys: list[str], whole: bool = True) -> Atom:
    if len(keys) > len(family.keys) or whole and len(keys) < len(family.keys):
        message = f"{family.name} takes {counted(len(family.keys), 'key')}, not {len(keys)}"
        raise bad(message, f"Write it as {_shape(family)}.")
    return (family.name, *(names.read(key) for names, key in zip(family.keys, keys, strict=False)))


def _shape(family: Fact) -> str:
    return ".".join([family.name, *(names.id.upper() for names in family.keys)])


def read_facts(manifest: Manifest, node: YamlNode, section: str, problems: Problems) -> tuple[Stated, ...]:
    found: list[Stated] = []
    seen: set[Atom] = set()

    def descend(family: Fact, fact: Atom, node: YamlNode, line: int) -> None:
        if fact in seen:
            hint = "Give it once. A name and its aliases are one key."
            raise bad(f"the key {family.path(fact)} is repeated", hint, line=line)
        seen.add(fact)
        if len(fact) > len(family.keys):
            unset = node.kind == "null" and node.text and section == "claims"
            value = read_value(family, "none" if unset else node.scalar(f"a value for {family.path(fact)}"))
            found.append(Stated(fact, value, node.line))
            return
        names = family.keys[len(fact) - 1]
        if node.kind == "scalar":
            raise bad(f"{family.path(fact)} needs a {names.id} before its value", f"Its shape is {_shape(family)}.")
        for key, inner in node.pairs(family.path(fact)):
            with problems.at(key.line):
                descend(family, (*fact, names.read(key.scalar("a key"))), inner, key.line)

    for key, value in node.pairs(section):
        with problems.at(key.line):
            name, *keys = split_path(key.scalar("a fact's name"))
            family = family_for(manifest, name, section)
            descend(family, read_keys(family, keys, whole=False), value, key.line)
    return tuple(found)


def nest(manifest: Manifest, values: Iterable[tuple[Atom, Any]]) -> dict[str, Any]:
    """Values, already in their shown form, under their facts' canonical names."""
    tree: dict[str, Any] = {}
    for fact, value in values:
        *outer, last = manifest.path(fact).split(".")
        branch = tree
        for key in outer:
            branch = branch.setdefault(key, {})
        branch[last] = value
    return tree


def shown(manifest: Manifest, stated: Iterable[Stated]) -> Iterator[tuple[Atom, Any]]:
    """Each fact with its value as users see it."""
    for fact, value, _ in stated:
        family = manifest.facts[fact[0]]
        unset = "unknown" if family.kind == "reported" else "none"
        yield fact, unset if value is None else family.value.show(value)


def as_typed(value: object) -> str:
    """A shown value as a user would type it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def value_text(value: Any) -> str:
    """A fact's value, or a family's, on one line."""
    if not isinstance(value, dict):
        return "not set" if value is None else as_typed(value)
    if "depends_on" in value:
        return span_of(value)
    return ", ".join(_keyed_text(key, inner) for key, inner in value.items()) or "none"


def _keyed_text(key: str, value: Any) -> str:
    if isinstance(value, dict) and "depends_on" not in value:
        return f"{key} ({value_text(value)})"
    if isinstance(value, str):
        return f"{key}: {value}"
    return key if value is True else f"{key} {value_text(value)}"
