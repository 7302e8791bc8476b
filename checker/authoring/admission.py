"""Loads a pack from outside, and refuses one with a fault that could change a verdict."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from checker.authoring.lint import constants
from checker.authoring.lint.clauses import clause_of
from checker.authoring.lint.source import Source
from checker.base.terms import Predicate, predicate
from checker.errors import Problem, bad, nearest
from checker.packs.dependencies import negative_cycles
from checker.packs.library import (
    OutsidePacks,
    built_in,
    combined,
    game_ids,
    is_house_rules,
    pack_folder,
    read_pack,
    whole,
)
from checker.packs.manifest import CONSUMED, SUPPLIED
from checker.packs.pack import Pack
from checker.solving.program_text import ground_alone
from checker.solving.slicing import CONTEXT, OCCASIONS


def find_pack(name: str | Path) -> Pack:
    """A pack by its id or its folder."""
    return built_in(str(name)) if name in game_ids() else load_folder(name)


def load_folder(folder: str | Path, games: Sequence[Pack] = ()) -> Pack:
    """It is grounded once here, under limits, so that it fails now or not at all."""
    return admitted(whole(*read_pack(pack_folder(folder), games=games)))


def load_folders(folders: Iterable[Path]) -> OutsidePacks:
    paths = sorted({each.resolve(): each for each in map(pack_folder, folders)}.values(), key=is_house_rules)
    packs: list[Pack] = []
    for path in paths:
        pack = load_folder(path, packs)
        for other in (each for each in packs if (each.name, each.manifest.game) == (pack.name, pack.manifest.game)):
            raise bad(f"{other.folders[-1]} and {path} are both {pack.name}", "Load one, or give each its own id.")
        packs.append(pack)
    return OutsidePacks(tuple(packs), cache(lambda houses: admitted(combined(houses, packs))))


def admitted(pack: Pack) -> Pack:
    if not pack.trusted:
        whole(pack, [*negative_cycles(pack), *dict.fromkeys(_typos(pack))])
        ground_alone(pack.statements, pack)
    return pack


def _typos(pack: Pack) -> Iterator[Problem]:
    """In ASP a typo is merely false, and one in a prohibition permits the move."""
    source = Source(pack, ())
    own = [clause_of(each) for rule in pack.rules if source.is_own(rule.file) for each in rule.statements]
    given = CONTEXT | OCCASIONS | {each.predicate for each in pack.manifest.facts.values() if each.kind != "derived"}
    known = given | {predicate(each.head) for each in pack.statements}
    known |= {(name, arity + 1) for name, arity in (SUPPLIED | CONSUMED).items()}
    known |= {each.predicate for each in pack.manifest.facts.values()}
    read = {atom.key for each in own for atom, _ in each.reads}
    for clause in own:
        head = clause.heads[0]
        if predicate(clause.statement.head) in given:
            hint = "Change a fact with becomes(Fact, Value), or choose another name."
            yield clause.problem(head, f"{head.name} is supplied by the engine, and no rule may derive it", hint)
        elif (arity := CONSUMED.get(head.name, len(head.arguments))) != len(head.arguments) and head.key not in read:
            hint = "The engine would never read this."
            yield clause.problem(head, f"{head.name} takes {arity} arguments, not {len(head.arguments)}", hint)
        for atom, _ in clause.reads:
            if (atom.name, len(atom.arguments) + 1) not in known:
                message = f"{atom.name}/{len(atom.arguments)} is read but never derived"
                yield clause.problem(atom, message, source.displaced_hint(atom.name) or _hint(atom.name, known))
    yield from constants.unmatchable(Source(pack, tuple(own)))


def _hint(name: str, known: Iterable[Predicate]) -> str:
    close = nearest(name, {each for each, _ in known})
    return f'Did you mean "{close}"?' if close and close != name else "Check its arguments, or derive it."
