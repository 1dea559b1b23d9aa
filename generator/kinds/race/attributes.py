"""What `diff` tells of each square of a race."""

from collections.abc import Iterator

from playpress.content.kinds.race.model import RaceGame
from playpress.kit.attributes import ComponentAttributes


def race_attributes(game: RaceGame) -> Iterator[tuple[str, ComponentAttributes]]:
    for square in game.squares:
        name = game.words("names.square", number=square.number)
        yield (
            square.id,
            ComponentAttributes(name, {"{}": square.colour.name, "at {}": square.position}),
        )
