"""Pictures of what an old kit has too many of."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from playpress.content.model.findings import GameError
from playpress.layouts.components.motifs import plate
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.lines import Style
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, group
from playpress.layouts.drawing.text import Align, fit
from playpress.layouts.drawing.theme import Theme

ACROSS, ROW, GAP = 6, 53.0, 3.0
NAME, BADGE = 8.0, 5.0
SHORT_NAME = 28  # letters


@dataclass(frozen=True)
class OldComponent:
    """Copies of a component of the old kit. One known only from a manifest has no drawing."""

    name: str
    count: int
    drawing: Drawing | None


def room_for(box: Box) -> int:
    """Count the pictures that fit the box."""
    return ACROSS * max(int(box.height // ROW), 0)


def pictures(olds: Sequence[OldComponent], box: Box, theme: Theme) -> Iterator[Shape]:
    """Draw each old component with its name and count.

    There must be no more than there is `room_for`.
    """
    for number, old in enumerate(olds):
        row = Box(box.x, box.y + number // ACROSS * ROW, box.width, ROW - GAP)
        cell = row.columns(ACROSS, GAP)[number % ACROSS]
        picture, below = cell.split_top(cell.height - NAME - BADGE - 1, 1)
        badge, name = below.split_top(BADGE, 0.6)
        if old.drawing:
            yield miniature(old.drawing, picture)
            yield caption(old.name, name, theme.text(8.5))
        else:
            yield plate(picture, theme, 2, theme.paper)
            yield caption(old.name, picture.inset(2), theme.display(12))
        ink, pill = theme.shades(theme.palette.accent), Box.around(badge.centre, 20, BADGE - 0.4)
        yield Path(rectangle(pill, pill.height / 2), ink.fill, ink.deep, 0.2)
        said = theme.words("reprint.copies", count=old.count)
        yield fit(said, pill.inset(1, 0.5), theme.bold(8.5, ink.on_fill))


def caption(name: str, box: Box, style: Style, align: Align = "centre") -> Group:
    """Set an old component's name, shortened or left out if it cannot be set whole.

    It must never stop a build, though it may be long, or in a font that has gone.
    """
    for text in (name, f"{name[:SHORT_NAME]}…", f"{name[: SHORT_NAME // 3]}…"):
        with suppress(GameError):
            return fit(text, box, style, align, "top")
    return group()
