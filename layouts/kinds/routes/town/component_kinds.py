"""The sorts of component that lie on the board of a town."""

from playpress.layouts.drawing.component_kind import ComponentKind
from playpress.layouts.drawing.geometry import Box, polar
from playpress.layouts.drawing.outlines import Outline, ellipse, polygon
from playpress.layouts.kinds.routes.town.measures import MEDALLION, RIBBON


def _disc(box: Box, rim: float) -> Outline:
    return ellipse(box.inset(-rim))


def _medallion_and_ribbon(box: Box, rim: float) -> Outline:
    """Make a sticker's outline round the medallion and the widest ribbon.

    The old name may be longer than the new one.
    """
    ribbon = RIBBON.moved(*box.centre).inset(-rim)
    dome = (polar(box.centre, MEDALLION / 2 + rim, degrees) for degrees in range(153, 388, 3))
    top_left, top_right, bottom_right, bottom_left = ribbon.corners
    return polygon(top_left, *dome, top_right, bottom_right, bottom_left)


SPOT = ComponentKind("spot", "Spots", sticker_cut=_disc)
ATTRACTION = ComponentKind(
    "attraction", "Attractions", overhangs=True, sticker_cut=_medallion_and_ribbon
)
