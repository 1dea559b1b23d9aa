"""Chooses the design that suits a deck, and fills a design in for each side of its cards."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from pathlib import Path
from statistics import median_low
from typing import TYPE_CHECKING

from playpress.content.kinds.deck.assets import ColourNames
from playpress.content.kinds.deck.card_schema import column_heading
from playpress.content.kinds.deck.column_sorts import ColumnSort, column_sorts, most_on_a_card
from playpress.content.kinds.deck.layout_keys import DESIGN_NAMES, SORTS, plain_parsers
from playpress.content.kinds.deck.model import (
    LONGEST_STAT,
    Card,
    CardDeck,
    DeckGame,
    Detail,
    Face,
    FilledLayout,
)
from playpress.content.kinds.deck.usual_headings import RANK, SUIT
from playpress.content.lists.column_choices import BUILT_IN
from playpress.content.migrations.settings import folder_conventions
from playpress.content.model.findings import NOWHERE, FindingCollector, Source, map_collecting
from playpress.content.model.text import Run, plain
from playpress.content.reading.toml import parse_toml

if TYPE_CHECKING:
    from playpress.content.kinds.deck.layout import Layout

PLAINEST = "simple"
FEWEST_TRUMPS = 3  # figures on a card
PRICE = re.compile("cost|price|rent")
NEARLY_SQUARE = 0.85
LONGEST_PARTY, LONGEST_WORD = 220, 20  # letters


def design_file(name: str) -> Path:
    """Give the file of one of the designs that come with playpress."""
    return Path(__file__).parents[2] / "designs" / f"{name}.toml"


@cache
def shipped_design(name: str) -> Layout:
    """Parse one of the designs that come with playpress."""
    from playpress.content.kinds.deck.layout import Layout  # which brings Jinja with it

    file = design_file(name)
    boxes = parse_toml(file.read_text("utf-8"), Source(file.name), FindingCollector())
    return Layout(name, boxes, plain_parsers(ColourNames()))


def suited_design(cards: Sequence[Card]) -> str:
    """Choose a deck's design by what its cards have. The first rule that holds decides."""
    faces = [card.front for card in cards if isinstance(card.front, Face)]
    has = {part for face in faces for part in _parts_of(face)}
    sorts = {key: sort.shown_as for key, sort in column_sorts(faces).items()}
    rows = [[d for d in f.details if sorts.get(d.column) != "codes"] for f in faces]
    details = [detail for row in rows for detail in row if detail.role != "flavour"]
    figures = [sum(_is_short(d) and plain(d.text)[:1].isdigit() for d in row) for row in rows]
    headings = {column_heading(key) for card in cards for key in card.cells}
    has_ranks = any(SUIT.fullmatch(each) or RANK.fullmatch(each) for each in headings)
    has_rules = "text" in has or any(not (_is_short(d) or d.role) for d in details)
    is_bought = "points" in has or sum(bool(PRICE.search(each)) for each in headings) > 1
    is_compared = median_low(figures or [0]) >= FEWEST_TRUMPS and "pips" not in sorts.values()
    are_words = all(
        d.role in ("type", "credit") or not (d.label or d.column in sorts) for d in details
    )
    has_art = not has.isdisjoint(("image", "icon", "number"))
    texts = [plain(face.text) for face in faces]
    is_long = any(text.count("\n") > 1 or len(text) > LONGEST_PARTY for text in texts)
    is_word_list = has <= {"title", "words", "one_word"} and all(
        len(plain(face.title)) <= LONGEST_WORD for face in faces
    )
    rules = (
        ("side" in has, PLAINEST),
        ("number" in has and has_ranks, "playing"),
        (is_compared and not (has_rules or is_bought), "trumps"),
        ("attack" in has or "health" in has, "battler"),
        ("cost" in has or "points" in has, "tableau"),
        ("image" in has and not any(figures) and not is_long, "full-art"),
        (is_word_list or (not has_art and not any(figures) and is_long), "reference"),
        (not has_art and are_words, "party"),
        (bool(details), "tableau"),
    )
    return next((design for holds, design in rules if holds), PLAINEST)


def _is_short(detail: Detail) -> bool:
    return detail.is_stat if detail.label else len(plain(detail.text)) <= LONGEST_STAT


@lru_cache(maxsize=4096)
def _parts_of(face: Face) -> set[str]:
    """Name those of `PARTS` that a face has."""
    has = {part for part, value in zip(face._fields, face, strict=True) if value}
    has |= {detail.role for detail in face.details}
    has_body = face.text or face.choices or face.details
    shape = face.image.width / face.image.height if face.image else 0
    others = {
        "symbol": face.colour and face.colour.symbol,
        "art": face.image or face.icon,
        "wide_image": shape > NEARLY_SQUARE,
        "square_image": NEARLY_SQUARE < shape < 1 / NEARLY_SQUARE,
        "motif": face.image or face.icon or face.number,
        "rules": face.text or face.choices or not has.isdisjoint(("", "flavour")),
        "body": has_body,
        "words": has_body or face.title,
        "headings": face.details and any(detail.label for detail in face.details),
        "one_word": " " not in plain(face.title) and 0 < len(plain(face.title)) <= LONGEST_WORD,
        "bold": any(run.bold for run in face.text),
    }
    return has | {part for part, value in others.items() if value}


