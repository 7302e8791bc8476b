"""Finds the facts that a sentence may report or claim, from a few telling words. What it finds is only ever offered."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise, product, takewhile
from typing import NamedTuple

from checker.base.terms import Term
from checker.files.record import Stated
from checker.language.exact_lines import Exact, Plays
from checker.language.frames import Cue, Frame, Frames, cue_of
from checker.language.grammar import LONGEST_SENTENCE
from checker.language.lexicon import JOINERS, PREPOSITIONS, ROLES, STEMS, Token, Tokens, has_role, has_word, key_of
from checker.language.phrases import like_names
from checker.packs.sentences import pieces_of
from checker.packs.vocabulary import Fact, Names, Numbers

_MOST_WAYS = 3


class Clue(NamedTuple):
    """Words that point to a fact."""

    words: Cue
    frame: Frame
    family: Fact
    #: Whether the words tell even in a sentence with no name and no number.
    tells_alone: bool

    def shares_a_word(self, other: "Clue") -> bool:
        return any(mine & theirs for mine in self.words for theirs in other.words)

    def rivals(self, other: "Clue") -> bool:
        """Clues that share a word, a fact or the number are rival readings. Any others report several facts at once."""
        are_figures = isinstance(self.family.value, Numbers) and isinstance(other.family.value, Numbers)
        return self.family is other.family or are_figures or self.shares_a_word(other)


class Reports(NamedTuple):
    #: Whether the sentence has the words of a fact that players report, with or without enough to offer one.
    has_words: bool = False
    guesses: Sequence[Plays] = ()
    #: The clauses that report nothing.
    rest: Tokens = ()


def reports_in(frames: Frames, tokens: Tokens, lead: Tokens, senders: Sequence[Term]) -> Reports:
    """`lead` is what stands before the sentence, such as a heading, and may name the fact or some of its keys."""
    if not _Statement(frames, [*lead, *tokens]).clues:
        return Reports(rest=tokens)
    whole = _Statement(frames, tokens)
    if len(lead) + len(tokens) > 2 * LONGEST_SENTENCE:
        return Reports(whole.reports, rest=tokens)
    statements = _statements(frames, tokens)
    if whole.reports and not any(each.reports for each in statements):
        statements = [whole]
    ways: list[list[Plays]] = []
    rest: list[Token] = []
    earlier = [lead]
    for statement in statements:
        found = statement.ways_by_topic(earlier, senders)
        ways += found
        rest += [] if found else statement.tokens
        earlier.insert(0, statement.tokens)
    # The likeliest way for every topic comes first, and then the same with one topic read otherwise.
    best = [each[0] for each in ways]
    others = ([*best[:at], way, *best[at + 1 :]] for at, each in enumerate(ways) for way in each[1:])
    guesses = [_once_each(each) for each in islice(chain([best], others), _MOST_WAYS) if each]
    return Reports(any(each.reports for each in statements), guesses, rest)


def _once_each(ways: Sequence[Plays]) -> Plays:
    """A fact that comes twice keeps its first value."""
    plays: dict[object, Exact] = {}
    for play in chain(*ways):
        plays.setdefault(play.stated and play.stated.fact, play)
    return tuple(plays.values())


@lru_cache(maxsize=16)
def _clues(frames: Frames) -> list[Clue]:
    """A fact's `hints`, its `words`, and the telling words of each sentence that states it."""
    found: dict[tuple[Cue, Fact], Clue] = {}
    idle, spelt = {*ROLES, key_of("have")}, {key_of(*said) for said in frames.lexicon.spellings}
    for family in frames.families:
        own = [each for each in frames.facts if each.fact is family and not any("not" in keys for keys in each.cues[0])]
        wordings = [(tuple(filter(idle.isdisjoint, frame.cues[0])), frame, False) for frame in own]
        for frame in own:
            # A sentence that puts one name in another is told by those two and an "in", whatever its other words.
            names = [keys for keys in frame.cues[0] if keys & spelt]
            wordings += [((*names, STEMS["within"]), frame, False)] if len(names) == 2 and "in" in frame.words else []
        titles = [] if family.is_flag or family.kind != "reported" else [frames.manifest.fact_words.title(family.name)]
        for text in (*family.hints, *family.words, *titles) if own else ():
            wordings.append((cue_of(pieces_of(text)), own[0], text in family.hints and family.is_flag))
        for words, frame, tells_alone in wordings:
            found.setdefault((words, family), Clue(words, frame, family, tells_alone or len(words) > 1))
    return list(found.values())


