"""Facts as sentences and questions, so that no player need see a path."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from checker.base.caching import cached_property
from checker.base.spelling import said_in, words
from checker.base.terms import Atom, Term
from checker.base.yaml_nodes import YamlNode
from checker.errors import bad, quote
from checker.packs.sentences import Piece, matching
from checker.packs.vocabulary import Fact, Numbers

#: A key, the value, or two wordings: for a fact that holds or is set, and for one that does not or is not.
GAP = re.compile(r"\{([^{}]*)\}")
BLANK = "___"


def sayings(family: Fact) -> tuple[str, ...]:
    """The pack's sentences for a fact, and then the one that every fact has."""
    keys = " and ".join(f"{{{at}}}" for at in range(1, len(family.keys) + 1))
    subject = f"{name_in_words(family)} for {keys}" if keys else name_in_words(family)
    return (*family.say, f"{subject} is {{value}}")


@lru_cache(maxsize=1024)
def name_in_words(family: Fact) -> str:
    """Each word of its name has the capitals that the pack gives it in the middle of a sentence."""
    texts = (re.sub(r"\((e?s)\)", r"\1", text) for text in (*family.say, family.about, *family.words))
    spelt = {word.casefold(): word for text in texts for word in re.findall(r"(?<= )[A-Z]\w*|\b[A-Z]{2}\w*", text)}
    return " ".join(spelt.get(word, word) for word in family.name.split("_"))


def unit_in(sayings: Iterable[str], gap: str, amount: int) -> str:
    """The words that follow a number in the first sentence that has any."""
    following = (re.search(rf"\{{{gap}\}} ((?:(?!(?:in|for|to|of|from|left) )[\w()]+ ?)+)", text) for text in sayings)
    found = next(filter(None, following), None)
    return re.sub(r"\((e?s)\)", "" if abs(amount) == 1 else r"\1", found[1].strip()) if found else ""


def key_in(family: Fact, gap: str) -> int | None:
    """Which key a gap stands for, from 1: it gives that number, or the type if no other key has it."""
    types = [names.id for names in family.keys]
    if types.count(gap) == 1:
        return types.index(gap) + 1
    return int(gap) if gap in map(str, range(1, len(types) + 1)) else None


def check_wording(family: Fact, sentence: YamlNode, is_question: bool) -> None:
    gaps = GAP.findall(sentence.text)
    keys = sorted(filter(None, (key_in(family, gap) for gap in gaps)))
    others = {gap for gap in gaps if key_in(family, gap) is None}
    choices = {gap for gap in others if "/" in gap}
    gives_value = is_question or "value" in others or (family.is_flag and choices)
    if keys != list(range(1, len(family.keys) + 1)) or not gives_value or others - choices - {"value"}:
        hint = "Give each key once, as {TYPE} or {1}, and either {value} or, for yes and no, {is/is not}."
        raise bad(f"{quote(sentence.text)} does not fit the fact {family.name}", hint, line=sentence.line)


@lru_cache(maxsize=1024)
def forms_of(family: Fact) -> tuple[tuple[str, tuple[tuple[Piece, ...], Term | None]], ...]:
    """Each way to state a fact, as a move's sentence is held, and the yes or no that its wording gives."""
    forms = []
    for text in sayings(family):
        value = len(family.keys)
        for answer in ("yes", "no") if family.is_flag else (None,):
            pieces: list[Piece] = []
            for at, part in enumerate(GAP.split(text.replace("'s", " s"))):
                key = key_in(family, part) if at % 2 else None
                if key or at % 2 and part == "value" and not answer:
                    pieces.append(Piece(key - 1 if key else value))
                elif at % 2:
                    pieces += _fixed(answer if part == "value" else part.split("/")[answer == "no"])
                else:
                    pieces += _fixed(part)
            forms.append((text, (tuple(pieces), answer)))
    return tuple(forms)


def _fixed(text: str | None) -> Iterator[Piece]:
    for word in (text or "").split():
        choices = dict.fromkeys(words(re.sub(r"\((e?s)\)", ending, word)) for ending in ("", r"\1"))
        if word == "s":
            yield Piece(None, (("s",), ()))
        elif any(choices):
            yield Piece(None, tuple(choices))


class Unnarrowed(dict[str, Any]):
    """An uncertain value whose range is merely all that an unknown fact may be, and so tells a player nothing."""


def span_of(value: Mapping[str, Any]) -> str:
    """An uncertain value in words."""
    if "secret" in value:
        return f"secret, with {value['shown']} shown" if "shown" in value else "secret"
    return f"{value['min']} to {value['max']}" if _is_a_range(value) else "unknown"


def _is_a_range(value: Mapping[str, Any]) -> bool:
    return "min" in value and not isinstance(value, Unnarrowed)


