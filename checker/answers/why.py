"""The outlines of `why`: for a move, for a fact, and for a step of the prerequisite graph."""

from collections.abc import Container, Mapping, Sequence
from itertools import groupby
from typing import Any

from checker.answers.effects import dice_lines
from checker.answers.outline import Line, Link, Outline, amount, note_lines, place, section, unchecked_lines
from checker.answers.verdicts import question_line
from checker.files.facts import value_text
from checker.game import Game
from checker.packs.grammar import capitalized
from checker.packs.vocabulary import turn_name
from checker.questions.evidence import Evidence, Grounds
from checker.questions.rules import Grid
from checker.questions.why import ChainLink, WhyMove, WhyStep
from checker.questions.why_fact import Event, Share, WhyFact

_NOW = {"legal": "is legal now", "depends": "may be legal now", "illegal": "is not open"}


def why_move_outline(why: WhyMove, game: Game) -> Outline:
    writer = _Writer(game, why.turn)
    return [*writer.move(why), *writer.footnotes()]


def why_fact_outline(why: WhyFact, game: Game) -> Outline:
    writer = _Writer(game, why.turn)
    about = "; ".join(filter(None, [turn_name(why.turn), why.about]))
    if not why.is_family:
        subject, lines = writer.words.stated(why.fact, why.value), writer.fact(why)
    else:
        nothing = Line("The table has reported none." if why.kind == "reported" else "There is none.")
        subject, lines = writer.words.named(why.fact), [writer.member(each) for each in why.each] or [nothing]
        if why.each[1:] and all(type(each.value) is int for each in why.each):
            lines.insert(0, ranked({each.fact: each.value for each in why.each}, why.turn))
    return [Line(subject, children=lines, style="title", aside=f"({about})"), *writer.footnotes()]


def ranked(values: Mapping[str, Any], turn: str, marked: Container[str] = ()) -> Line:
    """A table of figures by their paths, the highest first, with their total if all are known."""
    numbers = {path: value for path, value in values.items() if type(value) is int}
    paths = sorted(values, key=lambda path: -numbers.get(path, 0))
    rows = [(", ".join(path.split(".")[1:]), value_text(values[path])) for path in paths]
    rows += [("Total", str(sum(numbers.values())))] if len(numbers) == len(paths) > 1 else []
    links = tuple(((at, 1), (path, turn)) for at, path in enumerate(paths))
    places = frozenset(place for place, (path, _) in links if path in marked)
    return Line("", picture=Grid("", "Highest first", ("", ""), tuple(rows), marked=places, links=links))


def why_step_outline(why: WhyStep, game: Game) -> Outline:
    writer, step = _Writer(game, why.turn), why.node
    details = [*([Line(capitalized(step.detail))] if step.detail else []), *writer.evidence(why.facts)]
    title = Line(capitalized(step.name), "", details, "title", mark=step.standing, aside=f"({turn_name(why.turn)})")
    ties = section("What ties it to other steps:", (Line(rule.text, rule.citation) for rule in why.rules))
    return [title, *(writer.move(why.attempt) if why.attempt else []), *ties, *writer.footnotes()]


