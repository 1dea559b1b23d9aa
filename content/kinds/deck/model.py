"""The model of a game of cards alone: decks with no board and no rules to simulate."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from playpress.content.model.art import Attachment, FontFamily, Icon, Picture
from playpress.content.model.game import Colour, Game, Mode, Sourced, recounted
from playpress.content.model.text import Run
from playpress.content.model.theme import Size

MAIN_DECK = "cards"
"""The deck of the cards that name none."""


DECK_COLOURS = ("#2f3f8f", "#0f7b83", "#a8323e", "#6b3fa0", "#2f7a3d", "#b4560f", "#39424e")


StyledText = tuple[Run[Icon], ...]


class Detail(NamedTuple):
    """A cell of a further column, which the built-in layout prints under that column's heading."""

    label: StyledText
    text: StyledText = ()
    picture: Picture | None = None


class Face(NamedTuple):
    """What a card shows that has no layout of its own."""

    title: StyledText = ()
    text: StyledText = ()
    number: str = ""
    """Or any short mark, such as `Q` or `+2`."""
    colour: Colour | None = None
    icon: Icon | None = None
    image: Picture | None = None
    details: tuple[Detail, ...] = ()
    side: Literal["question", "answer"] | None = None
    """Which side of a flash card it is."""


class Element(NamedTuple):
    """One box of a layout, filled in for one card. Its other fields are the layout's keys."""

    name: str
    box: tuple[float, float, float, float] | None = None
    """Left, top, width and height in millimetres, or else the whole card."""
    turn: int = 0
    shape: str = "rectangle"
    corner: float = 0
    fill: str | None = None
    line: str | None = None
    line_width: float = 0.4
    picture: Picture | None = None
    icon: Icon | None = None
    padding: float = 0
    text: StyledText = ()
    font: Literal["text", "display"] | FontFamily = "text"
    size: float = 10
    min_size: float = 7
    colour: str | None = None
    align: Literal["left", "centre", "right"] = "centre"
    valign: Literal["top", "middle", "bottom"] = "middle"

    @property
    def smallest(self) -> float:
        """The size in points to which its text may shrink."""
        return min(self.size, self.min_size)


@dataclass(frozen=True)
class FilledLayout:
    """A layout, filled in for one card."""

    elements: tuple[Element, ...]
    """In painting order."""


@dataclass(frozen=True)
class Pattern:
    """The back that `[theme.backs]` describes, or else the deck's name on a pattern."""


CardBack = Pattern | Picture | Face | FilledLayout


@dataclass(frozen=True)
class Card(Sourced):
    """One design of card, with its front, its back and its number of copies."""

    id: str
    name: str
    count: int
    front: Face | FilledLayout
    back: CardBack | None
    cells: Mapping[str, str] = field(repr=False)
    """The row that all this is made from, less its notes."""


@dataclass(frozen=True)
class CardDeck(Sourced):
    """A named deck: its cards, and the size, layout and back that they have by default."""

    name: str
    """In lower case and joined by hyphens."""
    title: str
    card_size: Size | None = None
    """Left out, it is the theme's."""
    layout: str = ""
    back: str = ""
    """As for a card: a picture's or a layout's file, words, or `none`."""
    cards: tuple[Card, ...] = ()

    @property
    def count(self) -> int:
        return sum(card.count for card in self.cards)


@dataclass(frozen=True, kw_only=True)
class DeckGame(Game[Mode]):
    """A game of cards alone.

    Its `colours` are those of colours.csv, and any others that a `Face` has.
    """

    kind = "deck"

    decks: tuple[CardDeck, ...]
    """By name. Each has cards."""
    own_colours: tuple[Colour, ...] = ()
    """Those of colours.csv."""
    attachments: tuple[Attachment, ...] = field(default=(), repr=False)
    """The layouts, pictures and fonts that the cards were made from."""
    chosen_columns: tuple[str, ...] = ()
    """The keys of the cards' `cells` that take a `columns` key to read, in the tables' order."""
    markup: str | None = None
    """`html` or `markdown`, if the cells' foreign markup is honoured."""

    @property
    def cards(self) -> list[Card]:
        return [card for deck in self.decks for card in deck.cards]

    @property
    def card_counts(self) -> Mapping[str, int]:
        return {card.id: card.count for card in self.cards}

    def with_counts(self, counts: Mapping[str, int]) -> Self:
        decks = (
            replace(deck, cards=recounted([card.id for card in deck.cards], deck.cards, counts))
            for deck in self.decks
        )
        return replace(self, decks=tuple(deck for deck in decks if deck.cards))

    @property
    def card_sizes(self) -> set[Size]:
        return {deck.card_size or self.look.card_size for deck in self.decks}

    @property
    def flash_cards(self) -> list[tuple[Card, Face]]:
        """Each card that has an answer on its back, with that back."""
        backs = ((card, card.back) for card in self.cards)
        return [(card, back) for card, back in backs if isinstance(back, Face) and back.side]

    @property
    def pictures(self) -> list[Picture]:
        return [*super().pictures, *(art for art in self.attachments if isinstance(art, Picture))]


def back_ids(deck: CardDeck) -> dict[CardBack, str]:
    """Give an id to each different back in a deck.

    A pattern, or a deck's only back, is named for the deck. Any other is named for its first card.
    """
    firsts = {card.back: card for card in reversed(deck.cards) if card.back is not None}
    return {
        back: f"back/{deck.name}"
        if len(firsts) == 1 or isinstance(back, Pattern)
        else card.id.replace("card/", f"back/{deck.name}--")  # no slug has two hyphens together
        for back, card in firsts.items()
    }
