"""All that a build checks, without keeping a kit."""

import tempfile
from contextlib import suppress
from pathlib import Path

from playpress.content.model.findings import GameError
from playpress.content.writing import game_files
from playpress.kit.assembly import Assembly
from playpress.kit.manifest import MANIFEST
from playpress.kit.order import Order
from playpress.kit.versions import version_code
from playpress.pipeline.job import GameLike, Job, Trial
from playpress.pipeline.strays import unread
from playpress.progress import Progress, unseen
from playpress.results import Verdict
from playpress.staging import Staging


def check_game(
    game: GameLike, kit: Path | None, trial: Trial, progress: Progress = unseen
) -> Verdict:
    """With the kit on disk, or else with one that is drawn and thrown away."""
    job, order = Job(game, progress), Order()
    with suppress(GameError):  # its findings are in the job's verdict
        whole, _ = job.tables(order, check=True)
        if kit:
            # The folder that was given to --out will do as well as the kit's own.
            within = kit / whole.name
            kit = within if (within / MANIFEST).is_file() else kit
            job.read_back(whole, kit)
            with job.step():
                job.add(unread(kit))
        else:
            files, manifest = job.draw(Assembly(whole, order, version_code(game_files(whole))))
            with job.step(), tempfile.TemporaryDirectory() as scratch, Staging(scratch) as stage:
                stage.write({**files, MANIFEST: manifest.as_bytes()})
                job.read_back(whole, stage.path)
        job.play(whole, trial)
    return job.verdict
