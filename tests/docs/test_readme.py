"""The README's examples work as written, and the docs' links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_sample_verdict(casus, monkeypatch):
    ((command, printed),) = re.findall(r"(?s)```console\n\$ casus (.*?)\n(.*?)```", README)
    monkeypatch.chdir(ROOT)
    assert casus(*shlex.split(command)).out == printed


@pytest.mark.skipif(os.name != "posix", reason="the README's example is for a POSIX shell")
def test_a_game_of_your_own(tmp_path):
    (script,) = re.findall(r"(?s)```sh\n(casus new.*?)```", README)
    script = f'casus() {{ {shlex.quote(sys.executable)} -m checker "$@"; }}\n{script}'
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)
    assert "Italy demands Ethiopia" in (tmp_path / "game.yaml").read_text("utf-8")


def test_the_graph_is_current(casus):
    drawn = casus("graph", ROOT / "fixtures/gathering-storm.yaml", "--format", "svg").out
    is_current = drawn == (ROOT / "docs/images/graph.svg").read_text("utf-8")
    assert is_current, "docs/images/graph.svg is stale: run `make reference`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], name
