"""Notices when a game is saved. Files are looked up by name, so a save by rename is seen too."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from playpress.content.files.folder import IGNORED_PREFIXES, LEDGER
from playpress.content.reading.font_loader import FONT_SUFFIXES
from playpress.content.reading.image_loader import PICTURE_SUFFIXES
from playpress.content.reading.table_finder import LONE_SUFFIXES

WATCHED = (*LONE_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES, ".toml", ".py")
MOST_FOLDERS, MOST_FILES = 40, 2000  # a lone table may lie in a folder that holds anything
POLL_S = 0.04  # between two looks, and for which a save must have been still

State = dict[str, tuple[int, int, int]]


class FolderWatcher:
    """Polls a game's folder for files that have been changed, added or removed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: set[str] = set()
        self._seen = self._state()

    def follow(self, names: list[str]) -> None:
        """Watch these files of the folder too, wherever in it they lie."""
        fresh = {str(self._folder / name) for name in names} - self._read
        self._read |= fresh
        self._seen = dict(_stamps(fresh)) | self._seen

    def forget(self) -> None:
        """Take every file to have changed."""
        self._seen = {}

    def saved(self) -> bool:
        """Tell whether any watched file has changed since the start or the last `wait`."""
        return self._state() != self._seen

    def wait(self, meanwhile: Callable[[], None]) -> None:
        """Wait until something has been saved and its writing is over, or `meanwhile` raises."""
        while not self.saved():
            meanwhile()
            time.sleep(POLL_S)
        while (state := self._state()) != self._seen:
            self._seen = state
            time.sleep(POLL_S)

    def _state(self) -> State:
        return dict(_stamps({*islice(self._files(), MOST_FILES), *self._read}))

    def _files(self) -> Iterator[str]:
        for within, folders, files in islice(os.walk(self._folder), MOST_FOLDERS):
            if "manifest.json" in files and LEDGER in files:  # a kit
                folders.clear()
                continue
            folders[:] = sorted(f for f in folders if not f.startswith(IGNORED_PREFIXES))
            for name in sorted(files):
                if name.lower().endswith(WATCHED) and not name.startswith(IGNORED_PREFIXES):
                    yield str(Path(within, name))


def _stamps(files: set[str]) -> Iterator[tuple[str, tuple[int, int, int]]]:
    for file in files:
        with suppress(OSError):
            status = Path(file).stat()
            yield file, (status.st_mtime_ns, status.st_size, status.st_ino)
