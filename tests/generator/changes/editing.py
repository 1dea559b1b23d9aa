"""Edits that a designer might make to a copy of a game."""

import csv
import io


def rows_of(file):
    return list(csv.reader(io.StringIO(file.read_text(encoding="utf-8"))))


def save_rows(file, rows):
    with file.open("w", encoding="utf-8", newline="") as table:
        csv.writer(table, lineterminator="\n").writerows(rows)


def rewrite(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def rename(folder, old, new):
    for table in ("attractions", "spots", "destination_cards"):
        file = folder / f"{table}.csv"
        save_rows(file, [[new if cell == old else cell for cell in row] for row in rows_of(file)])


def sort_backwards(folder):
    for table in ("attractions", "spots", "destination_cards", "journey_cards", "colours"):
        header, *rows = rows_of(folder / f"{table}.csv")
        save_rows(folder / f"{table}.csv", [header, *sorted(rows, reverse=True)])
