"""Makes games of routes from a user's list of places."""

import os
from collections.abc import Mapping, Sequence
from random import Random

from playpress.content.kinds.routes.model import RouteGame
from playpress.content.model.findings import Finding, GameError, Source, warning
from playpress.content.model.messages import listed
from playpress.kinds.routes.checks.tables import TABLE_CHECKS
from playpress.kinds.routes.generating.icons import with_icons
from playpress.kinds.routes.generating.places import read_places
from playpress.kinds.routes.generating.towns import town_like
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.parts import route_parts
from playpress.validator.tables.run import check_tables

MOST_NAMED = 6


class TownGenerator:
    """Makes towns of the listed places, with the rules and Journey Cards of a model."""

    tables: Sequence[str] = ("attractions", "spots", "destination_cards")

    def __init__(self, model: RouteGame, places_file: str | os.PathLike[str]) -> None:
        if errors := [found for found in check_tables(model, TABLE_CHECKS) if found.is_error]:
            raise GameError(*errors)
        places, warnings = read_places(places_file)
        self._model = model
        self._places, unsuggested = with_icons(places)
        if unsuggested:
            names = listed([place.name for place in unsuggested], MOST_NAMED)
            message = f"No picture suggests itself for {names}, so any was taken."
            fix = "To choose your own, edit the icon column of the attractions table."
            source = Source(os.fspath(places_file))
            warnings.append(warning("icon-arbitrary", source, message, fix=fix))
        self.warnings: Sequence[Finding] = warnings

    def generate(self, rng: Random) -> RouteGame:
        game = town_like(self._model, self._places, rng)
        route_parts(game, Theme(game, "colour"))  # refuses a name that cannot be printed
        return game

    def settings(self, game: RouteGame) -> Mapping[str, object]:
        return {"minutes": game.minutes} if game.minutes else {}

    def summary(self, game: RouteGame) -> str:
        cards = sum(card.count for card in game.destination_cards)
        places, routes = len(game.attractions), len(game.routes)
        return f"{places} attractions, {routes} routes, {cards} Destination Cards"
