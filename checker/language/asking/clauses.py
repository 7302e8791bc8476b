"""Reads the move in a question, through the pack's own sentences: active, passive or as a noun.

As with facts, a clause with a word left over is not read at all.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import product
from typing import NamedTuple

from checker.base.spelling import Words, is_number
from checker.base.terms import ANY, Atom, Term
from checker.language.asking.phrases import Phrases
from checker.language.english import POSSESSIVE, kin, roots, stem, stems, without_phrasal_verbs
from checker.packs.sentences import MoveKind, Piece
from checker.packs.vocabulary import Names, Numbers

#: Stands for a subject that the question leaves out.
SOMEONE = "'someone"

_ONE = frozenset({"a", "an", "another"})
_IDLE = frozenset({"any", "some", "its", "their", "his", "her", "more", "new", "successfully", POSSESSIVE})
_PREPOSITIONS = frozenset({"in", "on", "over", "to", "for", "of", "with", "into", "against"})
#: Before a place, one of these does as well as another, or as none.
_PLACING = frozenset((word,) for word in ("in", "on", "to", "into", "onto", "at"))
#: What joins the noun for an act to its object: "a raid on", "a bid for".
_LINKS = frozenset({"of", "for", "on", "upon", "against", "into"})
_PASSIVE = frozenset({"be", "is", "are", "was", "were", "gets", "get", "got", "being"})
#: Verbs that say little beside their noun, so that "makes a raid on" and "raids" are one.
_LIGHT = stems("make claim issue attempt build launch do conduct perform complete execute stage mount initiate")
#: Words between a subject and its verb that leave the move as it is, longest first.
_LEADS = tuple(
    tuple(map(stem, lead.split()))
    for lead in ("were to", "was to", "decide to", "choose to", "chose to", "try to", "go on to", "proceed to",
                 "get to", "can", "to", "from", "does", "would", "will", "then", "first", "start", "begin",
                 "attempt to", "manage to", "opt to", "want to", "start to", "begin to")
)  # fmt: skip


class _Form(NamedTuple):
    kind: MoveKind
    #: Who the sentence names as its subject, if that is not a slot.
    subjects: frozenset[Term]
    pieces: tuple[Piece, ...]


class _Attempt(NamedTuple):
    form: _Form
    #: Whether synonyms count, and a player may speak for a side.
    loose: bool
    #: Whether slots may be left open.
    partial: bool


class Clauses:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases, self.manifest = phrases, phrases.manifest
        self._read: dict[tuple[Words, bool], list[Atom]] = {}

    @cached_property
    def _forms(self) -> list[_Form]:
        return [
            form
            for kind in self.manifest.sentences.kinds.values()
            for sentence in (*kind.sentences, *kind.asked)
            for form in self._forms_of(kind, kind.pieces(sentence))
        ]

    def _forms_of(self, kind: MoveKind, pieces: tuple[Piece, ...]) -> Iterator[_Form]:
        subjects: frozenset[Term] = frozenset()
        for length in (3, 2, 1):
            spelt = (sum(choice, ()) for choice in product(*(piece.phrases for piece in pieces[:length])))
            named = frozenset(self.manifest.senders.spellings.get(each, "") for each in spelt)
            if named and "" not in named:
                subjects, pieces = named, pieces[length:]
                break
        pieces = tuple(piece for piece in pieces if piece.slot is not None or not _is_article(piece))
        yield _Form(kind, subjects, pieces)
        verb = 0 if subjects else 1
        if _is_one_of(pieces[verb : verb + 1], _LIGHT) and pieces[verb + 1 :] and pieces[verb + 1].slot is None:
            rest = pieces[verb + 1 :]
            optional = (
                Piece(None, (*each.phrases, ())) if _is_one_of((each,), _PREPOSITIONS) else each for each in rest
            )
            yield _Form(kind, subjects, (*pieces[:verb], *optional))

    def moves(self, said: Words, partial: bool = False) -> list[Atom]:
        """The moves that the words can mean. ANY is a number or a subject left out or, with `partial`, any slot."""
        if (said, partial) not in self._read:
            self._read[said, partial] = self._moves(said, partial) if said else []
        return self._read[said, partial]

    def _moves(self, said: Words, partial: bool) -> list[Atom]:
        bare = " ".join(word for word in said if word not in _IDLE).replace(" 1 of ", " a ")
        ways = list(dict.fromkeys(way for each in self._placed(tuple(bare.split())) for way in self._active(each)))
        for loose in (False, True):
            found = {
                (form.kind.id, *(values.get(slot, ANY) for slot in range(len(form.kind.slots)))): None
                for way in ways
                for form in self._forms
                for values in self._from_subject(_Attempt(form, loose, partial), way)
            }
            if found:
                return list(found)
            ways += [plainly for way in ways if (plainly := without_phrasal_verbs(way)) != way]
            ways += [turned for way in ways for turned in self._uncompounded(way)]
        return []

    def _placed(self, said: Words) -> Iterator[Words]:
        """The clause as it stands, and with its "in somewhere" moved to the end."""
        yield said
        if "in" in said:
            at = said.index("in")
            for _, rest in self.phrases.name_at(self.phrases.every_name, said[at + 1 :]):
                yield (*said[:at], *rest, *said[at : len(said) - len(rest)])

    def _uncompounded(self, said: Words) -> Iterator[Words]:
        """ "Redland's Northmark raid" as "Redland raid Northmark"."""
        subjects = [said[1:]] if said[:1] == (SOMEONE,) else []
        for rest in subjects or [rest for _, rest in self.phrases.name_at(self.manifest.senders, said)]:
            for name, act in self.phrases.name_at(self.phrases.every_name, rest):
                is_noun = len(act) == 1 and not (subjects and self.manifest.senders.holds(name))
                if is_noun and not act[0].endswith(("ed", "s")):
                    yield (*said[: len(said) - len(rest)], *act, *rest[:-1])

    def _active(self, said: Words) -> Iterator[Words]:
        """The clause as it stands, and turned about so that its subject comes first."""
        while said[:1] and said[0] in _ONE:
            said = said[1:]
        if said[2:] and is_number(said[0]) and said[1:2] in self.phrases.adjectives:
            said = (said[1], said[0], *said[2:])
        yield said
        subject: Words = (SOMEONE,)
        if "by" in said:
            at = said.index("by")
            agent = next(self.phrases.name_at(self.manifest.senders, said[at + 1 :]), None)
            if agent is None:
                return
            subject, said = said[at + 1 : len(said) - len(agent[1])], said[:at] + agent[1]
        yield subject + said
        for at, word in enumerate(said[:-1]):
            if at and word in _PASSIVE:
                patient = said[: at - (said[at - 1] in ("can", "to", "from"))]
                yield (*subject, said[at + 1], *patient, *said[at + 2 :])

    def _from_subject(self, attempt: _Attempt, said: Words) -> Iterator[Mapping[int, Term]]:
        form = attempt.form
        slot = None if form.subjects or not form.pieces else form.pieces[0].slot
        domain = None if slot is None else form.kind.domains[slot]
        if not form.subjects and not isinstance(domain, Names):
            yield from self._match(attempt, form.pieces, said, {}, False)
            return
        allowed = frozenset(domain.values) if isinstance(domain, Names) else form.subjects
        found = list(self.phrases.name_at(domain if isinstance(domain, Names) else self.manifest.senders, said))
        if attempt.loose:
            found += [
                (side, rest)
                for who, rest in self.phrases.name_at(self.manifest.senders, said)
                for side, members in self.manifest.sides.items()
                if who not in allowed and set(self.manifest.members(who)) <= set(members)
            ]
        if said[:1] == (SOMEONE,) and (form.subjects or form.kind.by[:1] == (list(form.kind.slots)[slot or 0],)):
            found.append((ANY, said[1:]))
        for who, rest in found:
            if who is ANY or who in allowed:
                values = {} if slot is None else {slot: who}
                for predicate in _without_leads(rest):
                    yield from self._match(attempt, form.pieces[slot is not None :], predicate, values, False)

    def _match(
        self, attempt: _Attempt, pieces: tuple[Piece, ...], said: Words, values: Mapping[int, Term], has_verb: bool
    ) -> Iterator[Mapping[int, Term]]:
        if not said and (not pieces or attempt.partial and has_verb):
            yield values
        if not pieces or not said and attempt.partial:
            return
        (slot, phrases), rest = pieces[0], pieces[1:]
        domain = None if slot is None else attempt.form.kind.domains[slot]
        if slot is not None and isinstance(domain, Numbers):
            for amount, after in _amounts(domain, said):
                yield from self._match(attempt, rest, after, {**values, slot: amount}, has_verb)
            return
        if said and (said[0] in _ONE or said[0] == "1" and slot is None and not attempt.form.kind.amount):
            said = said[1:]
        if slot is not None and isinstance(domain, Names):
            for value, after in self.phrases.name_at(domain, said):
                yield from self._match(attempt, rest, after, {**values, slot: value}, has_verb)
            if attempt.partial:
                yield from self._match(attempt, rest, said, values, has_verb)
            return
        if attempt.loose and has_verb and said and any(phrase in _PLACING for phrase in phrases):
            yield from self._match(attempt, rest, said[said[:1] in _PLACING :], values, True)
        for phrase in phrases:
            is_verb = bool(phrase) and not has_verb and phrase[0] != "and"
            for after in self._after(phrase, said, attempt.loose):
                yield from self._match(attempt, rest, after, values, has_verb or is_verb)
                if is_verb and attempt.loose and after[1:] and after[0] in _LINKS:
                    yield from self._match(attempt, rest, after[1:], values, True)

    def _after(self, phrase: Words, said: Words, loose: bool) -> Iterator[Words]:
        """What is left of the words, if they begin with the phrase or with another spelling of the name in it."""
        pairs = list(zip(phrase, said, strict=False))
        if len(pairs) == len(phrase) and all(
            not roots(wanted).isdisjoint(kin(word)) if loose else stem(wanted) == stem(word) for wanted, word in pairs
        ):
            yield said[len(phrase) :]
        elif (name := self.phrases.every_name.spellings.get(phrase)) is not None:
            yield from (rest for value, rest in self.phrases.name_at(self.phrases.every_name, said) if value == name)


def _is_article(piece: Piece) -> bool:
    return all(not phrase or phrase[0] in _ONE | _IDLE for phrase in piece.phrases)


def _is_one_of(pieces: tuple[Piece, ...], wanted: frozenset[str]) -> bool:
    return any(phrase and stem(phrase[0]) in wanted for piece in pieces for phrase in piece.phrases)


def _without_leads(said: Words) -> Iterator[Words]:
    yield said
    stemmed = tuple(map(stem, said[:3]))
    if lead := next((lead for lead in _LEADS if stemmed[: len(lead)] == lead), None):
        yield from _without_leads(said[len(lead) :])
    elif said[1:] and stemmed[0] in _LIGHT:
        yield said[1 + (said[1] in _ONE) :]


def _amounts(domain: Numbers, said: Words) -> Iterator[tuple[Term, Words]]:
    """The amount with which the words begin, and what follows. "A" is one, but no die is rolled for the asker."""
    has_article = bool(said) and said[0] in _ONE
    rest = said[has_article:]
    if rest and is_number(rest[0]):
        if domain.holds(int(rest[0])):
            yield int(rest[0]), rest[1:]
    else:
        yield 1 if has_article and not domain.die and domain.holds(1) else ANY, rest
