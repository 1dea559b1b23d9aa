"""Tells a change of play from a change of look, which an essential reprint may leave out.

Only positions, the theme and flavour text are known not to matter. So the old game is given those
of the new one and drawn again, and whatever still differs counts as play.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from playpress.changes.version import DrawnSnapshot, KitSnapshot, SnapshotItem
from playpress.content.model.findings import GameError
from playpress.content.model.game import AnyGame
from playpress.kit.attributes import shown
from playpress.kit.drawings import GameDrawings
from playpress.kit.kind import DrawableKind
from playpress.layouts.drawing.fingerprint import fingerprint
from playpress.layouts.drawing.shapes import Component
from playpress.layouts.drawing.traverse import texts

SAME_SIZE = 0.3  # millimetres by which a new component may differ from its old fellows


def restyled(old: KitSnapshot, new: KitSnapshot) -> DrawnSnapshot | None:
    """Draw the old kit in the new one's style, or give None if that cannot be done."""
    if not isinstance(old, DrawnSnapshot) or not isinstance(new, DrawnSnapshot):
        return None
    was, now = old.drawings.game, new.drawings.game
    if (was.kind, was.is_compact) != (now.kind, now.is_compact):
        return None
    game = _in_style(was, now, new.drawings.kind)
    if game == now:
        return new
    printing = new.drawings.printing
    drawings = old.drawings if game == was else GameDrawings(game, new.drawings.kind, printing)
    with suppress(GameError):  # the old words may not fit in the new font
        _ = drawings.parts, drawings.answers
        return DrawnSnapshot(drawings)
    return None


def _in_style(game: AnyGame, model: AnyGame, kind: DrawableKind[Any]) -> AnyGame:
    # The players are no matter of style: each must know their own pieces, old or new.
    game = replace(game, look=replace(model.look, players=game.look.players))
    if kind.extras and game.extras and model.extras:
        own = kind.extras.styled_as(game.extras.as_game(game), model.extras.as_game(model))
        game = replace(game, extras=game.extras.of(own))
    styled: AnyGame = kind.styled_as(game, model)
    return styled


def playing_alike(styled: DrawnSnapshot | None, new: KitSnapshot) -> set[str]:
    """List the ids of the components whose old version would do as well in a game."""
    if styled is None or not isinstance(new, DrawnSnapshot):
        return set()
    shared = styled.items.keys() & new.items.keys()
    return {name for name in shared if _meaning(name, styled) == _meaning(name, new)}


def _meaning(name: str, snapshot: DrawnSnapshot) -> Hashable:
    """Give all that a component tells a player. A back that tells anything is an attribute."""
    item, about = snapshot.items[name], snapshot.drawings.attributes.get(name)
    assert item.component is not None
    traits = about and frozenset((key, shown(value)) for key, value in about.traits.items())
    if about and about.art is not None:
        return traits, about.art, wording(item.component)
    return traits, snapshot.fronts.get(name, item.fingerprint)


def wording(component: Component) -> str:
    """Give what can be read on a component's front, whatever its line breaks."""
    return "".join(
        "".join(run.removesuffix("-") for run in texts(component.drawing.shapes)).split()
    )


def misfits(old: KitSnapshot, new: KitSnapshot) -> set[str]:
    """List the ids of the components that have another back or size now."""
    pairs = ((old.items[name], now) for name, now in new.items.items() if name in old.items)
    return {
        now.id
        for was, now in pairs
        if max(abs(was.width - now.width), abs(was.height - now.height)) > SAME_SIZE
        or _back(was) != _back(now)
    }


def _back(item: SnapshotItem) -> str | None:
    back = item.component and item.component.back
    return fingerprint(back) if back else None


def in_growing_decks(alike: set[str], old: KitSnapshot, new: DrawnSnapshot) -> Iterator[str]:
    """Yield the ids of the cards of each deck that even an essential reprint adds to."""

    def is_printed(now: SnapshotItem) -> bool:
        was = old.items.get(now.id)
        if not was or now.count > was.count:
            return True
        return was.fingerprint != now.fingerprint and now.id not in alike

    for deck in new.drawings.parts.sets:
        if any(is_printed(new.items[card.id]) for card in deck.cards):
            yield from (card.id for card in deck.cards)


def leaves_alike(old: KitSnapshot, styled: DrawnSnapshot | None, new: DrawnSnapshot) -> set[str]:
    """List the ids of the rulebook's pages that keep their words, and show the same things."""
    if old.drawings and styled:
        with suppress(GameError):
            pages = zip(old.drawings.leaves, new.drawings.leaves, styled.leaves, strict=False)
            return {
                now.id
                for (was, now, look), wanted in zip(pages, new.leaves, strict=False)
                if wording(was) == wording(now) and look == wanted
            }
    return set()
