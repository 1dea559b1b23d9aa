"""The choices of a multiple-choice question, each beside a badge with its letter."""

from collections.abc import Sequence

from playpress.content.model.choices import LETTERS
from playpress.content.model.text import StyledText
from playpress.layouts.drawing.geometry import PT, Box
from playpress.layouts.drawing.outlines import ellipse
from playpress.layouts.drawing.runs import spans
from playpress.layouts.drawing.shapes import Path, Zone
from playpress.layouts.drawing.stack import StackRow, merged, set_lines, stacked
from playpress.layouts.drawing.text import SMALLEST, label
from playpress.layouts.drawing.theme import Ink, Theme

BADGE, BESIDE, BETWEEN = 1.35, 0.4, 0.25  # ems: its diameter, and the gaps after and above it
LETTER_SHARE = 0.85  # of the size of the words


def choice_rows(
    choices: Sequence[StyledText], width: float, size: float, ink: Ink, theme: Theme, fact: str = ""
) -> list[StackRow]:
    """Measure a row for each choice, ranged left in the text face at `size` points.

    With `fact`, each row is a zone such as `FACT/B`, which reads its letter and then its words.
    """
    em, style = size * PT, theme.text(size)
    badge, margin = Box(0, 0, BADGE * em, BADGE * em), (BADGE + BESIDE) * em
    lettering = theme.bold(max(size * LETTER_SHARE, SMALLEST), ink.deep)
    drop = (BADGE - style.leading) * em / 2  # which centres the first line on the badge
    rows = []
    for letter, choice in zip(LETTERS, choices, strict=False):
        words = merged(set_lines(spans(choice, style, theme), width - margin, style))
        height = max(badge.height, drop + words.height)
        shapes = (
            *([Zone(f"{fact}/{letter}", "text", Box(0, 0, width, height))] if fact else []),
            Path(ellipse(badge), ink.pale, ink.deep, 0.2),
            label(letter, badge.centre, lettering),
            *stacked([words], margin, drop),
        )
        rows.append(StackRow(height, shapes, BETWEEN * em))
    return rows
