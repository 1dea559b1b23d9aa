"""Changes a game's settings for one run, as `--set` and `--vary` ask."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from playpress.content.files import limits
from playpress.content.files.spelling import term_key
from playpress.content.model.findings import Finding, FindingCollector, Source, error
from playpress.content.model.game import AnyGame, Mode, OwnMode
from playpress.content.model.messages import did_you_mean, quoted, suggestion
from playpress.content.model.options import OptionError
from playpress.content.reading.modes import accepted_keys, mode_values
from playpress.content.reading.toml import TomlDocument, TomlSection

G = TypeVar("G", bound=AnyGame)
Overrides = Mapping[str, object]
"""Values by key: a key of a mode, `MODE.KEY`, a card's id for its count, or `ID.COLUMN`."""
GivenOverrides = Overrides | str | Iterable[str]
"""Those, or texts such as `target=10`."""

MOST_VALUES = 200
LARGEST = 1e9
OPTIONS = ("players", "bot", "mode", "games", "seed")
RANGE = re.compile(r"(\d{1,6})\s*(?:\.\.|[-–])\s*(\d{1,6})")
COMMA = re.compile(r",(?![^\[]*\])")  # outside brackets


def parse_overrides(given: GivenOverrides) -> dict[str, object]:
    """Read the values of `--set`. Raises OptionError."""
    pairs = _pairs(given, "--set", "target=10")
    return {
        key: typed_value(value) if isinstance(value, str) else value for key, value in pairs.items()
    }


def parse_variations(given: GivenOverrides) -> dict[str, list[object]]:
    """Read the values of `--vary`, each a list with commas or a range. Raises OptionError."""
    pairs = _pairs(given, "--vary", "target=6..12 or hand=4,5,6")
    return {key: list(_values(key, values)) for key, values in pairs.items()}


def overridden(game: G, overrides: Overrides, mode: str | None, option: str = "--set") -> G:
    """Give the game as if its files had these values. A bare key is of `mode`, or of the first.

    Raises GameError for a key that the game does not have, or a value that does not suit it.
    """
    collector, counts = FindingCollector(), {}
    cards = {name.casefold(): name for name in game.card_counts}
    for key, value in overrides.items():
        source = Source(f"{option} {key}")
        owner, _, name = key.rpartition(".")
        section = TomlSection({name: value}, collector, TomlDocument(source, ""))
        if card := cards.get(key.casefold()):
            counts[card] = section.whole(name, 0, limits.COPIES) or 0
        elif (card := cards.get(owner.casefold())) and name.lower() in game.card_numbers.get(
            card, ()
        ):
            number = section.number(name, -LARGEST, LARGEST)
            game = game if number is None else game.with_number(card, name.lower(), number)
        elif not card and term_key(name) in map(term_key, _settable(game)):
            rules = game.mode(owner or mode)
            game = game.with_keys(rules.name, _settings(rules, name, section))
            key = f"{rules.name}.{name}"
        else:
            collector.add(_unknown(key, game, source))
        typed = f"{key}={json.dumps(value, ensure_ascii=False, default=str)}"
        game = replace(game, overrides=(*game.overrides, typed))
    if counts and not any({**game.card_counts, **counts}.values()):
        message = "That would leave no card at all."
        collector.add(error("value-invalid", Source(option), message, fix="Keep one."))
    collector.refuse_on_error()
    return game.with_counts(counts) if counts else game


def _settings(mode: Mode, name: str, section: TomlSection) -> Mapping[str, object]:
    """Read one key of a mode. One of a designer's own must stay of the sort that it is."""
    values = mode_values(type(mode), section)
    if not isinstance(mode, OwnMode) or not values:
        return values
    [value] = values.values()
    key = next((key for key in mode.settings if term_key(key) == term_key(name)), None)
    if key is None:
        message, fix = f"{mode.name} has no such key.", "Name the mode that has it."
        section.collector.add(error("key-unknown", section.source, message, fix=fix))
        return {}
    sorts = {bool: "true or false", int: "a number", float: "a number", tuple: "a [list]"}
    wanted = sorts.get(type(mode.settings[key]))
    if wanted and wanted != sorts.get(type(value)):
        section.refuse(name, wanted)
    return {key: value}


def idle_overrides(game: AnyGame, overrides: Overrides, mode: str | None) -> Iterator[str]:
    """Say of each value that cannot change how that mode is played, why it cannot."""
    lineage = [played := game.mode(mode)]
    while base := lineage[-1].based_on:
        lineage.append(game.mode(base))
    for key in overrides:
        owner, _, name = key.rpartition(".")
        if "/" in key or term_key(name) not in map(term_key, _settable(game)):
            continue
        if owner and (other := game.mode(owner)) not in lineage:
            yield f"{key} is a key of {other.name}, but {played.name} was played. See --mode."
        elif term_key(name) in map(term_key, played.idle_keys):
            yield f"{key} makes no difference in {played.name}."


def _unknown(key: str, game: AnyGame, source: Source) -> Finding:
    keys, cards = _settable(game), list(game.card_counts)
    choices = [f"one of {', '.join(keys)}"] if keys else []
    choices += [f"the id of a card, such as {cards[0]}"] if cards else []
    fix = did_you_mean(key, [*keys, *cards], f"Give {', or '.join(choices)}.")
    owner, _, column = key.casefold().rpartition(".")
    if owner in game.card_numbers:
        fix = suggestion(column, game.card_numbers[owner], "That card has no numbers.")
    elif key.casefold() in OPTIONS:
        fix = f"That is an option of its own: give --{key.casefold()}."
    elif named := [card for card in cards if card.endswith(f"/{key.casefold()}")]:
        fix = f"Did you mean {quoted(named[0])}?"
    message = f"{game.title} has nothing called {quoted(key)} to change."
    return error("key-unknown", source, message, fix=fix)


def _settable(game: AnyGame) -> list[str]:
    keys = (key for mode in game.modes for key in (*accepted_keys(type(mode)), *mode.settings))
    return [key for key in dict.fromkeys(keys) if key != "based_on"]


def _pairs(given: GivenOverrides, option: str, example: str) -> dict[str, object]:
    if isinstance(given, Mapping):
        return dict(given)
    pairs: dict[str, object] = {}
    for text in [given] if isinstance(given, str) else given:
        key, _, value = map(str.strip, text.partition("="))
        if not key or not value:
            raise OptionError(f"{option} takes a key and a value, such as {example}, not {text!r}.")
        if key in pairs:
            raise OptionError(f"{option} names {key} twice.")
        pairs[key] = value
    return pairs


def _values(key: str, given: object) -> Iterator[object]:
    if not isinstance(given, str):
        yield from given if isinstance(given, Iterable) else [given]
        return
    for part in filter(None, map(str.strip, COMMA.split(given))):
        if not (found := RANGE.fullmatch(part)):
            yield typed_value(part)
            continue
        first, last = int(found[1]), int(found[2])
        if not first <= last < first + MOST_VALUES:
            raise OptionError(
                f"The range of {key} must run upwards, over at most {MOST_VALUES} values."
            )
        yield from range(first, last + 1)


def typed_value(text: str) -> object:
    """Read a number, a switch or a list as TOML would, and anything else as text."""
    try:
        value = tomllib.loads(f"value = {text[: limits.NAME_LETTERS]}")["value"]
    except (ValueError, RecursionError):
        return text
    return value if isinstance(value, int | float | str | list) else text
