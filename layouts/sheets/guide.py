"""The first page of a kit: what to print on what, and how to put it together."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from playpress.content.model.words import Words
from playpress.layouts.components.motifs import logo, plate, step_number
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing import component_kind
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import polyline, rectangle
from playpress.layouts.drawing.shapes import Component, Path, Shape, drawing, stroke
from playpress.layouts.drawing.stack import Entry, fit_entries
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import MAIN_BOARD, ON_PAPER, OWN_BOARDS, KitPart
from playpress.layouts.sheets.pages import Page, PrintContext
from playpress.layouts.sheets.piece_sheets import piece_steps
from playpress.layouts.sheets.token_sheets import pieces_within, with_pieces_below

PAGE = Box(0, 0, 184, 260)
TOKEN_ROOM = Box(60, 224, 124, 16)  # for one row, above the ruler
TAG = 3.8  # for the number of a sheet in the picture of the board

# Assumed of an adult with scissors. A card on a full sheet takes a little more than one cut.
SECONDS_A_CARD, SECONDS_A_FOLDED_SHEET, SECONDS_TO_JOIN, SECONDS_TO_BUTT = 10, 120, 180, 30
SECONDS = {"marker": 5, "reminder": 20, "spinner": 60, "token": 90, "die": 240, "box": 360}
SECONDS_A_PIECE = {"round": 20, "hex": 12, "standee": 75}  # of the owner's, or else as a card
GLUED = ("token", "die", "box")
OPTIONAL = ("box", "reminder", "die")


class PageRange(NamedTuple):
    """Pages that follow one another in the job, counted from 1."""

    pages: Sequence[Page]
    first: int

    @property
    def part(self) -> str:
        return self.pages[0].topic

    @property
    def last(self) -> int:
        return self.first + len(self.pages) - 1

    @property
    def tiles(self) -> list[Box]:
        """The parts of its `board` that its pages show."""
        own = (page for page in self.pages if page.board == self.board)
        return list(dict.fromkeys(page.tile.window for page in own if page.tile))

    @property
    def board(self) -> str | None:
        """The id of the first of its boards that takes several sheets."""
        return next((p.board for p in self.pages if p.tile and any(p.tile.window[:2])), None)

    def sheets(self, context: PrintContext) -> int:
        """Count the sheets that the pages take."""
        return (len(self.pages) + 1) // 2 if context.printing.backs == "duplex" else len(self.pages)

    def range(self) -> str:
        """Write the page numbers, such as `3–7`."""
        return f"{self.first}–{self.last}" if self.last > self.first else str(self.first)

    def named(self, words: Words) -> str:
        """Name the pages, as in `pages 3–7`."""
        return words("guide.pages", pages=self.range(), count=len(self.pages))


def guide(job: Sequence[Page], parts: Parts, context: PrintContext) -> Component:
    """Draw the page that says how to print the kit and put it together.

    `job` is the whole kit with a stand-in for this page.
    """
    theme, words = context.theme, context.theme.words
    head, rest = PAGE.split_top(20, 2)
    title, name = head.split_left(76, 4)
    turns_cards = any(page.side == "back" for page in job)
    printing, rest = rest.split_top(70 if turns_cards else 48, 2)
    making, foot = rest.split_top(rest.height - 17, 3)
    tokens = [] if _shows_tokens(job, parts) else pieces_within(parts.pieces, TOKEN_ROOM)
    making = making.split_top(TOKEN_ROOM.y - 2 - making.y)[0] if tokens else making
    ruler, credit = foot.split_top(4, 2)
    credits = f"{theme.credit} {words('guide.credit')}".strip()
    art = drawing(
        PAGE,
        logo(context.title, title, theme, 52, "left"),
        fit(words("parts.guide"), name, theme.display(24), "right"),
        *_printing_section(job, printing, context),
        *_assembly_section(job, parts, making, context),
        *(_token_row(tokens, theme) if tokens else ()),
        *context.scale_bar(ruler),
        fit(credits, credit, theme.text(8), "left", "top"),
    )
    return Component(
        KitPart.GUIDE, component_kind.PAGE, theme.illustrated(art), words("parts.guide")
    )


def without_token_sheet(pages: list[Page], parts: Parts) -> list[Page]:
    """Save the tokens' sheet, if they fit below the last cards or else on the guide."""
    others = [page for page in pages if page.part != KitPart.TOKENS]
    for last in [page for page in others if page.part == KitPart.CARDS][-1:]:
        if shared := with_pieces_below(last, parts.pieces):
            return [shared if page is last else page for page in others]
    return others if pieces_within(parts.pieces, TOKEN_ROOM) else pages


