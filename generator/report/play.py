"""What the simulated games showed, a mode at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from playpress.content.model.messages import counted
from playpress.kit.drawings import GameDrawings
from playpress.layouts.drawing.traverse import places_on
from playpress.report.charts import lengths_chart, shares_chart, uses_chart, wins_chart
from playpress.report.gallery import Picture, heading
from playpress.report.markup import Content, Html, joined, tag
from playpress.simulation.result import Simulation

Modes = Mapping[str, Sequence[Simulation]]


def play_charts(
    drawings: GameDrawings, simulations: Sequence[Simulation], picture: Picture
) -> Html:
    """A tab for each mode. Radio buttons switch them, so that the page needs no script."""
    modes: dict[str, list[Simulation]] = {}
    for played in simulations:
        modes.setdefault(played.mode, []).append(played)
    names = {component.id: component.name for component in drawings.parts}
    numbers, titles = range(len(modes)), map(drawings.game.words.mode, modes)
    switches = (
        f"#mode-{n}:checked~* .of-{n}{{display:block}}"
        f"#mode-{n}:checked~.tabs [for=mode-{n}]{{background:var(--ink);color:#fff}}"
        for n in numbers
    )
    tabs = (tag("label", title, for_=f"mode-{n}") for n, title in enumerate(titles))
    return tag(
        "div.play",
        tag("style", map(Html, switches)),
        (tag("input", type="radio", name="mode", id=f"mode-{n}", checked=n == 0) for n in numbers),
        tag("div.tabs", tabs),
        heading("Game length and wins by seat", ""),
        tag(
            "p.note",
            "Turns are those of all players together. On each seat’s bar, the dark line is the "
            "95% interval and the upright mark is a fair share.",
        ),
        _by_mode(modes, lambda runs: tag("div.runs", map(_run, runs))),
        _uses(drawings, modes, names, picture),
        _by_mode(modes, lambda runs: _completed(runs, names)),
    )


def _by_mode(modes: Modes, chart: Callable[[Sequence[Simulation]], Content]) -> Html:
    return tag("div", (tag(f"div.of.of-{n}", chart(runs)) for n, runs in enumerate(modes.values())))


def _run(played: Simulation) -> Html:
    notes = [
        f"{played.turns_a_player:.1f} turns a player",
        f"{played.stalled_share:.1%} stall",
        *[f"{played.discard_share:.0%} of turns discard"] * bool(played.discard_share),
    ]
    title = counted(played.players, "player") + "".join(
        f", {each.description}" for each in played.agreements
    )
    return tag(
        "article",
        tag("h4", title, " ", tag("small", counted(played.games, "game"))),
        lengths_chart(played),
        wins_chart(played),
        tag("ul.note", (tag("li", note) for note in notes)),
    )


def _mean(figures: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {name: sum(run[name] for run in figures) / len(figures) for name in figures[0]}


def _uses(
    drawings: GameDrawings, modes: Modes, names: Mapping[str, str], picture: Picture
) -> Iterator[Content]:
    board = drawings.parts.board
    first = next(iter(modes.values()))[0]
    if board is None or not first.uses:
        return
    places = places_on(board)

    def discs(runs: Sequence[Simulation]) -> Html:
        return uses_chart(_mean([run.uses for run in runs]), board.drawing.box, places, names)

    what = f"How often each {first.terms.use}"
    yield heading(what, "times in 100 games, over all numbers of players")
    yield tag("div.uses", picture(board), _by_mode(modes, discs))


def _completed(runs: Sequence[Simulation], names: Mapping[str, str]) -> Html | None:
    drawn, done = _mean([run.drawn for run in runs]), _mean([run.completed for run in runs])
    if not any(done.values()):
        return None
    return joined(
        heading(
            f"How often each {runs[0].terms.goal} is completed", "of the times that it is drawn"
        ),
        shares_chart((names[card], done[card] / times) for card, times in drawn.items() if times),
    )
