"""Moves as sentences: reading what players type, and writing the canonical form."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product
from typing import NamedTuple, TypeAlias, TypeVar

from checker.base.caching import cached_property
from checker.base.spelling import LONGEST, Words, is_number, tidy, words
from checker.base.terms import ANY, Atom, Term
from checker.errors import BadInput, bad, nearest, quote
from checker.packs.grammar import Grammar, inflected
from checker.packs.vocabulary import Calendar, Domain, Names, Numbers

T = TypeVar("T")
#: Gives the value that a slot has in some of a sentence's words, or None if it cannot hold them.
SlotReader: TypeAlias = Callable[[int, slice], T | None]
_BULLET = re.compile(
    r"[-*+•·∙◦▪▫■□●○‣⁃➢➤►→✓\uf0b7\uf0a7] ?(?=\D)"  # The last two are what Word's bullets become when pasted.
    r"|o (?=\w+ )"
    r"|[(\[]?(?:\d{1,5}|[a-z]|[ivx]{2,5})(?:\.?[)\]]|\.) "
    r"|[(\[]?\d{1,5} ?(?:\.?[)\]]|[-.:]) ?(?=[a-z])",
    re.IGNORECASE,
)


def without_bullet(text: str) -> str:
    """A tidy line, less the bullet or number of a list."""
    bullet = _BULLET.match(text)
    return text[bullet.end() :].lstrip() if bullet else text


class Piece(NamedTuple):
    """One position in a sentence: a slot, or the phrases that may stand there."""

    slot: int | None
    phrases: tuple[Words, ...] = ()


def pieces_of(wording: str, slots: Mapping[str, int] | None = None) -> tuple[Piece, ...]:
    """In a wording "a|b" is either word, "a-b" is a phrase, "[a]" may be left out, and "{a}" is one of the `slots`."""
    pieces = []
    for token in wording.split():
        choices = (inflected(choice, with_s) for choice in token.strip("[]").split("|") for with_s in (False, True))
        phrases = [()] * token.startswith("[") + list(dict.fromkeys(map(words, choices)))
        if token.startswith("{"):
            pieces.append(Piece((slots or {}).get(token.strip("{}"))))
        elif any(phrases):
            pieces.append(Piece(None, tuple(phrases)))
    return tuple(pieces)


def fillings(pieces: Sequence[Piece], said: Words, read: SlotReader[T], at: int = 0) -> Iterator[list[tuple[int, T]]]:
    """Each way in which the words from `at` on are these pieces, as slots with their values, short ones first."""
    if not pieces:
        yield from [[]] if at == len(said) else []
    elif (slot := pieces[0].slot) is None:
        for phrase in pieces[0].phrases:
            if said[at : at + len(phrase)] == phrase:
                yield from fillings(pieces[1:], said, read, at + len(phrase))
    else:
        for end in range(at, len(said) + 1):
            if (value := read(slot, slice(at, end))) is not None:
                yield from ([(slot, value), *rest] for rest in fillings(pieces[1:], said, read, end))


class Form:
    """One way to word a sentence, ready to be matched."""

    def __init__(self, pieces: tuple[Piece, ...], domains: Sequence[Domain]) -> None:
        self.pieces, self.domains = pieces, domains
        fixed = (piece.phrases for piece in pieces if piece.phrases and all(piece.phrases))
        #: A sentence that matches must hold one of these words, which rules out most forms at once.
        self.needed = {phrase[0] for phrase in max(fixed, key=lambda phrases: len(phrases[0][0]), default=())}

    def readings(self, said: Words) -> list[list[Term]]:
        """Each way in which the words are this sentence, as the values of its slots in their order."""
        if self.needed and self.needed.isdisjoint(said):
            return []
        found = fillings(self.pieces, said, lambda slot, span: _value(self.domains[slot], said[span]))
        return [[value for _, value in sorted(dict(filled).items())] for filled in found]


@dataclass(eq=False, repr=False)
class MoveKind:
    id: str
    slots: Mapping[str, Names | Numbers]
    #: The first is the canonical sentence.
    sentences: tuple[str, ...]
    #: Who makes the move: slot names, or constants for a fixed player or side.
    by: tuple[Term, ...]
    grammar: Grammar
    #: Words that signal the move in a player's own sentence; that only suggest it; and that may stand beside it.
    cues: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    #: For a contest, the facts that hold each side's strength: a family, and the slots that give its keys.
    strengths: tuple[tuple[str, ...], ...] = ()
    #: The predicate by which the rules propose such moves, if they do.
    within: str | None = None
    #: Where the manifest declares it.
    line: int | None = None

    @cached_property
    def is_roll(self) -> bool:
        return any(isinstance(domain, Numbers) and domain.die for domain in self.domains)

    @cached_property
    def domains(self) -> tuple[Names | Numbers, ...]:
        return tuple(self.slots.values())

    @cached_property
    def amount_at(self) -> int | None:
        """Where the move's atom holds its number, if it has one."""
        return next((at for at, domain in enumerate(self.domains, 1) if isinstance(domain, Numbers)), None)

    @cached_property
    def amounts(self) -> range:
        """Empty if it has no number."""
        return next((domain.values for domain in self.domains if isinstance(domain, Numbers)), range(0))

    @cached_property
    def pattern(self) -> Atom:
        return (self.id, *[ANY] * len(self.slots))

    @cached_property
    def forms(self) -> tuple[tuple[Piece, ...], ...]:
        return tuple(pieces_of(each, {slot: at for at, slot in enumerate(self.slots)}) for each in self.sentences)

    def makers(self, move: Atom) -> tuple[Term, ...]:
        slots = list(self.slots)
        return tuple(move[slots.index(str(name)) + 1] if name in slots else name for name in self.by)

    def for_each_maker(self, pattern: Atom) -> Iterator[Atom]:
        """The pattern with each choice of names in the open slots that say who makes the move."""
        slots = zip(self.slots.items(), pattern[1:], strict=True)
        choices = (domain.values if slot in self.by and wanted is ANY else [wanted] for (slot, domain), wanted in slots)
        return product([self.id], *choices)

    def names(self, move: Atom) -> tuple[str, ...]:
        return tuple(str(domain.show(value)) for domain, value in zip(self.domains, move[1:], strict=True))

    def with_amount(self, move: Atom, amount: object) -> Atom:
        return move if self.amount_at is None else (*move[: self.amount_at], amount, *move[self.amount_at + 1 :])

    def lowest(self, pattern: Atom) -> Iterator[Atom]:
        """Every move that fits the pattern, with an open amount at its lowest."""
        choices: list[Sequence[Term]] = []
        for wanted, domain in zip(pattern[1:], self.domains, strict=True):
            if wanted is ANY:
                choices.append([domain.low] if isinstance(domain, Numbers) else domain.values)
            else:
                choices.append([wanted] if domain.holds(wanted) else [])
        return product([self.id], *choices)

    def in_order(self, atoms: Iterable[Atom]) -> list[Atom]:
        """Those whose arguments fit the slots, as a listing has them: by their names, and then by their amount."""
        fitting = [atom for atom in atoms if len(atom) == len(self.pattern)]
        for at, places in reversed(self._places):
            fitting = sorted((atom for atom in fitting if atom[at] in places), key=lambda atom: places[atom[at]])
        return fitting

    @cached_property
    def _places(self) -> list[tuple[int, dict[Term, int]]]:
        places = [(at, dict(zip(domain.values, count(), strict=False))) for at, domain in enumerate(self.domains, 1)]
        return sorted(places, key=lambda pair: pair[0] == self.amount_at)

    def worded(self, pattern: Atom) -> str:
        """The canonical sentence, with "..." in any open slot."""
        slots = zip(self.slots.items(), pattern[1:], strict=True)
        shown = {f"{{{slot}}}": "..." if value is ANY else str(domain.show(value)) for (slot, domain), value in slots}
        said: list[str] = []
        with_s = True
        for token in self._printed_tokens:
            word = shown.get(token) or inflected(token, with_s)
            # A verb agrees with the subject, and a noun with the number before it.
            if token in shown and (not said or is_number(word) or word == "..."):
                with_s = word != "1" and word not in self.grammar.plural
            said.append(self.grammar.with_article(word) if said and token in shown else word)
        return " ".join(said)

    @cached_property
    def shape(self) -> str:
        """The canonical sentence with its slots in capitals."""
        return " ".join(token.strip("{}").upper() if token[0] == "{" else token for token in self._printed_tokens)

    @cached_property
    def _printed_tokens(self) -> list[str]:
        return [token.split("|")[0] for token in self.sentences[0].split() if token[0] != "["]

    @cached_property
    def name_words(self) -> frozenset[str]:
        names = (name for domain in self.domains if isinstance(domain, Names) for name in domain.spellings)
        return frozenset().union(*names)

    @cached_property
    def known_words(self) -> frozenset[str]:
        return self.name_words.union(*(phrase for form in self.forms for piece in form for phrase in piece.phrases))


