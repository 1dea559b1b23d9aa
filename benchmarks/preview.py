"""How soon the preview follows a save. It listens as the page does, but paints nothing."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from playpress.content.reading.locate_game import CONTENT

PATIENCE = 120  # seconds
CARD = re.compile(r"^Castle,Library,\d+", re.MULTILINE)
PICTURE = re.compile(r'data-id="destination/castle-library".*?src="/([^"]+)"')

fetch = build_opener(ProxyHandler({})).open


def measure() -> dict[str, float]:
    """Seconds from saving one card's points: to its new picture, and to the last findings."""
    with tempfile.TemporaryDirectory() as scratch:
        game = Path(shutil.copytree(CONTENT / "lets-go", Path(scratch, "game")))
        command = [sys.executable, "-m", "playpress", "preview", str(game), "--port=0", "--no-open"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as preview:
            try:
                assert preview.stdout is not None
                address = re.findall(r"http://\S+", preview.stdout.readline())[0]
                news = _news(address)
                _until_checked(news)
                saves = [_save(game, points, address, news) for points in (2, 1, 2)]
            finally:
                preview.kill()
    component, findings = zip(*saves, strict=True)
    return {"component": median(component), "findings": median(findings)}


def _news(address: str) -> Iterator[dict[str, str]]:
    with fetch(f"{address}news", timeout=PATIENCE) as stream:
        yield from (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))


def _until_checked(news: Iterator[dict[str, str]]) -> None:
    next(panels for panels in news if "Up to date" in panels.get("status", ""))


def _save(
    game: Path, points: int, address: str, news: Iterator[dict[str, str]]
) -> tuple[float, float]:
    table = game / "destination_cards.csv"
    edited = CARD.sub(f"Castle,Library,{points}", table.read_text(encoding="utf-8"))
    saved = time.perf_counter()
    table.write_text(edited, encoding="utf-8")
    gallery = next(panels["components"] for panels in news if "components" in panels)
    with fetch(address + PICTURE.findall(gallery)[0], timeout=PATIENCE) as picture:
        picture.read()
    shown = time.perf_counter() - saved
    _until_checked(news)
    return shown, time.perf_counter() - saved


if __name__ == "__main__":
    print(measure())
