"""No file of a user's ends in a traceback: games with seeded faults go through every operation."""

from pathlib import Path
from random import Random

import pytest
import tomlkit

import playpress
from playpress.studio.wording import plain_finding
from tests.generator.kinds.samples import SAMPLES
from tests.sweeps import sample
from tests.terminal_words import OF_THE_TERMINAL

CONTENT = Path(__file__).parent.parent / "content"
TEXTS = {
    "words.toml": '[book]\ntitle = "Ours"\n[guide]\npages = "Pages {pages}"\n',
    "rulebook.md": "# Rules\n\nPlay {{ title }} *well*.\n\n- One\n- Two\n",
}
GAMES = {kind: TEXTS | files for kind, files in SAMPLES.items()}
VALUES = (
    0, 1, -1, 2, 7, 10**20, 0.5, float("nan"), float("inf"), True, False, "", " ", "x", "red",
    "same", "{", "{0}", "{x.y}", "{{ 1 / 0 }}", "{{ row }}", "art.png", "own.toml", "game.toml",
    "../x", "\0", "a\nb", "🐈", "all", "2d6", [], [0, 0], [1, 1], [4, 2], [90, 90], [[1]], ["x"],
    [{}], [1, 2, 3, 4], {}, {"x": 1}, {"x": {}}, {"basic": {}}, tomlkit.date("2020-01-01"),
)  # fmt: skip
KEYS = """
    format kind title dedication players age minutes language encoding markers layout columns
    sheets markup read_as modes modes.basic modes.two.based_on modes.two.hand modes.two.target
    modes.two.dice modes.two.taboo modes.two.ending modes.two.throw modes.two.bump modes.two.finish
    modes.two.markers modes.two.destinations modes.two.operation theme theme.card_size
    theme.board_size theme.font theme.palette theme.palette.ink theme.players theme.backs
    theme.backs.own.icon theme.board_picture theme.cover_picture decks decks.cards decks.own.back
    decks.own.card_size decks.questions pieces pieces.coins.size pieces.coins.back boards
    boards.mat.size boards.mat.layout
""".split()  # noqa: SIM905
CELLS = (
    *map(str, VALUES),
    "1e999",
    "½",
    "[b]",
    "[icon x]",
    "<b>",
    "go to 1",
    "back 99",
    "wild",
    '"',
)
HEADINGS = ("count", "id", "back", "deck", "image", "x", "action", "question", "answer", "type", "")
MARKDOWN = (
    "{{ x }}", "{{", "{% if", "{% include 'x' %}", "{{ say() }}", "{{ say('x', 1) }}",
    "{{ modes[9] }}", "{{ title.x() }}", "{{ 1 / 0 }}", "{{ figure() }}", "{{ picture(1) }}",
    "{{ new_page }}", "#", "```", "![](art.png)", "![x]()", "![](game.toml)", "|a|\n|-|\n",
    "||\n|-|\n||", "- \n  - \n", "> # x", "[^1]", "<img>", "<table><tr>", "x" * 400,
    "{% include 'playpress' %}", "---",
)  # fmt: skip


def paths(table, above=()):
    for key, value in table.items():
        yield (*above, key)
        if isinstance(value, dict):
            yield from paths(value, (*above, key))


def mutated_toml(name, text, rng):
    document = tomlkit.parse(text).unwrap()
    others = [key.split(".") for key in KEYS]
    if name == "words.toml":
        shipped = rng.choice(sorted([*CONTENT.glob("*/words.toml"), *CONTENT.glob("words/*.toml")]))
        others = list(paths(tomlkit.parse(shipped.read_text("utf-8")).unwrap()))
    elif name != "game.toml":
        keys = (
            "if style box size icon picture shape slant repeat font align padding corner based_on"
        )
        others = [(box, key) for box in ("name", "styles", "new") for key in keys.split()]
    *sections, key = rng.choice(rng.choice([list(paths(document)), others, others]))
    table = document
    for section in sections:
        if not isinstance(table.get(section), dict):
            table[section] = {}
        table = table[section]
    if key in table and rng.random() < 0.2:
        del table[key]
    else:
        table[key] = rng.choice(VALUES)
    return tomlkit.dumps(document)


def mutated_table(text, rng):
    rows = [line.split(",") for line in text.splitlines()]
    row, column = rng.randrange(1, len(rows)), rng.randrange(len(rows[0]))
    match rng.randrange(9):
        case 0:
            rows = rows[: rng.choice([1, 2])]
        case 1:
            rows.append(rows[row])
        case 2:
            del rows[rng.randrange(len(rows))]
        case 3:
            rows = [each[:column] + each[column + 1 :] for each in rows]
        case 4:
            cell = rng.choice(CELLS)
            rows = [[rng.choice(HEADINGS), *rows[0]], *([cell, *each] for each in rows[1:])]
        case 5:
            cell = rng.choice(["", "0", "1", rng.choice(rows[row])])
            rows[1:] = [[*each[:column], cell, *each[column + 1 :]] for each in rows[1:]]
        case _:
            rows[row][column : column + 1] = [rng.choice(CELLS)]
    return "".join(f"{','.join(each)}\n" for each in rows)


def mutated(kind, rng):
    """Give one file of a game with something wrong in it."""
    files = GAMES[kind]
    name = rng.choice([*files, *["game.toml"] * 6, "words.toml"])
    if (text := files[name]) and (isinstance(text, bytes) or rng.random() < 0.1):
        other = rng.choice(list(rng.choice(list(GAMES.values())).items()))
        return rng.choice([(name, ""), (name, text[: len(text) // 2]), (name, other[1]), other])
    if name.endswith(".toml"):
        return name, mutated_toml(name, text, rng)
    if name.endswith(".csv"):
        return name, mutated_table(text, rng)
    return name, "\n\n".join([*rng.sample([text, *MARKDOWN], 2)])


def saved(folder, files):
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def through_every_operation(kind, changed, folder):
    """Give the findings of each operation on a game. One that refuses has done its duty."""
    sound, game = (
        saved(folder / "sound", GAMES[kind]),
        saved(folder / "game", GAMES[kind] | changed),
    )
    out = folder / "out"
    operations = (
        lambda: playpress.load(game),
        lambda: playpress.check(game, games=2),
        lambda: playpress.build(game, out, check=False, formats=["pdf"]),
        lambda: playpress.simulate(game, games=2),
        lambda: playpress.handouts(game, out, pupils=1),
        lambda: playpress.export(game, out, for_="tts"),
        lambda: playpress.diff(sound, game, out=out),
        lambda: playpress.new(folder / "new", from_=game),
    )
    findings = []
    for operation in operations:
        try:
            findings += getattr(operation(), "findings", ())
        except playpress.GameError as refusal:
            findings += refusal.findings
    return findings


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize("seed", sample(range(100), first=4))
def test_a_game_with_a_fault_is_used_or_refused_in_plain_words(kind, seed, tmp_path):
    name, content = mutated(kind, Random(f"{kind} {seed}"))
    findings = through_every_operation(kind, {name: content}, tmp_path)
    said = [plain_finding(found).replace("game.toml", "") for found in findings]  # a value here
    assert [each for each in said if str(tmp_path) in each or OF_THE_TERMINAL.search(each)] == []


def test_modes_are_refused_in_a_game_that_nobody_plays(tmp_path):
    settings = GAMES["deck"]["game.toml"] + "[modes.basic]\n"
    findings = through_every_operation("deck", {"game.toml": settings}, tmp_path)
    refusals = {(found.code, found.message, found.row) for found in findings if found.is_error}
    assert refusals == {("key-unknown", 'There is no key "modes".', settings.count("\n"))}
