"""A card's wording, with its bold, italic and icons, as spans to set."""

from functools import lru_cache

from playpress.content.kinds.deck.model import StyledText, TextRun
from playpress.content.model.art import Icon, Picture
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.lines import Span, Style
from playpress.layouts.drawing.shapes import Drawing, drawing
from playpress.layouts.drawing.theme import Theme


def spans(wording: StyledText, style: Style, theme: Theme) -> list[Span]:
    return [
        Span(run.text, _styled(run, style, theme), inline=_inline(run.icon) if run.icon else None)
        for run in wording
    ]


def _styled(run: TextRun, style: Style, theme: Theme) -> Style:
    faces = theme.faces
    heavy = style.face is not faces.text
    if run.italic:
        return style._replace(face=faces.bold_italic if run.bold or heavy else faces.italic)
    return style._replace(face=faces.bold) if run.bold and not heavy else style


@lru_cache(maxsize=256)
def _inline(art: Icon) -> Drawing:
    box = Box(0, 0, 10 * (art.width / art.height if isinstance(art, Picture) else 1), 10)
    return drawing(box, icon(art, box))
