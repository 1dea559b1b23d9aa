"""The kit of a track of one's own: what is on it, and that a fault on it is caught."""

import json
import math
import re
from dataclasses import replace
from random import Random

import pypdfium2
import pytest

import playpress
from playpress.content.model.text import Run
from playpress.layouts.kinds.race import board, question_cards, squares
from tests.generator.kinds.race.tracks import chutes_and_ladders, own_track, random_track
from tests.generator.validator.readback.bench import built, findings, page_of, paint_over, place
from tests.paper import components_of, edit, page_texts
from tests.sweeps import sample
from tests.with_kind import lesson_source

CELLS = {
    2: {"text": "7 × 8", "action": "question", "answer": "56"},
    3: "go to 12",
    5: {"text": "Puddle!", "icon": "droplet", "action": "miss a turn"},
    7: "question",
    14: "go to 6",
}
QUESTIONS = (
    "question,answer,icon,count\nWhich planet is red?,Mars,ringed planet,2\nName a bird.,,,\n"
)


@pytest.fixture(autouse=True)
def _one_process(monkeypatch):
    monkeypatch.setenv("PLAYPRESS_WORKERS", "1")


@pytest.fixture
def quiz(tmp_path):
    return own_track(tmp_path / "quiz", 17, CELLS, QUESTIONS)


def text_of(file):
    return " ".join(page_texts(file))


def test_the_kit_teaches_just_the_actions_of_its_board_and_credits_nobody_wrongly(quiz, tmp_path):
    kit = playpress.build(quiz, tmp_path / "out", formats="pdf")
    assert kit.findings == ()
    lesson = playpress.handouts(quiz, tmp_path / "out", pupils=1).folder
    for file in (kit.folder / "rulebook.pdf", kit.folder / "tokens.pdf", lesson / "rules.pdf"):
        said = text_of(file).lower()
        assert [word for word in ("ladder", "snake", "card", "wrong") if word not in said] == []
        assert [
            w for w in ("bump", "colour", "another throw", "sopelana", "just go") if w in said
        ] == []
    assert "Square 2: 7 × 8 56 Name a bird. Which planet is red? Mars" in text_of(
        kit.folder / "answers.pdf"
    )
    assert components_of(kit.folder)["question/which-planet-is-red"]["count"] == 2
    edit(quiz / "game.toml", "bump = false", "bump = true")
    said = text_of(built(quiz, tmp_path, only="rulebook") / "rulebook.pdf")
    assert "Sopelana designed in 2009. Nothing else in it is his. Bumping. Made with" in said


@pytest.mark.parametrize(("paper", "sheets"), sample([("letter", 2), ("a4", 2), ("a3", 1)]))
def test_a_hundred_squares_and_nineteen_jumps_take_two_small_sheets_or_one_large(
    paper, sheets, tmp_path
):
    game = chutes_and_ladders(tmp_path / "game")
    with (game / "squares.csv").open("a") as squares:
        squares.write("100,,,,\n" if paper == "letter" else "")
    kit = built(game, tmp_path, only="board", paper=paper)
    assert (len(page_texts(kit / "board-sheets.pdf")), findings(game, kit)) == (sheets, [])
    parts = [part for name, part in components_of(kit).items() if name.startswith("square/")]
    assert all(any(at["file"] == "board-sheets.pdf" for at in part["placements"]) for part in parts)


@pytest.mark.parametrize(
    ("other", "named"), [('finish = "stay"', True), ("stall_rounds = 90", False)]
)
def test_a_board_names_its_mode_if_another_has_other_rules(other, named, tmp_path):
    game = own_track(tmp_path / "game", 20)
    with (game / "game.toml").open("a") as settings:
        settings.write(f"[modes.second]\nbump = false\ncolour_rule = false\n{other}\n")
    kit = built(game, tmp_path, only="board")
    assert ("Rules: Own" in text_of(kit / "board.pdf"), findings(game, kit)) == (named, [])


