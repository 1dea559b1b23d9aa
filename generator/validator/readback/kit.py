"""Reads a whole kit back, and runs every check of its files and pages."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from playpress.content.files.shared_files import VERSIONS
from playpress.content.model.findings import Finding, GameError, Source, error, summarised
from playpress.content.model.game import AnyGame
from playpress.content.model.remedies import Advice, AtTerminal
from playpress.kit.file_names import KIT, REPRINT, WHOLE_BOARD
from playpress.kit.manifest import Manifest, read_manifest
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import FILES, IN_KIT, MAIN_BOARD, KitPart
from playpress.layouts.sheets.pages import Tile
from playpress.results import Reprint
from playpress.runtime.progress import Progress, no_progress
from playpress.validator.readback import books, files, page_plan
from playpress.validator.readback.causes import with_cause
from playpress.validator.readback.expected import ExpectedKit, ReadbackContext
from playpress.validator.readback.files import check_unlisted
from playpress.validator.readback.messages import REBUILD
from playpress.validator.readback.observations import Observation, PartObservations
from playpress.validator.readback.page_plan import PagePlan
from playpress.validator.readback.reader import read_pages
from playpress.validator.readback.tiles import check_cover
from playpress.validator.readback.twins import check_grey_colours, check_twins, find_twins

# The parts of which each file holds every component. Board sheets cut some in two.
HOLDS: Mapping[str, Sequence[str]] = {
    KIT: [part for part in IN_KIT if part != KitPart.BOARD],
    WHOLE_BOARD: [KitPart.BOARD],
    **{file: [part] for part, file in FILES.items() if part != KitPart.BOARD},
}
MOST_CHANGES = 12  # of one sort that are listed one by one, when the tables have changed


Expect = Callable[[Any, Theme], ExpectedKit]
"""Says what the tables of a game of some kind require of its kit."""


def check_kit(
    game: AnyGame,
    version: str,
    expect: Expect,
    kit: Path,
    progress: Progress = no_progress,
    *,
    is_fresh: bool = False,
) -> tuple[list[Finding], int]:
    """Hold a kit against the whole game of that version. Give the findings, and the pages read.

    Of a kit that `is_fresh`, no finding says to build it again.
    """
    manifest, folder = read_manifest(kit), kit.parent if kit.is_file() else kit
    findings = []
    if stale := version != manifest.version:
        message = f"The kit is version {manifest.version}, but the game is now version {version}."
        kept = f" To check one built with --set, name {VERSIONS}/{manifest.version} as the game."
        fix = Advice(REBUILD, AtTerminal(kept))
        findings.append(error("kit-stale", Source(str(kit)), message, fix=fix))
    printed = replace(game, words=manifest.printed_words(game))
    try:
        reader = KitReader(manifest.scope.applied_to(printed), expect, folder, manifest, stale)
    except GameError as refusal:
        return [*findings, *refusal.findings], 0
    findings += reader.read(progress)
    findings += reader.check_whole_kit()
    if not any(found.is_error for found in findings):
        findings += files.check_unaltered(folder, manifest)
    if is_fresh:
        findings = [
            with_cause(found, game, manifest.printing.ink, _part(found, manifest))
            for found in findings
        ]
    findings = summarised(findings, MOST_CHANGES if stale else 3)
    return [*findings, *check_unlisted(folder, manifest)], reader.pages


def _part(found: Finding, manifest: Manifest) -> str | None:
    """Give the part of the kit on whose page a fault was found."""
    file, page = manifest.files.get(found.file or ""), found.source.page
    return file.pages[page - 1].part if file and page else None


def _tiles_of(board: str, sheets: Sequence[PagePlan]) -> list[Tile]:
    return [s.record.tile for s in sheets if s.record.tile and s.record.board == board]


class KitReader:
    """Reads the files that a manifest lists, and holds them against one game."""

    def __init__(
        self, game: AnyGame, expect: Expect, folder: Path, manifest: Manifest, stale: bool = False
    ) -> None:
        self.game, self.folder, self.manifest = game, folder, manifest
        self.theme = Theme(game, manifest.printing.ink)
        self.expected = expect(game, self.theme)
        self.twins = {} if stale else find_twins(self.expected.components, manifest)
        self.context = ReadbackContext(
            self.expected.components,
            self.expected.backs,
            {colour.hex: colour.name for colour in game.colours},
            game.words,
            manifest.printing,
            manifest.version,
            stale,
            self.twins,
        )
        self.sheets: dict[str, list[PagePlan]] = {}
        """Of each PDF that is there, with the right number of pages."""
        self.seen_by_part: dict[str, PartObservations] = defaultdict(PartObservations)
        self.leaves: dict[str, list[Observation]] = defaultdict(list)
        """By file."""
        self.answers: dict[str, list[Observation]] = defaultdict(list)
        """The pages of the list of answers, by file."""

    @property
    def pages(self) -> int:
        """The number of pages that were read."""
        return sum(map(len, self.sheets.values()))

    def read(self, progress: Progress) -> Iterator[Finding]:
        """Read every file and page, and report what is wrong with each on its own."""
        manifest, context = self.manifest, self.context
        faults = {n: files.check_file(self.folder, n, manifest, context) for n in manifest.files}
        yield from filter(None, faults.values())
        listed = page_plan.plan_pages(manifest, context)
        self.sheets = {file: sheets for file, sheets in listed.items() if not faults[file]}
        pages = [sheet for sheets in self.sheets.values() for sheet in sheets]
        readings = read_pages(self.folder, pages, context, f"Reading {self.game.name}", progress)
        for sheet, reading in zip(pages, readings, strict=True):
            yield from reading.findings
            part = sheet.record.part
            if (sheet.file, sheet.record.board) == (WHOLE_BOARD, MAIN_BOARD):
                self.seen_by_part[part] = PartObservations(
                    [*reading.observations], reading.runs, reading.marks
                )
            elif part != KitPart.BOARD:
                self.seen_by_part[part].observations += reading.observations
            seen = PartObservations([*reading.observations])
            self.leaves[sheet.file] += seen.of(KitPart.RULEBOOK)
            self.answers[sheet.file] += seen.of(KitPart.ANSWERS)
        yield from page_plan.check_unknown_components(pages, manifest, context)
        for file, sheets in self.sheets.items():
            yield from page_plan.check_sides(sheets, context)
            yield from books.check_stated(
                self.leaves[file], self.game, self.expected.stated, context
            )

    def check_whole_kit(self) -> Iterator[Finding]:
        """Report what is missing, or wrong between one component and another, after `read`."""
        manifest, context = self.manifest, self.context
        if manifest.whole:
            needed = files.needed(manifest, context, rulebook=self.game.rulebook is not None)
            if self.expected.answers and "pdf" in manifest.formats:
                needed = chain(needed, [FILES[KitPart.ANSWERS]])
            yield from (files.missing(name) for name in needed if name not in manifest.files)
        for file, sheets in self.sheets.items():
            yield from page_plan.check_counts(file, sheets, self._counts(file), context)
        yield from check_grey_colours(self.game, self.theme)
        parts = (self.seen_by_part[part] for part in (KitPart.CARDS, KitPart.PIECES))
        cards = [seen for part in parts for seen in part.observations]
        yield from check_twins(self.twins, cards, context.components, context.printing.ink)
        yield from self._boards()
        yield from self._books()
        for file in (file for file in (KIT, FILES[KitPart.ANSWERS]) if file in self.sheets):
            yield from books.check_answers(file, self.answers[file], self.expected.answers, context)
        if manifest.reprint and REPRINT in self.sheets:
            yield from self._reprint(manifest.reprint, self.sheets[REPRINT])
        for fault in self.expected.relations(self.seen_by_part) if self.expected.relations else ():
            yield replace(fault, fix=REBUILD) if context.stale else fault

    def _counts(self, file: str) -> dict[str, int | None]:
        chosen = self.manifest.files[file].cards
        only = None if chosen is None else set(chosen)
        counts = {
            name: wanted.count if only is None or name in only else 0
            for name, wanted in self.context.components.items()
            if wanted.part in HOLDS.get(file, ())
        }
        if file == WHOLE_BOARD:  # which has one page for all the copies of a board
            counts |= {name: 1 for name in self._board_counts if counts.get(name)}
        return counts

    @property
    def _board_counts(self) -> dict[str, int]:
        known = self.context.components.items()
        return {name: w.count or 1 for name, w in known if name.partition("/")[0] == MAIN_BOARD}

    def _boards(self) -> Iterator[Finding]:
        counts = self._board_counts
        for board in (entry for entry in self.manifest.components if entry.id in counts):
            for file in (file for file in (KIT, FILES[KitPart.BOARD]) if file in self.sheets):
                if board.id in (self.manifest.files[file].cards or counts):
                    tiles = _tiles_of(board.id, self.sheets[file])
                    box = Box(0, 0, board.width, board.height)
                    yield from check_cover(tiles, box, Source(file), counts[board.id])

    def _books(self) -> Iterator[Finding]:
        if job := self.sheets.get(KIT):
            yield from books.check_reverses(job, self.context)
            yield from books.check_way_up(
                [*self.leaves[KIT], *self.answers[KIT]], job, self.context
            )
            for guide in self.seen_by_part[KitPart.GUIDE].of(KitPart.GUIDE):
                yield from books.check_guide(guide, job, self.context)
        count = sum(leaf.id.startswith("rulebook/") for leaf in self.manifest.leaves)
        for file in (FILES[KitPart.RULEBOOK], KIT, FILES[KitPart.BOOKLET]):
            if file in self.sheets and self.game.rulebook is not None:
                leaves = books.in_reading_order(self.leaves[file])
                if file == FILES[KitPart.BOOKLET]:
                    leaves = books.once_folded(leaves, self.sheets[file])
                yield from books.check_order(file, leaves, range(1, max(count, 1) + 1))
        yield from books.check_alike([leaf for leaves in self.leaves.values() for leaf in leaves])

    def _reprint(self, reprint: Reprint, sheets: Sequence[PagePlan]) -> Iterator[Finding]:
        """Report where reprint.pdf holds more or less than its summary says, or out of order."""
        known, loose = self.context.components, [sheet for sheet in sheets if not sheet.record.tile]
        counts = {n: 0 for n, w in known.items() if w.part in (KitPart.CARDS, KitPart.PIECES)}
        counts |= {**reprint.cards, **reprint.pieces, **dict.fromkeys(reprint.stickers, 1)}
        boards = {name: count for name, count in counts.items() if name in self._board_counts}
        counts = {name: n for name, n in counts.items() if name in known and name not in boards}
        for name, count in boards.items():
            box = Box(0, 0, *known[name].size or (0, 0))
            yield from check_cover(_tiles_of(name, sheets), box, Source(REPRINT), count)
        yield from page_plan.check_counts(REPRINT, loose, counts, self.context)
        yield from books.check_order(REPRINT, self.leaves[REPRINT], reprint.rulebook_pages)
        if pages := self.answers[REPRINT]:
            yield from books.check_answers(REPRINT, pages, self.expected.answers, self.context)
        if any(sheet.record.side == "back" for sheet in sheets):
            yield from books.check_reverses(sheets, self.context)
        if (tiles := len(_tiles_of(MAIN_BOARD, sheets))) != len(reprint.board_sheets):
            message = f"{REPRINT} has {tiles} sheets of the board, not {len(reprint.board_sheets)}."
            yield error("tile-missing", Source(REPRINT), message, fix=REBUILD)
