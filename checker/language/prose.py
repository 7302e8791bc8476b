"""Reads a mail's prose: the turn that it names, and each sentence as an order, an order that waits, open or talk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from checker.base.terms import Atom, Term
from checker.errors import quote
from checker.files.game_file import read_senders
from checker.files.record import Stated
from checker.game import Game
from checker.language import ranker
from checker.language.draft import Draft, DraftLine
from checker.language.exact_lines import Exact, canonical
from checker.language.frames import Frames, frames_of
from checker.language.grammar import Context, is_label
from checker.language.layout import Item
from checker.language.lexicon import Token, has_role, has_word
from checker.language.phrases import JOINERS
from checker.language.scene import Scene

_SHORT = 5


class Heading(NamedTuple):
    written: str
    #: Whether every word of it is accounted for.
    is_known: bool
    #: The player whom it names, if it says no more than that; and else its words.
    actors: tuple[Term, ...] = ()
    tokens: Sequence[Token] = ()


def _label(tokens: Sequence[Token], is_known: bool) -> list[Token]:
    """The words that a heading lends to the lines under it. Its number is a total, unless it is said to go to each."""
    idle = (*JOINERS, "courtesy", "date", *([] if has_role(tokens, "each") else ["number"]))
    words = [each for each in tokens if (each.role not in idle if is_known else each.role in ("pack", "name"))]
    return [*words, Token(":", "colon")] if words else []


class Prose:
    def __init__(self, scene: Scene, turn: int) -> None:
        self.scene, self.turn, self.manifest = scene, turn, scene.manifest
        self.frames = frames_of(scene.manifest)
        self.lines: list[DraftLine] = []
        self.headings: list[Heading] = []
        #: The players and sides that headings have named, before any order.
        self.named: list[Term] = []
        #: The item before, and whether it broke off without having been understood.
        self._last: tuple[Item, bool] | None = None
        self._has_entries = False
        #: The moves of the orders that wait, each after its condition.
        self._supposed: list[Atom] = []

    def take(self, item: Item, exact: Exact | None) -> None:
        """`exact` is what the item says, if it is an exact sentence."""
        tokens = self.frames.lexicon.tokens(item.text)
        self._open_a_list(item)
        line = DraftLine(item.line, item.written, "talk")
        meaning = ranker.Meaning((exact,), ()) if exact else self._meaning(item, tokens)
        doubt = self._doubt(item, tokens)
        if not meaning and has_word(tokens, "if"):
            meaning, is_sure = self._waiting(tokens)
            doubt = doubt or ("" if is_sure else "it may be an order that waits")
        if not exact and (item.text.endswith(":") or not meaning and self._is_bare_heading(item, tokens)):
            self._head(item, tokens)
            self._add(item, line)
        elif meaning and not doubt:
            self.scene.played += [play.move for play in meaning.plays if play.sort == "move"]
            self._add(item, replace(line.playing(self.manifest, meaning.plays), kind="exact" if exact else "read"))
            self.scene.recent = meaning.phrases
        elif meaning:
            self._add(item, replace(line, kind="open", candidates=self._lines([meaning.plays]), cause=doubt))
        else:
            self._take_unread(item, tokens, self._guessed(line, item, tokens))
        for play in meaning.plays if meaning else ():
            if play.condition and not isinstance(play.condition, Stated):
                self._supposed += [play.condition, play.move]

    def _waiting(self, tokens: Sequence[Token]) -> tuple[ranker.Meaning | None, bool]:
        readings, is_sure = waiting_orders(self.frames, self.scene, tokens, self._supposed)
        return ranker.Meaning(readings[0], ()) if readings else None, is_sure

    def _take_unread(self, item: Item, tokens: Sequence[Token], line: DraftLine) -> None:
        self._look_back(item, tokens, line)
        # Talk in a paragraph of its own ends a list.
        if line.kind == "talk" and self._has_entries and self._last and self._last[0].paragraph != item.paragraph:
            self.headings = [each for each in self.headings if each.actors]
        self._add(item, line, breaks_off=item.text[-1].isalnum() and not self._is_courtesy(tokens))

    def _add(self, item: Item, line: DraftLine, breaks_off: bool = False) -> None:
        self.scene.recent = ()
        self.scene.has_gap |= line.kind == "open"
        self._has_entries |= line.kind != "talk"
        self._last = item, breaks_off
        self.lines.append(line)

    def _open_a_list(self, item: Item) -> None:
        """Words that were not understood, and have no full stop, are the heading of a list that follows them."""
        if self._last and self._last[1] and item.is_listed and not self._last[0].is_listed:
            self.headings.append(Heading(self._last[0].written, False))
            self._has_entries = False

    def _context(self) -> Context:
        actors = next((each.actors for each in reversed(self.headings) if each.actors), ())
        words = [token for each in self.headings for token in each.tokens]
        return Context(actors, words, self.scene.recent)

    def _meaning(self, item: Item, tokens: Sequence[Token]) -> ranker.Meaning | None:
        sentences = [self.frames.lexicon.tokens(text) for text in self._cells(item)] or [list(tokens)]
        found = [ranker.sure_meaning(self.frames, self.scene, each, self._context()) for each in sentences]
        if None in found:
            return None
        whole = list(filter(None, found))
        return ranker.Meaning(tuple(play for each in whole for play in each.plays), whole[-1].phrases)

    def _cells(self, item: Item) -> list[str]:
        """A sentence for each filled cell, in a grid that has a name over every column."""
        tokens = self.frames.lexicon.tokens
        has_label = any(map(str.isalpha, item.cells[0][1])) if item.cells else False
        (corner, row), *cells = item.cells if has_label else (("", ""), *item.cells)
        columns = [[token.names for token in tokens(column)] for column, _ in cells]
        if not columns or not all(len(names) == 1 and names[0] for names in columns):
            return []
        cells = [each for each in cells if each[1].strip("-–—.0")]
        if row and all(any(map(self.manifest.senders.holds, names[0])) for names in columns):
            return [f"{column} : {corner} : {row} {cell}" for column, cell in cells]
        return [f"{row} : {corner} : {column} {cell}" for column, cell in cells]

    def _doubt(self, item: Item, tokens: Sequence[Token]) -> str:
        """Why even a sentence that is understood may not be an order for this turn."""
        if unknown := [each.written for each in self.headings if not each.is_known]:
            return f"it stands under {quote(unknown[-1])}, which was not understood"
        if self._last and self._last[1] and self._last[0].paragraph == item.paragraph and self.lines[-1].kind == "talk":
            return f"it may belong to the words above it, {quote(self._last[0].written)}"
        if item.whose != "own":
            return "it may belong to a signature, an older mail or another turn"
        if self._is_of_another_turn(tokens) and not any("be" in token.keys for token in tokens):
            return "it names another turn"
        return ""

    def _is_of_another_turn(self, tokens: Sequence[Token]) -> bool:
        year = str(self.manifest.calendar.year(self.turn))
        return any(token.role == "date" and token.number != self.turn and token.word != year for token in tokens)

    def _is_bare_heading(self, item: Item, tokens: Sequence[Token]) -> bool:
        """A few known words that name a player or a kind of move, such as a grid's first row."""
        roles = {token.role for token in tokens}
        if not item.is_alone or item.written[-1] in ".!" or roles & {"number", "self", "courtesy", "pointer"}:
            return False
        is_telling = bool(roles & {"name", "pack", "light"}) and len(tokens) <= 2 * _SHORT
        return is_telling and is_label(self.frames, tokens)

    def _head(self, item: Item, tokens: Sequence[Token]) -> None:
        senders = self.frames.senders_in(tokens)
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
            self.headings.append(Heading(item.written, is_known, (), _label(tokens, is_known)))
        self.headings = [each for each in self.headings[:-4] if not each.is_known][-1:] + self.headings[-4:]
        if is_known and len(senders) == 1 and not self.scene.played:
            self.named += senders

    def _guessed(self, line: DraftLine, item: Item, tokens: Sequence[Token]) -> DraftLine:
        frames = self.frames
        unknown = [token.word for token in tokens if token.role == "unknown"]
        if [token.role for token in tokens] == ["unknown", "date"] and not tokens[1].number:
            return replace(line, kind="open", cause="it may name the turn", hint="Check its spelling.")
        if not unknown and (cause := ranker.out_of_range(frames, tokens, self._context())):
            return replace(line, kind="open", cause=cause)
        is_denied = not ranker.unsigned(frames, frames.loose_lexicon.tokens(item.text))
        said = [] if is_denied else ranker.unsigned(frames, frames.loose_lexicon.respelt(item.text))
        has_name = has_role(said, "name", "number")
        is_entry = any(each.tokens for each in self.headings) and len(unknown) < len(tokens) <= _SHORT
        if not ranker.may_order(frames, said) and not (is_entry and has_name):
            return replace(line, cause="orders nothing" if ranker.may_order(frames, tokens) else "")
        offered = ranker.candidates(frames, self.scene, said, self._context())
        if not offered and not (self._is_cued(said) and (has_name or not unknown)):
            return replace(line, cause="orders nothing" if has_name else "")
        return replace(line, kind="open", candidates=self._lines(offered), cause=_not_understood(unknown))

    def _is_cued(self, tokens: Sequence[Token]) -> bool:
        keys = {key for token in tokens if token.role in ("pack", "name") for key in token.keys}
        return any(frame.cue_words & keys for frame in self.frames.moves)

    def _is_courtesy(self, tokens: Sequence[Token]) -> bool:
        roles = [token.role for token in tokens]
        return not {"sign", "pointer"}.intersection(roles) and ("unknown" not in roles or roles[0] == "courtesy")

    def _look_back(self, item: Item, tokens: Sequence[Token], line: DraftLine) -> None:
        """A remark that is not understood, straight after an order, may be about that order."""
        if not self._last or self._last[0].paragraph != item.paragraph or not self.lines[-1].plays:
            return
        above = self.lines[-1]
        is_beside = self._last[0].line + self._last[0].text.count("\n") == item.line
        if self._is_loose_sign(tokens) or is_beside and line.kind == "talk" and self._points_back(tokens):
            del self.scene.played[len(self.scene.played) - len(above.moves) :]
            reopened = above.chosen(self.manifest, "open")
            self.lines[-1] = replace(reopened, cause=f"{quote(item.written)} follows it, and was not understood")

    def _is_loose_sign(self, tokens: Sequence[Token]) -> bool:
        """Whether a "not" or an "if" stands in a clause with nothing of the game for it to bear on."""
        roles = ({token.role for token in clause if token.word != "if"} for clause in ranker.clauses(tokens))
        is_a_condition = bool(tokens) and tokens[0].word in ("if", "unless") and len(ranker.clauses(tokens)) <= 2
        return is_a_condition or any("sign" in each and not each & {"name", "pack"} for each in roles)

    def _points_back(self, tokens: Sequence[Token]) -> bool:
        has_pointer = has_word(tokens, "that", "this", "it", "you", "your")
        is_own_subject = has_role(tokens, "sign") and ranker.may_order(self.frames, tokens)
        return (has_pointer or len(tokens) <= _SHORT) and not self._is_courtesy(tokens) and not is_own_subject

    def ask_for_an_answer(self) -> None:
        """A mail in which nothing was found may still answer what its sender is awaited for."""
        talk = [at for at, line in enumerate(self.lines) if line.kind == "talk"]
        if not talk or len(talk) < len(self.lines):
            return
        at = max(talk, key=lambda at: len(self.lines[at].written))
        tokens = ranker.unsigned(self.frames, self.frames.lexicon.tokens(self.lines[at].written))
        if owed := list(ranker.owed_answers(self.scene, [token.number for token in tokens if token.role == "number"])):
            offered = self._lines(owed[: ranker.MOST_CANDIDATES])
            self.lines[at] = replace(self.lines[at], kind="open", candidates=offered, cause="an answer is awaited")

    def _lines(self, readings: Sequence[Sequence[Exact]]) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(canonical(self.manifest, play) for play in plays) for plays in readings)


