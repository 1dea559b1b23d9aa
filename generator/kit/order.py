"""What a build was asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import get_args

from playpress.layouts.drawing.theme import InkName
from playpress.layouts.sheets.printing import MOST_OFFSET, PAPERS, Backs, Flip, Printing

FORMATS = ("pdf", "svg")
THICKNESS = (0.05, 2.0)


@dataclass(frozen=True)
class Order:
    printing: Printing = field(default_factory=Printing)
    only: tuple[str, ...] = ()
    """Parts, decks and the ids of cards. Nothing means the whole kit."""
    formats: tuple[str, ...] = FORMATS
    mode: str | None = None
    players: int | None = None

    def __post_init__(self) -> None:
        printing = self.printing
        _one_of("paper", printing.paper, PAPERS)
        _one_of("backs", printing.backs, get_args(Backs))
        _one_of("ink", printing.ink, get_args(InkName))
        _one_of("flip", printing.flip, get_args(Flip))
        for name in self.formats or ("",):
            _one_of("format", name, FORMATS)
        offset = printing.back_offset
        if len(offset) != 2 or not all(abs(length) <= MOST_OFFSET for length in offset):
            raise ValueError(f"The backs' offset is two lengths of at most {MOST_OFFSET:g} mm.")
        if not THICKNESS[0] <= printing.card_thickness <= THICKNESS[1]:
            raise ValueError("The card's thickness is from {:g} to {:g} mm.".format(*THICKNESS))


def _one_of(option: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise ValueError(f"The {option} is one of {', '.join(choices)}, not {value!r}.")
