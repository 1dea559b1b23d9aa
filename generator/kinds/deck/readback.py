"""Works out from its tables what the printed kit of a game of cards must show."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import partial

from playpress.content.kinds.deck.designs import DeckDesign
from playpress.content.kinds.deck.model import (
    CardBack,
    CardDeck,
    DeckGame,
    Face,
    FilledLayout,
    back_ids,
)
from playpress.content.model.art import LEAST_PICTURE, Picture
from playpress.content.model.choices import LETTERS
from playpress.content.model.text import Run, plain
from playpress.content.model.theme import PieceShape
from playpress.kinds.deck.overlaps import covered_share, fill_surely_shows, lies_under_words
from playpress.layouts.drawing.cuts import SHAPED
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.text import SMALLEST
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.validator.readback.expected import (
    ExpectedComponent,
    ExpectedKit,
    Fact,
    Facts,
    HasColour,
    HasImage,
    HasSymbol,
    HasText,
    back_facts,
)

# A layout may lay boxes over a picture, until too little of it is left to tell it by.
MOST_HIDDEN_ICON, MOST_HIDDEN_PICTURE = 0.1, 0.35
WHOLE = re.compile("-?[0-9]{1,15}")
PARTS = {"card": (KitPart.CARDS, "card"), "board": (KitPart.BOARD, "board")}


def expect_deck(game: DeckGame, theme: Theme) -> ExpectedKit:
    """List the cards, pieces, boards, backs, boxes and counts that the read-back must find."""
    components: dict[str, ExpectedComponent] = {}
    backs: dict[str, ExpectedComponent] = {}
    for deck in game.sets:
        size, ids = deck.card_size or game.look.card_size, back_ids(deck)
        design = DeckDesign(game, deck)
        part, noun = PARTS.get(deck.shape, (KitPart.PIECES, "piece"))
        wanted = partial(ExpectedComponent, part, size=size, shape=deck.cut_as)
        for card in deck.cards:
            facts = _side(card.front, deck, game, theme, design)
            name, back = f"The {noun} {card.name}", None if card.back is None else ids[card.back]
            components[card.id] = wanted(name, facts, card.count, back, source=card.source)
        called, telling = deck.title or game.title, deck.telling_backs
        for side, back in ids.items():
            facts = _back(side, deck, game, theme, design)
            backs[back] = wanted(f"The back of {called}", facts, None, is_telling=side in telling)
        if deck.shape == "card":
            titles = {"title": HasText(game.title), "deck": HasText(deck.title)}
            components[f"box/{deck.name}"] = ExpectedComponent(
                KitPart.BOX, f"The box for {called}", titles, None, optional=True
            )
    for name in ("box", "tray", "lid"):
        title = {} if name == "tray" else {"title": HasText(game.title)}
        components[name] = ExpectedComponent(KitPart.BOX, f"The {name}", title, None, optional=True)
    stated = game.stated_counts
    for card in game.designs if game.rulebook else ():
        cells = (card.columns | card.shown_columns | {"count": str(card.count)}).items()
        stated |= {
            f"{card.id}/{column}": int(cell) for column, cell in cells if WHOLE.fullmatch(cell)
        }
    return ExpectedKit(components, backs, stated, answers=dict(_answers(game)))


def _answers(game: DeckGame) -> Iterator[tuple[str, str]]:
    for card, back in game.flash_cards:
        for name, side in (("question", card.front), ("answer", back)):
            words = plain(side.text or side.title) if isinstance(side, Face) else card.name
            yield f"{card.id}/{name}", words


def _back(
    back: CardBack, deck: CardDeck, game: DeckGame, theme: Theme, design: DeckDesign
) -> Facts:
    if isinstance(back, Face | FilledLayout):
        return _side(back, deck, game, theme, design)
    if isinstance(back, Picture):
        return {"image": HasImage(back, cover=True)} if deck.cut_as else {"picture": HasImage(back)}
    themed = game.themed_back(deck)
    titles: Facts = {"title": HasText(game.title), "deck": HasText(deck.title)}
    if themed.picture or not design.back:
        return back_facts(themed, titles, theme)
    icon: Facts = {"icon": HasImage(themed.icon, in_medallion=True)} if themed.icon else {}
    return {name: f for name, f in {**titles, **icon}.items() if name in design.back.roles}


def _side(
    side: Face | FilledLayout, deck: CardDeck, game: DeckGame, theme: Theme, design: DeckDesign
) -> Facts:
    card = Box(0, 0, *(deck.card_size or game.look.card_size))
    if isinstance(side, FilledLayout):
        return dict(_layout_facts(side, card, deck.cut_as, theme))
    facts = dict(
        _face(side, () if deck.cut_as and not side.layout else design.of(side).roles, theme)
    )
    if side.image and not (side.layout or deck.cut_as):
        facts["image"] = HasImage(side.image, cover=True, least=LEAST_PICTURE)
    if not side.layout:
        is_suit = side.icon and not deck.cut_as and "symbol" not in design.of(side).roles
        return {name: fact for name, fact in facts.items() if name != "symbol" or not is_suit}
    # No cell holds these two, so a design of one's own may do without them.
    unshown = {"colour", "symbol"} - side.layout.roles
    own = _layout_facts(side.layout, card, deck.cut_as, theme)
    return {name: fact for name, fact in (*facts.items(), *own) if name not in unshown}


def _face(face: Face, roles: Container[str], theme: Theme) -> Iterator[tuple[str, Fact]]:
    """Yield every cell of a face. One whose role is among the design's goes without its heading."""
    yield "title", HasText.of(face.title)
    yield "text", HasText.of(face.text)
    yield "number", HasText(face.number)
    if face.colour:
        yield "colour", HasColour(face.colour.hex, face.colour.name)
        if symbol := theme.symbol(face.colour):
            yield "symbol", HasSymbol(symbol)
    if face.icon:
        yield "icon", HasImage(face.icon, in_medallion=True)
    if face.image:
        yield "image", HasImage(face.image, cover=True)
    if face.side:
        yield "side", HasText(theme.words(f"flash.{face.side}"))
    for letter, choice in zip(LETTERS, face.choices, strict=False):
        yield f"choice/{letter}", HasText.of((Run(letter), *choice))
    for number, detail in enumerate(face.details, 1):
        name, has_place = f"detail/{number}", bool(detail.role) and detail.role in roles
        if detail.picture:
            yield name, HasImage(detail.picture)
        elif has_place and detail.icons:
            yield from ((f"{name}/{n}", HasImage(art)) for n, art in enumerate(detail.icons, 1))
        else:
            label = () if has_place else detail.label
            yield name, HasText.of(label + detail.text, label and detail.text + label)


