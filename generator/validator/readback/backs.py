"""Checks that each card gets its own deck's back once the sheet is turned or folded."""

from collections.abc import Iterator, Sequence

import numpy as np

from playpress.content.model.findings import Finding, Source, error
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.sheets.printing import Printing
from playpress.validator.readback.expected import ExpectedComponent, ReadbackContext
from playpress.validator.readback.facts import CopyInspector
from playpress.validator.readback.messages import LAYOUT_FAULT
from playpress.validator.readback.page import PrintedPage
from playpress.validator.readback.page_plan import PagePlan, PlacedCopy
from playpress.validator.readback.paper import SLACK


def backs_owed(
    page: PrintedPage, sheet: PagePlan, context: ReadbackContext
) -> list[PlacedCopy | None]:
    """Give where each of the sheet's backs must lie, or None for one that is not listed there.

    That follows from the paper and the card's front, never from the manifest.
    """
    printing, listed = context.printing, np.array(sheet.listed_backs).reshape(-1, 4)
    folds = [Box.holding(mark.points) for mark in page.marks if mark.dashed] if sheet.backs else []

    def place(front: PlacedCopy) -> PlacedCopy | None:
        is_standee = context.backs[front.id].shape == "standee"
        if is_standee or printing.backs != "duplex":
            return _folded(front, folds, at_its_head=is_standee)
        return _turned_over(front, page.box, printing)

    return [
        back if back and (np.linalg.norm(listed - back.box, axis=1) <= SLACK).any() else None
        for back in map(place, sheet.backs)
    ]


def check_back(
    back: CopyInspector | None, wanted: ExpectedComponent, where: Source
) -> Iterator[Finding]:
    """Report a back that is out of place, or is not the right one."""
    if back is None:
        message = f"{wanted.name} will not lie behind its {'piece' if wanted.shape else 'card'}."
        yield error("back-wrong", where, message, fix=LAYOUT_FAULT)
    for fault in back.faults(wanted)[:1] if back else ():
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


def _folded(front: PlacedCopy, dashed: Sequence[Box], *, at_its_head: bool) -> PlacedCopy | None:
    """Work out where a card's back must lie on a sheet to fold, or give None if it has no fold.

    The front is mirrored in the nearest dashed line that runs right across, below or above it.
    """
    box = front.box
    folds = [
        line.y
        for line in dashed
        if line.height < SLACK and line.x <= box.x + SLACK and line.right >= box.right - SLACK
        if (line.y < box.y + SLACK if at_its_head else line.y > box.bottom - SLACK)
    ]
    if not folds:
        return None
    mirrored = box._replace(y=2 * (max if at_its_head else min)(folds) - box.bottom)
    return front._replace(box=mirrored, turn=(180 - front.turn) % 360)
