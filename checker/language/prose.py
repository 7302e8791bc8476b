"""Reads a mail's prose: the turn that it names, and each sentence as an order, an order that waits, open or talk."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.errors import quote
from checker.game import Game
from checker.language import remarks
from checker.language.clauses import affirmed
from checker.language.draft import Draft, DraftLine
from checker.language.exact_lines import Exact, canonical
from checker.language.frames import Frames, frames_of
from checker.language.grammar import Context, is_label
from checker.language.guesses import Guess, Guesser, may_order
from checker.language.lexicon import Token, has_role, senders_in
from checker.language.mail_items import MailItem
from checker.language.old_mail import is_quoted
from checker.language.phrases import JOINERS
from checker.language.readings import MOST_CANDIDATES, Reading, TurnSoFar
from checker.language.reports import reports_in
from checker.language.waiting_orders import moves_supposed, waiting_orders
from checker.packs.pack import Manifest

#: How many words a short remark, or an entry of a list, has at most.
_SHORT = 5
_LONGEST_QUESTION = 300
_INTRODUCING = re.compile(
    r"(?:this is|it is|i am|we are)(?: here| speaking)?|from|here|speaking|calling|writing|reporting(?: in)?"
)


class Heading(NamedTuple):
    written: str
    #: Whether every word of it is accounted for.
    is_known: bool
    #: The player whom it names, if it says no more than that; or else the words that it lends to the lines under it.
    actors: tuple[Term, ...] = ()
    tokens: Sequence[Token] = ()
    #: All its words, known or not, which may name the facts under it.
    words: Sequence[Token] = ()


class ProseReader:
    """Takes a mail's items in order, and makes a line of the draft for each."""

    def __init__(self, game: Game, turn: int, senders: tuple[Term, ...]) -> None:
        self.so_far = TurnSoFar(game.manifest, lambda: game.replayed.ahead_to(turn), senders)
        self.turn, self.manifest, self.frames = turn, game.manifest, self.so_far.frames
        self.lines: list[DraftLine] = []
        self.headings: list[Heading] = []
        #: The players and sides that headings have named, before any order.
        self.named: list[Term] = []
        #: The item before, its words, and whether it broke off without having been understood.
        self._above: MailItem | None = None
        self._words_above: Sequence[Token] = ()
        self._broke_off = False
        #: Whether anything but talk stands under the last heading.
        self._has_entries = False
        #: The moves that may come before an order that waits: those of open lines, and of the waiting orders so far.
        self._supposed: list[Atom] = []
        #: The last sentence of this paragraph that spoke of a fact or, until one does, its first that was not read.
        self._reporting: Sequence[Token] = ()
        self._has_reported = False
        #: The quoted lines that stand just before.
        self._quoted = ""

    def overhear(self, item: MailItem) -> None:
        """Takes note of a line of old mail, which the next words may answer."""
        said = f"{self._quoted} {item.written.lstrip('> ')}"
        self._quoted = said[-_LONGEST_QUESTION:] if is_quoted(item.written) else ""

    def take(self, item: MailItem, exact: Exact | None) -> None:
        """`exact` is what the item says, if it is an exact sentence."""
        tokens = self.frames.lexicon.tokens(item.text)
        if not self._is_below(item):
            self._reporting, self._has_reported = (), False
        belongs_above = self._belongs_above(item, is_bounded=exact is not None)
        if belongs_above and self._above and item.is_listed and not self._above.is_listed:
            self.headings.append(Heading(self._above.written, False, words=self._words_above))
            self._has_entries = False
        line = DraftLine(item.line, item.written, "talk")
        reading = Reading((exact,)) if exact else self._sure_reading(item, tokens)
        reading = reading or waiting_orders(self.so_far, item.text, tokens, self._supposed)
        if not reading and self._names_the_writer(tokens):
            self._take_writer(item, tokens, line)
        elif not exact and (item.text.endswith(":") or not reading and self._is_bare_heading(item, tokens)):
            self._add(item, tokens, self._heading_line(item, tokens, line))
        elif not reading:
            self._take_unread(item, tokens, line)
        elif not reading.is_sure:
            if not reading.plays:
                self._reopen_line_above(item, tokens, is_open=True)
            line = self._opened(line, self._guesser().waiting(item.text, tokens, reading.plays))
            self._add(item, tokens, line, is_unread=not reading.plays)
        elif doubt := self._doubt(item, tokens, belongs_above) or self._repetition(item, reading, exact is not None):
            self._add(item, tokens, self._opened(line, Guess(doubt, [reading.plays])))
        else:
            self.so_far.played += reading.moves
            self._supposed += [move for play in reading.plays if play.condition for move in moves_supposed(play)]
            line = replace(line.playing(self.manifest, reading.plays), kind="exact" if exact else "read")
            self._add(item, tokens, line)
            self.so_far.recent = reading.phrases
            self._has_reported = bool(line.facts or line.claims)
            self._reporting = tokens if self._has_reported else ()

    def ask_for_an_answer(self) -> None:
        """A mail in which nothing was found may still answer what its sender is awaited for."""
        if not self.lines or any(line.kind != "talk" for line in self.lines):
            return
        longest = max(self.lines, key=lambda line: len(line.written))
        owed = self._guesser().owed(affirmed(self.frames, self.frames.lexicon.tokens(longest.written)))
        if offered := [(Exact("move", move),) for move in owed[:MOST_CANDIDATES]]:
            self.lines[self.lines.index(longest)] = self._opened(longest, Guess("an answer is awaited", offered))

    def _guesser(self) -> Guesser:
        headed = [token for each in self.headings for token in each.words]
        return Guesser(self.so_far, self._context(), headed or self._reporting, self._has_reported)

    def _opened(self, line: DraftLine, guess: Guess) -> DraftLine:
        self._supposed += [move for plays in guess.offered[:1] for play in plays for move in moves_supposed(play)]
        candidates = _as_exact_lines(self.manifest, guess.offered)
        return replace(line, kind="open", cause=guess.cause, hint=guess.hint, candidates=candidates)

    def _take_unread(self, item: MailItem, tokens: Sequence[Token], line: DraftLine) -> None:
        guess = self._guesser().guess(item.text, tokens)
        answer = self._guesser().answer(
            self._quoted or (self._above.text if self._above else ""), bool(self._quoted), tokens
        )
        guess = answer._replace(offered=[*answer.offered, *guess.offered][:MOST_CANDIDATES]) if answer else guess
        self._reopen_line_above(item, tokens, guess.is_open)
        # Talk in a paragraph of its own ends a list.
        if not guess.is_open and self._has_entries and not self._is_below(item):
            self.headings = [each for each in self.headings if each.actors]
        line = self._opened(line, guess) if guess.is_open else replace(line, cause=guess.cause)
        self._add(item, tokens, line, is_unread=True)
        self._reporting = tokens if guess.is_a_report or not self._reporting else self._reporting
        self._has_reported |= guess.is_a_report

    def _add(self, item: MailItem, tokens: Sequence[Token], line: DraftLine, is_unread: bool = False) -> None:
        self.so_far.recent = ()
        self.so_far.has_gap |= line.kind == "open"
        self._has_entries |= line.kind != "talk"
        self._above, self._words_above, self._quoted = item, tokens, ""
        self._broke_off = is_unread and (item.text[-1] not in ".!?" or item.text.endswith(".."))
        # A pass has no maker of its own, so the player whom it names is the sender.
        if line.passes and len(senders_in(tokens)) == 1:
            self.named += senders_in(tokens)
        self.lines.append(line)

    def _is_below(self, item: MailItem) -> bool:
        """Whether the item is in the same paragraph as the one before."""
        return self._above is not None and self._above.paragraph == item.paragraph

    def _belongs_above(self, item: MailItem, is_bounded: bool) -> bool:
        """Whether the item may go on from words that were not understood. An exact line is bounded by its line ends."""
        above, words = self._above, self._words_above
        if (
            above is None
            or not self._broke_off
            or not (self._is_below(item) or item.is_listed or above.whose == "tail")
        ):
            return False
        if remarks.leads_in(above.text, words):
            return True
        is_cut_short = above.text[-1].isalnum() and not remarks.is_courtesy(words)
        if is_bounded:
            return is_cut_short and item.may_be_wrapped
        return is_cut_short and (item.is_listed and not above.is_listed or self.lines[-1].kind == "talk")

    def _names_the_writer(self, tokens: Sequence[Token]) -> bool:
        """Whether the words are such as "Hello, this is Red" or "Red here"."""
        others = [token for token in tokens if not token.is_sender and token.role not in ("courtesy", "rest", *JOINERS)]
        said = " ".join(token.word for token in others if token.word not in ("player", "again"))
        return len(senders_in(tokens)) == 1 and bool(_INTRODUCING.fullmatch(said))

    def _take_writer(self, item: MailItem, tokens: Sequence[Token], line: DraftLine) -> None:
        writer = senders_in(tokens)
        if self.so_far.speaks_for(writer[0]):
            self.so_far.assume_senders(writer)
            self.named += writer
        else:
            self.headings.append(Heading(item.written, False))
            line = self._opened(line, Guess("it names another sender"))
        self._add(item, tokens, line)

    def _heading_line(self, item: MailItem, tokens: Sequence[Token], line: DraftLine) -> DraftLine:
        """A heading is talk, unless it may itself report a fact or, not being understood, give an order."""
        guess = Guesser(self.so_far, Context(), ()).guess(item.text, tokens)
        self._take_heading(item, tokens)
        is_an_order = has_role(tokens, "unknown") and any(each.names and not each.is_sender for each in tokens)
        return self._opened(line, guess) if guess.offered and (guess.is_a_report or is_an_order) else line

    def _context(self) -> Context:
        actors = next((each.actors for each in reversed(self.headings) if each.actors), ())
        words = [token for each in self.headings for token in each.tokens]
        return Context(actors, words, self.so_far.recent)

    def _sure_reading(self, item: MailItem, tokens: Sequence[Token]) -> Reading | None:
        plays: tuple[Exact, ...] = ()
        for sentence in [self.frames.lexicon.tokens(text) for text in self._cells(item)] or [list(tokens)]:
            if (reading := self.so_far.sure_reading(sentence, self._context())) is None:
                return None
            plays += reading.plays
        if reading is None or self._guesser().hides_a_report(tokens, reading):
            return None
        return reading._replace(plays=plays)

    def _cells(self, item: MailItem) -> list[str]:
        """A sentence for each filled cell, in a grid that has a name over every column."""
        tokens = self.frames.lexicon.tokens
        has_label = any(map(str.isalpha, item.cells[0][1])) if item.cells else False
        (corner, row), *cells = item.cells if has_label else (("", ""), *item.cells)
        columns = [[token.names for token in tokens(column)] for column, _ in cells]
        if not columns or not all(len(names) == 1 and names[0] for names in columns):
            return []
        cells = [(column, cell) for column, cell in cells if cell.strip("-–—.0")]
        if row and all(any(map(self.manifest.senders.holds, names[0])) for names in columns):
            return [f"{column} : {corner} : {row} {cell}" for column, cell in cells]
        return [f"{row} : {corner} : {column} {cell}" for column, cell in cells]

    def _doubt(self, item: MailItem, tokens: Sequence[Token], belongs_above: bool) -> str:
        """Why even a sentence that is understood may not be an order for this turn."""
        if unknown := [each.written for each in self.headings if not each.is_known]:
            return f"it stands under {quote(unknown[-1])}, which was not understood"
        if belongs_above and self._above:
            return f"it may belong to the words above it, {quote(self._above.written)}"
        if item.whose == "tail":
            return "it may be the end of the note or comment above it; a blank line would set it apart"
        if item.whose != "own":
            return "it may belong to a signature, an older mail or another turn"
        if self._is_of_another_turn(tokens) and not any("be" in token.keys for token in tokens):
            return "it names another turn"
        return ""

    def _repetition(self, item: MailItem, reading: Reading, is_exact: bool) -> str:
        """Prose often announces an order and then gives it. Entries of a list, and exact lines, are meant each."""
        above = self.lines[-1] if self._is_below(item) and not item.is_listed else None
        if above is None or is_exact and above.kind == "exact" or not reading.moves:
            return ""
        is_repeated = reading.moves == tuple(each.move for each in above.said if each.sort == "move")
        return "it may only repeat the order before it" if is_repeated else ""

    def _is_of_another_turn(self, tokens: Sequence[Token]) -> bool:
        year = str(self.manifest.calendar.year(self.turn))
        return any(token.role == "date" and token.number != self.turn and token.word != year for token in tokens)

    def _is_bare_heading(self, item: MailItem, tokens: Sequence[Token]) -> bool:
        """A few known words that name a player or a kind of move, such as a grid's first row."""
        roles = {token.role for token in tokens}
        if (
            not item.is_alone
            or item.written[-1] in ".!"
            or item.text[0] == "("
            or roles & {"number", "self", "courtesy", "pointer"}
        ):
            return False
        is_telling = bool(roles & {"name", "pack", "light"}) and len(tokens) <= 2 * _SHORT
        return is_telling and is_label(self.frames, tokens)

    def _take_heading(self, item: MailItem, tokens: Sequence[Token]) -> None:
        tokens = remarks.without_greeting(tokens)
        senders = senders_in(tokens)
        roles = {token.role for token in tokens}
        is_known = not self._is_of_another_turn(tokens) and not roles & {"unknown", "sign"}
        is_a_player = is_known and len(senders) == 1 and not roles & {"pack", "light", "in"}
        if self._has_entries:
            # A heading ends the last of its own sort, and those under that.
            sorts = [bool(each.actors) for each in self.headings]
            self.headings = self.headings[: sorts.index(is_a_player)] if is_a_player in sorts else self.headings
        self._has_entries = False
        if is_a_player:
            self.headings.append(Heading(item.written, True, senders))
        elif not is_known or roles & {"pack", "name", "light"} and len(senders) < 2:
            self.headings.append(Heading(item.written, is_known, (), _lent_words(tokens, is_known), tokens))
        self.headings = [each for each in self.headings[:-4] if not each.is_known][-1:] + self.headings[-4:]
        if is_known and len(senders) == 1 and not self.so_far.played:
            self.named += senders

    def _reopen_line_above(self, item: MailItem, tokens: Sequence[Token], is_open: bool) -> None:
        """A remark that is not understood, straight after an order, may be about that order."""
        if remarks.takes_all_back(item.text, tokens):
            for at in reversed(range(len(self.lines))):
                self._reopen(at, item)
        if not self._above or not self.lines[-1].plays:
            return
        is_beside = self._above.line + self._above.text.count("\n") == item.line
        is_about_it = remarks.takes_back(item.text, tokens)
        if self._is_below(item):
            is_about_it |= remarks.qualifies(item.text, tokens, item.may_be_wrapped)
            is_about_it |= self._names_another_actor(item, tokens, is_beside)
        if is_beside and not is_open:
            is_about_it |= remarks.is_about_its_line(tokens, may_order(self.frames, tokens))
        if is_about_it:
            self._reopen(-1, item)

    def _reopen(self, at: int, remark: MailItem) -> None:
        """Opens a line, if it plays anything. No later line may play a move."""
        line = self.lines[at]
        if line.plays:
            del self.so_far.played[len(self.so_far.played) - len(line.moves) :]
            self._supposed += [play.move for play in line.said if play.sort == "move"]
            cause = f"{quote(remark.written)} follows it, and was not understood"
            self.lines[at] = replace(line.chosen(self.manifest, "open"), cause=cause)

    def _names_another_actor(self, item: MailItem, tokens: Sequence[Token], is_beside: bool) -> bool:
        """Whether an aside names players, and has nothing else of the game for them to do."""
        is_an_aside = item.text.startswith(("(", "[")) or is_beside and not has_role(tokens, "courtesy")
        is_new = not set(senders_in(tokens)) <= set(senders_in(self._words_above))
        return is_an_aside and is_new and len(tokens) <= 2 * _SHORT and not may_order(self.frames, tokens)


