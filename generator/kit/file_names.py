"""Names the files in a kit's folder, and finds those that an earlier build left there."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from playpress.content.model.findings import Finding, Source, warning
from playpress.content.model.game import AnyGame
from playpress.content.model.ids import digest
from playpress.content.model.remedies import AtTerminal
from playpress.layouts.sheets.kit_parts import FILES

KIT, WHOLE_BOARD, REPRINT = "kit.pdf", "board.pdf", "reprint.pdf"
REPORT = "report.html"
PDFS = (KIT, WHOLE_BOARD, REPRINT, *FILES.values())
LONGEST_FILE_NAME = 150  # bytes, well short of what any file system allows
RENEW = AtTerminal("Build without --only to renew them.", "Make the PDF again to renew them.")


def file_name(component_id: str) -> str:
    """Turn an id into a name that is safe on any system: flat, never a device's, not too long."""
    name = component_id.replace("/", "-")
    if len(name.encode()) <= LONGEST_FILE_NAME:
        return name
    return f"{name.encode()[: LONGEST_FILE_NAME - 9].decode(errors='ignore')}-{digest(name, 8)}"


def pdf_title(game: AnyGame, phrase: str) -> str:
    """Give the title of one of a game's PDFs, from the key of the phrase that names the file."""
    return f"{game.title} – {game.words(phrase)}"


def check_leftovers(folder: Path, unlisted: Iterable[str]) -> Iterator[Finding]:
    """Warn of those of the `unlisted` files that an earlier build has left in the folder."""
    if strays := [name for name in unlisted if (folder / name).exists()]:
        message = f"Left from a build with other tables or options: {', '.join(strays)}."
        yield warning("kit-mixed", Source(str(folder)), message, fix=RENEW)
