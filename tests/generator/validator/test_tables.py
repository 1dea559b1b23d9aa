import random
import re

import pytest

from playpress.pipeline.loading import read
from tests.with_kind import check_tables


def findings(folder):
    reading = read(folder)
    return check_tables(reading.game, reading.incomplete)


def edit(folder, *edits):
    """Each edit is a file, a pattern and what to put in its place. No pattern adds rows."""
    for name, pattern, new in edits:
        file = folder / name
        before = file.read_text(encoding="utf-8")
        after = re.sub(pattern, new, before, flags=re.M) if pattern else before + new
        assert after != before
        file.write_text(after, encoding="utf-8")
    return folder


SPOTS, PLACES, COLOURS = "spots.csv", "attractions.csv", "colours.csv"
JOURNEYS, CARDS, GAME = "journey_cards.csv", "destination_cards.csv", "game.toml"
ISLAND = [
    (PLACES, None, "Cave,20,20,rock\nReef,20,330,coral\n"),
    (SPOTS, None, "Cave,Reef,red,3\nCave,Reef,blue,4\n"),
]
TINY_MAP = [
    (PLACES, r"^(?!attraction|Farm|Zoo|School).*\n", ""),
    (SPOTS, r"^(?!from|Farm).*\n", ""),
    (CARDS, r"(?s)\n.*", "\nZoo,School,1\n"),
]
TOWN_FAULTS = [
    ("error", "route-to-itself", [(SPOTS, None, "Zoo,Zoo,red,3\nZoo,Zoo,blue,3\n")]),
    ("error", "route-spot-extra", [(SPOTS, None, "Zoo,Farm,red,3\n")]),
    ("error", "route-spot-missing", [(SPOTS, r"^Farm,Zoo,green.*\n", "")]),
    ("warning", "spots-alike", [(SPOTS, r"^Farm,Zoo,.*", "Farm,Zoo,red,4")]),
    ("warning", "spots-too-few", TINY_MAP),
    ("error", "attraction-cut-off", [(SPOTS, r"^.*Playground.*\n", "")]),
    ("error", "attraction-cut-off", ISLAND),
    ("warning", "roads-cross", [(SPOTS, None, "Bakery,Museum,red,3\nBakery,Museum,blue,4\n"
                                             "Zoo,Toy Shop,red,3\nZoo,Toy Shop,blue,4\n")]),
    ("warning", "card-listed-twice", [(JOURNEYS, None, "journey,red,3,1\n")]),
    ("warning", "card-listed-twice", [(CARDS, None, "Funfair,Aquarium,1\n")]),
    ("error", "spot-unpayable", [(JOURNEYS, r"^journey,red.*\n", "")]),
    ("error", "spot-unpayable", [(JOURNEYS, r"^journey,red,[123].*\n", "")]),
    ("warning", "spot-needs-wild", [(SPOTS, r"^Farm,Zoo,green,\d+", "Farm,Zoo,green,60")]),
    ("error", "cards-none", [(JOURNEYS, r"^journey.*\n", "")]),
    ("warning", "card-colour-unused", [(SPOTS, ",red,", ",blue,")]),
    ("warning", "card-too-high", [(JOURNEYS, None, "journey,red,9,1\n")]),
    ("error", "cards-too-few", [(GAME, r"^hand = 5", "hand = 20")]),
    ("error", "cards-too-few", [(CARDS, r"^(?!from|Aquarium).*\n", "")]),
    ("error", "destination-to-itself", [(CARDS, None, "Zoo,Zoo,1\n")]),
    ("error", "destination-unreachable", [*ISLAND, (CARDS, None, "Cave,Zoo,2\n")]),
    ("error", "destination-too-far", [(GAME, r"^markers = \d+", "markers = 4")]),
    ("warning", "points-out-of-line", [(CARDS, "Castle,Library,1", "Castle,Library,3")]),
    ("warning", "points-out-of-line", [(CARDS, "Airport,Farm,3", "Airport,Farm,1")]),
    ("warning", "points-too-few", [(CARDS, r",\d$", ",1"), (GAME, "target = 12", "target = 13")]),
    ("error", "target-unreachable", [(GAME, "target = 12", "target = 89")]),
    ("warning", "colours-alike", [(COLOURS, r",(heart|triangle)$", ",")]),
    ("warning", "symbol-shared", [(COLOURS, "drop", "star")]),
    ("error", "colours-same", [(COLOURS, r"^(red|blue),.*", r"\1,#ff0000,")]),
]  # fmt: skip
TRACK_FAULTS = [
    ("warning", "palette-faint", [(GAME, None, "[theme.palette]\nink = '#fff'\npaper = '#000'")]),
    ("warning", "palette-faint", [(GAME, None, "[theme.palette]\npaper = '#555'")]),
    ("warning", "colours-too-few", [("squares.csv", "green|purple", "red")]),
    ("error", "track-trap", [("squares.csv", r"^(1?\d|2\d|30),\w+", r"\1,red")]),
    ("warning", "track-stretch", [("squares.csv", r"^(1[0-5]),\w+", r"\1,red"),
                                  (GAME, r"^players.*", "players = [5, 5]")]),
    ("warning", "track-short", [("squares.csv", r"^([6-9]|\d\d),.*\n", "")]),
]  # fmt: skip
FAULTS = [("lets-go", *f) for f in TOWN_FAULTS] + [("just-go", *f) for f in TRACK_FAULTS]


