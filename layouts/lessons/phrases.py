"""The handouts' phrases as runs, with pictures in their blanks."""

from collections.abc import Iterable

from playpress.content.model.text import Run, SourcedText, source_of
from playpress.content.model.words import BLANK
from playpress.layouts.drawing.runs import Runs, runs_of
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme


def phrase(theme: Theme, key: str, /, **values: str | int | Drawing) -> Runs:
    """Fill the blanks of one of the handouts' phrases with words, numbers or pictures.

    Any may speak of a `{colour}`, which in black and white is a symbol.
    """
    values["colour"] = theme.words("handouts.symbol" if theme.grey else "handouts.colour")
    counted = {"count": values["count"]} if "count" in values else {}
    text = theme.words(f"handouts.{key}", **counted)
    filled = (values.get(p, f"{{{p}}}") if n % 2 else p for n, p in enumerate(BLANK.split(text)))
    source = source_of(text)
    return runs_of(*(p if isinstance(p, Drawing) else SourcedText(str(p), source) for p in filled))


def sentences(parts: Iterable[Runs], between: str = " ") -> Runs:
    """Join the parts that are not empty."""
    return tuple(run for part in parts if part for run in (Run(between), *part))[1:]
