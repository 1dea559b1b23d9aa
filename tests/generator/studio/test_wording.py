"""What the studio says of a finding: no option, command or path, and advice that can be taken."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import playpress
from playpress.content.lists.column_choices import NO_CHOICES
from playpress.content.model.findings import NOWHERE, GameError, Source, error
from playpress.content.model.remedies import (
    ADD,
    Advice,
    AtTerminal,
    Key,
    Option,
    Setting,
    sentences,
)
from playpress.content.model.stored_file import GivenFile
from playpress.new_game.list_format import Corrections
from playpress.new_game.list_import import ListRequest
from playpress.pipeline.importing import sample_list
from playpress.runtime.progress import no_progress
from playpress.studio.wording import FORMATS, SIZES, plain, plain_finding
from tests.terminal_words import OF_THE_TERMINAL

ROOT = Path(__file__).parents[3]
STUDIO = ROOT / "generator/studio"
PAGES = "".join(
    page.read_text("utf-8") for page in (*STUDIO.rglob("*.html"), *STUDIO.rglob("*.js"))
)
SOURCES = {
    file.relative_to(ROOT).as_posix(): ast.parse(file.read_text("utf-8"))
    for package in ("content", "layouts", "generator")
    for file in sorted((ROOT / package).rglob("*.py"))
}
NOT_IN_THE_STUDIO = {
    "the terminal's own words": (
        "generator/cli/",
        "generator/studio/server.py",
        "content/model/remedies.py",
        "content/model/findings.py::as_json",
        "content/model/findings.py::__str__",
    ),
    "what is not said to anyone": ("content/files/markdown_parts.py",),
    "operations that it lacks": (
        "generator/exporting/",
        "generator/kinds/deck/odds.py",
        "generator/kinds/race/exact.py",
        "generator/kit/manifest.py::read_manifest",
        "generator/pipeline/balancing.py",
        "generator/pipeline/exporting.py::export_options",
        "generator/pipeline/odds.py",
        "generator/pipeline/creating.py::_copy_with_rules",
        "generator/pipeline/several.py",
        "generator/pipeline/simulating.py",
        "generator/simulation/simulate.py::_solve",
    ),
    "options that its forms cannot give, or whose values they check themselves": (
        "content/lists/name_columns.py::name_choices",
        "content/model/options.py",
        "content/reading/load_game.py::_unused_options",
        "content/reading/overrides.py",
        "generator/api.py",
        "generator/kinds/kind.py::written_design",
        "generator/kinds/race/generating.py::__init__",
        "generator/kit/layout.py::_unknown",
        "generator/lessons/options.py::__post_init__",
        "generator/new_game/generator.py::__post_init__",
        "generator/pipeline/creating.py::create_game",
        "generator/pipeline/creating.py::_in_fitting_format",
        "generator/pipeline/lessons.py::_check_options",
        "generator/pipeline/loading.py::read",
        "generator/simulation/totals.py::_caveats",
    ),
}
"""Files, folders and `file::function`s, by why the studio's user never reads their words."""
LOSES_ITS_VALUES = re.compile(
    r"(.*\.)?(fix|message|source|source_of\(.*\)|folder|out|SETTINGS|MANIFEST)"
)


def is_call(node, name):
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == name


def leaks(node, place, for_terminal=()):
    """Yield each text in some code that would bring the terminal's words into the studio."""
    if isinstance(node, ast.FunctionDef):
        place = f"{place.partition('::')[0]}::{node.name}"
        calls = (each for each in ast.walk(node) if is_call(each, "AtTerminal"))
        for_terminal = [ast.unparse(call.args[0]) for call in calls]
    within = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Call) and ast.unparse(node.func).startswith("re."):
        return
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in for_terminal:
        return
    if is_call(node, "AtTerminal"):
        within = node.args[1:]
    elif isinstance(node, ast.JoinedStr | ast.Constant):
        parts = getattr(node, "values", [node])
        text = "".join(p.value if isinstance(p.value, str) else "x" for p in parts)
        within = [part.value for part in parts if isinstance(part, ast.FormattedValue)]
        flattened = any(LOSES_ITS_VALUES.fullmatch(ast.unparse(each)) for each in within)
        if " " in text and (flattened or OF_THE_TERMINAL.search(text)):
            yield place, ast.unparse(node)
    for child in within:
        yield from leaks(child, place, for_terminal)


def test_no_text_in_the_source_brings_the_terminal_s_words_into_the_studio():
    found = [leak for name, tree in SOURCES.items() for leak in leaks(tree, name)]
    excused = tuple(place for places in NOT_IN_THE_STUDIO.values() for place in places)
    assert [leak for leak in found if not leak[0].startswith(excused)] == []
    assert [each for each in excused if not any(at.startswith(each) for at, _ in found)] == []


