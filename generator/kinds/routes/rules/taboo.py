"""Plays Taboo by its rules: two teams describe attractions, and a right guess earns a marker."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from playpress.content.kinds.routes.model import TEAMS
from playpress.kinds.routes.rules.engine import PlayerState
from playpress.kinds.routes.rules.setup import Setup
from playpress.kinds.routes.rules.town import Spots, Town, members
from playpress.simulation.state import Ending, IllegalActionError, Rng

MOST_LINES = 50_000  # tried in search of the longest; only a team with dozens of markers has more
MOST_WEIGHED = 15  # markers, past which finding the longest line for each choice takes too long


@dataclass(frozen=True, slots=True)
class Guess:
    """The outcome of a turn of Taboo, and the Spot on which the team puts its marker, if any."""

    right: bool
    """Whether both attractions were guessed."""
    spot: int | None = None


class TeamScore(NamedTuple):
    """A team's score, ordered so that a tie on markers goes to the longest line of them."""

    markers: int
    longest_line: int


class Taboo:
    """A game of Taboo in progress.

    All of it is open to the describer, so its bots need no view.
    """

    def __init__(self, setup: Setup, rng: Rng) -> None:
        self.setup = setup
        self.journeys, self.destinations = setup.decks(rng)
        self.teams = [PlayerState(setup.markers, setup.town.unjoined) for _ in range(TEAMS)]
        self.free = setup.town.spots
        self.seat = 0
        self.turns = 0
        self.ending: Ending | None = None
        self.history: list[Guess] = []
        self._take_cards()

    @property
    def words(self) -> int | None:
        """How many words the describer has for each attraction, or None after a Wild."""
        return self.setup.game.journey_cards[self.journey].number

    def choices(self) -> Spots:
        """Give the Spots on which a right guess lets the team put its marker."""
        town = self.setup.town
        _, on_the_way = town.ways(town.unjoined, self.destination, town.spots)
        return on_the_way & self.teams[self.seat].may_take(self.free)

    def apply(self, action: Guess) -> None:
        if self.ending:
            raise IllegalActionError("The game is over.")
        if action.spot is not None:
            self._place(action.spot, action.right)
        elif action.right and self.choices():
            raise IllegalActionError("A right guess puts a marker on a Spot along the way.")
        self.history.append(action)
        self.journeys.pile.append(self.journey)
        self.destinations.pile.append(self.destination)
        self.turns += 1
        self.seat = (self.seat + 1) % TEAMS
        if self.turns >= self.setup.mode.rounds * TEAMS:
            self.ending = Ending.ROUNDS
        else:
            self._take_cards()

    def scores(self) -> list[TeamScore]:
        """Give each team's score."""
        return [team_score(self.setup.town, team.spots) for team in self.teams]

    def winners(self) -> tuple[int, ...]:
        scores = self.scores()
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def _take_cards(self) -> None:
        (self.journey,) = self.journeys.draw(1)
        (self.destination,) = self.destinations.draw(1)

    def _place(self, spot: int, right: bool) -> None:
        team = self.teams[self.seat]
        if not right:
            raise IllegalActionError("Only a right guess earns a marker.")
        if why := team.obstacle(spot, self.free):
            raise IllegalActionError(why)
        if not self.choices() >> spot & 1:
            raise IllegalActionError("That Spot is on no way with the fewest routes.")
        team.place(spot, self.setup.town)
        self.free ^= 1 << spot


def team_score(town: Town, spots: Spots) -> TeamScore:
    """Count a team's markers, and the most of them in a line that uses no route twice."""
    roads: dict[int, list[tuple[int, int]]] = {}
    for spot in members(spots):
        start, end = town.spot_ends[spot]
        roads.setdefault(start, []).append((end, 1 << spot))
        roads.setdefault(end, []).append((start, 1 << spot))
    lines = [(place, 0) for place in roads]
    tried = set(lines)
    while lines and len(tried) < MOST_LINES:
        place, used = lines.pop()
        longer = [(end, used | road) for end, road in roads[place] if not used & road]
        lines += [line for line in longer if line not in tried]
        tried.update(longer)
    return TeamScore(spots.bit_count(), max((used.bit_count() for _, used in tried), default=0))


def guess(game: Taboo, bot: str, rng: Rng) -> Guess:
    """Play a bot's turn: decide by chance whether the guess is right, and choose a Spot.

    A bot cannot guess words, so each attraction is guessed with the mode's `guess_chance`.
    """
    right = rng() < game.setup.mode.guess_chance**2
    if not right or not (choices := game.choices()):
        return Guess(right)
    spots = members(choices & _FAVOURED[bot](game) or choices)
    return Guess(right, spots[int(rng() * len(spots))])


def _adjoining(game: Taboo, seat: int) -> Spots:
    return game.setup.town.around(game.teams[seat].network, game.teams[seat].spots)


def _lengthening(game: Taboo) -> Spots:
    """Give the choices that make the team's longest line longest, which would settle a tie."""
    town, own = game.setup.town, game.teams[game.seat].spots
    near = game.choices() & _adjoining(game, game.seat)
    if own.bit_count() > MOST_WEIGHED:
        return near
    lines = {spot: team_score(town, own | 1 << spot).longest_line for spot in members(near)}
    return sum(1 << spot for spot, line in lines.items() if line == max(lines.values()))


_FAVOURED: Mapping[str, Callable[[Taboo], Spots]] = {
    "sensible": lambda game: _adjoining(game, game.seat),
    "blocker": lambda game: _adjoining(game, (game.seat + 1) % TEAMS),
    "random": lambda game: game.free,
    "expert": _lengthening,
}
