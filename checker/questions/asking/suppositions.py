"""What a question takes for granted. It is found on the record, or applied, or the answer says that it was not."""

from __future__ import annotations

from collections.abc import Iterable

from checker.base.terms import ANY, fits
from checker.files.record import Entry, Stated, Submission
from checker.judging import wording
from checker.judging.course import Course
from checker.judging.figures import evaluate
from checker.language.asking import forms
from checker.language.asking.english import is_past
from checker.language.asking.moves_meant import MoveFinder
from checker.language.asking.question import Part
from checker.language.asking.statements import statements_of


def supposing(course: Course, finder: MoveFinder, parts: Iterable[Part]) -> tuple[Course, list[str]]:
    """The game with the conditions applied, and what the answer must say of them."""
    manifest, replay, question = course.manifest, finder.replay, finder.question
    facts: list[Stated] = []
    moves: list[Entry] = []
    remarks: list[str] = []
    recorded = [entry.move for each in course.record.submissions for entry in each.moves]
    for part in parts:
        meant = finder.one(part) if part.is_supposed or any(map(is_past, part.said.split())) else None
        is_negated = part.lead in ("without", "unless") or bool(forms.NEGATED.search(part.said))
        is_recorded = meant is not None and any(fits(meant.move, each) for each in recorded)
        stated = statements_of(manifest).read(part.tokens, [question.speaker] if question.speaker else [])
        if stated and part.lead not in ("without", "unless"):
            actual = evaluate(replay.referee, replay.ended(), [stated.fact])[stated.fact]
            said, held = (
                manifest.fact_words.of(stated.fact, wording.shown(manifest, stated.fact, each))
                for each in (stated.value, actual)
            )
            if actual != stated.value and manifest.facts[stated.fact[0]].kind == "reported":
                facts.append(stated)
                remarks.append(f"Supposed: {said}")
            elif actual != stated.value:
                remarks.append(f"The record differs: {held}")
        elif meant and meant.score >= 1.5 and ANY not in meant.move and manifest.sentences.in_range(meant.move):
            sentence = manifest.sentences.write(meant.move)
            if is_recorded and is_negated:
                remarks.append(f'The record differs: it has "{sentence}"')
            elif not is_recorded and not is_negated and part.is_supposed:
                moves.append(Entry(meant.move, allowed="supposed"))
                remarks.append(f'Supposed: "{sentence}"')
            elif not is_recorded and not is_negated:
                remarks.append(f'The record differs: it does not have "{sentence}"')
        elif (
            part.is_supposed
            and not is_recorded
            and (meant or any(each.names or each.sort == "number" for each in part.tokens))
        ):
            remarks.append(f'As the record stands, since "{part.lead} {part.said}" could not be applied')
    if not facts and not moves:
        return course, remarks
    now = replay.position.turn
    record = course.record._replace(
        submissions=tuple(each for each in course.record.submissions if each.turn <= now), strict=False
    )
    return Course(record.followed_by(Submission(now, tuple(moves), tuple(facts), file="the question"))), remarks
