"""Estimates how long a race takes at the table, from simulated games."""

from random import Random

from playpress.content.kinds.race.model import START, RaceGame
from playpress.kinds.race.engine import RaceState, Track
from playpress.kinds.race.matches import RaceMatch

SECONDS_A_TURN, SECONDS_A_QUESTION = 10, 15
GAMES = 600
SHARE = 0.94  # of those games, so that nine in ten of all games are sure to be as quick
TIMING = f"{SECONDS_A_TURN} seconds for a turn and {SECONDS_A_QUESTION} more for a question"


def minutes_for_most(game: RaceGame) -> float:
    """Give the minutes within which nine games in ten end, with the most players."""
    track, rng, seconds = Track(game, game.modes[0]), Random(0).random, []
    for _ in range(GAMES):
        match = RaceMatch(game, state := RaceState(track, [START] * game.players[1]), rng)
        while not state.ending:
            match.step()
        seconds.append(state.turns * SECONDS_A_TURN + match.questions_asked * SECONDS_A_QUESTION)
    return sorted(seconds)[round(SHARE * GAMES)] / 60
