"""The manual is held against the product: its commands run, and its options and codes are real."""

import ast
import re
from pathlib import Path

import click
import pytest

from playpress.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = {name: main.get_command(None, name) for name in main.list_commands(None)}


def text_of(page):
    return page.read_text(encoding="utf-8")


def options_of(command):
    options = (param for param in command.params if isinstance(param, click.Option))
    return {name for option in options for name in option.opts}


@pytest.mark.parametrize("name", COMMANDS)
def test_the_documented_options_are_the_accepted_ones(name):
    section = text_of(ROOT / "docs/commands.md").split(f"\n### {name}\n")[1].split("\n#")[0]
    rows = [line.split("|")[1] for line in section.splitlines() if line.startswith("| `--")]
    assert set(re.findall(r"--[a-z-]+", " ".join(rows))) == options_of(COMMANDS[name])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_names_no_option_that_no_command_has(page):
    real = {"--help", "--version"}.union(*map(options_of, COMMANDS.values()))
    assert set(re.findall(r"(?<![\w|-])--[a-z][a-z-]*", text_of(page))) - real == set()


def codes_in_the_source():
    files = (
        file
        for folder in ("content", "layouts", "generator")
        for file in (ROOT / folder).rglob("*.py")
    )
    calls = (
        node
        for file in files
        for node in ast.walk(ast.parse(text_of(file)))
        if isinstance(node, ast.Call)
    )
    for call in calls:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in ("error", "warning") and call.args and isinstance(call.args[0], ast.Constant):
            yield call.args[0].value, name


def test_the_documented_codes_are_the_real_ones():
    row = re.compile(r"^\| `([a-z0-9-]+)` \| ((?:error|warning)[^|]*)\|", re.MULTILINE)
    documented = {
        (code, severity)
        for page in PAGES
        for code, severities in row.findall(text_of(page))
        for severity in re.findall("error|warning", severities)
    }
    assert documented == set(codes_in_the_source())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in {
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
            }


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []
