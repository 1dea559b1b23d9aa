"""Two versions played on the same seeds, and which differences luck cannot explain."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot, sqrt
from typing import NamedTuple

from playpress.content.model.game import AnyGame
from playpress.progress import Progress, unseen
from playpress.simulation import Simulation, simulate
from playpress.simulation.estimates import Estimate, Share

BEYOND_NOISE = 2.58  # standard errors: luck alone passes this less than once in a hundred times
FEWEST_GAMES = 30  # whose standard error can itself be trusted


class Figure(NamedTuple):
    name: str
    old: Estimate
    new: Estimate

    @property
    def beyond_noise(self) -> bool:
        """Judged as if the samples were independent. Shared seeds only make them more alike."""
        old, new = self.old, self.new
        error = hypot(old.standard_error, new.standard_error)
        if isinstance(old, Share):  # pooled, since a share of none has no spread of its own
            pooled = (old.value + new.value) / 2
            error = sqrt(2 * pooled * (1 - pooled) / old.games)
        return old.games >= FEWEST_GAMES and abs(new.value - old.value) > BEYOND_NOISE * error


@dataclass(frozen=True)
class SideBySide:
    """One mode of both versions."""

    old: Simulation
    new: Simulation

    def figures(self) -> Iterator[Figure]:
        old, new = self.old, self.new
        yield Figure("mean_turns", old.turns, new.turns)
        yield Figure("stalled_share", old.stalled, new.stalled)
        if old.discard_share or new.discard_share:
            yield Figure("discard_share", old.discarding, new.discarding)
        for seat, wins in enumerate(zip(old.wins, new.wins, strict=True)):
            yield Figure(f"win_share[{seat}]", *wins)

    @property
    def beyond_noise(self) -> tuple[str, ...]:
        """The figures that differ by more than luck, by their names in a simulation's JSON."""
        return tuple(figure.name for figure in self.figures() if figure.beyond_noise)

    def as_json(self) -> dict[str, object]:
        return {
            "mode": self.new.mode,
            "players": self.new.players,
            "old": self.old.as_json(),
            "new": self.new.as_json(),
            "beyond_noise": list(self.beyond_noise),
        }


def play_both(
    old: AnyGame,
    new: AnyGame,
    *,
    mode: str | None,
    players: int | None,
    games: int,
    seed: int,
    progress: Progress = unseen,
) -> tuple[SideBySide, ...]:
    """That mode, or else the first that both have and every other whose rules differ."""

    def side_by_side(name: str) -> SideBySide:
        seats = players or max(game.player_counts(game.mode(name))[0] for game in (old, new))
        before, after = (
            simulate(game, mode=name, players=seats, games=games, seed=seed, progress=progress)
            for game in (old, new)
        )
        return SideBySide(before, after)

    earlier = {rules.name: rules for rules in old.modes}
    shared = [rules for rules in new.modes if rules.name in earlier]
    if mode or not shared:
        return (side_by_side(new.mode(mode).name),)
    altered = [
        rules
        for rules in shared[1:]
        if rules != earlier[rules.name] and players in (None, *new.player_counts(rules))
    ]
    return tuple(side_by_side(rules.name) for rules in (shared[0], *altered))
