"""Every component of a race."""

from functools import partial

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import RaceGame
from playpress.content.kinds.race.rules import goal_words
from playpress.content.model.theme import Player
from playpress.layouts.components.die import die, numbered_cube, spinner
from playpress.layouts.components.parts import Parts
from playpress.layouts.components.pieces import marker, reminder, token, turn_steps
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.board import track_board
from playpress.layouts.kinds.race.grid_plan import plan_grid
from playpress.layouts.kinds.race.plan import TrackPlan, plan_track
from playpress.layouts.kinds.race.question_cards import question_deck
from playpress.layouts.kinds.race.rule_panels import STEPS, reminder_list


def race_parts(game: RaceGame, theme: Theme) -> Parts:
    """Draw a race's board, question cards, reminder cards, tokens and dice."""
    seats, plan = game.look.seats[: game.players[1]], plan_board(game, theme)
    reminders = (_reminder(player, game, plan, theme) for player in seats)
    return Parts(
        to_bring=("die",) if game.is_compact and any(dice.is_usual for dice in game.dice) else (),
        board=track_board(game, plan, theme),
        decks=(question_deck(game, theme),) if game.questions else (),
        pieces=(
            *(() if game.is_compact else reminders),
            *(marker(p, 1, theme) if game.is_compact else token(p, theme) for p in seats),
            *(_dice(dice, theme) for dice in game.dice if not (game.is_compact and dice.is_usual)),
        ),
    )


def plan_board(game: RaceGame, theme: Theme) -> TrackPlan:
    """Lay a track out to suit its squares and its first mode, or raise `GameError`."""
    is_plain = game.has_plain_tables and game.modes[0].is_plain
    return plan_track(game) if is_plain else plan_grid(game, theme)


def _reminder(player: Player, game: RaceGame, plan: TrackPlan, theme: Theme) -> Component:
    words = theme.words
    heading, goal = words("reminder.heading"), goal_words(game.modes[0], words)
    if not plan.is_plain:
        return reminder(player, heading, partial(reminder_list, game, theme=theme), goal, theme)
    steps = [(words(f"reminder.{step}"), words(f"reminder.{step}_rule")) for step in STEPS]
    return reminder(player, heading, partial(turn_steps, steps, theme), goal, theme)


def _dice(dice: Dice, theme: Theme) -> Component:
    if dice.is_usual:
        return die(theme, dice.number)
    if dice.cube and not theme.is_compact:
        return numbered_cube(dice.id, dice.cube, dice.number, theme)
    return spinner(dice.id, dice.faces, theme)
