"""Makes the map and the Destination Cards of a game of routes for a list of places."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from playpress.content.kinds.routes.model import Attraction, RouteGame, RouteMode
from playpress.kinds.routes.dealing import more_trips, points_per_route, trips, with_trips
from playpress.kinds.routes.generating.maps import with_new_map

FEWEST_MARKERS = 3
CARDS_A_PLACE = 1.2  # on a map so large that the model's deck would leave places out
SIZE_EXPONENT = 0.35  # on a larger map markers serve fewer cards each, so cards must be worth more


def town_like(model: RouteGame, places: Sequence[Attraction], rng: Random) -> RouteGame:
    """Make a game of these places, with the model's rules and Journey Cards.

    Its Destination deck is as rich in points as the model's.
    """
    modes = tuple(
        _for_size(mode, len(places) / len(model.attractions), model) for mode in model.modes
    )
    game = replace(with_new_map(model, places, rng), modes=modes)
    held = sum(card.count for card in model.destination_cards)
    chosen = more_trips(game, max(held, math.ceil(CARDS_A_PLACE * len(places))), rng)
    routes, usual = trips(game), trips(model)
    lengths = [usual[card.ends] for card in model.destination_cards for _ in range(card.count)]
    shorter = fmean(lengths) / fmean(routes[ends] for ends in chosen)
    larger = max(len(places) / len(model.attractions), 1) ** SIZE_EXPONENT
    return with_trips(game, chosen, points_per_route(model) * shorter * larger)


def _for_size(mode: RouteMode, size: float, model: RouteGame) -> RouteMode:
    """Scale a mode's own markers with the town, so that they join up as large a part of it.

    A game that ends with the deck gets no fewer, since it would stall before the deck ran out.
    """
    if not mode.markers:
        return mode
    fewest = mode.markers if mode.ending == "deck" else min(FEWEST_MARKERS, mode.markers)
    return replace(
        mode, markers=min(max(round(mode.markers * size), fewest), model.markers_printed)
    )
