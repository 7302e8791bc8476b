"""What the cards for a figure and a chart hold: parts, ranks, past and future, and the named cells marked."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise, product

from checker.answers.kinds import outline_of
from checker.answers.outline import Line, Link, Outline, section
from checker.answers.rulebook import with_totals
from checker.answers.why import ranked
from checker.base.terms import ANY, Atom, Term
from checker.files.facts import value_text
from checker.game import Game
from checker.judging import wording
from checker.judging.figures import evaluate, path_of
from checker.judging.look_ahead import Course
from checker.judging.replay import Replay
from checker.language.lexicon import Token
from checker.packs.charts import ChartFile
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Domain, Fact, Names, Numbers
from checker.questions.rules import Grid, grids, sentence
from checker.questions.why_fact import why_fact

#: The most facts that are explained part by part, that stand side by side over the turns, and turns looked ahead.
_MOST_EXPLAINED, _MOST_ACROSS, _MOST_AHEAD = 3, 5, 5


def named_in(manifest: Manifest, domain: Domain, tokens: Sequence[Token]) -> list[Term]:
    """The values of a domain that a question names. A side stands for its players, and a die's face is "a 4"."""
    said: list[Term] = [each.number for each in tokens if each.word == "odds"]
    if isinstance(domain, Names):
        said = [each for token in tokens for name in token.names for each in (name, *manifest.members(name))]
    elif isinstance(domain, Calendar):
        said = [each.number for each in tokens if each.role == "date"]
    elif isinstance(domain, Numbers) and domain.die:
        said = [each.number for last, each in pairwise(tokens) if last.word in ("a", "of") and each.role == "number"]
    return [*dict.fromkeys(filter(domain.holds, said))]


def figure_lines(game: Game, replay: Replay, family: Fact, keys: Sequence[Sequence[Term]]) -> Outline:
    """`keys` holds the values that are named for each key. With two keys, each name has a list of its own."""
    manifest, values = game.manifest, evaluate(replay.referee, replay.ended(), [family.pattern()])
    held = [fact for fact, value in values.items() if value not in (None, 0, "no") or family.is_sum and value == 0]
    named = [fact for fact in product([family.name], *keys) if len(set(fact[1:])) == len(keys)]
    sides = [[side for side in manifest.sides if set(own) & set(manifest.members(side))] for own in keys]
    # What holds of a side holds of its players.
    of_sides = product([family.name], *([*own, *more] for own, more in zip(keys, sides, strict=True)))
    explained = [fact for fact in named if fact in held] or [fact for fact in of_sides if fact in held] or named
    explained = explained[:_MOST_EXPLAINED] or (held if family.is_sum and len(held) <= _MOST_EXPLAINED else [])
    lines = [line for fact in explained for line in outline_of(why_fact(replay, fact), game)]
    patterns = [family.pattern((*[ANY] * at, key)) for at, own in enumerate(keys) for key in own if keys[1:]]
    for pattern in patterns[:4] or [family.pattern()] * bool(keys):
        own = {
            manifest.path(fact): wording.value(manifest, fact, values[fact])
            for fact in family.fitting(pattern)
            if fact in held
        }
        if isinstance(family.value, Numbers) and own:
            listed: Sequence[Line] = [ranked(own, replay.turn, list(map(manifest.path, named)))]
        elif family.kind == "derived" and own:
            listed = [Line(manifest.fact_words.stated(*each), link=Link(each[0], replay.turn)) for each in own.items()]
        else:
            listed = outline_of(why_fact(replay, pattern), game)[0].children if own or not explained else []
        heading = manifest.fact_words.named(path_of(manifest, pattern))
        if any(set(each) == set(pattern) for each in patterns if each != pattern):  # The name fits both keys.
            heading += f", as the {manifest.fact_words.title(family.keys[pattern[1] is ANY].id)}"
        lines += section(heading, listed)
    across = held if len(held) <= _MOST_ACROSS and not keys[1:] else explained
    is_followed = isinstance(family.value, Numbers) and family.lasts != "turn" and across
    return lines + (_turn_by_turn(game, family, across, replay.position.turn) if is_followed else [])


def _turn_by_turn(game: Game, family: Fact, facts: Sequence[Atom], wanted: int) -> Outline:
    """The figures as each turn ends, if they change. Turns in which they stay the same share a row."""
    manifest, calendar = game.manifest, game.manifest.calendar
    course, now = Course(game.replayed), game.record.last_turn
    last = min(max(now + _MOST_AHEAD, wanted), calendar.last) if family.kind == "derived" else now

    def row_of(turn: int) -> tuple[bool, list[str]]:
        values = evaluate(course.referee, course.ended(turn), facts, deciding=False)
        return turn > now, [value_text(wording.shown(manifest, fact, values[fact])) for fact in facts]

    rows, links = list[tuple[str, ...]](), []
    for (is_ahead, cells), alike in groupby(range(game.record.first_turn, last + 1), row_of):
        first, *others = alike
        links += [((len(rows), at), (manifest.path(fact), calendar.show(first))) for at, fact in enumerate(facts, 1)]
        rows.append((" to ".join(map(calendar.phrase, [first, *others[-1:]])) + " (to come)" * is_ahead, *cells))
    columns = ("", *(", ".join(manifest.names[key] for key in fact[1:]) for fact in facts))
    lines = [Line("", picture=Grid("", "Turn by turn", columns, tuple(rows), links=tuple(links)))]
    heading = "Turn by turn, if nothing more is played" if last > now else "Turn by turn"
    return section(heading, lines if len({row[1:] for row in rows}) > 1 else [])


def chart_lines(game: Game, table: ChartFile, tokens: Sequence[Token]) -> Outline:
    (grid,), manifest, keys = grids(game.pack, [table.id]), game.manifest, table.chart.keys
    named = [named_in(manifest, each, tokens) for each in keys.values()]

    def count_named(cell: Atom) -> int:
        """A name may fit two keys, and counts once. The same number in two keys is two things."""
        return len(
            {at if isinstance(cell[at], int) else cell[at] for at, own in enumerate(named, 1) if cell[at] in own}
        )

    hits = {place: count_named(cell) for place, cell in grid.cells}
    marked = frozenset(place for place, count in hits.items() if count == max(hits.values()) > 0)
    used = {manifest.names.get(each) for _, cell in grid.cells for each in cell[len(keys) + 1 :]}
    terms = (Line(f"{each.term}: {each.means}") for each in manifest.glossary if used & {each.term, *each.also})
    said = [Line(sentence(manifest, table.chart, cell)) for place, cell in grid.cells if place in marked]
    lines = said if table.chart.say and len(said) <= _MOST_EXPLAINED else []
    picture = Line("", picture=with_totals(replace(grid, marked=marked)))
    return [*lines, Line(table.text, style="paragraph"), picture, *terms]
