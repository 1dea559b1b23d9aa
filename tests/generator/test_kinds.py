import pytest

from playpress.content.reading.kinds import KINDS as READABLE
from playpress.kinds import KINDS, Kind


def test_every_kind_that_can_be_read_is_registered():
    assert set(KINDS) == set(READABLE)


@pytest.mark.parametrize("name", KINDS)
def test_all_that_a_kind_names_is_there(name):
    kind = KINDS[name]
    assert set(kind.paths) <= set(vars(Kind))
    assert all(getattr(kind, attribute) for attribute in kind.paths)
