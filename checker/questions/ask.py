"""Answers a question in plain English by one of the other commands."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from checker.judging import wording
from checker.judging.referee import Verdict
from checker.judging.results import Document, Moves
from checker.judging.starts import referee_of
from checker.judging.survey import survey
from checker.packs.pack import Manifest
from checker.packs.terms import ANY, Atom
from checker.questions.understanding import understand

if TYPE_CHECKING:
    from checker.game import Game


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


def ask(game: Game, question: str, turn: str | None) -> Answer:
    record = game._record
    manifest = record.pack.manifest
    asked_in = manifest.calendar.read(turn) if turn else record.turn_in_play
    command, moves, fact, words, when = understand(referee_of(record), question, asked_in)
    turn = manifest.calendar.show(when) if when else turn
    subjects = [_path(manifest, fact)] if fact else [_sentence(manifest, move) for move in moves]
    answer: Document
    if command == "moves" and moves:
        replay = game._at(turn)
        listed = (wording.listed(replay.referee, option) for option in survey(replay.referee, replay.position, moves))
        answer = Moves(replay.turn, tuple(listed), replay.warnings())
    elif command == "moves":
        answer = game.moves(turn, player=words or None)
    elif command == "what-if":
        answer = game.what_if(subjects, turn)
    elif command in ("why", "plan"):
        answer = (game.why if command == "why" else game.plan)(subjects[0], turn)
    else:
        answer = (
            game.rules(words) if command == "rules" else game.state(turn) if command == "state" else game.graph(turn)
        )
    said = [command, *["like"] * (command == "moves" and bool(moves)), *(f'"{subject}"' for subject in subjects)]
    said += [f"--player {words}" if command == "moves" else f'"{words}"'] * bool(words)
    said += [f'--turn "{turn}"'] * bool(turn and command != "rules")
    return Answer(" ".join(said), getattr(answer, "verdict", None), command, answer)


def _path(manifest: Manifest, pattern: Atom) -> str:
    keys = ["*" if key is ANY else manifest.names[key] for key in pattern[1:]]
    return ".".join([pattern[0], *keys]).rstrip("*.")


def _sentence(manifest: Manifest, pattern: Atom) -> str:
    if ANY not in pattern:
        return manifest.sentences.write(pattern)
    kind = manifest.sentences.kinds[pattern[0]]
    known = {
        slot.upper(): str(kind.slots[slot].show(value))
        for slot, value in zip(kind.slots, pattern[1:], strict=True)
        if value is not ANY
    }
    return " ".join(known.get(word, word) for word in kind.shape.split())
