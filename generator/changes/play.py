"""Plays two versions on the same seeds, and finds the differences that luck cannot explain."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot, sqrt
from typing import NamedTuple

from playpress.runtime.progress import Progress
from playpress.simulation.estimates import Estimate, Share
from playpress.simulation.options import PlayOptions
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner
from playpress.simulation.simulate import simulate

BEYOND_NOISE = 2.58  # standard errors: luck alone passes this less than once in a hundred times
FEWEST_GAMES = 30  # whose standard error can itself be trusted


class ComparedFigure(NamedTuple):
    """One figure of a simulation, as the old version and the new one have it."""

    name: str
    old: Estimate
    new: Estimate

    @property
    def beyond_noise(self) -> bool:
        """Whether the two differ by more than luck would explain.

        They are judged as if the samples were independent. Shared seeds only make them more alike.
        """
        old, new = self.old, self.new
        error = hypot(old.standard_error, new.standard_error)
        if isinstance(old, Share):  # pooled, since a share of none has no spread of its own
            pooled = (old.value + new.value) / 2
            error = sqrt(2 * pooled * (1 - pooled) / old.games)
        return old.games >= FEWEST_GAMES and abs(new.value - old.value) > BEYOND_NOISE * error


@dataclass(frozen=True)
class PlayComparison:
    """The simulations of one mode in the old version and in the new."""

    old: Simulation
    new: Simulation

    def figures(self) -> Iterator[ComparedFigure]:
        """Yield the length, the stalls, any discarding and each seat's wins, old beside new."""
        old, new = self.old, self.new
        yield ComparedFigure("mean_turns", old.turns, new.turns)
        yield ComparedFigure("stalled_share", old.stalled, new.stalled)
        if old.discard_share or new.discard_share:
            yield ComparedFigure("discard_share", old.discarding, new.discarding)
        for seat, wins in enumerate(zip(old.wins, new.wins, strict=True)):
            yield ComparedFigure(f"win_share[{seat}]", *wins)

    @property
    def beyond_noise(self) -> tuple[str, ...]:
        """The figures that differ by more than luck, by their names in a simulation's JSON."""
        return tuple(figure.name for figure in self.figures() if figure.beyond_noise)

    def as_json(self) -> dict[str, object]:
        """Give both simulations as one item of the `simulations` in `diff --json`."""
        return {
            "mode": self.new.mode,
            "players": self.new.players,
            "old": self.old.as_json(),
            "new": self.new.as_json(),
            "beyond_noise": list(self.beyond_noise),
        }


def play_both(
    before: SimulationRunner, after: SimulationRunner, play: PlayOptions, progress: Progress
) -> tuple[PlayComparison, ...]:
    """Simulate both versions on the same seeds, and give a comparison for each mode played.

    Unless a mode is named, it plays the first that both have and every other whose rules differ.
    """
    old, new, players = before.game, after.game, play.players

    def side_by_side(name: str) -> PlayComparison:
        seats = players or max(game.player_counts(game.mode(name))[0] for game in (old, new))
        alike = play._replace(mode=name, players=seats)
        return PlayComparison(simulate(before, alike, progress), simulate(after, alike, progress))

    earlier = {rules.name: rules for rules in old.modes}
    shared = [rules for rules in new.modes if rules.name in earlier]
    if play.mode or not shared:
        return (side_by_side(new.mode(play.mode).name),)
    altered = [
        rules
        for rules in shared[1:]
        if rules != earlier[rules.name] and players in (None, *new.player_counts(rules))
    ]
    return tuple(side_by_side(rules.name) for rules in (shared[0], *altered))
