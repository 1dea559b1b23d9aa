"""The kit for one evening, and what every guide says of the work."""

import pytest

import playpress
from playpress.content.model.findings import GameError
from playpress.layouts.kinds.routes.town import board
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
def test_basic_for_two_takes_ten_sheets_and_no_glue(tmp_path, paper, ink):
    kit = playpress.build("lets-go", tmp_path, compact=True, paper=paper, ink=ink, formats="pdf")
    assert (kit.findings, {page["side"] for page in pages(kit)} <= {"alone", "either"}) == (
        (),
        True,
    )
    parts = ["guide", "rulebook", "board", "board", *["cards"] * 5, "tokens"]
    assert [page["part"] for page in pages(kit)] == parts
    counts = {name: each["count"] for name, each in components_of(kit.folder).items()}
    assert sum(n for name, n in counts.items() if name.startswith(("journey", "dest"))) == 66 + 45
    assert [n for name, n in counts.items() if name.startswith("marker")] == [20, 20]
    guide, rules, *others = page_texts(kit.folder / "kit.pdf")
    assert [words in guide for words in ("1–10 on plain", "scissors.", "25 minutes")] == [True] * 3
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
    assert (kit.findings, len(pages(kit)), kinds & {"token", "die"}) == ((), 4, set())
    assert ("dice from another game" in page_texts(kit.folder / "kit.pdf")[0]) == (throw == "d6")


def test_a_kit_that_cannot_be_so_small_says_so(tmp_path):
    (tmp_path / "cards.csv").write_text("title,count\nAce,100\n", encoding="utf-8")
    kit = playpress.build(tmp_path / "cards.csv", tmp_path / "out", compact=True, check=False)
    assert [found.code for found in kit.findings] == ["compact-large"]


def test_compact_goes_with_neither_folding_nor_a_reprint():
    for option in ({"backs": "fold"}, {"since": "just-go"}):
        with pytest.raises(ValueError, match="compact"):
            playpress.build("just-go", compact=True, **option)


def test_a_guide_lists_the_tools_the_time_and_what_to_skip(copy_of, tmp_path):
    game = copy_of("just-go")
    edit(game / "game.toml", "minutes = 10", "minutes = 10\ntheme.board_size = [400, 300]")
    kit = playpress.build(game, tmp_path / "out", check=False, formats="pdf")
    guide = page_texts(kit.folder / "kit.pdf")[0]
    # Three joins, four tokens, a die and four reminder cards come to 20 minutes and 20 seconds.
    said = ("scissors, a glue stick", "about 25 minutes", "skip the reminder", "as in this picture")
    assert [words for words in said if words not in guide] == []
