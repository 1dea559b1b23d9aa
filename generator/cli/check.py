"""`playpress check`: all that a build checks, without keeping a kit."""

from pathlib import Path

import click

from playpress.cli import options
from playpress.cli.terminal import for_each_game, say, say_findings, say_json
from playpress.cli.verdicts import checked


@click.command()
@options.games_argument
@click.option(
    "--kit", metavar="DIR", type=click.Path(readable=False, path_type=Path),
    help="Hold the kit in DIR against the tables, instead of drawing a new one.",
)  # fmt: skip
@options.games_option(200, "Games to play of each mode at each player count.", "count")
@options.seed_option()
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of lines.")
def check(
    games: tuple[str, ...], kit: Path | None, count: int, seed: int, strict: bool, as_json: bool
) -> None:
    """Check each GAME's tables, read its printed pages back, and have bots play it."""
    from playpress.pipeline import Trial, check_game

    verdicts = for_each_game(
        lambda game, progress: check_game(game, kit, Trial(count, seed), progress),
        options.named_games(games or _shipped_game_of(kit)),
    )
    for verdict in () if as_json else verdicts:
        say_findings(verdict.findings)
        say(f"{verdict.game}: {checked(verdict)}.")
    findings = [finding for verdict in verdicts for finding in verdict.findings]
    ok = not any(finding.is_error or strict for finding in findings)
    if as_json:
        say_json({"ok": ok, "findings": [finding.as_json() for finding in findings]})
    raise SystemExit(int(not ok))


def _shipped_game_of(kit: Path | None) -> tuple[str, ...]:
    """A kit of one shipped game is not to be held against the other as well."""
    from playpress.content.model.findings import GameError
    from playpress.content.reading import SHIPPED, is_game
    from playpress.kit.manifest import read_manifest

    if kit is None or is_game("."):
        return ()
    try:
        name = read_manifest(kit).game
    except GameError:
        return ()
    if name not in SHIPPED:
        raise click.UsageError(f"Name the game that this kit was built from ({name}).")
    return (name,)
