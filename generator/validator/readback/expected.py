"""What the tables say must be on the paper.

Each kind of game registers one function, `(game, theme) -> Expected`, in `playpress.kinds`. It
takes its facts from the tables and never from a drawing, or it would share the drawing's faults.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from playpress.content.model.art import Icon
from playpress.content.model.findings import NOWHERE, Finding, Source
from playpress.content.model.theme import Size

if TYPE_CHECKING:
    from playpress.validator.readback.sightings import Spread


@dataclass(frozen=True)
class Says:
    """Text, compared without its white space. An empty text needs no zone."""

    text: str


@dataclass(frozen=True)
class Painted:
    """A flat colour. It is not looked for in a grey kit."""

    hex: str
    name: str = ""


@dataclass(frozen=True)
class Bears:
    """One of `art.SYMBOLS`, in any colour on a ground of any other."""

    symbol: str


@dataclass(frozen=True)
class Shows:
    """A picture, whole and as large as fits its zone, or with `cover` cut to fill it."""

    icon: Icon
    cover: bool = False


@dataclass(frozen=True)
class Pips:
    number: int


Fact = Says | Painted | Bears | Shows | Pips
Facts = Mapping[str, Fact]
"""By the name of a zone. Each needs a zone of that name, and every such zone must agree."""

Part = Literal["board", "cards", "tokens", "box", "score"]


@dataclass(frozen=True)
class Wanted:
    """One design of component."""

    part: Part
    name: str
    """For messages, such as `The card red 3`."""
    facts: Facts
    count: int | None = 1
    """None for as many as it takes, but at least one."""
    back: str | None = None
    """A key of `Expected.backs`."""
    size: Size | None = None
    """In millimetres, where the game sets it."""
    source: Source = NOWHERE
    optional: bool = False
    """Whether a kit may be without it, as it is without a box that fits no sheet."""


@dataclass(frozen=True)
class Expected:
    components: Mapping[str, Wanted]
    """By id."""
    backs: Mapping[str, Wanted] = field(default_factory=dict)
    """By id, such as `back/journey`."""
    counts: Mapping[str, int] = field(default_factory=dict)
    """What a rulebook may state as `count/NAME`."""
    relations: Callable[[Mapping[str, "Spread"]], Iterable[Finding]] | None = None
    """Checks how components lie to one another, given what was seen of each part."""
