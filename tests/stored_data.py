"""Finds what the first two releases stored. Never edit tests/stored: add a folder to it.

Each `format-N` holds games as a release's users had them, and `played.json` with what its bots
found. `built.tar.xz` holds the `output` that it built from them, and a studio's folder.
"""

import shutil
import tarfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
FIRST, SECOND = ROOT / "tests/stored/format-1", ROOT / "tests/stored/format-2"
FIRST_LETS_GO = FIRST / "copy"
"""What the first release's `new` wrote, with two phrases changed."""


def unpacked(release, folder):
    """Copy all that a release stored into a folder, and give that."""
    shutil.copytree(release, folder, dirs_exist_ok=True)
    with tarfile.open(release / "built.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder
