"""Lists the versions that builds have kept in a folder of kits."""

import tomllib
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from playpress.content.files.shared_files import VERSIONS
from playpress.content.model.findings import GameError
from playpress.content.reading.locate_game import SETTINGS
from playpress.kit.manifest import MANIFEST, read_manifest
from playpress.kit.versions import ALPHABET, LENGTH
from playpress.results import KeptVersion


def kept_versions(out: Path) -> list[KeptVersion]:
    """List the copies in `out`, the newest first. Only their titles are read."""
    kits: dict[str, list[str]] = {}
    for file in sorted(out.glob(f"*/{MANIFEST}")):
        with suppress(GameError):
            kits.setdefault(read_manifest(file).version, []).append(file.parent.name)
    copies = sorted(
        (folder.stat().st_mtime, folder)
        for folder in (out / VERSIONS).glob(f"[{ALPHABET}]" * LENGTH)
        if folder.is_dir()
    )
    return [
        KeptVersion(
            code=folder.name,
            title=_title(folder),
            first_built=datetime.fromtimestamp(int(when)).astimezone(),
            kits=tuple(kits.get(folder.name, ())),
        )
        for when, folder in reversed(copies)
    ]


def _title(folder: Path) -> str:
    try:
        return str(tomllib.loads((folder / SETTINGS).read_text("utf-8"))["title"])
    except (OSError, ValueError, KeyError):
        return ""
