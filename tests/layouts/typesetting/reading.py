"""What stands on typeset pages, taken from the drawings."""

from playpress.layouts.drawing.geometry import UNMOVED
from playpress.layouts.drawing.shapes import Group, Text
from playpress.layouts.drawing.traverse import zones


def runs(shapes, transform=UNMOVED):
    """Each run of live text, with its place and its size as printed."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape._replace(at=transform.point(shape.at), size=shape.size * transform.scale)
        elif isinstance(shape, Group):
            yield from runs(shape.shapes, shape.transform.then(transform))


def words(*pages):
    """In the order of reading, with one space wherever the page has a space or a new line."""
    text, baseline = "", None
    for run in (run for page in pages for run in runs(page.shapes)):
        text += run.text if run.at[1] == baseline else f" {run.text}"
        baseline = run.at[1]
    return " ".join(text.split())


def stated(*pages):
    """Each fact's name, with the number that stands in its zone."""
    for page in pages:
        found = list(runs(page.shapes))
        for zone, _ in zones(page.shapes):
            inside = zone.box.inset(-0.01).moved(-0.02, 0)
            yield zone.fact, int("".join(run.text for run in found if inside.holds(run.at)))
