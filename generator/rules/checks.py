"""Checks a kit against its designer's own rules, without waiting for any bot to learn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from playpress.content.model.findings import Finding, Source, error, of_game, warning
from playpress.content.model.messages import quoted
from playpress.content.model.remedies import Advice, Setting
from playpress.rules.matches import RulesMatchFactory, asked_for
from playpress.rules.script import last_line, where_raised
from playpress.rules.table import MOST_CHOICES, MOST_TURNS, random_bot
from playpress.runtime.progress import Progress
from playpress.simulation.matches import PlayError
from playpress.simulation.options import PlayOptions
from playpress.simulation.result import Simulation
from playpress.simulation.runner import SimulationRunner, every_run
from playpress.validator.play import (
    MOST_STALLS,
    MOSTLY,
    PlayProblem,
    describe_games,
    seats,
    worst_of_each,
)


def check_rules(
    runner: SimulationRunner, wanted: Mapping[str, Source], play: PlayOptions, progress: Progress
) -> tuple[list[Finding], list[Simulation]]:
    """Play each mode at each player count. The rules should ask for the sets that are `wanted`."""
    game, faults = runner.game, list[PlayError]()
    problems: list[tuple[PlayProblem, Simulation]] = []
    best: list[Simulation] = []
    used: set[str] = set()
    for run in every_run(runner, play._replace(bot="random")):
        factory = runner.factory(run.mode)
        assert isinstance(factory, RulesMatchFactory)
        runs = [run, *([replace(run, bot="sensible")] if factory.has_learnt(run.players) else [])]
        try:
            played = runner.play(runs, play.workers, progress)
        except PlayError as refusal:
            faults.insert(0, refusal)  # so that of two alike, the first is kept
            continue
        best.append(played[-1])
        used.update(*(each.used for each in played))
        problems += (*_stalls(factory, played), *_unscored(factory, played[0]))
        if len(played) > 1:  # random players would make many a fair game look unfair
            problems += ((each, played[-1]) for each in seats(game, run.mode, played[-1]))
    # Of the faults at one line, the one that needs most copies stands for the others.
    rising = (each.findings[0] for each in sorted(faults, key=lambda each: each.size))
    findings = {(f.code, f.source): f for f in rising}.values() or _unplayed(wanted, used)
    return of_game(game.name, [*findings, *worst_of_each(game, problems)]), best


def _stalls(
    factory: RulesMatchFactory, runs: Sequence[Simulation]
) -> Iterator[tuple[PlayProblem, Simulation]]:
    """Report games that do not end. It is no error if random players alone fail to end them."""
    played = next((run for run in runs[::-1] if run.stalled.surely_above(MOST_STALLS)), None)
    if not played:
        return
    seed = played.stalls[0].seed
    game = factory.played(factory.seated([played.bot or ""] * played.players), seed)
    assert game.stall is not None
    source = where_raised(game.stall, factory.code)
    is_by_turns = game.referee.turns >= MOST_TURNS
    limit = f"{MOST_TURNS:,} turns" if is_by_turns else f"{MOST_CHOICES:,} choices"
    message = (
        f"{played.stalled_share:.0%} of {describe_games(played)} between {played.bot} bots "
        f"have not ended after {limit}, such as the one from seed {seed}."
    )
    fix = "Give the game an end that must come, such as a limit on rounds."
    is_forced = all(len(made.options) == 1 for made in game.referee.decisions)
    if played.stalled.surely_above(MOSTLY) and (played.bot != "random" or is_forced):
        found = error("play-unfinishable", source, message, fix=fix)
    else:
        found = warning("play-stalls", source, message, fix=fix)
    yield PlayProblem(found, played.stalled_share + found.is_error, seed, "stall"), played


def _unscored(
    factory: RulesMatchFactory, played: Simulation
) -> Iterator[tuple[PlayProblem, Simulation]]:
    """Report rules that keep their points under another name than `score`, so that all tie."""
    if played.ties.value < 1:
        return
    players = factory.played([random_bot] * played.players, 0).referee.players
    kept = (name for p in players for name, own in vars(p).items() if own and type(own) is int)
    if not any(player.score for player in players) and (name := next(kept, None)):
        message = f"All {describe_games(played)} are ties, and nobody has a score."
        fix = f"If player.{name} decides, call it player.score, or have play return the winner."
        found = warning("rules-unscored", last_line([], factory.code), message, fix=fix)
        yield PlayProblem(found, 1), played


def _unplayed(wanted: Mapping[str, Source], used: set[str]) -> Iterator[Finding]:
    for name, source in wanted.items():
        if asked_for(name) not in used:
            message = f"{quoted(name)} is printed, but the rules never ask for it."
            fix = Advice("If it is only an aid, give it ", Setting("played", value="false"), ".")
            yield warning("component-unplayed", source, message, fix=fix)
