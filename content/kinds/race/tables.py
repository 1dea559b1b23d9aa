"""Reads and writes the tables of a race."""

from collections.abc import Collection, Iterator

from playpress.content.kinds.race.model import RaceGame, RaceMode, Square
from playpress.content.model.findings import Finding, Source, error
from playpress.content.reading.colours import COLOURS, colour_rows, in_order, read_colours
from playpress.content.reading.game_format import CanonicalContent, GameFormat, GameInput
from playpress.content.reading.name_index import listed_twice
from playpress.content.reading.positions import FLAT, position_cells, read_positions
from playpress.content.reading.schema import Schema

MOST_SQUARES = 1_000
SQUARES = Schema(
    "squares",
    required=("square", "colour"),
    optional=FLAT,
    aliases={"number": "square", "no": "square"},
    choices={"colour": COLOURS},
    most_rows=MOST_SQUARES,
)


def assemble(inputs: GameInput) -> RaceGame | None:
    """Make a race from its tables, or give None if any square is missing or faulty."""
    colours = read_colours(inputs.table(COLOURS))
    table = inputs.table(SQUARES)
    all_numbered = table.complete
    positions = read_positions(table)
    numbered: dict[int, Source] = {}
    squares = []
    for row in table:
        number, colour = row.whole("square", 1, MOST_SQUARES), colours.named_in(row, "colour")
        source = row.source.at("square")
        if number in numbered:
            table.report(listed_twice(f"Square {number}", source, numbered[number]))
        if number is None or number in numbered:
            all_numbered = False
            continue
        numbered[number] = source
        if colour:
            squares.append(Square(number, colour, positions.get(row.source), source=row.source))
    if all_numbered:
        table.report(*_gaps(numbered.items()))
    squares.sort(key=lambda square: square.number)
    if not squares or not len(table.rows) == len(squares) == squares[-1].number:
        return None  # with a square lost it would be another track
    return RaceGame(**inputs.common, colours=in_order(colours.entries()), squares=tuple(squares))


def _gaps(numbered: Collection[tuple[int, Source]]) -> Iterator[Finding]:
    expected = 1
    for number, source in sorted(numbered, key=lambda square: square[0]):
        if number > expected:
            last = f" to {number - 1}" if number - 1 > expected else ""
            message = f"There is no square {expected}{last}."
            yield error("square-missing", source, message, fix="Number them from 1, with no gap.")
        expected = number + 1


def write(game: RaceGame) -> CanonicalContent:
    """Give the canonical tables of a race."""
    squares = [
        {"square": square.number, "colour": square.colour.name, **position_cells(square.position)}
        for square in game.squares
    ]
    return CanonicalContent({COLOURS.name: colour_rows(game.colours), SQUARES.name: squares})


RACE_FORMAT = GameFormat(
    RaceGame.kind, (COLOURS, SQUARES), assemble, write, shipped="just-go", mode=RaceMode
)
