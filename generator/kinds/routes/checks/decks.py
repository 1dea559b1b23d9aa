"""Holds the checks that the Journey deck and the Destination deck share."""

from collections.abc import Iterable, Iterator

from playpress.content.kinds.routes.model import DestinationCard, JourneyCard, RouteMode
from playpress.content.model.findings import Finding, Source, error, warning


def repeats(cards: Iterable[JourneyCard | DestinationCard]) -> Iterator[Finding]:
    """Warn of each card that an earlier row already lists."""
    firsts: dict[str, Source] = {}
    for card in sorted(cards, key=lambda card: card.source.row or 0):
        if first := firsts.get(str(card)):
            message = f"{card} is already in row {first.row}. Both rows are printed."
            fix = "Take one out, and give the number of copies under count."
            yield warning("card-listed-twice", card.source, message, fix=fix)
        firsts.setdefault(str(card), card.source)


def short_deal(
    deck: str, source: Source, deals: Iterable[tuple[RouteMode, int, int, int]]
) -> Iterator[Finding]:
    """Report the deal that falls shortest of cards, if any falls short.

    Each of the `deals` is a mode, its players, the cards needed and the cards that there are.
    """
    for mode, players, needed, held in sorted(deals, key=lambda deal: deal[3] - deal[2])[:1]:
        if held < needed:
            message = (
                f"{mode.name} cannot be dealt to {players} players: "
                f"that takes {needed} {deck} Cards, and there are {held}."
            )
            fix = f"Add at least {needed - held}, or deal fewer."
            yield error("cards-too-few", source, message, fix=fix)
