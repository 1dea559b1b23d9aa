"""What the tables of anyone's cards say must be on the paper."""

from collections.abc import Iterator

from playpress.content.model.art import Picture
from playpress.content.model.deck import CardDeck, DeckGame, Design, Face, Reverse, plain
from playpress.layouts.components.deck.boxes import bare_spots, hidden_share
from playpress.layouts.components.deck.parts import back_ids, themed_back
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.theme import Theme
from playpress.validator.readback.expected import (
    Bears,
    Expected,
    Fact,
    Facts,
    Painted,
    Says,
    Shows,
    Wanted,
)

# A layout may lay boxes over a picture, until too little of it is left to tell it by.
MOST_HIDDEN_ICON, MOST_HIDDEN_PICTURE = 0.1, 0.35


def expect_deck(game: DeckGame, theme: Theme) -> Expected:
    components: dict[str, Wanted] = {}
    backs: dict[str, Wanted] = {}
    for deck in game.decks:
        size, ids = deck.card_size or game.look.card_size, back_ids(deck)
        for card in deck.cards:
            facts = _side(card.front, Box(0, 0, *size), theme)
            back = None if card.back is None else ids[card.back]
            name = f"The card {card.name}"
            components[card.id] = Wanted("cards", name, facts, card.count, back, size, card.source)
        called = deck.title or game.title
        for side, back in ids.items():
            facts = _back(side, deck, game, theme)
            backs[back] = Wanted("cards", f"The back of {called}", facts, None, size=size)
        titles = {"title": Says(game.title), "deck": Says(deck.title)}
        box = Wanted("box", f"The box for {called}", titles, None, optional=True)
        components[f"box/{deck.name}"] = box
    counts = {deck.name: deck.count for deck in game.decks}
    return Expected(components, backs, counts | {"all": sum(counts.values())})


def _back(back: Reverse, deck: CardDeck, game: DeckGame, theme: Theme) -> Facts:
    if isinstance(back, Face | Design):
        return _side(back, Box(0, 0, *(deck.card_size or game.look.card_size)), theme)
    themed = themed_back(game, deck)
    if picture := back if isinstance(back, Picture) else themed.picture:
        return {"picture": Shows(picture)}
    ground = {"colour": Painted(themed.colour)} if theme.floods and themed.colour else {}
    return {"title": Says(game.title), "deck": Says(deck.title), **ground}


def _side(side: Face | Design, card: Box, theme: Theme) -> Facts:
    return dict(_face(side, theme) if isinstance(side, Face) else _design(side, card, theme))


def _face(face: Face, theme: Theme) -> Iterator[tuple[str, Fact]]:
    yield "title", Says(plain(face.title))
    yield "text", Says(plain(face.text))
    yield "number", Says(face.number)
    if face.colour:
        yield "colour", Painted(face.colour.hex, face.colour.name)
        if symbol := theme.symbol(face.colour):
            yield "symbol", Bears(symbol)
    if face.icon:
        yield "icon", Shows(face.icon)
    if face.image:
        yield "image", Shows(face.image, cover=True)


def _design(design: Design, card: Box, theme: Theme) -> Iterator[tuple[str, Fact]]:
    spots = bare_spots(design, card, theme)
    for place, element in enumerate(design.elements):
        hidden = hidden_share(design, place, card) if element.icon or element.picture else 0
        if element.text:
            yield f"{element.name}.text", Says(plain(element.text))
        if element.icon and hidden <= MOST_HIDDEN_ICON:
            yield f"{element.name}.icon", Shows(element.icon)
        if element.picture and hidden <= MOST_HIDDEN_PICTURE:
            yield f"{element.name}.picture", Shows(element.picture, cover=True)
        if element.fill and element.name in spots:
            yield f"{element.name}.fill", Painted(element.fill)
