"""A version code stands for what the user gave, and for what of it the kit holds."""

import shutil

import pytest

import playpress
from playpress.kit.versions import KitScope, version_code
from playpress.pipeline.loading import canonical_files
from tests.paper import edit


def code(game, **scope):
    return version_code(canonical_files(game, KitScope(**scope)))


def build(game, out, **options):
    return playpress.build(game, out, only="tokens", formats="pdf", check=False, **options)


def test_each_option_that_changes_what_a_kit_holds_changes_its_code(lets_go):
    scopes = [{}, {"mode": "basic"}, {"mode": "advanced"}, {"players": 2}, {"compact": True}]
    assert len({code(lets_go, **scope) for scope in scopes}) == len(scopes)


def test_an_option_that_changes_nothing_leaves_the_code_alone(lets_go):
    assert code(lets_go, players=4) == code(lets_go)
    assert code(lets_go, mode="BASIC") == code(lets_go, mode="basic")


def test_a_kept_version_holds_no_shipped_text(tmp_path):
    kit = build("just-go", tmp_path)
    kept = {file.name for file in (tmp_path / ".versions" / kit.version).glob("[!.]*")}
    assert kept == {"game.toml", "colours.csv", "squares.csv"}


def test_a_code_remembers_its_players_after_its_kit_has_gone(tmp_path):
    kit = build("just-go", tmp_path, players=2)
    assert playpress.check("just-go", kit=kit.folder, games=1).findings == ()
    shutil.rmtree(kit.folder)
    found = playpress.diff(kit.version, "just-go", out=tmp_path)
    assert (found.new_version, found.added, found.changed) == (kit.version, (), ())
    more = build("just-go", tmp_path, since=kit.version, players=3).reprint
    assert sorted(more.pieces) == ["reminder/frog", "token/frog"]


@pytest.mark.parametrize(
    ("file", "old", "new"), [(".scope.json", "2", "3"), ("squares.csv", "1,red", "1, red")]
)
def test_a_kept_version_is_verified_by_its_bytes(tmp_path, file, old, new):
    kit = build("just-go", tmp_path, players=2)
    kept = tmp_path / ".versions" / kit.version
    (kept / "notes.txt").write_text("Somebody's stray file")
    assert playpress.diff(kit.version, "just-go", out=tmp_path).settings == ()
    edit(kept / file, old, new)
    with pytest.raises(playpress.GameError, match="damaged"):
        playpress.diff(kit.version, "just-go", out=tmp_path)


def test_raising_the_format_of_a_game_that_reads_the_same_keeps_its_code(copy_of, just_go):
    game = copy_of("just-go", texts=False)
    edit(game / "game.toml", "format = 3", "format = 1")
    assert code(playpress.load(game)) == code(just_go)
