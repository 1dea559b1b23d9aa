"""Answers a worksheet by brute force from what it shows. It shares no code with the engines.

Each function gives one answer for each part of a question, in the form that `marked` reads from
the key's own words.
"""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise, product

from playpress.content.model.text import plain
from playpress.layouts.kinds.routes.town.plan import plan_town

FACES = range(1, 7)


def solve(question, game, mode):
    return SOLVERS[type(question).__name__][0](question, game, mode)


def marked(question, thumbnails):
    """What the key prints for the question."""
    read = SOLVERS[type(question).__name__][1]
    said = map(plain, question.answers(thumbnails))
    return [read(text.replace("\u00a0", " ").replace("−", "-").strip()) for text in said]


def sums_in(text):
    ways = (
        way.replace("× ", "").replace("+ ", "").replace("- ", "-").replace("Wild ", "?")
        for way in split(text)
    )
    return sorted(sorted(way.split()) for way in ways)


def split(text):
    return re.split(r";\s+or |;\s+| or ", text)


def numbers_in(text):
    return [int(number) for number in re.findall(r"-?\d+", text)]


def walks_in(text):
    lead, ways = text.split(" via ", 1)
    return numbers_in(lead)[0], sorted(split(ways))


def makes(terms, mode):
    if mode.operation == "multiply":
        return terms[0] * terms[1] if len(terms) == 2 else None
    return sum(terms)


def sums(hand, mode, signs=(1,), least=1):
    """Every selection of the cards, with every sign and every number for a Wild."""
    found = set()
    for size in range(least, len(hand.cards) + 1):
        for cards in combinations(hand.cards, size):
            if {card.colour for card in cards if card.number} != {hand.spot.colour}:
                continue
            wild = range(1, (mode.wild_max or hand.spot.number) + 1)
            values = [[s * c.number for s in signs] if c.number else wild for c in cards]
            for terms in product(*values):
                if makes(terms, mode) == hand.spot.number:
                    marks = ["" if card.number else "?" for card in cards]
                    found.add(tuple(sorted(f"{m}{t}" for m, t in zip(marks, terms, strict=True))))
    return sorted(map(list, found))


def which_cards(question, game, mode):
    return [sums(hand, mode) for hand in question.hands]


def missing_number(question, game, mode):
    def candidates(hand):
        shown = [card.number for card in hand.cards]
        if hand.hidden is None:
            return [makes(shown, mode)]
        del shown[hand.hidden]
        return [n for n in range(2000) if makes([*shown, n], mode) == hand.spot.number]

    return list(map(candidates, question.hands))


def next_card(question, game, mode):
    hand = question.hand
    assert not sums(hand, mode)
    helps = [c.number for c in question.pile if sums(replace(hand, cards=(*hand.cards, c)), mode)]
    return [(helps, {Fraction(len(helps), len(question.pile))} if question.chance else set())]


def add_and_subtract(question, game, mode):
    return [sums(hand, mode, (1, -1), len(hand.cards)) for hand in question.hands]


def every_way(question, game, mode):
    return [sums(question.hand, mode)]


def walks(roads, walk, goal):
    if walk[-1] == goal:
        yield walk
        return
    for road in roads:
        for here, there in (road, road[::-1]):
            if here == walk[-1] and there not in walk:
                yield from walks(roads, [*walk, there], goal)


def best_walks(question, measure):
    start, goal = question.ends
    every = list(walks([route.ends for route in question.district.routes], [start], goal))
    least = min(map(measure, every))
    best = [walk for walk in every if measure(walk) == least]
    inner = slice(1, -1) if all(len(walk) > 2 for walk in best) else slice(None)
    return least, sorted(" → ".join(place.name for place in walk[inner]) for walk in best)


def shortest(question, game, mode):
    return [best_walks(question, lambda walk: len(walk) - 1)]


def cheapest(question, game, mode):
    def price(step):
        return min(spot.number for spot in game.spots if set(spot.ends) == set(step))

    by_cost = best_walks(question, lambda walk: sum(map(price, pairwise(walk))))
    return [*shortest(question, game, mode), by_cost]


def grid(question, game, mode):
    plan = plan_town(game)

    def square(place):
        x, y = plan.places[place]
        column = int(x / plan.board.width * len(plan.columns))
        return f"{chr(ord('A') + column)}{int(y / plan.board.height * len(plan.rows)) + 1}"

    *asked, (_, named) = question.asked
    within = [place.name for place, _ in question.shown if square(place) == named]
    return [*(square(place) for place, _ in asked), " and ".join(within)]


def score(question, game, mode):
    cards = [card for card, _ in question.cards]
    joined = [any(walks(question.taken, [card.ends[0]], card.ends[1])) for card in cards]
    otherwise = 0 if mode.ending == "target" else -1
    total = sum(c.points * (1 if on else otherwise) for c, on in zip(cards, joined, strict=True))
    return [f"Score {total} ({', '.join('tick' if on else 'no tick' for on in joined)})"]


def turn(game, mode, tokens, throw):
    """The three steps of the rules, one square at a time."""
    colour = {square.number: square.colour for square in game.squares}
    finish, (origin, *others) = len(game.squares) + 1, tokens
    landing = origin + throw
    if landing >= finish:
        return [0 if mode.exact_finish and landing > finish else finish, *others]
    after = [landing, *(origin if square == landing else square for square in others)]
    for seat in range(1, len(after)):
        if colour.get(after[seat]) == colour[landing]:
            rest = [colour.get(square) for other, square in enumerate(after) if other != seat]
            while after[seat] and colour[after[seat]] in rest:
                after[seat] -= 1
    return after


def squares_in(text):
    return numbers_in(text.replace("START", "0"))


def count_on(question, game, mode):
    return [[part.before[0] + sum(part.throws)] for part in question.turns]


def end_up(question, game, mode):
    return [turn(game, mode, part.before, part.throws[0]) for part in question.turns]


def throws_that(happens):
    def answer(question, game, mode):
        parts = []
        for tokens in (outlook.tokens for outlook in question.outlooks):
            throws = [face for face in FACES if happens(tokens, turn(game, mode, tokens, face))]
            parts.append((throws, {Fraction(len(throws), 6)} if question.chance else set()))
        return parts

    return answer


def throws_in(text):
    throws, _, chance = text.partition(": chance ")
    return numbers_in(throws), {
        Fraction(form.replace("%", "/100")) for form in chance.split(" = ") if form
    }


def tally(question, game, mode):
    throws = question.throws
    high = [[throws * (7 - question.high[0]) / 6]] if question.high else []
    return [[throws / 6], *high, [throws / 6, throws]]


SOLVERS = {
    "WhichCards": (which_cards, sums_in),
    "MissingNumber": (missing_number, numbers_in),
    "NextCard": (next_card, throws_in),
    "AddAndSubtract": (add_and_subtract, sums_in),
    "EveryWay": (every_way, sums_in),
    "ShortestWay": (shortest, walks_in),
    "CheapestWay": (cheapest, walks_in),
    "ReadTheGrid": (grid, str),
    "FinishedGame": (score, str),
    "CountOn": (count_on, squares_in),
    "EndUp": (end_up, squares_in),
    "Catch": (throws_that(lambda before, after: after[0] == before[1]), throws_in),
    "SentBack": (throws_that(lambda before, after: after[1] < before[1]), throws_in),
    "TooHigh": (throws_that(lambda before, after: after[0] < before[0]), throws_in),
    "BlockGraph": (lambda question, game, mode: [[question.throws]], numbers_in),
    "Tally": (tally, numbers_in),
}
