"""Recognises colours, symbols, pictures and pips in pixels."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from playpress.content.files.cache import cached
from playpress.content.model.art import SYMBOLS
from playpress.layouts.drawing.colours import BLACK, channels
from playpress.layouts.drawing.geometry import INCH, Box, Transform
from playpress.layouts.drawing.icons import icon, round_icon
from playpress.layouts.drawing.shapes import Group, Shape, drawing
from playpress.layouts.drawing.symbols import symbol
from playpress.layouts.render.png import render_images
from playpress.validator.readback.expected import HasImage
from playpress.validator.readback.page import Pixels

Mask = NDArray[np.bool_]

SIDE = 48  # pixels, of each look at a zone
SHARP_SIDE = 5 * SIDE  # of a second look at a picture, whose detail may be as fine as the first
COMPARED = SIDE // 2
SQUARE = Box(0, 0, SIDE, SIDE)
NEAR = 12.0  # between two colours that pass for one, in steps of 255
LEAST_CONTRAST = 40  # of 255
SAME_SHAPE, CLOSE_CALL = 0.78, 0.015  # the share that two shapes have in common
RIM = 0.05  # of its width, which a symbol may have round it
SAME_PICTURE = 0.72  # the share of a picture's detail that must agree, of all that is in view
MOST_MOVED = 8  # of the `COMPARED` pixels
SAME_EDGES, FAR_BETTER = 0.5, 1.5  # a correlation, and how many times another it must be
# The least of a picture that must be left in view. One that covers its zone may be a background.
IN_VIEW, BACKGROUND_IN_VIEW = 0.5, 0.03


def flat_colour(pixels: Pixels) -> str:
    """Give the median colour of the pixels, as a hex."""
    return f"#{np.median(pixels.reshape(-1, 3), 0).astype(np.uint8).tobytes().hex()}"


def nearest_colour(seen: str, palette: Iterable[str]) -> list[str]:
    """List the colours of the palette that `seen` passes for.

    Two come back only if they are all but the same.
    """
    gaps = {colour: math.dist(channels(seen), channels(colour)) for colour in palette}
    least = min(gaps.values(), default=0)
    return [colour for colour, gap in gaps.items() if gap <= min(NEAR, least + 2)]


def symbols_like(pixels: Pixels) -> list[str]:
    """List the symbols that match the pixels best, the best first, or none if none is close."""
    shapes = _symbol_shapes()
    reach = shapes.any((0, 1))
    contrast = np.abs(pixels - np.median(pixels[~reach], 0)).max(2) * reach
    if contrast.max() < LEAST_CONTRAST:
        return []
    seen = _solid(contrast > contrast.max() * 0.45)
    shares = ((shapes & seen).sum((2, 3)) / (shapes | seen).sum((2, 3))).max(1)
    least = max(SAME_SHAPE, shares.max() - CLOSE_CALL)
    return [SYMBOLS[n] for n in np.argsort(-shares) if shares[n] >= least]


@cache
def _symbol_shapes() -> Mask:
    """Render a mask of each symbol, without a rim and with one."""
    art = [
        symbol(name, SQUARE, BLACK, rim, SIDE * RIM) for name in SYMBOLS for rim in (None, BLACK)
    ]
    shapes = [_solid(pixels[..., 3] > 127) for pixels in _rendered(art, grey=False)]
    return np.array(shapes).reshape(len(SYMBOLS), 2, SIDE, SIDE)


def _solid(ink: Mask) -> Mask:
    """Fill in all that has ink on all four sides, since a pale symbol shows only its rim."""
    spread = np.logical_or.accumulate
    solid: Mask = spread(ink, 0) & spread(ink[::-1], 0)[::-1]
    return solid & spread(ink, 1) & spread(ink[:, ::-1], 1)[:, ::-1]


def _rendered(art: Sequence[Shape], grey: bool, side: int = SIDE) -> list[Pixels]:
    pages = [drawing(SQUARE, shape) for shape in art]
    images = render_images(pages, INCH * side / SIDE, grey=grey, transparent=True)
    return [np.asarray(image) for image in images]


class Framed(NamedTuple):
    """A picture in its box, of which the part `seen` is looked at."""

    picture: HasImage
    box: Box
    seen: Box
    grey: bool


def shows_picture(pixels: Pixels, framed: Framed, beneath: Pixels | None = None) -> bool:
    """Tell whether the pixels show the picture, on whatever ground.

    Given `beneath`, the page without the picture, whatever covers the picture is let pass.
    """
    ink, room, weight = _reference_picture(framed, len(pixels))
    seen = _averaged(pixels)
    ground = seen - ink
    agrees = ((ground > -LEAST_CONTRAST) & (ground < room + LEAST_CONTRAST)).all(2)
    in_view = agrees | (True if beneath is None else _well_within((pixels != beneath).any(2)))
    least = BACKGROUND_IN_VIEW if framed.picture.cover else IN_VIEW
    needed = max(SAME_PICTURE * weight[in_view].sum(), least * weight.sum())
    is_moved = framed.picture.cover and _is_moved(seen, ink + room * np.median(seen) / 255)
    return bool(weight[agrees].sum() >= needed) and not is_moved


def _is_moved(seen: NDArray[np.float64], wanted: NDArray[np.float64]) -> bool:
    """Tell whether a picture's edges agree far better at a small distance from where they belong.

    Its colours cannot tell, since most of a plain picture is much like what lies beside it.
    """
    own, theirs = (np.stack(np.gradient(each.mean(2))) for each in (seen, wanted))
    padded = np.pad(theirs, ((0, 0), (MOST_MOVED,) * 2, (MOST_MOVED,) * 2))
    nearby = sliding_window_view(padded, own.shape[1:], (1, 2))
    # A little is added to the strength of the edges, so that a flat picture is like nothing.
    strength = np.sqrt((own**2).sum() * (theirs**2).sum()) + own.size
    likeness = np.einsum("dyxij,dij->yx", nearby, own) / strength
    return bool(likeness.max() > max(SAME_EDGES, FAR_BETTER * likeness[MOST_MOVED, MOST_MOVED]))


def _well_within(area: Mask) -> Mask:
    """Reduce a mask to `COMPARED` pixels a side, and take off its edge, where colours mix."""
    step = len(area) // COMPARED
    blocks = sliding_window_view(np.pad(area, step // 2, "edge"), (2 * step,) * 2)[::step, ::step]
    return np.asarray(blocks.all((2, 3)))


@lru_cache(maxsize=256)
def _reference_picture(framed: Framed, side: int) -> tuple[NDArray[np.float64], ...]:
    """Render a picture on its own, to compare a page with.

    For each pixel it gives what the picture puts there, how much its ground may add, and how
    telling the pixel is.
    """
    pixels = cached(partial(_rendered_alone, framed, side), "alone", framed, side)
    opacity = pixels[..., 3:] / 255
    ink, opacity = _averaged(pixels[..., :3] * opacity), _averaged(opacity)
    # A drawing on white is told from another by its lines, and not by all that white.
    usual = np.median(ink[opacity[..., 0] >= opacity.max() * 0.9], 0)
    detail = np.abs(ink - usual * opacity).max(2) / 255
    return ink, 255 * (1 - opacity), opacity[..., 0] ** 2 * (0.12 + detail)


def _rendered_alone(framed: Framed, side: int) -> Pixels:
    picture, box, seen, grey = framed
    whole = icon(picture.icon, box, cover=picture.cover)
    shown = round_icon(picture.icon, box, box) if picture.in_medallion else whole
    return _rendered([Group((shown,), Transform.onto(seen, SQUARE))], grey, side)[0]


def _averaged(pixels: NDArray[np.generic]) -> NDArray[np.float64]:
    """Reduce a picture to `COMPARED` pixels a side, so that it matters less where an edge fell."""
    step = len(pixels) // COMPARED
    return np.asarray(pixels.reshape(COMPARED, step, COMPARED, step, -1).mean((1, 3)))


def count_pips(pixels: Pixels) -> int:
    """Count the blots on a plain ground, by Euler's formula: points less edges plus faces."""
    contrast = np.abs(pixels - pixels[0, 0].astype(int)).max(2)
    ink = contrast > max(LEAST_CONTRAST, contrast.max() / 2)
    across, down = ink[:, 1:] & ink[:, :-1], ink[1:] & ink[:-1]
    return int(ink.sum() - across.sum() - down.sum() + (across[1:] & across[:-1]).sum())
