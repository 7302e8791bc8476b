"""English agreement in a pack's sentences: articles, plural nouns and plural verbs."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from checker.base.spelling import is_number

GAP = re.compile(r"\{([^{}]*)\}")
PLURALS = {"is": "are", "was": "were", "has": "have", "does": "do", "its": "their"}
#: In the words after a sentence's subject, those that agree with it.
_AGREEING = re.compile(r"(?<=^ )\S+|\bits\b")


def inflected(text: str, with_s: bool) -> str:
    """The text with or without the endings that it marks, as in "flag(s)", "research(es)" and "factory(ies)"."""
    return re.sub(r"\((i?e?s)\)", r"\1", text.replace("y(ies)", "ies")) if with_s else re.sub(r"\(i?e?s\)", "", text)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_mid_sentence(text: str) -> str:
    return re.sub(r"^(?:The|There|This|An?) ", lambda word: word[0].lower(), text)


class Grammar(NamedTuple):
    """The names that take "the", and those that also take a plural verb."""

    articles: tuple[str, ...] = ()
    plural: tuple[str, ...] = ()

    def with_article(self, name: str) -> str:
        return f"the {name}" if name in self.articles or name in self.plural else name

    def filled(self, template: str, values: Mapping[str, str]) -> str:
        """A verb agrees with the name that opens the sentence, and a noun with the number before it."""
        opening, *rest = GAP.split(template)
        said, with_s = inflected(opening, True), True
        for gap, text in zip(rest[::2], rest[1::2], strict=True):
            value = values.get(gap, f"{{{gap}}}")
            if is_number(value):
                with_s = abs(int(value)) != 1
            if value in self.plural and text.startswith("'s"):
                text = "'" + text[2:] if value.endswith("s") else text
            elif value in self.plural and not said:
                text = _AGREEING.sub(lambda word: PLURALS.get(word[0], inflected(word[0], False)), text)
            said += self.with_article(value) + inflected(text, with_s)
        return capitalized(" ".join(said.split()))
