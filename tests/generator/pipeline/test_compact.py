"""The kit for one evening, and what every guide says of the work."""

import pytest

import playpress
from playpress.content.model.findings import GameError
from playpress.layouts.kinds.routes.town import board
from playpress.layouts.sheets.printing import Printing
from tests.generator.kinds.deck.making import game as deck_game
from tests.generator.kinds.deck.making import picture
from tests.generator.kinds.race.tracks import own_track
from tests.paper import components_of, edit, manifest_of, page_texts

full = pytest.mark.full


def pages(kit):
    return next(f["pages"] for f in manifest_of(kit.folder)["files"] if f["name"] == "kit.pdf")


@pytest.mark.full
@pytest.mark.parametrize(
    ("paper", "ink"),
    [
        ("letter", "colour"),
        *(pytest.param("a4", i, marks=full) for i in ("colour", "saver", "grey")),
    ],
)
def test_basic_for_four_takes_nine_sheets_and_no_glue(tmp_path, paper, ink):
    kit = playpress.build("lets-go", tmp_path, compact=True, paper=paper, ink=ink, formats="pdf")
    assert (kit.findings, {page["side"] for page in pages(kit)} <= {"alone", "either"}) == (
        (),
        True,
    )
    parts = ["guide", "rulebook", "board", "board", *["cards"] * 5]
    assert [page["part"] for page in pages(kit)] == parts
    counts = {name: each["count"] for name, each in components_of(kit.folder).items()}
    assert sum(n for name, n in counts.items() if name.startswith(("journey", "dest"))) == 66 + 45
    assert [n for name, n in counts.items() if name.startswith("marker")] == [20] * 4
    guide, rules, *others = page_texts(kit.folder / "kit.pdf")
    assert [words in guide for words in ("1–9 on plain", "scissors.", "30 minutes")] == [True] * 3
    assert "glue" not in " ".join([guide, *others]).lower()
    assert [words in rules for words in ("8 points", "discard pile", "share the road")] == [
        True
    ] * 3
    assert playpress.check("lets-go", kit=kit.folder, games=10).findings == ()


def test_a_small_board_is_read_back_as_strictly(tmp_path, monkeypatch):
    roads = board._roads
    monkeypatch.setattr(board, "_roads", lambda *given: [*roads(*given)][:2] + [*roads(*given)][3:])
    with pytest.raises(GameError, match="road-wrong"):
        playpress.build("lets-go", tmp_path, compact=True, only="board", formats="pdf")


@pytest.mark.parametrize("throw", ["d6", [1, 1, 2]])
def test_a_compact_race_has_flat_pieces_and_nothing_to_fold(tmp_path, throw):
    game = own_track(tmp_path / "game", 20, {3: "go to 9"}, throw=throw)
    kit = playpress.build(game, tmp_path / "out", compact=True, formats="pdf")
    kinds = {each["kind"] for each in components_of(kit.folder).values()}
    assert (kit.findings, len(pages(kit)), kinds & {"token", "die"}) == (
        (),
        3 if throw == "d6" else 4,
        set(),
    )
    assert ("dice from another game" in page_texts(kit.folder / "kit.pdf")[0]) == (throw == "d6")


def test_every_seat_of_a_race_has_its_token_on_the_guide(tmp_path):
    kit = playpress.build("just-go", tmp_path, compact=True, ink="saver", formats="pdf")
    tokens = [each for each in components_of(kit.folder).values() if each["kind"] == "marker"]
    on = [p["page"] for each in tokens for p in each["placements"] if p["file"] == "kit.pdf"]
    assert (kit.findings, on, len(pages(kit))) == ((), [1] * 4, 3)


def test_backs_that_say_something_are_printed_to_fold_and_others_are_not(tmp_path):
    cards = "title,deck,back\nOak,trees,Quercus\nAsh,trees,\nElm,hedge,a.png\nYew,hedge,a.png"
    folder = deck_game(tmp_path, cards, a_png=picture(744, 1039))
    kit = playpress.build(folder, tmp_path / "out", compact=True, formats="pdf")
    guide, folded, plain = (" ".join(page.split()) for page in page_texts(kit.folder / "kit.pdf"))
    assert kit.findings == ()
    assert [word in folded for word in ("Oak", "Quercus", "Ash", "Elm")] == [
        True,
        True,
        False,
        False,
    ]
    assert all(word in plain for word in ("Ash", "Elm", "Yew"))
    assert ("dashed line" in guide, "glue" in guide) == (True, False)


def test_a_folded_back_is_read_back(tmp_path, monkeypatch):
    monkeypatch.setattr(Printing, "folds", lambda *_: False)
    with pytest.raises(GameError, match="back-wrong"):
        playpress.build(
            deck_game(tmp_path, "title,back\nOak,Quercus"), tmp_path / "out", compact=True
        )


@pytest.mark.parametrize("name", ["just-go", pytest.param("lets-go", marks=full)])
def test_rules_that_the_owner_wrote_are_in_the_kit(tmp_path, name):
    folder = playpress.new(tmp_path / "game", from_=name).folder
    options = {"compact": True, "formats": "pdf", "only": "rulebook"}
    assert (
        len(page_texts(playpress.build(folder, tmp_path / "a", **options).folder / "rulebook.pdf"))
        == 1
    )
    edit(folder / "rulebook.md", "{{ shipped_rulebook }}", "{{ shipped_rulebook }}\n\nHop twice.")
    kit = playpress.build(folder, tmp_path / "out", **options)
    assert "Hop twice" in " ".join(page_texts(kit.folder / "rulebook.pdf"))


def test_a_kit_that_cannot_be_so_small_says_so(tmp_path):
    (tmp_path / "cards.csv").write_text("title,count\nAce,100\n", encoding="utf-8")
    kit = playpress.build(tmp_path / "cards.csv", tmp_path / "out", compact=True, check=False)
    assert [found.code for found in kit.findings] == ["compact-large"]


def test_a_compact_kit_has_no_backs_to_fold():
    with pytest.raises(ValueError, match="compact"):
        playpress.build("just-go", compact=True, backs="fold")


def test_a_guide_lists_the_tools_the_time_and_what_to_skip(copy_of, tmp_path):
    game = copy_of("just-go")
    edit(game / "game.toml", "minutes = 10", "minutes = 10\ntheme.board_size = [400, 300]")
    kit = playpress.build(game, tmp_path / "out", check=False, formats="pdf")
    guide = page_texts(kit.folder / "kit.pdf")[0]
    # Three joins, four tokens, a die and four reminder cards come to 20 minutes and 20 seconds.
    said = ("scissors, a glue stick", "about 25 minutes", "skip the reminder", "as in this picture")
    assert [words for words in said if words not in guide] == []
