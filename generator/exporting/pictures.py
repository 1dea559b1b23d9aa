"""Exports each component as a picture of its own, at any resolution."""

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.writing.notation import csv_file
from playpress.exporting.files import (
    ExportFiles,
    ExportOptions,
    backs_of,
    export_image,
    picture_names,
)
from playpress.kit.drawings import GameDrawings
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Group, drawing, moved
from playpress.layouts.drawing.traverse import bounds

MOST_PIXELS = 120_000_000
COLUMNS = ("id", "name", "quantity", "file", "back", "width", "height")


def export_components(drawings: GameDrawings, options: ExportOptions) -> ExportFiles:
    """Export every component and back as a PNG, with a table of their quantities."""
    components = [*drawings.parts, *drawings.boxes]
    everything = {each.id: each for each in (*components, *backs_of(components))}
    names = picture_names(everything.values())
    pictures = {}
    for each in everything.values():
        art = _with_overhang(each.drawing) if each.kind.overhangs else each.drawing
        picture = export_image(art, options.dpi, min(options.bleed, each.drawing.bleed))
        if (pixels := picture.width * picture.height) > MOST_PIXELS:
            message = f"At {options.dpi} dpi, {each.name} would have {pixels:,} pixels."
            fix = f"Choose a --dpi of {int(options.dpi * (MOST_PIXELS / pixels) ** 0.5)} or less."
            raise GameError(error("export-too-large", NOWHERE, message, fix=fix))
        pictures[names[each.id]] = picture
    rows = []
    for each in components:
        file, back = names[each.id], each.back and names[each.back.id]
        rows.append((each.id, each.name, each.count, file, back, *pictures[file][:2]))
    return ExportFiles(pictures, {"quantities.csv": csv_file([COLUMNS, *rows])})


def _with_overhang(art: Drawing) -> Drawing:
    """Enlarge a drawing's box until it holds all of its art."""
    box = Box.holding([*art.box.corners, *(bounds(Group(art.shapes)) or art.box).corners])
    return drawing(box, moved((-box.x, -box.y), *art.shapes))