def _keys_in(tokens: Tokens) -> set[str]:
    pairs = (key_of(one.word, other.word) for one, other in pairwise(tokens))
    present = (token for token in tokens if (token.word, token.role) != ("next", "sign"))
    return {key for token in present for key in token.keys}.union(pairs)


class _Statement:
    """Some clauses of a sentence, with the clues that they meet."""

    def __init__(self, frames: Frames, tokens: Tokens) -> None:
        self.frames, self.tokens, self.keys = frames, tokens, _keys_in(tokens)
        self.has_amount = has_role(tokens, "number") or has_word(tokens, "no", "none", "nil", "nobody")
        words = [token for token in tokens if token.role not in JOINERS]
        self.has_move = any(frames.cued(each for each in words if each.role in ("pack", "name") and not each.is_sender))
        # A preposition such as "over" denies only at the end of its clause.
        self.denies = any(each.keys & STEMS["denying"] for each in words if each.role != "over" or each is words[-1])
        # One word alone tells only beside a name or a number, or as the sentence's topic.
        is_of_the_game = has_role(tokens, "number") or any(token.names for token in tokens)
        topic = _keys_in([token for token in words if token.role not in ("self", "filler")][:1])
        met = (clue for clue in _clues(frames) if not any(map(self.keys.isdisjoint, clue.words)))
        telling = (clue for clue in met if clue.tells_alone or is_of_the_game or topic & {*chain(*clue.words)})
        self.clues = list(filter(self._is_whole, telling))
        #: Whether it has the words of a fact that players report.
        self.reports = any(clue.family.kind == "reported" for clue in self.clues)

    def _is_whole(self, clue: Clue) -> bool:
        """Only a figure is taken for a claim, and one with no words of its own must have a name that is no player's."""
        family = clue.family
        if family.kind != "reported" and not (isinstance(family.value, Numbers) and self._may_claim()):
            return False
        names = [name for token in self.tokens if not token.is_sender for name in token.names]
        return bool(clue.words) or bool(family.keys) and all(any(map(each.holds, names)) for each in family.keys)

    def _may_claim(self) -> bool:
        """A claim tells how a figure stands. It denies and supposes nothing, and makes no move."""
        before = takewhile(lambda token: token.role != "number", self.tokens)
        has_sign = any(token.role == "sign" and token.word not in ("should", "would") for token in before)
        tells = any(each.word in ("has", "have", "is", "are", "be") and each.role != "light" for each in self.tokens)
        return has_role(self.tokens, "number") and not has_sign and (tells or not self.has_move)

    def is_ended_by(self, clause: "_Statement") -> bool:
        """Whether the next clause gives a second value, turns to another fact or makes a move."""
        if self.has_amount and clause.has_amount:
            return True
        if clause.clues:
            return bool(self.clues) or self.has_amount or self.has_move
        is_contrary = self.denies != clause.denies and any(token.is_sender for token in clause.tokens)
        return any(clause.has_move or is_contrary and clue.family.is_flag for clue in self.clues)

    def ways_by_topic(self, earlier: Sequence[Tokens], senders: Sequence[Term]) -> list[list[Plays]]:
        """For each thing that it speaks of, what it may say of that. `earlier` has the nearest statement first."""
        topics: dict[Clue, list[Plays]] = {}
        for clue in sorted([*self.clues, *self._clues_carried(earlier)], key=self._rank, reverse=True):
            if ways := list(islice(self._ways(clue, earlier, senders), _MOST_WAYS)):
                topics.setdefault(next(filter(clue.rivals, topics), clue), []).extend(ways)
        return [list(dict.fromkeys(ways)) for ways in topics.values()]

    def _clues_carried(self, earlier: Sequence[Tokens]) -> list[Clue]:
        """The clues that need the words before, for a statement that gives only other names or another value."""
        if self.reports or self.has_move or not has_role(self.tokens, "name", "number"):
            return []
        met = next(filter(None, (_Statement(self.frames, [*words, *self.tokens]).clues for words in earlier)), [])
        fitting = [clue for clue in met if (has_role(self.tokens, "name") if clue.family.is_flag else self.has_amount)]
        # A statement that names a figure itself speaks of another only if that shares its words.
        return [clue for clue in fitting if not self.clues or any(map(clue.shares_a_word, self.clues))]

    def _rank(self, clue: Clue) -> tuple[bool, int]:
        """What players report comes before a claim, and then whichever accounts for more of the words."""
        named = sum(any(key.holds(name) for token in self.tokens for name in token.names) for key in clue.family.keys)
        return clue.family.kind == "reported", named + sum(bool(self.keys & each) for each in clue.words)

    def _ways(self, clue: Clue, earlier: Sequence[Tokens], senders: Sequence[Term]) -> Iterator[Plays]:
        """What it may say of this fact, the likeliest first. A list of names gives a fact for each."""
        family, named = clue.family, [_named_keys(self.frames, clue, words) for words in (self.tokens, *earlier)]
        keys: list[list[tuple[Term, ...]]] = []
        for at, names in enumerate(family.keys):
            if said := next((each[at] for each in named if each.get(at)), None):
                keys.append([tuple(said)])
            elif at == clue.frame.actor:
                players = (who for sender in senders for who in self.frames.manifest.members(sender))
                keys.append([(who,) for who in players if names.holds(who)])
            else:
                keys.append([(each,) for each in names.values if len(names.values) <= 2 * _MOST_WAYS])
        sort = "fact" if family.kind == "reported" else "claim"
        for value, chosen in product(self._values(clue), product(*keys)):
            facts = ((family.name, *each) for each in product(*chosen) if len(set(each)) == len(each))
            if plays := tuple(Exact(sort, stated=Stated(fact, value)) for fact in facts):
                yield plays

    def _values(self, clue: Clue) -> list[Term]:
        family, tokens = clue.family, self.tokens
        if family.is_flag:
            return ["yes", "no"] if (clue.frame.value == "yes") != self.denies else ["no", "yes"]
        if isinstance(family.value, Names):
            named = [name for token in tokens for name in token.names if family.value.holds(name)]
            return named or list(family.value.values[:_MOST_WAYS])
        said = [(before, each) for before, each in pairwise((Token(""), *tokens)) if each.role == "number"]
        # In "from 3 to 4", the figure is the last.
        said.sort(key=lambda pair: pair[0].word not in ("to", "now"))
        numbers = [each.number for _, each in said if family.kind == "reported" or not each.is_bound]
        if self.keys & STEMS["lowering"]:
            lowered = [-abs(number) for number in numbers]
            numbers = [*numbers, *lowered] if has_word(tokens, "to") else [*lowered, *numbers]
        if not said and family.kind == "reported":
            numbers = [0] if self.has_amount or self.denies else [1] if has_word(tokens, "a", "an") else []
        return [number for number in numbers if family.value.holds(number)]


