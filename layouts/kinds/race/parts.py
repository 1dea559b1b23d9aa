"""Every component of a race."""

from functools import partial

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.kinds.race.rules import goal_words
from playpress.content.model.words import Words
from playpress.layouts.components.die import die, numbered_cube, spinner
from playpress.layouts.components.parts import Parts
from playpress.layouts.components.pieces import marker, reminder, reminder_with, token
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.board import track_board
from playpress.layouts.kinds.race.own_track.board import own_board
from playpress.layouts.kinds.race.own_track.grid_plan import plan_grid
from playpress.layouts.kinds.race.own_track.question_cards import question_deck
from playpress.layouts.kinds.race.own_track.rule_lists import reminder_list
from playpress.layouts.kinds.race.picture_rules import STEPS
from playpress.layouts.kinds.race.plan import plan_track


def race_parts(game: RaceGame, theme: Theme) -> Parts:
    """Draw a race's board, question cards, reminder cards, tokens and dice."""
    seats, mode = game.look.seats[: game.players[1]], game.modes[0]
    heading, steps, goal = turn_summary(mode, theme.words)
    if game.has_plain_tables and mode.is_plain:
        board = track_board(game, plan_track(game), theme)
        reminders = [reminder(player, heading, steps, goal, theme) for player in seats]
    else:
        board = own_board(game, plan_grid(game, theme), theme)
        rules = partial(reminder_list, game, mode, theme=theme)
        reminders = [reminder_with(player, heading, rules, goal, theme) for player in seats]
    return Parts(
        to_bring=("die",) if game.is_compact and any(dice.is_usual for dice in game.dice) else (),
        board=board,
        decks=(question_deck(game, theme),) if game.questions else (),
        pieces=(
            *(() if game.is_compact else reminders),
            *(marker(p, 1, theme) if game.is_compact else token(p, theme) for p in seats),
            *(_dice(dice, theme) for dice in game.dice if not (game.is_compact and dice.is_usual)),
        ),
    )


def check_room(game: RaceGame) -> None:
    """Raise `GameError` if the track fits no board."""
    if game.has_plain_tables and game.modes[0].is_plain:
        plan_track(game)
    else:
        plan_grid(game, Theme(game))


def _dice(dice: Dice, theme: Theme) -> Component:
    if dice.is_usual:
        return die(theme, dice.number)
    if dice.cube and not theme.is_compact:
        return numbered_cube(dice.id, dice.cube, dice.number, theme)
    return spinner(dice.id, dice.faces, theme)


def turn_summary(mode: RaceMode, words: Words) -> tuple[str, list[tuple[str, str]], str]:
    """Give what a reminder card says: a heading, Just Go's steps of a turn, and how to win."""
    steps = [(words(f"reminder.{step}"), words(f"reminder.{step}_rule")) for step in STEPS]
    return words("reminder.heading"), steps, goal_words(mode, words)
