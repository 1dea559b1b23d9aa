"""What users stored with a release opens whole. Never edit tests/stored: add a folder to it."""

from pathlib import Path

import playpress
from playpress.kit.manifest import read_manifest
from playpress.pipeline.loading import read
from tests.with_kind import drawings_of

FIRST = Path(__file__).parent / "stored/format-1"


def opened(game):
    reading = read(game)
    assert reading.findings == ()
    return reading.game


def test_a_town_of_format_one():
    game = opened(FIRST / "town")
    home, away = game.modes
    assert (home.hand, home.target, home.wild_max, home.special_cards) == (3, 2, 4, "actions")
    assert (away.ending, away.clear_roads_undoes, away.draw_instead) == ("board", True, 1)
    drawings = drawings_of(game)
    counts = {card.id: card.count for card in drawings.parts.cards}
    assert (counts["journey/red-1"], counts["destination/mill-shop"]) == (9, 4)
    assert drawings.parts["journey/wild"].name == "Joker"
    assert drawings.parts["board"].drawing.width == 400
    assert drawings.leaves


def test_a_race_of_format_one():
    game = opened(FIRST / "race")
    assert [square.colour.name for square in game.squares] == ["red", "blue"] * 3
    assert (game.mode().exact_finish, game.mode().stall_rounds) == (True, 50)


def test_a_deck_and_a_manifest_of_format_one():
    [card] = drawings_of(opened(FIRST / "deck/cards.csv")).parts.cards
    [entry] = read_manifest(FIRST / "kit").components
    assert (card.id, card.count) == (entry.id, len(entry.placements)) == ("card/lamp", 2)
    changes = playpress.diff(FIRST / "kit", FIRST / "deck/cards.csv")
    assert changes.added == changes.removed == ()
