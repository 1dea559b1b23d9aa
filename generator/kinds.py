"""The kinds of game. Each names what it brings, which is imported only when it is wanted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from playpress.content.model.game import AnyGame


@dataclass(frozen=True)
class Later:
    """A function, by its `module:name` within playpress."""

    name: str

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return resolve_name(f"playpress.{self.name}")(*arguments, **options)


@dataclass(frozen=True)
class Kind:
    parts: Callable[..., Any]
    """(game, theme) -> Parts"""
    expected: Callable[..., Any]
    """(game, theme) -> Expected: what the read-back must find on the paper."""
    course: Callable[..., Any] | None = None
    """(game, mode) -> Course: the questions, rules and one-page edition of its handouts."""


KINDS: Mapping[str, Kind] = {
    "race": Kind(
        parts=Later("layouts.components.race_parts:race_parts"),
        expected=Later("validator.readback.race:expect_race"),
        course=Later("handouts.race:RaceCourse"),
    ),
    "routes": Kind(
        parts=Later("layouts.components.route_parts:route_parts"),
        expected=Later("validator.readback.routes:expect_routes"),
        course=Later("handouts.routes:RouteCourse"),
    ),
    "deck": Kind(
        parts=Later("layouts.components.deck.parts:deck_parts"),
        expected=Later("validator.readback.deck:expect_deck"),
    ),
}


def kind_of(game: AnyGame) -> Kind:
    return KINDS[game.kind]
