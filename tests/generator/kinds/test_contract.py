"""What every kind of game must do with every field of its model.

A new field is found and changed without any word here. If its type does not tell how to change
it, its test fails until samples.py does.
"""

import dataclasses
import inspect
from functools import cache
from typing import get_args

import pytest

import playpress
from playpress.content.kinds.race.model import Square
from playpress.content.model.game import Game, Mode
from playpress.kinds.registry import KINDS
from playpress.kit.versions import version_code
from playpress.pipeline.loading import canonical_files, scratch_game
from tests.generator.kinds.model_fields import another, fields_of, swapped, values_of, with_fields
from tests.generator.kinds.samples import (
    CANNOT_BE_GIVEN,
    FILE_EDITS,
    NEVER_PRINTED,
    OTHER_VALUES,
    SAMPLES,
)


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_imported_member_takes_what_the_kinds_interface_gives(kind):
    """mypy cannot follow a name in a string."""
    own, bases = type(kind), type(kind).__mro__[1:]
    fields = {name: hint for base in bases for name, hint in inspect.get_annotations(base).items()}
    for name in (name for name, member in vars(own).items() if isinstance(member, property)):
        member = getattr(kind, name)
        if name not in fields:
            _, *given = inspect.signature(getattr(bases[0], name)).parameters.values()
            hints = [parameter.annotation for parameter in given]
        elif fields[name].startswith("Callable[["):
            hints = fields[name].removeprefix("Callable[[").partition("]")[0].split(", ")
        else:
            assert not callable(member)
            continue
        game, mode = (each.__name__ for each in get_args(own.__orig_bases__[0]))
        taken = [each.annotation for each in inspect.signature(member).parameters.values()]
        assert [hint.__name__ for hint in taken] == [
            {"G": game, "M": mode, "Progress": "Callable"}.get(hint, hint) for hint in hints
        ], name


def loaded(files):
    encoded = {
        name: body.encode() if isinstance(body, str) else body for name, body in files.items()
    }
    with scratch_game(encoded) as read:
        return dataclasses.replace(read.valid_game(), name="sample")


@cache
def sample(kind):
    # A lone deck takes its title from its folder, which here has a new name each time.
    return loaded(titled(SAMPLES[kind]))


def titled(files):
    settings = files["game.toml"]
    return files if "title" in settings else files | {"game.toml": f'title = "Sample"\n{settings}'}


def changed(kind, field):
    game, name = sample(kind), field.split(".")[1]
    if (kind, field) in FILE_EDITS:
        file, old, new = FILE_EDITS[kind, field]
        return loaded(titled(SAMPLES[kind] | {file: SAMPLES[kind][file].replace(old, new)}))
    holder = fields_of(game)[field]
    known = OTHER_VALUES.get(field) or OTHER_VALUES.get(name)
    value = known(game) if known else another(holder, name)
    assert value is not None, f"Say in samples.py how to change {field}."
    return swapped(game, holder, with_fields(holder, **{name: value}))


def unnoticed(old, new):
    """Which of the things that must follow a game do not notice the change."""
    files, found = canonical_files(new), playpress.diff(old, new)
    noticed = {
        "version code": version_code(files) != version_code(canonical_files(old)),
        "canonical copy": loaded(files) == new,
        "diff": bool(found.descriptions or found.settings),
        "components": bool(found.added or found.removed or found.changed),
    }
    return {name for name, did in noticed.items() if not did}


def must_be_printed(holder, field):
    """What a kind's own tables hold is on its components. Modes and settings need not be."""
    name = field.split(".")[1]
    is_own = type(holder).__module__.startswith("playpress.content.kinds")
    is_setting = isinstance(holder, Mode) or (
        isinstance(holder, Game) and name in Game.__dataclass_fields__
    )
    return is_own and not is_setting and field not in NEVER_PRINTED


def test_every_kind_has_a_sample():
    assert SAMPLES.keys() == KINDS.keys()


def every_field():
    """A field that all kinds share is tried in the first alone, unless the run is full."""
    seen = set()
    for kind in SAMPLES:
        for field in (f for f in fields_of(sample(kind)) if (kind, f) not in CANNOT_BE_GIVEN):
            owner, name = field.split(".")
            shared = name if owner.endswith("Game") and name in Game.__dataclass_fields__ else field
            yield pytest.param(kind, field, marks=[pytest.mark.full] if shared in seen else [])
            seen.add(shared)


@pytest.mark.parametrize(("kind", "field"), list(every_field()))
def test_a_changed_field_is_noticed(kind, field):
    old, new = sample(kind), changed(kind, field)
    assert values_of(new, field) != values_of(old, field)
    allowed = set() if must_be_printed(fields_of(old)[field], field) else {"components"}
    assert unnoticed(old, new) <= allowed


def test_a_field_that_was_added_to_the_model_alone_is_found_out():
    @dataclasses.dataclass(frozen=True)
    class LadderSquare(Square):
        ladder: int | None = None

    plain = sample("race")
    squares = tuple(LadderSquare(s.number, s.colour, s.position) for s in plain.squares)
    old = dataclasses.replace(plain, squares=squares)
    first = fields_of(old)["LadderSquare.ladder"]
    new = swapped(old, first, with_fields(first, ladder=another(first, "ladder")))
    assert unnoticed(old, new) == {"version code", "canonical copy", "diff", "components"}
