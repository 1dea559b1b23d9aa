"""Every component of a game of decks."""

from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import cast

from playpress.content.kinds.deck.designs import DeckDesign
from playpress.content.kinds.deck.model import (
    Card,
    CardBack,
    CardDeck,
    DeckGame,
    Element,
    Face,
    FilledLayout,
    back_ids,
)
from playpress.content.lists.column_choices import NO_CHOICES, NOTE
from playpress.content.lists.sums import lines_allowed
from playpress.content.migrations.settings import folder_conventions
from playpress.content.model.art import Picture
from playpress.content.model.findings import Finding, GameError, Source, located, map_collecting
from playpress.content.model.remedies import ADD, Advice, Option, Setting
from playpress.content.model.text import StyledText, plain
from playpress.content.model.theme import LARGER_SIZES
from playpress.layouts.components.card_backs import card_back
from playpress.layouts.components.card_face import BLEED
from playpress.layouts.components.parts import Deck, Parts
from playpress.layouts.components.whole_picture import stated_bleed, whole_card
from playpress.layouts.drawing.component_kind import BACK, BOARD, PIECE, ComponentKind, Form
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component, Drawing, drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.deck.boxes import TextOf, box_of, telling_fills
from playpress.layouts.kinds.deck.deck_plan import BoxedSide, DeckPlanner
from playpress.layouts.kinds.deck.own_layout import Painter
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
        if not any(isinstance(card.front, Face) for card in cards) or deck.shape != "card":
            raise
        fix = _more_room(game, replace(deck, cards=cards), theme)
        findings = (replace(f, fix=fix) if f.source in crowded else f for f in refusal.findings)
        raise GameError(*findings) from None


def _more_room(game: DeckGame, crowded: CardDeck, theme: Theme) -> str:
    """Say how these cards could be printed whole, by the first larger size on which they fit."""
    for name, size in LARGER_SIZES.items():
        with suppress(GameError):
            DeckDrawer(game, replace(crowded, card_size=size), theme).deck()
            option = Option("card-size", name)
            return Advice("Shorten it, or print larger cards: ", ADD, option, ".")
    return "No size of card would hold it. Shorten it, or share it between two rows."


