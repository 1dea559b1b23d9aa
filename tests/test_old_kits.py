"""A kit that is on the shelf stays good, whatever a later release rewords or adds."""

import hashlib
import re
import shutil

import pytest

import playpress
from playpress.content.reading.shipped import is_shipped_rulebook, later_phrases
from playpress.kit.versions import version_code
from playpress.pipeline.loading import canonical_files
from tests.paper import edit, manifest_of
from tests.releases import ROOT, Release, first_release, first_tables

STORED = ROOT / "tests/stored/format-1"
FIRST_CODES = {
    "just-go": "FNV9F7",
    STORED / "race": "RDMKZP",
    STORED / "town": "TYWPW4",
    STORED / "low-tide": "63D3A4",
}


@pytest.mark.parametrize("game", FIRST_CODES, ids=FIRST_CODES.values())
def test_a_game_keeps_the_code_that_the_first_release_printed(game):
    assert version_code(canonical_files(playpress.load(game))) == FIRST_CODES[game]


def test_the_first_tables_of_lets_go_keep_their_code_and_their_markers(tmp_path):
    game = playpress.load(first_tables("lets-go", tmp_path))
    assert version_code(canonical_files(game)) == "835FH4"
    assert set(map(game.markers_in, game.modes)) == {20}


def test_the_record_of_format_one_is_never_edited():
    record = sorted(file for file in (ROOT / "content/format-1").rglob("*") if file.is_file())
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in record)).hexdigest()
    assert digest[:16] == "cf3b8ac5f74a5d59"


@pytest.mark.parametrize("game", ["just-go", "lets-go"])
def test_each_later_phrase_has_its_wording_on_record(game):
    words = playpress.load(game).words
    reworded = {key: text for key, text in words.reworded.items() if text}
    assert [k for k, text in reworded.items() if text not in later_phrases().get(k, ())] == []


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    """Today's playpress, with phrases added and reworded, a longer rulebook and a new mode key."""
    release = Release(ROOT, tmp_path_factory.mktemp("later"))
    content = release.package / "content"
    with (content / "words/print.toml").open("a", encoding="utf-8") as words:
        words.write('\n[brand_new]\nphrase = "Hello"\n')
    edit(content / "just-go/words.toml", '"START"', '"GO"')
    edit(content / "words/print.toml", '"Rulebook"', '"The rules"')
    with (content / "just-go/rulebook.md").open("a", encoding="utf-8") as rulebook:
        rulebook.write("\n# More\n\n" + "Here is some further advice.\n\n" * 90)
    switch = "    exact_finish: bool = False\n"
    edit(
        content / "kinds/race/model.py",
        switch,
        f"    leaps: tuple = field(default_factory=tuple)\n{switch}",
    )
    edit(content / "kinds/race/model.py", "import dataclass,", "import dataclass, field,")
    return release


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return first_release(tmp_path_factory.mktemp("first"))


def fingerprints(kit):
    """Of all that a reprint can hold."""
    entries = (entry for key in ("components", "leaves") for entry in manifest_of(kit)[key])
    return {entry["id"]: entry["fingerprint"] for entry in entries if entry["id"] != "guide"}


# The first release traced some pictures that now go to resvg, as on most cards of the example deck.
# It credited no author on a board or a box, and some of its cards were untrue in some modes.
CORRECTED = re.compile(
    "cinema|^card/|^rulebook/|^board$|^box/|^reminder/|^journey/(faster|clear|wild)"
)


def assert_unchanged(release, game, kit, folder):
    assert release.json("check", game, "--kit", kit, "--games", 20, cwd=folder)["ok"]
    for pair in ((kit, game), (game, kit)):
        found = release.json("diff", *pair, cwd=folder)
        assert found["old_version"] == found["new_version"]
        assert not any(found[key] for key in ("added", "removed", "changed", "settings"))
    again = release.run("build", game, "--since", kit, "--out", "again", "--no-check", cwd=folder)
    assert "nothing to reprint" in again.stdout


@pytest.mark.parametrize(
    "game",
    [
        "just-go",
        pytest.param(STORED / "race", marks=pytest.mark.full),
        pytest.param(STORED / "town", marks=pytest.mark.full),
        pytest.param("lets-go", marks=pytest.mark.full),
        pytest.param(STORED / "low-tide", marks=pytest.mark.full),
    ],
)
def test_a_kit_of_the_first_release_is_sound_and_unchanged_for_a_later(
    first, later, tmp_path, game
):
    game = first_tables(game, tmp_path / "tables") if game == "lets-go" else game
    first.run("build", game, "--no-check", "--format", "pdf", cwd=tmp_path)
    [manifest] = tmp_path.glob("output/*/manifest.json")
    today = playpress.build(game, tmp_path / "today", check=False, formats="pdf").folder
    then, now = fingerprints(manifest.parent), fingerprints(today)
    assert now.keys() == then.keys()
    redrawn = [name for name in now if now[name] != then[name]]
    assert [name for name in redrawn if not CORRECTED.search(name)] == []
    assert_unchanged(later, game, manifest.parent, tmp_path)
    shutil.rmtree(tmp_path / "output/.versions")
    assert_unchanged(later, game, manifest.parent, tmp_path)


def test_a_later_release_prints_its_new_words_and_reads_them_back(later, tmp_path):
    built = later.run("build", "just-go", "--only", "board", cwd=tmp_path)
    assert "version FNV9F7" in built.stdout
    assert "no fault" in built.stdout
    assert 'aria-label="GO"' in (tmp_path / "output/just-go/svg/board.svg").read_text(
        encoding="utf-8"
    )
    assert playpress.check("just-go", kit=tmp_path / "output", games=20).findings == ()


def test_a_real_change_is_still_the_only_one_that_a_later_release_finds(later, copy_of, tmp_path):
    game = copy_of("just-go")
    for own in ("words.toml", "rulebook.md"):
        (game / own).unlink()
    kit = playpress.build(game, tmp_path / "output", check=False, formats="pdf").folder
    edit(game / "squares.csv", "\n20,purple", "\n20,blue")
    found = later.json("diff", kit, game, cwd=tmp_path)
    assert (found["changed"], found["settings"]) == (["square/20"], [])


def test_going_back_to_the_first_wording_of_a_phrase_is_a_change(later, copy_of, tmp_path):
    game = copy_of("just-go")
    (game / "words.toml").unlink()
    later.run("build", game, "--no-check", "--only", "board", cwd=tmp_path)
    (game / "words.toml").write_text('board.start = "START"\n', encoding="utf-8")
    assert later.json("diff", "output/just-go", game, cwd=tmp_path)["changed"] == ["start"]


@pytest.mark.parametrize("home", ["just-go", "lets-go", "kinds/race"])
def test_each_shipped_rulebook_is_on_record(home):
    assert is_shipped_rulebook(
        (ROOT / "content" / home / "rulebook.md").read_text(encoding="utf-8")
    )


def test_a_copy_that_the_first_release_made_builds_without_a_finding(first, tmp_path):
    first.run("new", "old", "--from", "just-go", cwd=tmp_path)
    assert playpress.handouts(tmp_path / "old", tmp_path / "out", pupils=1).findings == ()
    assert playpress.check(tmp_path / "old", games=20).findings == ()
