"""The moves open after a draft, gathered into rows that differ in one word."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from checker.base.terms import Atom
from checker.files.record import Submission
from checker.game import Game
from checker.judging.legal_moves import Option, legal_moves
from checker.packs.pack import Manifest
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Names, Numbers
from checker.web.moments import in_draft


@dataclass(frozen=True)
class Choice:
    label: str
    move: str
    verdict: str
    #: The amounts that have this verdict.
    span: tuple[int, int] | None


@dataclass(frozen=True)
class Row:
    kind: str
    #: What the moves have in common: one piece, or two with an amount between them. Empty for whole sentences.
    stem: tuple[str, ...]
    players: tuple[str, ...]
    #: The bounds of the amount, if the moves have one.
    bounds: tuple[int, int] | None
    choices: list[Choice]


def rows_after(game: Game, draft: Submission, refused: bool) -> list[Row]:
    """With `refused`, the illegal moves too."""
    replay = in_draft(game, draft, len(draft.moves))
    manifest = replay.manifest
    senders = manifest.players_of(draft.senders)
    rows: dict[object, Row] = {}
    for option in legal_moves(replay.referee, replay.position, everything=refused):
        if not senders or manifest.is_made_by(option.move, senders):
            for key, row in _rows_of(manifest, option):
                if rows.setdefault(key, row) is not row:
                    rows[key].choices.extend(row.choices)
    return sorted(rows.values(), key=lambda row: all(each.verdict == "illegal" for each in row.choices))


def kinds_of(manifest: Manifest) -> dict[str, str]:
    """Each kind of move by its id, as a sentence with gaps."""
    return {
        kind.id: " ".join(
            "…" if word.isupper() and word.lower() in kind.slots else re.sub(r"\((e?s)\)", r"\1", word)
            for word in kind.shape.split()
        )
        for kind in manifest.sentences.kinds.values()
    }


def _rows_of(manifest: Manifest, option: Option) -> Iterator[tuple[object, Row]]:
    """Rows of one choice each, under the key of the row that they belong to."""
    kind = manifest.sentences.kinds[option.move[0]]
    numbers = kind.domains[kind.amount - 1] if kind.amount else None
    if isinstance(numbers, Numbers) and numbers.die and option.span:
        for face in range(option.span[0], option.span[1] + 1):
            yield _row(manifest, kind, kind.with_amount(option.move, face), option._replace(span=None), kind.amount)
    else:
        slots = [
            at
            for at, (name, domain) in enumerate(kind.slots.items(), 1)
            if isinstance(domain, Names) and name not in kind.by
        ]
        yield _row(manifest, kind, option.move, option, slots[-1] if slots else None)


def _row(manifest: Manifest, kind: MoveKind, move: Atom, option: Option, slot: int | None) -> tuple[object, Row]:
    sentence = manifest.sentences.write(move)
    members = (member for maker in kind.makers(move) for member in manifest.members(maker))
    players = tuple(dict.fromkeys(map(manifest.senders.show, filter(manifest.senders.holds, members))))
    if slot is None and option.span is None:
        return (kind.id, players), Row(kind.id, (), players, None, [Choice(sentence, sentence, option.verdict, None)])
    label, stem = "Add", sentence
    if slot is not None:
        label = str(kind.domains[slot - 1].show(move[slot]))
        before, _, after = sentence.rpartition(label)
        stem = f"{before.removesuffix('the ')}…{after}"
    pieces, bounds = [stem], None
    if option.span is not None and kind.amount:
        amounts = kind.amounts
        pieces, bounds = re.split(rf"(?<!\S){move[kind.amount]}(?!\S)", stem, maxsplit=1), (amounts[0], amounts[-1])
    key = tuple(part for at, part in enumerate(move) if at not in (slot, kind.amount))
    choice = Choice(label, sentence, option.verdict, option.span)
    return key, Row(kind.id, tuple(pieces), players, bounds, [choice])
