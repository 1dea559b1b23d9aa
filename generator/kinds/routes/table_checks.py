"""Checks the tables of a game of routes: its map, its two decks and its rulebook."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from playpress.content.kinds.routes.model import (
    Attraction,
    DestinationCard,
    Route,
    RouteGame,
    RouteMode,
    Spot,
)
from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.messages import counted, joined, listed, quoted
from playpress.content.model.remedies import Advice, Setting
from playpress.kinds.routes.rules.decks import destination_cells
from playpress.kinds.routes.rules.payments import deck_can_pay
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.town import Town
from playpress.kinds.routes.stated_numbers import route_nouns
from playpress.layouts.kinds.routes.town.plan import plan_town
from playpress.validator.tables.colours import colours_differ, ink_shows
from playpress.validator.tables.run import TableCheck
from playpress.validator.tables.typed_numbers import typed_numbers

LANES = 2
MOST_NAMED = 5
MOST_CROSSINGS = 10  # to report, since a tangle has hundreds

# Points are out of line when they are both this many times and this many points off the mark.
TIMES_OFF, POINTS_OFF = 2.0, 1.5
FEWEST_TO_COMPARE = 4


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


def listed_once(table: str, game: RouteGame) -> Iterator[Finding]:
    """Warn of each card that an earlier row already lists."""
    firsts: dict[str, Source] = {}
    for card in sorted(getattr(game, table), key=lambda card: card.source.row or 0):
        if first := firsts.get(str(card)):
            message = f"{card} is already in row {first.row}. Both rows are printed."
            fix = "Take one out, and give the number of copies under count."
            yield warning("card-listed-twice", card.source, message, fix=fix)
        firsts.setdefault(str(card), card.source)


def enough_to_deal(table: str, game: RouteGame) -> Iterator[Finding]:
    """Report the mode that falls shortest of cards. An empty Journey deck has its own error."""
    deals = (Setup(game, m).deal_from(table, game.player_counts(m)[-1]) for m in game.modes)
    short = [deal for deal in deals if deal.lacking > 0 and (deal.held or table != "journey_cards")]
    if worst := max(short, key=lambda deal: deal.lacking, default=None):
        fix = f"Add at least {worst.lacking}, or deal fewer."
        yield error("cards-too-few", game.source_of(table), worst.complaint, fix=fix)


def spots_can_be_paid(game: RouteGame) -> Iterator[Finding]:
    """Report each Spot that no hand can pay for, and warn of each that needs a Wild."""
    suits = {card.colour for card in game.journey_cards if card.colour}
    cards = game.source_of("journey_cards")
    if not suits:
        message = "No Journey Card has a colour and a number, so no Spot can be paid for."
        yield error("cards-none", cards, message, fix="Add some for each colour of Spot.")
        return
    alike: dict[str, list[Spot]] = {}
    for spot in game.spots:
        alike.setdefault(str(spot), []).append(spot)
    for price, spots in alike.items():
        colour, sources = spots[0].colour, [spot.source for spot in spots]
        fix = Advice(f"Change this Spot, or add {colour} cards to ", cards, ".")
        if modes := _modes_that_cannot_pay(game, spots[0], wilds=True):
            message = f"No hand can pay for {price} in {modes}."
            if colour not in suits:
                message = f"No Journey Card is {colour}, and a Wild cannot be played alone."
            yield from (error("spot-unpayable", at, message, fix=fix) for at in sources)
        elif modes := _modes_that_cannot_pay(game, spots[0], wilds=False):
            message = f"Only a hand with a Wild can pay for {price} in {modes}."
            yield from (warning("spot-needs-wild", at, message, fix=fix) for at in sources)


def cards_can_be_played(game: RouteGame) -> Iterator[Finding]:
    """Warn of Journey Cards whose colour no Spot has, or whose number suits none."""
    dearest = {spot.colour: spot.number for spot in sorted(game.spots, key=lambda s: s.number)}
    adding = [mode for mode in game.modes if not mode.subtraction and not mode.taboo]
    multiplying = [mode for mode in adding if mode.multiplies]
    prices = {c: {spot.number for spot in game.spots if spot.colour == c} for c in dearest}
    told = set()
    for card in sorted(game.journey_cards, key=lambda card: card.source.row or 0):
        if not card.colour or not card.number or card.colour in told:
            continue
        if card.colour not in dearest:
            told.add(card.colour)
            message = f"No Spot is {card.colour}, so the {card.colour} cards can never be played."
            fix = f"Make some Spots {card.colour}, or take these cards out."
            yield warning("card-colour-unused", card.source.at("colour"), message, fix=fix)
        elif adding and card.number > dearest[card.colour]:
            message = (
                f"{card} can never be played in {adding[0].name}: "
                f"the highest {card.colour} Spot is {dearest[card.colour]}."
            )
            fix = "Lower its number, or raise a Spot's."
            yield warning("card-too-high", card.source.at("number"), message, fix=fix)
        elif multiplying and all(price % card.number for price in prices[card.colour]):
            message = (
                f"{card} can never be played in {multiplying[0].name}: "
                f"it goes into no {card.colour} Spot."
            )
            fix = "Change its number, or a Spot's."
            yield warning("card-no-factor", card.source.at("number"), message, fix=fix)


def own_cards_unplayed(game: RouteGame) -> Iterator[Finding]:
    """Say that the bots leave out the cards of the designer's own."""
    if game.own_cards:
        names = listed([quoted(card.name) for card in game.own_cards], MOST_NAMED)
        copies = counted(sum(card.count for card in game.own_cards), "card")
        message = (
            f"The deck is printed with {names} ({copies}), but the bots play without. "
            "So no figure of play shows what that does to the game."
        )
        first = min((card.source for card in game.own_cards), key=lambda source: source.row or 0)
        yield warning("card-unplayed", first.at("card"), message, fix="Try it at a table.")


