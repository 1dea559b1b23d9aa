"""The kinds of game. This is the one place that says what each brings to the generator."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from playpress.content.model.game import AnyGame

if TYPE_CHECKING:
    from playpress.balance.workshop import Workshop
    from playpress.changes.particulars import Particulars
    from playpress.handouts.course import Course
    from playpress.layouts.components.parts import Parts
    from playpress.layouts.drawing.theme import Theme
    from playpress.progress import Progress
    from playpress.rulebook.names import Matter
    from playpress.rulebook.typed_numbers import Counted
    from playpress.simulation.matches import Dealer
    from playpress.simulation.result import Simulation
    from playpress.validator.play import Check as PlayCheck
    from playpress.validator.play_causes import Explain
    from playpress.validator.readback.expected import Expected
    from playpress.validator.tables.check import Check

T = TypeVar("T")


class Lazy(Generic[T]):
    """An attribute that is imported when used, so that a deck loads no library for maps."""

    def __set_name__(self, owner: type[Kind], name: str) -> None:
        self.name = name

    def __get__(self, kind: Kind, owner: type[Kind]) -> T:
        path = kind.paths.get(self.name)
        return cast(T, path and resolve_name(f"playpress.{path}"))


class Kind:
    """Made from the `module:name` of each attribute. Each function takes the game first."""

    # Every kind has these.
    parts: Lazy[Callable[[Any, Theme], Parts]] = Lazy()
    table_checks: Lazy[Sequence[Check]] = Lazy()
    expected: Lazy[Callable[[Any, Theme], Expected]] = Lazy()
    """What the read-back must find on the paper."""
    particulars: Lazy[Callable[[Any], Iterable[tuple[str, Particulars]]]] = Lazy()
    """What `diff` tells of each component."""
    matter: Lazy[Callable[[Any, Parts, Theme], Matter]] = Lazy()
    """Its rulebook's figures and examples."""
    counts: Lazy[Callable[[Any], dict[str, int]]] = Lazy()
    """The numbers that its rulebook may state."""

    # A kind with modes has these too.
    dealer: Lazy[Callable[[Any, Any], Dealer]] = Lazy()
    play_checks: Lazy[Sequence[PlayCheck]] = Lazy()
    explain_length: Lazy[Explain] = Lazy()

    # And these are a kind's own choice.
    nouns: Lazy[Callable[[Any], Iterable[Counted]] | None] = Lazy()
    """What a number that is typed into its rulebook might count."""
    solve: Lazy[Callable[[Any, Any, int, Progress], Simulation] | None] = Lazy()
    workshop: Lazy[Callable[[Any, Any, int], Workshop] | None] = Lazy()
    """How `balance` tunes it."""
    course: Lazy[Callable[[Any, Any], Course] | None] = Lazy()
    """The questions, rules and one-page edition of its handouts."""

    def __init__(self, **paths: str) -> None:
        self.paths = paths


KINDS: Mapping[str, Kind] = {
    "race": Kind(
        parts="layouts.components.race_parts:race_parts",
        table_checks="validator.tables.race:CHECKS",
        expected="validator.readback.race:expect_race",
        particulars="changes.particulars:of_race",
        matter="rulebook.race:race_matter",
        counts="rulebook.facts:race_counts",
        dealer="simulation.race:RaceDealer",
        play_checks="validator.play:RACE_CHECKS",
        explain_length="validator.play_causes:race_length",
        nouns="rulebook.typed_numbers:race_nouns",
        solve="simulation.exact:solve",
        workshop="balance.race:RaceWorkshop",
        course="handouts.race:RaceCourse",
    ),
    "routes": Kind(
        parts="layouts.components.route_parts:route_parts",
        table_checks="validator.tables.routes:CHECKS",
        expected="validator.readback.routes:expect_routes",
        particulars="changes.particulars:of_routes",
        matter="rulebook.routes:route_matter",
        counts="rulebook.facts:route_counts",
        dealer="simulation.routes:RouteDealer",
        play_checks="validator.play:ROUTE_CHECKS",
        explain_length="validator.play_causes:route_length",
        nouns="rulebook.typed_numbers:route_nouns",
        workshop="balance.routes:RouteWorkshop",
        course="handouts.routes:RouteCourse",
    ),
    "deck": Kind(
        parts="layouts.components.deck.parts:deck_parts",
        table_checks="validator.tables.own_decks:CHECKS",
        expected="validator.readback.deck:expect_deck",
        particulars="changes.particulars:of_decks",
        matter="rulebook.binding:card_matter",
        counts="rulebook.facts:deck_counts",
    ),
}


def kind_of(game: AnyGame) -> Kind:
    return KINDS[game.kind]
