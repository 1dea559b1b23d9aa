"""The keys by which a layout matches a real game's cards, judged by the pixels."""

import io

import numpy as np
import pytest
import resvg_py
from PIL import Image

import playpress
from playpress.content.model.findings import GameError
from playpress.layouts.drawing.traverse import texts
from playpress.layouts.kinds.deck import own_layout
from playpress.layouts.render.svg import render_svg
from tests.generator.kinds.deck.making import game, picture
from tests.paper import page_texts, pixels
from tests.with_kind import drawings_of


def folder_of(tmp_path, boxes, cards="title,cost\nAxe,3\n", **files):
    settings = 'format = 2\nkind = "deck"\nlayout = "a.toml"'
    return game(tmp_path, cards, a_toml=boxes, game_toml=settings, **files)


def card(tmp_path, boxes, **files):
    """The first card's drawing, once its kit has been read back without an error."""
    folder = folder_of(tmp_path, boxes, **files)
    playpress.build(folder, tmp_path / "out", formats="pdf", only="cards", backs="none")
    return drawings_of(playpress.load(folder)).parts.cards[0].drawing


def where(image, colour):
    return np.argwhere((np.abs(image.astype(int) - colour) < 12).all(2))


def test_styles_and_a_base_fill_in_what_a_box_leaves_out(tmp_path):
    base = "[styles.s]\nfill = 'red'\nbox = [0, 0, 9, 9]\n[a]\nstyle = 's'\n"
    base += "[b]\nbox = [5, 5, 9, 9]\nfill = 'lime'"
    own = "based_on = 'b.toml'\n[styles.s]\nfill = 'blue'\n[a]\nbox = [0, 0, 30, 30]"
    image = pixels(card(tmp_path, own, b_toml=base), 1)
    assert (tuple(image[25, 25]), tuple(image[8, 8])) == ((0, 0, 255), (0, 255, 0))


@pytest.mark.parametrize(
    ("boxes", "code"),
    [("[a]\nstyle = 'bold'", "style-unknown"), ("based_on = 'a.toml'\n[a]", "base-circular")],
)
def test_a_style_or_a_base_that_leads_nowhere_is_refused(tmp_path, boxes, code):
    with pytest.raises(GameError) as refusal:
        playpress.load(folder_of(tmp_path, boxes))
    assert [found.code for found in refusal.value.findings] == [code]


REPEATED = "[a]\nbox = [5, 5, 50, 8]\nicon = 'gem'\nrepeat = '{{ cost }}'\nalign = 'left'"
GEM = {"icons_csv": "name,icon\ngem,a.png\n{G},a.png", "a_png": picture(99, 99, "blue")}


def test_an_icon_of_the_games_own_name_is_repeated_by_a_number(tmp_path):
    row = (pixels(card(tmp_path, REPEATED, **GEM), 8)[6 * 8] == (0, 0, 255)).all(1)
    assert np.count_nonzero(np.diff(row.astype(int)) == 1) == 3
    assert np.flatnonzero(row)[[0, -1]] / 8 == pytest.approx([5, 30], abs=0.3)


def test_an_icon_that_is_repeated_too_seldom_is_caught(tmp_path, monkeypatch):
    real = own_layout.icon_boxes
    monkeypatch.setattr(own_layout, "icon_boxes", lambda *given: real(*given)[1:])
    with pytest.raises(GameError, match="2 times, not 3"):
        card(tmp_path, REPEATED, **GEM)


def test_a_sign_stands_for_its_icon_in_any_text(tmp_path):
    art = card(tmp_path, "[a]\ntext = '{{ title }}'", cards="title\nPay {G}{G}", **GEM)
    assert len(where(pixels(art), (0, 0, 255))) > 50
    assert "{G}" not in page_texts(tmp_path / "out/game/cards.pdf")[0]


