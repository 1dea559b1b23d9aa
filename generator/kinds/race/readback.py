"""What the kit of a race must show: its squares in the arrows' order, its tokens and its die."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from playpress.content.kinds.race.model import RaceGame
from playpress.content.model.findings import Finding, Source, error
from playpress.content.model.game import DIE
from playpress.content.model.players import PLAYERS
from playpress.layouts.drawing.geometry import Point, towards
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.validator.readback.common import board, number_on_colour, owned_by, reminder
from playpress.validator.readback.contents import Mark
from playpress.validator.readback.expected import ExpectedComponent, ExpectedKit, HasPips, HasText
from playpress.validator.readback.messages import LAYOUT_FAULT
from playpress.validator.readback.observations import Observation, PartObservations

ARROW_COLOURS = ((0, 0, 0), (255, 255, 255))
OPPOSITE_SUM = 7

Facing = tuple[int, int, int]


def expect_race(game: RaceGame, theme: Theme) -> ExpectedKit:
    """List the board, squares, die, tokens and reminders that the read-back must find."""
    words, phrases = game.words, game.source_of("words")
    wanted = {"board": board(game), "die": ExpectedComponent(KitPart.TOKENS, "The die", {})}
    for end in ("start", "finish"):
        facts = {"name": HasText(words(f"board.{end}"))}
        wanted[end] = ExpectedComponent(KitPart.BOARD, f"The {end}", facts, source=phrases)
    for square in game.squares:
        price = number_on_colour(square.colour, square.number, theme)
        wanted[square.id] = ExpectedComponent(
            KitPart.BOARD, f"Square {square.number}", price, source=square.source
        )
    for number in DIE:
        name = f"Face {number} of the die"
        wanted[f"die/{number}"] = ExpectedComponent(KitPart.TOKENS, name, {"pips": HasPips(number)})
    goal = words("reminder.goal_exact" if game.modes[0].exact_finish else "reminder.goal")
    for player in PLAYERS[: game.players[1]]:
        animal = player.animal
        face = owned_by(player) | {"name": HasText(words(f"players.{animal}"))}
        wanted[f"token/{animal}"] = ExpectedComponent(
            KitPart.TOKENS, f"The {animal}'s token", face, source=phrases
        )
        wanted[f"reminder/{animal}"] = reminder(player, goal, game)
    return ExpectedKit(wanted, stated={"count/squares": len(game.squares)}, relations=_relations)


def _relations(seen_by_part: Mapping[str, PartObservations]) -> Iterator[Finding]:
    if "board" in seen_by_part:
        yield from _check_track(seen_by_part["board"])
    dice: dict[Source, list[Observation]] = defaultdict(list)
    for seen in seen_by_part.get("tokens", PartObservations()).observations:
        if seen.id.startswith("die/"):
            dice[seen.where].append(seen)
    for faces in dice.values():
        yield from _check_die(faces)


def _check_track(track: PartObservations) -> Iterator[Finding]:
    """Report the first stop whose arrow does not lead to the square with the next number."""
    stops = [*track.of("start"), *track.of("square"), *track.of("finish")]
    names = {stop.id: _name(stop) for stop in stops}
    leads: dict[str, list[str]] = defaultdict(list)
    for mark in track.marks:
        if mark.filled and mark.colour in ARROW_COLOURS and (step := _step(mark, stops)):
            leads[names[step[0].id]].append(names[step[1].id])
    way = ["the start", *(f"square {n + 1}" for n in range(len(stops) - 2)), "the finish"]
    for here, there in pairwise([*way, None] if stops else []):
        if (found := sorted(leads[str(here)])) != ([there] if there else []):
            message = (
                f"From {here} the visible arrows lead to {' and '.join(found) or 'nowhere'}, "
                f"not to {there or 'nowhere'}."
            )
            yield error("arrow-wrong", stops[0].where, message, fix=LAYOUT_FAULT)
            return


def _name(stop: Observation) -> str:
    return f"square {stop.text('number')}" if "/" in stop.id else f"the {stop.id}"


def _step(arrow: Mark, stops: Sequence[Observation]) -> tuple[Observation, Observation] | None:
    """Find the nearest stops in line behind and ahead of an arrow.

    The arrow is a dart, whose tip faces its shortest side.
    """
    corners = [arrow.points[n:] + arrow.points[:n] for n in range(3)]
    tip, *wings = min(corners, key=lambda corner: math.dist(corner[1], corner[2]))
    tail = towards(wings[0], wings[1], 0.5)
    in_line = []
    for stop in stops:
        along, aside = _from_line(stop.box.centre, tail, tip)
        if abs(aside) < stop.box.width / 4:
            in_line.append((along, stop))
    behind = max((s for s in in_line if s[0] < 0), key=lambda s: s[0], default=None)
    ahead = min((s for s in in_line if s[0] > 0), key=lambda s: s[0], default=None)
    return (behind[1], ahead[1]) if behind and ahead else None


def _from_line(point: Point, start: Point, end: Point) -> Point:
    """Measure how far along the line the point is, and how far to one side."""
    ahead = complex(*end) - complex(*start)
    turned = (complex(*point) - complex(*start)) * ahead.conjugate() / (abs(ahead) or 1)
    return turned.real, turned.imag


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
