"""Turn content tables into a print-ready board game, and prove that the printed game plays.

The names in `__all__` are the whole public surface. They are imported when first used, because
this file runs before any part of playpress does, `playpress --help` included.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playpress.api import build, check, diff, load, simulate
    from playpress.content.model.findings import Finding, GameError

__all__ = ["Finding", "GameError", "build", "check", "diff", "load", "simulate"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = "content.model.findings" if name[0].isupper() else "api"
    return getattr(import_module(f"{__name__}.{home}"), name)


def __dir__() -> list[str]:
    return __all__
