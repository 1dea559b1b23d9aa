"""The functions that `playpress` exports. Their names and arguments are a promise."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from playpress.content.model.game import AnyGame, Game
from playpress.content.reading import load
from playpress.kit.order import FORMATS, Order
from playpress.layouts.drawing.theme import InkName
from playpress.layouts.sheets.printing import Backs, Flip, PaperName, Printing
from playpress.pipeline import GameLike, Trial, build_kit, check_game
from playpress.results import Kit, Verdict

if TYPE_CHECKING:
    from playpress.changes.comparison import Diff
    from playpress.simulation import Simulation

__all__ = ["build", "check", "diff", "load", "simulate"]


def build(
    game: GameLike,
    out: str | os.PathLike[str] = "output",
    *,
    paper: PaperName = "a4",
    backs: Backs = "duplex",
    ink: InkName = "colour",
    flip: Flip = "long",
    back_offset: tuple[float, float] = (0.0, 0.0),
    card_thickness: float = 0.3,
    only: str | Iterable[str] = (),
    formats: str | Iterable[str] = FORMATS,
    mode: str | None = None,
    players: int | None = None,
    since: GameLike | None = None,
    check: bool = True,
) -> Kit:
    """Write a game's kit into `out/<name>/`, and with `since` a reprint of what has changed.

    Raises GameError if the game or the kit has an error, and ValueError for a wrong option.
    """
    printing = Printing(paper, backs, ink, flip, back_offset, card_thickness)
    order = Order(printing, _names(only), _names(formats), mode, players)
    return build_kit(game, Path(out), order, Trial() if check else None, since=since)


def check(
    game: GameLike, *, kit: str | os.PathLike[str] | None = None, games: int = 200, seed: int = 0
) -> Verdict:
    """Run the whole validator, on the kit in the folder `kit` if one is given."""
    return check_game(game, None if kit is None else Path(kit), Trial(games, seed))


def simulate(
    game: GameLike,
    *,
    mode: str | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    exact: bool = False,
    bot: str = "sensible",
) -> "Simulation":
    """Have bots play a mode, by default the first, with the fewest players unless told."""
    from playpress import simulation

    return simulation.simulate(
        _loaded(game), mode=mode, players=players, games=games, seed=seed, exact=exact, bot=bot
    )


def diff(
    old: GameLike,
    new: GameLike,
    *,
    out: str | os.PathLike[str] = "output",
    simulate: bool = False,
    mode: str | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
) -> "Diff":
    """Compare two games, kits, manifests, or version codes that are kept in `out`.

    The options after `simulate` say how bots are to play both.
    """
    from playpress.changes.comparison import compare, compare_in_play
    from playpress.changes.lookup import find_version

    before, after = find_version(old, Path(out)), find_version(new, Path(out))
    if not simulate:
        return compare(before, after)
    return compare_in_play(before, after, mode=mode, players=players, games=games, seed=seed)


def _loaded(game: GameLike) -> AnyGame:
    return game if isinstance(game, Game) else load(game)


def _names(given: str | Iterable[str]) -> tuple[str, ...]:
    return tuple(given.split(",") if isinstance(given, str) else given)
