"""The commands that only read, as tools for a player's own assistant, over the Model Context Protocol."""

import json
import os
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations

from checker.answers.verdicts import as_read_json
from checker.api import load_rules, open_game
from checker.base.spelling import keyword
from checker.errors import BadInput, CasusError, bad, problem_data, quote
from checker.files.record import Record
from checker.game import Game
from checker.packs.library import game_ids

#: The most characters in an answer or an error. Assistants cut or refuse much longer ones.
_MOST = 20_000
_INSTRUCTIONS = """Answers questions about board wargames from the rules that judge them. Quote each answer's citation,
and do not answer from memory. Every tool takes `game`, which is one of: {games}. A move is an exact sentence:
`moves` lists them. A turn is written as `status` writes it. "depends" means that the table has yet to report a fact.
A long answer has `page` and `pages`: ask again with the next `page` for more. Its lists and texts run on from page to
page, and an item marked `continued` is more of the one before it."""


class _Server(MCPServer):
    async def call_tool(self, *arguments: Any, **named: Any) -> Any:
        """Errors are cut here, since the SDK's own, about a call's arguments, can be long too."""
        try:
            return await super().call_tool(*arguments, **named)
        except ToolError as error:
            if len(str(error)) <= _MOST:
                raise
            raise ToolError(f"{str(error)[: _MOST - 100]}\n... and more. Mend these first.") from None


def setting(files: Sequence[str], folders: Sequence[Path], seat: str | None) -> dict[str, Any]:
    """What to add to an assistant's settings. It relies on no PATH and no working folder."""
    server_for(files, folders, seat)  # A mistake is better shown now than in the assistant's log.
    # -P keeps the working folder off the import path.
    arguments = ["-P", "-m", "checker", "mcp"]
    arguments += [str(Path(file).absolute()) if os.path.isfile(file) else file for file in files]
    arguments += [word for folder in folders for word in ("--rules", str(folder.absolute()))]
    arguments += ["--as", seat] if seat else []
    # The interpreter is not resolved: a link's target would be outside the environment that holds casus.
    return {"mcpServers": {"casus": {"command": sys.executable, "args": arguments}}}


