"""Finds the PDFs in a kit's folder that its manifest does not list, as `--only` can leave them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from playpress.content.model.findings import Finding, Source, warning

RENEW = "Build without --only to renew them."


def check_leftovers(folder: Path, unlisted: Iterable[str]) -> Iterator[Finding]:
    """Warn of those of the `unlisted` files that an earlier build has left in the folder."""
    if strays := [name for name in unlisted if (folder / name).exists()]:
        message = f"Left from a build with other tables or options: {', '.join(strays)}."
        yield warning("kit-mixed", Source(str(folder)), message, fix=RENEW)
