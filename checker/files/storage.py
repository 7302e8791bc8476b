"""Writes files so that a crash, a full disk or a second writer leaves the old text or the new, whole."""

from __future__ import annotations

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from checker.errors import bad, fault

if sys.platform == "win32":

    @contextmanager
    def locked(path: Path) -> Iterator[None]:
        from filelock import FileLock

        # Windows cannot replace a file that is held open, so the lock is a file of its own.
        with FileLock(f"{path.resolve()}.lock"):
            yield

else:
    import fcntl

    @contextmanager
    def locked(path: Path) -> Iterator[None]:
        """Hold the file against every other writer that asks."""
        while True:
            try:
                descriptor = os.open(path, os.O_RDWR)
            except (OSError, ValueError) as error:
                cause = getattr(error, "strerror", error)
                hint = "Check its name and permissions. `casus new` writes a game file."
                raise bad(f"cannot open the game file for writing: {cause}", hint, str(path)) from None
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                # The writer before us replaced the file, and a lock on the old one guards nothing.
                if path.exists() and os.path.samestat(os.fstat(descriptor), os.stat(path)):
                    yield
                    return
            finally:
                os.close(descriptor)


def replace_text(path: Path, text: str) -> None:
    """Call it with the file locked."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.casus-draft")
    try:
        draft.unlink(missing_ok=True)
        _write(draft, text)
        _keep_owner(target, draft)
        shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise fault(
            f"cannot write the file: {error.strerror}", "It is unchanged. Mend that and try again.", str(path)
        ) from None
    with suppress(OSError):  # Not every system can flush a folder; the file is whole either way.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _keep_owner(old: Path, new: Path) -> None:
    """As far as we may: a club's file must stay writable by the club's group."""
    if sys.platform != "win32":
        status = old.stat()
        for user, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(new, user, group)


def create_text(path: Path, text: str) -> None:
    """Write a new file, and never over an old one."""
    try:
        _write(path, text)
    except FileExistsError:
        raise bad("the file already exists, and is left as it is", "Choose another name.", str(path)) from None
    except OSError as error:
        kind = fault if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO) else bad
        raise kind(f"cannot write the file: {error.strerror}", "Check the folder and the disk.", str(path)) from None


def _write(path: Path, text: str) -> None:
    with open(path, "xb", buffering=0) as file:
        try:
            data = memoryview(text.encode("utf-8"))
            while data:
                data = data[file.write(data) :]
            os.fsync(file.fileno())
        except BaseException:
            file.close()
            path.unlink()
            raise
