"""Checks the PDFs in a kit's folder that its manifest does not list."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from playpress.content.model.findings import Finding, Source, error
from playpress.kit.file_names import PDFS, RENEW, check_leftovers
from playpress.kit.manifest import Manifest
from playpress.validator.readback.page import Pdf, UnreadableError


def check_unlisted(folder: Path, manifest: Manifest) -> Iterator[Finding]:
    """Report the PDFs that the manifest does not list, as errors if of another version.

    The read-back passes these by, but a user would print them.
    """
    strays = [name for name in PDFS if name not in manifest.files and (folder / name).exists()]
    if stale := [name for name in strays if not _has_version(folder / name, manifest.version)]:
        message = f"Not of the kit's version, {manifest.version}: {', '.join(stale)}."
        yield error("kit-stale", Source(str(folder)), message, fix=RENEW)
    yield from check_leftovers(folder, (name for name in strays if name not in stale))


def _has_version(file: Path, version: str) -> bool:
    try:
        with closing(Pdf(file)) as pdf, pdf.page(1) as page:
            return version in "".join(run.text for run in page.runs)
    except UnreadableError:
        return False
