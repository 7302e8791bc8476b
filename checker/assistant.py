"""The commands that only read, as tools for a player's own assistant, over the Model Context Protocol."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from checker.api import load_rules, open_game
from checker.errors import BadInput, CasusError, bad, quote
from checker.game import Game
from checker.packs.library import game_ids

_INSTRUCTIONS = """Answers questions about board wargames from the rules that judge them. Quote each answer's citation,
and do not answer from memory. Every tool takes `game`, which is one of: {games}. A move is an exact sentence:
`moves` lists them. A turn is written as `status` writes it. "depends" means that the table has yet to report a fact."""


def server_for(files: Sequence[str], folders: Sequence[Path], seat: str | None) -> MCPServer:
    """A file is read afresh for each call, and no other can be named."""
    packs, lock = load_rules(folders), threading.Lock()
    games = {Path(file).name: file for file in files} | {each: each for each in game_ids()}
    games |= {pack.name: pack.name for pack in packs.packs}
    for file in files:
        open_game(file, packs)
    server = MCPServer("casus", instructions=_INSTRUCTIONS.format(games=", ".join(games)), log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    def asked(name: str, question: Callable[[Game], Any]) -> dict[str, Any]:
        with lock:
            try:
                if name not in games:
                    raise bad(f"there is no game {quote(name)} here", f"Name one of: {', '.join(games)}.")
                game = open_game(games[name], packs)
                return dict(question(game.seen_by(seat) if seat and games[name] in files else game).to_json())
            except CasusError as error:
                if isinstance(error, BadInput) and error.report:
                    return dict(error.report.to_json(), open_lines=[str(each) for each in error.problems])
                raise ToolError(str(error)) from None

    @tool
    def status(game: str) -> dict[str, Any]:
        """The turn in play, who is awaited and for what, and whether the game is over. Call this first."""
        return asked(game, Game.status)

    @tool
    def state(game: str, turn: str | None = None) -> dict[str, Any]:
        """Every figure and fact as a turn ends; by default, the last recorded. Its nested keys, joined by dots, are the
        paths that `why` takes."""
        return asked(game, lambda opened: opened.state(turn))

    @tool
    def moves(
        game: str, player: str | None = None, turn: str | None = None, everything: bool = False
    ) -> dict[str, Any]:
        """The moves that are open, as exact sentences; with `everything`, the illegal ones too. Name a player or a side
        to keep the list short. A move with a number is listed at its lowest, with the range that it allows."""
        return asked(game, lambda opened: opened.moves(turn, player=player, everything=everything))

    @tool
    def read(game: str, text: str, sender: str | None = None) -> dict[str, Any]:
        """Turns a player's mail or loose orders into exact sentences, line by line. Lines of kind "open" were not
        understood, and have candidates to choose from."""
        return asked(game, lambda opened: opened.read(f"{text}\n", sender=sender))

    @tool
    def check(game: str, text: str | None = None, sender: str | None = None) -> dict[str, Any]:
        """Judges a turn, one move to a line, as if it were sent next; with no text, the whole record. Each move is
        legal, illegal or depends, with the rules behind that. Nothing is recorded."""
        return asked(game, lambda opened: opened.check(text and f"{text}\n", sender=sender))

    @tool
    def why(game: str, subject: str, turn: str | None = None) -> dict[str, Any]:
        """For a move's sentence: its verdict, with each rule and fact behind it. For a fact's path, as in `state`, with
        * for any key: its value, and the parts of which it is the sum."""
        return asked(game, lambda opened: opened.why(subject, turn))

    @tool
    def what_if(
        game: str, steps: list[str], without: list[str] | None = None, turn: str | None = None
    ) -> dict[str, Any]:
        """What some steps would change, now and in later turns. A step is a move's sentence, a fact in the words that
        `why` prints, or a turn's name to move on to. `without` strikes recorded moves, and names the later ones that
        would then be illegal."""
        return asked(game, lambda opened: opened.what_if(steps, turn, without=without or ()))

    @tool
    def effects(game: str, move: str) -> dict[str, Any]:
        """What one move gives and costs, whether or not it can be played now. A figure that is not among its changes
        is left as it was; one is listed again whenever its difference changes."""
        return asked(game, lambda opened: opened.effects(move))

    @tool
    def plan(game: str, move: str, turn: str | None = None) -> dict[str, Any]:
        """A legal way to a move, step by step, or the rule that closes it for good. Its turn is the earliest only if
        `earliest` says so; with `depends`, it rests on a guess at facts that the table has not reported."""
        return asked(game, lambda opened: opened.plan(move, turn))

    @tool
    def rules(game: str, words: str = "") -> dict[str, Any]:
        """The encoded rules that hold all the given words, or a rule number, with citations and the cells of any chart
        among them; and what is not checked. With no words, all of them."""
        return asked(game, lambda opened: opened.rules(words))

    return server
