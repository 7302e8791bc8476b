"""The buttons, ticks and number fields by which an offer's moves and facts are put into a draft."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple
from zlib import crc32

from checker.base.spelling import words
from checker.base.terms import ANY, Atom, Term
from checker.files.record import Stated, Waiting
from checker.files.writing import waiting_line
from checker.judging import wording
from checker.judging.awaiting import reporters
from checker.judging.figures import Uncertain, Value, evaluate
from checker.judging.legal_moves import never_legal
from checker.language.exact_lines import stated_line
from checker.packs.grammar import GAP, capitalized
from checker.packs.screen import Offer, any_of
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Numbers, constant
from checker.web.presses import Press
from checker.web.prospects import Contingency, Prospect
from checker.web.reviews import Drafted

_MOST_FOUND = 40


class Control(NamedTuple):
    id: str
    #: A "roll" has the die rolled and recorded at once. A "dimmed" one leads to the rule against it.
    sort: Literal["button", "step", "number", "tick", "roll", "dimmed"]
    label: str
    #: What it adds, in full.
    says: str
    #: A `Press` as JSON, in which "..." stands for a typed number. For a roll, what the die is for.
    press: str = ""
    #: The number that is in it, or whether it is ticked or chosen.
    value: int | None = None
    span: tuple[int, int] = (0, 0)
    is_unsent: bool = False


class Group(NamedTuple):
    """The controls for one move, whatever its amount, or for one fact."""

    controls: list[Control]
    lead: str = ""
    notes: Sequence[str] = ()

    @property
    def is_open(self) -> bool:
        return any(each.sort != "dimmed" for each in self.controls)


class Reply(NamedTuple):
    """What a rival may answer, and a button for each order that could wait for it."""

    theirs: Atom
    condition: str
    controls: list[Control]
    chosen: Drafted | None


class Entered(NamedTuple):
    drafted: Drafted
    #: What its row calls it; and whether a control there already shows it, as a tick or a number does.
    label: str = ""
    is_shown: bool = False


class Entries(NamedTuple):
    """All that can be entered in one row or place, and what the draft holds there."""

    id: str
    steps: list[Group]
    groups: list[Group]
    menus: dict[str, list[Group]]
    entered: list[Entered]
    replies: list[Reply]

    @property
    def is_used(self) -> bool:
        return any(self[1:])


class Controls:
    def __init__(self, prospect: Prospect, drafted: Sequence[Drafted], rolls: dict[Atom, str]) -> None:
        """`rolls` holds the dice that the visitor may have rolled, each with what it is for."""
        self.prospect, self.manifest, self.drafted, self.rolls = prospect, prospect.manifest, drafted, rolls
        self.is_strict = prospect.before.record.strict and bool(prospect.senders)
        self.values = cache(self._values)
        self._replies, self._placed = list(self._replies_to(prospect.contingencies())), list[Entries]()
        self._in_draft: dict[Atom, list[Drafted]] = {}
        for each in drafted:
            said = each.said
            if said.sort == "move":
                kind = self.manifest.sentences.kinds[said.move[0]]
                self._in_draft.setdefault(kind.with_amount(said.move, ANY), []).append(each)
            elif said.sort == "fact" and said.stated:
                self._in_draft.setdefault(said.stated.fact, []).append(each)

    def entries(self, scope: str, offers: Iterable[Offer], row: Term) -> Entries:
        found = Entries(_id(scope, row), [], [], {}, [], [])
        for offer in offers:
            for atom in offer.atoms(row, self.prospect.players):
                is_shown, menu = self._is_shown(offer, atom), self._worded(offer.menu, offer, atom)
                if is_shown and (group := self._group(found.id, offer, atom)).controls:
                    (found.menus.setdefault(menu, []) if menu else found.steps if offer.steps else found.groups).append(
                        group
                    )
                has_value, held = isinstance(offer.subject, Fact) or ANY in atom, self._in_draft.get(atom, [])
                label = "" if menu or has_value else self._worded(offer.label, offer, atom)
                found.entered.extend(
                    Entered(each, label, is_shown and has_value and not menu and not held[1:]) for each in held
                )
        if any(each.drafted.said.move for each in found.entered):
            found.replies.extend(each for each in self._replies if row in each.theirs)
        self._placed.append(found)
        return found

    def owed(self) -> Entries:
        """The answers that are owed or the ways to roll a die, and whatever of the draft no panel has shown."""
        moves, kinds = self.prospect.answers, self.manifest.sentences.kinds
        if self.prospect.rolls and not self.prospect.draft.moves:
            moves = [kinds[roll[0]].with_amount(roll, ANY) for roll in self.prospect.rolls[:1]]
        groups = [self._group("owed", any_of(kinds[move[0]]), move) for move in moves]
        shown = [each.drafted for place in self._placed for each in place.entered]
        left = [Entered(each) for each in self.drafted if each.said.sort == "move" and each not in shown]
        replies = [each for each in self._replies if not any(each in place.replies for place in self._placed)]
        return Entries("owed", [], groups, {}, left if any(each.is_used for each in self._placed) else [], replies)

    def _replies_to(self, contingencies: Iterable[Contingency]) -> Iterator[Reply]:
        """A choice for each thing that a rival could answer and, once one is made, for what could follow it."""
        sentences = self.manifest.sentences
        for theirs, mine in contingencies:
            held = next((each for each in self.drafted if each.said.condition == theirs), None)
            buttons = []
            for move in mine:
                line, is_chosen = waiting_line(self.manifest, Waiting(theirs, move)), held and held.said.move == move
                press = _press([] if is_chosen else [line], held)
                buttons.append(Control(_id(line), "button", sentences.write(move), line, press, bool(is_chosen)))
            yield Reply(theirs, sentences.in_a_clause(theirs), buttons, held)
            yield from self._replies_to(mine.get(held.said.move, ()) if held else ())

    def found(self, typed: str, near: str, meaning: Press | None) -> tuple[list[Group], int]:
        """The moves and facts that hold the typed words, and how many more there are.

        With no words they are the open moves, those most like `near` first. With `meaning`, a press on
        one says what a line of the text means.
        """
        wanted, hints, ranked = words(typed), {word[:4] for word in words(near)}, []
        reported = [each for each in self.manifest.facts.values() if each.kind == "reported" and not each.internal]
        for offer in map(any_of, [*self.manifest.sentences.kinds.values(), *(reported if wanted else ())]):
            subject = offer.subject
            for atom in filter(lambda atom: self._is_shown(offer, atom), offer.atoms("", ())):  # noqa: B023
                if isinstance(subject, Fact):
                    said, is_open = f"{self.manifest.fact_words.asked(subject.path(atom))} {subject.about}", True
                else:
                    said, is_open = self.manifest.sentences.write(atom), atom in self.prospect.options(subject)
                own = words(said) if wanted or is_open else ()
                if own and all(word.isdigit() or any(each.startswith(word) for each in own) for word in wanted):
                    ranked.append((not is_open, -len(hints & {word[:4] for word in own}), len(ranked), offer, atom))
        groups = [self._group("found", offer, atom) for *_, offer, atom in sorted(ranked)[:_MOST_FOUND]]
        return [_meaning(each, meaning) for each in groups] if meaning else groups, max(0, len(ranked) - _MOST_FOUND)

    def _is_shown(self, offer: Offer, atom: Atom) -> bool:
        subject = offer.subject
        if isinstance(subject, Fact):
            is_for_them = subject.is_possible(atom)
        else:
            is_for_them = self.prospect.is_own(atom) and atom not in never_legal(self.prospect.referee, subject)
        holds = (self._holds(path, offer, atom) for path in offer.when)
        return is_for_them and all(holds) and not any(self._holds(path, offer, atom) for path in offer.unless)

    def _holds(self, path: str, offer: Offer, atom: Atom) -> bool:
        name, *keys = path.split(".")
        fact = (name, *(atom[offer.slots[key[1:]]] if key.startswith("$") else constant(key) for key in keys))
        value = self.values(name).get(fact)
        return not isinstance(value, Uncertain) and value not in (None, "no", 0)

    def _values(self, family: str) -> dict[Atom, Value]:
        replay = self.prospect.replay
        return evaluate(replay.referee, replay.position, [self.manifest.facts[family].pattern()], deciding=False)

    def _worded(self, text: str, offer: Offer, atom: Atom) -> str:
        return capitalized(GAP.sub(lambda gap: self.manifest.names[atom[offer.slots[gap[1]]]], text))

    def _group(self, scope: str, offer: Offer, atom: Atom) -> Group:
        subject, label, key = offer.subject, self._worded(offer.label, offer, atom), _id(scope, atom)
        held = next(reversed(self._in_draft.get(atom, ())), None)
        if isinstance(subject, Fact):
            return self._fact(key, subject, atom, label, held)
        if subject.is_roll:
            return self._die(key, subject, atom, held)
        if offer.steps:
            return self._steps(key, offer.steps, subject, atom, held)
        if subject.amount_at:
            return Group([self._amount(key, subject, atom, label, held)])
        says = self.manifest.sentences.write(atom)
        # A listing knows neither the sender nor the table, so what is in plain view is judged as it would be sent.
        is_open = atom in self.prospect.options(subject)
        results = self.prospect.results(atom) if is_open and not offer.menu else []
        allowed = [each.verdict != "illegal" for each in results]
        if not is_open or results and not any(allowed):
            return Group([] if held and not offer.menu else [Control(key, "dimmed", label or says, says)])
        notes = [*([] if all(allowed) else ["If the die allows."]), *self.prospect.chances(atom)] if results else []
        return Group([Control(key, "button", label or says, says, _press([says]))], notes=notes)

    def _amount(self, key: str, kind: MoveKind, atom: Atom, label: str, held: Drafted | None) -> Control:
        says, span = self.manifest.sentences.write(atom), (kind.amounts[0], kind.amounts[-1])
        label = label or says.replace("...", "___")
        if not held and atom not in self.prospect.options(kind):
            return Control(key, "dimmed", label, self.manifest.sentences.write(kind.with_amount(atom, span[0])))
        return Control(key, "number", label, says, _press([says], held), _amount_in(kind, held), span, bool(held))

    def _steps(self, key: str, steps: Sequence[int], kind: MoveKind, atom: Atom, held: Drafted | None) -> Group:
        """Buttons that take one off the amount, raise it by each step, and raise it by all that is left."""
        write, amount = self.manifest.sentences.write, _amount_in(kind, held) or 0
        most = max((each.span[1] for each in self.prospect.options(kind).get(atom, ()) if each.span), default=0)

        def step(name: object, label: str, by: int) -> Control:
            if not -amount <= by <= most or not by or amount + by > kind.amounts[-1]:
                return Control(
                    _id(key, name), "dimmed", label, write(kind.with_amount(atom, by or 1)) if by >= 0 else ""
                )
            lines = [write(kind.with_amount(atom, amount + by))] if amount + by else []
            says = lines[0] if lines else f"Not {write(kind.with_amount(atom, amount))}"
            return Control(_id(key, name), "step", label, says, _press(lines, held, beside=True))

        raising = (step(size, f"+{size}", size) for size in steps)
        return Group([step("less", "−", -1), *raising, step("all", "All", most)])

    def _die(self, key: str, kind: MoveKind, atom: Atom, held: Drafted | None) -> Group:
        says = self.manifest.sentences.write(atom)
        controls = (
            [Control(_id(key, "roll"), "roll", "Roll the die", says, self.rolls[atom])] if atom in self.rolls else []
        )
        if held or not self.is_strict and (self.prospect.is_own(atom) or not controls):
            typed = self._amount(key, kind, atom, "A die that you rolled yourself", held)
            return Group([typed] if held else [*controls, typed])
        if not controls and not self.prospect.rolls:
            controls = [
                Control(key, "dimmed", "Roll the die", self.manifest.sentences.write(kind.with_amount(atom, 1)))
            ]
        return Group(controls)

    def _fact(self, key: str, family: Fact, fact: Atom, label: str, held: Drafted | None) -> Group:
        prospect, manifest, path = self.prospect, self.manifest, family.path(fact)
        value = prospect.replay.position.value(family, fact)
        label = label or (manifest.fact_words.stated(path, True) if family.is_flag else manifest.fact_words.asked(path))
        allowed = reporters(prospect.referee, prospect.replay.position, fact) if self.is_strict else []
        if allowed and prospect.senders.isdisjoint(allowed):
            return Group([])
        if isinstance(family.value, Numbers):
            press, span = _press([f"fact {path} = ..."], held), (family.value.low, family.value.high)
            number = value if isinstance(value, int) and (held or family.lasts != "turn" or value) else None
            return Group(
                [Control(key, "number", label, manifest.fact_words.asked(path), press, number, span, bool(held))]
            )

        def choice(sort: Literal["button", "tick"], label: str, wanted: Term, is_on: bool) -> Control:
            """Choosing again what the draft says, or what stood before it, only takes the report out."""
            says = stated_line(manifest, Stated(fact, wanted))
            press = _press([] if held and (sort == "tick" or is_on) else [says], held)
            return Control(_id(key, sort == "tick" or wanted), sort, label, says, press, is_on, is_unsent=bool(held))

        if family.is_flag and family.default is not None:
            return Group([choice("tick", label, "no" if value == "yes" else "yes", value == "yes")])
        values = family.value.values[::-1] if family.is_flag else family.value.values
        names = map(capitalized, wording.unknown(manifest, fact).choices)
        return Group(
            [choice("button", name, each, each == value) for name, each in zip(names, values, strict=True)], label
        )


def _id(*parts: object) -> str:
    """An element's id, the same from one drawing to the next."""
    return f"c{crc32(repr(parts).encode()):x}"


def _press(lines: Collection[str], held: Drafted | None = None, **more: object) -> str:
    return json.dumps({"add": lines, **({"drop": held.sentence} if held else {}), **more})


def _amount_in(kind: MoveKind, held: Drafted | None) -> int | None:
    return int(held.said.move[kind.amount_at]) if held and kind.amount_at else None


def _meaning(group: Group, meaning: Press) -> Group:
    """The group with each press made to say what a line of the text means."""

    def turned(control: Control) -> Control:
        if control.sort in ("dimmed", "roll"):
            return control
        lines = [*meaning.add, *json.loads(control.press)["add"]]
        return control._replace(press=json.dumps({"line": meaning.line, "kind": "read", "add": lines}))

    return group._replace(controls=list(map(turned, group.controls)))
