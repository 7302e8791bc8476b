"""Compare the engine with the reference judge on random packs.

python tests/reference/comparing.py FIRST COUNT [FOLDER]

With a FOLDER, the packs that disagree are kept there, each with its game.yaml.
"""

import contextlib
import copy
import io
import json
import random
import re
import shutil
import sys
import tempfile
import time
from collections import Counter, deque
from itertools import groupby, product
from pathlib import Path

import random_packs
import yaml
from plain_judge import Faulty, Judge, term

import checker
from checker.cli import run

GAMES = Path(__file__).resolve().parents[2] / "asp"
POSITIONS = 150  # the search gives up after so many
SECONDS = 2  # for each proof and plan
NOBODY = frozenset()


def stem(sentence):
    """A sentence, less the endings and articles that the engine adds."""
    return tuple(word.rstrip("es") for word in sentence.lower().split() if word != "the")


def flat(nested, path=()):
    if not isinstance(nested, dict) or "depends_on" in nested:
        return {path: nested}
    return {
        key: value
        for name, inner in nested.items()
        for key, value in flat(inner, (*path, *map(term, name.split(".")))).items()
    }


def paths(names):
    return {tuple(map(term, name.split("."))) for name in names}


def agrees(verdict, result, word=None):
    """Whether a result has this verdict. One that is illegal may leave out a rule that only some worlds break."""
    rules = {each["rule"] for each in result["violations"]}
    least = verdict.sure if verdict.word == "illegal" else verdict.possible
    return (
        result["verdict"] == verdict.word
        and paths(result["depends_on"]) == verdict.deciding
        and least <= rules <= verdict.possible
    )


def brief(result):
    return result["verdict"], result["depends_on"], [each["rule"] for each in result["violations"]]


