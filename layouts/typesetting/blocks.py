"""The blocks that a text is made of, such as headings and lists, before they are measured."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

from playpress.content.model.game import Sourced
from playpress.content.model.text import plain
from playpress.layouts.drawing.runs import Runs
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.text import Align


@dataclass(frozen=True)
class Heading(Sourced):
    """A heading, whose level is 1 for a whole section."""

    level: int
    runs: Runs

    @property
    def title(self) -> str:
        return " ".join(plain(self.runs).split())


@dataclass(frozen=True)
class Paragraph(Sourced):
    """A paragraph of styled text."""

    runs: Runs


@dataclass(frozen=True)
class Illustration(Sourced):
    """A picture that has a line to itself."""

    art: Drawing
    caption: Runs = ()
    spans_page: bool = False
    """Whether it was asked to be wider than a column, however little."""

    @property
    def words(self) -> tuple[Paragraph, ...]:
        """Its caption as a paragraph, if it has one."""
        return (Paragraph(self.caption, source=self.source),) if self.caption else ()


@dataclass(frozen=True)
class ItemList(Sourced):
    """A list with bullets or numbers, whose items are blocks in turn."""

    items: tuple[tuple[Block, ...], ...]
    start: int | None = None
    """The first number, or None for bullets."""

    @property
    def is_gallery(self) -> bool:
        """Whether every item is a picture with its caption."""
        return all(item and isinstance(item[0], Illustration) for item in self.items)


@dataclass(frozen=True)
class Callout(Sourced):
    """Blocks that stand out on a panel, which Markdown writes as a quote."""

    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class TableBlock(Sourced):
    """A table of text, with the alignment of each column."""

    rows: tuple[tuple[Runs, ...], ...]
    """The first is the header."""
    aligns: tuple[Align, ...]


@dataclass(frozen=True)
class CodeBlock(Sourced):
    """Lines whose letters stand one under another, such as a diagram of a board."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Divider(Sourced):
    """A line across the column."""


@dataclass(frozen=True)
class PageBreak(Sourced):
    """A forced start of a new page, which Markdown writes as a rule."""


@dataclass(frozen=True)
class ContentsBlock(Sourced):
    """Where the table of contents goes, if the book is long enough to have one."""

    entries: tuple[tuple[str, int], ...] = ()
    """Each section's title and page."""


Block: TypeAlias = (
    Heading
    | Paragraph
    | Illustration
    | ItemList
    | Callout
    | TableBlock
    | CodeBlock
    | Divider
    | PageBreak
    | ContentsBlock
)
