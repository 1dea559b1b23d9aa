"""Writes a game of 500 cards, each with a different photo of twelve megapixels."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

PHOTOS = 500
SIZE = (4000, 3000)


def write_game(folder: Path) -> None:
    """Each photo is soft patches of its own, under grain that makes it as large as a phone's."""
    rng = np.random.default_rng(0)
    grain = Image.fromarray(rng.integers(0, 20, SIZE[::-1], np.uint8)).convert("RGB")
    folder.mkdir(parents=True)
    for n in range(PHOTOS):
        patches = Image.fromarray(rng.integers(0, 236, (12, 16, 3), np.uint8))
        photo = ImageChops.add(patches.resize(SIZE, Image.Resampling.BILINEAR), grain)
        photo.save(folder / f"{n}.jpg", quality=85)
    rows = "".join(f"Photo {n},{n}.jpg\n" for n in range(PHOTOS))
    (folder / "cards.csv").write_text(f"title,image\n{rows}", encoding="utf-8")


if __name__ == "__main__":
    write_game(Path(sys.argv[1]))
