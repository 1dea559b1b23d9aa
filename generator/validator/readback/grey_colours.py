"""Checks that a grey print has a sign of its own for each of the game's colours."""

from collections.abc import Iterator

from playpress.content.model.art import SYMBOLS
from playpress.content.model.findings import Finding, error, warning
from playpress.content.model.game import AnyGame, Colour
from playpress.layouts.drawing.symbols import HATCHINGS
from playpress.layouts.drawing.theme import Theme


def check_grey_colours(game: AnyGame, theme: Theme) -> Iterator[Finding]:
    """Report each colour that looks like an earlier one in grey.

    Where rules turn on colours, that is an error and only a symbol counts. Otherwise a hatching
    will do.
    """
    firsts: dict[object, Colour] = {}
    for colour in game.colours if theme.grey else ():
        sign = theme.symbol(colour), None if game.modes else theme.pattern(colour) % HATCHINGS
        if (first := firsts.setdefault(sign, colour)) is not colour:
            message = f"In grey, no symbol is left to tell {colour} from {first}."
            fix = f"Leave out --ink grey, or use no more than {len(SYMBOLS)} colours."
            if game.modes:
                yield error("colours-grey", colour.source, message, fix=fix)
            else:
                yield warning("colours-grey", colour.source, message, fix=fix)
