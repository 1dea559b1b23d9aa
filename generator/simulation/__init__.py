"""Many games played by bots, or a race solved exactly, and what they show."""

from os import PathLike
from pathlib import Path

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.game import AnyGame, Mode
from playpress.kinds import kind_of
from playpress.progress import Progress, unseen
from playpress.simulation.log import play_logged
from playpress.simulation.plans import agreeing, check_players, check_sample
from playpress.simulation.result import Simulation
from playpress.simulation.running import Club
from playpress.simulation.tally import Run

__all__ = ["Simulation", "simulate"]


def simulate(
    game: AnyGame,
    *,
    mode: str | Mode | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    exact: bool = False,
    bot: str = "sensible",
    clear_roads_undoes: bool | None = None,
    log: str | PathLike[str] | None = None,
    workers: int | None = None,
    progress: Progress = unseen,
) -> Simulation:
    """Play a mode, by default the first, with `players` seats, by default the fewest.

    `clear_roads_undoes` overrides the mode's own setting. Raises `GameError` if the game cannot
    be played as asked.
    """
    rules = mode if isinstance(mode, Mode) else game.mode(mode)
    seats = game.player_counts(rules)[0] if players is None else players
    check_players(game, [rules], seats)
    club = Club(game)
    if clear_roads_undoes is not None:
        rules = agreeing(club, rules, clear_roads_undoes)
    if exact:
        if log is not None:
            message = "An exact answer plays no games, so there is nothing to log."
            raise GameError(error("simulation-invalid", NOWHERE, message))
        return _solve(game, rules, seats, progress)
    run = Run(rules, seats, games, seed, bot)
    check_sample(games, seed, bot)
    if log is not None:
        return play_logged(club, run, Path(log), progress)
    return club.play([run], workers, progress)[0]


def _solve(game: AnyGame, mode: Mode, players: int, progress: Progress) -> Simulation:
    if solve := kind_of(game).solve:
        return solve(game, mode, players, progress)
    message = f"Only a dice race can be solved exactly: in {game.title} the players have choices."
    fix = "Leave out --exact, and sample many games with --games instead."
    raise GameError(error("exact-unsupported", game.source_of("game"), message, fix=fix))