def _shows_tokens(pages: Iterable[Page], parts: Parts) -> bool:
    ids = {piece.id for piece in parts.pieces}
    return any(copy.component.id in ids for page in pages for copy, _ in page.copies)


def _token_row(tokens: Sequence[Shape], theme: Theme) -> Iterator[Shape]:
    how = Box(0, TOKEN_ROOM.y, TOKEN_ROOM.x - 3, TOKEN_ROOM.height)
    yield fit(theme.words("assembly.marker"), how, theme.text(10.5), "left")
    yield from tokens


def _page_ranges(job: Sequence[Page], key: Callable[[Page], object]) -> list[PageRange]:
    stretches: list[PageRange] = []
    for _, pages in groupby(job, key):
        stretches.append(PageRange(list(pages), stretches[-1].last + 1 if stretches else 1))
    return stretches


def _heading(number: int, text: str, box: Box, context: PrintContext) -> Iterator[Shape]:
    bullet, words = box.split_left(8, 2.5)
    yield step_number(number, bullet.centre, 4, context.theme)
    yield fit(text, words, context.theme.display(17), "left")


def _printing_section(job: Sequence[Page], box: Box, context: PrintContext) -> Iterator[Shape]:
    theme, words, printing = context.theme, context.theme.words, context.printing
    heading, rest = box.split_top(9, 2)
    trays, notes = rest.split_top(20, 2.5)
    yield from _heading(1, words("guide.print"), heading, context)
    stocks = _page_ranges(job, lambda page: printing.compact or page.part in ON_PAPER)
    for stock, tray in zip(stocks, trays.columns(2, 4), strict=False):
        name = "paper" if stock.part in ON_PAPER else "card"
        large, small = tray.inset(4, 2).split_top(9, 0.5)
        pages = words(f"guide.on_{name}", pages=stock.named(words))
        paper = words(f"papers.{printing.paper}")
        sheets = words(f"guide.sheets_{name}", count=stock.sheets(context), paper=paper)
        yield plate(tray, theme, 3, theme.paper)
        yield fit(pages, large, theme.display(16), "left", fact=f"pages/{name}")
        yield fit(sheets, small, theme.text(11), "left", fact=f"sheets/{name}")
    advice = ["size", "one_sided"]
    runs = _page_ranges(job, lambda page: page.side in ("front", "back"))
    cards = ", ".join(run.range() for run in runs if run.pages[0].side == "front")
    if printing.backs == "duplex":
        advice = ["size", "two_sided", *(("by_hand", "drift") if cards else ("skip_blanks",))]
    values = {"flip": words(f"guide.flip_{printing.flip}"), "pages": cards}
    said = [(words(f"guide.{note}"), words(f"guide.{note}_how", **values)) for note in advice]
    yield from _notes(said, notes, context)


def _notes(said: Iterable[Entry], box: Box, context: PrintContext) -> list[Shape]:
    return fit_entries(said, box, margin=44, size=10.5, gap=1.2, theme=context.theme)


def _assembly_section(
    job: Sequence[Page], parts: Parts, box: Box, context: PrintContext
) -> Iterator[Shape]:
    theme, words = context.theme, context.theme.words
    heading, rest = box.split_top(9, 1.5)
    needs, rest = rest.split_top(19, 0.5)
    title = words("guide.cut" if context.printing.compact else "guide.make")
    yield from _heading(2, title, heading, context)
    yield from _notes(_needs(job, parts, context), needs, context)
    stretches = _page_ranges(job, lambda page: page.topic)[1:]
    # The board's picture shows how its sheets lie, and so takes more room than the others.
    shares = [1.6 if len(stretch.tiles) > 1 else 1 for stretch in stretches]
    unit = rest.height / max(sum(shares), 3)
    for stretch, share in zip(stretches, shares, strict=True):
        row, rest = rest.split_top(unit * share)
        picture, text = row.inset(0, 1).split_left(34, 3)
        name, how = text.split_left(30, 2)
        label, pages = name.split_top(name.height * 0.55)
        yield stroke(polyline(row.at(0, 0), row.at(1, 0)), lighter(theme.dark, 0.75), 0.2)
        if stretch.board:
            yield from _joined_board(parts[stretch.board], stretch.tiles, picture, context)
        else:
            first = stretch.pages[0].drawing
            sheet = picture.fitting(first.width, first.height)
            yield Path(rectangle(sheet), WHITE, lighter(theme.dark, 0.5), 0.2)
            yield miniature(first, sheet)
        yield fit(words(f"parts.{stretch.part}"), label, theme.display(13), "left", "bottom")
        yield fit(stretch.named(words), pages.moved(0, 0.8), theme.text(9.5), "left", "top")
        steps = " ".join(words(f"assembly.{key}") for key in _steps(stretch, parts, context))
        yield fit(steps, how, theme.text(10.5), "left")


