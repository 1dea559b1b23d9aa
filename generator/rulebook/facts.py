"""The numbers that a rulebook may state, by the names under which they are read back."""

from collections.abc import Mapping
from dataclasses import fields

from playpress.content.model.game import AnyGame


def facts(game: AnyGame, counts: Mapping[str, int]) -> dict[str, int]:
    """List the numbers that a rulebook may state, by name.

    Every zone on a rulebook's page has one of these names, and should read as its number.
    """
    stated: dict[str, object] = {
        "players/min": game.players[0],
        "players/max": game.players[1],
        "age": game.age,
        "minutes": game.minutes,
        "count/colours": len(game.colours),
    }
    for mode in game.modes:
        stated |= {f"mode/{mode.name}/{f.name}": getattr(mode, f.name) for f in fields(mode)}
    stated |= counts
    return {name: number for name, number in stated.items() if type(number) is int}
