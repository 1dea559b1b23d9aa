"""Makes games of routes from a user's list of places."""

import os
from collections.abc import Mapping, Sequence
from random import Random

from playpress.content.kinds.routes.model import Attraction, RouteGame
from playpress.content.lists.column_choices import Hints
from playpress.content.model.findings import Finding, GameError, Source, warning
from playpress.content.model.messages import listed
from playpress.editing.text_files import WITHIN, dropped_modes, mode_edits
from playpress.kinds.routes.checks.tables import TABLE_CHECKS
from playpress.kinds.routes.generating.icons import with_icons
from playpress.kinds.routes.generating.places import read_places
from playpress.kinds.routes.generating.towns import town_like
from playpress.kinds.routes.maths import with_maths
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.parts import route_parts
from playpress.new_game.generator import NewOptions
from playpress.validator.tables.run import check_tables

MOST_NAMED = 6


class TownGenerator:
    """Makes games like a model, with a town of the listed places, other maths, or both."""

    understood = None

    def __init__(self, model: RouteGame, options: NewOptions) -> None:
        places_file, maths = options.places, options.maths
        if errors := [found for found in check_tables(model, TABLE_CHECKS) if found.is_error]:
            raise GameError(*errors)
        self._model, self._maths = model, maths
        self._places: Sequence[Attraction] = ()
        self.warnings: Sequence[Finding] = ()
        self.tables: Sequence[str] = (
            "spots",
            *(("attractions", "destination_cards") if places_file is not None else ()),
            *(("colours", "journey_cards") if maths.option else ()),
        )
        if places_file is not None:
            self._read_places(places_file, options.hints)

    def _read_places(self, places_file: str | os.PathLike[str], hints: Hints) -> None:
        places, warnings = read_places(places_file, hints)
        self._places, unsuggested = with_icons(places)
        if unsuggested:
            names = listed([place.name for place in unsuggested], MOST_NAMED)
            message = f"No picture suggests itself for {names}, so any was taken."
            fix = "To choose your own, edit the icon column of the attractions table."
            source = Source(os.fspath(places_file))
            warnings.append(warning("icon-arbitrary", source, message, fix=fix))
        self.warnings = warnings

    def generate(self, rng: Random) -> RouteGame:
        game = town_like(self._model, self._places, rng) if self._places else self._model
        game = with_maths(game, self._maths, rng) if self._maths.option else game
        route_parts(game, Theme(game, "colour"))  # refuses a name that cannot be printed
        return game

    def settings(self, game: RouteGame) -> Mapping[str, object]:
        keys: dict[str, object] = {"minutes": game.minutes} if game.minutes else {}
        # To name one mode in a file that names none would leave the others out.
        is_listed = all(mode.source.file == game.source_of("game").file for mode in game.modes)
        is_adding = not any(mode.multiplies for mode in self._model.modes)
        may_differ = self._maths.option and not (is_adding and self._maths.numbers)
        for mode in game.modes if may_differ else ():
            if not (mode.based_on and is_listed and is_adding):
                keys[WITHIN.join(("modes", mode.name, "operation"))] = mode.operation
        return mode_edits(self._model, game, "markers") | keys

    def summary(self, game: RouteGame) -> str:
        cards = sum(card.count for card in game.destination_cards)
        places, routes = len(game.attractions), len(game.routes)
        said = f"{places} attractions, {routes} routes, {cards} Destination Cards"
        prices = sorted(spot.number for spot in game.spots)
        dealt = f", and Spots from {prices[0]} to {prices[-1]} in {len(game.colours)} colours"
        unsuited = listed(dropped_modes(self._model, game), MOST_NAMED)
        without = f". So small a town does not suit {unsuited}, which is left out"
        return said + (dealt if self._maths.option else "") + (without if unsuited else "")
