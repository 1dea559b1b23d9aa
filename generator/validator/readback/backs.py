"""Checks that each card gets its own deck's back once the sheet is turned or folded."""

import math
from collections.abc import Iterator

from playpress.content.model.findings import Finding, error
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.sheets.printing import Printing
from playpress.validator.readback.context import ReadbackContext
from playpress.validator.readback.facts import CopyInspector
from playpress.validator.readback.messages import LAYOUT_FAULT
from playpress.validator.readback.page import PrintedPage
from playpress.validator.readback.page_plan import PagePlan, PlacedCopy
from playpress.validator.readback.paper import SLACK


def check_backs(page: PrintedPage, sheet: PagePlan, context: ReadbackContext) -> Iterator[Finding]:
    """Report each card whose back is out of place on this page, or is not the right one.

    Where a back must be follows from the paper and its front, never from the manifest.
    """
    for front in sheet.backs:
        wanted = context.backs[front.id]
        if context.printing.backs == "fold":
            back = _folded(front, page)
        else:
            back = _turned_over(front, page.box, context.printing)
        if not back or not any(_coincide(back.box, box) for box in sheet.listed_backs):
            message = f"{wanted.name} will not lie behind its card."
            yield error("back-wrong", sheet.source, message, fix=LAYOUT_FAULT)
            continue
        for fault in CopyInspector(page, back, context, sheet.source).faults(wanted)[:1]:
            yield error("back-wrong", fault.source, fault.message, fix=fault.fix)


def _turned_over(front: PlacedCopy, paper: Box, printing: Printing) -> PlacedCopy:
    """Work out where a card's back must lie on the reverse of its sheet.

    A sheet that turns on an upright edge swaps left and right, and else top and bottom.
    """
    box = front.box
    if (printing.flip == "long") == (paper.height > paper.width):
        box, turn = box._replace(x=paper.width - box.right), -front.turn
    else:
        box, turn = box._replace(y=paper.height - box.bottom), 180 - front.turn
    return front._replace(box=box.moved(*printing.back_offset), turn=turn % 360)


def _folded(front: PlacedCopy, page: PrintedPage) -> PlacedCopy | None:
    """Work out where a card's back must lie on a sheet to fold, or give None if it has no fold.

    The front is mirrored in the nearest dashed line that runs right across, below the card.
    """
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
