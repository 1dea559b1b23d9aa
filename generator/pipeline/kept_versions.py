"""Lists and opens the versions that builds have kept in a folder of kits."""

import json
import tomllib
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from playpress.changes.settings import StoredGame, is_same_game
from playpress.changes.version import Version
from playpress.content.files.shared_files import VERSIONS
from playpress.content.migrations.kits import game_as_read
from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.game import AnyGame
from playpress.content.reading.locate_game import SETTINGS, is_game
from playpress.kinds.registry import kind_of
from playpress.kit.manifest import MANIFEST, read_manifest
from playpress.kit.versions import (
    ALPHABET,
    LENGTH,
    SCOPE,
    WHOLE_GAME,
    KitScope,
    code_of_bytes,
    is_code,
    store_version,
    version_code,
)
from playpress.pipeline.loading import canonical_files, load, read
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


def open_kept(code: str, out: Path) -> Version | None:
    """Read the copy that a build left under this code. Raises GameError if it was altered."""
    folder = out / VERSIONS / code
    if not is_code(code) or not is_game(folder):
        return None
    with suppress(GameError, OSError, KeyError):
        loaded = read(folder)
        game, inputs = loaded.valid_game(), loaded.valid_inputs()
        files = dict(inputs.finder.folder.opened)
        if code_of_bytes(files) == code:
            game = game_as_read(game, inputs.settings.values)
            return Version(code, game, kind_of(game), has_old_code=True)
        stored = {SCOPE: (folder / SCOPE).read_bytes()} if (folder / SCOPE).exists() else {}
        if version_code({**files, **stored}) == code:
            scope = KitScope(**json.loads(stored[SCOPE])) if stored else WHOLE_GAME
            return Version(code, game, kind_of(game), kept_scope=scope)
    message = f"The copy of version {code} is damaged, so it no longer says what was printed."
    fix = (
        "Restore this folder from a backup. Or delete it and give the old kit's folder in place "
        "of the code, before a build replaces that kit."
    )
    raise GameError(error("version-damaged", Source(str(folder)), message, fix=fix))


def version_of(game: AnyGame, scope: KitScope = WHOLE_GAME) -> Version:
    """Give a game as a version to compare, under the code of its kit of that scope."""
    return Version(version_code(canonical_files(game, scope)), game, kind_of(game))


def code_beside_kit(game: AnyGame, kit: Path) -> tuple[str, list[Finding]]:
    """Give the kit's own code if it is a kit of this game, and otherwise the game's code.

    Where that cannot be told, the kit's comes with a warning.
    """
    manifest, folder = read_manifest(kit), kit.parent if kit.is_file() else kit
    now, kept = version_of(game, manifest.scope), None
    if now.code == manifest.version:
        return now.code, []
    with suppress(GameError):  # a damaged copy tells no more than a missing one
        kept = open_kept(manifest.version, folder.resolve().parent)
    if kept and (was := kept.beside(now).game):
        both = (StoredGame(each, kind_of(each).format) for each in (was, game))
        return manifest.version if is_same_game(*both) else now.code, []
    if not manifest.has_old_code:
        return now.code, []
    message = (
        f"An earlier playpress built this kit, and its version {manifest.version} is not kept "
        "beside it. Its pages were held against the game, but its rules and settings were not."
    )
    fix = f"Put the folder {VERSIONS} back beside the kit's, or build the kit again."
    return manifest.version, [warning("kit-uncompared", Source(str(kit)), message, fix=fix)]


def keep_version(folder: Path, out: Path) -> str:
    """Keep a copy of the game as it is now, to compare with later, and give its code."""
    files = canonical_files(load(folder))
    store_version(files, code := version_code(files), out)
    return code
