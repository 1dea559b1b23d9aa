from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.generator.studio.driving import TIMEOUT_MS, running

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with running(tmp_path_factory.mktemp("studio")) as started:
        yield started


@pytest.fixture
def page(browser):
    """A tab on a small laptop. An error in a script, or a request to elsewhere, fails the test."""
    faults = []
    screen = {"width": 1280, "height": 660}
    with closing(browser.new_context(viewport=screen, locale="en-GB")) as context:
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda raised: faults.append(raised.error.stack))
        context.on(
            "request", lambda r: r.url.startswith("http://127.0.0.1:") or faults.append(r.url)
        )
        yield context.new_page()
    assert not faults