@pytest.mark.parametrize("own", [False, True])
def test_a_grey_kit_gives_no_rule_by_colour(own, tmp_path):
    track = own_track(tmp_path / "game", 20, {4: "back 2"}, colours="abcd", colour_rule=True)
    kit = built(track if own else "just-go", tmp_path, ink="grey")
    for file in ("board.pdf", "tokens.pdf", "rulebook.pdf"):
        said = text_of(kit / file).lower().replace("the colour rule.", "")  # in the credits
        assert ("symbol" in said, re.findall(r"\b(?:colour|red|blue|green)", said)) == (True, [])


def test_a_grey_rulebook_is_no_longer_than_one_in_colour(tmp_path):
    kits = (
        built("just-go", tmp_path / ink, ink=ink, only="rulebook") for ink in ("grey", "colour")
    )
    assert len({len(pypdfium2.PdfDocument(kit / "rulebook.pdf")) for kit in kits}) == 1


def test_a_grey_game_of_routes_gives_no_rule_by_colour(tmp_path):
    kit = built("lets-go", tmp_path, ink="grey", only="rulebook,cards")
    for file in ("cards.pdf", "rulebook.pdf"):
        assert re.findall(r"(?i)\b(?:colour|red|blue|green)\b", text_of(kit / file)) == []


def test_a_reworded_rule_is_printed_in_grey_too(tmp_path):
    game = own_track(tmp_path / "game", 20, {4: "back 2"}, colours="abcd", colour_rule=True)
    (game / "words.toml").write_text('track.brief.push = "Snap! Off you go."')
    assert "Snap!" in text_of(built(game, tmp_path, only="board", ink="grey") / "board.pdf")


def test_bold_letters_are_bold_on_a_square(tmp_path):
    game = own_track(tmp_path / "game", 12, {3: {"text": "b[b]oa[/b]t"}})
    kit = built(game, tmp_path, only="board")
    said = text_of(kit / "board.pdf")
    assert ("boat" in said, "[b]" in said, findings(game, kit)) == (True, False, [])


@pytest.mark.full
def test_a_ladder_is_followed_on_a_crowded_board_too_large_to_render_whole(tmp_path):
    cells = {n: {"text": f"Question number {n}"} for n in range(1, 201)}
    cells |= {n: f"go to {n + 14}" for n in range(3, 180, 10)}
    cells |= {n: f"go to {n - 13}" for n in range(18, 200, 10)}
    game = own_track(tmp_path / "game", 200, cells)
    assert findings(game, built(game, tmp_path, only="board")) == []


def test_squares_grow_with_their_words_and_the_board_with_them(tmp_path):
    def sizes(text):
        cells = {n: {"text": text} for n in range(1, 31)}
        parts = components_of(
            built(own_track(tmp_path / "game", 30, cells), tmp_path, only="board")
        )
        return [parts[name]["width"] * parts[name]["height"] for name in ("square/9", "board")]

    short, long = (
        sizes("cat"),
        sizes("Tell the others what you would take to a desert island, and why. " * 2),
    )
    assert (long[0] > 2 * short[0], long[1] > short[1]) == (True, True)


@pytest.mark.parametrize(
    ("throw", "piece", "count", "faces"),
    [
        ("2d6", "die", 2, None),
        ("d3", "cube/1-2-3", 1, "112233"),
        ([1, 1, 2, 3], "spinner/1-1-2-3", 1, "1123"),
    ],
)
def test_the_kit_has_the_dice_that_the_mode_throws(throw, piece, count, faces, tmp_path):
    game = own_track(tmp_path / "game", 20, throw=throw)
    kit = built(game, tmp_path, only="tokens")
    dice = {n: c["count"] for n, c in components_of(kit).items() if c["kind"] in ("die", "spinner")}
    assert (dice, findings(game, kit)) == ({piece: count}, [])
    saved = playpress.export(game, tmp_path / "out", for_="tts").folder.glob("*.json")
    things = json.loads(next(saved).read_text())["ObjectStates"]
    if faces:
        [bag] = [thing for thing in things if thing["Name"] == "Bag"]
        assert "".join(sorted(tile["Nickname"] for tile in bag["ContainedObjects"])) == faces
    else:
        assert [thing["Name"] for thing in things].count("Die_6") == 2


