"""Banners, headings, bullets, panels, and the head and foot of a page."""

from collections.abc import Iterator, Sequence

from playpress.layouts.drawing.colours import WHITE, darker, lighter, readable_on
from playpress.layouts.drawing.geometry import PT, Box
from playpress.layouts.drawing.lines import Style, lines_of
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import circle, joined, polyline, rectangle
from playpress.layouts.drawing.runs import Runs
from playpress.layouts.drawing.shapes import Drawing, Group, Path, Shape, group, stroke
from playpress.layouts.drawing.stack import centred, height_of
from playpress.layouts.drawing.text import label
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.typesetting.blocks import Heading
from playpress.layouts.typesetting.book import PAGE, SMALLEST
from playpress.layouts.typesetting.strips import Break, SectionStyle, Strip

EMBLEM = 13.0  # the medallion on a banner
HEAD, FOOT = 9.0, 10.0  # what the running head and the page number take of a page
PITCH = 0.68  # ems from one letter of a code block to the next
CODE_PADDING, MOST_CODE_LINES = 3.0, 30


def _emblem_and_title(heading: Heading) -> tuple[Drawing | None, Runs]:
    emblem = heading.runs[0].picture if heading.runs else None
    return emblem, heading.runs[1:] if emblem else heading.runs


def banner(heading: Heading, look: SectionStyle, width: float) -> Strip:
    """Set a section's heading on a coloured bar, with any picture at its start in a medallion."""
    theme, ink = look.theme, look.ink
    emblem, title = _emblem_and_title(heading)
    indent = EMBLEM + 3 if emblem else 5
    lines = look.lines(title, width - indent - 24, theme.display(18, ink.on_flood))
    whole = Box(0, 0, width, max(height_of(lines) + 5.5, EMBLEM))
    bar = whole.inset(0.3, 1.4)
    outline = rectangle(bar.inset(1.5, 0).moved(1.5, 0) if emblem else bar, 5)
    shapes: list[Shape] = [
        Path(outline, ink.flood, ink.fill if theme.floods else ink.deep, 0.5),
        _chevrons(bar, lighter(ink.fill, 0.3) if theme.floods else ink.deep, filled=theme.floods),
        *centred(lines, indent, whole.height),
    ]
    if emblem:
        centre = (EMBLEM / 2, whole.height / 2)
        shapes += [
            Path(
                circle(centre, EMBLEM / 2 - 0.5), WHITE, theme.sun.solid, 0.5 if theme.grey else 1
            ),
            miniature(emblem, Box.around(centre, EMBLEM * 0.6)),
        ]
    return Strip(whole.height, tuple(shapes), 5.5, Break.SECTION)


def _chevrons(bar: Box, colour: str, *, filled: bool) -> Path:
    y = bar.centre[1]
    marks = joined(
        polyline((x - 2.2, y - 2.3), (x, y), (x - 2.2, y + 2.3))
        for x in (bar.right - 6 - 4.2 * n for n in range(3))
    )
    return stroke(marks, colour, 1.4 if filled else 0.5)


def subheading(heading: Heading, look: SectionStyle, width: float) -> Strip:
    """Set a lesser heading, with any picture at its start beside it."""
    emblem, title = _emblem_and_title(heading)
    major = heading.level == 2
    style = look.theme.display(look.size + (3.5 if major else 0.5), look.ink.deep)
    indent = (8.6 if major else 6.2) if emblem else 0
    lines = look.lines(title, width - indent, style)
    height = max(height_of(lines), indent - 2)
    shapes = centred(lines, indent, height)
    if emblem:
        shapes.append(miniature(emblem, Box(0, 0, indent - 2, indent - 2)))
    return Strip(height, tuple(shapes), 4.6 if major else 3.4, Break.TOPIC)


def bullet(number: int | None, look: SectionStyle) -> Group:
    """Draw the dot or the number before the first line of an item."""
    ink, middle = look.ink, look.line / 2
    if number is None:
        return group(Path(circle((1.3, middle + 0.2), 0.85), ink.solid))
    digits = label(str(number), (2.9, middle), look.theme.display(SMALLEST, ink.on_flood))
    return group(Path(circle((2.9, middle), 2.65), ink.flood, ink.deep, 0.35), digits)


def panel(box: Box, look: SectionStyle) -> Path:
    """Draw the rounded ground of a call-out, a gallery's picture or the contents."""
    theme = look.theme
    edge = theme.dark if theme.grey else darker(theme.palette.sand, 0.06 if theme.floods else 0.25)
    return Path(rectangle(box.inset(0.2), 3.5), theme.paper, edge, 0.2 if theme.grey else 0.4)


def head_and_foot(title: str, section: str, number: int, theme: Theme) -> Group:
    """Draw the running head, and the page number at the book's outer edge."""
    quiet = readable_on(WHITE, lighter(theme.dark, 0.25), theme.dark)
    game, part = theme.display(SMALLEST, quiet), theme.text(SMALLEST, quiet)
    disc = (PAGE.right - 3.6 if number % 2 else 3.6, PAGE.bottom - 3.6)
    start, end = (0.5, PAGE.right - 9.5) if number % 2 else (9.5, PAGE.right - 0.5)
    sun, dots = theme.sun, polyline((start, disc[1]), (end, disc[1]))
    return group(
        label(_shortened(title, game), (0.3, 2.2), game, "left"),
        label(_shortened(section, part), (PAGE.right - 0.3, 2.2), part, "right"),
        stroke(polyline((0.2, 5.3), (PAGE.right - 0.2, 5.3)), lighter(theme.dark, 0.75), 0.25),
        stroke(dots, sun.solid, 0.2 if theme.grey else 0.7, (2.2, 2.4)),
        Path(circle(disc, 3.3), sun.flood, sun.solid, 0.4),
        label(str(number), disc, theme.display(SMALLEST, sun.on_fill if theme.floods else None)),
    )


def _shortened(text: str, style: Style) -> str:
    """Cut a title short to fit half of the running head.

    A running head only points to a title that is printed in full elsewhere.
    """
    lines = lines_of(text, style, PAGE.width / 2 - 8)
    first = "".join(span.text for line in lines[:1] for span in line.spans)
    return f"{first.removesuffix('-')}…" if len(lines) > 1 else first


def divider(look: SectionStyle, width: float) -> Strip:
    """Draw a line across the column."""
    line = stroke(polyline((0.2, 1), (width - 0.2, 1)), lighter(look.theme.dark, 0.6), 0.35)
    return Strip(2, (line,), 2.2, Break.STRANDING)


def fixed_pitch(lines: Sequence[str], look: SectionStyle, width: float) -> Iterator[Strip]:
    """Set lines on a panel with the same width for every letter. One that is too long runs on."""
    room = width - 2 * CODE_PADDING
    size = max(SMALLEST, min(look.size, room / (PITCH * PT * max(map(len, lines)))))
    step, style = size * PT * PITCH, look.theme.text(size)
    across, height = max(1, int(room / step + 1e-6)), size * PT * 1.3
    rows = [line[n : n + across] for line in lines for n in range(0, len(line) or 1, across)]
    for first in range(0, len(rows), MOST_CODE_LINES):
        own = rows[first : first + MOST_CODE_LINES]
        box = Box(0, 0, width, len(own) * height + 2 * CODE_PADDING)
        letters = (
            label(
                letter, (CODE_PADDING + (x + 0.5) * step, CODE_PADDING + (y + 0.5) * height), style
            )
            for y, row in enumerate(own)
            for x, letter in enumerate(row)
            if not letter.isspace()
        )
        yield Strip(box.height, (panel(box, look), *letters), 2.2, Break.FIGURE)