class FactWords:
    """Facts are given by their paths and values as JSON shows them, which is how results hold them."""

    def __init__(self, families: Mapping[str, Fact]) -> None:
        self.families = families

    def _filled(self, text: str, path: str, value: str, holds: bool = True) -> str:
        name, *keys = path.split(".")

        def put(gap: re.Match[str]) -> str:
            at = key_in(self.families[name], gap[1])
            return value if gap[1] == "value" else keys[at - 1] if at else gap[1].split("/")[not holds]

        text = re.sub(r"\((e?s)\)", "" if value == "1" else r"\1", " ".join(GAP.sub(put, text).split()))
        return text[:1].upper() + text[1:]

    def stated(self, path: str, value: Any) -> str:
        """A sentence, with no full stop."""
        family = self.families[path.partition(".")[0]]
        text = sayings(family)[0]
        if path.count(".") < len(family.keys) or "*" in path:
            return self.named(path)
        if isinstance(value, bool):
            return self._filled(text, path, "yes" if value else "no", value)
        if isinstance(value, Mapping) and "secret" in value and unit_in([text], "value", 2):
            shown = f", with {value['shown']} shown" if "shown" in value else ""
            return self._filled(text, path, "a secret number of") + shown
        if value is None and "/" in text and not family.can_be_unknown:
            return self._filled(text, path, "", False)
        if value is None or value == "unknown" or isinstance(value, Mapping) and not _is_a_range(value):
            word = "not set" if value is None and not family.can_be_unknown else "unknown"
            word = span_of(value) if isinstance(value, Mapping) else word
            if text.endswith("is {value}"):
                return self._filled(text, path, word)
            return self._filled(sayings(family)[-1], path, word)
        return self._filled(text, path, span_of(value) if isinstance(value, Mapping) else str(value))

    def read(self, text: str, reported: bool) -> tuple[Atom, Term] | None:
        """The fact and value that a sentence states word for word: a reported one, or else one that can be claimed."""
        said, found = said_in(text), set()
        for family, form, answer, needed in self._forms:
            if (family.kind == "reported") == reported and not needed.isdisjoint(said):
                for values in matching(form, (*family.keys, family.value), said):
                    value = answer or values[len(family.keys)]
                    if family.value.holds(value):
                        found.add(((family.name, *(values[at] for at in range(len(family.keys)))), value))
        return found.pop() if len(found) == 1 else None

    @cached_property
    def _forms(self) -> list[tuple[Fact, tuple[Piece, ...], Term | None, frozenset[str]]]:
        """Each with words of which a sentence that matches it must hold one."""
        forms = []
        for family in (each for each in self.families.values() if not each.internal):
            for _, (form, answer) in forms_of(family):
                fixed = (piece.phrases for piece in form if piece.phrases and all(piece.phrases))
                longest = max(fixed, key=lambda phrases: len(phrases[0][0]), default=())
                forms.append((family, form, answer, frozenset(phrase[0] for phrase in longest)))
        return forms

    def named(self, path: str) -> str:
        """A heading for a family of facts, or for those under some of its keys."""
        name, *keys = path.split(".")
        keys = [key for key in keys if key != "*"]
        heading = name_in_words(self.families[name]) if name in self.families else name.replace("_", " ")
        return heading[:1].upper() + heading[1:] + (f": {', '.join(keys)}" if keys else "")

    def label(self, path: str) -> str:
        """What a figure is called in a sentence."""
        family = self.families[path.partition(".")[0]]
        texts = (text.removesuffix(" is {value}") for text in family.say[:1] if text.endswith(" is {value}"))
        return next((self._filled(text, path, "") for text in texts), self.named(path))

    def about(self, paths: Iterable[str]) -> str:
        """What sort of thing some facts are, to go in a sentence."""
        return ", ".join(dict.fromkeys(name_in_words(self.families[path.partition(".")[0]]) for path in paths))

    def changed(self, path: str, before: Any, after: Any) -> str:
        if before == after:
            return f"{self.stated(path, after)}, the same either way"
        if isinstance(before, bool) or before is None:
            return self.stated(path, after)
        was = span_of(before) if isinstance(before, Mapping) else before
        return f"{self.stated(path, after)}, instead of {was}"

    def asked(self, path: str) -> str:
        family = self.families[path.partition(".")[0]]
        if family.ask:
            return self._filled(family.ask, path, "")
        if family.is_flag and family.say:
            return f"Is this so: {self.stated(path, True)}?"
        subject = self._filled(sayings(family)[-1], path, "").removesuffix(" is")
        return f"{subject}: yes or no?" if family.is_flag else f"What is the {subject[:1].lower()}{subject[1:]}?"

    def answers(self, path: str) -> tuple[str, ...]:
        """The sentences that answer `asked`: one for each value, or one with a blank for a number or a turn."""
        family = self.families[path.partition(".")[0]]
        if isinstance(family.value, Numbers) or len(family.value.values) > 4:
            return (self.stated(path, BLANK),)
        values = family.value.values[::-1] if family.is_flag else family.value.values
        return tuple(self.stated(path, family.value.show(value)) for value in values)

    def of_line(self, line: str) -> str:
        """A line that JSON gives as "fact PATH = VALUE (TURN)", in words. Any other is left as it is."""
        found = re.fullmatch(r"(?:fact )?(\w+[^=]*) = ([^(]+?)( \(.*\))?", line)
        if not found:
            return line
        return self.stated(found[1], {"yes": True, "no": False}.get(found[2], found[2])) + (found[3] or "")

    def in_prose(self, text: str) -> str:
        """Any text, with the paths in it put into words."""
        return self._paths.sub(lambda path: self.named(path[0]), text)

    @cached_property
    def _paths(self) -> re.Pattern[str]:
        def keys(family: Fact) -> str:
            names = (sorted(map(re.escape, each.shown.values()), key=len, reverse=True) for each in family.keys)
            return "".join(rf"\.(?:{'|'.join(each)}|\*)" for each in names)

        families = (each for each in self.families.values() if each.keys or "_" in each.name)
        return re.compile("|".join(rf"\b{each.name}{keys(each)}(?!\w)" for each in families) or "(?!)")

    def of(self, fact: Atom, value: Any) -> str:
        return self.stated(self.families[fact[0]].path(fact), value)
