"""Scans a workbook's XML for what its reader does not tell: size, formats, formulas, hidden rows.

The reader fills a whole rectangle up to the last cell, so one far cell could exhaust memory.
It also gives a formula with no value as an empty cell, which as a count would pass for one.
"""

import io
import zipfile

from playpress.content.files import limits
from playpress.content.files.ods_scan import scan_ods
from playpress.content.files.sheet_scan import SheetScan
from playpress.content.files.xlsx_scan import scan_xlsx
from playpress.content.model.findings import GameError, Source


def scan_workbook(content: bytes, source: Source) -> dict[str, SheetScan]:
    """Scan each sheet, by name, and refuse a workbook that is too big to open."""
    parts = _unpacked(content, source)
    is_xlsx = any(name.startswith("xl/") for name in parts) or "content.xml" not in parts
    sheets = dict(listed := list(scan_xlsx(parts) if is_xlsx else scan_ods(parts)))
    if len(sheets) < len(listed):
        raise ValueError("two sheets have one name")
    if sum(sheet.height * sheet.width for sheet in sheets.values()) > limits.WORKBOOK_CELLS:
        fix = "Delete the cells that lie far below or to the right of the tables."
        raise GameError(
            limits.too_much(source, "This workbook", limits.WORKBOOK_CELLS, "cells", fix=fix)
        )
    if sum(sheet.letters for sheet in sheets.values()) > limits.UNPACKED_BYTES:
        raise GameError(limits.too_much(source, "This workbook", limits.UNPACKED_BYTES, "letters"))
    return sheets


def _unpacked(content: bytes, source: Source) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        names = {entry.filename.lower() for entry in entries}
        if not content.startswith(b"PK") or len(names) < len(entries) or "xl/workbook.bin" in names:
            raise ValueError("the reader might take it for something else")
        if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES:
            what = "Unpacked, this workbook"
            raise GameError(limits.too_much(source, what, limits.UNPACKED_BYTES, "bytes"))
        parts = {}
        for entry in entries:
            if entry.filename.lower().endswith((".xml", ".rels")):
                with archive.open(entry) as part:  # the stated size may be a lie
                    parts[entry.filename.lower()] = part.read(entry.file_size)
    if any(b"<!ENTITY" in part or b"\0" in part for part in parts.values()):
        raise ValueError("no spreadsheet writes entities")
    if sum(part.count(b"<") + part.count(b"=") for part in parts.values()) > limits.WORKBOOK_MARKUP:
        unit = "tags and attributes"
        raise GameError(limits.too_much(source, "This workbook", limits.WORKBOOK_MARKUP, unit))
    return parts
