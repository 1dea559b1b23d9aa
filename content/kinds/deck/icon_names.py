"""Reads icons.csv, which gives a game's own names to emoji and pictures."""

from playpress.content.kinds.deck.assets import DeckAssets
from playpress.content.model.art import Icon
from playpress.content.model.findings import Source
from playpress.content.model.messages import quoted
from playpress.content.reading.game_format import GameInput
from playpress.content.reading.name_index import listed_twice
from playpress.content.reading.schema import Schema

ICONS = Schema(
    "icons",
    required=("name", "icon"),
    aliases=dict.fromkeys(("emoji", "picture", "file", "image"), "icon"),
    most_rows=1000,
)


def read_icon_names(inputs: GameInput, assets: DeckAssets) -> dict[str, Icon]:
    """Read the table if the game has one, and has no deck of that name."""
    is_deck = any(inputs.settings.section(key).has(ICONS.name) for key in ("decks", "pieces"))
    if is_deck or not inputs.conventions.reads_own_content or not inputs.finder.holds(ICONS):
        return {}
    icons: dict[str, Icon] = {}
    firsts: dict[str, Source] = {}
    table = inputs.table(ICONS)
    for row in table:
        name, icon = row.name("name"), row.value("icon", assets.icon)
        if name in firsts:
            table.report(listed_twice(quoted(name), row.source.at("name"), firsts[name]))
        elif name and icon:
            icons[name], firsts[name] = icon, row.source
    return dict(sorted(icons.items()))
