"""Makes games of routes, with a map and Destination Cards for a user's list of places."""

import math
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean

import networkx as nx
import numpy as np
from scipy.spatial import Delaunay

from playpress.content.files.folder import Folder
from playpress.content.kinds.routes.model import Attraction, RouteGame, RouteMode, between, by_name
from playpress.content.kinds.routes.tables import ATTRACTIONS, read_attractions
from playpress.content.lists import places as place_lists
from playpress.content.lists.column_choices import NO_HINTS, Hints
from playpress.content.lists.rows import opened_list
from playpress.content.model.findings import (
    Finding,
    FindingCollector,
    GameError,
    Source,
    error,
    warning,
)
from playpress.content.model.messages import listed
from playpress.content.reading.image_loader import ImageLoader
from playpress.editing.text_files import WITHIN, dropped_modes, mode_edits
from playpress.kinds.routes.dealing import (
    deal_spots,
    more_trips,
    points_per_route,
    trips,
    with_trips,
)
from playpress.kinds.routes.generating.icons import with_icons
from playpress.kinds.routes.generating.sites import bearing_error, choose_sites
from playpress.kinds.routes.maths import with_maths
from playpress.kinds.routes.table_checks import TABLE_CHECKS
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.parts import route_parts
from playpress.layouts.kinds.routes.town.measures import INSET
from playpress.layouts.kinds.routes.town.plan import boards, plan_town
from playpress.layouts.kinds.routes.town.spacing import BESIDE_ROAD, Points, clearances, lengths
from playpress.new_game.generator import NewOptions
from playpress.validator.tables.run import check_tables

MOST_NAMED = 6
FEWEST_PLACES = 6

FEWEST_MARKERS = 3
CARDS_A_PLACE = 1.2  # on a map so large that the model's deck would leave places out
SIZE_EXPONENT = 0.35  # on a larger map markers serve fewer cards each, so cards must be worth more

DRAFTS = 8  # for each size of board
AREA_PER_PLACE = 6700.0  # the square millimetres that a place needs, with its share of the roads
DEGREES_A_THIRD_ROAD = 1.0  # of bearing, worth giving up so that one more place has three roads

ROADS_A_PLACE = 1.9
FEWEST_AT_A_PLACE = 3  # where the coast allows it, so that rivals cannot soon shut a place off
SHARPEST_FORK = 36.0  # degrees
LONGEST_ROAD = 1.9  # times the usual one

Road = tuple[int, int]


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


def read_places(
    file: str | os.PathLike[str], hints: Hints = NO_HINTS
) -> tuple[list[Attraction], list[Finding]]:
    """Read a list of places, and give them sorted by name, with any warnings.

    Raises `GameError` with every error.
    """
    collector, images = FindingCollector(), ImageLoader(Folder(Path(file).parent))
    places: list[Attraction] = []
    try:
        opened = opened_list(file, place_lists.read_places, hints, ATTRACTIONS, collector)
        with opened as (_, tables):
            for table in tables:
                places += read_attractions(table, images).entries()
    except GameError as refusal:
        if refusal.findings[0].code != "table-empty":
            raise GameError(*map(_with_advice, refusal.findings)) from None
    if len(places) < FEWEST_PLACES:
        message = f"A game needs at least {FEWEST_PLACES} places, and this list has {len(places)}."
        fix = f"Add {FEWEST_PLACES - len(places)} or more, one to a line. About 20 play best."
        raise GameError(error("places-too-few", Source(os.fspath(file)), message, fix=fix))
    return sorted(places, key=by_name), collector.findings


def _with_advice(finding: Finding) -> Finding:
    """Add what else would get past a fault, since a list from elsewhere has many of each."""
    if finding.code == "limit-exceeded" and not finding.row:
        return replace(finding, fix="Keep only the places that you want. About 20 play best.")
    if finding.is_error and finding.source.column not in (None, place_lists.NAME):
        return finding.adding("Or delete the column, which is not needed.")
    return finding


def town_like(model: RouteGame, places: Sequence[Attraction], rng: Random) -> RouteGame:
    """Make a game of these places, with the model's rules and Journey Cards.

    Its Destination deck is as rich in points as the model's.
    """
    size = len(places) / len(model.attractions)
    modes = tuple(_for_size(mode, size, model) for mode in model.modes if _suits(mode, size, model))
    game = replace(_with_new_map(model, places, rng), modes=modes)
    held = sum(card.count for card in model.destination_cards)
    chosen = more_trips(game, max(held, math.ceil(CARDS_A_PLACE * len(places))), rng)
    routes, usual = trips(game), trips(model)
    lengths = [usual[card.ends] for card in model.destination_cards for _ in range(card.count)]
    shorter = fmean(lengths) / fmean(routes[ends] for ends in chosen)
    larger = max(size, 1) ** SIZE_EXPONENT
    return with_trips(game, chosen, points_per_route(model) * shorter * larger)


