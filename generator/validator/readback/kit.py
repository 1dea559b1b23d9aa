"""Reading back a whole kit."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from playpress.content.model.findings import Finding, GameError, Source, error
from playpress.content.model.game import AnyGame
from playpress.content.writing import game_files
from playpress.kinds import kind_of
from playpress.kit.assembly import FILES, IN_KIT, KIT, REPRINT, WHOLE_BOARD
from playpress.kit.manifest import Manifest, read_manifest
from playpress.kit.versions import version_code
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.theme import Theme
from playpress.progress import Progress, unseen
from playpress.results import Reprint
from playpress.validator.readback import books, files, survey
from playpress.validator.readback.expected import Expected
from playpress.validator.readback.reader import read_sheets
from playpress.validator.readback.sightings import Brief, Sheet, Sighting, Spread
from playpress.validator.readback.tiles import check_cover
from playpress.validator.readback.wording import REBUILD, gathered

# The parts of which each file holds every component. Board sheets cut some in two.
HOLDS: Mapping[str, Sequence[str]] = {
    KIT: [part for part in IN_KIT if part != "board"],
    WHOLE_BOARD: ["board"],
    **{file: [part] for part, file in FILES.items() if part != "board"},
}
MOST_CHANGES = 12  # of one sort that are listed one by one, when the tables have changed


def check_kit(game: AnyGame, kit: Path, progress: Progress = unseen) -> tuple[list[Finding], int]:
    """The findings, and how many pages were read. `game` is the whole game, not narrowed."""
    manifest, folder = read_manifest(kit), kit.parent if kit.is_file() else kit
    version, findings = version_code(game_files(game)), []
    if stale := version != manifest.version:
        message = f"The kit is version {manifest.version}, but the game is now version {version}."
        findings.append(error("kit-stale", Source(str(kit)), message, fix=REBUILD))
    try:
        audit = Audit(game.narrowed(manifest.mode, manifest.players), folder, manifest, stale)
    except GameError as refusal:
        return [*findings, *refusal.findings], 0
    findings += audit.read(progress)
    findings += audit.of_the_whole()
    findings = findings or list(files.check_unaltered(folder, manifest))
    return gathered(findings, MOST_CHANGES if stale else 3), audit.pages


class Audit:
    """The files that a manifest lists, against one game."""

    def __init__(
        self, game: AnyGame, folder: Path, manifest: Manifest, stale: bool = False
    ) -> None:
        self.game, self.folder, self.manifest = game, folder, manifest
        self.expected: Expected = kind_of(game).expected(game, Theme(game, manifest.printing.ink))
        self.brief = Brief(
            self.expected.components,
            self.expected.backs,
            {colour.hex: colour.name for colour in game.colours},
            game.words,
            manifest.printing,
            manifest.version,
            stale,
        )
        self.sheets: dict[str, list[Sheet]] = {}
        """Of each PDF that is there, with the right number of pages."""
        self.spreads: dict[str, Spread] = defaultdict(Spread)
        self.leaves: dict[str, list[Sighting]] = defaultdict(list)
        """By file."""

    @property
    def pages(self) -> int:
        return sum(map(len, self.sheets.values()))

    def read(self, progress: Progress) -> Iterator[Finding]:
        """What is wrong with each file and page on its own."""
        manifest, brief = self.manifest, self.brief
        faults = {n: files.check_file(self.folder, n, manifest, brief) for n in manifest.files}
        yield from filter(None, faults.values())
        listed = survey.sheets_of(manifest, brief)
        self.sheets = {file: sheets for file, sheets in listed.items() if not faults[file]}
        pages = [sheet for sheets in self.sheets.values() for sheet in sheets]
        readings = read_sheets(self.folder, pages, brief, f"Reading {self.game.name}", progress)
        for sheet, reading in zip(pages, readings, strict=True):
            yield from reading.findings
            part = sheet.record.part
            if sheet.file == WHOLE_BOARD:
                self.spreads[part] = Spread([*reading.sightings], reading.runs, reading.marks)
            elif part != "board":
                self.spreads[part].sightings += reading.sightings
            self.leaves[sheet.file] += Spread([*reading.sightings]).of("rulebook")
        yield from survey.check_strangers(pages, manifest, brief)
        for file, sheets in self.sheets.items():
            yield from survey.check_sides(sheets, brief)
            yield from books.check_stated(self.leaves[file], self.game, self.expected.counts, brief)

    def of_the_whole(self) -> Iterator[Finding]:
        """What is missing, or wrong between one component and another."""
        manifest, brief = self.manifest, self.brief
        if manifest.whole:
            needed = files.needed(manifest, brief, rulebook=self.game.rulebook is not None)
            yield from (files.missing(name) for name in needed if name not in manifest.files)
        for file, sheets in self.sheets.items():
            yield from survey.check_counts(file, sheets, self._counts(file), brief)
        yield from self._boards()
        yield from self._books()
        if manifest.reprint and REPRINT in self.sheets:
            yield from self._reprint(manifest.reprint, self.sheets[REPRINT])
        for fault in self.expected.relations(self.spreads) if self.expected.relations else ():
            yield replace(fault, fix=REBUILD) if brief.stale else fault

    def _counts(self, file: str) -> dict[str, int | None]:
        chosen = self.manifest.files[file].cards
        only = None if chosen is None else set(chosen)
        return {
            name: wanted.count if only is None or name in only else 0
            for name, wanted in self.brief.components.items()
            if wanted.part in HOLDS.get(file, ())
        }

    def _boards(self) -> Iterator[Finding]:
        for board in (entry for entry in self.manifest.components if entry.id == "board"):
            for file in (file for file in (KIT, FILES["board"]) if file in self.sheets):
                tiles = [sheet.record.tile for sheet in self.sheets[file] if sheet.record.tile]
                yield from check_cover(tiles, Box(0, 0, board.width, board.height), Source(file))

    def _books(self) -> Iterator[Finding]:
        if job := self.sheets.get(KIT):
            yield from books.check_reverses(job, self.brief)
            for guide in self.spreads["guide"].sightings:
                yield from books.check_guide(guide, job, self.brief)
        count = sum(leaf.id.startswith("rulebook/") for leaf in self.manifest.leaves)
        for file in (FILES["rulebook"], KIT, FILES["booklet"]):
            if file in self.sheets and self.game.rulebook is not None:
                leaves = books.in_reading_order(self.leaves[file])
                if file == FILES["booklet"]:
                    leaves = books.once_folded(leaves, self.sheets[file])
                yield from books.check_order(file, leaves, range(1, max(count, 1) + 1))
        yield from books.check_alike([leaf for leaves in self.leaves.values() for leaf in leaves])

    def _reprint(self, reprint: Reprint, sheets: Sequence[Sheet]) -> Iterator[Finding]:
        """It must hold just what its summary says, and no other card."""
        known, loose = self.brief.components, [sheet for sheet in sheets if not sheet.record.tile]
        counts = {name: 0 for name, wanted in known.items() if wanted.part == "cards"}
        counts |= {**reprint.cards, **reprint.pieces, **dict.fromkeys(reprint.stickers, 1)}
        counts = {name: count for name, count in counts.items() if name in known}
        yield from survey.check_counts(REPRINT, loose, counts, self.brief)
        yield from books.check_order(REPRINT, self.leaves[REPRINT], reprint.rulebook_pages)
        if any(sheet.record.side == "back" for sheet in sheets):
            yield from books.check_reverses(sheets, self.brief)
        if (tiles := len(sheets) - len(loose)) != len(reprint.board_sheets):
            message = f"{REPRINT} has {tiles} sheets of the board, not {len(reprint.board_sheets)}."
            yield error("tile-missing", Source(REPRINT), message, fix=REBUILD)
