"""Fills the preview's panels, and marks what differs from the game that they showed before."""

from collections.abc import Callable, Mapping, Sequence

from playpress.changes.comparison import changed_ids
from playpress.changes.descriptions import describe
from playpress.changes.settings import StoredGame, changed_settings
from playpress.changes.version import DrawnSnapshot
from playpress.content.model.findings import Finding
from playpress.kit.drawings import GameDrawings
from playpress.layouts.html.environment import REPORTS
from playpress.layouts.html.pictures import ServedPictures
from playpress.report.page import Gallery
from playpress.results import CheckResult

MOST_CARDS = 240  # designs pictured, beside those that have changed
MOST_FEATURED = 6

Show = Callable[[Mapping[str, str]], None]
"""Takes the new markup of some panels, by their names."""


class PreviewPanels:
    """Sends each panel to `show` as soon as it is known."""

    def __init__(self, show: Show) -> None:
        self.pictures = ServedPictures()
        self._show = show
        self._markup: dict[str, str] = {}
        self._snapshot: DrawnSnapshot | None = None
        self._rulebook_of: DrawnSnapshot | None = None

    def busy(self, doing: str) -> None:
        """Say what is being done."""
        self._fill(status=(f"{doing}…", "busy"))

    def components(self, drawings: GameDrawings) -> None:
        """Show the components, unless the game is as it was. Raises GameError."""
        if self._snapshot and self._snapshot.drawings.game == drawings.game:
            self._fill(error=([],))
            return
        new = DrawnSnapshot(drawings)
        old = self._snapshot or new
        described = describe(old, new)
        marked = {*changed_ids(old, new), *(new.items.keys() - old.items.keys())}
        # A new name gives a Spot a new id, though the Spot is as it was.
        marked &= {name for change in described for name in change.ids}
        changed = (item.component for item in new.items.values() if item.id in marked)
        featured = list(filter(None, changed))[:MOST_FEATURED]
        stored = (StoredGame(each.game, each.kind.format) for each in (old.drawings, drawings))
        lines = [*changed_settings(*stored), *(change.text for change in described)]
        gallery = Gallery(drawings, self.pictures.address, MOST_CARDS, marked)
        self.pictures.reuse({i.component: i.fingerprint for i in new.items.values() if i.component})
        self.pictures.prepare(featured)
        self._fill(
            error=([],),
            title=(drawings.game,),
            changes=(lines, gallery.pictured(featured)),
            components=(gallery, drawings.odds()),
            credit=(drawings.game,),
        )
        self._snapshot = new
        self.pictures.prepare(filter(None, [drawings.parts.board]))

    def rulebook(self) -> None:
        """Show the rulebook of the game whose components are shown. Raises GameError."""
        new = self._snapshot
        if new is None or new is self._rulebook_of:
            return
        pages, earlier = new.drawings.leaves, (self._rulebook_of or new).leaves
        marked = {p.id for p, look in zip(pages, new.leaves, strict=True) if look not in earlier}
        self.pictures.reuse(dict(zip(pages, new.leaves, strict=True)))
        gallery = Gallery(new.drawings, self.pictures.address, 0, marked)
        self._fill(rulebook=(gallery.pictured(pages),))
        self._rulebook_of = new

    def playing(self, findings: Sequence[Finding]) -> None:
        """Show the findings of the tables, while those of play are awaited."""
        self._fill(findings=(findings, True), status=("Bots are playing…", "busy"))

    def checked(self, result: CheckResult) -> None:
        """Show all the findings of a game that could be drawn."""
        mood = "error" if result.errors else "warning" if result.findings else "sound"
        status = (f"Up to date: {result.findings_summary}", mood)
        self._fill(findings=(result.findings,), error=(result.errors,), status=status)

    def refused(self, result: CheckResult) -> None:
        """Lay the errors of a game that could not be drawn over the last that could."""
        is_shown = self._snapshot is not None
        said = (
            "Showing the game as it was before the error" if is_shown else "The game has an error"
        )
        self._fill(error=(result.errors, is_shown), status=(said, "error"))

    def forget_old_pictures(self) -> None:
        """Drop the art that no panel shows any more."""
        self.pictures.keep_only_those_in("".join(self._markup.values()))

    def _fill(self, **arguments: tuple[object, ...]) -> None:
        """Fill each panel from the macro of its name."""
        new = {
            name: REPORTS.macro("panels.html", name, *given) for name, given in arguments.items()
        }
        self._markup |= new
        self._show(new)
