"""The job that every tool is timed on: different poker cards from a CSV, fronts only."""

import csv
from pathlib import Path

CARDS = 1080
COLOURS = ("#d8352f", "#1c6fd1", "#16854a", "#8a45b8", "#0f7c86", "#b3541e")
THINGS = ("Lantern", "Compass", "Bridge", "Harbour", "Orchard", "Kettle", "Beacon")


def write_cards(file: Path, count: int = CARDS) -> Path:
    with file.open("w", newline="", encoding="utf-8") as opened:
        table = csv.writer(opened)
        table.writerow(["title", "text", "number", "colour"])
        for n in range(count):
            text = (
                f"Move {n % 6 + 1} squares towards gate {n + 1}, then draw {n % 3 + 1} more cards."
            )
            table.writerow([f"{THINGS[n % 7]} {n + 1}", text, n % 9 + 1, COLOURS[n % 6]])
    return file


def write_tokens(folder: Path, count: int) -> Path:
    """Write a game of round tokens, each with its own number."""
    folder.mkdir()
    settings = 'format = 2\n[pieces.chits]\nshape = "round"\nsize = 19\nback = "same"\n'
    colours = ("crimson", "teal", "navy", "goldenrod")
    rows = (f"{n},coin,{colours[n % len(colours)]}" for n in range(count))
    (folder / "game.toml").write_text(settings, encoding="utf-8")
    (folder / "chits.csv").write_text("\n".join(["number,icon,colour", *rows]), encoding="utf-8")
    return folder
