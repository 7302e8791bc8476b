"""A game as the plain list of mails in force. It knows nothing of corrections, take-backs, copies or views.

Its figures come from a game file that it writes afresh each time, with only moves and facts in it.
"""

import json
from functools import lru_cache
from typing import NamedTuple

import checker

SIDES = {
    "Axis": {"Axis", "Germany", "Italy", "Japan"},
    "Allies": {"Allies", "Western Allies", "Britain", "France", "USA", "China"},
}


class Mail(NamedTuple):
    turn: str
    sender: str
    moves: tuple = ()
    #: As pairs of a path and a value.
    facts: tuple = ()
    #: As pairs of a condition and a move. None gives no word on waiting orders, and () cancels them.
    orders: tuple | None = None
    note: str = ""

    @property
    def text(self):
        lines = [f"Turn {self.turn}" if self.turn.isdigit() else self.turn, f"from {self.sender}"]
        lines += [f"note: {self.note}"] if self.note else []
        lines += [f"fact {path} = {value}" for path, value in self.facts]
        lines += self.moves or ["pass"]
        lines += ["no waiting orders"] if self.orders == () else [f"If {one}: {two}" for one, two in self.orders or ()]
        return "\n".join(lines) + "\n"


class Model(NamedTuple):
    #: The top of the game file, as JSON.
    heading: str
    mails: tuple = ()

    def with_mail(self, mail, at=None, instead=False):
        at = len(self.mails) if at is None else at
        return self._replace(mails=(*self.mails[:at], mail, *self.mails[at + instead :]))

    def played(self, die):
        """The game, and the orders that still wait. `die` gives the face for an attack in a turn."""
        turns, orders = [], {}

        def add(mail, *moves):
            turns.append({"turn": mail.turn, "from": mail.sender, "moves": moves, "facts": dict(mail.facts)})
            if moves and " attacks " in moves[-1] and self._game(turns).check().verdict == "legal":
                roll = f"{moves[-1].split()[0]} rolls {die(mail.turn, moves[-1])}"
                turns.append({"turn": mail.turn, "from": "Umpire", "moves": [roll]})

        def add_if_legal(mail, move):
            is_legal = self._game([*turns, {"turn": mail.turn, "from": mail.sender, "moves": [move]}]).check().verdict
            return is_legal == "legal" and not add(mail, move)

        for mail in self.mails:
            orders = orders if turns and turns[-1]["turn"] == mail.turn else {}
            attack = next((at + 1 for at, move in enumerate(mail.moves) if " attacks " in move), len(mail.moves))
            add(mail, *mail.moves[:attack])
            for move in mail.moves[attack:]:
                add_if_legal(Mail(mail.turn, mail.sender), move)
            if mail.orders is not None:
                orders[mail.sender] = list(mail.orders)
            while due := next(self._due(turns, orders), None):
                sender, at = due
                if not add_if_legal(Mail(mail.turn, sender), orders[sender].pop(at)[1]):
                    del orders[sender][at:]
        return self._game(turns), {sender: tuple(own) for sender, own in orders.items() if own}

    def _due(self, turns, orders):
        moves = {move for each in turns if each["turn"] == turns[-1]["turn"] for move in each["moves"]}
        for sender, own in sorted(orders.items()):
            for at in (at for at, (condition, _) in enumerate(own) if condition in moves):
                now = self._game(turns).status()
                if now.turn == turns[-1]["turn"] and SIDES.get(sender, {sender}).intersection(now.waiting_for):
                    yield sender, at

    def _game(self, turns):
        return _parsed(json.dumps(json.loads(self.heading) | {"turns": turns}))


@lru_cache(maxsize=500)
def _parsed(text):
    return checker.parse(text, name="model.json")
