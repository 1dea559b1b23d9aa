"""A reprint as one print job: pages that say what to do with it, and stickers for the board."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from playpress.content.model.findings import GameError
from playpress.content.model.messages import ranges
from playpress.layouts.components.motifs import logo, plate, step_number
from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.lines import Span, Style
from playpress.layouts.drawing.miniature import detail, miniature
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Group,
    Path,
    Shape,
    clipped,
    drawing,
    group,
    stroke,
)
from playpress.layouts.drawing.stack import Entry, ListItem, fit_list, height_of, list_rows
from playpress.layouts.drawing.text import Align, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.drawing.traverse import bare
from playpress.layouts.sheets.kit_parts import ON_PAPER, OWN_BOARDS, KitPart
from playpress.layouts.sheets.pages import Page, PrintContext, two_sided
from playpress.layouts.sheets.printing import between_strips

PART, STICKERS = "reprint", "stickers"
HEAD, HEADING, FOOT = 22.0, 10.0, 20.0
BULLET = Box(0, 0, 8, 8)
STEP_SIZE, STEP_MARGIN, STEP_GAP = 11, 11.0, 4.0
VERSION_STICKER = 52.0
ACROSS, ROW, GAP = 6, 53.0, 3.0  # of the pictures of what to take out
NAME, BADGE = 8.0, 5.0
SHORT_NAME = 28  # letters
MOST_PICTURED = 3 * ACROSS  # when no old card stays, more pictures than this help nobody

CUT_OUT = (KitPart.CARDS, KitPart.PIECES, KitPart.TOKENS)
STIFF = (KitPart.BOARD, OWN_BOARDS, KitPart.PIECES, KitPart.TOKENS)  # unless the kit is compact
# Stickers come last, as one may lie across the edge of a new board sheet.
TOPICS = (*ON_PAPER[1:], KitPart.BOARD, OWN_BOARDS, *CUT_OUT, STICKERS)

RIM = 0.5  # of board round a sticker, so that a rough cut still hides what is under it
CELL_WIDTH, LEAST_HEIGHT, PADDING = 90.0, 18.0, 4.0
OLD_PICTURE = 13.0


@dataclass(frozen=True)
class OldComponent:
    """Copies of a component of the old kit. One known only from a manifest has no drawing."""

    name: str
    count: int
    drawing: Drawing | None


@dataclass(frozen=True)
class ReprintInstructions:
    """What the owner of the old kit has to do, besides printing."""

    since: str
    take_out: Sequence[OldComponent]
    all_cards: int
    """If no old card stays, how many of the first of `take_out` are cards."""
    counts: Mapping[str, int]
    """By part, how many things there are to cut out."""
    numbers: Mapping[str, Sequence[int]]
    """By part, which of its sheets or pages are replaced."""
    spare_leaves: Sequence[int]
    outgrown: Sequence[str]
    skips: bool = False
    """Whether it leaves out what only looks different."""
    piece_steps: Sequence[str] = ()
    """How the owner's pieces in it are made up, as keys of `assembly`."""

    @property
    def pictured(self) -> Sequence[OldComponent]:
        return self.take_out[self.all_cards if self.all_cards > MOST_PICTURED else 0 :]


def reprint_job(
    instructions: ReprintInstructions, pages: Sequence[Page], context: PrintContext
) -> list[Page]:
    """Put pages of instructions before the reprinted pages, as one job.

    The job is two-sided only if a card has its back behind it.
    """
    paper, theme = context.printing.upright, context.theme
    area = between_strips(paper).inset(3, 4)
    steps = _numbered(_steps(instructions, pages, context), theme)
    rows = list_rows(steps, area.width, STEP_MARGIN, theme.text(STEP_SIZE), STEP_GAP)
    deepest = area.height - FOOT - HEADING - 4
    top, rest = area.split_top(min(HEAD + 3 + height_of(rows) + STEP_GAP, deepest), 3)
    below, foot = rest.split_top(rest.height - FOOT)
    lists = list(_take_out_pages(instructions.pictured, below, area, theme))
    job = [*(Page(drawing(paper), PART) for _ in lists), *pages]
    job = two_sided(job) if any(page.side == "back" for page in pages) else job
    lists[0] += [*_front(instructions, job, top, context), *_version_sticker(foot, context)]
    own = (at for at, page in enumerate(job) if page.part == PART and page.side != "blank")
    for number, (at, shapes) in enumerate(zip(list(own), lists, strict=True), 1):
        job[at] = Page(context.sheet(paper, PART, number, len(lists), *shapes), PART)
    return job


