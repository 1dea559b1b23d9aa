"""Declares the kind `routes`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from playpress.content.kinds.routes.model import RouteGame, RouteMode
from playpress.content.kinds.routes.tables import ROUTES_FORMAT
from playpress.kinds.kind import Kind, imported
from playpress.kit.attributes import ComponentAttributes

if TYPE_CHECKING:
    from playpress.new_game.list_format import ListFormat


class RouteKind(Kind[RouteGame, RouteMode]):
    """A game of securing routes between attractions, such as Let's Go."""

    format = ROUTES_FORMAT
    generated_from = ("places", "numbers", "times")
    movable = "attractions"

    draw = imported("layouts.kinds.routes.parts:route_parts")
    rulebook_content = imported("kinds.routes.rulebook:route_rulebook")
    rules_sheet = imported("kinds.routes.lessons.source:rules_sheet")
    table_checks = imported("kinds.routes.table_checks:TABLE_CHECKS")
    expected = imported("kinds.routes.readback:expect_routes")
    match_factory = imported("kinds.routes.matches:RouteMatchFactory")
    play_checks = imported("kinds.routes.play_checks:PLAY_CHECKS")
    tuner = imported("kinds.routes.tuning:RouteTuner")
    lesson_source = imported("kinds.routes.lessons.source:RouteLessons")
    with_maths = imported("kinds.routes.maths:with_maths")
    generator = imported("kinds.routes.generating.generator:TownGenerator")

    def attributes(self, game: RouteGame) -> Iterator[tuple[str, ComponentAttributes]]:
        for place, name in game.attraction_ids.items():
            looks = {"icon {}": place.icon, "at {}": place.position}
            yield name, ComponentAttributes(place.name, looks)
        for name, spot in zip(game.spot_ids, game.spots, strict=True):
            route = f"{spot.ends[0]} to {spot.ends[1]}"
            yield name, ComponentAttributes(route, {"Spot {}": str(spot)})
        for name, card in zip(game.destination_ids, game.destination_cards, strict=True):
            icons = tuple(end.icon for end in card.ends)  # its small map only shows positions
            yield name, ComponentAttributes(str(card), {"{} points": card.points}, icons)
        for name, own in zip(game.own_card_ids, game.own_cards, strict=True):
            traits = {"text {}": own.text, "colour {}": own.colour, "number {}": own.number}
            yield name, ComponentAttributes(own.name, traits | {"icon {}": own.icon})

    def interchangeable(self, game: RouteGame) -> list[list[str]]:
        """Group the ids of the Spots by route. Those of one route may change lanes."""
        names = iter(game.spot_ids)  # which are in the order of the routes
        return [[next(names) for _ in route.spots] for route in game.routes]

    def styled_as(self, game: RouteGame, model: RouteGame) -> RouteGame:
        """Move each attraction to where the model has it, if both towns have the same ones."""
        positions = {place.name: place.position for place in model.attractions}
        if positions.keys() != {place.name for place in game.attractions}:
            return game
        moved = {p: replace(p, position=positions[p.name]) for p in game.attractions}
        return game.with_places(moved)

    def list_format(self) -> ListFormat:
        from playpress.content.kinds.routes.tables import ATTRACTIONS
        from playpress.content.lists.places import ROLES, read_places
        from playpress.new_game.list_format import ListFormat

        return ListFormat("places", read_places, ATTRACTIONS, ROLES, ("table", "words"))
