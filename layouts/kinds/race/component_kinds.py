"""The sorts of component that only a race has."""

from playpress.layouts.drawing.component_kind import ComponentKind

SQUARE = ComponentKind("square", "Squares")
START = ComponentKind("start", "Start")
FINISH = ComponentKind("finish", "Finish")
