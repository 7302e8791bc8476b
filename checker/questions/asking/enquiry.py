"""One question put to one game, with what every way of answering it needs to know."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.judging.course import Course
from checker.judging.referee import Verdict
from checker.judging.results import Document
from checker.judging.status import status
from checker.language.asking import forms
from checker.language.asking.cues import cues_of
from checker.language.asking.figures_meant import Sought, facts_meant
from checker.language.asking.moves_meant import Meant, MoveFinder
from checker.language.asking.question import Part, Question
from checker.language.asking.relevance import Hit, index_of
from checker.packs.rule_files import Rule
from checker.questions.asking.summaries import Said
from checker.questions.asking.suppositions import supposing
from checker.questions.rules import excerpt

#: The share of a question that a passage must account for, to stand as the answer.
ENOUGH = 0.6


class Found(NamedTuple):
    command: str
    arguments: Sequence[str]
    answer: Document
    said: Said
    verdict: Verdict | None = None
    not_checked: bool = False


class Enquiry:
    def __init__(self, course: Course, question: Question, turn: str | None) -> None:
        self.course, self.question, self.manifest, self.words = (
            course,
            question,
            course.manifest,
            course.manifest.fact_words,
        )
        self.kinds, self.remarks, calendar = self.manifest.sentences.kinds, list[str](), self.manifest.calendar
        now = calendar.read(str(turn)) if turn else course.record.last_turn
        if not turn and not question.dates and (coming := self._coming_turn()):
            turn, now = coming, calendar.read(coming)
        dated = [each.turns[0] for each in question.dates if len(each.turns) == 1]
        dated += [
            now + step
            for said, step in (("next turn", 1), ("last turn", -1))
            if re.search(
                f"(?<!the ){said}",
                question.said if "effect" not in question.forms else question.sentence.removeprefix(question.said),
            )
        ]
        is_bound = re.search(r"\b(by|before|until|since|from) (the end of )?(\w+ (of )?\d|next)", question.said)
        self.is_undated = bool(
            is_bound
            or question.dates
            and not dated
            or dated
            and not course.record.first_turn <= dated[0] <= calendar.last
        )
        self.turn = calendar.show(dated[0]) if dated and not self.is_undated else calendar.show(now) if turn else None

    @cached_property
    def player(self) -> Term | None:
        """The first player or side that the main clause names, or else whoever asks."""
        named = (name for token in self.question.main.tokens for name in token.names)
        return next(filter(self.manifest.senders.holds, named), self.question.speaker)

    def _coming_turn(self) -> str | None:
        """Once everyone has sent for a turn, what an awaited player may do "now" is a matter of the next one."""
        manifest, record, question = self.manifest, self.course.record, self.question
        is_ahead = {"may", "listing", "needs", "effect"} & {*question.forms} or "this turn" in question.said
        if not is_ahead or self.player is None or not record.submissions or not record.submissions[-1].senders:
            return None
        now = status(self.course.replayed())
        awaited = manifest.players_of([manifest.senders.read(each) for each in now.waiting_for if each != "Umpire"])
        is_theirs = not awaited.isdisjoint(manifest.members(self.player))
        return now.turn if is_theirs and manifest.calendar.read(now.turn) > record.last_turn else None

    @cached_property
    def finder(self) -> MoveFinder:
        return MoveFinder(cues_of(self.manifest), self.course.at(self.turn), self.question)

    @cached_property
    def hits(self) -> list[Hit]:
        question, index = self.question, index_of(self.course.pack)
        own = [*question.main.tokens, *(token for part in question.beside if part.is_supposed for token in part.tokens)]
        context = [token for part in question.context for token in part.tokens]
        is_thin = len(index.terms(own)) < 1 + bool({"one", "these", "that", "it", "them"} & {*question.said.split()})
        return index.ranked(own + context if is_thin else own, context, question.sentence)

    @cached_property
    def sought(self) -> Sought | None:
        question = self.question
        is_now = bool(forms.NOW.search(question.said))
        found = facts_meant(self.manifest, question.main.tokens, question)
        if not index_of(self.course.pack).terms(question.main.tokens):
            found = [each for part in question.context for each in facts_meant(self.manifest, part.tokens, question)]
        best = next(iter(found), None)
        if best and best.score < 1 and (best.spare[1:] or "effect" in question.forms):
            return None
        return (
            best
            if best and best.score >= 0.6 - 0.7 * is_now and len(best.spare) <= is_now + 1 + (best.score >= 1.5)
            else None
        )

    @cached_property
    def is_particular(self) -> bool:
        """Whether it is about this position, the asker's own case or one whole move, which no rule's text settles."""
        question = self.question
        if question.is_general:
            return False
        meant = self.the_move()[0] if {"effect", "may"} & {*question.forms} else None
        is_one_move = meant is not None and self.finder.is_whole(meant.move) and meant.score >= 2.5
        is_own = question.speaker is not None and "i" in question.said.split()
        is_told = (
            meant is None and "effect" in question.forms and any(t.names for p in question.context for t in p.tokens)
        )
        return bool(forms.PRESENT.search(question.said)) or is_one_move or is_own or is_told

    def supposed(self, but: Sequence[object] = ()) -> Course:
        course, self.remarks = supposing(
            self.course, self.finder, (each for each in self.question.context if each not in but)
        )
        return course

    def the_move(self) -> tuple[Meant | None, list[Part]]:
        """The move in the main clause or, if that only points to one, the nearest other; and the clause that had it."""
        question = self.question
        meant = self.finder.one(question.main)
        is_bare = not any(each.names for each in question.main.tokens)
        points_back = {"it", "them", "that"} & {*question.said.split()[2:]} and question.context
        if meant is None and not is_bare and points_back:  # "... the Treaty. May Redland sign it?"
            part = question.context[0]
            cued = [each for match in self.finder.cues.matches(part.tokens) for each in match.tokens]
            borrowed = (each for each in part.tokens if each.names or each in cued)
            meant = self.finder.one(Part([*question.main.tokens, *borrowed]))
            return meant, [part] * bool(meant)
        if meant and (meant.score >= 1.5 or not is_bare) or not is_bare:
            return meant, []
        others = (
            (found, [part]) for part in question.context if (found := self.finder.one(part)) and found.score >= 1.5
        )
        return next(others, None) or (meant, [])

    def whole(self, meant: Meant | None) -> Atom | None:
        """With its lowest amount, if it was given none."""
        if meant is None or meant.spare or not self.finder.is_whole(meant.move) or self.is_undated:
            return None
        kind = self.kinds[meant.move[0]]
        move = kind.with_amount(meant.move, kind.amounts[0]) if ANY in meant.move else meant.move
        return move if self.manifest.sentences.in_range(move) else None

    def ranked(self, rules: Sequence[Rule]) -> list[Rule]:
        scores = {hit.passage.rule.id: round(hit.share, 1) for hit in self.hits if hit.passage.rule}
        return sorted(rules, key=lambda rule: -scores.get(rule.id, 0))

    def names(self) -> list[str]:
        return [*index_of(self.course.pack).terms([each for each in self.question.main.tokens if each.names])]

    def topic(self) -> str:
        return " ".join(index_of(self.course.pack).terms(self.question.main.tokens))

    def from_rules(self, rules: Sequence[Rule], said: Said, topic: str = "") -> Found:
        book = excerpt(self.course.pack, rules, topic or self.topic())
        return Found("rules", [book.words], book, said)
