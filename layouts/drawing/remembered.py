"""Remembers costly art by what it depends on, so that an edit elsewhere need not wait for it."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")


def remembered(key: Callable[..., Hashable]) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Keep a function's last few results, by the key that its arguments give."""

    def decorate(draw: Callable[P, R]) -> Callable[P, R]:
        places: Callable[[Hashable], list[R]] = lru_cache(maxsize=4)(lambda _: [])

        @wraps(draw)
        def recall(*arguments: P.args, **options: P.kwargs) -> R:
            if not (place := places(key(*arguments, **options))):
                place.append(draw(*arguments, **options))
            return place[0]

        return recall

    return decorate
