"""A spinner, for throws that no cube gives. A paper clip turns round a pencil at its middle."""

from collections.abc import Iterator, Sequence

from playpress.layouts.components.motifs import numeral
from playpress.layouts.components.nets import cut_line
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.component_kind import ComponentKind, Form
from playpress.layouts.drawing.geometry import Box, polar
from playpress.layouts.drawing.outlines import circle, joined, polygon, polyline, rectangle
from playpress.layouts.drawing.shapes import Component, Path, Shape, clipped, drawing, stroke
from playpress.layouts.drawing.theme import Theme

SPINNER_KIND = ComponentKind("spinner", "Spinners", Form.DIE)
CARD = Box(0, 0, 88, 88)
RADIUS = 40.0
TINTS = ("#ffc629", "#1c6fd1", "#d8352f", "#16854a")


def spinner(name: str, faces: Sequence[int], theme: Theme) -> Component:
    """Draw a square card with a wheel on it, which has an equal sector for each number."""
    middle, step = CARD.centre, 360 / len(faces)
    wheel = circle(middle, RADIUS)
    spokes = (
        polyline(middle, polar(middle, RADIUS, (n - 0.5) * step - 90)) for n in range(len(faces))
    )
    side = min(16, 150 / len(faces))
    numbers = (
        numeral(
            face,
            Box.around(polar(middle, RADIUS - side * 0.78, n * step - 90), side),
            theme.display(36),
            f"face/{n + 1}",
        )
        for n, face in enumerate(faces)
    )
    art = drawing(
        CARD,
        Path(rectangle(CARD), theme.paper),
        clipped(wheel, *_sectors(len(faces), theme)),
        stroke(joined(spokes), theme.dark, 0.4),
        stroke(wheel, theme.dark, 1),
        Path(circle(middle, 3), WHITE, theme.dark, 0.5),
        Path(circle(middle, 0.7), theme.dark),
        *numbers,
        cut_line(rectangle(CARD), theme),
    )
    return Component(name, SPINNER_KIND, art, theme.words("names.spinner"), faces=tuple(faces))


def _sectors(count: int, theme: Theme) -> Iterator[Shape]:
    for n in range(count):
        turns = ((n + share) * 360 / count - 90 for share in (-0.5, 0, 0.5))
        # The last must differ from the first, which is its neighbour.
        tint = TINTS[2 if n and n == count - 1 and n % len(TINTS) == 0 else n % len(TINTS)]
        rim = (polar(CARD.centre, 2 * RADIUS, degrees) for degrees in turns)
        yield Path(polygon(CARD.centre, *rim), theme.flood(lighter(tint, 0.65)))