class Sentences:
    def __init__(self, kinds: Mapping[str, MoveKind], grammar: Grammar, players: Names) -> None:
        self.kinds, self.grammar, self.players = kinds, grammar, players
        self._parsed = lru_cache(maxsize=20_000)(self._parse)
        self.write: Callable[[Atom], str] = lru_cache(maxsize=20_000)(lambda move: kinds[move[0]].worded(move))

    def with_open_amount(self, move: Atom) -> Atom:
        return self.kinds[move[0]].with_amount(move, ANY)

    def in_a_clause(self, move: Atom) -> str:
        """Its sentence as it reads after another word."""
        take_the = tuple(name for name in self.players.shown.values() if self.grammar.with_article(name) != name)
        return ("the " if self.write(move).startswith(take_the) else "") + self.write(move)

    def read(self, text: str) -> Atom:
        return self._parsed(tidy(text))

    def is_move(self, text: str) -> bool:
        """Whether the text has the form of an exact sentence, though its number may be out of range."""
        return len(tidy(text)) <= LONGEST and bool(self._moves_in(tidy(text)))

    def _moves_in(self, text: str) -> list[Atom]:
        """A sentence may itself begin with what looks like a bullet, such as an initial, so both are tried."""
        return self.matches(words(without_bullet(text))) or self.matches(words(text))

    def _parse(self, text: str) -> Atom:
        if len(text) > LONGEST:
            raise bad(f"{quote(text)} is too long to be a move", "Write one move to a line.")
        found = self._moves_in(text)
        if not found:
            raise self._unreadable(text, words(without_bullet(text)))
        allowed = [move for move in found if self.in_range(move)]
        if not allowed:
            kind = self.kinds[found[0][0]]
            assert kind.amount_at is not None
            hint = f"Give a number from {kind.amounts[0]} to {kind.amounts[-1]}."
            raise bad(f"{quote(text)}: {found[0][kind.amount_at]} is out of range", hint)
        if len(allowed) > 1:
            raise bad(f"{quote(text)} is ambiguous", f"Write {' or '.join(quote(self.write(m)) for m in allowed)}.")
        return allowed[0]

    def matches(self, said: Words) -> list[Atom]:
        return list(dict.fromkeys((kind, *values) for kind, form in self._forms for values in form.readings(said)))

    @cached_property
    def _forms(self) -> list[tuple[str, Form]]:
        forms = ((kind, pieces) for kind in self.kinds.values() for pieces in kind.forms)
        return [(kind.id, Form(tuple(map(self._with_aliases, pieces)), kind.domains)) for kind, pieces in forms]

    def _with_aliases(self, piece: Piece) -> Piece:
        """A player whom the sentence itself names may go by any other name too."""
        spellings = self.players.spellings
        named = {spellings[each] for each in piece.phrases if each in spellings}
        return piece._replace(phrases=(*piece.phrases, *(said for said, who in spellings.items() if who in named)))

    def in_range(self, move: Atom) -> bool:
        return all(domain.holds(value) for domain, value in zip(self.kinds[move[0]].domains, move[1:], strict=True))

    @cached_property
    def known_words(self) -> frozenset[str]:
        return frozenset().union(*(kind.known_words for kind in self.kinds.values()))

    @cached_property
    def _name_words(self) -> frozenset[str]:
        return frozenset().union(*(kind.name_words for kind in self.kinds.values()))

    def _nearest(self, said: Words) -> Atom | None:
        """The move meant, if misspellings, stray marks or a first word such as a number are all that is wrong."""
        known = self.known_words
        bare = tuple(word for word in said if word.isalnum() or is_number(word))
        if known.isdisjoint(bare) or len(bare) > 17:
            return None
        mended = tuple(word if word in known or is_number(word) else nearest(word, known) or word for word in bare)
        moves = self.matches(mended) + ([] if bare[0] in known else self.matches(mended[1:]))
        return next(filter(self.in_range, moves), None)

    def resembles(self, said: Words) -> bool:
        """Whether these words may have been meant for a move, however badly typed."""
        has_verb = any(len(word) > 3 and word in self.known_words and word not in self._name_words for word in said)
        return (has_verb and not self._name_words.isdisjoint(said)) or bool(self._nearest(said))

    def _unreadable(self, text: str, said: Words) -> BadInput:
        message = f"{quote(text)} is not a move of this game"
        if move := self._nearest(said):
            return bad(message, f'Did you mean "{self.write(move)}"?')
        for cut in range(2, min(len(said) - 1, 12)):
            if self.matches(said[:cut]) and any(self.matches(said[after:]) for after in (cut, cut + 1)):
                return bad(f"{quote(text)} holds more than one move", "Write one move to a line.")

        stems = {*said, *(word.removesuffix("s") for word in said)}

        def likeness(kind: MoveKind) -> tuple[int, int]:
            verbs = {word for piece in kind.forms[0] for phrase in piece.phrases for word in phrase if len(word) > 3}
            used = {verb.removesuffix("s") for verb in (verbs - self._name_words) & stems}
            return len(used), len((kind.name_words | verbs).intersection(said))

        best = max(self.kinds.values(), key=likeness, default=None)
        if best is None or not likeness(best)[0]:
            return bad(message, terminal_hint="`casus moves` lists the moves.", code="no_such_move")
        strange = [word for word in said if word not in best.known_words and not is_number(word)]
        hints = [f'Did you mean "{best.shape}"?', *(f"{quote(word)} does not fit." for word in strange[:1])]
        hints += [
            f"{slot.upper()} is one of: {', '.join(map(domain.show, domain.values))}."
            for slot, domain in best.slots.items()
            if isinstance(domain, Names) and not any(set(name) <= set(said) for name in domain.spellings)
        ]
        return bad(message, " ".join(hints))


def _value(domain: Domain, said: Words) -> Term | None:
    if isinstance(domain, Names):
        return domain.spellings.get(said)
    if isinstance(domain, Calendar):
        return domain.find(said)
    return int(said[0]) if len(said) == 1 and is_number(said[0]) else None
