"""Chooses the games that one command works on, and works on them side by side."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from playpress.content.model.findings import GameError
from playpress.content.model.options import OptionError
from playpress.content.reading.locate_game import is_game
from playpress.kit.manifest import MANIFEST, read_manifest
from playpress.pipeline.loading import SHIPPED
from playpress.runtime.progress import Progress

R = TypeVar("R")

SLOW_IMPORTS = (
    "playpress.kinds.race.table_checks",
    "playpress.layouts.render.svg",
    "playpress.pipeline.building",
    "playpress.report.page",
    "playpress.rulebook.book",
    "playpress.validator.play",
    "playpress.validator.readback.kit",
)
"""What nearly every build or check comes to import."""


def games_to_build(games: Sequence[str], since: object) -> Sequence[str]:
    """Choose the games for `build`, and refuse those that cannot be built together."""
    chosen = _named_or_usual(games)
    paths = {Path(game).resolve() for game in chosen}
    names = [(path.stem if path.is_file() else path.name).casefold() for path in paths]
    # A kit's folder takes its game's name, so one of two namesakes would replace the other.
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise OptionError(f"Two games are called {twice[0]}. Build each with its own --out.")
    holds_kits = isinstance(since, str | os.PathLike) and any(Path(since).glob(f"*/{MANIFEST}"))
    if since is not None and len(chosen) > 1 and not holds_kits:
        raise OptionError("Name the one GAME that --since is an earlier version of.")
    return chosen


def games_to_check(games: Sequence[str], kit: Path | None) -> Sequence[str]:
    """Choose the games for `check`. A kit of one shipped game is not held against the other."""
    if games or kit is None or is_game("."):
        return _named_or_usual(games)
    try:
        name = read_manifest(kit).game
    except GameError:  # it may be a folder of kits, and otherwise each check reports it
        return SHIPPED
    if name not in SHIPPED:
        raise OptionError(f"Name the game that this kit was built from ({name}).")
    return [name]


def for_each_game(
    work: Callable[[str, Progress], R], games: Sequence[str], progress: Progress
) -> list[R]:
    """Do the work for each game, on two at once where that is quicker."""
    if len(games) == 1:  # which spares a small job the import of multiprocessing
        return [work(games[0], progress)]
    from playpress.runtime.workers import overlapped_map

    return overlapped_map(work, games, progress, SLOW_IMPORTS)


def _named_or_usual(games: Sequence[str]) -> Sequence[str]:
    """Give the games named, else the current folder if it is a game, else the shipped games."""
    return list(dict.fromkeys(games)) or (["."] if is_game(".") else SHIPPED)
