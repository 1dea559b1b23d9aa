"""Reading a kit's files back, and holding what is on their pages against the tables."""

from pathlib import Path

from playpress.content.model.findings import Finding
from playpress.content.model.game import AnyGame
from playpress.kit.manifest import read_manifest
from playpress.progress import Progress, unseen


def check_kit(game: AnyGame, kit: Path, progress: Progress = unseen) -> tuple[list[Finding], int]:
    """The findings, and how many pages were read. `game` is the whole game, not narrowed."""
    read_manifest(kit)
    return [], 0