@lru_cache(maxsize=512)
def _filled(design: Layout, values: tuple[str, ...]) -> FilledLayout:
    """Fill in a shipped design. It asks so little that many cards share their boxes."""
    return design.filled(dict(zip(design.asked, values, strict=True)), NOWHERE)


class DeckDesign:
    """Fills in the design of one deck: its `own`, or else the one that it names."""

    def __init__(self, game: DeckGame, deck: CardDeck, own: Layout | None = None) -> None:
        self._game, self._deck, self._own = game, deck, own
        self._back = game.themed_back(deck)
        self._fronts = [card.front for card in deck.cards if isinstance(card.front, Face)]

    @cached_property
    def _layout(self) -> Layout:
        return self._own or shipped_design(self._deck.design or PLAINEST)

    @cached_property
    def sorts(self) -> dict[str, ColumnSort]:
        """What each of its further columns is shown as."""
        return column_sorts(self._fronts)

    @cached_property
    def _of_deck(self) -> dict[str, str]:
        palette = self._game.look.palette
        counts = most_on_a_card({k: sort.shown_as for k, sort in self.sorts.items()}, self._fronts)
        backs = (card.back for card in self._deck.cards if isinstance(card.back, Face))
        is_current = folder_conventions(self._game.format).designs_cards
        return dict.fromkeys((*BUILT_IN, *DESIGN_NAMES), "") | {
            **{f"deck_has_{part}": "yes" for part in set().union(*map(_parts_of, self._fronts))},
            **{f"count_of_{sort}": str(counts[sort]) for sort in SORTS},
            "deck_has_explanations": "yes" if is_current and any(b.details for b in backs) else "",
            "game": self._game.title,
            "deck": self._deck.name,
            "deck_colour": self._back.colour or "",
            "ink_colour": palette.ink,
            "border_colour": palette.border,
        }

    def _values(self, face: Face) -> dict[str, str]:
        usual = self._game.look.palette.sun if face.side == "answer" else self._back.colour
        texts = (face.text, *(detail.text for detail in face.details))
        return {
            **self._of_deck,
            **{d.role: plain(d.text) for d in reversed(face.details) if d.role},
            **{f"has_{part}": "yes" for part in _parts_of(face)},
            "number": face.number,
            "initial": next(filter(str.isalpha, plain(face.title)), "").upper()[:1],
            "side": face.side or "",
            "colour": face.colour.hex if face.colour else usual or "",
            "symbol": (face.colour and face.colour.symbol) or "",
            "letters": str(max(map(len, map(plain, texts)))),
        }

    def of(self, face: Face) -> FilledLayout:
        """Give the boxes in which one side of a card is shown."""
        if face.layout:
            return face.layout
        values = self._values(face)
        return _filled(self._layout, tuple([values[name] for name in self._layout.asked]))

    @cached_property
    def back(self) -> FilledLayout | None:
        """The deck's usual back, if its design has one to match the fronts."""
        layout = self._deck.back_layout
        if not layout and (self._own or self._deck.design):
            values = self._values(Face(icon=self._back.icon))
            cells = dict.fromkeys(self._layout.asked, "") | values
            layout = self._layout.filled(cells, self._deck.source, back=True)
        return layout if layout and layout.elements else None

    def titled(self, back: FilledLayout, title: str, name: str) -> Face:
        """Put a game's and a deck's title on a back, with the deck's icon, where it shows them."""
        named = (Detail((), (Run(name),), role="deck"),)
        return Face(
            (Run(title),) if title and "title" in back.roles else (),
            icon=self._back.icon if title and "icon" in back.roles else None,
            details=named if name and "deck" in back.roles else (),
            layout=back,
        )

    def filled_in(self) -> CardDeck:
        """Give the deck with its own design filled in, which may call for the game's files."""

        def side(face: Face, card: Card) -> Face:
            values = self._values(face)
            cells = {**values, **card.cells, "colour": values["colour"], "count": str(card.count)}
            return face._replace(layout=self._layout.filled(cells, card.source))

        def filled(card: Card) -> Card:
            front, back = card.front, card.back
            return replace(
                card,
                front=side(front, card) if isinstance(front, Face) else front,
                back=side(back, card) if isinstance(back, Face) else back,
            )

        cards = map_collecting(filled, self._deck.cards)
        return replace(self._deck, cards=cards, back_layout=self.back)
