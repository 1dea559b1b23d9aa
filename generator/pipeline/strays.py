"""The PDFs in a kit's folder that its manifest does not list, as `--only` can leave them."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from playpress.content.model.findings import Finding, Source, error, warning
from playpress.kit.assembly import FILES, KIT, REPRINT, WHOLE_BOARD
from playpress.kit.manifest import read_manifest

PDFS = (KIT, WHOLE_BOARD, REPRINT, *FILES.values())
RENEW = "Build without --only to renew them."


def left_over(folder: Path, unlisted: Iterable[str]) -> Iterator[Finding]:
    if strays := [name for name in unlisted if (folder / name).exists()]:
        message = f"Left from a build with other tables or options: {', '.join(strays)}."
        yield warning("kit-mixed", Source(str(folder)), message, fix=RENEW)


def unread(kit: Path) -> Iterator[Finding]:
    """The read-back passes these by, but a user would print them."""
    manifest, folder = read_manifest(kit), kit.parent if kit.is_file() else kit
    strays = [name for name in PDFS if name not in manifest.files and (folder / name).exists()]
    if stale := [name for name in strays if not _bears(folder / name, manifest.version)]:
        message = f"Not of the kit's version, {manifest.version}: {', '.join(stale)}."
        yield error("kit-stale", Source(str(folder)), message, fix=RENEW)
    yield from left_over(folder, (name for name in strays if name not in stale))


def _bears(file: Path, version: str) -> bool:
    from playpress.validator.readback.page import Pdf, UnreadableError

    try:
        with closing(Pdf(file)) as pdf:
            return version in "".join(run.text for run in pdf.page(1).runs)
    except UnreadableError:
        return False
