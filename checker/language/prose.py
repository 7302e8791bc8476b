"""Reads a mail's prose: the turn that it names, and each sentence as an order, an order that waits, open or talk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.errors import quote
from checker.files.record import Stated
from checker.game import Game
from checker.judging.awaiting import awaited_rolls
from checker.judging.status import after_moves, answering_moves
from checker.language.draft import Draft, DraftLine
from checker.language.exact_lines import Exact, canonical
from checker.language.frames import Frames, best_cue, frames_of
from checker.language.grammar import Context, Parser, is_label
from checker.language.lexicon import Token, has_role, has_word, senders_in
from checker.language.mail_items import MailItem
from checker.language.phrases import JOINERS, REST
from checker.language.readings import MOST_CANDIDATES, Reading, TurnSoFar
from checker.packs.pack import Manifest

#: How many words a short remark, or an entry of a list, has at most.
_SHORT = 5


class Heading(NamedTuple):
    written: str
    #: Whether every word of it is accounted for.
    is_known: bool
    #: The player whom it names, if it says no more than that; or else the words that it lends to the lines under it.
    actors: tuple[Term, ...] = ()
    tokens: Sequence[Token] = ()


class ProseReader:
    """Takes a mail's items in order, and makes a line of the draft for each."""

    def __init__(self, game: Game, turn: int, senders: tuple[Term, ...]) -> None:
        self.so_far = TurnSoFar(game.manifest, lambda: game.replayed.ahead_to(turn), senders)
        self.turn, self.manifest, self.frames = turn, game.manifest, self.so_far.frames
        self.lines: list[DraftLine] = []
        self.headings: list[Heading] = []
        #: The players and sides that headings have named, before any order.
        self.named: list[Term] = []
        #: The item before, and whether it broke off without having been understood.
        self._above: MailItem | None = None
        self._broke_off = False
        #: Whether anything but talk stands under the last heading.
        self._has_entries = False
        #: The moves of the orders that wait, each after its condition.
        self._supposed: list[Atom] = []

    def take(self, item: MailItem, exact: Exact | None) -> None:
        """`exact` is what the item says, if it is an exact sentence."""
        tokens = self.frames.lexicon.tokens(item.text)
        self._open_a_list(item)
        line = DraftLine(item.line, item.written, "talk")
        reading = Reading((exact,)) if exact else self._sure_reading(item, tokens)
        doubt = self._doubt(item, tokens)
        if not reading and has_word(tokens, "if"):
            reading = _waiting_order(self.so_far, tokens, self._supposed)
            if reading and not reading.is_sure:
                doubt = doubt or "it may be an order that waits"
        if not exact and (item.text.endswith(":") or not reading and self._is_bare_heading(item, tokens)):
            self._take_heading(item, tokens)
            self._add(item, line)
        elif reading and not doubt:
            self.so_far.played += reading.moves
            self._add(item, replace(line.playing(self.manifest, reading.plays), kind="exact" if exact else "read"))
            self.so_far.recent = reading.phrases
        elif reading:
            self._add(item, self._opened(line, doubt, [reading.plays]))
        else:
            self._take_unread(item, tokens, self._guessed(line, item, tokens))
        for play in reading.plays if reading else ():
            if play.condition and not isinstance(play.condition, Stated):
                self._supposed += [play.condition, play.move]

    def ask_for_an_answer(self) -> None:
        """A mail in which nothing was found may still answer what its sender is awaited for."""
        if not self.lines or any(line.kind != "talk" for line in self.lines):
            return
        longest = max(self.lines, key=lambda line: len(line.written))
        tokens = _affirmed(self.frames, self.frames.lexicon.tokens(longest.written))
        numbers = [token.number for token in tokens if token.role == "number"]
        replay, rolls = self.so_far.replay, awaited_rolls(self.so_far.replay.referee, self.so_far.position())
        owed = [roll for roll in rolls if any(value in numbers for value in roll[1:])]
        owed += filter(self.so_far.is_own, answering_moves(after_moves(replay, *self.so_far.played)))
        if offered := [(Exact("move", move),) for move in owed[:MOST_CANDIDATES]]:
            self.lines[self.lines.index(longest)] = self._opened(longest, "an answer is awaited", offered)

    def _opened(self, line: DraftLine, cause: str, offered: Sequence[Sequence[Exact]] = ()) -> DraftLine:
        return replace(line, kind="open", cause=cause, candidates=_as_exact_lines(self.manifest, offered))

    def _take_unread(self, item: MailItem, tokens: Sequence[Token], line: DraftLine) -> None:
        self._reopen_line_above(item, tokens, line)
        # Talk in a paragraph of its own ends a list.
        if line.kind == "talk" and self._has_entries and self._above and self._above.paragraph != item.paragraph:
            self.headings = [each for each in self.headings if each.actors]
        self._add(item, line, breaks_off=item.text[-1].isalnum() and not _is_courtesy(tokens))

    def _add(self, item: MailItem, line: DraftLine, breaks_off: bool = False) -> None:
        self.so_far.recent = ()
        self.so_far.has_gap |= line.kind == "open"
        self._has_entries |= line.kind != "talk"
        self._above, self._broke_off = item, breaks_off
        self.lines.append(line)

    def _open_a_list(self, item: MailItem) -> None:
        """Words that were not understood, and have no full stop, are the heading of a list that follows them."""
        if self._above and self._broke_off and item.is_listed and not self._above.is_listed:
            self.headings.append(Heading(self._above.written, False))
            self._has_entries = False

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
        return reading and reading._replace(plays=plays)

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

    def _doubt(self, item: MailItem, tokens: Sequence[Token]) -> str:
        """Why even a sentence that is understood may not be an order for this turn."""
        if unknown := [each.written for each in self.headings if not each.is_known]:
            return f"it stands under {quote(unknown[-1])}, which was not understood"
        if (
            self._above
            and self._broke_off
            and self._above.paragraph == item.paragraph
            and self.lines[-1].kind == "talk"
        ):
            return f"it may belong to the words above it, {quote(self._above.written)}"
        if item.whose == "tail":
            return "it may be the end of the note or comment above it; a blank line would set it apart"
        if item.whose != "own":
            return "it may belong to a signature, an older mail or another turn"
        if self._is_of_another_turn(tokens) and not any("be" in token.keys for token in tokens):
            return "it names another turn"
        return ""

    def _is_of_another_turn(self, tokens: Sequence[Token]) -> bool:
        year = str(self.manifest.calendar.year(self.turn))
        return any(token.role == "date" and token.number != self.turn and token.word != year for token in tokens)

    def _is_bare_heading(self, item: MailItem, tokens: Sequence[Token]) -> bool:
        """A few known words that name a player or a kind of move, such as a grid's first row."""
        roles = {token.role for token in tokens}
        if not item.is_alone or item.written[-1] in ".!" or roles & {"number", "self", "courtesy", "pointer"}:
            return False
        is_telling = bool(roles & {"name", "pack", "light"}) and len(tokens) <= 2 * _SHORT
        return is_telling and is_label(self.frames, tokens)

    def _take_heading(self, item: MailItem, tokens: Sequence[Token]) -> None:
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
            self.headings.append(Heading(item.written, is_known, (), _lent_words(tokens, is_known)))
        self.headings = [each for each in self.headings[:-4] if not each.is_known][-1:] + self.headings[-4:]
        if is_known and len(senders) == 1 and not self.so_far.played:
            self.named += senders

    def _guessed(self, line: DraftLine, item: MailItem, tokens: Sequence[Token]) -> DraftLine:
        """The line for an item with no sure reading: open if it may be an order, and else talk."""
        frames = self.frames
        unknown = [token.word for token in tokens if token.role == "unknown"]
        if [token.role for token in tokens] == ["unknown", "date"] and not tokens[1].number:
            return replace(line, kind="open", cause="it may name the turn", hint="Check its spelling.")
        if not unknown and self._is_out_of_range(tokens):
            return self._opened(line, "its number is out of range")
        is_denied = not _affirmed(frames, frames.loose_lexicon.tokens(item.text))
        said = [] if is_denied else _affirmed(frames, frames.loose_lexicon.respelt(item.text))
        has_name = has_role(said, "name", "number")
        is_entry = any(each.tokens for each in self.headings) and len(unknown) < len(tokens) <= _SHORT
        if not _may_order(frames, said) and not (is_entry and has_name):
            return replace(line, cause="orders nothing" if _may_order(frames, tokens) else "")
        offered = self.so_far.candidates(said, self._context())
        is_cued = any(token.keys & frames.cue_words for token in said if token.role in ("pack", "name"))
        if not offered and not (is_cued and (has_name or not unknown)):
            return replace(line, cause="orders nothing" if has_name else "")
        return self._opened(line, _not_understood(unknown), offered)

    def _is_out_of_range(self, tokens: Sequence[Token]) -> bool:
        """Whether the sentence is understood, but has an amount that the move does not take."""
        best = Parser(self.frames, tokens, self._context()).parses()[:1]
        return any(
            amount != REST and not phrase.frame.slots[at].domain.holds(amount)
            for phrase in (best[0].phrases if best else ())
            if (at := phrase.frame.amount_at) is not None
            for amount in phrase.values.get(at, ())
        )

    def _reopen_line_above(self, item: MailItem, tokens: Sequence[Token], line: DraftLine) -> None:
        """A remark that is not understood, straight after an order, may be about that order."""
        if not self._above or self._above.paragraph != item.paragraph or not self.lines[-1].plays:
            return
        above = self.lines[-1]
        is_beside = self._above.line + self._above.text.count("\n") == item.line
        if _has_stray_sign(tokens) or is_beside and line.kind == "talk" and self._points_back(tokens):
            del self.so_far.played[len(self.so_far.played) - len(above.moves) :]
            reopened = above.chosen(self.manifest, "open")
            self.lines[-1] = replace(reopened, cause=f"{quote(item.written)} follows it, and was not understood")

    def _points_back(self, tokens: Sequence[Token]) -> bool:
        has_pointer = has_word(tokens, "that", "this", "it", "you", "your")
        is_own_subject = has_role(tokens, "sign") and _may_order(self.frames, tokens)
        return (has_pointer or len(tokens) <= _SHORT) and not _is_courtesy(tokens) and not is_own_subject


