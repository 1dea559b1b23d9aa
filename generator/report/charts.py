"""Charts made of plain elements, so that their figures are text that anyone can read or copy."""

import math
from collections.abc import Iterable, Mapping

from playpress.layouts.drawing.colours import WHITE, mix, readable_on
from playpress.layouts.drawing.geometry import Box
from playpress.report.gallery import overlay
from playpress.report.markup import Html, joined, tag
from playpress.simulation.result import Simulation

MOST_COLUMNS = 24
COOL, WARM, HOT, INK = "#fffbe6", "#ffb52e", "#a3172b", "#2b2a4a"


def lengths_chart(played: Simulation) -> Html:
    """A histogram of the turns of all players together."""
    first, last = min(played.lengths), max(played.lengths)
    step = math.ceil((last - first + 1) / MOST_COLUMNS)
    shares: dict[int, float] = dict.fromkeys(range(first, last + 1, step), 0)
    for turns, share in played.lengths.items():
        shares[turns - (turns - first) % step] += share
    tallest = max(shares.values())
    columns = (
        tag(
            "i",
            style=f"height:{share / tallest:.0%}",
            title=f"{turns}{f' to {turns + step - 1}' * (step > 1)} turns: {share:.1%} of games",
        )
        for turns, share in shares.items()
    )
    mean = f"{played.mean_turns:.1f} turns on average"
    return tag(
        "div.lengths",
        tag("div.columns", columns, role="img", aria_label=f"From {first} to {last} turns"),
        tag("p.axis", tag("span", str(first)), tag("b", mean), tag("span", str(last))),
    )


def wins_chart(played: Simulation) -> Html:
    """Each seat's share with its 95% interval, against the share that would be fair."""
    rows = []
    for seat, wins in enumerate(played.wins, 1):
        low, high = wins.interval()
        marks = joined(
            tag("i.interval", style=f"left:{low:.1%};width:{high - low:.1%}"),
            tag("i.fair", style=f"left:{1 / played.players:.1%}"),
        )
        rows.append(_bar(f"Seat {seat}", wins.value, marks))
    return tag("div.bars.wins", rows)


def shares_chart(shares: Iterable[tuple[str, float]]) -> Html:
    ordered = sorted(shares, key=lambda named: (-named[1], named[0]))
    return tag("div.bars.completed", (_bar(name, share) for name, share in ordered))


def _bar(name: str, share: float, marks: Html | None = None) -> Html:
    track = tag("span.track", tag("i.fill", style=f"width:{share:.1%}"), marks)
    return tag("p", tag("span", name, title=name), track, tag("b", f"{share:.0%}"))


def uses_chart(
    uses: Mapping[str, float],
    board: Box,
    places: Mapping[str, Box],
    names: Mapping[str, str],
) -> Html:
    """A disc over each Spot or square, with its uses in a hundred games."""
    most = max(uses.values(), default=0) or 1
    discs = []
    for name, times in uses.items():
        if box := places.get(name):
            x, y = (f"{length:.1f}" for length in box.centre)
            heat = 2 * times / most
            fill = mix(COOL, WARM, heat) if heat < 1 else mix(WARM, HOT, heat - 1)
            radius, figure = min(box.width * 0.56, 10), f"{times * 100:.0f}"
            ink, size = readable_on(fill, INK, WHITE), radius * min(1.05, 2.6 / len(figure))
            discs.append(
                tag(
                    "g",
                    tag("title", f"{names[name]}: {figure} times in 100 games"),
                    tag("circle", cx=x, cy=y, r=f"{radius:.1f}", fill=fill),
                    tag("text", figure, x=x, y=y, fill=ink, font_size=f"{size:.1f}"),
                    data_id=name,
                )
            )
    return overlay(board, discs)
