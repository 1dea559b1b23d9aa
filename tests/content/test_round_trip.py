"""Any valid game survives being saved, and any damaged one ends in findings."""

import csv
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playpress.content.files.spelling import name_key
from playpress.content.kinds.race.model import RaceMode, Square
from playpress.content.kinds.routes.model import (
    Attraction,
    CardType,
    DestinationCard,
    JourneyCard,
    RouteMode,
    Spot,
    between,
)
from playpress.content.model.art import SYMBOLS, Emoji, Picture
from playpress.content.model.game import Colour
from playpress.content.model.theme import Back, ThemeSettings
from playpress.content.writing.workbook import workbook_file
from playpress.pipeline.loading import SHIPPED, canonical_files, load, read
from tests.content.saving import TOWN, delimited, ods, picture, rows_of, save, xlsx
from tests.sweeps import sample

AWKWARD = (
    *("R&D <Zoo>", "{{ 7*7 }}", "*stars*", "=1+1", "'=1+1", "'Twas", "-5", "@home", "#N/A"),
    *("../x", 'The "Big", One;', "007", "12", "1,234", "_x0041_", "TRUE", "from", "Musée", "a\\b"),
)
PICTURE = Picture("art/a b.png", picture(), "png", 4, 2, is_pixel_art=True)
LATIN, ANY = "abcXYZ éßñ',;\"|-", "abcXYZ éЖ動🦁',;\"|-"
numbers = st.integers(1, 99)
coordinates = st.integers(-(10**7), 10**7).map(lambda n: n / 1000) | st.integers(0, 500)


@st.composite
def games(draw, letters=ANY):
    text = st.text(letters, min_size=1, max_size=8).map(lambda t: " ".join(t.split())).filter(bool)
    name = st.sampled_from(AWKWARD) | text

    def some(values, least=1, **more):
        return draw(st.lists(values, min_size=least, max_size=5, **more))

    symbols = st.sampled_from((None, *SYMBOLS))
    colours = [
        Colour(each, f"#{draw(st.integers(0, 0xFFFFFF)):06x}", draw(symbols))
        for each in sorted(some(name, unique_by=name_key))
    ]
    colour = st.sampled_from(colours)
    position = st.tuples(coordinates, coordinates) if draw(st.booleans()) else st.none()
    common = {
        "title": draw(name),
        "colours": tuple(colours),
        "players": (1, draw(st.integers(1, 8))),
    }
    if draw(st.booleans()):
        track = some(st.tuples(colour, position))
        squares = tuple(Square(n, *square) for n, square in enumerate(track, 1))
        modes = (RaceMode(name=draw(name), finish=draw(st.sampled_from(["pass", "start"]))),)
        return replace(load("just-go"), **common, squares=squares, modes=modes)
    icon = st.sampled_from((None, PICTURE, *([Emoji("🦁")] if letters is ANY else [])))
    places = [Attraction(n, draw(position), draw(icon)) for n in some(name, unique_by=name_key)]
    ends = st.builds(between, st.sampled_from(places), st.sampled_from(places))
    numbered = st.builds(JourneyCard, st.just(CardType.NUMBERED), colour, numbers, numbers)
    special = st.builds(JourneyCard, st.sampled_from(list(CardType)[1:]), count=numbers)
    return replace(
        load("lets-go"),
        **common,
        attractions=places,
        spots=some(st.builds(Spot, ends, colour, numbers)),
        journey_cards=some(numbered | special, 0),
        destination_cards=some(st.builds(DestinationCard, ends, numbers, numbers), 0),
        modes=(RouteMode(name="advanced", target=draw(numbers), guess_chance=0.125),),
        look=ThemeSettings(card_size=(63.125, 90), backs={"journey": Back("#123456", draw(icon))}),
    )


@contextmanager
def folder_of(files):
    with tempfile.TemporaryDirectory() as scratch:
        yield save(Path(scratch), files)


def split(game):
    """Its tables as rows, and its other files."""
    files = canonical_files(game)
    tables = {name[:-4]: rows_of(files.pop(name)) for name in list(files) if name.endswith(".csv")}
    return tables, files


@given(games())
def test_the_canonical_files_read_back_as_an_equal_game(game):
    with folder_of(canonical_files(game)) as folder:
        reading = read(folder)
    assert reading.findings == ()
    assert reading.game == game
    assert canonical_files(reading.game) == canonical_files(game)


