"""A game's components as pictures for a print shop, a virtual table or any other program."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from playpress.export.consignment import Consignment, Request
from playpress.export.pictures import each_component
from playpress.export.shops import GAME_CRAFTER, MAKE_PLAYING_CARDS, for_shop
from playpress.export.tabletop import saved_object
from playpress.kit.edition import Edition
from playpress.kit.order import Order
from playpress.pipeline import GameLike, Job
from playpress.progress import Progress, unseen
from playpress.results import Verdict
from playpress.staging import Staging

TARGETS: Mapping[str, Callable[[Edition, Request], Consignment]] = {
    "tts": saved_object,
    "tgc": partial(for_shop, GAME_CRAFTER),
    "mpc": partial(for_shop, MAKE_PLAYING_CARDS),
    "png": each_component,
}
CREDITS = "credits.txt"


@dataclass(frozen=True, kw_only=True)
class Export(Verdict):
    """What was written. Its findings are warnings."""

    folder: Path
    pictures: int
    index: str
    """The file in `folder` that says what the pictures are."""


def export_game(
    game: GameLike, target: str, out: Path, request: Request, progress: Progress = unseen
) -> Export:
    """Write `out/<name>/export/<target>/`. An error leaves an earlier export as it was."""
    job = Job(game, progress)
    whole, _ = job.tables(Order(), check=True)
    kit, within = out / job.reading.name, f"export/{target}/"
    credit = whole.words("guide.credit")
    with job.step():
        goods = TARGETS[target](Edition(whole), replace(request, folder=kit / within))
        job.add(goods.findings)
        with Staging(kit) as stage:
            texts = {**goods.texts, CREDITS: f"{credit}\n".encode()}
            stage.write({within + name: content for name, content in texts.items()})
            for done, (name, png) in enumerate(goods.rendered(credit), 1):
                stage.write({within + name: png})
                progress(f"Exporting {job.reading.name}", done, len(goods.pictures))
            stage.commit(lambda name: name.startswith(within))
    return Export(
        **vars(job.verdict),
        folder=kit / within,
        pictures=len(goods.pictures),
        index=next(iter(goods.texts)),
    )
