"""The cards: each is one of the other answers under an exact title, for the names and numbers in a question."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise, product
from typing import TypeAlias

from checker.answers.effects import dice_lines
from checker.answers.kinds import outline_of
from checker.answers.outline import Line, Link, Outline, note_lines, section, violation_lines, without_working
from checker.answers.rulebook import rule_lines, ruling_lines, with_totals
from checker.answers.terminal import terminal_text, without_colour
from checker.answers.why import ranked
from checker.asking.direct import moves_answer, provisos, replay_for, turn_option
from checker.asking.move_names import moves_mentioned
from checker.asking.question import Question
from checker.asking.search import index_of, nearest_cards, sentences_of
from checker.base.terms import ANY, Atom, Term
from checker.files.facts import value_text
from checker.files.record import Stated
from checker.game import Game, moves_of
from checker.judging import wording
from checker.judging.comparison import outcomes
from checker.judging.figures import evaluate, path_of
from checker.judging.look_ahead import Course
from checker.judging.replay import Replay
from checker.judging.results import JsonFields, bracketed, private
from checker.language.lexicon import Tokens, has_role, senders_in
from checker.packs.charts import ChartFile
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Calendar, Domain, Fact, Names, Numbers, turn_name
from checker.questions.effects import effects
from checker.questions.rules import Grid, excerpt, grids, sentence
from checker.questions.supposing import supposing
from checker.questions.why import why_move
from checker.questions.why_fact import why_fact

_MOST_MOVES, _MOST_LINES = 2, 20
#: The most facts that are explained part by part, that stand side by side over the turns, and turns looked ahead.
_MOST_EXPLAINED, _MOST_ACROSS, _MOST_AHEAD = 3, 5, 5
#: A card's title, its command, its lines, and any moves.
_Made: TypeAlias = tuple[str, list[str], Sequence[Line], *tuple[str, ...]]


class Card(JsonFields):
    id: str
    title: str
    text: str
    #: The command that shows it in full, as typed after the game's name.
    command: str
    lines: tuple[Line, ...] = private(())
    #: The moves that "what if" can start from.
    moves: tuple[str, ...] = private(())


def typed(command: Sequence[str]) -> str:
    return " ".join(each if at == 0 or each.startswith("--") else f'"{each}"' for at, each in enumerate(command))


def cards_for(game: Game, question: Question) -> tuple[Card, ...]:
    maker, cards = _CardMaker(game, question), []
    for name in nearest_cards(game, maker.tokens):
        shelf, _, subject = name.partition(":")
        title, command, lines, *moves = getattr(maker, shelf)(subject)
        text = without_colour(terminal_text(without_working(lines)))
        cards.append(Card(name, title, text, typed(command), tuple(lines), tuple(moves)))
    return tuple(cards)


class _CardMaker:
    """Has a method for each shelf of cards."""

    def __init__(self, game: Game, question: Question) -> None:
        self.game, self.manifest, self.words, self.turn = game, game.manifest, game.manifest.fact_words, question.turn
        self.sentences, self.option = sentences_of(game, question), ["--turn", self.turn] if self.turn else []
        self.tokens = list(chain(*self.sentences))

    def move(self, name: str) -> _Made:
        game, kind, replay = self.game, self.manifest.sentences.kinds[name], self.game.for_moves(self.turn)
        patterns, moves, is_pointed = moves_mentioned(replay, name, self.sentences)
        lines = self._contest(kind, next(iter(moves), ()))
        if (kind.strengths or kind.is_roll) and (awaited := outcomes(replay.referee, None, replay.position)):
            lines += section("A die is awaited.", dice_lines(awaited, self.words))
        if not is_pointed or kind.is_roll and not has_role(self.tokens, "number"):
            lines += outline_of(moves_of(replay, patterns), game)[:_MOST_LINES] if moves else []
            lines += section("Its rules:", (Line(rule.text, rule.citation) for rule in game.pack.rules_on(name)))
            wanted = "; ".join(f'"{kind.worded(each)}"' for each in patterns or [kind.pattern])
            return f"{wanted}: what is open, and by which rules", ["moves", *self.option], lines
        for move in moves[:_MOST_MOVES]:
            why = why_move(replay := replay_for(game, move, self.turn), move)
            verdict, *grounds = outline_of(why, game)
            aside = ", ".join([turn_name(why.turn), *provisos(game, replay, move)])
            lines += [verdict._replace(link=Link(why.move, why.turn), aside=f"({aside})"), *grounds]
            if not why.outcomes:
                heading, *gains = outline_of(effects(replay, move, briefly=True), game)
                details = [each for each in heading.children if each not in verdict.children]
                lines += section(f"What it gives: {heading.text}", [*details, *gains])
        said = [self.manifest.sentences.write(move) for move in moves[:_MOST_MOVES]]
        lines += [Line(f'Not shown, so ask for it by itself: "{kind.worded(each)}"') for each in patterns[_MOST_MOVES:]]
        replay = replay_for(game, moves[0], self.turn)
        title = f"{'; '.join(said)}: whether it is legal in {turn_name(replay.turn)}, and what it gives"
        return title, ["why", said[0], *turn_option(replay, game.in_play)], lines, *said

    def _contest(self, kind: MoveKind, move: Atom) -> Outline:
        """What the die would bring if the question's first numbers were the two sides' strengths."""
        numbers = [each.number for each in self.tokens if each.role == "number"]
        pairs = list(zip(kind.strengths, numbers, strict=False))
        if not pairs[1:] or not all(self.manifest.facts[name].value.holds(number) for (name, *_), number in pairs):
            return []
        if not move:  # Any move will do that sets no name against itself.
            move = (kind.id,)
            for domain in kind.domains:
                move += (next((each for each in domain.values if each not in move), domain.values[0]),)
        slots, replay = dict(zip(kind.slots, move[1:], strict=True)), self.game.for_moves(self.turn)
        for (name, *keys), number in pairs:
            replay = supposing(replay, Stated((name, *map(slots.get, keys)), number))
        found = effects(replay, move, briefly=True)
        lines = note_lines(found.notes) + (dice_lines(found.outcomes, self.words) or violation_lines(found.waived))
        return section(f'Were it {numbers[0]} against {numbers[1]}, as in "{found.move}":', lines)

    def figure(self, name: str) -> _Made:
        family, replay = self.manifest.facts[name], self.game.at(self.turn)
        keys = [named_in(self.manifest, each, self.tokens) for each in family.keys]
        fixed = (each[0] if len(each) == 1 and each not in keys[:at] else ANY for at, each in enumerate(keys))
        path = path_of(self.manifest, (name, *fixed))
        title = ", ".join([self.words.named(name), f"as of {turn_name(replay.turn)}", *provisos(self.game, replay)])
        return title, ["why", path, *self.option], figure_lines(self.game, replay, family, keys)

    def chart(self, name: str) -> _Made:
        table = next(each for each in self.manifest.tables if each.id == name)
        title = f"Chart: {self.words.title(name)} {bracketed(table.cite)}"
        return title, ["rules", name], chart_lines(self.game, table, self.tokens)

    def rule(self, name: str) -> _Made:
        (line,) = rule_lines(excerpt(self.game.pack, [self.game.pack.by_id[name]], name).rules, self.game)
        return f"Rule: {self.words.title(name)} {bracketed(line.text)}", ["rules", name], line.children

    def ruling(self, name: str) -> _Made:
        line = ruling_lines(self.game.rules(), self.game)[list(self.manifest.rulings).index(name)]
        return f"Ruling: {line.text}", ["rules", name], line.children

    def term(self, name: str) -> _Made:
        term = next(each for each in self.manifest.glossary if each.term == name)
        return f'What "{name}" means', ["rules", name], [Line(term.means, term.cite, style="paragraph")]

    def not_checked(self, _: str) -> _Made:
        texts = [text for name, text, _ in index_of(self.game.pack).matching(self.tokens) if name == "not_checked"]
        return "Not checked: see your rulebook", ["rules", texts[-1]], [Line(each) for each in texts[:-3:-1]]

    def moves(self, _: str) -> _Made:
        player = next(map(self.manifest.sender_name, senders_in(self.tokens)), None)
        found = moves_answer(self.game, player, self.turn)
        lines = [*outline_of(found.document, self.game), *([Line(found.lead)] if found.lead else [])]
        return f"What {player or 'each player'} can do", [*found.command], lines

    def record(self, _: str) -> _Made:
        """The moves that hold the most of the question's names, and of those the latest."""
        names = {name for token in self.tokens for name in token.names}
        played = [each for each in self.game.replayed.results if each.move and each.verdict != "illegal"]
        shown = sorted(played, key=lambda each: len(names.intersection(each.term[1:])))[-_MOST_LINES:]
        lines = [Line(each.move or "", aside=f"({turn_name(each.turn)})") for each in played if each in shown]
        return f"What has been played: {len(lines)} of {len(played)} moves", ["check"], lines

    def status(self, _: str) -> _Made:
        calendar = self.manifest.calendar
        span = f"The calendar runs from {calendar.phrase(calendar.opening)} to {calendar.phrase(calendar.last)}."
        return "Whose move it is", ["status"], [outline_of(self.game.status(), self.game)[0], Line(span)]


