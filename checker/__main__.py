"""The `casus` process."""

import gc
import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Most of a short run's objects are modules and rules that live to its end: sweeping them is wasted time.
    gc.set_threshold(100_000)
    from checker.cli import run

    gc.freeze()
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
