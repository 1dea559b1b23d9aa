"""Finds the pictures and fonts that the kept versions of games share, each stored only once.

A version's folder lists them by name and hash in `INDEX`, and they lie in `POOL` beside it.
"""

import json
import re
from contextlib import suppress
from pathlib import Path

VERSIONS, POOL, INDEX = ".versions", "files", ".shared-files.json"
SHA256 = re.compile("[0-9a-f]{64}")


def shared_files(folder: Path) -> dict[str, Path]:
    """Give where each shared file of a kept version lies, by its name. Other folders have none."""
    with suppress(OSError, ValueError, AttributeError, TypeError):
        if folder.parent.name == VERSIONS:
            listed = json.loads((folder / INDEX).read_bytes()).items()
            files = {
                name: folder.parent / POOL / sha for name, sha in listed if SHA256.fullmatch(sha)
            }
            return {name: file for name, file in files.items() if file.resolve() == file}
    return {}
