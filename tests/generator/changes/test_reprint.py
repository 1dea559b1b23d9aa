import json
import random
import shutil
from collections import Counter
from dataclasses import replace

import pypdfium2
import pytest
from click.testing import CliRunner

import playpress
from playpress.changes.reprint import plan_reprint, reprint_document
from playpress.changes.version import Version
from playpress.cli import main
from playpress.kinds.registry import kind_of
from playpress.kit.options import BuildOptions
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.traverse import placements, places_on
from playpress.layouts.sheets.printing import Printing
from tests.generator.changes.editing import rename, rewrite, rows_of, save_rows, sort_backwards
from tests.sweeps import sample
from tests.with_kind import check_kit, layout_of


class Reprinted:
    """A reprint as drawings, with the rulebooks left aside."""

    def __init__(self, old, new, **printing):
        self.old, self.new = (replace(playpress.load(g), rulebook=None) for g in (old, new))
        self.layout = layout_of(self.new, BuildOptions(Printing(**printing)), "NEWNEW")
        self.plan = plan_reprint(Version("OLDOLD", self.old, kind_of(self.old)), self.layout)
        self.summary = self.plan.summary()
        self.pages = reprint_document(self.plan, self.layout).pages if self.plan else []

    def copies(self, *parts, side="front"):
        return [
            copy.component
            for page in self.pages
            if page.part in parts
            for copy, _ in placements(page.drawing.shapes)
            if copy.side == side
        ]

    def ids(self, *parts, side="front"):
        return [component.id for component in self.copies(*parts, side=side)]

    @property
    def sheets(self):
        return Counter(page.part for page in self.pages if page.side not in ("blank", "back"))


@pytest.fixture
def game(copy_of):
    return copy_of("lets-go")


def test_one_destination_cards_points_reprint_exactly_that_card(game):
    rewrite(game / "destination_cards.csv", "Castle,Library,1", "Castle,Library,2")
    reprint = Reprinted("lets-go", game)
    assert reprint.sheets == {"reprint": 1, "cards": 1}
    assert (
        reprint.ids("cards") == reprint.ids("cards", side="back") == ["destination/castle-library"]
    )
    assert reprint.summary.take_out == {"destination/castle-library": 1}


def test_raising_a_count_by_two_reprints_two(game):
    rewrite(game / "journey_cards.csv", "journey,red,3,3", "journey,red,3,5")
    reprint = Reprinted("lets-go", game, backs="none")
    assert reprint.ids("cards") == ["journey/red-3"] * 2
    assert [page.part for page in reprint.pages] == ["reprint", "cards"]
    assert not reprint.summary.take_out


@pytest.mark.parametrize("spot", ["yellow,3", "blue,7", "green,7"])
def test_one_changed_spot_is_one_sticker_whichever_lane_it_now_sorts_into(game, spot):
    rewrite(game / "spots.csv", "Space Centre,yellow,7", f"Space Centre,{spot}")
    reprint = Reprinted("lets-go", game)
    assert reprint.sheets == {"reprint": 1, "stickers": 1}
    assert list(reprint.summary.stickers.values()) == ["spot/castle-space-centre-yellow"]


def test_one_changed_square_is_one_sticker(copy_of):
    rows = rows_of(table := copy_of("just-go") / "squares.csv")
    rows[12][1] = rows[14][1]
    save_rows(table, rows)
    reprint = Reprinted("just-go", table.parent)
    assert reprint.sheets == {"reprint": 1, "stickers": 1}
    assert reprint.ids("stickers") == ["square/12"]


def test_sorting_the_tables_gives_nothing(game):
    sort_backwards(game)
    assert not Reprinted("lets-go", game).plan


def test_a_renamed_attraction_is_a_sticker_and_its_cards(game):
    named = sum("Zoo" in row for row in rows_of(game / "destination_cards.csv"))
    rename(game, "Zoo", "Animal Park")
    reprint = Reprinted("lets-go", game)
    assert reprint.summary.stickers == {"attraction/animal-park": "attraction/zoo"}
    assert (len(reprint.ids("cards")), reprint.summary.board_sheets) == (named, ())


