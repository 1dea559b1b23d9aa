"""The job in protograf, which needs Python 3.13. It reads cards.csv from the current folder."""

import csv
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, circle, rectangle, text

Create(filename="protograf.pdf", paper="A4", margin=0.9)
Data(filename="cards.csv")
Deck(cards=1, width=6.3, height=8.8, grid_marks=True)
# A template as the fill gives every card the first row's colour, so each colour gets a panel.
with Path("cards.csv").open(newline="", encoding="utf-8") as table:
    colours = [row["colour"] for row in csv.DictReader(table)]
for colour in sorted(set(colours)):
    numbers = [n for n, own in enumerate(colours, 1) if own == colour]
    Card(numbers, rectangle(x=0.3, y=0.3, width=5.7, height=8.2, rounding=0.3, fill=colour))
Card("*", circle(cx=3.15, cy=3, radius=1.4, fill="white"))
Card("*", text(text=T("{{ number }}"), x=3.15, y=3.6, font_size=48))
Card("*", text(text=T("{{ title }}"), x=3.15, y=5.6, font_size=16, stroke="white"))
Card("*", text(text=T("{{ text }}"), x=0.6, y=6.2, width=5.1, height=2, wrap=True, stroke="white"))
Save()
