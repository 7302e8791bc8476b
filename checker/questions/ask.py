"""Answers a question in plain English by one of the other commands."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from checker.base.terms import ANY, Atom, Term
from checker.errors import bad, quote
from checker.judging import wording
from checker.judging.figures import path_of
from checker.judging.legal_moves import legal_moves
from checker.judging.referee import Verdict
from checker.judging.replay import Replay
from checker.judging.results import Document, Moves
from checker.judging.starts import referee_of
from checker.language.asking.chatter import without_chatter
from checker.language.asking.understanding import Reader, Reading
from checker.language.english import spoken
from checker.packs.pack import Manifest

if TYPE_CHECKING:
    from checker.game import Game

_LONGEST = 300


@dataclass(frozen=True)
class Answer(Document):
    #: The command that answered, as one would type it after the game's name.
    understood_as: str
    #: None for a question that has no verdict.
    verdict: Verdict | None
    command: str
    answer: Document

    def to_json(self) -> dict[str, Any]:
        """The answering command's own document, headed by how the question was understood."""
        own = {"understood_as": self.understood_as, "verdict": self.verdict, "command": self.command}
        document = self.answer.to_json()
        return {"format": document["format"]} | own | document | own


def understand(game: Game, question: str, turn: str | None = None) -> Reading:
    """The one thing that the question means, or a refusal."""
    if len(question) > _LONGEST:
        raise bad(f"{quote(question)} is too long to be one question", f"Ask it in {_LONGEST} characters or fewer.")
    record = game._record
    asked_in = record.pack.manifest.calendar.read(turn) if turn else record.turn_in_play
    reader, said = Reader(referee_of(record), asked_in), spoken(question)
    readings = reader.read(said)
    if not readings and (bare := without_chatter(question)) != said:
        readings = reader.read(bare)
    if len(readings) == 1:
        return readings[0]
    from checker.language.asking.refusals import ambiguous, unreadable

    raise ambiguous(reader, question, readings) if readings else unreadable(reader, question, said)


def subjects(manifest: Manifest, reading: Reading) -> list[str]:
    """The command's arguments: sentences, a fact's path, words to look for, or the player whose moves are wanted."""
    if reading.fact:
        return [path_of(manifest, reading.fact)]
    if reading.command in ("moves", "rules"):
        return [reading.words] * bool(reading.words)
    return [manifest.sentences.write(move) for move in reading.moves]


def ask(game: Game, question: str, turn: str | None) -> Answer:
    manifest = game._record.pack.manifest
    reading = understand(game, question, turn)
    command, arguments = reading.command, subjects(manifest, reading)
    if reading.turn or turn:
        turn = manifest.calendar.show(reading.turn or manifest.calendar.read(str(turn)))
    answer: Document
    if command == "moves":
        answer = (
            _like(game._at(turn), reading.moves) if reading.moves else game.moves(turn, player=reading.words or None)
        )
    elif command == "what-if":
        answer = game.what_if(arguments, turn)
    elif command in ("why", "plan"):
        answer = game.why(arguments[0], turn) if command == "why" else game.plan(arguments[0], turn)
    elif command == "rules":
        answer = game.rules(reading.words)
    else:
        answer = game.state(turn) if command == "state" else game.graph(turn)
    said = [command, *["--player"] * (command == "moves" and bool(arguments)), *(f'"{each}"' for each in arguments)]
    said += [f'--turn "{turn}"'] * bool(turn and command != "rules")
    if command == "moves" and reading.moves:
        said.append(f" # only: {'; '.join(_shape(manifest, pattern) for pattern in reading.moves)}")
    return Answer(" ".join(said), getattr(answer, "verdict", None), command, answer)


def _like(replay: Replay, patterns: tuple[Atom, ...]) -> Moves:
    """The open moves that fit the patterns."""
    listed = []
    for pattern in patterns:
        kind = replay.manifest.sentences.kinds[pattern[0]]
        amount: Term = pattern[kind.amount] if kind.amount else ANY
        for option in legal_moves(replay.referee, replay.position, [kind.with_amount(pattern, ANY)]):
            if not isinstance(amount, int):
                listed.append(option)
            elif option.span and option.span[0] <= amount <= option.span[1]:
                listed.append(option._replace(move=kind.with_amount(option.move, amount), span=(amount, amount)))
    return Moves(replay.turn, tuple(wording.listed(replay.referee, option) for option in listed), replay.warnings())


def _shape(manifest: Manifest, pattern: Atom) -> str:
    """A sentence with "..." in its open slots."""
    kind = manifest.sentences.kinds[pattern[0]]
    known = {
        slot.upper(): "..." if value is ANY else str(kind.slots[slot].show(value))
        for slot, value in zip(kind.slots, pattern[1:], strict=True)
    }
    return re.sub(r"\((e?s)\)", r"\1", " ".join(known.get(word, word) for word in kind.shape.split()))
