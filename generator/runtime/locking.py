"""Keeps two runs out of one folder. The system frees the lock when its holder dies."""

import errno
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playpress.content.model.findings import GameError, Source, error
from playpress.runtime.progress import Progress, no_progress

LOCK = ".playpress-lock"
RETRY_PAUSE_S = 0.05  # seconds between tries

_holders: dict[str, threading.Thread] = {}
"""By folder. The system's lock belongs to a whole process, so threads need one of their own."""


@contextmanager
def folder_lock(folder: Path, timeout: float, progress: Progress = no_progress) -> Iterator[None]:
    """Make the folder and hold it, waiting up to `timeout` seconds for another run to end.

    Folders that were made here and are still empty at the end are taken away again.
    """
    key, me = os.path.realpath(folder), threading.current_thread()
    nested = _holders.get(key) is me
    deadline = time.monotonic() + (0 if nested else timeout)
    made = [each for each in (folder, *folder.parents) if not each.exists()]
    lock = None
    try:
        while (
            nested or _holders.setdefault(key, me) is not me or (lock := _try_lock(folder)) is None
        ):
            if time.monotonic() >= deadline:
                message = "Another run of playpress is writing to this folder."
                fix = "Wait for it to end, or choose another folder."
                raise GameError(error("folder-busy", Source(str(folder)), message, fix=fix))
            progress("Waiting for another run", 0, 1)
            time.sleep(RETRY_PAUSE_S)
        yield
    finally:
        if lock is not None:
            _release(lock, folder / LOCK)
        if not nested and _holders.get(key) is me:
            del _holders[key]
        with suppress(OSError):
            for each in made:
                each.rmdir()


def _try_lock(folder: Path) -> int | None:
    file = folder / LOCK
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if file.is_symlink():
            file.unlink()
        lock = os.open(file, os.O_RDWR | os.O_CREAT, 0o666)
    except FileNotFoundError:  # a run that just ended took its empty folder with it
        if not _can_be_made(folder):
            raise
        return None
    try:
        _lock(lock)
        if os.path.samestat(os.fstat(lock), file.stat()):  # else its last holder has removed it
            return lock
    except OSError as fault:
        if fault.errno in (errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS):  # some network drives
            return lock
    os.close(lock)
    return None


def _can_be_made(folder: Path) -> bool:
    """Tell a folder that has just gone from one that can never be there, as under /proc."""
    with suppress(FileNotFoundError):
        folder.mkdir(parents=True, exist_ok=True)
        return True
    return False


if sys.platform == "win32":
    import msvcrt

    def _lock(lock: int) -> None:
        msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)

    def _release(lock: int, file: Path) -> None:
        os.close(lock)
        with suppress(OSError):  # the next run has it open already
            file.unlink()

else:
    import fcntl

    def _lock(lock: int) -> None:
        # Unlike flock, this is not inherited by workers, which may outlive a killed build.
        fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _release(lock: int, file: Path) -> None:
        with suppress(OSError):
            file.unlink()
        os.close(lock)
