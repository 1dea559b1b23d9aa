"""Building a kit, and delivering it beside whatever its folder holds already."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from playpress.changes.lookup import find_version
from playpress.content.model.findings import Finding, GameError, Source, warning
from playpress.content.writing import game_files
from playpress.kit.assembly import REPRINT, Assembly
from playpress.kit.inventory import carried_over
from playpress.kit.manifest import MANIFEST, Manifest, read_manifest
from playpress.kit.order import Order
from playpress.kit.versions import remember, version_code
from playpress.pipeline.job import GameLike, Job, Trial
from playpress.pipeline.strays import PDFS, left_over
from playpress.progress import Progress, unseen
from playpress.results import Kit
from playpress.staging import Staging

REPORT = "report.html"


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
    if old and old.manifest and manifest.reprint:
        job.add(_unlike(old.manifest, order))

    def outdated(name: str) -> bool:
        """Handouts and exports lie in a kit's folder too, and outlast every build."""
        if order.only:
            return old is not None and name == REPRINT
        return name in (*PDFS, REPORT) or name.startswith("svg/")

    folder = out / whole.name
    with job.step(), Staging(folder) as stage:
        stage.write({**files, MANIFEST: manifest.as_bytes()})
        if trial:
            job.read_back(whole, stage.path)
            job.play(narrowed, trial)
        if order.only:
            merged = _with_earlier(manifest, folder, keep_reprint=old is None)
            job.add(left_over(folder, (n for n in PDFS if not (n in merged.files or outdated(n)))))
            if merged is not manifest:
                stage.write({MANIFEST: merged.as_bytes()})
        else:
            from playpress.report.page import report

            page = report(assembly.edition, manifest.version, job.verdict, checked=bool(trial))
            stage.write({REPORT: page})
        remember(canonical, out)
        written = tuple(stage.commit(outdated))
    return Kit(
        **vars(job.verdict),
        folder=folder,
        version=manifest.version,
        files=written,
        reprint=manifest.reprint,
    )


def _with_earlier(fresh: Manifest, folder: Path, *, keep_reprint: bool) -> Manifest:
    """The manifest for a part that joins the files of an earlier build."""
    with suppress(GameError):
        return carried_over(read_manifest(folder), fresh, keep_reprint=keep_reprint) or fresh
    return fresh


def _unlike(old: Manifest, order: Order) -> Iterator[Finding]:
    """New cards in another ink could be told by their backs, and other sheets would not join."""
    before, now = old.printing, order.printing
    options = {
        "paper": (before.paper, now.paper),
        "backs": (before.backs, now.backs),
        "ink": (before.ink, now.ink),
    }
    if others := [f"--{name} {was}" for name, (was, wanted) in options.items() if was != wanted]:
        message = f"Version {old.version} was last built with {' '.join(others)}."
        fix = "If that is how it was printed, give the same again, so that the reprint matches."
        yield warning("reprint-unlike", Source(REPRINT), message, fix=fix)
