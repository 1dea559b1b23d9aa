"""The answer key: a small block for each different sheet, in two columns."""

from collections.abc import Sequence

from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.outlines import polyline
from playpress.layouts.drawing.shapes import Drawing, Shape, drawing, stroke
from playpress.layouts.handouts.page import Handout
from playpress.layouts.handouts.pen import at, paragraph, spans
from playpress.layouts.handouts.thumbnails import Thumbnails
from playpress.layouts.handouts.worksheet import AnyQuestion, Worksheet, letter

SIZE = 9.5
NUMBERS = 5.0  # the width of the margin that holds the questions' numbers
APART = 3.0
LONG = 28  # letters, after which the next part of an answer starts a line of its own


def answer_key(sheets: Sequence[Worksheet], handout: Handout) -> list[Drawing]:
    columns, words = handout.body.columns(2, 7), handout.theme.words
    filled: list[list[Shape]] = []
    y = handout.body.bottom
    for sheet in sheets:
        block = _block(sheet, columns[0].width, handout.thumbnails)
        if y + block.height > handout.body.bottom:
            filled.append([])
            y = handout.body.y + 1
        filled[-1].append(at((columns[(len(filled) - 1) % 2].x, y), block))
        y += block.height + APART
    pages = [filled[n : n + 2] for n in range(0, len(filled), 2)]
    heading = handout.heading(words("handouts.key.title"), words("handouts.key.about"))
    return [
        handout.page(
            [*heading, *(block for column in page for block in column)],
            words("handouts.key.page", number=number, count=len(pages)),
        )
        for number, page in enumerate(pages, 1)
    ]


def _block(sheet: Worksheet, width: float, thumbnails: Thumbnails) -> Drawing:
    theme = thumbnails.theme
    bold, plain = theme.bold(11), theme.text(SIZE)
    level = theme.words("handouts.level", level=sheet.level)
    named = [Span(" · ".join(filter(None, (sheet.code, sheet.name))), bold)]
    title = paragraph([*named, Span(f" · {level}", plain)], width, bold)
    shapes: list[Shape] = [
        stroke(polyline((0, 0), (width, 0)), theme.dark, 0.4),
        at((0, 0.6), title),
    ]
    y = title.height + 1
    for number, question in enumerate(sheet.questions, 1):
        line = paragraph(_answers(question, thumbnails), width - NUMBERS, plain)
        figure = paragraph([Span(str(number), theme.display(SIZE))], NUMBERS, plain)
        shapes += [at((0, y), figure), at((NUMBERS, y), line)]
        y += line.height + 0.3
    return drawing(Box(0, 0, width, y), *shapes)


def _answers(question: AnyQuestion, thumbnails: Thumbnails) -> list[Span]:
    theme, answers = thumbnails.theme, question.answers(thumbnails)
    plain, said = theme.text(SIZE), []
    for part, answer in enumerate(answers):
        if len(answers) > 1:
            said.append(Span(f"{letter(part, theme)})\u00a0", theme.bold(SIZE)))
        long = sum(len(piece) for piece in answer if isinstance(piece, str)) > LONG
        said += [*spans(answer, plain), Span("\n" if long else "\u00a0\u00a0 ", plain)]
    return said[:-1]
