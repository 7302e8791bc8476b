"""Moves as sentences: reading what players type, and writing the canonical form."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from checker.base.caching import cached_property
from checker.base.spelling import LONGEST, Words, is_number, tidy, words
from checker.base.terms import ANY, Atom, Term
from checker.errors import BadInput, bad, nearest, quote
from checker.packs.vocabulary import Calendar, Domain, Names, Numbers

_BULLET = re.compile(
    r"[-*+•·∙◦▪▫■□●○‣⁃➢➤►→✓\uf0b7\uf0a7] ?(?=\D)"  # The last two are what Word's bullets become when pasted.
    r"|o (?=\w+ )"
    r"|[(\[]?(?:\d{1,5}|[a-z]|[ivx]{2,5})(?:\.?[)\]]|\.) "
    r"|[(\[]?\d{1,5} ?(?:\.?[)\]]|[-.:]) ?(?=[a-z])",
    re.IGNORECASE,
)
_INFLECTED = re.compile(r"(\w+)\((e?s)\)")


def without_bullet(text: str) -> str:
    """A tidy line, less the bullet or number of a list."""
    bullet = _BULLET.match(text)
    return text[bullet.end() :].lstrip() if bullet else text


class Piece(NamedTuple):
    """One position in a sentence: a slot, or the phrases that may stand there."""

    slot: int | None
    phrases: tuple[Words, ...] = ()


@dataclass(eq=False, repr=False)
class MoveKind:
    id: str
    slots: Mapping[str, Names | Numbers]
    #: The first is the canonical sentence.
    sentences: tuple[str, ...]
    #: Who makes the move: slot names, or constants for a fixed player or side.
    by: tuple[Term, ...]
    #: Words that signal the move in a player's own sentence; that only suggest it; and that may stand beside it.
    cues: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    #: For a contest, the facts that hold each side's strength: a family, and the slots that give its keys.
    strengths: tuple[tuple[str, ...], ...] = ()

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
        return tuple(map(self.pieces, self.sentences))

    def pieces(self, sentence: str) -> tuple[Piece, ...]:
        pieces = []
        for token in sentence.split():
            if token.startswith("{"):
                pieces.append(Piece(list(self.slots).index(token.strip("{}"))))
                continue
            phrases: list[Words] = [()] if token.startswith("[") else []
            for choice in token.strip("[]").split("|"):
                inflected = _INFLECTED.fullmatch(choice)
                phrases += map(words, [inflected[1], inflected[1] + inflected[2]] if inflected else [choice])
            if any(phrases):
                pieces.append(Piece(None, tuple(phrases)))
        return tuple(pieces)

    def makers(self, move: Atom) -> tuple[Term, ...]:
        slots = list(self.slots)
        return tuple(move[slots.index(str(name)) + 1] if name in slots else name for name in self.by)

    def names(self, move: Atom) -> tuple[str, ...]:
        """What stands in its slots."""
        return tuple(str(domain.show(value)) for domain, value in zip(self.domains, move[1:], strict=True))

    def with_amount(self, move: Atom, amount: object) -> Atom:
        return move if self.amount_at is None else (*move[: self.amount_at], amount, *move[self.amount_at + 1 :])

    def lowest(self, pattern: Atom) -> Iterator[Atom]:
        """Every move that fits the pattern, with an open amount at its lowest."""
        choices = (
            ([wanted] if domain.holds(wanted) else [])
            if wanted is not ANY
            else domain.values[: 1 if at == self.amount_at else None]
            for at, (wanted, domain) in enumerate(zip(pattern[1:], self.domains, strict=True), 1)
        )
        return product([self.id], *choices)

    def worded(self, pattern: Atom) -> str:
        """A sentence with "..." in its open slots."""
        slots = zip(self.slots.items(), pattern[1:], strict=True)
        known = {slot.upper(): "..." if value is ANY else str(domain.show(value)) for (slot, domain), value in slots}
        return _INFLECTED.sub(r"\1\2", " ".join(known.get(word, word) for word in self.shape.split()))

    @cached_property
    def shape(self) -> str:
        """The canonical sentence with its slots in capitals."""
        tokens = [token.split("|")[0] for token in self.sentences[0].split() if token[0] != "["]
        return " ".join(token.strip("{}").upper() if token[0] == "{" else token for token in tokens)


class Sentences:
    def __init__(
        self, kinds: Mapping[str, MoveKind], plural: Iterable[Term], articles: Iterable[Term], players: Names
    ) -> None:
        self.kinds, self.players = kinds, players
        self.plural = frozenset(plural)
        self.articles = self.plural | frozenset(articles)
        self._read: dict[str, Atom] = {}
        self._written: dict[Atom, str] = {}

    def write(self, move: Atom) -> str:
        sentence = self._written.get(move)
        if sentence is None:
            if len(self._written) > 20_000:
                self._written.clear()
            sentence = self._written[move] = self._compose(move)
        return sentence

    def in_a_clause(self, move: Atom) -> str:
        """Its sentence as it reads after another word."""
        take_the = tuple(self.players.show(who) for who in self.articles if self.players.holds(who))
        return ("the " if self.write(move).startswith(take_the) else "") + self.write(move)

    def _compose(self, move: Atom) -> str:
        kind = self.kinds[move[0]]
        values = dict(zip(kind.slots, move[1:], strict=True))
        said: list[str] = []
        add_s = True
        for token in kind.sentences[0].split():
            if token[0] == "{":
                value = values[token.strip("{}")]
                name = str(kind.slots[token.strip("{}")].show(value))
                # A verb agrees with the subject, and a noun with the number before it.
                add_s = value != 1 if isinstance(value, int) else add_s if said else value not in self.plural
                said.append(f"the {name}" if said and value in self.articles else name)
            elif token[0] != "[":
                said.append(_INFLECTED.sub(r"\1\2" if add_s else r"\1", token.split("|")[0]))
        return " ".join(said)

    def read(self, text: str) -> Atom:
        move = self._read.get(text)
        if move is None:
            if len(self._read) > 20_000:
                self._read.clear()
            move = self._parse(tidy(text))
            if len(text) <= LONGEST:
                self._read[text] = move
        return move

    def is_move(self, text: str) -> bool:
        """Whether the text has the form of an exact sentence, though its number may be out of range."""
        if text in self._read:
            return True
        said = tidy(text)
        return len(said) <= LONGEST and bool(self.matches(words(without_bullet(said))) or self.matches(words(said)))

    def _parse(self, text: str) -> Atom:
        if len(text) > LONGEST:
            raise bad(f"{quote(text)} is too long to be a move", "Write one move to a line.")
        bare = without_bullet(text)
        said = words(bare)
        # A sentence may itself begin with what looks like a bullet, such as an initial.
        found = self.matches(said) or (self.matches(words(text)) if bare != text else [])
        if not found:
            raise self._unreadable(text, said)
        allowed = [move for move in found if self.in_range(move)]
        if not allowed:
            kind = self.kinds[found[0][0]]
            assert kind.amount_at is not None
            limits = kind.domains[kind.amount_at - 1].values
            hint = f"Give a number from {limits[0]} to {limits[-1]}."
            raise bad(f"{quote(text)}: {found[0][kind.amount_at]} is out of range", hint)
        if len(allowed) > 1:
            raise bad(f"{quote(text)} is ambiguous", f"Write {' or '.join(quote(self.write(m)) for m in allowed)}.")
        return allowed[0]

    def matches(self, said: Words) -> list[Atom]:
        found = {
            (kind.id, *(values[slot] for slot in range(len(kind.slots)))): None
            for kind, pieces, needed in self._forms
            if not needed or not needed.isdisjoint(said)
            for values in matching(pieces, kind.domains, said)
        }
        return list(found)

    @cached_property
    def _forms(self) -> list[tuple[MoveKind, tuple[Piece, ...], frozenset[str]]]:
        """Each sentence form, with words of which a matching sentence must hold one."""
        forms = []
        for kind in self.kinds.values():
            for pieces in (tuple(map(self._with_aliases, each)) for each in kind.forms):
                fixed = next((piece.phrases for piece in pieces if piece.phrases and all(piece.phrases)), ())
                forms.append((kind, pieces, frozenset(phrase[0] for phrase in fixed)))
        return forms

    def _with_aliases(self, piece: Piece) -> Piece:
        """A player whom the sentence itself names may go by any other name too."""
        spellings = self.players.spellings
        named = {spellings[each] for each in piece.phrases if each in spellings}
        return piece._replace(phrases=(*piece.phrases, *(said for said, who in spellings.items() if who in named)))

    def in_range(self, move: Atom) -> bool:
        return all(domain.holds(value) for domain, value in zip(self.kinds[move[0]].domains, move[1:], strict=True))

    @cached_property
    def known_words(self) -> frozenset[str]:
        return frozenset(word for kind in self.kinds.values() for word in self._words_of(kind))

    @staticmethod
    def _words_of(kind: MoveKind) -> set[str]:
        phrases = [phrase for pieces in kind.forms for piece in pieces for phrase in piece.phrases]
        phrases += [said for domain in kind.domains if isinstance(domain, Names) for said in domain.spellings]
        return {word for phrase in phrases for word in phrase}

    def respelt(self, said: Words) -> Atom | None:
        """The move that these words would be, were each unknown one the nearest known."""
        if len(said) > 16:
            return None
        known = self.known_words
        mended = tuple(w if w in known or is_number(w) else nearest(w, known) or w for w in said)
        found = [move for move in self.matches(mended) if self.in_range(move)]
        return found[0] if found else None

    def _nearest(self, said: Words) -> Atom | None:
        """As `respelt`, without stray marks, and failing that without a first word such as a number or a verdict."""
        bare = tuple(word for word in said if word.isalnum() or is_number(word))
        if self.known_words.isdisjoint(bare):
            return None
        return self.respelt(bare) or (self.respelt(bare[1:]) if bare[0] not in self.known_words else None)

    def resembles(self, said: Words) -> bool:
        """Whether these words may have been meant for a move, however badly typed."""
        return not self._verbs.isdisjoint(said) and not self._names.isdisjoint(said) or bool(self._nearest(said))

    def _unreadable(self, text: str, said: Words) -> BadInput:
        message = f"{quote(text)} is not a move of this game"
        if move := self._nearest(said):
            return bad(message, f'Did you mean "{self.write(move)}"?')
        for cut in range(2, min(len(said) - 1, 12)):
            if self.matches(said[:cut]) and any(self.matches(said[after:]) for after in (cut, cut + 1)):
                return bad(f"{quote(text)} holds more than one move", "Write one move to a line.")

        stems = {*said, *(word.removesuffix("s") for word in said)}

        def likeness(kind: MoveKind) -> tuple[int, int]:
            verbs = {w for piece in kind.forms[0] for phrase in piece.phrases for w in phrase if len(w) > 3}
            names = {w for d in kind.domains if isinstance(d, Names) for name in d.spellings for w in name}
            used = {verb.removesuffix("s") for verb in (verbs - self._names) & stems}
            return len(used), len((names | verbs).intersection(said))

        best = max(self.kinds.values(), key=likeness, default=None)
        if best is None or not likeness(best)[0]:
            return bad(message, terminal_hint="`casus moves` lists the moves.", code="no_such_move")
        strange = [word for word in said if word not in self._words_of(best) and not is_number(word)]
        hints = [f'Did you mean "{best.shape}"?', *(f"{quote(word)} does not fit." for word in strange[:1])]
        hints += [
            f"{slot.upper()} is one of: {', '.join(map(domain.show, domain.values))}."
            for slot, domain in best.slots.items()
            if isinstance(domain, Names) and not any(set(name) <= set(said) for name in domain.spellings)
        ]
        return bad(message, " ".join(hints))

    @cached_property
    def _verbs(self) -> frozenset[str]:
        return frozenset(word for word in self.known_words - self._names if len(word) > 3)

    @cached_property
    def _names(self) -> frozenset[str]:
        domains = {domain for kind in self.kinds.values() for domain in kind.domains if isinstance(domain, Names)}
        return frozenset(word for domain in domains for name in domain.spellings for word in name)


def matching(pieces: tuple[Piece, ...], domains: Sequence[Domain], said: Words) -> Iterator[dict[int, Term]]:
    """Each way in which the words are the sentence, as the values of its slots."""
    if not pieces:
        if not said:
            yield {}
        return
    slot, phrases = pieces[0]
    if slot is None:
        for phrase in phrases:
            if said[: len(phrase)] == phrase:
                yield from matching(pieces[1:], domains, said[len(phrase) :])
        return
    for length in range(1, min(len(said), 6) + 1):
        if (value := _value(domains[slot], said[:length])) is not None:
            yield from (rest | {slot: value} for rest in matching(pieces[1:], domains, said[length:]))


def _value(domain: Domain, said: Words) -> Term | None:
    if isinstance(domain, Names):
        return domain.spellings.get(said)
    if isinstance(domain, Calendar):
        return domain.find(said)
    return int(said[0]) if len(said) == 1 and is_number(said[0]) else None
