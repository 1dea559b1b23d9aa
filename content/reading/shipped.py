"""What playpress supplies where a game says nothing: settings, phrases and a rulebook.

`content/format-1/` is a record of these as they first were, and must never be edited. A game's
left-out settings come from there, and so does the shipped text that its version code counts. The
shipped games and `content/words/` are then free to change.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

CONTENT = Path(__file__).parent.parent
FORMAT_1 = CONTENT / "format-1"


def is_shipped(folder: Path) -> bool:
    """Tell whether this is the folder of one of playpress's own games."""
    return folder.resolve().parent == CONTENT.resolve()


def format_1_phrases(game: str | None) -> dict[str, str]:
    """Give the phrases that format 1 had for every game, with those for one shipped game's kind."""
    folders = [FORMAT_1, FORMAT_1 / game] if game else [FORMAT_1]
    files = (json.loads((folder / "words.json").read_bytes()) for folder in folders)
    return {key: text for file in files for key, text in file.items()}


@cache
def later_phrases() -> Mapping[str, Sequence[str]]:
    """Give every wording of a phrase that was shipped after format 1, by its key."""
    phrases: dict[str, list[str]] = json.loads((CONTENT / "words/later-wordings.json").read_bytes())
    return phrases


def is_shipped_rulebook(text: str) -> bool:
    """Tell whether a text is an unedited copy of a rulebook that was shipped after format 1."""
    hashes = (CONTENT / "words/rulebook-hashes.txt").read_text("utf-8").split()
    return hashlib.sha256(text.rstrip().encode()).hexdigest()[:16] in hashes


@cache
def format_1_keys() -> Mapping[str, Sequence[str]]:
    """Give the keys that format 1 had in each section of game.toml, such as `theme.palette`."""
    keys: dict[str, list[str]] = json.loads((FORMAT_1 / "keys.json").read_bytes())
    return keys