def suggestions(game: Game, draft: Draft, written: str) -> tuple[tuple[str, ...], ...]:
    """What a line may order, for a person who says that it orders something after all."""
    manifest = game.manifest
    senders = () if draft.is_unsigned else draft.sender_terms
    so_far = TurnSoFar(manifest, lambda: game.replayed.ahead_to(draft.turn_number), senders)
    tokens = [token for token in so_far.frames.loose_lexicon.respelt(written.strip(">~ ")) if token.role != "sign"]
    return _as_exact_lines(manifest, so_far.candidates(tokens, Context()))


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


def _waiting_order(so_far: TurnSoFar, tokens: Sequence[Token], supposed: Sequence[Atom]) -> Reading | None:
    """A sentence with "if", read as an order that waits. `supposed` are the moves of the conditions before it.

    The condition must be a move that a rival could then make, and the order one that the sender could answer with.
    """
    manifest = so_far.manifest
    rivals = tuple(who for who in manifest.senders.values if so_far.players.isdisjoint(manifest.members(who)))
    for condition, order in _condition_and_order(tokens) if so_far.players else ():
        condition = [replace(each, role="self") if each.word in ("you", "they", "he") else each for each in condition]
        for before in dict.fromkeys((tuple(supposed), ())):
            theirs = _legal_reading(so_far.supposing(before, rivals), condition)
            if theirs is None or len(theirs.moves) != 1:
                continue
            if mine := _legal_reading(so_far.supposing([*before, *theirs.moves], so_far.senders), order):
                plays = tuple(Exact("waiting", move, condition=theirs.moves[0]) for move in mine.moves)
                return Reading(plays, is_sure=theirs.is_sure and mine.is_sure)
    return None


def _condition_and_order(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], Sequence[Token]]]:
    """Each way to cut a sentence at its one "if"."""
    ifs = [at for at, token in enumerate(tokens) if token.word == "if"]
    if len(ifs) != 1 or has_word(tokens, "?"):
        return
    if ifs[0] > 0:
        yield tokens[ifs[0] + 1 :], tokens[: ifs[0]]
        return
    for at, token in enumerate(tokens):
        if token.role in ("comma", "colon", "then", "aside") or token.word in ("i", "we"):
            yield tokens[1:at], tokens[at:]


def _legal_reading(so_far: TurnSoFar, tokens: Sequence[Token]) -> Reading | None:
    """The words as moves, of which the first is legal for the sender. A guess needs a cue of some move."""
    reading = so_far.sure_reading(tokens, Context())
    is_cued = any(token.keys & so_far.frames.cue_words for token in tokens if token.role == "pack")
    if not reading and is_cued and not has_role(tokens, "sign"):
        reading = next((Reading(plays, is_sure=False) for plays in so_far.candidates(tokens, Context())), None)
    if not reading or len(reading.moves) < len(reading.plays):
        return None
    return reading if so_far.is_own(reading.moves[0]) and so_far.allows(reading.moves[0]) else None


def _affirmed(frames: Frames, tokens: Sequence[Token]) -> list[Token]:
    """The sentence without the clauses that deny, ask, suppose or speak of another turn."""
    if has_word(tokens, "?") or tokens and tokens[0].word in ("if", "suppose"):
        return []
    kept = (clause for clause in _clauses(tokens) if not any(_is_sign(frames, each, clause) for each in clause))
    return [token for clause in kept for token in clause]


