"""Checks the map: its routes, their Spots and how the roads will lie."""

from collections.abc import Iterator

from playpress.content.kinds.routes.model import Attraction, Route, RouteGame
from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.messages import listed
from playpress.content.model.remedies import Advice
from playpress.kinds.routes.rules.town import Town
from playpress.layouts.kinds.routes.town.plan import plan_town

LANES = 2
MOST_NAMED = 5
MOST_CROSSINGS = 10  # to report, since a tangle has hundreds


def routes_lead_somewhere(game: RouteGame) -> Iterator[Finding]:
    """Report each Spot on a route from an attraction to itself."""
    for spot in game.spots:
        if spot.ends[0] == spot.ends[1]:
            message = f"This Spot is on a route from {spot.ends[0]} to itself."
            fix = "Change one of its two attractions."
            yield error("route-to-itself", spot.source.at("to"), message, fix=fix)


def no_route_has_spare_spots(game: RouteGame) -> Iterator[Finding]:
    """Report each route with more than two Spots."""
    for route in _checkable_routes(game):
        if len(route.spots) > LANES:
            sources = _rows(route)
            rows = ", ".join(str(source.row) for source in sources)
            message = f"{route} has {len(sources)} Spots (rows {rows}), and a route has two."
            fix = "Take out those to spare. A route is the same in either direction."
            yield error("route-spot-extra", sources[LANES], message, fix=fix)


def no_route_lacks_a_spot(game: RouteGame) -> Iterator[Finding]:
    """Report each route with only one Spot."""
    for route in _checkable_routes(game):
        if len(route.spots) < LANES:
            message = f"{route} has one Spot, and a route has two."
            fix = "Add a second row for it, or take this one out."
            yield error("route-spot-missing", route.spots[0].source, message, fix=fix)


def lanes_differ(game: RouteGame) -> Iterator[Finding]:
    """Warn of each route whose two Spots have the same colour and number."""
    for route in _checkable_routes(game):
        if len(route.spots) == LANES and len(set(route.spots)) == 1:
            message = f"Both Spots of {route} are {route.spots[0]}, which leaves no choice."
            fix = "Change the colour or the number of one."
            yield warning("spots-alike", _rows(route)[-1], message, fix=fix)


def all_in_one_piece(game: RouteGame) -> Iterator[Finding]:
    """Report each group of attractions that is cut off from the rest of the map."""
    town = Town(game)
    islands: dict[int, list[Attraction]] = {}
    for place, island in zip(game.attractions, town.network(town.spots), strict=True):
        islands.setdefault(island, []).append(place)
    mainland, *others = sorted(islands.values(), key=len, reverse=True)
    for first, *rest in others:
        names = listed([place.name for place in (first, *rest)], MOST_NAMED)
        message = f"No route leads from {mainland[0]} and the rest of the map to {names}."
        fix = Advice("Add a route to ", game.source_of("spots"), ", or take out what is cut off.")
        rows = [place.source.row for place in rest]
        yield error("attraction-cut-off", first.source, message, fix=fix).with_rows(rows)


def roads_do_not_cross(game: RouteGame) -> Iterator[Finding]:
    """Warn of roads that cross on the board.

    They are judged as they will be drawn, after crowded attractions have been moved apart.
    """
    try:
        crossings = plan_town(game).crossings
    except GameError:  # there is no board to judge, and drawing it will say why
        return
    routes = {route.ends: route for route in game.routes}
    for told, (one, other) in enumerate(crossings[:MOST_CROSSINGS], 1):
        untold = len(crossings) - told if told == MOST_CROSSINGS else 0
        more = f" There are {len(crossings)} crossings in all." if untold else ""
        message = f"The road from {routes[one]} crosses that from {routes[other]}.{more}"
        fix = "Move one of the four attractions, or take out one of the routes."
        latest = max((_rows(routes[ends])[0] for ends in (one, other)), key=_row)
        yield warning("roads-cross", latest, message, fix=fix)


def _checkable_routes(game: RouteGame) -> list[Route]:
    """List the routes whose Spots are worth checking.

    A route from a place to itself is left out. So is one at that place which lacks a Spot, since
    the Spot that leads nowhere is most likely the missing one.
    """
    loops = {spot.ends[0] for spot in game.spots if spot.ends[0] == spot.ends[1]}
    return [
        route
        for route in game.routes
        if route.ends[0] != route.ends[1]
        and (len(route.spots) >= LANES or loops.isdisjoint(route.ends))
    ]


def _rows(route: Route) -> list[Source]:
    return sorted((spot.source for spot in route.spots), key=_row)


def _row(source: Source) -> int:
    return source.row or 0
