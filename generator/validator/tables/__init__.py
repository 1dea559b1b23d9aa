"""What the tables alone show to be wrong with a game, before anything is drawn or played."""

from playpress.content.model.findings import Finding, of_game
from playpress.content.model.game import AnyGame
from playpress.kinds import kind_of


def check_tables(game: AnyGame, incomplete: frozenset[str] = frozenset()) -> list[Finding]:
    """Every finding, errors first. `incomplete` names the tables that lost rows in reading."""
    findings = [
        finding
        for check in kind_of(game).table_checks
        if incomplete.isdisjoint(check.needs)
        for finding in sorted(check.run(game), key=lambda found: found.row or 0)
    ]
    return of_game(game.name, sorted(findings, key=lambda found: not found.is_error))
