"""Parses CSV and TSV text into a grid."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from playpress.content.files import limits
from playpress.content.files.grid import FailedFormula, FormattedNumber, Grid
from playpress.content.files.spelling import unfenced
from playpress.content.model.findings import GameError, Source, error

SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
SEPARATORS = "\t,;|"
"""The first is taken for a single column, where a comma is part of the text."""
SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\r\n])"?[,;\t ]*(?:\r\n|\r|\n)', re.IGNORECASE)
FORMULA_ERRORS = frozenset({"#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#ERROR!"})
ANKI_LINE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r":([^\r\n]*)(?:\r\n|\r|\n)"
)
ANKI_SEPARATORS = {
    "tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " ",
}  # fmt: skip
VALUE_MARK = "\u2063"
"""An invisible separator. A canonical copy puts it between a number as shown and its value."""
SAMPLE_LETTERS = 20_000
NUMBER = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,20})?(e[+-][0-9]{1,3})?")
SAMPLE_ROWS = 100


def possible_separators(text: str) -> list[str]:
    """List the separators that may part a text's cells: the one that it names, or those it has."""
    if named := SEPARATOR_LINE.match(text):
        return [named[1]]
    written = _directives(text)[0].get("separator", "")
    stated = ANKI_SEPARATORS.get(written.lower().strip(SEPARATORS), written[:1])
    if stated in ANKI_SEPARATORS.values():
        return [stated]
    return [each for each in SEPARATORS if each == "\t" or each in text[:SAMPLE_LETTERS]]


def best_fit(text: str, source: Source, fit: Callable[[Grid], tuple[int, ...]]) -> Grid:
    """Split text by the separator under which its top fits the wanted table best."""
    text = unfenced(text)

    def score(separator: str) -> tuple[tuple[int, ...], int]:
        lines = io.StringIO(text[:SAMPLE_LETTERS], newline="")
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        sample = list(islice(rows, SAMPLE_ROWS))
        return fit(Grid(source, sample)), len(next(filter(None, sample), ()))

    return parse(text, source, max(possible_separators(text), key=score))


def parse(text: str, source: Source, separator: str) -> Grid:
    """Split a file's text, less the first lines in which Excel or Anki say how it was saved."""
    if named := SEPARATOR_LINE.match(text):
        return split(text[named.end() :], separator, source)  # spreadsheets do not show that line
    directives, text = _directives(text)
    if "columns" in directives:
        directives["columns"] = directives["columns"].replace(separator, "\t")
    return replace(split(text, separator, source), directives=directives)


def _directives(text: str) -> tuple[dict[str, str], str]:
    """Give the settings that Anki wrote above a text, and the text with those lines blank."""
    directives, lines = {}, 0
    while lines < SAMPLE_ROWS and (line := ANKI_LINE.match(text)):
        directives[line[1]], text, lines = line[2].strip(" "), text[line.end() :], lines + 1
    return directives, "\n" * lines + text


def split(text: str, separator: str, source: Source) -> Grid:
    """Split text into a grid by a known separator, and refuse too many rows or cells."""
    rows: list[list[str]] = []
    cells = 0
    for row in _records(text, separator, source):
        filled = any(row)
        cells += len(row) if filled else 0
        if filled and len(rows) > limits.ROWS:
            raise GameError(limits.too_much(source, "This table", limits.ROWS, "rows"))
        if cells > limits.WORKBOOK_CELLS:
            raise GameError(limits.too_much(source, "This table", limits.WORKBOOK_CELLS, "cells"))
        if len(rows) <= limits.ROWS:
            rows.append([_cell(cell) for cell in row] if filled else [])
    return Grid(source, rows)


def needs_apostrophe(text: str) -> bool:
    """Tell whether a spreadsheet would take the text for a formula or a formula's error.

    An apostrophe before it keeps it text.
    """
    bare = text.lstrip("'")
    return bare.startswith(("=", "+", "-", "@")) or bare in FORMULA_ERRORS


def _records(text: str, separator: str, source: Source) -> Iterator[list[str]]:
    """Yield the cells of each row.

    A stray quotation mark is forgiven unless it swallows the rows below it.
    """
    taken: list[str] = []

    def lines() -> Iterator[str]:
        # Excel can save a million empty rows. The line added shows up a quote left open at the end.
        for line in io.StringIO(text.rstrip("\r\n" + separator) + separator + "\n\n", newline=""):
            taken.append(line)
            yield line

    done = 0
    try:
        for row in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
            if len(taken) > 1:
                list(csv.reader(taken, delimiter=separator, skipinitialspace=True, strict=True))
            taken.clear()
            yield row
            done += 1
            if done > limits.WORKBOOK_CELLS:
                raise GameError(limits.too_much(source, "This table", limits.ROWS, "rows"))
    except csv.Error:
        message = "A cell here opens a quotation mark that is not closed, or is far too long."
        fix = 'Close the quotation mark. Inside a quoted cell, write one as "".'
        raise GameError(
            error("quote-unclosed", replace(source, row=done + 1), message, fix=fix)
        ) from None


def _cell(text: str) -> str:
    if text in FORMULA_ERRORS:
        return FailedFormula(text)
    if VALUE_MARK in text:
        shown, _, value = text.rpartition(VALUE_MARK)
        if NUMBER.fullmatch(value):
            return FormattedNumber(_cell(shown.replace(VALUE_MARK, "")), value)
    return text[1:] if text.startswith("'") and needs_apostrophe(text[1:]) else text
