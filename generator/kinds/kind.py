"""Everything that a kind of game supplies. Each kind subclasses `Kind` once, in its `kind.py`.

Reading any game looks at every kind's `format`, so those modules must be quick to import. All else
is `imported` when it is used, and a deck of cards then loads no library for maps.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.options import OptionError
from playpress.content.model.remedies import Advice, Option
from playpress.kit.kind import DrawableKind
from playpress.simulation.kind import PlayableKind

if TYPE_CHECKING:
    from pathlib import Path
    from random import Random

    from playpress.balancing.tuner import Tuner
    from playpress.content.lessons.items import LessonList
    from playpress.content.model.findings import Finding
    from playpress.content.model.options import Maths
    from playpress.content.model.stored_file import Files
    from playpress.content.reading.game_format import GameInput
    from playpress.editing.looks import DeckLook
    from playpress.editing.text_files import Keys
    from playpress.layouts.drawing.theme import Theme
    from playpress.layouts.lessons.page import Handout
    from playpress.lessons.source import HandoutFile, LessonSource
    from playpress.new_game.generator import GameGenerator, NewOptions
    from playpress.new_game.list_format import ListFormat
    from playpress.runtime.progress import Progress
    from playpress.simulation.options import PlayOptions
    from playpress.simulation.result import Simulation
    from playpress.simulation.runner import SimulationRunner
    from playpress.validator.play import PlayChecks
    from playpress.validator.readback.expected import ExpectedKit
    from playpress.validator.tables.run import TableCheck

G = TypeVar("G", bound=AnyGame)
M = TypeVar("M", bound=Mode)


def imported(name: str) -> Any:
    """Make a kind's member of the `module:name` within playpress. A function gets no `self`."""
    return property(lambda _: resolve_name(f"playpress.{name}"))


class Kind(DrawableKind[G], PlayableKind[G, M]):
    """A kind of game, whose games are of type `G` and whose modes are of type `M`."""

    generated_from: ClassVar[Sequence[str]] = ()
    """The options of `new` from which `generator` makes such a game."""
    movable: ClassVar[str | None] = None
    """The table whose rows lie on the board where their positions put them."""
    starter: ClassVar[Path | None] = None
    """The game that `new --rules` starts from, if this kind takes rules of one's own."""
    first_rules: Callable[[G], tuple[str, Keys]]
    """Gives a rules.py for such a game to start with, and the settings that it needs."""
    extras: AnyKind | None
    table_checks: Sequence[TableCheck]
    track: Callable[[G, LessonList, Handout, Random], HandoutFile]
    """Draws a race through a list. Only a race is asked for it."""

    # Only a kind with a shipped game is asked for these.
    play_checks: PlayChecks
    tuner: Callable[[G, M, int], Tuner]
    """Sets up what `balance` may change, given a seed."""
    lesson_source: Callable[[G, M, Theme, Maths], LessonSource]
    generator: Callable[[G, NewOptions], GameGenerator[G]]
    """Sets up the making of games that are like a model."""

    @abstractmethod
    def expected(self, game: G, theme: Theme) -> ExpectedKit:
        """Say what the read-back must find on the paper."""

    def check_tables(self, game: G, incomplete: frozenset[str] = frozenset()) -> list[Finding]:
        """Run the checks of its tables, and of those of any extras."""
        from playpress.validator.tables.run import check_tables, extras_unplayed

        findings = check_tables(game, self.table_checks, incomplete)
        if self.extras and game.extras:
            extras = game.extras.as_game(game)
            findings += [*self.extras.check_tables(extras, incomplete), extras_unplayed(game)]
        return list(dict.fromkeys(findings))

    def check_play(
        self, runner: SimulationRunner, play: PlayOptions, progress: Progress
    ) -> tuple[list[Finding], list[Simulation]]:
        """Have bots play each mode at each player count, and say what goes wrong."""
        from playpress.validator.play import check_play

        return check_play(runner, self.play_checks, play, progress)

    def expected_kit(self, game: G, theme: Theme) -> ExpectedKit:
        """Say what the read-back must find of the game and of any extras."""
        from playpress.layouts.drawing.theme import Theme

        own = self.expected(game, theme)
        if not (self.extras and game.extras):
            return own
        extras = game.extras.as_game(game)
        return own.with_extras(self.extras.expected(extras, Theme(extras, theme.ink_name)))

    def listed(self, game: G) -> LessonList:
        """Give the game's own questions, as a list to be learnt."""
        from playpress.content.lessons.items import LessonList

        return LessonList((), {})

    def with_maths(self, game: G, maths: Maths, rng: Random) -> G:
        """Deal the game other numbers to practise, or raise OptionError if it has none."""
        option = Option(maths.option or "")
        raise OptionError(Advice(option, " is for a game of routes, such as lets-go."))

    def look(self, game: G, inputs: GameInput, name: str, card_id: str) -> DeckLook | None:
        """Show a card of that deck in every design, if the game has cards that take one."""
        return None

    def written_design(self, game: G, design: str) -> tuple[Files, Keys]:
        """Give the file and the keys with which a game's cards have their own copy of a design."""
        raise OptionError("--design is for a game of cards. Name its table or folder with --from.")

    @abstractmethod
    def list_format(self) -> ListFormat:
        """Say what sort of list a game of this kind can be made from."""


AnyKind = Kind[Any, Any]
