"""Seeded packs that between them use every construct of the rule language.

Predicates are made one after another and read only earlier ones, so there is no recursion through negation. A few
packs are faulty on purpose: a comment is left open, or an effect reads an unknown fact or has no bound.
"""

import json
import random
import re
from collections import namedtuple

# `unknown`: it may turn on an unknown fact. `moving`: it reads the move that is judged.
Predicate = namedtuple("Predicate", "name kinds unknown moving", defaults=(False, False))
# `vary`: for house rules, the only facts to leave unknown. `focus`: the moves that they bear on.
Made = namedtuple("Made", "files header tiny vary focus", defaults=(False, None, ()))

MOVES = {
    "occupy": ({"player": "player", "region": "region"}, "{player} occupies {region}"),
    "pay": ({"player": "player", "amount": "amount"}, "{player} pays {amount}"),
    "nod": ({"player": "player"}, "{player} nods"),
    "ship": ({"player": "player", "amount": "amount", "region": "region"}, "{player} ships {amount} to {region}"),
    "storm": ({}, "Storm clouds gather"),
}
SUPPLIED = {"now", "opening_turn", "last_turn"}
COMPARISONS = ["<", "<=", ">", ">=", "=", "!=", "==", "<>"]


def atom(name, arguments):
    return f"{name}({', '.join(map(str, arguments))})" if arguments else name


def header(rule):
    rule = re.sub(r"\b_|'", "", rule)  # a parameter is a plain word, whatever the variable
    return f"% rule: {rule}\n% cite: 1\n% text: A rule.\n% says: It applies.\n"


class Chance(random.Random):
    def odds(self, chance):
        return self.random() < chance

    def comment(self, rule, statement):
        """A comment that hides a header, a statement or a comment mark."""
        if self.odds(0.03):
            return self.choice(["%****** Rules ******\n", "%* one %* two *%\n", "%* the end is hidden % here *%\n"])
        hidden = header(rule) + self.choice(["", statement + "\n"])
        return self.choice(
            [
                f"%* Put aside.\n{hidden}*%\n",
                f"%* Outer %* inner *%\n{hidden}*%\n",
                f"%*\n%* Inner\n{hidden}*%\n{statement}\n*%\n",
                f"%* % this does not close it *%\n{statement}\n*%\n",
                f"%* {statement} *%\n",
                "% This opens nothing: %*\n",
                f"% {statement}\n",
                "%**%\n",
            ]
        )


