"""Plans which runs to play, and refuses those that make no sense."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.messages import counted
from playpress.content.model.options import OptionError
from playpress.simulation.matches import BOTS
from playpress.simulation.runner import SimulationRunner
from playpress.simulation.totals import RunPlan


def every_run(
    runner: SimulationRunner,
    *,
    games: int,
    seed: int,
    mode: str | None = None,
    players: int | None = None,
) -> list[RunPlan]:
    """Plan each mode at each player count with the sensible bot, under every agreement."""
    game = runner.game
    modes = game.modes if mode is None else [game.mode(mode)]
    check_sample(games, seed, "sensible")
    if players is not None and modes:
        check_players(game, modes, players)
    return [
        RunPlan(agreed, seats, games, seed, "sensible")
        for rules in modes
        for agreed in _every_agreement(runner, rules)
        for seats in game.player_counts(rules)
        if players in (None, seats)
    ]


def _every_agreement(runner: SimulationRunner, mode: Mode) -> list[Mode]:
    """Give the mode under every setting of its agreements, its own first."""
    stated = runner.factory(mode).agreements
    keys, ways = [each.key for each in stated], [(each.value, not each.value) for each in stated]
    return [
        with_agreements(runner, mode, dict(zip(keys, way, strict=True))) for way in product(*ways)
    ]


def with_agreements(runner: SimulationRunner, mode: Mode, agreed: Mapping[str, Any]) -> Mode:
    """Give the mode with the switches that the players have agreed on."""
    for key in agreed.keys() - {each.key for each in runner.factory(mode).agreements}:
        message = f"{key} has no effect in {mode.name}, so there is nothing to agree on."
        raise GameError(error("simulation-invalid", mode.source, message))
    return replace(mode, **agreed)


def check_players(game: AnyGame, modes: Sequence[Mode], players: int) -> None:
    """Raise GameError unless one of the modes can be played by that many players."""
    counts = [game.player_counts(mode) for mode in modes]
    if not any(players in seats for seats in counts):
        fewest, most = counts[0][0], counts[0][-1]
        allowed = f"{fewest} to {most}" if most > fewest else str(most)
        message = f"{game.title} has {allowed} seats in {modes[0].name}, not {players}."
        raise GameError(error("play-seats", game.source_of("game"), message))


def check_sample(games: int, seed: int, bot: str) -> None:
    """Raise GameError for fewer than one game, a negative seed or an unknown bot."""
    for sound, message in (
        (games >= 1, f"The number of games is {games}. Make it 1 or more."),
        (seed >= 0, f"The seed is {seed}. Make it 0 or more."),
        *(
            (name in BOTS, f"There is no bot {name!r}. Choose one of: {', '.join(BOTS)}.")
            for name in bot.split(",")
        ),
    ):
        if not sound:
            raise GameError(error("simulation-invalid", NOWHERE, message))


def count_seats(game: AnyGame, mode: Mode, players: int | None, bot: str) -> int:
    """Give the seats asked for, or else one for each of several bots, or else the fewest."""
    named = bot.count(",") + 1
    if players is None:
        players = named if named > 1 else game.player_counts(mode)[0]
    check_players(game, [mode], players)
    if named not in (1, players):
        message = f"{named} bots are named for {counted(players, 'seat')}."
        fix = "Name one bot for all the seats, or one for each."
        raise GameError(error("simulation-invalid", NOWHERE, message, fix=fix))
    return players


def check_exact(exact: bool, **others: object) -> None:
    """Refuse options that need games, when none will be played."""
    if exact and (given := [name for name, value in others.items() if value]):
        raise OptionError(f"--exact plays no games, so there is nothing for --{given[0]} to write.")