def astray(route, change):
    return lambda game, plan: tuple(change(jump, route, game, plan) for jump in route(game, plan))


def to_the_next_square(jump, route, game, plan):
    squares = tuple(
        replace(s, action=replace(s.action, number=s.action.number + 1)) if s.number == 3 else s
        for s in game.squares
    )
    return next(
        each for each in route(replace(game, squares=squares), plan) if each.start == jump.start
    )


@pytest.mark.parametrize(
    ("module", "name", "spoil", "said"),
    [
        (
            board,
            "route_jumps",
            lambda was: astray(was, to_the_next_square),
            "ladder leads from square 3 to square 13",
        ),
        (
            board,
            "route_jumps",
            lambda was: astray(was, lambda jump, *_: jump._replace(points=jump.points[::-1])),
            "No ladder can be followed from square 3 to square 12",
        ),
        (
            board,
            "route_jumps",
            lambda was: lambda *given: was(*given)[1:],
            "No ladder can be followed from square 3",
        ),
        (squares, "_action", lambda was: lambda *_: (), "no place for its sign"),
        (
            squares,
            "action_words",
            lambda was: lambda *given: was(*given).replace("12", "11"),
            "not 'Up to 12'",
        ),
        (
            squares,
            "SIGNS",
            lambda was: was | {"miss": was["again"]},
            "does not show ✋ as its sign",
        ),
        (
            squares,
            "_content",
            lambda was: lambda square, _, *rest: was(square, (Run("7 × 9"),), *rest),
            "not '7 × 8'",
        ),
        (
            question_cards,
            "answer_key",
            lambda was: lambda game: [(n, a._replace(answer=(Run("54"),))) for n, a in was(game)],
            "gives '54'",
        ),
    ],
    ids=[
        "wrong square",
        "head and tail",
        "no ladder",
        "no action",
        "wrong words",
        "wrong sign",
        "wrong text",
        "wrong answer",
    ],
)
def test_a_planted_fault_is_caught(module, name, spoil, said, quiz, tmp_path, monkeypatch):
    monkeypatch.setattr(module, name, spoil(getattr(module, name)))
    found = findings(quiz, built(quiz, tmp_path, only=["board", "answers"]))
    assert any(said in each.message and each.is_error for each in found), found


def test_a_ladder_that_is_painted_over_cannot_be_followed(quiz, tmp_path):
    kit = built(quiz, tmp_path, only="board")
    foot = place(kit, "square/3", "board.pdf")[1]
    with page_of(kit / "board.pdf") as page:
        paint_over(page, foot.inset(-8))
    assert "jump-wrong" in {found.code for found in findings(quiz, kit)}


@pytest.mark.parametrize(
    ("file", "old", "new", "told", "stickers", "sheets", "answers"),
    sample(
        [
            ("squares.csv", "Puddle!", "Mud!", "text Puddle! → Mud!", ["square/5"], (), False),
            ("squares.csv", ",56", ",fifty-six", "answer 56 → fifty-six", [], (), True),
            ("squares.csv", "go to 12", "go to 11", "action go to 12 → go to 11", [], (1,), False),
            ("questions.csv", "Mars", "It is Mars", "answer Mars → It is Mars", [], (), True),
        ],
        2,
    ),
)
def test_a_change_costs_only_what_it_touches(
    file, old, new, told, stickers, sheets, answers, quiz, tmp_path
):
    before = playpress.load(quiz)
    edit(quiz / file, old, new)
    assert told in " ".join(each.text for each in playpress.diff(before, quiz).descriptions)
    kit = playpress.build(quiz, tmp_path / "out", since=before, only="answers", formats="pdf")
    assert (list(kit.reprint.stickers), kit.reprint.board_sheets) == (stickers, sheets)
    assert ("the list of answers" in text_of(kit.folder / "reprint.pdf")) == answers


