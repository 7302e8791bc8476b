"""The lines of a plain-text turn that have a fixed form: the turn, `from`, `note:`, `fact` and `claim`."""

from __future__ import annotations

import re

from checker.base.spelling import LONGEST, keyword, said_in
from checker.base.terms import Term
from checker.errors import bad, quote
from checker.files.facts import family_for, read_keys, read_value, split_path
from checker.files.game_file import read_senders
from checker.files.record import Stated
from checker.language.statements import statements_of
from checker.packs.pack import Manifest

_KEYWORD = re.compile(r"(from\b|fact\b|claim\b|note(?=\s*:))\s*(:?)\s*(.*)", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"\w++(?:\.[^=]*+| *)=")
_HEADING = re.compile(r"(?i)(?:moves|facts) ?:")


class FixedLines:
    """Tells such lines from prose, and reads them."""

    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest

    def sort(self, text: str) -> str:
        """ "turn", "from", "note", "fact", "claim", "path" for a fact without its keyword, "heading", or ""."""
        found = _KEYWORD.fullmatch(text)
        word = found[1].casefold() if found else ""
        if word == "note" or len(text) > LONGEST:
            return word * (word == "note")
        if found and word == "from":
            names = re.split(r"(?i)[,;&/+]|\band\b", found[3].rstrip(".:"))
            is_known = all(
                said_in(name) in (*self.manifest.senders.spellings, ("umpire",)) for name in names if name.strip()
            )
            is_meant = (text[0] == "f" or found[2]) and len(said_in(found[3])) <= 2 and found[3][:1].isupper()
            return word * bool(found[3] and (is_known or is_meant and text[-1] not in ".,"))
        if found and self._has_path(word, found[3], bool(found[2])):
            return word
        if (named := _ASSIGNMENT.match(text)) and self._is_family(named[0][:-1].partition(".")[0]):
            return "path"
        return "heading" if _HEADING.fullmatch(text) else "turn" if self._is_turn(text) else ""

    def _is_family(self, name: str) -> bool:
        return re.sub(r"[\s-]+", "_", keyword(name)) in self.manifest.facts

    def _has_path(self, word: str, rest: str, has_colon: bool) -> bool:
        path = re.split("[=:]", rest)[0]
        if "=" in rest or self._is_family(path.split(".")[0]) and ("." in path.rstrip(". ") or path != rest):
            return True
        if word == "fact" and has_colon:
            return bool(rest)
        return self.in_words(word, rest, ()) is not None and not (word == "claim" and self._orders(rest))

    def _orders(self, rest: str) -> bool:
        """A game may have "claim" for a verb of its own, and then no other verb follows it."""
        is_a_verb = not self.manifest.sentences.known_words.isdisjoint(("claim", "claims"))
        return is_a_verb and {"has", "is", "have", "are", "holds"}.isdisjoint(said_in(rest))

    def _is_turn(self, text: str) -> bool:
        calendar, said = self.manifest.calendar, said_in(text)
        is_misspelt = 1 < len(said) <= 3 and sum(map(str.isalpha, said)) == 1 and calendar.respelt(said) is not None
        return is_misspelt or calendar.find(said) is not None

    def rest(self, text: str) -> str:
        found = _KEYWORD.fullmatch(text)
        return found[3] if found else text

    def senders(self, text: str) -> tuple[Term, ...]:
        return read_senders(self.manifest, self.rest(text).removesuffix(":"))

    def in_words(self, word: str, text: str, senders: tuple[Term, ...]) -> Stated | None:
        statements = statements_of(self.manifest)
        return statements.read(statements.lexicon.tokens(text), senders, word == "fact")

    def stated(self, sort: str, text: str, senders: tuple[Term, ...]) -> Stated:
        if sort == "path":
            word = "fact" if self.manifest.facts[keyword(re.split(r"\W", text)[0])].kind == "reported" else "claim"
            raise bad(f"{quote(text)} is not a move of this game", f'If it is a {word}, begin the line with "{word}".')
        text = self.rest(text)
        path, *value = re.split(r"[=:]", text, maxsplit=1)
        if "=" not in text and not (value and self._is_family(path.split(".")[0])):
            if stated := self.in_words(sort, text, senders):
                return stated
            if not self._is_family(path.split(".")[0]):
                raise bad(f"{quote(text)} is no {sort} of this game", "Say it as the question about it did.")
            raise bad(f"{quote(text)} has no value", f"Write it as  {sort} name.Key = value")
        name, *keys = split_path(path)
        family = family_for(self.manifest, name, f"{sort}s")
        return Stated(read_keys(family, keys), read_value(family, value[0].strip().removesuffix(".")))
