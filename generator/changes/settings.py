"""The changes to rules, settings and words, which no one component stands for."""

from collections.abc import Iterator, Mapping

from playpress.changes.particulars import shown
from playpress.content.model.game import AnyGame
from playpress.content.reading.kinds import KINDS
from playpress.content.reading.modes import mode_keys
from playpress.content.reading.theme import theme_keys

MOST_PHRASES = 8


def changed_settings(old: AnyGame, new: AnyGame) -> list[str]:
    said = [*_differences(_settings(old), _settings(new)), *_modes(old, new)]
    phrases = list(_differences(old.words.phrases, new.words.phrases))
    if len(phrases) > MOST_PHRASES:
        said.append(f"words: {len(phrases)} phrases differ")
    else:
        said += [f"words: {phrase}" for phrase in phrases]
    if old.rulebook != new.rulebook:
        said.append("rulebook: its text differs")
    return said


def _settings(game: AnyGame) -> dict[str, object]:
    """By the keys of game.toml, with the colours."""
    general = {key: getattr(game, key) for key in ("kind", "title", "players", "age", "minutes")}
    colours = {
        f"colour {colour.name}": f"{colour.hex} {colour.symbol or ''}" for colour in game.colours
    }
    own = KINDS[game.kind].write(game).keys
    return dict(_flattened({**general, **own, **colours, "theme": theme_keys(game.look)}))


def _flattened(section: Mapping[str, object], within: str = "") -> Iterator[tuple[str, object]]:
    for key, value in section.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{within}{key}.")
        else:
            yield within + key, value


def _differences(old: Mapping[str, object], new: Mapping[str, object]) -> Iterator[str]:
    for key in {**old, **new}:
        if old.get(key) != new.get(key):
            was, now = shown(old.get(key)), shown(new.get(key))
            yield f"{key}: {was} → {now}" if was != now else f"{key}: {now} was edited"


def _modes(old: AnyGame, new: AnyGame) -> Iterator[str]:
    """Each change once, with all the modes that it reaches."""
    before, after = (
        {mode.name: {key: getattr(mode, key) for key in mode_keys(type(mode))} for mode in modes}
        for modes in (old.modes, new.modes)
    )
    yield from (f"mode {name}: new" for name in after if name not in before)
    yield from (f"mode {name}: removed" for name in before if name not in after)
    shared = [name for name in after if name in before]
    if shared != [name for name in before if name in after]:
        yield f"modes: now in the order {', '.join(after)}"
    reached: dict[str, list[str]] = {}
    for name in shared:
        for change in _differences(before[name], after[name]):
            reached.setdefault(change, []).append(name)
    yield from (f"{change}, in {', '.join(names)}" for change, names in reached.items())
