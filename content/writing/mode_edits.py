"""Works out the keys of game.toml that turn one game's modes into another's."""

from playpress.content.model.game import AnyGame
from playpress.content.writing.edit_text import WITHIN


def mode_edits(old: AnyGame, new: AnyGame, key: str) -> dict[str, object]:
    """Set a key in each mode in which it has changed.

    A file that names some modes has only those and their bases, so any that it left out are named.
    """
    changed = [m for m in new.modes if getattr(m, key) != getattr(old.mode(m.name), key)]
    own = old.source_of("game").file
    unlisted = [mode for mode in old.modes if mode.source.file != own] if changed else []
    return {
        **{WITHIN.join(("modes", m.name, "based_on")): m.based_on or "" for m in unlisted},
        **{WITHIN.join(("modes", m.name, key)): getattr(m, key) for m in changed},
    }
