"""Runs other releases of playpress: the first one from git, and a made-up next one."""

import io
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "32facd5"


class Release:
    """A copy of the source as one package, which runs with this environment's libraries."""

    def __init__(self, source, folder):
        self.package = folder / "playpress"
        no_caches = shutil.ignore_patterns("__pycache__")
        shutil.copytree(source / "generator", self.package, ignore=no_caches)
        for name in ("layouts", "content"):
            shutil.copytree(source / name, self.package / name, ignore=no_caches)

    def run(self, *words, cwd):
        # Without site.py, the installed playpress is not found.
        path = os.pathsep.join([str(self.package.parent), sysconfig.get_path("purelib")])
        return subprocess.run(
            [sys.executable, "-S", "-m", "playpress", *map(str, words)],
            cwd=cwd,
            env=os.environ | {"PYTHONPATH": path},
            capture_output=True,
            text=True,
        )

    def json(self, *words, cwd):
        return json.loads(self.run(*words, "--json", cwd=cwd).stdout)


def _first_source(folder):
    command = ["git", "archive", FIRST_RELEASE, "content", "layouts", "generator"]
    archive = shutil.which("git") and subprocess.run(command, cwd=ROOT, capture_output=True).stdout
    if not archive:
        pytest.skip("this copy has no git history to take the first release from")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder / "source", filter="data")
    return folder / "source"


def first_release(folder):
    return Release(_first_source(folder), folder)


def first_tables(game, folder):
    """A shipped game's folder as the first release had it."""
    source = _first_source(folder) / "content" / game
    return Path(shutil.copytree(source, folder / game))
