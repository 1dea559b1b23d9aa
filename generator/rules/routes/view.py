"""The table as one player sees it: no rival's cards, and nothing of what the decks hold."""

from typing import NamedTuple

from playpress.rules.routes.engine import Table
from playpress.rules.routes.town import Network, Spots


class Rival(NamedTuple):
    points: int
    """On the cards that lie face up."""
    spots: Spots
    network: Network


class View:
    def __init__(self, table: Table, seat: int) -> None:
        self._table = table
        self.setup = table.setup
        self.me = table.players[seat]

    @property
    def free(self) -> Spots:
        return self._table.free

    @property
    def hurrying(self) -> bool:
        return self._table.hurrying is not None

    @property
    def quiet_rounds(self) -> int:
        return self._table.quiet_turns // len(self._table.players)

    @property
    def journeys_left(self) -> int:
        return self._table.journeys.supply()

    @property
    def destinations_left(self) -> int:
        return self._table.destinations.supply(self.me.known_destinations())

    @property
    def rivals(self) -> list[Rival]:
        others = (player for player in self._table.players if player is not self.me)
        return [Rival(self.setup.worth(p.completed), p.spots, p.network) for p in others]
