"""What a text is made of, before any of it is measured."""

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
    level: int
    runs: Runs

    @property
    def title(self) -> str:
        return " ".join(plain(self.runs).split())


@dataclass(frozen=True)
class Paragraph(Sourced):
    runs: Runs


@dataclass(frozen=True)
class Illustration(Sourced):
    art: Drawing


@dataclass(frozen=True)
class Listing(Sourced):
    items: tuple[tuple[Block, ...], ...]
    start: int | None = None
    """The first number, or None for bullets."""

    @property
    def is_gallery(self) -> bool:
        """Whether every item is a picture with its caption."""
        return all(item and isinstance(item[0], Illustration) for item in self.items)


@dataclass(frozen=True)
class Callout(Sourced):
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class TableBlock(Sourced):
    rows: tuple[tuple[Runs, ...], ...]
    """The first is the header."""
    aligns: tuple[Align, ...]


@dataclass(frozen=True)
class PageBreak(Sourced):
    pass


@dataclass(frozen=True)
class ContentsBlock(Sourced):
    """Where the table of contents goes, if the book is long enough to have one."""

    entries: tuple[tuple[str, int], ...] = ()
    """Each section's title and page."""


Block: TypeAlias = (
    Heading | Paragraph | Illustration | Listing | Callout | TableBlock | PageBreak | ContentsBlock
)
