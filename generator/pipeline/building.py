"""Builds a kit and saves it beside whatever its folder holds, or checks one without keeping it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from playpress.content.model.findings import Finding, GameError, Source, warning
from playpress.content.model.game import AnyGame, Game
from playpress.content.model.messages import joined
from playpress.content.model.options import OptionError, Trust
from playpress.content.model.remedies import Advice, AtTerminal
from playpress.content.model.stored_file import sha256_of
from playpress.content.reading.reading_options import AS_WRITTEN, ReadingOptions
from playpress.kit.builds import builds_of, record_build
from playpress.kit.file_names import KIT, PDFS, REPORT, REPRINT, check_leftovers
from playpress.kit.layout import KitLayout
from playpress.kit.manifest import MANIFEST, Manifest, read_manifest
from playpress.kit.manifest_builder import build_manifest, merge_manifests
from playpress.kit.options import BuildOptions
from playpress.kit.versions import is_code, store_version
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.pipeline.job import Job
from playpress.pipeline.loading import GameLike
from playpress.results import CheckResult, Kit
from playpress.runtime.progress import Progress
from playpress.runtime.staging import Staging, write_within
from playpress.simulation.options import PlayOptions

if TYPE_CHECKING:
    from playpress.changes.reprint import ReprintPlan
    from playpress.changes.version import Version

COMPACT_SHEETS = 10
EVERY_MODE = "all"
SECONDS_A_FILE, SECONDS_A_PICTURE = 0.015, 0.05  # to judge whether workers are worth starting
SVGS_A_BATCH = 12


def build_kit(
    game: GameLike,
    out: Path,
    options: BuildOptions,
    progress: Progress,
    *,
    since: GameLike | None = None,
    check: bool = True,
    name: str | None = None,
    trust: Trust = False,
) -> Kit:
    """Draw a game's kit, validate it and write it to `out`.

    Its folder there has that `name`, or else the game's. An error leaves the earlier kit as it was.
    """
    with (
        kit_job(game, out, options, progress, since) as (job, settled, old),
        Staging(out / (name or job.game.name), progress) as stage,
    ):
        build = KitBuild(job, stage, settled, old)
        job.run(build.print, check=check, play=PlayOptions(trust=trust))
        return build.save()


@contextmanager
def kit_job(
    game: GameLike, out: Path, options: BuildOptions, progress: Progress, since: GameLike | None
) -> Iterator[tuple[Job, BuildOptions, Version | None]]:
    """Read the game and any earlier version, settle the options, and run the block as a step."""
    if since is not None and not isinstance(game, Game):
        from playpress.pipeline.comparing import reading_of

        reading = reading_of([since, game], out, Path(game).stem, options.reading)
        options = replace(options, reading=reading)
    job = Job(game, progress, options.reading)
    old = None
    if since is not None:
        from playpress.pipeline.comparing import find_version

        with job.step():
            old = find_version(since, out, job.name, options.reading)
    given, options = options, old.build.fill_in(options) if old and old.build else options
    if options.mode == EVERY_MODE and all(mode.name != EVERY_MODE for mode in job.game.modes):
        options = replace(options, mode=None)
    job.override(options.overrides, options.mode)
    with job.step():
        options = for_one_evening(options, job.game)
        job.scope, job.printing = options.scope, options.printing
        if old:
            from playpress.changes.reprint import doubts_of_fit

            job.add(doubts_of_fit(old, given, options))
        yield job, options, old


def for_one_evening(options: BuildOptions, game: AnyGame) -> BuildOptions:
    """Give a compact kit one side, and the first mode unless another was asked for."""
    if not options.printing.compact:
        return options
    if options.printing.backs == "fold" and "backs" in options.told:
        raise OptionError("A compact kit folds only the backs that bear on play.")
    options = replace(options, printing=replace(options.printing, backs="none"))
    if not game.modes:
        return options
    return replace(options, mode=options.mode or game.modes[0].name)


class KitBuild:
    """Stages one kit with `print`, and moves it into its folder with `save`."""

    _layout: KitLayout
    _manifest: Manifest

    def __init__(
        self, job: Job, stage: Staging, options: BuildOptions, old: Version | None
    ) -> None:
        self._job, self._stage, self._options, self._old = job, stage, options, old
        self._out = stage.folder.parent
        self._skipped: Mapping[str, int] = {}

    def print(self, game: AnyGame) -> Path:
        """Render the kit into the staging folder, and give that folder."""
        job, old = self._job, self._old
        self._layout = KitLayout(job.drawings, self._options, job.version)
        plan = self._plan_reprint(old) if old else None
        self._manifest = render_kit(self._layout, self._stage.path, job.progress, plan)
        if game.is_compact:
            job.add([*_too_many_sheets(self._layout), *_not_in_compact(self._layout)])
        job.add([*_coarse_in_rulebook(self._layout), *_unboxed(self._layout)])
        return self._stage.path

    def save(self) -> Kit:
        """Add the report, keep a copy of the game under its code, and move the files in."""
        job, stage, listed = self._job, self._stage, self._manifest
        if self._options.only:
            listed = self._join_earlier_files()
        else:
            from playpress.report.page import report

            stage.write({REPORT: report(self._layout.drawings, job.version, job.result)})
        hashes = {name: file.sha256 for name, file in self._manifest.files.items()}
        written = stage.commit(self._is_outdated, partial(self._keep_version, listed), hashes)
        return Kit(
            **vars(job.result),
            folder=stage.folder,
            version=job.version,
            files=tuple(written),
            reprint=self._manifest.reprint,
            skipped=self._skipped,
            designs={d.name: d.design for d in self._layout.drawings.parts.decks if d.design},
        )

    def _plan_reprint(self, old: Version) -> ReprintPlan:
        from playpress.changes.reprint import plan_reprint
        from playpress.changes.version import Version

        job = self._job
        job.progress("Comparing", 0, 1)
        old = old.beside(Version(job.version, job.game, job.kind))
        plan = plan_reprint(old, self._layout)
        self._skipped = plan.skipped
        if self._options.essential and old.game is None:
            message = (
                f"The tables of version {old.code} were not found, so a change of look cannot be "
                "told from one of play. The reprint holds both."
            )
            fix = AtTerminal(
                "Give --since a copy of the old game, or the --out that it was built into."
            )
            job.add([warning("reprint-whole", Source(REPRINT), message, fix=fix)])
        return plan

    @cached_property
    def _earlier(self) -> Manifest | None:
        with suppress(GameError):
            return read_manifest(self._stage.folder)
        return None

    def _keep_version(self, listed: Manifest) -> None:
        """Keep the game under its code, with the way in which it has now been printed."""
        job, out = self._job, self._out
        store_version(job.canonical_files, job.version, out)
        earlier = self._earlier  # an earlier release noted the options only in its manifest
        if earlier and is_code(earlier.version) and not builds_of(earlier.version, out):
            with suppress(GameError):
                record_build(earlier, out)
        # A reprint must not change what its own `--since` stands for.
        if not (self._old and self._old.build and self._old.code == job.version):
            record_build(listed, out)

    def _join_earlier_files(self) -> Manifest:
        """List an earlier build's files in the manifest too, or warn if they no longer match."""
        folder, manifest = self._stage.folder, self._manifest
        earlier, keep_reprint = self._earlier, self._old is None
        if earlier and (merged := merge_manifests(earlier, manifest, keep_reprint=keep_reprint)):
            manifest = merged
            self._stage.write({MANIFEST: manifest.as_bytes()})
        unlisted = (n for n in PDFS if n not in manifest.files and not self._is_outdated(n))
        self._job.add(check_leftovers(folder, unlisted))
        return manifest

    def _is_outdated(self, name: str) -> bool:
        """Tell whether this build removes an earlier file. Handouts and exports always stay."""
        if self._options.only:
            return self._old is not None and name == REPRINT
        return name in (*PDFS, REPORT) or name.startswith("svg/")