def _modes_that_cannot_pay(game: RouteGame, spot: Spot, *, wilds: bool) -> str:
    paying = [mode for mode in game.modes if not mode.taboo]
    names = [mode.name for mode in paying if not deck_can_pay(game, spot, mode, wilds=wilds)]
    return "any mode" if len(names) == len(paying) > 1 else ", ".join(names)


def distances(game: RouteGame) -> list[tuple[DestinationCard, int]]:
    """List each card with the fewest routes that connect it, or 0 if none do or need to."""
    town = Town(game)
    cards = enumerate(game.destination_cards)
    return [(card, max(town.ways(town.unjoined, n, town.spots)[0], 0)) for n, card in cards]


def lead_somewhere(game: RouteGame) -> Iterator[Finding]:
    """Report each Destination Card that leads from an attraction to itself."""
    for card in game.destination_cards:
        if card.ends[0] == card.ends[1]:
            message = f"This Destination Card leads from {card.ends[0]} to itself."
            fix = "Change one of its two attractions."
            yield error("destination-to-itself", card.source.at("to"), message, fix=fix)


def can_be_completed(game: RouteGame) -> Iterator[Finding]:
    """Report each Destination Card that no routes connect, or that takes too many markers."""
    poorest = min(game.modes, key=game.markers_in)
    markers, where = game.markers_in(poorest), f" in {poorest.name}" if poorest.markers else ""
    for card, routes in distances(game):
        if not routes and card.ends[0] != card.ends[1]:
            message = f"No routes lead from {card}, so this card can never be completed."
            fix = "Add a route that joins them up, or change the card."
            yield error("destination-unreachable", card.source, message, fix=fix)
        elif routes > markers:
            message = f"{card} takes {routes} markers, and a player owns {markers}{where}."
            fix = Advice("Raise ", Setting("markers"), ", or choose nearer attractions.")
            yield error("destination-too-far", card.source, message, fix=fix)


def points_follow_distance(game: RouteGame) -> Iterator[Finding]:
    """Warn of each Destination Card whose points are out of line with its distance.

    The deck's own usual points for a route set the mark, so any scale of points will do.
    """
    joined = [(card, routes) for card, routes in distances(game) if routes]
    if len(joined) < FEWEST_TO_COMPARE:
        return
    rate = median(card.points / routes for card, routes in joined)
    for card, routes in joined:
        low, high = sorted((card.points, rate * routes))
        if high >= low * TIMES_OFF and high >= low + POINTS_OFF:
            usual = max(round(rate * routes), 1)
            message = (
                f"{card} is worth {card.points}, but at the deck's usual points for a route, "
                f"its length ({routes}) would earn about {usual}."
            )
            source, fix = card.source.at("points"), f"Make it {usual}, or near that."
            yield warning("points-out-of-line", source, message, fix=fix)