class Comparison:
    """One seed's pack, a random game of it, and whatever the two judges disagree on."""

    def __init__(self, seed, folder, counts, made=None):
        self.folder, self.counts, self.chance, self.found = folder, counts, random.Random(seed), []
        self.made = made or random_packs.write(seed, folder, GAMES)
        self.record, self.judge = [], None

    def differ(self, kind, message):
        self.found.append((kind, message))

    def both(self, kind, reference, engine, further=None):
        """The two answers, or None if either finds the pack faulty, in which case both must.

        The engine may work out effects that the answer does not need. `further` has the reference do so too.
        """
        answers = []
        for ask, error in ((reference, Faulty), (engine, checker.CasusError)):
            try:
                answers.append(ask())
            except error as fault:
                answers.append(fault)
        faults = [isinstance(each, Exception) for each in answers]
        if faults == [False, True] and further:
            try:
                further(answers[0])
            except Faulty:
                faults[0] = True
        if all(faults):
            self.counts["faults"] += 1
        elif faults[0]:
            self.differ("missed fault", f"{kind}: only the reference finds the pack faulty: {answers[0]}")
        elif faults[1]:
            self.differ("refusal", f"{kind}: only the engine refuses: {answers[1].problems[0].message}")
        return None if any(faults) else answers

    # Between terms and words.

    def sentence(self, move):
        entry = self.judge.pack["moves"][move[0]]
        say = entry["say"] if isinstance(entry["say"], str) else entry["say"][0]
        say = re.sub(r"\|\S+|\(e?s\)| \[.*?\]", "", say)
        return say.format(
            **{
                slot: self.judge.names.get(each, each)
                for slot, each in zip(entry.get("slots", {}), move[1:], strict=True)
            }
        )

    def path(self, fact):
        return ".".join([fact[0], *(self.judge.names[key] for key in fact[1:])])

    def value(self, fact, written):
        if self.judge.facts[fact]["value"] == "turn":
            return self.judge.turns.index(str(written)) + 1
        return int(written) if re.fullmatch(r"-?\d+", str(written)) else term(written)

    def written(self, fact, value):
        is_turn = self.judge.facts[fact]["value"] == "turn"
        return self.judge.turns[value - 1] if is_turn else self.judge.names.get(value, value)

    def claims(self, position):
        """Each is made in a submission of its own, which the reference plays too."""
        judge, game = self.judge, self.game()
        facts = [
            fact for fact, entry in judge.facts.items() if entry["kind"] != "reported" and not entry.get("internal")
        ]
        for fact in self.chance.sample(facts, min(len(facts), 3)):
            with contextlib.suppress(Faulty):
                after = judge.play(position, "submitted")[1]
                is_flag, held = judge.facts[fact]["value"] == "yes/no", judge.state(after)[fact][0]
                others = [None, "yes"] if is_flag else [each + 1 for each in held if isinstance(each, int)]
                claimed = self.chance.choice(sorted([*held, *others], key=str))
                if claimed is None and not is_flag:
                    continue
                said = "no" if claimed is None else self.written(fact, claimed) if claimed in held else claimed
                turn = {"turn": judge.turns[position[0] - 1], "from": "Umpire", "claims": {self.path(fact): said}}
                try:
                    results = game.check(json.dumps(turn)).results
                except checker.BadInput:  # It is outside the fact's bounds.
                    continue
                if judge.facts[fact]["value"] == "turn" and claimed not in held:
                    continue
                verdict = next((each.verdict for each in results if each.fact), "legal")
                self.counts[f"claims {verdict}"] += 1
                if verdict != judge.claim(after, fact, claimed):
                    self.differ("claim", f"{fact} = {claimed}: reference has {held}, engine says {verdict}")

    def start(self):
        judge, chance = self.judge, self.chance
        turn = chance.randint(1, len(judge.turns))
        lasting = [
            fact
            for fact, entry in judge.facts.items()
            if entry["kind"] == "reported" or entry["kind"] == "tracked" and entry.get("lasts", "lasting") == "lasting"
        ]
        facts = {
            fact: chance.choice(judge.values(judge.facts[fact]["value"])) for fact in lasting if chance.random() < 0.3
        }
        start = {"turn": judge.turns[turn - 1], "facts": {self.path(f): self.written(f, v) for f, v in facts.items()}}

        def opened():
            try:
                game = checker.parse(json.dumps(self.made.header | {"start": start}), rules=self.folder)
                game.state()
            except checker.BadInput as error:
                if "could reach this start" not in str(error):
                    raise
                return None
            return game

        if both := self.both("start", lambda: judge.start(turn, facts), opened, lambda at: at and judge.state(at)):
            position, game = both
            self.counts["starts" if game else "starts refused"] += 1
            if (position is None) != (game is None):
                self.differ("start", f"only the {'reference' if game else 'engine'} refuses {start}")
            elif game:
                self.state(position, game)

    def game(self):
        turns = []
        for turn, senders, facts, moves in self.record:
            facts = {self.path(fact): self.judge.names.get(value, value) for fact, value in facts.items()}
            submission = {"turn": self.judge.turns[turn - 1], "from": senders, "facts": facts}
            turns.append(
                {key: value for key, value in submission.items() if value} | {"moves": [*map(self.sentence, moves)]}
            )
        text = json.dumps(self.made.header | {"turns": turns})
        (self.folder / "game.yaml").write_text(text, encoding="utf-8")
        return checker.parse(text, rules=self.folder if self.made.files else ())

    def submission(self, turn, senders, facts, sentences):
        facts = {fact: self.value(fact, value) for fact, value in flat(facts).items()}
        senders = [senders] if isinstance(senders, str) else senders
        return self.judge.turns.index(str(turn)) + 1, senders, facts, [self.said[stem(each)] for each in sentences]

    # A random game, which the reference plays.

    def unstated(self, position):
        """Under house rules, values for all the unknown facts but those that are to stay so."""
        facts = [fact for fact in self.judge.unstated(position) if fact not in self.judge.unknown(position)]
        values = {fact: self.judge.values(self.judge.facts[fact]["value"]) for fact in facts}
        return {fact: self.chance.choice(values[fact]) for fact in facts}

    def candidates(self, count):
        kinds = [*self.kinds, *self.made.focus * len(self.kinds)]
        return [self.chance.choice(self.kinds[self.chance.choice(kinds)]) for _ in range(count)]

    def invent(self):
        """Fill the record. It ends with the step at which the reference meets a fault, if there is one."""
        judge, chance, house = self.judge, self.chance, self.made.focus
        position = judge.opening()
        reported = [fact for fact, entry in judge.facts.items() if entry["kind"] == "reported" and not house]
        senders = [judge.names[player] for player in judge.types[judge.pack["players"]]]
        senders += [] if house else judge.pack.get("sides", [])
        fixed = {}
        for _ in range(chance.randint(2, 4)):
            turn = min(position[0] + chance.choices([0, 1, 2], [6, 3, 0 if house else 1])[0], len(judge.turns))
            turn = position[0] if house and not self.record else turn
            sent, facts, moves = chance.sample(senders, chance.choices([0, 1, 2], [6 if house else 3, 4, 1])[0]), {}, []
            self.record.append((turn, sent, facts, moves))
            while position[0] < turn:
                _, position = judge.advance(position)
            facts |= self.unstated(position)
            for fact in reported:
                if chance.random() < 0.15:
                    value = chance.choice(judge.values(judge.facts[fact]["value"]))
                    lasts = judge.facts[fact].get("lasts")
                    facts[fact] = (
                        fixed.setdefault(fact, value) if lasts == "fixed" else chance.choice([value] * 4 + ["unknown"])
                    )
            players = judge.senders(sent, [])
            position = judge.report(position, facts, players)
            for _ in range(chance.randint(0, 3)):
                tried = self.candidates(12 if house else 3)
                judge.solve(position, [(move, players) for move in tried] + [("submitted", players)])
                moves.append(tried[0])
                if chance.random() < 0.7:
                    moves[-1] = min(tried, key=lambda move: judge.verdict(position, move, players).word == "illegal")
                _, position = judge.play(position, moves[-1], players)
                if self.unstated(position):
                    break
            _, position = judge.play(position, "submitted", players)
            if facts := self.unstated(position):
                self.record.append((turn, [], facts, []))
                _, position = judge.play(judge.report(position, facts), "submitted")

    # The comparisons.

    def compare(self):
        header = self.made.header
        loaded = self.both(
            "loading",
            lambda: Judge(self.folder, GAMES, header.get("rulings"), header.get("scenario"), self.made.vary),
            lambda: checker.parse(json.dumps(header), rules=self.folder),
            Judge.opening,
        )
        self.counts["packs"] += 1
        self.counts["house rules"] += bool(self.made.focus)
        if not loaded:
            return self.found
        self.judge, opening = loaded
        self.kinds = {kind: list(moves) for kind, moves in groupby(self.judge.moves(), lambda move: move[0])}
        with contextlib.suppress(Faulty):
            self.invent()
        if played := self.both("check", self.replayed, self.checked, self.missent):
            (steps, position, pending), (game, report) = played
            self.results(steps, pending, report)
            if not self.found:
                self.state(position, game)
                self.listing(position, game)
                if "sender(" in "".join(self.made.files.values()) and not self.made.focus:
                    self.listing(position, game, ["Red"])
                self.claims(position)
        if not self.made.focus and not self.found:
            self.start()
        if self.made.tiny:
            self.said = {stem(self.sentence(move)): move for move in self.judge.moves()}
            with contextlib.suppress(Faulty):
                self.search()
                self.proofs()
                self.plans(opening)
        return self.found

    def replayed(self):
        steps = list(self.judge.replay(self.record))
        return steps, steps[-1][3], self.judge.play(steps[-1][3], "closing")[0]

    def missent(self, replayed):
        """Work out the effects of the moves that only their sender makes illegal."""
        moves = [each for each in replayed[0] if isinstance(each[1], tuple)]
        senders = [self.judge.senders(sent, made) for _, sent, _, made in self.record for _ in made]
        for (_, move, verdict, position), sent in zip(moves, senders, strict=True):
            position = self.judge.presumed(position, move, sent) if "sender" in verdict.sure else None
            if position and not all(said["violation"] for said in self.judge.answers(position, move, sent).values()):
                self.judge.effect(position, move, sent)

    def checked(self):
        game = self.game()
        report = game.check().to_json()
        game.state()
        return game, report

    def results(self, steps, pending, report):
        steps = [(turn, step, verdict) for turn, step, verdict, _ in steps if verdict]
        steps = [each for each in steps if isinstance(each[1], tuple) or each[2].word != "legal"]
        results = report["results"]
        for index, (turn, step, verdict) in enumerate(steps):
            result = results[index] if index < len(results) else None
            move = isinstance(step, tuple)
            self.counts["moves" if move else "duties"] += 1
            self.counts[verdict.word] += move
            if not result or bool(result["move"]) != move or result["turn"] != self.judge.turns[turn - 1]:
                self.differ("verdict", f"{step} in turn {turn}: reference {verdict}, engine has no such result")
                return
            if not agrees(verdict, result):
                self.differ("verdict", f"{step} in turn {turn}: reference {verdict}, engine {brief(result)}")
                return
        rules = {each["rule"] for each in report["pending"]}
        if len(results) > len(steps):
            self.differ("verdict", f"only the engine has {brief(results[len(steps)])}")
        elif not pending.sure <= rules <= pending.possible or bool(rules) != (pending.word != "legal"):
            self.differ("pending", f"reference {pending}, engine {rules}")

    def state(self, position, game):
        if not (both := self.both("state", lambda: self.judge.state(position), lambda: flat(game.state().facts))):
            return
        self.counts["states"] += 1
        self.counts["changed facts"] += len(position[1])
        for fact, (values, deciding) in both[0].items():
            shown = both[1].get(fact)
            if self.judge.facts[fact].get("internal"):
                continue
            if isinstance(shown, dict):
                numbers = [value for value in values if isinstance(value, int)]
                bounds = (min(numbers), max(numbers)) if numbers else (None, None)
                same = paths(shown["depends_on"]) == deciding and (shown.get("min"), shown.get("max")) == bounds
            else:
                same = values == {None if shown is None or shown is False else self.value(fact, shown)}
                same |= shown is None and values == {0}
            if not same:
                self.differ("state", f"{fact}: reference {values} on {deciding}, engine {shown}")
                return

    def listing(self, position, game, senders=()):
        """A move with a number is listed by runs of one verdict; if no number will do, as illegal, with no range."""
        judge = self.judge

        def family(move):
            return tuple(each for each in move if not isinstance(each, int))

        families = {}
        sample = {*map(family, self.candidates(4))} if self.made.focus else None
        for move in judge.moves():
            if (sample is None or family(move) in sample) and judge.may_send(move, judge.senders(senders, [move])):
                families.setdefault(family(move), []).append(move)
        families = [moves for moves in families.values() if len(moves) < 100]
        moves = [move for each in families for move in each]
        both = self.both(
            "moves",
            lambda: judge.listing(position, moves, senders),
            lambda: game.moves(
                judge.turns[position[0] - 1], player=next(iter(senders), None), everything=True
            ).to_json(),
            lambda _: [judge.play(position, move, judge.senders(senders, [move])) for move in moves or judge.moves()],
        )
        if not both:
            return
        verdicts, listed = both[0], {stem(each["move"]): each for each in both[1]["moves"]}
        self.counts["listings"] += 1
        self.counts["listed moves"] += len(moves)
        for members in families:
            runs = [list(run) for _, run in groupby(members, lambda move: verdicts[move].word)]
            runs = [run for run in runs if verdicts[run[0]].word != "illegal" or len(runs) == 1]
            entries = [listed[key] for move in members if (key := stem(self.sentence(move))) in listed]
            if "within" in judge.pack["moves"][members[0][0]]:
                self.counts["proposed moves"] += len(entries)
                if verdicts[runs[0][0]].word == "illegal":
                    # It is listed if the rules propose it at all, and then at an amount that they propose.
                    runs = [[move] for move in members if stem(self.sentence(move)) in listed]
                    if not runs and not any(
                        judge.is_proposed(position, move, judge.senders(senders, [move])) for move in members
                    ):
                        continue
                    runs = runs[:1] or [members]
            numbers = [[each for move in (run[0], run[-1]) for each in move if isinstance(each, int)] for run in runs]
            numbers = [[]] if verdicts[runs[0][0]].word == "illegal" else numbers
            same = [entry.get("range", []) for entry in entries] == numbers
            if not same or not all(agrees(verdicts[run[0]], entry) for run, entry in zip(runs, entries, strict=True)):
                ours = [(move, *verdicts[move]) for move in members]
                self.differ(
                    "listing", f"reference {ours}, engine {[(each.get('range'), *brief(each)) for each in entries]}"
                )
                return

    def search(self):
        """Visit the positions that legal steps reach, noting their legal moves and when each invariant breaks.

        A node is a position and the senders of the submission in hand, or None between two submissions.
        """
        judge = self.judge
        moves, players = judge.moves(), judge.types[judge.pack["players"]]
        senders = [NOBODY]
        if "sender(" in "".join(self.made.files.values()):
            senders += [judge.senders(names, []) for names in (*zip(players), players)]
        steps = [(step, sent) for sent in senders for step in [*moves, "reporting", "submitted"]]
        steps += [(event, NOBODY) for event in ("position", "closing", "advancing")]
        self.breaches, self.open, visited = {}, set(), set()
        queue = deque([(judge.opening(), None)])
        seen = {queue[0]: 0}
        while queue and len(visited) < POSITIONS:
            position, sent = queue.popleft()
            visited.add(position)
            judge.solve(position, steps)
            depth = seen[position, sent]
            self.breaches = (
                dict.fromkeys(judge.verdict(position, "position", kind="broken").sure, depth) | self.breaches
            )
            after = []
            if sent is None:
                reports = [{}]
                for fact, entry in judge.facts.items():
                    if entry["kind"] == "reported" and entry["lasts"] != "fixed":
                        reports += [{fact: value} for value in [*judge.values(entry["value"]), "unknown"]]
                    elif entry["kind"] == "reported" and fact in judge.unknown(position):
                        reports += [{fact: value} for value in judge.values(entry["value"])]
                after += [(judge.report(position, facts, each), each) for facts in reports for each in senders]
                if position[0] < len(judge.turns):
                    verdict, reached = judge.advance(position)
                    after += [(reached, None)] * (verdict.word == "legal")
            else:
                for step in [*moves, "submitted"]:
                    verdict, reached = judge.play(position, step, sent)
                    if verdict.word == "legal":
                        self.open.add(step)
                        after.append((reached, None if step == "submitted" else sent))
            queue += [node for node in dict.fromkeys(after) if node not in seen]
            seen = dict.fromkeys(after, depth + 1) | seen
        self.exhausted = not queue
        self.counts["searches"] += 1
        self.counts["exhausted"] += self.exhausted

    def legal(self, judge, record):
        """The steps of a record if they are all legal; its last submission need not be complete."""
        steps = list(judge.replay(record))
        return steps if all(verdict.word == "legal" for _, _, verdict, _ in steps[:-1] if verdict) else None

    def is_faulty_under_some_setting(self):
        """A proof tries every scenario and ruling, where the other comparisons take one."""
        rulings, other = self.judge.pack.get("rulings", {}), copy.copy(self)
        scenarios = self.judge.pack.get("scenarios", [None])
        for scenario, *values in product(scenarios, *(each["values"] for each in rulings.values())):
            try:
                other.judge = Judge(self.folder, GAMES, dict(zip(rulings, values, strict=True)), scenario)
                other.search()
            except Faulty:
                return True
        return False

    def proofs(self):
        with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.redirect_stderr(io.StringIO()):
            run(["prove", str(self.folder), "--format", "json", "--seconds", str(SECONDS)])
        answer = json.loads(out.getvalue())
        if "packs" not in answer:
            if not self.is_faulty_under_some_setting():
                self.differ("refusal", f"prove: only the engine refuses: {answer['errors'][0]['message']}")
            return
        for each in answer["packs"][0]["invariants"]:
            rule, result = each["invariant"], each["result"]
            self.counts["proofs"] += 1
            self.counts[f"proofs {result}"] += 1
            if result == "proved" and rule in self.breaches:
                self.differ("proof", f"{rule} is proved, but legal moves break it")
            if result == "bounded" and self.breaches.get(rule, float("inf")) <= each["depth"]:
                self.differ("proof", f"{rule} holds to depth {each['depth']}, but {self.breaches[rule]} steps break it")
            if result == "broken":
                game = yaml.safe_load(each["counterexample"])
                judge = Judge(self.folder, GAMES, game.get("rulings"), game.get("scenario"))
                record = [
                    self.submission(turn["turn"], turn.get("from", []), turn.get("facts", {}), turn.get("moves", []))
                    for turn in game.get("turns") or []
                ]
                positions = [position for *_, position in self.legal(judge, record) or []]
                if not any(
                    rule in judge.verdict(position, "position", kind="broken").possible for position in positions
                ):
                    self.differ("proof", f"this is no legal game that breaks {rule}: {game}")

    def plans(self, game):
        moves = self.judge.moves()
        first = self.judge.listing(self.judge.opening(), moves)
        shut = [move for move in moves if first[move].word != "legal"] or moves
        for move in self.chance.sample(shut, min(len(shut), 3)):
            try:
                plan = game.plan(self.sentence(move), seconds=SECONDS).to_json()
            except checker.CasusError as error:
                self.differ("refusal", f"plan {move}: only the engine refuses: {error.problems[0].message}")
                return
            self.counts["plans"] += 1
            self.counts["plans " + {True: "found", False: "unreachable", None: "given up"}[plan["reachable"]]] += 1
            if plan["reachable"] is False and move in self.open:
                self.differ("plan", f"{move} is called unreachable, but legal moves lead to it")
            if plan["reachable"]:
                apart, joined = [], []
                for step in plan["steps"]:
                    facts = dict(line.removeprefix("fact ").split(" = ") for line in step.get("facts", []))
                    each = self.submission(step["turn"], [], facts, [step["move"]] if step["move"] else [])
                    apart.append(each)
                    if joined and not facts and joined[-1][0] == each[0]:
                        joined[-1][3].extend(each[3])
                    else:
                        joined.append((*each[:3], list(each[3])))
                # A plan does not say where one submission ends and the next begins.
                if apart[-1][3] != [move] or not (self.legal(self.judge, joined) or self.legal(self.judge, apart)):
                    self.differ("plan", f"the plan for {move} is not legal: {plan['steps']}")


def compare(seeds, counts, keep=None):
    """Yield each disagreement as (seed, kind, message), and add to the counts."""
    with tempfile.TemporaryDirectory() as temporary:
        for seed in seeds:
            folder = Path(temporary, str(seed))
            found = Comparison(seed, folder, counts).compare()
            if found and keep:
                shutil.copytree(folder, Path(keep, str(seed)), dirs_exist_ok=True)
            shutil.rmtree(folder)
            yield from ((seed, *each) for each in found)


def main(first, count, keep=None):
    counts, began = Counter(disagreements=0), time.monotonic()
    for seed, kind, message in compare(range(int(first), int(first) + int(count)), counts, keep):
        counts["disagreements"] += 1
        print(f"seed {seed}: {kind}: {message}", flush=True)
    print(", ".join(f"{name} {number}" for name, number in sorted(counts.items())))
    print(f"{time.monotonic() - began:.0f} seconds")
    return 1 if counts["disagreements"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