def test_opacity_is_the_same_in_pdf_and_svg_and_an_emoji_fades_as_one(tmp_path):
    boxes = "[a]\nfill = 'blue'\n[b]\nbox = [0, 0, 63, 20]\nfill = 'red'\nopacity = '40%'\n"
    art = card(tmp_path, boxes + "[c]\nbox = [5, 30, 50, 50]\nicon = '🎯'\nopacity = 0.5")
    printed = pixels(art).astype(int)
    png = resvg_py.svg_to_bytes(svg_string=render_svg(art).decode(), width=63 * 4, dpi=96)
    shown = np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB"))[: 88 * 4]
    assert printed[40, 100] == pytest.approx((102, 0, 153), abs=2)
    assert (np.abs(printed - shown).max(2) > 12).mean() < 0.03


def test_an_outline_and_a_shadow_make_white_words_readable_on_white(tmp_path):
    boxes = "[a]\ntext = '{{ title }}'\nsize = 50\ncolour = 'white'\noutline = 'blue'\n"
    boxes += "outline_width = 0.6\n"
    image = pixels(card(tmp_path, boxes + "shadow = 'red'\nshadow_offset = [2, 1]"))
    rim, shadow = where(image, (0, 0, 255)).max(0), where(image, (255, 0, 0)).max(0)
    assert (shadow - rim) / 4 == pytest.approx([1, 2], abs=0.3)
    assert page_texts(tmp_path / "out/game/cards.pdf")[0].count("Axe") == 1


@pytest.mark.parametrize("turn", [30, -45, 200.5])
def test_a_box_turns_by_any_angle_and_its_words_are_read_back(tmp_path, turn):
    boxes = f"[a]\nbox = [6, 40, 50, 8]\nfill = 'blue'\ntext = '{{{{ title }}}}'\nturn = {turn}"
    down, across = where(pixels(card(tmp_path, boxes)), (0, 0, 255)).T
    _, axes = np.linalg.eigh(np.cov(across, down))
    assert np.degrees(np.arctan2(*axes[::-1, 1])) % 180 == pytest.approx(turn % 180, abs=1)


def test_line_spacing_is_a_multiple_of_the_size(tmp_path):
    art = card(tmp_path, '[a]\ntext = "H\\nH"\nsize = 20\ncolour = "blue"\nline_spacing = 2')
    inked = np.unique(where(pixels(art, 8), (0, 0, 255))[:, 0])
    second = inked[np.argmax(np.diff(inked)) + 1]
    assert (second - inked[0]) / 8 == pytest.approx(2 * 20 * 25.4 / 72, abs=0.3)


def titled(tmp_path, keys):
    boxes = f"[a]\nbox = [5, 5, 45, 40]\ntext = '{{{{ title }}}}'\nsize = 16\n{keys}"
    return card(tmp_path, boxes, cards="title\nThe rope and the net\n")


@pytest.mark.parametrize(
    ("keys", "lines"),
    [
        ("", ["The rope", "and the net"]),
        ("wrap = 'full'", ["The rope and the", "net"]),
        ("lines = 1", ["The rope and the net"]),
    ],
)
def test_a_box_says_how_its_lines_break(tmp_path, keys, lines):
    assert list(texts(titled(tmp_path, keys).shapes)) == lines


def test_a_box_sets_all_its_text_bold_and_italic(tmp_path):
    keyed = titled(tmp_path / "keyed", "bold = true\nitalic = true")
    marked = "[a]\nbox = [5, 5, 45, 40]\ntext = '[b][i]The rope and the net[/i][/b]'\nsize = 16"
    assert np.array_equal(pixels(keyed, 4), pixels(card(tmp_path / "marked", marked), 4))
    assert not np.array_equal(pixels(keyed, 4), pixels(titled(tmp_path / "plain", ""), 4))


def test_each_unknown_key_of_a_box_is_named(tmp_path):
    keys = ("icon_size", "font_size", "spacing", "weight", "kerning")
    with pytest.raises(GameError) as refusal:
        playpress.load(folder_of(tmp_path, "[a]\n" + "".join(f"{key} = 1\n" for key in keys)))
    assert all(key in str(refusal.value) for key in keys)
