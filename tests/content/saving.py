"""Small games, and the ways in which other programs save them."""

import csv
import io
import re
import zipfile
from xml.sax.saxutils import escape

import openpyxl
from PIL import Image

from playpress.pipeline.loading import read

COLOURS = "colour,hex,symbol\nred,#d8352f,heart\nblue,#1c6fd1,drop\n"
TOWN = {
    "game.toml": 'format = 1\nkind = "routes"\ntitle = "Town"\n',
    "colours.csv": COLOURS,
    "attractions.csv": "attraction,x,y,icon\nCafé,0,0,\nZoo,10.5,0,lion\nToy Shop,5,8,\n",
    "spots.csv": (
        "from,to,colour,number\nCafé,Zoo,red,3\nZoo,Café,blue,4\n"
        "Zoo,Toy Shop,red,5\nZoo,Toy Shop,blue,6\n"
    ),
    "journey_cards.csv": "card,colour,number,count\njourney,red,1,3\njourney,blue,2,4\nwild,,,2\n",
    "destination_cards.csv": "from,to,points\nCafé,Toy Shop,2\n",
}
TRACK = {
    "game.toml": "format = 1\n",
    "colours.csv": COLOURS,
    "squares.csv": "square,colour\n1,red\n2,blue\n3,red\n",
}


def save(folder, files):
    """Write files into a folder. None takes one away."""
    for name, content in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            file.unlink()
        else:
            file.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def edit(folder, name, old, new):
    text = (folder / name).read_bytes().decode()
    assert old in text
    return save(folder, {name: text.replace(old, new, 1)})


def append(folder, name, more):
    return save(folder, {name: (folder / name).read_bytes().decode() + more})


def codes(game):
    return [finding.code for finding in read(game).findings]


def places(game):
    """The code, row and column of each finding."""
    return [(found.code, found.row, found.source.column) for found in read(game).findings]


def rows_of(content):
    text = content if isinstance(content, str) else content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline="")))


def delimited(rows, encoding="utf-8", **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue().encode(encoding)


def typed(cell):
    """What a spreadsheet makes of text that is typed into it."""
    if isinstance(cell, str) and re.fullmatch(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]*[1-9])?", cell):
        return float(cell)
    return cell if cell != "" else None


def xlsx(sheets, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([typed(cell) for cell in row])
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods(sheets):
    """As LibreOffice saves it, with the rest of each sheet spelt out as repeated empty cells."""

    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if (value := typed(value)) is None:
            return "<table:table-cell/>"
        kind = f'"float" office:value="{value}"' if isinstance(value, float) else '"string"'
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    rest = '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}" for row in rows)
        + f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table>'
        for name, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{space}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for space in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def patched(workbook, old, new):
    """The workbook with some XML of its first sheet replaced."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet, count = re.subn(old, new, parts["xl/worksheets/sheet1.xml"].decode())
    assert count
    return zipped(parts | {"xl/worksheets/sheet1.xml": sheet})


def picture(size=(4, 2), kind="PNG", mode="RGB", **options):
    Image.new(mode, size).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def svg(inside="<circle r='1'/>", before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 30 20">{inside}</svg>'
