"""The way from tables to a kit: read, check, draw, read back, play, and only then deliver."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from playpress.changes.lookup import Version, find_version
from playpress.content.model.findings import NOWHERE, Finding, GameError, Source, of_game, warning
from playpress.content.model.game import AnyGame, Game
from playpress.content.reading import Reading, read
from playpress.content.writing import game_files
from playpress.kit.assembly import FILES, KIT, REPRINT, WHOLE_BOARD, Assembly
from playpress.kit.inventory import carried_over, take_stock
from playpress.kit.manifest import MANIFEST, Manifest, read_manifest
from playpress.kit.order import Order
from playpress.kit.versions import remember, version_code
from playpress.progress import Progress, unseen
from playpress.results import Kit, Verdict
from playpress.staging import Staging

GameLike = AnyGame | str | os.PathLike[str]

REPORT = "report.html"
KIT_FILES = (KIT, WHOLE_BOARD, REPRINT, *FILES.values())
SECONDS_A_FILE = 0.015  # roughly, to judge whether workers are worth starting


@dataclass(frozen=True)
class Trial:
    """How hard the validator plays a game."""

    games: int = 200
    seed: int = 0


class Job:
    """One game on its way through. Each step adds its findings, and an error ends the job."""

    def __init__(self, game: GameLike, progress: Progress) -> None:
        self.reading = Reading(game.name, game, ()) if isinstance(game, Game) else read(game)
        self.verdict = Verdict(game=self.reading.name, findings=self.reading.findings)
        self.progress = progress

    def add(self, findings: list[Finding] | tuple[Finding, ...]) -> None:
        game, known = self.reading.game, self.verdict.findings
        # Words that come from no table are the game's own phrases.
        words = game.source_of("words") if game else NOWHERE
        placed = (
            replace(f, source=words) if f.source == NOWHERE and f.code in WORDING else f
            for f in findings
        )
        self.verdict = replace(
            self.verdict, findings=tuple(of_game(self.reading.name, [*known, *placed]))
        )

    @contextmanager
    def step(self) -> Iterator[None]:
        """Ends in a GameError with every finding so far, if any is an error."""
        try:
            yield
        except GameError as refusal:
            self.add(refusal.findings)
        if not self.verdict.ok:
            raise GameError(*self.verdict.findings)

    def tables(self, order: Order, *, check: bool) -> tuple[AnyGame, AnyGame]:
        """The whole game, and the game as far as the order wants it."""
        with self.step():
            whole = self.reading.game or self.reading.sound_game()
            game = whole.narrowed(order.mode, order.players)
            if check:
                from playpress.validator.tables import check_tables

                self.add(check_tables(game, self.reading.incomplete))
        return whole, game

    def draw(
        self, assembly: Assembly, since: Version | None = None
    ) -> tuple[dict[str, bytes], Manifest]:
        reprint = None
        with self.step():
            self.progress(f"Drawing {self.reading.name}", 0, 1)
            names = [*assembly.documents, *assembly.figures]
            rendered = _each(assembly.render, names, f"Writing {self.reading.name}", self.progress)
            files = dict(zip(names, rendered, strict=True))
            if since:
                from playpress.changes.reprint import plan_reprint, reprint_document

                if plan := plan_reprint(since, assembly):
                    assembly.documents[REPRINT] = reprint_document(plan, assembly)
                    files[REPRINT], reprint = assembly.render(REPRINT), plan.summary()
        return files, replace(take_stock(assembly, files), reprint=reprint)

    def read_back(self, game: AnyGame, folder: Path) -> None:
        from playpress.validator.readback import check_kit

        with self.step():
            findings, pages = check_kit(game, folder, self.progress)
            self.verdict = replace(self.verdict, pages_read=pages)
            self.add(findings)

    def play(self, game: AnyGame, trial: Trial) -> None:
        if not game.modes:
            return
        from playpress.validator.play import check_play

        with self.step():
            findings, played = check_play(
                game, games=trial.games, seed=trial.seed, progress=self.progress
            )
            self.verdict = replace(self.verdict, simulations=tuple(played))
            self.add(findings)


WORDING = ("text-too-long", "glyph-missing", "right-to-left")


def _each(
    render: Callable[[str], bytes], names: list[str], doing: str, progress: Progress
) -> list[bytes]:
    if len(names) == 1:  # which spares a small job the import of multiprocessing
        return [render(names[0])]
    from playpress.workers import ordered_map

    return ordered_map(
        render, names, seconds=len(names) * SECONDS_A_FILE, doing=doing, progress=progress
    )


def build_kit(
    game: GameLike,
    out: Path,
    order: Order,
    trial: Trial | None,
    progress: Progress = unseen,
    since: GameLike | None = None,
) -> Kit:
    """Without a `trial` nothing is checked. An error leaves the earlier kit as it was."""
    job = Job(game, progress)
    whole, narrowed = job.tables(order, check=trial is not None)
    with job.step():
        old = None if since is None else find_version(since, out, whole.name)
    canonical = game_files(whole)
    assembly = Assembly(narrowed, order, version_code(canonical))
    files, manifest = job.draw(assembly, old)
    folder = out / job.reading.name
    with job.step(), Staging(folder) as stage:
        stage.write({**files, MANIFEST: manifest.as_bytes()})
        if trial:
            job.read_back(whole, stage.path)
            job.play(narrowed, trial)
        if order.only:
            merged = _beside_earlier(manifest, folder, job, keep_reprint=not old)
            stage.write({MANIFEST: merged.as_bytes()})
        else:
            from playpress.report.page import report

            page = report(assembly.edition, manifest.version, job.verdict, checked=bool(trial))
            stage.write({REPORT: page})
        remember(canonical, out)
        written = stage.commit(
            lambda name: bool(old) and name == REPRINT if order.only else _belongs_to_a_build(name)
        )
    return Kit(
        **vars(job.verdict),
        folder=folder,
        version=manifest.version,
        files=tuple(written),
        reprint=manifest.reprint,
    )


def _belongs_to_a_build(name: str) -> bool:
    """Handouts and exports lie in a kit's folder too, and outlast every build."""
    return name in (*KIT_FILES, REPORT) or name.startswith("svg/")