def _not_understood(words: Sequence[str]) -> str:
    if not words:
        return "it has no one sure meaning"
    return f"{', '.join(map(quote, words[:3]))} {'was' if len(words) == 1 else 'were'} not understood"


def suggestions(game: Game, draft: Draft, written: str) -> tuple[tuple[str, ...], ...]:
    """What a line may order, for a person who says that it orders something after all."""
    manifest, replay = game.manifest, game.replayed().ahead_to(game.manifest.calendar.read(draft.turn))
    frames = frames_of(manifest)
    senders = () if draft.is_unsigned else read_senders(manifest, ", ".join(draft.senders))
    scene = Scene(manifest, lambda: replay, senders)
    tokens = [token for token in frames.loose_lexicon.respelt(written.strip(">~ ")) if token.role != "sign"]
    return tuple(
        tuple(canonical(manifest, play) for play in plays)
        for plays in ranker.candidates(frames, scene, tokens, Context())
    )


def waiting_orders(
    frames: Frames, scene: Scene, tokens: Sequence[Token], supposed: Sequence[Atom]
) -> tuple[list[tuple[Exact, ...]], bool]:
    """Its readings, and whether there is one that is sure. `supposed` are the moves of the conditions before it.

    The condition must be a move that a rival could then make, and the order one that the sender could answer with.
    """
    rivals = tuple(
        who for who in scene.manifest.senders.values if scene.players.isdisjoint(scene.manifest.members(who))
    )
    for condition, order in _halves(tokens) if scene.players else ():
        condition = [replace(each, role="self") if each.word in ("you", "they", "he") else each for each in condition]
        for before in dict.fromkeys((tuple(supposed), ())):
            theirs, is_sure = _moves(frames, scene.supposing(before, rivals), condition)
            if len(theirs) != 1 or len(theirs[0]) != 1:
                continue
            mine, is_plain = _moves(frames, scene.supposing([*before, *theirs[0]], scene.senders), order)
            if mine:
                readings = [tuple(Exact("waiting", move, condition=theirs[0][0]) for move in moves) for moves in mine]
                return readings, is_sure and is_plain
    return [], False