def test_only_the_board_sheet_that_differs_is_printed_again(game):
    (game / "words.toml").write_text('[board]\nkey = "Colours"\n', encoding="utf-8")
    reprint = Reprinted("lets-go", game)
    assert reprint.sheets == {"reprint": 1, "board": 1}


@pytest.mark.full
def test_a_sheet_that_might_not_join_the_old_ones_comes_with_the_whole_board(game, tmp_path):
    def reprint(**options):
        kit = playpress.build(game, tmp_path, only="alignment", check=False, **options)
        return kit.version, kit.reprint and len(kit.reprint.board_sheets)

    (game / "words.toml").unlink(missing_ok=True)
    code, _ = reprint()
    (game / "words.toml").write_text('[board]\nkey = "Colours"\n', encoding="utf-8")
    assert (reprint(since=code)[1], reprint(since=code, paper="a3")[1]) == (1, 2)
    header, *rows = rows_of(game / "spots.csv")
    save_rows(game / "spots.csv", [header, *([*row[:3], int(row[3]) + 1] for row in rows)])
    (game / "words.toml").unlink()
    stickered, sheets = reprint(since=code)
    (game / "words.toml").write_text('[board]\nkey = "Colours"\n', encoding="utf-8")
    assert (sheets, reprint(since=stickered)[1]) == (0, 4)


def test_decks_share_sheets_and_a_box_is_mentioned_but_not_printed(game):
    rewrite(game / "journey_cards.csv", "journey,red,3,3", "journey,red,3,20")
    rewrite(game / "destination_cards.csv", "Castle,Library,1", "Castle,Library,2")
    reprint = Reprinted("lets-go", game)
    assert reprint.sheets == {"reprint": 1, "cards": 2}  # 17 and 1, at nine to a sheet
    assert reprint.summary.outgrown == ("Box for Journey Cards",)


def test_more_markers_and_a_new_target_reprint_those_pieces(game):
    rewrite(game / "game.toml", "markers = 20", "markers = 23")
    rewrite(game / "game.toml", "target = 8", "target = 9")
    reprint = Reprinted("lets-go", game)
    assert Counter(piece.kind.name for piece in reprint.copies("tokens")) == {
        "marker": 12,
        "reminder": 4,
    }
    assert sum(reprint.summary.take_out.values()) == 4


def edit_at_random(folder, rng):
    def change(table, column, values):
        header, *rows = rows_of(folder / table)
        rng.choice(rows)[column] = rng.choice(values)
        save_rows(folder / table, [header, *rows])

    def drop(table):
        header, *rows = rows_of(folder / table)
        rows.remove(rng.choice(rows))
        save_rows(folder / table, [header, *rows])

    def close_a_road():
        header, *rows = rows_of(folder / "spots.csv")
        ends = set(rng.choice(rows)[:2])
        save_rows(folder / "spots.csv", [header, *(row for row in rows if set(row[:2]) != ends)])

    def rename_one():
        name = rng.choice(rows_of(folder / "attractions.csv")[1:])[0]
        rename(folder, name, f"{rng.choice(['A', 'New', 'Zig'])} {name}")

    edits = [
        lambda: change("destination_cards.csv", 2, range(1, 6)),
        lambda: change("journey_cards.csv", 3, range(1, 9)),
        lambda: change("spots.csv", 3, range(2, 10)),
        lambda: change("spots.csv", 2, ["red", "blue", "green", "yellow"]),
        lambda: change("spots.csv", 2, ["red", "blue", "green", "yellow"]),
        lambda: change("colours.csv", 1, ["#aa22aa", "#227777"]),
        lambda: change("attractions.csv", 3, ["tiger", "anchor"]),
        lambda: drop("destination_cards.csv"),
        lambda: drop("journey_cards.csv"),
        close_a_road,
        rename_one,
        lambda: sort_backwards(folder),
    ]
    for edit in rng.choices(edits, k=rng.randint(2, 7)):
        edit()


def loose_things(parts):
    things = Counter()
    for component in (*parts.cards, *parts.pieces):
        things[fingerprint(component)] += component.count
    return things


