"""A pack under lint, with what several checks need to know of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from checker.authoring.lint.inference import Inference
from checker.authoring.lint.signatures import Key, Signatures
from checker.base.caching import cached_property
from checker.base.decoding import read_text
from checker.base.terms import Atom, fill, fits, is_ground
from checker.base.yaml_nodes import YamlNode, compose
from checker.errors import Problem
from checker.judging.referee import Referee, make_setting
from checker.packs.library import MANIFEST
from checker.packs.manifest import CONSUMED, SUPPLIED
from checker.packs.pack import Pack
from checker.packs.statements import Statement
from checker.packs.syntax import AspNode


class FatalProblem(Problem):
    """A slip that could silently change a verdict. An outside pack with one in its own files is not loaded."""


def problem_at(statement: Statement, node: AspNode, message: str, advice: str, fatal: bool = False) -> Problem:
    return (FatalProblem if fatal else Problem)(message, advice, statement.file, statement.line_of(node.start))


@dataclass(frozen=True, eq=False)
class Source:
    pack: Pack
    #: The statements to check: all those in its files or, when it is loaded, only the author's own.
    statements: tuple[Statement, ...]

    @cached_property
    def heads(self) -> list[tuple[Statement, AspNode]]:
        return [(statement, head) for statement in self.statements for head in statement.head_node.choices()]

    @cached_property
    def reads(self) -> list[tuple[Statement, AspNode]]:
        return [(statement, atom) for statement in self.statements for atom in statement.atoms_read]

    @cached_property
    def derived(self) -> dict[Key, None]:
        """The predicates that any statement of the pack derives, as an ordered set."""
        return dict.fromkeys((each.head[0], len(each.head) - 1) for each in self.pack.statements)

    @cached_property
    def readable(self) -> set[Key]:
        """The predicates that a rule may read: those derived, the engine's, and the declared facts."""
        facts = (each.predicate for each in self.pack.manifest.facts.values())
        return {*self.derived, *SUPPLIED.items(), *CONSUMED.items(), *((name, length - 1) for name, length in facts)}

    @cached_property
    def signatures(self) -> Signatures:
        return Signatures(self.pack)

    @cached_property
    def inference(self) -> Inference:
        return Inference(self.signatures, self.statements)

    @cached_property
    def referees(self) -> tuple[Referee, ...]:
        """The default setting, and each that differs from it in the scenario or in one ruling."""
        pack, manifest = self.pack, self.pack.manifest
        settings = [make_setting(pack), *(make_setting(pack, scenario) for scenario in manifest.scenarios.values)]
        for name, ruling in manifest.rulings.items():
            settings += [make_setting(pack, rulings={name: value}) for value in ruling.values.values]
        return tuple(Referee(pack, setting) for setting in dict.fromkeys(settings))

    def advice_if_displaced(self, name: str) -> str | None:
        """Advice for a reason or a helper whose rule the house rules replace or switch off."""
        for rule in self.pack.displaced:
            gone = name == rule.id and name not in self.pack.by_id
            if gone or any(statement.head[0] == name for statement in rule.statements):
                return f"It went with the rule {rule.id}. Define it in the house rules, or replace its readers too."
        return None

    def is_own(self, file: str) -> bool:
        """Whether the author can edit the file: under house rules, the game's own are not theirs."""
        return not self.pack.house_rules or not Path(file).is_relative_to(self.pack.folders[0])

    @cached_property
    def _manifests(self) -> Mapping[str, YamlNode]:
        files = [str(folder / MANIFEST) for folder in reversed(self.pack.folders)]
        return {file: compose(read_text(file), file) for file in files}

    def declaration(self, section: str, key: str = "") -> tuple[str, int | None]:
        """The file and line of an entry in pack.yaml."""
        for file, root in self._manifests.items():
            if (node := root.get(section)) is not None:
                lines = [name.line for name, _ in node.pairs(section) if name.text == key] if key else [node.line]
                if lines:
                    return file, lines[0]
        return next(iter(self._manifests)), None

    def problem_with(self, atoms: list[Atom], message: str, advice: str) -> Problem:
        """A problem at the statement most likely to derive one of these atoms: the author's own, and a plain row."""
        statements = [each for each in self.statements if any(fits(fill(each.head, {}), atom) for atom in atoms)]
        best = max(statements, key=lambda each: (self.is_own(each.file), is_ground(each.head)), default=None)
        return Problem(message, advice, *((best.file, best.line) if best else self.declaration("game")))
