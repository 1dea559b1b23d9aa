"""Makes the short code that names a game's content, and keeps a copy of the game under it."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from playpress.runtime.staging import Staging

FOLDER = ".versions"
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # nothing that is misread as something else
LENGTH = 6


def version_code(files: Mapping[str, bytes]) -> str:
    """Hash a game's canonical files into the short code that is printed on its kit."""
    content = hashlib.sha256()
    for name, body in files.items():
        content.update(f"{name}\0{len(body)}\0".encode() + body)
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in content.digest()[:LENGTH])


def store_version(files: Mapping[str, bytes], out: Path) -> None:
    """Keep the canonical files, for `diff` and `--since` to compare with later."""
    folder = out / FOLDER / version_code(files)
    if not all(_holds(folder / name, content) for name, content in files.items()):
        with Staging(folder) as stage:
            stage.write(files)
            stage.commit()


def _holds(file: Path, content: bytes) -> bool:
    try:
        return file.stat().st_size == len(content) and file.read_bytes() == content
    except OSError:
        return False