@pytest.mark.parametrize("encoding", sample(["utf-8", "utf-8-sig", "utf-16", "cp1252"], 2))
@settings(max_examples=15)
@given(st.data())
def test_any_valid_game_survives_any_dialect(encoding, chosen):
    game = chosen.draw(games(LATIN if encoding == "cp1252" else ANY))
    tables, files = split(game)
    for name, (header, *rows) in tables.items():
        order = chosen.draw(st.permutations(range(len(header))))
        lines = [[heading.title() for heading in header], *chosen.draw(st.permutations(rows))]
        files[f"{name}.csv"] = delimited(
            chosen.draw(st.sampled_from([[], [["Our game"], []]]))
            + [[line[place] for place in order] for line in lines],
            encoding,
            delimiter=chosen.draw(st.sampled_from(",;\t")),
            lineterminator=chosen.draw(st.sampled_from(["\n", "\r\n", "\r"])),
            quoting=chosen.draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
        )
    with folder_of(files) as folder:
        assert load(folder) == game


@pytest.mark.full
@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@settings(max_examples=20)
@given(game=games())
def test_any_valid_game_survives_a_workbook(suffix, game):
    with folder_of(canonical_files(game)) as folder:
        tables = read(folder).inputs.tables
    book = (
        workbook_file(tables)
        if suffix == "xlsx"
        else ods({n: t.grid.rows for n, t in tables.items()})
    )
    with folder_of(split(game)[1] | {f"game.{suffix}": book}) as folder:
        assert load(folder) == game


@pytest.mark.parametrize("name", AWKWARD)
def test_text_stays_text_in_csv_and_workbook(town, name):
    game = load(town)
    game = replace(
        game,
        title=name,
        attractions=[*game.attractions, Attraction(name, (1, 1))],
    )
    tables, files = split(game)
    assert not any(row[0].startswith(("=", "+", "-", "@")) for row in tables["attractions"])
    with folder_of(canonical_files(game)) as folder:
        reading = read(folder)
    with folder_of(files | {"a.xlsx": workbook_file(reading.inputs.tables)}) as folder:
        assert name in [place.name for place in load(folder).attractions]


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_game_is_stored_the_same_under_any_name_and_hash_seed(name, tmp_path):
    files = canonical_files(load(name))
    assert load(save(tmp_path, files)) == load(name)
    script = "import sys, playpress.pipeline.loading as r\n"
    script += "print(ascii(r.canonical_files(r.load(sys.argv[1]))))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        text=True,
    )
    assert printed.strip() == ascii(files)


def test_a_stored_game_opens_when_a_later_release_has_dropped_a_phrase(tmp_path, just_go):
    save(tmp_path, canonical_files(just_go) | {"words.toml": '"long.gone" = "{what}"\n'})
    assert load(tmp_path).squares == just_go.squares


SPLINTERS = st.binary(max_size=4) | st.sampled_from(
    [*(bytes([c]) for c in b"\"',;\t\n\r\0=[]{}.-#\\"), b"1e999", b"9" * 5000, b"\xff\xfe", b"sep="]
)
THEMED = TOWN["game.toml"] + "players = [2, 3]\n[modes.a]\nbased_on = 'basic'\nhand = 4\n"
THEMED += "[theme]\ncard_size = [60, 90]\nboard_picture = 'a.png'\n"
SOUND = TOWN | {"game.toml": THEMED, "words.toml": "[modes]\na = 'A'\n", "a.png": picture()}
SOUND |= {"spots.xlsx": xlsx({"a": rows_of(SOUND.pop("spots.csv"))})}


@settings(max_examples=120)
@given(
    st.sampled_from(sorted(SOUND)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), SPLINTERS), min_size=1, max_size=4),
)
def test_a_damaged_file_ends_in_findings_or_in_a_game_that_can_be_stored(name, blows):
    content = SOUND[name].encode() if isinstance(SOUND[name], str) else SOUND[name]
    for where, length, splinter in blows:
        at = int(where * len(content))
        content = content[:at] + splinter + content[at + length :]
    with folder_of(SOUND | {name: content}) as folder:
        reading = read(folder)
    assert all(finding.file and finding.message for finding in reading.findings)
    if not any(finding.is_error for finding in reading.findings):
        with folder_of(canonical_files(reading.game)) as folder:
            assert load(folder) == reading.game
