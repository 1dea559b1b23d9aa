"""Runs a kind's table checks."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from playpress.content.model.findings import Finding, of_game
from playpress.content.model.game import AnyGame


class TableCheck(NamedTuple):
    """A function from a game to its findings, and the tables that it must be sure of."""

    run: Callable[[Any], Iterable[Finding]]
    needs: tuple[str, ...] = ()
    """The tables (and `game`, for game.toml) in which a lost row would raise a false alarm."""


def check_tables(
    game: AnyGame, checks: Sequence[TableCheck], incomplete: frozenset[str] = frozenset()
) -> list[Finding]:
    """Run the checks, and give every finding, errors first.

    `incomplete` names the tables that lost rows in reading. A check that needs one is skipped.
    """
    findings = [
        finding
        for check in checks
        if incomplete.isdisjoint(check.needs)
        for finding in sorted(check.run(game), key=lambda found: found.row or 0)
    ]
    return of_game(game.name, sorted(findings, key=lambda found: not found.is_error))
