"""What the tables and game.toml mean, and what is said when they mean nothing."""

import os
from dataclasses import fields, replace
from pathlib import Path
from unittest import mock

import pytest

from playpress.content.kinds.routes.model import RouteMode
from playpress.content.model.art import Emoji
from playpress.content.model.findings import FindingCollector, GameError, Source
from playpress.content.model.theme import Back
from playpress.content.reading.locate_game import is_game
from playpress.content.reading.toml import parse_toml
from playpress.content.reading.words import read_words
from playpress.pipeline.loading import SHIPPED, load, read
from tests.content.saving import TOWN, TRACK, append, codes, edit, picture, places, save


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_games_read_without_a_word(name):
    assert codes(name) == []


def test_a_game_folder_here_comes_before_the_shipped_game_but_a_kit_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "lets-go", TOWN)
    save(tmp_path / "just-go", {"manifest.json": "{}"})
    assert (is_game("lets-go"), is_game("just-go")) == (True, False)
    assert (load("lets-go").title, load("just-go").title) == ("Town", "Just Go")


def test_a_game_is_named_for_its_folder_and_its_rows_know_their_files(town, monkeypatch):
    monkeypatch.chdir(town.parent)
    assert str(load("town").destination_cards[0].source) == (
        f"{Path('town/destination_cards.csv')}, row 2"
    )
    monkeypatch.chdir(town)
    assert load(".").name == load("game.toml").name == "town"


@pytest.mark.parametrize("name", ["letsgo", "x" * 5000, "a\0b", "notes.pages", "empty"])
def test_what_is_no_game_is_a_finding(tmp_path, name):
    save(tmp_path, {"notes.pages": "", "empty/.keep": ""})
    assert codes(tmp_path / name) in (["game-missing"], ["file-unreadable"])


@pytest.mark.parametrize(
    ("file", "old", "new", "expected", "fix"),
    [
        ("spots.csv", "Café,Zoo", "Cafe,Zoo", ("name-unknown", 2, "from"), '"Café"'),
        ("spots.csv", "red,3", "rde,3", ("name-unknown", 2, "colour"), '"red"'),
        ("spots.csv", "red,3", "green,3", ("name-unknown", 2, "colour"), "red, blue"),
        ("spots.csv", "red,3", "red,0", ("number-invalid", 2, "number"), ""),
        ("spots.csv", "red,3", "red,", ("cell-blank", 2, "number"), ""),
        ("colours.csv", "#d8352f", "#d8352", ("hex-invalid", 2, "hex"), ""),
        ("colours.csv", "heart", "hart", ("choice-unknown", 2, "symbol"), '"heart"'),
        ("colours.csv", "drop\n", "drop\nRed,#000,\n", ("listed-twice", 4, "colour"), ""),
        ("attractions.csv", "lion", "lionn", ("icon-unknown", 3, "icon"), '"lion"'),
        ("attractions.csv", "lion", "??", ("icon-unknown", 3, "icon"), "UTF-8"),
        ("attractions.csv", "lion", "lion.png", ("file-missing", 3, "icon"), ""),
        ("attractions.csv", "5,8", ",", ("position-missing", 4, "x"), ""),
        ("attractions.csv", "Zoo", "Zoo\x1b", ("control-character", 3, "attraction"), ""),
        ("attractions.csv", "8,\n", "8,\nzoo,1,1\n", ("listed-twice", 5, "attraction"), ""),
        ("journey_cards.csv", "wild", "wlid", ("choice-unknown", 4, "card"), '"wild"'),
        ("journey_cards.csv", "wild,,,2", "wild,,8,", ("cell-unwanted", 4, "number"), "count"),
        ("destination_cards.csv", "Café,Toy Shop,2", "", ("table-empty", None, None), ""),
    ],
)
def test_one_fault_is_one_error_with_its_row_and_remedy(town, file, old, new, expected, fix):
    assert places(edit(town, file, old, new)) == [expected]
    (finding,) = read(town).findings
    assert (finding.is_error, finding.file, finding.game) == (True, str(town / file), "town")
    assert fix in finding.fix


