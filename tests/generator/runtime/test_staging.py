"""Nothing is lost: not to an error, Ctrl-C, a kill, a full disk or a second run."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest

from playpress.content.files.folder import LEDGER
from playpress.content.model.findings import GameError
from playpress.runtime.staging import Staging, fill_empty_folder

OLD = {
    "cards.pdf": b"old",
    "svg/gone/a.svg": b"old",
    "handouts/a.pdf": b"old",
    "manifest.json": b"old",
}
NEW = {"cards.pdf": b"new", "svg/b.svg": b"new", "tokens.pdf": b"new", "manifest.json": b"new"}
MOVES = len(NEW) + 2  # and the ledger, before and after


def build(folder, files, retire=lambda name: not name.startswith("handouts/")):
    with Staging(folder) as stage:
        stage.write(files)
        stage.commit(retire)


def impatiently():
    return mock.patch("playpress.runtime.staging.LOCK_TIMEOUT_S", 0)


def contents(folder):
    """Every file but the ledger, and every empty folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
        if path.name != LEDGER and (path.is_file() or not any(path.iterdir()))
    }


def refusal(work, *arguments, **options):
    with pytest.raises(GameError) as raised:
        work(*arguments, **options)
    (finding,) = raised.value.findings
    return finding


def child(folder, script):
    start = f"import os, sys\nfrom playpress.runtime.staging import Staging\nNEW = {NEW!r}\n"
    command = [sys.executable, "-c", start + script, str(folder)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def failing_at(monkeypatch, move, fault):
    replace, moves = Path.replace, iter(range(99))

    def fail(self, target):
        if next(moves) == move:
            raise fault
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", fail)


@pytest.fixture
def kit(tmp_path):
    build(tmp_path / "kit", OLD)
    return tmp_path / "kit"


def test_a_build_retires_only_its_own_files_that_no_longer_belong(kit):
    (kit / "svg/mine.svg").write_bytes(b"mine")
    build(kit, NEW)
    assert contents(kit) == NEW | {"handouts/a.pdf": b"old", "svg/mine.svg": b"mine"}


def test_a_partial_build_removes_nothing_and_forgets_nothing(kit):
    with Staging(kit) as stage:
        stage.write({"cards.pdf": b"new"})
        stage.commit()
    assert contents(kit) == OLD | {"cards.pdf": b"new"}
    build(kit, NEW, lambda name: True)
    assert contents(kit) == NEW


def test_an_old_file_that_was_edited_is_not_retired(kit):
    (kit / "svg/gone/a.svg").write_bytes(b"coloured in")
    build(kit, NEW)
    assert contents(kit)["svg/gone/a.svg"] == b"coloured in"


def test_a_users_file_is_not_overwritten_and_nothing_is_moved(kit):
    (kit / "tokens.pdf").write_bytes(b"mine")
    finding = refusal(build, kit, NEW)
    assert (finding.code, finding.file) == ("file-in-the-way", str(kit / "tokens.pdf"))
    assert contents(kit) == OLD | {"tokens.pdf": b"mine"}


def test_a_kit_that_lost_its_ledger_is_taken_back_only_where_it_is_the_same(kit):
    (kit / LEDGER).write_text("{")
    assert refusal(build, kit, {"cards.pdf": b"new"}).code == "file-in-the-way"
    build(kit, OLD)
    build(kit, NEW)
    assert contents(kit)["cards.pdf"] == b"new"


@pytest.mark.parametrize("name", ["svg", "cards.pdf"])
def test_a_link_is_not_written_through(kit, name):
    outside = kit.parent / "outside"
    outside.mkdir()
    (kit / name).symlink_to((kit / name).rename(outside / name))
    before = contents(outside)
    assert refusal(build, kit, NEW).code == "file-in-the-way"
    build(kit, {"manifest.json": b"new"})
    assert contents(outside) == before


def test_a_ledger_cannot_reach_out_of_its_folder(kit):
    (kit.parent / "diary").write_bytes(b"old")
    (kit / LEDGER).write_text((kit / LEDGER).read_text().replace("svg/gone/a.svg", "../diary"))
    build(kit, NEW)
    assert (kit.parent / "diary").exists()


def test_without_a_commit_nothing_changes_and_no_folder_is_left(kit):
    for folder in (kit, kit.parent / "new" / "kit"):
        with Staging(folder) as stage:
            stage.write(NEW)
    assert contents(kit.parent) == {f"kit/{name}": content for name, content in OLD.items()}


def check_that_the_next_run_mends(kit):
    found = contents(kit)
    assert {found[name] for name in found.keys() & (OLD | NEW).keys()} <= {b"old", b"new"}
    if found["manifest.json"] == b"new":
        assert NEW.items() <= found.items()
    with impatiently():
        build(kit, OLD)
    assert contents(kit) == OLD


@pytest.mark.parametrize("move", range(MOVES))
def test_after_ctrl_c_at_any_move_the_next_run_mends_the_kit(kit, monkeypatch, move):
    failing_at(monkeypatch, move, KeyboardInterrupt)
    with pytest.raises(KeyboardInterrupt):
        build(kit, NEW)
    check_that_the_next_run_mends(kit)


@pytest.mark.parametrize("move", range(MOVES))
def test_after_a_kill_at_any_move_the_next_run_mends_the_kit(kit, move):
    script = f"""
moves = iter(range(99))
sys.addaudithook(lambda event, _: event == "os.rename" and next(moves) == {move} and os._exit(9))
with Staging(sys.argv[1]) as stage:
    stage.write(NEW)
    stage.commit(lambda name: name.startswith("svg/"))"""
    with child(kit, script) as process:
        assert process.wait() == 9
    check_that_the_next_run_mends(kit)


@pytest.mark.skipif(os.name == "nt", reason="needs a limit on the size of files")
def test_a_full_disk_is_said_plainly_and_leaves_the_kit_as_it_was(kit):
    script = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
try:
    with Staging(sys.argv[1]) as stage:
        stage.write(NEW | {"tokens.pdf": bytes(5000)})
        stage.commit()
except Exception as refusal:
    print(refusal.findings[0].code)"""
    with child(kit, script) as process:
        assert process.stdout.read().strip() == b"disk-full"
    assert contents(kit) == OLD


def test_a_pdf_held_by_a_viewer_is_named_before_anything_is_moved(kit, monkeypatch):
    plain_open = Path.open

    def held(self, mode="r", *more, **options):
        if self == kit / "cards.pdf" and "+" in mode:
            raise PermissionError(errno.EACCES, "Permission denied", str(self))
        return plain_open(self, mode, *more, **options)

    monkeypatch.setattr(Path, "open", held)
    finding = refusal(build, kit, NEW | {"board.pdf": b"new"})
    assert (finding.code, finding.file) == ("file-in-use", str(kit / "cards.pdf"))
    assert contents(kit) == OLD


@pytest.mark.parametrize("name", ["cards.pdf", "cards.pdf/kit"])
def test_a_file_is_no_folder_to_build_in(kit, name):
    assert refusal(build, kit / name, NEW).code == "not-a-folder"
    assert refusal(fill_empty_folder, kit / name, NEW).code == "not-a-folder"


def test_any_other_failure_to_write_is_a_finding(kit, monkeypatch):
    failing_at(monkeypatch, 0, OSError(errno.EROFS, "Read-only file system"))
    assert refusal(build, kit, NEW).code == "write-failed"


def test_a_second_build_keeps_out_until_the_first_has_died(kit):
    with child(kit, "with Staging(sys.argv[1]): print(flush=True); input()") as first:
        first.stdout.readline()
        with impatiently():
            assert refusal(build, kit, NEW).code == "folder-busy"
        first.kill()
    check_that_the_next_run_mends(kit)


def test_builds_at_once_take_turns(tmp_path):
    kits = [{f"{n}.svg": bytes([n]), "manifest.json": bytes([n])} for n in range(6)]
    with ThreadPoolExecutor(len(kits)) as pool:
        list(pool.map(lambda files: build(tmp_path / "kit", files), kits))
    assert contents(tmp_path / "kit") in kits


def test_a_build_does_not_wait_for_itself(kit):
    with Staging(kit):
        assert refusal(build, kit, NEW).code == "folder-busy"


def test_an_empty_folder_is_filled_with_nothing_but_the_files(tmp_path):
    fill_empty_folder(tmp_path, NEW)
    assert contents(tmp_path) == NEW
    assert not (tmp_path / LEDGER).exists()
    assert refusal(fill_empty_folder, tmp_path, OLD).code == "folder-not-empty"


def test_a_folder_is_filled_wholly_or_not_at_all(tmp_path, monkeypatch):
    failing_at(monkeypatch, 2, OSError(errno.ENOSPC, "No space left on device"))
    assert refusal(fill_empty_folder, tmp_path / "game", NEW).code == "disk-full"
    assert contents(tmp_path) == {}


@pytest.mark.skipif(os.name == "nt", reason="needs fork")
def test_a_worker_that_outlives_a_killed_build_does_not_keep_its_lock(kit):
    script = """
with Staging(sys.argv[1]):
    if not os.fork():
        print(flush=True)
        sys.stdin.read()
    os._exit(9)"""
    with child(kit, script) as first:
        first.stdout.readline()
        first.wait()
        check_that_the_next_run_mends(kit)


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS])
def test_a_network_drive_with_no_locks_is_still_written_to(kit, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    build(kit, NEW, lambda name: True)
    assert contents(kit) == NEW
