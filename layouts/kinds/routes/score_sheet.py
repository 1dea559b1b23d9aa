"""A sheet for adding up the modes that are not a race to a target."""

from collections.abc import Iterator, Sequence

from playpress.content.kinds.routes.model import TEAMS, RouteGame
from playpress.content.model.theme import Player
from playpress.layouts.components.motifs import logo
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.component_kind import ComponentKind
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.icons import icon, round_icon
from playpress.layouts.drawing.outlines import joined, polyline, rectangle
from playpress.layouts.drawing.shapes import Component, Path, Shape, clipped, drawing, stroke
from playpress.layouts.drawing.text import fit
from playpress.layouts.drawing.theme import Theme

SCORE_SHEET = ComponentKind("score-sheet", "Score sheet")
SHEET = Box(0, 0, 184, 256)


def score_sheet(game: RouteGame, theme: Theme) -> Component | None:
    """Draw the score sheet, or give None if no mode needs one."""
    words = theme.words
    counted = [mode for mode in game.modes if mode.ending != "target" and not mode.taboo]
    taboo = [mode for mode in game.modes if mode.taboo]
    if not counted and not taboo:
        return None
    head, body = SHEET.split_top(20, 3)
    title, name = head.split_left(74, 4)
    shapes: list[Shape] = [
        logo(game.title, title, theme, 40, "left"),
        fit(words("parts.score"), name, theme.display(24), "right", fact="name"),
    ]
    sections = body.rows(2 if counted and taboo else 1, 6)
    if counted:
        rows = [words(f"score.{row}") for row in ("completed", "uncompleted", "total")]
        caption = "  ·  ".join(words.mode(mode.name) for mode in counted)
        shapes += _section(caption, rows, game.look.seats[: game.players[1]], sections[0], 2, theme)
    if taboo:
        rounds = max(mode.rounds for mode in taboo)
        each = [words("score.round", number=n + 1) for n in range(rounds)] if rounds <= 12 else []
        rows = [*each, words("score.line"), words("score.markers")]
        caption = "  ·  ".join(words.mode(mode.name) for mode in taboo)
        shapes += _section(caption, rows, game.look.seats[:TEAMS], sections[-1], 1, theme)
    return Component("score-sheet", SCORE_SHEET, drawing(SHEET, *shapes), words("parts.score"))


def _section(
    caption: str, rows: Sequence[str], players: Sequence[Player], box: Box, down: int, theme: Theme
) -> Iterator[Shape]:
    heading, rest = box.split_top(7, 2)
    yield fit(caption, heading, theme.display(13, theme.accent.deep), "left")
    for band in rest.rows(down * round(box.height / 110), 5):
        for table in band.columns(2 if len(players) <= 4 else 1, 5):
            yield from _table(rows, players, table, theme)


def _table(
    rows: Sequence[str], players: Sequence[Player], box: Box, theme: Theme
) -> Iterator[Shape]:
    header, *lines = box.rows(len(rows) + 1)
    names = 34.0
    edge, tint = rectangle(box, 3), theme.flood(lighter(theme.palette.sun, 0.72))
    tinted = (Path(rectangle(row), tint) for row in (header, lines[-1]))
    yield clipped(edge, Path(rectangle(box), WHITE), *tinted)
    cells = header.split_left(names)[1].columns(len(players))
    for player, cell in zip(players, cells, strict=True):
        if player.picture:
            yield round_icon(player.picture, cell.inset(1).fitting(1, 1), cell.inset(1.6))
        else:
            yield icon(player.emoji, cell.inset(1.6))
    for text, line in zip(rows, lines, strict=True):
        yield fit(text, line.split_left(names)[0].inset(2.5, 0.8), theme.bold(9.5), "left")
    rules = [polyline(line.at(0, 0), line.at(1, 0)) for line in lines]
    rules += [polyline((cell.x, box.y), (cell.x, box.bottom)) for cell in cells]
    yield stroke(joined(rules), lighter(theme.dark, 0.55), 0.25)
    yield stroke(edge, theme.dark, 0.5)