def _too_many_sheets(layout: KitLayout) -> Iterator[Finding]:
    sheets = len(layout.documents[KIT].pages) if KIT in layout.documents else 0
    if sheets > COMPACT_SHEETS:
        message = f"Even compact, this kit takes {sheets} sheets."
        fix = "It needs fewer cards or a smaller board for less. Long names keep a board large."
        yield warning("compact-large", Source(KIT), message, fix=fix)


def _coarse_in_rulebook(layout: KitLayout) -> Iterator[Finding]:
    book = layout.drawings.game.rulebook
    if book and any(book.pictures.values()) and KitPart.RULEBOOK in layout.sheets:
        from playpress.validator.tables.pictures import coarse_pictures

        yield from coarse_pictures(layout.drawings.leaves, among=book.pictures.values())


def _unboxed(layout: KitLayout) -> Iterator[Finding]:
    drawings = layout.drawings
    if KitPart.BOX in layout.selection.parts and not drawings.game.is_compact:
        for deck in drawings.unboxed:
            message = f"The deck {deck.name} gets no box, as that would not fit a sheet."
            fix = "Keep its cards in an envelope."
            yield warning("box-too-large", drawings.game.source_of("game"), message, fix=fix)


def _built_alone(part: str) -> AtTerminal:
    command = f"build again with --only {part} and another --out."
    return AtTerminal(command, "print the game again, and not as a small kit.")