def _layout_facts(
    layout: FilledLayout, card: Box, shape: PieceShape | None, theme: Theme
) -> Iterator[tuple[str, Fact]]:
    """Yield what each box must show. Boxes that flow make room for each other, and hide nothing."""
    flows, left_out = layout.holders is not None, _left_out(layout, theme.ink_name)
    fixed = replace(layout, elements=tuple(e for e in layout.elements if e.box or not flows))
    for element in (e for e in layout.elements if e.name not in left_out):
        place = fixed.elements.index(element) if element.box or not flows else None
        has_art = place is not None and (element.icon or element.picture)
        hidden = covered_share(fixed, place or 0, card, shape) if has_art else 0
        if element.text:
            text = replace(
                HasText.of(element.text),
                smallest=min(element.smallest, SMALLEST),
                is_backdrop=place is not None and lies_under_words(fixed, place, card),
                box=element.name,
                is_shadowed=bool(element.shadow),
            )
            yield f"{element.name}.text", text
        if element.opacity < 1:  # its art is neither its own colour nor that of its ground
            continue
        if element.icon and hidden <= MOST_HIDDEN_ICON and not (element.repeat and element.gap < 0):
            yield f"{element.name}.icon", HasImage(element.icon, times=element.repeat)
        if element.picture and hidden <= MOST_HIDDEN_PICTURE:
            yield f"{element.name}.picture", HasImage(element.picture, cover=True)
        if element.fill and not element.quiet:
            is_plain = theme.floods and shape not in SHAPED and not flows
            shows = is_plain and fill_surely_shows(fixed, place or 0, card)
            yield f"{element.name}.fill", HasColour(element.fill, may_be_covered=not shows)


def _left_out(layout: FilledLayout, ink: str) -> set[str]:
    """Name the boxes that are for another ink or that show a role, and all that are in them."""
    names = {e.name for e in layout.elements if e.shows or (e.ink and ink not in e.ink)}
    while within := {each.name for each in layout.elements if each.parent in names} - names:
        names |= within
    return names
