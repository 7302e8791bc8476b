"""Any result as text. Each kind's writer is imported only when there is one of that kind to write."""

from __future__ import annotations

import re
from importlib import import_module

from checker.judging.results import Document

_WRITERS = {
    "Report": ("verdicts", "report_lines"),
    "Moves": ("verdicts", "moves_lines"),
    "WhyMove": ("reasons", "why_move_lines"),
    "WhyFact": ("reasons", "why_fact_lines"),
    "WhatIf": ("answers", "what_if_lines"),
    "Plan": ("answers", "plan_lines"),
    "Rulebook": ("rulebook", "rulebook_lines"),
    "Graph": ("drawing", "tree_lines"),
}


def lines_of(result: Document) -> list[str]:
    module, writer = _WRITERS[type(result).__name__]
    lines: list[str] = getattr(import_module(f"checker.text.{module}"), writer)(result)
    return lines


def plain_text(lines: list[str]) -> str:
    return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(lines))
