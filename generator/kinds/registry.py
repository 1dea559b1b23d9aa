"""The kinds of game that playpress knows. This is the only list of them."""

from collections.abc import Mapping

from playpress.content.model.game import AnyGame
from playpress.content.reading.game_format import Formats
from playpress.kinds.deck.kind import DeckKind
from playpress.kinds.kind import AnyKind
from playpress.kinds.race.kind import RaceKind
from playpress.kinds.routes.kind import RouteKind

_ALL: tuple[AnyKind, ...] = (RaceKind(DeckKind()), RouteKind(DeckKind()), DeckKind())
KINDS: Mapping[str, AnyKind] = {kind.format.name: kind for kind in _ALL}
FORMATS: Formats = {name: kind.format for name, kind in KINDS.items()}


def kind_of(game: AnyGame) -> AnyKind:
    """Look up what draws, checks and plays this game."""
    return KINDS[game.kind]
