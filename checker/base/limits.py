"""How large a file, and a submission from a seat, may be."""

from checker.errors import BadInput, bad

MOST_BYTES = 5_000_000
MOST_MOVES = 10_000
MOST_LEVELS = 32
MOST_NODES = 250_000
#: For one submission from a seat: its characters, the lines in it that play something, and those of them that wait.
MOST_SEAT_CHARACTERS, MOST_SEAT_PLAYS, MOST_SEAT_ORDERS = 20_000, 200, 30


def check_size(size: int, file: str) -> None:
    if size > MOST_BYTES:
        raise too_large("the file is larger than 5 MB", file)


def too_many_moves(file: str, line: int | None) -> BadInput:
    return too_large(f"more than {MOST_MOVES:,} moves", file, line)


def too_large(message: str, file: str, line: int | None = None) -> BadInput:
    return bad(message, None, file, line, terminal_hint="Continue from a position written by `casus state --save`.")
