"""Lists the attributes by which `diff` compares the squares of a race."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import RaceGame
from playpress.kit.attributes import ComponentAttributes


def race_attributes(game: RaceGame) -> Iterator[tuple[str, ComponentAttributes]]:
    """Yield each square's id, with the attributes that `diff` compares."""
    for square in game.squares:
        name = game.words("names.square", number=square.number)
        yield (
            square.id,
            ComponentAttributes(name, {"{}": square.colour.name, "at {}": square.position}),
        )