def _not_in_compact(layout: KitLayout) -> Iterator[Finding]:
    game = layout.drawings.game
    given = {"dedication": game.dedication, "cover picture": game.look.cover_picture}
    if not layout.drawings.book and (names := [name for name, value in given.items() if value]):
        message = f"A compact kit has one page of rules, and so not your {joined(names, 'or')}."
        fix = Advice("For the rulebook with its cover, ", _built_alone("rulebook"))
        yield warning("compact-no-book", game.source_of("game"), message, fix=fix)


def check_game(
    game: GameLike,
    kit: Path | None,
    play: PlayOptions | None,
    progress: Progress,
    *,
    strict: bool = False,
    reading: ReadingOptions = AS_WRITTEN,
) -> CheckResult:
    """Check a game against the kit on disk, or else against one that is drawn and thrown away."""
    if kit and not isinstance(game, Game):
        reading = reading.following(_as_built(kit, Path(game)))
    job, scratch = Job(game, progress, reading), ExitStack()

    def print_kit(game: AnyGame) -> Path:
        if kit:  # the folder that was given to --out will do as well as the kit's own
            return kit / game.name if (kit / game.name / MANIFEST).is_file() else kit
        stage = scratch.enter_context(Staging(scratch.enter_context(TemporaryDirectory())))
        render_kit(KitLayout(job.drawings, BuildOptions(), job.version), stage.path, progress)
        return stage.path

    with suppress(GameError), job.step(), scratch:  # a refusal's findings are in the job's result
        job.run(print_kit, play=play, is_fresh=not kit)
    return replace(job.result, strict=strict)


def _as_built(kit: Path, game: Path) -> ReadingOptions:
    """Give the options with which the game's tables were read when this kit was built."""
    for folder in (kit / game.stem, kit / game.resolve().name, kit):
        with suppress(GameError):
            return read_manifest(folder).reading
    return AS_WRITTEN


def render_kit(
    layout: KitLayout, folder: Path, progress: Progress, plan: ReprintPlan | None = None
) -> Manifest:
    """Write every file of the kit into a scratch folder, and give its manifest."""
    drawings = layout.drawings
    progress(f"Drawing {drawings.game.name}", 0, 1)
    documents, hashes, reprint = dict(layout.documents), _write_all(layout, folder, progress), None
    if plan:
        from playpress.changes.reprint import reprint_document

        documents[REPRINT], reprint = reprint_document(plan, layout), plan.summary()
        hashes[REPRINT] = _save(folder, REPRINT, layout.render_document(documents[REPRINT]))
    manifest = replace(build_manifest(layout, documents, hashes), reprint=reprint)
    if plan is not None:
        manifest = replace(manifest, leftovers=plan.leftovers)
    _save(folder, MANIFEST, manifest.as_bytes())
    return manifest


def _write_all(layout: KitLayout, folder: Path, progress: Progress) -> dict[str, str]:
    """Write the PDFs and SVGs, and give the hash of each."""
    figures = list(layout.figures)
    batches = [[name] for name in layout.documents]
    batches += (figures[n : n + SVGS_A_BATCH] for n in range(0, len(figures), SVGS_A_BATCH))
    if len(batches) == 1:  # which spares a small job the import of multiprocessing
        return _write(layout, folder, batches[0])
    from playpress.runtime.workers import ordered_map

    layout.prepare()
    game, pictures = layout.drawings.game, list(layout.pictures)
    # Each is scaled here once, and then found in the cache by all the files that show it.
    seconds, doing = len(pictures) * SECONDS_A_PICTURE, "Scaling the pictures"
    ordered_map(layout.scale_picture, pictures, seconds=seconds, doing=doing, progress=progress)
    written = ordered_map(
        partial(_write, layout, folder),
        batches,
        seconds=sum(map(len, batches)) * SECONDS_A_FILE,
        doing=f"Writing {game.name}",
        progress=progress,
    )
    return {name: sha256 for batch in written for name, sha256 in batch.items()}


def _write(layout: KitLayout, folder: Path, names: list[str]) -> dict[str, str]:
    return {name: _save(folder, name, layout.render(name)) for name in names}


def _save(folder: Path, name: str, content: bytes) -> str:
    write_within(folder, name, content)
    return sha256_of(content)
