"""Findings that come from playing a game many times.

A figure is reported only when its whole 99.9% interval is past the threshold, so that luck does
not fail a sound game. Each trouble is reported once, for the run that shows it worst.
"""

import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from playpress.content.model.findings import Finding, GameError, error, of_game, warning
from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.routes import RouteGame, RouteMode
from playpress.content.reading.words import CONTENT
from playpress.kinds import kind_of
from playpress.progress import Progress, unseen
from playpress.simulation.estimates import share
from playpress.simulation.matches import STALL_CAUSES
from playpress.simulation.plans import every_run
from playpress.simulation.result import Simulation
from playpress.simulation.running import Club
from playpress.validator import play_causes

MOST_STALLS = 0.05
MOSTLY = 0.5
MOST_DISCARDING = 0.3
MOST_ADVANTAGE = 0.15  # of the wins, beyond a seat's fair share
MOST_UNREWARDED = 0.2  # of Taboo's turns
TURNS_A_PLAYER = (3, 60)
FEWEST_GAMES = 10  # whose spread says anything about a mean


@dataclass(frozen=True)
class Trouble:
    finding: Finding
    badness: float
    """Compared only between runs with the same trouble."""
    seed: int | None = None
    cause: str = ""


Check = Callable[[Any, Any, Simulation], Iterator[Trouble]]


def check_play(
    game: AnyGame,
    *,
    games: int = 200,
    seed: int = 0,
    mode: str | None = None,
    players: int | None = None,
    workers: int | None = None,
    progress: Progress = unseen,
) -> tuple[list[Finding], list[Simulation]]:
    """Play each mode at each player count, or only those asked for, and say what goes wrong."""
    club = Club(game)
    runs = []
    undealt: dict[object, Finding] = {}
    for run in every_run(club, games=games, seed=seed, mode=mode, players=players):
        try:
            club.dealer(run.mode).check(run.players)
            runs.append(run)
        except GameError as refusal:
            undealt.setdefault(refusal.findings[0].source, refusal.findings[0])
    simulations = club.play(runs, workers, progress)
    troubles: dict[tuple[str, str], list[tuple[Trouble, Simulation]]] = {}
    for run, played in zip(runs, simulations, strict=True):
        for check in kind_of(game).play_checks:
            for trouble in check(game, run.mode, played):
                key = (trouble.finding.code if not trouble.cause else "", trouble.cause)
                troubles.setdefault(key, []).append((trouble, played))
    findings = [*undealt.values(), *(_worst(game, alike) for alike in troubles.values())]
    return of_game(game.name, findings), simulations


def stalls(game: AnyGame, mode: Mode, played: Simulation) -> Iterator[Trouble]:
    if not played.stalled.surely_above(MOST_STALLS):
        return
    stall = played.stalls[0]
    source, figures, fix = play_causes.STALLS[stall.cause](game, mode, played)
    message = (
        f"{played.stalled_share:.0%} of {_games(played)} stall: "
        f"{STALL_CAUSES[stall.cause]} ({figures})."
    )
    if played.stalled.surely_above(MOSTLY):
        finding = error("play-unfinishable", source, message, fix=fix)
    else:
        finding = warning("play-stalls", source, message, fix=fix)
    yield Trouble(finding, played.stalled_share, stall.seed, stall.cause)


def length(game: AnyGame, mode: Mode, played: Simulation) -> Iterator[Trouble]:
    """Stalled games are long too, but then the stall is the cause to report."""
    if played.games < FEWEST_GAMES or played.stalled.surely_above(MOST_STALLS):
        return
    fewest, most = (turns * played.players for turns in TURNS_A_PLAYER)
    source, figures, fix = kind_of(game).explain_length(game, mode, played)
    taken = f"{played.turns_a_player:.1f} turns a player ({figures})"
    if played.turns.surely_above(most):
        message = f"{_games(played)} drag on for {taken}."
        finding = warning("play-too-long", source, message, fix=fix.format("Lower"))
        yield Trouble(finding, played.turns_a_player, played.seeds["longest"])
    elif played.turns.surely_below(fewest):
        message = f"{_games(played)} are over in {taken}."
        finding = warning("play-too-short", source, message, fix=fix.format("Raise"))
        yield Trouble(finding, -played.turns_a_player, played.seeds["shortest"])


