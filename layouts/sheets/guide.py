"""The first page of a kit: what to print on what, and how to put it together."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from playpress.layouts.components.motifs import logo, plate, step_number
from playpress.layouts.drawing import component_kind
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.component_kind import ComponentKind
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.lines import Span
from playpress.layouts.drawing.miniature import miniature
from playpress.layouts.drawing.outlines import polyline, rectangle
from playpress.layouts.drawing.shapes import Component, Path, Shape, drawing, stroke
from playpress.layouts.drawing.stack import ListItem, fit_list
from playpress.layouts.drawing.text import fit
from playpress.layouts.sheets.kit_parts import ON_PAPER, KitPart
from playpress.layouts.sheets.pages import Page, PrintContext

PAGE = Box(0, 0, 184, 260)


class PageRange(NamedTuple):
    """Pages that follow one another in the job, counted from 1."""

    pages: Sequence[Page]
    first: int

    @property
    def part(self) -> str:
        return self.pages[0].part

    @property
    def last(self) -> int:
        return self.first + len(self.pages) - 1

    def sheets(self, context: PrintContext) -> int:
        """Count the sheets that the pages take."""
        return (len(self.pages) + 1) // 2 if context.printing.backs == "duplex" else len(self.pages)

    def range(self) -> str:
        """Write the page numbers, such as `3–7`."""
        return f"{self.first}–{self.last}" if self.last > self.first else str(self.first)


def guide(job: Sequence[Page], kinds: Sequence[ComponentKind], context: PrintContext) -> Component:
    """Draw the page that says how to print the kit and put it together.

    `job` is the whole kit with a stand-in for this page. `kinds` are those of its pieces.
    """
    theme, words = context.theme, context.theme.words
    stretches = _page_ranges(job, lambda page: page.part)[1:]
    head, rest = PAGE.split_top(24, 4)
    title, name = head.split_left(76, 4)
    turns_cards = any(page.side == "back" for page in job)
    printing, rest = rest.split_top(79 if turns_cards else 62, 2)
    making, foot = rest.split_top(rest.height - 16, 4)
    ruler, credit = foot.split_top(4, 2)
    art = drawing(
        PAGE,
        logo(context.title, title, theme, 52, "left"),
        fit(words("parts.guide"), name, theme.display(24), "right"),
        *_printing_section(job, printing, context),
        *_assembly_section(stretches, kinds, making, context),
        *context.scale_bar(ruler),
        fit(words("guide.credit"), credit, theme.text(8), "left", "top"),
    )
    return Component(
        KitPart.GUIDE, component_kind.PAGE, theme.illustrated(art), words("parts.guide")
    )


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
    trays, notes = rest.split_top(23, 3)
    yield from _heading(1, words("guide.print"), heading, context)
    stocks = _page_ranges(job, lambda page: page.part in ON_PAPER)
    for stock, tray in zip(stocks, trays.columns(2, 4), strict=False):
        name = "paper" if stock.part in ON_PAPER else "card"
        large, small = tray.inset(4, 3).split_top(9, 0.5)
        pages = words("guide.pages", pages=stock.range(), count=len(stock.pages))
        sheets = words(
            f"guide.sheets_{name}",
            count=stock.sheets(context),
            paper=words(f"papers.{printing.paper}"),
        )
        yield plate(tray, theme, 3, theme.paper)
        yield fit(
            words(f"guide.on_{name}", pages=pages),
            large,
            theme.display(16),
            "left",
            fact=f"pages/{name}",
        )
        yield fit(sheets, small, theme.text(11), "left", fact=f"sheets/{name}")
    advice = ["size", "one_sided"]
    cards = [
        stretch
        for stretch in _page_ranges(job, lambda page: page.side in ("front", "back"))
        if stretch.pages[0].side == "front"
    ]
    if printing.backs == "duplex":
        advice = ["size", "two_sided", *(("by_hand", "drift") if cards else ("skip_blanks",))]
    values = {
        "flip": words(f"guide.flip_{printing.flip}"),
        "pages": ", ".join(s.range() for s in cards),
    }
    bold, text = theme.bold(10.5), theme.text(10.5)
    items = [
        ListItem(
            [Span(words(f"guide.{note}"), bold)], [Span(words(f"guide.{note}_how", **values), text)]
        )
        for note in advice
    ]
    yield from fit_list(items, notes, 44, text, 1.2)


def _assembly_section(
    stretches: Sequence[PageRange], kinds: Sequence[ComponentKind], box: Box, context: PrintContext
) -> Iterator[Shape]:
    theme, words = context.theme, context.theme.words
    heading, rest = box.split_top(9, 1)
    yield from _heading(2, words("guide.make"), heading, context)
    for stretch, row in zip(stretches, rest.rows(max(len(stretches), 3)), strict=False):
        picture, text = row.inset(0, 1.2).split_left(min(row.height * 1.15, 46), 4)
        name, how = text.split_left(33, 3)
        title, pages = name.split_top(name.height * 0.55)
        first = stretch.pages[0].drawing
        sheet = picture.fitting(first.width, first.height)
        yield stroke(polyline(row.at(0, 1), row.at(1, 1)), lighter(theme.dark, 0.75), 0.2)
        yield Path(rectangle(sheet), WHITE, lighter(theme.dark, 0.5), 0.2)
        yield miniature(first, sheet)
        yield fit(words(f"parts.{stretch.part}"), title, theme.display(13), "left", "bottom")
        said = words("guide.pages", pages=stretch.range(), count=len(stretch.pages))
        yield fit(said, pages.moved(0, 0.8), theme.text(9.5), "left", "top")
        steps = " ".join(words(f"assembly.{key}") for key in _steps(stretch, kinds, context))
        yield fit(steps, how, theme.text(10.5), "left")


def _steps(stretch: PageRange, kinds: Sequence[ComponentKind], context: PrintContext) -> list[str]:
    """List the keys of the sentences that say how a part is made up."""
    printed = [page for page in stretch.pages if page.side != "blank"]
    steps: dict[str, list[str]] = {
        KitPart.BOARD: ["board_joined" if len(printed) > 1 else "board"],
        KitPart.CARDS: ["cards_fold", "cards"] if context.printing.backs == "fold" else ["cards"],
        KitPart.TOKENS: [kind.name for kind in kinds],
    }
    return steps.get(stretch.part, [stretch.part])
