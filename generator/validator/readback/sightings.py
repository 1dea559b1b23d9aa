"""Where the read-back looks, and what it brings back from there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playpress.content.model.findings import Source
from playpress.content.model.words import Words
from playpress.kit.manifest import Field, PageRecord
from playpress.layouts.drawing.geometry import Box, Transform
from playpress.layouts.sheets.printing import Printing
from playpress.validator.readback.contents import Mark, Run
from playpress.validator.readback.expected import Wanted


class Copy(NamedTuple):
    """A place where a component is said to be, and where on it each fact is said to stand."""

    id: str
    box: Box
    turn: int
    own: Box
    """The component before it was turned, scaled and moved."""
    fields: tuple[Field, ...]

    @property
    def onto_page(self) -> Transform:
        turn = Transform.turn(self.turn)
        return turn.then(Transform.onto(turn.box(self.own), self.box))


class Sheet(NamedTuple):
    """One page to read."""

    file: str
    number: int
    record: PageRecord
    copies: tuple[Copy, ...]
    backs: tuple[Copy, ...] = ()
    """The backs that this page owes, each where its front lies."""
    listed_backs: tuple[Box, ...] = ()
    """Where backs are said to be."""

    @property
    def source(self) -> Source:
        return Source(self.file, page=self.number)


@dataclass(frozen=True)
class Brief:
    """All that a reader needs to know of the tables and the build."""

    components: Mapping[str, Wanted]
    backs: Mapping[str, Wanted]
    palette: Mapping[str, str]
    """The name of each of the game's colours, by its hex."""
    words: Words
    printing: Printing
    version: str
    stale: bool = False

    def blame(self, wanted: Wanted, page: Source) -> Source:
        """The row, if the tables have changed since the build. Otherwise the page is at fault."""
        return wanted.source if self.stale and wanted.source.file else page


class Sighting(NamedTuple):
    """One copy of a component, as it was found."""

    id: str
    box: Box
    texts: Sequence[tuple[str, str]]
    """Each zone of text by name, and what it reads."""
    gist: str
    """A digest of all its words."""
    where: Source

    def text(self, fact: str) -> str:
        return next((text for name, text in self.texts if name == fact), "")


@dataclass
class Spread:
    """All that was seen of one part of a kit. For the board, that is of the one in one piece."""

    sightings: list[Sighting] = field(default_factory=list)
    runs: Sequence[Run] = ()
    """Of the board only, like `marks`."""
    marks: Sequence[Mark] = ()
    """The broad lines and the triangles that are not painted over."""

    def of(self, kind: str) -> list[Sighting]:
        """Those whose ids are `kind`, or begin with `kind/`."""
        return [seen for seen in self.sightings if seen.id.partition("/")[0] == kind]
