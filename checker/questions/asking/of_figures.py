"""Questions about a figure, a chart, or the position as a whole."""

from __future__ import annotations

import re
from dataclasses import replace

from checker.base.terms import ANY, Atom
from checker.judging.course import state_of
from checker.judging.status import status
from checker.language.asking import forms
from checker.language.asking.figures_meant import cells_meant
from checker.packs.pack import Manifest
from checker.questions.asking import lookups, summaries
from checker.questions.asking.enquiry import ENOUGH, Enquiry, Found

#: Questions that the board answers, even while it is empty.
_OF_THE_BOARD = re.compile(r"who (?!can|may|score|get)|how many \w+ (are|has|have) |what does \w+ \w+$|is \w+ \w+ed$")


def figure(asked: Enquiry) -> Found | None:
    from checker.questions.why_fact import why_fact

    sought, best = asked.sought, next(iter(asked.hits), None)
    is_now = bool(forms.NOW.search(asked.question.sentence))
    is_other: object = re.search(
        r"\b(have to|has to|must)\b(?! place| put)|^how (can|could)|^(?!why).*\bnot\b|in \w+ turns",
        asked.question.said,
    )
    is_other = (
        is_other
        or {"listing", "needs", "soon"} & {*asked.question.forms}
        and not asked.question.said.startswith("how m")
        and sought
        and asked.manifest.facts[sought.pattern[0]].kind != "reported"
    )
    is_other = (
        is_other
        or "effect" in asked.question.forms
        and re.search(r"\b(that|it|do to|affect|(impact|effect) on)\b", asked.question.said)
    )
    is_other = (
        is_other
        or asked.question.said in ("what", "what happens")
        or asked.question.said.startswith("which")
        and "effect" in asked.question.forms
    )
    if (
        sought is None
        or is_other
        or asked.finder.face()
        or asked.is_undated
        and "year" not in asked.manifest.facts[sought.pattern[0]].about
    ):
        return None
    is_of_the_rules = not is_now and best is not None and best.share >= 0.7
    if is_of_the_rules and best and best.found & {*sought.spare} and not asked.course.record.move_count:
        return None
    replay, pattern = asked.supposed().at(asked.turn), sought.pattern
    family = asked.manifest.facts[pattern[0]]
    found = (why_fact(replay, each) for each in _either_way(asked.manifest, pattern))
    why, *others = sorted(found, key=lambda each: not each.each)
    players = [
        name for token in asked.question.main.tokens for name in token.names if asked.manifest.senders.holds(name)
    ]
    if (
        players
        and why.each
        and players[0] not in pattern
        and (steps := asked.finder.steps_of(players[0])) & {*family.keys[0].values}
    ):
        names = {asked.manifest.names[each] for each in steps}
        why = replace(why, each=tuple(each for each in why.each if each.fact.split(".")[1] in names))
    is_blank = not any(each.value for each in why.each) and (why.each or not why.value)
    if is_blank and (
        not is_now
        and sought.spare
        or asked.question.is_general
        or ANY in pattern
        and is_of_the_rules
        and not _OF_THE_BOARD.match(asked.question.said)
    ):
        return None
    said = [*summaries.of_fact(why, asked.words, others)]
    rules = [
        hit.said for hit in asked.hits[:2] if hit.share >= ENOUGH and hit.passage.rule and not hit.passage.rule.is_table
    ]
    return Found("why", [why.fact], why, [*said, *rules] if is_now else [*said[:1], *rules[:1], *said[1:], *rules])


def _either_way(manifest: Manifest, pattern: Atom) -> list[Atom]:
    """Between two powers, a fact may stand under either's name."""
    family, named = manifest.facts[pattern[0]], [each for each in pattern[1:] if each is not ANY]
    if len(family.keys) != 2 or len(named) != 1 or not all(map(manifest.senders.holds, family.keys[0].values)):
        return [pattern]
    parties = [*named, *(side for side, members in manifest.sides.items() if named[0] in members)]
    turned = [(family.name, ANY, each) for each in parties if family.keys[1].holds(each)]
    is_mutual = turned and family.keys[0].holds(named[0]) and (pattern[2] is ANY or family.is_flag)
    return [(family.name, *named, ANY), *turned] if is_mutual else [pattern]


def chart(asked: Enquiry) -> Found | None:
    question = asked.question
    tokens = [token for part in (question.main, *question.beside) for token in part.tokens]
    for _, chart, pattern in sorted(cells_meant(asked.manifest, tokens, question), key=lambda each: -each[0])[:1]:
        keys = [
            each
            for each, domain in zip(pattern[1:], chart.keys.values(), strict=False)
            if domain is not asked.manifest.scenarios
        ]
        is_position = (
            forms.NOW.search(question.said)
            and ANY in keys
            or re.search(r"\b(have|has|would|if)\b", question.sentence)
            and not re.search("objective|goal|worth", question.said)
            and ANY in keys
            and not any(isinstance(each, int) for each in keys)
        )
        is_position = is_position or bool(
            asked.sought and not asked.sought.spare and re.match(r"how many \w+ are ", question.said)
        )
        is_a_move = any(
            each.is_supposed and (meant := asked.finder.each(each)) and ANY not in meant[0].move
            for each in question.beside
        )
        is_position = (
            is_position
            or is_a_move
            and not re.search(r"\b(worth|points|pts|vps?|score)\b", question.said)
            or is_a_move
            and question.said.startswith("who")
            or "odds" in question.said
            and sum(bool(each.names) for each in tokens) > 1
        )
        if not is_position and not asked.finder.face():
            said, rules = lookups.cells(asked.finder.replay.referee, chart, pattern)
            return asked.from_rules(rules, said)
    return None


def position(asked: Enquiry) -> Found | None:
    if any(each.names for each in asked.question.main.tokens) or asked.is_undated:
        return None
    state = state_of(asked.course.at(asked.turn))
    said = (
        f"The position follows, as if {asked.manifest.calendar.phrase(asked.manifest.calendar.read(state.turn))} "
        "ended here"
    )
    return Found("state", [], state, [(said, "")])


def whose_move(asked: Enquiry) -> Found:
    now = status(asked.course.replayed())
    return Found(
        "status",
        [],
        now,
        [(now.over or "Waiting for:", ""), *((f"{each.who}: {each.message}", each.cite) for each in now.awaited)],
    )


def graph(asked: Enquiry) -> Found:
    from checker.questions.graph import graph

    drawn = graph(asked.course.at(asked.turn))
    standings = {
        each.standing: ", ".join(node.name for node in drawn.nodes if node.standing == each.standing)
        for each in drawn.nodes
    }
    return Found(
        "graph",
        [],
        drawn,
        [(f"{name.capitalize()}: {steps}", "") for name, steps in standings.items()]
        or [("This game has no prerequisites", "")],
    )
