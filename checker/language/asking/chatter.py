"""Drops the greetings, apologies and thanks that stand around a question as sentences of their own."""

from __future__ import annotations

import re

from checker.base.spelling import Words, plain
from checker.language.english import spoken

_PHRASES = (
    "good (?:morning|afternoon|evening|day)|in advance|first (?:game|time)|not (?:sure|clear|certain)|"
    "(?:if|know) (?:this|that|it) is (?:a )?(?:obvious|basic|dumb|silly|stupid)|(?:if|when) you (?:can|could|would)|"
    "(?:can|do) not (?:remember|recall|get it|understand|follow)|lost (?:track|count)|before i (?:send|submit|commit)|"
    "out of (?:interest|curiosity)|for (?:record|reference)|by way|if you do not mind"
)
#: None of these can set a condition, or ask for advice or for history.
_WORDS = """
hi hello hey hiya howdy greetings dear yo morning evening all there everyone folks guys team mate friend umpire ref
casus bot sorry apologies apologize pardon excuse bother bothering thanks thank thx ty tia cheers many much lot kindly
appreciated appreciate regards please pls quick quickly question questions query 1 2 another more last thing rules
rule newbie noob beginner new player playing game here confused confusing lost stuck rusty unsure curious wondering
dumb silly stupid basic obvious simple probably maybe bit little very really so but and just still again ok okay
alright right well hmm um uh oh ah wait hang hold on sec second i me my we us our you your it this that is am are be
been have having had a an to for of with at about in up need want help settle argument arguing dispute debate bet
disagree disagreement opponent table group check checking double sanity confirm clarify clarification can could would
remind reminder refresh memory forgot forget keep forgetting learning ask asking turn move moves got make sure send
"""


def without_chatter(question: str) -> Words:
    idle = frozenset(_WORDS.split())
    parts = [spoken(part) for part in re.split(r"[!?:;,]|\.(?= |$)(?<!\b\w\.)|\s-+\s|--|\n", plain(question))]
    is_asked = [not idle.issuperset(re.sub(rf"\b(?:{_PHRASES})\b", "", " ".join(part)).split()) for part in parts]
    if not any(is_asked):
        return ()
    return sum(parts[is_asked.index(True) : len(parts) - is_asked[::-1].index(True)], ())