class _Writer:
    """Words one answer, and remembers what it has said, so that each rule, cause and reading is given once."""

    def __init__(self, game: Game, turn: str) -> None:
        self.words, self.turn = game.manifest.fact_words, turn
        self.footnote_numbers: dict[tuple[str, str], int] = {}
        self.causes: list[Grounds] = []
        self.rules: set[str] = set()

    def move(self, why: WhyMove) -> Outline:
        details = [self._rule(each) for each in why.rules if each.standing != "met"]
        if why.verdict == "legal":
            details.append(Line("It breaks no rule that is checked." if why.rules else "No encoded rule limits it."))
        details += [*note_lines(why.notes), *unchecked_lines(why.not_checked)]
        lines = [Line(why.move, children=details, style="title", mark=why.verdict, aside=f"({turn_name(why.turn)})")]
        for number, way in enumerate(why.ways):
            lead = f"{'Or' if number else 'Legal'} if: {'; '.join(way.in_words)}. If so, say it with the true value:"
            lines += section(lead, map(Line, way.lines_in_words))
        lines += [question_line(each) for each in why.unknowns if not why.ways]
        if why.chain_line:
            steps = [line for link in why.chain[:-1] for line in self._earlier_step(link)]
            lines.append(Line(f"Chain: {why.chain_line}", children=steps, style="chain"))
        met = (self._rule(each) for each in why.rules if each.standing == "met")
        lines += dice_lines(why.outcomes, self.words, is_forbidden=why.verdict == "illegal")
        return lines + section("The rules that it meets:", met, is_folded=True)

    def fact(self, why: WhyFact) -> Outline:
        lines = [self._part(part) for part in why.parts]
        lines += [Line(each.message, each.cite, mark="0") for each in why.lacking]
        lines += section("Still to come:", map(self._part, why.coming))
        if why.source and not why.source.turn and not why.unknown:
            lines.append(Line("Nothing has set it. These rules can:" if why.rules else "Nothing has set it."))
        elif why.rules and why.is_sum:
            lines.append(Line("Nothing adds to it now. These rules can:"))
        for each in why.rules:
            lines += [] if each.rule in self.rules else [Line(each.text, self._cite(each))]
            lines += self.evidence(each.facts)
            self.rules.add(each.rule)
        if why.source and why.source.turn:
            where = place(why.source.file, why.source.line) if why.source.line else ""
            lines.append(Line(f"Set in {_origin(why.source)}", children=self._cause(why.source), reference=where))
        earlier = (self._earlier_change(why.fact, each) for each in why.history[:-1])
        lines += section("Before that:", earlier, is_folded=True)
        if why.unknown:
            lines += [Line("The table has not reported it."), question_line(why.unknown)]
        return lines or [Line("As above." if why.rules else "No rule adds anything to it.")]

    def member(self, why: WhyFact) -> Line:
        """One fact of a family."""
        if why.source:
            return self._stated(why.source, is_earlier=False)
        return Line(self.words.stated(why.fact, why.value), children=self.fact(why), style="heading")

    def evidence(self, facts: Sequence[Evidence], is_earlier: bool = False) -> Outline:
        """With `is_earlier`, the facts are as they stood when they caused another."""
        lines = []
        for is_unset, run in groupby(facts, key=lambda fact: fact.value is None and not fact.turn):
            alike = list(run)
            if is_unset and len(alike) > 1:
                names = "; ".join(self.words.named(each.fact) for each in alike)
                lines.append(Line(f"Not set: {names}", style="paragraph"))
                continue
            for fact in alike:
                if not fact.internal or not fact.turn:
                    lines.append(self._stated(fact, is_earlier))
                elif fact.because:  # The rules' own bookkeeping means nothing to a player, but its cause does.
                    lines += self.evidence(fact.because.facts, is_earlier=True)
                else:
                    lines.append(self._stated(fact, is_earlier)._replace(text=""))  # Only the move that set it.
        return lines

    def footnotes(self) -> Outline:
        lines = (Line(f"{number}. {reading}", cite) for (reading, cite), number in self.footnote_numbers.items())
        return section("Our readings, where the sources are silent:", lines, is_folded=True)

    def _stated(self, fact: Evidence, is_earlier: bool) -> Line:
        is_one = "*" not in fact.fact
        said = self.words.stated(fact.fact, fact.value) if is_one else f"Not set: {self.words.named(fact.fact)}"
        return Line(
            f"Then: {said}" if is_earlier else said,
            children=self._cause(fact),
            aside=f"<- {_origin(fact)}" if fact.turn else "",
            is_folded=True,
            link=Link(fact.fact, self.turn) if is_one and not is_earlier and not fact.internal else None,
            reference=place(fact.file, fact.line) if fact.line else "",
        )

    def _cause(self, fact: Evidence) -> Outline:
        if fact.because is None:
            return []
        if fact.because in self.causes:
            return [Line("As above", fact.because.cite)]
        self.causes.append(fact.because)
        return [Line(fact.because.text, self._cite(fact.because)), *self.evidence(fact.because.facts, is_earlier=True)]

    def _earlier_change(self, fact: str, event: Event) -> Line:
        then = self.words.stated(fact, event.value)
        return Line(f"{capitalized(turn_name(event.turn))}: {event.cause}. Then: {then}", event.cite)

    def _part(self, part: Share) -> Line:
        span = [f"from {turn_name(part.begins)}"] if part.begins else []
        span += [f"lapses in {turn_name(part.lapses)}"] if part.lapses else []
        cite, facts = self._cite(part.grounds), self.evidence(part.grounds.facts)
        return Line("; ".join([part.message, *span]), cite, facts, mark=amount(part.amount, part.up_to), is_folded=True)

    def _rule(self, grounds: Grounds) -> Line:
        cite, is_new = self._cite(grounds), grounds.rule not in self.rules
        self.rules.add(grounds.rule)
        in_general = [Line(f"The rule: {grounds.text}", style="quiet")] if grounds.message and is_new else []
        details = [*self.evidence(grounds.facts), *in_general]
        return Line(grounds.message or grounds.text, cite, details, mark=grounds.standing)

    def _earlier_step(self, link: ChainLink) -> Outline:
        if link.done or not link.move or not link.verdict:
            return self.evidence(link.facts)
        said = f'{capitalized(link.step)} is not done yet: "{link.move}" {_NOW[link.verdict]}.'
        return [Line(said, link=Link(link.move, self.turn))]

    def _cite(self, grounds: Grounds) -> str:
        """A rule's citation, with a footnote for each reading that it rests on. A new reading gets the next number."""
        bases = (each for each in grounds.readings if grounds.standing != "met" or each.rule == grounds.rule)
        known = self.footnote_numbers
        numbers = sorted({known.setdefault((each.reading, each.cite), len(known) + 1) for each in bases})
        marks = [f"our reading{'s' if len(numbers) > 1 else ''} {', '.join(map(str, numbers))}"] if numbers else []
        return "; ".join([grounds.cite, *marks, *grounds.rulings_in_words])


def _origin(fact: Evidence) -> str:
    return f"{turn_name(fact.turn or '')}: {fact.cause}"
