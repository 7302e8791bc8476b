"""Reads a sentence clause by clause. It is an order, talk or doubtful as a whole."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, product, takewhile
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.files.record import Stated
from checker.language import word_classes as english
from checker.language.cues import Cues, Match
from checker.language.moods import Clause, clauses_of, is_idle, retracts
from checker.language.orders.completion import MOST_CANDIDATES
from checker.language.orders.leftovers import is_idle_use, is_remark, may_order, nearest_moves
from checker.language.orders.reading import Group, Reading, read_group
from checker.language.orders.scene import Scene
from checker.language.statements import Statements
from checker.language.tokens import Token

#: No order is longer, and the ways to read a sentence grow with its length.
_MOST_WORDS = 150
_UMPIRES = frozenset({"umpire", "ref", "referee", "gm", "sir"})
_QUANTITIES = frozenset({"everything", "all", "both"})


class Sense(NamedTuple):
    #: "order", "talk" or "doubt"; or "" for a sentence with nothing of the game in it.
    standing: str
    #: An order's moves, alone in the list, or a doubt's candidates.
    ways: list[list[Atom]]
    stated: tuple[Stated, ...] = ()
    #: The mood in which it ends, which a next sentence that begins "Then" is still in.
    mood: str = ""

    @property
    def moves(self) -> list[Atom]:
        return self.ways[0] if self.standing == "order" else []


def read_sentence(tokens: Sequence[Token], cues: Cues, scene: Scene, statements: Statements) -> Sense:
    if len(tokens) > _MOST_WORDS:
        return Sense("doubt" if cues.matches(tokens) or any(token.names for token in tokens) else "", [])
    sense = _Sentence(tokens, cues, scene, statements).read()
    if sense.standing == "order" and not any(token.capital for token in _unknown(tokens[1:], cues)):
        return sense
    # A misspelt name makes a doubt of what would have been an order or idle chat, and so does a misspelt verb.
    mended = cues.lexicon.respelt(tokens, _unknown(tokens, cues)) or tokens
    if sense.standing != "order" and any(token.names for token in mended):
        mended = cues.lexicon.respelt(mended, _unknown(mended, cues), cues.spelt) or mended
    if mended is tokens:
        return sense
    other = _Sentence(mended, cues, scene, statements).read()
    is_same = other.moves == sense.moves and (bool(other.moves) or not other.ways)
    if is_same or other.standing in ("", "talk"):
        return sense
    return Sense("doubt", _distinct([*other.ways, *([sense.moves] if other.moves else sense.ways)]))


def _unknown(tokens: Sequence[Token], cues: Cues) -> list[Token]:
    words = (token for token in tokens if token.sort == "word" and not is_idle(token))
    return [token for token in words if not any(each.knows(token) for each in cues.signatures)]


def _distinct(ways: Sequence[list[Atom]]) -> list[list[Atom]]:
    return [list(way) for way in dict.fromkeys(map(tuple, ways)) if way][:MOST_CANDIDATES]


class _Sentence:
    def __init__(self, tokens: Sequence[Token], cues: Cues, scene: Scene, statements: Statements) -> None:
        self.cues, self.scene, self.statements = cues, scene, statements
        self.clauses = clauses_of(tokens, cues, scene.turn)
        self.readings: list[Reading] = []
        self.stated: list[Stated] = []
        self.labels: list[Clause] = []
        #: The clauses whose word for a move a later bare list may lean on, the latest first.
        self.carried: list[Clause] = []
        self.chat: list[Clause] = []

    @property
    def moves(self) -> list[Atom]:
        return [move for each in self.readings if each.standing != "talk" for way in each.ways[:1] for move in way]

    def read(self) -> Sense:
        self._address()
        at = 0
        while at < len(self.clauses):
            at += self._next(at)
        orders = [each for each in self.readings if each.standing != "talk"]
        is_sure = all(each.standing == "order" for each in orders) and not self._may_sum_up()
        said = {name for each in orders for item in each.items for name in item.token.names}
        loose = [clause for clause in self.chat if may_order(clause, said, self.moves, self.cues, self.scene)]
        ways = _distinct([sum(choice, []) for choice in product(*(each.ways[:2] or [[]] for each in orders[:6]))])
        if len(orders) == 1:
            ways = _distinct(orders[0].ways)
        ways = [self.moves, *ways[1:]] if orders[6:] else ways
        taking_back = retracts(self.clauses)
        if orders and taking_back and self.clauses.index(taking_back) > self._first_order():
            return Sense("doubt", _distinct([*orders[-1].ways[:1], *ways, *orders[0].ways[:1]]))
        if loose or not is_sure:
            return Sense("doubt", _distinct([*ways, *nearest_moves(loose, self.moves, self.cues, self.scene)]))
        mood = self.clauses[-1].mood if self.clauses else ""
        if orders or self.stated:
            return Sense("order", [self.moves], tuple(self.stated), mood)
        return Sense("talk" if any(clause.is_of_the_game for clause in self.clauses) else "", [], (), mood)

    def _may_sum_up(self) -> bool:
        """Whether two clauses give an amount for one thing, so that either may be a part of the other."""
        kinds = self.scene.manifest.sentences.kinds
        orders = [each.ways[0] for each in self.readings if each.standing == "order"]
        counted = [{kinds[move[0]].with_amount(move, ANY) for move in way if kinds[move[0]].amount} for way in orders]
        return any(one & other for one, other in combinations(counted, 2))

    def _keep(self, reading: Reading, clause: Clause) -> None:
        """A move that the sentence has ordered already is only said again in other words."""
        kinds = self.scene.manifest.sentences.kinds
        said = [move for way in reading.ways[:1] for move in way if move in self.moves and not kinds[move[0]].amount]
        if not said or len(said) < len(reading.ways[0]) or not english.AGAIN.isdisjoint(clause.words):
            self.readings.append(reading)
        elif reading.standing == "order":
            at = next(at for at, each in enumerate(self.readings) if each.ways and said[0] in each.ways[0])
            self.readings[at] = reading if self.readings[at].ways[0] == said else self.readings[at]

    def _first_order(self) -> int:
        clauses = [item.clause for each in self.readings if each.standing != "talk" for item in each.items]
        return min(self.clauses.index(each) for each in (*clauses, *self.carried, self.clauses[-1]))

    def _address(self) -> None:
        """After another player's name and a comma, a bare verb tells that player what to do."""
        if len(self.clauses) < 2 or not self.clauses[1].follows({","}):
            return
        if not is_remark(self.clauses[0], self.scene, True):
            # A first name may be the umpire's, who is asked to enter an order, or an ally's, who is asked to give one.
            (name, *more), request = self.clauses[0].tokens, self.clauses[1]
            is_person = not more and name.sort == "word" and not is_idle(name) and name.word not in _UMPIRES
            is_ours = not {"me", "my", "us", "our"}.isdisjoint(word for each in self.clauses for word in each.words)
            request.is_shaded |= is_person and request.words[0] == "please" and not is_ours
            return
        is_spoken_to = any(word.startswith(("you", "please", "be")) for each in self.clauses for word in each.words)
        for clause in takewhile(lambda each: not each.has_subject, self.clauses[1:]):
            if clause.tokens[0].sort == "word" and not clause.words[0].endswith(("s", "ed", "ing")):
                clause.mood, clause.is_shaded = clause.mood or "other" * is_spoken_to, True

    def _next(self, at: int) -> int:
        """Read what begins at this clause, and give the number of clauses that it took."""
        clause, rest = self.clauses[at], self.clauses[at + 1 :]
        if clause.mood not in ("", "negation") or not clause.is_shaded and self._states(clause, reported=True):
            return 1
        if clause.mood:
            return 1
        if at and clause.follows({"that"}) and self.clauses[at - 1].words[0] not in english.PREPOSITIONS:
            clause.is_shaded = clause.is_shaded or not self.clauses[at - 1].matches and self.clauses[at - 1].has_subject
        if clause.follows(english.REASONS - {"before"}) and (not clause.matches or self.readings or rest):
            self.chat.append(clause)
            return 1
        if self._is_bare(clause):
            return self._list(list(takewhile(self._is_bare, self.clauses[at:])), at)
        if self._cues(clause, rest[:1]):
            return self._cued(at, ())
        if not self._states(clause, reported=False):
            self.chat.append(clause)
        return 1

    def _states(self, clause: Clause, reported: bool) -> bool:
        stated = self.statements.read(clause.tokens, self.scene.senders, reported)
        self.stated += [stated] if stated else []
        return stated is not None

    def _cues(self, clause: Clause, following: Sequence[Clause] = ()) -> list[Match]:
        """An everyday word is a move's only beside something that the move takes."""
        tokens = [token for each in (clause, *filter(self._is_bare, following)) for token in each.tokens]
        earlier = self.clauses[: self.clauses.index(clause)]
        named = [token for each in earlier for token in each.tokens if self.scene.is_object(token)]

        def takes(match: Match, token: Token) -> bool:
            signature = match.signature
            if token.sort == "number" and signature.is_roll:
                return bool(signature.objects) or not any(map(self.scene.is_object, tokens))
            if token.sort == "number":
                return signature.numbers is not None and not signature.objects
            if token.word in ("it", "there") and self.moves:
                return bool(signature.objects) and len(match.tokens) > 1
            if token.word in ("it", "them", "there"):
                return any(signature.value(slot, each) is not None for slot in signature.objects for each in named)
            return any(signature.value(slot, token) is not None for slot in signature.objects)

        return [each for each in clause.matches if not each.cue.weak or any(takes(each, token) for token in tokens)]

    def _is_bare(self, clause: Clause) -> bool:
        """Whether it holds names or numbers, and no word for a move."""
        if clause.mood or clause.follows(english.REASONS) or any(not each.cue.weak for each in clause.matches):
            return False
        if any(each.follows({"that"}) and each.mood for each in self.clauses[self.clauses.index(clause) + 1 :][:1]):
            return False  # "Those I leave alone"
        cued = [*self.cues.unspoken, *(match for each in self.clauses for match in each.matches)]

        def is_listed(token: Token) -> bool:
            return (
                is_idle(token)
                or token.sort != "word"
                or token.word == "home"
                or any(each.signature.knows(token) for each in cued)
            )

        core = list(takewhile(is_listed, clause.tokens))
        items = [token for token in core if token.sort in ("name", "number") or token.word in ("everything", "home")]
        is_whole = len(core) == len(clause.tokens) or len(items) > 1 and core[-1] not in items
        is_counted = any(token.sort == "number" for token in items)
        verbs = (each for each in self._cues(clause) if not each.by_kin and not (each.cue.hint and is_counted))
        return (
            bool(items)
            and is_whole
            and not any(each.signature.objects and not each.signature.numbers for each in verbs)
        )

    def _group(
        self, head: Clause, matches: Sequence[Match], leading: Sequence[Clause] = (), following: Sequence[Clause] = ()
    ) -> Reading:
        last = self.readings[-1].items if self.readings and not head.follows({";"}) else ()
        subject = [item for item in last if item.place == "actor"]
        said = (token for clause in self.clauses[: self.clauses.index(head)] for token in clause.tokens)
        nearby: list[Term] = (
            [part for move in self.moves[-1:] for part in move[2:]]
            or [name for token in said if self.scene.is_object(token) for name in token.names]
            or [part for move in self.scene.orders[-1:] for part in move[2:]]
        )
        group = Group(head, matches, leading, following, self.labels, subject)
        return read_group(group, self.cues, self.scene, self.moves, nearby)

    def _cued(self, at: int, leading: Sequence[Clause]) -> int:
        """A clause with a move's word, and as much of the bare list behind it as makes an order."""
        clause, rest = self.clauses[at], self.clauses[at + 1 :]
        matches, run = self._cues(clause, rest[:1]), list(takewhile(self._is_bare, rest))
        others = (token for token in clause.tokens if not any(token in each.tokens for each in matches))
        is_label = clause.is_label and not any(each.sort == "number" or self.scene.is_object(each) for each in others)
        if is_label and not run and not leading and self._heads(clause, matches, rest):
            return 1
        tried = []
        for taken in range(len(run), 0 if is_label and run else -1, -1):
            tried.append((self._group(clause, matches, leading, run[:taken]), taken))
            if tried[-1][0].standing != "doubt":
                break
        reading, taken = tried[-1] if tried[-1][0].standing != "doubt" else tried[0]
        if reading.standing == "doubt":
            if not leading and self._states(clause, reported=False):
                return 1
            if self._is_other_die(at, matches, reading):
                self.chat += [clause] * any(
                    token.sort != "number" and not is_idle(token) for token in clause.tokens[2:]
                )
                return 1
            is_joint = clause.follows({"and"}) and clause.words[0] in english.ASKERS
            is_idly_used = is_idle_use(clause, matches, self.clauses, self.scene, bool(reading.ways))
            if is_idly_used or is_remark(leading[0] if leading and not is_joint else clause, self.scene):
                reading, taken = Reading("talk", []), 0
        self._keep(reading, clause)
        self.carried.insert(0, clause)
        return 1 + taken

    def _heads(self, label: Clause, matches: Sequence[Match], rest: Sequence[Clause]) -> bool:
        """Whether a move's word before a colon only introduces the order behind it."""
        following = self._cues(rest[0], rest[1:2])
        if any(one.signature is other.signature for one in matches for other in following):
            return True
        return (
            bool(following)
            and len(label.tokens) <= 1 + sum(map(is_idle, label.tokens))
            or any(self._group(rest[0], [each]).ways for each in following)
        )

    def _is_other_die(self, at: int, matches: Sequence[Match], reading: Reading) -> bool:
        """Whether a roll beside an order is one that the game does not record, such as a combat's."""
        is_aside = not reading.ways or any(each.follows({"("}) for each in self.clauses[: at + 1])
        return (
            bool(self.readings)
            and is_aside
            and all(each.signature.is_roll and each.signature.objects for each in matches)
        )

    def _list(self, run: Sequence[Clause], at: int) -> int:
        """Bare names and numbers: an order in themselves, more of an earlier one, or the start of the next."""
        first, after = run[0], self.clauses[at + len(run) : at + len(run) + 1]
        tokens = [token for clause in run for token in clause.tokens]
        is_counted = any(token.sort == "number" or token.word in _QUANTITIES for token in tokens)
        tried = [self._leaning(each, run) for each in self.carried if first.follows(english.JOINING | {",", ";"})]
        if is_counted:
            unspoken = [each for each in self.cues.unspoken if _may_go_unspoken(each, tokens)]
            tried.insert(0, self._group(first, [*unspoken, *self._cues(first)], (), run[1:]))
        if sure := next((each for each in tried if each.standing == "order"), None):
            is_a_reason = any(clause.follows({"so", "therefore", "hence"}) for clause in self.clauses[at + 1 :])
            is_unsure = is_counted and sure is tried[0] and (is_a_reason or self._is_led_in(at))
            self._keep(sure._replace(standing="doubt") if is_unsure else sure, first)
            return len(run)
        if first.is_label and not first.follows(english.JOINING) and (after or run[1:] or not is_counted):
            self._label(at)
            return 1
        if after and not after[0].mood and self._cues(after[0], run[-1:]) and not self.readings:
            is_called = not after[0].follows(english.JOINING) and not run[1:] and is_remark(first, self.scene, True)
            after[0].is_shaded = after[0].is_shaded or is_called and not after[0].has_subject
            if not is_called:
                return len(run) + self._cued(at + len(run), run)
        if not self._states(first, reported=False):
            if offered := next((each for each in tried if each.ways), None):
                self.readings.append(offered._replace(standing="doubt"))
                return len(run)
            self.chat.append(first)
        return 1

    def _label(self, at: int) -> None:
        """A name before a colon holds for what follows. If it is another player's, so are those moves."""
        if is_remark(self.clauses[at], self.scene, as_label=True):
            for clause in self.clauses[at + 1 :]:
                clause.mood = clause.mood or "other"
        else:
            self.labels = [self.clauses[at]]
        self.chat.append(self.clauses[at])

    def _leaning(self, earlier: Clause, run: Sequence[Clause]) -> Reading:
        """A list read with an earlier clause's word for the move."""
        is_named = any(token.names for token in run[0].tokens)
        matches = (
            each for each in self._cues(earlier) if each.signature.objects or not (is_named and each.signature.is_roll)
        )
        return self._group(run[0], [each._replace(cue=each.cue._replace(weak=False)) for each in matches], (), run[1:])

    def _is_led_in(self, at: int) -> bool:
        """Whether words that may not introduce orders stand before a colon, as "Board" or "Totals" would."""
        if not at or not self.clauses[at].follows({":"}) or (label := self.clauses[at - 1]) not in self.chat:
            return False
        is_ours = any(each.sort == "date" or self.scene.is_writer(each) for each in label.tokens)
        is_ours = is_ours or bool(label.matches) or not {"turn", "orders", "moves", "today"}.isdisjoint(label.words)
        return not is_ours and not all(is_idle(token) or token.sort != "word" for token in label.tokens)


def _may_go_unspoken(match: Match, tokens: Sequence[Token]) -> bool:
    if match.signature.is_roll:
        return not match.signature.objects and not any(token.names or token.word == "will" for token in tokens)
    return any(token.names or token.word == "home" for token in tokens)
