"""Checks that every player can tell the colours apart, and read the palette's ink."""

from collections.abc import Iterator
from itertools import combinations

from playpress.content.model.findings import Finding, error, warning
from playpress.content.model.game import AnyGame, Colour
from playpress.layouts.drawing.colours import WHITE, contrast

VISION_TYPES = {
    None: "any player",
    "deutan": "a red-green colour-blind player",
    "protan": "a red-green colour-blind player",
    "tritan": "a blue-yellow colour-blind player",
}
LEAST_DIFFERENCE = 15.0  # in CIEDE2000, for patches that are not side by side
LEAST_CONTRAST = 3.0  # WCAG 2's, for large text


def colours_differ(game: AnyGame) -> Iterator[Finding]:
    """Report each two colours that share a symbol, or that have none and look alike."""
    in_rows = sorted(game.colours, key=lambda colour: colour.source.row or 0)
    for first, second in combinations(in_rows, 2):
        if first.symbol != second.symbol:
            continue
        source, both = second.source.at("symbol"), f"{first} and {second}"
        fix = "Give each colour a symbol of its own."
        if first.hex == second.hex:
            message = f"{both} are both {first.hex}, and no symbol tells them apart."
            yield error("colours-same", second.source.at("hex"), message, fix=fix)
        elif viewer := _confused(first, second):
            message = f"{both} look alike to {viewer}, and no symbol tells them apart."
            yield warning("colours-alike", source, message, fix=fix)
        elif first.symbol:
            yield warning("symbol-shared", source, f"{both} both have the {first.symbol}.", fix=fix)


def ink_shows(game: AnyGame) -> Iterator[Finding]:
    """Warn of a palette whose ink has too little contrast to be read.

    Text is printed in the palette's ink, on its paper and on the bare sheet alike.
    """
    palette = game.look.palette
    grounds = {"the white of the sheet": WHITE, f"its paper, {palette.paper}": palette.paper}
    name = min(grounds, key=lambda name: contrast(palette.ink, grounds[name]))
    if contrast(palette.ink, grounds[name]) < LEAST_CONTRAST:
        message = f"Text in the palette's ink, {palette.ink}, is hard to read on {name}."
        fix = "Give the palette a dark ink and a light paper."
        yield warning("palette-faint", game.source_of("game"), message, fix=fix)


def _confused(one: Colour, other: Colour) -> str | None:
    """Name the sort of player who cannot tell two colours apart, or give None if all can."""
    from coloraide import Color

    for vision, viewer in VISION_TYPES.items():
        pair = [Color(colour.hex) for colour in (one, other)]
        seen = [colour.filter(vision) if vision else colour for colour in pair]
        if seen[0].delta_e(seen[1], method="2000") < LEAST_DIFFERENCE:
            return viewer
    return None
