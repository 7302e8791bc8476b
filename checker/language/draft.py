"""A turn line by line, as it was read or as it is recorded, for a person to change and confirm."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from checker.base.terms import Atom, Term
from checker.base.text_files import MOST_MOVES, too_many_moves
from checker.errors import Problem, Problems, bad, printable, quote
from checker.files.record import FORMAT, Entry, LineNote, Stated, Submission, Waiting
from checker.game import Game
from checker.judging.results import private
from checker.judging.secrecy import may_hide
from checker.language.exact_lines import NO_ORDERS, PASS, PLAYS, Exact, canonical, may_run_on, read_exact
from checker.packs.pack import UMPIRE, Manifest

Kind: TypeAlias = Literal["exact", "read", "open", "talk", "old"]


@dataclass(frozen=True)
class DraftLine:
    """A sentence or an item of a list. Its public fields give what it plays or offers as exact lines."""

    line: int
    written: str
    kind: Kind
    moves: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    claims: tuple[str, ...] = ()
    candidates: tuple[tuple[str, ...], ...] = ()
    waiting: tuple[str, ...] = ()
    passes: bool = False
    #: For an open line, why it is open and what would mend it. For any other, what to point out, if anything.
    cause: str = ""
    hint: str = ""
    #: What the line plays, as terms.
    said: tuple[Exact, ...] = private(())

    @property
    def plays(self) -> tuple[str, ...]:
        return (*self.facts, *self.moves, *self.waiting, *self.claims, *(["pass"] if self.passes else []))

    def playing(self, manifest: Manifest, plays: Sequence[Exact]) -> DraftLine:
        by_sort = (tuple(canonical(manifest, each) for each in plays if each.sort == sort) for sort in PLAYS)
        moves, facts, claims, waiting, passes = by_sort
        line = replace(self, moves=moves, facts=facts, claims=claims, waiting=waiting, passes=bool(passes))
        return replace(line, said=tuple(plays))

    def chosen(self, manifest: Manifest, kind: Kind, lines: Sequence[str] = ()) -> DraftLine:
        """The line with the kind and the plays that a person chose. What it played before stays on offer."""
        offered = tuple(dict.fromkeys(filter(None, (self.plays, *self.candidates))))
        changed = self.playing(manifest, [read_play(manifest, line) for line in lines])
        dropped = [each for each in self.plays if each not in changed.plays]
        if kind == "open":
            cause = "it may be an order"
        elif kind == "talk":
            cause = "was set aside" if dropped or self.kind == "open" else self.cause
        else:
            cause = f"was set aside in part: {'; '.join(dropped)}" if {*changed.plays} < {*self.plays} else ""
        return replace(changed, kind=kind, candidates=offered, cause=cause, hint="")

    def to_json(self) -> dict[str, Any]:
        lists = {name: list(getattr(self, name)) for name in ("moves", "facts", "claims")}
        more = {name: value for name in ("waiting", "passes", "cause") if (value := getattr(self, name))}
        candidates = [list(each) for each in self.candidates]
        return {"line": self.line, "written": self.written, "kind": self.kind, **lists, "candidates": candidates} | more


@dataclass(frozen=True)
class Draft:
    #: Whether the turn needs no confirming.
    exact: bool
    lines: tuple[DraftLine, ...]
    file: str = "turn"
    note: str = ""
    #: The fingerprint that the turn quotes: that of the record which its sender saw.
    against: str | None = None
    #: The line that names the turn, if one does.
    line: int = 1
    #: Whether the turn, and the sender, were filled in because nothing gave them.
    is_undated: bool = False
    is_unsigned: bool = False
    #: Whether the turn came as YAML or JSON.
    is_data: bool = False
    #: For a correction, which of its sender's submissions in that turn it replaces, counting from 1.
    corrects: int | None = None
    #: The sender's orders that already wait in that turn, and go on waiting unless it gives others.
    still_waiting: tuple[str, ...] = ()
    #: `sent_as` sets these four.
    turn: str = ""
    senders: tuple[str, ...] = ()
    turn_number: int = private(0)
    sender_terms: tuple[Term, ...] = private(())

    def sent_as(self, manifest: Manifest, turn: int, senders: tuple[Term, ...]) -> Draft:
        names = tuple(map(manifest.sender_name, senders))
        return replace(self, turn=manifest.calendar.show(turn), senders=names, turn_number=turn, sender_terms=senders)

    @property
    def open_lines(self) -> tuple[DraftLine, ...]:
        return tuple(line for line in self.lines if line.kind == "open")

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(move for line in self.lines for move in line.moves)

    @property
    def is_empty(self) -> bool:
        return not any(line.plays for line in self.lines)

    def with_line(self, at: int, line: DraftLine) -> Draft:
        return replace(self, lines=(*self.lines[:at], line, *self.lines[at + 1 :]))

    def with_added(self, manifest: Manifest, lines: Sequence[str]) -> Draft:
        """The draft with exact lines at its end. A fact or a waiting order among them takes the place of its like."""
        plays = [read_play(manifest, line) for line in lines]
        restated = {play.stated.fact for play in plays if play.stated}

        def stands(play: Exact) -> bool:
            is_restated = play.sort == "fact" and play.stated and play.stated.fact in restated
            return not (is_restated or play.sort == "waiting" and play in plays)

        kept = [line.playing(manifest, list(filter(stands, line.said))) for line in self.lines]
        first = max((line.line for line in kept), default=0) + 1
        added = (_exact_line(manifest, number, play) for number, play in enumerate(plays, first))
        return replace(self, lines=(*kept, *added))

    @property
    def heading(self) -> list[str]:
        lines = [f"Turn {self.turn}" if self.turn.isdigit() else self.turn, f"from {', '.join(self.senders)}"]
        return lines + ([f"Fingerprint: {self.against}"] if self.against else [])

    @property
    def text(self) -> str:
        """An exact turn that plays just what the draft does, with the player's words as comments."""
        lines = [*self.heading, *(f"note: {printable(line)}".strip() for line in self.note.splitlines()), ""]
        for each in self.lines:
            if each.kind != "exact":
                lines.append(f"# {each.kind}: {printable(each.written)}")
            for number, candidate in enumerate(each.candidates if each.kind == "open" else ()):
                lines += ["#   or"] if number else ["#   To play a reading, take out the # before it."]
                lines += [f"#     {line}" for line in candidate]
            # Straight below a long comment, a line would be taken for its wrapped end.
            if each.plays and lines[-1].startswith("#") and may_run_on(lines[-1], each.plays[0]):
                lines.append("")
            lines += each.plays
        lines += [f"# still waits: {order}" for order in self.still_waiting]
        return "\n".join(lines) + "\n"

    def to_json(self) -> dict[str, Any]:
        heading = {"format": FORMAT, "exact": self.exact, "turn": self.turn, "from": list(self.senders)}
        more = {"still_waiting": list(self.still_waiting)} if self.still_waiting else {}
        return heading | {"text": self.text, "lines": [line.to_json() for line in self.lines]} | more

    def queries(self) -> list[Problem]:
        """A problem for each open line."""
        problems = []
        for line in self.open_lines:
            offered = " or ".join(" and ".join(f'"{move}"' for move in each) for each in line.candidates)
            hint = f"Did you mean {offered}?" if offered else "Say it again more plainly, or ask the sender."
            message = f"{quote(line.written)} is open: {line.cause}"
            problems.append(Problem(message, line.hint or hint, self.file, line.line, line.candidates, line.written))
        return problems

    def submission(self, manifest: Manifest) -> Submission:
        """The draft as a submission. An exact turn is recorded as it was sent, even with no sender."""
        moves: list[Entry] = []
        stated: dict[Atom, Stated] = {}
        waiting: list[Waiting] = []
        notes: list[LineNote] = []
        problems = Problems(self.file)
        for line in self.lines:
            if line.kind != "open" and line.cause:
                message = line.cause if line.kind == "old" else f"{quote(line.written)} {line.cause}"
                notes.append(LineNote("skipped", line.line, message))
            written = None if line.kind == "exact" else line.written or None
            moves += [Entry(each.move, line.line, written=written) for each in line.said if each.sort == "move"]
            orders = (each for each in line.said if each.sort == "waiting" and each.move)
            waiting += [Waiting(order.condition, order.move, line.line) for order in orders]
            for each in filter(None, (play.stated for play in line.said)):
                if stated.setdefault(each.fact, each._replace(line=line.line)).value != each.value:
                    named = manifest.fact_words.named(manifest.path(each.fact))
                    problems.add(line.line, f"this is repeated, with another value: {named}", "Give it once.")
        problems.raise_any()
        if len(moves) > MOST_MOVES:
            raise too_many_moves(self.file, moves[MOST_MOVES].line)
        facts = tuple(each for each in stated.values() if manifest.facts[each.fact[0]].kind == "reported")
        claims = tuple(each for each in stated.values() if each not in facts)
        senders = () if self.exact and self.is_unsigned else self.sender_terms
        notes += [LineNote("empty", self.line, "no order was found, and no pass")] if self.is_empty else []
        return Submission(
            self.turn_number,
            tuple(moves),
            facts,
            claims,
            senders,
            self.note,
            self.file,
            self.line,
            tuple(notes),
            self.against,
            waiting=tuple(waiting),
            cancels_orders=any(NO_ORDERS in line.waiting for line in self.lines),
        )


