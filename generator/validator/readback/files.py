"""Checks that a kit has all the files that its game needs, each whole and of this build."""

import hashlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from xml.parsers import expat

from playpress.content.model.findings import Finding, Source, error
from playpress.kit.file_names import KIT, PDFS, RENEW, WHOLE_BOARD, check_leftovers, file_name
from playpress.kit.manifest import FileRecord, Manifest
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.sheets.kit_parts import FILES, MAIN_BOARD, ON_CARD, KitPart
from playpress.validator.readback.expected import ReadbackContext
from playpress.validator.readback.messages import LAYOUT_FAULT, REBUILD
from playpress.validator.readback.page import Pdf, UnreadableError
from playpress.validator.readback.paper import damaged, same_size


def needed(manifest: Manifest, context: ReadbackContext, *, rulebook: bool) -> Iterator[str]:
    """Name the files that a whole kit of such a game has, whatever its manifest lists."""
    parts = {wanted.part for wanted in context.components.values() if not wanted.optional}
    backs = {wanted.back for wanted in context.components.values() if wanted.back}
    if "pdf" in manifest.formats:
        yield from (KIT, *(FILES[part] for part in sorted(parts)))
        extras = {
            WHOLE_BOARD: KitPart.BOARD in parts,
            FILES[KitPart.RULEBOOK]: rulebook,
            FILES[KitPart.BOOKLET]: rulebook
            and any(leaf.id == "rulebook/2" for leaf in manifest.leaves),
            FILES[KitPart.ALIGNMENT]: context.printing.backs == "duplex"
            and any(wanted.has_reverse for wanted in context.components.values()),
        }
        yield from (name for name, wanted in extras.items() if wanted)
    if "svg" in manifest.formats:
        # What the tables have gained since the build is reported once, as a missing part.
        built = {entry.id for entry in (*manifest.components, *manifest.backs)}
        drawn = [
            name
            for name, wanted in context.components.items()
            if wanted.part == KitPart.CARDS or wanted.shape or name == MAIN_BOARD
        ]
        for name in (*drawn, *sorted(backs)):
            if name in built or not context.stale:
                yield f"svg/{file_name(name)}.svg"
        yield from (f"svg/sheets/{part}-01.svg" for part in ON_CARD if part in parts)


def missing(name: str) -> Finding:
    """Make the error for a file that the kit lacks."""
    return error("file-missing", Source(name), f"The kit has no {name}.", fix=REBUILD)


def check_file(
    folder: Path, name: str, manifest: Manifest, context: ReadbackContext
) -> Finding | None:
    """Report a file that is missing, damaged, or of the wrong length, version or size.

    Such a fault leaves nothing more to be said about the file.
    """
    file, record = folder / name, manifest.files[name]
    try:
        if not file.is_file():
            return missing(name)
        if name.endswith(".pdf"):
            return _check_pdf(file, len(record.pages), Source(name))
        return _check_svg(file.read_bytes(), record, context, Source(name))
    except (OSError, UnreadableError, expat.ExpatError, ValueError, LookupError):
        return damaged(Source(name))


def _check_pdf(file: Path, pages: int, where: Source) -> Finding | None:
    with closing(Pdf(file)) as pdf:
        found = len(pdf)
    message = f"{where.file} ends at page {found}, not at page {pages}."
    if found < pages:
        return error("page-missing", where, message, fix=REBUILD)
    return error("page-extra", where, message, fix=REBUILD) if found > pages else None


def _check_svg(
    svg: bytes, record: FileRecord, context: ReadbackContext, where: Source
) -> Finding | None:
    root, page = _root_of(svg), record.pages[0]
    if (version := root.get("data-version")) != context.version:
        message = f"{where.file} is of version {version}, but the kit is version {context.version}."
        return error("page-foreign", where, message, fix=REBUILD)
    wanted = context.components.get(page.part) or context.backs.get(page.part)
    width, height = (wanted and not context.stale and wanted.size) or (page.width, page.height)
    sides = root["width"], root["height"]
    if not all(side.endswith("mm") for side in sides) or not (
        same_size(Box(0, 0, *(float(side[:-2]) for side in sides)), width, height)
        and root["viewBox"].split()[2:] == [side[:-2] for side in sides]
    ):
        message = f"{where.file} is not drawn at its true size of {width:g} × {height:g} mm."
        return error("size-wrong", where, message, fix=LAYOUT_FAULT)
    return None


def _root_of(svg: bytes) -> dict[str, str]:
    """Parse a whole SVG, to prove it well-formed, and give the attributes of its root."""
    parser, root = expat.ParserCreate(), {}

    def keep(_tag: str, attributes: dict[str, str]) -> None:
        root.update(attributes)
        parser.StartElementHandler = None

    def refuse(*_: object) -> None:
        raise ValueError("playpress writes no document type, and its entities could be endless")

    parser.StartElementHandler, parser.StartDoctypeDeclHandler = keep, refuse
    parser.Parse(svg, True)
    return root


def check_unaltered(folder: Path, manifest: Manifest) -> Iterator[Finding]:
    """Report each file whose hash is not the manifest's, for a change that no reading shows."""
    for name, record in manifest.files.items():
        with (folder / name).open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != record.sha256:
                message = f"{name} has been changed since it was built."
                yield error("file-altered", Source(name), message, fix=REBUILD)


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