def _suits(mode: RouteMode, size: float, model: RouteGame) -> bool:
    """Tell whether a mode is worth keeping in a town of that size, against its model's.

    One that lasts as long as the Journey Cards lets a player join up all of a smaller town.
    """
    is_needed = mode is model.modes[0] or any(each.based_on == mode.name for each in model.modes)
    return size >= 1 or mode.ending != "deck" or is_needed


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


def _with_new_map(base: RouteGame, places: Sequence[Attraction], rng: Random) -> RouteGame:
    """Give `base` a new map of these places, on the smallest board that takes them.

    The game has Spots, but no Destination Cards.
    """
    known = [place.position for place in places if place.position]
    given = np.array(known) if len(set(known)) > 1 else None
    refusal = GameError()
    for board in _roomy_boards(len(places), base):
        for sites, roads in _drafts(len(places), given, board, rng):
            placed = [
                replace(place, position=(x, y))
                for place, (x, y) in zip(places, sites.round().tolist(), strict=True)
            ]
            routes = [between(placed[a], placed[b]) for a, b in roads]
            spots = tuple(deal_spots(routes, base.spots, rng))
            game = replace(base, attractions=tuple(placed), spots=spots, destination_cards=())
            try:
                plan = plan_town(game)
            except GameError as crowded:
                refusal = crowded
                continue
            if plan.board.width <= board.width and not plan.crossings:
                return game
    raise refusal


def _roomy_boards(count: int, base: RouteGame) -> list[Box]:
    *smaller, largest = boards(count, base.look.board_size)
    needed = count * AREA_PER_PLACE * 1.2
    return [*(box for box in smaller if box.width * box.height - 2 * INSET**2 >= needed), largest]


def _drafts(
    count: int, given: Points | None, board: Box, rng: Random
) -> Iterator[tuple[Points, list[Road]]]:
    """Yield trial maps, first those that are truest to the given positions and best joined."""
    numpy_rng = np.random.default_rng(rng.getrandbits(64))
    drafts = []
    for _ in range(DRAFTS):
        sites = choose_sites(count, given, board, numpy_rng)
        roads = _lay_roads(sites, numpy_rng)
        ill_joined = int((np.bincount(np.ravel(roads)) < 3).sum())
        untrue = 0.0 if given is None else bearing_error(sites, given)
        drafts.append((untrue + DEGREES_A_THIRD_ROAD * ill_joined, sites, roads))
    for _, sites, roads in sorted(drafts, key=lambda draft: draft[0]):
        yield sites, roads


def _lay_roads(places: Points, rng: np.random.Generator) -> list[Road]:
    """Choose the roads: a triangulation of the places, less its awkward and longest edges.

    No road is taken out if one place could then cut the map in two.
    """
    triangles = Delaunay(places, qhull_options="QJ").simplices.tolist()
    roads = sorted({(a, b) for corners in triangles for a, b in combinations(sorted(corners), 2)})
    spans = lengths(np.subtract(*places[np.array(roads).T]))
    grazing = clearances(places, np.array(roads)).min(0) < BESIDE_ROAD
    awkward = grazing | (spans > LONGEST_ROAD * np.median(spans))
    longest_first = np.argsort(-spans * rng.uniform(0.9, 1.1, len(roads)))
    town = nx.Graph(roads)
    for n in longest_first:
        if awkward[n] or _forks_sharply(town, roads[n], places):
            _close(town, roads[n])
    for n in longest_first:
        spare = all(town.degree[end] > FEWEST_AT_A_PLACE for end in roads[n])
        if spare and town.has_edge(*roads[n]) and town.size() > ROADS_A_PLACE * len(places):
            _close(town, roads[n])
    return [road for road in roads if town.has_edge(*road)]


def _forks_sharply(town: nx.Graph, road: Road, places: Points) -> bool:
    for start, end in (road, road[::-1]):
        ways = places[[end, *(other for other in town[start] if other != end)]] - places[start]
        ways /= np.maximum(lengths(ways), 1e-9)[:, None]
        if (ways[1:] @ ways[0] > np.cos(np.radians(SHARPEST_FORK))).any():
            return True
    return False


def _close(town: nx.Graph, road: Road) -> None:
    town.remove_edge(*road)
    if not nx.is_biconnected(town):
        town.add_edge(*road)
