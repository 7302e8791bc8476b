"""What can be said in a game, as the pack words it: one frame for each kind of move, and for each fact."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise, permutations
from typing import TypeAlias

from checker.base.caching import cached_property
from checker.base.spelling import words
from checker.base.terms import Term
from checker.language.lexicon import PREPOSITIONS, ROLES, STEMS, Lexicon, Token, key_of, keys_in, stem
from checker.packs.fact_words import forms_of
from checker.packs.grammar import GAP
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind, Piece, pieces_of
from checker.packs.vocabulary import Domain, Fact, Names, Numbers

#: Words that show which move or fact is meant. A sentence meets the cue if it has a word from each set.
Cue: TypeAlias = tuple[frozenset[str], ...]
_LINKS = (*PREPOSITIONS, "and", "filler")


@dataclass(eq=False)
class Frame:
    #: A kind of move, a family of facts, or None for a pass; and the pack's sentences for it.
    source: MoveKind | Fact | None
    forms: Sequence[Sequence[Piece]]
    slots: Sequence[Domain]
    cues: list[Cue]
    #: Cues that are too weak to play the move, and only get it offered.
    hints: list[Cue]
    #: The keys of every word that may stand in its sentence.
    words: frozenset[str]
    #: The slot for whoever acts. A move that has no such slot is given one, after its own.
    actor: int | None = None
    #: For a yes/no fact, the value that these words give it.
    value: Term | None = None
    #: The slots that take the same names as another, so that only a name's place in a sentence tells them apart.
    alike: Set[int] = frozenset()

    def __post_init__(self) -> None:
        self.fact = self.source if isinstance(self.source, Fact) else None
        #: The slots other than the actor's, and those of them that take names.
        self.objects = {at: domain for at, domain in enumerate(self.slots) if at != self.actor}
        self.places = [at for at, domain in self.objects.items() if isinstance(domain, Names)]
        self.amount_at = next((at for at, domain in self.objects.items() if isinstance(domain, Numbers)), None)
        self.prepositions = prepositions_in(self.forms[0])
        self.cue_words, self.hint_words = frozenset(chain(*chain(*self.cues))), frozenset(chain(*chain(*self.hints)))

    def knows(self, token: Token) -> bool:
        return not self.words.isdisjoint(token.keys)

    def has_a_slot_for(self, tokens: Iterable[Token]) -> bool:
        """Whether one of these is a name that it can take, other than as who acts."""
        return any(self.slots[at].holds(name) for token in tokens for name in token.names for at in self.objects)


def prepositions_in(form: Sequence[Piece]) -> dict[int, str]:
    """By slot, the preposition that stands before it in a sentence."""
    led = ((piece.slot, before) for before, piece in pairwise(form) if piece.slot is not None)
    return {slot: before.phrases[0][0] for slot, before in led if _role(before) in PREPOSITIONS}


def best_cue(cues: Iterable[Cue], keys: Set[str]) -> Cue | None:
    """The longest cue that these keys meet."""
    return max((cue for cue in cues if not any(map(keys.isdisjoint, cue))), key=len, default=None)


class Frames:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest, kinds = manifest, manifest.sentences.kinds
        self.by_kind = {name: self._move(kind) for name, kind in kinds.items()}
        self.moves = list(self.by_kind.values())
        self.families = [family for family in manifest.facts.values() if not family.internal]
        self.facts = [frame for family in self.families for frame in self._facts(family)]
        passing = STEMS["passing"]
        pass_frame = Frame(None, [()], [manifest.senders], [(passing,)], [], passing | STEMS["beside_a_pass"], actor=0)
        self.all = [*self.moves, *self.facts, pass_frame]
        self.cue_words = frozenset(key for frame in self.moves for key in frame.cue_words)
        self.hint_words = frozenset(key for frame in self.moves for key in frame.hint_words)
        #: Whether some move is known by its names and its number alone.
        self.has_bare_move = any(() in frame.cues and frame.amount_at is not None for frame in self.moves)
        slot_names = (key_of(*words(name)) for kind in kinds.values() for name in kind.slots)
        # A heading may name the game, or the parts of a move.
        captions = {*slot_names, key_of(*words(manifest.title)), *map(stem, words(manifest.game))}
        self.lexicon = Lexicon(manifest, captions.union(*(frame.words for frame in self.all)))

    @cached_property
    def loose_lexicon(self) -> Lexicon:
        return Lexicon(self.manifest, self.lexicon.known | self.hint_words)

    def cued(self, tokens: Iterable[Token]) -> list[str]:
        """The kinds of move that have a cue among these words."""
        keys = keys_in(tokens)
        return [kind for kind, frame in self.by_kind.items() if best_cue(frame.cues, keys)]

    def are_senders(self, domain: Domain) -> bool:
        return isinstance(domain, Names) and all(map(self.manifest.senders.holds, domain.values))

    def _move(self, kind: MoveKind) -> Frame:
        manifest, first, slots = self.manifest, kind.forms[0], list(kind.domains)
        players = [at for at, domain in enumerate(slots) if self.are_senders(domain)]
        named = (at for at, name in enumerate(kind.slots) if name in kind.by and at in players)
        actor = first[0].slot if first[0].slot in players else next(named, len(slots))
        if actor == len(slots):
            makers = [who for who in kind.by if who not in kind.slots] or manifest.senders.values
            slots.append(Names("maker", {who: manifest.names[who] for who in makers}, {}))
        predicates = [self._without_subject(form) for form in kind.forms]
        cues, hints, beside = (list(map(pieces_of, texts)) for texts in (kind.cues, kind.hints, kind.beside))
        own = [*(_own_cue(form, has_amount=bool(kind.amount_at)) for form in predicates), *map(cue_of, cues)]
        known, alike = _keys(chain(*predicates, *cues, *beside)), self._alike(slots, actor)
        return Frame(kind, kind.forms, slots, own, list(map(cue_of, hints)), known, actor, alike=alike)

    def _alike(self, slots: Sequence[Domain], actor: int | None) -> set[int]:
        """A player is not like a place, even where the two have one name."""
        named = {at: domain for at, domain in enumerate(slots) if at != actor and isinstance(domain, Names)}
        return {
            at
            for (at, one), (_, other) in permutations(named.items(), 2)
            if any(map(one.holds, other.values)) and self.are_senders(one) == self.are_senders(other)
        }

    def _without_subject(self, form: Sequence[Piece]) -> Sequence[Piece]:
        for length in (3, 2, 1):
            said = tuple(word for piece in form[:length] for word in (*piece.phrases, ("",))[0])
            if said in self.manifest.senders.spellings and form[length:]:
                return form[length:]
        return form

    def _facts(self, family: Fact) -> Iterator[Frame]:
        domains = (*family.keys, *([] if family.is_flag else [family.value]))
        for text, (form, value) in forms_of(family):
            if family.say and text not in family.say:
                continue
            first = form[0].slot
            is_led = first is not None and first < len(family.keys) and self.are_senders(domains[first])
            known = _keys(form).union(map(key_of, words(re.sub(GAP, " ", f"{text} be yet still currently"))))
            cue = cue_of(form, *_LINKS) or (frozenset({"be"}),)
            actor = first if is_led else None
            yield Frame(family, [form], domains, [cue], [], known, actor, value, self._alike(domains, actor))


def _role(piece: Piece) -> str | None:
    return ROLES.get(key_of(*piece.phrases[0])) if piece.phrases else None


def _keys(pieces: Iterable[Piece]) -> frozenset[str]:
    return frozenset(key_of(*phrase) for piece in pieces for phrase in piece.phrases if phrase)


def cue_of(form: Sequence[Piece], *idle: str) -> Cue:
    """The words that a sentence cannot do without, but for those that have the `idle` roles."""
    return tuple(_keys([piece]) for piece in form if piece.phrases and all(piece.phrases) and _role(piece) not in idle)


def _own_cue(form: Sequence[Piece], has_amount: bool) -> Cue:
    """A plain verb such as "send" or "move" is needed only where no other word, and no amount, tells the move."""
    telling = cue_of(form, *_LINKS, "light")
    return telling if has_amount else telling or cue_of(form, *_LINKS) or cue_of(form, *PREPOSITIONS, "and")


@lru_cache(maxsize=16)
def frames_of(manifest: Manifest) -> Frames:
    return Frames(manifest)
