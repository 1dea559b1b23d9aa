"""Parses bold, italic and icons in a card's text.

Only `[b]…[/b]`, `[i]…[/i]` and `[icon NAME]` are markup. A tag without its partner is plain text,
so `a[i]` prints as it stands, and nothing can be left open.
"""

import re
from collections.abc import Callable, Iterator, Mapping

from playpress.content.model.art import EMOJI, Icon
from playpress.content.model.text import Run, StyledText
from playpress.content.reading.image_loader import drawn_emoji, with_plain_signs

TAG = re.compile(r"(\[?\[(?:/?[bi]|icon [^\[\]\n]+)\])")


def wording(
    text: str, find_icon: Callable[[str], Icon], signs: Mapping[str, Icon] | None = None
) -> StyledText:
    """Parse marked-up text into styled runs, with icons, emoji and the `signs` as pictures."""
    if "[" not in text and text.isascii() and not signs:
        return (Run(text),) if text else ()
    pieces = TAG.split(with_plain_signs(text))
    paired = _paired(pieces)
    depth = {"b": 0, "i": 0}
    runs: list[Run[Icon]] = []
    for place, piece in enumerate(pieces):
        style: Run[Icon] = Run("", depth["b"] > 0, depth["i"] > 0)
        if place in paired:
            depth[piece[-2]] += -1 if "/" in piece else 1
        elif place % 2 and piece.startswith("[icon"):
            runs.append(style._replace(picture=find_icon(piece[len("[icon") : -1].strip())))
        elif place % 2 and piece.startswith("[["):
            runs.append(style._replace(text=piece[1:]))
        else:
            runs += _with_signs(piece, style, signs or {})
    return tuple(runs)


def _paired(pieces: list[str]) -> set[int]:
    """Find the indices of the tags that have a partner.

    The pieces at odd indices are the tags.
    """
    opened: dict[str, list[int]] = {"[b]": [], "[i]": []}
    paired: set[int] = set()
    for place in range(1, len(pieces), 2):
        if pieces[place] in opened:
            opened[pieces[place]].append(place)
        elif partners := opened.get(pieces[place].replace("/", "")):
            paired |= {partners.pop(), place}
    return paired


def _with_signs(text: str, style: Run[Icon], signs: Mapping[str, Icon]) -> Iterator[Run[Icon]]:
    longest_first = "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))
    for place, piece in enumerate(re.split(f"({longest_first})", text) if signs else [text]):
        yield from (
            [style._replace(picture=signs[piece])] if place % 2 else _with_emoji(piece, style)
        )


def _with_emoji(text: str, style: Run[Icon]) -> Iterator[Run[Icon]]:
    for place, piece in enumerate(EMOJI.split(text)):
        if place % 2 and (drawn := drawn_emoji(piece)):
            yield style._replace(picture=drawn)
        elif piece:
            yield style._replace(text=piece)
