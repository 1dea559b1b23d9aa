"""The things that advice can tell a user to change, as values that each front end words.

`str` gives the terminal's words for each, and `playpress.studio.wording` has the studio's.
"""

from typing import NamedTuple, Protocol, TypeAlias

from playpress.content.model.messages import quoted


class InFile(Protocol):
    """A place in a file, such as a finding's source, which a terminal shows with its path."""

    @property
    def file(self) -> str | None: ...


class Option(NamedTuple):
    """An option, by its name without dashes, and perhaps the value to give it."""

    name: str
    value: str = ""

    def __str__(self) -> str:
        return f"--{self.name} {self.value}".strip()


class ColumnRoles(NamedTuple):
    """Roles to give to columns, each of which is known by its heading or as `column A`."""

    roles: tuple[tuple[str, str], ...]
    option: Option
    """It also repeats the roles that were given before."""

    def __str__(self) -> str:
        return str(self.option)


class Setting(NamedTuple):
    """A key of game.toml, the section that it stands in, and perhaps the value to give it."""

    key: str
    section: str = ""
    value: str = ""

    def __str__(self) -> str:
        line = f"{self.key} = {self.value}" if self.value else f"`{self.key}`"
        return f"{line} under [{self.section}] in game.toml".replace(" under []", "")


class Key(NamedTuple):
    """The key that a finding stands at."""

    name: str
    source: InFile

    def __str__(self) -> str:
        return quoted(self.name)


class AtTerminal(NamedTuple):
    """Words that help only at a terminal, such as a command, and what is said elsewhere."""

    words: str
    otherwise: "Part" = ""

    def __str__(self) -> str:
        return self.words


Part: TypeAlias = str | Option | ColumnRoles | Setting | Key | AtTerminal | InFile
SETTINGS_FILE = AtTerminal("game.toml", "the game's settings file")
ADD = AtTerminal("add ", "choose ")
"""Goes before an option, which is typed at a terminal and chosen on a page."""


class Advice(str):
    """Words with values among them. It is the string that a terminal shows.

    An f-string keeps only that string, so make a longer text with `Advice` or `sentences`.
    """

    parts: tuple[Part, ...]

    def __new__(cls, *parts: Part) -> "Advice":
        """Join the parts, with nothing between them."""
        advice = super().__new__(cls, "".join(map(str, parts)))
        advice.parts = parts
        return advice


def sentences(*texts: Part) -> Advice:
    """Join the texts that are not blank, with a space between each two."""
    return Advice(*[part for text in texts if text for part in (" ", text)][1:])
