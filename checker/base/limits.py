"""How large a file may be."""

from checker.errors import bad

MOST_BYTES = 5_000_000
MOST_MOVES = 10_000
MOST_LEVELS = 32
MOST_NODES = 250_000
#: For one submission from a seat: its characters, the lines in it that play something, and those of them that wait.
MOST_SEAT_CHARACTERS, MOST_SEAT_PLAYS, MOST_SEAT_ORDERS = 20_000, 200, 30
_SAVE_IT = "Continue from a position written by `casus state --save`."


def check_size(size: int, file: str) -> None:
    if size > MOST_BYTES:
        raise bad("the file is larger than 5 MB", None, file, terminal_hint=_SAVE_IT)


def too_many_moves(file: str, line: int | None) -> Exception:
    return bad(f"more than {MOST_MOVES:,} moves", None, file, line, terminal_hint=_SAVE_IT)
