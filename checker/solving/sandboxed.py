"""The sandbox's child: solves one program for each line of input. It imports nothing of the engine but the grounder."""

import json
import math
import runpy
import sys
from pathlib import Path


def serve(megabytes: int) -> None:
    run = runpy.run_path(str(Path(__file__).with_name("grounder.py")))["run"]
    if sys.platform == "linux":
        import resource

        inherited = resource.getrlimit(resource.RLIMIT_AS)[0]
        if inherited == resource.RLIM_INFINITY or inherited > megabytes << 20:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
    for line in sys.stdin:
        program, worlds, seconds = json.loads(line)
        _die_after(math.ceil(seconds) + 2)
        solved = run(program, worlds)
        _die_after(0)
        if any("bad_alloc" in error for error in solved.errors):
            return
        print(json.dumps(solved), flush=True)


def _die_after(seconds: int) -> None:
    """The parent keeps the time limit. This ends a runaway whose parent was killed first."""
    if sys.platform != "win32":
        import signal

        signal.alarm(seconds)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
