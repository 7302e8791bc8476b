"""Questions that the pack's own words answer, or that it says it leaves out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from checker.base.spelling import words
from checker.errors import BadInput, bad, quote
from checker.language.asking import forms
from checker.language.asking.english import NUMBERS, stem
from checker.language.asking.figures_meant import cells_meant
from checker.language.asking.relevance import Hit, index_of
from checker.questions.asking.enquiry import ENOUGH, Enquiry, Found
from checker.questions.rules import RULE_NUMBER, excerpt, rulebook


def meaning(asked: Enquiry) -> Found | None:
    """A term with one letter must be typed as a capital, or in quotes."""
    question, found = asked.question, []
    for part in (question.main, *question.context):
        pieces = [piece for token in part.tokens for piece in token.parts]
        said = " ".join(
            each.word.removesuffix("s")
            if each.word[1:]
            else each.word.upper()
            if each.capital or each.word != "a"
            else ""
            for each in pieces
        )
        for term in asked.manifest.glossary:
            spelt = (
                " ".join(
                    each.removesuffix("s") if each[1:] else each.upper() for each in re.findall(r"\w+", name.casefold())
                )
                for name in (term.term, *term.also)
            )
            if any(f" {each} " in f" {said} " for each in spelt) and term not in found:
                found.append(term)
        if part is question.main and found or any(each.names for each in part.tokens):
            break
    is_a_figure = (
        re.match(r"what (is|are) (?!an? )(the )?\S+( \S+)?$", question.said)
        and asked.sought
        and (asked.course.record.move_count or asked.sought.pattern[1:] or "the" in question.said)
    )
    known = {stem(word) for term in found for word in re.findall(r"\w+", " ".join((term.term, *term.also)).casefold())}
    is_about_more = re.match(r"what (is|are) (?!an? )(the )?\S+ \S+$", question.said) and not known >= {
        *map(stem, asked.topic().split())
    }
    if not found or is_a_figure or is_about_more:
        return None
    hits = [each for each in asked.hits if each.passage.rule and each.share >= 0.4][:3]
    said_of = [
        *((f"{each.term}: {each.means}", each.cite) for each in found),
        *((each.passage.text, each.passage.cite) for each in hits),
    ]
    return asked.from_rules(
        [each.passage.rule for each in hits if each.passage.rule], said_of, " ".join(each.term for each in found)
    )


def passages(asked: Enquiry) -> Found | None:
    hits = [each for each in asked.hits if each.passage.sort != "not checked"]
    if not hits or hits[0].share < ENOUGH or _is_vague(asked, hits) or asked.is_particular:
        return None
    chosen = [each for each in hits[:6] if each.score >= 0.7 * hits[0].score]
    said = [chosen[0].said, *((each.passage.text, each.passage.cite) for each in chosen[1:])]
    return asked.from_rules([each.passage.rule for each in chosen if each.passage.rule], said)


def _is_vague(asked: Enquiry, hits: Sequence[Hit]) -> bool:
    """Whether the best passage rests on one common word, on names alone, or on bare numbers."""
    best, question, said = hits[0], asked.question, asked.question.said.split()
    is_common = len(best.found) == 1 and sum(each.share >= best.share for each in hits) > 8
    is_by_names = best.found <= {*asked.names()} and not question.forms and not question.is_general and len(said) > 4
    return is_common or is_by_names or all(map(str.isdigit, said))


def search(asked: Enquiry) -> Found | None:
    """ "Which rules mention ...?" """
    book = rulebook(asked.course.pack, asked.topic()) if len(asked.topic().split()) == 1 else None
    said = (
        [
            (each.text, each.citation)
            for each in asked.ranked([asked.course.pack.by_id[each.rule] for each in book.rules])
        ]
        if book
        else []
    )
    return Found("rules", [book.words], book, said) if book and said else None


def unchecked(asked: Enquiry) -> Found | None:
    """Before a move, a figure or a chart is tried, the words that those account for count for nothing."""
    question = asked.question
    moves = (
        each
        for part in (question.main, *question.context)
        for each in asked.finder.each(part, complete=False)
        if each.score >= 1.5
    )
    explained = {each.word for move in moves for token in move.used for each in (token, *token.parts)}
    explained.update(["result"] * ("result from" in question.said))
    explained.update(word for chart in asked.manifest.charts.values() for word in chart.words)
    if (
        any(cells_meant(asked.manifest, question.main.tokens, question))
        and re.search(r"\b(worth|points|pts|vps?)\b", question.said)
        and not re.search(r"\b(need|cost|take)", question.said)
    ):
        return None
    if asked.sought and not asked.sought.spare and not question.is_general and not question.forms:
        return None
    if asked.sought:
        explained.update(
            each.word for token in question.main.tokens for each in token.parts if token.word not in asked.sought.spare
        )
    return nearly_unchecked(asked, frozenset([*explained, *(f"{each}s" for each in explained), *asked.names()]), 0.1)


def nearly_unchecked(asked: Enquiry, explained: frozenset[str] = frozenset(), margin: float = 0.15) -> Found | None:
    """Where the list of what is left out accounts for about as much of the question as any rule does."""
    left_out = next((each for each in asked.hits if each.passage.sort == "not checked"), None)
    best = next((each for each in asked.hits if each.passage.sort != "not checked"), None)
    telling = (
        {each for each in left_out.found - explained if not each.isdigit() and each not in NUMBERS}
        if left_out
        else set()
    )
    if left_out is None or not telling:
        return None
    counts, own = index_of(asked.course.pack).counts, {*map(stem, words(left_out.passage.text))}
    is_its_own = any(
        counts[stem(each)] <= 8 and stem(each) in own for each in telling - (best.found if best else set())
    )
    is_close = len({*map(stem, telling - {*asked.names()})} & own) > 1
    if (
        left_out.share < 0.35 - 0.15 * is_its_own
        or best
        and left_out.share < best.share - margin - 0.2 * (is_its_own or is_close)
    ):
        return None
    if (
        best
        and telling <= best.found
        and left_out.share <= best.share
        and (best.share > 0.9 and not (is_close and left_out.share > 0.9) or not telling - {*asked.names()})
    ):
        return None
    book = replace(excerpt(asked.course.pack, [], asked.topic()), not_checked=(left_out.passage.text,))
    return Found(
        "rules",
        [book.words],
        book,
        [(f"This is not checked: {left_out.passage.text} Your rulebook must settle it.", "")],
        None,
        True,
    )


def numbered(asked: Enquiry) -> Found | None:
    said = asked.question.said
    number = re.search(r"\bnote \d+|\b\d+\.\d+[a-z]?\b|(?<=rule )\d+\b|(?<=section )\d+\b", said)
    if (
        number is None
        or not RULE_NUMBER.search(number[0])
        or any(each.names for each in asked.question.main.tokens if "note" not in said)
    ):
        is_whole = re.fullmatch(
            (
                r"(show|list|what are) (me )?(all )?(the )?(encoded )?rules|what (is|are|do you) not (checked|"
                r"check|encoded)"
            ),
            said,
        )
        if not is_whole:
            return None
    wanted = "" if number is None else number[0] if "note" in number[0] else number[0].upper()
    book = rulebook(asked.course.pack, wanted)
    is_left_out = bool(wanted) and not book.rules or "not" in said.split()
    left_out = [
        ("Not checked:" if book.not_checked else "No encoded rule cites that, so it is not checked", ""),
        *((each, "") for each in book.not_checked),
    ]
    return Found(
        "rules",
        [wanted] * bool(wanted),
        book,
        left_out if is_left_out else [(each.text, each.cite) for each in book.rules],
        None,
        is_left_out,
    )


def declined(asked: Enquiry, text: str) -> BadInput:
    nearest = [
        f"{each.passage.rule.text} ({each.passage.cite})"
        for each in asked.hits
        if each.passage.rule and each.share >= 0.2
    ][:3]
    is_beyond = forms.BEYOND.search(asked.question.said)
    cause = (
        f"{quote(text)} is not a question that the rules answer"
        if is_beyond
        else f"cannot read the question {quote(text)}"
    )
    return bad(
        cause,
        "\n        ".join(["The nearest rules:", *nearest])
        if nearest
        else "No encoded rule is near it. Ask about a move, a figure or a rule.",
    )
