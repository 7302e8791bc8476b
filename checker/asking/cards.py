"""The cards: each is one of the other answers under an exact title, for the names and numbers in a question."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from checker.answers.effects import dice_lines
from checker.answers.kinds import outline_of
from checker.answers.outline import Line, Link, Outline, note_lines, section, violation_lines, without_working
from checker.answers.rulebook import rule_lines, ruling_lines
from checker.answers.terminal import terminal_text, without_colour
from checker.asking.direct import moves_answer, provisos, replay_for, turn_option
from checker.asking.move_names import moves_mentioned
from checker.asking.question import Question
from checker.asking.search import index_of, nearest_cards, sentences_of
from checker.asking.tables import chart_lines, figure_lines, named_in
from checker.base.terms import ANY, Atom
from checker.files.record import Stated
from checker.game import Game, moves_of
from checker.judging.comparison import outcomes
from checker.judging.figures import path_of
from checker.judging.results import JsonFields, bracketed, private
from checker.language.lexicon import has_role, senders_in
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import turn_name
from checker.questions.effects import effects
from checker.questions.rules import excerpt
from checker.questions.supposing import supposing
from checker.questions.why import why_move

_MOST_MOVES, _MOST_LINES = 2, 20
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
        move = move or next(each for each in kind.lowest(kind.pattern) if len(set(each)) == len(each))
        slots, replay = dict(zip(kind.slots, move[1:], strict=True)), self.game.for_moves(self.turn)
        for (name, *keys), number in pairs:
            replay = supposing(replay, Stated((name, *map(slots.get, keys)), number))
        found = effects(replay, move, briefly=True)
        lines = note_lines(found.noted) + (dice_lines(found.outcomes, self.words) or violation_lines(found.waived))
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
