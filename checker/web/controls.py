"""The buttons, ticks and number fields by which one move or one fact is put into a draft."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple
from zlib import crc32

from checker.base.terms import Atom, Term
from checker.files.record import Stated
from checker.judging import wording
from checker.judging.awaiting import reporters
from checker.judging.figures import Uncertain, Value, evaluate
from checker.judging.legal_moves import never_legal
from checker.language.exact_lines import stated_line
from checker.packs.grammar import GAP, capitalized
from checker.packs.screen import Offer
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Numbers, constant
from checker.web.presses import Press
from checker.web.prospects import Prospect
from checker.web.reviews import Drafted


class Control(NamedTuple):
    id: str
    #: A "roll" has the die rolled and recorded at once. A "dimmed" one leads to the rule against it.
    sort: Literal["button", "step", "number", "tick", "roll", "dimmed"]
    label: str
    #: What it adds, in full. For a roll, what the die is for.
    says: str
    #: In a number's, "..." stands for what is typed.
    press: Press = Press()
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


class Controls:
    def __init__(self, prospect: Prospect, drafted: Sequence[Drafted], rolls: dict[Atom, str]) -> None:
        """`rolls` holds the dice that the visitor may have rolled, each with what it is for."""
        self.prospect, self.manifest, self.drafted, self.rolls = prospect, prospect.manifest, drafted, rolls
        self.is_strict = prospect.before.record.strict and bool(prospect.senders)
        self._write, self._values = self.manifest.sentences.write, cache(self._values_of)
        #: What the draft holds of each fact, and of each move with its amount left open.
        self.in_draft: dict[Atom, list[Drafted]] = {}
        for each in drafted:
            if each.said.sort == "move":
                self.in_draft.setdefault(self.manifest.sentences.with_open_amount(each.said.move), []).append(each)
            elif each.said.sort == "fact" and each.said.stated:
                self.in_draft.setdefault(each.said.stated.fact, []).append(each)

    def is_shown(self, offer: Offer, atom: Atom) -> bool:
        """A move that is another's, or that no position allows, is left out rather than dimmed."""
        subject = offer.subject
        if isinstance(subject, Fact):
            is_for_them = subject.is_possible(atom)
        else:
            is_for_them = self.prospect.is_own(atom) and atom not in never_legal(self.prospect.referee, subject)
        holds = (self.holds(path, offer, atom) for path in offer.when)
        return is_for_them and all(holds) and not any(self.holds(path, offer, atom) for path in offer.unless)

    def worded(self, text: str, offer: Offer, atom: Atom) -> str:
        return capitalized(GAP.sub(lambda gap: self.manifest.names[atom[offer.slots[gap[1]]]], text))

    def group(self, scope: str, offer: Offer, atom: Atom) -> Group:
        subject, label, key = offer.subject, self.worded(offer.label, offer, atom), element_id(scope, atom)
        held = next(reversed(self.in_draft.get(atom, ())), None)
        if isinstance(subject, Fact):
            return self._fact(key, subject, atom, label, held)
        if subject.is_roll:
            return self._die(key, subject, atom, held)
        if offer.steps:
            return self._steps(key, offer.steps, subject, atom, held)
        if subject.amount_at:
            return Group([self._amount(key, subject, atom, label, held)])
        says = self._write(atom)
        button = Control(key, "button", label or says, says, Press([says]))
        dimmed = button._replace(sort="dimmed")
        is_open = atom in self.prospect.options(subject)
        if offer.menu:
            return Group([button if is_open else dimmed])
        # A listing knows neither the sender nor the table, so what is in plain view is judged as it would be sent.
        allowed = [each.verdict != "illegal" for each in self.prospect.results(atom)] if is_open else []
        if not any(allowed):
            return Group([] if held else [dimmed])
        return Group([button], notes=([] if all(allowed) else ["If the die allows."]) + self.prospect.chances(atom))

    def holds(self, path: str, offer: Offer, atom: Atom) -> bool:
        """Whether the fact has the value after the path's "=" or, with none given, any but no and 0."""
        path, _, wanted = path.partition("=")
        name, *keys = path.split(".")
        fact = (name, *(atom[offer.slots[key[1:]]] if key.startswith("$") else constant(key) for key in keys))
        value = self._values(name).get(fact)
        if wanted:
            return value == constant(wanted)
        return not isinstance(value, Uncertain) and value not in (None, "no", 0)

    def _values_of(self, family: str) -> dict[Atom, Value]:
        replay = self.prospect.replay
        return evaluate(replay.referee, replay.position, [self.manifest.facts[family].pattern()], deciding=False)

    def _amount(self, key: str, kind: MoveKind, atom: Atom, label: str, held: Drafted | None) -> Control:
        says, span = self._write(atom), (kind.amounts[0], kind.amounts[-1])
        label = label or says.replace("...", "___")
        if not held and atom not in self.prospect.options(kind):
            return Control(key, "dimmed", label, self._write(kind.with_amount(atom, span[0])))
        return Control(key, "number", label, says, replacing(held, says), _amount_in(kind, held), span, bool(held))

    def _steps(self, key: str, sizes: Sequence[int], kind: MoveKind, atom: Atom, held: Drafted | None) -> Group:
        """Buttons that take one off the amount, raise it by each size, and raise it by all that is left."""
        amount = _amount_in(kind, held) or 0
        most = max((each.span[1] for each in self.prospect.options(kind).get(atom, ()) if each.span), default=0)
        most = min(most, kind.amounts[-1] - amount)

        def step(label: str, by: int) -> Control:
            own = element_id(key, label)
            if by < -amount or by > most:
                return Control(own, "dimmed", label, self._write(kind.with_amount(atom, by)) if by > 0 else "")
            lines = [self._write(kind.with_amount(atom, amount + by))] if amount + by else []
            says = lines[0] if lines else f"Take out: {self._write(kind.with_amount(atom, amount))}"
            return Control(own, "step", label, says, replacing(held, *lines)._replace(beside=True))

        return Group([step("−", -1), *(step(f"+{size}", size) for size in sizes), step("All", most or 1)])

    def _die(self, key: str, kind: MoveKind, atom: Atom, held: Drafted | None) -> Group:
        controls = []
        if atom in self.rolls and not held:
            controls.append(Control(element_id(key, "roll"), "roll", "Roll the die", self.rolls[atom]))
        if not self.is_strict and self.prospect.is_own(atom):
            controls.append(self._amount(key, kind, atom, "Or a die that you rolled yourself", held))
        if not controls and not self.prospect.rolls:
            controls.append(
                Control(key, "dimmed", "Roll the die", self._write(kind.with_amount(atom, kind.amounts[0])))
            )
        return Group(controls)

    def _fact(self, key: str, family: Fact, fact: Atom, label: str, held: Drafted | None) -> Group:
        position, words, path = self.prospect.replay.position, self.manifest.fact_words, family.path(fact)
        allowed = reporters(self.prospect.referee, position, fact) if self.is_strict else []
        if allowed and self.prospect.senders.isdisjoint(allowed):
            return Group([])
        value = held.said.stated.value if held and held.said.stated else position.value(family, fact)
        if isinstance(family.value, Numbers):
            asked, span = words.asked(path), (family.value.low, family.value.high)
            press = replacing(held, f"fact {path} = ...")
            number = value if isinstance(value, int) and (held or value != family.default) else None
            return Group([Control(key, "number", label or asked, asked, press, number, span, bool(held))])
        if family.is_flag and family.default is not None:
            # A second press only takes the report out again.
            says = stated_line(self.manifest, Stated(fact, "no" if value == "yes" else "yes"))
            label, press = label or words.stated(path, True), replacing(held) if held else Press([says])
            return Group([Control(key, "tick", label, says, press, value == "yes", is_unsent=bool(held))])

        def choice(name: str) -> Control:
            wanted: Term = family.value.read(name)
            says = stated_line(self.manifest, Stated(fact, wanted))
            press = replacing(held) if held and wanted == value else replacing(held, says)
            return Control(element_id(key, name), "button", capitalized(name), says, press, wanted == value)

        return Group([*map(choice, wording.unknown(self.manifest, fact).choices)], label or words.asked(path))


def element_id(*parts: object) -> str:
    """An id that stays the same from one drawing to the next."""
    return f"c{crc32(repr(parts).encode()):x}"


def replacing(held: Drafted | None, *lines: str) -> Press:
    return Press(lines, held.sentence if held else "")


def _amount_in(kind: MoveKind, held: Drafted | None) -> int | None:
    return int(held.said.move[kind.amount_at]) if held and kind.amount_at else None
