"""Exact questions for what has been typed so far. Each of them gets a direct answer."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from checker.asking.direct import direct_answer
from checker.asking.move_names import moves_mentioned
from checker.asking.question import read_question
from checker.asking.search import index_of, nearest_cards, sentences_of
from checker.asking.tables import named_in
from checker.base.spelling import LONGEST, words
from checker.base.terms import ANY
from checker.game import Game, moves_of
from checker.judging.figures import path_of
from checker.language.lexicon import Token, senders_in
from checker.packs.grammar import in_mid_sentence

_MOST, _MOST_OF_A_KIND = 6, 2
_OF_A_MOVE = ("{}: is that legal?", "What happens if {}?", "{}: how soon?")


def suggestions(game: Game, typed: str, asker: str | None = None) -> list[str]:
    text = _completed(game, typed[:LONGEST])
    sentences = sentences_of(game, read_question(game, text, None, asker))
    tokens, found = [token for each in sentences for token in each], list[str]()
    for shelf, _, name in (each.partition(":") for each in nearest_cards(game, tokens)):
        if shelf == "move":
            found += (wording.format(move) for move in _moves(game, name, sentences) for wording in _OF_A_MOVE)
        elif shelf == "figure":
            found += _of_a_figure(game, name, tokens)
        elif shelf == "term":
            found.append(f"What does {name} mean?")
    player = game.manifest.sender_name((senders_in(tokens) or game.manifest.players)[0])
    found.insert(0 if all(token.is_sender for token in tokens) else len(found), f"What can {player} do?")
    found.append("Whose move is it?")
    return sorted(dict.fromkeys(found), key=lambda each: -len({*words(each)} & {*words(text)} - {"?"}))[:_MOST]


def _completed(game: Game, text: str) -> str:
    """The text with an unfinished last word made the shortest of the game's that begins so, and a name if one does."""
    index, last = index_of(game.pack), re.search(r"[a-z]{2,}$", text.casefold())
    if last is None or last[0] in index.words:
        return text
    names = [name for name in game.manifest.names.values() if name.casefold().startswith(last[0])]
    whole = names or sorted(word for word in index.words if word.startswith(last[0]))
    return text[: -len(last[0])] + min(whole, key=len, default=last[0])


def _moves(game: Game, kind: str, sentences: Sequence[Sequence[Token]]) -> list[str]:
    patterns, moves = moves_mentioned(game.in_play, kind, sentences)
    moves = moves or [each.term for each in moves_of(game.in_play, patterns).moves]
    return [game.manifest.sentences.write(move) for move in moves[:_MOST_OF_A_KIND]]


def _of_a_figure(game: Game, name: str, tokens: Sequence[Token]) -> Iterator[str]:
    manifest, family = game.manifest, game.manifest.facts[name]
    keys = (named_in(manifest, each, tokens) or [ANY] for each in family.keys)
    for pattern in [each for each in product([name], *keys) if len(set(each) - {ANY}) + each.count(ANY) == len(each)][
        :_MOST_OF_A_KIND
    ]:
        path = path_of(manifest, pattern)
        said = manifest.fact_words.stated(path, True) if family.is_flag else manifest.fact_words.label(path)
        wordings = [f"{manifest.fact_words.named(path)}?"]
        if said != manifest.fact_words.named(path) and ANY not in pattern:
            wordings.insert(0, f"{'Is it true that' if family.is_flag else 'What is'} {in_mid_sentence(said)}?")
        answers = ((each, direct_answer(game, read_question(game, each, None, None))) for each in wordings)
        yield from [each for each, direct in answers if direct and direct.command[1:2] == [path]][:1]
