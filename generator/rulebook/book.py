"""Fills in a rulebook's template with all that it can name, and sets it with its cover."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from jinja2 import StrictUndefined

from playpress.content.model.findings import NOWHERE, GameError, error
from playpress.content.model.game import AnyGame, Template
from playpress.content.model.messages import did_you_mean, quoted
from playpress.content.model.text import Run
from playpress.content.model.words import Words
from playpress.layouts.components.badges import badges
from playpress.layouts.components.parts import Parts
from playpress.layouts.drawing.shapes import Drawing
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.rulebook.cover import cover
from playpress.layouts.typesetting.blocks import Block, Heading, Illustration, ItemList, Paragraph
from playpress.layouts.typesetting.book import Book
from playpress.layouts.typesetting.manuscript import Figure, Prose, StatedNumber
from playpress.layouts.typesetting.markdown import read
from playpress.layouts.typesetting.pages import typeset
from playpress.rulebook.content import Names, RulebookContent, facts

NO_PLAYERS = "the number of players is used, which the game's settings do not give"
LINKS = ("base", "changed", "like")  # the names by which a mode tells of other modes


def typeset_rulebook(
    game: AnyGame, text: Template, theme: Theme, own: RulebookContent, *extras: RulebookContent
) -> Book:
    """Fill the text in and set it. Raises GameError for a fault in the text, with its line."""
    content = with_extras_counted(own, *extras) if extras else own
    blocks = read(text, template_names(game, content), content.any_figure.shown)
    tagline = theme.words(content.tagline or f"rulebook.tagline.{game.kind}")
    return typeset(
        with_extras_listed(blocks, text, content),
        theme,
        game.title,
        cover=cover(game, tagline, content.scene, list(badges(game, content.teams)), theme),
        tailpiece=None if any(text.pictures.values()) else content.tailpiece,
    )


def template_names(game: AnyGame, content: RulebookContent) -> Names:
    """Gather every variable and function that the game's rulebook template can use."""
    stated = {
        name: StatedNumber.named(name, number)
        for name, number in facts(game, content.counts).items()
    }
    figures, modes = content.any_figure, _modes(game, content, stated)
    pictures: dict[str, Callable[..., Drawing]] = {
        "part": figures.part,
        "cards": figures.cards,
        "pieces": figures.pieces,
        "colour": figures.colour,
        **content.pictures,
    }
    words = figures.theme.words
    players = {"min": stated["players/min"], "max": stated["players/max"]}
    counts = {name: fact for name, fact in stated.items() if name.startswith("count/")}
    return {
        **{name: stated.get(name) for name in ("age", "minutes")},
        **{name: fact for name, fact in stated.items() if "/" not in name},
        "title": str(game.title),
        "players": players if game.states_players else StrictUndefined(NO_PLAYERS),
        "count": {name[len("count/") :].replace("-", "_"): fact for name, fact in counts.items()},
        "say": partial(say, words),
        "word": lambda key, /, **values: words(_known(key, words), **values),
        "colours": game.colours,
        "animals": [player.name(words) for player in game.look.seats],
        "cards": [
            content.cards.get(c.id) or {"id": c.id, "name": c.name, "count": c.count}
            for c in figures.parts.cards
        ],
        "modes": modes,
        "mode": modes[0] if modes else None,
        "picture": {name: _shown(draw) for name, draw in pictures.items()},
        "example": {name: _played(game, play) for name, play in content.examples.items()},
        **content.names,
    }


def say(words: Words, key: str, /, **values: object) -> Prose:
    """Give one of the rulebook's phrases, with the values that are to fill it."""
    return Prose(words.form(_known(f"book.{key}", words), values.get("count")), values)


def _known(key: str, words: Words) -> str:
    if key not in words.phrases:
        message, fix = f"There is no phrase {quoted(key)}.", did_you_mean(key, words.phrases)
        raise GameError(error("template-undefined", NOWHERE, message, fix=fix))
    return key


def _shown(draw: Callable[..., Drawing]) -> Callable[..., Figure]:
    return lambda *given, **named: Figure(draw(*given, **named))


def _played(game: AnyGame, play: Callable[[Any], object]) -> Callable[..., object]:
    return lambda mode=None: play(game.mode(mode and mode["name"]))


def _modes(
    game: AnyGame, content: RulebookContent, stated: Mapping[str, StatedNumber]
) -> list[Names]:
    """Describe each mode for the template, with how it differs from its base.

    The base is always a mode that came before it.
    """
    told: dict[str, Names] = {}
    differences: dict[str, dict[str, object]] = {}
    for mode in game.modes:
        rules = content.rules(mode)
        base = told.get(mode.based_on or "") or next(iter(told.values()), None)
        changed = {key: value for key, value in rules.items() if base and base.get(key) != value}
        twin = next((told[name] for name, other in differences.items() if changed == other), None)
        differences[mode.name] = changed
        told[mode.name] = {
            **{
                key: None if value is None else stated.get(f"mode/{mode.name}/{key}", value)
                for key, value in rules.items()
            },
            "name": mode.name,
            "title": game.mode_title(mode),
            "is_house_rule": game.is_house_rule(mode),
            "base": base and {key: value for key, value in base.items() if key not in LINKS},
            "changed": list(changed),
            "like": twin["title"] if twin and changed else None,
        }
    return list(told.values())


class ExtraComponent(NamedTuple):
    """One deck, set of pieces or board."""

    name: str
    title: str
    number: int


def extras_of(parts: Parts) -> list[ExtraComponent]:
    """List the decks, sets of pieces and boards among the parts."""
    sets = [ExtraComponent(each.name, each.title or each.name, each.count) for each in parts.sets]
    boards = [ExtraComponent(b.id.partition("/")[2], b.name, b.count) for b in parts.own_boards]
    return sets + boards


def with_extras_counted(content: RulebookContent, extras: RulebookContent) -> RulebookContent:
    """Let a rulebook show, count and quote the extras. A count of the kind's own keeps its name."""
    every = extras_of(extras.figures.parts)
    counts = {
        f"{prefix}/{each.name}": each.number for each in every for prefix in ("count", "extra")
    }
    return replace(
        content,
        counts=counts | dict(content.counts),
        names=extras.names | content.names,
        pictures={**extras.pictures, **content.pictures},
        cards=extras.cards,
        extras=extras.figures.parts,
    )


def with_extras_listed(
    blocks: Sequence[Block], text: Template, content: RulebookContent
) -> Sequence[Block]:
    """Add each extra that the text does not count to its first gallery, or else to its end."""
    counted = set(re.findall(r"\bcount\W+(\w+)", text.written_out))
    source, figures = text.source, content.any_figure

    def item(name: str, title: str, number: int) -> tuple[Block, ...]:
        runs = Run(str(number), bold=True, fact=f"extra/{name}"), Run(" × "), Run(title, bold=True)
        return Illustration(figures.shown(name), source=source), Paragraph(runs, source=source)

    extras = extras_of(content.extras)
    items = tuple(item(*each) for each in extras if each.name.replace("-", "_") not in counted)
    if not items:
        return blocks
    for place, block in enumerate(blocks):
        if isinstance(block, ItemList) and block.is_gallery:
            longer = replace(block, items=block.items + items)
            return [*blocks[:place], longer, *blocks[place + 1 :]]
    heading = Heading(2, (Run(figures.theme.words("rulebook.book")),), source=source)
    return [*blocks, heading, ItemList(items, source=source)]
