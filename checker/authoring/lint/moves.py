"""Checks on the kinds of move: no sentence reads as two moves, and each kind can be listed at once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement, product
from typing import TypeAlias

from checker.authoring.lint.source import Source, problem_at, upstream
from checker.base.spelling import Words, is_number
from checker.base.terms import Term, write
from checker.errors import Problem, fault, quote
from checker.packs.batching import VERDICTS, uncarried_moves
from checker.packs.sentences import MoveKind, Piece
from checker.packs.vocabulary import Names, Numbers

#: A place in a sentence: the number of the next piece, and the words that are left of the one before.
Place: TypeAlias = tuple[int, Words]
#: Slots, each with its value.
Filled: TypeAlias = frozenset[tuple[int, Term]]
#: For each place and each word that may stand there, where that leads and what it fills. The word "" ends a sentence.
Automaton: TypeAlias = dict[Place, dict[str, set[tuple[Place, Filled]]]]
_START, _END = (0, ()), (-1, ())
_MOST_STATES = 200_000


def ambiguous_sentences(source: Source) -> Iterator[Problem]:
    """A sentence that fits two moves is refused at the table, so one of them may be impossible to write."""
    sentences = source.pack.manifest.sentences
    kinds = sentences.kinds.values()
    # If two ranges share a number they share the lowest of one, so few numbers stand for all.
    numbers = {int(word) for word in sentences.known_words if is_number(word)}
    numbers |= {end for kind in kinds for d in kind.domains if isinstance(d, Numbers) for end in (d.low, d.high)}
    forms = [(kind, _automaton(kind, pieces, numbers)) for kind in kinds for pieces in kind.forms]
    for (kind, form), (other, other_form) in combinations_with_replacement(forms, 2):
        if said := _shared_words(form, other_form, kind is other):
            moves = " and as ".join(map(write, sentences.matches(said)[:2]))
            hint = "Reword one of the sentences, or drop the alias that makes them meet."
            yield Problem(f"{quote(' '.join(said))} reads as {moves}", hint, *source.declaration("moves", other.id))


def moves_not_carried(source: Source) -> Iterator[Problem]:
    """Listing considers many moves at once and plays none, so what is derived for one move must name that move."""
    names = upstream(source.pack.statements, (name for name, _ in VERDICTS))
    for statement, atom in uncarried_moves([each for each in source.pack.statements if each.name in names]):
        head = statement.name
        if atom.name == "played":
            message = f"{head} bears on a verdict but reads played, which a listed move never is"
            hint = "Read considered(Move) instead."
        else:
            message = f"{head} reads the move from {atom.name} but does not carry it in its head"
            hint = f"Write {head}(Move, ...) :- {atom.name}(Move), ... or each move must be listed by itself."
        yield problem_at(statement, atom, message, hint)


def _automaton(kind: MoveKind, pieces: tuple[Piece, ...], numbers: set[int]) -> Automaton:
    steps: Automaton = defaultdict(lambda: defaultdict(set))
    steps[len(pieces), ()][""].add((_END, frozenset()))
    for at, (slot, phrases) in reversed(list(enumerate(pieces))):
        options: Mapping[Words, Term] = dict.fromkeys(phrases, "")
        if slot is not None and isinstance(domain := kind.domains[slot], Names):
            options = domain.spellings
        elif slot is not None:
            options = {(str(number),): number for number in numbers if domain.holds(number)}
        if () in options:  # The piece may be left out.
            steps[at, ()].update((word, set(ways)) for word, ways in steps[at + 1, ()].items())
        for phrase, value in options.items():
            place: Place = (at, ())
            filled = frozenset([] if slot is None else [(slot, value)])
            for done, word in enumerate(phrase, 1):
                steps[place][word].add(((at + 1, phrase[done:]), filled))
                place, filled = (at + 1, phrase[done:]), frozenset()
    return steps


def _shared_words(one: Automaton, other: Automaton, same_kind: bool) -> Words | None:
    """Words that both forms read, as different moves. The two are walked in step, not spelt out."""
    # A state has a place in each, and the slots that only one has filled: None once the two are different moves.
    first: tuple[Place, Place, Filled | None] = (_START, _START, frozenset() if same_kind else None)
    said, waiting = {first: ""}, [first]
    while waiting:
        here, there, filled = state = waiting.pop()
        if here == _END and filled is None:
            return tuple(said[state].split())
        for word in sorted(one[here].keys() & other[there].keys()):
            for (place, own), (other_place, others) in product(one[here][word], other[there][word]):
                unmatched = None if filled is None else filled ^ own ^ others
                if unmatched and len(dict(unmatched)) < len(unmatched):
                    unmatched = None
                if (after := (place, other_place, unmatched)) not in said:
                    said[after] = f"{said[state]} {word}"
                    waiting.append(after)
        if len(said) > _MOST_STATES:
            raise fault("the sentences have too many readings to compare", "Put a fixed word between their slots.")
    return None