def _take_out_pages(
    olds: Sequence[OldComponent], first: Box, later: Box, theme: Theme
) -> Iterator[list[Shape]]:
    """Draw what to take out, on the first page and on as many more as the pictures need."""
    box = first
    while olds or box is first:
        heading, room = box.split_top(HEADING, 1)
        here, olds = olds[: _room_for(room)], olds[_room_for(room) :]
        title, style = theme.words("reprint.list"), theme.display(17)
        yield [fit(title, heading, style, "left"), *_pictures(here, room, theme)] if here else []
        box = later


def _front(
    instructions: ReprintInstructions, job: Sequence[Page], box: Box, context: PrintContext
) -> Iterator[Shape]:
    theme, words = context.theme, context.theme.words
    head, rest = box.split_top(HEAD, 3)
    title, right = head.split_left(head.width / 2, 4)
    name, versions = right.split_top(HEAD * 0.6)
    yield logo(context.title, title, theme, 48, "left")
    yield fit(words("parts.reprint"), name, theme.display(24), "right")
    said = words("reprint.versions", old=instructions.since, new=context.version)
    yield fit(said, versions, theme.text(11), "right", "top")
    steps = _numbered(_steps(instructions, job, context), theme)
    yield from fit_list(steps, rest, STEP_MARGIN, theme.text(STEP_SIZE), STEP_GAP)


def _numbered(steps: Iterable[Entry], theme: Theme) -> list[ListItem]:
    bold, text = theme.bold(STEP_SIZE), theme.text(STEP_SIZE)
    return [
        ListItem(
            drawing(BULLET, step_number(number, BULLET.centre, 3.8, theme)),
            [Span(lead, bold), Span(" ", text), Span(how, text)],
        )
        for number, (lead, how) in enumerate(steps, 1)
    ]


def _steps(
    instructions: ReprintInstructions, job: Sequence[Page], context: PrintContext
) -> Iterator[Entry]:
    words, printing = context.theme.words, context.printing

    def step(key: str, making: str = "", **values: object) -> Entry:
        stock = words("reprint.on_card") if key in STIFF and not printing.compact else ""
        how = " ".join(filter(None, (stock, making, words(f"reprint.{key}_how", **values))))
        return words(f"reprint.{key}", **values), how

    if any(page.part != PART for page in job):
        duplex = any(page.side == "back" for page in job)
        flip, paper = words(f"guide.flip_{printing.flip}"), words(f"papers.{printing.paper}")
        yield step("two_sided" if duplex else "one_sided", flip=flip, paper=paper)
    if len(instructions.pictured) < len(instructions.take_out):
        yield step("all_cards")
    if instructions.pictured:
        yield step("take_out", count=sum(old.count for old in instructions.pictured))
    cards = (page.copies for page in job if page.part == KitPart.CARDS)
    folds = any(printing.folds(copy.component) for sheet in cards for copy, _ in sheet)
    making: dict[str, Sequence[str]] = {
        KitPart.CARDS: ["fold_behind" if printing.compact else "cards_fold"] if folds else [],
        KitPart.PIECES: instructions.piece_steps,
    }
    for part in TOPICS:
        if at := [
            n for n, page in enumerate(job, 1) if page.topic == part and page.side != "blank"
        ]:
            numbers = instructions.numbers.get(part, ())
            yield step(
                part,
                " ".join(words(f"assembly.{key}") for key in making.get(part, ())),
                pages=words(
                    "guide.pages", pages=ranges(range(at[0], at[-1] + 1))[0], count=len(at)
                ),
                numbers=", ".join(ranges(numbers)),
                count=instructions.counts.get(part, len(numbers)),
            )
    if spare := instructions.spare_leaves:
        yield step("spare", numbers=", ".join(ranges(spare)), count=len(spare))
    if boxes := instructions.outgrown:
        yield step("outgrown", boxes=", ".join(boxes), count=len(boxes))
    if instructions.skips:
        yield step("essential", old=instructions.since)


def _version_sticker(box: Box, context: PrintContext) -> Iterator[Shape]:
    theme, words = context.theme, context.theme.words
    sticker, note = box.inset(0, 3).split_left(VERSION_STICKER, 5)
    yield Path(rectangle(sticker, 3), theme.paper, theme.dark, 0.25, (1.5, 1))
    yield fit(words("sheets.version", code=context.version), sticker.inset(3), theme.display(15))
    how, credit = note.split_top(note.height / 2)
    yield fit(words("reprint.version_how"), how, theme.text(10), "left")
    yield fit(words("guide.credit"), credit, theme.text(7), "left")


