"""Facts as sentences and questions, so that no player need see a path."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from checker.base.caching import cached_property
from checker.base.spelling import said_in
from checker.base.terms import Atom, Term
from checker.base.yaml_nodes import YamlNode
from checker.errors import bad, quote
from checker.packs.grammar import GAP, PLURALS, Grammar, capitalized, in_mid_sentence, inflected
from checker.packs.sentences import Form, Piece, pieces_of
from checker.packs.vocabulary import Fact, Numbers

#: Two wordings: for a fact that holds or is set, and for one that does not or is not.
_CHOICE = re.compile(r"\{([^{}/]*)/([^{}]*)\}")
_HOW_MANY = {"not set": "no", "unknown": "an unknown number of", "secret": "a secret number of"}


def sentences_of(family: Fact) -> tuple[str, ...]:
    """The pack's sentences for a fact, and then the one that every fact has."""
    return (*family.say, _for_its_keys(family, _name_in_words(family)) + " is {value}")


def _for_its_keys(family: Fact, noun: str) -> str:
    keys = " and ".join(f"{{{at}}}" for at in range(1, len(family.keys) + 1))
    return f"{noun} for {keys}" if keys else noun


def _chosen(text: str, holds: bool) -> str:
    return _CHOICE.sub(r"\1" if holds else r"\2", text)


@lru_cache(maxsize=1024)
def _name_in_words(family: Fact) -> str:
    """Each word of its name has the capitals that the pack gives it in the middle of a sentence."""
    texts = (inflected(text, True) for text in (*family.say, family.about, *family.words))
    spelt = {word.casefold(): word for text in texts for word in re.findall(r"(?<= )[A-Z]\w*|\b[A-Z]{2}\w*", text)}
    return " ".join(spelt.get(word, word) for word in family.name.split("_"))


def unit_in(sayings: Iterable[str], gap: str, amount: int) -> str:
    """The words that follow a number in the first sentence that has any."""
    unit = re.compile(rf"\{{{gap}\}} ((?:(?!(?:in|for|to|of|from|left|this|so) )[\w()]+ ?)+)")
    found = next(filter(None, map(unit.search, sayings)), None)
    return inflected(found[1].strip(), abs(amount) != 1) if found else ""


def key_gaps(family: Fact) -> dict[str, int]:
    """The gaps that stand for keys, each with the key's place: its number, and its type if no other key has that."""
    types = [names.id for names in family.keys]
    by_type = {name: at for at, name in enumerate(types) if types.count(name) == 1}
    return by_type | {str(at + 1): at for at in range(len(types))}


def check_wording(family: Fact, sentence: YamlNode, is_question: bool) -> None:
    gaps, places = GAP.findall(_CHOICE.sub("", sentence.text)), key_gaps(family)
    keys = sorted(places.get(gap, -1) for gap in gaps if gap != "value")
    gives_value = is_question or "value" in gaps or (family.is_flag and _CHOICE.search(sentence.text))
    if keys != list(range(len(family.keys))) or not gives_value:
        hint = "Give each key once, as {TYPE} or {1}, and either {value} or, for yes and no, {is/is not}."
        raise bad(f"{quote(sentence.text)} does not fit the fact {family.name}", hint, line=sentence.line)


@lru_cache(maxsize=1024)
def forms_of(family: Fact) -> tuple[tuple[str, tuple[tuple[Piece, ...], Term | None]], ...]:
    """Each way to state a fact, as a move's sentence is held, and the yes or no that its wording gives."""
    forms, slots = [], {"value": len(family.keys), **key_gaps(family)}
    for text in sentences_of(family):
        for answer in ("yes", "no") if family.is_flag else (None,):
            wording = _chosen(text, answer != "no").replace("{value}", answer or "{value}")
            either = (f"{word}|{PLURALS[word]}" if word in PLURALS else word for word in wording.split())
            spaced = GAP.sub(r" \g<0> ", " ".join(either).replace("'s", " [s] "))
            forms.append((text, (pieces_of(spaced, slots), answer)))
    return tuple(forms)


class Unnarrowed(dict[str, Any]):
    """An uncertain value whose range is merely all that an unknown fact may be, and so tells a player nothing."""


def span_of(value: Mapping[str, Any]) -> str:
    """An uncertain value in words."""
    if "secret" in value:
        return f"secret, with {value['shown']} shown" if "shown" in value else "secret"
    return f"{value['min']} to {value['max']}" if _is_told(value) else "unknown"


def _is_told(value: Any) -> bool:
    """Whether there is a value, or a range of them, to tell a player."""
    if isinstance(value, Mapping):
        return "min" in value and not isinstance(value, Unnarrowed)
    return value not in (None, "unknown")


