"""The sheet that tells a print shop what each file is, how large it is and how many to make."""

from collections.abc import Iterator, Sequence

from playpress.layouts.components.motifs import logo
from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import polyline
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing, stroke
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.loose_pages import BLEED, BOOK_PAGE, PrintJob
from playpress.layouts.sheets.reprint import caption

PAGE = Box(0, 0, *BOOK_PAGE)
ROW, ROWS = 19.0, 11
WIDTHS = {"picture": 24, "file": 50, "size": 38, "quantity": 22, "how": 46}


def specification(
    jobs: Sequence[PrintJob], title: str, version: str, theme: Theme
) -> list[Drawing]:
    """Draw a table with a row for each file, on as many pages as it takes."""
    words, pages = theme.words, []
    head, rest = PAGE.inset(15, 14).split_top(18, 2)
    note, rest = rest.split_top(16, 1)
    headings, body = rest.split_top(6, 1)
    name, what = head.split_left(90, 4)
    (what, code), credit = what.split_top(12), Box(body.x, body.bottom - 7, body.width, 7)
    frame = [
        logo(title, name, theme, 44, "left"),
        fit(words("export.specification"), what, theme.display(20), "right"),
        fit(words("sheets.version", code=version), code, theme.text(10), "right"),
        fit(words("export.note", bleed=f"{BLEED:g}"), note, theme.text(10), "left"),
        fit(words("guide.credit"), credit, theme.text(7), "left"),
    ]
    for key, cell in list(_cells(headings).items())[1:]:
        frame.append(fit(words(f"export.{key}"), cell, theme.bold(10), "left"))
    for first in range(0, len(jobs), ROWS):
        shapes: list[Shape] = [*frame]
        for place, job in enumerate(jobs[first : first + ROWS]):
            shapes += _row(job, body.split_top(ROW)[0].moved(0, place * ROW), theme)
        pages.append(drawing(PAGE, *shapes))
    return pages


def _cells(row: Box) -> dict[str, Box]:
    cells = {}
    for key, width in WIDTHS.items():
        cells[key], row = row.split_left(width - 2, 2)
    return cells


def _row(job: PrintJob, row: Box, theme: Theme) -> Iterator[Shape]:
    words, cells, first = theme.words, _cells(row.inset(0, 1.5)), job.components[0]
    yield stroke(polyline(row.at(0, 0), row.at(1, 0)), lighter(theme.dark, 0.7), 0.2)
    yield miniature(first.drawing, cells["picture"])
    name, file = cells["file"].inset(0, 2).split_top(5.5, 0.5)
    yield caption(job.title, name, theme.display(12), "left")
    yield caption(job.file, file, theme.text(9.5), "left")
    size = f"{job.trim.width:.4g} × {job.trim.height:.4g} mm"
    shape = words(f"export.{first.drawing.cut_as}") if job.cut_line() else ""
    yield fit(f"{size}\n{shape}".strip(), cells["size"], theme.text(10.5), "left")
    is_book = first.kind.form is Form.PAGE
    count = 1 if is_book else sum(each.count for each in job.components)
    yield fit(str(count), cells["quantity"], theme.display(14), "left")
    how = words("export.pages" if is_book else "export.designs", count=len(job.components))
    yield fit(f"{how} {words(f'export.{_sides(job)}')}", cells["how"], theme.text(9.5), "left")


def _sides(job: PrintJob) -> str:
    """Give the key of the sentence that says what goes on the reverse."""
    if job.components[0].kind.form is Form.PAGE:
        return "in_order"
    backs = {each.back for each in job.components}
    return "own_backs" if len(backs) > 1 else "one_back" if any(backs) else "no_back"
