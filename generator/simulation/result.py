"""What a simulation found."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isfinite

from playpress.simulation.agreement import Agreement
from playpress.simulation.estimates import Estimate

ALWAYS_IN_JSON = ("clear_roads_undoes",)
"""The agreements that format 1 lists for every game, as null where they do not apply."""


@dataclass(frozen=True)
class PlayTerms:
    """A kind's own words for what its simulation counts."""

    use: str
    """What a use of the board is, such as `square is landed on`."""
    stall_reasons: Mapping[str, str]
    """A clause for each cause of stalls."""
    goal: str = ""
    """What a card is called that is drawn in order to be completed."""
    has_choices: bool = True
    """Whether it matters which bot plays."""


@dataclass(frozen=True)
class Stall:
    """The games that stalled for one cause."""

    cause: str
    reason: str
    """The cause as a clause."""
    share: float
    """Of all the games."""
    seed: int
    """That of the first game to stall for this cause."""


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """The figures of one mode at one player count. Shares run from 0 to 1, and seats from 0."""

    game: str
    mode: str
    players: int
    games: int
    """How many were played, which is none if the answers are `exact`."""
    seed: int | None = None
    bot: str | None = None
    agreements: tuple[Agreement, ...] = ()
    terms: PlayTerms = field(repr=False)
    can_always_end: bool | None = None
    """Proved or refuted, if the answers are `exact`."""

    turns: Estimate
    """Of all players together. Infinite if the exact answer is that a game can be endless."""
    wins: tuple[Estimate, ...]
    """By seat. A shared win is split evenly, and nobody wins a stalled race."""
    ties: Estimate
    stalled: Estimate
    discarding: Estimate
    """The share of turns spent on changing cards, or on passing."""
    can_discard: bool = False

    stalls: tuple[Stall, ...] = ()
    """The commonest cause first."""
    seeds: Mapping[str, int] = field(default_factory=dict)
    """Those of the `longest`, the `shortest` and the `most-discarding` game."""
    lengths: Mapping[int, float] = field(repr=False)
    """The share of games that take each number of turns, in order."""
    actions: Mapping[str, float] = field(repr=False)
    """The share of turns that open with each action of the mode."""
    uses: Mapping[str, float] = field(repr=False)
    """By id, how many times a game each thing on the board is used."""
    drawn: Mapping[str, float] = field(default_factory=dict, repr=False)
    """By id, how many times a game each goal card is drawn."""
    completed: Mapping[str, float] = field(default_factory=dict, repr=False)
    """By id, how many times a game each counts as completed at the end."""

    @property
    def exact(self) -> bool:
        return self.games == 0

    @property
    def mean_turns(self) -> float:
        return self.turns.value

    @property
    def turns_a_player(self) -> float:
        return self.turns.value / self.players

    @property
    def win_share(self) -> tuple[float, ...]:
        return tuple(seat.value for seat in self.wins)

    @property
    def stalled_share(self) -> float:
        return self.stalled.value

    @property
    def discard_share(self) -> float:
        return self.discarding.value

    def as_json(self) -> dict[str, object]:
        """Give the figures as the object that `simulate --json` prints."""
        return {
            "game": self.game,
            "mode": self.mode,
            "players": self.players,
            "games": self.games,
            "exact": self.exact,
            "seed": self.seed,
            "bot": self.bot,
            **dict.fromkeys(ALWAYS_IN_JSON),
            **{agreed.key: agreed.value for agreed in self.agreements},
            "can_always_end": self.can_always_end,
            "mean_turns": _finite(self.mean_turns),
            "win_share": list(self.win_share),
            "tie_share": self.ties.value,
            "stalled_share": self.stalled_share,
            "discard_share": self.discard_share,
            "intervals": {
                "mean_turns": _interval(self.turns),
                "win_share": [_interval(seat) for seat in self.wins],
                "tie_share": _interval(self.ties),
                "stalled_share": _interval(self.stalled),
                "discard_share": _interval(self.discarding),
            },
            "stalls": [{"cause": s.cause, "share": s.share, "seed": s.seed} for s in self.stalls],
            "seeds": dict(self.seeds),
            "lengths": {str(turns): share for turns, share in self.lengths.items()},
            "actions": dict(self.actions),
            "uses": dict(self.uses),
            "drawn": dict(self.drawn),
            "completed": dict(self.completed),
        }


def _finite(figure: float) -> float | None:
    """Give the figure, or None if it is not finite, since JSON has no infinity."""
    return figure if isfinite(figure) else None


def _interval(estimate: Estimate) -> list[float | None]:
    return [_finite(bound) for bound in estimate.interval()]
