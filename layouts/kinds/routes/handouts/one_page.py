"""A whole game of routes on one page: the map, two tables to throw dice on, hands and rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from playpress.content.kinds.routes.model import (
    PIN,
    Attraction,
    CardType,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
)
from playpress.content.model.game import DIE
from playpress.layouts.components.motifs import colour_symbol, plate
from playpress.layouts.drawing.colours import lighter
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.lines import Span, Style
from playpress.layouts.drawing.outlines import ellipse, joined, rectangle
from playpress.layouts.drawing.runs import runs_of, spans_of
from playpress.layouts.drawing.shapes import Drawing, Path, Shape
from playpress.layouts.drawing.stack import height_of, set_lines
from playpress.layouts.drawing.text import SMALLEST, fit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.handouts.elements import lineup, ruled, writing_line
from playpress.layouts.handouts.page import Handout
from playpress.layouts.kinds.routes.handouts.maps import District, Map
from playpress.layouts.kinds.routes.handouts.rules import (
    EMBLEMS,
    action_rules,
    rule_phrase,
    wild_rules,
)
from playpress.layouts.kinds.routes.handouts.thumbnails import RouteThumbnails

HEAD = 11.0
TABLES, HANDS = 47.0, 25.0
SETTINGS = ((10, "\n"), (9.2, "\n"), (8.5, "\n"), (8.5, " "))  # of the rules, roomiest first
MOST_BOXES = 6  # a larger hand is written on a line


@dataclass(frozen=True)
class DiceEdition:
    """A game of routes that fits one page, with tables to throw dice on in place of decks."""

    game: RouteGame
    """With only the attractions, Spots and cards that the page shows."""
    mode: RouteMode
    district: District
    journey: Sequence[Sequence[JourneyCard]]
    destinations: Sequence[Sequence[DestinationCard]]
    seats: int


def one_page(edition: DiceEdition, paper: Box, thumbnails: RouteThumbnails) -> Drawing:
    """Draw the map, the dice tables, the players' hands and the rules on one page."""
    handout, theme = Handout(paper, thumbnails, HEAD), thumbnails.theme
    body, window = handout.body, edition.district.window
    shared = body.height - TABLES - HANDS - 4.5  # by the map and the rules
    spare = shared - body.width * window.height / window.width
    rules, style, height = _fit_rules(edition, body.width, spare, thumbnails)
    town_room, rest = body.split_top(shared - height, 1.5)
    tables, rest = rest.split_top(TABLES, 1.5)
    hands, words = rest.split_top(HANDS, 1.5)
    journey, destinations = tables.split_left(57, 2)
    town, tags = Map(edition.district, town_room, theme), _tags(edition.district)
    seats = hands.columns(edition.seats, 1.5)
    return handout.page(
        [
            *handout.heading(
                theme.words("handouts.one_page.title"), theme.words("handouts.one_page.ours")
            ),
            town.ground(),
            *town.roads(),
            *town.attractions(beside_spots=True),
            *town.tags(tags),
            *town.spots(),
            *_journey_table(edition, journey, thumbnails),
            *_destination_table(edition, tags, destinations, thumbnails),
            *(shape for seat in seats for shape in _hand(edition.mode, seat, theme)),
            fit(rules, words, style, "left", "top"),
        ]
    )


def _fit_rules(
    edition: DiceEdition, width: float, spare: float, thumbnails: RouteThumbnails
) -> tuple[list[Span], Style, float]:
    """Choose how to set the rules, and give their spans, their style and their height.

    Each step has a line of its own if the map can spare the room, or else they run on.
    """
    for size, between in SETTINGS:
        style = thumbnails.theme.text(size)._replace(leading=1.12)
        rules = list(_rules(edition, style, between, thumbnails))
        height = height_of(set_lines(rules, width, style)) + 0.5
        if height <= spare:
            return rules, style, height
    return rules, style, min(height, 34)


def _tags(district: District) -> dict[Attraction, str]:
    """Give each attraction a letter, or a number if there are too many.

    These are quick to write down, and run from left to right so that they are quick to find.
    """
    places = sorted(district.places, key=lambda place: district.plan.places[place])
    lettered = len(places) <= len(ascii_uppercase)
    return {p: ascii_uppercase[n] if lettered else str(n + 1) for n, p in enumerate(places)}


def _table(title: str, box: Box, thumbnails: RouteThumbnails) -> tuple[list[Shape], list[Box]]:
    """Draw a table with a die at the head of each row and column.

    Its cells are returned too, in reading order.
    """
    name, rest = box.split_top(4.2, 0.3)
    top, rest = rest.split_top(5, 0.4)
    side, cells = rest.split_left(5, 0.4)
    heads = [*side.rows(len(DIE)), *top.split_left(5, 0.4)[1].columns(len(DIE))]
    shapes: list[Shape] = [
        fit(title, name, thumbnails.theme.display(10), "left"),
        ruled(cells, len(DIE), len(DIE), thumbnails.theme),
        *(lineup([thumbnails.die(n)], head) for n, head in zip([*DIE, *DIE], heads, strict=True)),
    ]
    return shapes, [cell for row in cells.rows(len(DIE)) for cell in row.columns(len(DIE))]


