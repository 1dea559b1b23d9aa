"""Finds what comes with playpress."""

from pathlib import Path

CONTENT = Path(__file__).parent.parent


def is_shipped(folder: Path) -> bool:
    """Tell whether this is the folder of one of playpress's own games."""
    return folder.resolve().parent == CONTENT.resolve()
