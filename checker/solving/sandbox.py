"""Runs the solver in a child process under limits, since no timeout reaches clingo's grounder."""

import atexit
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from checker.errors import Fault, Problem
from checker.solving import grounder

SECONDS = 10.0
MEGABYTES = 900
_HINT = "Look for a rule that counts or nests without a bound."
#: Where clingo cannot get memory, it may abort or crash before it can say so. 127 is the C library giving up.
_OUT_OF_MEMORY = (grounder.OUT_OF_MEMORY, -signal.SIGABRT, -signal.SIGSEGV, 127)


class LimitReached(Fault):
    """The solver ran out of time or memory."""


class _ChildProcess:
    def __init__(self) -> None:
        self.owner = os.getpid()
        self.process = subprocess.Popen(
            # -P keeps the working folder, which may be a stranger's, off the import path.
            [sys.executable, "-P", grounder.__file__, str(MEGABYTES)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        atexit.register(self.stop)

    def ask(self, *request: object) -> grounder.Solved | None:
        """None if the child gave no whole answer."""
        assert self.process.stdin and self.process.stdout
        with suppress(OSError, ValueError):
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()
            return grounder.Solved(*json.loads(self.process.stdout.readline()))
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        return None

    def stop(self) -> None:
        atexit.unregister(self.stop)
        if self.owner == os.getpid():
            with suppress(OSError), self.process:
                self.process.kill()


_child: _ChildProcess | None = None
_lock = threading.Lock()


def run(program: str, worlds: bool, seconds: float | None = None) -> grounder.Solved:
    """`seconds` is what a waiting user has left. The usual limit is of processor time, whatever the load."""
    global _child
    clock, seconds = ("monotonic", seconds) if seconds else ("process_time", SECONDS)
    with _lock:
        child, _child = _child, None
        if child is None or child.owner != os.getpid():
            child = _ChildProcess()
        try:
            solved = child.ask(program, worlds, clock, seconds)
            if solved is None:
                raise _fault(child.process.returncode, seconds)
        except BaseException:
            child.stop()
            raise
        _child = child
    return solved.with_terms()


def _fault(status: int | None, seconds: float) -> Fault:
    if status == grounder.OUT_OF_TIME:
        return LimitReached(Problem(f"the solver passed the time limit of {seconds:.3g} s", _HINT))
    if status in _OUT_OF_MEMORY:
        return LimitReached(Problem(f"grounding the rules passed the memory limit of {MEGABYTES} MB", _HINT))
    return Fault(Problem("the solver's process was cut off before it had answered", "This is no verdict. Try again."))
