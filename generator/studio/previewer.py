"""The work that follows a save: first what is quick to show, then what takes long."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from playpress.changes.comparison import changed_ids
from playpress.changes.descriptions import describe
from playpress.changes.settings import StoredGame, changed_settings
from playpress.changes.snapshot import DrawnSnapshot
from playpress.content.model.findings import Finding, GameError, of_game
from playpress.content.reading.load_game import LoadResult
from playpress.content.reading.locate_game import locate
from playpress.kinds.registry import kind_of
from playpress.kit.drawings import GameDrawings
from playpress.pipeline.loading import SHIPPED, read
from playpress.report.gallery import Gallery
from playpress.report.look import credit, masthead
from playpress.simulation.runner import SimulationRunner
from playpress.studio import panels
from playpress.studio.page_state import PageState
from playpress.studio.watcher import FolderWatcher
from playpress.validator.tables.run import check_tables

MOST_CARDS = 240  # designs pictured, beside those that have changed
MOST_FEATURED = 6


class SupersededError(Exception):
    """A newer save has made the work in hand pointless."""


class Previewer:
    def __init__(self, game: str, state: PageState) -> None:
        """Raises GameError if there is no such game. Any other fault is shown on the page."""
        self._game, self._state = game, state
        self._watch = FolderWatcher(locate(game, SHIPPED).folder.path)
        self._shown: DrawnSnapshot | None = None
        self._leaves_shown: Sequence[str] | None = None
        self._leaves_of: DrawnSnapshot | None = None

    def follow(self) -> NoReturn:
        while True:
            self.refresh()
            self._watch.wait()

    def refresh(self) -> None:
        with suppress(SupersededError):
            reading = read(self._game)
            if reading.inputs:
                self._watch.follow(list(reading.inputs.finder.folder.opened))
            try:
                self._refresh(reading)
            except GameError as refusal:
                self._state.show(
                    error=panels.errors(refusal.findings, stale=self._shown is not None),
                    status=panels.status("Waiting for a save that mends the error", "error"),
                )
        self._state.tidy()

    def _refresh(self, reading: LoadResult) -> None:
        game, show = reading.sound_game(), self._state.show
        try:
            if self._shown is None or self._shown.drawings.game != game:
                self._show_components(DrawnSnapshot(GameDrawings(game, kind_of(game))))
            self._doing("Setting the rulebook", error="")
            self._show_rulebook()
        except GameError as refusal:  # of which the tables may well know the cause
            raise GameError(
                *check_tables(game, kind_of(game).table_checks(), reading.incomplete),
                *refusal.findings,
            ) from None
        self._doing("Checking the tables")
        findings = [
            *reading.findings,
            *check_tables(game, kind_of(game).table_checks(), reading.incomplete),
        ]
        if game.modes and not any(finding.is_error for finding in findings):
            self._doing("Bots are playing", findings=panels.findings(findings, playing=True))
            from playpress.validator.play import check_play

            # In this process alone, where it can be given up at once.
            findings += check_play(
                SimulationRunner(game, kind_of(game)),
                kind_of(game).play_checks(),
                workers=1,
                progress=self._checkpoint,
            )[0]
        self._checkpoint()
        show(**_outcome(of_game(reading.name, findings)))

    def _doing(self, work: str, **shown: str) -> None:
        self._checkpoint()
        self._state.show(status=panels.status(f"{work}…", "busy"), **shown)

    def _checkpoint(self, *_: object) -> None:
        if self._watch.saved():
            raise SupersededError

    def _show_components(self, new: DrawnSnapshot) -> None:
        old, drawings, state = self._shown or new, new.drawings, self._state
        marked = {*changed_ids(old, new), *(new.items.keys() - old.items.keys())}
        told = describe(old, new)
        # A new name gives a Spot a new id, though the Spot is as it was.
        marked &= {name for change in told for name in change.ids}
        featured = [item.component for item in new.items.values() if item.id in marked]
        pictured = list(filter(None, featured))[:MOST_FEATURED]
        gallery = Gallery(drawings, state.picture, MOST_CARDS, marked)
        said = [
            *changed_settings(
                *(StoredGame(d.game, d.kind.format) for d in (old.drawings, drawings))
            ),
            *(each.text for each in told),
        ]
        shown = {
            "title": masthead(drawings.game, "preview"),
            "changes": panels.changes(said, map(state.picture, pictured)),
            "components": panels.components(gallery),
            "credit": credit(drawings.game),
        }
        state.prepare(pictured)
        state.show(error="", status=panels.status("Drawing…", "busy"), **shown)
        self._shown = new
        state.prepare(filter(None, [drawings.parts.board]))

    def _show_rulebook(self) -> None:
        snapshot = self._shown
        if snapshot is None or snapshot is self._leaves_of:
            return
        leaves, looks = snapshot.drawings.leaves, snapshot.leaves
        earlier = looks if self._leaves_shown is None else self._leaves_shown
        marked = {leaf.id for leaf, look in zip(leaves, looks, strict=True) if look not in earlier}
        gallery = Gallery(snapshot.drawings, self._state.picture, 0, marked)
        self._state.show(rulebook=panels.rulebook(gallery, leaves))
        self._leaves_shown, self._leaves_of = looks, snapshot


def _outcome(findings: Sequence[Finding]) -> dict[str, str]:
    errors = [finding for finding in findings if finding.is_error]
    return {
        "findings": panels.findings(findings, playing=False),
        "error": panels.errors(errors, stale=False) if errors else "",
        "status": panels.verdict(findings),
    }