def named_in(manifest: Manifest, domain: Domain, tokens: Tokens) -> list[Term]:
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


def chart_lines(game: Game, table: ChartFile, tokens: Tokens) -> Outline:
    (grid,), manifest, keys = grids(game.pack, [table.id]), game.manifest, table.chart.keys
    named = [named_in(manifest, each, tokens) for each in keys.values()]

    def count_named(cell: Atom) -> int:
        """A name may fit two keys, and counts once. The same number in two keys is two things."""
        met = (at for at, own in enumerate(named, 1) if cell[at] in own)
        return len({at if isinstance(cell[at], int) else cell[at] for at in met})

    hits = {place: count_named(cell) for place, cell in grid.cells}
    marked = frozenset(place for place, count in hits.items() if count == max(hits.values()) > 0)
    used = {manifest.names.get(each) for _, cell in grid.cells for each in cell[len(keys) + 1 :]}
    terms = (Line(f"{each.term}: {each.means}") for each in manifest.glossary if used & {each.term, *each.also})
    said = [Line(sentence(manifest, table.chart, cell)) for place, cell in grid.cells if place in marked]
    lines = said if table.chart.say and len(said) <= _MOST_EXPLAINED else []
    picture = Line("", picture=with_totals(replace(grid, marked=marked)))
    return [*lines, Line(table.text, style="paragraph"), picture, *terms]
