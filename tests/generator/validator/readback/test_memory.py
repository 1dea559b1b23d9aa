"""A page's pixels are freed as soon as it is read, since the commands seldom collect garbage."""

import gc
import weakref

from playpress.validator.readback.page import PrintedPage
from tests.generator.validator.readback.bench import codes


def test_no_page_waits_for_the_garbage_collector(hamlet, kit_of, monkeypatch):
    kit, pages, opening = kit_of(hamlet), [], PrintedPage.__init__

    def noted(page, *arguments):
        opening(page, *arguments)
        pages.append(weakref.ref(page))

    monkeypatch.setattr(PrintedPage, "__init__", noted)
    monkeypatch.setenv("PLAYPRESS_WORKERS", "1")
    gc.disable()
    try:
        codes(hamlet, kit)
        kept = sum(page() is not None for page in pages)
    finally:
        gc.enable()
    assert len(pages) > 10
    assert kept == 0
