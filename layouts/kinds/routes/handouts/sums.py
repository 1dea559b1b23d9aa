"""Questions about making a Spot's number with Journey Cards."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playpress.content.kinds.routes.model import JourneyCard, Spot
from playpress.layouts.drawing.colours import WHITE
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import circle
from playpress.layouts.drawing.runs import Runs, runs_of
from playpress.layouts.drawing.shapes import Drawing, Path, Shape, drawing
from playpress.layouts.drawing.symbols import symbol
from playpress.layouts.drawing.text import label
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.elements import (
    captioned_box,
    lineup,
    pointer,
    ring,
    sign,
    writing_line,
)
from playpress.layouts.handouts.phrases import phrase, sentences
from playpress.layouts.handouts.worksheet import Question, lettered
from playpress.layouts.kinds.routes.handouts.thumbnails import RouteThumbnails

Way = tuple[tuple[JourneyCard, int], ...]
"""Each card that is played, and what it counts as: less than 0 if it is taken away."""


@dataclass(frozen=True)
class Hand:
    """Cards beside a Spot, and every way to make it that answers the question."""

    spot: Spot
    cards: tuple[JourneyCard, ...]
    ways: tuple[Way, ...]


@dataclass(frozen=True)
class Sums(Question[RouteThumbnails]):
    """A question whose parts are hands, two to a row."""

    hands: tuple[Hand, ...]

    @property
    def height(self) -> float:
        return 12 + 28 * math.ceil(len(self.hands) / 2)

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        rows = self.below_heading(box).rows(math.ceil(len(self.hands) / 2), 2)
        cells = (cell for row in rows for cell in row.columns(2, 4))
        for part, (hand, cell) in enumerate(zip(self.hands, cells, strict=False)):
            name, room = lettered(part, cell, thumbnails.theme)
            yield name
            yield from self.part(hand, room, thumbnails)

    def part(self, hand: Hand, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        """Draw one hand in its box."""
        yield lineup(spot_and_cards(hand, thumbnails), box, 2.5, across=0)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        return [
            either([sum_text(way, thumbnails.theme) for way in h.ways], thumbnails)
            for h in self.hands
        ]


@dataclass(frozen=True)
class WhichCards(Sums):
    """Asks the pupil to ring the cards that make a Spot's number."""

    skill = "which_cards"

    worked: bool = False
    """The first part is done already, for a pupil who cannot read what to do."""

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        return phrase(
            thumbnails.theme, "ask.which_cards_short" if self.worked else "ask.which_cards"
        )

    def part(self, hand: Hand, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        items = spot_and_cards(hand, thumbnails)
        if self.worked and hand is self.hands[0]:
            for card, _ in hand.ways[0]:
                place = len(items) - len(hand.cards) + hand.cards.index(card)
                art = items[place]
                items[place] = drawing(
                    art.box, *art.shapes, ring(art.box.inset(-0.7), thumbnails.theme)
                )
        yield lineup(items, box.inset(0, 0.8), 3, across=0)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        sums = zip(self.hands, super().answers(thumbnails), strict=True)
        return [
            runs_of(_emblem(hand.spot, thumbnails.theme), "\u00a0") + ways for hand, ways in sums
        ]


@dataclass(frozen=True)
class AddUp(Sums):
    """Asks what some cards add up to."""

    skill = "add_up"

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        return phrase(thumbnails.theme, "ask.add_up")

    def part(self, hand: Hand, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        blank = Box(0, 0, 22, 22)
        empty = drawing(blank, Path(circle(blank.centre, 10.7), WHITE, thumbnails.theme.dark, 0.6))
        yield lineup([*equation(hand.ways[0], thumbnails), empty], box, across=0)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        return [runs_of(str(hand.spot.number)) for hand in self.hands]


@dataclass(frozen=True)
class WhatWild(Sums):
    """Asks what a Wild must count as to make a Spot's number."""

    skill = "wild"

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        return phrase(thumbnails.theme, "ask.wild")

    def part(self, hand: Hand, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        theme, mark = thumbnails.theme, Box(0, 0, 6, 6)
        query = drawing(mark, label("?", mark.centre, theme.display(20)))
        sum_, answer = box.split_left(box.width - 16.5, 2.5)
        spot = thumbnails.spot(hand.spot.colour, hand.spot.number)
        yield lineup([*equation(hand.ways[0], thumbnails), spot], sum_, 0.8, across=0)
        yield lineup([captioned_box(query, theme, 14)], answer)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        wilds = (term for hand in self.hands for term in hand.ways[0] if not term[0].number)
        return [runs_of(str(value)) for _, value in wilds]


@dataclass(frozen=True)
class AddAndSubtract(Sums):
    """Asks for a sum that makes a Spot's number by adding and taking away cards."""

    skill = "subtract"

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        return phrase(thumbnails.theme, "ask.subtract")

    def part(self, hand: Hand, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        cards, line = box.split_top(box.height - 9.5)
        spot = thumbnails.spot(hand.spot.colour, hand.spot.number, 24)
        items = [spot, pointer(thumbnails.theme, 10), *map(thumbnails.card, hand.cards)]
        yield lineup(items, cards, 3, across=0)
        yield from _blank_sum(hand.spot.number, line.inset(0, 0.4), thumbnails.theme)

    @property
    def height(self) -> float:
        return 44


@dataclass(frozen=True)
class EveryWay(Question[RouteThumbnails]):
    """Asks for every way to make a Spot's number from one hand."""

    skill = "every_way"

    hand: Hand
    wild_max: int = 0

    @property
    def height(self) -> float:
        return 41 if len(self.hand.ways) <= 3 else 47

    def instruction(self, thumbnails: RouteThumbnails) -> Runs:
        return phrase(thumbnails.theme, "ask.every_way", count=len(self.hand.ways))

    def reminder(self, thumbnails: RouteThumbnails) -> Runs:
        said = [phrase(thumbnails.theme, "ask.every_way_rules")]
        if any(len(way) == 1 for way in self.hand.ways):
            said.append(phrase(thumbnails.theme, "ask.one_card"))
        if any(card.number is None for card in self.hand.cards):
            key = "ask.with_wild_capped" if self.wild_max else "ask.with_wild"
            said.append(phrase(thumbnails.theme, key, most=self.wild_max))
        return sentences(said)

    def heading(self, box: Box) -> Box:
        return Box(box.x, box.y + 0.5, box.width - 58, 9 if len(self.hand.ways) <= 3 else 13)

    def draw(self, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
        left, lines = box.split_left(self.heading(box).width, 3)
        cards = left.split_top(self.heading(box).height, 1.5)[1]
        yield lineup(spot_and_cards(self.hand, thumbnails), cards, 1.5)
        for cell in lines.rows(len(self.hand.ways)):
            yield from _blank_sum(self.hand.spot.number, cell.inset(0, 0.4), thumbnails.theme)

    def answers(self, thumbnails: RouteThumbnails) -> Sequence[Runs]:
        return [sentences([sum_text(way, thumbnails.theme) for way in self.hand.ways], ";\u00a0 ")]


def spot_and_cards(hand: Hand, thumbnails: RouteThumbnails) -> list[Drawing]:
    """List the drawings of a hand's Spot, an arrow and its cards."""
    spot = thumbnails.spot(hand.spot.colour, hand.spot.number, 22)
    return [spot, pointer(thumbnails.theme), *map(thumbnails.card, hand.cards)]


def equation(way: Way, thumbnails: RouteThumbnails) -> list[Drawing]:
    """List the drawings of the cards with their signs between them, and then an equals sign."""
    items = []
    for card, value in way:
        items += [sign("+" if value > 0 else "−", thumbnails.theme), thumbnails.card(card)]
    return [*items[1:], sign("=", thumbnails.theme)]


def sum_text(way: Way, theme: Theme) -> Runs:
    """Write a way as a sum that no line end splits, such as `5 + 4 − 2`."""
    terms = []
    for card, value in way:
        wild = theme.words("handouts.key.wild", number=abs(value))
        terms += ["+" if value > 0 else "−", str(card.number) if card.number else wild]
    return runs_of(" ".join(terms[1:]).replace(" ", "\u00a0"))


def either(answers: Sequence[Runs], thumbnails: RouteThumbnails) -> Runs:
    """Join alternative answers with the word for "or"."""
    return sentences(answers, f" {thumbnails.theme.words('handouts.key.or')} ")


def _blank_sum(total: int, box: Box, theme: Theme) -> Iterator[Shape]:
    style, equals = theme.display(14), f"= {total}"
    line, end = box.split_left(box.width - 4 - 3 * len(str(total)) - 2, 1)
    yield writing_line(line, theme)
    yield label(equals, (end.x, end.bottom - 2.2), style, "left")


def _emblem(spot: Spot, theme: Theme) -> str | Drawing:
    """Draw the symbol of a Spot's colour, or give the colour's name if it has no symbol.

    The sheet may be in black and white, where a colour's name tells the teacher nothing.
    """
    name, box = theme.symbol(spot.colour), Box(0, 0, 10, 10)
    if name is None:
        return spot.colour.name
    return drawing(box, symbol(name, box.inset(1), theme.ink(spot.colour).deep))
