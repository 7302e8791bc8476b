"""The rules that bear most on a move."""

from checker.base.terms import ANY, Atom, Binding, as_term, bind
from checker.judging.replay import Replay
from checker.packs.pack import Pack
from checker.packs.rule_files import Rule
from checker.solving.derivation import Derivation
from checker.solving.queries import Occasion


def citations_for(replay: Replay, move: Atom) -> list[str]:
    """First the rules that could forbid this very move, then those for its effects, then those for any move."""
    pack, subject = replay.referee.pack, as_term(move)
    goals = [("violation", subject, ANY)]
    derivation = Derivation(replay.referee.solver, replay.position, goals, Occasion(subject))
    ranked: list[tuple[bool, int, str]] = []
    for rule in pack.rules:
        binding = _binding(rule, move)
        reason = as_term((rule.id, *[ANY] * len(rule.parameters)))
        support = derivation.behind(("violation", subject, reason)) if rule.id else None
        if support and support.rules:
            is_specific = any(value in fact[1:] for fact in support.facts for value in move[2:] or move[1:])
            ranked.append((binding is None, not is_specific, _citation(pack, rule, binding or {})))
        elif binding is not None and all(each.name != "violation" for each in rule.statements):
            ranked.append((False, 2, _citation(pack, rule, binding)))
    cites = (cite for *_, whole in sorted(ranked, key=lambda each: each[:2]) for cite in whole.split("; ") if cite)
    return list(dict.fromkeys(cites))


def _binding(rule: Rule, move: Atom) -> Binding | None:
    """Its variables, if the rule is written for such a move."""
    for statement in rule.statements:
        binding: Binding = {}
        if statement.occasion == move[0] and statement.trigger and bind(statement.trigger, as_term(move), binding):
            return binding
    return None


def _citation(pack: Pack, rule: Rule, binding: Binding) -> str:
    if any(f"{{{name}" in rule.cite and name not in binding for name in rule.parameters):
        return rule.citation
    return pack.word(rule.cite, (rule.id, *(binding.get(name, name) for name in rule.parameters))) if rule.id else ""