def enough_points(game: RouteGame) -> Iterator[Finding]:
    """Report a deck with too few points for a target, or warn if it might have too few.

    Completed cards never return, so the deck can run dry with everyone a point short.
    """
    races = [mode for mode in game.modes if mode.has_target]
    source, fix = game.source_of("destination_cards"), "Add cards or points, or lower the target."
    totals = [(mode, sum(card.points for card in _deck(game, mode))) for mode in races]
    for mode, points in sorted(totals, key=lambda pair: pair[1] - pair[0].target):
        players = 1 if mode.dice else game.players[1]
        sure = players * (mode.target - 1) + 1
        held = f"The Destination Cards hold {points} points"
        if 0 < points < mode.target:
            message = f"{held}, so nobody can reach the target of {mode.target} in {mode.name}."
            yield error("target-unreachable", source, message, fix=fix)
            return
        if 0 < points < sure:
            message = (
                f"{held}, and it takes {sure} to be sure that one of {players} players "
                f"reaches the target of {mode.target} in {mode.name}."
            )
            yield warning("points-too-few", source, message, fix=fix)
            return


def enough_spots(game: RouteGame) -> Iterator[Finding]:
    """Warn of a map with too few Spots for every player to complete the longest card."""
    players = game.players[1]
    longest = max((routes for _, routes in distances(game)), default=0)
    if len(game.spots) < players * longest:
        message = (
            f"{len(game.spots)} Spots are too few for {players} players: "
            f"one Destination Card can take {longest}."
        )
        fix = Advice("Add routes, or lower ", Setting("players"), ".")
        yield warning("spots-too-few", game.source_of("spots"), message, fix=fix)


def _deck(game: RouteGame, mode: RouteMode) -> list[DestinationCard]:
    """List the Destination Cards that can be completed in a mode.

    That is every copy, or with dice each card of the table, which all players may complete once.
    """
    if mode.dice:
        return list({id(card): card for card in destination_cells(game)}.values())
    return [card for card in game.destination_cards for _ in range(card.count)]


def rulebook_keeps_up(game: RouteGame) -> Iterator[Finding]:
    """Warn of each rule in play that a rulebook made from an older shipped one cannot know."""
    if not game.rulebook or "example.addition(" not in (text := game.rulebook.text):
        return
    modes = game.modes
    newer = {
        "multiplying": (any(mode.multiplies for mode in modes), (".sums", "multipl")),
        "finish_round": (any(mode.finish_round for mode in modes), ("finish_round", "m.goal")),
        "each mode's own markers": (len(set(map(game.markers_in, modes))) > 1, ("m.markers",)),
        "your own cards": (bool(game.own_cards), ("count.own", "own_cards")),
    }
    untold = [
        rule
        for rule, (is_in_play, signs) in newer.items()
        if is_in_play and not any(sign in text for sign in signs)
    ]
    if untold:
        message = f"This rulebook says nothing of {joined(untold, 'or')}, which the game has."
        fix = "Move it away, and playpress supplies one that follows the modes."
        yield warning("rulebook-outgrown", game.rulebook.source, message, fix=fix)


TABLE_CHECKS = (
    TableCheck(colours_differ, ("colours",)),
    TableCheck(ink_shows),
    TableCheck(routes_lead_somewhere),
    TableCheck(no_route_has_spare_spots),
    TableCheck(no_route_lacks_a_spot, ("spots",)),
    TableCheck(lanes_differ),
    TableCheck(all_in_one_piece, ("spots",)),
    TableCheck(roads_do_not_cross, ("attractions", "spots", "game")),
    TableCheck(partial(listed_once, "journey_cards")),
    TableCheck(spots_can_be_paid, ("journey_cards", "game")),
    TableCheck(cards_can_be_played, ("spots", "game")),
    TableCheck(own_cards_unplayed),
    TableCheck(rulebook_keeps_up),
    TableCheck(partial(enough_to_deal, "journey_cards"), ("journey_cards", "game")),
    TableCheck(lead_somewhere),
    TableCheck(partial(listed_once, "destination_cards")),
    TableCheck(can_be_completed, ("spots", "game")),
    TableCheck(points_follow_distance, ("spots", "destination_cards")),
    TableCheck(partial(enough_to_deal, "destination_cards"), ("destination_cards", "game")),
    TableCheck(enough_points, ("destination_cards", "game")),
    TableCheck(enough_spots, ("spots", "game")),
    TableCheck(
        partial(typed_numbers, route_nouns),
        ("attractions", "spots", "journey_cards", "destination_cards", "game"),
    ),
)