class Outside(Chance):
    """A small new game. A tiny one has few enough positions to visit them all."""

    def make(self, game, tiny, proposing):
        self.tiny, self.count, self.rules = tiny, 0, []
        self.leaning = 2  # how much likelier a predicate is to be read if it turns on an unknown fact
        # Most packs do without each of these, so that a fault in reading one cannot hide every other fault.
        self.comments, self.asides, self.primes = self.odds(0.3), self.odds(0.2), self.odds(0.1)
        self.functor = self.choice(["", "", "at"])  # of a pair
        players = ["Red", "Blue", "Green"][: 2 if tiny else self.choice([2, 2, 3])]
        regions = ["Coast", "Hills", "Old Town"][: 2 if tiny else self.choice([2, 2, 3])]
        self.names = {"player": players, "region": regions}
        self.names = {kind: [name.lower().replace(" ", "_") for name in names] for kind, names in self.names.items()}
        self.most = 2 if tiny else self.randint(2, 4)
        self.moves = ["occupy", *(move for move in ("pay", "nod", "storm") if self.odds(0.35 if tiny else 0.6))]
        self.moves += ["ship"] * (not tiny and self.odds(0.2))
        self.pack = {
            "format": 1,
            "game": game,
            "calendar": {"turns": 2 if tiny else self.randint(2, 3)},
            "types": {"player": players, "region": regions, "amount": {"min": 1, "max": self.most}},
            "players": "player",
            "moves": {move: {"slots": MOVES[move][0], "say": MOVES[move][1]} for move in self.moves},
            "facts": {},
        }
        self.predicates = [Predicate("now", ["number"])]
        self.settings()
        self.calendar()
        self.stored()
        for _ in range(self.randint(1, 3 if tiny else 6)):
            self.choice([self.table, self.helper, self.helper, self.recursion, self.figure, self.figure])()
        for _ in range(self.choice([0, 1, 1, 2])):
            self.moving_helper()
        self.effects()
        for _ in range(self.randint(2, 3 if tiny else 5)):
            self.violation()
        for move in self.sample(self.moves, min(2, len(self.moves))) if proposing else ():
            self.proposal(move)
        self.duties()
        for _ in range(self.randint(1, 2)):
            self.invariant()
        self.shuffle(self.rules)
        cut = self.choice([0, self.randrange(len(self.rules))])
        files = {"pack.yaml": json.dumps(self.pack), "rules.lp": "\n".join(self.rules[cut:])}
        files |= {"more/rules.lp": "\n".join(self.rules[:cut])} if cut else {}
        rulings = {name: self.choice(each["values"]) for name, each in self.pack.get("rulings", {}).items()}
        chosen = {"rulings": rulings, "scenario": self.choice(self.pack.get("scenarios", [None]))}
        return Made(files, {"game": game} | {key: value for key, value in chosen.items() if value}, tiny)

    # Terms and literals. `bound` maps each variable that is safe to use to its kind.

    def fresh(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def variable(self, kind, bound):
        name = self.fresh(kind[0].upper())
        name = self.choice([f"{name}'", f"_{name}"]) if self.primes else name
        bound[name] = kind
        return name

    def constant(self, kind):
        if kind == "pair":
            return atom(self.functor, [self.constant("player"), self.constant("region")])
        return str(self.choice(self.names.get(kind) or [0, 1, 1, 2, 2, 3]))

    def several(self, kind):
        if kind == "number" and self.odds(0.6):
            return f"{self.randint(0, 1)}..{self.randint(1, 3)}"
        return f"({self.constant(kind)}; {self.constant(kind)})"

    def value(self, kind, bound):
        if kind == "pair":
            return atom(self.functor, [self.value("player", bound), self.value("region", bound)])
        known = [name for name in bound if bound[name] == kind]
        return self.choice(known[-2:]) if known and self.odds(0.85) else self.constant(kind)

    def number(self, bound, depth=1):
        if depth < 0 or self.odds(0.55):
            return self.value("number", bound)
        a, b, c = self.number(bound, depth - 1), self.number(bound, depth - 1), self.randint(1, 3)
        forms = [f"{a} + {b}", f"{a} - {b}", f"{a} * {b}", f"{a} / {c}", f"{a} \\ {c + 1}", f"({a}) ** 2"]
        return self.choice([*forms, f"|{a} - {b}|", f"(-({a}))", f"({a} + {b}) * {c}", f"({a} - {c}) / 2"])

    def pick(self, among):
        """Later predicates are likelier, so that helpers and figures are read."""
        predicate = self.choices(
            among, [1 + index / 3 + self.leaning * each.unknown for index, each in enumerate(among)]
        )[0]
        self.used.append(predicate)
        return predicate

    def argument(self, kind, bound, binds):
        if kind == "move":
            return "Move"
        if kind == "pair" and self.odds(0.8):
            return atom(self.functor, [self.argument("player", bound, binds), self.argument("region", bound, binds)])
        if self.odds(0.12):
            return self.choice(["_", self.several(kind)])
        if binds and kind != "pair" and self.odds(0.7 if kind == "number" or kind not in bound.values() else 0.15):
            return self.variable(kind, bound) + (" + 1" if kind == "number" and self.odds(0.1) else "")
        if kind == "number" and not binds and self.odds(0.3):
            return self.number(bound, 0)
        return self.value(kind, bound)

    def reading(self, predicate, bound, binds=False):
        return atom(predicate.name, [self.argument(kind, bound, binds) for kind in predicate.kinds])

    def comparison(self, bound):
        if self.odds(0.05):
            return self.choice(["#true", "#false", "not #false", f"#inf < {self.number(bound)} < #sup"])
        if "number" in bound.values() and self.odds(0.85):
            last = [name for name in bound if bound[name] == "number"][-1]
            others = {name: kind for name, kind in bound.items() if name != last}
            left, right = self.choice([last, self.number(bound)]), self.number(others)
            if self.odds(0.25):
                return (
                    f"{self.randint(0, 1)} {self.choice(['<', '<=', '!='])} {left} {self.choice(COMPARISONS)} {right}"
                )
            return f"{self.choice(['', '', '', 'not '])}{left} {self.choice(COMPARISONS)} {right}"
        kind = self.choice(["player", "region", "pair"])
        return f"{self.value(kind, bound)} {self.choice(['!=', '!=', '=', '<'])} {self.constant(kind)}"

    def condition(self, among, local):
        before = len(local)
        literals = [self.reading(self.pick(among), local, True)]
        if self.odds(0.3):
            literals.append(self.choice([self.comparison(local), "not " + self.reading(self.pick(among), local)]))
        return ", ".join(literals), list(local)[before:]

    def ranging(self, among, bound):
        """A literal, and a condition that runs over its names."""
        local, predicate = dict(bound), self.pick(among)
        kind = self.choice([kind for kind in predicate.kinds if kind in self.names] or ["player"])
        condition = f"{kind}({self.variable(kind, local)})"
        if self.odds(0.3):
            condition += ", " + self.choice(["", "not "]) + self.reading(self.pick(among), local)
        arguments = ["Move" if each == "move" else self.value(each, local) for each in predicate.kinds]
        return f"{self.choice(['', '', 'not '])}{atom(predicate.name, arguments)} : {condition}"

    def aggregate(self, among, bound, total=False):
        """With `total`, one whose value is always a number."""
        function = self.choice(["#sum", "#sum+", "#count", "#min", "#max", ""])
        elements = ["0"] if total and function in ("#min", "#max") else []
        for _ in range(self.choice([1, 1, 2])):
            if not function:
                elements.append(self.ranging(among, bound))
                continue
            local = dict(bound)
            condition, new = self.condition(among, local)
            weight = [self.number(local, 0)] if function != "#count" or not new else []
            elements.append(f"{', '.join(weight + (new if not weight or self.odds(0.8) else []))} : {condition}")
        return f"{function} {{ {'; '.join(elements)} }}".strip()

    def literal(self, among, bound):
        form = self.choices(["holds", "not", "compare", "guard", "assign", "each"], [9, 4, 1.5, 3, 1, 1.5])[0]
        if form == "not":
            return [self.choice(["not ", "not ", "not not "]) + self.reading(self.pick(among), bound)]
        if form == "compare":
            return [self.comparison(bound)]
        if form == "each":
            return [self.ranging(among, bound)]
        if form == "guard":
            left = f"{self.number(bound, 0)} {self.choice([*COMPARISONS, ''])} "
            limit = self.choice(["#inf", "#sup"]) if self.odds(0.1) else self.number(bound, 0)
            right = f" {self.choice([*COMPARISONS, ''])} {limit}"
            left, right = self.choice([(left, ""), ("", right), (left, right)])
            return [f"{self.choice(['', '', '', 'not ', 'not not '])}{left}{self.aggregate(among, bound)}{right}"]
        before = list(bound.values()).count("number")
        if form == "assign":
            total, name = self.aggregate(among, bound, total=True), self.variable("number", bound)
            literals = [self.choice([f"{name} = {total}", f"{total} = {name}"])]
        else:
            literals = [self.reading(self.pick(among), bound, True)]
        if list(bound.values()).count("number") > before and self.odds(0.8):
            literals.append(self.comparison(bound))
        return literals

    def body(self, bound, size, unknown=True, moving=False, extra=()):
        """Literals; `self.used` then holds the predicates that they read."""
        self.used = []
        among = [
            each
            for each in [*self.predicates, *extra]
            if (unknown or not each.unknown)
            and (moving or not each.moving)
            and ("move" not in each.kinds or "Move" in bound)
        ]
        return [each for _ in range(size) for each in self.literal(among, bound)]

    def statement(self, head, literals):
        literals = self.sample(literals, len(literals)) if self.odds(0.3) else literals
        text = f"{head} :- " if literals else head
        for index, literal in enumerate(literals, 1):
            conditional = " : " in literal and "{" not in literal
            comma = ";" if conditional or self.odds(0.1) else ","
            gap = self.choices([" ", "\n    ", " %* a, b. *% "], [20, 5, 2 * self.asides])[0]
            text += literal + (comma + gap) * (index < len(literals))
        return text + "."

    def rule(self, statements, rule=None):
        rule = rule or self.fresh("rule")
        if self.comments and self.odds(0.25):
            hidden = self.choice(["hidden", rule]), f"violation(Move, {rule.split('(')[0]}) :- considered(Move)."
            statements.insert(self.randint(0, len(statements)), self.comment(*hidden))
        self.rules.append(header(rule) + "\n".join(statements) + "\n")

    def matching(self, move, bound):
        """A move's term, most of whose arguments are new variables."""
        kinds = ["number" if kind == "amount" else kind for kind in MOVES[move][0].values()]
        fixed = {kind: self.constant(kind) for kind in self.names} | {"number": self.randint(1, self.most)}
        return atom(move, [self.variable(kind, bound) if self.odds(0.85) else fixed[kind] for kind in kinds])

    def judged(self):
        return self.choice([move for move in self.moves if move != "nod"])

    # The vocabulary.

    def settings(self):
        if self.odds(0.3):
            self.pack["sides"] = {"League": self.pack["types"]["player"][-2:]}
            self.given("allied(P) :- member(league, P).", "player")
        if "storm" in self.moves:
            self.pack["moves"]["storm"]["by"] = self.choice(["Red", *self.pack.get("sides", [])])
        if self.odds(0.15):
            self.pack["rulings"] = {"style": {"values": ["strict", "loose"], "about": "A choice."}}
            self.given("lenient :- ruling(style, loose).")
        if self.odds(0.1):
            self.pack["scenarios"] = ["Short", "Long"]
            self.given("lengthy :- scenario(long).")
        if self.odds(0.1):
            self.pack["types"]["party"] = ["player", "Neutrals"]
            self.given("crowd(N - 1) :- N = #count { P : party(P) }.", "number")

    def calendar(self):
        if self.odds(0.15):
            self.predicates.append(Predicate(self.choice(["opening_turn", "last_turn"]), ["number"]))
        if self.odds(0.2):
            opening = "Spring 1940" if self.tiny or self.odds(0.5) else "Fall 1939"
            dates = {"first": "Fall 1939", "opening": opening, "last": "Fall 1940"}
            self.pack["calendar"] = {"seasons": {"Spring": [], "Fall": []}, **dates}
            self.given("cold :- season(fall).")
            self.given("age(Year - 1939) :- year(Year).", "number")

    def given(self, statement, *kinds):
        """A helper that reads what the engine supplies."""
        self.rule([statement])
        self.predicates.append(Predicate(re.match(r"\w+", statement)[0], list(kinds)))

    def fact(self, name, kind, keys, value, unknown=False, **more):
        self.pack["facts"][name] = {"kind": kind, "keys": keys, "value": value, **more}
        last = [] if value == "yes/no" else [value if value in ("player", "region") else "number"]
        self.predicates.append(Predicate(name, keys + last, unknown))

    def stored(self):
        self.fact("holds", "tracked", ["player", "region"], "yes/no")
        others = [
            ("cash", [] if self.tiny else ["player"], {"min": 0, "max": self.most}, self.choice([{}, {"default": 1}])),
            ("seen", [] if self.tiny else ["region"], "turn", {}),
            ("leader", [], "player", {}),
            ("acted", [] if self.tiny else ["player"], "yes/no", {"lasts": "turn"}),
            ("busy", [] if self.tiny else ["player"], "yes/no", {"lasts": "submission"}),
            ("mark", [], {"min": -1, "max": 1}, {"optional": True, "lasts": self.choice(["lasting", "turn"])}),
        ]
        for name, keys, value, more in self.sample(others, self.randint(0, 1) if self.tiny else self.randint(2, 4)):
            self.fact(name, "tracked", keys, value, **more)
        if "nod" in self.moves:
            self.fact("nodded", "tracked", [], "yes/no", lasts=self.choice(["lasting", "turn"]))
        low = self.choice([0, 0, -1])
        reported = [
            ("wind", [], {"min": low, "max": 2 if self.tiny else 3}),
            ("rain", [], "yes/no"),
            ("front", [], "region"),
            *(
                []
                if self.tiny
                else [self.choice([("stock", ["player"], {"min": 0, "max": 2}), ("calm", ["region"], "yes/no")])]
            ),
        ]
        chosen = self.sample(reported, self.choice([0, 1, 1]) if self.tiny else self.choice([1, 2, 2, 2]))
        for name, keys, value in chosen:
            if keys and len(self.names[keys[0]]) > 2:
                keys = []
            more = {"lasts": self.choice(["lasting", "lasting", "turn", "fixed"])}
            if isinstance(value, dict) and self.odds(0.6):
                more["monotone"] = True
            elif self.odds(0.15):
                more["default"] = 1 if isinstance(value, dict) else "Coast" if value == "region" else self.odds(0.5)
            self.fact(name, "reported", keys, value, "default" not in more, **more)

    def named(self, kinds):
        """A helper's name: often one that is in use at another arity."""
        taken = {(each.name, len(each.kinds)) for each in self.predicates}
        names = sorted({name for name, _ in taken if (name, len(kinds)) not in taken} - SUPPLIED)
        return self.choice(names) if names and self.odds(0.3) else self.fresh("aid")

    def kinds(self):
        return self.choices(["player", "region", "number", "pair"], [4, 4, 2, 1], k=self.choice([0, 1, 1, 1, 2, 2]))

    def head(self, kinds, bound, literals):
        """Arguments for a head, with whatever more the body needs to bind them."""
        for kind in kinds:
            if kind in self.names and kind not in bound.values() and self.odds(0.7):
                literals.append(f"{kind}({self.variable(kind, bound)})")
        return [
            self.several(kind)
            if self.odds(0.1)
            else self.number(bound, 0)
            if kind == "number"
            else self.value(kind, bound)
            for kind in kinds
        ]

    def table(self):
        kinds = self.kinds() or ["region"]
        name = self.named(kinds)
        rows = [[self.choice([self.constant, self.several])(kind) for kind in kinds] for _ in range(self.randint(1, 3))]
        pooled = [f"{name}({'; '.join(', '.join(row) for row in rows)})."]
        self.rule(self.choice([pooled, [atom(name, row) + "." for row in rows]]))
        self.predicates.append(Predicate(name, kinds))

    def derive(self, name, kinds, statements):
        """Write the rule, and say whether it may turn on an unknown fact."""
        written, unknown = [], False
        for _ in range(statements):
            bound = {}
            literals = self.body(bound, self.randint(1, 2))
            written.append(self.statement(atom(name, self.head(kinds, bound, literals)), literals))
            unknown |= any(each.unknown for each in self.used)
        self.rule(written)
        return unknown

    def helper(self):
        kinds = self.kinds()
        name = self.named(kinds)
        self.predicates.append(Predicate(name, kinds, self.derive(name, kinds, self.randint(1, 2))))

    def recursion(self):
        link, reach, bound = self.fresh("link"), self.fresh("reach"), {"From": "region", "To": "region"}
        literals = ["region(From)", "region(To)", *self.body(bound, 1)]
        step = self.choice([f"{reach}(P, From), {link}(From, To)", f"{link}(To, From), {reach}(P, From)"])
        statements = [self.statement(f"{link}(From, To)", literals), f"{reach}(P, R) :- holds(P, R)."]
        self.rule([*statements, f"{reach}(P, To) :- {step}."])
        self.predicates.append(Predicate(reach, ["player", "region"], any(each.unknown for each in self.used)))

    def figure(self):
        name, keys = self.fresh("figure"), self.choice([[], ["player"], ["region"]])
        value = self.choice(["sum", "sum", "sum", "number", "yes/no"])
        if value == "yes/no":
            self.fact(name, "derived", keys, value, self.derive(name, keys, self.randint(1, 2)))
            return
        unknown = False
        for _ in range(self.randint(1, 3) if value == "sum" else 1):
            bound, rule = {}, self.fresh("share")
            literals = [f"{key}({self.variable(key, bound)})" for key in keys]
            arguments = list(bound)
            if value == "number":
                self.used = []
                literals.append(f"Total = {self.aggregate(self.predicates, bound, total=True)}")
                literals += self.choice([[], [self.comparison(bound | {"Total": "number"})]])
                self.rule([self.statement(atom(name, [*arguments, "Total"]), literals)])
            else:
                literals += self.body(bound, self.randint(0, 1))
                numeric = [each for each in self.predicates if each.kinds[-1:] == ["number"]]
                literals.append(self.reading(self.pick(numeric), bound, True))
                apart = self.sample(sorted(bound), min(len(bound), self.randint(0, 2)))
                head = f"part({atom(name, arguments)}, {atom(rule, apart)}, {self.number(bound, 0)})"
                self.rule([self.statement(head, literals)], atom(rule, apart))
            unknown |= any(each.unknown for each in self.used)
        self.fact(
            name, "derived", keys, value, unknown, **({"optional": True} if value == "sum" and self.odds(0.25) else {})
        )

    def moving_helper(self):
        carried, kinds = self.odds(0.55), self.kinds()[:1]
        name, statements, unknown = self.named(["move"] * carried + kinds), [], False
        for _ in range(self.randint(1, 2)):
            bound = {"Move": "move"}
            literals = [
                f"{self.choice(['considered'] * 5 + ['played'])}(Move)",
                f"Move = {self.matching(self.judged(), bound)}",
            ]
            literals += self.body(bound, self.randint(0, 1), moving=True)
            statements.append(
                self.statement(atom(name, ["Move"] * carried + self.head(kinds, bound, literals)), literals)
            )
            unknown |= any(each.unknown for each in self.used)
        self.rule(statements)
        self.predicates.append(Predicate(name, ["move"] * carried + kinds, unknown, True))

    # What the engine reads.

    def trigger(self, bound, events):
        if self.odds(0.65):
            return [f"played({self.matching(self.judged(), bound)})"]
        event = self.choice(events)
        sent = event in ("reporting", "submitted") and self.odds(0.6)
        return [event] + ([f"sender({self.variable('player', bound)})"] if sent else [])

    def effects(self):
        occupying = ["becomes(holds(P, R), yes) :- played(occupy(P, R))."]
        if self.tiny or self.odds(0.4):
            occupying.append("becomes(holds(Q, R), no) :- played(occupy(P, R)), holds(Q, R), Q != P.")
        self.rule(occupying)
        for name, entry in self.pack["facts"].items():
            if name == "nodded":
                self.presumption()
            elif name != "holds" and entry["kind"] != "derived" and entry.get("lasts") != "fixed":
                self.effect(name, entry)

    def effect(self, name, entry):
        statements, steps, value = [], set(), entry["value"]
        events = ["reporting", "submitted", "closing", "advancing"] + ["starting"] * (value == "yes/no")
        for _ in range(self.randint(1, 2) if entry["kind"] == "tracked" else int(self.odds(0.3))):
            bound = {}
            literals = self.trigger(bound, events)
            step = re.match(r"(?:played\()?(\w+)", literals[0])[1]
            if step in steps:
                continue
            steps.add(step)
            keys = [self.value(key, bound) for key in entry["keys"]]
            single = {each: kind for each, kind in bound.items() if literals[0].startswith("played")}
            if self.odds(0.4):
                senders = [Predicate("sender", ["player"])] * (step not in ("closing", "advancing", "starting"))
                literals += self.body(bound, 1, unknown=self.odds(0.02), moving=step in MOVES, extra=senders)
            if self.odds(0.15) and step != "starting":
                new = "none" if entry["kind"] == "tracked" else "unknown"
            elif value == "yes/no":
                new = "yes" if step == "starting" else self.choice(["yes", "yes", "no"])
            elif value == "turn":
                new, literals = "Now", [*literals, "now(Now)"]
            elif isinstance(value, dict):
                if name == "cash":
                    single["Old"] = "number"
                    literals.append(atom(name, [*keys, "Old"]))
                change = self.choice(
                    [self.number(single), f"Old + {self.value('number', single)}" if name == "cash" else "1"]
                )
                new, literals = "New", [*literals, f"New = {change}"]
                literals += [f"{value['min']} <= New <= {value['max']}"] * self.odds(0.97)
            else:
                new = self.value(value, single)
            statements.append(self.statement(f"becomes({atom(name, keys)}, {new})", literals))
        if statements:
            self.rule(statements)

    def presumption(self):
        statements = ["becomes(nodded, yes) :- played(nod(_))."]
        for subject in self.sample(["Move", "turn"], self.choice([0, 1, 1, 2])):
            bound = {}
            literals = (
                ["closing"]
                if subject == "turn"
                else ["considered(Move)", f"Move = {self.matching(self.judged(), bound)}"]
            )
            player = self.value("player", bound)
            senders = [Predicate("sender", ["player"])] * (subject != "turn")
            literals += ["not nodded", *self.body(bound, self.randint(0, 1), unknown=False, extra=senders)]
            statements.append(self.statement(f"presumes({subject}, nod({player}))", literals))
        self.rule(statements)
        if self.odds(0.5):
            rule = self.fresh("once")
            self.rule([f"violation(nod(P), {rule}) :- considered(nod(P)), nodded."], rule)

    def violation(self):
        bound, rule = {}, self.fresh("ban")
        move = self.matching(self.judged(), bound)
        form = self.choices(["named", "direct", "played", "free"], [5, 2, 1, 2])[0]
        if form == "named":
            literals, move, bound = ["considered(Move)", f"Move = {move}"], "Move", {"Move": "move"} | bound
        elif form == "free":
            literals = [
                f"{name} = 1..{self.most}" if kind == "number" else f"{kind}({name})" for name, kind in bound.items()
            ]
        else:
            literals = [f"{'played' if form == 'played' else 'considered'}({move})"]
        senders = [Predicate("sender", ["player"])] * self.odds(0.4)
        if form == "free" and bound and self.odds(0.5):
            literals.append(self.comparison(bound))
        elif self.odds(0.45):
            self.leaning = 30
            literals += self.body(bound, self.choice([1, 1, 2]), moving=True)
            self.leaning = 2
        else:
            literals += self.body(bound, self.choice([1, 1, 2, 2, 3]), moving=True, extra=senders)
        shown = [name for name in bound if name != "Move"][: self.choice([0, 0, 1, 2])]
        self.rule([self.statement(f"violation({move}, {atom(rule, shown)})", literals)], atom(rule, shown))

    def proposal(self, move):
        """Put a move within a predicate, which one rule or two derive. It may name what is no move."""
        name = self.pack["moves"][move]["within"] = self.fresh("can")
        slots = MOVES[move][0]
        for _ in range(self.choice([1, 1, 2])):
            bound = {slot.title(): "number" if kind == "amount" else kind for slot, kind in slots.items()}
            arguments = list(bound)
            numbers = self.choice([f"0..{self.most + 1}", "(1; 3; 4)", f"1..{self.most}"])
            literals = [
                f"{each} = {numbers}" if kind == "number" else f"{kind}({each})" for each, kind in bound.items()
            ]
            senders = [Predicate("sender", ["player"])] * self.odds(0.2)
            literals += self.body(bound, self.choice([1, 1, 2]), extra=senders)
            if "nodded" in self.pack["facts"] and self.odds(0.4):
                literals.append(self.choice(["nodded", "not nodded"]))
            rule = atom(self.fresh("way"), arguments[: self.randint(0, 2)])
            self.rule([self.statement(atom(name, arguments), literals)], rule)

    def duties(self):
        for subject, event in (("submission", "submitted"), ("turn", "closing")):
            if self.odds(0.25 if self.tiny else 0.5):
                bound, rule = {}, self.fresh("duty")
                literals = [event]
                if event == "submitted" and self.odds(0.6):
                    literals.append(f"sender({self.variable('player', bound)})")
                literals += self.body(bound, self.randint(1, 2))
                self.rule([self.statement(f"violation({subject}, {rule})", literals)], rule)

    def invariant(self):
        """Something that a move may or may not bring about, and at times a rule that guards against it."""
        rule, player, region = self.fresh("invariant"), self.constant("player"), self.constant("region")
        literals = self.choice(
            [
                [f"holds({player}, {region})"],
                [f"holds({player}, R)", f"R != {region}"],
                ["holds(P, R)", "holds(Q, R)", "P < Q"],
                [f"#count {{ R : holds({player}, R) }} > 1"],
                [],
            ]
        )
        literals += self.body({}, self.choice([0, 0, 1]) if literals else 2)
        self.rule([self.statement(f"broken({rule})", literals)], rule)
        if self.odds(0.5):
            guard = self.fresh("guard")
            statements = [
                f"violation(occupy({player}, {region}), {guard}).",
                f"violation(occupy({player}, R), {guard}) :- considered(occupy({player}, R)), holds({player}, _).",
                f"violation(occupy(P, R), {guard}) :- player(P), holds(_, R).",
            ]
            self.rule([self.choice(statements)], guard)


CONSENTS = [("agrees_to_share", "poland", "germany"), ("agrees_to_share", "poland", "russia")]
# For each game: its moves with a player first, and readings of a number V with the unknown facts that they turn on.
HOUSES = {
    "gathering-storm": (
        ["demand(P, _)", "place_military(P, _)", "place_diplomat(P, _)"],
        [
            ("support(germany, V)", [("support", "germany")]),
            ("flags(poland, russia, V)", [("flags", "poland", "russia")]),
            ("extra_diplomatic_counters(italy, V)", [("extra_diplomatic_counters", "italy")]),
            ("V = #sum { N : flags(spain, italy, N); -3 }", [("flags", "spain", "italy")]),
            ("victory_points(P, V)", [("russian_cohesion",), ("fully_mobilized", "germany")]),
        ],
    ),
    "world-at-war": (
        ["place_dps(P, _, _)", "name(P, _)", "declare(P, _)", "diplomatic_roll(P, _, _)"],
        [
            ("basic_modifier(norway, V)", [("illegible_modifier", "norway")]),
            ("basic_modifier(sweden, V)", [("illegible_modifier", "sweden")]),
            ("illegible_modifier(ireland, V)", [("illegible_modifier", "ireland")]),
            ("dp_allotment(P, V)", [("territory_dps", "germany")]),
        ],
    ),
    "origins": (
        ["place(P, _, _)", "attack(P, _, _)", "share_control(P, _, _)"],
        [
            ("placed(P, V)", CONSENTS),
            ("unplaced(P, V)", CONSENTS),
            ("V = #count { Player : agrees_to_share(poland, Player) }", CONSENTS),
        ],
    ),
}


class House(Chance):
    """House rules that add a rule, and replace, switch off or only mention some of the game's."""

    def make(self, name, games):
        game = self.choice(sorted(HOUSES))
        patterns, readings = HOUSES[game]
        pattern, (reading, vary) = self.choice(patterns), self.choice(readings)
        move = pattern.split("(")[0]
        # Rules on this move that derive nothing but violations can go without leaving a helper underived.
        text = "\n".join(file.read_text("utf-8") for file in sorted((games / game).glob("*.lp")))
        loose = [
            rule.split("\n")[0]
            for rule in text.split("% rule: ")[1:]
            if set(re.findall(r"^\w+", rule.split("\n", 1)[1], re.M)) == {"violation"} and f"= {move}(" in rule
        ]
        self.shuffle(loose)
        test = self.choice(["V = {}", "V != {}", "V > {}", "V \\ 3 = {}", "|V - 1| < {}", "0 < V <= {}"])
        start = f":- considered(Move), Move = {pattern}"
        helper = self.odds(0.5) and "P" not in reading
        rules = [f"{header('club')}violation(Move, club) {start}, {'club_level(V)' if helper else reading}, "]
        rules[0] += f"{test.format(self.randint(0, 2))}.\n" + f"club_level(V) :- {reading}.\n" * helper
        pack = {"game": game, "house_rules": name}
        for rule in loose[:3]:
            fate, bare = self.choice(["off", "replaced", "mentioned", "mentioned"]), rule.split("(")[0]
            statement = f"violation(Move, {bare}) {start}, P = germany."
            if fate == "off":
                pack.setdefault("off", []).append(bare)
            else:
                rules.append(header(bare) + statement + "\n" if fate == "replaced" else self.comment(rule, statement))
        self.shuffle(rules)
        files = {"pack.yaml": json.dumps(pack), "rules.lp": "\n".join(rules)}
        return Made(files, {"game": game, "house_rules": name}, vary=set(vary), focus=[move])


def write(seed, folder, games):
    """Write this seed's pack into the folder. `games` holds the built-in packs."""
    name = f"pack-{seed}"
    if seed % 25 == 24:
        made = House(seed).make(name, games)
    else:
        made = Outside(seed).make(name, tiny=seed % 10 == 0, proposing=seed % 11 in (3, 7, 8))
    for file, text in made.files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8")
    return made
