"""Facts that more than one kind of game prints."""

from playpress.content.model.art import Emoji
from playpress.content.model.game import AnyGame, Colour
from playpress.layouts.components.players import Player
from playpress.layouts.drawing.theme import Theme
from playpress.validator.readback.expected import Bears, Fact, Painted, Says, Shows, Wanted


def priced(colour: Colour, number: int, theme: Theme) -> dict[str, Fact]:
    """A number on a colour, with that colour's symbol."""
    facts: dict[str, Fact] = {
        "number": Says(str(number)),
        "colour": Painted(colour.hex, colour.name),
    }
    symbol = theme.symbol(colour) if theme.grey else colour.symbol
    return facts | ({"symbol": Bears(symbol)} if symbol else {})


def owned_by(player: Player) -> dict[str, Fact]:
    return {"animal": Shows(Emoji(player.emoji)), "colour": Painted(player.colour)}


def board(game: AnyGame) -> Wanted:
    facts, size = {"title": Says(game.title)}, game.look.board_size
    return Wanted("board", "The board", facts, size=size, source=game.source_of("game"))


def reminder(player: Player, goal: str, game: AnyGame) -> Wanted:
    facts = {"animal": owned_by(player)["animal"], "goal": Says(goal)}
    name = f"The {player.animal}'s reminder card"
    return Wanted("tokens", name, facts, source=game.modes[0].source)
