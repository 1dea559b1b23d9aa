"""The yardstick: the job in bare reportlab with one embedded font. Usage: CSV FONT PDF."""

import csv
import sys
from pathlib import Path

from reportlab.lib.colors import HexColor, black, white
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 63 * mm, 88 * mm
LEFT, BOTTOM = (A4[0] - 3 * WIDTH) / 2, (A4[1] - 3 * HEIGHT) / 2


def card(canvas: Canvas, row: dict[str, str], x: float, y: float) -> None:
    middle = x + WIDTH / 2
    canvas.setFillColor(HexColor(row["colour"]))
    canvas.roundRect(x + 3 * mm, y + 3 * mm, WIDTH - 6 * mm, HEIGHT - 6 * mm, 3 * mm, 0, 1)
    canvas.setFillColor(white)
    canvas.circle(middle, y + 58 * mm, 14 * mm, 0, 1)
    canvas.setFont("text", 16)
    canvas.drawCentredString(middle, y + 32 * mm, row["title"])
    canvas.setFont("text", 9)
    for n, line in enumerate(simpleSplit(row["text"], "text", 9, WIDTH - 12 * mm)):
        canvas.drawCentredString(middle, y + (22 - 4.5 * n) * mm, line)
    canvas.setFillColor(black)
    canvas.setFont("text", 48)
    canvas.drawCentredString(middle, y + 52 * mm, row["number"])


def crop_marks(canvas: Canvas) -> None:
    for n in range(4):
        for y in (BOTTOM - 4 * mm, BOTTOM + 3 * HEIGHT + mm):
            canvas.line(LEFT + n * WIDTH, y, LEFT + n * WIDTH, y + 3 * mm)
        for x in (LEFT - 4 * mm, LEFT + 3 * WIDTH + mm):
            canvas.line(x, BOTTOM + n * HEIGHT, x + 3 * mm, BOTTOM + n * HEIGHT)


def main(table: str, font: str, pdf: str) -> None:
    registerFont(TTFont("text", font))
    with Path(table).open(newline="", encoding="utf-8") as opened:
        rows = list(csv.DictReader(opened))
    canvas = Canvas(pdf, pagesize=A4)
    for first in range(0, len(rows), 9):
        for n, row in enumerate(rows[first : first + 9]):
            card(canvas, row, LEFT + n % 3 * WIDTH, BOTTOM + (2 - n // 3) * HEIGHT)
        crop_marks(canvas)
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(*sys.argv[1:])
