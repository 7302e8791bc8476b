"""One game file, and each way in by which it can be changed: the API, the commands and the page's routes."""

import io
import re
from contextlib import redirect_stderr, redirect_stdout

from web.visiting import Html, keeper, opened

import checker
from checker.cli import run
from checker.web.game_folder import GameFolder

WAYS = ("api", "command", "page")


def command(*arguments):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with redirect_stdout(out), redirect_stderr(err):
        status = run([str(each) for each in arguments])
    assert status != 4, err.buffer.getvalue().decode()
    return status, out.buffer.getvalue().decode()


def fields_of(response, *names):
    return {each["name"]: each["value"] for _, each in Html(response.text).elements if each.get("name") in names}


class Table:
    """Each deed gives whether it was done. The way "copy" does it in a rival's copy, which is then merged."""

    def __init__(self, folder, heading, rival=None):
        self.page = opened(keeper(GameFolder(folder)), heading, "game.yaml")
        self.file, self.other, self.mail = folder / "game.yaml", folder / ".copy.yaml", folder / ".turn.txt"
        self.seat = self.page.invite(rival) if rival else None

    def game(self):
        return checker.load(self.file)

    def send(self, way, text, which=None, file=None):
        """With `which`, as a correction of that one of its sender's submissions."""
        file = file or self.file
        if way == "page":
            answer = self.page.accept(text, {"corrects": bool(which), "which": which}, again="yes")
            assert answer.status_code < 500, answer.text
            return 'data-outcome="accepted"' in answer.text
        if way == "command":
            self.mail.write_text(text)
            return not command(
                "apply", file, self.mail, "--again", *(["--replace", "--which", which] if which else [])
            )[0]
        try:
            return checker.apply(file, text, again=True, replace=bool(which), which=which).verdict == "legal"
        except checker.BadInput:
            return False

    def roll(self, way, purpose=None, file=None):
        file = file or self.file
        if way == "page":
            return "accepted" in self.page.post("roll", purpose=purpose or "", version=self.version()).text
        if way == "command":
            return not command("roll", file, *filter(None, [purpose]))[0]
        try:
            return checker.roll(file, purpose).verdict == "legal"
        except checker.BadInput:
            return False

    def take_back(self, way, file=None):
        file = file or self.file
        if way == "page":
            return self.page.post("undo", version=self.version()).status_code == 200
        return not command("undo", file)[0] if way == "command" else bool(checker.undo(file))

    def merge(self, way):
        """The other copy into this one."""
        if way == "api":
            return checker.merge(self.file, self.other).agrees
        if way == "command":
            return not command("merge", self.file, self.other)[0]
        before, upload = self.file.read_bytes(), (io.BytesIO(self.other.read_bytes()), "theirs.yaml")
        shown = self.page.client.post("/games/open", data={"file": upload})
        assert self.file.read_bytes() == before
        (outcome,) = Html(shown.text).values("data-merge")
        if outcome == "merged":
            assert self.page.post("merge", **fields_of(shown, "name", "theirs", "version")).status_code == 200
        return outcome in ("merged", "same", "ahead")

    def copied(self):
        self.other.write_bytes(self.file.read_bytes())
        return self.other

    def version(self):
        return self.page.version()

    def told(self, rival, text, accepts):
        """All that a rival gets for this text, by mail and at its seat. If it `accepts`, that is tried too."""
        self.mail.write_text(text)
        said = [command("check", self.file, self.mail, "--from", rival, "--format", "reply")]
        said.append(command("status", self.file, "--as", rival))
        if self.seat:
            answers = [self.seat.post(action, text) for action in ("check", "changes")]
            answers += [self.seat.accept(text, again="yes")] if accepts else []
            answers += [self.seat.get(view) for view in ("", "record", "download")]
            said += [(each.status_code, re.sub(r"/seats/\w+/", "", each.text)) for each in answers]
        elif accepts:
            said.append(command("apply", self.file, self.mail, "--from", rival, "--again", "--format", "reply"))
        return said
