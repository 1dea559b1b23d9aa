"""States the expected facts and components that more than one kind of game prints."""

from playpress.content.model.game import AnyGame, Colour
from playpress.content.model.theme import Back, Player
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.validator.readback.expected import (
    ExpectedComponent,
    Fact,
    Facts,
    HasColour,
    HasImage,
    HasSymbol,
    HasText,
)


def number_on_colour(colour: Colour, number: int, theme: Theme) -> dict[str, Fact]:
    """Expect a number on a colour, with that colour's symbol if it has one."""
    facts: dict[str, Fact] = {
        "number": HasText(str(number)),
        "colour": HasColour(colour.hex, colour.name),
    }
    symbol = theme.symbol(colour) if theme.grey else colour.symbol
    return facts | ({"symbol": HasSymbol(symbol)} if symbol else {})


def owned_by(player: Player) -> dict[str, Fact]:
    """Expect a player's picture and colour, and any name of their own."""
    face = HasImage(player.face, in_medallion=bool(player.picture))
    return {"animal": face, "colour": HasColour(player.colour), "name": HasText(player.own_name)}


def board(game: AnyGame) -> ExpectedComponent:
    """Expect the board, with the game's title and at any size that the game sets."""
    facts = {"title": HasText(game.title)}
    size = None if game.is_compact else game.look.board_size
    return ExpectedComponent(
        KitPart.BOARD, "The board", facts, size=size, source=game.source_of("game")
    )


def reminder(player: Player, goal: str, game: AnyGame) -> ExpectedComponent:
    """Expect a player's reminder card, with their animal and the game's goal."""
    facts = {"animal": owned_by(player)["animal"], "goal": HasText(goal)}
    name = f"The {player.animal}'s reminder card"
    return ExpectedComponent(KitPart.TOKENS, name, facts, source=game.modes[0].source)


def back_facts(back: Back, titles: Facts, theme: Theme) -> Facts:
    """Expect what `[theme.backs]` says of a deck: its picture, or else titles on its colour."""
    if back.picture:
        return {"picture": HasImage(back.picture)}
    return {**titles, "colour": HasColour(back.colour)} if back.colour and theme.floods else titles
