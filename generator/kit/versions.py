"""Makes the short code that names a game's content, and keeps a copy of the game under it."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from playpress.content.files.shared_files import INDEX, POOL, VERSIONS
from playpress.content.model.stored_file import Content, sha256_of
from playpress.content.reading.font_loader import FONT_SUFFIXES
from playpress.content.reading.image_loader import PICTURE_SUFFIXES
from playpress.runtime.staging import Staging

SHARED = (*PICTURE_SUFFIXES, *FONT_SUFFIXES)
ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # nothing that is misread as something else
LENGTH = 6


def version_code(files: Mapping[str, Content]) -> str:
    """Hash a game's canonical files into the short code that is printed on its kit."""
    content = hashlib.sha256()
    for name, body in files.items():
        content.update(f"{name}\0{len(body)}\0".encode())
        content.update(bytes(body))
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in content.digest()[:LENGTH])


def store_version(files: Mapping[str, Content], code: str, out: Path) -> None:
    """Keep the canonical files under their code, for `diff` and `--since` to compare with later.

    Each picture and font is kept once, for all the versions that use it.
    """
    folder = out / VERSIONS / code
    if all(_holds(folder / name, content) for name, content in files.items()):
        return  # as an earlier release kept it
    shared = {name: sha256_of(files[name]) for name in files if name.lower().endswith(SHARED)}
    own = {name: content for name, content in files.items() if name not in shared}
    if shared:
        _keep({sha: files[name] for name, sha in shared.items()}, out / VERSIONS / POOL)
        own[INDEX] = json.dumps(shared, indent=1).encode()
    _keep(own, folder)


def _keep(files: Mapping[str, Content], folder: Path) -> None:
    """Write the files that the folder lacks, or that are damaged there."""
    if lacking := {name: each for name, each in files.items() if not _holds(folder / name, each)}:
        with Staging(folder) as stage:
            stage.write(lacking)
            stage.commit()


def _holds(file: Path, content: Content) -> bool:
    try:
        is_as_long = file.stat().st_size == len(content)
        return is_as_long and sha256_of(file.read_bytes()) == sha256_of(content)
    except OSError:
        return False
