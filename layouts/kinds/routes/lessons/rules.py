"""The rules of one mode of a game of routes, in a child's words."""

import math
from dataclasses import dataclass
from itertools import count

from playpress.content.kinds.routes.model import DestinationCard, JourneyCard, RouteGame
from playpress.content.model.text import plain
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, drawing, group
from playpress.layouts.kinds.routes.lessons.map_questions import Walk, destination_strip
from playpress.layouts.kinds.routes.lessons.one_page import pencil_mark
from playpress.layouts.kinds.routes.lessons.rule_phrases import action_cards, rule_keys, rule_text
from playpress.layouts.kinds.routes.lessons.sums import Hand, equation
from playpress.layouts.kinds.routes.lessons.thumbnails import RouteThumbnails
from playpress.layouts.kinds.routes.town.landmarks import lone_medallion
from playpress.layouts.lessons.elements import lineup
from playpress.layouts.lessons.rules import Illustration, Rule, showing
from playpress.layouts.lessons.thumbnails import picture

LETTERS_A_LINE = 56
STEPS = ("secure", "swap", "complete", "special", "taboo.draw", "taboo.describe", "taboo.place")


@dataclass(frozen=True)
class Examples:
    """The engine's worked examples for the rules. Any that the tables cannot make is None."""

    payment: Hand | None
    wild: Hand | None
    card: DestinationCard
    way: Walk
    """A shortest one between that card's attractions."""


def route_rules(examples: Examples, thumbnails: RouteThumbnails) -> list[Rule]:
    """List the rules of the thumbnails' game and mode, each with its picture."""
    game, words = thumbnails.game, thumbnails.theme.words
    pictures, steps, rules = _pictures(examples, thumbnails), count(1), []
    for name, keys in rule_keys(game, game.modes[0]).items():
        if name == "secure":
            rules.append(Rule(words("handouts.routes.choose"), (), height=8))
        text, step = rule_text(keys, thumbnails, "\n"), next(steps) if name in STEPS else None
        lines = sum(math.ceil(len(line) / LETTERS_A_LINE) for line in plain(text).split("\n"))
        height = 13 + 5.2 * max(lines, 2)
        title = words(f"handouts.routes.{name}")
        rules.append(Rule(title, text, pictures[name], step, height, share=0.66))
    return rules


def _pictures(examples: Examples, thumbnails: RouteThumbnails) -> dict[str, Illustration | None]:
    game, theme, animal = thumbnails.game, thumbnails.theme, thumbnails.animal
    mode, strip = game.modes[0], Box(0, 0, 62, 13)
    cards = [thumbnails.card(card) for card in _numbered(game)]
    trip = drawing(strip, destination_strip(examples.card, strip, theme))
    dice = [thumbnails.die(2, 13), thumbnails.die(5, 13), thumbnails.pointer(), picture("✏", 14)]
    return {
        "ready": showing(*(dice if mode.dice else [*cards[: mode.hand], thumbnails.marker(0)])),
        "secure": _paying(examples.payment, thumbnails),
        "swap": showing(*cards[: 0 if mode.draw_instead else 2], thumbnails.pointer(), *cards[2:4]),
        "complete": _completing(examples, thumbnails),
        "special": showing(*map(thumbnails.card, action_cards(game, mode))),
        "wild": _paying(examples.wild, thumbnails),
        "win": showing(animal(0, 16), picture("🏆", 16)),
        "taboo.teams": showing(*(animal(seat, 15) for seat in (0, 0, 1, 1))),
        "taboo.draw": showing(trip, *cards[:1]),
        "taboo.describe": showing(animal(0, 18), picture("💬", 18), picture("🤔", 18)),
        "taboo.place": _completing(examples, thumbnails, marked=False),
        "taboo.most": showing(animal(0, 16), picture("🏆", 18)),
    }


def _numbered(game: RouteGame) -> list[JourneyCard]:
    """Pick a few numbered cards, as unlike as the deck allows."""
    cards = [card for card in game.journey_cards if card.number]
    return cards[:: max(1, len(cards) // 5 + 2)] + cards[1:3]


def _paying(hand: Hand | None, thumbnails: RouteThumbnails) -> Illustration | None:
    return showing(*equation(hand, thumbnails)) if hand else None


def _completing(
    examples: Examples, thumbnails: RouteThumbnails, *, marked: bool = True
) -> Illustration:
    """Make an illustration of a Destination Card above a way between its attractions.

    The way is drawn straight, since all that counts is that it has no gap.
    """

    theme = thumbnails.theme

    def road(secured: bool) -> Drawing:
        box = Box(0, 0, 16, 10)
        tarmac = Path(rectangle(box.inset(0, 3)), WHITE, theme.dark)
        if not secured:
            return drawing(box, tarmac)
        square = box.fitting(1, 1)
        if thumbnails.game.modes[0].dice:
            return drawing(box, tarmac, lineup([pencil_mark(0, theme)], square))
        marker = lineup([thumbnails.marker(0)], square)
        return drawing(box, tarmac, Path(rectangle(square.inset(0.9), 1), WHITE), marker)

    def draw(box: Box) -> Shape:
        strip, below = box.split_top(10, 1)
        card = destination_strip(examples.card, Box.around(strip.centre, 62, strip.height), theme)
        stops = [lone_medallion(place, 17, theme) for place in examples.way]
        roads = [road(marked or n == 0) for n in range(len(stops) - 1)]
        street = [stops[0], *(item for pair in zip(roads, stops[1:], strict=True) for item in pair)]
        return group(card, lineup(street, below, 0))

    return draw
