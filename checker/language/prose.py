"""Reads a mail's prose: the turn that it names, and each sentence as an order, an order that waits, open or talk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.errors import quote
from checker.game import Game
from checker.language.clauses import affirmed
from checker.language.draft import Draft, DraftLine
from checker.language.exact_lines import Exact, Plays, canonical
from checker.language.frames import Frames, frames_of
from checker.language.grammar import Context
from checker.language.guesses import Guess, Guesser
from checker.language.lexicon import JOINERS, Token, Tokens, has_role, keys_in, senders_in, with_role, without_role
from checker.language.mail_items import MailItem, is_quoted
from checker.language.readings import MOST_CANDIDATES, Reading, TurnSoFar, moves_supposed, waiting_orders
from checker.language.remarks import Sentence
from checker.language.reports import reports_in
from checker.packs.pack import Manifest

_LONGEST_QUESTION = 300


class Heading(NamedTuple):
    written: str
    #: Whether every word of it is accounted for.
    is_known: bool
    #: The player whom it names, if it says no more than that; or else the words that it lends to the lines under it.
    actors: tuple[Term, ...] = ()
    tokens: Tokens = ()
    #: All its words, known or not, which may name the facts under it.
    words: Tokens = ()


class ProseReader:
    """Takes a mail's items in order, and makes a line of the draft for each."""

    def __init__(self, game: Game, turn: int, senders: tuple[Term, ...]) -> None:
        self.so_far = TurnSoFar(game, turn, senders)
        self.turn, self.manifest, self.frames = turn, game.manifest, self.so_far.frames
        self.lines: list[DraftLine] = []
        self.headings: list[Heading] = []
        #: The players and sides that headings have named, before any order.
        self.named: list[Term] = []
        #: The sentence before, and whether it broke off without having been understood.
        self._above, self._broke_off = Sentence(self.frames, MailItem(0, "", "", paragraph=-1)), False
        #: Whether anything but talk stands under the last heading.
        self._has_entries = False
        #: The moves that may come before an order that waits: those of open lines, and of the waiting orders so far.
        self._supposed: list[Atom] = []
        #: The last sentence of this paragraph that spoke of a fact or, until one does, its first that was not read.
        self._reporting: Tokens = ()
        self._has_reported = False
        #: The quoted lines that stand just before.
        self._quoted = ""

    def overhear(self, item: MailItem) -> None:
        """Takes note of a line of old mail, which the next words may answer."""
        said = f"{self._quoted} {item.written.lstrip('> ')}"
        self._quoted = said[-_LONGEST_QUESTION:] if is_quoted(item.written) else ""

    def take(self, item: MailItem, exact: Exact | None) -> None:
        """`exact` is what the item says, if it is an exact sentence."""
        sentence, above = Sentence(self.frames, item), self._above
        if item.paragraph != above.paragraph:
            self._reporting, self._has_reported = (), False
        belongs_above = self._belongs_above(item, is_bounded=exact is not None)
        if belongs_above and item.is_listed and not above.item.is_listed:
            self.headings.append(Heading(above.item.written, False, words=above.tokens))
            self._has_entries = False
        self._broke_off = False
        found = self._meaning(sentence, exact, belongs_above)
        line = DraftLine(item.line, item.written, "exact" if exact else "read")
        line = self._played(line, sentence, found) if isinstance(found, Reading) else self._unplayed(line, found)
        self.so_far.recent = found.phrases if isinstance(found, Reading) else ()
        self.so_far.has_gap |= line.kind == "open"
        self._has_entries |= line.kind != "talk"
        self._above, self._quoted = sentence, ""
        self.lines.append(line)

    def ask_for_an_answer(self) -> None:
        """A mail in which nothing was found may still answer what its sender is awaited for."""
        if self.lines and all(line.kind == "talk" for line in self.lines):
            longest = max(self.lines, key=lambda line: len(line.written))
            if offered := self._guesser().owed(affirmed(self.frames, self.frames.lexicon.tokens(longest.written))):
                guess = Guess("an answer is awaited", offered[:MOST_CANDIDATES])
                self.lines[self.lines.index(longest)] = self._unplayed(longest, guess)

    def _meaning(self, sentence: Sentence, exact: Exact | None, belongs_above: bool) -> Reading | Guess:
        """What the sentence plays for certain, or else what to make of it."""
        reading = Reading((exact,)) if exact else self._sure_reading(sentence)
        reading = reading or waiting_orders(self.so_far, sentence.text, sentence.tokens, self._supposed)
        if not reading and sentence.names_the_writer():
            return self._take_writer(sentence)
        if not exact and (sentence.text.endswith(":") or not reading and sentence.is_bare_heading()):
            return self._take_heading(sentence)
        if not reading:
            return self._take_unread(sentence)
        if not reading.is_sure:
            if not reading.plays:
                self._take_remark(sentence, is_open=True)
            return self._guesser().waiting(sentence.text, sentence.tokens, reading.plays)
        doubt = self._doubt(sentence, belongs_above) or self._repetition(sentence.item, reading, exact is not None)
        return Guess(doubt, [reading.plays]) if doubt else reading

    def _played(self, line: DraftLine, sentence: Sentence, reading: Reading) -> DraftLine:
        line = line.playing(self.manifest, reading.plays)
        self.so_far.played += reading.moves
        self._supposed += moves_supposed(play for play in reading.plays if play.condition)
        self._has_reported = bool(line.facts or line.claims)
        self._reporting = sentence.tokens if self._has_reported else ()
        # A pass has no maker of its own, so the player whom it names is the sender.
        self.named += sentence.senders if line.passes and len(sentence.senders) == 1 else ()
        return line

    def _unplayed(self, line: DraftLine, guess: Guess) -> DraftLine:
        self._supposed += moves_supposed(guess.offered[0] if guess.offered else ())
        candidates = _as_exact_lines(self.manifest, guess.offered)
        return replace(line, kind=guess.kind, cause=guess.cause, hint=guess.hint, candidates=candidates)

    def _context(self) -> Context:
        actors = next((each.actors for each in reversed(self.headings) if each.actors), ())
        return Context(actors, [token for each in self.headings for token in each.tokens], self.so_far.recent)

    def _guesser(self) -> Guesser:
        headed = [token for each in self.headings for token in each.words]
        return Guesser(self.so_far, self._context(), headed or self._reporting, self._has_reported)

    def _sure_reading(self, sentence: Sentence) -> Reading | None:
        whole = Reading()
        for tokens in list(map(self.frames.lexicon.tokens, self._cells(sentence.item))) or [sentence.tokens]:
            if (reading := self.so_far.sure_reading(tokens, self._context())) is None:
                return None
            whole = reading._replace(plays=whole.plays + reading.plays)
        return None if self._guesser().hides_a_report(sentence.tokens, whole) else whole

    def _cells(self, item: MailItem) -> list[str]:
        """A sentence for each filled cell, in a grid that has a name over every column."""
        has_label = any(map(str.isalpha, item.cells[0][1])) if item.cells else False
        (corner, row), *cells = item.cells if has_label else (("", ""), *item.cells)
        columns = [[token.names for token in self.frames.lexicon.tokens(column)] for column, _ in cells]
        if not all(len(names) == 1 and names[0] for names in columns):
            return []
        cells = [(column, cell) for column, cell in cells if cell.strip("-–—.0")]
        if row and all(any(map(self.manifest.senders.holds, names[0])) for names in columns):
            return [f"{column} : {corner} : {row} {cell}" for column, cell in cells]
        return [f"{row} : {corner} : {column} {cell}" for column, cell in cells]

    def _belongs_above(self, item: MailItem, is_bounded: bool) -> bool:
        """Whether the item may go on from words that were not understood. An exact line is bounded by its line ends."""
        above = self._above.item
        if not self._broke_off or not (above.paragraph == item.paragraph or item.is_listed or above.whose == "tail"):
            return False
        may_go_on = item.is_listed and not above.is_listed or self.lines[-1].kind == "talk"
        may_go_on = item.may_be_wrapped if is_bounded else may_go_on
        return self._above.leads_in() or self._above.is_cut_short and may_go_on

    def _doubt(self, sentence: Sentence, belongs_above: bool) -> str:
        """Why even a sentence that is understood may not be an order for this turn."""
        if unknown := [each.written for each in self.headings if not each.is_known]:
            return f"it stands under {quote(unknown[-1])}, which was not understood"
        if belongs_above:
            return f"it may belong to the words above it, {quote(self._above.item.written)}"
        if sentence.item.whose == "tail":
            return "it may be the end of the note or comment above it; a blank line would set it apart"
        if sentence.item.whose != "own":
            return "it may belong to a signature, an older mail or another turn"
        is_dated = self._is_of_another_turn(sentence.tokens) and "be" not in keys_in(sentence.tokens)
        return "it names another turn" if is_dated else ""

    def _repetition(self, item: MailItem, reading: Reading, is_exact: bool) -> str:
        """Prose often announces an order and then gives it. Entries of a list, and exact lines, are meant each."""
        if item.paragraph != self._above.paragraph or item.is_listed or is_exact and self.lines[-1].kind == "exact":
            return ""
        is_repeated = reading.moves and reading.moves == Reading(self.lines[-1].said).moves
        return "it may only repeat the order before it" if is_repeated else ""

    def _is_of_another_turn(self, tokens: Tokens) -> bool:
        year = str(self.manifest.calendar.year(self.turn))
        return any(date.number != self.turn and date.word != year for date in with_role(tokens, "date"))

    def _take_writer(self, sentence: Sentence) -> Guess:
        if not self.so_far.speaks_for(sentence.senders[0]):
            self.headings.append(Heading(sentence.item.written, False))
            return Guess("it names another sender")
        self.so_far.senders = self.so_far.senders or sentence.senders
        self.named += sentence.senders
        return Guess(kind="talk")

    def _take_heading(self, sentence: Sentence) -> Guess:
        """A heading is talk, unless it may itself report a fact or, not being understood, give an order."""
        guess = Guesser(self.so_far, Context(), ()).guess(sentence.text, sentence.tokens)
        tokens = sentence.without_greeting()
        senders = senders_in(tokens)
        is_known = not self._is_of_another_turn(tokens) and not has_role(tokens, "unknown", "sign")
        is_a_player = is_known and len(senders) == 1 and not has_role(tokens, "pack", "light", "in")
        sorts = [bool(each.actors) for each in self.headings]
        if self._has_entries and is_a_player in sorts:  # A heading ends the last of its own sort, and those under that.
            del self.headings[sorts.index(is_a_player) :]
        self._has_entries = False
        if is_a_player:
            self.headings.append(Heading(sentence.item.written, True, senders))
        elif not is_known or has_role(tokens, "pack", "name", "light") and len(senders) < 2:
            # Its number is a total, and so is not lent to the lines under it, unless it is said to go to each.
            idle = (*JOINERS, "courtesy", "date", *([] if has_role(tokens, "each") else ["number"]))
            lent = without_role(tokens, *idle) if is_known else with_role(tokens, "pack", "name")
            lent += [Token(":", "colon")] if lent else []
            self.headings.append(Heading(sentence.item.written, is_known, (), lent, tokens))
        self.headings = [each for each in self.headings[:-4] if not each.is_known][-1:] + self.headings[-4:]
        self.named += senders if is_known and len(senders) == 1 and not self.so_far.played else ()
        has_a_place = any(each.names and not each.is_sender for each in sentence.tokens)
        is_an_order = has_role(sentence.tokens, "unknown") and has_a_place
        return guess if guess.offered and (guess.is_a_report or is_an_order) else Guess(kind="talk")

    def _take_unread(self, sentence: Sentence) -> Guess:
        guess = self._guesser().guess(sentence.text, sentence.tokens)
        if answer := self._guesser().answer(self._quoted or self._above.text, bool(self._quoted), sentence.tokens):
            guess = answer._replace(offered=[*answer.offered, *guess.offered][:MOST_CANDIDATES])
        self._take_remark(sentence, guess.kind == "open")
        # Talk in a paragraph of its own ends a list.
        if guess.kind == "talk" and self._has_entries and sentence.paragraph != self._above.paragraph:
            self.headings = [each for each in self.headings if each.actors]
        self._reporting = sentence.tokens if guess.is_a_report or not self._reporting else self._reporting
        self._has_reported |= guess.is_a_report
        return guess

    def _take_remark(self, remark: Sentence, is_open: bool) -> None:
        """Words that are not understood may be about the orders before them, and open those. They may also lead on."""
        self._broke_off = remark.text[-1] not in ".!?" or remark.text.endswith("..")
        first = 0 if remark.takes_all_back() else len(self.lines)
        if first and self.lines[-1].plays and remark.bears_on(self._above, is_open):
            first -= 1
        for at in reversed(range(first, len(self.lines))):
            if (line := self.lines[at]).plays:
                del self.so_far.played[len(self.so_far.played) - len(line.moves) :]
                self._supposed += Reading(line.said).moves
                cause = f"{quote(remark.item.written)} follows it, and was not understood"
                self.lines[at] = replace(line.chosen(self.manifest, "open"), cause=cause)