class DeckDrawer:
    """Draws the cards of one deck or the pieces of one set, and each of their backs once."""

    def __init__(self, game: DeckGame, deck: CardDeck, theme: Theme) -> None:
        self._title, self._cards, self._theme = game.title, deck.cards, theme
        self._settings = deck.source if deck.source.file else game.source_of("game")
        self._box = Box(0, 0, *(deck.card_size or game.look.card_size))
        self._own = own = game.themed_back(deck)
        assert own.colour
        icons = (own.icon,) if own.icon else ()
        self._empty = Deck(deck.name, deck.title, (), own.colour, icons, deck.design)
        self._kind = {"card": CARD, "board": BOARD}.get(deck.shape, PIECE)
        self._cut_as, self._columns = deck.cut_as, game.chosen_columns
        self._piece = deck.cut_as and PieceLayout(deck.cut_as, self._box, own.colour, theme)
        self._design = DeckDesign(game, deck)
        self._guards_art = folder_conventions(game.format).designs_cards
        self._back_ids, self._telling_backs = back_ids(deck), deck.telling_backs
        fronts, backs = (card.front for card in deck.cards), self._back_ids
        self._telling = {} if theme.floods else {**telling_fills(backs), **telling_fills(fronts)}
        self._backs: dict[CardBack, Component] = {}
        self._painter = lru_cache(maxsize=32)(self._new_painter)
        self._in_boxes = cache(self._with_layout)
        self._planners: dict[str, DeckPlanner] = {}

    def deck(self) -> Deck:
        """Draw all the cards, and give them as a deck."""
        deck = replace(self._empty, cards=map_collecting(self.card, self._cards))
        for planner in self._planners.values():
            planner.close()
        back = self._design.back
        # A back whose boxes have fixed places would not fit a box's wall.
        if not back or not {"title", "deck"} <= back.roles or any(e.box for e in back.elements):
            return deck
        return replace(deck, cover=partial(self._cover, back), fonts=back.fonts)

    def _cover(self, back: FilledLayout, panel: Box, title: str, name: str) -> Drawing:
        """Paint the back on a wall of the box. With no title to frame, only its ground is."""
        face, box = self._design.titled(back, title, name), Box(0, 0, *panel[2:])
        theme = self._theme.with_fonts(*back.fonts)
        elements, text_of = DeckPlanner((), box, theme).placed(BoxedSide(back, face))
        shown = tuple(e for e in elements if title or box_of(e, box).encloses(box.inset(1)))
        return Painter(box, theme, {}, None, Face()).drawing(shown, text_of)

    def card(self, card: Card) -> Component:
        """Draw one card, with its back."""
        art = self._side(card.front, card.source)
        back = None if card.back is None else self._back(card.back, card.source)
        return Component(card.id, self._kind, art, card.name, card.count, back, card.source)

    def _side(self, side: Face | FilledLayout, source: Source, which: str = "front") -> Drawing:
        if isinstance(side, Face) and not side.layout:
            if self._piece:
                return self._piece.draw(side, source)
            image = side.image
            if image and side == Face(image=image) and stated_bleed(image, self._box) is not None:
                return drawing(self._box, whole_card(image, self._box, "image"), bleed=BLEED)
        try:
            return self._painted(self._in_boxes(side), which)
        except GameError as refusal:
            raise GameError(*(_on_card(found, source) for found in refusal.findings)) from None

    def _with_layout(self, side: Face | FilledLayout) -> BoxedSide:
        if isinstance(side, FilledLayout):
            return BoxedSide(side)
        return BoxedSide(self._design.of(side), side, self._design.sorts)

    def _painted(self, side: BoxedSide, which: str) -> Drawing:
        """Paint a side. Those that are called alike, such as `front`, are planned together."""
        layout, face = side.layout, side.face
        elements, text_of = layout.elements, cast(TextOf, attrgetter("text"))
        if layout.holders is not None:
            if which not in self._planners:
                alike = {"front": [card.front for card in self._cards], "back": self._back_ids}
                sides = alike.get(which, ())
                fellows = [self._in_boxes(s) for s in sides if isinstance(s, Face | FilledLayout)]
                theme = self._theme.with_fonts(*layout.fonts)
                self._planners[which] = DeckPlanner(
                    fellows, self._box, theme, self._columns, guards_art=self._guards_art
                )
            elements, text_of = self._planners[which].placed(side)
        if face and face.side and not (face.details or face.choices):
            elements = tuple(_sum_on_one_line(e, text_of(e)) for e in elements)
        painter = self._painter(layout.fonts, face and Face(colour=face.colour))
        return painter.drawing(elements, text_of)

    def _new_painter(self, fonts: tuple[str | None, str | None], face: Face | None) -> Painter:
        return Painter(self._box, self._theme.with_fonts(*fonts), self._telling, self._cut_as, face)

    def _back(self, back: CardBack, source: Source) -> Component:
        if back not in self._backs:
            if isinstance(back, Face | FilledLayout):
                art = self._side(back, source, "back")
            elif self._cut_as and isinstance(back, Picture):
                art = self._side(Face(image=back), source, "back")
            else:
                picture = back if isinstance(back, Picture) else self._own.picture
                art = self._usual_back(picture)
            name = self._empty.title or self._title
            drawn = Component(self._back_ids[back], BACK, art, name, source=source)
            self._backs[back] = replace(drawn, is_telling=back in self._telling_backs)
        return self._backs[back]

    def _usual_back(self, picture: Picture | None) -> Drawing:
        try:
            if not picture and (back := self._design.back):
                titles = self._design.titled(back, self._title, self._empty.title)
                return self._painted(self._in_boxes(titles), "pattern")
            return card_back(self._empty, self._title, self._box, picture, self._theme).drawing
        except GameError as refusal:
            fix = Advice("It is for the cards' backs. Change ", Setting("title"), ", or the back.")
            findings = located(refusal.findings, self._settings)
            raise GameError(*(replace(found, fix=fix) for found in findings)) from None


def _sum_on_one_line(element: Element, text: StyledText) -> Element:
    box = element.box if element.shows == "text" else None
    is_sum = box and lines_allowed(plain(text), box[2]) == 1
    return element._replace(lines=1) if is_sum else element


def _on_card(found: Finding, row: Source) -> Finding:
    """Put a fault at the card's row. A letter that cannot be set keeps its column."""
    column = found.source.column
    if not column or found.code == "text-too-long":
        return replace(found, source=row)
    option = NO_CHOICES.option(f"{column}={NOTE}")
    return found.adding(Advice("Or leave the column out, with ", option, "."))
