"""A reference judge that shares no code with the engine, and follows docs/packs.md.

Clingo gets a pack's whole text and every fact of the position. Each answer set is one step in one world: one move or
event, with one value for each unknown fact. Every world is read, and `monotone` is ignored.

Moves and facts are tuples, such as ("holds", "red", "coast"). A position is a turn and a frozenset of (fact, value).
"""

import csv
import re
from collections import namedtuple
from functools import cache
from itertools import product
from math import prod

import clingo
import yaml
from clingo import ast

Verdict = namedtuple("Verdict", "word deciding sure possible")  # the last two: rules broken in every world, and in any
NAMED = "(named)"  # among a step's senders, if the submission says who they are
SUBJECTS = {"submitted": "submission", "closing": "turn"}
SHOWN = """#show. #show (step, I) : ref_step(I). #show (world, I, V) : ref_value(I, V).
#show (violation, R) : violation(S, R), ref_subject(S). #show (presumes, M) : presumes(S, M), ref_subject(S).
#show (becomes, F, V) : becomes(F, V). #show (broken, R) : broken(R), ref_subject(position).
#show (broken, R) : broken(R), ref_subject(start). starting :- ref_subject(start).
"""


class Faulty(Exception):
    """The pack is broken."""


def term(name):
    if isinstance(name, bool):
        return "yes" if name else "no"
    return name if isinstance(name, int) else re.sub("[^a-z0-9]+", "_", name.lower())


def atom(name, *arguments):
    return f"{name}({','.join(map(str, arguments))})" if arguments else name


@cache
def plain(symbol):
    if symbol.type == clingo.SymbolType.Number:
        return symbol.number
    if symbol.type != clingo.SymbolType.Function or not symbol.arguments:
        return str(symbol)
    return (*([symbol.name] if symbol.name else []), *map(plain, symbol.arguments))


def whole(value):
    return value if isinstance(value, tuple) else (value,)


@cache
def sections(text):
    """A file's text, cut at each header that clingo takes for a line comment, as (rule id, text)."""
    cuts, lines = [(None, 0)], text.split("\n")

    def see(node):
        if node.ast_type == ast.ASTType.Comment and (header := re.match(r"% rule: (\w+)", node.value)):
            cuts.append((header[1], node.location.begin.line - 1))

    try:
        ast.parse_string(text, see, logger=lambda *_: None)
    except RuntimeError as error:
        raise Faulty("clingo cannot parse a file") from error
    ends = [line for _, line in cuts[1:]] + [None]
    return [(rule, "\n".join(lines[line:end])) for (rule, line), end in zip(cuts, ends, strict=True)]


def heads(text):
    """The names of the predicates that a text derives."""
    rules = []
    ast.parse_string(text, rules.append, logger=lambda *_: None)
    return {re.match(r"\w+", str(each.head))[0] for each in rules if each.ast_type == ast.ASTType.Rule}


