"""Lists the attributes by which `diff` compares the components of a game of routes."""

from collections import defaultdict
from collections.abc import Iterator

from playpress.content.kinds.routes.model import RouteGame
from playpress.kit.attributes import ComponentAttributes


def lanes(game: RouteGame) -> list[list[str]]:
    """Group the ids of the Spots by route. Those of one route may change lanes."""
    routes: dict[object, list[str]] = defaultdict(list)
    for name, spot in zip(game.spot_ids, game.spots, strict=True):
        routes[spot.ends].append(name)
    return list(routes.values())


def route_attributes(game: RouteGame) -> Iterator[tuple[str, ComponentAttributes]]:
    """Yield the id and the attributes of each component that the tables say more of."""
    yield "board", ComponentAttributes(game.words("parts.board"), {}, is_all=True)
    for place, name in game.attraction_ids.items():
        looks = {"icon {}": place.icon, "at {}": place.position}
        yield name, ComponentAttributes(place.name, looks, tuple(looks))
    for name, spot in zip(game.spot_ids, game.spots, strict=True):
        yield name, ComponentAttributes(f"{spot.ends[0]} to {spot.ends[1]}", {"Spot {}": str(spot)})
    for name, card in zip(game.destination_ids, game.destination_cards, strict=True):
        yield name, ComponentAttributes(str(card), {"{} points": card.points}, is_all=True)
    for name, own in zip(game.own_card_ids, game.own_cards, strict=True):
        traits = {"text {}": own.text, "colour {}": own.colour, "number {}": own.number}
        yield name, ComponentAttributes(own.name, traits | {"icon {}": own.icon}, ("icon {}",))
