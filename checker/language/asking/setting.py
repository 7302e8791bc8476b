"""Parts a question from what only sets its scene: courtesies, who is asking, and the turn that it is about."""

from __future__ import annotations

import re
from typing import NamedTuple

from checker.base.spelling import Words
from checker.language.asking.phrases import Phrases
from checker.language.english import POSSESSIVE
from checker.packs.vocabulary import Calendar

_OPENERS = (
    "please|so|ok|okay|and|but|well|hi|hello|hey|hmm|um|sorry|wait|right|(?:(?:a|just a|1) )?(?:(?:quick|dumb|silly|"
    "newbie|rules?|sanity) )+(?:question|check|1)|question|(?:just )?(?:checking|to check|to be sure|to confirm|"
    "curious|wondering)|out of curiosity|hypothetically(?: speaking)?|(?:can|could|would|will) (?:you|someone)|"
    "do you know|any idea|let me know|help me (?:understand|see)|am i (?:right|correct)(?: in thinking)?(?: that)?|"
    "i (?:wonder|think|forget|(?:am|was) (?:wondering|curious)|do not (?:understand|get|see))|"
    "i (?:want|need|would like) to (?:know|understand)|my opponent (?:says|claims|thinks)(?: that)?|"
    "any chance|help me out|i (?:am|was) (?:not sure|unsure|confused about|trying to (?:work|figure) out)|"
    "i (?:can not|do not) (?:remember|recall|know|figure out|work out)|not sure|(?:double check|confirm)(?= that )|"
    "(?:does )?(?:anyone|anybody) know|would you mind|yo|btw|also|alright|now|then|actually|oh|lol|fyi|q|"
    "(?:(?:telling|tell|remind|show|explain to) (?:me|us)|explain|show|(?:walk|talk) me through)"
    "(?= (?:why|how|what|where|when|which|who|if|whether) )"
)
_CLOSERS = (
    "please|thanks|thank you|(?:(?:is (?:he|she|that)|am i) )?(?:right|correct)|for me|to me|or not|or what|"
    "(?:and )?(?:if not |if so )?why(?: not| is that| so)?|again|any ?more|as things stand|here|today|"
    "in (?:this|our|current) (?:game|position)|(?:under|by|according to|per) rules"
)
_ANYWHERE = (
    "right now|just now|at (?:this )?(?:moment|stage)|at this (?:point|time)|at present|as of now|now|currently|"
    "presently|yet|still|already|please|legally|actually|exactly|really|just|even|also|simply|immediately|"
    "straight away|right away|go ahead and|briefly"
)
_SPEAKER = (
    r"\b(?:(?:(?:i am|we are) )?(?:playing|running|speaking|asking)(?: as| for)?|(?:i|we) (?:play|run)(?: as)?|"
    r"i am|we are|on behalf of|as) |^(?=.+ here )"
)
_ASKER = r"\b(?:i|we|myself|ourselves|(?<!show )(?<!remind )(?<!give )(?<!tell )(?<!walk )me)\b"
_SPANS = {"turn": "(?:in |on |for |during )?(?:this|current) turn", "year": "(?:in |for )?this year", "all": "so far"}


class Date(NamedTuple):
    turn: int
    #: The words that follow it.
    after: Words
    is_first: bool
    #: Whether it names the turn's end, at which there are figures but no moves.
    is_end: bool


class Setting(NamedTuple):
    #: The question itself, in the third person.
    said: Words
    speaker: Words
    date: Date | None
    #: Keys of `_SPANS`.
    spans: tuple[str, ...]


def setting(phrases: Phrases, said: Words, turn_in_play: int) -> Setting:
    text, speaker = _in_third_person(phrases, phrases.abbreviated(" ".join(said)))
    text, date = _without_date(phrases.manifest.calendar, text, turn_in_play)
    spans = tuple(span for span, pattern in _SPANS.items() if re.search(rf"\b{pattern}\b", text))
    for span in spans:
        text = re.sub(rf"\b{_SPANS[span]}\b(?: {POSSESSIVE})?", " ", text)
    text = _without_asides(text)
    if text.startswith("in "):
        text = re.sub(r"^(in (?!which|what).+?) ((?:can|may|could|what|who|how|why|is|does) .+)", r"\2 \1", text)
    return Setting(_without_player(phrases, tuple(text.split())), speaker, date, spans)


def _without_asides(text: str) -> str:
    """What is asked, without the courtesies and the words that only mean "now"."""
    text = " ".join(re.sub(rf"\b(?:{_ANYWHERE})\b", " ", re.sub("^just ", "", text)).split())
    return re.sub(rf"(?: (?:{_CLOSERS}))+$", "", re.sub(rf"^(?:(?:{_OPENERS}) )+", "", text))


def _without_player(phrases: Phrases, said: Words) -> Words:
    """ "The Redland player" is Redland."""
    ends = {end for _, end, _ in phrases.players_in(said)}
    return tuple(word for at, word in enumerate(said) if word != "player" or at not in ends)


def _in_third_person(phrases: Phrases, text: str) -> tuple[str, Words]:
    """The question with the asker's name in place of "I", if it says who is asking, and that name."""
    text = _without_asides(text)
    for found in re.finditer(_SPEAKER, text):
        said = _without_player(phrases, tuple(text[found.end() :].split()))
        for _, rest in phrases.name_at(phrases.manifest.senders, said):
            name = said[: len(said) - len(rest)]
            if not found[0] and rest[:1] != ("here",) or rest[:1] == (POSSESSIVE,):
                continue
            left = f"{text[: found.start()]} {' '.join(rest[rest[:1] in (('here',), ('and',)) :])}"
            if found.start() and rest and not re.search(_ASKER, left):
                continue
            left = re.sub(r"\b(?:my|our)\b", " ".join((*name, POSSESSIVE)), _without_asides(left))
            return re.sub(_ASKER, " ".join(name), left), name
    return text, ()


def _without_date(calendar: Calendar, text: str, turn_in_play: int) -> tuple[str, Date | None]:
    lead = r"\b(?:(?P<end>at end of|after|as of)|in|on|for|during|at)"
    for found in re.finditer(rf"(?:{lead} )?\b(?P<turn>(?:next|last|previous) turn|[a-z]+ (?:of )?\d+)\b", text):
        said = tuple(word for word in found["turn"].split() if word != "of")
        has_lead = found.start() != found.start("turn")
        # "On the last turn" may be the game's last.
        turn = {"next": turn_in_play + 1, "previous": turn_in_play - 1}.get(said[0]) or (
            turn_in_play - 1 if said[0] == "last" and not has_lead else calendar.find(said)
        )
        before, after = text[: found.start()].split(), text[found.end() :].split()
        # A deadline or a starting point is no date, and stays to be refused.
        is_bound = before[-1:] and before[-1] in ("by", "before", "until", "till", "from", "to", "of", "through")
        if turn is not None and calendar.holds(turn) and not is_bound:
            is_end = bool(found["end"]) or said[0] in ("last", "previous")
            return " ".join(before + after), Date(turn, tuple(after), not before, is_end)
    return text, None
