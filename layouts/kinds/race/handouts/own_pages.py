"""The page of rules and the one-page edition of a track whose squares do things."""

import math
from collections.abc import Iterator, Mapping

from playpress.content.kinds.race.model import START, RaceGame
from playpress.content.kinds.race.rules import (
    goal_words,
    meeting_rules,
    rule_of,
    square_rules,
    throw_words,
)
from playpress.layouts.drawing.geometry import Box
from playpress.layouts.drawing.outlines import rectangle
from playpress.layouts.drawing.runs import runs_of
from playpress.layouts.drawing.shapes import Drawing, Shape, clipped, group, moved
from playpress.layouts.drawing.text import fit
from playpress.layouts.handouts.elements import lineup
from playpress.layouts.handouts.page import Handout
from playpress.layouts.handouts.phrases import phrase
from playpress.layouts.handouts.rules import Illustration, Rule, showing
from playpress.layouts.kinds.race.handouts.strips import stop
from playpress.layouts.kinds.race.handouts.thumbnails import RaceThumbnails
from playpress.layouts.kinds.race.own_track.board import playing_field
from playpress.layouts.kinds.race.own_track.grid_plan import GridPlan
from playpress.layouts.kinds.race.own_track.rule_lists import aim_panel, brief
from playpress.layouts.kinds.race.own_track.turn_pictures import ExampleTurn, turn_picture

EXAMPLE_WIDTH = 100.0


def own_rules(examples: Mapping[str, ExampleTurn | None], thumbnails: RaceThumbnails) -> list[Rule]:
    """List the rules of the thumbnails' game and mode, with the examples that there are of them."""
    game, theme = thumbnails.game, thumbnails.theme
    mode, acting = game.modes[0], square_rules(game)

    def shown(rule: str) -> Illustration | None:
        turn = examples.get(rule)
        return showing(turn_picture(turn, game, EXAMPLE_WIDTH, theme)) if turn else None

    def name(key: str) -> str:
        return theme.words(f"handouts.{key}")

    animals = [thumbnails.animal(seat, 14) for seat in range(min(game.players[1], 3))]
    ready = showing(*animals, stop(START, 20, thumbnails))
    steps = [
        Rule(name("race.move"), runs_of(throw_words(mode, theme.words)), shown("move"), height=32)
    ]
    if acting:
        height, said = max(36, 8 + 15 * math.ceil(len(acting) / 2)), phrase(theme, "track.act_rule")
        steps.append(
            Rule(name("track.act"), said, _squares(acting, thumbnails), height=height, share=0.24)
        )
    steps += [
        Rule(name(f"race.{rule}"), phrase(theme, f"race.{rule}_rule"), shown(rule), height=38)
        for rule in meeting_rules(mode)
    ]
    return [
        Rule(name("race.ready"), phrase(theme, "race.ready_rule"), ready, height=25),
        *(step._replace(step=number) for number, step in enumerate(steps, 1)),
        Rule(name("race.win"), runs_of(goal_words(mode, theme.words)), shown("finish"), height=36),
    ]


def _squares(rules: list[str], thumbnails: RaceThumbnails) -> Illustration:
    """Show the first square of each rule, with what that rule says."""
    firsts = {rule_of(square): square.number for square in reversed(thumbnails.game.squares)}
    across = 2 if len(rules) > 2 else 1

    def entries(box: Box) -> Iterator[Shape]:
        rows = box.rows(math.ceil(len(rules) / across), 1.2)
        for rule, cell in zip(
            rules, (c for row in rows for c in row.columns(across, 2)), strict=False
        ):
            side = min(cell.height, 22)
            picture, words = cell.split_left(side, 2)
            yield lineup([stop(firsts[rule], side, thumbnails)], picture)
            yield fit(brief(rule, thumbnails.theme), words, thumbnails.theme.text(12.5), "left")

    return lambda box: group(*entries(box))


def own_one_page(game: RaceGame, plan: GridPlan, handout: Handout) -> Drawing:
    """Draw a track that was planned for the body of a page, with its rules."""
    theme, mode = handout.theme, game.modes[0]
    field = clipped(
        rectangle(plan.board, 3 if theme.floods else 0), *playing_field(game, mode, plan, theme)
    )
    return handout.page(
        [
            *handout.heading(
                theme.words("handouts.one_page.title"), theme.words("handouts.race.no_tokens")
            ),
            moved((handout.body.x, handout.body.y), field, *aim_panel(mode, plan.head, theme)),
        ]
    )
