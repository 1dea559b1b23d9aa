"""The rules of one mode of a game of routes, in a child's words."""

from collections.abc import Iterator
from dataclasses import dataclass

from playpress.content.kinds.routes.model import (
    Attraction,
    CardType,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
)
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.runs import Runs
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, drawing, group
from playpress.layouts.handouts.elements import lineup, pointer
from playpress.layouts.handouts.phrases import phrase, sentences
from playpress.layouts.handouts.rules import Illustration, Rule, showing
from playpress.layouts.handouts.thumbnails import picture
from playpress.layouts.kinds.routes.handouts.map_questions import Walk, destination_strip
from playpress.layouts.kinds.routes.handouts.sums import Hand, equation
from playpress.layouts.kinds.routes.handouts.thumbnails import RouteThumbnails
from playpress.layouts.kinds.routes.town.landmarks import medallion

EMBLEMS = {CardType.FASTER_FASTER: "🏍", CardType.CLEAR_ROADS: "🧹"}


@dataclass(frozen=True)
class Examples:
    """The engine's worked examples for the rules. Any that the tables cannot make is None."""

    payment: Hand | None
    wild: Hand | None
    card: DestinationCard
    way: Walk
    """A shortest one between that card's attractions."""


def route_rules(
    game: RouteGame, mode: RouteMode, examples: Examples, thumbnails: RouteThumbnails
) -> list[Rule]:
    """List the rules of one mode of a game of routes, each with its picture."""
    rules = _taboo_rules if mode.taboo else _standard_rules
    return list(rules(game, mode, examples, thumbnails))


def _standard_rules(
    game: RouteGame, mode: RouteMode, examples: Examples, thumbnails: RouteThumbnails
) -> Iterator[Rule]:
    def rule(name: str, *keys: str, picture: Illustration | None, step: int = 0) -> Rule:
        text = sentences(rule_phrase(key, mode, thumbnails) for key in keys)
        title = thumbnails.theme.words(f"handouts.routes.{name}")
        return Rule(title, text, picture, step or None)

    cards = [thumbnails.card(card) for card in _numbered(game)]
    dealt = [*cards[: mode.hand], thumbnails.marker(0)]
    setup = ["deal_dice" if mode.dice else "deal"]
    if _leaves_out(game, mode):
        setup.append("take_out")
    yield rule("ready", *setup, "youngest", picture=showing(*dealt))
    yield Rule(thumbnails.theme.words("handouts.routes.choose"), (), height=8)
    pay = "secure_signed" if mode.subtraction else "secure_rule"
    yield rule("secure", pay, "refill", picture=_paying(examples.payment, thumbnails), step=1)
    swap = showing(*cards[:2], pointer(thumbnails.theme), *cards[2:4])
    yield rule("swap", "draw_rule" if mode.draw_instead else "swap_rule", picture=swap, step=2)
    yield rule("complete", "complete_rule", picture=_completing(examples, thumbnails), step=3)
    if wilds := wild_rules(game, mode):
        yield rule("wild", *wilds, picture=_paying(examples.wild, thumbnails))
    if specials := action_cards(game, mode):
        shown = showing(*map(thumbnails.card, specials))
        yield rule("special", *action_rules(game, mode), picture=shown)
    cup = showing(thumbnails.animal(0, 16), picture("🏆", 16))
    yield rule("win", f"goal_{mode.ending}", picture=cup)._replace(height=28)


def _taboo_rules(
    game: RouteGame, mode: RouteMode, examples: Examples, thumbnails: RouteThumbnails
) -> Iterator[Rule]:
    strip = Box(0, 0, 62, 13)
    drawn = [drawing(strip, destination_strip(examples.card, strip, thumbnails.theme))]
    drawn += [thumbnails.card(card) for card in _numbered(game)[:1]]
    pictures = {
        "teams": showing(*(thumbnails.animal(seat, 15) for seat in (0, 0, 1, 1))),
        "draw": showing(*drawn),
        "describe": showing(thumbnails.animal(0, 18), picture("💬", 18), picture("🤔", 18)),
        "place": _completing(examples, thumbnails, marked=False),
        "most": showing(thumbnails.marker(0), thumbnails.marker(0), picture("🏆", 18)),
    }
    for step, (key, shown) in enumerate(pictures.items()):
        name = thumbnails.theme.words(f"handouts.routes.taboo.{key}")
        text = rule_phrase(f"taboo.{key}_rule", mode, thumbnails)
        yield Rule(name, text, shown, step if 0 < step < len(pictures) - 1 else None)


