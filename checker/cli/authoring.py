"""The commands for a pack's author, which check its rules: lint, test, prove and diff."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from checker.api import load_rules
from checker.cli.options import FORMAT, FormatOption, complete_id
from checker.cli.output import progress, say, say_json, show
from checker.errors import bad
from checker.packs.library import game_ids, pack_folder
from checker.packs.pack import Pack

if TYPE_CHECKING:
    from checker.authoring.reviews import Review

CiFormatOption = Annotated[Literal["text", "json", "junit", "sarif", "github"], FORMAT]
Packs = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[PACK...]", help="Ids or folders; every built-in pack if left out.", autocompletion=complete_id
    ),
]
GameRules = Annotated[
    list[Path] | None, typer.Option("--rules", metavar="DIR", help="For house rules, their game's folder.")
]
VersionArgument = Annotated[
    str, typer.Argument(help="A pack's id or folder, with any :RULING=VALUE,scenario=NAME.", autocompletion=complete_id)
]


def _review(
    packs: list[str] | None, rules: list[Path] | None, form: str, look: Callable[[Path, Sequence[Pack]], "Review"]
) -> None:
    from checker.answers.reviews import review_outline
    from checker.authoring.findings import trials_text

    reviews = []
    for folder in [pack_folder(name) for name in packs or game_ids()]:
        reviews.append(look(folder, load_rules(rules).packs))
        if form == "text":
            say(review_outline(reviews[-1]))
    passed = all(review.passed for review in reviews)
    if form == "json":
        say_json({"passed": passed, "packs": [review.to_json() for review in reviews]})
    elif form != "text":
        typer.echo(trials_text([trial for review in reviews for trial in review.trials], form))
    raise typer.Exit(0 if passed else 1)


def lint(packs: Packs = None, rules: GameRules = None, form: CiFormatOption = "text") -> None:
    """Find typos, gaps and traps in a pack's rules."""
    from checker.authoring.reviews import lint_review

    _review(packs, rules, form, lint_review)


def test(
    packs: Packs = None,
    only: Annotated[str, typer.Option(metavar="WORDS", help="Run the cases with these words in name or file.")] = "",
    coverage: Annotated[
        float, typer.Option(min=0, max=100, metavar="PERCENT", help="The share of rules that cases must exercise.")
    ] = 100,
    mutate: Annotated[bool, typer.Option("--mutate", help="Also see whether the cases catch small mistakes.")] = False,
    killed: Annotated[
        float, typer.Option(min=0, max=100, metavar="PERCENT", help="The share of mutants that cases must kill.")
    ] = 95,
    sample: Annotated[int | None, typer.Option(min=1, metavar="N", help="Try only N mutants, drawn at random.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed of that draw.")] = 0,
    rules: GameRules = None,
    form: CiFormatOption = "text",
) -> None:
    """Run a pack's cases, and name the rules that none exercises."""
    from checker.authoring.reviews import Mutation, cases_review

    if sample and not mutate:
        raise bad("--sample draws mutants", terminal_hint="Add --mutate.")
    mutation = Mutation(killed, sample, seed, progress) if mutate else None
    _review(packs, rules, form, lambda folder, games: cases_review(folder, games, only, coverage, mutation))


def prove(
    packs: Packs = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.1, max=86400, metavar="S", help="The time for the whole run: 60 a pack.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Also fail on what is neither proved nor broken.")] = False,
    rules: GameRules = None,
    form: CiFormatOption = "text",
) -> None:
    """Prove a pack's invariants, or print a game that breaks one."""
    from checker.authoring.reviews import proofs_review
    from checker.proving.search import Budget

    names, bar = packs or game_ids(), partial(progress, worth_it=sys.stderr.isatty())
    shares = (share for _, share in Budget(inf, seconds or 60 * len(names)).among(names))
    _review(packs, rules, form, lambda folder, games: proofs_review(folder, games, next(shares), strict, bar))


def diff(
    old: VersionArgument,
    new: VersionArgument,
    seconds: Annotated[float, typer.Option(min=0.1, max=86400, metavar="S", help="How long to look.")] = 20,
    rules: GameRules = None,
    form: FormatOption = "text",
) -> None:
    """Find a game in which two versions of a pack, or two values of a ruling, disagree."""
    from checker.answers.reviews import comparison_outline
    from checker.authoring.differences import compare, read_version

    games = load_rules(rules).packs
    found = compare(read_version(old, games), read_version(new, games), seconds)
    show(found, form, lambda: comparison_outline(found))
    raise typer.Exit(1 if found.differences else 0)
