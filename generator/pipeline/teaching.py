"""Checks a game's tables, and writes the handouts of a lesson."""

from collections.abc import Sequence
from pathlib import Path

from playpress.content.model.findings import GameError, error
from playpress.content.model.game import AnyGame
from playpress.kinds.registry import kind_of
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.render.pdf import render_pdf
from playpress.lessons.class_list import Pupil
from playpress.lessons.lesson import draw_handouts, with_printable_names
from playpress.lessons.options import HandoutOptions
from playpress.pipeline.job import Job
from playpress.pipeline.loading import GameLike
from playpress.results import Handouts
from playpress.runtime.progress import Progress
from playpress.runtime.staging import Staging

FOLDER = "handouts"


def write_handouts(
    game: GameLike, out: Path, options: HandoutOptions, progress: Progress
) -> Handouts:
    """Write `out/<name>/handouts/`. An error leaves earlier handouts as they were."""
    pupils, warnings = options.read_class()
    job = Job(game, progress)
    job.add(warnings)
    job.run()
    title, grey = job.game.title, options.printing.ink == "grey"
    with job.step():
        pupils, warnings = with_printable_names(pupils, Theme(job.game))
        job.add(warnings)
        documents = draw_lesson(job.game, pupils, options, progress)
        files = {
            f"{FOLDER}/{name}": render_pdf(pages, title=title, grey=grey, duplex="Simplex")
            for name, pages in documents.items()
        }
        with Staging(out / job.name, progress) as stage:
            stage.write(files)
            stage.commit(lambda name: name.startswith(f"{FOLDER}/"))
    counts = {name: len(pages) for name, pages in documents.items()}
    return Handouts(**vars(job.result), folder=stage.folder / FOLDER, pages=counts)


def draw_lesson(
    game: AnyGame, pupils: Sequence[Pupil], options: HandoutOptions, progress: Progress
) -> dict[str, list[Drawing]]:
    """Draw the pages of each of a lesson's files, or refuse a kind of game that teaches none."""
    kind = kind_of(game)
    source = kind.handout_source(game, options.mode, Theme(game, options.printing.ink))
    if source is None:
        message = f"{game.title} has no rules that playpress can play, so it can set no questions."
        fix = "Handouts are for a race, such as just-go, or a game of routes, such as lets-go."
        raise GameError(error("handouts-unsupported", game.source_of("game"), message, fix=fix))
    return draw_handouts(game, kind, source, pupils, options, progress)
