"""What can be said in a game, as the pack words it: one frame for each kind of move, and for each fact."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from checker.base.caching import cached_property
from checker.base.spelling import Words, words
from checker.base.terms import Term
from checker.language.lexicon import ROLES, Lexicon, Token, key_of, listed_key, stem
from checker.packs.fact_words import forms_of
from checker.packs.grammar import GAP
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind, Piece
from checker.packs.vocabulary import Domain, Fact, Names, Numbers

#: Words that show which move or fact is meant. A sentence meets the cue if it has a word from each set.
Cue: TypeAlias = tuple[frozenset[str], ...]
PREPOSITIONS = ("in", "against", "over", "with", "by")
_PASSING = "pass no-order no-move no-action nothing no-further-order no-more-order"


class Slot(NamedTuple):
    domain: Domain
    #: The word before it in the pack's sentence, if that is a preposition.
    preposition: str = ""


@dataclass(eq=False)
class Frame:
    #: A kind of move, a family of facts, or None for a pass.
    source: MoveKind | Fact | None
    slots: tuple[Slot, ...]
    cues: list[Cue]
    #: Cues that are too weak to play the move, and only get it offered.
    hints: list[Cue]
    #: The keys of every word that may stand in its sentence.
    words: frozenset[str]
    #: The slot for whoever acts. A move that has no such slot is given one, after its own.
    actor: int | None = None
    #: For a yes/no fact, the value that these words give it.
    value: Term | None = None

    @property
    def printed(self) -> int:
        """How many of its cues come from the move's own sentences. They stand first."""
        return len(self.source.forms) if isinstance(self.source, MoveKind) else 0

    @cached_property
    def amount_at(self) -> int | None:
        return next((at for at, slot in enumerate(self.slots) if isinstance(slot.domain, Numbers)), None)

    @cached_property
    def cue_words(self) -> frozenset[str]:
        return frozenset(key for cue in self.cues for keys in cue for key in keys)

    @cached_property
    def hint_words(self) -> frozenset[str]:
        return frozenset(key for cue in self.hints for keys in cue for key in keys)

    def knows(self, token: Token) -> bool:
        return not self.words.isdisjoint(token.keys)


def best_cue(cues: Iterable[Cue], keys: set[str]) -> Cue | None:
    """The longest cue that these keys meet."""
    return max((cue for cue in cues if all(not keys.isdisjoint(each) for each in cue)), key=len, default=None)


class Frames:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.by_kind = {name: self._move(kind) for name, kind in manifest.sentences.kinds.items()}
        self.moves = list(self.by_kind.values())
        public = [family for family in manifest.facts.values() if not family.internal]
        self.facts = [frame for family in public for frame in self._facts(family)]
        passing = frozenset(map(listed_key, _PASSING.split()))
        beside = {stem(word) for word in ("from", "me", "report", "else")}
        pass_frame = Frame(None, (Slot(manifest.senders),), [(passing,)], [], passing | beside, actor=0)
        self.all = [*self.moves, *self.facts, pass_frame]
        self.cue_words = frozenset(key for frame in self.moves for key in frame.cue_words)
        self.hint_words = frozenset(key for frame in self.moves for key in frame.hint_words)
        #: Whether some move is known by its names and its number alone.
        self.has_bare_move = any(() in frame.cues and frame.amount_at is not None for frame in self.moves)
        slot_names = (key_of(words(name)) for kind in manifest.sentences.kinds.values() for name in kind.slots)
        # A heading may name the game, or the parts of a move.
        captions = {*slot_names, key_of(words(manifest.title)), *map(stem, words(manifest.game))}
        self.lexicon = Lexicon(manifest, captions.union(*(frame.words for frame in self.all)))

    def _move(self, kind: MoveKind) -> Frame:
        manifest, first = self.manifest, kind.forms[0]
        slots = _slots(first, kind.domains)
        players = [at for at, slot in enumerate(slots) if are_senders(manifest, slot.domain)]
        named = (at for at, name in enumerate(kind.slots) if name in kind.by and at in players)
        actor = first[0].slot if first[0].slot in players else next(named, len(slots))
        if actor == len(slots):
            makers = [who for who in kind.by if who not in kind.slots] or manifest.senders.values
            slots.append(Slot(Names("maker", {who: manifest.names[who] for who in makers}, {})))
        predicates = [self._without_subject(form) for form in kind.forms]
        cues, hints, beside = ([kind.pieces(text) for text in texts] for texts in (kind.cues, kind.hints, kind.beside))
        own = [_cue(form, strip_light=bool(kind.amount_at) or len(_cue(form)) > 1) for form in predicates]
        known = _keys(piece for form in (*predicates, *cues, *beside) for piece in form)
        hinted = [_cue(form, strip_links=False) for form in hints]
        return Frame(kind, tuple(slots), own + [_cue(form, strip_links=False) for form in cues], hinted, known, actor)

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
            is_led = first is not None and first < len(family.keys) and are_senders(self.manifest, domains[first])
            known = _keys(form) | {"be", "have", "yet", "still", stem("currently")}
            known |= {key_of((word,)) for word in words(re.sub(GAP, " ", text))}
            cue = tuple(keys for keys in _cue(form) if keys != {"have"}) or (frozenset({"be"}),)
            yield Frame(family, tuple(_slots(form, domains)), [cue], [], known, first if is_led else None, value)

    @cached_property
    def loose_lexicon(self) -> Lexicon:
        return Lexicon(self.manifest, self.lexicon.known | self.hint_words)


def are_senders(manifest: Manifest, domain: Domain) -> bool:
    return isinstance(domain, Names) and all(map(manifest.senders.holds, domain.values))


def _role(phrase: Words) -> str | None:
    return ROLES.get(key_of(phrase))


def _slots(form: Sequence[Piece], domains: Sequence[Domain]) -> list[Slot]:
    slots = [Slot(domain) for domain in domains]
    for before, piece in pairwise(form):
        if piece.slot is not None and before.phrases and _role(before.phrases[0]) in PREPOSITIONS:
            slots[piece.slot] = Slot(domains[piece.slot], before.phrases[0][0])
    return slots


def _keys(pieces: Iterable[Piece]) -> frozenset[str]:
    return frozenset(key_of(phrase) for piece in pieces for phrase in piece.phrases if phrase)


def _cue(form: Sequence[Piece], strip_light: bool = False, strip_links: bool = True) -> Cue:
    """The words that a sentence cannot do without."""
    idle = [*PREPOSITIONS, "and", "filler"] if strip_links else []
    if strip_light:
        idle.append("light")
    needed = (piece for piece in form if piece.phrases and all(piece.phrases))
    return tuple(_keys([piece]) for piece in needed if _role(piece.phrases[0]) not in idle)


@lru_cache(maxsize=16)
def frames_of(manifest: Manifest) -> Frames:
    return Frames(manifest)
