"""The buttons, ticks and number fields by which moves and facts are put into a draft.

They are gathered for each row or place of a panel, for the prompt, and for the searchable list.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from checker.answers.outline import Outline
from checker.base.spelling import words
from checker.base.terms import ANY, Atom, Term
from checker.files.record import Stated, Waiting
from checker.files.writing import waiting_line
from checker.judging import wording
from checker.judging.awaiting import reporters
from checker.judging.figures import Uncertain
from checker.judging.legal_moves import never_legal
from checker.language.exact_lines import Exact, stated_line
from checker.packs.grammar import GAP, capitalized
from checker.packs.pack import Manifest
from checker.packs.screen import Offer, any_of
from checker.packs.sentences import MoveKind
from checker.packs.vocabulary import Fact, Numbers, constant
from checker.web.drafts import Press
from checker.web.prospects import Prospect

_MOST_FOUND = 40
#: So many letters of two words must agree for one to hint at the other.
_STEM = 4


class Drafted(NamedTuple):
    """A move, a fact, a claim, an order or a pass in the draft, with what was said of it."""

    sentence: str
    #: How many of the same come before it.
    nth: int
    said: Exact
    lines: Outline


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


class Entered(NamedTuple):
    drafted: Drafted
    #: What its row calls it; and whether a control there already shows it, as a tick or a number does.
    label: str = ""
    is_shown: bool = False
    #: How many of the row's groups stand before it, if it stands where its button was.
    after: int | None = None


class Reply:
    """What a rival may answer, and a button for each order that could wait for it."""

    def __init__(self, manifest: Manifest, drafted: Sequence[Drafted], theirs: Atom, mine: list[Atom]) -> None:
        self.theirs, self.condition, self.controls = theirs, manifest.sentences.in_a_clause(theirs), list[Control]()
        self.chosen = held = next((each for each in drafted if each.said.condition == theirs), None)
        for move in mine:
            line, label = waiting_line(manifest, Waiting(theirs, move)), manifest.sentences.write(move)
            is_chosen = held is not None and held.said.move == move
            press = _replacing(held) if is_chosen else _replacing(held, line)
            self.controls.append(Control(_element_id(line), "button", label, line, press, is_chosen))


class Entries(NamedTuple):
    """The controls of one row or place, with what the draft holds there."""

    id: str
    steps: list[Group]
    groups: list[Group]
    menus: dict[str, list[Group]]
    entered: list[Entered]
    replies: list[Reply]

    @property
    def is_used(self) -> bool:
        return bool(self.steps or self.groups or self.menus or self.entered)


class Controls:
    """Gives the controls for each row or place, and then for the prompt and the list."""

    def __init__(self, prospect: Prospect, drafted: Sequence[Drafted], rolls: dict[Atom, str], replies: bool) -> None:
        """`rolls` holds the dice that the visitor may have rolled, each with what it is for."""
        self.prospect, self.manifest, self.drafted, self.rolls = prospect, prospect.manifest, drafted, rolls
        self._replies = [Reply(self.manifest, drafted, *each) for each in prospect.contingencies()] if replies else []
        self._made: list[Entries] = []
        #: The open moves that the pack would not have a player overlook.
        self.reminders: list[Control] = []
        #: What the draft holds of each fact, and of each move with its amount left open.
        self.in_draft: dict[Atom, list[Drafted]] = {}
        for each in drafted:
            if each.said.sort == "move":
                self.in_draft.setdefault(self.manifest.sentences.with_open_amount(each.said.move), []).append(each)
            elif each.said.sort == "fact" and each.said.stated:
                self.in_draft.setdefault(each.said.stated.fact, []).append(each)

    def for_row(self, scope: str, offers: Iterable[Offer], row: Term) -> Entries:
        entries = Entries(_element_id(scope, row), [], [], {}, [], [])
        for offer in offers:
            for each in self._offered(offer, row):
                self._add(entries, offer, each)
        if any(each.drafted.said.move for each in entries.entered):
            entries.replies.extend(each for each in self._replies if row in each.theirs)
        self._made.append(entries)
        return entries

    def for_the_prompt(self) -> Entries:
        """The answers that are owed or the ways to roll a die, and whatever of the draft no row has shown."""
        moves, kinds = self.prospect.answers, self.manifest.sentences.kinds
        if self.prospect.rolls and not self.prospect.draft.moves:
            moves = [self.manifest.sentences.with_open_amount(self.prospect.rolls[0])]
        elif any(self.manifest.is_roll(each.move) for each in self.prospect.draft.moves):
            moves = []  # Another move's odds beside a typed die would be taken for its own.
        groups = [_Offered(self, any_of(kinds[move[0]]), move).group("prompt") for move in moves]
        shown = [each.drafted for made in self._made for each in made.entered]
        left = [Entered(each) for each in self.drafted if each.said.sort == "move" and each not in shown]
        replies = [each for each in self._replies if not any(each in made.replies for made in self._made)]
        return Entries("owed", [], groups, {}, left if any(each.is_used for each in self._made) else [], replies)

    def find(self, typed: str, meaning: Press | None) -> tuple[list[Group], int]:
        """What holds the typed words, with open moves first, and how many more do. With no words, the open moves.

        `meaning` is the line of the text whose meaning is being chosen from them, with the plays that it keeps.
        """
        manifest, wanted = self.manifest, [each for each in words(typed) if not each.isdigit()]
        hints = {word[:_STEM] for word in words(meaning.line)} if meaning else set()
        facts = [each for each in manifest.facts.values() if each.kind == "reported" and not each.internal and wanted]
        ranks: dict[_Offered, tuple[bool, int]] = {}
        for offer in [*map(any_of, manifest.sentences.kinds.values()), *map(any_of, facts)]:
            for each in self._offered(offer, ""):
                if (wanted or each.is_open) and each.is_shown:
                    own = words(each.text)
                    if all(any(one.startswith(word) for one in own) for word in wanted):
                        ranks[each] = not each.is_open, -len(hints & {word[:_STEM] for word in own})
        ranked = sorted(ranks, key=ranks.__getitem__)
        groups = [group for each in ranked[:_MOST_FOUND] if (group := each.group("found")).controls]
        if meaning:
            for group in groups:
                for at, control in enumerate(group.controls):
                    press = Press([*meaning.add, *control.press.add], line=meaning.line, kind="read")
                    group.controls[at] = control._replace(press=press)
        return groups, len(ranked[_MOST_FOUND:])

    def _offered(self, offer: Offer, row: Term) -> Iterator["_Offered"]:
        """A move that the rules propose may have millions of forms, so only those proposed or drafted are offered."""
        kind, among = offer.subject, None
        if isinstance(kind, MoveKind) and kind.within:
            among = dict.fromkeys([*self.prospect.options(kind), *self.in_draft])
        return (_Offered(self, offer, atom) for atom in offer.atoms(row, self.prospect.players, among))

    def _add(self, entries: Entries, offer: Offer, offered: "_Offered") -> None:
        group = offered.group(entries.id) if offered.is_shown else Group([])
        if group.controls and offer.menu:
            entries.menus.setdefault(offered.worded(offer.menu), []).append(group)
        elif group.controls:
            (entries.steps if offer.steps else entries.groups).append(group)
        if offer.remind and all(map(offered.holds, offer.remind)):
            self.reminders += (each for each in group.controls if each.sort == "button")
        for each in offered.drafted:
            if offer.menu or isinstance(offer.subject, Fact) or ANY in offered.atom:
                is_shown = bool(group.controls) and not offer.menu and len(offered.drafted) == 1
                entries.entered.append(Entered(each, "", is_shown))
            else:
                entries.entered.append(Entered(each, offered.worded(offer.label), after=len(entries.groups)))


class _Offered:
    """One of the facts that an offer holds, or one of its moves with any amount left open."""

    def __init__(self, controls: Controls, offer: Offer, atom: Atom) -> None:
        self.prospect, self.manifest, self.rolls = controls.prospect, controls.manifest, controls.rolls
        self.offer, self.subject, self.atom = offer, offer.subject, atom
        #: What the draft holds of it. A press changes the last of those.
        self.drafted = controls.in_draft.get(atom, [])
        self.held = self.drafted[-1] if self.drafted else None

    @property
    def is_open(self) -> bool:
        return isinstance(self.subject, Fact) or bool(self.prospect.options(self.subject).get(self.atom))

    @property
    def is_shown(self) -> bool:
        """A move that is another's, or that no position allows, is left out rather than dimmed."""
        if isinstance(self.subject, Fact):
            fits = self.subject.is_possible(self.atom)
        else:
            fits = self.prospect.is_own(self.atom) and self.atom not in never_legal(self.prospect.referee, self.subject)
        return fits and all(map(self.holds, self.offer.when)) and not any(map(self.holds, self.offer.unless))

    @property
    def text(self) -> str:
        """The move's sentence, or the words by which the fact is found."""
        if isinstance(self.subject, Fact):
            return f"{self.manifest.fact_words.asked(self.subject.path(self.atom))} {self.subject.about}"
        return self.manifest.sentences.write(self.atom)

    def worded(self, text: str) -> str:
        return capitalized(GAP.sub(lambda gap: self.manifest.names[self.atom[self.offer.slots[gap[1]]]], text))

    def holds(self, path: str) -> bool:
        """Whether the fact has the value after the path's "=" or, with none given, any but no and 0."""
        path, _, wanted = path.partition("=")
        name, *keys = path.split(".")
        terms = (self.atom[self.offer.slots[key[1:]]] if key.startswith("$") else constant(key) for key in keys)
        value = self.prospect.values(name).get((name, *terms))
        if wanted:
            return value == constant(wanted)
        return not isinstance(value, Uncertain) and value not in (None, "no", 0)

    def group(self, scope: str) -> Group:
        key, label = _element_id(scope, self.atom), self.worded(self.offer.label)
        if isinstance(self.subject, Fact):
            return self._fact(key, self.subject, label)
        if self.subject.is_roll:
            return self._die(key, self.subject)
        if self.offer.steps:
            return self._steps(key, self.subject)
        if self.subject.amount_at:
            return Group([self._number(key, self.subject, label)])
        button = Control(key, "button", label or self.text, self.text, Press([self.text]))
        dimmed = button._replace(sort="dimmed")
        if self.offer.menu:
            return Group([button if self.is_open else dimmed])
        # A listing does not know the table, so what is in plain view is judged as it would be sent.
        allowed = [each.verdict != "illegal" for each in self.prospect.results(self.atom)] if self.is_open else []
        if not any(allowed):
            return Group([] if self.held else [dimmed])
        doubt = [] if all(allowed) else ["If the die allows."]
        return Group([button], notes=doubt + self.prospect.chances(self.atom))

    def _sentence(self, kind: MoveKind, amount: int) -> str:
        return self.manifest.sentences.write(kind.with_amount(self.atom, amount))

    def _amount_held(self, kind: MoveKind) -> int | None:
        return int(self.held.said.move[kind.amount_at]) if self.held and kind.amount_at else None

    def _number(self, key: str, kind: MoveKind, label: str) -> Control:
        label, span = label or self.text.replace("...", "___"), (kind.amounts[0], kind.amounts[-1])
        if not self.held and not self.is_open:
            return Control(key, "dimmed", label, self._sentence(kind, span[0]))
        press = _replacing(self.held, self.text)
        return Control(key, "number", label, self.text, press, self._amount_held(kind), span, bool(self.held))

    def _steps(self, key: str, kind: MoveKind) -> Group:
        """Buttons that take one off the amount, raise it by each size, and raise it by all that is left."""
        amount = self._amount_held(kind) or 0
        most = max((each.span[1] for each in self.prospect.options(kind).get(self.atom, ()) if each.span), default=0)
        most = min(most, kind.amounts[-1] - amount)

        def step(label: str, by: int) -> Control:
            own = _element_id(key, label)
            if by < -amount or by > most:
                return Control(own, "dimmed", label, self._sentence(kind, by) if by > 0 else "")
            lines = [self._sentence(kind, amount + by)] if amount + by else []
            says = lines[0] if lines else f"Take out: {self._sentence(kind, amount)}"
            return Control(own, "step", label, says, _replacing(self.held, *lines)._replace(beside=True))

        return Group([step("−", -1), *(step(f"+{size}", size) for size in self.offer.steps), step("All", most or 1)])

    def _die(self, key: str, kind: MoveKind) -> Group:
        controls = []
        if self.atom in self.rolls and not self.held:
            controls.append(Control(_element_id(key, "roll"), "roll", "Roll the die", self.rolls[self.atom]))
        if not self.prospect.is_strict and self.prospect.is_own(self.atom):
            controls.append(self._number(key, kind, "Or a die that you rolled yourself"))
        if controls or self.prospect.rolls:
            return Group(controls)
        return Group([Control(key, "dimmed", "Roll the die", self._sentence(kind, kind.amounts[0]))])

    def _fact(self, key: str, family: Fact, label: str) -> Group:
        fact, held, position = self.atom, self.held, self.prospect.replay.position
        allowed = reporters(self.prospect.referee, position, fact) if self.prospect.is_strict else []
        if allowed and self.prospect.senders.isdisjoint(allowed):
            return Group([])
        value = held.said.stated.value if held and held.said.stated else position.value(family, fact)
        fact_words, path = self.manifest.fact_words, family.path(fact)
        if isinstance(family.value, Numbers):
            asked, span = fact_words.asked(path), (family.value.low, family.value.high)
            press = _replacing(held, f"fact {path} = ...")
            number = value if isinstance(value, int) and (held or value != family.default) else None
            return Group([Control(key, "number", label or asked, asked, press, number, span, bool(held))])
        if family.is_flag and family.default is not None:
            # A second press only takes the report out again.
            says = stated_line(self.manifest, Stated(fact, "no" if value == "yes" else "yes"))
            label, press = label or fact_words.stated(path, True), _replacing(held) if held else Press([says])
            return Group([Control(key, "tick", label, says, press, value == "yes", is_unsent=bool(held))])

        def choice(name: str) -> Control:
            wanted: Term = family.value.read(name)
            says = stated_line(self.manifest, Stated(fact, wanted))
            press = _replacing(held) if held and wanted == value else _replacing(held, says)
            return Control(_element_id(key, name), "button", capitalized(name), says, press, wanted == value)

        return Group([*map(choice, wording.unknown(self.manifest, fact).choices)], label or fact_words.asked(path))


def _element_id(*parts: object) -> str:
    """An id that stays the same from one drawing to the next."""
    return f"c{crc32(repr(parts).encode()):x}"


def _replacing(held: Drafted | None, *lines: str) -> Press:
    return Press(lines, held.sentence if held else "")
