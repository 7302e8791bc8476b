"""Undoes a mail program's wrapping, and cuts the player's own lines into sentences and list items."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from checker.base.spelling import LONGEST, plain, said_in, tidy, words
from checker.language import word_classes as english
from checker.language.cues import cues_of
from checker.language.mail.own_lines import Line
from checker.language.moods import clauses_of
from checker.packs.pack import Manifest
from checker.packs.sentences import without_bullet

_RULED = re.compile(r"[\W_]+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])([^*_]{1,200}?)\1(?![\w*])")
_MARK = re.compile(
    r"(?:[-*+•·∙◦▪▫■□●○‣⁃➢➤►→✓\uf0b7\uf0a7]|o(?= ))(?: +|(?=[^\W\d]))|[(\[]?(?:[a-z]|[ivx]{2,4})[)\].] +"
)
_NUMBERED = re.compile(r"[(\[]?(\d{1,2})(?:\.?[)\]]|\.(?!\d)) *(?=\S)")
_SENTENCE_END = re.compile(r"(?<!\.)(?:\.|[!?]+)[\"')\]]* +(?=\S)")
_ABBREVIATION = re.compile(r"(?i)(?:(?<![\w.])(?:[a-z]\.)+[a-z]|\b(?:vs?|cf|approx|incl))$")
_NOTE = re.compile(r"(?i)note\s*:")
#: No sentence ends on one of these.
_DANGLING = (
    english.JOINING | english.CONDITIONS | english.MODALS | english.OWN - {"mine", "ours"}
    | {"a", "an", "the", "of", "to", "into", "against", "with", "for", "at", "from", "by", "as", "but", "because", "i"}
    | {"we", "will", "shall", "is", "are", "am", "has", "in", "on", "over", "its", "your", "their", "-", "->", "next"}
) - {"then", "otherwise", "either", "pending"}  # fmt: skip
_PARTICLES = frozenset({"in", "on", "over"})
#: Nor does one end where a whole clause is still to come.
_UNFINISHED = re.compile(
    r"(?i)(?:\b(?:if|when|unless|whether|that|think|thought|say|says|said|hear|suppose|expect|suspect|bet|hope|doubt|"
    r"feeling|guess|assume|maybe|perhaps|before|after|until|once|why|whenever|claims?|not|never)"
    r"(?:,? (?:next|last|this|one|some|the|a|year|turn|day|time|soon|later|ever|then|\w+ \d{2,4}|\d+))*"
    r"(?:,? (?:in|by|at|within|after|before)(?: \w+){0,4})?,?)$"
)
#: Mail programs wrap at about 72 columns. A shorter line than this was ended by its writer, unless others are wrapped.
_WRAPPED_FROM = 60
_MOST_JOINED = 12


class Unit(NamedTuple):
    """A sentence, a list item, or a line that stands by itself."""

    line: int
    text: str
    #: As in `Line`.
    is_apart: bool = False
    standing: str = ""
    prompt: str = ""
    #: Whether it is set off as one of a list, by a bullet or by indentation.
    is_listed: bool = False
    #: Whether it is all that its lines hold, and whether a ruled line follows.
    is_alone: bool = True
    is_underlined: bool = False
    #: Its last lines, if they may as well have been a sentence of their own.
    tail: str = ""


def units(lines: Sequence[Line], manifest: Manifest, is_fixed: Callable[[str], bool]) -> list[Unit]:
    """`is_fixed` tells a line of fixed form, such as the one that names the turn."""
    return list(_Prose(lines, manifest, is_fixed).units())


class _Prose:
    def __init__(self, lines: Sequence[Line], manifest: Manifest, is_fixed: Callable[[str], bool]) -> None:
        self.manifest, self.is_fixed, self.lines = manifest, is_fixed, lines
        self.texts = [self._cleaned(line.text) for line in lines]
        self.width = max((len(line.text.rstrip()) for line in lines if " " in line.text.strip()), default=0)
        self.is_wrapped = self.width >= _WRAPPED_FROM and self.width <= 80
        self.count = 0

    def _cleaned(self, typed: str) -> str:
        """A line without emphasis, and without its comment. A note keeps all that it holds."""
        if _NOTE.match(typed.strip()):
            return " ".join(typed.split())
        text = _EMPHASIS.sub(r"\2", " ".join(plain(typed).split()))
        before, mark, after = text.partition("#")
        is_comment = mark and before and (self.is_exact(before) or self.is_fixed(before.strip()) or after[:1] in " ")
        return before.strip() if is_comment else text

    def is_exact(self, text: str) -> bool:
        return len(text) <= LONGEST and self.manifest.sentences.is_move(text)

    def units(self) -> Iterator[Unit]:
        at = 0
        while at < len(self.lines):
            if not self.texts[at] or _RULED.fullmatch(self.texts[at]):
                at += 1
                continue
            line, bare = self.lines[at], self._without_bullet(at)
            pieces = [bare, *self.texts[at + 1 : at + self._exact_run(at, bare)]]
            tail = 0
            while (joins := self._joins(pieces, at + len(pieces))) is not False:
                tail = len(pieces) if joins is None else tail
                pieces.append(self.texts[at + len(pieces)])
            after = at + len(pieces)
            is_ruled = (
                after < len(self.lines) and not self.lines[after].is_apart and _RULED.fullmatch(self.texts[after])
            )
            is_listed = bare != self.texts[at] or line.text[:1].isspace()
            whole = Unit(line.number, "", line.is_apart, line.standing, line.prompt, is_listed, True, bool(is_ruled))
            yield from self._sentences(whole, pieces, self.lines[at:after], " ".join(pieces[tail:]) * bool(tail))
            at = after

    def _without_bullet(self, at: int) -> str:
        """A number is a bullet if it counts on from the last one: "4. Then ..." may end a wrapped sentence."""
        text = self.texts[at]
        bare = without_bullet(tidy(text)) if len(text) <= LONGEST else text
        if numbered := _NUMBERED.match(text):
            self.count = int(numbered[1])
        if self.is_exact(text) or self.is_fixed(bare):
            return bare if self.is_exact(bare) or self.is_fixed(bare) else text
        bullet = numbered or _MARK.match(text)
        return text[bullet.end() :] if bullet else text

    def _is_bulleted(self, at: int) -> bool:
        numbered = _NUMBERED.match(self.texts[at])
        return int(numbered[1]) in (1, self.count + 1) if numbered else bool(_MARK.match(self.texts[at]))

    def _exact_run(self, at: int, text: str) -> int:
        """How many lines it takes to make an exact sentence, or else 1."""
        best = 1
        for after in range(at + 1, min(at + _MOST_JOINED, len(self.lines))):
            text = f"{text} {self.texts[after]}"
            if self.lines[after].is_apart or len(text) > 90 or self.is_exact(self.texts[after]):
                break
            if self.is_exact(text) and not _RULED.fullmatch(self.texts[after]):
                best, self.is_wrapped = after - at + 1, True
        return best

    def _joins(self, pieces: Sequence[str], at: int) -> bool | None:
        """Whether the line goes on with the sentence before it. None if it probably does."""
        if at >= len(self.lines) or self.lines[at].is_apart or self.lines[at].standing != self.lines[at - 1].standing:
            return False
        before, text = " ".join(pieces[-_MOST_JOINED:])[-300:], self.texts[at]
        is_note = bool(_NOTE.match(pieces[0]))
        if not text or not before or _RULED.fullmatch(text) or before[-1] == ":" or _NOTE.match(text):
            return False
        if re.search(r"(?<!\.)\.[\"')]*$|[!?][\"')]*$", before) and not _ABBREVIATION.search(before[:-1]):
            return False
        first, last = text.split()[0], before.split()[-1]
        is_full = len(self.lines[at - 1].text.rstrip()) + len(first) >= self.width - 3 * (self.width > 40)
        is_whole = self.is_exact(before) or self.is_fixed(before) and not is_note
        is_dangling = last.casefold() in _DANGLING and (last not in _PARTICLES or is_full or len(before.split()) > 4)
        if self.is_fixed(text) and not (is_full and is_dangling and not is_note):
            return False
        if self.is_exact(text) or self.is_exact(" ".join([text, *self.texts[at + 1 : at + self._exact_run(at, text)]])):
            is_long = is_full and (self.is_wrapped or self.width > 80) or len(pieces) > 1
            is_open = is_dangling or _UNFINISHED.search(before) or before[-1] == "," and len(before.split()) > 3
            if is_whole or not is_open or is_note and not is_long or self._is_bulleted(at):
                return False
            return None if is_note else True
        goes_on = first[0].islower() and first.strip(",.") in _DANGLING | english.PREPOSITIONS | english.AUXILIARIES
        if not is_whole and (is_dangling or before[-1] == "," or before.count("(") > before.count(")")):
            is_greeting = before[-1] == "," and not is_full and not first[0].islower()
            if not is_greeting and not (_MARK.match(text) and not is_full):
                self.is_wrapped = self.is_wrapped or is_full
                return True
        is_dash = is_full and self.is_wrapped and text[0] == "-" and not self._is_listed(at - len(pieces))
        if self._is_bulleted(at) and not is_dash:
            return False
        if first[0].islower():
            is_cased = pieces[0][0].isupper() and not self.is_fixed(before)
            is_full = is_full or is_cased and len(self.lines[at - 1].text.rstrip()) + len(first) >= _WRAPPED_FROM
            is_bound = goes_on and first not in ("i", "we", "and", "then") and not self.is_fixed(before)
            joins = is_bound or is_full and (is_cased or self.is_wrapped or self.width > 50)
            self.is_wrapped = self.is_wrapped or joins and is_full
            return joins and (is_cased or goes_on or self._runs_on(before, text) is not False)
        return is_full and not is_whole and self._runs_on(before, text)

    def _is_listed(self, at: int) -> bool:
        return bool(_MARK.match(self.texts[at]) or _NUMBERED.match(self.texts[at]))

    def _runs_on(self, before: str, text: str) -> bool | None:
        """For a full line, and one that may begin a sentence."""
        cues = cues_of(self.manifest)
        ending, beginning = cues.lexicon.tokens(before[-80:]), cues.lexicon.tokens(text[:80])
        across = cues.lexicon.tokens(f"{before[-80:]} {text[:80]}")
        if not ending or not beginning or len(across) < len(ending) + len(beginning):
            return True
        head, last = beginning[0], ending[-1]
        is_verb = any(last in each.tokens and each.signature.objects for each in cues.matches(ending))
        if last.sort == "number" and any(not each.units.isdisjoint(head.keys) for each in cues.signatures):
            return True
        if head.capital and head.sort == "word" and head.word != "i" and not text.split()[0].isupper():
            return False
        is_order = any(not each.cue.weak for each in cues.matches(ending)) or any(
            each.sort == "number" for each in ending
        )
        if is_order and (last.names and not last.describes or last.sort in ("number", "mark")):
            return self.is_wrapped and head.sort != "word" and not cues.matches(beginning[:3]) and None
        if is_verb and (self.is_wrapped or clauses_of(ending, cues, None)[-1].mood):
            return True
        return None if self.is_wrapped or is_verb and not beginning[1:] else False

    def _sentences(self, whole: Unit, pieces: Sequence[str], lines: Sequence[Line], tail: str) -> Iterator[Unit]:
        text = " ".join(pieces)
        if _NOTE.match(text) or self.is_exact(text) or self.is_fixed(text):
            yield whole._replace(text=text, tail=tail)
            return
        starts, offsets = [0], [0]
        for piece in pieces[:-1]:
            offsets.append(offsets[-1] + len(piece) + 1)
        for stop in _SENTENCE_END.finditer(text):
            before = text[max(stop.start() - 20, 0) : stop.start()]
            if not _ABBREVIATION.search(before) and not (
                stop[0][0] == "." and self._is_short_for(before, text[stop.end()])
            ):
                starts.append(stop.end())
        for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
            sentence = text[start:end].strip()
            number = lines[bisect_right(offsets, start) - 1].number
            unit = whole if not start else whole._replace(line=number, is_apart=False, prompt="")
            is_open_ended = end == len(text) and sentence[-1] not in ".!?" and len(tail) < len(sentence)
            yield unit._replace(text=sentence, is_alone=not starts[1:], tail=tail * is_open_ended)

    def _is_short_for(self, before: str, following: str) -> bool:
        """Whether a full stop only ends a word cut short, as in "dip. counter" and "Spr. 38"."""
        word = before.rpartition(" ")[2]
        if len(word) > 5 or not word.isalpha() or following.isupper():
            return False
        cues = cues_of(self.manifest)
        is_season = said_in(word) in (self.manifest.calendar.spellings or ())
        is_known = words(word) in cues.lexicon.adjectives or any(
            each.knows(t) for t in cues.lexicon.tokens(word) for each in cues.signatures
        )
        return is_season and len(word) <= 3 or is_known and len(word) <= 3 and not word.isupper()
