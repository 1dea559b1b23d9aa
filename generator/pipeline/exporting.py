"""Checks a game's tables, and writes its components for a shop or another program."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from playpress.content.model.options import OptionError, in_range, one_of
from playpress.content.reading.reading_options import ReadingOptions
from playpress.exporting.files import ExportFiles, ExportOptions, export_components
from playpress.exporting.print_shop import export_for_print
from playpress.exporting.shops import export_for_shop
from playpress.exporting.tabletop import export_for_tabletop
from playpress.kit.drawings import GameDrawings
from playpress.layouts.render.rasters import PRINT_DPI
from playpress.pipeline.job import Job
from playpress.pipeline.loading import GameLike
from playpress.results import Export
from playpress.runtime.progress import Progress
from playpress.runtime.staging import Staging

TARGETS: Mapping[str, Callable[[GameDrawings, ExportOptions], ExportFiles]] = {
    "tts": export_for_tabletop,
    "tgc": partial(export_for_shop, "tgc"),
    "mpc": partial(export_for_shop, "mpc"),
    "png": export_components,
    "print": export_for_print,
}
DPI, BLEED = (10, 2400), (0, 4)
WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?")
CREDITS = "credits.txt"


def export_options(
    target: str, dpi: int | None, bleed: float | None, base_url: str | None
) -> ExportOptions:
    """Check the options against their target, and fill in those that were left out."""
    one_of("target", target, TARGETS)
    given = {"dpi": (dpi, "png"), "bleed": (bleed, "png"), "base-url": (base_url, "tts")}
    for option, (value, owner) in given.items():
        if value is not None and target != owner:
            raise OptionError(f"--{option} goes only with --for {owner}.")
    in_range("dpi", dpi, *DPI)
    in_range("bleed", bleed, *BLEED)
    if base_url is not None and not WEB_ADDRESS.fullmatch(base_url):
        raise OptionError("--base-url is a folder's web address, such as https://example.org/game/")
    return ExportOptions(dpi or PRINT_DPI, bleed or 0, base_url)


def export_game(
    game: GameLike,
    out: Path,
    target: str,
    options: ExportOptions,
    reading: ReadingOptions,
    progress: Progress,
) -> Export:
    """Write `out/<name>/export/<target>/`. An error leaves an earlier export as it was."""
    job = Job(game, progress, reading)
    job.run()
    kit, within = out / job.name, f"export/{target}/"
    credit = job.game.words("guide.credit")
    with job.step():
        exported = TARGETS[target](
            job.drawings, replace(options, folder=kit / within, version=job.version)
        )
        job.add(exported.findings)
        with Staging(kit, progress) as stage:
            texts = {**exported.texts, CREDITS: f"{credit}\n".encode()}
            stage.write({within + name: content for name, content in texts.items()})
            for done, (name, png) in enumerate(exported.rendered(credit), 1):
                stage.write({within + name: png})
                progress(f"Exporting {job.name}", done, len(exported.pictures))
            if exported.jobs:
                with job.step():
                    job.read_back_print_files(stage.path / within, exported.jobs)
            stage.commit(lambda name: name.startswith(within))
    return Export(
        **vars(job.result),
        folder=kit / within,
        pictures=len(exported.pictures),
        pdfs=sum(name.endswith(".pdf") for name in exported.texts),
        index=next(iter(exported.texts)),
    )
