"""A game of routes for two on one page: a small map, tables to throw a die on, and dealt hands."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playpress.content.kinds.routes.model import DestinationCard, JourneyCard, RouteGame, RouteMode
from playpress.content.model.game import DIE
from playpress.layouts.components.motifs import colour_emblem, plate
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.runs import spans_of
from playpress.layouts.drawing.shapes import Drawing, Shape
from playpress.layouts.drawing.text import fit
from playpress.layouts.kinds.routes.lessons.map_questions import destination_strip
from playpress.layouts.kinds.routes.lessons.maps import District, district_map
from playpress.layouts.kinds.routes.lessons.rules import rule_keys, rule_text
from playpress.layouts.kinds.routes.lessons.thumbnails import RouteThumbnails, pencil_mark
from playpress.layouts.kinds.routes.town.landmarks import lone_medallion
from playpress.layouts.lessons.elements import answer_box, lineup, ruled, writing_line
from playpress.layouts.lessons.page import Handout

HEAD = 11.0
TABLES, HANDS, RULES, TALLY = 56.0, 62.0, 13.0, 6.0
GAP = 1.5
MOST_ACROSS, LINE = 7, 12.5  # of the boxes for a hand


class DealtHand(NamedTuple):
    """The cards that one player begins with."""

    journeys: Sequence[JourneyCard]
    destinations: Sequence[DestinationCard]


@dataclass(frozen=True)
class DiceEdition:
    """A game of routes that fits one page, with tables to throw a die on in place of decks."""

    game: RouteGame
    """With only the attractions, Spots, cards and mode that the page has."""
    district: District
    journey: Sequence[JourneyCard]
    """Row by row. The first throw names the row, and the second the column."""
    destinations: Sequence[DestinationCard]
    """One for each face of the die."""
    hands: Sequence[DealtHand]

    @property
    def mode(self) -> RouteMode:
        return self.game.modes[0]


def one_page(edition: DiceEdition, paper: Box, thumbnails: RouteThumbnails) -> Drawing:
    """Draw the map, the dice tables, the players' hands and the heart of the rules."""
    handout, theme, mode = Handout(paper, thumbnails, HEAD), thumbnails.theme, edition.mode
    tally = TALLY if mode.ending == "deck" and not mode.taboo else 0
    hands = HANDS / 2 if mode.taboo else HANDS
    body, window = handout.body, edition.district.window
    room = body.height - (TABLES + RULES + tally + 3 * GAP)
    if room - hands - LINE >= body.width * window.height / window.width:
        hands += LINE  # which the map can spare
    town_room, rest = body.split_top(room - hands, GAP)
    seats, rest = rest.split_top(hands, GAP)
    tables, rest = rest.split_top(TABLES, GAP)
    counted, words = rest.split_top(tally)
    journey, destinations = tables.split_left(tables.width * 0.54, 5)
    title = "handouts.one_page"
    shapes = [
        *handout.heading(theme.words(f"{title}.title"), theme.words(f"{title}.ours")),
        *district_map(edition.district, town_room, theme, with_spots=True),
        *_journey_table(edition, journey, thumbnails),
        *_destination_table(edition, destinations, thumbnails),
        _brief_rules(edition, words, thumbnails),
    ]
    for seat, box in enumerate(seats.columns(len(edition.hands), 2)):
        shapes += _seat(edition, seat, box, thumbnails)
    if tally:
        deck = sum(card.count for card in edition.game.journey_deck(mode))
        shapes.append(ruled(counted.inset(0, 0.5), deck - len(edition.hands) * mode.hand, 1, theme))
    return handout.page(shapes)


