"""Every kind of game that can be read and written."""

from playpress.content.reading.deck import DECK
from playpress.content.reading.race import RACE
from playpress.content.reading.routes import ROUTES

KINDS = {kind.name: kind for kind in (RACE, ROUTES, DECK)}