def _journey_table(edition: DiceEdition, box: Box, thumbnails: RouteThumbnails) -> Iterator[Shape]:
    theme = thumbnails.theme
    frame, cells = _table(theme.words("decks.journey"), box, thumbnails)
    yield from frame
    for card, cell in zip((card for row in edition.journey for card in row), cells, strict=False):
        inner = cell.inset(0.5, 0.7)
        if card.colour:
            emblem, number = inner.split_left(3.4, 0.1)
            ink = theme.ink(card.colour)
            if theme.symbol(card.colour):
                yield colour_symbol(card.colour, emblem, theme, ink.deep, read=False)
            else:
                yield Path(ellipse(emblem.fitting(1, 1)), ink.fill, theme.dark, 0.2)
            yield fit(str(card.number), number, theme.display(12, ink.deep))
        elif card.type is CardType.WILD or edition.mode.special_cards == "wild":
            yield fit("?", inner, theme.display(13))
        else:
            yield icon(EMBLEMS[card.type], inner)


def _destination_table(
    edition: DiceEdition, tags: Mapping[Attraction, str], box: Box, thumbnails: RouteThumbnails
) -> Iterator[Shape]:
    theme = thumbnails.theme
    frame, cells = _table(theme.words("handouts.one_page.destinations"), box, thumbnails)
    yield from frame
    # A cell holds five things, so every other one is shaded to show where it ends.
    shaded = (cell for n, cell in enumerate(cells) if sum(divmod(n, len(DIE))) % 2)
    yield Path(joined(rectangle(cell.inset(0.3), 1) for cell in shaded), lighter(theme.dark, 0.88))
    cards = (card for row in edition.destinations for card in row)
    gold = theme.shades(theme.palette.sun)
    for card, cell in zip(cards, cells, strict=False):
        ends, points = cell.inset(0.5, 0.6).split_left(cell.width - 5.6, 0.4)
        points = Box.around(points.centre, points.width, points.width + 0.4)
        for place, end in zip(card.ends, ends.columns(2, 0.3), strict=True):
            picture, letter = end.split_left(end.width - 3.4, 0.1)
            yield fit(tags[place], letter, theme.bold(10))
            yield icon(place.icon or PIN, picture)
        yield Path(rectangle(points, 2.1), gold.fill, theme.dark, 0.2)
        yield fit(str(card.points), points, theme.display(9, gold.on_fill))


def _hand(mode: RouteMode, box: Box, theme: Theme) -> Iterator[Shape]:
    yield plate(box, theme, 2)
    name, rest = box.inset(1.3, 1).split_top(5, 0.8)
    cards, goals = rest.split_top(8.6, 0.4)
    boxed = mode.hand <= MOST_BOXES and not mode.draw_instead
    yield ruled(cards, mode.hand if boxed else 1, 1, theme)
    trips, score = goals.split_left(goals.width * 0.68, 1)
    small = theme.text(SMALLEST)
    yield fit(theme.words("handouts.name"), name, small, "left", "top")
    yield writing_line(name, theme)
    for key, room in (("trips", trips), ("points", score)):
        yield fit(theme.words(f"handouts.one_page.{key}"), room, small, "left", "top")
        yield writing_line(room, theme)


def _rules(
    edition: DiceEdition, style: Style, between: str, thumbnails: RouteThumbnails
) -> Iterator[Span]:
    game, mode, theme = edition.game, edition.mode, thumbnails.theme
    turn = [
        "dice.secure_signed" if mode.subtraction else "dice.secure",
        "dice.draw" if mode.draw_instead else "dice.swap",
        "dice.complete",
    ]
    wilds = [key for key in wild_rules(game, mode) if key != "all_wild"]
    thrown = sum(card.count for card in game.journey_deck(mode))
    paragraphs = {
        "ready": ["dice.ready"],
        "choose": turn,
        "wild": wilds,
        "special": action_rules(game, mode),
        "win": [f"goal_{mode.ending}"],
    }
    limits = [theme.words("handouts.routes.dice.markers", count=game.markers)]
    if mode.ending == "deck":
        limits.append(theme.words("handouts.routes.dice.throws", count=thrown))
    for name, keys in paragraphs.items():
        if not keys:
            continue
        gap = between if name == "choose" else " "
        yield Span(theme.words(f"handouts.one_page.{name}"), theme.bold(style.size))
        for key in keys:
            yield from spans_of(
                runs_of(gap) + rule_phrase(key, mode, thumbnails), style, thumbnails.theme.faces
            )
        yield Span(
            "\n" if name in ("ready", "choose") else " " if name == "win" else between, style
        )
    yield Span(" ".join(limits), style)
