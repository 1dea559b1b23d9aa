"""A dedication, a cover picture, the players' own pieces, an inland town, and the credits."""

from dataclasses import replace

import pytest
from PIL import Image

import playpress
from playpress.content.model.findings import GameError
from playpress.layouts.components import pieces
from tests.layouts.typesetting.reading import words
from tests.paper import edit, page_pixels, page_texts, pixels
from tests.with_kind import drawings_of

OURS = """dedication = "For <Ada> & {{ Bo }}"
theme.cover_picture = "us.png"
theme.players = { "Zoë" = "us.png", Bo = "rocket", Mum = "" }
"""


def family(folder, settings=OURS):
    Image.new("RGB", (1800, 1200), "#ff00ff").save(folder / "us.png")
    edit(folder / "game.toml", "format = 3\n", f"format = 3\n{settings}\n")
    return folder


@pytest.mark.parametrize("name", ["just-go", pytest.param("lets-go", marks=pytest.mark.full)])
def test_a_family_is_on_the_cover_and_on_its_pieces(copy_of, tmp_path, name):
    game = family(copy_of(name))
    kit = playpress.build(game, tmp_path / "out", only="tokens,rulebook", formats="pdf")
    cover, *book = page_texts(kit.folder / "rulebook.pdf")
    assert (kit.findings, "For <Ada> & {{ Bo }}" in cover, "Zoë" in " ".join(book)) == (
        (),
        True,
        True,
    )
    assert tuple(page_pixels(kit.folder / "rulebook.pdf")[0][320, 210]) == (255, 0, 255)
    said = " ".join(page_texts(kit.folder / "tokens.pdf"))
    assert [name for name in ("Zoë", "Bo", "Mum") if name not in said] == []
    assert playpress.load(tmp_path / "out/.versions" / kit.version) == playpress.load(game)


def test_a_marker_with_another_players_name_is_caught(copy_of, tmp_path, monkeypatch):
    named = pieces._named_badge
    monkeypatch.setattr(
        pieces, "_named_badge", lambda player, *rest: named(player._replace(own_name="Al"), *rest)
    )
    with pytest.raises(GameError, match="not 'Zoë'"):
        playpress.build(family(copy_of("lets-go")), tmp_path, only="tokens", formats="pdf")


def test_a_player_without_a_seat_is_named(copy_of):
    game = family(copy_of("just-go"))
    edit(game / "game.toml", "[2, 4]", "[2, 2]")
    [found] = playpress.load(game).warnings
    assert (found.code, "Mum" in found.message) == ("player-unseated", True)


def test_a_name_too_long_for_a_marker_is_refused_at_its_line(copy_of, tmp_path):
    game = family(copy_of("lets-go"), 'theme.players."Great-grandmother Wilhelmina" = ""')
    with pytest.raises(GameError, match=r"game.toml, line 2.*text-too-long"):
        playpress.build(game, tmp_path, only="tokens", check=False)


def test_an_inland_town_has_no_sea(copy_of, lets_go):
    def sea(game):
        image = pixels(drawings_of(game).parts["board"].drawing, 1)
        return (image == (0x8F, 0xD6, 0xEE)).all(axis=2).mean()

    inland = playpress.load(family(copy_of("lets-go"), 'theme.landscape = "inland"'))
    assert sea(inland) < 0.005 < 0.1 < sea(lets_go)


def test_boards_and_boxes_credit_the_authors(lets_go, just_go):
    town, race = drawings_of(lets_go), drawings_of(just_go)
    for component in (town.parts["board"], *town.boxes):
        assert "Merlion Game Studios. Unofficial" in words(component.drawing)
    assert "Luis Sopelana. Unofficial" in words(race.parts["board"].drawing)


def test_a_compact_kit_says_that_it_has_no_cover(copy_of, tmp_path):
    kit = playpress.build(
        family(copy_of("just-go", texts=False)), tmp_path / "out", compact=True, formats="pdf"
    )
    [found] = kit.findings
    assert (found.code, "dedication or cover picture" in found.message) == ("compact-no-book", True)


def test_a_house_rule_leaves_just_go_its_credit(just_go):
    gentle = replace(just_go.mode(), name="gentle", bump=False)
    game = replace(just_go, modes=(*just_go.modes, gentle))
    assert (game.credit, game.mode_title(gentle)) == (just_go.credit, "Gentle (house rule)")
