"""Makes the game that fits on one page: a mode with dice, on as much of the town as is legible."""

import math
from dataclasses import replace
from itertools import combinations

import networkx as nx

from playpress.content.kinds.routes.model import DestinationCard, RouteGame, RouteMode, between
from playpress.content.model.findings import GameError, error
from playpress.kinds.routes.handouts.districts import DistrictFinder, route_graph
from playpress.kinds.routes.rules.dice import CELLS, dice_tables
from playpress.layouts.kinds.routes.handouts.maps import District
from playpress.layouts.kinds.routes.handouts.one_page import DiceEdition
from playpress.lessons.source import seats

PAGE = (490.0, 340.0)  # the most of a board that one page can show legibly
ENOUGH_CARDS = CELLS // 2


def dice_edition(game: RouteGame, chosen: RouteMode, finder: DistrictFinder) -> DiceEdition:
    """Make the one-page game, cut down to one district if the whole town does not fit."""
    mode, districts = dice_mode(game, chosen), finder.districts(PAGE, 1)
    if not districts:
        message = "The attractions lie so far apart that no route fits on one page."
        fix = "Make board_size smaller, or leave it out."
        raise GameError(error("one-page-impossible", game.source_of("game"), message, fix=fix))
    district = districts[0]
    if len(district.places) < len(game.attractions):
        game = _cut_down(game, district)
    return DiceEdition(game, mode, district, *dice_tables(game, mode), seats(game)[-1])


def dice_mode(game: RouteGame, chosen: RouteMode) -> RouteMode:
    """Give the game's own mode with dice, or else make one from the chosen mode.

    That keeps the chosen mode's sums, in a race to half its target.
    """
    for mode in (chosen, *game.modes):
        if mode.dice and not mode.taboo:
            return mode
    return replace(
        chosen,
        name="one-page",
        dice=True,
        taboo=False,
        ending="target",
        target=math.ceil(chosen.target / 2),
        draw_instead=0,
        special_cards="wild" if chosen.special_cards == "wild" else "out",
    )


def _cut_down(game: RouteGame, district: District) -> RouteGame:
    within = set(district.places)
    cards = [card for card in game.destination_cards if within.issuperset(card.ends)]
    return replace(
        game,
        attractions=district.places,
        spots=tuple(spot for route in district.routes for spot in route.spots),
        destination_cards=(*cards, *_stand_ins(game, district, cards)),
    )


def _stand_ins(
    game: RouteGame, district: District, kept: list[DestinationCard]
) -> list[DestinationCard]:
    """Make cards to replace those that led off the page, each worth what one of its length was."""
    whole = dict(nx.all_pairs_shortest_path_length(route_graph(game.routes)))
    part = dict(nx.all_pairs_shortest_path_length(route_graph(district.routes)))
    worth = {whole[card.ends[0]][card.ends[1]]: card.points for card in game.destination_cards}
    pairs = (between(*pair) for pair in combinations(district.places, 2))
    known = {card.ends for card in kept}
    spare = [
        DestinationCard((start, end), worth[part[start][end]])
        for start, end in pairs
        if (start, end) not in known and part[start][end] in worth
    ]
    wanted = min(ENOUGH_CARDS - len(kept), len(spare))
    return [spare[n * len(spare) // wanted] for n in range(wanted)]
