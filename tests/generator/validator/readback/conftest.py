import shutil

import pytest

from tests.generator.validator.readback.bench import DASH, HAMLET, built, written


@pytest.fixture(autouse=True)
def _one_process(monkeypatch):
    """A planted fault would not reach a spawned worker."""
    monkeypatch.setenv("PLAYPRESS_WORKERS", "1")


@pytest.fixture
def hamlet(tmp_path):
    return written(tmp_path / "hamlet", HAMLET)


@pytest.fixture
def dash(tmp_path):
    return written(tmp_path / "dash", DASH)


@pytest.fixture(scope="session")
def _sound_kits():
    return {}


@pytest.fixture
def kit_of(_sound_kits, tmp_path, tmp_path_factory):
    """Gives a kit to spoil. Each is built only once, so call it before changing the game."""

    def kit(game, only=(), **options):
        key = (game.name, only, *options.items())
        if key not in _sound_kits:
            _sound_kits[key] = built(game, tmp_path_factory.mktemp("kit"), only=only, **options)
        return shutil.copytree(_sound_kits[key], tmp_path / "kit")

    return kit
