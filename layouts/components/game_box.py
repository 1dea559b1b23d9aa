"""The box for a game's decks and pieces: a tuck box, or else a tray with a lid."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from playpress.content.model.game import AnyGame
from playpress.layouts.components.badges import Badge, badges
from playpress.layouts.components.card_backs import pattern
from playpress.layouts.components.motifs import credit_line, logo, rays
from playpress.layouts.components.nets import cut_line, flap, fold_line, glue_tab
from playpress.layouts.components.parts import Deck, Parts
from playpress.layouts.components.seams import SHEET_HEIGHT, SHEET_WIDTH
from playpress.layouts.drawing.colours import WHITE, darker, lighter
from playpress.layouts.drawing.component_kind import BOX
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.icons import icon
from playpress.layouts.drawing.outlines import circle, polygon, rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Path,
    Shape,
    clipped,
    drawing,
    moved,
    turned,
)
from playpress.layouts.drawing.text import fit, fit_if_room
from playpress.layouts.drawing.theme import Theme

CLEARANCE = 1.5  # room to spare round the cards
DEPTH_STEP = 3.0  # depths go in steps, so that a few more cards still fit the box one has
SHALLOWEST = 9.0
GLUE, TUCK = 8.0, 14.0
FACT_WIDTH = 42.0
CREDIT = 9.5  # the height of its label
SMALLEST = (44.0, 67.0)  # the floor of a box, which has room for a title
BACKING, STANDEE = 0.6, 4.0  # the thickness of a cereal box behind a piece, and of a glued standee
LOOSE = 1.5  # pieces that are tipped in take this much more room than they would in layers
LID, PLAY = 24.0, 1.5  # the deepest that a lid is, and how much larger it is than its tray
TAB = 12.0


class Net(NamedTuple):
    """A box laid flat. Left to right: back, side, front, side, and a strip for glue."""

    width: float
    height: float
    depth: float

    @property
    def box(self) -> Box:
        round_the_walls = 2 * (self.width + self.depth)
        return Box(0, 0, round_the_walls + GLUE, self.height + 2 * (self.depth + TUCK))

    @property
    def walls(self) -> list[Box]:
        walls, x = [], 0.0
        for width in (self.width, self.depth) * 2:
            walls.append(Box(x, self.depth + TUCK, width, self.height))
            x += width
        return walls

    @property
    def lids(self) -> tuple[Box, Box]:
        """The top and bottom lids. Both hinge on the back, so that no fold crosses the front."""
        top = Box(0, TUCK, self.width, self.depth)
        return top, top.moved(0, self.depth + self.height)

    @property
    def fits_a_sheet(self) -> bool:
        short, long = sorted((self.box.width, self.box.height))
        return short <= SHEET_HEIGHT and long <= SHEET_WIDTH


class Tray(Net):
    """An open box laid flat: a floor, with a wall on each edge."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width + 2 * self.depth, self.height + 2 * self.depth)

    @property
    def lid(self) -> "Tray":
        return Tray(self.width + PLAY, self.height + PLAY, min(self.depth, LID))


def depth_for(stack: float) -> float:
    """Choose the depth of a box for a stack of that height."""
    return max(SHALLOWEST, math.ceil((stack + CLEARANCE) / DEPTH_STEP) * DEPTH_STEP)


def nets_for(deck: Deck, thickness: float) -> tuple[Net, int] | None:
    """Give the net for a deck, and the fewest boxes of it that hold the cards.

    The result is None if no sheet is large enough.
    """
    card = deck.cards[0].drawing
    for boxes in range(1, deck.count + 1):
        depth = depth_for(math.ceil(deck.count / boxes) * thickness)
        net = Net(card.width + CLEARANCE, card.height + CLEARANCE, depth)
        if net.fits_a_sheet:
            return net, boxes
        if depth == SHALLOWEST:
            break
    return None


def tuck_box(deck: Deck, game: AnyGame, thickness: float, theme: Theme) -> Component | None:
    """Draw the box for a deck, or give None if it fits no sheet.

    `thickness` is that of one finished card.
    """
    if not (found := nets_for(deck, thickness)):
        return None
    net, count = found
    art = tuck_box_art(net, deck, game, theme)
    name = theme.words("names.box", deck=deck.title or game.title)
    return Component(f"box/{deck.name}", BOX, art, name, count)


def tuck_box_art(net: Net, deck: Deck, game: AnyGame, theme: Theme) -> Drawing:
    """Draw a net in a deck's colour, with its lines."""
    artwork = box_artwork(net.walls, net.lids, deck, game, theme)
    return drawing(net.box, *artwork, *_lines(net, theme))