def suggestions(game: Game, draft: Draft, written: str) -> tuple[tuple[str, ...], ...]:
    """What a line may order, for a person who says that it orders something after all."""
    manifest = game.manifest
    senders = () if draft.is_unsigned else draft.sender_terms
    so_far = TurnSoFar(manifest, lambda: game.replayed.ahead_to(draft.turn_number), senders)
    tokens = [token for token in so_far.frames.loose_lexicon.respelt(written.strip(">~ ")) if token.role != "sign"]
    facts = reports_in(so_far.frames, tokens, (), senders).guesses[:1]
    return _as_exact_lines(manifest, [*so_far.candidates(tokens, Context()), *facts])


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
    """Each date of the calendar, with whether its clause is a heading."""
    for tokens in (frames.lexicon.tokens(text[:300]) for text in texts):
        if has_role(tokens, "sign"):
            continue
        for _, run in groupby(tokens, lambda token: token.role in ("colon", "aside", "comma", "then")):
            clause = list(run)
            for token in clause:
                if token.role == "date" and frames.manifest.calendar.holds(token.number):
                    yield token.number, all(map(_may_be_in_heading, clause))


def _may_be_in_heading(token: Token) -> bool:
    """A heading is of known words, and has no move in it."""
    if token.role == "name":
        return token.is_sender
    is_a_verb = token.role == "pack" and token.word.endswith("s")
    return not is_a_verb and token.role not in ("unknown", "number", "by")


def _lent_words(tokens: Sequence[Token], is_known: bool) -> list[Token]:
    """The words that a heading lends to the lines under it. Its number is a total, unless it is said to go to each."""
    idle = (*JOINERS, "courtesy", "date", *([] if has_role(tokens, "each") else ["number"]))
    words = [each for each in tokens if (each.role not in idle if is_known else each.role in ("pack", "name"))]
    return [*words, Token(":", "colon")] if words else []


def _as_exact_lines(manifest: Manifest, readings: Sequence[Sequence[Exact]]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(canonical(manifest, play) for play in plays) for plays in readings)
