"""Exact questions for what has been typed so far."""

import re
from collections.abc import Iterator
from itertools import chain, product

from checker.asking.cards import named_in
from checker.asking.direct import suits
from checker.asking.move_names import moves_mentioned
from checker.asking.question import Question, read_question
from checker.asking.search import index_of, nearest_cards, sentences_of
from checker.base.spelling import LONGEST
from checker.base.terms import ANY
from checker.game import Game
from checker.judging.figures import path_of
from checker.judging.status import answering_moves
from checker.language.figure_names import figure_in
from checker.language.lexicon import Tokens, has_word, senders_in
from checker.packs.grammar import in_mid_sentence

_MOST, _MOST_CARDS, _MOST_OF_A_KIND = 6, 3, 2


def suggestions(game: Game, typed: str, asker: str | None = None) -> list[str]:
    sentences = sentences_of(game, read_question(game, _completed(game, typed[:LONGEST]), None, asker))
    tokens, found = list(chain(*sentences)), list[str]()
    wordings = ["{}: how soon?"] * has_word(tokens, "when", "soon") + ["{}: is that legal?", "What happens if {}?"]
    names = {name for token in tokens for name in token.names}
    answers = (move for move in answering_moves(game.in_play) if names.intersection(move))
    found += (f"What happens if {game.manifest.sentences.write(move)}?" for move in answers)
    for shelf, _, name in (each.partition(":") for each in nearest_cards(game, tokens)[:_MOST_CARDS]):
        if shelf == "move":
            moves = moves_mentioned(game.in_play, name, sentences).moves[:_MOST_OF_A_KIND]
            found += (wording.format(game.manifest.sentences.write(move)) for move in moves for wording in wordings)
        elif shelf == "figure":
            found += _of_a_figure(game, name, tokens)
        elif shelf == "term":
            found.append(f"What does {name} mean?")
    player = game.manifest.sender_name((senders_in(tokens) or game.manifest.players)[0])
    found.insert(0 if all(token.is_sender for token in tokens) else len(found), f"What can {player} do?")
    return [*dict.fromkeys([*found, "Whose move is it?"])][:_MOST]


def _completed(game: Game, text: str) -> str:
    """The text with an unfinished last word made the shortest of the game's that begins so, and a name if one does."""
    index, last = index_of(game.pack), re.search(r"[a-z]{2,}$", text.casefold())
    if last is None or last[0] in index.words:
        return text
    names = [name for name in game.manifest.names.values() if name.casefold().startswith(last[0])]
    whole = names or sorted(word for word in index.words if word.startswith(last[0]))
    return text[: -len(last[0])] + min(whole, key=len, default=last[0])


def _of_a_figure(game: Game, name: str, tokens: Tokens) -> Iterator[str]:
    """Only a wording that would be read back is offered, and none for what the table may not have reported."""
    manifest, words, family = game.manifest, game.manifest.fact_words, game.manifest.facts[name]
    keys = (named_in(manifest, each, tokens) or [ANY] for each in family.keys)
    patterns = [each for each in product([name], *keys) if family.is_possible(each) or ANY in each]
    for pattern in patterns[:_MOST_OF_A_KIND] if family.kind != "reported" else ():
        path, is_polar = path_of(manifest, pattern), family.is_flag and ANY not in pattern
        said = words.stated(path, True) if is_polar else words.named(path) if ANY in pattern else words.label(path)
        figure, subject = figure_in(manifest, said), "whether" if is_polar else "figure"
        if figure and figure.pattern == pattern and suits(game, Question([]), subject, figure):
            lead = "Is it true that" if is_polar else "What is" if words.stated(path, 0) == f"{said} is 0" else "Show"
            yield f"{lead} {in_mid_sentence(said)}{'' if lead == 'Show' else '?'}"
