"""Times the exact solver on a long track that has every action."""

import statistics
import time
from pathlib import Path

import playpress

SQUARES, PLAYERS, RUNS = 100, 8, 5
SETTINGS = f"""format = 2
kind = "race"
players = [2, {PLAYERS}]
[modes.standard]
bump = false
colour_rule = false
finish = "bounce"
"""


def time_solver(folder: str) -> float:
    """The median of the seconds that one answer takes, without Python's start."""
    actions = ["go to {up}", "miss a turn", "question", "go to {down}", "throw again", "back 2"]
    rows = ["square,text,action"]
    for n in range(1, SQUARES + 1):
        action = "" if n % 3 else actions[n // 3 % len(actions)]
        rows.append(f"{n},{n} + 1,{action.format(up=min(n + 17, SQUARES), down=n // 2)}")
    Path(folder, "squares.csv").write_text("\n".join(rows), encoding="utf-8")
    Path(folder, "game.toml").write_text(SETTINGS, encoding="utf-8")
    game, seconds = playpress.load(folder), []
    for _ in range(RUNS):
        began = time.perf_counter()
        playpress.simulate(game, players=PLAYERS, exact=True)
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)
