"""An override or a start can lead where no legal game goes. What the rules cannot do there is no fault of theirs."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from checker.errors import Incoherent, bad
from checker.files.record import Record, Submission


@contextmanager
def blamed(record: Record, submissions: Iterable[Submission], file: str = "", line: int = 0) -> Iterator[None]:
    """Lay such a fault at the last override among these submissions, or else at the start."""
    try:
        yield
    except Incoherent as error:
        cause = error.problems[0].message
        overrides = [(each, entry) for each in submissions for entry in each.moves if entry.allowed]
        if overrides:
            submission, entry = overrides[-1]
            move = record.pack.manifest.sentences.write(entry.move)
            message = f'the rules cannot carry on from the allowed move "{move}": {cause}'
            hint = "Take that submission back, and send moves that come to the same thing in an order that they can."
            raise bad(message, hint, submission.file, entry.line) from None
        if record.start:
            hint = "No game could come to this. Correct the start."
            raise bad(
                f"the rules cannot carry on from this start: {cause}",
                hint,
                file or record.file,
                line or record.start.line,
            ) from None
        raise
