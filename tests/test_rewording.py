"""Rewording what playpress ships is just an edit: it makes no other game of anyone's."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

import playpress
from tests.paper import page_texts
from tests.stored_data import FIRST, ROOT, SECOND, unpacked

RULE = "Shake hands before you begin."


@pytest.fixture(scope="module")
def later(tmp_path_factory):
    """Runs a copy of playpress in which the phrases of every language and the rulebooks differ."""
    package = tmp_path_factory.mktemp("later") / "playpress"
    no_caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "generator", package, ignore=no_caches)
    for name in ("layouts", "content"):
        shutil.copytree(ROOT / name, package / name, ignore=no_caches)
    for file in (*package.rglob("words.toml"), *package.rglob("words/*.toml")):
        file.write_text(reworded(file.read_text("utf-8")), "utf-8")
    for file in package.rglob("rulebook.md"):
        file.write_text(f"{file.read_text('utf-8')}\n{RULE}\n", "utf-8")

    def run(*words, cwd):
        # Without site.py, the installed playpress is not found.
        path = os.pathsep.join([str(package.parent), *filter(None, sys.path)])
        command = [sys.executable, "-S", "-m", "playpress", *map(str, words)]
        env = os.environ | {"PYTHONPATH": path}
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def reworded(words):
    """Put an x at the start of each phrase that has a line to itself."""
    return re.sub(r'(?m)^([\w."-]+ = ")(?=[^"\n]+")', r"\1x", words)


def assert_unchanged(later, game, kit, folder):
    assert json.loads(later("check", game, "--kit", kit, "--games", 10, "--json", cwd=folder))["ok"]
    found = json.loads(later("diff", kit, game, "--json", cwd=folder))
    assert [found[key] for key in ("added", "removed", "changed", "settings")] == [[]] * 4
    return found


def test_a_new_game_keeps_its_code_and_its_kit_but_is_printed_in_the_new_words(later, tmp_path):
    playpress.new(game := tmp_path / "mine", from_="just-go")
    kit = playpress.build(game, tmp_path / "output", formats="pdf", check=False)
    found = assert_unchanged(later, game, kit.folder, tmp_path)
    assert found["old_version"] == found["new_version"] == kit.version
    said = later(
        "build", game, "--since", kit.version, "--only", "rulebook", "--no-check", cwd=tmp_path
    )
    assert f"version {kit.version}" in said
    assert "nothing to reprint" in said
    printed = " ".join(page_texts(kit.folder / "rulebook.pdf"))
    assert "xSTART" in printed
    assert RULE in printed


@pytest.mark.parametrize(
    ("release", "name"),
    [
        (FIRST, "race"),
        (SECOND, "quiz"),
        pytest.param(FIRST, "town", marks=pytest.mark.full),
        pytest.param(FIRST, "copy", marks=pytest.mark.full),
        pytest.param(SECOND, "copy", marks=pytest.mark.full),
        pytest.param(SECOND, "workbook", marks=pytest.mark.full),
        pytest.param(SECOND, "lone/flash.csv", marks=pytest.mark.full),
    ],
)
def test_a_kit_of_either_release_is_still_sound_and_unchanged(later, release, name, tmp_path):
    game = unpacked(release, tmp_path) / name
    assert_unchanged(later, game, tmp_path / "output" / game.stem, tmp_path)
