"""What one cell of a chart's file says: a heading, or a value."""

import re
from collections.abc import Sequence
from functools import lru_cache

from checker.base.spelling import keyword, said_in, tidy, words
from checker.base.terms import Term
from checker.errors import BadInput, bad, quote
from checker.packs.charts import Chart
from checker.packs.pack import Manifest
from checker.packs.vocabulary import Calendar, Domain, Names, Numbers

_EMPTY = ("", "-", "--", "n/a")
_MONTH = "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_DATE = re.compile(rf"(?i)\d\d?[-./ ]+(?:{_MONTH}).*|(?:{_MONTH})\w*[-./ ]+\d+|\d+[-./]\d+[-./]\d+.*")
#: A spreadsheet may show a whole number with its decimals.
_DECIMALS = re.compile(r"(?<=\d)[.,]00?(?![\d.,])")
_PIECE = re.compile(r"(?<![^\s:=(])[-+]\d+|\d+|[^\W\d]+(?: [^\W\d]+)*")


def is_empty(said: str) -> bool:
    return keyword(said) in _EMPTY


def is_date(said: str) -> bool:
    return bool(_DATE.fullmatch(said.strip()[:40]))


@lru_cache(maxsize=4096)
def heading(said: str, domain: Domain, manifest: Manifest) -> Term | None:
    """As charts print it: "In Redland", "Reddish Player", "Turn 2", "3-1"."""
    if is_date(said) or _has_odd_digits(said):
        return None
    spelt = said_in(_DECIMALS.sub("", said))
    if isinstance(domain, Names):
        is_for_players = all(map(manifest.senders.holds, domain.values))
        bare = tuple(word for word in spelt if word != ("player" if is_for_players else "in"))
        ordinals = ((f"{said.strip()}{ending}",) for ending in ("st", "nd", "rd", "th"))
        named = next(filter(None, map(domain.spellings.get, (spelt, bare, *ordinals))), None)
        return named or next(
            (each for each in domain.values if bare in map(words, manifest.adjectives.get(each, ()))), None
        )
    if isinstance(domain, Calendar):
        turn = domain.find(tuple(word for word in spelt if word != "in"))
        return turn if domain.holds(turn) else None
    number = re.fullmatch(r"[^\W\d]* ?([-+]?\d{1,9})(?: ?[-:] ?1)?", tidy(_DECIMALS.sub("", said)))
    return int(number[1]) if number and domain.holds(int(number[1])) else None


def no_heading(said: str, domain: Domain) -> BadInput:
    """What is wrong with a cell that should be one."""
    if is_date(said):
        hint = "A spreadsheet makes a date of a heading such as 1-1. Format the row as text, and type it again."
        return bad(f"{quote(said)} is a date", hint)
    if is_empty(said):
        return bad("there are cells here with no heading", "Give them one, or take them out.")
    try:
        domain.read(re.sub(r"(?i)^in | player$", "", said))
    except BadInput as error:
        return error
    return bad(f"{quote(said)} is no heading", "Give the name alone.")


def values(said: str, chart: Chart) -> list[Term]:
    """Every character counts. Numbers go to numbers and words to names, so "U 3" and "3 U" are one."""
    if _has_odd_digits(said) or "\n" in said.strip():
        raise bad(f"{quote(said)} holds more than its value", "Take out any footnote mark or second line.")
    text, domains = tidy(_DECIMALS.sub("", said)), list(chart.cell.values())
    if len(domains) == 1:
        return [domains[0].read(text)]
    pieces = _PIECE.findall(text)
    if len(pieces) != len(domains) or _PIECE.sub("", text).strip(" :=()/-"):
        raise bad(f"{quote(said)} is not a whole cell", f"Give its {' and its '.join(chart.cell)}, and nothing else.")
    return [domain.read(_taken(pieces, domain)) for domain in domains]


def is_value(said: str, chart: Chart) -> bool:
    try:
        return bool(values(said, chart))
    except BadInput:
        return False


def _taken(pieces: list[str], domain: Domain) -> str:
    own = next((each for each in pieces if each[-1].isdigit() == isinstance(domain, Numbers)), pieces[0])
    pieces.remove(own)
    return own


def _has_odd_digits(said: Sequence[str]) -> bool:
    """Such as a raised footnote mark, which tidying would join to the number before it."""
    return any(each.isnumeric() and not each.isascii() for each in said)