def test_a_kept_version_of_a_track_is_the_same_game(quiz, tmp_path):
    kit = playpress.build(quiz, tmp_path / "out", only="tokens", check=False)
    assert playpress.load(tmp_path / "out/.versions" / kit.version) == playpress.load(quiz)


def test_balance_takes_away_the_worst_snakes_and_keeps_every_word(tmp_path):
    cells = dict.fromkeys((29, 33, 36, 38), "go to 2") | {39: {"text": "Nearly there"}}
    game = own_track(tmp_path / "game", 39, cells)
    playpress.balance(game, tmp_path / "better", turns=(8, 14), players=2)
    better = playpress.load(tmp_path / "better")
    assert 8 <= playpress.simulate(better, players=2, exact=True).turns_a_player <= 14
    assert (len(better.jumps) < 4, better.squares[38].text) == (True, "Nearly there")


def test_balance_leaves_the_action_of_a_square_that_tells_of_it(tmp_path):
    told = {"text": "Lost! Walk all the way home", "action": "go to start"}
    game = own_track(tmp_path / "game", 39, dict.fromkeys((29, 33, 36), "go to 2") | {38: told})
    playpress.balance(game, tmp_path / "better", turns=(8, 17), players=2)
    better = playpress.load(tmp_path / "better")
    assert (str(better.squares[37].action), len(better.jumps) < 3) == ("go to start", True)


def test_a_ladder_to_the_finish_still_leads_there_on_a_longer_track(tmp_path):
    game = own_track(tmp_path / "game", 19, {15: {"text": "Fly home!", "action": "go to 20"}})
    playpress.balance(game, tmp_path / "better", turns=(8, 14), players=2)
    better = playpress.load(tmp_path / "better")
    assert better.jumps[15] == better.finish > 20


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_key_follows_each_action(level, tmp_path):
    cells = {n: "forward 2" if n % 2 else "back 3" for n in range(4, 27, 3)}
    game = playpress.load(own_track(tmp_path, 30, cells, finish="bounce"))
    ask = lesson_source(game).topics["turns"]
    turns = [turn for n in range(20) for turn in ask(level, Random(n)).turns]
    landings = [(turn, min(at := turn.before[0] + turn.throws[0], 62 - at)) for turn in turns]
    steps = {"forward 2": 2, "back 3": -3}
    assert [turn.after[0] for turn, _ in landings] == [
        at + steps.get(cells.get(at), 0) for _, at in landings
    ]
    assert sum(at in cells for _, at in landings) >= 20


@pytest.mark.parametrize("seed", sample(range(80)))
def test_any_track_prints_and_reads_back(seed, tmp_path):
    rng = Random(seed)
    meeting = {"bump": rng.random() < 0.5, "colour_rule": rng.random() < 0.3}
    game = random_track(
        rng, tmp_path / "game", rng.choice([7, 20, 35, 63, 100]), rng.choice([0.1, 0.3]), **meeting
    )
    ink = rng.choice(["colour", "saver", "grey"])
    assert [str(found) for found in findings(game, built(game, tmp_path, ink=ink))] == []
    if playpress.check(game, games=1, kit=tmp_path / "output").ok:
        assert playpress.handouts(
            game, tmp_path / "out", pupils=2, level=seed % 3 + 1, ink=ink
        ).pages_read


def test_a_track_keeps_the_shape_that_its_table_gives(tmp_path):
    game = own_track(tmp_path / "game", 12, {2: "go to 9", 5: {"text": "Halfway house"}})
    ring = ("x,y", *(f"{9 * math.cos(n / 2.4):.2f},{6 * math.sin(n / 2.4):.2f}" for n in range(12)))
    rows = (game / "squares.csv").read_text().splitlines()
    (game / "squares.csv").write_text("\n".join(map(",".join, zip(rows, ring, strict=True))))
    kit = built(game, tmp_path, only="board")
    first, opposite = (place(kit, f"square/{n}", "board.pdf")[1] for n in (1, 8))
    assert (findings(game, kit), first.x - opposite.x > 100) == ([], True)