def _clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    """The marks between clauses come as clauses of their own."""
    runs = groupby(tokens, lambda token: token.role in JOINERS and token.role != "and" or token.word == "if")
    return [list(run) for _, run in runs]


def _is_sign(frames: Frames, token: Token, clause: Sequence[Token]) -> bool:
    """Whether the word keeps its clause from ordering anything. One that is part of the pack's wording does not."""
    if token.role != "sign" or any(" " in key and key in frames.loose_lexicon.known for key in token.keys):
        return False
    keys = {key for each in clause for key in each.keys}
    cues = (frame.cues[0] for frame in frames.facts if any(each - {"be", "not"} for each in frame.cues[0]))
    denies_a_move = any(best_cue(frame.cues, keys) for frame in frames.moves)
    return "not" not in token.keys or best_cue(cues, keys) is None or denies_a_move


def _has_stray_sign(tokens: Sequence[Token]) -> bool:
    """Whether a "not" or an "if" stands in a clause with nothing of the game for it to bear on."""
    clauses = _clauses(tokens)
    roles = ({token.role for token in clause if token.word != "if"} for clause in clauses)
    is_a_condition = bool(tokens) and tokens[0].word in ("if", "unless") and len(clauses) <= 2
    return is_a_condition or any("sign" in each and not each & {"name", "pack"} for each in roles)


def _is_courtesy(tokens: Sequence[Token]) -> bool:
    has_known_words = not has_role(tokens, "unknown") or tokens[0].role == "courtesy"
    return has_known_words and not has_role(tokens, "sign", "pointer")


def _may_order(frames: Frames, tokens: Sequence[Token]) -> bool:
    """Whether there is more of the game in these words than a player's name."""
    has_place = any(token.role == "name" and not token.is_sender for token in tokens)
    keys = {key for token in tokens if token.role not in ("light", "filler", "courtesy") for key in token.keys}
    names_a_move = bool(keys & frames.cue_words or keys & frames.hint_words)
    return has_place or names_a_move or has_role(tokens, "number", "rest") and has_role(tokens, "name")


def _lent_words(tokens: Sequence[Token], is_known: bool) -> list[Token]:
    """The words that a heading lends to the lines under it. Its number is a total, unless it is said to go to each."""
    idle = (*JOINERS, "courtesy", "date", *([] if has_role(tokens, "each") else ["number"]))
    words = [each for each in tokens if (each.role not in idle if is_known else each.role in ("pack", "name"))]
    return [*words, Token(":", "colon")] if words else []


def _as_exact_lines(manifest: Manifest, readings: Sequence[Sequence[Exact]]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(canonical(manifest, play) for play in plays) for plays in readings)


def _not_understood(words: Sequence[str]) -> str:
    if not words:
        return "it has no one sure meaning"
    return f"{', '.join(map(quote, words[:3]))} {'was' if len(words) == 1 else 'were'} not understood"