@pytest.mark.parametrize(("game", "severity", "code", "edits"), FAULTS, ids=[f[2] for f in FAULTS])
def test_a_planted_fault_is_caught_under_its_code(copy_of, game, severity, code, edits):
    caught = [f for f in findings(edit(copy_of(game), *edits)) if f.code == code]
    assert {finding.severity for finding in caught} == {severity}
    assert all(finding.file and finding.fix and finding.game == game for finding in caught)


@pytest.mark.parametrize("game", ["lets-go", "just-go"])
def test_the_shipped_games_have_no_finding_in_any_order_of_rows(copy_of, game):
    assert findings(game) == []
    folder = copy_of(game)
    for table in folder.glob("*.csv"):
        header, *rows = table.read_text(encoding="utf-8").splitlines()
        random.Random(1).shuffle(rows)
        table.write_text("\n".join([header, *rows]), encoding="utf-8")
    assert findings(folder) == []


def test_renaming_an_attraction_is_harmless(copy_of):
    renames = [(table, "Zoo", "Animal Park") for table in (PLACES, SPOTS, CARDS)]
    assert findings(edit(copy_of("lets-go"), *renames)) == []


@pytest.mark.parametrize(
    "slip",
    [
        (SPOTS, "Farm,Zoo,green", "Farm,Zo,green"),
        (SPOTS, r"Playground,(\w+),\d", r"Playground,\1,many"),
        (JOURNEYS, "journey,red", "journey,rde"),
        (CARDS, r",[23]$", ",two"),
        (PLACES, "^Zoo,", "Zo,"),
        (COLOURS, "#d8352f", "reddish"),
        (GAME, r"^markers = \d+", 'markers = "some"'),
    ],
)
def test_a_row_lost_in_reading_causes_no_further_finding(copy_of, slip):
    folder = edit(copy_of("lets-go"), slip)
    assert read(folder).findings
    assert findings(folder) == []


def test_a_finding_names_the_row_that_a_spreadsheet_shows(copy_of):
    (finding,) = findings(edit(copy_of("lets-go"), (SPOTS, None, "Zoo,Farm,red,3\n")))
    assert finding.row == 1 + 76 + 1


def test_a_spot_that_leads_nowhere_is_not_also_missed_on_its_route(copy_of):
    folder = edit(copy_of("lets-go"), (SPOTS, "Farm,Zoo,green", "Zoo,Zoo,green"))
    assert [finding.code for finding in findings(folder)] == ["route-to-itself"]


@pytest.mark.parametrize(("target", "codes"), [(22, []), (23, ["points-too-few"])])
def test_88_points_make_sure_that_one_of_four_players_reaches_22(copy_of, target, codes):
    folder = edit(copy_of("lets-go"), (GAME, "target = 12", f"target = {target}"))
    assert [finding.code for finding in findings(folder)] == codes


def test_colours_that_everyone_tells_apart_need_no_symbols(copy_of):
    assert findings(edit(copy_of("lets-go"), (COLOURS, r",(star|drop)$", ","))) == []


def test_five_squares_of_one_colour_can_be_jumped(copy_of):
    folder = edit(copy_of("just-go"), ("squares.csv", r"^(1[0-4]),\w+", r"\1,red"))
    assert findings(folder) == []
