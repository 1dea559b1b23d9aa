"""Whether each card gets its own deck's back once the sheet is turned or folded."""

import math
from collections.abc import Iterator

from playpress.content.model.findings import Finding, error
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.sheets.printing import Printing
from playpress.validator.readback.facts import Inspection
from playpress.validator.readback.page import PrintedPage
from playpress.validator.readback.paper import SLACK
from playpress.validator.readback.sightings import Brief, Copy, Sheet
from playpress.validator.readback.wording import LAYOUT_FAULT


def check_backs(page: PrintedPage, sheet: Sheet, brief: Brief) -> Iterator[Finding]:
    """Where a back must be follows from the paper and its front, never from the manifest."""
    for front in sheet.backs:
        wanted = brief.backs[front.id]
        if brief.printing.backs == "fold":
            back = _folded(front, page)
        else:
            back = _turned_over(front, page.box, brief.printing)
        if not back or not any(_coincide(back.box, box) for box in sheet.listed_backs):
            message = f"{wanted.name} will not lie behind its card."
            yield error("back-wrong", sheet.source, message, fix=LAYOUT_FAULT)
            continue
        for fault in Inspection(page, back, brief, sheet.source).faults(wanted)[:1]:
            yield error("back-wrong", fault.source, fault.message, fix=fault.fix)


def _turned_over(front: Copy, paper: Box, printing: Printing) -> Copy:
    """A sheet that turns on an upright edge swaps left and right, and else top and bottom."""
    box = front.box
    if (printing.flip == "long") == (paper.height > paper.width):
        box, turn = box._replace(x=paper.width - box.right), -front.turn
    else:
        box, turn = box._replace(y=paper.height - box.bottom), 180 - front.turn
    return front._replace(box=box.moved(*printing.back_offset), turn=turn % 360)


def _folded(front: Copy, page: PrintedPage) -> Copy | None:
    """Mirrored in the nearest dashed line that runs right across, below the card."""
    box = front.box
    lines = (Box.holding(mark.points) for mark in page.marks if mark.dashed)
    folds = [
        line.y
        for line in lines
        if line.height < SLACK and line.y > box.bottom - SLACK
        if line.x <= box.x and line.right >= box.right
    ]
    if not folds:
        return None
    below = box._replace(y=2 * min(folds) - box.bottom)
    return front._replace(box=below, turn=(180 - front.turn) % 360)


def _coincide(one: Box, other: Box) -> bool:
    return math.dist(one, other) <= SLACK
