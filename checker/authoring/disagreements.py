"""What two versions of a pack say differently of one position."""

from dataclasses import dataclass
from functools import cache

from checker.base.terms import ANY, Atom, as_term
from checker.files.facts import value_text
from checker.judging import wording
from checker.judging.comparing import Side, differences
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Referee
from checker.judging.results import Plain
from checker.solving.position import Position
from checker.solving.queries import Occasion

_ABSENT = {"move": "illegal", "duties": "none", "fact": "not set"}


@dataclass(frozen=True)
class Difference(Plain):
    #: "move", "fact", "duties" or "start".
    kind: str
    subject: str
    old: str
    new: str


def disagreements(referees: tuple[Referee, Referee], positions: tuple[Position, Position]) -> list[Difference]:
    kinds, families = _changed(*referees)
    if positions[0] != positions[1]:
        kinds, families = _changed(*referees, everything=True)
    (old, old_end), (new, new_end) = (_seen(*each, kinds) for each in zip(referees, positions, strict=True))
    declared = {**referees[0].manifest.facts, **referees[1].manifest.facts}
    wanted = (family for family in declared.values() if family.kind != "derived" or family.name in families)
    for fact, pair in differences(old_end, new_end, wanted).items():
        for seen, referee, value in zip((old, new), referees, pair, strict=True):
            if value is not None:
                seen["fact", referee.manifest.path(fact)] = value_text(wording.value(referee.manifest, fact, value))
    return [
        Difference(kind, subject, *(side.get((kind, subject), _ABSENT[kind]) for side in (old, new)))
        for kind, subject in sorted(old.keys() | new.keys(), key=lambda key: (list(_ABSENT).index(key[0]), key[1]))
        if old.get((kind, subject)) != new.get((kind, subject))
    ]


@cache
def _changed(old: Referee, new: Referee, everything: bool = False) -> tuple[frozenset[str], frozenset[str]]:
    """The kinds of move and of fact that could come out differently in one and the same position."""

    def texts(referee: Referee, goals: list[Atom], occasion: Occasion) -> object:
        found = referee.solver.needed(goals, occasion)
        read = [family for name, family in referee.manifest.facts.items() if any(name == p[0] for p in found.inputs)]
        declared = {(each.name, each.kind, each.default, tuple(each.value.values)) for each in read}
        return {each.text for each in found.statements}, declared

    def meanings(referee: Referee) -> tuple[dict[str, object], dict[str, object]]:
        moves: dict[str, object] = {}
        for name, kind in referee.manifest.sentences.kinds.items():
            move = as_term(kind.pattern)
            rules = texts(referee, [("violation", move, ANY), ("presumes", move, ANY)], Occasion(move))
            moves[name] = rules, [tuple(domain.values) for domain in kind.domains]
        facts = referee.manifest.facts
        return moves, {
            name: texts(referee, [family.atom(family.pattern())], Occasion()) for name, family in facts.items()
        }

    kinds, families = (
        frozenset(name for name in one.keys() | other.keys() if everything or one.get(name) != other.get(name))
        for one, other in zip(meanings(old), meanings(new), strict=True)
    )
    return kinds, families


def _seen(referee: Referee, position: Position, kinds: frozenset[str]) -> tuple[dict[tuple[str, str], str], Side]:
    """A position's open moves and duties, and how its turn would end."""
    manifest, seen = referee.manifest, {}
    for option in legal_moves(
        referee, position, [each.pattern for each in manifest.sentences.kinds.values() if each.id in kinds]
    ):
        listed = wording.listed(referee, option)
        span = f", from {option.span[0]} to {option.span[1]}" if option.span else ""
        seen["move", listed.move] = (
            f"{option.verdict}{' on ' if option.deciding else ''}{', '.join(listed.depends_on)}{span}"
        )
    submitted = referee.end_submission(position)
    closed = referee.close(submitted.after)
    if duties := submitted.reasons + closed.reasons:
        seen["duties", "what keeps the turn from closing"] = ", ".join(sorted({reason[0] for reason in duties}))
    return seen, Side(referee, closed.after)
