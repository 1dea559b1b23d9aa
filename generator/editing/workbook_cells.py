"""Changes cells within the XML of an .xlsx file, and copies every other part of it as it is.

A round trip through openpyxl would drop styles within cells, sparklines, checkboxes, newer
drop-downs and the results of formulas.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from lxml import etree

from playpress.content.files.grid import column_name
from playpress.content.files.workbook_scan import REFERENCE, cell_position
from playpress.content.reading.tables import Table
from playpress.editing.saving import refusal
from playpress.editing.table_files import TableEdits

BOOK, LINKS, CHAIN = "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/calcchain.xml"
BEFORE_CALCULATION = ("sheets", "functionGroups", "externalReferences", "definedNames")
ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
NOT_PLAIN = "This cell is merged or has a formula. Change it in a spreadsheet."
SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def edit_workbook(
    content: bytes, revisions: Sequence[TableEdits], frozen: Iterable[Table] = ()
) -> bytes:
    """Apply edits to a workbook, or raise GameError if more than those cells would change.

    No row moves, since formulas may point at it: a removed row is emptied. In the `frozen` tables,
    each formula that is read gives way to its result.
    """
    book = _Workbook(content)
    for table in frozen:
        for formula in list(book.formulas(table)):
            if not formula.get("ref") or len(set(re.findall("[A-Z]+", formula.get("ref")))) == 1:
                book.drop_formula(formula, table)
    for revision in revisions:
        edited = dict(revision.changed)
        for index in revision.removed:
            edited[index] = {
                n: None for n, cell in enumerate(revision.table.grid.rows[index]) if cell
            }
        used = {index for index, _ in revision.table.grid.filled_rows()}
        for index, cells in revision.added:
            is_gap = revision.table.header < index < revision.end and index not in used
            used.add(index := index if is_gap else max(used) + 1)
            edited[index] = cells
        book.write(revision.table, edited)
    return book.saved()


def has_formulas(content: bytes, tables: Iterable[Table]) -> bool:
    """Tell whether any column that is read from a workbook's sheets holds a formula."""
    book = _Workbook(content)
    return any(True for table in tables for _ in book.formulas(table))


class _Workbook:
    """The parts of a workbook that has been read as a game, and so is known to be of sound size."""

    def __init__(self, content: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(content))
        self._names = {name.lower(): name for name in self._archive.namelist()}
        self._part = cache(lambda name: etree.fromstring(self._archive.read(self._names[name])))
        self._changed: set[str] = set()

    def formulas(self, table: Table) -> Iterator[Any]:
        """Yield the formulas in the columns that are read."""
        for formula in self._part(self._sheet_of(table)).iterfind("{*}sheetData/*/*/{*}f"):
            cell = formula.getparent()
            place = (
                cell_position(cell.get("r"))[1] if cell.get("r") else cell.getparent().index(cell)
            )
            if place in table.columns.values():
                yield formula

    def drop_formula(self, formula: Any, table: Table) -> None:
        """Leave only a formula's result. Excel rebuilds its list of formulas if that is missing."""
        formula.getparent().remove(formula)
        self._changed.add(self._sheet_of(table))
        if self._names.pop(CHAIN, None):
            for name in (LINKS, "[content_types].xml"):
                self._changed.add(name)
                for entry in self._part(name).xpath("*[contains(@Target|@PartName, 'calcChain')]"):
                    entry.getparent().remove(entry)

    def write(self, table: Table, rows: Mapping[int, Mapping[int, object]]) -> None:
        """Put values into a table's sheet, by the indices of their rows and columns."""
        self._changed.add(name := self._sheet_of(table))
        sheet = self._part(name)
        shared = [each.get("ref") for each in sheet.iter("{*}mergeCell", "{*}f") if each.get("ref")]
        for index, values in rows.items():
            row = _numbered_child(sheet.find("{*}sheetData"), "row", index, "{row}")
            for place, value in values.items():
                cell = _numbered_child(row, "c", place, f"{{column}}{index + 1}")
                formula = cell.find("{*}f")
                if any(_is_tied(index, place, area) for area in shared) or (
                    formula is not None and value is not None
                ):
                    raise refusal(NOT_PLAIN)
                if formula is not None:
                    self.drop_formula(formula, table)
                if not cell.get("s") and not len(cell) and (style := _style(sheet, row, place)):
                    cell.set("s", style)
                _fill(cell, value)
            for dimension in sheet.iterfind("{*}dimension"):
                _extend(dimension, index, max(values, default=0))

    def saved(self) -> bytes:
        """Pack the parts again. A spreadsheet is asked to work out its formulas on opening."""
        sheets = (own for name, own in self._names.items() if name.startswith("xl/worksheets/"))
        if any(re.search(rb"<(\w+:)?f[ >]", self._archive.read(name)) for name in sheets):
            book = self._part(BOOK)
            if book.find("{*}calcPr") is None:
                *_, last = book.iterchildren(*(f"{{*}}{name}" for name in BEFORE_CALCULATION))
                last.addnext(_child(book, "calcPr"))
            if book.find("{*}calcPr").get("fullCalcOnLoad") != "1":
                book.find("{*}calcPr").set("fullCalcOnLoad", "1")
                self._changed.add(BOOK)
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, own in self._names.items():
                content = self._archive.read(own)
                if name in self._changed:
                    content = etree.tostring(self._part(name), encoding="UTF-8", standalone=True)
                archive.writestr(zipfile.ZipInfo(own), content, zipfile.ZIP_DEFLATED)
        return packed.getvalue()

    def _sheet_of(self, table: Table) -> str:
        sought = "//*[local-name()='sheet'][@name=$name]/@*[local-name()='id']"
        [link] = self._part(BOOK).xpath(sought, name=table.source.sheet)
        target: str = self._part(LINKS).xpath("string(*[@Id=$link]/@Target)", link=link)
        return "xl/" + target.lower().removeprefix("/").removeprefix("xl/")


