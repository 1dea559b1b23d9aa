"""Gives art that ends at its cut something to run on with."""

from dataclasses import replace
from itertools import product

from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.miniature import as_stamp
from playpress.layouts.drawing.shapes import Drawing, Group, Shape, clipped

HAIR = 0.05  # by which a mirror image reaches under its art, so that no white line shows between


def mirror_images(art: Shape, box: Box) -> list[Group]:
    """Mirror art that fills a box in each of the box's sides and corners."""
    edge = box.inset(HAIR)
    across = ((1, 0.0), (-1, 2 * edge.x), (-1, 2 * edge.right))
    down = ((1, 0.0), (-1, 2 * edge.y), (-1, 2 * edge.bottom))
    mirrors = [Transform(a, 0, 0, d, e, f) for (a, e), (d, f) in product(across, down)][1:]
    return [Group((art,), mirror) for mirror in mirrors]


def mirrored_bleed(art: Drawing, bleed: float) -> Group:
    """Draw what lies under and round a drawing that has no bleed: its mirror images."""
    return clipped(art.box.inset(-bleed), *mirror_images(clipped(art.box, as_stamp(art)), art.box))


def with_bleed(art: Drawing, bleed: float) -> Drawing:
    """Give a drawing as it is if it has a bleed, and else with a mirrored one."""
    if art.bleed:
        return art
    shapes = mirrored_bleed(art, bleed), clipped(art.box, *art.shapes)
    return replace(art, shapes=shapes, bleed=bleed)
