"""Exports a game as PDFs for a local print shop, with a sheet of sizes and quantities."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from playpress.content.model.ids import distinct
from playpress.content.writing.notation import csv_file
from playpress.exporting.files import ExportFiles, ExportOptions, books_of, decks_of
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import file_name
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.shapes import Component, Drawing
from playpress.layouts.render.pdf import render_pdf
from playpress.layouts.sheets.loose_pages import BLEED, PrintJob
from playpress.layouts.sheets.specification import specification

SPECIFICATION, QUANTITIES = "specification.pdf", "quantities.csv"
COLUMNS = ("file", "page", "back_page", "id", "name", "quantity", "width", "height", "shape")


def export_for_print(drawings: GameDrawings, options: ExportOptions) -> ExportFiles:
    """Export a PDF of each deck, set of pieces, board, box and book, and say what they are."""
    game, jobs = drawings.game, print_jobs(drawings)

    def pdf(pages: Sequence[Drawing], title: str, bleed: float | None = BLEED) -> bytes:
        title = f"{game.title} – {title}"
        return render_pdf(pages, title=title, language=game.printed_language, bleed=bleed)

    sheet = specification(jobs, game.title, options.version, drawings.theme)
    files = {
        SPECIFICATION: pdf(sheet, game.words("export.specification"), None),
        QUANTITIES: csv_file([COLUMNS, *(row for job in jobs for row in _rows(job))]),
    }
    for job in jobs:
        files[job.file] = pdf([page.drawing for page in job.pages()], job.title)
        if line := job.cut_line():
            files[f"{job.file.removesuffix('.pdf')}-cut.pdf"] = pdf([line], job.title)
    return ExportFiles({}, files, jobs=jobs)


def print_jobs(drawings: GameDrawings) -> list[PrintJob]:
    """Sort the game's components into files, whose names differ even if case is ignored."""
    groups = list(_groups(drawings))
    paths = [path for path, _, _ in groups]
    names = distinct([file_name(path.casefold()) for path in paths], paths)
    return [PrintJob(f"{name}.pdf", *group[1:]) for name, group in zip(names, groups, strict=True)]


def _groups(drawings: GameDrawings) -> Iterator[tuple[str, str, Sequence[Component]]]:
    parts, words = drawings.parts, drawings.game.words
    yield from ((board.id, board.name, [board]) for board in parts.all_boards)
    for deck in decks_of(drawings):
        yield f"deck/{deck.name}", deck.title or words("parts.cards"), deck.cards
    yield from ((f"pieces/{each.name}", each.title, each.cards) for each in parts.piece_sets)
    tokens = (piece for piece in parts.pieces if piece.kind.form is not Form.CARD)
    for _, alike in groupby(sorted(tokens, key=_sort), key=_sort):
        first, *rest = pieces = list(alike)
        if rest:
            yield f"{first.kind.name}s", words("parts.tokens"), pieces
        else:
            yield first.id, first.name, pieces
    for each in filter(None, (*drawings.boxes, parts.score_sheet)):
        yield each.id, each.name, [each]
    yield from ((part, words(f"parts.{part}"), book) for part, book in books_of(drawings).items())


def _sort(piece: Component) -> tuple[str, float, float]:
    return piece.kind.name, piece.drawing.width, piece.drawing.height


def _rows(job: PrintJob) -> Iterator[tuple[object, ...]]:
    size = (round(side, 2) for side in job.trim[2:])
    cut = (*size, job.components[0].drawing.cut_as if job.cut_line() else "rectangle")
    for each, page, back_page in job.page_numbers():
        yield job.file, page, back_page, each.id, each.name, each.count, *cut