def _halves(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], Sequence[Token]]]:
    ifs = [at for at, token in enumerate(tokens) if token.word == "if"]
    if len(ifs) != 1 or has_word(tokens, "?"):
        return
    if ifs[0] > 0:
        yield tokens[ifs[0] + 1 :], tokens[: ifs[0]]
        return
    for at, token in enumerate(tokens):
        if token.role in ("comma", "colon", "then", "aside") or token.word in ("i", "we"):
            yield tokens[1:at], tokens[at:]


def _moves(frames: Frames, scene: Scene, tokens: Sequence[Token]) -> tuple[list[tuple[Atom, ...]], bool]:
    """The legal moves that the words may be, if they have a word of that kind of move."""
    meaning = ranker.sure_meaning(frames, scene, tokens, Context())
    is_cued = any(frame.cue_words & token.keys for frame in frames.moves for token in tokens if token.role == "pack")
    readings = [meaning.plays] if meaning else []
    if not meaning and is_cued and not has_role(tokens, "sign"):
        readings = ranker.candidates(frames, scene, tokens, Context())[:1]
    found = [tuple(play.move for play in plays) for plays in readings if all(play.sort == "move" for play in plays)]
    return [moves for moves in found if scene.is_own(moves[0]) and scene.is_open(moves[0], ())], meaning is not None


def turn_named(game: Game, items: Sequence[Item], given: int | None) -> int | None:
    """A heading outranks the subject, which in an answer is often that of a turn already played.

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
                    yield token.number, all(_may_head(frames, each) for each in clause)


def _may_head(frames: Frames, token: Token) -> bool:
    """A heading is of known words, and has no move in it."""
    if token.role == "name":
        return frames.manifest.senders.holds(token.names[0])
    is_a_verb = token.role == "pack" and token.word.endswith("s")
    return not is_a_verb and token.role not in ("unknown", "number", "by")
