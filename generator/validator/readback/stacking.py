"""Tells from their boxes which objects of a page may lie over or under others."""

from collections.abc import Callable, Sequence, Set
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from playpress.layouts.drawing.geometry import Box

Edges = NDArray[np.float64]
"""The left, top, right and bottom of some boxes, in four rows."""

BLUR = 0.75  # how far beyond their boxes two rendered objects may still share a pixel
PATCH_REACH = 12.0  # how far a patch, such as a Spot's disc, may reach beyond what is on it


class Stacking:
    """The boxes of a page's objects, which are numbered in the order of painting."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._boxes, self._edges = boxes, _edges_of(boxes)

    def painted_over(self, ink: Set[int], clipped: Callable[[int], Box]) -> set[int]:
        """Find the other objects that are painted after one of these, and may reach over it.

        `clipped` gives the box that an object's clip leaves it, which is slower to find.
        """
        own = np.array(sorted(ink))

        def reaching(numbers: list[int], edges: Edges) -> list[int]:
            over = _overlapping(edges[..., None], self._edges[:, own])
            return list(compress(numbers, (over & (own < np.c_[numbers])).any(1)))

        later = [n for n in range(own[0], len(self._boxes)) if n not in ink]
        near = reaching(later, self._edges[:, later])
        return set(reaching(near, _edges_of([clipped(number) for number in near])))

    def near(self, box: Box) -> list[int]:
        """List the objects that may share a pixel with a box."""
        near: list[int] = np.flatnonzero(_overlapping(self._edges, _edges_of([box]))).tolist()
        return near

    def beneath_patch(self, box: Box) -> list[int]:
        """List the objects near a box that are painted before a small one that encloses it."""
        near, around = self.near(box), box.inset(-PATCH_REACH)
        for place, number in enumerate(near):
            if self._boxes[number].encloses(box) and around.encloses(self._boxes[number]):
                return near[:place]
        return []


def _edges_of(boxes: Sequence[Box]) -> Edges:
    x, y, width, height = np.array(boxes).reshape(-1, 4).T
    return np.array([x, y, x + width, y + height])


def _overlapping(edges: Edges, others: Edges) -> NDArray[np.bool_]:
    """Tell which boxes come near enough to the others to share a pixel."""
    left, top, right, bottom = edges
    across = (left - BLUR < others[2]) & (others[0] < right + BLUR)
    return np.asarray(across & (top - BLUR < others[3]) & (others[1] < bottom + BLUR))
