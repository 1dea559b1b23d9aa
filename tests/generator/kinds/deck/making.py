"""Games of decks, written in a few lines."""

import csv
import io
from pathlib import Path

from PIL import Image

EXAMPLE = Path(__file__).parents[4] / "docs" / "example-deck"


def table(*rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


def picture(width, height, colour="teal", kind="png"):
    image, file = Image.new("RGB", (width, height), colour), io.BytesIO()
    image.paste("gold", (width // 3, height // 3, width // 2, height // 2))
    image.save(file, kind)
    return file.getvalue()


def game(folder, cards=None, settings="", **files):
    """A folder with cards.csv. Another file is given as `name_suffix`, such as `face_toml`."""
    folder = folder / "game"
    folder.mkdir(exist_ok=True, parents=True)
    files = {"game_toml": f'format = 1\nkind = "deck"\n{settings}', "cards_csv": cards, **files}
    for name, content in files.items():
        if content is not None:
            raw = content.encode() if isinstance(content, str) else content
            (folder / ".".join(name.rsplit("_", 1))).write_bytes(raw)
    return folder


def shade(n):
    """Colours that are far apart from their neighbours', and different for 216 in a row."""
    return tuple(51 * (n * 97 % 216 // 6**place % 6) for place in range(3))


def hex_of(colour):
    return "#" + bytes(colour).hex()
