"""Keeps the answers to sheets that may already have been handed out."""

from itertools import count
from pathlib import PurePosixPath

from playpress.runtime.staging import Staging

FOLDER = "earlier-answers"


def keep_earlier_key(stage: Staging, name: str) -> str | None:
    """Stage a numbered copy of the key that a staged file is about to replace, and name it."""
    old = stage.folder / name
    if not old.is_file() or (content := old.read_bytes()) == (stage.path / name).read_bytes():
        return None
    for number in count(1):
        copy = PurePosixPath(name).parent / FOLDER / f"answers-{number}.pdf"
        kept = stage.folder / copy
        if not kept.exists() or (kept.is_file() and kept.read_bytes() == content):
            break
    stage.write({str(copy): content})
    return str(copy)
