"""The declared words of a game: names, numbers, turns and facts. Users' text becomes a term only here."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from checker.base.caching import cached_property
from checker.base.spelling import Words, is_number, keyword, said_in, tidy
from checker.base.terms import ANY, Atom, Predicate, Term, Variable
from checker.base.yaml_nodes import Fields
from checker.errors import bad, nearest, quote, suggest


def constant(name: str) -> str | int:
    """The ASP constant for a declared name."""
    if is_number(name):
        return int(name)
    in_ascii = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "_".join(re.findall(r"[a-z0-9]+", in_ascii.lower()))


@dataclass(eq=False, repr=False)
class Names:
    """A type whose values are names, each with its other spellings."""

    id: str
    shown: Mapping[Term, str]
    spellings: Mapping[Words, Term]

    @cached_property
    def values(self) -> tuple[Term, ...]:
        return tuple(self.shown)

    def holds(self, value: object) -> bool:
        return value in self.shown

    def read(self, text: str) -> Term:
        found = self.spellings.get(said_in(text))
        if found is None:
            raise bad(f"unknown {self.id.replace('_', ' ')} {quote(text)}", suggest(text, self.shown.values()))
        return found

    def show(self, value: Term) -> str:
        return self.shown[value]


@dataclass(frozen=True)
class Numbers:
    low: int
    high: int
    die: bool = False

    @property
    def values(self) -> range:
        return range(self.low, self.high + 1)

    def holds(self, value: object) -> bool:
        return type(value) is int and self.low <= value <= self.high

    def read(self, text: str) -> int:
        number = tidy(text)
        if not is_number(number):
            span = "" if self == ANY_NUMBER else f" from {self.low} to {self.high}"
            raise bad(f"{quote(text)} is not a whole number", f"Give one{span}, in digits.")
        if not self.holds(int(number)):
            raise bad(f"{number} is out of range", f"Give a number from {self.low} to {self.high}.")
        return int(number)

    def show(self, value: Term) -> int:
        assert isinstance(value, int)
        return value


class YesNo:
    values = ("no", "yes")

    def holds(self, value: object) -> bool:
        return value in self.values

    def read(self, text: str) -> str:
        answer = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}.get(keyword(text))
        if answer is None:
            raise bad(f"{quote(text)} is neither yes nor no", "Write yes or no.")
        return answer

    def show(self, value: Term) -> bool:
        return bool(value == "yes")


@dataclass(eq=False, repr=False)
class Calendar:
    """Turns, numbered from 1. With seasons they are also dates."""

    last: int
    opening: int = 1
    seasons: tuple[str, ...] = ()
    spellings: Mapping[Words, int] | None = None
    #: Seasons from the beginning of year 0 to the turn before the first.
    offset: int = 0
    #: The most turns that an effect takes to begin and then lapse: how far a question looks ahead.
    horizon: int = 4

    @property
    def values(self) -> range:
        return range(1, self.last + 1)

    def holds(self, value: object) -> bool:
        return type(value) is int and 1 <= value <= self.last

    def year(self, turn: int) -> int:
        return (turn + self.offset) // len(self.seasons) if self.seasons else turn

    def show(self, turn: Term) -> str:
        assert isinstance(turn, int)
        if not self.seasons:
            return str(turn)
        return f"{self.seasons[(turn + self.offset) % len(self.seasons)]} {self.year(turn)}"

    def phrase(self, turn: int) -> str:
        """A turn as it reads in a sentence."""
        return self.show(turn) if self.seasons else f"turn {turn}"

    def find(self, said: Words) -> int | None:
        """The turn that these words name, in or out of the calendar's range."""
        said = tuple(word for word in said if word not in (":", ","))
        if said[:1] == ("turn",):
            said = said[1:]
        if not self.spellings:
            return int(said[0]) if len(said) == 1 and is_number(said[0]) else None
        if len(said) == 1 and (joined := re.fullmatch(r"([a-z]+)(\d+)", said[0])):
            said = joined.groups()
        if len(said) < 2 or said[:-1] not in self.spellings or not re.fullmatch(r"[0-9]{2}|[0-9]{4}", said[-1]):
            return None
        year = int(said[-1])
        if len(said[-1]) == 2:
            year += round((self.year(self.last // 2) - year) / 100) * 100
        return year * len(self.seasons) + self.spellings[said[:-1]] - self.offset

    def _respelt(self, said: Words) -> int | None:
        """The turn that these words would name, were its season spelt right and put first."""
        years = [word for word in said if is_number(word)]
        seasons = [" ".join(spelling) for spelling in self.spellings or ()]
        season = nearest(" ".join(word for word in said if word.isalpha() and word != "turn"), seasons)
        turn = self.find((*season.split(), *years)) if season else None
        return turn if self.holds(turn) else None

    def read(self, text: str) -> int:
        turn = self.find(said_in(text))
        span = f"Turns run from {self.show(1)} to {self.show(self.last)}."
        if turn is None:
            near = self._respelt(said_in(text))
            raise bad(f"{quote(text)} is not a turn", f'Did you mean "{self.show(near)}"?' if near else span)
        if not self.holds(turn):
            raise bad(f"{quote(text)} is outside the game's calendar", span)
        return turn


def turn_name(turn: str) -> str:
    return f"turn {turn}" if turn.isdigit() else turn


Domain: TypeAlias = Names | Numbers | YesNo | Calendar
YES_NO = YesNo()
#: Far inside clingo's 32-bit integers, which wrap round silently.
ANY_NUMBER = Numbers(-99_999_999, 99_999_999)


@dataclass(eq=False, repr=False)
class Fact:
    """A family of facts, such as every power's score. One of them is an atom: the name, then the keys."""

    name: str
    kind: str
    keys: tuple[Names, ...]
    value: Domain
    about: str = ""
    lasts: str = "lasting"
    #: The value when none is stored. A reported fact without one is unknown; any other is simply not set.
    default: Term | None = None
    is_sum: bool = False
    #: Whether it may have no value at all. A reported fact that may is never unknown.
    optional: bool = False
    internal: bool = False
    #: The pack's promise that trying the lowest and highest values is enough. The solver verifies it for each query.
    monotone: bool = False
    #: The tracked fact that this derived one sets under `start`.
    start: str | None = None
    #: What a question may call it, and further words by which one may find its card.
    words: tuple[str, ...] = ()
    index: tuple[str, ...] = ()
    #: Words that suggest it in a mail, so that it is offered.
    hints: tuple[str, ...] = ()
    #: Sentences that state it, of which the first is printed, and the question that asks for it.
    say: tuple[str, ...] = ()
    ask: str = ""
    #: What a table's corner may call each key.
    roles: tuple[str, ...] = ()
    #: Its last two keys are never the same name.
    distinct: bool = False

    @cached_property
    def can_be_unknown(self) -> bool:
        return self.kind == "reported" and self.default is None and not self.optional

    @cached_property
    def is_flag(self) -> bool:
        """A yes/no fact is an atom that holds or does not; any other has its value as a last argument."""
        return self.value is YES_NO

    @cached_property
    def predicate(self) -> Predicate:
        return self.name, len(self.atom(self.pattern()))

    def atom(self, fact: Atom, value: Term = ANY) -> Atom:
        """A fact, or a pattern of facts, as the rules read it."""
        return fact if self.is_flag else (*fact, value)

    def pattern(self, keys: Atom = ()) -> Atom:
        """A pattern for the facts that begin with these keys."""
        return (self.name, *keys, *[ANY] * (len(self.keys) - len(keys)))

    @lru_cache(maxsize=8192)  # noqa: B019
    def fitting(self, pattern: Atom) -> tuple[Atom, ...]:
        """The facts that an atom's pattern, with or without its value, may stand for."""
        keys = zip(self.keys, pattern[1:], strict=False)
        choices = (names.values if type(key) is Variable else [key] for names, key in keys)
        return tuple(filter(self.holds, product([self.name], *choices)))

    @cached_property
    def instances(self) -> tuple[Atom, ...]:
        return tuple(product([self.name], *(key.values for key in self.keys)))

    def holds(self, atom: Atom) -> bool:
        return len(atom) == len(self.keys) + 1 and all(map(Names.holds, self.keys, atom[1:]))

    def is_possible(self, atom: Atom) -> bool:
        """Whether the fact is worth listing when it does not hold."""
        return not self.distinct or len(set(atom[1:][-2:])) == len(self.keys[-2:])

    def path(self, atom: Atom) -> str:
        return ".".join([self.name, *map(Names.show, self.keys, atom[1:])])


def is_yes(fields: Fields, key: str) -> bool:
    return YES_NO.read(fields.text(key, "no")) == "yes"
