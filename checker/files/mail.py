"""Reads a submission in plain text, as pasted from an e-mail. A line is read, or refused, or plainly no move."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from checker.errors import Problems, bad, quote
from checker.files.facts import family_for, read_keys, read_value, split_path
from checker.files.game_file import read_senders
from checker.files.nodes import MOST_MOVES, too_many_moves
from checker.files.record import Entry, Stated, Submission
from checker.packs.pack import Manifest
from checker.packs.sentences import without_bullet
from checker.packs.terms import Atom, Term
from checker.packs.vocabulary import said_in, tidy

_SIGNATURE = re.compile(r"\n--([ \u00a0]*)(?=\n|\Z)")
#: A word processor's soft breaks end a line, and so a comment, though an editor does not number them.
_REST = r"[^\n\v\f\x85\u2028\u2029]*+"
#: The next line to look at. "#1" may number a move, and a mailbox file puts ">" before a line that begins "From ".
_LINE = re.compile(rf"(?:\s++|>(?!From [^@\n]*+(?!@))[^\n]*+|#(?!\d){_REST})*+({_REST})")
_KEYWORD = re.compile(r"(from\b|fact\b|claim\b|note(?=\s*:))\s*:?\s*(.*)", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"(\w++)[^=]*+=")
#: A heading, or a line ruled with marks.
_LAYOUT = re.compile(r"(?:moves|facts|claims) ?:|[\W_]*", re.IGNORECASE)
_NUMBERED_BY_HASH = re.compile(r"#\d+\W+\w")
_OPENS_AS_DATA = re.compile(r"(?:\s|#.*+)*+(?:(\{)|---\s|(?:turn|from|note|facts|moves|claims|game|format) *:)", re.I)
_SECTION = re.compile(r"\n(?:game *:|(?:facts|claims) *:(?!\s*+(?:fact|claim)\s)|moves *:(?:\s|#.*+)*+[-\[])", re.I)
_MOST_LINES = 2 * MOST_MOVES
_MOST_SIGNATURE_LINES = 100


def _unified(text: str) -> str:
    """The text with one kind of line end, and one more in front: a line's number is the count of those before it."""
    return "\n" + text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def is_mail(text: str) -> bool:
    """Whether text that has no telling file name is plain text rather than YAML or JSON."""
    text = _unified(text)
    opening = _OPENS_AS_DATA.match(text)
    return not opening or not opening[1] and (not _SECTION.search(text) or bool(_SIGNATURE.search(text)))


def read_mail(manifest: Manifest, text: str, problems: Problems) -> Submission | None:
    """None if it names no turn that can be read."""
    return _Mail(manifest, problems).read(_unified(text))


