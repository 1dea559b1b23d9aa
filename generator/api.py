"""Every operation of playpress, as a function. The command line calls only these.

The names in `playpress.__all__`, and their arguments, are a promise to other programs. Each
operation is safe to call from several threads, and takes these two keywords:

- `progress` is called with what is being done, the steps done and the steps in all.
- `cancel` is a `threading.Event`. Once it is set, the operation raises
  `concurrent.futures.CancelledError` and leaves every folder as it was.

A game's rules.py is run only if its user has trusted it. `trust=True` does so for one call, and
`trust="remember"` for as long as the file stays as it is.

A fault in a game raises `GameError`, and an option that no game could take raises `ValueError`.
The options of play, such as `games=0`, are findings instead.
Each function imports its work when it is called, so that `playpress --help` stays quick.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from playpress.content.model.options import OptionError, Trust, one_of, usual_spelling
from playpress.runtime.progress import Progress as Progress
from playpress.runtime.progress import cancellable
from playpress.simulation.options import PlayOptions

if TYPE_CHECKING:  # those with `as` are what the front ends may name
    from playpress.balancing.search import Proposal as Proposal
    from playpress.changes.comparison import Diff as Diff
    from playpress.changes.play import PlayComparison as PlayComparison
    from playpress.content.model.findings import GameError
    from playpress.content.model.game import AnyGame
    from playpress.content.model.options import Maths
    from playpress.content.reading.overrides import GivenOverrides
    from playpress.content.reading.reading_options import ReadingOptions
    from playpress.kit.odds import DeckOdds as DeckOdds
    from playpress.kit.odds import Odds
    from playpress.layouts.drawing.theme import InkName
    from playpress.layouts.sheets.printing import Backs, Flip, PaperName
    from playpress.pipeline.loading import GameLike
    from playpress.pipeline.previewing import Preview
    from playpress.report.panels import Show
    from playpress.results import CheckResult as CheckResult
    from playpress.results import Export, Handouts, NewGame
    from playpress.results import KeptVersion as KeptVersion
    from playpress.results import Kit as Kit
    from playpress.results import Understood as Understood
    from playpress.simulation.result import Simulation as Simulation
    from playpress.simulation.sweep import Sweep as Sweep

PathLike = str | os.PathLike[str]
Names = str | Iterable[str]
"""Several names, or one text that has commas between them."""
Tables = str | Iterable[int]
"""Times tables, in the same way."""


def load(
    game: GameLike,
    *,
    columns: Names = (),
    sheets: Names = (),
    markup: str | None = None,
    read_as: str | None = None,
    card_size: str | None = None,
    design: str | None = None,
    language: str | None = None,
) -> AnyGame:
    """Read a shipped game by its name, or a game's folder, a workbook or a table of cards."""
    from playpress.pipeline import loading

    reading = _reading(columns, sheets, markup, language, read_as, card_size, design)
    return loading.load(game, reading)


