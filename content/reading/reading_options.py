"""The options that say how a user's tables are to be read."""

import re
from dataclasses import dataclass, replace

from playpress.content.model.game import FORMAT
from playpress.content.model.options import OptionError, one_of
from playpress.content.model.theme import CARD_SIZES, DESIGNS, Size
from playpress.content.reading.theme import CARD_MILLIMETRES
from playpress.content.reading.words import nearest_language, shipped_languages

ASKED_FOR = ("html", "markdown")
"""The markups that no game has by default."""
READ_AS = (
    "table", "pairs", "quizlet", "anki", "aiken", "gift", "labelled", "choices", "alternating",
    "key-below", "words", "from-0", "from-1",
)  # fmt: skip
MARKUPS = ("auto", "none", *ASKED_FOR)


@dataclass(frozen=True)
class ReadingOptions:
    """What options such as `--columns` add to game.toml's keys. Raises OptionError."""

    columns: tuple[str, ...] = ()
    """Each is `all`, a heading, or `HEADING=ROLE`."""
    sheets: tuple[str, ...] = ()
    """Each is `all`, or a sheet's name."""
    markup: str | None = None
    language: str | None = None
    read_as: str | None = None
    card_size: str | None = None
    """A name such as `tarot`, or millimetres as in `90x125`."""
    design: str | None = None
    """For every deck that has no layout."""
    format: int = FORMAT
    """That in which a file with no game.toml is read. It is the old version's in a comparison."""
    asked: str = ""
    """A question of `odds`, whose columns are kept even if no card prints them."""

    def __post_init__(self) -> None:
        if self.language is not None:
            if not (shipped := nearest_language(self.language)):
                raise OptionError(
                    f"The language is one of {', '.join(shipped_languages())}, not "
                    f"{self.language!r}. For another, translate the game's words.toml."
                )
            object.__setattr__(self, "language", shipped)
        if self.read_as is not None:
            one_of("format to read as", self.read_as, READ_AS)
        if self.markup is not None:
            one_of("markup", self.markup, MARKUPS)
        if self.design is not None:
            one_of("design", self.design, DESIGNS)

    @property
    def card_millimetres(self) -> Size | None:
        """The width and height that `card_size` stands for."""
        if not self.card_size:
            return None
        least, most = CARD_MILLIMETRES
        stated = re.fullmatch(r"(\d+\.?\d*) ?[x×,] ?(\d+\.?\d*)", name := self.card_size.lower())
        size = (float(stated[1]), float(stated[2])) if stated else CARD_SIZES.get(name)
        if not size or not all(least <= side <= most for side in size):
            raise OptionError(
                f"The card size is one of {', '.join(CARD_SIZES)}, or a width and a height from "
                f"{least} to {most} mm, such as 90x125."
            )
        return size

    @property
    def given(self) -> list[str]:
        """The names of those that were not left out."""
        return [
            name for name, value in vars(self).items() if value and name not in ("format", "asked")
        ]

    def following(self, built: "ReadingOptions") -> "ReadingOptions":
        """Take over the format of an earlier build, and each option that was not given."""
        return replace(built, **{name: getattr(self, name) for name in self.given})


AS_WRITTEN = ReadingOptions()
