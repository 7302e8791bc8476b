"""Runs the solver in a child process under limits, since no timeout reaches clingo's grounder."""

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from queue import Empty, SimpleQueue

from checker.errors import Fault, Problem
from checker.solving import grounder

SECONDS = 10.0
MEGABYTES = 900
_HINT = "Look for a rule that counts or nests without a bound."


class LimitReached(Fault):
    """The solver ran out of time or memory."""


class _ChildProcess:
    def __init__(self) -> None:
        self.owner = os.getpid()
        self.process = subprocess.Popen(
            # -P keeps the working folder, which may be a stranger's, off the import path.
            [sys.executable, "-P", grounder.__file__, str(MEGABYTES)],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="ascii",
        )  # fmt: skip
        self.replies: SimpleQueue[str] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        atexit.register(self.stop)

    def _listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self.replies.put(line)
        self.replies.put("")

    def ask(self, request: str, seconds: float) -> str:
        assert self.process.stdin
        with suppress(OSError):  # A child that has died answers with the empty reply.
            self.process.stdin.write(request + "\n")
            self.process.stdin.flush()
        return self.replies.get(timeout=seconds)

    def stop(self) -> None:
        atexit.unregister(self.stop)
        if self.owner == os.getpid():
            self.process.kill()
            self.process.wait()
            assert self.process.stdin
            with suppress(OSError):
                self.process.stdin.close()


_child: _ChildProcess | None = None
_lock = threading.Lock()


def run(program: str, worlds: bool, seconds: float | None = None) -> grounder.Solved:
    global _child
    seconds = seconds or SECONDS
    with _lock:
        if _child is None or _child.owner != os.getpid():
            _child = _ChildProcess()
        child, _child = _child, None
        try:
            reply = child.ask(json.dumps([program, worlds, seconds]), seconds)
            if not reply.endswith("\n"):
                raise LimitReached(Problem(f"grounding the rules passed the memory limit of {MEGABYTES} MB", _HINT))
        except Empty:
            child.stop()
            raise LimitReached(Problem(f"the solver passed the time limit of {seconds:.3g} s", _HINT)) from None
        except BaseException:
            child.stop()
            raise
        _child = child
        certain, possible, errors = json.loads(reply)
        return grounder.Solved(
            certain and list(map(_frozen, certain)), possible and list(map(_frozen, possible)), errors
        )


def _frozen(term: object) -> object:
    return tuple(map(_frozen, term)) if isinstance(term, list) else term
