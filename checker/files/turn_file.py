"""Reads one submission: YAML, JSON, or the text of an e-mail."""

from __future__ import annotations

import re

from checker.errors import BadInput, Problems, bad, quote
from checker.files.facts import family_for, read_keys, read_value, split_path
from checker.files.game_file import read_senders, read_submission
from checker.files.nodes import MOST_MOVES, check_size, compose, too_many_moves
from checker.files.record import Entry, Stated, Submission
from checker.packs.pack import Manifest
from checker.packs.sentences import BULLET
from checker.packs.terms import Atom, Term
from checker.packs.vocabulary import plain, words

_STRUCTURED = re.compile(r"\A\ufeff?\s*\{|^(?:moves|facts|claims):", re.MULTILINE)
_SIGNATURE = re.compile(r"^--[ \u00a0]?\r?$", re.MULTILINE)
_CONTENT = re.compile(r"(?<![^\r\n])[^\S\r\n]*+([^\s>#][^\r\n#]*)")
_KEYWORD = re.compile(r"(from|fact|claim|note)\b\s*:?\s*(.*)", re.IGNORECASE)
_MOST_LINES = 2 * MOST_MOVES


def read_turn(manifest: Manifest, text: str, file: str) -> Submission:
    check_size(len(text), file)
    problems = Problems(file)
    if file.lower().endswith((".yaml", ".yml", ".json")) or _STRUCTURED.search(text):
        root = compose(text, file)
        with problems.at(root.line):
            if root.get("game") is not None:
                raise bad("this is a game file, not a turn file", "A turn file holds one submission: turn, moves.")
            submission = read_submission(manifest, root, problems)
    else:
        submission = _Mail(manifest, problems).read(text)
    problems.raise_any()
    return submission


class _Mail:
    def __init__(self, manifest: Manifest, problems: Problems) -> None:
        self.manifest, self.problems = manifest, problems
        self.turn: tuple[int, int] | None = None
        self.senders: tuple[Term, ...] = ()
        self.notes: list[str] = []
        self.moves: list[Entry] = []
        self.stated: dict[str, dict[Atom, Stated]] = {"facts": {}, "claims": {}}

    def read(self, text: str) -> Submission:
        file, calendar = self.problems.file or "", self.manifest.calendar
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        text = _SIGNATURE.split(text, maxsplit=1)[0]
        lines, number, seen = [], 1, 0
        for content in _CONTENT.finditer(text):
            number, seen = number + text.count("\n", seen, content.start()), content.start()
            lines.append((number, content[1]))
            if len(lines) > _MOST_LINES:
                raise too_many_moves(file, number)
        if not lines:
            raise bad("the turn is empty", "Give the turn, then a move to a line. Quoted lines are skipped.", file)
        if sum(not _KEYWORD.match(line) for _, line in lines) > MOST_MOVES + 1:
            raise too_many_moves(file, None)
        for number, line in lines:
            with self.problems.at(number):
                self.line(plain(line).strip(), number)
        if self.turn is None:
            hint = f'Begin with a line such as "{calendar.phrase(calendar.opening)}".'
            self.problems.add(lines[0][0], "no line names the turn", hint)
        turn, line_number = self.turn or (0, 0)
        facts, claims = (tuple(section.values()) for section in self.stated.values())
        return Submission(turn, tuple(self.moves), facts, claims, self.senders, " ".join(self.notes), file, line_number)

    def line(self, text: str, number: int) -> None:
        if not text:
            return
        if self.manifest.calendar.find(words(text[:200])) is not None:
            if self.turn is not None:
                raise bad(f"{quote(text)} begins a second turn", "A turn file holds one submission; send it apart.")
            self.turn = (0, number)
            self.turn = (self.manifest.calendar.read(text), number)
            return
        bullet = BULLET.match(text)
        keyword = _KEYWORD.fullmatch(text[bullet.end() :] if bullet else text)
        if keyword is None:
            self.moves.append(Entry(self.manifest.sentences.read(text), number))
        elif keyword[1].casefold() == "note":
            self.notes.append(keyword[2])
        elif keyword[1].casefold() == "from":
            self.sender(keyword[2])
        else:
            self.fact(keyword[1].casefold() + "s", keyword[2], number)

    def sender(self, text: str) -> None:
        if "@" in text:
            raise bad("this looks like a mail's header", "Paste the body of the mail only, or put # before the line.")
        if self.senders:
            raise bad("a second from line", "Name all the senders on one line, with commas.")
        self.senders = read_senders(self.manifest, text)

    def fact(self, section: str, text: str, number: int) -> None:
        path, *value = re.split(r"[=:]", text, maxsplit=1)
        if not value:
            raise _no_value(section, text)
        name, *keys = split_path(path.strip())
        family = family_for(self.manifest, name, section)
        fact = read_keys(family, keys)
        if fact in self.stated[section]:
            raise bad(f"the key {family.path(fact)} is repeated", "Give it once. A name and its aliases are one key.")
        self.stated[section][fact] = Stated(fact, read_value(family, value[0].strip().removesuffix(".")), number)


def _no_value(section: str, text: str) -> BadInput:
    return bad(f"{quote(text)} has no value", f"Write it as  {section[:-1]} name.Key = value")
