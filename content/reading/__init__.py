"""Tables, workbooks and TOML into the model."""

import csv
import os
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playpress.content.model.art import Emoji
from playpress.content.model.findings import Finding, GameError, Source, error
from playpress.content.model.game import AnyGame, Colour, Template
from playpress.content.model.race import RaceGame, RaceMode, Square
from playpress.content.model.routes import (
    Attraction,
    CardType,
    DestinationCard,
    JourneyCard,
    RouteGame,
    RouteMode,
    Spot,
    between,
)
from playpress.content.model.theme import Look
from playpress.content.model.words import Words

SHIPPED = ("just-go", "lets-go")
CONTENT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Reading:
    name: str
    game: AnyGame | None
    findings: tuple[Finding, ...]
    incomplete: frozenset[str] = frozenset()
    """The tables that lost rows to errors."""


def is_game(folder: str | os.PathLike[str]) -> bool:
    return (Path(folder) / "game.toml").is_file()


def read(game: str | os.PathLike[str]) -> Reading:
    try:
        return Reading(Path(game).name, load(game), ())
    except GameError as refusal:
        return Reading(Path(game).name, None, refusal.findings)


def load(game: str | os.PathLike[str]) -> AnyGame:
    folder = CONTENT / game if game in SHIPPED and not is_game(game) else Path(game)
    if not is_game(folder):
        raise GameError(error("game-missing", Source(str(game)), "There is no such game."))
    settings = tomllib.loads((folder / "game.toml").read_text("utf-8"))
    race = settings["kind"] == "race"
    shipped = CONTENT / ("just-go" if race else "lets-go")

    def rows(table: str) -> list[tuple[dict[str, str], Source]]:
        file = folder / f"{table}.csv"
        lines = csv.DictReader(file.read_text("utf-8").splitlines())
        return [(row, Source(str(file), n)) for n, row in enumerate(lines, 2)]

    modes: dict[str, dict[str, Any]] = {}
    for name, keys in settings["modes"].items():
        modes[name] = {**modes.get(keys.get("based_on"), {}), **keys, "name": name}
    phrases: dict[str, str] = {}
    for file in [
        *sorted(CONTENT.glob("words/*.toml")),
        shipped / "words.toml",
        folder / "words.toml",
    ]:
        if file.is_file():
            phrases |= _flat(tomllib.loads(file.read_text("utf-8")))
    books = [f for f in (folder / "rulebook.md", shipped / "rulebook.md") if f.is_file()]
    colours = {
        r["colour"]: Colour(r["colour"], r["hex"], r["symbol"] or None, source=s)
        for r, s in rows("colours")
    }
    common: dict[str, Any] = {
        "name": folder.resolve().name,
        "title": settings["title"],
        "players": tuple(settings["players"]),
        "age": settings["age"],
        "minutes": settings["minutes"],
        "look": Look(),
        "colours": tuple(colours[name] for name in sorted(colours)),
        "words": Words(phrases),
        "rulebook": Template(books[0].read_text("utf-8"), source=Source(str(books[0])))
        if books
        else None,
        "files": {f.stem: Source(str(f)) for f in folder.iterdir()},
    }
    if race:
        squares = [
            Square(int(r["square"]), colours[r["colour"]], source=s) for r, s in rows("squares")
        ]
        return RaceGame(
            **common, modes=tuple(RaceMode(**m) for m in modes.values()), squares=tuple(squares)
        )
    import emoji

    places = {
        r["attraction"]: Attraction(
            r["attraction"],
            (float(r["x"]), float(r["y"])) if r.get("x") else None,
            Emoji(emoji.emojize(f":{r['icon'].replace(' ', '_')}:")) if r.get("icon") else None,
            source=s,
        )
        for r, s in rows("attractions")
    }
    return RouteGame(
        **common,
        modes=tuple(RouteMode(**m) for m in modes.values()),
        markers=settings["markers"],
        attractions=tuple(places.values()),
        spots=tuple(
            Spot(
                between(places[r["from"]], places[r["to"]]),
                colours[r["colour"]],
                int(r["number"]),
                source=s,
            )
            for r, s in rows("spots")
        ),
        journey_cards=tuple(
            JourneyCard(
                CardType(r["card"]),
                colours.get(r["colour"]),
                int(r["number"] or 0) or None,
                int(r["count"]),
                source=s,
            )
            for r, s in rows("journey_cards")
        ),
        destination_cards=tuple(
            DestinationCard(
                between(places[r["from"]], places[r["to"]]),
                int(r["points"]),
                int(r.get("count") or 1),
                source=s,
            )
            for r, s in rows("destination_cards")
        ),
    )


def _flat(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat = {}
    for key, value in table.items():
        flat |= (
            _flat(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return flat
