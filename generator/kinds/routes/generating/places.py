"""Makes the attractions of a new town from a user's list of places."""

import os
from dataclasses import replace
from pathlib import Path

from playpress.content.files.folder import Folder
from playpress.content.kinds.routes.model import Attraction, by_name
from playpress.content.kinds.routes.tables import ATTRACTIONS, read_attractions
from playpress.content.lists import places as place_lists
from playpress.content.lists.column_choices import NO_HINTS, Hints
from playpress.content.lists.rows import opened_list
from playpress.content.model.findings import Finding, FindingCollector, GameError, Source, error
from playpress.content.reading.image_loader import ImageLoader

FEWEST_PLACES = 6


def read_places(
    file: str | os.PathLike[str], hints: Hints = NO_HINTS
) -> tuple[list[Attraction], list[Finding]]:
    """Read a list of places, and give them sorted by name, with any warnings.

    Raises `GameError` with every error.
    """
    collector, images = FindingCollector(), ImageLoader(Folder(Path(file).parent))
    places: list[Attraction] = []
    try:
        with opened_list(file, place_lists.read_places, hints, ATTRACTIONS, collector) as (
            _,
            tables,
        ):
            for table in tables:
                places += read_attractions(table, images).entries()
    except GameError as refusal:
        if refusal.findings[0].code != "table-empty":
            raise GameError(*map(_with_advice, refusal.findings)) from None
    if len(places) < FEWEST_PLACES:
        message = f"A game needs at least {FEWEST_PLACES} places, and this list has {len(places)}."
        fix = f"Add {FEWEST_PLACES - len(places)} or more, one to a line. About 20 play best."
        raise GameError(error("places-too-few", Source(os.fspath(file)), message, fix=fix))
    return sorted(places, key=by_name), collector.findings


def _with_advice(finding: Finding) -> Finding:
    """Add what else would get past a fault, since a list from elsewhere has many of each."""
    if finding.code == "limit-exceeded" and not finding.row:
        return replace(finding, fix="Keep only the places that you want. About 20 play best.")
    if finding.is_error and finding.source.column not in (None, place_lists.NAME):
        return finding.adding("Or delete the column, which is not needed.")
    return finding
