"""The submission in a plain-text turn: its fixed lines, and the orders among its prose."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from checker.base.nodes import MOST_MOVES, too_many_moves
from checker.base.terms import Atom, Term
from checker.errors import BadInput, Problem, Problems, bad, quote
from checker.files.fingerprint import PATTERN
from checker.files.record import Entry, Note, Record, Stated, Submission
from checker.judging.replay import Replay
from checker.language.cues import cues_of
from checker.language.mail.dating import turns_given
from checker.language.mail.discourse import Discourse, Read
from checker.language.mail.fixed_lines import FixedLines
from checker.language.mail.own_lines import own_lines
from checker.language.mail.prose import Unit, units
from checker.language.orders.scene import Scene
from checker.language.orders.sentence import Sense

#: Of the player's own words, exact sentences and notes apart. Some ten pages.
MOST_PROSE = 50_000


#: The topmost is the newest, in the player's own lines or in the reply that they answer.
_FINGERPRINT = re.compile(
    r"(?i)(?:written |playing )?(?:against (?:the )?)?(?:\bfingerprint|(?<=against )) ?(?:is|was|"
    rf"[:=])? *\b({PATTERN})\b\.?"
)
_PASSING = re.compile(r"(?i)\b(?:pass(?:es|ing)?|no (?:orders|moves?)|nothing (?:this turn|from|to do|more|further))\b")


class Occasion(NamedTuple):
    """What a turn is read against."""

    record: Record
    #: The record played through, which is worked out only if a sentence needs it.
    replay: Callable[[], Replay]
    #: What holds where the turn itself does not say.
    senders: tuple[Term, ...] = ()
    turn: int | None = None
    #: What the user has said that doubtful sentences mean: exact sentences, or none for talk.
    settled: Mapping[str, Sequence[str]] = {}


def read_mail(text: str, subject: str, occasion: Occasion, problems: Problems) -> Submission | None:
    """None if it is for no turn that can be read."""
    return _Mail(occasion, problems).read(text, subject)


class _Mail:
    def __init__(self, occasion: Occasion, problems: Problems) -> None:
        self.occasion, self.problems, self.manifest = occasion, problems, occasion.record.pack.manifest
        self.file, self.fixed = problems.file or "", FixedLines(self.manifest)
        self.turn: int | None = None
        self.turn_line = 0
        self.senders: tuple[Term, ...] = ()
        self.stated: dict[Atom, Stated] = {}

    def read(self, text: str, subject: str) -> Submission | None:
        quoted = _FINGERPRINT.search(f"{text}\n{subject}")
        own = own_lines(_FINGERPRINT.sub("", text), self.file)
        self._check_length([line.text for line in own.lines])
        found = units(own.lines, self.manifest, lambda line: bool(self.fixed.sort(line)))
        if not found and not (subject or own.subject) or not found and own.cut:
            cause = "the turn is empty" + ": no order was found outside the old mail in it" * bool(own.cut)
            raise bad(cause, "Give the turn and its orders. Quoted mail is never played.", self.file)
        sorts = self._sorted(found)
        prose = [unit for unit, sort in zip(found, sorts, strict=True) if not sort]
        notes = [self.fixed.rest(unit.text) for unit, sort in zip(found, sorts, strict=True) if sort == "note"]
        if not self.turn_line:
            self._date(prose, own.subject or subject, found[0].line if found else 1)
        record = self.occasion.record
        self.senders = self.senders or self.occasion.senders
        scene = Scene(record, self.occasion.replay, self.turn or record.turn_in_play, self.senders)
        read = self._discourse(scene, found, sorts)
        moves, remarks = self._orders(read)
        if own.cut:
            remarks.append(Note("skipped", own.cut, "old mail, which is never played"))
        if self.turn is None:
            return None
        kinds = self.manifest.facts
        facts = tuple(each for each in self.stated.values() if kinds[each.fact[0]].kind == "reported")
        claims = tuple(each for each in self.stated.values() if each not in facts)
        if not moves and not self.stated and not any(_PASSING.search(unit.text) for unit in prose):
            remarks.append(Note("empty", prose[0].line, "no order was found in this mail"))
        note = " ".join(filter(None, notes))
        against = quoted[1].lower() if quoted else None
        return Submission(
            self.turn, moves, facts, claims, self.senders, note, self.file, self.turn_line, (*remarks,), against
        )._replace(is_prose=bool(own.cut or subject or own.subject) or not all(each.is_exact for each in read))

    def _check_length(self, lines: Sequence[str]) -> None:
        if sum(map(len, lines)) <= MOST_PROSE:
            return
        length = 0
        for line in lines:
            length += len(line) * (
                not self.manifest.sentences.is_move(line) and not re.match(r"(?i)\W*note|fact|claim", line)
            )
            if length > MOST_PROSE:
                hint = "Leave out what is not part of the turn, or send it in parts."
                raise bad(f"more than {MOST_PROSE:,} characters of prose", hint, self.file)

    def _sorted(self, found: Sequence[Unit]) -> list[str]:
        """Each unit's sort of fixed line, if it is one. The turn and the sender are read on the way."""
        sorts = ["" if unit.standing or not unit.is_alone else self.fixed.sort(unit.text) for unit in found]
        is_dated = any(sort == "turn" and not unit.text.isdigit() for unit, sort in zip(found, sorts, strict=True))
        for at, (unit, sort) in enumerate(zip(found, sorts, strict=True)):
            with self.problems.at(unit.line):
                if sort == "turn" and unit.text.rstrip(".").isdigit() and (is_dated or self.turn_line):
                    sorts[at] = ""
                elif sort == "turn":
                    self._turn(unit)
                elif sort == "from" and (named := self.fixed.senders(unit.text)) != self.senders:
                    if self.senders:
                        raise bad("a second from line", "Name all the senders on one line, with commas.")
                    self.senders = named
        return sorts

    def _turn(self, unit: Unit) -> None:
        had_one, self.turn_line = bool(self.turn_line), self.turn_line or unit.line
        turn = self.manifest.calendar.read(unit.text)
        if had_one and turn != self.turn:
            raise bad(f"{quote(unit.text)} begins a second turn", "A turn file holds one submission; send it apart.")
        self.turn = turn

    def _date(self, prose: Sequence[Unit], subject: str, line: int) -> None:
        calendar, occasion = self.manifest.calendar, self.occasion
        loose = [unit.text for unit in prose if not unit.standing and not self.manifest.sentences.is_move(unit.text)]
        turns = [occasion.turn] if occasion.turn else []
        if loose or subject:
            cues = cues_of(self.manifest)
            turns = turns_given(
                list(map(cues.lexicon.tokens, loose)), subject, occasion.turn, occasion.record.turn_in_play, cues
            )
        turns, self.turn_line = list(filter(calendar.holds, turns)), line
        if len(turns) == 1:
            self.turn = turns[0]
            return
        choices = [calendar.phrase(turn).capitalize() for turn in turns[:3] or [occasion.record.turn_in_play]]
        cause = f"the mail names {' and '.join(choices)}, so its turn is unclear" if turns else "no line names the turn"
        hint = f'Begin with a line such as "{choices[0]}".'
        self.problems.keep(Problem(cause, hint, self.file, line, tuple((each,) for each in choices)))

    def _discourse(self, scene: Scene, found: Sequence[Unit], sorts: Sequence[str]) -> list[Read]:
        read = self.manifest.sentences.read
        discourse = Discourse(scene, {said: list(map(read, moves)) for said, moves in self.occasion.settled.items()})
        for unit, sort, following in zip(found, sorts, [*found[1:], None], strict=False):
            with self.problems.at(unit.line):
                if sort in ("fact", "claim", "path"):
                    self._state(self.fixed.stated(sort, unit.text, self.senders), unit.line)
                elif sort == "note" and unit.tail and self.manifest.sentences.is_move(unit.tail):
                    discourse.take(unit._replace(text=unit.tail, standing="note", line=unit.line + 1, tail=""), None)
                elif not sort:
                    discourse.take(unit, following)
            if len(scene.orders) > MOST_MOVES:
                raise too_many_moves(self.file, unit.line)
        return discourse.read

    def _state(self, stated: Stated, line: int) -> None:
        if stated.fact in self.stated:
            said = self.manifest.fact_words.named(self.manifest.path(stated.fact))
            raise bad(f"this is repeated: {said}", "Give it once. A name and its aliases are one key.")
        self.stated[stated.fact] = stated._replace(line=line)

    def _orders(self, read: Sequence[Read]) -> tuple[tuple[Entry, ...], list[Note]]:
        moves: list[Entry] = []
        remarks: list[Note] = []
        last = max((at for at, each in enumerate(read) if each.sense.moves), default=0)
        for at, (unit, sense, is_exact, cause) in enumerate(read):
            # A figure that is given before the orders tells how things stood, and a claim is judged after them.
            stated = [
                each for each in sense.stated if at >= last or self.manifest.facts[each.fact[0]].kind == "reported"
            ]
            if sense.standing == "doubt":
                self.problems.keep(self._doubt(unit, sense, cause))
            elif sense.standing and not sense.moves and not stated:
                remarks.append(
                    Note("skipped", unit.line, f"{quote(unit.text)} orders nothing{f': {cause}' * bool(cause)}")
                )
            moves += [Entry(move, unit.line, written=None if is_exact else unit.text) for move in sense.moves]
            for each in stated:
                if self.stated.get(each.fact, each)[:2] != each[:2] or each.fact not in self.stated:
                    with self.problems.at(unit.line):
                        self._state(each, unit.line)
        return tuple(moves), remarks

    def _doubt(self, unit: Unit, sense: Sense, cause: str) -> Problem:
        sentences = self.manifest.sentences
        candidates = tuple(tuple(map(sentences.write, way)) for way in sense.ways)
        offered = " or ".join(" and ".join(f'"{move}"' for move in each) for each in candidates)
        hint = (
            f"Did you mean {offered}?" if candidates else "Say it again more plainly, or ask the sender what is meant."
        )
        if not candidates:
            try:
                sentences.read(unit.text)
            except BadInput as error:
                hint = told if (told := error.problems[0].hint or "").startswith("Did") else hint
        message = f"{quote(unit.text)} is doubtful: {cause or 'it may be an order, and has no one sure meaning'}"
        return Problem(message, hint, self.file, unit.line, candidates, unit.text)
