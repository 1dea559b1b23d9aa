"""Says what the printed kit of a game of routes must show, and checks its map as printed."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from playpress.content.kinds.routes.card_rules import card_rule
from playpress.content.kinds.routes.model import (
    PIN,
    Attraction,
    CardType,
    DestinationCard,
    Ends,
    JourneyCard,
    OwnCard,
    RouteGame,
)
from playpress.content.model.art import Emoji
from playpress.content.model.findings import Finding, error
from playpress.content.model.theme import CARD_SIZES, Back
from playpress.layouts.drawing.geometry import Point
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.validator.readback.expected import (
    ExpectedComponent,
    ExpectedKit,
    Facts,
    HasImage,
    HasText,
    back_facts,
    board,
    number_on_colour,
    owned_by,
    reminder,
)
from playpress.validator.readback.messages import LAYOUT_FAULT, letters, quoted
from playpress.validator.readback.observations import Observation, PartObservations

Listed = Iterator[tuple[str, ExpectedComponent]]

# A reader knows a road by its width, and the grid's labels by how near they are to the edge.
# Those shrink with the attractions on a compact board.
ROAD, FRAME, ATTRACTION = 18.0, 8.0, 44.0
ON_THE_LINE = 1.5  # an attraction this near a line of the grid lies in either square


def expect_routes(game: RouteGame, theme: Theme) -> ExpectedKit:
    """List the map, cards, backs, pieces, boxes and counts that the read-back must find."""
    decks = {"journey": game.journey_cards or game.own_cards, "destination": game.destination_cards}
    dealt = [name for name, cards in decks.items() if cards]
    return ExpectedKit(
        dict([*_town(game, theme), *_cards(game, theme), *_pieces(game), *_boxes(dealt, game)]),
        {f"back/{deck}": _back(deck, game, theme) for deck in dealt},
        {"markers": game.markers_printed}
        | {f"mode/{mode.name}/markers": game.markers_in(mode) for mode in game.modes}
        | {f"count/{name}": n for name, n in _counts(game).items()},
        partial(check_town, game),
    )


def _picture(place: Attraction) -> HasImage:
    return HasImage(place.icon or Emoji(PIN), in_medallion=True)


def _town(game: RouteGame, theme: Theme) -> Listed:
    on_board = partial(ExpectedComponent, KitPart.BOARD)
    yield "board", board(game)
    for place, name in game.attraction_ids.items():
        facts: Facts = {"name": HasText(place.name), "picture": _picture(place)}
        yield name, on_board(f"The attraction {place}", facts, source=place.source)
    for name, spot in zip(game.spot_ids, game.spots, strict=True):
        title = f"The Spot {spot} from {spot.ends[0]} to {spot.ends[1]}"
        facts = number_on_colour(spot.colour, spot.number, theme)
        yield name, on_board(title, facts, source=spot.source)


def _cards(game: RouteGame, theme: Theme) -> Listed:
    def wanted(
        card: JourneyCard | OwnCard | DestinationCard, facts: Facts, deck: str
    ) -> ExpectedComponent:
        name, size = f"The card {card}", game.look.card_size
        return ExpectedComponent(
            KitPart.CARDS, name, facts, card.count, f"back/{deck}", size, card.source
        )

    for name, card in zip(game.journey_ids, game.journey_cards, strict=True):
        yield name, wanted(card, _journey(card, game, theme), "journey")
    for name, own in zip(game.own_card_ids, game.own_cards, strict=True):
        yield name, wanted(own, _own(own), "journey")
    for name, destination in zip(game.destination_ids, game.destination_cards, strict=True):
        start, end = destination.ends
        facts: Facts = {
            "from": HasText(start.name),
            "to": HasText(end.name),
            "from-picture": _picture(start),
            "to-picture": _picture(end),
            "points": HasText(str(destination.points)),
        }
        yield name, wanted(destination, facts, "destination")


def _journey(card: JourneyCard, game: RouteGame, theme: Theme) -> Facts:
    if card.colour and card.number:
        return number_on_colour(card.colour, card.number, theme)
    name = game.words(f"cards.{card.type.name.lower()}")
    return {"name": HasText(name), "rule": HasText(card_rule(card.type, game, theme.words))}


def _own(card: OwnCard) -> Facts:
    return {
        "name": HasText(card.name),
        "rule": HasText(card.text),
        **({"picture": HasImage(card.icon)} if card.icon else {}),
        **({"number": HasText(str(card.number))} if card.number else {}),
    }


def _titles(deck: str, game: RouteGame) -> Facts:
    return {"title": HasText(game.title), "deck": HasText(game.words(f"decks.{deck}"))}


def _back(deck: str, game: RouteGame, theme: Theme) -> ExpectedComponent:
    facts = back_facts(game.look.backs.get(deck, Back()), _titles(deck, game), theme)
    name, settings = f"The back of the {deck} deck", game.source_of("game")
    return ExpectedComponent(KitPart.CARDS, name, facts, size=game.look.card_size, source=settings)


def _boxes(decks: list[str], game: RouteGame) -> Listed:
    sides = zip(game.look.card_size, CARD_SIZES["poker"], strict=True)
    may_not_fit = any(own > usual for own, usual in sides)
    box = partial(
        ExpectedComponent, KitPart.BOX, source=game.source_of("game"), optional=may_not_fit
    )
    for deck in () if game.is_compact else decks:
        yield f"box/{deck}", box(f"The box of the {deck} deck", _titles(deck, game), count=None)


def _pieces(game: RouteGame) -> Listed:
    mode, words, settings = game.modes[0], game.words, game.source_of("game")
    goal = words(
        f"reminder.goal_{mode.goal}",
        mode=words.mode(mode.name),
        target=mode.target,
        rounds=mode.rounds,
        hand=mode.hand,
        draw=mode.draw_instead,
    )
    for player in game.look.seats[: max(game.player_counts(mode)[-1] for mode in game.modes)]:
        name = f"The {player.animal}'s marker"
        marker = ExpectedComponent(
            KitPart.TOKENS, name, owned_by(player), game.markers_printed, source=settings
        )
        yield f"marker/{player.animal}", marker
        if not game.is_compact:
            yield f"reminder/{player.animal}", reminder(player, goal, game)
    if any(mode.taboo or mode.ending != "target" for mode in game.modes):
        facts = {"name": HasText(words("parts.score"))}
        sheet = ExpectedComponent(KitPart.SCORE, "The score sheet", facts, source=settings)
        yield "score-sheet", sheet


def _counts(game: RouteGame) -> dict[str, int]:
    cards, own = game.journey_cards, sum(card.count for card in game.own_cards)
    return {
        "attractions": len(game.attractions),
        "routes": len({spot.ends for spot in game.spots}),
        "spots": len(game.spots),
        "journey-cards": sum(card.count for card in cards) + own,
        "own": own,
        "destination-cards": sum(card.count for card in game.destination_cards),
        **{
            sort.name.lower().replace("_", "-"): sum(c.count for c in cards if c.type == sort)
            for sort in CardType
        },
    }


class Road(NamedTuple):
    """A road as it is printed, with the attractions at its ends."""

    points: tuple[Point, ...]
    names: tuple[str, ...]
    """As the ribbons at its ends read."""

    @property
    def joins(self) -> frozenset[str]:
        return frozenset(map(letters, self.names))

    def __str__(self) -> str:
        return " to ".join(sorted(self.names))


def check_town(game: RouteGame, seen_by_part: Mapping[str, PartObservations]) -> Iterator[Finding]:
    """Report printed roads, Spots and grid squares that disagree with the tables or the board."""
    town = seen_by_part.get("board", PartObservations())
    if not (places := town.of("attraction")):
        return
    scale = places[0].box.width / ATTRACTION
    roads = [
        Road(mark.points, tuple(_name_at(end, places) for end in mark.points))
        for mark in town.marks
        if len(mark.points) == 2 and abs(mark.width - ROAD * scale) < 0.05
    ]
    yield from _check_roads(game, roads, places[0])
    yield from _check_spots(game, roads, town.of("spot"))
    cards = seen_by_part.get("cards", PartObservations()).of("destination")
    yield from _check_grid(town, cards, FRAME * scale)


def _name_at(end: Point, places: Sequence[Observation]) -> str:
    place = min(places, key=lambda place: math.dist(place.box.centre, end))
    return place.text("name") if math.dist(place.box.centre, end) < ROAD / 2 else "nowhere"


def _joins(ends: Ends) -> frozenset[str]:
    return frozenset(letters(place.name) for place in ends)


def _check_roads(game: RouteGame, roads: Sequence[Road], near: Observation) -> Iterator[Finding]:
    routes = {_joins(route.ends): route for route in game.routes}
    printed = {road.joins: road for road in roads}
    for route in (route for joins, route in routes.items() if joins not in printed):
        message = f"No road can be seen from {route}."
        yield error("road-wrong", near.where, message, fix=LAYOUT_FAULT)
    for road in (road for joins, road in printed.items() if joins not in routes):
        message = f"A road leads from {road}, but the tables have no such route."
        yield error("road-wrong", near.where, message, fix=LAYOUT_FAULT)


def _check_spots(
    game: RouteGame, roads: Sequence[Road], spots: Sequence[Observation]
) -> Iterator[Finding]:
    if not roads:
        return
    wanted = dict(zip(game.spot_ids, game.spots, strict=True))
    starts, ends = np.array([[complex(*point) for point in road.points] for road in roads]).T
    for seen in (seen for seen in spots if seen.id in wanted):
        along = (complex(*seen.box.centre) - starts) / (ends - starts)
        gaps = np.abs(along - along.real.clip(0, 1)) * np.abs(ends - starts)
        road, spot = roads[int(gaps.argmin())], wanted[seen.id]
        touches = gaps.min() < (ROAD + seen.box.width) / 2
        if not touches or road.joins != _joins(spot.ends):
            lies = f"the road from {road}" if touches else "no road"
            message = f"The Spot {spot} from {spot.ends[0]} to {spot.ends[1]} lies on {lies}."
            yield error("spot-misplaced", seen.where, message, fix=LAYOUT_FAULT)


def _check_grid(
    town: PartObservations, cards: Sequence[Observation], frame: float
) -> Iterator[Finding]:
    """Report each grid square on a card that is not where the frame's labels put its attraction."""
    for printed in town.of("board"):
        inner = printed.box.inset(frame)
        labels = [
            (letters(run.text), run.box.centre)
            for run in town.runs
            if printed.box.holds(run.box.centre) and not inner.holds(run.box.centre)
        ]
        columns = [(name, x) for name, (x, _) in labels if name.isalpha()]
        rows = [(name, y) for name, (_, y) in labels if name.isdecimal()]
        squares = {
            letters(place.text("name")): sorted(
                column + row
                for column in _nearest(columns, place.box.centre[0])
                for row in _nearest(rows, place.box.centre[1])
            )
            for place in town.of("attraction")
        }
        for card, end in ((card, end) for card in cards for end in ("from", "to")):
            name, said = card.text(end), card.text(f"{end}-grid")
            if letters(said) not in (right := squares.get(letters(name), [letters(said)])):
                lies = " or ".join(right) or "no square"
                message = f"A card puts {name} in {quoted(said)}, but on the board it is in {lies}."
                yield error("grid-wrong", card.where, message, fix=LAYOUT_FAULT)


def _nearest(labels: Sequence[tuple[str, float]], at: float) -> set[str]:
    least = min((abs(middle - at) for _, middle in labels), default=0)
    return {name for name, middle in labels if abs(middle - at) <= least + 2 * ON_THE_LINE}
