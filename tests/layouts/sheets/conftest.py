import pytest

from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.pages import PrintContext
from playpress.layouts.sheets.printing import Printing
from tests.with_kind import drawings_of


@pytest.fixture(scope="session")
def town(lets_go):
    return drawings_of(lets_go)


@pytest.fixture
def context(lets_go):
    return lambda **options: PrintContext(Printing(**options), Theme(lets_go), "Let's Go", "ABC234")
