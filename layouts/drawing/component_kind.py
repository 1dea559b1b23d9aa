"""What sort of thing a component is, as far as sheets, reprints and exports need to know."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import Outline, rectangle


class Form(Enum):
    """What a component is like in a player's hand."""

    FLAT = auto()
    CARD = auto()
    COUNTER = auto()
    """One of a heap of small pieces that are all alike."""
    STANDEE = auto()
    PIECE = auto()
    """A token, a tile or a standee of the game's owner, whose drawing knows its shape."""
    DIE = auto()
    PAGE = auto()
    """To read, and no part of the game."""


def _rounded_tile(box: Box, rim: float) -> Outline:
    return rectangle(box.inset(-rim), box.width * 0.15)


@dataclass(frozen=True)
class ComponentKind:
    """A sort of component, declared beside the layout that draws it."""

    name: str
    """Its `kind` in the manifest."""
    heading: str
    """What `diff` lists these components under."""
    form: Form = Form.FLAT
    overhangs: bool = False
    """Whether its art may reach beyond its box, and must not be cut off there."""
    sticker_cut: Callable[[Box, float], Outline] = _rounded_tile
    """Gives the outline of a sticker for one that lies in a box on the board, with a rim."""


BOARD = ComponentKind("board", "Board")
PIECE = ComponentKind("piece", "Pieces", Form.PIECE)
BACK = ComponentKind("back", "Backs", Form.CARD)
BOX = ComponentKind("box", "Boxes")
PAGE = ComponentKind("page", "Pages", Form.PAGE)
