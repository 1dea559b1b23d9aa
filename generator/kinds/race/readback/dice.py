"""Checks that each ordinary die folds into a true one."""

from collections.abc import Iterator, Sequence

from playpress.content.model.findings import Finding, error
from playpress.content.model.game import DIE
from playpress.validator.readback.messages import LAYOUT_FAULT
from playpress.validator.readback.observations import Observation, PartObservations

OPPOSITE_SUM = 7

Facing = tuple[int, int, int]


def check_dice(tokens: PartObservations) -> Iterator[Finding]:
    """Check the faces that lie within each net."""
    seen = tokens.of("die")
    for net in (each for each in seen if each.id == "die"):
        on_page = (each for each in seen if each.where == net.where and each.id != net.id)
        if faces := [face for face in on_page if net.box.holds(face.box.centre)]:
            yield from _check_die(faces)


def _check_die(faces: Sequence[Observation]) -> Iterator[Finding]:
    """Report a die whose net folds into no cube, or whose opposite faces do not make seven.

    A cube is rolled over the net, to see which way each face then looks.
    """
    first = faces[0].box
    net = {
        (round((f.box.x - first.x) / first.width), round((f.box.y - first.y) / first.height)): f.id
        for f in faces
    }
    looks: dict[Facing, str] = {}
    todo = [((0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))]
    while todo:
        (x, y), right, down, out = todo.pop()
        if (x, y) in net:
            looks[out] = net.pop((x, y))
            todo += [
                ((x + 1, y), _minus(out), down, right),
                ((x - 1, y), out, down, _minus(right)),
                ((x, y + 1), right, _minus(out), down),
                ((x, y - 1), right, out, _minus(down)),
            ]
    pairs = {f"die/{number}": f"die/{OPPOSITE_SUM - number}" for number in DIE}
    if len(looks) < len(DIE):
        yield error("die-wrong", faces[0].where, "The die folds into no cube.", fix=LAYOUT_FAULT)
    elif any(pairs.get(face) != looks[_minus(way)] for way, face in looks.items()):
        message = "Opposite faces of the folded die do not add up to seven."
        yield error("die-wrong", faces[0].where, message, fix=LAYOUT_FAULT)


def _minus(way: Facing) -> Facing:
    return -way[0], -way[1], -way[2]
