"""What the tables alone show to be wrong with a game, before anything is drawn or played."""

from collections.abc import Iterable
from importlib import import_module

from playpress.content.model.findings import Finding, of_game
from playpress.content.model.game import AnyGame
from playpress.validator.tables.check import Check

KINDS = {
    "race": "playpress.validator.tables.race",
    "routes": "playpress.validator.tables.routes",
    "deck": "playpress.validator.tables.own_decks",
}
"""The module that lists each kind's `CHECKS`."""


def check_tables(game: AnyGame, incomplete: frozenset[str] = frozenset()) -> list[Finding]:
    """Every finding, errors first. `incomplete` names the tables that lost rows in reading."""
    checks: Iterable[Check] = import_module(KINDS[game.kind]).CHECKS
    findings = [
        finding
        for check in checks
        if incomplete.isdisjoint(check.needs)
        for finding in sorted(check.run(game), key=lambda found: found.row or 0)
    ]
    return of_game(game.name, sorted(findings, key=lambda found: not found.is_error))
