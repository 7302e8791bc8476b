"""Checks on rule headers: citations, wording and rule ids."""

import re
from collections.abc import Iterator
from pathlib import Path

from checker.authoring.lint.signatures import REASON, Sort
from checker.authoring.lint.source import Column, Source
from checker.errors import Problem, nearest, quote, suggest
from checker.packs.library import rule_text
from checker.packs.rule_files import PLACEHOLDER, Rule

_FIELDS = ("rule", "cite", "text", "says", "reading", "chain", "index")
_LABEL = re.compile(r"(\s*%+\s*)(\w+)(\s*):")


def missing_citations(source: Source) -> Iterator[Problem]:
    """A player who is refused must be able to look the rule up."""
    for rule in source.pack.rules:
        if not rule.id:
            hint = "Put a header above them:  % rule: ID, then % cite: and % text: on the next lines."
            yield Problem("these statements belong to no rule", hint, rule.file, rule.line)
        elif not rule.cite:
            yield Problem(f"the rule {rule.id} has no citation", "Add  % cite: its source", rule.file, rule.line)


def missing_wording(source: Source) -> Iterator[Problem]:
    """`casus rules` prints each rule's text, and a verdict prints what its reason says."""
    inference, rules = source.inference, source.pack.by_id
    spoken = set()
    for use in inference.uses:
        name, place = use.term.name, use.place
        if use.mode != "writes" or use.term.kind != "function" or name not in rules or rules[name].says:
            continue
        if isinstance(place, Sort | Column):
            keys = place.keys if isinstance(place, Sort) else inference.wanted(place)
            if REASON in keys:
                spoken.add(name)
    for rule in rules.values():
        if not rule.text:
            yield Problem(f"the rule {rule.id} has no text", "Add  % text: the rule in words", rule.file, rule.line)
        if rule.id in spoken:
            hint = "Add  % says: what to tell the player"
            yield Problem(f"the rule {rule.id} is given as a reason but says nothing", hint, rule.file, rule.line)


def bad_fields(source: Source) -> Iterator[Problem]:
    """A misspelt field is only a comment, and a repeated one overwrites the first."""
    files = (rule.file for rule in source.pack.rules if source.is_own(rule.file) and not rule.is_table)
    for file in dict.fromkeys(files):
        seen: set[str] | None = None
        in_header = False
        for number, line in enumerate(rule_text(Path(file)).split("\n"), 1):
            in_header = in_header and line.startswith("%")
            label = _LABEL.match(line)
            if not label or (in_header and line.startswith("%   ")):
                continue
            lead, name, gap = label.groups()
            if name not in _FIELDS or gap or lead not in ("%", "% "):
                close = nearest(name, _FIELDS, 0.75)
                if close or (in_header and name.islower()):
                    hint = f'Did you mean "% {close}:"?' if close else suggest(name, _FIELDS)
                    yield Problem(f"{quote(label[0])} is not a header field", hint, file, number)
            elif name == "rule":
                seen, in_header = set(), True
            elif seen is None or name in seen:
                message = f"the field {name} " + ("stands above the first rule" if seen is None else "is repeated")
                yield Problem(message, "Begin each rule with  % rule: ID", file, number)
            else:
                seen.add(name)


def unknown_parameters(source: Source) -> Iterator[Problem]:
    """A placeholder that is no parameter is printed as it stands, and such a chain is not printed at all."""
    for rule in source.pack.by_id.values():
        for field, text in (("cite", rule.cite), ("text", rule.text), ("says", rule.says)):
            for braces in re.findall(r"\{[^{}]*\}?", text):
                placeholder = PLACEHOLDER.fullmatch(braces)
                if placeholder is None:
                    hint = "Write {Name}, {Name:turn} or {Name:+}."
                    yield _in_field(rule, field, f"{quote(braces)} is not a placeholder", hint)
                elif placeholder[1] not in rule.parameters:
                    yield _not_a_parameter(rule, field, placeholder[1])
        if rule.chain and rule.chain not in rule.parameters:
            yield _not_a_parameter(rule, "chain", rule.chain)


def unknown_sheet_rules(source: Source) -> Iterator[Problem]:
    """A sheet's row that names no rule stays empty while the total moves."""
    pack = source.pack
    for layout in pack.manifest.layouts:
        for row in (*layout.rows, *layout.columns):
            for name in row.rules:
                if name not in pack.by_id and name not in (rule.id for rule in pack.displaced):
                    file, _ = source.declaration("sheets", layout.id)
                    yield Problem(f"there is no rule {quote(name)}", suggest(name, pack.by_id), file, row.line)


def internal_names(source: Source) -> Iterator[Problem]:
    """What players read must not name a fact or a ruling as the rules do."""
    manifest = source.pack.manifest
    names = [name for name in (*manifest.facts, *manifest.rulings) if "_" in name]
    hidden = re.compile(rf"(?<![\w{{.])(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?![\w}}])")
    hint = "Say it in a player's words."
    for rule in source.pack.by_id.values():
        for field, text in (("text", rule.text), ("says", rule.says), ("reading", rule.reading)):
            if (found := hidden.search(text)) and not rule.is_table:
                yield _in_field(rule, field, f"players would be shown the name {found[0]}", hint)
    for name, family in manifest.facts.items():
        if found := hidden.search(" ".join((family.about, *family.say, family.ask))):
            yield Problem(f"players would be shown the name {found[0]}", hint, *source.declaration("facts", name))


def silent_replacements(source: Source) -> Iterator[Problem]:
    """A house rule that happens to take the id of one of the game's would switch that off unseen."""
    pack = source.pack
    for rule in (pack.by_id[each.id] for each in pack.displaced if each.id not in pack.meant_to_go):
        hint = f"If that is meant, add  replaces: [{rule.id}]  to pack.yaml. If not, give it another id."
        yield Problem(f"{rule.id} replaces a rule of the game", hint, rule.file, rule.line)


def _not_a_parameter(rule: Rule, field: str, name: str) -> Problem:
    return _in_field(rule, field, f"{quote(name)} is not a parameter of {rule.id}", suggest(name, rule.parameters))


def _in_field(rule: Rule, field: str, message: str, hint: str) -> Problem:
    lines = rule_text(Path(rule.file)).split("\n")[rule.line :]
    below = next((at for at, line in enumerate(lines, 1) if re.match(f"% ?{field}:", line)), 0)
    return Problem(message, hint, rule.file, rule.line + below)
