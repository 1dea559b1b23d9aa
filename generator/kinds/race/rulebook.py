"""Supplies the pictures and the example turns for the rulebook of a race."""

from collections.abc import Callable, Iterator
from functools import partial

from playpress.content.kinds.race.model import START, RaceGame, RaceMode
from playpress.content.kinds.race.rules import answer_key, square_rules, throw_words
from playpress.content.model.players import PLAYERS
from playpress.kinds.race.engine import Track
from playpress.kinds.race.examples import ExampleFinder
from playpress.kinds.race.stated_numbers import race_counts
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.own_track.turn_pictures import ExampleTurn
from playpress.layouts.kinds.race.rulebook.cover import track_scene
from playpress.layouts.kinds.race.rulebook.examples import Move
from playpress.layouts.kinds.race.rulebook.figures import SHOWN, RaceFigures
from playpress.layouts.rulebook.landscape import tailpiece
from playpress.layouts.typesetting.manuscript import Prose
from playpress.rulebook.content import RulebookContent, Rules
from playpress.rulebook.template_names import say

THROWS = (3, 4, 2, 5, 6, 1)  # those that are easiest to follow in a picture come first
WIDEST = 9  # squares in one picture


def race_rulebook(game: RaceGame, parts: Parts, theme: Theme) -> RulebookContent:
    """Gather the names, pictures and examples that the rulebook of a race may use."""
    figures = RaceFigures(game, parts, theme)
    return RulebookContent(
        figures,
        track_scene(figures),
        partial(tailpiece, PLAYERS[: game.players[1]], theme),
        counts=race_counts(game),
        names={
            "squares": game.squares,
            "place": partial(_place, game),
            "actions": square_rules(game),
            "answers": any(answer_key(game)),
        },
        pictures={
            "tokens": figures.tokens,
            "die": figures.die,
            "reminders": figures.reminders,
            "setup": figures.setup,
            "move": figures.move,
            "dice": figures.dice,
            "square": figures.stop,
            "turn": figures.turn,
        },
        examples={
            "move": partial(_by_just_go, plain_move, game),
            "bump": partial(_by_just_go, bump, game),
            "push": partial(_by_just_go, push, game),
            "high_throw": partial(_by_just_go, high_throw, game),
            "turns": partial(_turns_by_rule, game),
        },
        rules=partial(_rules, game),
        tagline=None if game.modes[0].bump else "track.tagline",
    )


def _place(game: RaceGame, square: int | None) -> Prose | str:
    """Name a square, START or the finish, as a sentence does."""
    if not square:
        return game.words("board.start")
    return say(game.words, "finish" if square >= game.finish else "square", number=square)


def _rules(game: RaceGame, mode: RaceMode) -> Rules:
    return {
        "exact_finish": mode.exact_finish,
        "finish": None if mode.implied_keys else mode.finish,
        "bump": mode.bump,
        "colour_rule": mode.colour_rule,
        "throw": throw_words(mode, game.words),
        "faces": list(mode.dice.faces),
        "dice": mode.dice.number,
        "spinner": not mode.dice.cube,
    }


def _turns_by_rule(game: RaceGame, mode: RaceMode) -> dict[str, ExampleTurn]:
    finder = ExampleFinder(game, mode)
    turns = {"move": finder.move(), "finish": finder.high_throw()}
    return {rule: turn for rule, turn in turns.items() if turn} | {
        turn.rule: turn for turn in finder.every_rule()
    }


def _play(track: Track, throw: int, origin: int, rival: int | None = None) -> Move:
    tokens = track.move((origin, START if rival is None else rival), 0, throw)
    return Move(throw, origin, tokens[0], rival, rival and tokens[1])


def _by_just_go(
    find: Callable[[RaceGame, RaceMode], Move | None], game: RaceGame, mode: RaceMode
) -> Move | None:
    """Find one of Just Go's examples, which cannot show any other rules."""
    is_just_go = mode.is_plain and not any(square.action for square in game.squares)
    return find(game, mode) if is_just_go else None


def plain_move(game: RaceGame, mode: RaceMode) -> Move | None:
    """Find an example of a move from the first square that meets no rival."""
    throw = next((throw for throw in THROWS if 1 + throw < game.finish), None)
    return _play(Track(game, mode), throw, 1) if throw else None


def high_throw(game: RaceGame, mode: RaceMode) -> Move | None:
    """Find an example of a throw that is more than the finish needs."""
    origin = game.finish - 2
    return _play(Track(game, mode), 4, origin) if origin > START else None


def bump(game: RaceGame, mode: RaceMode) -> Move | None:
    """Find an example of landing on a rival, who goes to the square that the thrower left."""
    return _first(game, mode, lambda m: m.rival == m.landing and m.rival_after == m.origin)


def push(game: RaceGame, mode: RaceMode) -> Move | None:
    """Find an example of pushing a rival back that could not be taken for a bump."""
    return _first(
        game, mode, lambda m: m.rival != m.landing and m.rival_after not in (START, m.origin)
    )


def _first(game: RaceGame, mode: RaceMode, shows: Callable[[Move], bool]) -> Move | None:
    """Find the first turn along the track that shows a rule, and fits in a picture."""
    for widest in (SHOWN, WIDEST):
        for move in _meetings(game, Track(game, mode)):
            used = (move.origin - 1, move.landing, move.rival or START, move.rival_after or START)
            if shows(move) and max(used) - min(used) < widest:
                return move
    return None


def _meetings(game: RaceGame, track: Track) -> Iterator[Move]:
    """Yield each turn that lands on the colour of a rival nearby."""
    colours = track.colours
    for origin in range(1, game.finish):
        for throw in THROWS:
            landing = origin + throw
            if landing >= game.finish:
                continue
            for rival in range(max(1, landing - WIDEST), min(landing + WIDEST, game.finish)):
                if colours[origin] != colours[rival] == colours[landing]:
                    yield _play(track, throw, origin, rival)
