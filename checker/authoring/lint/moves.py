"""Checks on the kinds of move: no sentence reads as two moves, and each kind can be listed at once."""

from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

from checker.authoring.lint.source import Source, problem_at
from checker.base.spelling import Words, is_number
from checker.base.terms import Term, write
from checker.errors import Problem, fault, quote
from checker.packs.batching import VERDICTS, uncarried_moves
from checker.packs.sentences import MoveKind, Piece
from checker.packs.vocabulary import Names, Numbers

#: For each piece of a sentence, its slot and what may stand there, by first word.
Form: TypeAlias = list[tuple[int | None, Mapping[str, list[tuple[Words, Term]]]]]

_MOST_STATES = 200_000


class _TwoReadings(NamedTuple):
    """Two readings of the same words, part of the way through."""

    pieces: tuple[int, int]
    #: Words that one reading has taken and the other has yet to, and which of the two is ahead.
    lead: Words
    leader: int
    #: Slots that only one reading has filled. None once the two are known to be different moves.
    filled: frozenset[tuple[int, Term]] | None


def ambiguous_sentences(source: Source) -> Iterator[Problem]:
    """A sentence that fits two moves is refused at the table, so one of them may be impossible to write."""
    sentences = source.pack.manifest.sentences
    kinds = sentences.kinds.values()
    # If two ranges share a number they share the lowest of one, so few numbers stand for all.
    numbers = {int(word) for word in sentences.known_words if is_number(word)}
    numbers |= {end for kind in kinds for d in kind.domains if isinstance(d, Numbers) for end in (d.low, d.high)}
    forms = [(kind, _form(kind, pieces, numbers)) for kind in kinds for pieces in kind.forms]
    for (kind, form), (other, other_form) in combinations_with_replacement(forms, 2):
        if said := _shared_words(form, other_form, kind is other):
            moves = " and as ".join(map(write, sentences.matches(said)[:2]))
            hint = "Reword one of the sentences, or drop the alias that makes them meet."
            yield Problem(f"{quote(' '.join(said))} reads as {moves}", hint, *source.declaration("moves", other.id))


def moves_not_carried(source: Source) -> Iterator[Problem]:
    """Listing considers many moves at once and plays none, so what is derived for one move must name that move."""
    statements, upstream = source.pack.statements, {name for name, _ in VERDICTS}
    while more := {read[0] for each in statements if each.name in upstream for read in each.reads} - upstream:
        upstream |= more
    for statement, atom in uncarried_moves([each for each in statements if each.name in upstream]):
        head = statement.name
        if atom.name == "played":
            message = f"{head} bears on a verdict but reads played, which a listed move never is"
            hint = "Read considered(Move) instead."
        else:
            message = f"{head} reads the move from {atom.name} but does not carry it in its head"
            hint = f"Write {head}(Move, ...) :- {atom.name}(Move), ... or each move must be listed by itself."
        yield problem_at(statement, atom, message, hint)


def _form(kind: MoveKind, pieces: tuple[Piece, ...], numbers: set[int]) -> Form:
    form: Form = []
    for slot, phrases in pieces:
        options: Mapping[Words, Term] = dict.fromkeys(phrases, "")
        if slot is not None:
            domain = kind.domains[slot]
            if isinstance(domain, Names):
                options = domain.spellings
            else:
                options = {(str(number),): number for number in sorted(numbers) if domain.holds(number)}
        by_first: dict[str, list[tuple[Words, Term]]] = {}
        for phrase, value in options.items():
            by_first.setdefault(phrase[0] if phrase else "", []).append((phrase, value))
        form.append((slot, by_first))
    return form


def _shared_words(one: Form, other: Form, same_kind: bool) -> Words | None:
    """Words that both forms read, as different moves. The two are walked in step, not spelt out."""
    forms, ends = (one, other), (len(one), len(other))
    first = _TwoReadings((0, 0), (), 0, frozenset() if same_kind else None)
    said: dict[_TwoReadings, Words] = {first: ()}
    waiting = [first]
    while waiting:
        state = waiting.pop()
        if state.pieces == ends and not state.lead and state.filled is None:
            return said[state]
        # The reading that is behind goes next. When they are level the first does, unless it has ended.
        side = 1 - state.leader if state.lead else 1 if state.pieces[0] == ends[0] else 0
        if state.pieces[side] < ends[side]:
            for after, words in _next_readings(state, side, forms[side]):
                if after not in said:
                    said[after] = said[state] + words
                    waiting.append(after)
        if len(said) > _MOST_STATES:
            raise fault("the sentences have too many readings to compare", "Put a fixed word between their slots.")
    return None


def _next_readings(state: _TwoReadings, side: int, form: Form) -> Iterator[tuple[_TwoReadings, Words]]:
    slot, by_first = form[state.pieces[side]]
    lead, pieces = state.lead, (state.pieces[0] + 1 - side, state.pieces[1] + side)
    for first in (lead[0], "") if lead else by_first:
        for phrase, value in by_first.get(first, ()):
            if phrase[: len(lead)] != lead[: len(phrase)]:
                continue
            filled = state.filled
            if filled is not None and slot is not None:
                differs = any(at == slot and earlier != value for at, earlier in filled)
                filled = None if differs else filled ^ {(slot, value)}
            new = phrase[len(lead) :]
            rest = new or lead[len(phrase) :]
            yield _TwoReadings(pieces, rest, side if new else state.leader if rest else 0, filled), new
