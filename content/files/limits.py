"""How much of anything a game may hold. Each limit is far above real use."""

from playpress.content.model.findings import Finding, Source, error

MB = 1_000_000

TABLE_BYTES = 5 * MB
TEXT_BYTES = MB // 2
"""Of game.toml, words.toml or rulebook.md."""
FILE_BYTES = 30 * MB
"""Of a workbook or a font."""
PICTURE_BYTES = 200 * MB
FOLDER_BYTES = 200 * MB
"""Of all the files that one game uses, less its pictures."""
ALL_PICTURES_BYTES = 100_000 * MB
UNPACKED_BYTES = 40 * MB
WORKBOOK_MARKUP = 800_000
"""Tags and attributes, which is what parsing costs memory for."""
WORKBOOK_CELLS = 1_000_000
ROWS = 20_000
COLUMNS = 200
NAME_LETTERS = 200
TEXT_LETTERS = 5_000
COPIES = 12_000
"""Of all the cards in one table."""
COLOURS = 24
MODES = 50
PIXELS = 50_000_000
JPEG_PIXELS = 170_000_000
"""A JPEG may have more, since it is decoded at a fraction of its size."""
SVG_BYTES = 5 * MB
SVG_SHAPES = 50_000
"""With each `<use>` counted as what it stands for."""
SVG_DEPTH = 100
ERRORS = 500


def too_much(source: Source, what: str, most: int, unit: str, *, fix: str = "") -> Finding:
    """Make the error for `what`, such as "This table", having more than `most` of `unit`."""
    amount = f"{most / MB:,g} MB" if unit == "bytes" else f"{most:,} {unit}"
    message = f"{what} is over the limit of {amount}."
    return error("limit-exceeded", source, message, fix=fix or "Make it smaller.")
