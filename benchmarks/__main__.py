"""`python -m benchmarks [SECTION...]` prints each figure beside its target. It needs Linux."""

from __future__ import annotations

import os
import platform
import sys
from importlib import import_module

#: Each section is a function, in a module that is imported only when its turn comes. The cold ones go first, because
#: a child process's peak memory counts its parent's.
_SECTIONS = {
    "checks": "cold",
    "mails": "mail",
    "questions": "cold",
    "plans": "cold",
    "authoring": "cold",
    "long_records": "scale",
    "folder": "scale",
    "memory": "scale",
    "calls": "warm",
    "like_work": "like_work",
    "verdicts": "page",
    "presses": "page",
    "positions": "page",
    "suggestions": "page",
    "club": "club",
    "accepts": "accepting",
}


def main(wanted: list[str]) -> None:
    if not set(wanted) <= _SECTIONS.keys():
        sys.exit(f"The sections are: {', '.join(_SECTIONS)}.")
    print(f"Python {platform.python_version()}, {platform.machine()}, {len(os.sched_getaffinity(0))} cores")
    for section in wanted or _SECTIONS:
        print(f"\n{section}")
        for subject, figure, unit, target, detail in getattr(
            import_module(f"benchmarks.{_SECTIONS[section]}"), section
        )():
            held = "" if target is None else f"{'within' if figure <= target else 'OVER'} {target:g}"
            print(f"  {subject:<48}{figure:8.2f} {unit:<6}{held:<12}{detail}".rstrip(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
