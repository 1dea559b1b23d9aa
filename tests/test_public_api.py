"""What a program was written against keeps working, from any thread, and can be cancelled."""

import shutil
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from pathlib import Path

import pytest

import playpress
from playpress.kit.manifest import read_manifest
from playpress.layouts.sheets.printing import Printing
from tests.released_surface import RACE, surface

RELEASED = Path(__file__).parent / "stored/surface.txt"
OPERATIONS = {
    "build": lambda out, **how: playpress.build(RACE, out, **how),
    "check": lambda out, **how: playpress.check(RACE, games=5, **how),
    "simulate": lambda out, **how: playpress.simulate(RACE, games=5, log=out, **how),
    "diff": lambda out, **how: playpress.diff(RACE, RACE, simulate=True, games=5, **how),
    "sweep": lambda out, **how: playpress.sweep(RACE, "players=2", games=5, out=out, **how),
    "odds": lambda out, **how: playpress.odds(RACE.with_name("low-tide"), **how),
    "new": lambda out, **how: playpress.new(out, from_=RACE, **how),
    "balance": lambda out, **how: playpress.balance(RACE, out, turns=(9, 12), **how),
    "handouts": lambda out, **how: playpress.handouts("just-go", out, pupils=2, **how),
    "export": lambda out, **how: playpress.export(RACE, out, for_="png", dpi=72, **how),
}


def test_every_released_argument_option_and_json_field_is_still_there(tmp_path):
    released = set(RELEASED.read_text(encoding="utf-8").splitlines())
    # With `since` these come from the old kit, so `build` itself supplies their usual values.
    usual = {f"playpress.build: {name} = {value!r}" for name, value in vars(Printing()).items()}
    assert released - surface(tmp_path) - usual == set()
    assert read_manifest(tmp_path / RACE.name).printing == Printing()


def test_the_released_attributes_of_results_are_still_there(tmp_path):
    game = playpress.load(RACE)
    [finding] = playpress.check(tmp_path / "nothing").findings
    promised = [
        (game, "name kind title players modes"),
        (game.modes[0], "name"),
        (playpress.build(game, tmp_path, only="tokens"), "folder version files findings"),
        (playpress.check(tmp_path / "nothing"), "ok findings"),
        (playpress.simulate(game, games=2), "mean_turns win_share stalled_share as_json"),
        (playpress.diff(game, game), "added removed changed as_json"),
        (finding, "game severity code message fix file row"),
        (playpress.GameError(finding), "findings"),
    ]
    assert [n for result, names in promised for n in names.split() if not hasattr(result, n)] == []


def test_every_function_but_load_is_an_operation():
    assert {name for name in playpress.__all__ if name.islower()} == {"load", *OPERATIONS}


def files_in(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


@pytest.mark.parametrize("operation", OPERATIONS)
def test_an_operation_reports_progress_and_leaves_nothing_if_cancelled(
    operation, tmp_path, cache_folder
):
    steps = []
    OPERATIONS[operation](tmp_path / "whole", progress=lambda *step: steps.append(step))
    assert steps
    assert all(0 <= done <= total for _, done, total in steps)
    (tmp_path / "cancelled").mkdir()
    for last in {1, len(steps) // 2 + 1, len(steps)}:
        shutil.rmtree(cache_folder, ignore_errors=True)  # or this run would take fewer steps
        cancel, seen = threading.Event(), []

        def progress(*step, cancel=cancel, seen=seen, last=last):
            seen.append(step)
            if len(seen) == last:
                cancel.set()

        with pytest.raises(CancelledError):
            OPERATIONS[operation](tmp_path / "cancelled/out", progress=progress, cancel=cancel)
        assert files_in(tmp_path / "cancelled") == {}


@pytest.mark.full
@pytest.mark.parametrize(
    ("game", "threads", "rounds"),
    [(RACE, 4, 1), pytest.param("just-go", 8, 10, marks=pytest.mark.full)],
)
def test_checked_builds_in_threads_give_the_bytes_of_a_build_alone(tmp_path, game, threads, rounds):
    def build(name):
        return files_in(playpress.build(game, tmp_path / str(name)).folder)

    alone = build("alone")
    with ThreadPoolExecutor(threads) as pool:
        assert all(kit == alone for kit in pool.map(build, range(threads * rounds)))


def test_an_error_about_a_loaded_game_names_its_own_file(tmp_path):
    with pytest.raises(playpress.GameError) as refusal:
        playpress.balance(playpress.load(RACE), tmp_path / "out", mode="nonsense")
    assert refusal.value.findings[0].file == str(RACE / "game.toml")


def test_a_function_takes_the_spellings_that_its_command_takes(tmp_path):
    kits = (
        playpress.build(RACE, tmp_path / ink, only="tokens", check=False, ink=ink, paper=paper)
        for ink, paper in (("Gray", "A4"), ("grey", "a4"))
    )
    assert files_in(next(kits).folder) == files_in(next(kits).folder)
