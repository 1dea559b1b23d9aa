"""`playpress odds`: the chances of a hand, and the make-up of a deck."""

from __future__ import annotations

from typing import Any

import click

from playpress import api
from playpress.cli import options
from playpress.cli.terminal import exit_on_error, say, say_json, say_table

LONGEST_BAR = 30


@click.command()
@click.argument("game")
@click.option("--deck", metavar="NAME", help="The deck, or the set of pieces, to ask about.")
@click.option("--draw", metavar="N", type=int, help="The cards in a hand.  [default: 5]")
@click.option(
    "--want", metavar="[K:]CONDITION", multiple=True,
    help="At least one card, or K, that meets this, as in \"2:cost < 3\". Several must all hold.",
)  # fmt: skip
@click.option(
    "--worth", metavar="EXPRESSION",
    help="Find the cards that are worth most and least for their cost.",
)  # fmt: skip
@click.option("--against", metavar="COLUMN", help="The column of costs.  [default: cost]")
@options.list_options
@options.json_option("tables")
def odds(game: str, as_json: bool, **chosen: Any) -> None:
    """Give the exact chance of a hand from a deck of GAME, or else show what its decks hold."""
    with exit_on_error(as_json=as_json):
        found = api.odds(game, **chosen)
    if as_json:
        say_json(found.as_json())
        return
    for place, deck in enumerate(found.decks):
        if place:
            say()
        say(f"{deck.title or deck.name.capitalize()}: {deck.cards:,} in all")
        for column, cards in filter(None, () if chosen["want"] else (deck.types, deck.curve)):
            scale = min(LONGEST_BAR / max(cards.values()), 1)
            rows = ((value, f"{n:,}", "#" * round(n * scale)) for value, n in cards.items())
            say()
            say_table((column, "cards", ""), rows, figures=1)
        _say_answers(deck)


def _say_answers(deck: api.DeckOdds) -> None:
    for chance in deck.chances:
        name = f"{chance.question.name}: " if chance.question.name else ""
        say()
        say(f"{name}{chance.percent} of hands of {chance.draw:,} have")
        for want in chance.wants:
            say(f"  at least {want.least} of the {want.cards:,} with {want.condition}")
    for line in deck.lines:
        usual = f"{line.slope:.2f} × {line.against} + {line.intercept:.2f}".replace("+ -", "- ")
        say()
        say(f"The usual {line.worth} is {usual}.")
        rows = ((c.name, f"{c.cost:g}", f"{c.worth:g}", f"{c.above:+.2f}") for c in line.furthest)
        if line.furthest:
            say_table(("Furthest from that", line.against, "worth", "off by"), rows, figures=3)
