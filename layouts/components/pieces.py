"""What a player owns: Destination Markers, a stand-up token and a reminder card."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from playpress.content.model.theme import Player
from playpress.layouts.components.card_face import BORDER, card_face, panel
from playpress.layouts.components.motifs import step_number, swatch
from playpress.layouts.components.nets import cut_line, fold_line, glue_tab
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.component_kind import ComponentKind, Form
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon, round_icon
from playpress.layouts.drawing.outlines import circle, polyline, rectangle
from playpress.layouts.drawing.shapes import (
    Component,
    Drawing,
    Group,
    Path,
    Shape,
    Zone,
    clipped,
    drawing,
    group,
    stroke,
    turned,
)
from playpress.layouts.drawing.text import fit, fit_if_room
from playpress.layouts.drawing.theme import Theme

MARKER, NAME_BAND = 15.0, 3.4
TOKEN_WIDTH, TOKEN_FACE, TOKEN_BASE, TOKEN_TAB = 19.0, 25.0, 15.0, 8.0
REMINDER = Box(0, 0, 63, 88)


MARKER_KIND = ComponentKind("marker", "Markers", Form.COUNTER)
TOKEN_KIND = ComponentKind("token", "Tokens", Form.STANDEE)
REMINDER_KIND = ComponentKind("reminder", "Reminder cards", Form.CARD)


def badge(player: Player, box: Box, theme: Theme) -> Group:
    """Draw the player's animal on the player's colour."""
    ink, square = theme.shades(player.colour), box.fitting(1, 1)
    picture = square.inset(square.width * 0.2)
    if theme.floods:
        window = rectangle(square.inset(square.width * 0.12), square.width * 0.16)
        ground = group(Path(rectangle(box), ink.flood), Path(window, lighter(ink.fill, 0.85)))
    else:
        colour, width = (ink.deep, 0.3) if theme.grey else (ink.fill, 0.8)
        ground = group(stroke(rectangle(square.inset(square.width * 0.09), 1.6), colour, width))
    return group(
        ground,
        *_face(player, square.inset(square.width * 0.13), picture),
        None if theme.grey else swatch(square.at(0.5, 0.07 if theme.floods else 0.09), 0.5),
    )


def _face(player: Player, disc: Box, box: Box) -> Sequence[Shape]:
    if player.picture:
        return round_icon(player.picture, disc, box, "animal").shapes
    return icon(player.emoji, box), Zone("animal", "picture", box)


def _named_badge(player: Player, box: Box, theme: Theme) -> Iterator[Shape]:
    ink, (above, name) = theme.shades(player.colour), box.split_top(box.height - NAME_BAND)
    style = theme.bold(8.5, ink.on_flood, leading=1)
    yield Path(rectangle(box), ink.flood)
    yield badge(player, above.moved(0, 0.3), theme)
    yield fit(player.own_name, name.inset(0.7, 0).moved(0, -0.7), style, fact="name")


def marker(player: Player, count: int, theme: Theme) -> Component:
    """Draw a player's square Destination Marker, to be printed `count` times."""
    box = Box(0, 0, MARKER, MARKER)
    name = theme.words("names.marker", player=player.name(theme.words))
    shapes = _named_badge(player, box, theme) if player.own_name else [badge(player, box, theme)]
    art = drawing(box, *shapes)
    return Component(f"marker/{player.animal}", MARKER_KIND, art, name, count, owner=player)


def token_face(player: Player, theme: Theme) -> Drawing:
    """Draw one side of a standing token."""
    box = Box(0, 0, TOKEN_WIDTH, TOKEN_FACE)
    ink = theme.shades(player.colour)
    picture, name = box.split_top(TOKEN_WIDTH)
    room, style = name.inset(1, 0.4).moved(0, -0.7), theme.display(10, ink.on_flood)
    lettering = fit(player.name(theme.words), room, style, fact="name")
    return drawing(box, Path(rectangle(box), ink.flood), badge(player, picture, theme), lettering)


def token(player: Player, theme: Theme) -> Component:
    """Draw a strip that folds into a tent: a glue tab, two faces head to head, and a base."""
    box = Box(0, 0, TOKEN_WIDTH, TOKEN_TAB + 2 * TOKEN_FACE + TOKEN_BASE)
    tab, rest = box.split_top(TOKEN_TAB)
    behind, rest = rest.split_top(TOKEN_FACE)
    front, base = rest.split_top(TOKEN_FACE)
    face = token_face(player, theme)
    art = drawing(
        box,
        glue_tab(rectangle(tab), theme),
        turned(180, behind.centre, face.at(behind)),
        face.at(front),
        *(fold_line(part.at(0, 0), part.at(1, 0), theme) for part in (behind, front, base)),
        cut_line(rectangle(box), theme),
    )
    name = theme.words("names.token", player=player.name(theme.words))
    return Component(f"token/{player.animal}", TOKEN_KIND, art, name, owner=player)


def turn_steps(steps: Sequence[tuple[str, str]], theme: Theme, body: Box) -> Iterator[Shape]:
    """Fill the middle of a reminder card with the steps of a turn, each a name and a sentence."""
    for number, row in enumerate(body.rows(len(steps), 0.8), 1):
        name, rule = steps[number - 1]
        bullet, words = row.split_left(6, 1.6)
        first, second = words.split_top(5.4)
        yield step_number(number, (bullet.centre[0], first.centre[1]), 2.8, theme)
        yield fit(name, first, theme.display(11), "left")
        yield fit(rule, second, theme.text(8.5), "left", "top")


def _reminder_heading(heading: str, box: Box, colour: str, theme: Theme) -> Iterator[Shape]:
    """Set the heading, and the name of the mode if the card is not true of every one."""
    if theme.mode_title:
        box, below = box.split_top(box.height * 0.6)
        yield fit_if_room(theme.mode_title, below, theme.bold(8.5, colour), "left")
    yield fit(heading, box, theme.display(14, colour), "left")


def reminder(
    player: Player, heading: str, fill: Callable[[Box], Iterable[Shape]], footer: str, theme: Theme
) -> Component:
    """Draw a player's reminder card, whose middle is drawn by `fill`."""
    card, ink = REMINDER, theme.shades(player.colour)
    top, rest = card.inset(BORDER).split_top(15)
    body, foot = rest.inset(2.6, 2).split_top(rest.height - 13.5, 0.5)
    animal, title = top.inset(2).split_left(11, 2)
    art = card_face(
        card,
        theme,
        clipped(panel(card), Path(rectangle(card), theme.paper), Path(rectangle(top), ink.flood)),
        stroke(panel(card, 0.3), ink.solid, 0.6 if theme.floods else 0.4),
        Path(circle(animal.centre, animal.width / 2), WHITE),
        *_face(player, animal.inset(0.5), animal.inset(1.6)),
        *_reminder_heading(heading, title, ink.on_flood, theme),
        *fill(body),
        stroke(polyline(foot.at(0, 0), foot.at(1, 0)), ink.deep, 0.3, dash=(0.01, 1)),
        fit(footer, foot.inset(0, 0.6).moved(0, 0.6), theme.bold(8.5), fact="goal"),
    )
    name = theme.words("names.reminder", player=player.name(theme.words))
    return Component(f"reminder/{player.animal}", REMINDER_KIND, art, name, owner=player)
