"""Holds an export's options, pictures and texts, and makes the plainest: a picture of each part."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playpress.content.model.findings import NOWHERE, Finding, GameError, error
from playpress.content.model.ids import distinct
from playpress.content.writing.notation import csv_file
from playpress.kit.drawings import GameDrawings
from playpress.kit.file_names import file_name
from playpress.layouts.components.parts import Deck
from playpress.layouts.drawing.component_kind import Form
from playpress.layouts.drawing.geometry import INCH, Box, Transform
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Group,
    Shape,
    clipped,
    drawing,
    moved,
)
from playpress.layouts.drawing.traverse import bounds
from playpress.layouts.render.png import pixel_pages
from playpress.layouts.render.rasters import PRINT_DPI
from playpress.layouts.sheets.loose_pages import PrintJob

USUAL_DICE = (4, 6, 8, 10, 12, 20)
PIXEL = INCH / PRINT_DPI
MOST_PIXELS = 120_000_000
COLUMNS = ("id", "name", "quantity", "file", "back", "width", "height")


@dataclass(frozen=True)
class ExportOptions:
    """The resolution and bleed of an export's pictures, and where they will be found."""

    dpi: int = PRINT_DPI
    bleed: float = 0
    """In millimetres."""
    base_url: str | None = None
    folder: Path = Path()
    """Where the files will lie."""
    version: str = ""


class ExportImage(NamedTuple):
    """One picture. Its shapes are measured in pixels."""

    width: int
    height: int
    shapes: tuple[Shape, ...]
    dpi: float = PRINT_DPI


@dataclass(frozen=True)
class ExportFiles:
    """An export's pictures and other files by name, with any warnings about them."""

    pictures: Mapping[str, ExportImage]
    texts: Mapping[str, bytes]
    """The first says what the pictures are."""
    findings: tuple[Finding, ...] = ()
    jobs: Sequence[PrintJob] = ()
    """What its PDFs were made from, if they are to be read back."""

    def rendered(self, credit: str) -> Iterator[tuple[str, bytes]]:
        """Render the pictures one at a time, and yield each name with its PNG.

        Each carries the credit, since pictures travel alone.
        """
        names: dict[int, list[str]] = defaultdict(list)  # one back may stand under many names
        for name, picture in self.pictures.items():
            names[id(picture)].append(name)
        pictures = [self.pictures[first] for first, *_ in names.values()]
        pages = [
            Drawing(p.width * PIXEL, p.height * PIXEL, (moved((0, 0), *p.shapes, scale=PIXEL),))
            for p in pictures
        ]
        for picture, page in zip(pictures, pixel_pages(pages, PRINT_DPI), strict=True):
            png = page.png(picture.dpi, credit)
            yield from ((name, png) for name in names[id(picture)])


def scaled_to_fill(cell: Box, art: Drawing, bleed: float = 0) -> Group:
    """Scale the art, with that much of its bleed, evenly until it fills the cell, and clip it."""
    shown = art.box.inset(-bleed)
    onto = Transform.onto(shown, cell.covering(shown.width, shown.height))
    return clipped(cell, Group(art.shapes, onto))


def export_image(art: Drawing, dpi: float, bleed: float = 0) -> ExportImage:
    """Make a picture of a drawing at that resolution, with that much of its bleed."""
    sides = (art.width + 2 * bleed, art.height + 2 * bleed)
    width, height = (max(1, round(side * dpi / INCH)) for side in sides)
    return ExportImage(width, height, (scaled_to_fill(Box(0, 0, width, height), art, bleed),), dpi)


def picture_names(components: Iterable[Component]) -> dict[str, str]:
    """Give each id a file name that is unlike the others, even on a disk that ignores case."""
    ids = list(dict.fromkeys(component.id for component in components))
    names = distinct([file_name(each.casefold()) for each in ids], ids)
    return {each: f"{name}.png" for each, name in zip(ids, names, strict=True)}


def backs_of(cards: Iterable[Component]) -> list[Component]:
    """List the different backs of these cards, each once."""
    return list(dict.fromkeys(card.back for card in cards if card.back))


def usual_die(die: Component) -> int | None:
    """Give the number of a die's sides, if it has a usual shape and counts from 1 up."""
    sides = len(die.faces)
    return sides if sides in USUAL_DICE and die.faces == tuple(range(1, sides + 1)) else None


def books_of(drawings: GameDrawings) -> dict[str, Sequence[Component]]:
    """Give the pages of the rulebook and of the list of answers, if it has them, by their part."""
    books = {"rulebook": drawings.leaves, "answers": drawings.answers}
    return {part: leaves for part, leaves in books.items() if leaves}


def decks_of(drawings: GameDrawings) -> Sequence[Deck]:
    """List the game's decks, with the players' reminder cards as one more."""
    parts, theme = drawings.parts, drawings.theme
    cards = tuple(piece for piece in parts.pieces if piece.kind.form is Form.CARD)
    reminders = Deck("reminders", theme.words("export.reminders"), cards, theme.palette.ink)
    return [deck for deck in (*parts.decks, reminders) if deck.cards]


def export_components(drawings: GameDrawings, options: ExportOptions) -> ExportFiles:
    """Export every component and back as a PNG, with a table of their quantities."""
    components = [*drawings.parts, *drawings.boxes]
    everything = {each.id: each for each in (*components, *backs_of(components))}
    names = picture_names(everything.values())
    pictures = {}
    for each in everything.values():
        art = _with_overhang(each.drawing) if each.kind.overhangs else each.drawing
        picture = export_image(art, options.dpi, min(options.bleed, each.drawing.bleed))
        if (pixels := picture.width * picture.height) > MOST_PIXELS:
            message = f"At {options.dpi} dpi, {each.name} would have {pixels:,} pixels."
            fix = f"Choose a --dpi of {int(options.dpi * (MOST_PIXELS / pixels) ** 0.5)} or less."
            raise GameError(error("export-too-large", NOWHERE, message, fix=fix))
        pictures[names[each.id]] = picture
    rows = []
    for each in components:
        file, back = names[each.id], each.back and names[each.back.id]
        rows.append((each.id, each.name, each.count, file, back, *pictures[file][:2]))
    return ExportFiles(pictures, {"quantities.csv": csv_file([COLUMNS, *rows])})


def _with_overhang(art: Drawing) -> Drawing:
    """Enlarge a drawing's box until it holds all of its art."""
    box = Box.holding([*art.box.corners, *(bounds(Group(art.shapes)) or art.box).corners])
    return drawing(box, moved((-box.x, -box.y), *art.shapes))