def _child(parent: Any, tag: str) -> Any:
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, tag))


def _numbered_child(parent: Any, tag: str, wanted: int, reference: str) -> Any:
    """Find or insert a row or a cell. One with no reference follows the one before it."""

    def refer(child: Any, index: int) -> Any:
        child.set("r", reference.format(row=index + 1, column=_letters(index)))
        return child

    index, position = -1, 0
    for child in parent.iterchildren(f"{{*}}{tag}"):
        if stated := child.get("r"):
            index = cell_position(stated)[1] if tag == "c" else int(stated) - 1
        else:
            refer(child, index := index + 1)
        if index == wanted:
            return child
        if index > wanted:
            break
        position += 1
    parent.attrib.pop("spans", None)  # a hint of which cells a row has
    parent.insert(position, new := refer(_child(parent, tag), wanted))
    return new


def _letters(place: int) -> str:
    return column_name(place).removeprefix("column ")


def _is_tied(index: int, place: int, area: str) -> bool:
    """Tell whether a cell shares its value with others. A merged row's first is its own."""
    corners = [cell_position(each[0]) for each in REFERENCE.finditer(area)]
    (top, left), (bottom, right) = corners[0], corners[-1]
    is_own = top == bottom and place == left
    return top <= index <= bottom and left <= place <= right and not is_own


def _style(sheet: Any, row: Any, place: int) -> str:
    """Give the style in which a spreadsheet shows a cell that is not stored."""
    sought = "string(*[local-name()='cols']/*[@min <= $n and @max >= $n]/@style)"
    return str(row.get("s", "") if row.get("customFormat") else sheet.xpath(sought, n=place + 1))


def _fill(cell: Any, value: object) -> None:
    is_switch = cell.get("t") == "b" and str(value).upper() in ("TRUE", "FALSE")  # as a checkbox
    cell[:] = []
    for name in ("t", "cm", "vm"):
        cell.attrib.pop(name, None)
    if is_switch:
        cell.set("t", "b")
        _child(cell, "v").text = str(int(str(value).upper() == "TRUE"))
    elif isinstance(value, int | float):
        _child(cell, "v").text = repr(value)
    elif value is not None:
        cell.set("t", "inlineStr")
        text = _child(_child(cell, "is"), "t")
        text.set(SPACE, "preserve")
        text.text = ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", str(value))


def _extend(dimension: Any, index: int, place: int) -> None:
    first, _, last = dimension.get("ref", "A1").partition(":")
    bottom, right = cell_position(last or first)
    dimension.set("ref", f"{first}:{_letters(max(right, place))}{max(bottom, index) + 1}")
