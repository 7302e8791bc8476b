"""Writes files so that a crash, a full disk or a second writer leaves the old text or the new, whole."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from checker.base.yaml_nodes import NEW_GAME_HINT
from checker.errors import Fault, bad, fault

#: Windows refuses to replace a file while a reader, such as a virus scanner, has it open.
_WAITS_FOR_READERS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6) if sys.platform == "win32" else ()


def _open_for_writing(path: Path) -> int:
    try:
        return os.open(path, os.O_RDWR)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        message, advice = f"cannot open the game file for writing: {cause}", "Check its name and permissions."
        raise bad(message, advice, str(path), terminal_hint=NEW_GAME_HINT) from None


def _cannot_write(path: Path, error: OSError) -> Fault:
    return fault(f"cannot write the file: {error.strerror}", "It is unchanged. Mend that and try again.", str(path))


if sys.platform == "win32":

    @contextmanager
    def locked(path: Path) -> Iterator[None]:
        """Windows cannot replace a file that is held open, so the lock is a file of its own."""
        from filelock import FileLock

        if not path.is_file():
            os.close(_open_for_writing(path))
        lock = Path(f"{path.resolve()}.lock")
        try:  # filelock takes a folder that it cannot write to for a lock that is held, and waits for ever.
            os.close(os.open(f"{lock}.{os.getpid()}", os.O_CREAT | os.O_TEMPORARY))
        except OSError as error:
            raise _cannot_write(path, error) from None
        with FileLock(lock):
            os.close(_open_for_writing(path))
            yield

else:
    import fcntl

    @contextmanager
    def locked(path: Path) -> Iterator[None]:
        """Hold the file against every other writer that asks. filelock would leave a lock file beside each game."""
        while True:
            descriptor = _open_for_writing(path)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                # The writer before us replaced the file, and a lock on the old one guards nothing.
                if path.exists() and os.path.samestat(os.fstat(descriptor), os.stat(path)):
                    yield
                    return
            finally:
                os.close(descriptor)


def replace_text(path: Path, text: str) -> None:
    """Write over a file, which the caller has locked."""
    target = path.resolve()
    temporary = target.with_name(f".{target.name}.casus-draft")
    try:
        _remove(temporary)
        _write(temporary, text)
        _keep_access(target, temporary)
        _move(temporary, target)
    except OSError as error:
        with suppress(OSError):
            _remove(temporary)
        raise _cannot_write(path, error) from None
    with suppress(OSError):  # Not every system can flush a folder; the file is whole either way.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _remove(temporary: Path) -> None:
    with suppress(FileNotFoundError):
        if sys.platform == "win32":  # It does not delete what is read-only.
            temporary.chmod(0o666)
        temporary.unlink()


def _move(temporary: Path, target: Path) -> None:
    for seconds in _WAITS_FOR_READERS:
        with suppress(PermissionError):
            return os.replace(temporary, target)
        time.sleep(seconds)
    return os.replace(temporary, target)


def _keep_access(old: Path, new: Path) -> None:
    """Copy the owner, group and mode as far as we may: a club's file must stay writable by the club's group."""
    if sys.platform != "win32":
        status = old.stat()
        for user, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):
                os.chown(new, user, group)
        shutil.copymode(old, new)


def create_text(path: Path, text: str) -> None:
    """Write a new file, and never over an old one."""
    try:
        _write(path, text)
    except FileExistsError:
        raise bad("the file already exists, and is left as it is", "Choose another name.", str(path)) from None
    except OSError as error:
        kind = fault if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO) else bad
        raise kind(f"cannot write the file: {error.strerror}", "Check the folder and the disk.", str(path)) from None


def unused_name_beside(path: Path, ending: str) -> Path:
    """The file's name with the lowest free number, and then the ending."""
    names = (path.with_name(f"{path.name}.{number}.{ending}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def keep_copy(path: Path, text: str) -> Path:
    """Write a file's old text beside it, under a name that is free."""
    create_text(copy := unused_name_beside(path, "bak"), text)
    with suppress(OSError):
        _keep_access(path, copy)
    return copy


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