def box_artwork(
    walls: Sequence[Box], lids: Sequence[Box], deck: Deck, game: AnyGame, theme: Theme
) -> Iterator[Shape]:
    """Draw a box's back, left side, front and right side, and any top and bottom lid."""
    ink = theme.shades(deck.colour)
    back, left, front, right = walls
    yield from (Path(rectangle(panel), ink.flood) for panel in (*walls, *lids))
    yield from box_back(back, deck, game, theme)
    yield from box_front(front, deck, game, theme)
    name, style = deck.title or game.title, theme.with_fonts(*deck.fonts).display(15, ink.on_flood)
    for side, degrees in ((left, -90), (right, 90)):
        spine = Box.around(side.centre, side.height - 8, side.width - 2)
        yield turned(degrees, side.centre, fit(name, spine, style))
    if lids:
        top, bottom = lids
        yield fit(name, bottom.inset(3, 1), style)
        yield turned(180, top.centre, fit(name, top.inset(3, 1), style))


def box_back(back: Box, deck: Deck, game: AnyGame, theme: Theme) -> Iterator[Shape]:
    """Draw the deck's pattern, with whom the game is for and the credit."""
    facts = list(badges(game))
    if deck.cover:
        title, name = ("", "") if facts else (game.title, deck.title)
        yield clipped(back, moved(back[:2], *deck.cover(back, title, name).shapes))
    else:
        yield clipped(back, *pattern(back, deck.colour, deck.icons, theme))
    yield credit_line(back.inset(3).split_top(back.height - 6 - CREDIT)[1], theme)
    yield from _facts(facts, back, theme)


def box_front(front: Box, deck: Deck, game: AnyGame, theme: Theme) -> Iterator[Shape]:
    """Draw the game's title, and the deck's emblem and name."""
    if deck.cover:
        yield clipped(front, moved(front[:2], *deck.cover(front, game.title, deck.title).shapes))
        return
    ink = theme.shades(deck.colour)
    if theme.floods:
        shade = darker(ink.flood, 0.12) if ink.on_flood == WHITE else lighter(ink.flood, 0.2)
        yield clipped(front, rays(front.at(0.5, 0.55), front.height, (None, shade), 20))
    yield logo(game.title, front.part(0.05, 0.05, 0.9, 0.25), theme, 36, fact="title")
    yield from _emblem(deck, front.part(0.1, 0.33, 0.8, 0.46).fitting(1, 1), theme)
    style = theme.display(15, ink.on_flood)
    yield fit(deck.title, front.part(0.07, 0.82, 0.86, 0.14), style, fact="deck")


def _facts(facts: Sequence[Badge], back: Box, theme: Theme) -> Iterator[Shape]:
    """Draw the players, the age and the time on white labels, one below another."""
    width, style = min(back.width - 2, FACT_WIDTH), theme.bold(11)
    for n, badge in enumerate(facts):
        label = Box.around(back.at(0.5, 0.16 + n * 0.19), width, min(back.height * 0.16, 11))
        picture, words = label.inset(1.5, 0.2).split_left(label.height * 0.7, 0.5)
        figure = "".join(run.text for run in badge.figure)
        in_full = fit_if_room(f"{figure} {badge.caption}", words, style)
        yield Path(rectangle(label, label.height / 4), WHITE, theme.dark, 0.3)
        yield icon(badge.emoji, picture)
        yield in_full if in_full.shapes else fit_if_room(figure, words, style)


def _emblem(deck: Deck, box: Box, theme: Theme) -> Iterator[Shape]:
    """Draw the deck's icon in a ring.

    It shows no card, so that changing a card never calls for a new box.
    """
    ring = theme.sun.solid
    yield Path(circle(box.centre, box.width / 2), WHITE, ring, box.width * 0.04)
    yield icon(deck.icons[0] if deck.icons else "🃏", box.inset(box.width * 0.18))


def _lines(net: Net, theme: Theme) -> Iterator[Shape]:
    back, left, front, right = net.walls
    top, bottom = net.lids
    dust = min(net.depth + 5, net.width / 3)
    glue = flap(right.at(1, 0), right.at(1, 1), GLUE, 4)
    yield glue_tab(polygon(*glue), theme)
    flaps = [
        flap(top.at(0, 0), top.at(1, 0), TUCK, 5),
        flap(left.at(0, 0), left.at(1, 0), dust, 2.5),
        flap(right.at(0, 0), right.at(1, 0), dust, 2.5),
        glue,
        flap(right.at(1, 1), right.at(0, 1), dust, 2.5),
        flap(left.at(1, 1), left.at(0, 1), dust, 2.5),
        flap(bottom.at(1, 1), bottom.at(0, 1), TUCK, 5),
    ]
    yield cut_line(polygon(*(corner for corners in flaps for corner in corners)), theme)
    folds: list[tuple[Point, Point]] = [(corners[0], corners[-1]) for corners in flaps]
    folds += [(wall.at(0, 0), wall.at(0, 1)) for wall in (left, front, right)]
    folds += [(back.at(0, down), back.at(1, down)) for down in (0, 1)]
    yield from (fold_line(start, end, theme) for start, end in folds)


