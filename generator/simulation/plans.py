"""Which runs to play, and the refusal of those that make no sense."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.game import AnyGame, Mode
from playpress.rules.routes.bots import BOTS
from playpress.simulation.running import Club
from playpress.simulation.tally import Run


def every_run(
    club: Club, *, games: int, seed: int, mode: str | None = None, players: int | None = None
) -> list[Run]:
    """Each mode at each player count with the sensible bot, by either Clear Roads agreement."""
    game = club.game
    modes = game.modes if mode is None else [game.mode(mode)]
    check_sample(games, seed, "sensible")
    if players is not None and modes:
        check_players(game, modes, players)
    return [
        Run(agreed, seats, games, seed, "sensible")
        for rules in modes
        for agreed in _agreements(club, rules)
        for seats in game.player_counts(rules)
        if players in (None, seats)
    ]


def _agreements(club: Club, mode: Mode) -> list[Mode]:
    undoes = club.dealer(mode).clear_roads_undoes
    return [mode] if undoes is None else [mode, agreeing(club, mode, not undoes)]


def agreeing(club: Club, mode: Mode, undoes: bool) -> Mode:
    """The mode with the players' agreement on Clear Roads."""
    if club.dealer(mode).clear_roads_undoes is None:
        message = f"Clear Roads is no action in {mode.name}, so there is nothing to agree on."
        raise GameError(error("simulation-invalid", mode.source, message))
    agreement: dict[str, Any] = {"clear_roads_undoes": undoes}
    return replace(mode, **agreement)


def check_players(game: AnyGame, modes: Sequence[Mode], players: int) -> None:
    counts = [game.player_counts(mode) for mode in modes]
    if not any(players in seats for seats in counts):
        fewest, most = counts[0][0], counts[0][-1]
        allowed = f"{fewest} to {most}" if most > fewest else str(most)
        message = f"{game.title} has {allowed} seats in {modes[0].name}, not {players}."
        raise GameError(error("play-seats", game.source_of("game"), message))


def check_sample(games: int, seed: int, bot: str) -> None:
    for sound, message in (
        (games >= 1, f"The number of games is {games}. Make it 1 or more."),
        (seed >= 0, f"The seed is {seed}. Make it 0 or more."),
        (bot in BOTS, f"There is no bot {bot!r}. Choose one of: {', '.join(BOTS)}."),
    ):
        if not sound:
            raise GameError(error("simulation-invalid", NOWHERE, message))
