"""Searches for better tables, and writes them as a copy of the game."""

from dataclasses import dataclass, replace
from pathlib import Path

from playpress.balancing.revised_files import revised_files
from playpress.balancing.search import Proposal, propose
from playpress.content.model.findings import GameError, error
from playpress.content.model.game import AnyGame
from playpress.content.model.options import OptionError, in_range
from playpress.kinds.registry import kind_of
from playpress.pipeline.loading import GameLike, load, read_from_files
from playpress.runtime.progress import Progress
from playpress.runtime.staging import fill_empty_folder, require_empty
from playpress.simulation.runner import check_players
from playpress.simulation.standouts import FAIR_MARGIN
from playpress.validator.tables.run import check_tables


@dataclass(frozen=True)
class BalanceOptions:
    """What a game is to be balanced for. Raises OptionError."""

    turns: tuple[float, float] | None = None
    """The fewest and the most for each player."""
    mode: str | None = None
    players: int | None = None
    seed: int = 0
    fair: bool = False

    def __post_init__(self) -> None:
        if self.turns is not None and not (
            len(self.turns) == 2 and 0 < self.turns[0] < self.turns[1]
        ):
            raise OptionError("--turns is the fewest turns and then the most, such as 12-20.")
        in_range("seed", self.seed, 0)


def balance_game(
    game: GameLike, out: Path, options: BalanceOptions, progress: Progress
) -> Proposal:
    """Write a better copy of the game into a new or empty folder, or nothing if none is found."""
    require_empty(out)
    progress("Reading the tables", 0, 1)
    with read_from_files(game) as loaded:
        proposal = propose_changes(loaded.valid_game(), options, progress)
        if not proposal.changes:
            return proposal
        edits = [edit for change in proposal.changes for edit in change.edits]
        files, warnings = revised_files(loaded, edits, proposal.after.game)
    progress("Saving", 0, 1)
    fill_empty_folder(out, files)
    written = load(out)
    warnings += check_tables(written, kind_of(written).table_checks)
    return replace(proposal, findings=tuple(warnings), folder=out)


def propose_changes(game: AnyGame, options: BalanceOptions, progress: Progress) -> Proposal:
    """Search with the kind's own tuner, or refuse a kind of game that has none."""
    if not game.published:
        message = f"{game.title} has no board to change, so there is nothing to balance."
        fix = "Only games like Let's Go and Just Go can be balanced."
        raise GameError(error("balance-unsupported", game.source_of("game"), message, fix=fix))
    kind, mode = kind_of(game), game.mode(options.mode)
    if options.players is not None:
        check_players(game, mode, options.players)
    tuner = kind.tuner(game, mode, options.seed)
    aims = tuner.aims(options.turns, options.players)
    aims = replace(aims, fair=FAIR_MARGIN) if options.fair else aims
    return propose(tuner, aims, kind, kind.table_checks, options.seed, progress)
