"""What the tables say of each component, in the game's words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from playpress.content.model.art import Attachment, Emoji
from playpress.content.model.deck import DeckGame
from playpress.content.model.game import AnyGame
from playpress.content.model.race import RaceGame
from playpress.content.model.routes import RouteGame
from playpress.kinds import kind_of

TOLD = ("id {}", "title {}", "count {}")  # a card's name and count tell these already


class Particulars(NamedTuple):
    subject: str
    """What stays the same when a trait changes, even if that gives the component a new id."""
    traits: Mapping[str, object]
    """Each value under a pattern that says what it is, such as `{} points`."""

    @property
    def numbers(self) -> "Particulars":
        """With only the traits that count for something, such as points."""
        return self._replace(traits={p: v for p, v in self.traits.items() if isinstance(v, int)})

    def in_words(self) -> list[str]:
        return [
            (pattern.removesuffix("s") if value == 1 else pattern).replace("{}", shown(value))
            for pattern, value in self.traits.items()
            if value is not None
        ]


def particulars(game: AnyGame) -> dict[str, Particulars]:
    """By id. A component with nothing to tell but its name and count is left out."""
    return dict(kind_of(game).particulars(game))


def lanes(game: AnyGame) -> list[list[str]]:
    """The ids of things on the board that may change places without changing the game."""
    routes: dict[object, list[str]] = defaultdict(list)
    if isinstance(game, RouteGame):
        for name, spot in zip(game.spot_ids, game.spots, strict=True):
            routes[spot.ends].append(name)
    return list(routes.values())


def shown(value: object) -> str:
    """A value of a table or a setting, much as its author wrote it."""
    match value:
        case None | "":
            return "none"
        case bool():
            return str(value).lower()
        case float():
            return f"{value:g}"
        case Emoji(character):
            return character
        case Attachment(name):
            return name
        case tuple() | list():
            return f"[{', '.join(map(shown, value))}]"
    return " ".join(str(value).split())


def of_race(game: RaceGame) -> Iterator[tuple[str, Particulars]]:
    for square in game.squares:
        name = game.words("names.square", number=square.number)
        yield square.id, Particulars(name, {"{}": square.colour.name, "at {}": square.position})


def of_routes(game: RouteGame) -> Iterator[tuple[str, Particulars]]:
    for place, name in game.attraction_ids.items():
        yield name, Particulars(place.name, {"icon {}": place.icon, "at {}": place.position})
    for name, spot in zip(game.spot_ids, game.spots, strict=True):
        yield name, Particulars(f"{spot.ends[0]} to {spot.ends[1]}", {"Spot {}": str(spot)})
    for name, card in zip(game.destination_ids, game.destination_cards, strict=True):
        yield name, Particulars(str(card), {"{} points": card.points})


def of_decks(game: DeckGame) -> Iterator[tuple[str, Particulars]]:
    for card in game.cards:
        cells = {f"{column} {{}}": cell for column, cell in card.cells.items() if cell}
        yield card.id, Particulars(card.name, {k: v for k, v in cells.items() if k not in TOLD})
