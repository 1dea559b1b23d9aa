"""Finding numbers that were typed into a rulebook, and that the tables have left behind."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from playpress.content.model.findings import Finding, warning
from playpress.content.model.game import AnyGame
from playpress.content.model.race import DIE, RaceGame
from playpress.content.model.routes import RouteGame
from playpress.kinds import kind_of
from playpress.layouts.documents.typesetting.manuscript import TAG
from playpress.rulebook.facts import facts

SPELT = """
    zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
""".split()  # noqa: SIM905
_NUMBER = rf"(?<![\w.,-])(?P<number>[0-9]{{1,6}}|{'|'.join(SPELT[2:])})"
_SPACE = r"(?:[\s*_]|&nbsp;){1,9}"
MOST_WARNINGS = 50


class Counted(NamedTuple):
    noun: str
    """A pattern."""
    true: set[int]
    """Every number that the tables could put before it."""
    instead: str
    """What the template can say."""


def typed_numbers(game: AnyGame) -> Iterator[Finding]:
    """Only English nouns are known, and a number that the tables have anywhere for one passes."""
    if game.rulebook is None:
        return
    of_its_kind = kind_of(game).nouns
    nouns = list(of_its_kind(game)) if of_its_kind else []
    if game.minutes:
        nouns.append(Counted("minutes", {game.minutes}, "minutes"))
    if not nouns:
        return
    text = TAG.sub(lambda tag: "#" + "\n" * tag[0].count("\n"), game.rulebook.text)
    groups = "|".join(f"({counted.noun})".replace(" ", _SPACE) for counted in nouns)
    warned = 0
    for found in re.finditer(rf"{_NUMBER}{_SPACE}(?:{groups})\b", text, re.IGNORECASE | re.ASCII):
        typed, counted = found["number"].lower(), nouns[(found.lastindex or 0) - 2]
        number = SPELT.index(typed) if typed in SPELT else int(typed)
        if number > 1 and number not in counted.true and warned < MOST_WARNINGS:
            warned += 1
            source = replace(game.rulebook.source, row=text.count("\n", 0, found.start()) + 1)
            said = re.sub(_SPACE, " ", found[0])
            message = f'The rulebook says "{said}", but the tables have no such number.'
            fix = f"Write {{{{ {counted.instead} }}}} or the like, which follows the tables."
            yield warning("rulebook-typed-number", source, message, fix=fix)


def race_nouns(game: RaceGame) -> Iterator[Counted]:
    squares = len(game.squares)
    yield Counted("(?:coloured )?squares", {squares, squares + 2, *DIE}, "count.squares")
    yield Counted("colours", {len(game.colours)}, "count.colours")
    yield Counted("tokens", set(range(game.players[1] + 1)), "players.max")


def route_nouns(game: RouteGame) -> Iterator[Counted]:
    stated = facts(game)

    def counts(*names: str) -> set[int]:
        return {stated[f"count/{name}"] for name in names}

    def switch(*names: str) -> set[int]:
        return {getattr(mode, name) for mode in game.modes for name in names}

    # A pair can be spoken of whatever the tables say: a route has two Spots and two ends.
    few = set(range(3))
    decks = {sum(card.count for card in game.journey_deck(mode)) for mode in game.modes}
    journeys = counts("journey-cards", "numbered") | switch("hand", "faster_cards", "draw_instead")
    trips = counts("destination-cards") | switch("destinations")
    targets = {mode.target for mode in game.modes if mode.ending == "target" and not mode.taboo}
    worths = {card.points for card in game.destination_cards}
    sets = {game.markers * players for players in range(game.players[1] + 1)}
    specials = counts("wild", "faster-faster", "clear-roads")
    both = {stated["count/journey-cards"] + stated["count/destination-cards"]}
    yield Counted("points", targets | worths, "mode.target")
    yield Counted("(?:Destination )?markers", sets | few, "markers")
    yield Counted("Journey Cards", journeys | decks, "mode.hand")
    yield Counted("Destination Cards", trips, "mode.destinations")
    yield Counted("Wild(?:s| Cards)", counts("wild") | few, "count.wild")
    yield Counted("Faster Faster", counts("faster-faster"), "count.faster_faster")
    yield Counted("Clear Roads", counts("clear-roads"), "count.clear_roads")
    yield Counted("(?:extra )?cards", journeys | decks | trips | specials | both | few, "mode.hand")
    yield Counted("attractions", counts("attractions") | few, "count.attractions")
    yield Counted("routes", counts("routes") | few, "count.routes")
    yield Counted("Spots", counts("spots") | few, "count.spots")
    yield Counted("rounds", switch("rounds", "stall_rounds"), "mode.rounds")
