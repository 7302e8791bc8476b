"""Finds the facts that a sentence may report or claim, from a few telling words. What it finds is only ever offered."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, groupby, islice, pairwise, product, takewhile
from typing import NamedTuple

from checker.base.terms import Term
from checker.files.record import Stated
from checker.language.exact_lines import Exact
from checker.language.figure_names import choices
from checker.language.frames import PREPOSITIONS, Frame, Frames, are_senders, best_cue
from checker.language.grammar import LONGEST_SENTENCE
from checker.language.lexicon import ROLES, Token, has_role, has_word, key_of, stem
from checker.language.phrases import JOINERS, is_a_bound
from checker.packs.vocabulary import Fact, Names, Numbers

#: Words that turn a yes into a no, and a number into its negative.
_DENYING = """
    not never neither nor none nothing false lift end over off cease fail short refuse decline withdraw remove evacuate
"""
_LOWERING = "minus negative down drop fall reduce lower subtract knock off less lose cut"
_DENIALS, _FALLS = (frozenset(map(stem, each.split())) for each in (_DENYING, _LOWERING))
_WITHIN = frozenset(map(stem, ("in", "on", "inside", "within", "throughout")))
_MOST_WAYS = 3


class Clue(NamedTuple):
    """Words that point to a fact. A sentence has them if it has a word from each set."""

    words: tuple[frozenset[str], ...]
    frame: Frame
    family: Fact
    #: Whether the words tell even in a sentence with no name and no number.
    tells_alone: bool


class Reports(NamedTuple):
    #: Whether the sentence has the words of a fact that players report, with or without enough to offer one.
    has_words: bool = False
    guesses: Sequence[tuple[Exact, ...]] = ()
    #: The clauses that report nothing.
    rest: Sequence[Token] = ()


def reports_in(frames: Frames, tokens: Sequence[Token], lead: Sequence[Token], senders: Sequence[Term]) -> Reports:
    """`lead` is what stands before the sentence, such as a heading, and may name the fact or some of its keys."""
    whole = _clues_met(frames, [*lead, *tokens])
    if not whole or len(lead) + len(tokens) > 2 * LONGEST_SENTENCE:
        return Reports(_reports(_clues_met(frames, tokens)) if whole else False, rest=tokens)
    statements = _statements(frames, tokens)
    if not any(_reports(_clues_met(frames, each)) for each in statements) and _reports(_clues_met(frames, tokens)):
        statements = [list(tokens)]
    ways: list[list[tuple[Exact, ...]]] = []
    rest: list[Token] = []
    earlier, has_words = [lead], False
    for statement in statements:
        own = _clues_met(frames, statement)
        clues = sorted(
            [*own, *_clues_carried(frames, statement, earlier, own)], key=partial(_rank, statement), reverse=True
        )
        found = _ways_by_topic({each: list(_ways(frames, each, statement, earlier, senders)) for each in clues})
        has_words |= _reports(own)
        ways += found
        rest += [] if found else statement
        earlier.insert(0, statement)
    return Reports(has_words, _combined(ways), rest)


def _reports(clues: Sequence[Clue]) -> bool:
    return any(clue.family.kind == "reported" for clue in clues)


def _ways_by_topic(found: Mapping[Clue, Sequence[tuple[Exact, ...]]]) -> list[list[tuple[Exact, ...]]]:
    """Clues that share a word, a fact or the number are rival readings. Any others report several facts at once."""
    topics: dict[Clue, list[tuple[Exact, ...]]] = {}
    for clue, ways in found.items():
        if ways:
            rival = next((other for other in topics if _are_rivals(clue, other)), clue)
            topics.setdefault(rival, []).extend(ways[:_MOST_WAYS])
    return [list(dict.fromkeys(ways)) for ways in topics.values()]


def _are_rivals(one: Clue, other: Clue) -> bool:
    are_figures = isinstance(one.family.value, Numbers) and isinstance(other.family.value, Numbers)
    return one.family is other.family or are_figures or _share_a_word(one, other)


def _share_a_word(one: Clue, other: Clue) -> bool:
    return any(mine & theirs for mine in one.words for theirs in other.words)


def _combined(ways: Sequence[Sequence[tuple[Exact, ...]]]) -> list[tuple[Exact, ...]]:
    """The likeliest way for every statement, and then the same with one statement read otherwise."""
    best = [each[0] for each in ways]
    others = ([*best[:at], way, *best[at + 1 :]] for at, each in enumerate(ways) for way in each[1:])
    return [_once_each(each) for each in islice(chain([best], others), _MOST_WAYS) if each]


def _once_each(ways: Sequence[tuple[Exact, ...]]) -> tuple[Exact, ...]:
    """A fact that comes twice keeps its first value."""
    plays: dict[object, Exact] = {}
    for play in (play for way in ways for play in way):
        plays.setdefault(play.stated and play.stated.fact, play)
    return tuple(plays.values())


@lru_cache(maxsize=16)
def _clues(frames: Frames) -> list[Clue]:
    """A fact's `hints`, its `words`, and the telling words of each sentence that states it."""
    found: dict[tuple[object, ...], Clue] = {}
    for family, group in groupby(frames.facts, lambda frame: frame.source):
        assert isinstance(family, Fact)
        own = [frame for frame in group if not any("not" in keys for keys in frame.cues[0])]
        wordings = [(_telling(frame.cues[0]), frame, False) for frame in own]
        wordings += [(places, frame, False) for frame in own if (places := _names_alone(frames, frame))]
        titles = [] if family.is_flag or family.kind != "reported" else [frames.manifest.fact_words.title(family.name)]
        for text in (*family.hints, *family.words, *titles) if own else ():
            needed = (each for each in choices(text) if all(each))
            words = tuple(frozenset(key_of(tuple(choice.lower().split())) for choice in each) for each in needed)
            wordings.append((words, own[0], text in family.hints))
        for words, frame, is_a_hint in wordings:
            found.setdefault(
                (words, family), Clue(words, frame, family, is_a_hint and family.is_flag or len(words) > 1)
            )
    return list(found.values())


