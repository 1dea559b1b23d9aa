"""The tree of shapes that both the PDF and the SVG back end draw."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from playpress.content.model.art import Picture
from playpress.content.model.findings import NOWHERE, Source
from playpress.content.model.theme import PieceShape, Player
from playpress.layouts.drawing.component_kind import ComponentKind
from playpress.layouts.drawing.cuts import cut_outline
from playpress.layouts.drawing.fonts import Font, needs_shaping
from playpress.layouts.drawing.geometry import UNMOVED, Box, Point, Transform
from playpress.layouts.drawing.outlines import Outline, rectangle

Side = Literal["front", "back"]
ZoneContent = Literal["text", "colour", "symbol", "picture", "pips"]


class Path(NamedTuple):
    """An outline, filled or stroked or both. Joins are round."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    round_ends: bool = True
    even_odd: bool = False


class Text(NamedTuple):
    """A run of text in one font, from the left end of its baseline. `text.py` makes these."""

    text: str
    at: Point
    font: Font
    size: float
    """In points."""
    colour: str
    right_to_left: bool = False

    @property
    def is_shaped(self) -> bool:
        """Whether its glyphs are other than one for each letter, from left to right."""
        return self.right_to_left or needs_shaping(self.text)

    @property
    def outline(self) -> Outline:
        """Of its glyphs, in thousandths of an em from its start."""
        return self.font.text_outline(self.text, self.right_to_left)


class Image(NamedTuple):
    """A picture that is printed as pixels, stretched over the box."""

    picture: Picture
    box: Box
    faded: float = 0
    """The share by which its colours are nearer to white."""


class Group(NamedTuple):
    """Shapes in painting order, which are transformed and clipped together."""

    shapes: tuple[Shape, ...]
    transform: Transform = UNMOVED
    clip: Outline | None = None
    """In the same coordinates as the shapes."""
    opacity: float = 1
    """Of each path, text, picture and stamp within it, taken singly."""


@dataclass(frozen=True, eq=False)
class Stamp:
    """Art without text that a file stores once, however often the same stamp is used."""

    shapes: tuple[Shape, ...]
    box: Box
    """It is cut off outside this."""


class Zone(NamedTuple):
    """An invisible box that tells the read-back where on a component a fact should stand."""

    fact: str
    reads: ZoneContent
    box: Box


class Placed(NamedTuple):
    """One copy of a component, with its top left corner at the origin. The manifest lists it."""

    component: Component
    side: Side = "front"

    @property
    def drawing(self) -> Drawing:
        back = self.component.back
        return back.drawing if back and self.side == "back" else self.component.drawing


Shape: TypeAlias = Path | Text | Image | Group | Stamp | Zone | Placed


@dataclass(frozen=True, eq=False)
class Drawing:
    """Shapes on an area of a given size, whose top left corner is the origin."""

    width: float
    height: float
    shapes: tuple[Shape, ...]
    bleed: float = 0
    """How far the art runs on past each edge. Whoever places such a drawing clips it."""
    cut_as: PieceShape | None = None
    """The shape of a piece or a board. Anything else that has a bleed is a card."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def cut(self) -> Outline:
        """The line along which it is cut out."""
        return cut_outline(self.cut_as, self.box)

    def at(self, corner: Point | Box) -> Group:
        """Place it with its top left corner at a point, or at a box's."""
        return moved((corner[0], corner[1]), *self.shapes)


@dataclass(frozen=True, eq=False)
class Component:
    """Something that is printed and has a name: a card, a board, a Spot on that board."""

    id: str
    kind: ComponentKind
    drawing: Drawing
    name: str = ""
    """In the game's own words."""
    count: int = 1
    back: Component | None = None
    source: Source = NOWHERE
    owner: Player | None = None
    """The player whose piece it is."""
    faces: tuple[int, ...] = ()
    """The numbers on a die or a spinner."""
    is_telling: bool = False
    """Whether it is a back that may bear on play, and so is printed even in a compact kit."""

    def at(self, corner: Point | Box, scale: float = 1) -> Group:
        """Place a copy with its top left corner at a point, or at a box's."""
        return moved((corner[0], corner[1]), Placed(self), scale=scale)

    def trimmed_at(self, corner: Point | Box) -> Group:
        """Place a copy without its bleed."""
        return self.at(corner)._replace(clip=rectangle(self.drawing.box))


def group(*shapes: Shape | None) -> Group:
    """Group the shapes in painting order, leaving out any that is None."""
    return Group(tuple([shape for shape in shapes if shape is not None]))


def drawing(box: Box, *shapes: Shape | None, bleed: float = 0) -> Drawing:
    """Make a drawing of the box's size from the shapes, leaving out any that is None."""
    return Drawing(box.width, box.height, group(*shapes).shapes, bleed)


def moved(to: Point, *shapes: Shape, scale: float = 1) -> Group:
    """Scale the shapes, and move their origin to a point."""
    return Group(shapes, Transform.move(*to, scale))


def turned(degrees: float, about: Point, *shapes: Shape) -> Group:
    """Turn the shapes clockwise about a point."""
    return Group(shapes, Transform.turn(degrees, about))


def clipped(to: Outline | Box, *shapes: Shape) -> Group:
    """Cut the shapes off outside an outline or a box."""
    return Group(shapes, clip=rectangle(to) if isinstance(to, Box) else to)


def stroke(outline: Outline, colour: str, width: float, dash: tuple[float, ...] = ()) -> Path:
    """Draw a line along an outline, with no fill."""
    return Path(outline, None, colour, width, dash)
