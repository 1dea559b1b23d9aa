"""Proposes better tables for a game, with as few changes as will do."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from playpress.balance.aims import Aims
from playpress.balance.revising import revised_files
from playpress.balance.search import Search
from playpress.balance.trials import Judge, Trial
from playpress.balance.workshop import Change
from playpress.content.model.findings import Finding, GameError, error
from playpress.content.model.game import AnyGame
from playpress.content.reading import read
from playpress.kinds import kind_of
from playpress.progress import Progress, unseen
from playpress.simulation.plans import check_players
from playpress.staging import fill_empty_folder, require_empty
from playpress.validator.tables import check_tables

__all__ = ["Proposal", "balance", "propose"]

GAMES_BEFORE, GAMES_AFTER = 400, 1000
WORTH_A_REPRINT = 0.75  # the most of its shortfall that a game may keep, and still count as better


@dataclass(frozen=True)
class Proposal:
    aims: Aims
    before: Trial
    after: Trial
    """Played, like `before`, on seeds that had no part in choosing the changes."""
    changes: tuple[Change, ...] = ()
    """Empty if nothing better was found."""
    reasons: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What called for the changes under each topic."""
    notes: tuple[Finding, ...] = ()


def balance(
    game: str | os.PathLike[str],
    folder: str | os.PathLike[str],
    *,
    turns: tuple[float, float] | None = None,
    mode: str | None = None,
    players: int | None = None,
    seed: int = 0,
    progress: Progress = unseen,
) -> Proposal:
    """Write a better copy of the game into a new or empty folder, or nothing if none is found."""
    require_empty(folder)
    reading = read(game)
    proposal = propose(
        reading.sound_game(), turns=turns, mode=mode, players=players, seed=seed, progress=progress
    )
    if not proposal.changes:
        return proposal
    edits = [edit for change in proposal.changes for edit in change.edits]
    files, notes = revised_files(game, reading, edits, proposal.after.game)
    fill_empty_folder(folder, files)
    return replace(proposal, notes=(*notes, *check_tables(read(folder).sound_game())))


def propose(
    game: AnyGame,
    *,
    turns: tuple[float, float] | None = None,
    mode: str | None = None,
    players: int | None = None,
    seed: int = 0,
    progress: Progress = unseen,
) -> Proposal:
    """Raises `GameError` if the game has an error that no tuning mends."""
    set_up = kind_of(game).workshop
    if set_up is None or not game.modes:
        message = f"{game.title} has no rules to play by, so there is nothing to balance."
        fix = "Only games like Let's Go and Just Go can be balanced."
        raise GameError(error("balance-unsupported", game.source_of("game"), message, fix=fix))
    rules = game.mode(mode)
    if players is not None:
        check_players(game, [rules], players)
    workshop = set_up(game, rules, seed)
    aims = workshop.aims(turns, players)
    findings = check_tables(game)
    if hopeless := [f for f in findings if f.is_error and f.code not in workshop.remedies]:
        raise GameError(*hopeless)

    fresh = Judge(aims, workshop.remedies, 3 * seed + 3, progress)
    before = fresh.trial(game, GAMES_BEFORE, "Playing the game as it is")
    if not before.misses:
        return Proposal(aims, before, before)
    search = Search(workshop, aims.with_margin(), 3 * seed + 1, progress)
    tuned = search.run()
    after = before if tuned == game else fresh.trial(tuned, GAMES_AFTER, "Confirming")
    if after.errors or after.shortfall > WORTH_A_REPRINT * before.shortfall:
        if before.errors:
            raise GameError(*before.errors)
        return Proposal(aims, before, before)
    return Proposal(aims, before, after, tuple(workshop.changes(tuned)), search.reasons())