def _statements(frames: Frames, tokens: Tokens) -> list[_Statement]:
    found = [_Statement(frames, [])]
    for is_a_mark, run in groupby(tokens, lambda token: token.role in JOINERS and token.role != "colon"):
        clause = _Statement(frames, list(run))
        if not is_a_mark and found[-1].is_ended_by(clause):
            found.append(clause)
        else:
            found[-1] = _Statement(frames, [*found[-1].tokens, *clause.tokens])
    return found


def _named_keys(frames: Frames, clue: Clue, tokens: Tokens) -> dict[int, list[Term]]:
    """The names for each key. A list keeps to one key, and a name after a preposition is not who acts."""
    keys, actor = clue.family.keys, clue.frame.actor
    found: dict[int, list[Term]] = {}
    last = None
    for before, token in pairwise((Token(""), *tokens)):
        fitting = [at for at, names in enumerate(keys) if any(map(names.holds, token.names))]
        is_an_object = before.role in PREPOSITIONS and before.word not in ("for", "of", "by")
        if not fitting or is_an_object and token.describes and token.is_sender:
            continue
        is_listed = before.role in ("and", "comma") or before.word in ("or", "nor")
        if not is_listed or last not in fitting:
            free = (at for at in fitting if at not in found and not (is_an_object and at == actor))
            last = min(free, key=lambda at: at != actor, default=None)
        if last is not None:
            found.setdefault(last, []).append(next(filter(keys[last].holds, token.names)))
    return found | like_names(frames.manifest, clue.frame, tokens)
