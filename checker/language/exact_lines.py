"""The lines that say one thing exactly: a move, a fact, a claim or a pass; the turn, the sender and a note."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from checker.base.spelling import LONGEST, said_in, tidy
from checker.base.terms import Atom, Term
from checker.errors import BadInput, bad, quote
from checker.files.facts import as_typed, family_for, family_id, read_keys, read_value, shown, split_path
from checker.files.fingerprint import PATTERN
from checker.files.game_file import read_condition, read_senders, split_names
from checker.files.record import Stated, Waiting
from checker.files.writing import waiting_line
from checker.packs.pack import Manifest
from checker.packs.sentences import without_bullet

PASS, NO_ORDERS = "pass", "no waiting orders"
#: The sorts of line that play something.
PLAYS = ("move", "fact", "claim", "waiting", PASS)
_KEYWORD = re.compile(r"(?i)(from\b|fact\b|claim\b|fingerprint\b|note(?=\s*:))\s*(:?)\s*(.*)")
#: The columns at which a mail program can be set to wrap.
_NARROWEST, _WIDEST = 65, 132
_HEADING = re.compile(r"(?i)(?:moves|facts) ?:|[-=_*~ ]+")


class Exact(NamedTuple):
    """What one exact line says."""

    #: "move", "fact", "claim", "waiting", "pass", "turn", "from", "note", "fingerprint", or "comment".
    sort: str
    move: Atom = ()
    stated: Stated | None = None
    turn: int = 0
    senders: tuple[Term, ...] = ()
    text: str = ""
    #: What a waiting order waits for. A "waiting" line with neither this nor a move is "no waiting orders".
    condition: Atom | Stated | None = None


Plays: TypeAlias = tuple[Exact, ...]


def read_exact(manifest: Manifest, line: str) -> Exact | None:
    """None for prose. A line of fixed form that cannot be read is bad input."""
    line = line.strip()
    if re.match(r"#(?!\d)", line) or _HEADING.fullmatch(line):
        return Exact("comment")
    if note := re.fullmatch(r"(?i)note\s*:\s*(.*)", line):
        return Exact("note", text=note[1])
    text = tidy(re.split(r"\s#(?!\d)", line, maxsplit=1)[0])
    return _read(manifest, text) if len(text) <= LONGEST else None


@lru_cache(maxsize=20_000)
def _read(manifest: Manifest, text: str) -> Exact | None:
    if manifest.sentences.is_move(text):
        return Exact("move", manifest.sentences.read(text))
    bare = without_bullet(text)
    if said_in(bare) == (PASS,):
        return Exact("pass")
    if said_in(bare) == said_in(NO_ORDERS):
        return Exact("waiting")
    if manifest.calendar.find(said_in(text)) is not None:
        return Exact("turn", turn=manifest.calendar.read(text))
    if (waiting := re.fullmatch(r"(?i)if (.+?) ?: (.+)", bare)) and manifest.sentences.is_move(waiting[2]):
        with suppress(BadInput):
            return Exact("waiting", manifest.sentences.read(waiting[2]), condition=read_condition(manifest, waiting[1]))
    found = _KEYWORD.fullmatch(bare)
    word, rest = (found[1].casefold(), found[3]) if found else ("", bare)
    if word == "from":
        return _from_line(manifest, rest, looks_like_one=bare.startswith("from") and rest[:1].isupper())
    if word == "fingerprint" and re.fullmatch(rf"{PATTERN}\.?", rest.lower()):
        return Exact("fingerprint", text=rest.lower().rstrip("."))
    if stated := _stated_by_path(manifest, word, rest):
        return Exact(word, stated=stated)
    worded = manifest.fact_words.read(rest, reported=word != "claim")
    return Exact(word or "fact", stated=Stated(*worded)) if worded and word != "fingerprint" else None


def _from_line(manifest: Manifest, names: str, looks_like_one: bool) -> Exact | None:
    listed = [said_in(name) for name in split_names(names.rstrip(".:"))]
    is_known = all(name in manifest.senders.spellings or name == ("umpire",) for name in listed)
    if listed and (is_known or looks_like_one and len(said_in(names)) <= 2):
        return Exact("from", senders=read_senders(manifest, names.rstrip(":")))
    return None


def _stated_by_path(manifest: Manifest, word: str, text: str) -> Stated | None:
    path, *value = re.split(r"[=:]", text, maxsplit=1)
    family = manifest.facts.get(family_id(path.split(".")[0]))
    if word not in ("fact", "claim"):
        if family and "=" in text:
            word = "fact" if family.kind == "reported" else "claim"
            raise bad(f"{quote(text)} is not a move of this game", f'If it is a {word}, begin the line with "{word}".')
        return None
    if "=" not in text and not (family and (value or "." in path.rstrip(". "))):
        return None
    if not value:
        raise bad(f"{quote(text)} has no value", f"Write it as  {word} name.Key = value")
    name, *keys = split_path(path)
    family = family_for(manifest, name, f"{word}s")
    return Stated(read_keys(family, keys), read_value(family, value[0].strip().removesuffix(".")))


def may_run_on(unread: str, below: str) -> bool:
    """Whether a note or a comment fills its line and stops in mid-sentence. One set in a column was typed so."""
    is_full = len(unread) <= _WIDEST and len(unread) + len(below.split(maxsplit=1)[0]) >= _NARROWEST
    is_finished = re.search(r"(?:(?<!\.)\.|[!?;])[\"'”’)\]]*$", unread)
    return is_full and not is_finished and not re.search(r"\S(?: {3,}|\t)#", unread)


def stated_line(manifest: Manifest, stated: Stated) -> str:
    """A fact or a claim as an exact line: in words if they read back the same, and else by its path."""
    ((fact, value),) = shown(manifest, [stated])
    is_reported = manifest.facts[fact[0]].kind == "reported"
    sentence = manifest.fact_words.of(fact, value)
    reads_back = manifest.fact_words.read(sentence, is_reported) == (stated.fact, stated.value)
    if reads_back and not manifest.sentences.is_move(sentence):
        return sentence if is_reported else f"claim: {sentence}"
    return f"{'fact' if is_reported else 'claim'} {manifest.path(fact)} = {as_typed(value)}"


def canonical(manifest: Manifest, exact: Exact) -> str:
    """The line for a move, a fact, a claim or a pass, as we would write it."""
    if exact.stated:
        return stated_line(manifest, exact.stated)
    if exact.move:
        return waiting_line(manifest, Waiting(exact.condition, exact.move))
    return NO_ORDERS if exact.sort == "waiting" else PASS
