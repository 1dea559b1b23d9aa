"""What a rulebook's template can name, whatever the kind of game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from playpress.content.model.game import AnyGame, Mode
from playpress.layouts.components.players import PLAYERS
from playpress.layouts.documents.rulebook.figures import Figures
from playpress.layouts.documents.typesetting.manuscript import Fact, Figure
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.shapes import Drawing, Shape
from playpress.rulebook.facts import facts

Names = dict[str, Any]
Rules = Mapping[str, object]


def switches(mode: Mode) -> Rules:
    return {f.name: getattr(mode, f.name) for f in fields(mode) if f.name not in _NO_RULES}


_NO_RULES = ("name", "based_on", "source")


@dataclass(frozen=True)
class Matter:
    """What one kind of game brings to its rulebook."""

    figures: Figures
    scene: Iterable[Shape]
    """For the cover."""
    tailpiece: Callable[[Box, int], Shape]
    """For the room that the text leaves on a page."""
    names: Names = field(default_factory=dict)
    pictures: Mapping[str, Callable[..., Drawing]] = field(default_factory=dict)
    examples: Mapping[str, Callable[[Any], object]] = field(default_factory=dict)
    """Each is given a mode, and returns None if the tables hold no such example."""
    rules: Callable[[Any], Rules] = switches
    """A mode as its players meet it: a switch that has no effect there is None."""

    teams: int | None = None
    """If the game is played by teams alone."""


def template_names(game: AnyGame, matter: Matter) -> Names:
    stated = {name: Fact.named(name, number) for name, number in facts(game).items()}
    figures, modes = matter.figures, _modes(game, matter, stated)
    pictures: dict[str, Callable[..., Drawing]] = {
        "part": figures.part,
        "cards": figures.cards,
        "colour": figures.colour,
        **matter.pictures,
    }
    counts = {name: fact for name, fact in stated.items() if name.startswith("count/")}
    return {
        **{name: stated.get(name) for name in ("age", "minutes")},
        **{name: fact for name, fact in stated.items() if "/" not in name},
        "title": game.title,
        "players": {"min": stated["players/min"], "max": stated["players/max"]},
        "count": {name[len("count/") :].replace("-", "_"): fact for name, fact in counts.items()},
        "colours": game.colours,
        "animals": [player.name(figures.theme) for player in PLAYERS],
        "cards": [{"id": c.id, "name": c.name, "count": c.count} for c in figures.parts.cards],
        "modes": modes,
        "mode": modes[0] if modes else None,
        "picture": {name: _shown(draw) for name, draw in pictures.items()},
        "example": {name: _played(game, play) for name, play in matter.examples.items()},
        **matter.names,
    }


def _shown(draw: Callable[..., Drawing]) -> Callable[..., Figure]:
    return lambda *given, **named: Figure(draw(*given, **named))


def _played(game: AnyGame, play: Callable[[Any], object]) -> Callable[..., object]:
    return lambda mode=None: play(game.mode(mode and mode["name"]))


def _modes(game: AnyGame, matter: Matter, stated: Mapping[str, Fact]) -> list[Names]:
    """Each mode with how it differs from its base, which is always one that came before it."""
    told: dict[str, Names] = {}
    differences: dict[str, dict[str, object]] = {}
    for mode in game.modes:
        rules = matter.rules(mode)
        base = told.get(mode.based_on or "") or next(iter(told.values()), None)
        changed = {key: value for key, value in rules.items() if base and base[key] != value}
        twin = next((told[name] for name, other in differences.items() if changed == other), None)
        differences[mode.name] = changed
        told[mode.name] = {
            **{
                key: None if value is None else stated.get(f"mode/{mode.name}/{key}", value)
                for key, value in rules.items()
            },
            "name": mode.name,
            "title": game.words.mode(mode.name),
            "base": base and {key: value for key, value in base.items() if key not in _LINKS},
            "changed": list(changed),
            "like": twin["title"] if twin and changed else None,
        }
    return list(told.values())


_LINKS = ("base", "changed", "like")
