"""A board in one piece, and tiled on sheets that are trimmed and glued together."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from playpress.layouts.components.nets import glue_tab
from playpress.layouts.components.seams import OVERLAP, SHEET_HEIGHT, SHEET_WIDTH, cuts
from playpress.layouts.drawing.colours import WHITE, lighter
from playpress.layouts.drawing.geometry import Box, Point, Transform
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.shapes import Component, Group, Path, Placed, Shape, drawing, turned
from playpress.layouts.drawing.text import SMALLEST, fit, fit_if_room
from playpress.layouts.drawing.traverse import within
from playpress.layouts.sheets.kit_parts import MAIN_BOARD, KitPart
from playpress.layouts.sheets.pages import Page, PrintContext, Tile, hairlines
from playpress.layouts.sheets.printing import EDGE, STRIP, between_strips, printable

RUN_ON = 2.5  # how far the picture runs on into the overlap, so that a loose join shows no white
MARK, MARK_GAP = 4.0, 0.4
UPRIGHT_HEIGHT = 263.0  # the most that an upright sheet carries, on A4 and on Letter alike
SURROUND = 10.0  # of paper round a board in one piece
NARROWEST = 60.0  # of such a page, which has room for the version code


def whole_board(board: Component, context: PrintContext) -> Page:
    """Put the board on a page of its own size plus a margin, for a print shop or wide printer."""
    art = board.drawing
    paper = Box(0, 0, max(art.width + 2 * SURROUND, NARROWEST), art.height + 2 * SURROUND)
    trim = Box.around(paper.centre, art.width, art.height)
    foot = Box(0, paper.bottom - EDGE - STRIP, paper.width, STRIP).inset(SURROUND + 2, 0)
    imprint = context.imprint(foot, "" if board.id == MAIN_BOARD else board.name)
    # Under a narrow board, marks would run into the version code.
    room = printable(paper) if trim.x < foot.x else printable(paper).inset(0, STRIP)
    marks = hairlines(_trim_marks(trim, trim, room), context.theme.dark)
    page = drawing(paper, board.trimmed_at(trim), marks, imprint)
    return Page(page, KitPart.BOARD, board=board.id)


def board_sheets(board: Component, context: PrintContext) -> list[Page]:
    """Tile each copy of the board on as few sheets as it needs."""
    paper, columns, rows = _tiling(board, context)
    windows = [
        Box(left, top, right - left, bottom - top)
        for top, bottom in pairwise(rows)
        for left, right in pairwise(columns)
    ]
    sheets = [_sheet(board, windows, number, paper, context) for number in range(len(windows))]
    return sheets * board.count


def _tiling(board: Component, context: PrintContext) -> tuple[Box, list[float], list[float]]:
    """Choose the way up and the cuts that take the fewest sheets.

    The main board is drawn for its seams, so larger paper leaves some of them out and adds none.
    """
    _, _, width, height = board.drawing.box
    papers = (context.printing.sideways, context.printing.upright)
    rooms = {paper: between_strips(paper).inset(2.5, 1.5) for paper in papers}
    pieces = [(SHEET_WIDTH, SHEET_HEIGHT)]
    if board.id != MAIN_BOARD:
        pieces = [(room.width, room.height) for room in rooms.values()]
    elif context.printing.compact:
        pieces.append((SHEET_HEIGHT, UPRIGHT_HEIGHT))
    options = []
    for (wide, tall), (paper, room) in product(pieces, rooms.items()):
        across = _merged(cuts(width, wide), room.width + 1e-6)
        down = _merged(cuts(height, tall), room.height + 1e-6)
        if across and down:
            options.append((paper, across, down))
    return min(options, key=lambda option: (len(option[1]) - 1) * (len(option[2]) - 1))


def _merged(edges: Sequence[float], room: float) -> list[float] | None:
    kept = [edges[0]]
    while kept[-1] < edges[-1]:
        further = (edge for edge in edges if edge > kept[-1])
        reach = [e for e in further if e - kept[-1] <= room - (OVERLAP if e < edges[-1] else 0)]
        if not reach:
            return None
        kept.append(reach[-1])
    return kept


def _sheet(
    board: Component, windows: list[Box], number: int, paper: Box, context: PrintContext
) -> Page:
    art, window = board.drawing, windows[number]

    def running_on(length: float) -> Box:
        """Give the window with so much more on each side where another sheet follows."""
        right = length if window.right < art.width - 0.01 else 0
        below = length if window.bottom < art.height - 0.01 else 0
        return window._replace(width=window.width + right, height=window.height + below)

    piece, shown = running_on(OVERLAP), running_on(RUN_ON)
    # A little to the left of the middle, which leaves the right side room for the map of the joins.
    shift = -1.4 if len(windows) > 1 else 0
    at = Box.around(paper.centre, piece.width, piece.height).moved(shift, 0)
    onto = Transform.move(at.x - window.x, at.y - window.y)
    content = (Placed(board),) if len(windows) == 1 else within(shown, art.shapes)
    is_main = board.id == MAIN_BOARD
    is_butted = is_main and context.printing.compact
    shapes = [] if is_butted else list(_overlaps(windows, number, piece, onto, context))
    marks = _trim_marks(onto.box(window), at, between_strips(paper).inset(-0.4, 0))
    shapes += [Group(content, onto, rectangle(shown)), hairlines(marks, context.theme.dark)]
    if len(windows) > 1:
        shapes += _join_map(windows, number, art.box, at, paper, context)
    name = "" if is_main else board.name
    sheet = context.sheet(paper, KitPart.BOARD, number + 1, len(windows), *shapes, name=name)
    return Page(sheet, KitPart.BOARD, tile=Tile(window, (at.x, at.y)), board=board.id)


def _overlaps(
    windows: list[Box], number: int, piece: Box, onto: Transform, context: PrintContext
) -> Iterator[Shape]:
    """Draw the striped strips that go under the next sheets, each saying under which."""
    window, theme = windows[number], context.theme
    strips = (
        (Box(window.right, piece.y, OVERLAP, piece.height), (window.right + 1, window.y + 1), 90),
        (Box(piece.x, window.bottom, piece.width, OVERLAP), (window.x + 1, window.bottom + 1), 0),
    )
    for strip, beyond, degrees in strips:
        for neighbour in (n for n, other in enumerate(windows, 1) if other.holds(beyond)):
            box = onto.box(strip)
            centre = box.moved(*((RUN_ON / 2, 0) if degrees else (0, RUN_ON / 2))).centre
            plate = Box.around(centre, min(70, max(box.width, box.height) * 0.8), 3.6)
            said = fit_if_room(theme.words("sheets.glue", number=neighbour), plate, theme.bold(8))
            yield glue_tab(rectangle(box), theme)
            yield turned(degrees, centre, Path(rectangle(plate), WHITE), said)


def _trim_marks(trim: Box, piece: Box, room: Box) -> Iterator[tuple[Point, Point]]:
    """List marks in line with each edge of `trim`, clear of the whole printed `piece`."""
    clear = piece.inset(-MARK_GAP)
    for x in (trim.x, trim.right):
        yield (x, max(room.y, clear.y - MARK)), (x, clear.y)
        yield (x, clear.bottom), (x, min(room.bottom, clear.bottom + MARK))
    for y in (trim.y, trim.bottom):
        yield (max(room.x, clear.x - MARK), y), (clear.x, y)
        yield (clear.right, y), (min(room.right, clear.right + MARK), y)


def _join_map(
    windows: list[Box], number: int, board: Box, piece: Box, paper: Box, context: PrintContext
) -> Iterator[Shape]:
    """Draw a small map of how the sheets lie together, with this one shaded."""
    area, theme = printable(paper), context.theme
    width = min(area.right - piece.right - 0.8, 16)
    height = min(max(width * board.height / board.width, 6), 24)
    box = Box(area.right - width, min(piece.y + 3, area.y + 24), width - 0.1, height)
    for n, window in enumerate(windows):
        cell = Transform.onto(board, box).box(window)
        shade = lighter(theme.dark, 0.72) if n == number else WHITE
        yield Path(rectangle(cell), shade, theme.dark, 0.15)
        if min(cell.width, cell.height) >= 2.9 and len(windows) < 10:
            yield fit(str(n + 1), cell, theme.bold(SMALLEST))
