"""Says in a sentence each what stands out in a simulation.

As in the validator, a figure counts only when its whole 99.9% interval is past the threshold.
"""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from playpress.content.model.messages import listed
from playpress.simulation.estimates import Estimate
from playpress.simulation.insights import Insights, Standout
from playpress.simulation.result import Simulation

FAIR_MARGIN = 0.03  # of the wins, either side of a seat's share
STRONG = 0.15  # of the chance to win
USELESS, SELDOM = 0.025, 0.2  # of the middling place's uses: as measured, and for sure
WASTED = 0.75  # of the times that a card leaves a hand
MOST_LOST = 0.9
SHUNNED = 0.3  # of the times that blind luck would pick a card
FEWEST_CHANGES = 0.1  # of the lead, in a game
MOST_STALLS, MOST_TIES = 0.01, 0.5  # of the games
MOST_NAMED = 5


def standouts(played: Simulation, found: Insights) -> Iterator[Standout]:
    """Yield what stands out, from the game as a whole down to single cards."""
    for look in (_endings, _flaws, _seats, _lead, _skill, _goals, _places, _cards, _choices):
        yield from look(played, found)


def _endings(played: Simulation, found: Insights) -> Iterator[Standout]:
    if played.stalled.surely_above(MOST_STALLS):
        share, reason = played.stalled.value, played.stalls[0].reason
        yield Standout("stalls", f"{share:.0%} of games stall, mostly because {reason}.")
    if played.ties.surely_above(MOST_TIES):
        yield Standout("ties", f"{played.ties.value:.0%} of games end in a tie.")
    if played.lost.surely_above(MOST_LOST):
        yield Standout("lost", f"Nobody wins in {played.lost.value:.0%} of games.")


def _flaws(played: Simulation, found: Insights) -> Iterator[Standout]:
    for flaw, share in played.flaws.items():
        terms = played.terms.flaws[flaw]
        if share.surely_above(terms.most):
            yield Standout(flaw, f"In {share.value:.0%} of games {terms.clause}.")


def _seats(played: Simulation, found: Insights) -> Iterator[Standout]:
    if played.teams or len(set((played.bot or "").split(","))) > 1:
        return  # more differs than just the seats
    fair, best = sum(played.win_share) / played.players, max(played.wins, key=lambda w: w.value)
    if best.surely_above(fair + FAIR_MARGIN):
        seat = played.wins.index(best) + 1
        yield Standout("seat", f"Seat {seat} wins {best.value:.0%}, where {fair:.0%} is fair.")


def _lead(played: Simulation, found: Insights) -> Iterator[Standout]:
    changes = found.lead_changes
    is_contest = played.players > 1 and played.ties.value + played.stalled.value < MOST_TIES
    could_change = found.leads >= played.terms.fewest_leads and not played.teams
    if is_contest and could_change and played.games >= 100 and changes.surely_below(FEWEST_CHANGES):
        said = f"The first to lead nearly always wins: the lead changes {changes.value:.2f} times."
        yield Standout("runaway", said)


def _skill(played: Simulation, found: Insights) -> Iterator[Standout]:
    if not found.skill:
        return
    fair, (best, plain) = 1 / played.players, found.skill
    # How far it gets from a fair share towards winning every game.
    edge = (best.wins.value - fair) / (1 - fair)
    if best.wins.surely_above(fair):
        verdict = "Skill decides the game" if edge > 0.5 else "Skill helps, and luck counts too"
    elif plain.wins.surely_above(fair):
        verdict = "Careful play pays, but these games do not show that deeper thought does"
    else:
        verdict = "These games do not show that skill matters"
    results = (f"{m.bot} wins {m.wins.value:.0%} against {m.against}" for m in found.skill)
    yield Standout("skill", f"{verdict}: {' and '.join(results)}, where {fair:.0%} is even.")


def _goals(played: Simulation, found: Insights) -> Iterator[Standout]:
    effects = {**found.goal_effects, **found.card_effects}
    noun = played.terms.goal or played.terms.card
    ranked = sorted(effects, key=lambda name: -abs(effects[name].value))
    figures = {name: f"{100 * effect.value:+.0f}" for name, effect in effects.items()}
    unit = "in percentage points of its holder's chance to win"
    if strong := [name for name in ranked if effects[name].surely_above(STRONG)]:
        yield _naming("too-strong", f"A {noun} is too strong, {unit}", strong, figures, found)
    if weak := [name for name in ranked if effects[name].surely_below(-STRONG)]:
        yield _naming("too-weak", f"A {noun} is too weak, {unit}", weak, figures, found)


def _places(played: Simulation, found: Insights) -> Iterator[Standout]:
    uses: Mapping[str, Estimate] = found.unaided
    usual = median([share.value for share in uses.values()] or [0])
    ranked = sorted(uses, key=lambda name: uses[name].value)
    rare = (name for name in ranked if uses[name].value <= USELESS * usual)
    if idle := [name for name in rare if uses[name].surely_below(SELDOM * usual)]:
        opening = (
            f"A {played.terms.place} is of little use. A typical one is taken "
            f"{played.terms.unaided} in {usual:.0%} of games, and these far less often"
        )
        figures = {name: f"{uses[name].value:.1%}" for name in idle}
        yield _naming("useless", opening, idle, figures, found)


def _cards(played: Simulation, found: Insights) -> Iterator[Standout]:
    shares = {name: use.thrown_share for name, use in found.cards.items()}
    ranked = sorted(shares, key=lambda name: -shares[name].value)
    if wasted := [name for name in ranked if shares[name].surely_above(WASTED)]:
        figures = {name: f"{shares[name].value:.0%}" for name in wasted}
        opening = f"The bots throw a {played.terms.card} away more than they play it"
        yield _naming("thrown-away", opening, wasted, figures, found)


def _choices(played: Simulation, found: Insights) -> Iterator[Standout]:
    chosen = found.chosen
    ranked = sorted(chosen, key=lambda name: chosen[name].share.value)
    shunned = [n for n in ranked if chosen[n].share.surely_below(SHUNNED * chosen[n].by_chance)]
    if shunned:
        figures = {name: f"{chosen[name].share.value:.1%}" for name in shunned}
        opening = f"The bots seldom or never choose a {played.terms.card} when it is on offer"
        yield _naming("never-chosen", opening, shunned, figures, found)


def _naming(
    code: str, opening: str, ids: Sequence[str], figures: Mapping[str, str], found: Insights
) -> Standout:
    named = listed([f"{found.labels[name]} ({figures[name]})" for name in ids], MOST_NAMED)
    return Standout(code, f"{opening}: {named}.", tuple(ids))
