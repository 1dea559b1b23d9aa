"""The preview's watcher notices every file that a game could be waiting for."""

import pytest

from playpress.content.files.folder import LEDGER
from playpress.content.reading.folder_watcher import FolderWatcher


@pytest.mark.parametrize(
    "name", ["cards.csv", "cards.json", "cards.yaml", "art/fox.png", "art/fox.webp", "Title.OTF"]
)
def test_adding_a_file_that_a_game_can_name_is_a_save(tmp_path, name):
    (tmp_path / "art").mkdir()
    watcher = FolderWatcher(tmp_path)
    assert not watcher.saved()
    (tmp_path / name).write_text("new")
    assert watcher.saved()


def test_a_kit_that_is_built_within_the_folder_is_no_save(tmp_path):
    watcher = FolderWatcher(tmp_path)
    (tmp_path / "kit/svg").mkdir(parents=True)
    for name in ("manifest.json", LEDGER, "svg/board.svg"):
        (tmp_path / "kit" / name).write_text("new")
    assert not watcher.saved()
