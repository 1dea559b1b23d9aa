"""Writes drawings as the pages of a PDF, through reportlab."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from playpress.content.model.art import Picture
from playpress.layouts.drawing import colours
from playpress.layouts.drawing.fingerprint import stamp_name
from playpress.layouts.drawing.fonts import Font
from playpress.layouts.drawing.geometry import PT, UNMOVED, Transform
from playpress.layouts.drawing.outlines import Outline
from playpress.layouts.drawing.shapes import Drawing, Group, Image, Path, Placed, Shape, Stamp, Text
from playpress.layouts.drawing.text import outlined
from playpress.layouts.render.locks import REPORTLAB
from playpress.layouts.render.pdf_text import TextSetter, initial_font
from playpress.layouts.render.rasters import embeddable

Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]

_OPERATORS = str.maketrans(
    {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f " * 6 + "c ", "Z": "h "}
)


class Bookmark(NamedTuple):
    """An entry in a PDF's outline."""

    title: str
    page: int
    """Counted from 1."""
    level: int = 0


def render_pdf(
    pages: Sequence[Drawing],
    *,
    title: str = "",
    grey: bool = False,
    bookmarks: Sequence[Bookmark] = (),
    duplex: Duplex | None = None,
) -> bytes:
    """Write a PDF with one page for each drawing, at its size.

    The same pages always give the same bytes.
    """
    file = io.BytesIO()
    with _reportlab_settings():
        canvas = Canvas(file, invariant=1, pageCompression=1, initialFontName=initial_font())
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("playpress")
        canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            canvas.setViewerPreference("Duplex", duplex)
        painter = _PdfPainter(canvas, _Resources(pages), grey)
        for number, page in enumerate(pages, 1):
            painter.page(page)
            _add_bookmarks(canvas, bookmarks, number)
            canvas.showPage()
        canvas.save()
    return file.getvalue()


@contextmanager
def _reportlab_settings() -> Iterator[None]:
    """Lock reportlab for this thread, and have it write binary streams.

    ASCII ones are slow, and larger.
    """
    with REPORTLAB:
        in_ascii, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = in_ascii


def _add_bookmarks(canvas: Canvas, bookmarks: Sequence[Bookmark], page: int) -> None:
    for n, bookmark in enumerate(bookmarks):
        if bookmark.page == page:
            canvas.bookmarkPage(f"mark{n}")  # reportlab wants a key of its own for each entry
            canvas.addOutlineEntry(bookmark.title, f"mark{n}", bookmark.level)


class _Resources:
    """The fonts, pictures and stamps that must be in a file before its first page.

    A stamp comes after the stamps that it holds.
    """

    def __init__(self, pages: Iterable[Drawing]) -> None:
        self.letters: dict[str, tuple[Font, set[str]]] = {}
        """By the font's name."""
        self.pictures: dict[str, Picture] = {}
        self.stamps: dict[str, Stamp] = {}
        for page in pages:
            self._collect(page.shapes)

    def _collect(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                self._collect(shape.shapes)
            elif isinstance(shape, Text):
                self.letters.setdefault(shape.font.name, (shape.font, set()))[1].update(shape.text)
                if shape.is_shaped:
                    self._collect(outlined(shape).shapes)
            elif isinstance(shape, Placed):
                self._collect(shape.drawing.shapes)
            elif isinstance(shape, Image):
                self.pictures[shape.picture.digest] = shape.picture
            elif isinstance(shape, Stamp) and stamp_name(shape) not in self.stamps:
                self._collect(shape.shapes)
                self.stamps[stamp_name(shape)] = shape


class _PdfPainter:
    def __init__(self, canvas: Canvas, inventory: _Resources, grey: bool) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._grey = grey
        self._text = TextSetter(canvas._doc, inventory.letters.values())
        for name, picture in inventory.pictures.items():
            canvas.beginForm(name, 0, 0, 1, 1)
            image = ImageReader(io.BytesIO(embeddable(picture, grey)))
            canvas.drawImage(image, 0, 0, 1, 1, mask="auto")
            canvas.endForm()
        for name, stamp in inventory.stamps.items():
            canvas.beginForm(name, stamp.box.x, stamp.box.y, stamp.box.right, stamp.box.bottom)
            self._paint(stamp.shapes)
            canvas.endForm()

    def page(self, page: Drawing) -> None:
        """Paint a drawing on the current page, and give the page its size."""
        self._canvas.setPageSize((page.width / PT, page.height / PT))
        self._paint((Group(page.shapes, Transform(1 / PT, 0, 0, -1 / PT, 0, page.height / PT)),))

    def _paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            if isinstance(shape, Path):
                self._write(_path_operators(shape, self._grey))
            elif isinstance(shape, Group):
                self._group(shape)
            elif isinstance(shape, Text):
                if shape.is_shaped:
                    self._group(outlined(shape))
                self._write(f"{_colour(shape.colour, self._grey)} {self._text.operators(shape)}")
            elif isinstance(shape, Stamp):
                self._canvas.doForm(stamp_name(shape))
            elif isinstance(shape, Placed):
                self._paint(shape.drawing.shapes)
            elif isinstance(shape, Image):
                box = shape.box
                self._write(f"q {_matrix((box.width, 0, 0, -box.height, box.x, box.bottom))}")
                self._canvas.doForm(shape.picture.digest)
                self._write("Q")

    def _group(self, group: Group) -> None:
        if group.transform is UNMOVED and not group.clip:
            self._paint(group.shapes)
            return
        clip = f" {_outline_operators(group.clip)}W n" if group.clip else ""
        self._write(f"q {_matrix(group.transform)}{clip}")
        self._paint(group.shapes)
        self._write("Q")


@lru_cache(maxsize=1024)
def _matrix(numbers: tuple[float, ...]) -> str:
    return " ".join([f"{number:z.6f}".rstrip("0").rstrip(".") for number in numbers]) + " cm"


@lru_cache(maxsize=1024)
def _outline_operators(outline: Outline) -> str:
    return (outline.verbs.translate(_OPERATORS) % outline.numbers).replace(".00 ", " ")


@lru_cache(maxsize=4096)
def _colour(colour: str, grey: bool) -> str:
    """Write the operator that sets a fill's colour.

    In capitals it sets a stroke's.
    """
    if grey:
        return f"{colours.channels(colours.grey(colour))[0] / 255:.4f} g"
    return " ".join(f"{channel / 255:.4f}" for channel in colours.channels(colour)) + " rg"


@lru_cache(maxsize=8192)
def _path_operators(path: Path, grey: bool) -> str:
    if not path.outline.verbs or not (path.fill or path.stroke):
        return ""
    fill = f"{_colour(path.fill, grey)} " if path.fill else ""
    rule = "*" if path.even_odd else ""
    if not path.stroke:
        return f"{fill}{_outline_operators(path.outline)}f{rule}"
    dash = " ".join(f"{length:.2f}" for length in path.dash)
    pen = f"{_colour(path.stroke, grey).upper()} {path.width:.3f} w {path.round_ends:d} J 1 j"
    return (
        f"{fill}{pen} [{dash}] 0 d {_outline_operators(path.outline)}{f'B{rule}' if fill else 'S'}"
    )
