"""A sheet's grid tells which columns are hidden, and how wide its merged cells are."""

import io
import zipfile

import pytest

from playpress.content.files.workbooks import Workbook
from playpress.content.model.findings import Source
from tests.content.saving import ods, patched, xlsx, zipped

ROW = list("abcdefg")


def grid(content):
    return Workbook(content, Source("book")).grid("list")


def with_xlsx_columns():
    columns = (
        '<cols><col min="1" max="1" width="9"/><col min="2" max="4" hidden="1" outlineLevel="1"/>'
        '<col min="5" max="6" hidden="false"/><col min="7" max="16384" hidden="true"/></cols>'
    )
    return patched(xlsx({"list": [ROW]}), "<sheetData>", f"{columns}<sheetData>")


def with_ods_columns():
    run = '<table:table-column table:number-columns-repeated="{}" table:visibility="{}"/>'.format
    group = f"<table:table-column-group>{run(3, 'collapse')}</table:table-column-group>"
    columns = f"<table:table-column/>{group}{run(2, 'visible')}{run(16378, 'collapse')}"
    with zipfile.ZipFile(io.BytesIO(ods({"list": [ROW]}))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    content = parts["content.xml"].replace('name="list">', f'name="list">{columns}')
    return zipped(parts | {"content.xml": content})


@pytest.mark.parametrize("save", [with_xlsx_columns, with_ods_columns])
def test_every_column_of_a_hidden_run_is_hidden(save):
    found = grid(save())
    assert sorted(found.hidden_columns) == [1, 2, 3, 6]
    assert found.rows == [ROW]


def merged_in_xlsx():
    rows = [["Class 3"], ["Ann", "Bob", ""], ["Cy"]]
    return xlsx({"list": rows}, merged=["A1:C1", "B2:C3"])


def merged_in_ods():
    def cell(text, rows, columns):
        spans = f'table:number-rows-spanned="{rows}" table:number-columns-spanned="{columns}"'
        inside = f'office:value-type="string"><text:p>{text}</text:p>'
        return f"<table:table-cell {spans} {inside}</table:table-cell>".encode()

    two = b'<table:covered-table-cell table:number-columns-repeated="2"/>'
    return ods({"list": [[cell("Class 3", 1, 3), two], ["Ann", cell("Bob", 2, 2)], ["Cy", two]]})


@pytest.mark.parametrize("save", [merged_in_xlsx, merged_in_ods])
def test_a_merged_cell_has_its_width_in_each_of_its_rows(save):
    found = grid(save())
    assert found.widths == {(0, 0): 3, (1, 1): 2, (2, 1): 2}
    assert found.rows == [["Class 3", ""], ["Ann", "Bob"], ["Cy", "Bob"]]
