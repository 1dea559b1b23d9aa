"""Dice to fold from card, spinners for throws that no cube gives, and pictures of a throw."""

from collections.abc import Iterator, Mapping, Sequence

from playpress.content.model.game import DIE
from playpress.layouts.components.motifs import numeral
from playpress.layouts.components.nets import cut_line, flap, fold_line, glue_tab
from playpress.layouts.drawing.colours import WHITE, lighter, readable_on, visible_on
from playpress.layouts.drawing.component_kind import ComponentKind, Form
from playpress.layouts.drawing.geometry import Box, polar
from playpress.layouts.drawing.outlines import circle, joined, polygon, polyline, rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Path,
    Placed,
    Shape,
    Zone,
    clipped,
    drawing,
    group,
    moved,
    stroke,
)
from playpress.layouts.drawing.theme import Theme

FACE, TAB = 22.0, 7.0
FACE_BOX = Box(0, 0, FACE, FACE)
TOP, RIGHT, BOTTOM, LEFT = range(4)
# A cross lying on its side: each face's column and row. Opposite faces add up to seven.
NET = {2: (0, 1), 1: (1, 1), 5: (2, 1), 6: (3, 1), 3: (1, 0), 4: (1, 2)}
# Seven pairs of edges meet when it is folded, and one edge of each pair has the tab.
TABS = {3: (LEFT, TOP, RIGHT), 4: (LEFT, BOTTOM, RIGHT), 2: (LEFT,)}
_STEPS = {TOP: (0, -1), RIGHT: (1, 0), BOTTOM: (0, 1), LEFT: (-1, 0)}
# Which of nine places, in reading order, hold a pip.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


DIE_KIND = ComponentKind("die", "Die", Form.DIE)
FACE_KIND = ComponentKind("die-face", "Faces of the die")

SPINNER_KIND = ComponentKind("spinner", "Spinners", Form.DIE)
SPINNER = Box(0, 0, 88, 88)
WHEEL = 40.0  # its radius
TINTS = ("#ffc629", "#1c6fd1", "#d8352f", "#16854a")


def die_face(number: int, theme: Theme) -> Drawing:
    """Draw one face with rounded corners, as a thrown die looks in a picture."""
    pips, zone = _pips(number, visible_on(WHITE, theme.dark)), FACE_BOX.inset(2.5)
    return drawing(FACE_BOX, _blank_face(theme), pips, Zone("pips", "pips", zone))


def _pips(number: int, colour: str) -> Path:
    places = (divmod(int(place), 3) for place in _PIPS[number])
    centres = (FACE_BOX.at(0.27 + 0.23 * across, 0.27 + 0.23 * down) for down, across in places)
    return Path(joined(circle(centre, FACE * 0.088) for centre in centres), colour)


def die(theme: Theme, count: int = 1) -> Component:
    """Draw the net of an ordinary die, with its glue tabs and its lines to cut and fold."""
    art = _net({number: Placed(_face(number, theme)) for number in NET}, theme)
    return Component("die", DIE_KIND, art, theme.words("names.die"), count, faces=tuple(DIE))


def numbered_cube(name: str, faces: Sequence[int], count: int, theme: Theme) -> Component:
    """Draw the net of a die with these six numbers on its faces."""
    box, ground = FACE_BOX, theme.flood(theme.palette.sun)
    style = theme.display(40, readable_on(ground, theme.dark))
    sides = {
        n: group(Path(rectangle(box), ground), numeral(face, box.inset(2.5), style, f"face/{n}"))
        for n, face in enumerate(faces, 1)
    }
    art = _net(sides, theme)
    return Component(name, DIE_KIND, art, theme.words("names.die"), count, faces=tuple(faces))


