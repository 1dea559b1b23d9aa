"""Makes up sound games with every sort of layout, palette, font, picture and size."""

from dataclasses import fields

import tomlkit

from playpress.content.model.art import SYMBOLS
from playpress.content.model.theme import CARD_SIZES, Palette
from playpress.layouts.drawing.colours import WHITE, contrast
from tests import art
from tests.generator.kinds.deck.making import table
from tests.generator.validator.readback.bench import DASH, HAMLET, written

TITLES = ["Ox", "Élan", "Jig", "Мир", "Ωμέγα", "שלום", "قمر", "★★☆", "A→B", "♞ 9", "森", "Wy 🔥"]
TEXTS = [
    "Pay 3\u00a0⚅ and [b]draw[/b] two ✓",
    "Donau\u00addampf\u00adschiff [i]fährt[/i] (ab)",
    "خذ 2 بطاقات ثم Go",
    "קח 3 קלפים (עכשיו)",
    "One line\nand another",
]
PUPILS = [
    "محمد عبد الله",
    "נועה כהן",
    "Nguyễn Thị Ơn",
    "Anne-Marie O’Neil",
    "李小龙",
    "प्रिया शर्मा",
    "ليلى Smith",
    "Åsa",
]
PICTURES = {
    "photo.jpg": art.photo(1),
    "tall.webp": art.photo(2, 500, 900, "webp"),
    "pixels.png": art.pixel_art(3),
    "ramp.svg": art.svg(
        '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="navy"/>'
        '</linearGradient><circle cx="50" cy="50" r="45" fill="url(#g)"/>'
    ).encode(),
}
ICONS = [*PICTURES, "lion", "scientist", "bubbles"]
LEAST_CELL = (24, 13)  # which holds any of the titles


def colour(rng, against=(), least=4.5):
    """Any colour, often an extreme one, that has this contrast with some others."""
    while True:
        levels = (rng.choice([0, 255, rng.randrange(256), rng.randrange(256)]) for _ in "rgb")
        chosen = rng.choice(["#ffffff", "#000000", *["#" + bytes(levels).hex()] * 6])
        if all(contrast(chosen, other) >= least for other in against):
            return chosen


def theme(rng):
    ink = colour(rng, [WHITE], 6)
    palette = {key.name: colour(rng) for key in fields(Palette) if rng.random() < 0.7}
    fonts = {key: rng.choice(art.FONTS) for key in ("font", "display_font") if rng.random() < 0.6}
    return {**fonts, "palette": palette | {"ink": ink, "paper": colour(rng, [ink])}}


def printing(rng):
    return {
        "ink": rng.choice(["colour", "saver", "grey"]),
        "paper": rng.choice(["a4", "letter", "a3"]),
        "backs": rng.choice(["duplex", "fold", "none"]),
        "flip": rng.choice(["long", "short"]),
    }


def _folder(folder, files, look):
    settings = tomlkit.parse(files["game.toml"]).unwrap() | {"theme": look}
    written(folder, files | {"game.toml": tomlkit.dumps(settings)})
    for name, content in PICTURES.items():
        (folder / name).write_bytes(content)
    return art.add_fonts(folder, *art.FONTS)


def restyled(rng, folder):
    return _folder(folder, {"game.toml": (folder / "game.toml").read_text("utf-8")}, theme(rng))


def board_game(rng, folder, kind):
    files = dict(DASH if kind == "race" else HAMLET)
    shades = [colour(rng)]
    shades.append(colour(rng, shades, 1.2))
    symbols = rng.sample([*SYMBOLS, "", ""], 2)
    rows = zip(("red", "blue"), shades, symbols, strict=True)
    files["colours.csv"] = table(["colour", "hex", "symbol"], *rows)
    look = theme(rng)
    if "font" not in look:  # a wide one needs all the room of a poker card
        look["card_size"] = rng.choice(list(CARD_SIZES))
    if rng.random() < 0.4:
        look["board_picture"] = rng.choice(list(PICTURES))
    if kind == "routes":
        files["attractions.csv"] = files["attractions.csv"].replace("lion", rng.choice(ICONS))
        name = rng.choice(["حديقة الحيوان", "גן החיות", "Zoo ★", "Zoo"])
        files = {file: text.replace("Zoo", name) for file, text in files.items()}
    else:
        del files["rulebook.md"]
    return _folder(folder, files, look)


