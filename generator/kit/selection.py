"""Works out which parts and cards `--only` picks out of a kit."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from playpress.content.model.findings import NOWHERE, Finding, GameError, error
from playpress.content.model.messages import did_you_mean
from playpress.layouts.components.parts import Parts
from playpress.layouts.sheets.kit_parts import FILES, KitPart


class Selection(NamedTuple):
    """The parts of a kit, and the cards, that are to be built."""

    parts: frozenset[str]
    cards: frozenset[str] | None = None
    """The ids of the cards, if not all of them are wanted."""


def select(only: Sequence[str], parts: Parts) -> Selection:
    """Resolve the names in `only`, each a part, a deck or one card. With none, choose all."""
    if not only:
        return Selection(frozenset(FILES))
    known = {card.id: {card.id} for card in parts.cards}
    known |= {deck.name: {card.id for card in deck.cards} for deck in parts.decks}
    wanted = [unicodedata.normalize("NFC", name).strip().lower() for name in only]
    # A deck that is called "answers" is meant before the list of that name.
    files = FILES.keys() - ({KitPart.ANSWERS} & known.keys())
    if unknown := [name for name in wanted if name not in files and name not in known]:
        raise GameError(*(_unknown(name, [*FILES, *known]) for name in unknown))
    chosen = {name for name in wanted if name in files}
    cards = frozenset(card for name in wanted if name not in files for card in known[name])
    if KitPart.RULEBOOK in chosen:
        chosen.add(KitPart.BOOKLET)
    if cards and KitPart.CARDS not in chosen:
        return Selection(frozenset({*chosen, KitPart.CARDS}), cards)
    return Selection(frozenset(chosen))


def _unknown(name: str, known: list[str]) -> Finding:
    fix = f"Name a deck, a card by its id in manifest.json, or one of: {', '.join(FILES)}."
    message = f"This game has no part or card {name!r}."
    return error("part-unknown", NOWHERE, message, fix=did_you_mean(name, known, fix))
