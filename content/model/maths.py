"""The maths that a game or a lesson is to practise."""

from dataclasses import dataclass

from playpress.content.model.options import OptionError, in_range

RANGES = (10, 20, 100)
TABLES = range(2, 13)


@dataclass(frozen=True)
class Maths:
    """What `--numbers` or `--times` asks for. Raises OptionError."""

    numbers: int | None = None
    """The most that a sum may come to."""
    times: tuple[int, ...] = ()
    """The times tables, in order."""

    def __post_init__(self) -> None:
        if self.numbers is not None and self.times:
            raise OptionError("--numbers is for adding and --times for multiplying. Give one.")
        if self.numbers is not None and self.numbers not in RANGES:
            raise OptionError(f"--numbers is 10, 20 or 100, not {self.numbers}.")
        for table in self.times:
            in_range("times", table, TABLES[0], TABLES[-1])

    @property
    def option(self) -> str | None:
        """The name of the option that was given, if one was."""
        return "times" if self.times else "numbers" if self.numbers else None


THE_GAMES_OWN = Maths()
