"""The searchable list of moves and reports: a pack's whole screen if it lays out none, and a last resort if it does."""

from typing import NamedTuple

from checker.base.spelling import words
from checker.base.terms import Atom
from checker.packs.screen import Offer, any_of
from checker.packs.vocabulary import Fact
from checker.web.controls import Controls, Group
from checker.web.presses import Press

_MOST_FOUND = 40
#: So many letters of two words must agree for one to hint at the other.
_STEM = 4


class Search(NamedTuple):
    typed: str = ""
    #: The line of the text whose meaning is being chosen from the list, with the plays that it keeps.
    meaning: Press | None = None


class Found(NamedTuple):
    groups: list[Group]
    more: int


def find(controls: Controls, search: Search) -> Found:
    """All that holds the typed words, with open moves first. With no words, the open moves alone."""
    manifest, wanted = controls.manifest, [each for each in words(search.typed) if not each.isdigit()]
    hints = {word[:_STEM] for word in words(search.meaning.line)} if search.meaning else set()
    reported = [each for each in manifest.facts.values() if each.kind == "reported" and not each.internal and wanted]
    ranked: list[tuple[tuple[bool, int], Offer, Atom]] = []
    for offer in [*map(any_of, manifest.sentences.kinds.values()), *map(any_of, reported)]:
        subject = offer.subject
        for atom in offer.atoms("", ()):
            is_open = isinstance(subject, Fact) or atom in controls.prospect.options(subject)
            if not (wanted or is_open) or not controls.is_shown(offer, atom):
                continue
            if isinstance(subject, Fact):
                own = words(f"{manifest.fact_words.asked(subject.path(atom))} {subject.about}")
            else:
                own = words(manifest.sentences.write(atom))
            if all(any(each.startswith(word) for each in own) for word in wanted):
                ranked.append(((not is_open, -len(hints & {word[:_STEM] for word in own})), offer, atom))
    ranked.sort(key=lambda each: each[0])
    groups = [controls.group("found", offer, atom) for _, offer, atom in ranked[:_MOST_FOUND]]
    return Found([_as_meaning(each, search.meaning) for each in groups if each.controls], len(ranked[_MOST_FOUND:]))


def _as_meaning(group: Group, meaning: Press | None) -> Group:
    if meaning is None:
        return group
    presses = (Press([*meaning.add, *each.press.add], line=meaning.line, kind="read") for each in group.controls)
    return group._replace(controls=[each._replace(press=next(presses)) for each in group.controls])