@pytest.mark.parametrize("seed", sample(range(40)))
def test_the_old_kit_less_what_is_taken_out_plus_the_reprint_is_the_new_kit(game, seed):
    edit_at_random(game, random.Random(seed))
    reprint = Reprinted("lets-go", game)
    old, new = (
        layout_of(reprint.old, BuildOptions(), "").drawings.parts,
        reprint.layout.drawings.parts,
    )

    table = loose_things(old)
    for name, count in reprint.summary.take_out.items():
        table[fingerprint(old[name])] -= count
    printed = Counter(map(fingerprint, reprint.copies("cards", "tokens")))
    assert min(table.values()) >= 0
    assert table + printed == loose_things(new)
    assert not printed.keys() & {fingerprint(old[name]) for name in reprint.summary.take_out}

    before, after = places_on(old.board), places_on(new.board)
    looks = {component.id: fingerprint(component) for component in new}
    board = {before[c.id].centre: fingerprint(c) for c in old if c.id in before}
    for window in (page.tile.window for page in reprint.pages if page.tile):
        board = {at: look for at, look in board.items() if not window.holds(at)}
        board |= {box.centre: looks[n] for n, box in after.items() if window.holds(box.centre)}
    for sticker in reprint.copies("stickers"):
        board[before[reprint.summary.stickers[sticker.id]].centre] = fingerprint(sticker)
    routes = dict(zip(reprint.new.spot_ids, (spot.ends for spot in reprint.new.spots), strict=True))
    assert len(board) == len(after)
    assert Counter((routes.get(n, n), board[box.centre]) for n, box in after.items()) == Counter(
        (routes.get(n, n), looks[n]) for n in after
    )


def build(*arguments):
    return CliRunner().invoke(main, ["build", *map(str, arguments)], catch_exceptions=False)