def deck(rng, folder, own_layout):
    least = (32, 32) if own_layout else (44, 60)
    size = rng.choice([*CARD_SIZES.values(), *[[rng.randint(n, 120) for n in least]] * 3])
    heading = ["title", "text", "number", "colour", "icon", "image"]
    cards = [
        [
            title,
            rng.choice(["", *TEXTS]),
            rng.choice(["", "6", "12", "+2"]),
            colour(rng),
            rng.choice(["", *ICONS]),
            rng.choice(["", "", *PICTURES]),
        ]
        for title in rng.sample(TITLES, 5)
    ]
    files = {"game.toml": 'format = 1\nkind = "deck"\n', "cards.csv": table(heading, *cards)}
    if own_layout:
        files["game.toml"] += 'layout = "face.toml"\n'
        files["face.toml"] = tomlkit.dumps(dict(_boxes(rng, *size)))
    return _folder(folder, files, theme(rng) | {"card_size": list(size)})


def _boxes(rng, width, height):
    """A ground, and a grid of boxes on it. The first always has the card's title."""
    ground = rng.choice([WHITE, colour(rng), "{{ colour }}"])
    yield "ground", {"fill": ground}
    across, down = (
        rng.randint(1, int((side - 6) // least))
        for side, least in zip((width, height), LEAST_CELL, strict=True)
    )
    cell = (width - 6) / across, (height - 6) / down
    for n in range(min(across * down, 8)):
        box = [3.5 + n % across * cell[0], 3.5 + n // across * cell[1], cell[0] - 1, cell[1] - 1]
        sort = rng.choice([_words, _words, _shadowed, _picture]) if n else _words
        for layer, keys in enumerate(sort(rng, [round(length, 1) for length in box])):
            yield f"box{n}-{layer}", keys


def _words(rng, box):
    is_roomy = box[2] > 45 and box[3] > 22
    fill = rng.choice([None, colour(rng), "{{ colour }}"])
    keys = {
        "box": box,
        "text": "{{ title }} {{ text }}" if is_roomy else "{{ title }}",
        "font": rng.choice(["text", "display", *art.FONTS]),
        "size": rng.choice([5, 6, 8, 11, 18, 40]),
        "min_size": 5,
        "padding": rng.choice([0, 1, 2]),
        "corner": rng.choice([0, 0, 1]),
        "turn": rng.choice([0, 0, 180, *([90, 270] if box[3] > LEAST_CELL[0] else [])]),
        "align": rng.choice(["left", "centre", "right"]),
        "valign": rng.choice(["top", "middle", "bottom"]),
    }
    if fill:
        keys["fill"] = fill
        if fill.startswith("#") and rng.random() < 0.5:
            keys["colour"] = colour(rng, [fill])
    if fill or rng.random() < 0.3:
        keys["padding"] = max(1, keys["padding"])
        keys |= {"line": colour(rng)} if rng.random() < 0.5 else {}
    return [keys]


def _shadowed(rng, box):
    """Words on a panel, over their own shadow or over a watermark."""
    x, y, width, height = box
    inner = [x + 1, y + 1, width - 3, height - 3]
    words = {"box": inner, "text": "{{ title }}", "size": rng.choice([10, 24]), "colour": "#000000"}
    shadow = words | {"box": [x + 1.3, y + 1.3, *inner[2:]], "colour": "#999999"}
    watermark = words | {"text": "MOCK", "size": 60, "colour": "#e4e4e4"}
    return [{"box": box, "fill": WHITE}, rng.choice([shadow, watermark]), words]


def _picture(rng, box):
    if rng.random() < 0.5:
        return [{"box": box, "icon": rng.choice(ICONS), "turn": rng.choice([0, 90, 180])}]
    shape = rng.choice(["rectangle", "ellipse", "hexagon"])
    return [{"box": box, "picture": rng.choice(list(PICTURES)), "shape": shape}]