def boxes_for(parts: Parts, game: AnyGame, thickness: float, theme: Theme) -> list[Component]:
    """Draw the boxes for some parts, where a finished card is that thick.

    Decks that lie on a kind's own board each have a tuck box. Any other decks and pieces share.
    """
    if parts.board:
        return [box for deck in parts.decks if (box := tuck_box(deck, game, thickness, theme))]
    if not (sets := [each for each in parts.sets if has_a_box(each, parts)]):
        return []
    floor = _floor(sets)
    stack = sum(_height(each, floor, thickness) for each in sets)
    is_alone = not sets[1:] and sets[0] in parts.decks
    largest = max(sets, key=lambda each: (each in parts.decks, each.count))
    label = largest if is_alone else replace(largest, title="")
    name = theme.words("names.box", deck=label.title or game.title)
    if (net := Net(*floor, depth_for(stack))).fits_a_sheet:
        art = tuck_box_art(net, label, game, theme)
        return [Component(f"box/{label.name}" if is_alone else "box", BOX, art, name)]
    tray, copies = next(_trays(floor, stack))
    return [
        Component("tray", BOX, _tray_art(tray, label, game, theme, is_lid=False), name, copies),
        Component("lid", BOX, _tray_art(tray.lid, label, game, theme, is_lid=True), name, copies),
    ]


def has_a_box(deck: Deck, parts: Parts) -> bool:
    """Tell whether the shallowest box for one set among the parts fits a sheet."""
    if parts.board:
        return nets_for(deck, 0) is not None
    return Tray(*_floor([deck]), SHALLOWEST).lid.fits_a_sheet


def _floor(sets: Sequence[Deck]) -> tuple[float, float]:
    """Measure the least room in which each set can lie, with its longer side upright."""
    sizes = [SMALLEST, *(sorted(each.cards[0].drawing.box[2:]) for each in sets)]
    return max(size[0] for size in sizes) + CLEARANCE, max(size[1] for size in sizes) + CLEARANCE


def _height(deck: Deck, floor: tuple[float, float], thickness: float) -> float:
    """Measure how high a deck, or a set of pieces, lies on that floor."""
    art = deck.cards[0].drawing
    if not art.cut_as:
        return deck.count * thickness
    short, long = sorted((art.width, art.height))
    in_a_layer = max((floor[0] // short) * (floor[1] // long) / LOOSE, 1)
    layer = STANDEE if art.cut_as == "standee" else thickness + BACKING
    return math.ceil(deck.count / in_a_layer) * layer


def _trays(floor: tuple[float, float], stack: float) -> Iterator[tuple[Tray, int]]:
    """Yield each tray that holds the stack in piles side by side, with the fewest copies first."""
    for copies in count(1):
        for piles in (1, 2, 3):
            tray = Tray(piles * floor[0], floor[1], depth_for(stack / copies / piles))
            if tray.fits_a_sheet and tray.lid.fits_a_sheet:
                yield tray, copies


def _tray_art(tray: Tray, label: Deck, game: AnyGame, theme: Theme, *, is_lid: bool) -> Drawing:
    """Draw the outside of a lid, or of a tray, whose walls the lid leaves partly in view."""
    floor, ink = tray.box.inset(tray.depth), theme.shades(label.colour)
    edges = [(floor.corners[n - 1], floor.corners[n]) for n in (1, 2, 3, 0)]
    walls = [flap(*edge, tray.depth, 0) for edge in edges]
    shapes: list[Shape] = [Path(polygon(*wall), ink.flood) for wall in walls]
    shapes += [Path(rectangle(floor), ink.flood)]
    shapes += (box_front if is_lid else box_back)(floor, label, game, theme)
    for quarters, wall in enumerate(map(Box.holding, walls if is_lid else ())):
        spine = Box.around(wall.centre, math.dist(*edges[quarters]) - 8, tray.depth - 2)
        title = fit(game.title, spine, theme.with_fonts(*label.fonts).display(18, ink.on_flood))
        shapes.append(turned(90 * quarters + 180, wall.centre, title))
    outline, folds, reach = [], list(edges), min(TAB, tray.depth)
    for end, side in (walls[:2], walls[2:]):
        tabs = flap(end[0], end[1], reach, 2.5), flap(end[2], end[3], reach, 2.5)
        shapes += [glue_tab(polygon(*tab), theme) for tab in tabs]
        outline += [*tabs[0], *tabs[1], *side[1:3]]
        folds += [(tab[0], tab[-1]) for tab in tabs]
    shapes.append(cut_line(polygon(*outline), theme))
    return drawing(tray.box, *shapes, *(fold_line(*fold, theme) for fold in folds))
