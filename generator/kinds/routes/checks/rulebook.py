"""Checks that a copy of an older shipped rulebook can still tell the game's rules."""

from collections.abc import Iterator

from playpress.content.kinds.routes.model import RouteGame
from playpress.content.model.findings import Finding, warning
from playpress.content.model.messages import joined


def rulebook_keeps_up(game: RouteGame) -> Iterator[Finding]:
    """Warn of each rule in play that a rulebook made from an older shipped one cannot know."""
    if not game.rulebook or "example.addition(" not in (text := game.rulebook.text):
        return
    modes = game.modes
    newer = {
        "multiplying": (any(mode.multiplies for mode in modes), (".sums", "multipl")),
        "finish_round": (any(mode.finish_round for mode in modes), ("finish_round", "m.goal")),
        "each mode's own markers": (len(set(map(game.markers_in, modes))) > 1, ("m.markers",)),
        "your own cards": (bool(game.own_cards), ("count.own", "own_cards")),
    }
    untold = [
        rule
        for rule, (is_in_play, signs) in newer.items()
        if is_in_play and not any(sign in text for sign in signs)
    ]
    if untold:
        message = f"This rulebook says nothing of {joined(untold, 'or')}, which the game has."
        fix = "Move it away, and playpress supplies one that follows the modes."
        yield warning("rulebook-outgrown", game.rulebook.source, message, fix=fix)
