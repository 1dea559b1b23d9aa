"""The small things that handouts are made of: phrases, pictures, and places to write in."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from playpress.content.model.art import Icon
from playpress.content.model.game import AnyGame
from playpress.content.model.text import Run, SourcedText, source_of
from playpress.content.model.theme import PLAYERS
from playpress.content.model.words import BLANK
from playpress.layouts.components.die import die_face
from playpress.layouts.components.pieces import badge
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.miniature import enlarged, miniature
from playpress.layouts.drawing.outlines import circle, polyline, rectangle
from playpress.layouts.drawing.runs import Runs, runs_of
from playpress.layouts.drawing.shapes import (
    Drawing,
    Group,
    Path,
    Shape,
    Zone,
    drawing,
    group,
    moved,
    stroke,
)
from playpress.layouts.drawing.text import SMALLEST, fit, label
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import texts, zones

GIVENS = ("number", "pips", "action", "question")


def sentences(parts: Iterable[Runs], between: str = " ") -> Runs:
    """Join the parts that are not empty."""
    return tuple(run for part in parts if part for run in (Run(between), *part))[1:]


def lineup(items: Sequence[Drawing], box: Box, gap: float = 2, across: float = 0.5) -> Group:
    """Place the drawings side by side in the box, shrunk alike if they must be.

    `across` is the share of the spare width that goes to their left.
    """
    width = sum(item.width + gap for item in items) - gap
    scale = min(1, box.width / width, box.height / max(item.height for item in items))
    x, placed = 0.0, []
    for item in items:
        placed.append(item.at((x, -item.height / 2)))
        x += item.width + gap
    start = (box.x + (box.width - width * scale) * across, box.centre[1])
    return moved(start, *placed, scale=scale)


def answer_box(box: Box, theme: Theme, corner: float = 2) -> Path:
    """Draw an empty box to write in."""
    return Path(rectangle(box, corner), WHITE, theme.dark, 0.5)


def as_example(box: Box, theme: Theme) -> tuple[Group, Box]:
    """Say at the top of the box that it holds a worked example, and give the room below."""
    top, below = box.split_top(4.4, 0.4)
    style = theme.bold(10.5, theme.accent.deep)
    return fit(theme.words("handouts.example"), top, style, "left"), below


def writing_line(box: Box, theme: Theme) -> Path:
    """Draw a line to write on, along the foot of the box."""
    return stroke(polyline(box.at(0, 1), box.at(1, 1)), lighter(theme.dark, 0.2), 0.3)


def ring(box: Box, theme: Theme) -> Path:
    """Draw a ring round the box, as a pencil would."""
    return stroke(rectangle(box, 5), theme.accent.deep, 0.9)


def ruled(box: Box, columns: int, rows: int, theme: Theme) -> Group:
    """Draw an empty table with that many columns and rows."""
    upright = (polyline(box.at(n / columns, 0), box.at(n / columns, 1)) for n in range(1, columns))
    level = (polyline(box.at(0, n / rows), box.at(1, n / rows)) for n in range(1, rows))
    inner = (stroke(line, lighter(theme.dark, 0.2), 0.2) for line in (*upright, *level))
    return group(Path(rectangle(box, 1), WHITE), *inner, stroke(rectangle(box, 1), theme.dark, 0.4))


class Thumbnails:
    """Draws the small pictures that every kind of game has, each once however often it is used."""

    def __init__(self, game: AnyGame, theme: Theme, *, are_read: bool = False) -> None:
        """With `are_read`, their numerals stay text, for the read-back of a worksheet."""
        self.game = game
        self.theme = theme
        self.scaled = _scaled_to_be_read if are_read else scaled_to
        self._drawn: Callable[..., Drawing] = lru_cache(maxsize=None)(
            lambda draw, *arguments: draw(*arguments, theme)
        )

    def phrase(self, key: str, /, **values: str | int | Drawing) -> Runs:
        """Fill the blanks of one of the handouts' phrases with words, numbers or pictures.

        Any may speak of a `{colour}`, which in black and white is a symbol.
        """
        words = self.theme.words
        values["colour"] = words("handouts.symbol" if self.theme.grey else "handouts.colour")
        counted = {"count": values["count"]} if "count" in values else {}
        text = words(f"handouts.{key}", **counted)
        pieces, source = enumerate(BLANK.split(text)), source_of(text)
        filled = (values.get(piece, f"{{{piece}}}") if n % 2 else piece for n, piece in pieces)
        return runs_of(
            *(p if isinstance(p, Drawing) else SourcedText(str(p), source) for p in filled)
        )

    def sign(self, text: str) -> Drawing:
        """Draw a plus, a minus or an equals sign, to stand between cards."""
        box = Box(0, 0, 5, 8)
        return drawing(box, label(text, box.centre, self.theme.display(22)))

    def pointer(self, length: float = 7) -> Drawing:
        """Draw an arrow that points to the right."""
        tip, barbs = (length - 0.5, 2.5), length - 2.7
        lines = polyline((0.5, 2.5), tip), polyline((barbs, 0.5), tip, (barbs, 4.5))
        return Drawing(length, 5, tuple(stroke(line, self.theme.dark, 0.8) for line in lines))

    def blank(self, width: float, height: float) -> Drawing:
        """Draw a box to write in, to stand in a row of pictures."""
        box = Box(0, 0, width, height)
        return drawing(box, answer_box(box, self.theme))

    def fraction_boxes(self) -> Drawing:
        """Draw a box above a bar and a box below it."""
        box = Box(0, 0, 11, 23)
        bar = stroke(polyline(box.at(0, 0.5), box.at(1, 0.5)), self.theme.dark, 0.7)
        return drawing(box, bar, *(answer_box(half, self.theme) for half in box.rows(2, 3)))

    def die(self, number: int, size: float = 11) -> Drawing:
        """Draw the face of the die that shows this number."""
        return self.scaled(self._drawn(die_face, number), size)

    def animal(self, seat: int, size: float = 9) -> Drawing:
        """Draw the animal of the player in this seat."""
        return picture(PLAYERS[seat].emoji, size)

    def token(self, seat: int, size: float) -> Drawing:
        """Draw a player's animal in a ring, since a copier loses a pale face."""
        box = Box(0, 0, size, size)
        disc = Path(circle(box.centre, size / 2 - 0.2), WHITE, self.theme.dark, 0.35)
        return drawing(box, disc, icon(PLAYERS[seat].emoji, box.inset(size * 0.15)))

    def marker(self, seat: int, size: float = 15) -> Drawing:
        """Draw the marker of the player in this seat."""
        box = Box(0, 0, 15, 15)
        return scaled_to(drawing(box, badge(self.theme.look.seats[seat], box, self.theme)), size)


