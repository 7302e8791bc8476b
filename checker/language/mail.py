"""Reads a turn in any form into a draft: YAML, JSON, a saved mail or its text. Only prose loads the reader of prose."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from checker.base.spelling import keyword
from checker.base.terms import Term
from checker.base.text_files import MOST_MOVES, check_text, decoded
from checker.base.yaml_nodes import compose
from checker.errors import BadInput, Problems, bad, printable, quote
from checker.files.fingerprint import PATTERN
from checker.files.game_file import read_submission
from checker.files.record import Sent
from checker.game import Game
from checker.language.draft import Draft, DraftLine, assumed_senders, check_senders, draft_of
from checker.language.exact_lines import PLAYS, Exact, canonical, read_exact
from checker.language.mail_items import MailItem, MailLine, is_quoted, items_of, mail_lines
from checker.packs.pack import Manifest

#: A saved mail may be this large with its pictures. Its text is held to the limit of any other file.
MOST_MAIL_BYTES = 60_000_000
_OPENS_AS_DATA = re.compile(
    r"(?i)(?:\s|#.*+)*+(?:(\{)|---\s|(?:turn|from|note|facts|moves|claims|game|format|fingerprint) *:)"
)
_SECTION = re.compile(
    r"(?i)\n(?:game *:|(?:facts|claims) *:(?=\s*+(?:\{|[\w.]+ *:|#|\Z))|(?:moves|waiting) *:(?:\s|#.*+)*+[-\[]"
    r"|note *: *[|>][-+]?\d?[-+]? *(?:#.*)?\n)"
)
_SIGNATURE = re.compile(r"\n--[ \u00a0]*(?=\n|\Z)")
_MIME = re.compile(
    rb"(?i)(?:\xef\xbb\xbf)?(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?(?:mime-version|content-type):"
)
_OUTLOOK = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
#: How many characters of the player's own words a mail may have, not counting exact lines: some ten pages.
MOST_PROSE = 50_000
MOST_LINES = 2 * MOST_MOVES
#: Of a long thread, only so many lines are in the draft one by one.
_MOST_OLD = 300
_FINGERPRINT = re.compile(rf"(?im)^(?!\s*(?:#|note\s*:)).*?\bfingerprint ?(?:is|was|[:=])? *({PATTERN})\b")


class KnownHeading(NamedTuple):
    """The senders and the turn, as known from outside the mail. They hold where the mail does not say."""

    senders: tuple[Term, ...] = ()
    turn: int | None = None
    #: Whether these outrank what the turn says, because a person chose them.
    is_chosen: bool = False

    def senders_of(self, manifest: Manifest, written: tuple[Term, ...], file: str) -> tuple[Term, ...]:
        """The senders of a turn that says it is from `written`."""
        if self.is_chosen:
            return self.senders or written
        check_senders(manifest, written, self.senders, file)
        return written or self.senders


def is_saved_mail(data: bytes, file: str) -> bool:
    return file.lower().endswith(".eml") or bool(_MIME.match(data[:100_000]))


def text_of(sent: Sent) -> str:
    content, file = sent
    if isinstance(content, str):
        check_text(content, file)
    data = content.encode() if isinstance(content, str) else content
    if data.startswith(_OUTLOOK):
        hint = "Open it in its own program, copy the text of the turn, and paste that."
        raise bad("this is an Outlook .msg or another Office file, which cannot be read", hint, file)
    if not is_saved_mail(data, file):
        return decoded(data, file)
    if len(data) > MOST_MAIL_BYTES:
        raise bad("this saved mail is larger than 60 MB", "Open it in your mail program, and paste its text.", file)
    from checker.language.saved_mail import saved_mail_text

    text = saved_mail_text(data, file).replace("\0", "")
    check_text(text, file)
    return text


def read_turn(sent: Sent, game: Game, given: KnownHeading) -> Draft:
    text, file, manifest = text_of(sent), sent.name, game.manifest
    if not re.search(r"(?i)\.(?:ya?ml|json)$", file) and _is_plain_text(text):
        return _MailReader(game, given, file).read(text)
    root, problems = compose(text, file), Problems(file)
    with problems.at(root.line):
        if root.get("game") is not None:
            raise bad("this is a game file, not a turn file", "A turn file holds one submission: turn, moves.")
        if root.kind == "scalar":
            raise bad("this is plain text, not YAML or JSON", "Give the file a name that ends in .txt.")
        submission = read_submission(manifest, root, problems, ("fingerprint",), turn=given.turn)
        against = keyword(quoted.scalar("a fingerprint")) if (quoted := root.get("fingerprint")) else None
    problems.raise_any()
    senders = given.senders_of(manifest, submission.senders, file)
    turn = given.turn if given.is_chosen and given.turn else submission.turn
    draft = draft_of(game, submission._replace(senders=senders, turn=turn))
    return replace(draft, against=against and printable(against[:40]), is_data=True)


class _MailReader:
    def __init__(self, game: Game, given: KnownHeading, file: str) -> None:
        self.game, self.manifest, self.given, self.file = game, game.manifest, given, file
        #: By its text, why a line of fixed form cannot be read.
        self.errors: dict[str, BadInput] = {}

    def exact(self, text: str) -> Exact | None:
        try:
            return read_exact(self.manifest, text) if "\n" not in text else None
        except BadInput as error:
            self.errors[text] = error
            return None

    def is_fixed(self, text: str) -> bool:
        return self.exact(text) is not None or text in self.errors

    def read(self, text: str) -> Draft:
        items = list(items_of(self._within_limits(mail_lines(text)), self.is_fixed))
        said = self._exact_items(items)
        fixed = [(item, exact) for item, exact in zip(items, said, strict=True) if exact]
        are_whole_lines = all(item.text == item.written and item.is_alone and item.whose == "own" for item in items)
        is_exact = len(fixed) == len(items) and are_whole_lines
        written = tuple(dict.fromkeys(who for _, exact in fixed for who in exact.senders))
        senders = self.given.senders_of(self.manifest, written, self.file)
        dated, line = next(((exact.turn, item.line) for item, exact in fixed if exact.turn), (None, 1))
        turn = self.given.turn if self.given.is_chosen and self.given.turn else dated
        if not turn and not is_exact:
            from checker.language.prose import turn_named

            turn = turn_named(self.game, items, self.given.turn)
        turn = turn or self.given.turn
        now = turn or self.game.turn_in_play
        if is_exact:
            drafted, named = [self._fixed_line(item, exact) for item, exact in fixed], list[Term]()
        else:
            drafted, named = self._prose_lines(items, said, senders, now)
        quoted = _FINGERPRINT.search(text) if "fingerprint" in text.lower() else None
        return Draft(
            is_exact,
            tuple(drafted),
            self.file,
            note="\n".join(exact.text for _, exact in fixed if exact.sort == "note").strip(),
            against=quoted[1].lower() if quoted else None,
            line=line,
            is_undated=turn is None,
            is_unsigned=not senders,
        ).sent_as(self.manifest, now, senders or assumed_senders(self.game, drafted, named))

    def _within_limits(self, lines: Sequence[MailLine]) -> list[MailLine]:
        own = [line for line in lines if line.whose != "old" and line.text.strip()]
        if sum(not line.text.lstrip().startswith("#") for line in own) > MOST_LINES:
            raise bad(f"more than {MOST_MOVES:,} moves, or {MOST_LINES:,} lines", "Send it in parts.", self.file)
        if sum(len(line.text) for line in own if not self.exact(line.text)) > MOST_PROSE:
            hint = "Leave out what is not part of the turn, or send it in parts."
            raise bad(f"more than {MOST_PROSE:,} characters of prose", hint, self.file)
        old = [at for at, line in enumerate(lines) if line.whose == "old" and line.text.strip()]
        dropped, kept = set(old[_MOST_OLD + 1 :]), list(lines)
        if dropped:
            kept[old[_MOST_OLD]] = lines[old[_MOST_OLD]]._replace(text=f"[{len(dropped) + 1:,} more lines of old mail]")
        return [line for at, line in enumerate(kept) if at not in dropped]

    def _exact_items(self, items: list[MailItem]) -> list[Exact | None]:
        """What each item says, if it is an exact line in its place. Items below a second turn are marked unsure."""
        said: list[Exact | None] = []
        turn, has_begun, is_beyond = 0, False, False
        for at, item in enumerate(items):
            exact = self.exact(item.text) if item.whose not in ("old", "struck") else None
            is_an_order = exact.sort in PLAYS if exact else len(item.text.split()) > 2
            if exact and self._is_false_heading(item, exact, has_begun, turn > 0):
                exact = None
            elif exact and exact.sort == "turn" and turn not in (0, exact.turn):
                exact, is_beyond = None, True
                hint = "A turn file holds one submission; send it apart."
                self.errors[item.text] = bad(f"{quote(item.text)} begins a second turn", hint)
            elif exact and exact.sort == "turn":
                turn = exact.turn
            elif is_beyond and item.whose == "own":
                items[at] = item._replace(whose="unsure")
            said.append(exact)
            has_begun |= is_an_order and item.whose == "own"
        return said

    def _is_false_heading(self, item: MailItem, exact: Exact, has_begun: bool, is_dated: bool) -> bool:
        """Whether an item only looks like a heading: a sign-off, a stray number, or a note with an order in it."""
        if exact.sort in PLAYS:
            return False
        if not item.is_alone or item.whose != "own":
            return True
        if exact.sort == "from":
            return has_begun and not re.match(r"from|\w+\s*:", item.text)
        if exact.sort == "turn":
            return item.text.rstrip(".").isdigit() and (has_begun or is_dated)
        sentences = re.split(r"[.;!]\s", exact.text[:2000]) if exact.sort == "note" else []
        return any(map(self.manifest.sentences.is_move, sentences))

    def _fixed_line(self, item: MailItem, exact: Exact) -> DraftLine:
        return DraftLine(item.line, item.written, "exact").playing(self.manifest, [exact])

    def _prose_lines(
        self, items: Sequence[MailItem], said: Sequence[Exact | None], senders: tuple[Term, ...], turn: int
    ) -> tuple[list[DraftLine], list[Term]]:
        """A line of the draft for each item, and the players whom the mail's headings name."""
        from checker.language.prose import ProseReader

        prose = ProseReader(self.game, turn, senders)
        apart: dict[int, DraftLine] = {}
        for at, (item, exact) in enumerate(zip(items, said, strict=True)):
            if item.whose in ("old", "struck"):
                is_first = not any(line.kind == "old" and line.cause for line in apart.values())
                apart[at] = self._set_aside(item, is_first)
                prose.overhear(item)
            elif item.text in self.errors:
                problem = self.errors[item.text].problems[0]
                apart[at] = DraftLine(item.line, item.written, "open", cause=problem.message, hint=problem.advice or "")
            elif exact and exact.sort not in PLAYS:
                apart[at] = self._fixed_line(item, exact)
            else:
                prose.take(item, exact)
        prose.ask_for_an_answer()
        taken = iter(prose.lines)
        return [apart.get(at) or next(taken) for at in range(len(items))], prose.named

    def _set_aside(self, item: MailItem, is_first: bool) -> DraftLine:
        """A line for old or struck-out text. An exact sentence in it is offered, in case it is wanted after all."""
        exact = self.exact(item.written.strip(">~ "))
        offered = ((canonical(self.manifest, exact),),) if exact and exact.sort in PLAYS else ()
        line = DraftLine(item.line, item.written, "talk", candidates=offered, cause="is struck out")
        if item.whose == "struck":
            return line
        is_header = re.match(r"\*?[\w-]+:|--$", item.written)
        is_pointed_out = is_first and not is_header or offered and not is_quoted(item.written)
        return replace(line, kind="old", cause="old mail, which is never played" if is_pointed_out else "")


def _is_plain_text(text: str) -> bool:
    """Whether text that has no telling file name is plain text rather than YAML or JSON."""
    text = "\n" + text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    opening = _OPENS_AS_DATA.match(text)
    if not opening or opening[1]:
        return not opening
    # YAML gives its turn a key; a mail may open with "From:" and have a list under "Moves:" all the same.
    is_yaml = _SECTION.search(text) and re.search(r"(?i)\n *(?:turn|game) *:", text)
    return not is_yaml or bool(_SIGNATURE.search(text))
