"""A Journey Card of the designer's own is printed and read back, and no bot plays it."""

from dataclasses import replace

import pytest

import playpress
from playpress.content.model.findings import GameError
from playpress.pipeline.loading import canonical_files, scratch_game
from tests.layouts.typesetting.reading import words
from tests.paper import edit, manifest_of
from tests.with_kind import drawings_of

ROWS = "Detour,,,2,Move one of your markers.,🚧\nNight Bus,blue,3,1,Then play again.\n"


@pytest.fixture
def folder(copy_of):
    folder = copy_of("lets-go")
    edit(folder / "journey_cards.csv", "count\n", f"count,text,icon\n{ROWS}")
    return folder


@pytest.mark.full
def test_it_is_printed_with_the_deck_and_the_report_says_that_no_bot_plays_it(folder, tmp_path):
    kit = playpress.build(folder, tmp_path / "out", mode="basic", players=2, formats="pdf")
    entries = {entry["id"]: entry for entry in manifest_of(kit.folder)["components"]}
    assert (entries["journey/detour"]["kind"], entries["journey/detour"]["count"]) == ("journey", 2)
    assert [(finding.code, finding.row) for finding in kit.findings] == [("card-unplayed", 2)]
    assert "the bots play without" in (kit.folder / "report.html").read_text(encoding="utf-8")
    edit(folder / "journey_cards.csv", "Then play again.", "Then miss a turn.")
    stale = playpress.check(folder, kit=kit.folder, games=1)
    assert any("Night Bus" in found.message and found.is_error for found in stale.findings)


def test_the_rulebook_counts_it(folder):
    book = words(*drawings_of(playpress.load(folder)).book.pages)
    assert "75 Journey Cards" in book
    assert "Detour, Night Bus" in book


def test_the_bots_play_as_if_it_were_not_there(folder):
    own, plain = (playpress.simulate(g, mode="variation-b", games=5) for g in (folder, "lets-go"))
    assert own.as_json() | {"caveats": []} == plain.as_json()
    assert "without Detour, Night Bus" in own.caveats[0]


def test_it_is_stored_and_compared(folder):
    game = playpress.load(folder)
    with scratch_game(canonical_files(game)) as stored:
        assert stored.valid_game() == game
    detour, bus = game.own_cards
    changed = replace(game, own_cards=(replace(detour, text="Swap two markers."), bus))
    [said] = playpress.diff(game, changed).descriptions
    assert said.text == "Detour: text Move one of your markers. → Swap two markers."


@pytest.mark.parametrize(
    ("file", "old", "new", "advice"),
    [
        ("game.toml", "format = 3", "format = 1", "With format = 2 in game.toml"),
        ("journey_cards.csv", "wild,,,6", "wlid,,,6", 'Did you mean "wild"'),
    ],
)
def test_a_new_name_needs_format_two_and_a_text(folder, file, old, new, advice):
    edit(folder / file, old, new)
    with pytest.raises(GameError) as refusal:
        playpress.load(folder)
    assert any(advice in finding.fix for finding in refusal.value.findings)


def test_a_text_on_a_card_that_has_its_own_rule_is_named(folder):
    edit(folder / "journey_cards.csv", "wild,,,6", "wild,,,6,Worth double")
    [finding] = playpress.load(folder).warnings
    assert finding.message == 'Not printed: the column "text" in row 24.'
