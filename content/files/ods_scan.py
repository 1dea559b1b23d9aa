"""Scans the sheets of an OpenDocument workbook."""

import re
from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element, fromstring

from playpress.content.files import limits
from playpress.content.files.grid import (
    DateCell,
    FailedFormula,
    FormattedNumber,
    UnsavedFormula,
)
from playpress.content.files.sheet_scan import SheetScan

ODS_PREFIX = re.compile(rb"""xmlns:(table|text|office)\s*=\s*["']([^"']*)""")
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


def scan_ods(parts: dict[str, bytes]) -> Iterator[tuple[str, SheetScan]]:
    """Yield each sheet's name and scan, from the XML files of the workbook by name."""
    bindings = set(ODS_PREFIX.findall(parts["content.xml"]))
    if any(space != b"urn:oasis:names:tc:opendocument:xmlns:%b:1.0" % p for p, space in bindings):
        raise ValueError("the reader goes by prefixes, and would see cells that are missed here")
    content = fromstring(parts["content.xml"])
    has_formats = "styles.xml" in parts or b"data-style-name" in parts["content.xml"]
    hiding = {
        style.get(f"{STYLE}name")
        for style in content.iter(f"{STYLE}style")
        if any(each.get(f"{TABLE}display") == "false" for each in style)
    }
    for sheet in content.iter(f"{TABLE}table"):
        found = SheetScan(is_hidden=sheet.get(f"{TABLE}style-name", "") in hiding)
        found.has_pictures = sheet.find(".//{*}image") is not None
        row = 0
        for line in sheet.iter(f"{TABLE}table-row"):
            rows, column = _repeats(line, f"{TABLE}number-rows-repeated"), 0
            for cell in line:
                columns = _repeats(cell, f"{TABLE}number-columns-repeated")
                valued = any(key.startswith(OFFICE) or "formula" in key for key, _ in cell.items())
                if valued or len(cell):
                    found.reach(row + rows - 1, column + columns - 1)
                    _ods_cell(
                        cell,
                        range(row, row + rows),
                        range(column, column + columns),
                        found,
                        has_formats,
                    )
                column += columns
            if line.get(f"{TABLE}visibility", "visible") != "visible":
                found.hidden_rows.update(range(row, min(row + rows, found.height, limits.ROWS)))
            row += rows
        stop = 0
        for run in sheet.iter(f"{TABLE}table-column"):
            start, stop = stop, stop + _repeats(run, f"{TABLE}number-columns-repeated")
            if run.get(f"{TABLE}visibility", "visible") != "visible":
                found.hide_columns(start, stop)
        yield sheet.get(f"{TABLE}name", ""), found


def _ods_cell(
    cell: Element, rows: range, columns: range, found: SheetScan, has_formats: bool
) -> None:
    place, copies = (rows[0], columns[0]), len(rows) * len(columns)
    text = "".join(cell.itertext())
    spaces = sum(_repeats(space, f"{TEXT}c") for space in cell.iter(f"{TEXT}s"))
    found.letters += copies * (len(text) + spaces + len(cell.get(f"{OFFICE}string-value", "")))
    formula = cell.get(f"{TABLE}formula")
    has_room = len(found.cells) + copies <= limits.WORKBOOK_CELLS
    if cell.get(f"{CALC}value-type") == "error":
        found.cells[place] = FailedFormula(text or "#")
    elif formula and not len(cell) and f"{OFFICE}value-type" not in cell.attrib:
        found.cells[place] = UnsavedFormula(formula.removeprefix("of:"))
    elif (shown := _ods_shown(cell, has_formats)) is not None and has_room:
        found.cells |= dict.fromkeys(product(rows, columns), shown)
    height, width = (_repeats(cell, f"{TABLE}number-{way}-spanned") for way in ("rows", "columns"))
    if height * width > 1:
        found.merged[place] = height, width


def _ods_shown(cell: Element, has_formats: bool) -> str | None:
    """Give a date or a number as it is shown, which an .ods file stores beside its value."""
    kind = cell.get(f"{OFFICE}value-type")
    pieces = (piece for line in cell.iterfind(f"{TEXT}p") for piece in _ods_text(line))
    if cell.find(f"{TEXT}p") is None:  # a program wrote it, and no spreadsheet has shown it yet
        return None
    if kind in ("date", "time"):
        return DateCell("".join(pieces).strip())
    if kind not in ("float", "percentage", "currency") or not cell.get(f"{OFFICE}value"):
        return None
    shown, value = "".join(pieces).strip(), f"{float(cell.attrib[f'{OFFICE}value']):.15g}"
    is_plain = shown == value or (not has_formats and shown == f"{value}.0")
    return None if is_plain else FormattedNumber(shown, value)


def _ods_text(line: Element) -> Iterator[str]:
    yield " " if line.tag == f"{TEXT}s" else line.text or ""
    for part in line:
        yield from (*_ods_text(part), part.tail or "")


def _repeats(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))
