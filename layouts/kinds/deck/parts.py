"""Every component of a game of decks."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle

from playpress.content.kinds.deck.model import (
    DECK_COLOURS,
    Card,
    CardBack,
    CardDeck,
    DeckGame,
    Face,
    FilledLayout,
    back_ids,
)
from playpress.content.model.art import Picture
from playpress.content.model.findings import GameError, Source, located, map_collecting
from playpress.content.model.ids import slug
from playpress.content.model.remedies import ADD, Advice, Option, Setting
from playpress.content.model.theme import LARGER_SIZES, Back
from playpress.layouts.components.card_backs import card_back
from playpress.layouts.components.parts import Deck, Parts
from playpress.layouts.drawing.component_kind import BACK, BOARD, PIECE, ComponentKind, Form
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component, Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.deck.boxes import telling_fills
from playpress.layouts.kinds.deck.built_in_layout import BuiltInLayout
from playpress.layouts.kinds.deck.own_layout import designed_card
from playpress.layouts.kinds.deck.piece_layout import PieceLayout

CARD = ComponentKind("card", "Cards", Form.CARD)


def deck_parts(game: DeckGame, theme: Theme) -> Parts:
    """Draw every deck, set of pieces and board of a game of cards."""
    drawn = {each.name: each for each in map_collecting(partial(_drawn, game, theme), game.sets)}
    return Parts(
        decks=tuple(drawn[deck.name] for deck in game.decks),
        piece_sets=tuple(drawn[pieces.name] for pieces in game.pieces),
        own_boards=tuple(drawn[board.name].cards[0] for board in game.boards),
    )


def _drawn(game: DeckGame, theme: Theme, deck: CardDeck) -> Deck:
    try:
        return DeckDrawer(game, deck, theme).deck()
    except GameError as refusal:
        crowded = {f.source for f in refusal.findings if f.code == "text-too-long"}
        cards = tuple(card for card in deck.cards if card.source in crowded)
        if deck.layout or deck.shape != "card" or not cards:
            raise
        fix = _more_room(game, replace(deck, cards=cards), theme)
        findings = (replace(f, fix=fix) if f.source in crowded else f for f in refusal.findings)
        raise GameError(*findings) from None


def _more_room(game: DeckGame, crowded: CardDeck, theme: Theme) -> str:
    """Say how these cards could be printed whole, by the first larger size on which they fit."""
    for name, size in LARGER_SIZES.items():
        with suppress(GameError):
            DeckDrawer(game, replace(crowded, card_size=size), theme).deck()
            return Advice(
                "Shorten it, or print larger cards: ", ADD, Option("card-size", name), "."
            )
    return "No size of card would hold it. Shorten it, or share it between two rows."


def themed_back(game: DeckGame, deck: CardDeck) -> Back:
    """Give what `[theme.backs]` says of the deck, with a default colour if that names none."""
    own = next((back for name, back in game.look.backs.items() if slug(name) == deck.name), Back())
    colours = dict(zip((each.name for each in game.sets), cycle(DECK_COLOURS), strict=False))
    return replace(own, colour=own.colour or colours[deck.name])


class DeckDrawer:
    """Draws the cards of one deck or the pieces of one set, and each of their backs once."""

    def __init__(self, game: DeckGame, deck: CardDeck, theme: Theme) -> None:
        self._title, self._cards, self._theme = game.title, deck.cards, theme
        self._settings = deck.source if deck.source.file else game.source_of("game")
        self._box = Box(0, 0, *(deck.card_size or game.look.card_size))
        self._own = own = themed_back(game, deck)
        assert own.colour
        self._empty = Deck(deck.name, deck.title, (), own.colour, (own.icon,) if own.icon else ())
        self._kind = {"card": CARD, "board": BOARD}.get(deck.shape, PIECE)
        self._cut_as = deck.cut_as
        self._standard = (
            PieceLayout(deck.cut_as, self._box, own.colour, theme)
            if deck.cut_as
            else BuiltInLayout(game, self._box, own.colour, theme)
        )
        self._back_ids, self._telling_backs = back_ids(deck), deck.telling_backs
        fronts, backs = (card.front for card in deck.cards), self._back_ids
        self._telling = {} if theme.floods else {**telling_fills(backs), **telling_fills(fronts)}
        self._backs: dict[CardBack, Component] = {}

    def deck(self) -> Deck:
        """Draw all the cards, and give them as a deck."""
        return replace(self._empty, cards=map_collecting(self.card, self._cards))

    def card(self, card: Card) -> Component:
        """Draw one card, with its back."""
        art = self._side(card.front, card.source)
        back = None if card.back is None else self._back(card.back, card.source)
        return Component(card.id, self._kind, art, card.name, card.count, back, card.source)

    def _side(self, side: Face | FilledLayout, source: Source) -> Drawing:
        if isinstance(side, Face):
            return self._standard.draw(side, source)
        return designed_card(side, self._box, self._theme, self._telling, source, self._cut_as)

    def _back(self, back: CardBack, source: Source) -> Component:
        if back not in self._backs:
            if isinstance(back, Face | FilledLayout):
                art = self._side(back, source)
            elif self._cut_as and isinstance(back, Picture):
                art = self._side(Face(image=back), source)
            else:
                picture = back if isinstance(back, Picture) else self._own.picture
                art = self._usual_back(picture)
            name = self._empty.title or self._title
            drawn = Component(self._back_ids[back], BACK, art, name, source=source)
            self._backs[back] = replace(drawn, is_telling=back in self._telling_backs)
        return self._backs[back]

    def _usual_back(self, picture: Picture | None) -> Drawing:
        try:
            return card_back(self._empty, self._title, self._box, picture, self._theme).drawing
        except GameError as refusal:
            fix = Advice("It is for the cards' backs. Change ", Setting("title"), ", or the back.")
            findings = located(refusal.findings, self._settings)
            raise GameError(*(replace(found, fix=fix) for found in findings)) from None