def words_on(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


@pytest.mark.full
@pytest.mark.parametrize(
    "printing",
    [
        {},
        pytest.param({"paper": "letter", "backs": "fold", "ink": "grey"}, marks=pytest.mark.full),
        pytest.param({"paper": "a3", "backs": "none", "ink": "saver"}, marks=pytest.mark.full),
    ],
)
def test_a_reprint_of_every_sort_of_thing_passes_the_read_back(game, tmp_path, printing):
    rewrite(game / "destination_cards.csv", "Castle,Library,1", "Castle,Library,2")
    rewrite(game / "spots.csv", "Space Centre,yellow,7", "Space Centre,blue,5")
    rewrite(game / "game.toml", "markers = 20", "markers = 21")
    rewrite(game / "game.toml", "rounds = 6", "rounds = 7")
    rewrite(game / "words.toml", "Pay a Spot with cards of its colour", "Colours")
    rename(game, "Zoo", "Safari")
    options = {"since": "lets-go", "formats": "pdf", "check": False, **printing}
    kit = playpress.build(game, tmp_path / "out", **options)
    assert all([kit.reprint.board_sheets, kit.reprint.rulebook_pages, kit.reprint.stickers])
    assert check_kit(playpress.load(game), kit.folder)[0] == []
    pages = words_on(kit.folder / "reprint.pdf")
    assert f"From version {kit.reprint.since} to version {kit.version}" in pages[0]
    assert any("Paste over Castle to Space Centre, yellow 7" in page for page in pages)


@pytest.fixture
def pets(tmp_path):
    """A table of cards whose kit has been printed, and in which a card was then changed."""
    table = tmp_path / "pets.csv"
    table.write_text("title,text,count\nCat,Purrs.,2\nDog,Barks.,1\n", encoding="utf-8")
    kit = playpress.build(table, tmp_path / "out", check=False)
    rewrite(table, "Purrs.", "Naps.")
    return table, kit


def test_the_code_on_the_paper_is_enough_many_builds_later(pets):
    table, printed = pets
    out = printed.folder.parent
    playpress.build(table, out, check=False)
    result = build(table, "--out", out, "--since", printed.version.lower())
    assert (result.exit_code, result.stderr) == (0, "")
    assert "2 cards to print, and 2 old components to take out" in result.stdout
    assert "2 copies" in words_on(printed.folder / "reprint.pdf")[0]
    manifest = json.loads((printed.folder / "manifest.json").read_bytes())
    (cat,) = [entry for entry in manifest["components"] if entry["id"] == "card/cat"]
    fronts = Counter(at["file"] for at in cat["placements"] if at["side"] == "front")
    assert fronts == {"kit.pdf": 2, "cards.pdf": 2, "reprint.pdf": 2}


@pytest.mark.parametrize("only", [(), ("--only", "cards")])
def test_if_nothing_changed_it_says_so_and_leaves_no_reprint(pets, only):
    table, printed = pets
    again = (table, "--out", printed.folder.parent, "--since", printed.folder)
    build(*again)
    assert (printed.folder / "reprint.pdf").exists()
    result = build(*again, *only)
    assert ("Nothing changed" in result.stdout, result.stderr) == (True, "")
    assert not (printed.folder / "reprint.pdf").exists()
    assert playpress.check(table, kit=printed.folder).ok


def test_a_later_build_removes_the_reprint(pets):
    table, printed = pets
    assert playpress.build(table, printed.folder.parent, since=printed.version).reprint
    playpress.build(table, printed.folder.parent, check=False)
    assert not (printed.folder / "reprint.pdf").exists()


def test_check_catches_a_reprint_that_lost_a_page(pets):
    table, printed = pets
    playpress.build(table, printed.folder.parent, since=printed.version)
    file = printed.folder / "reprint.pdf"
    with pypdfium2.PdfDocument(file.read_bytes()) as pdf:
        pdf.del_page(len(pdf) - 1)
        pdf.save(file)
    assert "page-missing" in {f.code for f in playpress.check(table, kit=printed.folder).findings}


def test_a_kit_that_was_moved_away_still_gives_its_sticker(copy_of, tmp_path):
    game = copy_of("just-go")
    kit = playpress.build(game, tmp_path / "out", formats="pdf", players=2, check=False)
    moved = shutil.move(kit.folder, tmp_path / "shelf")
    rows = rows_of(game / "squares.csv")
    rows[20][1] = rows[22][1]
    save_rows(game / "squares.csv", rows)
    reprint = playpress.build(
        game, tmp_path / "new", only="tokens", players=3, since=moved, check=False
    ).reprint
    assert (reprint.stickers, reprint.board_sheets) == ({"square/20": "square/20"}, ())
    assert reprint.pieces == {"reminder/frog": 1, "token/frog": 1}
    assert not reprint.take_out


def test_a_long_list_to_take_out_runs_on_and_a_whole_deck_needs_no_list(tmp_path):
    old, new = tmp_path / "old" / "cards.csv", tmp_path / "new" / "cards.csv"
    for table, names in ((old, range(60)), (new, [0])):
        table.parent.mkdir()
        save_rows(table, [["title"], *([f"Card {n}"] for n in names)])
    assert Reprinted(old, new).sheets == {"reprint": 3}
    rewrite(new, "Card 0", "Joker")
    assert Reprinted(old, new).sheets == {"reprint": 1, "cards": 1}


def test_another_kind_of_game_is_no_earlier_version(pets):
    table, printed = pets
    with pytest.raises(playpress.GameError, match="version-unrelated"):
        playpress.build(table, printed.folder.parent, since="just-go")


def test_a_rulebook_that_is_longer_in_grey_is_reprinted_by_its_own_pages(copy_of, tmp_path):
    game, how = copy_of("just-go"), {"out": tmp_path / "out", "ink": "grey", "only": "rulebook"}
    long = "Call out your symbol, and ask who else is on it. " * 19
    words = f'grey.book.more.little_text = "{long}"\n'
    (game / "words.toml").write_text(words)
    printed = playpress.build(game, **how)
    assert len(pypdfium2.PdfDocument(printed.folder / "rulebook.pdf")) > 4
    assert playpress.build(game, since=printed.version, **how).reprint is None
    (game / "words.toml").write_text(words.replace("Call", "Sing"))
    assert len(playpress.build(game, since=printed.version, **how).reprint.rulebook_pages) == 1
