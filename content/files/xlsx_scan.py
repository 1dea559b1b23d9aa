"""Scans the sheets of an Excel workbook."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, fromstring

from playpress.content.files import limits
from playpress.content.files.grid import (
    FailedFormula,
    UnsavedFormula,
)
from playpress.content.files.number_formats import BUILT_IN, formatted
from playpress.content.files.sheet_scan import CellPosition, SheetScan

Show = Callable[[str, str], str | None]
"""Shows a value in the format of a style, or gives None if that style has none."""
REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d+)")
TRUE = ("1", "true")


def scan_xlsx(parts: dict[str, bytes]) -> Iterator[tuple[str, SheetScan]]:
    """Yield each sheet's name and scan, from the XML files of the workbook by name."""
    links = fromstring(parts["xl/_rels/workbook.xml.rels"])
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    strings = fromstring(parts.get("xl/sharedstrings.xml", b"<sst/>"))
    if int(strings.get("uniqueCount", 0)) > limits.WORKBOOK_MARKUP:
        raise ValueError("it claims more strings than it holds")
    lengths = [sum(map(len, string.itertext())) for string in strings]
    book = fromstring(parts["xl/workbook.xml"])
    codes = _format_codes(fromstring(parts.get("xl/styles.xml", b"<styleSheet/>")))
    from_1904 = any(each.get("date1904") in TRUE for each in book.iterfind("{*}workbookPr"))

    def show(value: str, style: str) -> str | None:
        code = codes.get(style)
        return formatted(float(value), code, from_1904=from_1904) if code else None

    for sheet in book.iterfind(".//{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        part = "xl/" + targets[link].removeprefix("/").removeprefix("xl/")
        found = _xlsx_sheet(fromstring(parts.pop(part)), lengths, show)
        found.is_hidden = sheet.get("state", "visible") != "visible"
        found.has_pictures = _has_pictures(part, parts)
        yield sheet.attrib["name"], found


def _format_codes(styles: Element) -> dict[str, str]:
    """Give the number format of each style that has one, by the style's number."""
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN | {int(each.get("numFmtId", 0)): each.get("formatCode", "") for each in own}
    used = (int(each.get("numFmtId", 0)) for each in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(style): codes[number] for style, number in enumerate(used) if number in codes}


def _has_pictures(sheet: str, parts: dict[str, bytes]) -> bool:
    links = parts.get(f"xl/worksheets/_rels/{sheet.rpartition('/')[2]}.rels", b"").decode()
    drawings = re.findall(r"drawings/(\w+\.xml)", links.lower())
    return any(b"media/" in parts.get(f"xl/drawings/_rels/{name}.rels", b"") for name in drawings)


def _xlsx_sheet(sheet: Element, lengths: list[int], show: Show) -> SheetScan:
    found = SheetScan()
    space = sheet.tag[: sheet.tag.find("}") + 1]
    lines = list(sheet.iter(f"{space}row"))
    cells = (cell for line in lines for cell in line if cell.tag == f"{space}c")
    if sum(1 for _ in cells) != sum(
        part.tag.endswith("}c") or part.tag == "c" for part in sheet.iter()
    ):
        raise ValueError("a cell stands outside the rows")
    row = -1
    for line in lines:
        row, column = int(line.get("r", row + 2)) - 1, -1
        if line.get("hidden") in TRUE:
            found.hidden_rows.add(row)
        for cell in line:
            place = _place(named) if (named := cell.get("r")) else (row, column + 1)
            column = place[1]
            if len(cell):
                found.reach(*place)
                if cell.get("t") == "s" and (value := cell.findtext(f"{space}v")):
                    found.letters += lengths[int(value)]
                elif (text := _xlsx_cell(cell, space, show)) is not None:
                    found.cells[place] = text
                    found.letters += len(text)
    for merge in sheet.iter(f"{space}mergeCell"):
        first, _, last = merge.attrib["ref"].partition(":")
        (top, left), (bottom, right) = _place(first), _place(last or first)
        found.merged[top, left] = bottom - top + 1, right - left + 1
    for run in sheet.iter(f"{space}col"):
        if run.get("hidden") in TRUE or run.get("width") == "0":
            found.hide_columns(int(run.attrib["min"]) - 1, int(run.attrib["max"]))
    return found


def _xlsx_cell(cell: Element, space: str, show: Show) -> str | None:
    """Give a cell that is flawed or is a number with a format, or else None."""
    kind, value, formula = (
        cell.get("t", "n"),
        cell.findtext(f"{space}v"),
        cell.findtext(f"{space}f"),
    )
    if kind == "e":
        return FailedFormula(value or "#")
    if formula is not None and not value and (value is None or kind != "str"):
        return UnsavedFormula(f"={formula}")
    return show(value, cell.get("s", "0")) if value and kind == "n" else None


def _place(reference: str) -> CellPosition:
    parts = REFERENCE.fullmatch(reference.upper())
    if not parts or not int(parts[2]):
        raise ValueError(f"no cell is called {reference}")
    column = 0
    for letter in parts[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(parts[2]) - 1, column - 1
