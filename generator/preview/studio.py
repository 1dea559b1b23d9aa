"""The work that follows a save: first what is quick to show, then what takes long."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from playpress.changes.comparison import changed_ids
from playpress.changes.descriptions import describe
from playpress.changes.settings import changed_settings
from playpress.changes.stock import DrawnStock
from playpress.content.model.findings import Finding, GameError, of_game
from playpress.content.reading import Reading, read
from playpress.content.reading.origin import locate
from playpress.kit.edition import Edition
from playpress.preview import panels
from playpress.preview.showcase import Showcase
from playpress.preview.watching import Watch
from playpress.report.gallery import Gallery
from playpress.report.look import credit, masthead
from playpress.validator.tables import check_tables

MOST_CARDS = 240  # designs pictured, beside those that have changed
MOST_FEATURED = 6


class SupersededError(Exception):
    """A newer save has made the work in hand pointless."""


class Studio:
    def __init__(self, game: str, showcase: Showcase) -> None:
        """Raises GameError if there is no such game. Any other fault is shown on the page."""
        self._game, self._showcase = game, showcase
        self._watch = Watch(locate(game).folder.path)
        self._shown: DrawnStock | None = None
        self._leaves_shown: Sequence[str] | None = None
        self._leaves_of: DrawnStock | None = None

    def follow(self) -> NoReturn:
        while True:
            self.refresh()
            self._watch.wait()

    def refresh(self) -> None:
        with suppress(SupersededError):
            reading = read(self._game)
            if reading.shelf:
                self._watch.follow(list(reading.shelf.folder.opened))
            try:
                self._refresh(reading)
            except GameError as refusal:
                self._showcase.show(
                    error=panels.errors(refusal.findings, stale=self._shown is not None),
                    status=panels.status("Waiting for a save that mends the error", "error"),
                )
        self._showcase.tidy()

    def _refresh(self, reading: Reading) -> None:
        game, show = reading.sound_game(), self._showcase.show
        try:
            if self._shown is None or self._shown.edition.game != game:
                self._show_components(DrawnStock(Edition(game)))
            self._doing("Setting the rulebook", error="")
            self._show_rulebook()
        except GameError as refusal:  # of which the tables may well know the cause
            raise GameError(*check_tables(game, reading.incomplete), *refusal.findings) from None
        self._doing("Checking the tables")
        findings = [*reading.findings, *check_tables(game, reading.incomplete)]
        if game.modes and not any(finding.is_error for finding in findings):
            self._doing("Bots are playing", findings=panels.findings(findings, playing=True))
            from playpress.validator.play import check_play

            # In this process alone, where it can be given up at once.
            findings += check_play(game, workers=1, progress=self._checkpoint)[0]
        self._checkpoint()
        show(**_outcome(of_game(reading.name, findings)))

    def _doing(self, work: str, **shown: str) -> None:
        self._checkpoint()
        self._showcase.show(status=panels.status(f"{work}…", "busy"), **shown)

    def _checkpoint(self, *_: object) -> None:
        if self._watch.saved():
            raise SupersededError

    def _show_components(self, new: DrawnStock) -> None:
        old, edition, showcase = self._shown or new, new.edition, self._showcase
        marked = {*changed_ids(old, new), *(new.items.keys() - old.items.keys())}
        told = describe(old, new)
        # A new name gives a Spot a new id, though the Spot is as it was.
        marked &= {name for change in told for name in change.ids}
        featured = [item.component for item in new.items.values() if item.id in marked]
        pictured = list(filter(None, featured))[:MOST_FEATURED]
        gallery = Gallery(edition, showcase.picture, MOST_CARDS, marked)
        said = [*changed_settings(old.edition.game, edition.game), *(each.text for each in told)]
        shown = {
            "title": masthead(edition.game, "preview"),
            "changes": panels.changes(said, map(showcase.picture, pictured)),
            "components": panels.components(gallery),
            "credit": credit(edition.game),
        }
        showcase.prepare(pictured)
        showcase.show(error="", status=panels.status("Drawing…", "busy"), **shown)
        self._shown = new
        showcase.prepare(filter(None, [edition.parts.board]))

    def _show_rulebook(self) -> None:
        stock = self._shown
        if stock is None or stock is self._leaves_of:
            return
        leaves, looks = stock.edition.leaves, stock.leaves
        earlier = looks if self._leaves_shown is None else self._leaves_shown
        marked = {leaf.id for leaf, look in zip(leaves, looks, strict=True) if look not in earlier}
        gallery = Gallery(stock.edition, self._showcase.picture, 0, marked)
        self._showcase.show(rulebook=panels.rulebook(gallery, leaves))
        self._leaves_shown, self._leaves_of = looks, stock


def _outcome(findings: Sequence[Finding]) -> dict[str, str]:
    errors = [finding for finding in findings if finding.is_error]
    return {
        "findings": panels.findings(findings, playing=False),
        "error": panels.errors(errors, stale=False) if errors else "",
        "status": panels.verdict(findings),
    }
