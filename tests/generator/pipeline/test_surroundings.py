"""Damaged copies, full disks and narrow locales end in a kit or a finding, never a traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import playpress
from tests.content.saving import save

NARROW = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and an ASCII locale")


def test_a_truncated_version_is_not_trusted_and_the_next_build_renews_it(tmp_path):
    table = save(tmp_path, {"a.csv": "title\nBat\nOwl\n"}) / "a.csv"
    code = playpress.build(table, tmp_path, only="cards", check=False).version
    kept = tmp_path / ".versions" / code / "cards.csv"
    kept.write_bytes(b"".join(kept.read_bytes().splitlines(keepends=True)[:2]))
    with pytest.raises(playpress.GameError, match="version-damaged"):
        playpress.diff(code, table, out=tmp_path)
    playpress.build(table, tmp_path, only="cards", check=False)
    assert playpress.diff(code, table, out=tmp_path).added == ()


@linux
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_output_into_a_full_disk_is_said_plainly(tmp_path, options):
    table = save(tmp_path, {"a.csv": "title\nOwl\n"}) / "a.csv"
    command = [sys.executable, "-m", "playpress", "diff", table, table, *options]
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr.count("\n"), "[disk-full]" in ran.stderr) == (1, 1, True)


@linux
@pytest.mark.parametrize("flags", [[], ["-X", "utf8=0"]])
def test_accented_names_build_in_an_ascii_locale(tmp_path, flags):
    save(tmp_path, {"été/forêt.csv": "title\nÉlan\n"})
    command = [
        sys.executable,
        *flags,
        "-m",
        "playpress",
        "build",
        "été/forêt.csv",
        "--only",
        "cards",
    ]
    ran = subprocess.run(command, cwd=tmp_path, env=NARROW, capture_output=True, timeout=120)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert (tmp_path / "output/forêt/svg/card-élan.svg").is_file()


@linux
def test_a_program_in_an_ascii_locale_is_told_what_to_set(tmp_path):
    save(tmp_path, {"a.csv": "title\nÉlan\n"})
    script = (
        "import playpress\ntry: playpress.build('a.csv')\nexcept playpress.GameError as e: print(e)"
    )
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=NARROW, capture_output=True
    )
    assert b"PYTHONUTF8=1" in ran.stdout
