"""Balances a race by the length of its track, and the colours and actions of its squares."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from playpress.balancing.aims import Aims
from playpress.balancing.tuner import Change, Lever, Remedy
from playpress.content.kinds.race.actions import Action
from playpress.content.kinds.race.model import RaceGame, RaceMode, Square
from playpress.content.kinds.race.tables import MOST_SQUARES, RACE_FORMAT
from playpress.content.model.findings import GameError
from playpress.content.model.game import DIE, Colour
from playpress.content.reading.load_game import read_game
from playpress.content.reading.positions import position_cells
from playpress.editing.table_files import Edit
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.parts import plan_board
from playpress.layouts.kinds.race.plan import evenly_along

USUAL_TURNS = (8, 20)
MEAN_THROW = 3.5
COLOURS, LENGTH, ACTIONS = "Colours", "Length", "Actions"
SPARE_COLOURS = (
    Colour("orange", "#f28a1e", "diamond"),
    Colour("pink", "#f08cc0", "flower"),
    Colour("brown", "#7a4a21", "hexagon"),
    Colour("teal", "#19b3b1", "bolt"),
)
"""For when the shipped game's own are not enough."""

RECOLOUR: Remedy = ("colours", 1)
FEWER_SETBACKS: Remedy = ("setbacks", 1)
REMEDIES: Mapping[str, Sequence[Remedy]] = {
    "track-trap": (RECOLOUR, FEWER_SETBACKS),
    "finish-unreachable": (FEWER_SETBACKS,),
    "track-stretch": (RECOLOUR,),
    "track-short": (("length", 1),),
    "colours-too-few": (RECOLOUR,),
    "colours": (RECOLOUR,),
    "stretch": (RECOLOUR,),
    "length": (RECOLOUR, ("length", -1), FEWER_SETBACKS),
    "too-long": (RECOLOUR, ("length", -1), FEWER_SETBACKS),
    "too-short": (("length", 1), ("shortcuts", 1)),
    "unfair": (("length", 1),),
}


class RaceTuner:
    """Tells `balance` what it may change in a race, and turns the result into edits."""

    remedies = REMEDIES

    def __init__(self, game: RaceGame, mode: RaceMode, _seed: int) -> None:
        self.game, self.mode = game, mode
        self.levers = {
            "setbacks": Lever(ACTIONS, partial(without_actions, -1), 1),
            "shortcuts": Lever(ACTIONS, partial(without_actions, 1), 1),
            "length": Lever(LENGTH, longer, 2),
            "colours": Lever(COLOURS, recoloured, 1),
        }

    def aims(self, turns: tuple[float, float] | None, players: int | None) -> Aims:
        seats = (players,) if players else tuple(self.game.player_counts(self.mode))
        others = tuple(mode for mode in self.game.modes if mode != self.mode)
        return Aims(self.mode, seats, turns or USUAL_TURNS, others, discarding=1)

    def changes(self, tuned: RaceGame) -> Iterator[Change]:
        before, after = self.game.squares, tuned.squares
        for colour in tuned.colours:
            if colour not in self.game.colours:
                design = {"colour": colour.name, "hex": colour.hex, "symbol": colour.symbol}
                yield Change(COLOURS, f"A new colour: {colour}", [Edit("colours", None, design)])
        edits = [Edit("squares", old.source.row, None) for old in before[len(after) :]]
        for old in (old for old in before[len(after) :] if old.action):
            yield Change(ACTIONS, f"Square {old.number}: no more {old.action}", [], 2)
        for old, new in zip(before, after, strict=False):
            if new.colour != old.colour:
                edit = Edit("squares", old.source.row, {"colour": new.colour})
                yield Change(COLOURS, f"Square {new.number}: {old.colour} → {new.colour}", [edit])
            if new.action != old.action:
                edit = Edit("squares", old.source.row, {"action": new.action and str(new.action)})
                yield Change(ACTIONS, f"Square {new.number}: no more {old.action}", [edit], 2)
            elif new.action == Action("finish") and len(after) != len(before):
                # The table may give the finish by its old number.
                edits.append(Edit("squares", old.source.row, {"action": str(new.action)}))
            if new.position != old.position:
                edits.append(Edit("squares", old.source.row, position_cells(new.position)))
        for new in after[len(before) :]:
            coloured = {"colour": new.colour} if new.colour else {}
            cells = {"square": new.number, **coloured, **position_cells(new.position)}
            edits.append(Edit("squares", None, cells))
        if edits:
            words = f"The track: {len(before)} → {len(after)} squares"
            yield Change(LENGTH, words, edits, abs(len(after) - len(before)))