def rule_phrase(key: str, mode: RouteMode, thumbnails: RouteThumbnails) -> Runs:
    """Give a phrase of the rules, with the mode's numbers in it."""
    return phrase(
        thumbnails.theme,
        f"routes.{key}",
        journeys=thumbnails.theme.words("handouts.routes.journeys", count=mode.hand),
        destinations=thumbnails.theme.words(
            "handouts.routes.destinations", count=mode.destinations
        ),
        faster_faster_picture=picture(EMBLEMS[CardType.FASTER_FASTER], 10),
        clear_roads_picture=picture(EMBLEMS[CardType.CLEAR_ROADS], 10),
        target=mode.target,
        draw=mode.draw_instead,
        extra=mode.faster_cards,
        most=mode.wild_max,
        rounds=mode.rounds,
    )


def wild_rules(game: RouteGame, mode: RouteMode) -> list[str]:
    """List the keys of the phrases that explain Wilds in this mode."""
    types = {card.type for card in game.journey_deck(mode)} - {CardType.NUMBERED}
    others = mode.special_cards == "wild" and types - {CardType.WILD}
    if not others and CardType.WILD not in types:
        return []
    keys = ["all_wild"] if others else []
    keys.append("wild_capped" if mode.wild_max else "wild_rule")
    return keys if mode.wilds_together else [*keys, "one_wild"]


def action_cards(game: RouteGame, mode: RouteMode) -> list[JourneyCard]:
    """List one card of each type that is played as an action in this mode."""
    actions = (CardType.FASTER_FASTER, CardType.CLEAR_ROADS)
    by_type = {card.type: card for card in game.journey_deck(mode) if card.type in actions}
    return list(by_type.values()) if mode.special_cards == "actions" else []


def action_rules(game: RouteGame, mode: RouteMode) -> list[str]:
    """List the keys of the phrases that explain this mode's action cards."""
    keys = [card.type.name.lower() for card in action_cards(game, mode)]
    return [*keys, "undoes"] if "clear_roads" in keys and mode.clear_roads_undoes else keys


def _leaves_out(game: RouteGame, mode: RouteMode) -> bool:
    return not mode.dice and game.journey_deck(mode) != game.journey_cards


def _numbered(game: RouteGame) -> list[JourneyCard]:
    """Pick a few numbered cards, as unlike as the deck allows."""
    cards = [card for card in game.journey_cards if card.number]
    return cards[:: max(1, len(cards) // 5 + 2)] + cards[1:3]


def _paying(hand: Hand | None, thumbnails: RouteThumbnails) -> Illustration | None:
    if hand is None:
        return None
    spot = thumbnails.spot(hand.spot.colour, hand.spot.number)
    items: list[Drawing] = [*equation(hand.ways[0], thumbnails), spot]
    return showing(*items, pointer(thumbnails.theme), thumbnails.marker(0))


def _completing(
    examples: Examples, thumbnails: RouteThumbnails, *, marked: bool = True
) -> Illustration:
    """Make an illustration of a Destination Card above a way between its attractions.

    The way is drawn straight, since all that counts is that it has no gap.
    """

    def stop(place: Attraction) -> Drawing:
        box = Box(0, 0, 17, 17)
        return drawing(box, medallion(place, box.centre, box.width, thumbnails.theme))

    def road(secured: bool) -> Drawing:
        box = Box(0, 0, 16, 10)
        tarmac = Path(rectangle(box.inset(0, 3)), WHITE, thumbnails.theme.dark)
        if not secured:
            return drawing(box, tarmac)
        square = box.fitting(1, 1)
        marker = lineup([thumbnails.marker(0)], square)
        return drawing(box, tarmac, Path(rectangle(square.inset(0.9), 1), WHITE), marker)

    def draw(box: Box) -> Shape:
        strip, below = box.split_top(10, 1)
        card = destination_strip(
            examples.card, Box.around(strip.centre, 62, strip.height), thumbnails.theme
        )
        stops = [stop(place) for place in examples.way]
        roads = [road(marked or n == 0) for n in range(len(stops) - 1)]
        street = [stops[0], *(item for pair in zip(roads, stops[1:], strict=True) for item in pair)]
        return group(card, lineup(street, below, 0))

    return draw