def test_every_error_comes_at_once(town):
    edit(town, "spots.csv", "Café,Zoo,red,3", "Bar,Zoo,pink,x")
    save(town, {"game.toml": "title = Town", "destination_cards.csv": None})
    with pytest.raises(GameError) as refusal:
        load(town)
    assert [finding.code for finding in refusal.value.findings] == [
        *("toml-invalid", "name-unknown", "name-unknown", "number-invalid", "table-missing")
    ]


def test_the_sound_rows_still_make_a_game_and_the_rest_are_owned_up_to(town):
    reading = read(edit(town, "colours.csv", "#1c6fd1", "blue"))
    assert [str(spot) for spot in reading.game.spots] == ["red 3", "red 5"]
    assert reading.incomplete == {"colours", "spots", "journey_cards"}


@pytest.mark.parametrize(("row", "code"), [("5,red", "square-missing"), ("2,red", "listed-twice")])
def test_squares_are_numbered_from_one_with_no_gap(tmp_path, row, code):
    track = append(save(tmp_path, TRACK), "squares.csv", row)
    assert places(track) == [(code, 5, "square")]
    assert read(track).game is None


@pytest.mark.parametrize(
    ("written", "symbol"), [("★", "star"), ("Plus", "cross"), ("❤️", "heart"), ("", None)]
)
def test_a_symbol_may_be_drawn_named_or_blank(town, written, symbol):
    assert load(edit(town, "colours.csv", "drop", written)).colours[0].symbol == symbol


@pytest.mark.parametrize(
    ("spellings", "character"),
    [
        (("🎡", "ferris wheel", ":Ferris_Wheel:"), "🎡"),
        (("✈", "✈\ufe0f", "airplane"), "✈"),
        (("🏳\u200d🌈", "rainbow flag"), "🏳\ufe0f\u200d🌈"),
    ],
)
def test_an_icon_is_an_emoji_or_its_name(town, spellings, character):
    for spelling in spellings:
        save(town, {"attractions.csv": TOWN["attractions.csv"].replace("lion", spelling)})
        assert load(town).attractions[2].icon == Emoji(character)


@pytest.mark.parametrize(("west", "east"), [("10", "12"), ("179° E", "179°0' W")])
def test_north_is_up_and_a_degree_of_longitude_is_half_as_long_at_sixty_north(town, west, east):
    table = f"attraction,lat,lng\nCafé,60.5,{west}\nToy Shop,59.5,{west}\nZoo,60.5,{east}\n"
    cafe, shop, zoo = (a.position for a in load(save(town, {"attractions.csv": table})).attractions)
    assert shop[1] - cafe[1] == pytest.approx(111_000, rel=0.01)
    assert zoo[0] - cafe[0] == pytest.approx(111_000, rel=0.01)


def test_positions_may_be_left_out(town):
    save(town, {"attractions.csv": "Attractions\nattraction\nCafé\nZoo\nToy Shop"})
    assert [place.position for place in load(town).attractions] == [None] * 3


def test_all_that_game_toml_leaves_out_is_as_in_the_shipped_game_of_its_kind(tmp_path, just_go):
    game = load(save(tmp_path, TRACK))
    assert replace(game, colours=just_go.colours, squares=just_go.squares) == just_go