def _lines(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, nor plainly quoted or a comment, with its number."""
    number, seen = 0, 0
    for found in _LINE.finditer(text, start, end):
        if found[1]:
            number, seen = number + text.count("\n", seen, found.start(1)), found.start(1)
            yield number, found[1]


class _Mail:
    def __init__(self, manifest: Manifest, problems: Problems) -> None:
        self.manifest, self.problems = manifest, problems
        self.turn: int | None = None
        self.turn_line = 0
        self.senders: tuple[Term, ...] = ()
        self.notes: list[str] = []
        self.moves: list[Entry] = []
        self.stated: dict[str, dict[Atom, Stated]] = {"facts": {}, "claims": {}}
        self.skipped: list[tuple[int, str]] = []

    def read(self, text: str) -> Submission | None:
        file, calendar = self.problems.file or "", self.manifest.calendar
        signature = _SIGNATURE.search(text)
        lines = list(islice(_lines(text, 0, signature.start() if signature else len(text)), _MOST_LINES + 1))
        if len(lines) > _MOST_LINES:
            raise bad(f"more than {MOST_MOVES:,} moves, or {_MOST_LINES:,} lines", "Send it in parts.", file)
        for number, line in lines:
            with self.problems.at(number):
                self.line(line, number)
            if len(self.moves) > MOST_MOVES:
                raise too_many_moves(file, number)
        if signature:
            self.signature(text, signature)
        if not lines and not self.problems.found:
            raise bad("the turn is empty", "Give the turn, then a move to a line. Quoted lines are skipped.", file)
        if not self.turn_line:
            hint = f'Begin with a line such as "{calendar.phrase(calendar.opening)}".'
            self.problems.add(lines[0][0] if lines else 1, "no line names the turn", hint)
        if self.turn is None:
            return None
        facts, claims = (tuple(section.values()) for section in self.stated.values())
        note, skipped = " ".join(self.notes), tuple(self.skipped)
        return Submission(
            self.turn, tuple(self.moves), facts, claims, self.senders, note, file, self.turn_line, skipped
        )

    def signature(self, text: str, mark: re.Match[str]) -> None:
        """Mail programs drop the space from "-- ", but a bare "--" may as well be a rule drawn between moves."""
        lines = list(islice(_lines(text, mark.end(), len(text)), _MOST_SIGNATURE_LINES))
        doubtful = [(number, line) for number, line in lines if self.may_be_played(line.partition("#")[0])]
        if mark[1]:
            self.skipped += [(number, f"{quote(line)} is below the signature line") for number, line in doubtful]
        elif doubtful or len(lines) == _MOST_SIGNATURE_LINES:
            hint = 'Remove it to have those lines read, or make it "-- ", with a space, to have them skipped.'
            cause = '"--" may begin a signature, but what follows may hold moves'
            self.problems.add(text.count("\n", 0, mark.end()), cause, hint)

    def may_be_played(self, line: str) -> bool:
        text = without_bullet(tidy(line))
        return bool(re.match(r"(?i)(?:fact|claim)\b.*[=:]", text)) or self.manifest.sentences.resembles(said_in(text))

    def line(self, line: str, number: int) -> None:
        if line[0] == ">":
            self.skipped.append((number, f"{quote(line)} is quoted, though a mail program may have added the >"))
            return
        if _NUMBERED_BY_HASH.match(line):
            hint = 'Number a move as "1." instead, or put a space after the # of a comment.'
            raise bad(f"{quote(line)} may be a numbered move or a comment", hint)
        line = line.partition("#")[0]
        text = tidy(line)
        bare = without_bullet(text)
        if _LAYOUT.fullmatch(text):
            return
        if keyword := _KEYWORD.fullmatch(bare):
            word = keyword[1].casefold()
            if word == "note":
                self.notes.append(" ".join(line.partition(":")[2].split()) if bare == text else keyword[2])
            elif word == "from":
                self.sender(keyword[2].removesuffix(":"))
            else:
                self.fact(f"{word}s", keyword[2], number)
        elif self.names_a_turn(bare):
            if self.turn_line:
                raise bad(f"{quote(text)} begins a second turn", "A turn file holds one submission; send it apart.")
            self.turn_line = number
            self.turn = self.manifest.calendar.read(bare)
        elif (named := _ASSIGNMENT.match(bare)) and (family := self.manifest.facts.get(named[1].casefold())):
            word = "fact" if family.kind == "reported" else "claim"
            raise bad(f"{quote(text)} is not a move of this game", f'If it is a {word}, begin the line with "{word}".')
        else:
            self.moves.append(Entry(self.manifest.sentences.read(text), number))

    def names_a_turn(self, text: str) -> bool:
        calendar, said = self.manifest.calendar, said_in(text)
        if calendar.find(said) is not None:
            return True
        short = not self.turn_line and len(said) <= 4
        return short and calendar.respelt(said) is not None and not self.manifest.sentences.matches(said)

    def sender(self, text: str) -> None:
        if "@" in text:
            raise bad("this looks like a mail's header", "Paste the body of the mail only, or put # before the line.")
        if self.senders:
            raise bad("a second from line", "Name all the senders on one line, with commas.")
        self.senders = read_senders(self.manifest, text)

    def fact(self, section: str, text: str, number: int) -> None:
        path, *value = re.split(r"[=:]", text, maxsplit=1)
        if not value:
            raise bad(f"{quote(text)} has no value", f"Write it as  {section[:-1]} name.Key = value")
        name, *keys = split_path(path)
        family = family_for(self.manifest, name, section)
        fact = read_keys(family, keys)
        if fact in self.stated[section]:
            raise bad(f"the key {family.path(fact)} is repeated", "Give it once. A name and its aliases are one key.")
        self.stated[section][fact] = Stated(fact, read_value(family, value[0].strip().removesuffix(".")), number)
