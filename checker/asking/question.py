"""Sets apart a question's words that say who asks, name a turn or change nothing, and fits the rest to a wording."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path
from string import Template
from typing import NamedTuple, TypeAlias

import yaml

from checker.base.terms import Term
from checker.base.yaml_nodes import LOADER
from checker.files.game_file import read_senders
from checker.game import Game
from checker.language.frames import frames_of
from checker.language.lexicon import Token, Tokens, has_role, has_word
from checker.packs.grammar import GAP
from checker.packs.pack import UMPIRE
from checker.packs.sentences import Piece, fillings, pieces_of

ENGLISH = yaml.load(Path(__file__).with_name("english.yaml").read_bytes(), LOADER)
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<!\b[A-Za-z]\.)(?<!\bvs\.)\s+|, but ")
_IDLE = re.compile(rf"(?i)\b(?:{'|'.join(ENGLISH['idle'])})\b|[?!;]")
_SIGNS = {"name": "@", "date": "%", "comma": ",", "colon": ",", "aside": ","}
#: The words in each gap of a wording.
Gaps: TypeAlias = dict[str, list[Token]]


class Question(NamedTuple):
    tokens: list[Token]
    #: The turn to look at, if another than the usual; and whether the words were "this turn".
    turn: str | None = None
    is_this_turn: bool = False
    asker: Term | None = None
    #: Its sentences as they were written, and the remarks in front of them, which speak of nothing in the game.
    sentences: Sequence[str] = ()
    talk: Sequence[str] = ()


def read_question(game: Game, text: str, turn: str | None, seat: str | None) -> Question:
    asker = next((each for each in read_senders(game.manifest, seat) if each != UMPIRE), None) if seat else None
    lexicon, sentences, talk = frames_of(game.manifest).lexicon, _SENTENCE_END.split(text.strip()), []
    while sentences[1:] and _is_talk(game, lexicon.tokens(sentences[0])):
        talk.append(sentences.pop(0))
    said = _IDLE.sub(" ", " , ".join(each.rstrip(".") for each in sentences)).strip(" ,")
    tokens = lexicon.tokens(re.sub(r"[^\W\d]{6,}", lambda word: _without_a_slip(game, word[0]), said))
    for opening in ENGLISH["openings"].splitlines():
        for gaps in islice(gaps_in(opening, tokens), 1):
            if "who" not in gaps or is_one_sender(gaps["who"]):
                tokens, asker = gaps["rest"], gaps["who"][0].names[0] if "who" in gaps else asker
    rest = next(gaps_in(ENGLISH["turn"], tokens), {"rest": tokens}).get("rest", [])
    when = [token for token in tokens if token not in rest]
    if has_word(when, "this"):
        tokens = rest
    elif when and (named := _turn_named(game, when, turn)):
        tokens, turn = rest, named
    turn = turn and game.at(turn).turn
    return Question(with_asker(tokens, asker), turn, has_word(when, "this"), asker, sentences, talk)


def gaps_in(wording: str, tokens: Tokens) -> Iterator[Gaps]:
    """Each way in which the tokens are that wording, those with the shortest gaps first."""
    said, names = tuple(_SIGNS.get(token.role, token.word) for token in tokens), GAP.findall(wording)
    for filled in fillings(_pieces(wording), said, lambda at, span: tokens[span] or ([] if "?" in names[at] else None)):
        gaps: Gaps = {}
        for at, held in filled:
            gaps.setdefault(names[at].rstrip("?"), []).extend(held)
        yield {name: held for name, held in gaps.items() if held}


@cache
def _pieces(wording: str) -> list[Piece]:
    """Of the phrases that may stand at one place, the longest is tried first."""
    slots = {name: at for at, name in enumerate(GAP.findall(wording))}
    pieces = pieces_of(Template(wording).substitute(ENGLISH["sets"]), slots)
    return [Piece(slot, tuple(sorted(phrases, key=len, reverse=True))) for slot, phrases in pieces]


def is_one_sender(tokens: Tokens) -> bool:
    return len(tokens) == 1 and tokens[0].is_sender


def with_asker(tokens: Tokens, asker: Term | None) -> list[Token]:
    """The tokens with the asker's name in place of "I" and "my"."""
    named = partial(Token, "", "name", names=(asker or "",), is_sender=True)
    return [named(describes=each.word in ("my", "our")) if asker and each.role == "self" else each for each in tokens]


def _without_a_slip(game: Game, word: str) -> str:
    """The one name that the word would be, but for two letters that have changed places."""
    swapped = {f"{word[:at]}{word[at + 1]}{word[at]}{word[at + 2 :]}".casefold() for at in range(1, len(word) - 1)}
    names = [name for name in game.manifest.names.values() if name.casefold() in swapped]
    return names[0] if len(names) == 1 else word


def _is_talk(game: Game, tokens: Tokens) -> bool:
    cues = (frame.cue_words for frame in frames_of(game.manifest).all)
    own = [token for token in tokens if token.role == "pack" and token.word not in ENGLISH["stop_words"].split()]
    has_a_cue = any(token.keys & each for each in cues for token in own)
    is_of_the_game = has_a_cue or has_role(tokens, "name", "number", "date", "sign")
    return len(tokens) > 1 and not is_of_the_game and not has_word(tokens, *ENGLISH["supposing"])


def _turn_named(game: Game, tokens: Tokens, shown: str | None) -> str | None:
    """The turn that a phrase names, if this game has it. A year alone names one only by its end."""
    calendar, date = game.manifest.calendar, next((token for token in tokens if token.role == "date"), None)
    if date is None:
        # Between two turns, players differ on which is the next.
        now = game.for_moves(shown).position.turn
        turn = (now + 1 if has_word(tokens, "next") else now - 1) if now == game.at(shown).position.turn else 0
    elif date.word.isdigit() and has_word(tokens, "end", "close"):
        turn = max(each for each in calendar.values if calendar.year(each) == int(date.word))
    else:
        turn = date.number
    return calendar.show(turn) if game.record.first_turn <= turn <= calendar.last else None
