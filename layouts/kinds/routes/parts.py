"""Every component of a game of routes."""

from dataclasses import replace
from functools import partial

from playpress.content.kinds.routes.model import DestinationCard, JourneyCard, OwnCard, RouteGame
from playpress.content.model.findings import map_collecting
from playpress.content.model.theme import Player
from playpress.layouts.components.card_backs import themed_deck
from playpress.layouts.components.parts import Deck, Parts
from playpress.layouts.components.pieces import marker, reminder, turn_steps
from playpress.layouts.drawing.component_kind import ComponentKind, Form
from playpress.layouts.drawing.miniature import shrunk
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.routes.destination_cards import TEAL, destination_card
from playpress.layouts.kinds.routes.journey_cards import journey_card, own_card
from playpress.layouts.kinds.routes.score_sheet import score_sheet
from playpress.layouts.kinds.routes.town.board import town_board
from playpress.layouts.kinds.routes.town.plan import TownPlan, plan_town
from playpress.layouts.kinds.routes.vehicles import bus, car, painted, shoe, train, vehicle_colours

JOURNEY_KIND = ComponentKind("journey", "Journey Cards", Form.CARD)
DESTINATION_KIND = ComponentKind("destination", "Destination Cards", Form.CARD)
# The decks' colours and the pictures on their backs, unless the theme names others.
NAVY = "#2f3f8f"
TRAFFIC = ((bus, "#ffc629"), (shoe, "#7cc8ff"), (train, "#5fd39a"), (car, "#ff9d8a"))
LUGGAGE = tuple("🧭📷🎒📍🍦")
COMPACT_MARKER = 0.8  # the scale at which it covers one Spot of a compact board


def route_parts(game: RouteGame, theme: Theme) -> Parts:
    """Draw the board, decks, reminder cards, markers and score sheet of a game of routes."""
    plan = plan_town(game)
    board = town_board(game, plan, theme)
    seats = game.look.seats[: max(game.player_counts(mode)[-1] for mode in game.modes)]
    decks = (_journey_deck(game, theme), _destination_deck(game, plan, theme))
    return Parts(
        board=board,
        decks=tuple(deck for deck in decks if deck.cards),
        pieces=(
            *(_reminder(player, game, theme) for player in seats if not game.is_compact),
            *(_marker(player, game, theme) for player in seats),
        ),
        sorting=("decks",),
        score_sheet=score_sheet(game, theme),
    )


def _marker(player: Player, game: RouteGame, theme: Theme) -> Component:
    piece = marker(player, game.markers_printed, theme)
    art = shrunk(piece.drawing, COMPACT_MARKER) if game.is_compact else piece.drawing
    return replace(piece, drawing=art)


def _journey_deck(game: RouteGame, theme: Theme) -> Deck:
    traffic = tuple(
        painted(vehicle, vehicle_colours(colour, theme, small=True)) for vehicle, colour in TRAFFIC
    )
    deck, back = themed_deck("journey", theme.words("decks.journey"), NAVY, traffic, game, theme)

    def component(entry: tuple[str, JourneyCard | OwnCard]) -> Component:
        name, card = entry
        if isinstance(card, OwnCard):
            title, art = card.name, own_card(card, theme)
        else:
            title = str(card) if card.colour else theme.words(f"cards.{card.type.name.lower()}")
            art = journey_card(card, game, theme)
        return Component(name, JOURNEY_KIND, art, title, card.count, back, card.source)

    ids = (*game.journey_ids, *game.own_card_ids)
    cards: list[JourneyCard | OwnCard] = [*game.journey_cards, *game.own_cards]
    return replace(deck, cards=map_collecting(component, zip(ids, cards, strict=True)))


def _destination_deck(game: RouteGame, plan: TownPlan, theme: Theme) -> Deck:
    heading = theme.words("decks.destination")
    deck, back = themed_deck("destination", heading, TEAL, LUGGAGE, game, theme)

    def component(entry: tuple[str, DestinationCard]) -> Component:
        name, card = entry
        title = theme.words("names.destination", start=card.ends[0], end=card.ends[1])
        art = destination_card(card, plan, theme)
        return Component(name, DESTINATION_KIND, art, title, card.count, back, card.source)

    cards = zip(game.destination_ids, game.destination_cards, strict=True)
    return replace(deck, cards=map_collecting(component, cards))


def _reminder(player: Player, game: RouteGame, theme: Theme) -> Component:
    """Draw a card with the steps of a turn of the first mode, and how to win."""
    mode, words = game.modes[0], theme.words
    if mode.taboo:
        heading, steps, goal = "team_turn", ("draw", "describe", "place"), "goal_taboo"
    else:
        secure = "secure" if mode.sums == "add" else f"secure_{mode.sums}"
        steps = (secure, "draw_instead" if mode.draw_instead else "discard", "complete")
        heading, goal = "choose", f"goal_{mode.goal}"
    numbers = {
        "hand": mode.hand,
        "target": mode.target,
        "rounds": mode.rounds,
        "draw": mode.draw_instead,
    }
    said = [(words(f"reminder.{s}"), words(f"reminder.{s}_rule", **numbers)) for s in steps]
    footer = words(f"reminder.{goal}", mode=words.mode(mode.name), **numbers)
    fill = partial(turn_steps, said, theme)
    return reminder(player, words(f"reminder.{heading}"), fill, footer, theme)