@pytest.mark.parametrize(
    ("lines", "code", "row", "said"),
    [
        ("marker = 20", "key-unknown", 4, '"markers"'),
        ("[modes.basic]\n\ntraget = 5", "key-unknown", 6, '"target"'),
        ("[modes.basic]\nage = 5", "key-unknown", 5, "top of the file"),
        ("[theme.backs.journy]", "key-unknown", 4, '"journey"'),
        ("Title = 'Again'", "key-twice", 4, ""),
        ("players = [4, 2]", "value-invalid", 4, "[2, 4]"),
        ("players = [2, 9]", "value-invalid", 4, "1 to 8"),
        ("markers = true", "number-invalid", 4, "markers"),
        ("modes = 3", "value-invalid", 4, "[modes]"),
        ("encoding = 'rot13'", "value-invalid", 4, ""),
        ("[modes.basic]\nhand = 0", "number-invalid", 5, "from 1"),
        ("[modes.basic]\nguess_chance = 70", "number-invalid", 5, "0 to 1"),
        ("[modes.basic]\nsubtraction = 2", "value-invalid", 5, "true or false"),
        ("[modes.basic]\nending = 'bord'", "choice-unknown", 5, '"board"'),
        ("[modes.mine]\nbased_on = 'basik'", "base-unknown", 5, '"basic"'),
        ("[modes.a]\nbased_on = 'b'\n[modes.b]\nbased_on = 'a'", "base-circular", 5, "a, b"),
        ("[theme]\ncard_size = 'pocker'", "choice-unknown", 5, '"poker"'),
        ("[theme]\ncard_size = [2.5, 3.5]", "value-invalid", 5, "mm"),
        ("[theme]\npalette.sea = 'wet'", "hex-invalid", 5, ""),
        ('[theme]\nfont = "art\\mine.ttf"', "toml-invalid", 5, "in place of"),
        ("age = " + "[" * 5000, "toml-invalid", 4, ""),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_in_game_toml_is_an_error_at_its_line(town, lines, code, row, said):
    reading = read(append(town, "game.toml", lines))
    assert [(finding.code, finding.row) for finding in reading.findings] == [(code, row)]
    assert said in str(reading.findings[0])
    assert reading.incomplete == {"game"}


def test_a_newer_format_says_only_to_upgrade(town):
    (finding,) = read(save(town, {"game.toml": 'format = 4\nkind = "quiz"\nnovel = 1'})).findings
    assert (finding.code, finding.row) == ("format-newer", 1)
    assert "Upgrade" in finding.fix


def test_curly_quotes_and_values_in_quotes_are_understood(town):
    game = load(save(town, {"game.toml": 'Title\xa0= “Our Town”\nplayers = "2–3"\nmarkers = "9"'}))
    assert (game.title, game.players, game.markers) == ("Our Town", (2, 3), 9)


def test_a_mode_lies_over_the_shipped_one_and_brings_its_bases(town):
    append(town, "game.toml", "[modes.mine]\nbased_on = 'Advanced'\nhand = 7\n")
    game = load(append(town, "game.toml", "[modes.advanced]\ntarget = 10\n"))
    assert [mode.name for mode in game.modes] == ["mine", "advanced", "intermediate", "basic"]
    mine = game.mode()
    assert (mine.based_on, mine.hand, mine.target, mine.subtraction) == ("advanced", 7, 10, True)


def test_every_field_of_a_mode_is_a_key(town):
    chosen = {"ending": "deck", "special_cards": "wild", "guess_chance": 0.25}
    for field in fields(RouteMode):
        if isinstance(field.default, int):
            chosen[field.name] = not field.default if field.type is bool else field.default + 1
    lines = "".join(f"{key} = {value!r}\n".lower() for key, value in chosen.items())
    game = load(append(town, "game.toml", f"[modes.mine]\n{lines}"))
    assert game.modes == (RouteMode(name="mine", **chosen),)


def test_a_theme_sets_the_look(town):
    theme = """[theme]
        card_size = "Mini"
        board_size = [400, 300.5]
        board_picture = 'Art\\Map.PNG'
        palette = { sea = "#ABC" }
        backs.journey = { color = "102030", icon = "rocket" }"""
    look = load(append(save(town, {"art/map.png": picture()}), "game.toml", theme)).look
    assert (look.card_size, look.board_size, look.palette.sea) == (
        (44, 63),
        (400, 300.5),
        "#aabbcc",
    )
    assert (look.board_picture.name, look.board_picture.width) == ("art/map.png", 4)
    assert look.backs == {"journey": Back("#102030", Emoji("🚀"))}


def test_a_games_own_words_and_rulebook_come_first(town):
    save(
        town,
        {"words.toml": "modes.basic = 'Leicht'", "rulebook.md": "# Ein\r\nZwei".encode("utf-16")},
    )
    game = load(town)
    assert (game.words.mode("basic"), game.rulebook.text) == ("Leicht", "# Ein\nZwei")


def translated(own):
    faults = FindingCollector()
    shipped = {"cards.wild": "Wild", "cards.left": "{count} cards", "cards.left_one": "One card"}
    file = parse_toml(own, Source("words.toml"), faults)
    with mock.patch("playpress.content.reading.words.shipped_phrases", return_value=shipped):
        return read_words(None, file, (), 3), faults.findings


@pytest.mark.parametrize(
    ("line", "code", "meant"),
    [("wlid = 'x'", "word-unknown", "cards.wild"), ("left = '{cont}'", "blank-unknown", "{count}")],
)
def test_a_slip_in_the_words_is_a_warning_with_the_nearest_right_one(line, code, meant):
    (finding,) = translated(f"[cards]\n{line}")[1]
    assert (finding.severity, finding.code, finding.row) == ("warning", code, 2)
    assert meant in finding.fix


def test_mode_titles_and_singulars_may_be_added():
    assert translated("modes.mine = 'Mine'\ncards.wild_one = 'A Wild'")[1] == []


def test_a_translated_phrase_does_not_keep_the_english_singular():
    assert translated("cards.left = 'Karten: {count}'")[0]("cards.left", count=1) == "Karten: 1"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_in_place_of_a_table_is_not_waited_for(town):
    os.mkfifo(save(town, {"spots.csv": None}) / "spots.csv")
    assert codes(town) == ["file-missing"]


@pytest.mark.parametrize(
    ("more", "fix"),
    [
        ("target = 10", "[modes.NAME]"),
        ('[modes.basic]\nCard-Size = "mini"', "under a line [theme]"),
        ('[theme]\nsea = "#abc"', "[theme.palette]"),
        ("[theme]\nMarkers = 9", "top of the file"),
        ("[modes.house rule]", '[modes."house rule"]'),
        ("[modes.basic]\nsubtraction = True", "true in small letters"),
    ],
)
def test_a_slip_in_game_toml_is_told_how_to_mend_it(town, more, fix):
    (finding,) = read(append(town, "game.toml", more)).findings
    assert fix in finding.fix


def test_the_wrong_kind_is_one_error_at_its_line(town):
    (finding,) = read(edit(town, "game.toml", "routes", "race")).findings
    assert (finding.row, finding.fix) == (2, 'Write kind = "routes".')


def test_one_table_of_a_game_is_no_game_but_cards_may_bear_its_name(town):
    (finding,) = read(town / "spots.csv").findings
    assert (finding.code, "folder" in finding.fix) == ("game-missing", True)
    assert load(save(town, {"squares.csv": "title,text\n4,16\n"}) / "squares.csv").kind == "deck"


@pytest.mark.parametrize("name", ["spots (1).csv", "Town - Spots(2).tsv"])
def test_a_second_download_of_a_table_is_not_passed_over_in_silence(town, name):
    assert codes(save(town, {name: TOWN["spots.csv"], "notes (1).csv": ""})) == ["copy-ignored"]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [("332", ["count-unnamed"]), ("123", ["column-unused"]), ("aab", ["column-unused"])],
)
def test_counts_under_another_heading_are_not_passed_over_in_silence(town, cells, expected):
    table = "card,colour,number,how many\njourney,red,1,{}\njourney,blue,2,{}\nwild,,,{}\n"
    assert codes(save(town, {"journey_cards.csv": table.format(*cells)})) == expected


def test_no_table_is_offered_for_a_missing_picture(town):
    (finding,) = read(edit(town, "attractions.csv", "lion", "lion.png")).findings
    assert finding.fix == "Put it there."
