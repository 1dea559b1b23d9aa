"""The options that say how a user's tables are to be read."""

from dataclasses import dataclass

from playpress.content.model.options import one_of

MARKUPS = ("html", "markdown")


@dataclass(frozen=True)
class ReadingOptions:
    """What `--columns`, `--sheets` and `--markup` add to game.toml's keys. Raises OptionError."""

    columns: tuple[str, ...] = ()
    """Each is `all`, a heading, or `HEADING=ROLE`."""
    sheets: tuple[str, ...] = ()
    """Each is `all`, or a sheet's name."""
    markup: str | None = None

    def __post_init__(self) -> None:
        if self.markup is not None:
            one_of("markup", self.markup, MARKUPS)

    @property
    def given(self) -> list[str]:
        """The names of those that were not left out."""
        return [name for name, value in vars(self).items() if value]


AS_WRITTEN = ReadingOptions()
