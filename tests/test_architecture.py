"""The rules of the source's layout, each with a planted breach."""

import ast
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCE = [
    file for top in ("content", "layouts", "generator") for file in (ROOT / top).rglob("*.py")
]
BAD_IMPORTS = [
    ("content.model.game", "layouts.drawing.shapes"),
    ("content.model.game", "content.reading.tables"),
    ("content.files.grid", "content.templates.budget"),
    ("content.reading.tables", "content.kinds.race.model"),
    ("content.kinds.race.model", "content.kinds.routes.model"),
    ("layouts.drawing.geometry", "layouts.components.die"),
    ("layouts.components.die", "content.kinds.race.model"),
    ("layouts.sheets.pages", "layouts.lessons.page"),
    ("layouts.kinds.race.board", "layouts.kinds.routes.parts"),
    ("layouts.kinds.race.board", "content.kinds.deck.model"),
    ("layouts.render.svg", "kit.manifest"),
    ("simulation.runner", "kinds.race.engine"),
    ("kit.layout", "layouts.kinds.deck.parts"),
    ("pipeline.job", "kinds.routes.kind"),
    ("kinds.race.engine", "kinds.routes.dealing"),
    ("exporting.shops", "lessons.lesson"),
    ("validator.tables.run", "validator.readback.kit"),
    ("validator.readback.backs", "layouts.components.card_backs"),
    ("kinds.deck.readback", "layouts.kinds.deck.parts"),
    ("kinds.routes.readback", "layouts.kinds.routes.town.plan"),
    ("cli.build", "pipeline.building"),
    ("studio.server", "kit.drawings"),
    ("layouts.drawing.geometry", "layouts.drawing.shapes"),
]


def lint_imports(folder, planted):
    """Runs import-linter on a copy of the source that has these lines added, by module."""
    package = folder / "playpress"
    only_python = shutil.ignore_patterns("__pycache__", "format-1", "*-go")
    shutil.copytree(ROOT / "generator", package, ignore=only_python)
    for name in ("layouts", "content"):
        shutil.copytree(ROOT / name, package / name, ignore=only_python)
    for module, line in planted:
        with (package / f"{module.replace('.', '/')}.py").open("a", encoding="utf-8") as file:
            file.write(line)
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    environment = os.environ | {"PYTHONPATH": str(folder), "COLUMNS": "200"}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def hidden_import(module):
    return f"def planted():\n    import playpress.{module}\n"


def test_the_source_keeps_its_import_contracts(tmp_path):
    linted = lint_imports(tmp_path, [])
    assert linted.returncode == 0, linted.stdout


def test_bad_imports_are_each_named_even_inside_a_function(tmp_path):
    direct = BAD_IMPORTS[:-1]
    linted = lint_imports(tmp_path, [(one, hidden_import(other)) for one, other in direct])
    named = set(re.findall(r"playpress\.(\S+) -> playpress\.(\S+)", linted.stdout))
    assert set(direct) - named == set()


@pytest.mark.parametrize(
    ("importer", "imported"),
    [*(pytest.param(*each, marks=pytest.mark.full) for each in BAD_IMPORTS[:-1]), BAD_IMPORTS[-1]],
)
def test_one_bad_import_or_circle_is_enough(tmp_path, importer, imported):
    assert "BROKEN" in lint_imports(tmp_path, [(importer, hidden_import(imported))]).stdout


def test_a_new_package_must_be_given_a_layer(tmp_path):
    assert "playpress.layouts.extra" in lint_imports(tmp_path, [("layouts.extra", "")]).stdout


def test_no_class_name_is_defined_twice():
    nodes = (node for file in SOURCE for node in ast.walk(ast.parse(file.read_bytes())))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1] == []
