"""The way from tables to a kit: read, check, draw, read back, play, and only then deliver."""

from playpress.pipeline.building import build_kit
from playpress.pipeline.checking import check_game
from playpress.pipeline.job import GameLike, Job, Trial

__all__ = ["GameLike", "Job", "Trial", "build_kit", "check_game"]
