"""The sorts of component that a game of routes has beside its board."""

from playpress.layouts.drawing.component_kind import ComponentKind, Form

JOURNEY = ComponentKind("journey", "Journey Cards", Form.CARD)
DESTINATION = ComponentKind("destination", "Destination Cards", Form.CARD)
SCORE_SHEET = ComponentKind("score-sheet", "Score sheet")
