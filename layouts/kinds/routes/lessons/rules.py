"""The rules of one mode of a game of routes, in a child's words.

Every sheet that teaches the mode takes its sentences from here.
"""

import math
from dataclasses import dataclass
from itertools import count

from playpress.content.kinds.routes.model import (
    CardType,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
)
from playpress.content.model.text import plain
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.runs import Runs
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, drawing, group
from playpress.layouts.kinds.routes.lessons.map_questions import Walk, destination_strip
from playpress.layouts.kinds.routes.lessons.sums import Hand, equation
from playpress.layouts.kinds.routes.lessons.thumbnails import EMBLEMS, RouteThumbnails, pencil_mark
from playpress.layouts.kinds.routes.town.landmarks import lone_medallion
from playpress.layouts.lessons.elements import lineup, picture, sentences
from playpress.layouts.lessons.rules import Illustration, Rule, showing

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
        "special": showing(*map(thumbnails.card, _action_cards(game, mode))),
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


def rule_keys(game: RouteGame, mode: RouteMode) -> dict[str, list[str]]:
    """List the keys of the phrases for each rule in play, under the key of its name."""
    if mode.taboo:
        paper = "_dice" if mode.dice else ""
        return {
            "taboo.teams": [f"taboo.teams{paper}_rule"],
            "taboo.draw": [f"taboo.draw{paper}_rule"],
            "taboo.describe": ["taboo.describe_rule"],
            "taboo.place": [f"taboo.place{paper}_rule"],
            "taboo.most": ["taboo.most_rule"],
        }
    pay, swap = f"pay.{mode.sums}", "draw_rule" if mode.draw_instead else "swap_rule"
    leaves_out = ["take_out"] if game.journey_deck(mode) != game.journey_cards else []
    own = ["own_cards"] if game.own_cards else []
    rules = {
        "ready": ["map", *leaves_out, *own, "deal", "youngest"],
        "secure": [pay, "played", "draw_up", "share"],
        "swap": [swap, "piles_once" if mode.ending == "deck" else "piles"],
        "complete": ["complete_rule", "stay"],
        "special": _action_rules(game, mode),
        "wild": _wild_rules(game, mode),
        "win": [f"goal_{mode.goal}", "stuck"],
    }
    if mode.dice:
        rules["ready"] = ["sheet.ready", "sheet.journey", "sheet.destination", "youngest"]
        rules["secure"] = [pay, "sheet.played", "draw_up", "share"]
        rules["secure"] += ["dice.markers"] if game.markers_in(mode) < len(game.routes) else []
        rules["swap"] = [swap]
        rules["special"] = [k.replace("clear_roads", "sheet.clear_roads") for k in rules["special"]]
        rules["complete"] = ["sheet.complete"]
        rules["win"][:0] = ["sheet.throws"] if mode.ending == "deck" else []
    return {name: keys for name, keys in rules.items() if keys}


def rule_text(keys: list[str], thumbnails: RouteThumbnails, between: str = " ") -> Runs:
    """Give these phrases with the numbers of the thumbnails' game and mode in them."""
    game, mode, words = thumbnails.game, thumbnails.game.modes[0], thumbnails.theme.words
    values: dict[str, str | int | Drawing] = {
        "journeys": words("handouts.routes.journeys", count=mode.hand),
        "destinations": words("handouts.routes.destinations", count=mode.destinations),
        "faster_faster_picture": picture(EMBLEMS[CardType.FASTER_FASTER], 10),
        "clear_roads_picture": picture(EMBLEMS[CardType.CLEAR_ROADS], 10),
        "count": game.markers_in(mode),
        "target": mode.target,
        "draw": mode.draw_instead,
        "extra": mode.faster_cards,
        "most": mode.wild_max,
        "rounds": mode.rounds,
        "quiet": mode.stall_rounds,
    }
    return sentences((thumbnails.phrase(f"routes.{key}", **values) for key in keys), between)


def _action_cards(game: RouteGame, mode: RouteMode) -> list[JourneyCard]:
    """List one card of each type that is played as an action in this mode."""
    by_type = {card.type: card for card in game.journey_deck(mode) if card.type in EMBLEMS}
    return list(by_type.values()) if mode.special_cards == "actions" else []


def _action_rules(game: RouteGame, mode: RouteMode) -> list[str]:
    keys = [card.type.name.lower() for card in _action_cards(game, mode)]
    if "clear_roads" in keys:
        keys.append("undoes" if mode.clear_roads_undoes else "stands")
    return keys


def _wild_rules(game: RouteGame, mode: RouteMode) -> list[str]:
    types = {card.type for card in game.journey_deck(mode)} - {CardType.NUMBERED}
    others = mode.special_cards == "wild" and types - {CardType.WILD}
    if not others and CardType.WILD not in types:
        return []
    keys = ["all_wild"] if others else []
    keys.append("wild_capped" if mode.wild_max else "wild_rule")
    return [*keys, "many_wilds" if mode.wilds_together else "one_wild"]