def _room_for(box: Box) -> int:
    """Count the pictures that fit the box."""
    return ACROSS * max(int(box.height // ROW), 0)


def _pictures(olds: Sequence[OldComponent], box: Box, theme: Theme) -> Iterator[Shape]:
    """Draw each old component with its name and count.

    There must be no more than there is `_room_for`.
    """
    for number, old in enumerate(olds):
        row = Box(box.x, box.y + number // ACROSS * ROW, box.width, ROW - GAP)
        cell = row.columns(ACROSS, GAP)[number % ACROSS]
        picture, below = cell.split_top(cell.height - NAME - BADGE - 1, 1)
        badge, name = below.split_top(BADGE, 0.6)
        if old.drawing:
            yield miniature(old.drawing, picture)
            yield caption(old.name, name, theme.text(8.5))
        else:
            yield plate(picture, theme, 2, theme.paper)
            yield caption(old.name, picture.inset(2), theme.display(12))
        ink, pill = theme.accent, Box.around(badge.centre, 20, BADGE - 0.4)
        yield Path(rectangle(pill, pill.height / 2), ink.fill, ink.deep, 0.2)
        said = theme.words("reprint.copies", count=old.count)
        yield fit(said, pill.inset(1, 0.5), theme.bold(8.5, ink.on_fill))


def caption(name: str, box: Box, style: Style, align: Align = "centre") -> Group:
    """Set an old component's name, shortened or left out if it cannot be set whole.

    It must never stop a build, though it may be long, or in a font that has gone.
    """
    for text in (name, f"{name[:SHORT_NAME]}…", f"{name[: SHORT_NAME // 3]}…"):
        with suppress(GameError):
            return fit(text, box, style, align, "top")
    return group()


class Sticker(NamedTuple):
    """A new component for the board, and the old one that it is pasted over."""

    component: Component
    covers: OldComponent
    box: Box
    """Where on the board it goes."""


def sticker_sheets(
    stickers: Sequence[Sticker], board: Component, context: PrintContext
) -> list[Page]:
    """Lay out the stickers on sheets, tallest first."""
    room = between_strips(context.printing.upright).inset(1)
    ground = replace(board.drawing, shapes=bare(board.drawing.shapes))
    widest = max((sticker.box.width for sticker in stickers), default=0)
    across = max(1, int(room.width // max(CELL_WIDTH, 2 * widest)))
    tallest_first = sorted(stickers, key=lambda sticker: -round(sticker.box.height))
    sheets: list[list[Shape]] = []
    y = room.bottom
    for first in range(0, len(stickers), across):
        row = tallest_first[first : first + across]
        height = max(row[0].box.height, LEAST_HEIGHT) + 2 * PADDING
        if y + height > room.bottom:
            sheets.append([])
            y = room.y
        cells = Box(room.x, y, room.width, height).columns(across)
        for sticker, cell in zip(row, cells, strict=False):
            sheets[-1] += _cell(sticker, ground, cell, context.theme)
        y += height
    return context.pages(STICKERS, sheets)


def _cell(sticker: Sticker, ground: Drawing, cell: Box, theme: Theme) -> Iterator[Shape]:
    """Draw a sticker, and beside it what it covers."""
    place, note = cell.inset(PADDING).split_left(sticker.box.width, PADDING)
    box = Box.around(place.centre, sticker.box.width, sticker.box.height)
    cut = sticker.component.kind.sticker_cut(box, RIM)
    yield stroke(rectangle(cell.inset(1), 3), lighter(theme.dark, 0.8), 0.2)
    yield clipped(cut, detail(ground, sticker.box.inset(-1), box.inset(-1), 0))
    yield sticker.component.at(box)
    yield stroke(cut, theme.dark, 0.2)
    note = Box.around(note.centre, note.width, LEAST_HEIGHT - 2)
    if (old := sticker.covers.drawing) and note.width > 3 * OLD_PICTURE:
        note, picture = note.split_left(note.width - OLD_PICTURE - 1, 1)
        yield miniature(old, picture)
    heading, name = note.split_top(4.5, 0.8)
    yield fit(theme.words("reprint.cover"), heading, theme.display(11), "left")
    yield caption(sticker.covers.name, name, theme.text(9.5), "left")