def read(folder):
    manifest = yaml.load((folder / "pack.yaml").read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    rules = [each for file in sorted(folder.rglob("*.lp")) for each in sections(file.read_text("utf-8"))]
    for name, table in manifest.get("tables", {}).items():
        rules.append((name, "\n".join(cells(folder, table, manifest["charts"][table["chart"]]))))
    return manifest, rules


def cells(folder, table, chart):
    """A table's cells as facts. Its corner names the key of the rows, and a column headed 2-1 is the number 2."""
    (corner, *columns), *rows = csv.reader((folder / table["file"]).read_text("utf-8").splitlines())
    for row, *written in rows:
        for column, cell in zip(columns, written, strict=True):
            keys = [row if key == term(corner) else table.get(key, column.removesuffix("-1")) for key in chart["keys"]]
            values = cell.split(maxsplit=len(chart["cell"]) - 1)
            if values:
                yield atom(chart.get("predicate", table["chart"]), *map(term, keys + values)) + "."


def deciding(answers, unknown):
    """The facts for which two worlds that differ in nothing else have different answers."""
    facts = set()
    for index, fact in enumerate(unknown):
        seen = {}
        if any(seen.setdefault(world[:index] + world[index + 1 :], said) != said for world, said in answers.items()):
            facts.add(fact)
    return facts


class Judge:
    def __init__(self, folder, games=None, rulings=None, scenario=None, vary=None):
        """`games` holds the built-in packs. With `vary`, any other unknown fact is held at its first value."""
        self.pack, rules = read(folder)
        if "house_rules" in self.pack:  # of a house's manifest, only `off` is read; YAML takes that key for False
            gone = {*self.pack.get("off", self.pack.get(False, [])), *(rule for rule, _ in rules if rule)}
            self.pack, theirs = read(games / self.pack["game"])
            rules += [(rule, text) for rule, text in theirs if rule not in gone]
        pack, calendar = self.pack, self.pack["calendar"]
        self.vary, self.solved, self.names, self.types, self.dates = vary, {}, {}, {}, []
        if "seasons" in calendar:
            years = range(int(calendar["first"].split()[1]), int(calendar["last"].split()[1]) + 1)
            dates = [f"{season} {year}" for year in years for season in calendar["seasons"]]
            self.dates = dates[dates.index(calendar["first"]) : dates.index(calendar["last"]) + 1]
        self.turns = self.dates or [str(turn + 1) for turn in range(calendar["turns"])]
        self.first = self.turns.index(calendar.get("opening", self.turns[0])) + 1
        given = [f"opening_turn({self.first}). last_turn({len(self.turns)})."]
        for kind, names in pack["types"].items():
            if isinstance(names, list):
                self.names |= {term(name): name for name in names if name not in self.types}
                self.types[kind] = [
                    *dict.fromkeys(each for name in names for each in self.types.get(name, [term(name)]))
                ]
                given += [f"{kind}({name})." for name in self.types[kind]]
            else:
                self.types[kind] = self.values(names)
        self.sides = {term(side): [*map(term, players)] for side, players in pack.get("sides", {}).items()}
        given += [f"member({side},{player})." for side, players in self.sides.items() for player in players]
        for name, ruling in pack.get("rulings", {}).items():
            given.append(f"ruling({name},{term((rulings or {}).get(name, ruling['values'][0]))}).")
        given += [f"scenario({term(scenario or name)})." for name in pack.get("scenarios", [])[:1]]
        self.facts, self.defaults, self.figures = {}, {}, ""
        for name, entry in pack.get("facts", {}).items():
            keys, value = entry.get("keys", []), entry["value"]
            variables = [f"K{index}" for index in range(len(keys))]
            fact, holds = atom(name, *variables), atom(name, *variables, *(["V"] if value != "yes/no" else []))
            self.figures += f"#show (is, {fact}, {'V' if value != 'yes/no' else 'yes'}) : {holds}.\n"
            if value == "sum":
                body = [*map(atom, keys, variables), *([f"part({fact},_,_)"] if entry.get("optional") else [])]
                given.append(f"{holds} :- {', '.join([*body, f'V = #sum {{ A,R : part({fact},R,A) }}'])}.")
            for fact in product([name], *(self.types[key] for key in keys)):
                self.facts[fact] = entry
                if "default" in entry:
                    self.defaults[fact] = term(entry["default"])
                elif entry["kind"] == "tracked" and not entry.get("optional") and value != "turn":
                    number = isinstance(self.values(value), range)
                    self.defaults |= {fact: 0} if number else {fact: "no"} if value == "yes/no" else {}
        for name, entry in pack["moves"].items():
            if "within" in entry:
                given += self.conditions(name, entry, rules)
        self.text = "\n".join([*(text for _, text in rules), *given, SHOWN])

    def conditions(self, name, entry, rules):
        """A move outside its predicate breaks each rule that derives that. Only the ids of reasons are compared."""
        variables = [f"V{index}" for index in range(len(entry.get("slots", {})))]
        move, holds = atom(name, *variables), atom(entry["within"], *variables)
        deriving = [rule for rule, text in rules if entry["within"] in heads(text)]
        if not deriving:
            raise Faulty(f"no rule derives {entry['within']}")
        outside = f"ref_outside({move}) :- considered({move}), not {holds}. #show (outside, M) : ref_outside(M)."
        return [outside, *(f"violation({move}, {rule}) :- ref_outside({move})." for rule in deriving)]

    def is_proposed(self, position, move, senders=frozenset()):
        """Whether a listing considers the move: its predicate may hold, once what it presumes has been played."""
        answers = self.answers(self.presumed(position, move, senders), move, senders)
        return not all(said["outside"] for said in answers.values())

    def values(self, kind):
        if isinstance(kind, dict):
            return range(kind["min"], kind["max"] + 1)
        return {"yes/no": ["no", "yes"], "turn": range(1, len(self.turns) + 1)}.get(kind) or self.types[kind]

    def moves(self):
        slots = {name: entry.get("slots", {}).values() for name, entry in self.pack["moves"].items()}
        return [move for name in slots for move in product([name], *map(self.values, slots[name]))]

    def players(self, names):
        return frozenset(player for name in names for player in self.sides.get(term(name), [term(name)]))

    def makers(self, move):
        entry = self.pack["moves"][move[0]]
        slots = dict(zip(entry.get("slots", {}), move[1:], strict=True))
        by = entry.get("by") or next(slot for slot, value in slots.items() if isinstance(value, str))
        return self.players(slots.get(name, name) for name in ([by] if isinstance(by, str) else by))

    def senders(self, names, moves):
        """The players in a submission's `from`, with NAMED; or, if it has none, those whose moves it holds."""
        if names:
            return self.players(set(names) - {"Umpire"}) | {NAMED}
        return frozenset(player for move in moves if not self.is_roll(move) for player in self.makers(move))

    def is_roll(self, move):
        kinds = (self.pack["types"][kind] for kind in self.pack["moves"][move[0]].get("slots", {}).values())
        return any(isinstance(kind, dict) and kind.get("die") for kind in kinds)

    def may_send(self, move, senders):
        return NAMED not in senders or senders == {NAMED} or senders & self.makers(move)

    def unstated(self, position):
        known = dict(position[1]) | self.defaults
        return [fact for fact, entry in self.facts.items() if entry["kind"] == "reported" and fact not in known]

    def unknown(self, position):
        return [fact for fact in self.unstated(position) if self.vary is None or fact in self.vary]

    def stating(self, fact, value):
        if self.facts[fact]["value"] == "yes/no":
            return atom(*fact) if value == "yes" else "ref_no"
        return atom(*fact, value)

    def solve(self, position, steps):
        """For each (move or event, senders), the answers by world. `position` and `figures` only look on."""
        wanted = [step for step in dict.fromkeys(steps) if (position, step) not in self.solved]
        if wanted:
            unknown = {fact: self.values(self.facts[fact]["value"]) for fact in self.unknown(position)}
            held = {fact: self.values(self.facts[fact]["value"])[0] for fact in self.unstated(position)}
            known = (held | self.defaults | dict(position[1])).items()
            text = [self.text, f"now({position[0]}). 1 {{ ref_step(0..{len(wanted) - 1}) }} 1."]
            text += [
                f"{self.stating(fact, value)}." for fact, value in known if fact not in unknown and value != "none"
            ]
            text += [f"on_record({atom(*fact)})." for fact, _ in position[1] if self.facts[fact]["kind"] == "reported"]
            if self.dates:
                text.append("season({}). year({}).".format(*self.dates[position[0] - 1].lower().split()))
            for index, (fact, values) in enumerate(unknown.items()):
                text.append(f"1 {{ ref_value({index},({';'.join(map(str, values))})) }} 1.")
                text += [f"{self.stating(fact, value)} :- ref_value({index},{value})." for value in values]
            for index, (step, senders) in enumerate(wanted):
                subject = atom(*step) if isinstance(step, tuple) else SUBJECTS.get(step, step)
                atoms = [f"considered({subject})", f"played({subject})"] if isinstance(step, tuple) else [step]
                atoms += [f"ref_subject({subject})", *(f"sender({player})" for player in sorted(senders - {NAMED}))]
                atoms += ["stated(sender)"] * (NAMED in senders)
                text += [f"{each} :- ref_step({index})." for each in atoms] + [self.figures * (step == "figures")]
            control, found = clingo.Control(["0", "--warn=none"], logger=lambda *_: None), [{} for _ in wanted]
            try:
                control.add("\n".join(text))
                control.ground([("base", [])])
            except RuntimeError as error:
                raise Faulty("clingo cannot ground the rules") from error
            with control.solve(yield_=True) as models:
                for model in models:
                    said = {
                        kind: set()
                        for kind in ("step", "world", "violation", "presumes", "becomes", "broken", "is", "outside")
                    }
                    for kind, *rest in map(plain, model.symbols(shown=True)):
                        said[kind].add((whole(rest[0]), *rest[1:]))
                    world = tuple(value for _, value in sorted(said["world"]))
                    if found[said["step"].pop()[0][0]].setdefault(world, said) is not said:
                        raise Faulty("a world has two answer sets")
            if any(len(answers) != prod(map(len, unknown.values())) for answers in found):
                raise Faulty("a world has no answer set")
            self.solved |= {(position, step): answers for step, answers in zip(wanted, found, strict=True)}
        return [self.solved[position, step] for step in steps]

    def answers(self, position, step, senders=frozenset()):
        return self.solve(position, [(step, senders)])[0]

    def verdict(self, position, step, senders=frozenset(), kind="violation"):
        own = {("sender",)} if isinstance(step, tuple) and not self.may_send(step, senders) else set()
        broken = {
            world: own | {each for (each,) in said[kind]}
            for world, said in self.answers(position, step, senders).items()
        }
        bad = {world: bool(reasons) for world, reasons in broken.items()}
        word = "illegal" if all(bad.values()) else "depends" if any(bad.values()) else "legal"
        sure, possible = ({each[0] for each in join(*broken.values())} for join in (set.intersection, set.union))
        return Verdict(word, deciding(bad, self.unknown(position)) if word == "depends" else set(), sure, possible)

    def certain(self, position, step, senders, kind):
        first, *others = (said[kind] for said in self.answers(position, step, senders).values())
        if any(other != first for other in others):
            raise Faulty(f"{kind} differs between worlds at {step}")
        return first

    def changed(self, position, changes):
        facts = dict(position[1]) | dict(changes)
        unset = ("none", "unknown")
        return position[0], frozenset((f, v) for f, v in facts.items() if v not in unset and v != self.defaults.get(f))

    def effect(self, position, step, senders=frozenset()):
        changes = self.certain(position, step, senders, "becomes")
        if len(dict(changes)) != len(changes):
            raise Faulty(f"{step} gives a fact two values")
        for fact, value in changes:
            if (
                fact not in self.facts
                or value not in ("none", "unknown")
                and value not in self.values(self.facts[fact]["value"])
            ):
                raise Faulty(f"{step} puts {fact} out of bounds")
        return self.changed(position, changes)

    def without(self, position, *spans):
        return position[0], frozenset(each for each in position[1] if self.facts[each[0]].get("lasts") not in spans)

    def presumed(self, position, step, senders=frozenset()):
        """The position once the moves that this step presumes are made."""
        for _ in range(50):
            if not (moves := self.certain(position, step, senders, "presumes")):
                return position
            (move,) = min(moves)
            if self.verdict(position, move).word != "legal":
                raise Faulty(f"the presumed {move} is not legal")
            position = self.effect(position, move)
        raise Faulty(f"{step} presumes without end")

    def judge(self, position, step, senders=frozenset()):
        return self.verdict(self.presumed(position, step, senders), step, senders)

    def play(self, position, step, senders=frozenset()):
        """The verdict on a move, `submitted` or `closing`, and the position after it."""
        verdict = self.judge(position, step, senders)
        if verdict.word == "illegal" and isinstance(step, tuple):
            return verdict, position
        position = self.effect(self.presumed(position, step, senders), step, senders)
        return verdict, self.without(position, "submission") if step == "submitted" else position

    def opening(self, fixed=(), turn=None):
        position = self.changed((turn or self.first, frozenset()), fixed)
        for _ in range(50):
            before, position = position, self.effect(position, "starting")
            if position == before:
                return position
        raise Faulty("the start never settles")

    def start(self, turn, facts):
        """The position that a start gives, or None if some one invariant is broken in every world."""
        position = self.opening(facts, turn)
        return None if self.verdict(position, "start", kind="broken").sure else position

    def claim(self, position, fact, claimed):
        values, _ = self.state(position)[fact]
        return "legal" if values == {claimed} else "depends" if claimed in values else "illegal"

    def report(self, position, facts, senders=frozenset()):
        return self.changed(self.effect(position, "reporting", senders), facts) if facts else position

    def advance(self, position):
        verdict, position = self.play(position, "closing")
        return verdict, (position[0] + 1, self.without(self.effect(position, "advancing"), "turn", "submission")[1])

    def replay(self, record):
        """For submissions (turn, senders, facts, moves), each (turn, step, verdict, position after) in order."""
        stated = [each for _, _, facts, _ in record for each in facts.items()]
        position = self.opening([(fact, value) for fact, value in stated if self.facts[fact].get("lasts") == "fixed"])
        yield position[0], "starting", None, position
        for turn, senders, facts, moves in record:
            while position[0] < turn:
                verdict, position = self.advance(position)
                yield position[0] - 1, "closing", verdict, position
            position = self.report(position, facts, self.senders(senders, moves))
            yield turn, "reporting", None, position
            for step in [*moves, "submitted"]:
                verdict, position = self.play(position, step, self.senders(senders, moves))
                yield turn, step, verdict, position

    def listing(self, position, moves, names=()):
        steps = [(move, self.senders(names, [move])) for move in moves]
        self.solve(position, steps)
        return {move: self.judge(position, move, senders) for move, senders in steps}

    def state(self, position):
        """For each fact, as if the turn closed: its values, with None for not set, and the facts that decide it."""
        _, position = self.play(position, "closing")
        worlds = {world: dict(said["is"]) for world, said in self.answers(position, "figures").items()}
        unknown, unstated, state = self.unknown(position), self.unstated(position), {}
        for fact in self.facts:
            values = {world: None if fact in unstated else facts.get(fact) for world, facts in worlds.items()}
            state[fact] = set(values.values()), deciding(values, unknown) if len(set(values.values())) > 1 else set()
        return state
