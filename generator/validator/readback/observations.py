"""Holds what the read-back saw of each copy of a component, and of each part of a kit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playpress.content.model.findings import Source
from playpress.layouts.drawing.geometry import Box
from playpress.validator.readback.contents import Mark, PrintedText


class Observation(NamedTuple):
    """One copy of a component, as it was found."""

    id: str
    box: Box
    texts: Sequence[tuple[str, str]]
    """Each zone of text by name, and what it reads."""
    text_digest: str
    """A digest of all its words."""
    where: Source
    turn: int = 0
    """That of its first words on the page."""
    looks: bytes = b""
    """A small picture of it, if only its colours may tell it from another."""

    def text(self, fact: str) -> str:
        """Give what the zone of that name reads, or an empty text if there is no such zone."""
        return next((text for name, text in self.texts if name == fact), "")


@dataclass
class PartObservations:
    """All that was seen of one part of a kit. For the board, that is of the one in one piece."""

    observations: list[Observation] = field(default_factory=list)
    runs: Sequence[PrintedText] = ()
    """Of the board only, like `marks`."""
    marks: Sequence[Mark] = ()
    """The lines and the triangles that can be seen."""

    def of(self, kind: str) -> list[Observation]:
        """List the observations whose ids are `kind`, or begin with `kind/`."""
        return [seen for seen in self.observations if seen.id.partition("/")[0] == kind]
