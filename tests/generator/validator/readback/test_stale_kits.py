"""Each test changes a table after the kit was built."""

import pytest

from tests.generator.validator.readback.bench import built, codes, findings, manifest_in
from tests.paper import edit

TICKET = "destination/castle-farm"


@pytest.mark.parametrize(
    ("only", "table", "old", "new", "code", "blamed", "row"),
    [
        (TICKET, "destination_cards.csv", "Castle,2", "Castle,3", "text-wrong", None, 2),
        ("journey", "journey_cards.csv", "red,1,2", "red,1,3", "count-wrong", None, 2),
        ("cards", "journey_cards.csv", "wild", "journey,red,5,1\nwild", "part-missing", None, 4),
        ("journey", "colours.csv", "#1c6fd1", "#118844", "colour-wrong", "journey_cards.csv", 3),
        ("journey", "colours.csv", "drop", "star", "symbol-wrong", "journey_cards.csv", 3),
        (TICKET, "attractions.csv", "tractor", "cow", "picture-wrong", "destination_cards.csv", 2),
        ("board", "spots.csv", "Castle,red,5", "Castle,red,7", "text-wrong", None, 4),
        ("tokens", "game.toml", "markers = 3", "markers = 4", "count-wrong", None, None),
        ("rulebook", "game.toml", "target = 2", "target = 5", "rulebook-wrong", None, None),
    ],
)  # fmt: skip
def test_a_stale_kit_says_what_differs_and_in_which_row(
    hamlet, kit_of, only, table, old, new, code, blamed, row
):
    kit = kit_of(hamlet, only)
    edit(hamlet / table, old, new)
    stale, found, *_ = findings(hamlet, kit)
    assert stale.code == "kit-stale"
    assert (found.code, found.row) == (code, row)
    assert found.file.endswith(blamed or table)


def test_a_card_that_has_left_the_tables(hamlet, kit_of):
    kit = kit_of(hamlet, "journey")
    edit(hamlet / "journey_cards.csv", "wild,,,1\n", "")
    assert codes(hamlet, kit) == {"kit-stale", "part-unwanted"}


def test_a_square_of_another_colour(dash, kit_of):
    kit = kit_of(dash, "board")
    edit(dash / "squares.csv", "3,red", "3,blue")
    found = {(finding.code, finding.row) for finding in findings(dash, kit)}
    assert found == {("kit-stale", None), ("colour-wrong", 4), ("symbol-wrong", 4)}


def test_a_kit_for_a_mode_that_is_gone(hamlet, kit_of):
    kit = kit_of(hamlet, TICKET, mode="basic")
    edit(hamlet / "game.toml", "modes.basic", "modes.easy")
    assert codes(hamlet, kit) == {"kit-stale", "mode-unknown"}


def test_the_kit_of_another_game(hamlet, dash, kit_of):
    assert {"kit-stale", "part-unwanted", "part-missing"} <= codes(hamlet, kit_of(dash, "tokens"))


def test_a_reprint_must_hold_what_its_summary_says(hamlet, kit_of, tmp_path):
    old = built(hamlet, tmp_path, only=TICKET)
    edit(hamlet / "destination_cards.csv", "Castle,2", "Castle,3")
    edit(hamlet / "spots.csv", "Castle,red,5", "Castle,red,7")
    edit(hamlet / "game.toml", "target = 2", "target = 5")
    kit = built(hamlet, tmp_path, since=old)
    assert (kit / "reprint.pdf").is_file()
    assert findings(hamlet, kit) == []
    with manifest_in(kit) as manifest:
        manifest["reprint"]["cards"][TICKET] += 1
        manifest["reprint"]["stickers"]["spot/farm-zoo-red"] = "spot/farm-zoo-red"
        manifest["reprint"]["rulebook_pages"].append(9)
        manifest["reprint"]["board_sheets"].append(1)
    found = {(finding.code, finding.file) for finding in findings(hamlet, kit)}
    lacking = ("count-wrong", "part-missing", "page-order", "tile-missing")
    assert found == {(code, "reprint.pdf") for code in lacking}
