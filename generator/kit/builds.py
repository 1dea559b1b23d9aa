"""Remembers how each version was printed, so that its code is all that a reprint needs."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from playpress.content.files.shared_files import VERSIONS
from playpress.content.reading.reading_options import ReadingOptions
from playpress.kit.manifest import DAMAGE, Leftovers, Manifest, reader_of
from playpress.kit.options import BuildOptions, check_printing
from playpress.kit.versions import KitScope
from playpress.layouts.sheets.printing import Printing
from playpress.runtime.staging import Staging

BUILDS = "builds"


@dataclass(frozen=True)
class Build:
    """One way in which a version was printed: the part of a manifest that outlives its kit."""

    printing: Printing
    mode: str | None
    players: int | None
    reading: ReadingOptions
    leaves: tuple[str, ...]
    """The fingerprints of its rulebook's pages, which another release may break elsewhere."""
    leftovers: Leftovers

    @classmethod
    def of(cls, kit: Manifest) -> "Build":
        leaves = tuple(page.fingerprint for page in kit.pages_of("rulebook"))
        return cls(kit.printing, kit.mode, kit.players, kit.reading, leaves, kit.leftovers)

    @property
    def scope(self) -> KitScope:
        return KitScope(self.mode, self.players, self.printing.compact)

    def fill_in(self, options: BuildOptions) -> BuildOptions:
        """Give a reprint this build's options wherever it was told none."""
        told = {name: getattr(options.printing, name) for name in options.told}
        return replace(
            options,
            printing=replace(self.printing, **told),
            mode=options.mode or self.mode,
            players=options.players or self.players,
        )


def builds_of(code: str, out: Path) -> tuple[Build, ...]:
    """List the ways in which a version was built into `out`, the latest last."""
    with suppress(OSError, *DAMAGE):
        stored = json.loads((out / VERSIONS / BUILDS / f"{code}.json").read_bytes())
        builds: tuple[Build, ...] = reader_of(tuple[Build, ...])(stored)
        if all(check_printing(build.printing) for build in builds):
            return builds
    return ()


def record_build(kit: Manifest, out: Path) -> None:
    """Note a kit's build as the latest of its version."""
    latest, name = Build.of(kit), f"{kit.version}.json"
    with Staging(out / VERSIONS / BUILDS) as stage:  # whose lock keeps other builds waiting
        builds = [*(each for each in builds_of(kit.version, out) if each != latest), latest]
        stage.write({name: json.dumps(list(map(asdict, builds))).encode()})
        (stage.path / name).replace(stage.folder / name)
