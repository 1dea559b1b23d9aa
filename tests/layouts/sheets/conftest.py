import pytest

from playpress.kit.edition import Edition
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.pages import Press
from playpress.layouts.sheets.printing import Printing


@pytest.fixture(scope="session")
def town(lets_go):
    return Edition(lets_go)


@pytest.fixture
def press(lets_go):
    return lambda **options: Press(Printing(**options), Theme(lets_go), "Let's Go", "ABC234")
