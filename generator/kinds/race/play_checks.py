"""Explains what goes wrong in simulated races, and which table to mend."""

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.kinds.race.positions import one_colour_stretches
from playpress.simulation.result import Simulation
from playpress.validator.play import Cause, PlayChecks


def few_colours(game: RaceGame, mode: RaceMode, played: Simulation) -> Cause:
    """Explain a stall by the track having fewer colours than there are players."""
    colours = len({square.colour for square in game.squares})
    return Cause(
        game.source_of("squares"),
        f"{colours} colours for {played.players} players",
        "Use at least as many colours as there are players.",
    )


def stretch(game: RaceGame, mode: RaceMode, played: Simulation) -> Cause:
    """Explain a stall by the first stretch of one colour that no throw can jump."""
    first, *_, last = one_colour_stretches(game, mode)[0]
    return Cause(
        first.source,
        f"squares {first.number} to {last.number} are all {first.colour}",
        "Change the colour of one of them.",
    )


def race_length(game: RaceGame, mode: RaceMode, played: Simulation) -> Cause:
    """Explain a race that is too long or too short by its numbers of squares and colours."""
    if not mode.colour_rule:
        setbacks = sum(game.gain(square) < 0 for square in game.squares)
        figures = f"{len(game.squares)} squares, of which {setbacks} send a token back"
        return Cause(game.source_of("squares"), figures, "{} the number of squares or of setbacks.")
    colours = len({square.colour for square in game.squares})
    return Cause(
        game.source_of("squares"),
        f"{len(game.squares)} squares in {colours} colours",
        "{} the number of squares. The more colours, the fewer tokens are sent back.",
    )


PLAY_CHECKS = PlayChecks(race_length, {"colours": few_colours, "stretch": stretch})