def check_senders(manifest: Manifest, written: Sequence[Term], given: Sequence[Term], file: str) -> None:
    """Refuses a turn whose from line, `written`, names anyone outside the known senders, `given`."""
    if not given or UMPIRE in given:
        return
    allowed = manifest.players_of(given)
    if others := [who for who in written if who == UMPIRE or not manifest.players_of([who]) <= allowed]:
        message = f"the turn says that it is from {manifest.sender_names(others)}, but it came from"
        raise bad(f"{message} {manifest.sender_names(given)}", "Correct its from line, or take that out.", file)


def assumed_senders(game: Game, lines: Sequence[DraftLine], named: Sequence[Term]) -> tuple[Term, ...]:
    """An unsigned turn's senders: those `named` and its moves' makers, or else the first player awaited."""
    manifest = game.manifest
    senders = list(dict.fromkeys(named))
    moves = [each.move for sort in ("move", "waiting") for line in lines for each in line.said if each.sort == sort]
    offered = [move for line in lines if line.kind == "open" for each in line.candidates[:1] for move in each]
    first_offered = map(manifest.sentences.read, filter(manifest.sentences.is_move, offered[:1]))
    for move in list(filter(None, moves)) or first_offered:
        makers = manifest.sentences.kinds[move[0]].makers(move)
        if makers and not (senders and manifest.is_made_by(move, manifest.players_of(senders))):
            senders.append(makers[0])
    if senders:
        return tuple(senders)
    awaited = [wait.who for wait in game.in_play.waits() if wait.who != UMPIRE]
    return (*awaited, *manifest.senders.values)[:1]


