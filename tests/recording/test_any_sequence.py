"""Random turns, rolls, corrections, take-backs, waiting orders and merges, by every way in, held to a plain model.

Each is done at two tables that differ only in what one player keeps secret. A rival must not tell them apart.
For a longer run, set CASUS_GAMES to a number of each game, and CASUS_SEED to the first seed.
"""

import json
import os
import re
from collections import Counter
from random import Random

import pytest
from plain_model import SIDES, Mail, Model
from tables import WAYS, Table

import checker

#: The senders in the pack's order of players. The first keeps the secrets, and the second is its rival.
SENDERS = {
    "gathering-storm": ("Axis", "Allies", "Russia"),
    "world-at-war": ("Axis", "Allies"),
    "origins": ("USA", "France", "Britain", "Russia", "Germany"),
}
STARTS = {"world-at-war": {"turn": "Spring 1940", "facts": {"year_start_brps": {"Germany": 900, "Britain": 900}}}}
#: The secrets at the two tables: moves, and an order that waits for what never happens.
SECRETS = {
    "gathering-storm": [
        ((), ("Allies accept Greece", "Italy presses on over Greece")),
        ((), ("Allies accept Greece", "Italy backs down over Greece")),
    ],
    "world-at-war": [(("Germany places 1 DP in Spain",), None), ((), None)],
    "origins": [((), None), ((), None)],
}
WAR_MOVES = {
    "Axis": ["Axis spends 15 BRPs on offensives", "Axis spends 30 BRPs on offensives", "Japan mobilizes"]
    + ["Germany declares war on Norway", "Germany places 1 DP in Hungary", "Japan declares war on Britain"],
    "Allies": ["Britain places 1 DP in Spain", "Britain names Hungary", "Russia occupies eastern Poland"]
    + ["Germany places 1 DP in Spain"],
    "Umpire": ["Germany declares war on Denmark"],
}
CRISIS = ("demands", "accept", "threaten", "presses on", "back")


def invented(game, sender, turn, random):
    """A mail that has a fair chance of being legal."""
    if game.id == "world-at-war":
        facts = (("poland_unconquered", random.choice(["yes", "no"])),) if random.random() < 0.3 else ()
        return Mail(turn, sender, tuple(random.sample(WAR_MOVES[sender], random.randint(0, 1))), facts)
    legal = [each for each in game.moves(turn, player=sender).moves if each.verdict == "legal"]
    if game.id == "origins":
        left, areas = (
            max((each.range[1] for each in legal if " places " in each.move), default=0),
            ("Austria", "Poland"),
        )
        first = random.randint(0, left)
        moves = [f"{sender} places {n} in {area}" for n, area in zip((first, left - first), areas, strict=True) if n]
        held = game.state(turn).facts["pfs"]
        targets = [(who, area) for area in areas for who, n in held.get(area, {}).items() if n and who != sender]
        attacks = random.sample(targets, min(len(targets), random.randint(0, 2)))
        return Mail(turn, sender, (*moves, *(f"{sender} attacks {who} in {area}" for who, area in attacks)))
    urgent = [each.move for each in legal if any(word in each.move for word in CRISIS)]
    pool = urgent if urgent and random.random() < 0.7 else [each.move for each in legal if "diplomatic" in each.move]
    moves = tuple(random.sample(pool, min(len(pool), random.choice([0, 1, 1, 1, 2]))))
    target = random.choice(
        [re.split("demands |accept |over ", move)[-1] for move in moves if move in urgent] or ["Rhineland"]
    )
    answers = {
        "Axis": (
            f"Allies threaten war over {target}",
            f"Germany {random.choice(['presses on', 'backs down'])} over {target}",
        ),
        "Allies": (f"Germany presses on over {target}", f"Allies back down over {target}"),
    }
    orders = random.choice([None, None, (), (answers[sender],), (answers[sender],)]) if sender in answers else None
    return Mail(turn, sender, moves, orders=orders)