def suggestions(game: Game, draft: Draft, written: str) -> tuple[tuple[str, ...], ...]:
    """What a line may order, for a person who says that it orders something after all."""
    so_far = TurnSoFar(game, draft.turn_number, () if draft.is_unsigned else draft.sender_terms)
    tokens = without_role(so_far.frames.loose_lexicon.respelt(written.strip(">~ ")), "sign")
    facts = reports_in(so_far.frames, tokens, (), so_far.senders).guesses[:1]
    return _as_exact_lines(game.manifest, [*so_far.candidates(tokens, Context()), *facts])


def _as_exact_lines(manifest: Manifest, offered: Sequence[Plays]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(canonical(manifest, play) for play in plays) for plays in offered)


def turn_named(game: Game, items: Sequence[MailItem], given: int | None) -> int | None:
    """The turn that a mail is for. A heading outranks the subject, which in an answer often names a past turn.

    A date in any other sentence may be that of a plan or a story. It counts only as the last resort, and only if it
    is the one such date that is not past.
    """
    frames = frames_of(game.manifest)
    own = [item.text for item in items if item.whose == "own"]
    if headed := next((turn for turn, is_heading in _dates(frames, own) if is_heading), None):
        return headed
    subjects = [item.written for item in items if item.whose == "old" and item.written.lower().startswith("subject")]
    titled = [turn for turn, _ in _dates(frames, subjects[:1])]
    if len(titled) == 1 and (titled[0] == given or titled[0] >= game.turn_in_play):
        return titled[0]
    current = {turn for turn, _ in _dates(frames, own[:3]) if game.record.last_turn <= turn <= game.turn_in_play + 1}
    return given or (min(current) if len(current) == 1 else None)


def _dates(frames: Frames, texts: Sequence[str]) -> Iterator[tuple[int, bool]]:
    """Each date of the calendar, with whether its clause is a heading: one of known words, with no move in it."""
    for tokens in (frames.lexicon.tokens(text[:300]) for text in texts):
        runs = groupby(tokens, lambda token: token.role in ("colon", "aside", "comma", "then"))
        for clause in (list(run) for _, run in runs if not has_role(tokens, "sign")):
            has_a_verb = any(token.word.endswith("s") for token in with_role(clause, "pack"))
            has_a_place = not all(token.is_sender for token in with_role(clause, "name"))
            is_heading = not (has_a_verb or has_a_place or has_role(clause, "unknown", "number", "by"))
            dates = (token.number for token in with_role(clause, "date"))
            yield from ((turn, is_heading) for turn in dates if frames.manifest.calendar.holds(turn))
