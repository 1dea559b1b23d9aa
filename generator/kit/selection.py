"""Works out which parts and cards `--only` picks out of a kit."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from playpress.content.model.findings import NOWHERE, Finding, GameError, error
from playpress.content.model.messages import did_you_mean
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.sheets.kit_parts import FILES, KitPart


class Selection(NamedTuple):
    """The parts of a kit that are to be built, and which of each part's components."""

    parts: frozenset[str]
    chosen: Mapping[str, frozenset[str]] = MappingProxyType({})
    """The ids of the components, by each part of which not all are wanted."""

    def among(self, part: KitPart, components: Iterable[Component]) -> list[Component]:
        """List those of a part's components that are wanted."""
        ids = self.chosen.get(part) if part in self.parts else ()
        return [each for each in components if ids is None or each.id in ids]


def select(only: Sequence[str], parts: Parts) -> Selection:
    """Resolve the names in `only`: each a part, a deck, a set of pieces or a board, or an id."""
    if not only:
        return Selection(frozenset(FILES))
    members = {
        KitPart.CARDS: parts.cards,
        KitPart.PIECES: parts.own_pieces,
        KitPart.BOARD: parts.own_boards,
    }
    known = {each.id: {each.id} for components in members.values() for each in components}
    known |= {board.id.partition("/")[2]: {board.id} for board in parts.own_boards}
    known |= {each.name: {card.id for card in each.cards} for each in parts.sets}
    wanted = [unicodedata.normalize("NFC", name).strip().lower() for name in only]
    # A deck that is called "answers" or "pieces" is meant before the part of that name.
    files = FILES.keys() - ({KitPart.ANSWERS, KitPart.PIECES} & known.keys())
    if unknown := [name for name in wanted if name not in files and name not in known]:
        raise GameError(*(_unknown(name, [*FILES, *known]) for name in unknown))
    whole = {name for name in wanted if name in files}
    # A set of pieces that is called "tokens" comes with the part of that name.
    ids = {
        each
        for name in wanted
        if name not in files - {KitPart.TOKENS}
        for each in known.get(name, ())
    }
    if KitPart.RULEBOOK in whole:
        whole.add(KitPart.BOOKLET)
    chosen: dict[str, frozenset[str]] = {
        part: own
        for part, components in members.items()
        if part not in whole and (own := frozenset(c.id for c in components if c.id in ids))
    }
    return Selection(frozenset({*whole, *chosen}), chosen)


def _unknown(name: str, known: list[str]) -> Finding:
    fix = f"Name a deck, a card by its id in manifest.json, or one of: {', '.join(FILES)}."
    message = f"This game has no part or card {name!r}."
    return error("part-unknown", NOWHERE, message, fix=did_you_mean(name, known, fix))
