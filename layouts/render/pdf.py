"""Writes drawings as the pages of a PDF, through reportlab."""

import io
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple, Self

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from playpress.content.files.cache import cached
from playpress.content.model.stored_file import checksum_of
from playpress.layouts.drawing import colours
from playpress.layouts.drawing.fingerprint import stamp_name
from playpress.layouts.drawing.fonts import Font
from playpress.layouts.drawing.geometry import PT, UNMOVED, Box, Transform
from playpress.layouts.drawing.outlines import Outline
from playpress.layouts.drawing.shapes import Drawing, Group, Image, Path, Placed, Shape, Stamp, Text
from playpress.layouts.drawing.text import outlined
from playpress.layouts.render.locks import REPORTLAB
from playpress.layouts.render.pdf_text import TextSetter, initial_font
from playpress.layouts.render.picture_uses import PictureUse, image_name, picture_uses
from playpress.layouts.render.png_files import png_chunks, png_layers
from playpress.layouts.render.rasters import PRINT_DPI, Raster, raster_for

Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]
Letters = Mapping[str, tuple[Font, set[str]]]
"""By the font's name."""

_OPERATORS = str.maketrans(
    {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f " * 6 + "c ", "Z": "h "}
)

COLOUR_SPACES = {0: ("DeviceGray", 1), 2: ("DeviceRGB", 3)}
"""With the number of its channels, by a PNG's colour type."""


class Bookmark(NamedTuple):
    """An entry in a PDF's outline."""

    title: str
    page: int
    """Counted from 1."""
    level: int = 0


class Shared(NamedTuple):
    """The letters and rendered SVG art of one file, for others to embed in the very same way."""

    letters: Letters
    pictures: Mapping[str, PictureUse]

    @classmethod
    def of(cls, pages: Sequence[Drawing]) -> Self:
        """Find what these pages use. Photos are left out, as each file scales its own."""
        resources = _Resources(pages)
        uses = picture_uses(pages).items() if resources.has_pictures else ()
        return cls(resources.letters, {n: use for n, use in uses if use.picture.format == "svg"})


def render_pdf(
    pages: Sequence[Drawing],
    *,
    title: str = "",
    language: str | None = None,
    grey: bool = False,
    bookmarks: Sequence[Bookmark] = (),
    duplex: Duplex | None = None,
    dpi: float = PRINT_DPI,
    bleed: float | None = None,
    shared: Shared | None = None,
) -> bytes:
    """Write a PDF with one page for each drawing, at its size.

    Pictures get no more than `dpi`. With `bleed`, each page says that it is trimmed by so much.
    The same pages always give the same bytes. Two files with the same `shared`, which must cover
    their pages, also store alike any page that both have.
    """
    resources = _Resources(pages)
    letters, pictures = shared or Shared({}, {})
    resources.letters |= letters
    uses = picture_uses(pages).items() if resources.has_pictures else ()
    rasters = {name: raster_for(pictures.get(name, use), dpi, grey=grey) for name, use in uses}
    with _reportlab_settings():
        canvas = Canvas(
            None, invariant=1, pageCompression=1, initialFontName=initial_font(), lang=language
        )
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("playpress")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        if duplex:
            canvas.setViewerPreference("Duplex", duplex)
        painter = _PdfPainter(canvas, resources, rasters, grey)
        for number, page in enumerate(pages, 1):
            painter.page(page)
            if bleed is not None:
                canvas.setBleedBox(_in_points(page.box))
                canvas.setTrimBox(_in_points(page.box.inset(bleed)))
            _add_bookmarks(canvas, bookmarks, number)
            canvas.showPage()
            # reportlab would keep every page as text until the end.
            stored = canvas._doc.Pages.pages[-1]
            stored.Contents, stored.stream = _packed(stored.stream), None
        pdf: bytes = canvas.getpdfdata()
        # reportlab's objects refer to one another, so they would keep a copy of every photo.
        canvas._doc.idToObject.clear()
    return pdf


def _in_points(box: Box) -> list[float]:
    return [length / PT for length in (box.x, box.y, box.right, box.bottom)]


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


def _packed(operators: str) -> pdfdoc.PDFStream:
    packed = pdfdoc.PDFDictionary({"Filter": "/FlateDecode"})
    return pdfdoc.PDFStream(packed, _compressed(operators))


@lru_cache(maxsize=256)  # the same sheet of backs comes often, and the same stamp in several files
def _compressed(operators: str) -> bytes:
    return zlib.compress(operators.encode(), 4)  # 5% larger than the usual level, in 2/3 the time


def _add_bookmarks(canvas: Canvas, bookmarks: Sequence[Bookmark], page: int) -> None:
    for n, bookmark in enumerate(bookmarks):
        if bookmark.page == page:
            canvas.bookmarkPage(f"mark{n}")  # reportlab wants a key of its own for each entry
            canvas.addOutlineEntry(bookmark.title, f"mark{n}", bookmark.level)


def _add_picture(canvas: Canvas, name: str, raster: Raster) -> None:
    """Store a picture as a form of one unit square."""
    _add_image(canvas._doc, f"{name}p", raster)
    x, y, width, height = raster.part
    canvas.beginForm(name, 0, 0, 1, 1)
    canvas.addLiteral(_matrix((width, 0, 0, height, x, 1 - y - height)))
    canvas.doForm(f"{name}p")
    canvas.endForm()


def _end_stamp(canvas: Canvas, name: str, *, as_one: bool) -> None:
    """End a form, and add what reportlab leaves out: its opacities, and its fading as one thing.

    Otherwise the shapes of an emoji would show through one another.
    """
    # reportlab would put the operators through a slow codec for text, which ASCII does not need.
    contents = _packed("\n".join(canvas._code))
    canvas._code.clear()
    canvas.endForm()
    form = canvas._doc.idToObject[canvas._doc.getXObjectName(name)]
    uses = {
        "Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts),
        "XObject": form.XObjects,
        "ExtGState": getattr(form, "ExtGState", None),
    }
    form.Contents = contents
    form.Resources = pdfdoc.PDFDictionary({key: used for key, used in uses.items() if used})
    if as_one:
        contents.dictionary["Group"] = pdfdoc.PDFDictionary({"S": pdfdoc.PDFName("Transparency")})


class _Resources:
    """The fonts and stamps that must be in a file before its first page.

    A stamp comes after the stamps that it holds.
    """

    def __init__(self, pages: Iterable[Drawing]) -> None:
        self.letters: dict[str, tuple[Font, set[str]]] = {}
        """By the font's name."""
        self.has_pictures = False
        self.stamps: dict[str, Stamp] = {}
        self.see_through: set[str] = set()
        """The names of the stamps that are somewhere less than opaque."""
        self._seen: set[tuple[Drawing, bool]] = set()
        for page in pages:
            self._collect(page.shapes)

    def _collect(self, shapes: Iterable[Shape], see_through: bool = False) -> None:
        for shape in shapes:
            if isinstance(shape, Group):
                self._collect(shape.shapes, see_through or shape.opacity < 1)
            elif isinstance(shape, Text):
                self.letters.setdefault(shape.font.name, (shape.font, set()))[1].update(shape.text)
                if shape.is_shaped:
                    self._collect(outlined(shape).shapes)
            elif isinstance(shape, Placed) and (shape.drawing, see_through) not in self._seen:
                self._seen.add((shape.drawing, see_through))
                self._collect(shape.drawing.shapes, see_through)
            elif isinstance(shape, Image):
                self.has_pictures = True
            elif isinstance(shape, Stamp):
                if (name := stamp_name(shape)) not in self.stamps:
                    self._collect(shape.shapes)
                    self.stamps[name] = shape
                if see_through:
                    self.see_through.add(name)


class _PdfPainter:
    def __init__(
        self, canvas: Canvas, inventory: _Resources, rasters: Mapping[str, Raster], grey: bool
    ) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._grey, self._opacity = grey, 1.0
        self._text = TextSetter(canvas._doc, inventory.letters.values())
        for name, raster in rasters.items():
            _add_picture(canvas, name, raster)
        for name, stamp in inventory.stamps.items():
            canvas.beginForm(name, stamp.box.x, stamp.box.y, stamp.box.right, stamp.box.bottom)
            self._paint(stamp.shapes)
            _end_stamp(canvas, name, as_one=name in inventory.see_through)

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
                self._canvas.doForm(image_name(shape))
                self._write("Q")

    def _see_through(self, group: Group) -> None:
        canvas, outer = self._canvas, self._opacity
        self._opacity = round(outer * group.opacity, 3)
        canvas.saveState()
        canvas.setFillAlpha(self._opacity)
        canvas.setStrokeAlpha(self._opacity)
        self._group(group._replace(opacity=1))
        canvas.restoreState()
        self._opacity = outer

    def _group(self, group: Group) -> None:
        if group.opacity < 1:
            self._see_through(group)
            return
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


def _add_image(document: Any, name: str, raster: Raster) -> None:
    """Store a picture under a name.

    reportlab's own `drawImage` would decode a JPEG just to name it, and keep the pixels.
    """
    if raster.format == "jpeg":
        image = pdfdoc.PDFImageXObject(name)
        image.loadImageFromJPEG(io.BytesIO(raster.content))
    elif not (image := _packed_png(png := raster.content)):
        layers = cached(partial(png_layers, png), "split", checksum_of(png))
        image, *mask = map(_packed_png, layers)
        if mask:
            image.dictionary["SMask"] = document.Reference(*mask, f"{name}m")
    document.addForm(name, image)


def _packed_png(png: bytes) -> Any:
    """Give an opaque PNG's own packed pixels as an image, or None for any other PNG."""
    chunks = [(kind, chunk[8:-4]) for kind, chunk in png_chunks(png)]  # less length and checksum
    width, height, bits, colour_type, is_interlaced = struct.unpack(">IIBBxxB", chunks[0][1])
    if bits != 8 or is_interlaced or colour_type not in COLOUR_SPACES:
        return None
    space, channels = COLOUR_SPACES[colour_type]
    names = {"Type": "XObject", "Subtype": "Image", "ColorSpace": space, "Filter": "FlateDecode"}
    rows = {"Predictor": 15, "Colors": channels, "Columns": width}
    keys = {"Width": width, "Height": height, "BitsPerComponent": 8}
    keys |= {key: pdfdoc.PDFName(name) for key, name in names.items()}
    return pdfdoc.PDFStream(
        pdfdoc.PDFDictionary(keys | {"DecodeParms": pdfdoc.PDFDictionary(rows)}),
        b"".join(content for kind, content in chunks if kind == b"IDAT"),
    )
