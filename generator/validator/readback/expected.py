"""What the tables say must be on the paper.

Each kind of game has one function, `(game, theme) -> ExpectedKit`, that says so. It
takes its facts from the tables and never from a drawing, or it would share the drawing's faults.
"""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from playpress.content.model.art import Icon
from playpress.content.model.findings import NOWHERE, Finding, Source
from playpress.content.model.game import AnyGame, Colour
from playpress.content.model.text import StyledText, plain
from playpress.content.model.theme import Back, PieceShape, Player, Size
from playpress.content.model.words import Words
from playpress.layouts.drawing.text import SMALLEST
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.layouts.sheets.printing import Printing
from playpress.validator.readback.messages import LAYOUT_FAULT, REBUILD
from playpress.validator.readback.observations import PartObservations


@dataclass(frozen=True)
class HasText:
    """Text, compared without its white space. An empty text needs no zone."""

    text: str
    smallest: float = SMALLEST
    """The least size in points at which it may print."""
    is_backdrop: bool = False
    """Whether the layout puts other words over it, so that it may be a shadow or a watermark."""
    box: str = ""
    """The name of its box, in a layout of the game's own."""
    is_shadowed: bool = False
    """Whether its box gives it a shadow, which shows its shape on any ground."""
    runs: StyledText = field(default=(), compare=False)
    """The same text in its styles, if it may have raised or lowered letters."""
    otherwise: StyledText = field(default=(), compare=False)
    """Another order in which it may stand, as a figure may before its heading."""

    @classmethod
    def of(cls, runs: StyledText, otherwise: StyledText = ()) -> Self:
        """Require styled text."""
        return cls(plain(runs), runs=runs, otherwise=otherwise)


@dataclass(frozen=True)
class HasColour:
    """A flat colour. It is not looked for in a grey kit."""

    hex: str
    name: str = ""
    may_be_covered: bool = False
    """Whether a layout may leave no place where it shows. Any place that it marks is still read."""


@dataclass(frozen=True)
class HasSymbol:
    """One of `art.SYMBOLS`, in any colour on a ground of any other."""

    symbol: str


@dataclass(frozen=True)
class HasImage:
    """A picture, whole and as large as fits its zone, or with `cover` cut to fill it."""

    icon: Icon
    cover: bool = False
    in_medallion: bool = False
    """Whether a photo may fill a circle. It may still be whole, as the first release prints it."""
    times: int | None = None
    """How often it stands in a row, if a layout repeats it."""
    least: float = 0
    """The length in millimetres under which it is too small to be of use."""


@dataclass(frozen=True)
class HasPips:
    """A die's face with that many pips."""

    number: int


Fact = HasText | HasColour | HasSymbol | HasImage | HasPips
Facts = Mapping[str, Fact]
"""By the name of a zone. Each needs a zone of that name, and every such zone must agree."""


@dataclass(frozen=True)
class ExpectedComponent:
    """What the tables require of one design of component: its facts, count, back and size."""

    part: KitPart
    name: str
    """For messages, such as `The card red 3`."""
    facts: Facts
    count: int | None = 1
    """None for as many as it takes, but at least one."""
    back: str | None = None
    """A key of `ExpectedKit.backs`."""
    size: Size | None = None
    """In millimetres, where the game sets it."""
    source: Source = NOWHERE
    optional: bool = False
    """Whether a kit may be without it, as it is without a box that fits no sheet."""
    shape: PieceShape | None = None
    """That of a piece, or of a board of the owner's."""
    is_telling: bool = False
    """Whether it is a back that may bear on play."""
    is_triangle: bool = False

    @property
    def has_reverse(self) -> bool:
        """Whether it has a back that goes behind it on the sheet. A standee's is on its strip."""
        return self.back is not None and self.shape != "standee"


@dataclass(frozen=True)
class ExpectedKit:
    """All that the tables require of a kit."""

    components: Mapping[str, ExpectedComponent]
    """By id."""
    backs: Mapping[str, ExpectedComponent] = field(default_factory=dict)
    """By id, such as `back/journey`."""
    stated: Mapping[str, int] = field(default_factory=dict)
    """The numbers of this kind that a rulebook may state, such as `count/squares`."""
    relations: Callable[[Mapping[str, PartObservations]], Iterable[Finding]] | None = None
    """Checks how components lie to one another, given what was seen of each part."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """What each zone of the list of answers must read, if the game has one."""

    def with_extras(self, extras: "ExpectedKit") -> "ExpectedKit":
        """Add what is required of the decks, pieces and boards of the game's owner."""
        counts = {name: count for name, count in extras.stated.items() if name != "count/all"}
        again = {f"extra/{name.partition('/')[2]}": count for name, count in counts.items()}
        return ExpectedKit(
            {**self.components, **extras.components},
            {**self.backs, **extras.backs},
            {**counts, **self.stated, **again},
            self.relations,
            {**self.answers, **extras.answers},
        )


@dataclass(frozen=True)
class ReadbackContext:
    """All that a reader needs to know of the tables and the build."""

    components: Mapping[str, ExpectedComponent]
    backs: Mapping[str, ExpectedComponent]
    palette: Mapping[str, str]
    """The name of each of the game's colours, by its hex."""
    words: Words
    printing: Printing
    version: str
    stale: bool = False
    twins: Container[str] = ()
    """The ids of the cards whose looks are to be compared."""

    @property
    def fix(self) -> str:
        """The remedy for a page that differs from the tables."""
        return REBUILD if self.stale else LAYOUT_FAULT

    def fault_source(self, wanted: ExpectedComponent, page: Source) -> Source:
        """Choose where a fault is reported: at the component's row, or else at the page.

        The row is at fault only if the tables have changed since the build.
        """
        return wanted.source if self.stale and wanted.source.file else page


def number_on_colour(colour: Colour, number: int, theme: Theme) -> dict[str, Fact]:
    """Expect a number on a colour, with that colour's symbol if it has one."""
    facts: dict[str, Fact] = {
        "number": HasText(str(number)),
        "colour": HasColour(colour.hex, colour.name),
    }
    symbol = theme.symbol(colour) if theme.grey else colour.symbol
    return facts | ({"symbol": HasSymbol(symbol)} if symbol else {})


def owned_by(player: Player) -> dict[str, Fact]:
    """Expect a player's picture and colour, and any name of their own."""
    face = HasImage(player.face, in_medallion=bool(player.picture))
    return {"animal": face, "colour": HasColour(player.colour), "name": HasText(player.own_name)}


def board(game: AnyGame) -> ExpectedComponent:
    """Expect the board, with the game's title and at any size that the game sets."""
    facts = {"title": HasText(game.title)}
    size = None if game.is_compact else game.look.board_size
    return ExpectedComponent(
        KitPart.BOARD, "The board", facts, size=size, source=game.source_of("game")
    )


def reminder(player: Player, goal: str, game: AnyGame) -> ExpectedComponent:
    """Expect a player's reminder card, with their animal and the game's goal."""
    facts = {"animal": owned_by(player)["animal"], "goal": HasText(goal)}
    name = f"The {player.animal}'s reminder card"
    return ExpectedComponent(KitPart.TOKENS, name, facts, source=game.modes[0].source)


def back_facts(back: Back, titles: Facts, theme: Theme) -> Facts:
    """Expect what `[theme.backs]` says of a deck: its picture, or else titles on its colour."""
    if back.picture:
        return {"picture": HasImage(back.picture)}
    return {**titles, "colour": HasColour(back.colour)} if back.colour and theme.floods else titles
