"""What a simulation found."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import isfinite
from typing import NamedTuple

from playpress.content.model.messages import counted
from playpress.simulation.estimates import Estimate, Share, Statistic
from playpress.simulation.insights import Insights, Strength
from playpress.simulation.state import Agreement

NEVER = Share(0)


class Flaw(NamedTuple):
    """Something that can be wrong with a game that ends by the rules."""

    heading: str
    clause: str
    most: float
    """The share of games that may have it."""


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
    unit: str = "point"
    """What a lead is counted in."""
    fewest_leads: int = 0
    """In a game, before a lead that never changes is odd. Some are scored only at the end."""
    place: str = ""
    """What a thing on the board is called that a player takes."""
    unaided: str = ""
    """How such a thing is taken if it is taken for its own sake, such as `without a joker`."""
    card: str = ""
    """What a card is called that is played from the hand."""
    flaws: Mapping[str, Flaw] = field(default_factory=dict)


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
    lost: Estimate = NEVER
    """The share of games that end with no winner."""
    teams: Mapping[str, Estimate] = field(default_factory=dict)
    """The share of games that each team wins."""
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
    flaws: Mapping[str, Estimate] = field(default_factory=dict, repr=False)
    """The share of games that have each flaw that the mode can have."""
    seconds_a_turn: int | None = None
    insights: Insights | None = field(default=None, repr=False)
    """Gathered only on request, since each game must then be followed turn by turn."""
    used: frozenset[str] = field(default=frozenset(), repr=False)
    """Names for all that the rules made use of."""
    strength: Strength | None = None
    """That of a bot which had to teach itself."""
    caveats: tuple[str, ...] = ()
    """Sentences on what the figures leave out, such as cards that the bots do not play."""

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
    def minutes(self) -> float | None:
        """How long a game takes on average, at `seconds_a_turn`."""
        return self.seconds_a_turn and self.mean_turns * self.seconds_a_turn / 60

    @property
    def win_share(self) -> tuple[float, ...]:
        return tuple(seat.value for seat in self.wins)

    @property
    def stalled_share(self) -> float:
        return self.stalled.value

    @property
    def discard_share(self) -> float:
        return self.discarding.value

    @property
    def heading(self) -> str:
        """What was played and how, in a line."""
        what = ", ".join([self.game, self.mode, *(each.description for each in self.agreements)])
        *others, last = (self.bot or "").split(",")
        bots = f" by {', '.join(others)} and {last}" if others else f" by the {last} bot"
        played = f"{counted(self.games, 'game')}{bots if self.terms.has_choices else ''}"
        how = "solved exactly" if self.exact else f"{played} from seed {self.seed}"
        return f"{what}, {counted(self.players, 'player')}: {how}"

    @property
    def figures(self) -> list[Statistic]:
        return list(_figures(self))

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
            **{agreed.key: agreed.value for agreed in self.agreements},
            "can_always_end": self.can_always_end,
            "mean_turns": self.mean_turns if isfinite(self.mean_turns) else None,  # JSON has no inf
            "win_share": list(self.win_share),
            "tie_share": self.ties.value,
            "lost_share": self.lost.value,
            "teams": {team: wins.as_json() for team, wins in self.teams.items()},
            "strength": self.strength and self.strength.as_json(),
            "stalled_share": self.stalled_share,
            "discard_share": self.discard_share,
            "intervals": {
                "mean_turns": self.turns.json_interval(),
                "win_share": [seat.json_interval() for seat in self.wins],
                "tie_share": self.ties.json_interval(),
                "stalled_share": self.stalled.json_interval(),
                "discard_share": self.discarding.json_interval(),
            },
            "stalls": [{"cause": s.cause, "share": s.share, "seed": s.seed} for s in self.stalls],
            "seeds": dict(self.seeds),
            "lengths": {str(turns): share for turns, share in self.lengths.items()},
            "actions": dict(self.actions),
            "uses": dict(self.uses),
            "drawn": dict(self.drawn),
            "completed": dict(self.completed),
            "flaws": {flaw: share.as_json() for flaw, share in self.flaws.items()},
            "minutes": self.minutes,
            "caveats": list(self.caveats),
            **(self.insights.as_json() if self.insights else {}),
        }


def _figures(played: Simulation) -> Iterator[Statistic]:
    """Yield the length, the seats' wins, and whatever else was measured."""
    yield Statistic.of("mean_turns", "Turns in all", played.turns, ",.2f")
    yield Statistic.of("turns_a_player", "Turns a player", played.turns, ",.2f", 1 / played.players)
    if pace := played.seconds_a_turn:
        label = f"Minutes at {pace} s a turn"
        yield Statistic.of("minutes", label, played.turns, ",.1f", pace / 60)
    bots = (played.bot or "").split(",")
    for seat, wins in enumerate(played.wins, 1):
        who = f" ({bots[seat - 1]})" if len(set(bots)) > 1 else ""
        yield Statistic.of(f"seat_{seat}_wins", f"Seat {seat}{who} wins", wins)
    for team, wins in played.teams.items():
        yield Statistic.of(f"team_{team}_wins", f"Team {team} wins", wins)
    if played.lost.value:
        yield Statistic.of("lost_share", "Nobody wins", played.lost)
    yield Statistic.of("tie_share", "Wins shared", played.ties)
    yield Statistic.of("stalled_share", "Games stalled", played.stalled)
    if played.can_discard:
        yield Statistic.of("discard_share", "Turns discarding or passing", played.discarding)
    for flaw, share in played.flaws.items():
        yield Statistic.of(flaw.replace("-", "_"), played.terms.flaws[flaw].heading, share)
    if (found := played.insights) and played.players > 1:
        label = f"Winning margin in {played.terms.unit}s"
        if found.margin.value:  # or else nobody ever scores
            yield Statistic.of("margin", label, found.margin, ",.2f")
            yield Statistic.of("lead_changes", "Changes of lead", found.lead_changes, ",.2f")
        for each in found.skill:
            label = f"{each.bot.capitalize()} against {each.against}"
            yield Statistic.of(f"{each.bot}_wins", label, each.wins)
