"""The sentences that state one mode's rules. Every sheet that teaches the mode takes them here."""

from playpress.content.kinds.routes.model import CardType, JourneyCard, RouteGame, RouteMode
from playpress.layouts.drawing.runs import Runs
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.kinds.routes.lessons.thumbnails import EMBLEMS, RouteThumbnails
from playpress.layouts.lessons.elements import sentences
from playpress.layouts.lessons.thumbnails import picture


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


def action_cards(game: RouteGame, mode: RouteMode) -> list[JourneyCard]:
    """List one card of each type that is played as an action in this mode."""
    by_type = {card.type: card for card in game.journey_deck(mode) if card.type in EMBLEMS}
    return list(by_type.values()) if mode.special_cards == "actions" else []


def _action_rules(game: RouteGame, mode: RouteMode) -> list[str]:
    keys = [card.type.name.lower() for card in action_cards(game, mode)]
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