def _names_alone(frames: Frames, frame: Frame) -> tuple[frozenset[str], ...]:
    """A sentence that puts one name in another is told by those two and an "in", whatever its other words."""
    spelt = {key_of(said) for said in frames.lexicon.spellings}
    names = [keys for keys in frame.cues[0] if not keys.isdisjoint(spelt)]
    return (*names, _WITHIN) if len(names) == 2 and "in" in frame.words else ()


def _telling(cue: Sequence[frozenset[str]]) -> tuple[frozenset[str], ...]:
    return tuple(keys for keys in cue if not any(key in ROLES or key == stem("have") for key in keys))


def _keys_in(tokens: Sequence[Token]) -> set[str]:
    pairs = (key_of((one.word, other.word)) for one, other in pairwise(tokens))
    present = (token for token in tokens if (token.word, token.role) != ("next", "sign"))
    return {key for token in present for key in token.keys}.union(pairs)


def _clues_met(frames: Frames, tokens: Sequence[Token]) -> list[Clue]:
    """One word alone tells only beside a name or a number, or as the sentence's topic."""
    keys, is_of_the_game = _keys_in(tokens), has_role(tokens, "number") or any(token.names for token in tokens)
    topic = _keys_in([token for token in tokens if token.role not in ("self", "filler", *JOINERS)][:1])
    met = (clue for clue in _clues(frames) if not any(map(keys.isdisjoint, clue.words)))
    telling = (clue for clue in met if clue.tells_alone or is_of_the_game or any(topic & each for each in clue.words))
    return [clue for clue in telling if _is_whole(frames, clue, tokens)]


def _is_whole(frames: Frames, clue: Clue, tokens: Sequence[Token]) -> bool:
    """Only a figure is taken for a claim, and one with no words of its own must have a name that is no player's."""
    family = clue.family
    if family.kind != "reported" and not (isinstance(family.value, Numbers) and _may_claim(frames, tokens)):
        return False
    names = [name for token in tokens if not token.is_sender for name in token.names]
    return bool(clue.words) or bool(family.keys) and all(any(map(each.holds, names)) for each in family.keys)


def _may_claim(frames: Frames, tokens: Sequence[Token]) -> bool:
    """A claim tells how a figure stands. It denies and supposes nothing, and makes no move."""
    before = takewhile(lambda token: token.role != "number", tokens)
    has_sign = any(token.role == "sign" and token.word not in ("should", "would") for token in before)
    tells = any(token.word in ("has", "have", "is", "are", "be") and token.role != "light" for token in tokens)
    return has_role(tokens, "number") and not has_sign and (tells or not _has_a_move(frames, tokens))


def _clues_carried(
    frames: Frames, tokens: Sequence[Token], earlier: Sequence[Sequence[Token]], own: Sequence[Clue]
) -> list[Clue]:
    """The clues that need the words before, for a statement that gives only other names or another value."""
    if _reports(own) or _has_a_move(frames, tokens) or not has_role(tokens, "name", "number"):
        return []
    met = next(filter(None, (_clues_met(frames, [*words, *tokens]) for words in earlier)), [])
    has_number, has_name = _has_an_amount(tokens), has_role(tokens, "name")
    fitting = [clue for clue in met if (has_name if clue.family.is_flag else has_number)]
    # A statement that names a figure itself speaks of another only if that shares its words.
    return [clue for clue in fitting if not own or any(_share_a_word(clue, each) for each in own)]