def _beside_earlier(fresh: Manifest, folder: Path, job: Job, *, keep_reprint: bool) -> Manifest:
    """The manifest for a part that joins the files of an earlier build."""
    with suppress(GameError):
        if merged := carried_over(read_manifest(folder), fresh, keep_reprint=keep_reprint):
            fresh = merged
    staying = [name for name in KIT_FILES if keep_reprint or name != REPRINT]
    if older := [name for name in staying if name not in fresh.files and (folder / name).exists()]:
        message = f"Left from a build with other tables or options: {', '.join(older)}."
        job.add(
            [
                warning(
                    "kit-mixed",
                    Source(str(folder)),
                    message,
                    fix="Build without --only to renew them.",
                )
            ]
        )
    return fresh


def check_game(
    game: GameLike, kit: Path | None, trial: Trial, progress: Progress = unseen
) -> Verdict:
    """All that a build checks, of a kit on disk or else of one that is thrown away."""
    job, order = Job(game, progress), Order()
    with suppress(GameError):
        whole, _ = job.tables(order, check=True)
        if kit:
            # The folder that was given to --out will do as well as the kit's own.
            within = kit / whole.name
            job.read_back(whole, within if (within / MANIFEST).is_file() else kit)
        else:
            files, manifest = job.draw(Assembly(whole, order, version_code(game_files(whole))))
            with job.step(), tempfile.TemporaryDirectory() as scratch, Staging(scratch) as stage:
                stage.write({**files, MANIFEST: manifest.as_bytes()})
                job.read_back(whole, stage.path)
        job.play(whole, trial)
    return job.verdict