def _journey_table(edition: DiceEdition, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
    theme, faces = thumbnails.theme, len(DIE)
    name, rest = box.split_top(4.6, 0.3)
    top, rest = rest.split_top(6, 0.5)
    side, grid = rest.split_left(6, 0.8)
    heads = [*side.rows(faces), *top.split_left(6, 0.8)[1].columns(faces)]
    yield fit(theme.words("handouts.one_page.journeys"), name, theme.display(11), "left")
    yield ruled(grid, faces, faces, theme)
    yield from (lineup([thumbnails.die(n)], h) for n, h in zip([*DIE, *DIE], heads, strict=True))
    for card, cell in zip(edition.journey, grid.grid(faces * faces, faces), strict=False):
        yield from _card(card, cell.inset(1, 0.7), thumbnails)


def _card(card: JourneyCard, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
    """Draw a card as a pupil writes it down: its symbol, and its number beside that."""
    theme, size = thumbnails.theme, min(box.height * 2.6, 24)
    if not card.colour:
        emblem = thumbnails.emblem(card)
        yield icon(emblem, box) if emblem else fit("?", box, theme.display(size))
        return
    emblem_box, number = box.split_left(box.width * 0.4, 0.2)
    yield colour_emblem(card.colour, emblem_box.fitting(1, 1).inset(0.3), theme)
    yield fit(str(card.number), number, theme.display(size))


def _destination_table(
    edition: DiceEdition, box: Box, thumbnails: RouteThumbnails
) -> Iterator[Shape]:
    theme, (name, rest) = thumbnails.theme, box.split_top(4.6, 0.6)
    yield fit(theme.words("handouts.one_page.new_trips"), name, theme.display(11), "left")
    for face, card, row in zip(DIE, edition.destinations, rest.rows(len(DIE), 0.4), strict=False):
        die, strip = row.split_left(7, 1.5)
        yield lineup([thumbnails.die(face)], die)
        yield destination_strip(card, strip, theme)


def _seat(
    edition: DiceEdition, seat: int, box: Box, thumbnails: RouteThumbnails
) -> Iterator[Shape]:
    theme, mode, hand = thumbnails.theme, edition.mode, edition.hands[seat]
    head, rest = box.inset(1.8, 1.4).split_top(7, 1.2)
    mark, name = head.split_left(7, 2)
    yield plate(box, theme, 2)
    yield lineup([pencil_mark(seat, theme)], mark)
    yield fit(theme.words("handouts.name"), name, theme.bold(10), "left", "bottom")
    yield writing_line(name, theme)
    if mode.taboo:
        yield ruled(rest, mode.rounds, 1, theme)
        return
    cards, goals = rest.split_top(rest.height - 12, 1.2)
    across = min(max(mode.hand, 4), MOST_ACROSS)
    lines = max(round(cards.height / LINE), math.ceil(mode.hand / across) + 1)
    yield ruled(cards, across, lines, theme)
    for card, cell in zip(hand.journeys, cards.grid(across * lines, across), strict=False):
        yield from _card(card, cell.inset(1, 0.7), thumbnails)
    trips, score = goals.split_left(goals.width - 17, 1.2)
    slots = trips.columns(len(hand.destinations) + 1, 1.2)
    yield from (answer_box(slot, theme) for slot in (*slots, score))
    for trip, slot in zip(hand.destinations, slots, strict=False):
        face = edition.destinations.index(trip) + 1
        ends = (lone_medallion(place, 10, theme) for place in trip.ends)
        yield lineup([thumbnails.die(face, 6), *ends], slot.inset(0.8), 0.3)
    points = theme.words("handouts.one_page.points")
    yield fit(points, score.inset(1, 0.4), theme.text(7.5), level="top")


def _brief_rules(edition: DiceEdition, box: Box, thumbnails: RouteThumbnails) -> Shape:
    """Repeat how a Spot is taken and how the game is won, in the words of the page of rules."""
    rules, style = rule_keys(edition.game, edition.mode), thumbnails.theme.text(10)
    keys = rules.get("taboo.most") or [rules["secure"][0], *rules["win"][:-1]]
    said = rule_text([*keys, "sheet.rest"], thumbnails)
    return fit(spans_of(said, style, thumbnails.theme.faces), box, style, "left")