def picture(emblem: Icon | str, size: float) -> Drawing:
    """Draw an icon or an emoji in a square of that size."""
    box = Box(0, 0, size, size)
    return drawing(box, icon(emblem, box))


def scaled_to(art: Drawing, height: float) -> Drawing:
    """Scale a drawing to that height, as plain art."""
    box = Box(0, 0, height * art.width / art.height, height)
    return drawing(box, miniature(art, box))


def _scaled_to_be_read(art: Drawing, height: float) -> Drawing:
    (ground, givens), scale = _ground_and_givens(art), height / art.height
    small = scaled_to(ground, height)
    legible = (enlarged(given, SMALLEST / scale) for given in givens)
    return drawing(small.box, *small.shapes, moved((0, 0), *legible, scale=scale))


@lru_cache(maxsize=512)
def _ground_and_givens(art: Drawing) -> tuple[Drawing, list[Shape]]:
    """Take a drawing's pips and numerals off it. Other words are too long to stay legible."""
    zoned = ((shape, "".join(texts([shape]))) for shape in art.shapes if given_zones([shape]))
    givens = [shape for shape, words in zoned if has_numeral(words) or not words]
    return drawing(art.box, *(shape for shape in art.shapes if shape not in givens)), givens


def has_numeral(text: str) -> bool:
    """Tell whether a text has a digit."""
    return any(map(str.isdigit, text))


def given_zones(shapes: Iterable[Shape]) -> list[Zone]:
    """List the zones that hold what a worksheet's answers follow from, in painting order."""
    return [zone for zone, _ in zones(shapes) if zone.fact in GIVENS]