@pytest.mark.parametrize(
    "code",
    [
        'error("a", here, "Wrong.", fix="Add --columns all.")',
        'OptionError(f"Give --{option} once.")',
        'Advice("Look in game.toml", ".")',
        'AtTerminal("Add --only.", "Run playpress check now.")',
        'replace(found, fix=f"{found.fix} Or not.")',
        "fix = f\"Add a row to {game.source_of('spots')}.\"",
    ],
)
def test_the_search_of_the_source_finds_a_planted_leak(code):
    assert len(list(leaks(ast.parse(code), "planted.py"))) == 1


def test_each_option_that_advice_names_has_a_control_with_that_label():
    calls = (node for tree in SOURCES.values() for node in ast.walk(tree))
    names = {getattr(node.args[0], "value", None) for node in calls if is_call(node, "Option")}
    named = {name for name in names if isinstance(name, str)} - {"columns", "name-columns"}
    assert {"read-as", "card-size", "paper"} <= named
    for name in named | {"numbers", "times"}:
        label = plain(Option(name), at_list=True).strip("“”")
        assert f'"{label}"' in PAGES or f"<label>{label}" in PAGES, name


@pytest.mark.parametrize(
    ("value", "terminal", "beside_a_list", "elsewhere"),
    [
        (
            Advice(ADD, NO_CHOICES.option("Cost=note")),
            'add --columns "Cost=note"',
            "choose “Do not use” for the column “Cost”",
            "choose the heading “_Cost” for the column “Cost” in your spreadsheet",
        ),
        (
            Option("card-size", "tarot"),
            "--card-size tarot",
            "“70 × 120 mm” under “Card size”",
            "“tarot” under “Card size” in Settings",
        ),
        (
            Setting("bump", "modes.quick", "false"),
            "bump = false under [modes.quick] in game.toml",
            "“Landing on a player bumps them” for quick in Settings to off",
            None,
        ),
        (Key("target", Source("/a/game.toml", 3)), '"target"', "“Points to win”", None),
        (Key("size", Source("/a/card.toml", 3)), '"size"', '"size"', None),
        (Source("/home/me/my town/spots.csv"), "/home/me/my town/spots.csv", "Spots", None),
        (AtTerminal("Add --only.", "Print less."), "Add --only.", "Print less.", None),
    ],
)
def test_each_front_end_has_its_own_words_for_a_value(value, terminal, beside_a_list, elsewhere):
    found = pickle.loads(
        pickle.dumps(error("a", NOWHERE, "No.", fix=value))
    )  # as a worker sends it
    assert (found.fix, found.as_json()["message"]) == (terminal, f"No. {terminal}")
    assert plain_finding(found, at_list=True) == f"No. {beside_a_list}"
    assert plain_finding(found) == f"No. {elsewhere or beside_a_list}"


def test_a_user_s_own_words_are_never_reworded():
    said = 'No "--numbers", "`game.toml`" or "/AC/DC/x.png".'
    assert plain_finding(error("a", NOWHERE, said, fix=sentences("", "Use _."))) == f"{said} Use _."


def sample(sort, text, **said):
    file = GivenFile("pasted.txt", text.encode())
    return sample_list(ListRequest(sort, file, "Ours", **said), no_progress)


def test_each_reading_that_a_refused_list_offers_can_be_chosen_and_reads_as_promised():
    text = "Cat\nmeow: purr\nDog - woof\nbark\nCow\nmoo\n"
    [refusal] = sample("cards", text).findings
    said = plain_finding(refusal, at_list=True)
    offers = re.findall(r"With “(.*?)” under “Read it as”, .*? in a list of (\d+)", said)
    assert len(offers) == refusal.fix.count("With --") > 1
    names = {label: name for name, label in FORMATS.items()}
    for label, count in offers:
        chosen = sample("cards", text, corrections={"": Corrections(names[label])})
        assert chosen.summary.startswith(f"{count} cards")


def test_the_card_size_that_a_refusal_offers_can_be_chosen_and_holds_the_words():
    text = f"title\ttext\nSaga\t{'Long words go on and on. ' * 70}\nCat\tPurrs."
    [refusal] = sample("cards", text).findings
    [label] = re.findall("choose “(.*?)” under “Card size”", plain_finding(refusal, at_list=True))
    [size] = (name for name, each in SIZES.items() if each == label)
    assert f"--card-size {size}." in refusal.fix
    larger = sample("cards", text, card_size=size)
    assert (larger.summary, list(larger.findings)) == ("2 cards in 2 designs", [])


def test_a_refused_class_list_names_the_choices_over_its_columns(tmp_path):
    (file := tmp_path / "class.csv").write_text("Ann,Lee,Kim\nBo,Ray,Day\nCy,Fox,May\n", "utf-8")
    with pytest.raises(GameError) as refusal:
        playpress.handouts("just-go", tmp_path / "out", names=file)
    said = plain_finding(refusal.value.findings[0], at_list=True)
    assert "“Whole name” for column A" in said
    assert "“Last name” for column A and “First name” for column B" in said


def test_the_progress_of_a_sample_names_no_scratch_folder():
    said = set()
    request = ListRequest("cards", GivenFile("pasted.txt", b"title\ttext\nCat\tPurrs."), "Ours")
    sample_list(request, lambda doing, done, total: said.add(doing))
    assert "Checking cards" in said
