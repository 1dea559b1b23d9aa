import re
from dataclasses import fields
from pathlib import Path

from playpress.cli.simulate import simulate as command
from playpress.content.model.race import RaceMode
from playpress.content.model.routes import RouteMode
from playpress.simulation import simulate
from playpress.simulation.matches import STALL_CAUSES
from playpress.validator.play_causes import STALLS

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`([\w-]+)", PAGE))


def test_the_page_names_every_key_of_a_mode():
    keys = {key.name for mode in (RaceMode, RouteMode) for key in fields(mode)}
    assert keys - NAMED <= {"name", "source"}


def test_the_page_names_every_option_field_and_action(lets_go):
    assert {option.opts[0] for option in command.params} - NAMED == set()
    for mode in lets_go.modes:
        played = simulate(lets_go, mode=mode, games=1)
        assert {mode.name, *played.as_json(), *played.actions} - NAMED == set()


def test_every_cause_of_a_stall_is_explained_in_findings_and_on_the_page():
    assert set(STALL_CAUSES) == set(STALLS) <= NAMED
