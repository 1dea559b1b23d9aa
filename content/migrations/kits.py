"""Fills in what the manifests and kept versions of the first two releases leave out."""

import tomllib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from playpress.content.model.game import MOST_PLAYERS, AnyGame


def upgraded_manifest(stored: dict[str, Any]) -> dict[str, Any]:
    """Give a manifest's JSON with all the keys that it would have today."""
    if "words" in stored:
        return stored
    number = 2 if "reworded" in stored else 1  # the first release had reworded nothing
    return {
        "formats": ["pdf", "svg"],
        **stored,
        "has_old_code": True,
        "words": stored.get("reworded", {}),
        "reading": {**stored.get("reading", {}), "format": number},
        "files": [
            {**file, "pages": list(map(_with_board, file["pages"]))} for file in stored["files"]
        ],
    }


def _with_board(page: dict[str, Any]) -> dict[str, Any]:
    return {"board": "board" if page["part"] == "board" else None, **page}


def unlisted_phrases(number: int, language: str | None) -> dict[str, str]:
    """Give the shipped phrases that an old kit of that format printed without listing them."""
    printed = tomllib.loads(Path(__file__).with_name("printed-phrases.toml").read_text("utf-8"))
    return {**printed["first"], **(printed.get(language or "", {}) if number > 1 else {})}


def game_as_read(kept: AnyGame, settings: Mapping[str, object]) -> AnyGame:
    """Give an old kept version as it was read from its owner's files, by the keys of its game.toml.

    It states the oldest format that can hold it, and only the second release chose `columns`. It
    also states the players of a game of cards that gave none.
    """
    return replace(
        kept,
        format=2 if "columns" in settings else kept.format,
        states_players=bool(kept.modes) or kept.players != (1, MOST_PLAYERS),
    )