def seats(game: AnyGame, mode: Mode, played: Simulation) -> Iterator[Trouble]:
    fair = 1 / played.players
    for seat, wins in enumerate(played.wins, 1):
        if wins.surely_above(fair + MOST_ADVANTAGE):
            message = (
                f"Seat {seat} wins {wins.value:.0%} of {_games(played)}, where {fair:.0%} is fair: "
                f"in {played.turns_a_player:.1f} turns a player, the order of play decides."
            )
            fix = "Make the game longer, or take turns at starting."
            yield Trouble(warning("play-unfair", mode.source, message, fix=fix), wins.value - fair)


def discarding(game: RouteGame, mode: RouteMode, played: Simulation) -> Iterator[Trouble]:
    """Journey Cards only: swaps and passes are what players do while a game stalls or closes."""
    wasted = played.actions.get("discard", 0)
    others = played.discard_share - wasted
    if played.games >= FEWEST_GAMES and played.discarding.surely_above(MOST_DISCARDING + others):
        source, figures, fix = play_causes.dear_spots(game, mode, played)
        message = (
            f"{wasted:.0%} of the turns in {_games(played)} go on discarding: "
            f"a hand seldom pays for a Spot that its player needs ({figures})."
        )
        finding = warning("play-discarding", source, message, fix=fix)
        yield Trouble(finding, wasted, played.seeds["most-discarding"])


def unrewarded(game: RouteGame, mode: RouteMode, played: Simulation) -> Iterator[Trouble]:
    empty_handed = played.actions.get("guess-unrewarded", 0)
    if share(empty_handed * played.games, played.games).surely_above(MOST_UNREWARDED):
        message = (
            f"On {empty_handed:.0%} of the turns in {mode.name}, a right guess earns no marker "
            f"({game.markers} markers a team and {len(game.routes)} routes "
            f"for {mode.rounds} rounds)."
        )
        fix = "Play fewer rounds, or add markers or routes."
        yield Trouble(warning("play-unrewarded", mode.source, message, fix=fix), empty_handed)


RACE_CHECKS: Sequence[Check] = (stalls, length, seats)
ROUTE_CHECKS: Sequence[Check] = (*RACE_CHECKS, discarding, unrewarded)


def _worst(game: AnyGame, alike: Sequence[tuple[Trouble, Simulation]]) -> Finding:
    trouble, played = max(alike, key=lambda pair: pair[0].badness)
    counts: dict[str, dict[str, None]] = {}
    for _, other in alike:
        if (other.mode, other.players) != (played.mode, played.players):
            counts.setdefault(other.mode, {})[str(other.players)] = None
    others = ", ".join(
        f"{mode} ({'/'.join(seats)} player{'s' * (list(seats) != ['1'])})"
        for mode, seats in counts.items()
    )
    also = f" The same holds for {others}." if others else ""
    fix = f"{trouble.finding.fix} {_replay(game, played, trouble.seed)}"
    return replace(trouble.finding, message=trouble.finding.message + also, fix=fix)


def _replay(game: AnyGame, played: Simulation, seed: int | None) -> str:
    words = ["playpress", "simulate", _argument(game), "--mode", played.mode]
    words += ["--players", str(played.players)]
    if played.clear_roads_undoes is not None:
        words += ["--clear-roads", "undoes" if played.clear_roads_undoes else "stands"]
    if seed is None:
        words += ["--games", str(played.games), "--seed", str(played.seed)]
        return f"To see it: {_command(words)}"
    words += ["--games", "1", "--seed", str(seed), "--log", "replay.jsonl"]
    return f"To replay one: {_command(words)}"


def _argument(game: AnyGame) -> str:
    """What names the game on a command line."""
    file = Path(game.source_of("game").file or game.name)
    place = file.parent if ".toml" in file.name.lower() else file
    return game.name if place == CONTENT / game.name else str(place)


def _command(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _games(played: Simulation) -> str:
    agreement = " where Clear Roads undoes cards" if played.clear_roads_undoes else ""
    return f"{played.players}-player games of {played.mode}{agreement}"
