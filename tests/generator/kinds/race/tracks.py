"""Race tracks, written as a letter for each square's colour or as their squares' actions."""

from dataclasses import replace

import tomlkit

from playpress.content.kinds.race.model import Square
from playpress.pipeline.loading import load
from tests.generator.kinds.deck.making import table

JUST_GO = load("just-go")


def track(letters):
    colours = [JUST_GO.colours["abcde".index(letter)] for letter in letters]
    return replace(JUST_GO, squares=tuple(Square(*pair) for pair in enumerate(colours, 1)))


CHUTES_AND_LADDERS = {
    1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
    16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
}  # fmt: skip
APART = {"bump": False, "colour_rule": False}
COLOURS = "colour,hex,symbol\na,#d8352f,heart\nb,#1c6fd1,drop\nc,#16854a,star\nd,#ffc629,moon\n"


def own_track(folder, length, cells=(), questions=None, colours="", settings="", version=3, **mode):
    """A game's folder. A square's cells are its action, or a mapping by column."""
    folder.mkdir(parents=True, exist_ok=True)
    columns = ["square", *(["colour"] if colours else []), "text", "icon", "action", "answer"]
    given = {
        n: {"action": each} if isinstance(each, str) else each for n, each in dict(cells).items()
    }
    rows = [
        {"square": n, "colour": colours and colours[(n - 1) % len(colours)], **given.get(n, {})}
        for n in range(1, length + 1)
    ]
    files = {
        "squares.csv": table(
            columns, *([row.get(column, "") for column in columns] for row in rows)
        ),
        "game.toml": f'format = {version}\nkind = "race"\nplayers = [1, 4]\n{settings}\n'
        + tomlkit.dumps({"modes": {"own": APART | mode}}),
        **({"colours.csv": COLOURS} if colours else {}),
        **({"questions.csv": questions} if questions else {}),
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8", newline="")
    return folder


def chutes_and_ladders(folder, finish="stay"):
    return own_track(
        folder, 99, {n: f"go to {to}" for n, to in CHUTES_AND_LADDERS.items()}, finish=finish
    )


def random_track(rng, folder, length, share=0.4, **mode):
    """Any actions, finish and dice, and so perhaps a track that nobody can finish."""

    def action(n):
        elsewhere = rng.choice([other for other in range(length + 2) if other != n])
        forward = rng.randint(1, min(4, length + 1 - n))
        asked = {"text": f"{n} + 7", "action": "question", "answer": n + 7}
        moves = [
            f"go to {elsewhere}",
            "go to start",
            f"forward {forward}",
            f"back {rng.randint(1, 5)}",
        ]
        return rng.choice(
            [*moves, moves[0], "throw again", "miss a turn", "miss 2 turns", "question", asked]
        )

    mode = {
        "finish": rng.choice(["pass", "start", "stay", "bounce"]),
        "throw": rng.choice(["d6", "d6", "2d6", "d4", "d3", [1, 1, 2, 3], [2, 3], [2]]),
        "answer_chance": rng.choice([0.8, 0.5, 1, 0]),
        **mode,
    }
    cells = {n: action(n) for n in range(1, length + 1) if rng.random() < share}
    colours = "".join(rng.sample("abcd", 4)) if mode.get("colour_rule") else ""
    return own_track(folder, length, cells, "question,answer\nWhy?,Because\n", colours, **mode)
