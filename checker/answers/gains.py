"""What a step needs, gives and opens, in the few words that a player aid would use."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from checker.base.spelling import counted
from checker.base.terms import Atom, Term
from checker.files.record import Record
from checker.judging.prerequisites import prerequisite_graph, step_name, steps_done, with_relations
from checker.judging.referee import Referee
from checker.judging.replay import Replay, opening
from checker.questions.effects import Gain, effects


class StepNotes(NamedTuple):
    #: Each step that must come first, and whether it has. If `needs_any`, one of them is enough.
    needs: list[tuple[str, bool]]
    needs_any: bool
    #: By when they hold, its effects. They are the same in every game that has these rulings.
    gives: dict[str, list[str]]
    opens: list[str]
    #: A move that attempts it.
    move: str


def step_notes(
    replay: Replay, step: Term, families: tuple[str, ...], apart: tuple[tuple[str, str], ...], others: tuple[Term, ...]
) -> StepNotes | None:
    """Effects are given for these `families` of facts. Those of some rules stand `apart`, each under its own heading.

    Where the step brings one of the `others` with it, that one is only named.
    """
    referee, graph = replay.referee, prerequisite_graph(replay.referee)
    if step not in graph or not graph.nodes[step]["moves"]:
        return None
    needs, opens = with_relations(graph, "needs"), with_relations(graph, "opens")
    done, move = steps_done(referee, replay.position), graph.nodes[step]["moves"][0]
    return StepNotes(
        [(step_name(referee, each), each in done) for each in needs.pred[step] or opens.pred[step]],
        not needs.pred[step],
        _gives(referee, move, families, apart, frozenset(others) - {step}),
        [step_name(referee, each) for each in needs.succ[step]],
        replay.manifest.sentences.write(move),
    )


@lru_cache(maxsize=256)
def _gives(
    referee: Referee, move: Atom, families: Sequence[str], apart: Sequence[tuple[str, str]], others: frozenset[Term]
) -> dict[str, list[str]]:
    manifest, (scenario, rulings) = referee.manifest, referee.setting
    found, words = effects(opening(Record(referee.pack, scenario, dict(rulings))), move, True), manifest.fact_words
    # By heading, figure and amount, the keys of the facts that gain it. What has a proviso comes last.
    keys: dict[tuple[str, str, str], list[str]] = {}
    provisos: dict[tuple[str, str, str], list[str]] = {}
    for gain in found.gives:
        family, *own = gain.fact.split(".")
        part, when = gain.part, _when(gain, manifest.calendar.read(gain.turn) - manifest.calendar.read(found.turn))
        if family not in families or gain.lost:
            continue
        if part is None:
            keys[when, words.stated(gain.fact, gain.value), ""] = []
        elif brought := [each for each in others if each in part.about]:
            said = f"{step_name(referee, brought[0])}, with all of that one's effects"
            provisos["Unless already done, it also brings", said, ""] = []
        else:
            size = f"{part.amount:+}" if part.amount == part.up_to else f"up to {part.up_to:+}"
            heading = dict(apart).get(part.rule)
            listed, lead = (provisos, f"{heading}, {when.lower()}") if heading else (keys, when)
            listed.setdefault((lead, words.named(family), size), []).extend(own)
    gives: dict[str, list[str]] = {}
    for (when, name, size), own in (keys | provisos).items():
        gives.setdefault(when, []).append(f"{name} {size}".strip() + (f" ({', '.join(own)})" if own else ""))
    return gives


def _when(gain: Gain, delay: int) -> str:
    if gain.length is None:
        return {0: "At once", 1: "From the next turn on"}.get(delay, f"{delay} turns later, for good")
    if delay == 1:
        return "In the next turn" if gain.length == 1 else f"In each of the next {gain.length} turns"
    return f"{f'{delay} turns later' if delay else 'At once'}, for {counted(gain.length, 'turn')}"