class FactWords:
    """Facts are given by their paths and values as JSON shows them, which is how results hold them."""

    def __init__(self, families: Mapping[str, Fact], titles: Mapping[str, str], grammar: Grammar) -> None:
        self.families, self.titles, self.grammar = families, titles, grammar

    def _family(self, path: str) -> Fact:
        return self.families[path.partition(".")[0]]

    def _filled(self, text: str, path: str, value: str = "", holds: bool = True) -> str:
        keys = path.split(".")[1:]
        values = {gap: keys[at] for gap, at in key_gaps(self._family(path)).items() if at < len(keys)}
        return self.grammar.filled(_chosen(text, holds), values | {"value": value})

    def stated(self, path: str, value: Any) -> str:
        """A sentence, with no full stop."""
        family = self._family(path)
        text = sentences_of(family)[0]
        if path.count(".") < len(family.keys) or "*" in path:
            return self.named(path)
        if isinstance(value, bool):
            return self._filled(text, path, "yes" if value else "no", value)
        if value is None and not family.can_be_unknown:
            return self._filled(text, path, holds=False) if _CHOICE.search(text) else self._valueless(path, "not set")
        if isinstance(value, Mapping) and "secret" in value:
            return self._valueless(path, "secret") + span_of(value).removeprefix("secret")
        if not _is_told(value):
            return self._valueless(path, "unknown")
        return self._filled(text, path, span_of(value) if isinstance(value, Mapping) else str(value))

    def _valueless(self, path: str, state: str) -> str:
        """The sentence for a fact that is "not set", "unknown" or "secret"."""
        family = self._family(path)
        text = _chosen(sentences_of(family)[0], True)
        if text.endswith("is {value}"):
            return self._filled(text, path, state)
        if family.is_flag:
            return f"It is {state} whether {in_mid_sentence(self.stated(path, True))}"
        if isinstance(family.value, Numbers) and (unit_in([text], "value", 2) or "{value} {" in text):
            return self._filled(text, path, _HOW_MANY[state])
        return self._filled(_for_its_keys(family, self.title(family.name)) + ": {value}", path, state)

    def read(self, text: str, reported: bool) -> tuple[Atom, Term] | None:
        """The fact and value that a sentence states word for word: a reported one, or else one that can be claimed."""
        said, found = said_in(text), set()
        for family, form, answer in self._forms:
            if (family.kind == "reported") == reported:
                for values in form.readings(said):
                    value = answer or values[-1]
                    if family.value.holds(value):
                        found.add(((family.name, *values[: len(family.keys)]), value))
        return found.pop() if len(found) == 1 else None

    @cached_property
    def _forms(self) -> list[tuple[Fact, Form, Term | None]]:
        return [
            (family, Form(pieces, (*family.keys, family.value)), answer)
            for family in self.families.values()
            if not family.internal
            for _, (pieces, answer) in forms_of(family)
        ]

    def title(self, name: str) -> str:
        """What to call an identifier inside a sentence: a fact, a ruling or its value, a scenario, a slot or a file."""
        spelt = _name_in_words(self.families[name]) if name in self.families else name.replace("_", " ")
        return self.titles.get(name, spelt)

    def named(self, path: str) -> str:
        """A heading for an identifier, or for the facts under some of a family's keys."""
        name, *keys = [part for part in path.split(".") if part != "*"]
        return capitalized(self.title(name)) + (f": {', '.join(keys)}" if keys else "")

    def label(self, path: str) -> str:
        """What a figure is called in a sentence."""
        text = _chosen(next(iter(self._family(path).say), ""), True)
        if owned := re.fullmatch(r"(\{\w+\}) has \{value\}( .+)", text):
            return self._filled(f"{owned[1]}'s{owned[2]}", path)
        subject = text.removesuffix(" is {value}")
        return self.named(path) if subject == text else self._filled(subject, path)

    def about(self, paths: Iterable[str]) -> str:
        """What sort of thing some facts are, to go in a sentence."""
        return ", ".join(dict.fromkeys(self.title(self._family(path).name) for path in paths))

    def changed(self, path: str, before: Any, after: Any) -> str:
        if before == after:
            return f"{self.stated(path, after)}, the same either way"
        if self._family(path).is_flag or after is None or not _is_told(before):
            return self.stated(path, after)
        was = span_of(before) if isinstance(before, Mapping) else self.grammar.with_article(str(before))
        return f"{self.stated(path, after)}, instead of {was}"

    def asked(self, path: str) -> str:
        family = self._family(path)
        if family.ask:
            return self._filled(family.ask, path)
        if family.is_flag and family.say:
            return f"Is this so: {self.stated(path, True)}?"
        subject = _for_its_keys(family, self.title(family.name))
        return self._filled(f"{subject}: yes or no?" if family.is_flag else f"What is the {subject}?", path)

    def answers(self, path: str) -> tuple[str, ...]:
        """The sentences that answer `asked`: one for each value, or one with a blank for a number or a turn."""
        family = self._family(path)
        if isinstance(family.value, Numbers) or len(family.value.values) > 4:
            return (self.stated(path, "___"),)
        values = family.value.values[::-1] if family.is_flag else family.value.values
        return tuple(self.stated(path, family.value.show(value)) for value in values)

    def of(self, fact: Atom, value: Any) -> str:
        return self.stated(self.families[fact[0]].path(fact), value)
