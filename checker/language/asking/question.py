"""Parts a question from what stands around it: context, conditions, who is asking, and the turn that it is about."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from checker.base.spelling import plain
from checker.base.terms import Term
from checker.language.asking import forms
from checker.language.asking import word_classes as english
from checker.language.asking.cues import Cues
from checker.language.asking.english import is_past, stem
from checker.language.asking.tokens import Token

_STOP = re.compile(r"(?<=[?!])\s+|(?<!\b[A-Za-z]\.)(?<=\.)\s+|\n")
_SUPPOSING = frozenset(
    {"if", "when", "once", "after", "assuming", "suppose", "supposing", "say", "unless", "without", "with"}
)
_PARTING = frozenset({"so", "but", "since", "because", "though", "while"})
_SPEAKER = re.compile(r"(?:^|\b(?:as|i am|we are|playing|play|running|run) )(?:the )?$")
_SPELT = (
    "allowed",
    "happens",
    "earliest",
    "before",
    "difference",
    "requirements",
    "tension",
    "effective",
    "maximum",
    "first",
    "objective",
    "allotment",
    "points",
    "support",
)


@dataclass(eq=False)
class Part:
    """A clause, with the word that leads it."""

    tokens: list[Token]
    lead: str = ""

    @property
    def said(self) -> str:
        said = " ".join(piece.word for token in self.tokens for piece in token.parts if piece.sort != "mark")
        return said.casefold()

    @property
    def is_supposed(self) -> bool:
        return self.lead in _SUPPOSING


@dataclass(eq=False)
class Question:
    main: Part
    #: The other clauses of its sentence, and then those of the sentences around it, nearest first.
    beside: list[Part]
    around: list[Part]
    #: Further sentences that ask something.
    others: list[Part]
    speaker: Term | None
    #: The dates in its main clause, or in a clause that is nothing else.
    dates: list[Token]

    @cached_property
    def said(self) -> str:
        return forms.COURTESY.sub("", self.main.said)

    @cached_property
    def sentence(self) -> str:
        return " ".join([self.said, *(f"{each.lead} {each.said}".strip() for each in self.beside)])

    @cached_property
    def forms(self) -> list[str]:
        found = [name for name, pattern in forms.FORMS.items() if pattern.search(self.said)]
        if not found and any(forms.IS_THAT_LEGAL.search(each.said) for each in self.context):
            found.append("may")
        if (
            any(each.capital and len(each.word) == 1 and each.word != "i" for each in self.main.tokens[1:])
            and "result" in self.said
        ):
            found.insert(0, "meaning")
        if not found and re.search(r"^(does|will|would) (?!\S+ have )|\b(is|be) that$", self.said):
            found.append("effect")
        if "effect" not in found and any(
            each.lead in ("if", "suppose", "supposing", "say", "when") for each in self.context
        ):
            found.append("effect")
        return found

    @property
    def context(self) -> list[Part]:
        return [*self.beside, *self.around]

    @cached_property
    def is_general(self) -> bool:
        is_anyone = any(
            each.is_supposed and each.said.startswith(("you ", "a player", "two players")) for each in self.beside
        )
        return bool(is_anyone or forms.GENERAL.search(self.said)) and not forms.NOW.search(self.said)


def read_question(text: str, cues: Cues, known: Container[str]) -> Question | None:
    """`known` holds the stems of the pack's own words. Any other word that is nearly one of the game's is mended."""
    text = re.sub(r"(?i)\bbreak (it )?down\b", "explain", re.sub(r"(\d) to 1\b", r"\1-1", plain(text)))
    text = forms.TAG.sub("?", text.replace(".-", ". "))
    sentences = [tokens for each in _STOP.split(text) if (tokens := _mended(each, cues, known))]
    parted = [parts for tokens in sentences if (parts := list(_parts(tokens)))]
    if not parted:
        return None
    marked = [tokens[-1].word == "?" for tokens in sentences if any(each.sort != "mark" for each in tokens)]

    def asks(at: int) -> tuple[bool, bool, bool, bool]:
        opens = any(_opens(part) for part in parted[at])
        is_marked = at < len(marked) and marked[at]
        return (
            is_marked or opens and not any(marked),
            any(_has_topic(part) for part in parted[at]),
            any(each.names for part in parted[at] for each in part.tokens),
            opens,
        )

    at = max(range(len(parted)), key=asks)
    own = parted[at]
    if all(part.is_supposed for part in own):
        own = [*own, Part(cues.lexicon.tokens("what happens"))]
    main = max(
        own,
        key=lambda part: (
            not part.is_supposed,
            _opens(part),
            _has_topic(part),
            _is_asking(part),
            not _opens(part) and len(part.tokens),
        ),
    )
    rest = [
        parted[other] for other in sorted(range(len(parted)), key=lambda other: (abs(other - at), other)) if other != at
    ]
    others = [part for other, parts in enumerate(parted) if other != at and all(asks(other)) for part in parts[:1]]
    beside = [part for part in own if part is not main]
    others += [
        part
        for part in beside
        if re.match("(and )?(wh|how|can|is )", part.said) and any(each.names for each in part.tokens)
    ]
    dated = [
        main,
        *(part for part in beside if part.is_supposed or not _opens(part) and part.tokens[-1].sort == "date"),
    ]
    dates = [token for part in dated for token in part.tokens if token.sort == "date"]
    return Question(main, beside, [part for parts in rest for part in parts], others, _speaker(parted, cues), dates)


def _mended(text: str, cues: Cues, known: Container[str]) -> list[Token]:
    tokens = cues.lexicon.tokens(text)
    for among in ((), (*cues.spelt, *_SPELT)):
        odd = [
            each
            for each in tokens
            if each.sort == "word"
            and stem(each.word) not in known
            and stem(each.word) not in forms.FILLER
            and each.word not in forms.KNOWN
        ]
        tokens = cues.lexicon.respelt(tokens, odd, among) or tokens if odd else tokens
    return tokens


def _parts(tokens: Sequence[Token]) -> Iterator[Part]:
    part = Part([])
    for at, token in enumerate(tokens):
        word, following = token.word, [each.word for each in tokens[at + 1 : at + 6]]
        supposes = word in _SUPPOSING and token.sort == "word"
        if word == "with":
            supposes = not part.tokens or any(
                is_past(each) or each in ("still", "no", "what", "already") for each in following
            )
        elif word in ("when", "once", "say", "after"):
            is_clause = len(following) > 1 and following[0] not in english.AUXILIARIES | english.MODALS | {
                "about",
                "a",
                "per",
                "in",
            }
            supposes = is_clause and (word != "say" or all(each.word == "duly" for each in part.tokens))
            supposes = supposes and not (
                word == "after"
                and part.tokens
                and part.tokens[-1].word in ("right", "go", "comes", "moves", "goes", "turn")
            )
        is_break = (
            token.sort == "mark"
            and word not in ("/", "&", "+")
            or word in _PARTING
            and token.parts[-1].word != "to"
            and following[:1] not in (["far"], ["high"], ["low"])
        )
        is_aside = (
            word == "before" and bool(tokens[at + 2 :]) and _is_asking(part) and not re.match("wh|how", part.said)
        )
        is_break = is_break or bool(is_aside) or token.parts[0].word in ("instead", "rather", "thanks", "following")
        is_inverted = word in english.MODALS | {"do", "does", "is"} and bool(
            {"it", "i", "we", "you", "they"} & {*following[:1]}
        )
        if part.is_supposed and part.tokens[1:] and (is_inverted or word in ("what", "how") and part.lead != "with"):
            yield part
            part = Part([token])
        elif supposes or is_break:
            yield from [part] * bool(part.tokens)
            carried = part.lead * (
                word == "," and (not part.tokens or part.is_supposed and not forms.OPENS & {*following[:2]})
            )
            part = Part([], word if supposes else carried)
        else:
            part.tokens.append(token)
    yield from [part] * bool(part.tokens)


def _opens(part: Part) -> bool:
    first, *rest = forms.COURTESY.sub("", part.said).split() or [""]
    return (
        first in forms.OPENS
        and (bool(rest) or first == "what")
        or first in english.PREPOSITIONS
        and bool(english.QUESTION_WORDS & {*rest[:1]})
    )


def _is_asking(part: Part) -> bool:
    return len(part.tokens) > 1 and any(
        pattern.search(part.said) for name, pattern in forms.FORMS.items() if name in ("may", "needs", "soon")
    )


def _has_topic(part: Part) -> bool:
    return any(each.names or each.sort == "word" and stem(each.word) not in forms.FILLER for each in part.tokens)


def _speaker(parted: Sequence[Sequence[Part]], cues: Cues) -> Term | None:
    """ "As Redland, ...", "I'm playing the Reds", "Redland here"."""
    for part in (part for parts in parted for part in parts):
        for at, token in enumerate(part.tokens):
            who = next(filter(cues.manifest.senders.holds, token.names), None)
            before = " ".join(each.word for each in part.tokens[:at])
            is_here = [each.word for each in part.tokens[at + 1 :]] == ["here"]
            if who is not None and _SPEAKER.search(f"{before} ".lstrip()) and (before not in ("", "the") or is_here):
                return who
    return None
