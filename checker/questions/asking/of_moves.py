"""Questions about a move: may it be played, what does it need, how soon, to what effect, and where."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from checker.base.terms import ANY, Atom
from checker.files.record import Entry
from checker.judging import wording
from checker.judging.figures import path_of
from checker.judging.legal_moves import legal_moves
from checker.judging.replay import Replay
from checker.judging.results import Moves
from checker.language.asking import forms
from checker.language.asking.english import stem
from checker.language.asking.figures_meant import facts_meant
from checker.language.asking.moves_meant import Meant
from checker.language.asking.relevance import index_of
from checker.questions.asking import lookups, of_figures, of_rules, summaries
from checker.questions.asking.enquiry import Enquiry, Found
from checker.questions.asking.summaries import Said


def may(asked: Enquiry) -> Found | None:
    from checker.questions.why_move import why_move

    question = asked.question
    meant, used = asked.the_move()
    if forms.TWISTS.search(question.said) or any(
        asked.finder.one(each) for each in question.others if each not in question.beside
    ):
        return None
    if (move := asked.whole(meant)) is None:
        return (
            listing(asked)
            if meant and re.search(r"\bany(one|where|thing|body)?\b", question.said) and not question.is_general
            else None
        )
    replay = asked.supposed(used).at(asked.turn)
    why = why_move(replay, move)
    if why.verdict == "illegal" and not forms.NOW.search(question.said) and _is_in_principle(asked, why.rules, move):
        return _conditions(asked, move, [("In principle yes, though not as the game stands", "")])
    return Found("why", [why.move], why, summaries.of_verdict(why, asked.words), why.verdict)


def _is_in_principle(asked: Enquiry, broken: Sequence[Any], move: Atom) -> bool:
    """Whether a move that is illegal was asked about in general: for ever, or on a board that is still empty."""
    families, record = asked.manifest.facts, asked.course.record
    read = [[families[each.fact.partition(".")[0]] for each in rule.facts] for rule in broken]
    is_counted = any(
        each.kind == "tracked" and each.lasts == "lasting" and each.default == 0 and each.keys[1:]
        for own in read
        for each in own
    )
    is_general = "ever" in asked.question.said.split() or is_counted and not record.move_count and not record.start
    if not is_general:
        return False
    from checker.questions.plan import budget_for, closed_for_good

    replay = asked.finder.replay
    return closed_for_good(replay.referee, replay.position, move, budget_for(0.05), likely_only=True) is None


def _conditions(asked: Enquiry, move: Atom, lead: Said = ()) -> Found:
    from checker.questions.why_move import why_move

    replay = asked.supposed(asked.question.around).at(asked.turn)
    why = why_move(replay, move, every_rule=True)
    rules = asked.ranked(lookups.conditions(replay.referee, move[0]))
    order = [*(each.id for each in rules), *asked.course.pack.by_id]
    said = (
        [*lead, *((each.text, each.citation) for each in rules)]
        if lead
        else summaries.of_conditions(why, asked.words, order)
    )
    return Found("why", [why.move], why, said, None if lead else why.verdict)


def needs(asked: Enquiry) -> Found | None:
    meant, _ = asked.the_move()
    if (
        asked.sought
        and asked.sought.score >= 2
        and asked.finder.replay.position.facts.get(asked.sought.pattern[0], {}).get(asked.sought.pattern) is not None
        and asked.manifest.facts[asked.sought.pattern[0]].kind == "reported"
    ):
        return of_figures.figure(asked)
    is_plain = meant and (
        meant.score >= 1.5 or not asked.question.is_general and not (asked.sought and asked.sought.score >= 1)
    )
    if meant and is_plain and (move := asked.whole(meant._replace(spare=()))):
        return _conditions(asked, move)
    if (
        asked.sought
        and asked.manifest.facts[asked.sought.pattern[0]].kind == "reported"
        and not asked.question.is_general
    ):
        return of_figures.figure(asked)
    is_exact = re.match("how (many|much|big|high)|what (odds|level)", asked.question.said)
    return is_exact and (of_figures.chart(asked) or of_rules.passages(asked)) or _of_the_kind(asked, meant)


def _of_the_kind(asked: Enquiry, meant: Meant | None) -> Found | None:
    return _rules_for(asked, meant.move[0]) if meant and meant.score >= 1.2 and not meant.spare else None


def _rules_for(asked: Enquiry, kind: str) -> Found | None:
    rules = asked.ranked(lookups.conditions(asked.finder.replay.referee, kind))
    return asked.from_rules(rules, [(each.text, each.citation) for each in rules]) if rules else None


def workings(asked: Enquiry) -> Found | None:
    """ "How do attacks work?" """
    if not re.search(r"^how .* works?$", asked.question.said):
        return None
    matches = asked.finder.cues.matches(asked.question.main.tokens)
    return _rules_for(asked, matches[0].signature.kind.id) if matches else None


def principles(asked: Enquiry) -> Found | None:
    """For "may" with no one move to judge. A question about this position gets no answer about another matter."""
    question = asked.question
    is_about_now = not question.is_general and (
        forms.NOW.search(question.said) or sum(bool(each.names) for each in question.main.tokens) > 1
    )
    if is_about_now or question.others or asked.is_undated:
        return None
    return of_rules.passages(asked) or (_of_the_kind(asked, asked.the_move()[0]) if question.is_general else None)


def how_soon(asked: Enquiry) -> Found | None:
    from checker.questions.plan import plan

    meant, used = asked.the_move()
    if (move := asked.whole(meant)) is None:
        return of_rules.passages(asked) or needs(asked)
    found = plan(asked.supposed(used).at(asked.turn), move)
    said = [*summaries.of_plan(found, asked.words)]
    rules = asked.ranked(lookups.conditions(asked.finder.replay.referee, move[0]))[:2]
    return Found("plan", [found.move], found, [*said, *((each.text, each.citation) for each in rules)])


def effect(asked: Enquiry) -> Found | None:
    from checker.questions.what_if import as_if, what_if

    question, finder = asked.question, asked.finder
    found: list[Meant] = []
    used = []
    supposed = [each for each in question.context if each.is_supposed and each.lead not in ("after", "with")]
    for parts in (supposed, [question.main], *([each] for each in question.context if each not in supposed)):
        for part in parts:
            own = [
                each
                for each in finder.each(part, before=found)
                if ANY not in each.move and not each.spare and asked.manifest.sentences.in_range(each.move)
            ]
            own = [
                each
                for each in own
                if each.score >= 1
                or all(token in each.used or stem(token.word) in forms.FILLER for token in part.tokens)
            ]
            found += own
            used += [part] * bool(own)
        if (
            found
            or parts == [question.main]
            and any(each.names for each in question.main.tokens)
            and not re.search(r"\b(that|this|it)\b", question.said)
        ):
            break
    if face := finder.face():
        found, used = [face], question.context
    recorded = [entry.move for each in asked.course.record.submissions for entry in each.moves]
    without = bool(found) and all(each.is_negated or any(part.lead == "without" for part in used) for each in found)
    found = found if without else [each for each in found if not each.is_negated]
    replay, moves = finder.replay, [each.move for each in found]
    if (
        not found
        or asked.is_undated
        or moves[0] in recorded
        and (
            forms.NOW.search(question.said)
            and used[0] is not question.main
            and not used[0].is_supposed
            or replay.referee.judge(replay.position, moves[0]).verdict == "illegal"
        )
        and not asked.kinds[moves[0][0]].is_roll
    ):
        return None
    rest = [
        token for token in question.main.tokens if not any(token in each.used and not token.names for each in found)
    ]
    rest += [
        token
        for part in question.around
        if part not in used
        for token in part.tokens
        if " it" in question.said and not token.names
    ]
    sought = [
        each
        for each in facts_meant(asked.manifest, rest, question)
        if asked.manifest.facts[each.pattern[0]].kind == "derived"
    ]
    focus = [path_of(asked.manifest, each.pattern) for each in sought[:1]] + [each.pattern[0] for each in sought[:2]]
    focus = (
        focus
        or [
            f"*.{asked.manifest.names[each.names[0]]}"
            for each in rest
            if each.names and not any(each in one.used for one in found)
        ][:1]
    )
    replay = asked.supposed([*used, *question.around]).at(asked.turn)
    answer = what_if(replay, moves)
    shown = (
        answer
        if answer.verdict != "illegal" or answer.supposed or answer.outcomes
        else replace(answer, supposed=as_if(replay, moves))
    )
    changed = [each.fact for each in (shown.supposed or shown).changes]
    explained = {piece.word for each in found for token in each.used for piece in token.parts} | {*asked.names()}
    rules = [
        hit.said
        for hit in asked.hits[:2]
        if hit.share >= 0.5 and hit.passage.sort == "rule" and hit.found - explained and not (focus and changed)
    ]
    # "... what does that do to placing?"
    cued = {match.signature.kind.id for match in finder.cues.matches(rest)} - {each[0] for each in moves}
    if shift := next((each for each in (shown.supposed or shown).closes if each.kind in cued), None):
        rules = [*_barring(replay, moves, asked.manifest.sentences.read(shift.move)), *rules]
    effects = [
        (each.text, each.citation)
        for each in asked.ranked(lookups.consequences(replay.referee, moves[-1][0]))[:2]
        if not without
    ]
    is_quiet = not any(type(each.after) is int for each in (shown.supposed or shown).changes)
    is_bare = is_quiet and not cued and effects
    rules = [*effects, *rules] if is_bare else [*rules, *effects] if rules or is_quiet else [("", ""), *effects]
    is_exact = any(each.startswith(path) for each in changed for path in focus[:1])
    said = summaries.of_effects(shown, asked.words, focus[:1] if is_exact else focus, rules, without)
    return Found("what-if", [*map(asked.manifest.sentences.write, moves)], answer, said, answer.verdict)


def _barring(replay: Replay, moves: Sequence[Atom], closed: Atom) -> Said:
    """The rules that forbid a move once these others are played."""
    later = replay.fork()
    for move in moves:
        later.play(Entry(move, allowed="supposed"))
    rules = map(later.referee.pack.rule_for, later.referee.judge(later.position, closed).reasons)
    return [(each.text, each.citation) for each in rules]


def listing(asked: Enquiry) -> Found | None:
    question, replay = asked.question, asked.finder.replay
    meant = asked.finder.one(question.main, complete=False)
    if any(each.is_supposed for each in question.beside) or forms.NEGATED.search(question.said):
        return None
    player = asked.player
    arguments = ["--player", asked.manifest.senders.show(player)] if player else []
    if meant is None or meant.score < 1:
        if len(
            index_of(asked.course.pack).terms([each for each in question.main.tokens if not each.names]).keys()
            - {"options", "available", "open", "targets", "moves"}
        ):
            return None
        moves = asked.course.moves(asked.turn, arguments[1] if player else None)
        return Found("moves", arguments, moves, summaries.of_moves(moves, asked.manifest))
    kind, pattern = asked.kinds[meant.move[0]], meant.move
    is_of_the_rules = (
        not forms.NOW.search(question.sentence)
        and asked.hits
        and asked.hits[0].share >= 0.55
        and not question.said.startswith("where")
    )
    if question.is_general or asked.finder.is_whole(pattern) or re.match("what happens", question.said):
        return None
    options = legal_moves(replay.referee, replay.position, [kind.with_amount(pattern, ANY)])
    if kind.amount and isinstance(amount := pattern[kind.amount], int):
        spanning = (each for each in options if each.span and each.span[0] <= amount <= each.span[1])
        options = [each._replace(move=kind.with_amount(each.move, amount), span=(amount, amount)) for each in spanning]
    moves = Moves(replay.turn, tuple(wording.listed(replay.referee, each) for each in options), replay.warnings())
    rules = [(each.text, each.citation) for each in asked.ranked(lookups.conditions(replay.referee, kind.id))]
    said = [*summaries.of_moves(moves, asked.manifest)]
    by = kind.makers(pattern)
    arguments = arguments if player in by else []
    return Found(
        "moves",
        [*arguments, f" # only: {kind.worded(pattern)}"],
        moves,
        [*(each.said for each in asked.hits[: 2 * bool(is_of_the_rules)]), *said, *rules],
    )