def meaning(game):
    report, now = game.check(), game.status()
    moves = [(each.turn, each.move, each.verdict) for each in report.results]
    return moves, game.state().facts, now.turn, now.waiting_for


class Tables:
    """A state machine. Each of its `STEPS` is given a way in, and a source of chance."""

    STEPS = {"send": 8, "correct": 4, "take_back": 3, "cross": 3, "pry": 3, "roll_on_request": 1, "catch_up": 2}

    def __init__(self, game, table, folder, monkeypatch):
        self.game, self.done = game, Counter()
        start = {"start": STARTS[self.game]} if self.game in STARTS else {}
        heading = {"game": self.game, "table": "open" if table == "open" else "strict", **start}
        self.owner, self.rival = SENDERS[self.game][:2]
        text = "".join(f"{key}: {json.dumps(value)}\n" for key, value in heading.items())
        self.tables = [Table(folder / name, text, self.rival if table == "seated" else None) for name in "AB"]
        #: The models of the two tables, after each change that can still be taken back.
        self.history = [[Model(json.dumps(heading))] * 2]
        self.faces, self.fingerprints, self.step = {}, {}, 0
        # Each step has a face of its own, so a die that comes up the same again has been remembered.
        monkeypatch.setattr("secrets.choice", lambda faces: faces[self.step % 6])

    @property
    def models(self):
        return self.history[-1]

    def played(self, model, keep=False):
        faces = self.faces if keep else dict(self.faces)
        return model.played(lambda *attack: faces.setdefault(attack, self.step % 6 + 1))

    def with_secrets(self, mail):
        """The mail as each of the two tables gets it."""
        if mail.sender != self.owner:
            return [mail, mail]
        return [
            mail._replace(
                moves=(*moves, *mail.moves),
                orders=(*mail.orders, order) if order and mail.orders else mail.orders,
                note=f"plan {at}",
            )
            for at, (moves, order) in enumerate(SECRETS[self.game])
        ]

    def attempt(self, name, way, models, deed):
        """`deed` is given a table's number, a way in and a file. It must be done just if the model's game is legal."""
        verdicts = {self.played(model)[0].check().verdict for model in models}
        if len(verdicts) > 1:  # The owner has run out of DPs at one table.
            return
        for at, table in enumerate(self.tables):
            file = table.copied() if way == "copy" else table.file
            before = file.read_bytes()
            assert deed(at, "api" if way == "copy" else way, file) == (verdicts == {"legal"})
            assert verdicts == {"legal"} or file.read_bytes() == before
            self.roll_what_is_awaited(table, way, file)
            assert way != "copy" or table.merge(WAYS[self.step % 3])
        self.done[name if verdicts == {"legal"} else "refusal"] += 1
        if verdicts == {"legal"}:
            self.history.append(models)

    def roll_what_is_awaited(self, table, way, file):
        while any("die is to be rolled" in each.message for each in checker.load(file).status().awaited):
            assert table.roll("api" if way == "copy" else way, file=file)
            self.done["die"] += 1

    def next_mail(self, random, sender=None):
        game = self.played(self.models[0])[0]
        now, everyone = game.status(), SENDERS[self.game]
        if now.over or now.turn == "Winter 1940":  # When the year ends, its secrets are told.
            return None
        awaited = [who for who in everyone if SIDES.get(who, {who}).intersection(now.waiting_for)]
        others = ["Umpire", *everyone] if self.game == "world-at-war" else everyone
        sender = sender or random.choice(awaited if awaited and random.random() < 0.7 else others)
        return invented(game, sender, now.turn, random)

    def send(self, way, random):
        if mail := self.next_mail(random):
            mails = self.with_secrets(mail)
            models = [model.with_mail(each) for model, each in zip(self.models, mails, strict=True)]
            self.attempt(
                "turn", way, models, lambda at, way, file: self.tables[at].send(way, mails[at].text, file=file)
            )

    def correct(self, way, random):
        model = self.models[0]
        own = [
            at for at, each in enumerate(model.mails) if each.turn == model.mails[-1].turn and each.sender != "Umpire"
        ]
        if not own:
            return
        at = random.choice(own)
        old = model.mails[at]
        which = sum((each.turn, each.sender) == old[:2] for each in model.mails[: at + 1])
        before = self.played(model._replace(mails=model.mails[:at]))[0]
        mails = self.with_secrets(invented(before, old.sender, old.turn, random))
        models = [model.with_mail(each, at, instead=True) for model, each in zip(self.models, mails, strict=True)]
        has_new_attack = any(" attacks " in move and move not in old.moves for move in mails[0].moves)
        attacks = [move for move, _ in self.attacks(models[0]) - self.attacks(model)]
        # Later turns cannot stand while a die is awaited before them; and a merge does not carry what changes nothing.
        if (has_new_attack or attacks) and model.mails[at + 1 :] or mails[0] == old:
            return
        self.attempt(
            "correction", way, models, lambda n, way, file: self.tables[n].send(way, mails[n].text, which, file)
        )

    def attacks(self, model):
        return {
            (each.move, each.turn) for each in self.played(model)[0].check().results if " attacks " in (each.move or "")
        }

    def take_back(self, way, random):
        if self.history[1:]:
            self.history.pop()
            self.attempt(
                "take-back", way, self.history.pop(), lambda at, way, file: self.tables[at].take_back(way, file)
            )

    def roll_on_request(self, way, random):
        if self.game == "world-at-war" and (mail := self.next_mail(random, "Umpire")):
            face = self.faces.get((mail.turn, "USAT"), self.step % 6 + 1)
            roll = Mail(mail.turn, "Umpire", (f"Allies roll {face} for USAT",))
            before, models = len(self.history), [model.with_mail(roll) for model in self.models]
            self.attempt("die", way, models, lambda at, way, file: self.tables[at].roll(way, "USAT", file))
            self.faces |= {(mail.turn, "USAT"): face} if len(self.history) > before else {}

    def cross(self, way, random):
        """The owner and its rival each write against the same record, the owner perhaps twice."""
        by_file, is_ours_first, way = way == "copy", random.random() < 0.5, random.choice(WAYS)
        now = self.played(self.models[0])[0].status()
        if not all(SIDES.get(who, {who}).intersection(now.waiting_for) for who in (self.owner, self.rival)):
            self.send(way, random)
            return
        first, theirs = (self.next_mail(random, who) for who in (self.owner, self.rival))
        if not first or any(word in move for move in (*first.moves, *theirs.moves) for word in (*CRISIS, "names")):
            return
        ours = [self.with_secrets(first._replace(orders=None))]
        ours += [self.with_secrets(Mail(first.turn, self.owner, ("Japan mobilizes",)))] * (self.game == "world-at-war")
        theirs = theirs._replace(orders=None)
        models = [
            model._replace(mails=(*model.mails, *(each[at] for each in ours), theirs))
            for at, model in enumerate(self.models)
        ]
        alone = self.models[0].with_mail(theirs)
        if {self.played(model)[0].check().verdict for model in (*models, alone)} != {"legal"}:
            return
        for at, table in enumerate(self.tables):
            copies, sent = [table.file, table.copied()][:: 1 if is_ours_first else -1], [[], []]
            for side, mail in [*((0, each[at]) for each in ours), (1, theirs)]:
                quoted = checker.load(copies[side]).seen_by(mail.sender).status().fingerprint
                sent[side].append(f"{mail.text}Fingerprint: {quoted}\n")
                assert table.send("api", sent[side][-1], file=copies[side])
            if by_file:
                unmerged = table.other.with_name(".mine.yaml")
                unmerged.write_bytes(table.file.read_bytes())
                assert table.merge(way) and checker.merge(table.other, unmerged).outcome == "merged"
            for side in () if by_file else (0, 1):
                for text in sent[1 - side]:
                    assert table.send(way if copies[side] == table.file else "api", text, file=copies[side])
            assert checker.load(table.other).status().fingerprint == table.game().status().fingerprint
        base = self.models
        for length in range(len(ours) + 1):  # As they reached the table's own copy.
            lots = [[each[at] for each in ours] for at in range(2)]
            lots = [
                lot[: length + 1] if is_ours_first and length < len(ours) else [*lot[:length], theirs] for lot in lots
            ]
            self.history.append(
                [model._replace(mails=(*model.mails, *lot)) for model, lot in zip(base, lots, strict=True)]
            )
        self.done["crossing"] += 1

    def catch_up(self, way, random):
        """A copy that has missed any number of changes."""
        table = self.tables[0]
        stale, before = table.file.with_name(".stale.yaml"), table.file.read_bytes()
        if stale.exists():
            assert checker.merge(table.file, stale).outcome in ("ahead", "same") and table.file.read_bytes() == before
            assert checker.merge(stale, table.file).outcome in ("merged", "same")
            games = checker.load(stale), table.game()
            assert len({repr((meaning(each), each.status().fingerprint)) for each in games}) == 1
            self.done["catching up"] += 1
        stale.write_bytes(before)

    def pry(self, way, random):
        """The rival sends a turn, perhaps with a guess at the secret in it."""
        if not (mail := self.next_mail(random, self.rival)):
            return
        guesses = ["", f"Fingerprint: {self.tables[0].game().status().fingerprint}", "Fingerprint: 0123456789"]
        guesses += ["claim: Germany has 0 DPs in Spain", "claim dps_left.Germany = 12"] * (self.game == "world-at-war")
        text = mail.text + random.choice(guesses)
        before, accepts = [table.file.read_bytes() for table in self.tables], random.random() < 0.5
        one, other = (table.told(self.rival, text, accepts) for table in self.tables)
        assert one == other
        changed = {table.file.read_bytes() != old for table, old in zip(self.tables, before, strict=True)}
        if changed != {False}:
            assert changed == {True}
            self.history.append([model.with_mail(mail) for model in self.models])
            for table in self.tables:
                self.roll_what_is_awaited(table, "api", table.file)
        self.done["prying"] += 1

    def is_as_the_model_has_it(self):
        for table, model in zip(self.tables, self.models, strict=True):
            game, (wanted, orders) = table.game(), self.played(model, keep=True)
            assert meaning(game) == meaning(wanted)
            turn = model.mails[-1].turn if model.mails else game.turn
            for who in SENDERS[self.game]:
                waiting = game.read("pass", sender=who, in_turn=turn).still_waiting
                assert waiting == tuple(f"If {condition}: {move}" for condition, move in orders.get(who, ()))
            known = self.fingerprints.setdefault(game.status().fingerprint, (meaning(wanted), orders))
            assert known == (meaning(wanted), orders)
        one, other = (table.game().seen_by(self.rival).text for table in self.tables)
        assert one == other
        self.step += 1


FIRST = int(os.environ.get("CASUS_SEED", 0)) if "CASUS_GAMES" in os.environ else 0
KINDS = ("open", "strict", "seated")


@pytest.mark.parametrize("seed", range(FIRST, FIRST + int(os.environ.get("CASUS_GAMES", len(KINDS)))))
@pytest.mark.parametrize("game", SENDERS)
def test_any_sequence_of_changes_gives_the_plain_models_game_and_keeps_its_secrets(game, seed, tmp_path, monkeypatch):
    monkeypatch.setenv("CASUS_DEBUG", "1")
    random, tables = Random(seed), Tables(game, KINDS[seed % len(KINDS)], tmp_path, monkeypatch)
    for step in random.choices([*Tables.STEPS], Tables.STEPS.values(), k=40 if "CASUS_GAMES" in os.environ else 18):
        way = random.choice([*WAYS, "copy"])
        print(step, way)
        getattr(tables, step)(way, random)
        tables.is_as_the_model_has_it()
    tables.done["order played or dropped"] = tables.tables[0].file.read_text().count("in_advance")
    print("done:", json.dumps(tables.done))
    assert tables.history[1:] or tables.done["take-back"]
