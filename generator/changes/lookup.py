"""What an OLD or a NEW on the command line stands for."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from playpress.changes.stock import DrawnStock, Stock, listed_stock
from playpress.content.model.findings import Finding, GameError, Source, error, nearest
from playpress.content.model.game import AnyGame, Game
from playpress.content.reading import SHIPPED, is_game, load
from playpress.content.writing import game_files
from playpress.kit.edition import Edition
from playpress.kit.manifest import MANIFEST, Manifest, read_manifest
from playpress.kit.versions import ALPHABET, FOLDER, LENGTH, version_code
from playpress.layouts.sheets.printing import Printing

VersionLike = AnyGame | str | os.PathLike[str]


@dataclass(frozen=True)
class Version:
    """A game at one time. Its tables are known, or the manifest of its kit, or both."""

    code: str
    game: AnyGame | None
    manifest: Manifest | None = None

    def stock(
        self, mode: str | None = None, players: int | None = None, printing: Printing | None = None
    ) -> Stock:
        """What its kit holds. The options are a guess, for want of a manifest that states them."""
        if self.game is None:
            assert self.manifest is not None
            return listed_stock(self.manifest)
        if self.manifest:
            mode, players = self.manifest.mode, self.manifest.players
        game = self.game
        for option in ((mode, None), (None, players)):
            with suppress(GameError):  # a mode or a seat that this version does not have
                game = game.narrowed(*option)
        return DrawnStock(Edition(game, printing))


def find_version(given: VersionLike, out: Path, name: str | None = None) -> Version:
    """A game, a kit, a manifest or a code kept in `out`. In a folder of kits, `name` picks one."""
    if isinstance(given, Game):
        return _of_game(given)
    written = os.fspath(given)
    if file := _manifest_file(written, name):
        manifest = read_manifest(file)
        kept = _kept(manifest.version, file.resolve().parent.parent) or _kept(manifest.version, out)
        return Version(manifest.version, kept, manifest)
    code = written.strip().upper()
    if written in SHIPPED or not _could_be_code(code) or os.path.exists(written):  # noqa: PTH110
        return _of_game(load(written))
    version = Version(code, _kept(code, out), _kit_of(code, out))
    if version.game is None and version.manifest is None:
        raise GameError(_unknown(code, out))
    return version


def _of_game(game: AnyGame) -> Version:
    return Version(version_code(game_files(game)), game)


def _manifest_file(written: str, name: str | None) -> Path | None:
    path = Path(written)
    if path.suffix.lower() in (".json", ".pdf") and not os.path.isdir(path):  # noqa: PTH112
        return path
    if is_game(path):
        return None
    files = [path / MANIFEST, *([path / name / MANIFEST] if name else ())]
    # Unlike pathlib, os.path answers for any name at all, even one that is too long.
    return next((file for file in files if os.path.isfile(file)), None)  # noqa: PTH113


def _could_be_code(text: str) -> bool:
    return len(text) == LENGTH and text.isascii() and text.isalnum()


def _kept(code: str, out: Path) -> AnyGame | None:
    folder = out / FOLDER / code
    return load(folder) if set(code) <= set(ALPHABET) and is_game(folder) else None


def _kit_of(code: str, out: Path) -> Manifest | None:
    """The kit in `out` that is still of that version, which knows how it was built."""
    for file in sorted(out.glob(f"*/{MANIFEST}")):
        with suppress(GameError):
            if (manifest := read_manifest(file)).version == code:
                return manifest
    return None


def _unknown(code: str, out: Path) -> Finding:
    meant = nearest(code, (kept.name for kept in (out / FOLDER).glob("?" * LENGTH)))
    fix = "Give the --out that its kit was built into, or else that kit or a copy of the game."
    message = f"There is no game or kit called {code}, and no version of that code is kept here."
    return error(
        "version-unknown",
        Source(str(out)),
        message,
        fix=f"Did you mean {meant}? {fix}" if meant else fix,
    )
