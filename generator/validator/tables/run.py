"""Runs a kind's table checks."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from playpress.content.model.findings import Finding, of_game, warning
from playpress.content.model.game import AnyGame
from playpress.content.model.messages import listed

MOST_NAMED = 6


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


def extras_unplayed(game: AnyGame) -> Finding:
    """Say that the figures of play leave out the decks, pieces and boards of the game's owner."""
    assert game.extras
    names = listed(game.extras.titles, MOST_NAMED)
    message = f"The bots play without your extras: {names}. They are printed and read back."
    fix = "Try them at the table, since the figures of play say nothing about them."
    return of_game(
        game.name, [warning("extras-unplayed", game.source_of("game"), message, fix=fix)]
    )[0]