def server_for(files: Sequence[str], folders: Sequence[Path], seat: str | None) -> MCPServer:
    """A file is read afresh for each call, and no other can be named."""
    packs, lock = load_rules(folders), threading.Lock()
    for file in files:
        open_game(file, packs)
    paths = _by_name([Path(file) for file in files if os.path.isfile(file)])
    given_ids = [file for file in files if not os.path.isfile(file)]
    ids = (*given_ids, *game_ids(), *(pack.name for pack in packs.packs))
    openings = {f"{each} (opening)" if each in paths else each: each for each in ids}
    names = ", ".join([*paths, *openings])
    server = _Server("casus", instructions=_INSTRUCTIONS.format(games=names), log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    def game_named(name: str) -> Game:
        if name in paths:
            game = open_game(paths[name], packs)
        elif name in openings:
            # `open_game` would prefer a file of that name in the working folder.
            game = Game(Record(packs.named(keyword(openings[name])), file=name))
        else:
            raise bad(f"there is no game {quote(name)} here", f"Name one of: {names}.")
        return game.seen_by(seat) if seat and (name in paths or openings[name] in given_ids) else game

    def asked(name: str, page: int, question: Callable[[Game], dict[str, Any]]) -> CallToolResult:
        with lock:
            try:
                pages = _pages(question(game_named(name)))
            except CasusError as error:
                raise ToolError(str(error)) from None
        if not 1 <= page <= len(pages):
            raise ToolError(f"there is no such page: the first is 1, and the last is {len(pages)}")
        # The text is written here because some versions of the SDK indent it, which would overfill a page.
        content = TextContent(type="text", text=_text(pages[page - 1]))
        return CallToolResult(content=[content], structured_content=pages[page - 1])

    @tool
    def status(game: str, page: int = 1) -> CallToolResult:
        """The turn in play, who is awaited and for what, and whether the game is over. Call this first."""
        return asked(game, page, lambda opened: opened.status().to_json())

    @tool
    def state(game: str, turn: str | None = None, page: int = 1) -> CallToolResult:
        """Every figure and fact as a turn ends; by default, the last recorded. Its nested keys, joined by dots, are the
        paths that `why` takes."""
        return asked(game, page, lambda opened: opened.state(turn).to_json())

    @tool
    def moves(
        game: str, player: str | None = None, turn: str | None = None, everything: bool = False, page: int = 1
    ) -> CallToolResult:
        """The moves that are open, as exact sentences; with `everything`, the illegal ones too. Name a player or a side
        to keep the list short. A move with a number is listed at its lowest, with the range that it allows."""
        return asked(game, page, lambda opened: opened.moves(turn, player=player, everything=everything).to_json())

    @tool
    def read(game: str, text: str, sender: str | None = None, page: int = 1) -> CallToolResult:
        """Turns a player's mail or loose orders into exact sentences, line by line. Lines of kind "open" were not
        understood, and have candidates to choose from."""
        return asked(game, page, lambda opened: opened.read(f"{text}\n", sender=sender).to_json())

    @tool
    def check(game: str, text: str | None = None, sender: str | None = None, page: int = 1) -> CallToolResult:
        """Judges a turn, one move to a line, as if it were sent next; with no text, the whole record. Each move is
        legal, illegal or depends, with the rules behind that. The turn's verdict is "open" while a line is not
        understood: `errors` has its candidates. It is "empty" if the text holds no order. Nothing is recorded.
        In any `draft`, the lines of kind "talk" or "old" were not judged."""
        return asked(game, page, lambda opened: _checked(opened, text, sender))

    @tool
    def why(game: str, subject: str, turn: str | None = None, page: int = 1) -> CallToolResult:
        """For a move's sentence: its verdict, with each rule and fact behind it. For a fact's path, as in `state`, with
        * for any key: its value, and the parts of which it is the sum."""
        return asked(game, page, lambda opened: opened.why(subject, turn).to_json())

    @tool
    def what_if(
        game: str, steps: list[str], without: list[str] | None = None, turn: str | None = None, page: int = 1
    ) -> CallToolResult:
        """What some steps would change, now and in later turns. A step is a move's sentence, a fact in the words that
        `why` prints, or a turn's name to move on to. `without` strikes recorded moves, and names the later ones that
        would then be illegal."""
        return asked(game, page, lambda opened: opened.what_if(steps, turn, without=without or ()).to_json())

    @tool
    def effects(game: str, move: str, page: int = 1) -> CallToolResult:
        """What one move gives and costs, whether or not it can be played now. A figure that is not among its changes
        is left as it was; one is listed again whenever its difference changes."""
        return asked(game, page, lambda opened: opened.effects(move).to_json())

    @tool
    def plan(game: str, move: str, turn: str | None = None, page: int = 1) -> CallToolResult:
        """A legal way to a move, step by step, or the rule that closes it for good. Its turn is the earliest only if
        `earliest` says so; with `depends`, it rests on a guess at facts that the table has not reported."""
        return asked(game, page, lambda opened: opened.plan(move, turn).to_json())

    @tool
    def rules(game: str, words: str = "", page: int = 1) -> CallToolResult:
        """The encoded rules that hold all the given words, or a rule number, with citations and the cells of any chart
        among them; and what is not checked. With no words, all of them."""
        return asked(game, page, lambda opened: opened.rules(words).to_json())

    return server


def _by_name(files: Sequence[Path]) -> dict[str, Path]:
    """Each file under its name, with as many of its folders as tell it from the others."""
    distinct = {file.resolve(): file for file in files}.values()
    paths = {file.absolute().parts: file for file in distinct}
    named = {}
    for parts, file in paths.items():
        depth = 1
        while sum(other[-depth:] == parts[-depth:] for other in paths) > 1:
            depth += 1
        named[Path(*parts[-depth:]).as_posix()] = file
    return named


def _checked(game: Game, text: str | None, sender: str | None) -> dict[str, Any]:
    """The command line's JSON. A tool has no exit status, so the verdict itself says when there is no whole turn."""
    if text is None:
        return game.check().to_json()
    try:
        report = game.check(f"{text}\n", sender=sender)
    except BadInput as error:
        if not error.report:
            raise
        errors = list(map(problem_data, error.problems))
        return {**error.as_read(), "open_lines": list(map(str, error.problems)), "errors": errors}
    is_empty = report.verdict == "legal" and any(each.kind == "empty" for each in report.remarks)
    return as_read_json(report, game.read(f"{text}\n", sender=sender)) | ({"verdict": "empty"} if is_empty else {})


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _pages(answer: dict[str, Any]) -> list[dict[str, Any]]:
    """A long answer's single values, such as its verdict, are on every page. The rest follows, shortest first."""
    if len(_text(answer)) <= _MOST:
        return [answer]
    sizes = {key: len(_text(value)) for key, value in answer.items()}
    head = {key: value for key, value in answer.items() if sizes[key] < 200 and not isinstance(value, dict | list)}
    rest = {key: answer[key] for key in sorted(answer, key=sizes.__getitem__) if key not in head}
    parts = _parts(rest, _MOST - len(_text(head)) - 50)
    return [{**head, "page": number, "pages": len(parts), **part} for number, part in enumerate(parts, 1)]


def _parts(value: Any, room: int) -> list[Any]:
    """The value in parts of its own shape, each of at most `room` characters."""
    if len(_text(value)) <= room:
        return [value]
    if isinstance(value, str):
        return _parts(value[: len(value) // 2], room) + _parts(value[len(value) // 2 :], room)
    is_dict = isinstance(value, dict)
    groups: list[dict[Any, Any]] = []
    free = 0
    for key, item in value.items() if is_dict else enumerate(value):
        # An eighth is held back for the item's key, and so that short items can share a page with a long one.
        for is_more, part in enumerate(_parts(item, room * 7 // 8)):
            if is_more and not is_dict and isinstance(part, dict):
                part = {"continued": True, **part}
            size = len(_text({key: part}))
            if is_more or size > free:
                groups.append({})
                free = room
            groups[-1][key] = part
            free -= size
    return groups if is_dict else [list(group.values()) for group in groups]
