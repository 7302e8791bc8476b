"""Cuts a question into what it asks, what it supposes, and what is only said beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from checker.language.lexicon import Lexicon, Token, has_role, has_word
from checker.questions.asking.signs import ASKING, AUXILIARIES, SIGNS

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\bvs\.)\s+")
_TAG = re.compile(
    r"(?:\by / n|\bor not|\byes (?:or|/) no|, (?:right|correct|yes|surely|ok|legal|\w+ not \w+))$|^anything\b|^surely\b"
)
_PAUSES = ("comma", "colon", "aside", "then")


def has(tokens: Sequence[Token], sign: str) -> bool:
    return any(token.keys & SIGNS[sign] for token in tokens)


@dataclass
class Question:
    main: list[Token]
    conditions: list[list[Token]]
    #: The clauses of its own sentence that come before what it asks, and then other sentences, the nearest first.
    lead: list[Token]
    asides: list[list[Token]]
    #: Whether it wants a yes or a no.
    is_polar: bool

    @property
    def asked(self) -> list[Token]:
        return [*self.main, *(token for clause in self.conditions for token in clause)]

    @property
    def nearest_aside(self) -> list[Token]:
        return next(filter(None, (self.lead, *self.asides)), self.lead)

    @property
    def beside(self) -> list[Token]:
        return [token for clause in (self.lead, *self.asides) for token in clause]


def question_in(text: str, lexicon: Lexicon) -> Question:
    sentences = [_tokens(each, lexicon) for each in _SENTENCE_END.split(text.strip())]
    sentences = [each for each in sentences if any(token.role not in (*_PAUSES, "sign") for token in each)] or [[]]
    last = next((each for each in reversed(sentences) if has_word(each[-1:], "?")), sentences[-1])
    question = Question([], [], [], [], False)
    for sentence in sentences:
        others = _without_conditions(sentence, question.conditions)
        if sentence is last:
            begins = next((at for at, each in enumerate(others) if _asks(each)), 0)
            question.lead, question.main = _joined(others[:begins]), _joined(others[begins:])
        elif others:
            question.asides.insert(0, _joined(others))
    # In "Is it legal if ...?" the condition is what is asked about.
    if has(question.main, "may") and len(question.main) <= 4 and not has_role(question.main, "name"):
        question.main += question.conditions.pop(0) if question.conditions else []
    question.is_polar = _wants_yes_or_no(question.main)
    return question


def _without_conditions(sentence: Sequence[Token], conditions: list[list[Token]]) -> list[list[Token]]:
    """A sentence's clauses. Those that suppose something go to `conditions` instead."""
    clauses = list(_clauses([token for token in sentence if token.word != "?"]))
    others: list[list[Token]] = []
    is_supposing = False
    for clause in clauses:
        may_run_on = clause is not clauses[-1] or any(map(_asks, others)) or sentence[-1].word != "?"
        is_supposing = _is_condition(clause) or is_supposing and may_run_on and not _is_inverted(clause)
        (conditions if is_supposing else others).append(clause)
    return others


def _wants_yes_or_no(tokens: Sequence[Token]) -> bool:
    if has_word(tokens[:3], *ASKING, "explain", "tell", "list"):
        return False
    opening = next((token for token in tokens if token.word not in ("so", "and", "but", "surely")), Token(""))
    words = " ".join(token.word for token in tokens).replace("y , n", "y / n")
    return bool(opening.keys & (AUXILIARIES | SIGNS["may"]) or _TAG.search(words))


def _joined(clauses: Sequence[list[Token]]) -> list[Token]:
    return [token for each in clauses for token in (*each, Token(",", "comma"))][:-1]


def _tokens(sentence: str, lexicon: Lexicon) -> list[Token]:
    """An "or" lists names as an "and" does, and "has got" is "has"."""
    tokens = lexicon.respelt(re.sub(r"\bvs\b\.?", "or", re.sub(r"\b(\w)\.(\w)\.-", r"\1\2-", sentence)))
    tokens = _with_speaker_named(tokens)
    if has_word(tokens, "has", "have"):
        tokens = [token for token in tokens if token.word != "got"]
    return [replace(token, role="and") if token.word == "or" else token for token in tokens]


def _with_speaker_named(tokens: list[Token]) -> list[Token]:
    """ "May I do it as Redland?" is "May Redland do it?"."""
    own = next((at for at, token in enumerate(tokens) if token.word in ("i", "we")), None)
    for at, token in enumerate(tokens[1:], 1):
        if own is not None and own < at and token.names and tokens[at - 1].word == "as":
            return [*tokens[:own], token, *tokens[own + 1 : at - 1], *tokens[at + 1 :]]
    return tokens


def _is_inverted(clause: Sequence[Token]) -> bool:
    opening = [token for token in clause if token.word not in ("and", "in", "for", "by", "at", "from", "on")][:1]
    return any(token.word in ASKING or token.keys & AUXILIARIES for token in opening)


def _asks(clause: Sequence[Token]) -> bool:
    return (_is_inverted(clause) or has(clause, "may")) and (len(clause) > 2 or clause[0].word == "what")


def _is_condition(clause: Sequence[Token]) -> bool:
    opening = [token for token in clause if token.word not in ("and", "just", "even", "let")][:1]
    if [token.word for token in opening] == ["when"]:
        return has_role(clause[1:2], "name", "self")
    if has_word(opening, "were"):
        return has_word(clause[2:4], "to")
    return has(opening, "if") or has_word(opening, "had", "given")


def _clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """A comma between two names parts a list, and no clause."""

    def is_pause(at: int) -> bool:
        is_listing = 0 < at < len(tokens) - 1 and tokens[at - 1].role == tokens[at + 1].role == "name"
        is_listing = is_listing and not has_role(tokens[at + 2 : at + 3], "pack", "light")
        return tokens[at].role in _PAUSES and not (is_listing and tokens[at].role == "comma")

    for pause, places in groupby(range(len(tokens)), is_pause):
        clause: list[Token] = []
        for token in () if pause else (tokens[at] for at in places):
            if clause and token is not tokens[-1] and _parts(clause, token):
                yield clause
                clause = []
            clause.append(token)
        if clause:
            yield clause


def _parts(clause: Sequence[Token], token: Token) -> bool:
    """Whether a word begins a condition, or ends one, though no mark stands before it."""
    if clause[-1].word in ("and", "even") or token.word == "once" and clause[-1].word in ("just", "only"):
        return False
    if token.word in ASKING - {"when"}:
        return len(clause) > 1 and _is_condition(clause)
    if any(" " in key for key in token.keys):
        return False
    if token.word == "when":
        return has(clause[-1:], "change")
    return token.word in ("if", "assuming", "supposing", "once", "after", "given")
