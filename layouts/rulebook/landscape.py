"""The sky, hills and animals of covers and tailpieces."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from playpress.content.model.theme import Player
from playpress.layouts.components.motifs import rays
from playpress.layouts.components.scenery import Scenery, rolling_land
from playpress.layouts.drawing.colours import WHITE, darker, lighter
from playpress.layouts.drawing.geometry import Box, Point
from playpress.layouts.drawing.icons import faded, icon
from playpress.layouts.drawing.outlines import Outline, circle, ellipse, joined, outline, rectangle
from playpress.layouts.drawing.shapes import Group, Path, Shape, clipped, group, moved, stroke
from playpress.layouts.drawing.theme import Theme

LOWEST_MEADOW = 30.0
TREES = (0.07, 0.16, 0.84, 0.93)  # across a tailpiece
TREES_ON_A_STRIP = (0.04, 0.12, 0.23, 0.31, 0.44, 0.52, 0.61, 0.73, 0.84, 0.95)
WHOLE_ANIMALS = ("owl",)  # the pictures of the others are only heads
PALER = 0.45  # by which a large picture is faded, when ink is saved


def paint(shape: Outline, colour: str, theme: Theme, width: float = 0.45) -> Path:
    """Fill an outline with flat colour or, to save ink, with white and a line round it."""
    if theme.floods:
        return Path(shape, colour)
    return Path(shape, WHITE, theme.dark if theme.grey else darker(colour, 0.15), width)


def paler(picture: Shape, theme: Theme) -> Shape:
    """Fade a large picture, if ink is saved."""
    return picture if theme.floods else faded(picture, PALER)


def sky(box: Box, sun: Point, theme: Theme) -> Iterator[Shape]:
    """Draw a sky with rays from the sun, or nothing when ink is saved."""
    if theme.floods:
        yield Path(rectangle(box), theme.palette.sea)
        yield rays(sun, box.height, (lighter(theme.palette.sea, 0.25), None), 28)


def cloud(at: Point, size: float, theme: Theme) -> Group:
    """Draw a white cloud at a point, enlarged by `size`."""
    billows = circle((-6, 0), 4), circle((-1, -3), 6), circle((6, -0.5), 4.5)
    puffs = (*billows, rectangle(Box(-6, 0, 12, 4)))
    rim = () if theme.floods else [stroke(puff, theme.palette.sea, 0.9 / size) for puff in puffs]
    return moved(at, *rim, *(Path(puff, WHITE) for puff in puffs), scale=size)


def hill(box: Box, level: float, swell: float, phase: float, colour: str, theme: Theme) -> Path:
    """Draw land from a rolling brow down to the foot of the box."""
    return paint(rolling_land(box.inset(-2), level, swell, 27, phase), colour, theme)


def plants(places: Sequence[tuple[float, float, float]], theme: Theme) -> Iterator[Shape]:
    """Draw trees, flowers and bushes in turn, each at an x and a y and at a scale."""
    for (x, y, scale), prop in zip(places, cycle(Scenery(theme).meadow)):
        yield prop.at((x, y), scale)


def shadow(at: Point, width: float, ground: str, theme: Theme) -> Group:
    """Draw an oval shadow on the ground, or nothing when ink is saved."""
    oval = ellipse(Box.around(at, width, width * 0.2))
    return group(Path(oval, darker(ground, 0.16)) if theme.floods else None)


def mascot(
    player: Player, feet: Point, height: float, theme: Theme, *, cheers: bool = False
) -> Group:
    """Draw a player's animal in a jumper of the player's colour."""
    if player.animal in WHOLE_ANIMALS:
        whole = Box.around((feet[0], feet[1] - height * 0.42), height * 0.84)
        return group(paler(icon(player.emoji, whole), theme))
    hands = ((-35, -50) if cheers else (-28, -21), (35, -50))
    arms = joined(
        outline("MC", [(x / 3, -36), (x * 0.7, -36), (x, y * 0.85), (x, y)]) for x, y in hands
    )
    body = outline(
        "MCCZ", [(-18, -7), (-22, -30), (-15, -54), (0, -54), (15, -54), (22, -30), (18, -7)]
    )
    line = theme.dark if theme.grey else darker(player.colour, 0.15)
    paws = darker(player.colour, 0.35)
    figure = group(
        None if theme.floods else stroke(arms, line, 11),
        stroke(arms, theme.flood(player.colour), 9),
        *(paint(circle(hand, 5.6), paws, theme, 1.1) for hand in hands),
        paint(body, player.colour, theme, 1.1),
        *(paint(ellipse(Box.around((x, -5), 19, 10)), paws, theme, 1.1) for x in (-11, 11)),
        Path(ellipse(Box.around((0, -23), 17, 19)), theme.flood(lighter(player.colour, 0.75))),
        paler(icon(player.emoji, Box.around((0, -67), 62)), theme),
    )
    return moved(feet, figure, scale=height / 100)


def tailpiece(players: Sequence[Player], theme: Theme, room: Box, page: int) -> Group:
    """Draw a scene of the players in the room that the text leaves on a page or in a column."""
    turn = page % len(players)  # so that no two pages in a row show the same scene
    cast = [*players[turn:], *players[:turn]]
    scene = _grass_strip if room.height < LOWEST_MEADOW else _meadow
    return scene(cast, theme, room.inset(0.3), page)


def _grass_strip(players: Sequence[Player], theme: Theme, box: Box, page: int) -> Group:
    """Draw one player on a strip of grass."""
    height, place = min(box.height, 20), 0.2 + page * 3 % 5 * 0.15
    ground = box.bottom - height * 0.12
    spots = (across for across in TREES_ON_A_STRIP if abs(across - place) > 0.07)
    trees = [(box.at(across, 0)[0], ground - height * 0.3, height / 17) for across in spots]
    grass = Box(box.x, box.bottom - height * 0.5, box.width, height * 0.5)
    brow, feet = grass.y + height * 0.12, (box.at(place, 0)[0], ground)
    land = hill(grass.inset(0, -1), brow, height * 0.06, page, theme.palette.land, theme)
    return group(
        clipped(rectangle(grass, 3), land),
        *plants(trees[::-1] if page % 2 else trees, theme),
        mascot(players[0], feet, height * 0.87, theme, cheers=page % 2 == 1),
    )


def _meadow(players: Sequence[Player], theme: Theme, box: Box, page: int) -> Group:
    palette = theme.palette
    height = min(box.height, box.width * 0.45)
    ground, top = box.bottom - height * 0.08, box.bottom - height
    players = players[: round(box.width / 44)]
    size = min(height * 0.8, box.width * 0.7 / len(players))
    scale = min(height, box.width * 0.3) / 24
    trees = [(box.at(across, 0)[0], ground - height * 0.27, scale) for across in TREES]
    left = box.centre[0] - (len(players) - 1) / 2 * size * 0.85
    scene = [
        Path(rectangle(box), theme.flood(lighter(palette.sea, 0.45))),
        cloud(box.at(0.14 + page % 3 * 0.03, 0.26), height / 55, theme),
        cloud(box.at(0.87 - page % 3 * 0.03, 0.2), height / 70, theme),
        hill(box, top + height * 0.55, height * 0.07, page + 2, darker(palette.land, 0.08), theme),
        hill(box, top + height * 0.68, height * 0.05, page, palette.land, theme),
        *plants(trees[::-1] if page % 2 else trees, theme),
    ]
    for n, player in enumerate(players):
        scene.append(
            mascot(player, (left + n * size * 0.85, ground), size, theme, cheers=n % 2 == 1)
        )
    edge = rectangle(box, 5)
    rim = None if theme.floods else stroke(edge, lighter(theme.dark, 0.6), 0.4)
    return group(clipped(edge, *scene), rim)
