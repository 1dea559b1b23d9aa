import math
from collections import Counter
from itertools import combinations
from random import Random
from unittest import mock

import networkx as nx
import pytest
from click.testing import CliRunner

from playpress import new
from playpress.cli import main
from playpress.content.kinds.routes.model import Attraction
from playpress.content.model.findings import GameError
from playpress.kinds.routes.generating.generator import read_places, town_like
from playpress.kinds.routes.generating.icons import with_icons
from playpress.layouts.kinds.routes.town.measures import BOARD
from playpress.layouts.kinds.routes.town.plan import plan_town
from playpress.pipeline import creating
from playpress.pipeline.loading import load, read
from playpress.simulation.options import PlayOptions
from tests.content.saving import picture, save
from tests.generator.kinds.routes.generating.lists import LISTS, NAMES
from tests.with_kind import check_play, check_tables


def listed(folder, text, name="places.txt"):
    return save(folder, {name: text}) / name


def found(folder, text, name="town", model="lets-go", **options):
    """With a token number of games, where play is not the point."""
    with mock.patch.object(creating, "PLAY", PlayOptions(games=1)):
        new(folder / name, from_=model, places=listed(folder, text), **options)
    return folder / name


@pytest.fixture(scope="module", params=LISTS)
def town(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("town")
    return load(found(folder, LISTS[request.param])), read_places(folder / "places.txt")[0]


def faults(game, **play):
    return check_tables(game) + check_play(game, **play)[0]


def test_a_list_gives_a_game_that_passes_the_checks(town):
    game, places = town
    assert [place.name for place in game.attractions] == [place.name for place in places]
    assert faults(game, games=12, workers=1) == []


@pytest.mark.full
@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("count", LISTS)
def test_every_seed_gives_a_game_that_passes_check(tmp_path, count, seed):
    made = new(tmp_path / "town", places=listed(tmp_path, LISTS[count]), seed=seed)
    assert {finding.code for finding in made.findings} <= {"icon-arbitrary"}
    assert check_tables(load(tmp_path / "town")) == []


@pytest.mark.parametrize("settings", [None, "format = 3"])
def test_a_small_town_is_without_the_mode_that_it_cannot_play(lets_go, copy_of, tmp_path, settings):
    model = copy_of("lets-go")
    if settings:  # which names no mode
        save(model, {"game.toml": settings})
    places = listed(tmp_path, "\n".join(NAMES[:12]))
    made = new(tmp_path / "town", from_=model, places=places)
    if not settings:  # without which the model has warnings of its own
        assert {finding.code for finding in made.findings} <= {"icon-arbitrary"}
    assert "variation-b, which is left out" in made.summary
    others = [mode.name for mode in lets_go.modes if mode.name != "variation-b"]
    assert [mode.name for mode in load(made.folder).modes] == others


def test_up_to_twenty_places_fit_four_sheets_and_no_roads_cross(town):
    game, _ = town
    plan = plan_town(game)
    assert plan.board.width == BOARD[0] * (1 if len(game.attractions) <= 20 else 1.5)
    assert plan.crossings == []
    assert nx.is_biconnected(nx.Graph([route.ends for route in game.routes]))


def test_colours_and_trips_are_shared_out_over_the_whole_map(town):
    game, _ = town
    colours = Counter(spot.colour for spot in game.spots)
    assert max(colours.values()) - min(colours[colour] for colour in game.colours) <= 3
    assert all(len({spot.colour for spot in route.spots}) == 2 for route in game.routes)
    assert {end for card in game.destination_cards for end in card.ends} == set(game.attractions)
    assert len({place.icon for place in game.attractions}) == len(game.attractions)


def test_a_crowded_centre_is_opened_up_with_its_bearings_kept(lets_go, tmp_path):
    places, _ = read_places(listed(tmp_path, LISTS[20]))
    drawn = {
        p.name: at for p, at in plan_town(town_like(lets_go, places, Random(1))).places.items()
    }

    def bearing(one, other):
        return math.degrees(math.atan2(other[1] - one[1], other[0] - one[0]))

    turns = sorted(
        abs(
            (bearing(a.position, b.position) - bearing(drawn[a.name], drawn[b.name]) + 180) % 360
            - 180
        )
        for a, b in combinations(places, 2)
    )
    assert turns[len(turns) // 2] < 22.5  # half a point of an eight-point compass
    assert turns[-2] < 90  # one pair of near neighbours may have to pass each other
    assert drawn["Science Park"][1] < drawn["Market Square"][1] < drawn["Hospital"][1]


@pytest.mark.parametrize(
    "position", [lambda n: (n, 0), lambda n: (3, 3), lambda n: (n % 2, 0), lambda n: (n**8, n)]
)
def test_places_in_a_line_or_a_heap_still_make_a_map(lets_go, position):
    places = [Attraction(name, position(n)) for n, name in enumerate(NAMES[:9])]
    assert check_tables(town_like(lets_go, places, Random(0))) == []


def test_the_seed_decides_the_game_and_the_order_of_the_list_does_not(tmp_path):
    def files(name, names, seed):
        folder = found(tmp_path, "\n".join(names), name, seed=seed)
        return {file.name: file.read_bytes() for file in folder.iterdir()}

    first = files("a", NAMES[:6], 1)
    assert files("b", NAMES[5::-1], 1) == first
    assert files("c", NAMES[:6], 2)["spots.csv"] != first["spots.csv"]


def test_own_icons_and_pictures_are_kept_and_a_workbook_can_be_the_model(tmp_path):
    new(tmp_path / "model", workbook=True)
    save(tmp_path, {"art/us.png": picture()})
    rows = "Place;Icon\nOur Class;art/us.png\nZoo;penguin\n" + ";\n".join(NAMES[:4])
    folder = found(tmp_path, rows, model=tmp_path / "model", workbook=True)
    icons = {place.name: place.icon for place in read(folder).valid_game().attractions}
    assert (icons["Our Class"].content, icons["Zoo"].character) == (picture(), "🐧")
    assert [file.name for file in folder.glob("*.*s[xv]")] == ["town.xlsx"]


@pytest.mark.parametrize(
    ("names", "icons"),
    [
        (["Fire Station", "Station", "Church Street School"], "🚒🚂🏫"),
        (["Castle Park", "Tiger Lane", "Café Rouge", "The Docks"], "🏰🐅☕⛵"),
        (["Zoo Café", "Old Zoo", "Zoo"], "☕🐘🦁"),
        (["Schule", "Altes Krankenhaus", "Kirche", "Bahnhof"], "🏫🏥⛪🚉"),
        (["中央病院", "第一学校", "郵便局前銀行"], "🏥🏫🏦"),
    ],
)
def test_a_name_suggests_its_picture(names, icons):
    places, unsuggested = with_icons([Attraction(name) for name in names])
    assert ("".join(place.icon.character for place in places), unsuggested) == (icons, [])


def test_names_that_suggest_nothing_get_a_different_picture_each():
    places, unsuggested = with_icons([Attraction(f"Xq{n}") for n in range(60)])
    assert len({place.icon for place in places}) == len(unsuggested) == 60


def test_bullets_and_numbers_are_no_part_of_a_name(tmp_path):
    text = "".join(f"{n}. {name}\n" for n, name in enumerate(NAMES[:12], 1))
    assert {place.name for place in read_places(listed(tmp_path, text))[0]} == set(NAMES[:12])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "at least 6 places, and this list has 0"),
        ("\n".join(NAMES[:5]), "at least 6 places, and this list has 5"),
        ("\n".join([*NAMES[:8], "zoo"]), "row 9.*already in row 7"),
        (LISTS[20].partition("\n")[2], "row 1.*places-unheaded"),
        ("\n".join([*NAMES[:6], "Very long " * 15]), "places.txt, row 7"),
    ],
)
def test_a_faulty_list_is_explained_and_nothing_is_written(tmp_path, text, said):
    with pytest.raises(GameError, match=said):
        found(tmp_path, text)
    assert not (tmp_path / "town").exists()


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        (["--places", "nowhere.txt"], 1, "file-missing"),
        (["--places", "x.txt", "--from", "just-go"], 1, "model-unsuitable"),
        (["--squares", "20", "--from", "lets-go"], 1, "model-unsuitable"),
        (["--squares", "20", "--places", "x.txt"], 2, "Give one of them"),
        (["--squares", "2"], 2, "from 5 to 200"),
    ],
)
def test_new_refuses_what_makes_no_game(tmp_path, options, status, said):
    result = CliRunner().invoke(main, ["new", str(tmp_path / "game"), *options])
    assert (result.exit_code, said in result.output) == (status, True)
    assert not (tmp_path / "game").exists()


@pytest.mark.parametrize("length", [12, 47])
def test_new_makes_a_track_of_any_length_with_its_colours_mixed(tmp_path, length):
    command = ["new", str(tmp_path), "--from", "just-go", "--squares", str(length)]
    result = CliRunner().invoke(main, command)
    assert (result.exit_code, "warning" in result.output) == (0, False)
    colours = [square.colour for square in load(tmp_path).squares]
    assert len(colours) == length
    assert all(len(set(colours[n : n + 3])) == 3 for n in range(length - 2))
    assert max(Counter(colours).values()) == math.ceil(length / 5)
