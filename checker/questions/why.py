"""Why a move has its verdict, or a step of the prerequisite graph its standing. A fact's path goes on to `why_fact`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from checker.base.spelling import LONGEST, words
from checker.base.terms import ANY, Atom, Term, as_term, write
from checker.errors import BadInput, bad, nearest, quote
from checker.files.facts import as_typed, find_family, nest, read_keys, split_path
from checker.files.record import Submission
from checker.files.writing import flow
from checker.judging import wording
from checker.judging.comparison import DieOutcome, outcomes
from checker.judging.figures import path_of
from checker.judging.legal_moves import Requirement, ways_to_be_legal
from checker.judging.referee import Referee, Step, Verdict
from checker.judging.replay import Cause, Replay
from checker.judging.results import Document, JsonFields, Note, Unknown, Violation, private, sparse
from checker.packs.pack import Manifest
from checker.packs.rule_files import Rule
from checker.questions.evidence import Evidence, Grounds, derivation_of, facts_behind, grounds, rules_limiting
from checker.questions.graph import GraphStep, graph
from checker.questions.why_fact import WhyFact, why_fact
from checker.solving.position import Position


class WhyStep(NamedTuple):
    turn: str
    node: GraphStep
    #: What shows that it is done.
    facts: tuple[Evidence, ...]
    rules: tuple[Rule, ...]
    #: For a step still to do, a move that attempts it.
    attempt: WhyMove | None


class ChainLink(JsonFields):
    """One step of a prerequisite chain."""

    step: str
    done: bool
    facts: tuple[Evidence, ...]
    #: The turn in which it was done, where the rules keep one.
    turn: str | None = None
    #: For a step still to do, the move that attempts it, and that move's verdict now.
    move: str | None = None
    verdict: Verdict | None = None


class Way(JsonFields):
    """Values of the unknown facts under which the move is legal."""

    conditions: tuple[str, ...]
    #: One such set of values, as lines of a mailed turn and as the `facts` of a YAML submission.
    lines: tuple[str, ...]
    yaml: str
    #: The conditions as sentences, and that set of values.
    in_words: tuple[str, ...] = ()
    lines_in_words: tuple[str, ...] = private(())


class WhyMove(Document):
    turn: str
    move: str
    verdict: Verdict
    violations: tuple[Violation, ...]
    depends_on: tuple[str, ...]
    unknowns: tuple[Unknown, ...]
    rules: tuple[Grounds, ...]
    chain: tuple[ChainLink, ...]
    ways: tuple[Way, ...]
    notes: tuple[Note, ...]
    outcomes: tuple[DieOutcome, ...]
    warnings: tuple[str, ...] = sparse(())
    #: The chain on one line, with what is done and when.
    chain_line: str | None = None
    not_checked: tuple[str, ...] = sparse(())


def why(replay: Replay, subject: str, within: Submission | None = None) -> WhyMove | WhyFact:
    manifest = replay.manifest
    try:
        return why_move(replay, manifest.sentences.read(subject), within=within)
    except BadInput as error:
        path = subject.strip().removesuffix(".")
        is_path = re.fullmatch(r"\w+(?:\..+)?", path)
        is_in_words = not is_path or "." not in path and path.casefold() not in manifest.facts
        if is_in_words and (named := _fact_in_words(manifest, subject[:LONGEST])):
            return why_fact(replay, named)
        if not is_path:
            raise _with_advice(manifest, subject, error) from None
    name, *keys = split_path(path)
    family = find_family(manifest, name)
    stand_ins = [
        str(names.show(names.values[0])) if key == "*" else key for names, key in zip(family.keys, keys, strict=False)
    ]
    fact = read_keys(family, stand_ins + keys[len(stand_ins) :], whole=False)
    pattern = (family.name, *(ANY if key == "*" else each for key, each in zip(keys, fact[1:], strict=True)))
    return why_fact(replay, (*pattern, *[ANY] * (len(family.keys) - len(keys))))


def why_step(replay: Replay, name: str) -> WhyStep:
    node = next((each for each in graph(replay).nodes if each.id == name), None)
    if node is None:
        raise bad(f"{quote(name)} is not a step of this game")
    step, is_done, relations = node.term, node.standing == "done", ("needs", "opens", "closes")
    derivation = derivation_of(replay, *((each, ANY, ANY) for each in (*relations, "done")))
    ties = [(relation, *pair) for relation in relations for pair in ((step, ANY), (ANY, step))]
    tying = {rule for tie in ties for rule in derivation.behind(tie).rules}
    facts = facts_behind(replay, derivation.behind(("done", step, ANY)), also_unset=False) if is_done else ()
    attempt = why_move(replay, node.attempts[0]) if node.attempts and not is_done else None
    rules = tuple(rule for rule in replay.referee.pack.rules if rule.id in tying)
    return WhyStep(replay.turn, node, tuple(facts), rules, attempt)


def why_move(replay: Replay, move: Atom, every_rule: bool = False, within: Submission | None = None) -> WhyMove:
    """The rules and facts behind a verdict. With `every_rule`, even an illegal move lists the rules it meets.

    The move is judged as sent `within` a submission, unless it is another player's.
    """
    referee, manifest, position = replay.referee, replay.manifest, replay.position
    players = manifest.players_of(within.senders) if within else None
    if within is None or players and not manifest.is_made_by(move, players):
        within = Submission(position.turn)
    senders, among = within.senders, [entry.move for entry in within.moves]
    step = referee.judge(position, move, senders, among)
    judged = replay.without_results().presuming(step, Cause(position.turn, "the move"))
    enough = ways_to_be_legal(referee, position, move, step.deciding, senders, among) if step.deciding else []
    links, line = _chain(judged, move, step)
    return WhyMove(
        replay.turn,
        manifest.sentences.write(move),
        step.verdict,
        wording.violations(referee, step.reasons, judged.position),
        tuple(map(manifest.path, step.deciding)),
        tuple(wording.unknown(manifest, fact) for fact in step.deciding),
        tuple(_rules(judged, move, step, every_rule or step.verdict != "illegal")),
        links,
        tuple(_way(manifest, way) for way in enough),
        replay.notes(step),
        outcomes(referee, position, step.after),
        replay.warnings(),
        line,
        manifest.not_checked_for(move),
    )


def _fact_in_words(manifest: Manifest, text: str) -> Atom | None:
    """The facts that are printed under just these words, or else those that a question would mean by them."""
    from checker.language.figure_names import figure_in

    said, wordings = words(text), manifest.fact_words
    for family in (family for family in manifest.facts.values() if not family.internal):
        keys = ([key for key, name in each.shown.items() if set(words(name)) <= set(said)] for each in family.keys)
        for pattern in product([family.name], *([*each, ANY] for each in keys)):
            path = path_of(manifest, pattern)
            printed = [] if ANY in pattern else [wordings.label(path), wordings.stated(path, True)]
            if said in map(words, [wordings.named(path), *printed]):
                return pattern
    figure = figure_in(manifest, text)
    return figure and (*figure.rivals, figure.pattern)[0]


def _with_advice(manifest: Manifest, subject: str, error: BadInput) -> BadInput:
    """The error to give for words that are like no move, and may have been meant as a fact or a question."""
    if error.problems[0].code != "no_such_move":
        return error
    close = nearest("_".join(subject.split()), (name for name, each in manifest.facts.items() if not each.internal))
    message = f"{quote(subject)} is neither a move nor a fact of this game"
    if close:
        return bad(message, f'Did you mean "{close}"?')
    return bad(message, terminal_hint="`casus ask` reads a question in plain English.")


def _rules(replay: Replay, move: Atom, step: Step, with_met: bool) -> Iterator[Grounds]:
    """The rules broken or at stake and, `with_met`, the others that could have forbidden it."""
    standing = "broken" if step.verdict == "illegal" else "at stake"
    limiting = rules_limiting(replay, move, step.reasons, step.given)
    for rule, support, reason in limiting if with_met else islice(limiting, len(step.reasons)):
        yield grounds(replay, rule, support, reason, standing if reason else "met")


def _step_attempted(referee: Referee, position: Position, move: Atom, step: Step) -> Term | None:
    """The step that a broken rule names, or else one that the move attempts and that has something before it."""
    named = [each for reason in step.reasons if (each := wording.missing_step(referee.pack, reason)) is not None]
    if named or step.verdict == "illegal":
        return next(iter(named), None)
    atoms = referee.ask(position, (("attempt", ANY, ANY), ("needs", ANY, ANY), ("opens", ANY, ANY)))
    later = {one if relation == "needs" else other for relation, one, other in atoms if relation != "attempt"}
    return min((each for each in later if ("attempt", each, as_term(move)) in atoms), key=write, default=None)


def _chain(replay: Replay, move: Atom, step: Step) -> tuple[tuple[ChainLink, ...], str | None]:
    referee, manifest, position = replay.referee, replay.manifest, replay.position
    attempted = _step_attempted(referee, position, move, step)
    if attempted is None:
        return (), None
    from checker.judging.prerequisites import chain_text, prerequisite_graph, step_name, steps_done, steps_leading_to

    done, derivation = steps_done(referee, position), derivation_of(replay, ("done", ANY, ANY))

    def link(each: Term) -> ChainLink:
        name = step_name(referee, each)
        if each in done:
            facts = facts_behind(replay, derivation.behind(("done", each, done[each])), also_unset=False)
            return ChainLink(name, True, tuple(facts), manifest.calendar.show(done[each]) if done[each] else None)
        attempts = [] if each == attempted else prerequisite_graph(referee).nodes[each]["moves"]
        links = (
            ChainLink(name, False, (), None, manifest.sentences.write(one), referee.judge(position, one).verdict)
            for one in attempts
        )
        return min(links, key=lambda link: link.verdict == "illegal", default=ChainLink(name, False, ()))

    links = tuple(link(each) for group in steps_leading_to(referee, attempted) for each in group)
    return links, chain_text(referee, position, attempted)


def _way(manifest: Manifest, requirements: list[Requirement]) -> Way:
    conditions, in_words, words = [], [], manifest.fact_words
    least = {each.fact: wording.value(manifest, each.fact, each.least) for each in requirements}
    for fact, values, _ in requirements:
        family = manifest.facts[fact[0]]
        if isinstance(values, range) and len(values) > 1:
            said = f"{values[-1]} or less" if values[0] == family.value.values[0] else f"{values[0]} or more"
        else:
            said = " or ".join(as_typed(family.value.show(value)) for value in values)
        conditions.append(f"{manifest.path(fact)} is {said}")
        in_words.append(words.of(fact, least[fact] if family.is_flag else said))
    lines = tuple(f"fact {wording.fact_value(manifest, each.fact, each.least)}" for each in requirements)
    sentences = tuple(words.of(fact, value) for fact, value in least.items())
    return Way(tuple(conditions), lines, flow(nest(manifest, least.items())), tuple(in_words), sentences)
