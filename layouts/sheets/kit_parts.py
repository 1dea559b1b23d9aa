"""The parts that a kit's pages are sorted into, and what sets each apart."""

from collections.abc import Mapping
from typing import NamedTuple


class KitPart(NamedTuple):
    """A run of pages with one purpose. Its name is what `--only` and the manifest call it."""

    name: str
    file: str | None
    """The PDF that holds it alone."""
    in_kit: bool = True
    """Whether kit.pdf holds it too."""
    on_card: bool = False
    """Whether it is printed on card and cut out, or on paper and read."""


GUIDE = KitPart("guide", None)
RULEBOOK = KitPart("rulebook", "rulebook.pdf")
SCORE = KitPart("score", "score-sheet.pdf")
BOARD = KitPart("board", "board-sheets.pdf", on_card=True)
CARDS = KitPart("cards", "cards.pdf", on_card=True)
TOKENS = KitPart("tokens", "tokens.pdf", on_card=True)
BOX = KitPart("box", "box.pdf", on_card=True)
BOOKLET = KitPart("booklet", "rulebook-booklet.pdf", in_kit=False)
ALIGNMENT = KitPart("alignment", "alignment.pdf", in_kit=False)

PARTS = (GUIDE, RULEBOOK, SCORE, BOARD, CARDS, TOKENS, BOX, BOOKLET, ALIGNMENT)
"""In the order of printing. Paper comes before card, so that the tray is filled only twice."""
FILES: Mapping[str, str] = {part.name: part.file for part in PARTS if part.file}
IN_KIT = tuple(part.name for part in PARTS if part.in_kit and part.file)
ON_CARD = tuple(part.name for part in PARTS if part.on_card)
ON_PAPER = tuple(part.name for part in PARTS if part.in_kit and not part.on_card)
