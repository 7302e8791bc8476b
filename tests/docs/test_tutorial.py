"""Follows docs/tutorial.md: writes its files, makes its edits and runs its commands."""

from __future__ import annotations

import re
import shlex
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"
_STEP = re.compile(
    r"Write `(?P<file>[^`]+)`:\n\n```\w*\n(?P<text>.*?)^```"
    r"|In `(?P<edited>[^`]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|```console\n(?P<console>.*?)^```",
    re.DOTALL | re.MULTILINE,
)


def run(transcript: str, folder: Path) -> None:
    """A command exits 0 unless its comment says otherwise, and prints each of the lines below it."""
    line, *expected = transcript.strip().split("\n")
    command, _, status = line.partition("# exit")
    program, *arguments = shlex.split(command)
    assert program == "casus"
    done = subprocess.run(
        [sys.executable, "-m", "checker", *arguments], cwd=folder, capture_output=True, encoding="utf-8", timeout=120
    )
    output = " ".join((done.stdout + done.stderr).split())
    assert done.returncode == int(status or 0), f"{line}\n{output}"
    assert [words for words in expected if words not in output] == [], f"{line}\n{output}"


def test_the_tutorial_works_as_written(tmp_path: Path) -> None:
    page = PAGE.read_text("utf-8")
    steps = list(_STEP.finditer(page))
    assert 2 * sum(not step["edited"] for step in steps) == page.count("```") > 0, "a code block would be skipped"
    for step in steps:
        if step["file"]:
            path = tmp_path / step["file"]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(step["text"], "utf-8")
        elif step["edited"]:
            path = tmp_path / step["edited"]
            path.write_text(path.read_text("utf-8").replace(step["old"], step["new"]), "utf-8")
        else:
            for transcript in step["console"].split("$ ")[1:]:
                run(transcript, tmp_path)
