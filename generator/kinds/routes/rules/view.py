"""Shows a game as one player sees it: no rival's cards, and nothing of what the decks hold."""

from typing import NamedTuple

from playpress.kinds.routes.rules.engine import RouteState
from playpress.kinds.routes.rules.town import Network, Spots


class Rival(NamedTuple):
    """What a player can see of another."""

    points: int
    """On the cards that lie face up."""
    spots: Spots
    network: Network
    markers: int


class View:
    """What one seat may know of a game in progress, which is all that its bot is given."""

    def __init__(self, state: RouteState, seat: int) -> None:
        self._state = state
        self.setup = state.setup
        self.me = state.players[seat]

    @property
    def free(self) -> Spots:
        return self._state.free

    @property
    def hurrying(self) -> bool:
        return self._state.hurrying is not None

    @property
    def is_last_round(self) -> bool:
        return self._state.is_last_round

    @property
    def quiet_rounds(self) -> int:
        return self._state.quiet_turns // len(self._state.players)

    @property
    def journeys_left(self) -> int:
        return self._state.journeys.supply()

    @property
    def destinations_left(self) -> int:
        return self._state.destinations.supply(self.me.known_destinations())

    @property
    def seats(self) -> int:
        return len(self._state.players)

    @property
    def laid_down(self) -> list[int]:
        """Every Destination Card that any player has shown."""
        return [card for each in self._state.players for card in each.completed + each.undone]

    @property
    def rivals(self) -> list[Rival]:
        others = (player for player in self._state.players if player is not self.me)
        return [Rival(self.setup.worth(p.completed), p.spots, p.network, p.markers) for p in others]