def build(
    game: GameLike,
    out: PathLike = "output",
    *,
    paper: PaperName | None = None,
    backs: Backs | None = None,
    ink: InkName | None = None,
    flip: Flip | None = None,
    back_offset: tuple[float, float] | None = None,
    card_thickness: float | None = None,
    gutter: float | None = None,
    bleed: float | None = None,
    only: Names = (),
    formats: Names = ("pdf", "svg"),
    mode: str | None = None,
    players: int | None = None,
    since: GameLike | None = None,
    check: bool = True,
    columns: Names = (),
    sheets: Names = (),
    markup: str | None = None,
    read_as: str | None = None,
    card_size: str | None = None,
    design: str | None = None,
    language: str | None = None,
    order: str = "content",
    compact: bool = False,
    set: GivenOverrides = (),
    essential: bool = False,
    trust: Trust = False,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Kit:
    """Write a game's kit into `out/<name>/`, and with `since` a reprint of what has changed.

    An option that is left out is that of the kit `since`, or else the usual one.
    """
    from playpress.content.reading.overrides import parse_overrides
    from playpress.kit.options import BuildOptions
    from playpress.layouts.sheets.printing import Printing
    from playpress.pipeline.building import build_kit

    if essential and since is None:
        raise OptionError("--essential makes a reprint smaller, so it needs --since.")
    printing: dict[str, Any] = {
        "paper": paper and usual_spelling(paper),
        "backs": backs and usual_spelling(backs),
        "ink": ink and usual_spelling(ink),
        "flip": flip and usual_spelling(flip),
        "back_offset": back_offset,
        "card_thickness": card_thickness,
        "compact": compact or None,
        "gutter": gutter,
        "bleed": bleed,
    }
    told = {name: value for name, value in printing.items() if value is not None}
    options = BuildOptions(
        Printing(**told),
        told=frozenset(told),
        only=_names(only),
        formats=tuple(name.lower() for name in _names(formats)),
        mode=mode,
        players=players,
        order=usual_spelling(order),
        reading=_reading(columns, sheets, markup, language, read_as, card_size, design),
        overrides=parse_overrides(set),
        essential=essential,
    )
    watched = cancellable(progress, cancel)
    return build_kit(game, Path(out), options, watched, since=since, check=check, trust=trust)


def build_each(
    games: Sequence[str], progress: Progress, **options: Any
) -> dict[str, Kit | GameError]:
    """Build several games, or the usual ones if none is named.

    A game that is refused has its GameError in the result, and does not stop the others.
    After cancelling, the kits that were finished stay.
    """
    from playpress.content.model.findings import GameError
    from playpress.pipeline.several import for_each_game, games_to_build

    def attempt(game: str, progress: Progress) -> Kit | GameError:
        try:
            return build(game, progress=progress, **options)
        except GameError as refusal:
            return refusal

    chosen = games_to_build(games, options.get("since"))
    return dict(zip(chosen, for_each_game(attempt, chosen, progress), strict=True))


def check(
    game: GameLike,
    *,
    kit: PathLike | None = None,
    games: int = 200,
    seed: int = 0,
    strict: bool = False,
    columns: Names = (),
    sheets: Names = (),
    markup: str | None = None,
    read_as: str | None = None,
    card_size: str | None = None,
    design: str | None = None,
    language: str | None = None,
    trust: Trust = False,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> CheckResult:
    """Run the whole validator, on the kit in the folder `kit` if one is given.

    The errors that it finds are in its result, and are not raised.
    """
    from playpress.pipeline.building import check_game

    play, watched = PlayOptions(games, seed, trust=trust), cancellable(progress, cancel)
    reading = _reading(columns, sheets, markup, language, read_as, card_size, design)
    return check_game(game, _path(kit), play, watched, strict=strict, reading=reading)


def check_each(
    named: Sequence[str], progress: Progress, kit: Path | None, **options: Any
) -> list[CheckResult]:
    """Check several games. If none is named, check the game of `kit`, or else the usual ones."""
    from playpress.pipeline.several import for_each_game, games_to_check

    def one(game: str, progress: Progress) -> CheckResult:
        return check(game, kit=kit, progress=progress, **options)

    return for_each_game(one, games_to_check(named, kit), progress)


def simulate(
    game: GameLike,
    *,
    mode: str | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    exact: bool = False,
    bot: Names = "sensible",
    clear_roads: str | None = None,
    log: PathLike | None = None,
    workers: int | None = None,
    set: GivenOverrides = (),
    skill: bool = False,
    out: PathLike | None = None,
    trust: Trust = False,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Simulation:
    """Have bots play a mode, by default the first, with the fewest players unless told.

    `set` changes settings for this run alone, and `out` gets a page of charts.
    """
    from playpress.content.reading.overrides import parse_overrides
    from playpress.pipeline.simulating import simulate_game

    if exact and (log is not None or out is not None):
        option = "--out" if log is None else "--log"
        raise OptionError(f"--exact plays no games, so there is nothing for {option} to write.")
    agreed = {}
    if clear_roads is not None:
        one_of("value of --clear-roads", clear_roads, ("stands", "undoes"))
        agreed["clear_roads_undoes"] = clear_roads == "undoes"
    play = PlayOptions(games, seed, mode, players, _bots(bot), workers, trust)
    how = {"exact": exact, "skill": skill, "agreed": agreed, "log": _path(log)}
    watched = cancellable(progress, cancel)
    return simulate_game(game, parse_overrides(set), _path(out), play, watched, **how)


def sweep(
    game: GameLike,
    vary: GivenOverrides,
    *,
    mode: str | None = None,
    players: int | None = None,
    bot: Names = "sensible",
    games: int = 1000,
    seed: int = 0,
    set: GivenOverrides = (),
    out: PathLike | None = None,
    workers: int | None = None,
    trust: Trust = False,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Sweep:
    """Simulate each combination of the values in `vary`, such as `{"target": range(6, 13)}`.

    `out` gets a CSV and a page of charts.
    """
    from playpress.content.reading.overrides import parse_overrides, parse_variations
    from playpress.pipeline.simulating import sweep_game

    variations, fixed = parse_variations(vary), parse_overrides(set)
    play = PlayOptions(games, seed, mode, players, _bots(bot), workers, trust)
    return sweep_game(game, variations, fixed, _path(out), play, cancellable(progress, cancel))


def diff(
    old: GameLike,
    new: GameLike,
    *,
    out: PathLike = "output",
    simulate: bool = False,
    mode: str | None = None,
    players: int | None = None,
    games: int = 1000,
    seed: int = 0,
    trust: Trust = False,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Diff:
    """Compare two games, kits, manifests, or version codes that are kept in `out`.

    The options from `mode` to `seed` say how bots are to play both, with `simulate`.
    """
    from playpress.pipeline.comparing import compare_versions

    play = PlayOptions(games, seed, mode, players, trust=trust) if simulate else None
    return compare_versions(old, new, Path(out), play, cancellable(progress, cancel))


def odds(
    game: GameLike,
    *,
    deck: str | None = None,
    draw: int | None = None,
    want: str | Iterable[str] = (),
    worth: str | None = None,
    against: str | None = None,
    columns: Names = (),
    read_as: str | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Odds:
    """Give the exact chance that a hand has all that is wanted, and say what the decks hold.

    With no question, it answers those in the game's `[odds]`.
    """
    from playpress.content.reading.odds import OddsQuestion
    from playpress.pipeline.odds import find_odds

    wants = (want,) if isinstance(want, str) else tuple(want)
    question = OddsQuestion("", deck, draw, wants, worth, against)
    reading = _reading(columns, read_as=read_as)
    return find_odds(game, question, reading, cancellable(progress, cancel))


def versions(out: PathLike = "output") -> list[KeptVersion]:
    """List the versions whose tables are kept in `out`, the newest first."""
    from playpress.pipeline.kept_versions import kept_versions

    return kept_versions(Path(out))


def new(
    folder: PathLike,
    *,
    from_: GameLike | None = None,
    design: str | None = None,
    places: PathLike | None = None,
    squares: int | None = None,
    questions: PathLike | None = None,
    columns: Names = (),
    read_as: str | None = None,
    practice: Names = (),
    level: int | None = None,
    ladders: int | None = None,
    minutes: int | None = None,
    numbers: int | None = None,
    times: Tables = (),
    language: str | None = None,
    seed: int = 0,
    workbook: bool = False,
    tables_only: bool = False,
    write_out: Names = (),
    rules: bool = False,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> NewGame:
    """Start a game in a new or empty folder: a copy, a town of `places` or a track.

    A track may have `ladders`, and `questions` or topics to `practice` at a `level`. Its length is
    given in `squares` or in `minutes`.
    """
    from playpress.content.lists.column_choices import NO_CHOICES, Hints
    from playpress.new_game.generator import NewOptions
    from playpress.pipeline.creating import create_game

    reading = _reading(columns, (), None, language, read_as, None, design)
    options = NewOptions(
        places,
        squares,
        seed,
        workbook,
        tables_only,
        questions,
        ladders,
        minutes,
        _maths(numbers, times),
        language,
        write_out=_stripped(write_out),
        rules=rules,
        hints=Hints(reading.read_as, NO_CHOICES.adding(reading.columns)),
        practice=tuple(map(str.lower, _stripped(practice))) or None,
        level=level,
        design=reading.design,
    )
    return create_game(Path(folder), from_, options, cancellable(progress, cancel))


def balance(
    game: GameLike,
    out: PathLike,
    *,
    turns: tuple[float, float] | None = None,
    mode: str | None = None,
    players: int | None = None,
    seed: int = 0,
    fair: bool = False,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Proposal:
    """Write a better balanced copy of a game into a new or empty folder, if one is found."""
    from playpress.pipeline.balancing import BalanceOptions, balance_game

    options = BalanceOptions(turns, mode, players, seed, fair)
    return balance_game(game, Path(out), options, cancellable(progress, cancel))


def handouts(
    game: GameLike | None = None,
    out: PathLike = "output",
    *,
    pupils: int | None = None,
    names: PathLike | None = None,
    name_columns: Names = (),
    versions: int | None = None,
    level: int = 2,
    mode: str | None = None,
    seed: int = 0,
    paper: PaperName = "a4",
    ink: InkName = "colour",
    numbers: int | None = None,
    times: Tables = (),
    topics: Names = (),
    lessons: int | None = None,
    activities: Names = (),
    practice: Names = (),
    columns: Names = (),
    read_as: str | None = None,
    language: str | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Handouts:
    """Write a lesson into `out/<name>/handouts/`, with its answers and a plan.

    It is about a game, or a list in a file, or else the topics to `practice`.
    """
    from playpress.content.lists.column_choices import NO_CHOICES, Hints
    from playpress.layouts.sheets.printing import Printing
    from playpress.lessons.options import LessonOptions
    from playpress.pipeline.lessons import write_lessons

    printing = Printing(usual_spelling(paper), ink=usual_spelling(ink))
    reading = _reading(columns, read_as=read_as)
    maths, chosen = _maths(numbers, times), tuple(map(str.lower, _stripped(topics)))
    options = LessonOptions(
        pupils, names, versions, level, mode, seed, printing, maths, chosen, lessons, language,
        name_columns=_stripped(name_columns),
        activities=tuple(dict.fromkeys(map(str.lower, _stripped(activities)))),
        practice=tuple(dict.fromkeys(map(str.lower, _stripped(practice)))),
        hints=Hints(reading.read_as, NO_CHOICES.adding(reading.columns)),
    )  # fmt: skip
    return write_lessons(game, Path(out), options, cancellable(progress, cancel))


def export(
    game: GameLike,
    out: PathLike = "output",
    *,
    for_: str,
    dpi: int | None = None,
    bleed: float | None = None,
    base_url: str | None = None,
    columns: Names = (),
    sheets: Names = (),
    markup: str | None = None,
    read_as: str | None = None,
    card_size: str | None = None,
    design: str | None = None,
    language: str | None = None,
    progress: Progress | None = None,
    cancel: Event | None = None,
) -> Export:
    """Write a game as files for a shop or a virtual table, into `out/<name>/export/<for_>/`."""
    from playpress.pipeline.exporting import export_game, export_options

    for_ = usual_spelling(for_)
    options = export_options(for_, dpi, bleed, base_url)
    reading = _reading(columns, sheets, markup, language, read_as, card_size, design)
    return export_game(game, Path(out), for_, options, reading, cancellable(progress, cancel))


def preview(game: str, show: Show, cancel: Event | None = None, **reading: Any) -> Preview:
    """Set up a preview. Its `follow` then sends `show` each part of a page as it changes."""
    from playpress.pipeline.previewing import Preview

    return Preview(game, show, _reading(**reading), cancellable(None, cancel))


def _reading(
    columns: Names = (),
    sheets: Names = (),
    markup: str | None = None,
    language: str | None = None,
    read_as: str | None = None,
    card_size: str | None = None,
    design: str | None = None,
) -> ReadingOptions:
    from playpress.content.reading.reading_options import ReadingOptions

    markup, read_as, design = (word and usual_spelling(word) for word in (markup, read_as, design))
    columns, sheets = _stripped(columns), _stripped(sheets)
    return ReadingOptions(columns, sheets, markup, language, read_as, card_size, design)


def _maths(numbers: int | None, times: Tables) -> Maths:
    from playpress.content.model.options import Maths

    given = _stripped(times if isinstance(times, str) else map(str, times))
    if not all(table.isdecimal() and len(table) < 4 for table in given):
        raise OptionError("--times takes numbers with commas between them, such as 2,5,10.")
    return Maths(numbers, tuple(sorted({int(table) for table in given})))


def _bots(given: Names) -> str:
    return ",".join(_stripped(given)).lower()


def _stripped(given: Names) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _names(given or ()))))


def _names(given: Names) -> tuple[str, ...]:
    return tuple(given.split(",") if isinstance(given, str) else given)


def _path(given: PathLike | None) -> Path | None:
    return None if given is None else Path(given)
