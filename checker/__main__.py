"""The `casus` process."""

import gc
import io
import os
import sys

INTERRUPTED = 130


def main() -> None:
    sys.unraisablehook = _unraisable
    try:
        status = _run()
    except KeyboardInterrupt:
        status = INTERRUPTED
    sys.exit(status)


def _run() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Most of a short run's objects are modules and rules that live to its end: sweeping them is wasted time.
    gc.set_threshold(100_000)
    from checker.cli import run

    gc.freeze()
    status = run(sys.argv[1:])
    gc.freeze()
    return status


def _unraisable(ignored: "sys.UnraisableHookArgs") -> None:
    """Python ignores a Ctrl+C that lands in a finalizer. Files are written so that ending at once is safe."""
    if ignored.exc_type is KeyboardInterrupt:
        os._exit(INTERRUPTED)
    sys.__unraisablehook__(ignored)


if __name__ == "__main__":
    main()
