"""Gives each card that has no colour the colour and the symbol of its type or faction."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from playpress.content.files.spelling import name_key
from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.kinds.deck.card_schema import column_heading
from playpress.content.kinds.deck.model import Card, CardDeck, CardInDeck, DeckGame, Face
from playpress.content.kinds.deck.usual_headings import COLOUR, FACTION, IN_ENGLISH, SUIT, USUAL
from playpress.content.model.art import Emoji
from playpress.content.model.findings import NOWHERE
from playpress.content.model.game import Colour
from playpress.content.reading.game_format import GameInput

LOOKS = {(look["hex"], symbol): look["for"].split() for symbol, look in USUAL["looks"].items()}
UNLIKE = 7  # the first looks, which differ the most
KeyPath = tuple[str, ...]
BLACK, RED = Colour("black suit", "#20222b", None), Colour("red suit", "#c8202f", None)
SUITS = {"♠": ("spade", BLACK), "♥": ("heart", RED), "♦": ("diamond", RED), "♣": ("club", BLACK)}


def coloured_by_type(
    drafts: list[CardInDeck], assets: DeckAssets, stated: Mapping[str, str]
) -> list[CardInDeck]:
    """Colour the cards by their faction, or else by the first type that has few enough names.

    Those that `[theme.types]` has `stated` keep their symbols. A suit gives its sign in any case.
    """
    suited = _columns_of_suits([card for _, card in drafts])
    drafts = [(deck, _with_suit(card, suited)) for deck, card in drafts]
    cards = [card for _, card in drafts if isinstance(card.front, Face) and not card.front.colour]
    keys = sorted(
        {key for card in cards for key in card.cells if key.startswith("type ")}, key=_rank
    )
    for key in keys:
        names = sorted({name_key(card.cells[key]) for card in cards if key in card.cells})
        own = {n: _for_print(assets.colour(n, NOWHERE)) for n in names if assets.is_named(n)}
        if 2 * len(own) <= len(names):  # so Wit, beside Might and Grace, is not Dutch for white
            own = {n: c for n, c in own.items() if n not in IN_ENGLISH or c.source != NOWHERE}
        if len(names) - len(own) <= len(LOOKS):
            colours = own | chosen_colours([name for name in names if name not in own])
            colours |= {n: replace(c, hex=stated[n]) for n, c in colours.items() if n in stated}
            for name in names if key in suited else ():
                if (suit := _suit(name)) and colours[name].source == NOWHERE:
                    _, colours[name] = SUITS[suit]
            return [(deck, _coloured(card, key, colours)) for deck, card in drafts]
    return drafts


def look_keys(
    deck: CardDeck, game: DeckGame, inputs: GameInput
) -> tuple[KeyPath, KeyPath, dict[KeyPath, tuple[str, str]]]:
    """Give the keys for a deck's design and colour, and for each of its types with name and hex."""
    is_alone = len(game.decks) == 1 and not deck.source.file and inputs.format.lone_table
    types = {
        ("theme", "types", card.front.colour.name): (str(cell), card.front.colour.hex)
        for card in deck.cards
        if isinstance(card.front, Face) and card.front.colour and "colour" not in card.cells
        for key, cell in card.cells.items()
        if key.startswith("type ") and name_key(cell) == card.front.colour.name
    }
    design = ("design",) if is_alone else ("decks", deck.name, "design")
    return design, ("theme", "backs", deck.name, "colour"), dict(sorted(types.items()))


def _rank(key: str) -> tuple[bool, bool, str]:
    """Sort the columns that might colour cards, whatever their order in the table."""
    heading = column_heading(key)
    is_first = COLOUR.fullmatch(heading) or FACTION.fullmatch(heading)
    return not is_first, heading not in ("type", "cardtype"), heading


def _for_print(colour: Colour) -> Colour:
    shade = USUAL["colours"].get(IN_ENGLISH.get(colour.name, colour.name), colour.hex)
    return replace(colour, hex=shade) if colour.source == NOWHERE else colour


def chosen_colours(names: Sequence[str]) -> dict[str, Colour]:
    """Choose a colour for each name by the name itself, so that a new type seldom moves another."""
    looks, chosen = list(LOOKS), dict[str, tuple[str, str]]()
    for look, usual in LOOKS.items():
        if name := next((name for name in names if name.removesuffix("s") in usual), None):
            chosen[name] = look
    for name in (name for name in names if name not in chosen):
        start = zlib.crc32(name.encode()) % UNLIKE
        order = (*looks[start:UNLIKE], *looks[:start], *looks[UNLIKE:])
        chosen[name] = next((look for look in order if look not in chosen.values()), order[0])
    return {name: Colour(name, *look) for name, look in chosen.items()}


def _coloured(card: Card, key: str, colours: dict[str, Colour]) -> Card:
    face, name = card.front, name_key(card.cells.get(key, ""))
    if not isinstance(face, Face) or not name:
        return card
    return replace(card, front=face._replace(colour=face.colour or colours.get(name)))


def _columns_of_suits(cards: Sequence[Card]) -> set[str]:
    """Find the columns of types that are headed as suits, or that name all four."""
    cells = {each for card in cards for each in card.cells.items() if each[0].startswith("type ")}
    return {
        key
        for key in dict(cells)
        if SUIT.fullmatch(column_heading(key))
        or SUITS.keys() <= {_suit(cell) for own, cell in cells if own == key}
    }


def _with_suit(card: Card, suited: set[str]) -> Card:
    suits = (_suit(cell) for key, cell in card.cells.items() if key in suited)
    suit = next(filter(None, suits), None)
    if not suit or not isinstance(card.front, Face) or card.front.icon:
        return card
    return replace(card, front=card.front._replace(icon=Emoji(suit)))


def _suit(cell: str) -> str | None:
    """Give the sign of the suit that a cell names, if it names one."""
    name = name_key(cell).rstrip("s\ufe0f")
    return next((sign for sign, (word, _) in SUITS.items() if name in (sign, word)), None)