def _needs(job: Sequence[Page], parts: Parts, context: PrintContext) -> Iterator[Entry]:
    """Say what a kit takes to make, from what is on its pages: tools, time, and what can wait."""
    words, printing = context.theme.words, context.printing
    sheets = Counter(page.part for page in job if page.side not in ("blank", "back"))
    pieces = Counter(piece.kind.name for piece in parts.pieces for _ in range(piece.count))
    pieces["box"] = sum(len(page.copies) for page in job if page.part == KitPart.BOX)
    joined = [page.board for page in job if page.tile and any(page.tile.window[:2])]
    butts = joined.count(MAIN_BOARD) if printing.compact else 0
    joins = len(joined) - butts
    shapes = [(piece.drawing.cut_as or "", piece.count) for piece in parts.own_pieces]
    folds = sheets[KitPart.CARDS] + sheets[KitPart.PIECES] if printing.backs == "fold" else 0

    has_nets = not printing.compact and any(pieces[kind] for kind in GLUED)
    needed = {
        "scissors": True,
        "glue": joins or folds or has_nets or "standee" in dict(shapes),
        "stapler": sheets[KitPart.RULEBOOK] > 1,
        "spinner": pieces["spinner"],
    }
    tools = [*(tool for tool, is_needed in needed.items() if is_needed), *parts.to_bring]
    yield words("guide.need"), ", ".join(words(f"guide.tools.{tool}") for tool in tools) + "."

    seconds = sum(SECONDS.get(kind, 0) * count for kind, count in pieces.items())
    seconds += SECONDS_A_CARD * sum(deck.count for deck in parts.decks)
    seconds += sum(SECONDS_A_PIECE.get(shape, SECONDS_A_CARD) * count for shape, count in shapes)
    seconds += joins * SECONDS_TO_JOIN + butts * SECONDS_TO_BUTT + folds * SECONDS_A_FOLDED_SHEET
    yield words("guide.time"), words("guide.time_how", minutes=5 * max(math.ceil(seconds / 300), 1))

    optional = [kind for kind in OPTIONAL if pieces[kind]]
    optional += ["score"] if sheets[KitPart.SCORE] else []
    things = ", ".join(words(f"guide.optional.{thing}") for thing in optional or ["nothing"])
    yield words("guide.skip"), f"{things}."


def _joined_board(
    board: Component, tiles: Sequence[Box], box: Box, context: PrintContext
) -> Iterator[Shape]:
    """Draw the whole board with its sheets numbered, since their own numbers are trimmed off."""
    theme, art = context.theme, board.drawing
    onto = Transform.onto(art.box, box.fitting(art.width, art.height))
    yield miniature(art, box)
    for number, cell in enumerate(map(onto.box, tiles), 1):
        yield stroke(rectangle(cell), theme.dark, 0.4)
        if min(cell.width, cell.height) > TAG:
            tag = Box.around(cell.centre, TAG)
            yield Path(rectangle(tag, 1), WHITE)
            yield fit(str(number), tag, theme.bold(9))


def _box_steps(stretch: PageRange) -> list[str]:
    ids = (copy.component.id for page in stretch.pages for copy, _ in page.copies)
    return sorted({"tray" if name in ("tray", "lid") else "box" for name in ids})


def _steps(stretch: PageRange, parts: Parts, context: PrintContext) -> list[str]:
    """List the keys of the sentences that say how a part is made up."""
    printing, sorts = context.printing, dict.fromkeys(piece.kind.name for piece in parts.pieces)
    kinds = [f"{kind}_unglued" if printing.compact and kind in GLUED else kind for kind in sorts]
    joined = "board_butted" if printing.compact else "board_pictured"
    cut = "cards_apart" if printing.gap else "cards"
    steps: dict[str, list[str]] = {
        KitPart.BOARD: [joined if len(stretch.tiles) > 1 else "board"],
        KitPart.CARDS: ["cards_fold", cut] if printing.backs == "fold" else [cut],
        KitPart.TOKENS: kinds,
        KitPart.BOX: _box_steps(stretch),
        OWN_BOARDS: ["boards" if stretch.board else "board"],
        KitPart.PIECES: piece_steps(parts.own_pieces, printing),
    }
    if printing.compact:
        folds = ["fold_behind"] if any(map(printing.folds, parts.cards)) else []
        tokens = ["tokens_below", *kinds] if _shows_tokens(stretch.pages[-1:], parts) else []
        steps[KitPart.CARDS] = [*tokens, *folds, "cards_strips", *parts.sorting]
        steps[KitPart.RULEBOOK] = ["rules_sheet" if len(stretch.pages) == 1 else "rules_pages"]
    return steps.get(stretch.part, [stretch.part])
