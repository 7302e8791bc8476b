"""Reads a file, or standard input, as text; and the limits on how large a file or a turn may be."""

import codecs
import sys
from pathlib import Path

from checker.errors import BadInput, bad

MOST_BYTES = 5_000_000
MOST_MOVES = 10_000
#: For one submission from a seat: its characters, the lines in it that play something, and those of them that wait.
MOST_SEAT_CHARACTERS, MOST_SEAT_PLAYS, MOST_SEAT_ORDERS = 20_000, 200, 30


def check_size(size: int, file: str) -> None:
    if size > MOST_BYTES:
        raise too_large("the file is larger than 5 MB", file)


def too_many_moves(file: str, line: int | None) -> BadInput:
    return too_large(f"more than {MOST_MOVES:,} moves", file, line)


def too_large(message: str, file: str, line: int | None = None) -> BadInput:
    return bad(message, None, file, line, terminal_hint="Continue from a position written by `casus state --save`.")


def read_text(path: str | Path) -> str:
    """A file's text, or standard input's for "-", with line ends and any byte-order mark as they were."""
    return decoded(read_bytes(path), "stdin" if path == "-" else str(path))


def read_bytes(path: str | Path, most: int = MOST_BYTES) -> bytes:
    """One byte more than `most` is read of a longer file, so that its reader can refuse it."""
    name = "stdin" if path == "-" else str(path)
    if path == "-" and sys.stdin is None:
        raise bad("standard input is closed", "Pipe the text in, or name a file.", name)
    try:
        if path == "-":
            return sys.stdin.buffer.read(most + 1)
        with open(path, "rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise bad(f"cannot read the file: {cause}", "Check its name and permissions.", name) from None


def encoding_of(data: bytes) -> str:
    """UTF-8, or UTF-16 with its mark as PowerShell and Excel write it."""
    return {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(data[:2], "utf-8")


def decoded(data: bytes, name: str) -> str:
    """Any byte-order mark is kept, so that it can be written back."""
    check_size(len(data), name)
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise bad("the file is not UTF-8 text", "Save it again with the encoding UTF-8.", name, line) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise bad("the file is not UTF-8 text: it holds NUL bytes", "Save it again as plain UTF-8 text.", name, line)
    return text


def check_text(text: str, file: str, line: int | None = None) -> None:
    """Refuse text, from whatever source, that could not be saved as a file and read again."""
    check_size(len(text), file)
    try:
        check_size(len(text.encode("utf-8")), file)
    except UnicodeEncodeError as error:
        line = line or text.count("\n", 0, error.start) + 1
        raise bad("the text holds half of a Unicode character", "Remove the lone surrogate.", file, line) from None