def fallen(total: int, count: int) -> list[int]:
    """Share a total among that many dice, as evenly as can be."""
    return [(total + n) // count for n in range(count)]


def thrown(total: int, faces: Sequence[int], count: int, theme: Theme) -> Drawing:
    """Draw that many dice, which give the total. Only ordinary ones have pips."""

    def shown(number: int) -> Sequence[Shape]:
        if tuple(faces) == tuple(DIE):
            return die_face(number, theme).shapes
        return _blank_face(theme), numeral(number, FACE_BOX.inset(3), theme.display(40))

    dice = (moved((n * (FACE + 2), 0), *shown(each)) for n, each in enumerate(fallen(total, count)))
    return drawing(Box(0, 0, count * (FACE + 2) - 2, FACE), *dice)


def _blank_face(theme: Theme) -> Path:
    return Path(rectangle(FACE_BOX.inset(0.5), 4), WHITE, theme.dark, 1 if theme.floods else 0.6)


def _net(sides: Mapping[int, Shape], theme: Theme) -> Drawing:
    box = Box(0, 0, 4 * FACE + TAB, 3 * FACE + 2 * TAB)
    faces = {n: FACE_BOX.moved(TAB + x * FACE, TAB + y * FACE) for n, (x, y) in NET.items()}
    return drawing(
        box,
        *(moved((at.x, at.y), sides[number]) for number, at in faces.items()),
        *(line for number, at in faces.items() for line in _edges(number, at, theme)),
    )


def _face(number: int, theme: Theme) -> Component:
    box, ground = FACE_BOX, theme.flood(theme.palette.sun)
    pips = _pips(number, visible_on(ground, theme.dark))
    art = drawing(box, Path(rectangle(box), ground), pips, Zone("pips", "pips", box.inset(2)))
    return Component(f"die/{number}", FACE_KIND, art, theme.words("names.die_face", number=number))


def _edges(number: int, face: Box, theme: Theme) -> Iterator[Shape]:
    column, row = NET[number]
    for side, (across, down) in _STEPS.items():
        start, end = face.corners[side], face.corners[(side + 1) % 4]
        if side in TABS.get(number, ()):
            corners = flap(start, end, TAB, TAB * 0.8)
            yield glue_tab(polygon(*corners), theme)
            yield cut_line(polyline(*corners), theme)
            yield fold_line(start, end, theme)
        elif (column + across, row + down) not in NET.values():
            yield cut_line(polyline(start, end), theme)
        elif side in (RIGHT, BOTTOM):
            yield fold_line(start, end, theme)


def spinner(name: str, faces: Sequence[int], theme: Theme) -> Component:
    """Draw a square card with a wheel on it, which has an equal sector for each number."""
    middle, step = SPINNER.centre, 360 / len(faces)
    wheel = circle(middle, WHEEL)
    side, spokes, numbers = min(16, 150 / len(faces)), [], []
    for n, face in enumerate(faces):
        spokes.append(polyline(middle, polar(middle, WHEEL, (n - 0.5) * step - 90)))
        place = Box.around(polar(middle, WHEEL - side * 0.78, n * step - 90), side)
        numbers.append(numeral(face, place, theme.display(36), f"face/{n + 1}"))
    art = drawing(
        SPINNER,
        Path(rectangle(SPINNER), theme.paper),
        clipped(wheel, *_sectors(len(faces), theme)),
        stroke(joined(spokes), theme.dark, 0.4),
        stroke(wheel, theme.dark, 1),
        Path(circle(middle, 3), WHITE, theme.dark, 0.5),
        Path(circle(middle, 0.7), theme.dark),
        *numbers,
        cut_line(rectangle(SPINNER), theme),
    )
    return Component(name, SPINNER_KIND, art, theme.words("names.spinner"), faces=tuple(faces))


def _sectors(count: int, theme: Theme) -> Iterator[Shape]:
    for n in range(count):
        turns = ((n + share) * 360 / count - 90 for share in (-0.5, 0, 0.5))
        # The last must differ from the first, which is its neighbour.
        tint = TINTS[2 if n and n == count - 1 and n % len(TINTS) == 0 else n % len(TINTS)]
        rim = (polar(SPINNER.centre, 2 * WHEEL, degrees) for degrees in turns)
        yield Path(polygon(SPINNER.centre, *rim), theme.flood(lighter(tint, 0.65)))
