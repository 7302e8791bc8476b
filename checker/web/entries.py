"""Gathers the controls of one row or place, with what the draft holds there; and those that belong to no panel."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from checker.base.terms import ANY, Atom, Term
from checker.files.record import Waiting
from checker.files.writing import waiting_line
from checker.packs.screen import Offer, any_of
from checker.packs.vocabulary import Fact
from checker.web.controls import Control, Controls, Group, element_id, replacing
from checker.web.prospects import Contingency
from checker.web.reviews import Drafted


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
    #: How many of the row's groups stand before it, if it stands where its button was.
    after: int | None = None


class Entries(NamedTuple):
    id: str
    steps: list[Group]
    groups: list[Group]
    menus: dict[str, list[Group]]
    entered: list[Entered]
    replies: list[Reply]

    @property
    def is_used(self) -> bool:
        return bool(self.steps or self.groups or self.menus or self.entered)


class EntryMaker:
    def __init__(self, controls: Controls, offers_replies: bool) -> None:
        self.controls, self.prospect, self.manifest = controls, controls.prospect, controls.manifest
        self._replies = list(self._replies_to(self.prospect.contingencies())) if offers_replies else []
        self._made: list[Entries] = []
        #: The open moves that the pack would not have a player overlook.
        self.reminders: list[Control] = []

    def for_row(self, scope: str, offers: Iterable[Offer], row: Term) -> Entries:
        entries = Entries(element_id(scope, row), [], [], {}, [], [])
        for offer in offers:
            for atom in offer.atoms(row, self.prospect.players):
                self._add(entries, offer, atom)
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
        groups = [self.controls.group("prompt", any_of(kinds[move[0]]), move) for move in moves]
        shown = [each.drafted for made in self._made for each in made.entered]
        left = [Entered(each) for each in self.controls.drafted if each.said.sort == "move" and each not in shown]
        replies = [each for each in self._replies if not any(each in made.replies for made in self._made)]
        return Entries("owed", [], groups, {}, left if any(each.is_used for each in self._made) else [], replies)

    def _add(self, entries: Entries, offer: Offer, atom: Atom) -> None:
        controls = self.controls
        group = controls.group(entries.id, offer, atom) if controls.is_shown(offer, atom) else Group([])
        if group.controls and offer.menu:
            entries.menus.setdefault(controls.worded(offer.menu, offer, atom), []).append(group)
        elif group.controls:
            (entries.steps if offer.steps else entries.groups).append(group)
        if offer.remind and all(controls.holds(path, offer, atom) for path in offer.remind):
            self.reminders += (each for each in group.controls if each.sort == "button")
        held, has_value = controls.in_draft.get(atom, []), isinstance(offer.subject, Fact) or ANY in atom
        for each in held:
            if offer.menu or has_value:
                is_shown = bool(group.controls) and not offer.menu and len(held) == 1
                entries.entered.append(Entered(each, "", is_shown))
            else:
                label = controls.worded(offer.label, offer, atom)
                entries.entered.append(Entered(each, label, after=len(entries.groups)))

    def _replies_to(self, contingencies: Iterable[Contingency]) -> Iterator[Reply]:
        """A choice for each thing that a rival could answer and, once one is made, for what could follow it."""
        sentences = self.manifest.sentences
        for theirs, mine in contingencies:
            held = next((each for each in self.controls.drafted if each.said.condition == theirs), None)
            buttons = []
            for move in mine:
                line = waiting_line(self.manifest, Waiting(theirs, move))
                is_chosen = held is not None and held.said.move == move
                press = replacing(held) if is_chosen else replacing(held, line)
                buttons.append(Control(element_id(line), "button", sentences.write(move), line, press, is_chosen))
            yield Reply(theirs, sentences.in_a_clause(theirs), buttons, held)
