"""Every component of a race."""

from playpress.content.kinds.race.model import RaceGame, RaceMode
from playpress.content.model.players import PLAYERS
from playpress.content.model.words import Words
from playpress.layouts.components.die import die
from playpress.layouts.components.parts import Parts
from playpress.layouts.components.pieces import reminder, token
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.kinds.race.board import track_board
from playpress.layouts.kinds.race.picture_rules import STEPS
from playpress.layouts.kinds.race.plan import plan_track


def race_parts(game: RaceGame, theme: Theme) -> Parts:
    """Draw a race's board, reminder cards, tokens and die."""
    seats = PLAYERS[: game.players[1]]
    turn = turn_summary(game.modes[0], theme.words)
    return Parts(
        board=track_board(game, plan_track(game), theme),
        pieces=(
            *(reminder(player, *turn, theme) for player in seats),
            *(token(player, theme) for player in seats),
            die(theme),
        ),
    )


def turn_summary(mode: RaceMode, words: Words) -> tuple[str, list[tuple[str, str]], str]:
    """Give what a reminder card says: a heading, the steps of a turn, and how to win."""
    steps = [(words(f"reminder.{step}"), words(f"reminder.{step}_rule")) for step in STEPS]
    goal = words("reminder.goal_exact" if mode.exact_finish else "reminder.goal")
    return words("reminder.heading"), steps, goal
