"""How soon the studio opens and follows an edit, as Chromium shows it."""

import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

RUNS = 5
IS_SHOWN = """points => {
    const [line, picture] = ["li", "img"].map(tag => document.querySelector(`#changes ${tag}`));
    return line?.textContent.includes(`→ ${points} points`) && picture?.complete;
}"""


def measure(folder: Path, chromium: str) -> tuple[float, float]:
    """Give the median seconds to the first page, and from an edit to its card's picture."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_default_timeout(120_000)
        launches = [_launch(page, folder) for _ in range(RUNS)]
        with _studio(folder) as address:
            page.goto(f"{address}games")
            page.get_by_role("button", name="Let's Go").click()
            page.get_by_role("tab", name="Destination cards").click()
            edits = [_edit(page, points) for points in range(4, 4 + RUNS)]
    return statistics.median(launches), statistics.median(edits)


def find_chromium() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def _studio(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "playpress", "studio", str(folder), "--port=0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            assert studio.stdout is not None
            yield re.findall(r"http://\S+", studio.stdout.readline())[0]
        finally:
            studio.kill()


def _launch(page: Page, folder: Path) -> float:
    start = time.perf_counter()
    with _studio(folder) as address:
        page.goto(address, wait_until="commit")
        page.get_by_role("heading", name="Change a game").wait_for()
        seconds = time.perf_counter() - start
        page.wait_for_load_state()  # its pictures, which would otherwise slow the next launch
    return seconds


def _edit(page: Page, points: int) -> float:
    """Time an edit that is made while the bots still play the last, as most are."""
    page.locator("#status", has_text=re.compile("Bots are playing")).wait_for(state="attached")
    page.get_by_label("points, row 2", exact=True).fill(str(points))
    start = time.perf_counter()
    page.keyboard.press("Enter")
    page.wait_for_function(IS_SHOWN, arg=points)
    return time.perf_counter() - start
