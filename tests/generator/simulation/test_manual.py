import re
from dataclasses import fields
from pathlib import Path

import pytest

from playpress.cli.simulate import simulate as command
from playpress.content.kinds.race.model import RaceMode
from playpress.content.kinds.routes.model import RouteMode
from playpress.kinds.registry import kind_of
from playpress.simulation.matches import TOO_LONG
from tests.with_kind import simulate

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


@pytest.mark.parametrize("game", ["just_go", "lets_go"])
def test_every_cause_of_a_stall_is_explained_in_findings_and_on_the_page(game, request):
    game = request.getfixturevalue(game)
    kind = kind_of(game)
    causes = set(kind.match_factory(game, game.mode()).terms.stall_reasons)
    assert causes == set(kind.play_checks.explain_stalls)
    assert {*causes, TOO_LONG} <= NAMED
