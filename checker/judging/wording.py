"""Puts the referee's terms into the pack's words."""

from collections.abc import Container, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from checker.base.terms import Atom, Term
from checker.files.record import Stated
from checker.judging.figures import Contribution, Uncertain
from checker.judging.legal_moves import Option
from checker.judging.referee import Referee
from checker.judging.results import FactValue, Move, Note, Part, Unknown, Violation
from checker.packs.fact_words import Unnarrowed
from checker.packs.pack import Manifest, Pack
from checker.packs.rule_files import Rule
from checker.packs.vocabulary import Numbers
from checker.solving.position import Position


@lru_cache(maxsize=4096)
def violation(referee: Referee, reason: Atom) -> Violation:
    rule, said = referee.pack.rule_for(reason), note(referee.pack, reason)
    rulings, in_words = rulings_of(referee, ruling_names(rule))
    return Violation(rule.id, said.cite, said.message, rule.reading or None, rulings, None, reason[1:], in_words)


def violations(referee: Referee, reasons: Iterable[Atom], position: Position | None = None) -> tuple[Violation, ...]:
    """The reasons in words. If the position is given, a missing prerequisite comes with its chain."""
    found = []
    for reason in reasons:
        worded = violation(referee, reason)
        if position is not None and (step := missing_step(referee.pack, reason)) is not None:
            from checker.judging.prerequisites import chain_text

            worded = replace(worded, chain=chain_text(referee, position, step))
        found.append(worded)
    return tuple(found)


def missing_step(pack: Pack, reason: Atom) -> Term | None:
    """The step whose prerequisites are missing, if the reason names one."""
    rule = pack.rule_for(reason)
    return reason[1 + rule.parameters.index(rule.chain)] if rule.chain in rule.parameters else None


def ruling_names(rule: Rule) -> list[str]:
    reads = (read for statement in rule.statements for read in statement.reads)
    return sorted({str(read[1]) for read in reads if read[0] == "ruling" and read[1:]})


def rulings_of(referee: Referee, names: Container[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The table's choice for each of these rulings: as "name: value", and in words."""
    manifest, title = referee.manifest, referee.manifest.fact_words.title
    chosen = {
        name: str(manifest.rulings[name].values.show(value)) for name, value in referee.setting.rulings if name in names
    }
    in_words = tuple(f"ruling on {title(name)}: {title(value)}" for name, value in chosen.items())
    return tuple(f"{name}: {value}" for name, value in chosen.items()), in_words


def note(pack: Pack, reason: Atom) -> Note:
    """A reason in its rule's words, with its citation."""
    rule = pack.rule_for(reason)
    return Note(pack.word(rule.says or rule.text, reason), pack.word(rule.cite, reason))


def part(pack: Pack, contribution: Contribution) -> Part:
    reason, low, high = contribution
    said = note(pack, reason)
    return Part(pack.rule_for(reason).id, said.cite, said.message, low, high, reason[1:])


def unknown(manifest: Manifest, fact: Atom) -> Unknown:
    family = manifest.facts[fact[0]]
    path, domain, words = family.path(fact), family.value, manifest.fact_words
    if isinstance(domain, Numbers):
        return Unknown(path, family.about, (), (domain.low, domain.high), words.asked(path), words.answers(path))
    choices = ("yes", "no") if family.is_flag else tuple(str(domain.show(each)) for each in domain.values)
    return Unknown(path, family.about, choices, None, words.asked(path), words.answers(path))


def value(manifest: Manifest, fact: Atom, held: Term | Uncertain | None) -> Any:
    """A fact's value as JSON shows it."""
    if isinstance(held, Uncertain) and held.secret:
        shown = {} if held.shown is None else {"shown": value(manifest, fact, held.shown)}
        return {"depends_on": [], "secret": True, **shown}
    if isinstance(held, Uncertain):
        bounds = {} if held.low is None else {"min": held.low, "max": held.high}
        limits = [(each.values[0], each.values[-1]) for each in (manifest.facts[one[0]].value for one in held.deciding)]
        sort = Unnarrowed if limits == [(held.low, held.high)] else dict
        return sort({"depends_on": list(map(manifest.path, held.deciding)), **bounds})
    return None if held is None else manifest.facts[fact[0]].value.show(held)


def shown(manifest: Manifest, fact: Atom, held: Term | Uncertain | None) -> Any:
    """Like `value`, but a fact that nobody has reported is "unknown"."""
    return "unknown" if held is None and manifest.facts[fact[0]].can_be_unknown else value(manifest, fact, held)


def fact_value(manifest: Manifest, fact: Atom, held: Term | None) -> FactValue:
    return FactValue(manifest.path(fact), value(manifest, fact, held))


def sentence_of(manifest: Manifest, stated: Stated) -> str:
    return manifest.fact_words.of(stated.fact, shown(manifest, stated.fact, stated.value))


@lru_cache(maxsize=8192)
def listed(referee: Referee, option: Option) -> Move:
    manifest = referee.manifest
    sentence, depends_on = manifest.sentences.write(option.move), tuple(map(manifest.path, option.deciding))
    return Move(sentence, option.verdict, violations(referee, option.reasons), depends_on, option.span, option.move)
