"""The manual names what is accepted."""

import re
from dataclasses import fields
from pathlib import Path

from playpress.content.files import limits
from playpress.content.kinds.race.tables import RACE_FORMAT
from playpress.content.kinds.routes.tables import ROUTES_FORMAT
from playpress.content.model.art import SYMBOLS
from playpress.content.model.theme import CARD_SIZES, Back, Palette, ThemeSettings
from playpress.content.reading.load_game import KEYS
from playpress.content.templates.metering import FILTERS, GLOBALS
from tests.content.saving import append, codes

MANUAL = (Path(__file__).parents[2] / "docs" / "tables.md").read_text("utf-8")


def test_every_column_key_and_filter_is_in_the_manual():
    columns = {
        column for kind in (RACE_FORMAT, ROUTES_FORMAT) for t in kind.tables for column in t.columns
    }
    theme = {field.name for part in (ThemeSettings, Palette, Back) for field in fields(part)}
    accepted = {
        *columns,
        *theme,
        *KEYS,
        *ROUTES_FORMAT.keys,
        *SYMBOLS,
        *CARD_SIZES,
        *FILTERS,
        *GLOBALS,
    }
    assert {word for word in accepted if f"`{word}`" not in MANUAL} == set()


def test_every_limit_is_in_the_manual():
    stated = MANUAL.partition("## Limits")[2].partition("\n## ")[0]
    for name, most in vars(limits).items():
        if name.isupper() and name != "MB":
            assert (f"{most / limits.MB:,g} MB" if "BYTES" in name else f"{most:,}") in stated


def test_the_examples_are_read_without_a_word(town):
    examples = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert examples
    assert codes(append(town, "game.toml", "".join(examples))) == []
