"""What it costs to read a player's own words."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measuring import Row, casus, fixture, process, processes, ratio

_ROUNDS = 9
_ORDERS = {
    "The Germans put a diplomat in Rumania.": "Germany places a diplomatic counter in Rumania",
    "Italy sends an envoy to Greece.": "Italy places a diplomatic counter in Greece",
    "The Italians also put a diplo counter in Turkey.": "Italy places a diplomatic counter in Turkey",
}
_TALK = (
    "Sorry that this is late, but the week got away from me entirely.",
    "If Russia stays quiet I might try for the Baltics next year.",
    "Last turn Germany signed the Pact, as you will remember.",
    "Does anyone know whether Italy can demand Greece yet?",
    "The garden is under water again, and the dog is delighted.",
    "I won't be declaring war on France, whatever you have heard.",
)


def _mail(lines: int) -> str:
    talk = list(islice(cycle(_TALK), lines - len(_ORDERS) - 4))
    return "\n".join(["Winter 1938", "from Germany, Italy", "", *talk, "", *_ORDERS]) + "\n"


def mails() -> Iterator[Row]:
    exact = "\n".join(["Winter 1938", "from Germany, Italy", *_ORDERS.values()])
    texts = {"exact": exact, "usual": _mail(60), "tenfold": _mail(600), "too long": _mail(15_000)}
    with tempfile.TemporaryDirectory() as folder:
        commands = {}
        for name, text in texts.items():
            Path(folder, f"{name}.txt").write_text(text, "utf-8")
            commands[name] = casus("check", fixture("gathering-storm"), Path(folder, f"{name}.txt"))
        refusal = process(commands.pop("too long"), status=2)
        costs = processes(commands, _ROUNDS)
    yield ratio("a mail of 60 lines / its exact sentences", costs["usual"], costs["exact"], 1.3)
    yield ratio("a mail of 600 lines / of 60", costs["tenfold"], costs["usual"], 11)
    yield Row("refusing one of 15,000 lines", refusal.seconds, "s")