def without_actions(way: int, game: RaceGame, count: int) -> RaceGame:
    """Take away the actions that move a token furthest: on if `way` is 1, and back if it is -1.

    A square with words keeps its action, since they may tell of it.
    """

    def gain(square: Square) -> float:
        missed = square.action.number if square.action and square.action.verb == "miss" else 0
        return way * (game.gain(square) - missed * MEAN_THROW)

    gone = [s for s in sorted(game.squares, key=gain, reverse=True) if gain(s) > 0 and not s.text]
    squares = (replace(s, action=None) if s in gone[: max(count, 0)] else s for s in game.squares)
    return replace(game, squares=tuple(squares))


def longer(game: RaceGame, more: int) -> RaceGame:
    """Add `more` squares to the end of the track, or remove some if that is negative.

    Only blank squares that nothing leads to are removed. A track with positions keeps its shape. If
    the new one fits no board, the game is left as it was.
    """
    used = [square for square in game.squares if not square.is_blank]
    needed = [
        max(s.number, (game.target(s) or 0) if s.action != Action("finish") else 0) for s in used
    ]
    count = min(max(len(game.squares) + more, len(DIE), *needed), MOST_SQUARES)
    squares = list(game.squares[:count])
    while len(squares) < count:
        behind = [square.colour for square in reversed(squares)]
        unseen = (colour for colour in game.colours if colour not in behind)
        colour = (next(unseen, None) or [*dict.fromkeys(behind)][-1]) if behind[0] else None
        squares.append(Square(len(squares) + 1, colour))
    path = [square.position for square in game.squares if square.position]
    if path and count > len(path):
        stops = evenly_along(path if len(path) > 1 else path * 2, count)
        squares = [
            replace(square, position=(round(x, 4), round(y, 4)))
            for square, (x, y) in zip(squares, stops, strict=True)
        ]
    try:
        plan_board(grown := replace(game, squares=tuple(squares)), Theme(game))
    except GameError:
        return game
    return grown


def recoloured(game: RaceGame, count: int) -> RaceGame:
    """Recolour up to `count` squares, each to part as many near squares of one colour as it can."""
    if not any(mode.colour_rule for mode in game.modes):
        return game
    palette, track = _palette(game), [square.colour for square in game.squares if square.colour]

    def clashes(at: int, colour: Colour) -> float:
        near = range(max(at - len(DIE), 0), min(at + len(DIE) + 1, len(track)))
        return sum(len(DIE) + 1 - abs(n - at) for n in near if n != at and track[n] == colour)

    for _ in range(count):
        options = ((at, colour) for at in range(len(track)) for colour in palette)
        at, colour = min(options, key=lambda o: clashes(*o) - clashes(o[0], track[o[0]]))
        if clashes(at, colour) >= clashes(at, track[at]):
            break
        track[at] = colour
    squares = (replace(s, colour=colour) for s, colour in zip(game.squares, track, strict=True))
    colours = sorted({*game.colours, *track}, key=lambda colour: colour.name)
    return replace(game, squares=tuple(squares), colours=tuple(colours))


def _palette(game: RaceGame) -> list[Colour]:
    """List the game's colours, with new ones added if there are fewer than players."""
    palette = list(game.colours)
    shipped = read_game(RACE_FORMAT.shipped or "", {RACE_FORMAT.name: RACE_FORMAT}).valid_game()
    for spare in (*shipped.colours, *SPARE_COLOURS):
        taken = {trait for c in palette for trait in (c.name.casefold(), c.hex, c.symbol)}
        is_unlike = taken.isdisjoint((spare.name, spare.hex, spare.symbol))
        if is_unlike and len(palette) < game.players[1]:
            palette.append(spare)
    return palette
