"""Every component of a game of decks."""

from dataclasses import replace
from itertools import cycle

from playpress.content.model.art import Picture
from playpress.content.model.deck import Card, CardDeck, DeckGame, Design, Face, Pattern, Reverse
from playpress.content.model.findings import GameError, Source
from playpress.content.model.ids import slug
from playpress.content.model.theme import Back
from playpress.layouts.components.card_backs import card_back
from playpress.layouts.components.deck.designed import designed_card
from playpress.layouts.components.deck.standard import StandardLayout
from playpress.layouts.components.parts import Deck, Parts, draw_each
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Component, Drawing
from playpress.layouts.drawing.theme import Theme

DECK_COLOURS = ("#2f3f8f", "#0f7b83", "#a8323e", "#6b3fa0", "#2f7a3d", "#b4560f", "#39424e")


def deck_parts(game: DeckGame, theme: Theme) -> Parts:
    return Parts(decks=draw_each(lambda deck: DeckArtist(game, deck, theme).deck(), game.decks))


def themed_back(game: DeckGame, deck: CardDeck) -> Back:
    """What `[theme.backs]` says of the deck, with a colour of its own if that names none."""
    own = next((back for name, back in game.look.backs.items() if slug(name) == deck.name), Back())
    colours = dict(zip((each.name for each in game.decks), cycle(DECK_COLOURS), strict=False))
    return replace(own, colour=own.colour or colours[deck.name])


def back_ids(deck: CardDeck) -> dict[Reverse, str]:
    """The back that all cards share is the deck's. Any other is named for its first card."""
    firsts = {card.back: card for card in reversed(deck.cards) if card.back is not None}
    return {
        back: f"back/{deck.name}"
        if len(firsts) == 1 or isinstance(back, Pattern)
        else card.id.replace("card/", f"back/{deck.name}--")  # no slug has two hyphens together
        for back, card in firsts.items()
    }


class DeckArtist:
    """Draws the cards of one deck, and each of their backs once."""

    def __init__(self, game: DeckGame, deck: CardDeck, theme: Theme) -> None:
        self._title, self._cards, self._theme = game.title, deck.cards, theme
        self._settings = deck.source if deck.source.file else game.source_of("game")
        self._box = Box(0, 0, *(deck.card_size or game.look.card_size))
        self._own = own = themed_back(game, deck)
        assert own.colour
        self._empty = Deck(deck.name, deck.title, (), own.colour, (own.icon,) if own.icon else ())
        self._standard = StandardLayout(game, self._box, own.colour, theme)
        self._back_ids = back_ids(deck)
        self._backs: dict[Reverse, Component] = {}

    def deck(self) -> Deck:
        return replace(self._empty, cards=draw_each(self.card, self._cards))

    def card(self, card: Card) -> Component:
        art = self._side(card.front, card.source)
        back = None if card.back is None else self._back(card.back, card.source)
        return Component(card.id, "card", art, card.name, card.count, back, card.source)

    def _side(self, side: Face | Design, source: Source) -> Drawing:
        if isinstance(side, Face):
            return self._standard.draw(side, source)
        return designed_card(side, self._box, self._theme, source)

    def _back(self, back: Reverse, source: Source) -> Component:
        if back not in self._backs:
            if isinstance(back, Face | Design):
                art = self._side(back, source)
            else:
                picture = back if isinstance(back, Picture) else self._own.picture
                art = self._usual_back(picture)
            name = self._empty.title or self._title
            self._backs[back] = Component(self._back_ids[back], "back", art, name, source=source)
        return self._backs[back]

    def _usual_back(self, picture: Picture | None) -> Drawing:
        try:
            return card_back(self._empty, self._title, self._box, picture, self._theme).drawing
        except GameError as refusal:
            fix = "It is for the cards' backs. Give another title in game.toml, or another back."
            findings = (
                found if found.file else replace(found, source=self._settings, fix=fix)
                for found in refusal.findings
            )
            raise GameError(*findings) from None