def _has_a_move(frames: Frames, tokens: Sequence[Token]) -> bool:
    keys = _keys_in([token for token in tokens if token.role in ("pack", "name") and not token.is_sender])
    return any(best_cue(frame.cues, keys) for frame in frames.moves)


def _statements(frames: Frames, tokens: Sequence[Token]) -> list[list[Token]]:
    """The sentence, cut before each clause that gives a second value, turns to another fact or makes a move."""
    found: list[list[Token]] = [[]]
    for is_a_mark, run in groupby(tokens, lambda token: token.role in JOINERS and token.role != "colon"):
        clause = list(run)
        if not is_a_mark and _begins_anew(frames, found[-1], clause):
            found.append([])
        found[-1] += clause
    return found


def _begins_anew(frames: Frames, before: Sequence[Token], clause: Sequence[Token]) -> bool:
    if _has_an_amount(before) and _has_an_amount(clause):
        return True
    old, new = ({clue.family for clue in _clues_met(frames, words)} for words in (before, clause))
    if new:
        return bool(old) or _has_an_amount(before) or _has_a_move(frames, before)
    is_contrary = _is_denied(before) != _is_denied(clause) and any(token.is_sender for token in clause)
    return bool(old) and (_has_a_move(frames, clause) or is_contrary and any(family.is_flag for family in old))


def _has_an_amount(tokens: Sequence[Token]) -> bool:
    return has_role(tokens, "number") or has_word(tokens, "no", "none", "nil", "nobody")


def _is_denied(tokens: Sequence[Token]) -> bool:
    """A preposition such as "over" denies only at the end of its clause."""
    words = [token for token in tokens if token.role not in JOINERS]
    return not _DENIALS.isdisjoint(_keys_in([each for each in words if each.role != "over" or each is words[-1]]))


def _rank(tokens: Sequence[Token], clue: Clue) -> tuple[bool, int]:
    """What players report comes before a claim, and then whichever accounts for more of the words."""
    keys = _keys_in(tokens)
    named = sum(any(names.holds(name) for token in tokens for name in token.names) for names in clue.family.keys)
    return clue.family.kind == "reported", named + sum(not keys.isdisjoint(each) for each in clue.words)


def _ways(
    frames: Frames, clue: Clue, tokens: Sequence[Token], earlier: Sequence[Sequence[Token]], senders: Sequence[Term]
) -> Iterator[tuple[Exact, ...]]:
    """What the statement may say of this fact, the likeliest first. A list of names gives a fact for each."""
    family = clue.family
    named = [_named_keys(clue, words) for words in (tokens, *earlier)]
    keys: list[list[tuple[Term, ...]]] = []
    for at, names in enumerate(family.keys):
        if said := next((each[at] for each in named if at in each), None):
            keys.append([tuple(said)])
        elif are_senders(frames.manifest, names) and at == clue.frame.actor:
            players = (who for sender in senders for who in frames.manifest.members(sender))
            keys.append([(who,) for who in players if names.holds(who)])
        else:
            keys.append([(each,) for each in names.values if len(names.values) <= 2 * _MOST_WAYS])
    sort = "fact" if family.kind == "reported" else "claim"
    for value, chosen in product(_values(clue, tokens), product(*keys)):
        facts = ((family.name, *each) for each in product(*chosen) if len(set(each)) == len(each))
        if plays := tuple(Exact(sort, stated=Stated(fact, value)) for fact in facts):
            yield plays


def _named_keys(clue: Clue, tokens: Sequence[Token]) -> dict[int, list[Term]]:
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
    return found


def _values(clue: Clue, tokens: Sequence[Token]) -> list[Term]:
    family = clue.family
    if family.is_flag:
        is_yes = (clue.frame.value == "yes") != _is_denied(tokens)
        return ["yes", "no"] if is_yes else ["no", "yes"]
    if isinstance(family.value, Names):
        named = [name for token in tokens for name in token.names if family.value.holds(name)]
        return named or list(family.value.values[:_MOST_WAYS])
    said = [at for at, token in enumerate(tokens) if token.role == "number"]
    if family.kind != "reported":
        said = [at for at in said if not is_a_bound(tokens, at)]
    # In "from 3 to 4", the figure is the last.
    said.sort(key=lambda at: not has_word(tokens[:at][-1:], "to", "now"))
    numbers = [tokens[at].number for at in said]
    if not _FALLS.isdisjoint(_keys_in(tokens)):
        lowered = [-abs(number) for number in numbers]
        numbers = [*numbers, *lowered] if has_word(tokens, "to") else [*lowered, *numbers]
    if not said and family.kind == "reported":
        is_nil = _has_an_amount(tokens) or _is_denied(tokens)
        numbers = [0] if is_nil else [1] if has_word(tokens, "a", "an") else []
    return [number for number in numbers if family.value.holds(number)]