def plays_of(manifest: Manifest, submission: Submission) -> list[str]:
    """The submission's facts, moves, orders and claims, as exact lines. A pass has none."""
    return [line.written for line in _lines_of(manifest, submission)]


def draft_of(game: Game, submission: Submission) -> Draft:
    manifest = game.manifest
    lines = _lines_of(manifest, submission) or [_exact_line(manifest, submission.line, Exact("pass"))]
    senders = submission.senders or assumed_senders(game, lines, ())
    draft = Draft(True, tuple(lines), submission.file, submission.note, line=submission.line)
    return replace(draft, is_unsigned=not submission.senders).sent_as(manifest, submission.turn, senders)


def draft_of_recorded(game: Game, submission: Submission) -> Draft:
    """A recorded submission as a draft, with "pass" added where it would else read as only an answer."""
    draft = draft_of(game, submission)
    could_be_partial = submission.cancels_orders or submission.facts and game.record.strict
    if submission.is_partial or submission.moves or submission.waiting or UMPIRE in submission.senders:
        return draft
    return draft.with_added(game.manifest, [PASS]) if could_be_partial else draft


def submission_line(game: Game, submission: Submission) -> str:
    """The submission on one line, with its turn and its sender."""
    manifest = game.manifest
    # Orders that are played in advance only carry the others on.
    waiting = () if submission.is_in_advance else submission.waiting
    plays = plays_of(manifest, submission._replace(waiting=waiting))
    remarks = [each.allowed and f"allowed by the umpire: {each.allowed}" for each in submission.moves]
    remarks += ["waits for the die" if each.condition is None else None for each in waiting]
    for at, remark in enumerate(remarks, len(submission.facts)):  # The facts come first.
        plays[at] += f" ({remark})" if remark else ""
    nothing = "no move that you may see" if may_hide(game.record, submission) else PASS
    plays = plays or ["waiting orders are dropped" if submission.is_in_advance else nothing]
    senders = f", from {manifest.sender_names(submission.senders)}" if submission.senders else ""
    senders += f", entered by {submission.entered_by}" if submission.entered_by else ""
    return f"{manifest.calendar.phrase(submission.turn).capitalize()}{senders}: {'; '.join(plays)}"


def _exact_line(manifest: Manifest, number: int, play: Exact) -> DraftLine:
    return DraftLine(number, canonical(manifest, play), "exact").playing(manifest, [play])


def read_play(manifest: Manifest, line: str) -> Exact:
    found = read_exact(manifest, line)
    return found if found and found.sort in PLAYS else Exact("move", manifest.sentences.read(line))


def _lines_of(manifest: Manifest, submission: Submission) -> list[DraftLine]:
    said = [
        *((each.line, Exact("fact", stated=each)) for each in submission.facts),
        *((each.line, Exact("move", each.move)) for each in submission.moves),
        *((each.line, Exact("waiting", each.move, condition=each.condition)) for each in submission.waiting),
        *([(submission.line, Exact("waiting"))] if submission.cancels_orders else []),
        *((each.line, Exact("claim", stated=each)) for each in submission.claims),
    ]
    return [_exact_line(manifest, number, play) for number, play in said]
