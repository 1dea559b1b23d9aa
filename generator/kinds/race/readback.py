"""Says what the printed kit of a race must show, and checks how its parts lie to one another."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import QUESTIONS_DECK, START, RaceGame, Square
from playpress.content.kinds.race.rules import (
    SIGNS,
    Asked,
    action_words,
    answer_key,
    goal_words,
    on_its_card,
    rule_of,
)
from playpress.content.model.art import Emoji
from playpress.content.model.choices import LETTERS
from playpress.content.model.findings import Finding, error
from playpress.content.model.game import DIE
from playpress.content.model.text import Run
from playpress.content.model.theme import Back
from playpress.layouts.drawing.geometry import Point, towards
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.validator.readback.contents import Mark
from playpress.validator.readback.expected import (
    ExpectedComponent,
    ExpectedKit,
    Fact,
    HasImage,
    HasPips,
    HasText,
    back_facts,
    board,
    number_on_colour,
    owned_by,
    reminder,
)
from playpress.validator.readback.messages import LAYOUT_FAULT, letters
from playpress.validator.readback.observations import Observation, PartObservations

BACK = f"back/{QUESTIONS_DECK}"

Listed = Iterator[tuple[str, ExpectedComponent]]

ARROW_COLOURS = ((0, 0, 0), (255, 255, 255))
# A reader knows a ladder by two rails of one width, and a snake by a stripe of another.
# One rail is enough to follow, where a snake or a word lies over the other.
LINES = {"ladder": (1.15, 2), "snake": (0.85, 1)}

OPPOSITE_SUM = 7  # of a die's faces

Facing = tuple[int, int, int]


def expect_race(game: RaceGame, theme: Theme) -> ExpectedKit:
    """List the board, squares, cards, dice, tokens and answers that the read-back must find."""
    wanted = dict([*_track(game, theme), *_cards(game), *_pieces(game)])
    facts = back_facts(game.look.backs.get(QUESTIONS_DECK, Back()), _titles(game), theme)
    back = ExpectedComponent(
        KitPart.CARDS, "The back of the question cards", facts, None, size=game.look.card_size
    )
    answers = {
        f"{name}/{zone}": fact.text
        for name, asked in answer_key(game)
        for zone, fact in _wording(asked).items()
    }
    ladders = sum(end > start for start, end in game.jumps.items())
    stated = {
        "count/squares": game.finish - 1,
        "count/ladders": ladders,
        "count/snakes": len(game.jumps) - ladders,
        "count/questions": sum(card.count for card in game.questions),
    }
    return ExpectedKit(wanted, {BACK: back}, stated, partial(_relations, game), answers)


def _track(game: RaceGame, theme: Theme) -> Listed:
    yield "board", board(game)
    for end in ("start", "finish"):
        facts, source = {"name": HasText(game.words(f"board.{end}"))}, game.source_of("words")
        yield end, ExpectedComponent(KitPart.BOARD, f"The {end}", facts, source=source)
    for square in game.squares:
        name, shown = f"Square {square.number}", _square(square, game, theme)
        yield square.id, ExpectedComponent(KitPart.BOARD, name, shown, source=square.source)


def _square(square: Square, game: RaceGame, theme: Theme) -> dict[str, Fact]:
    facts: dict[str, Fact] = {
        "number": HasText(str(square.number)),
        "text": HasText.of(game.styled(square.text)),
        "action": HasText(action_words(square, game.words)),
    }
    if square.colour:
        facts |= number_on_colour(square.colour, square.number, theme)
    if square.icon:
        facts["icon"] = HasImage(square.icon, in_medallion=True)
    if (rule := rule_of(square)) and square.number not in game.jumps:  # which are their own signs
        facts["sign"] = HasImage(Emoji(SIGNS[rule]))
    return facts


def _titles(game: RaceGame) -> dict[str, Fact]:
    return {"title": HasText(game.title), "deck": HasText(game.words("track.cards.deck"))}


def _wording(asked: Asked) -> dict[str, HasText]:
    lettered = zip(LETTERS, asked.choices, strict=False)
    return {
        "question": HasText.of(asked.question),
        **{
            f"choice/{letter}": HasText.of((Run(f"{letter} "), *words))
            for letter, words in lettered
        },
        "answer": HasText.of(asked.answer),
    }


def _cards(game: RaceGame) -> Listed:
    for name, card in zip(game.question_ids, game.questions, strict=True):
        facts: dict[str, Fact] = {**_wording(on_its_card(card, game))}
        facts |= {"icon": HasImage(card.icon, in_medallion=True)} if card.icon else {}
        called, size = f"The card of row {card.source.row}", game.look.card_size
        shown = ExpectedComponent(KitPart.CARDS, called, facts, card.count, BACK, size, card.source)
        yield name, shown
    if game.questions:
        box = ExpectedComponent(KitPart.BOX, "The box", _titles(game), None, optional=True)
        yield f"box/{QUESTIONS_DECK}", box


def _pieces(game: RaceGame) -> Listed:
    for dice in (dice for dice in game.dice if not (game.is_compact and dice.is_usual)):
        yield from _dice(dice, None if game.is_compact else dice.cube)
    words, source = game.words, game.source_of("words")
    for player in game.look.seats[: game.players[1]]:
        animal = player.animal
        named = {} if game.is_compact else {"name": HasText(player.name(words))}
        token = ExpectedComponent(
            KitPart.TOKENS, f"The {animal}'s token", owned_by(player) | named, source=source
        )
        yield f"{'marker' if game.is_compact else 'token'}/{animal}", token
        if not game.is_compact:
            yield f"reminder/{animal}", reminder(player, goal_words(game.modes[0], words), game)


def _dice(dice: Dice, cube: Sequence[int] | None) -> Listed:
    if not dice.is_usual:
        faces = {f"face/{n}": HasText(str(face)) for n, face in enumerate(cube or dice.faces, 1)}
        name, count = ("The die", dice.number) if cube else ("The spinner", 1)
        yield dice.id, ExpectedComponent(KitPart.TOKENS, name, faces, count)
        return
    yield dice.id, ExpectedComponent(KitPart.TOKENS, "The die", {}, dice.number)
    for face in dice.faces:
        name, pips = f"Face {face} of the die", {"pips": HasPips(face)}
        yield f"die/{face}", ExpectedComponent(KitPart.TOKENS, name, pips, dice.number)


def _relations(game: RaceGame, seen_by_part: Mapping[str, PartObservations]) -> Iterator[Finding]:
    if "board" in seen_by_part:
        yield from check_arrows(seen_by_part["board"])
        yield from check_jumps(game.jumps, seen_by_part["board"])
    yield from check_dice(seen_by_part.get("tokens", PartObservations()))


def check_jumps(jumps: Mapping[int, int], track: PartObservations) -> Iterator[Finding]:
    """Follow each ladder from its foot and each snake from its head, and report what is amiss."""
    stops = _stops(track)
    if not stops:
        return

    def number_at(point: Point) -> int | None:
        stop = next((stop for stop in stops if stop.box.holds(point)), None)
        printed = letters(stop.text("number")) if stop else ""
        ends = {"start": START, "finish": len(stops) - 1}
        return int(printed) if printed.isdecimal() else ends.get(stop.id) if stop else None

    for name, (width, lines) in LINES.items():
        marks = (m for m in track.marks if len(m.points) > 3 and abs(m.width - width) < 0.02)
        seen = Counter((number_at(mark.points[0]), number_at(mark.points[-1])) for mark in marks)
        wanted = [(a, b) for a, b in jumps.items() if (b > a) == (name == "ladder")]
        for start, end in (ends for ends in wanted if not 1 <= seen[ends] <= lines):
            message = f"No {name} can be followed from square {start} to square {end}."
            yield error("jump-wrong", stops[0].where, message, fix=LAYOUT_FAULT)
        for ends in (ends for ends in seen if ends not in wanted):
            way = " to ".join("no square" if at is None else f"square {at}" for at in ends)
            message = f"A {name} leads from {way}, but the table has no such {name}."
            yield error("jump-wrong", stops[0].where, message, fix=LAYOUT_FAULT)


def _stops(track: PartObservations) -> list[Observation]:
    return [*track.of("start"), *track.of("square"), *track.of("finish")]


def check_arrows(track: PartObservations) -> Iterator[Finding]:
    """Report the first stop whose arrow does not lead to the square with the next number."""
    stops = _stops(track)
    names = list(map(_name, stops))
    middles = np.array([complex(*stop.box.centre) for stop in stops])
    widths = np.array([stop.box.width for stop in stops])
    leads: dict[str, list[str]] = defaultdict(list)
    for mark in track.marks:
        if mark.filled and mark.colour in ARROW_COLOURS and (step := _step(mark, middles, widths)):
            leads[names[step[0]]].append(names[step[1]])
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


def _step(
    arrow: Mark, middles: NDArray[np.complex128], widths: NDArray[np.float64]
) -> tuple[int, int] | None:
    """Find the nearest stops in line behind and ahead of an arrow, by their places in the list.

    The arrow is a dart, whose tip faces its shortest side.
    """
    corners = [arrow.points[n:] + arrow.points[:n] for n in range(3)]
    tip, *wings = min(corners, key=lambda corner: math.dist(corner[1], corner[2]))
    tail = complex(*towards(wings[0], wings[1], 0.5))
    heading = complex(*tip) - tail
    turned = (middles - tail) * heading.conjugate() / (abs(heading) or 1)
    in_line = {n: turned[n].real for n in np.flatnonzero(abs(turned.imag) < widths / 4).tolist()}
    behind = max((n for n in in_line if in_line[n] < 0), key=in_line.__getitem__, default=None)
    ahead = min((n for n in in_line if in_line[n] > 0), key=in_line.__getitem__, default=None)
    return None if behind is None or ahead is None else (behind, ahead)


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
