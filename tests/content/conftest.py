import pytest

from tests.content.saving import TOWN, save


@pytest.fixture
def town(tmp_path):
    """The folder of a very small game of routes."""
    return save(tmp_path / "town", TOWN)
