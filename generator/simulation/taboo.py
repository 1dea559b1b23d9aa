"""Simulated games of Taboo, which show whether the cards, markers and Spots suffice."""

from collections import Counter

from playpress.rules.routes.setup import Setup
from playpress.rules.routes.taboo import Guess, Taboo, guess
from playpress.rules.state import Luck
from playpress.simulation.matches import Account, Entry

TABOO_ACTIONS = ("guess-right", "guess-wrong", "guess-unrewarded")


class TabooMatch:
    def __init__(self, setup: Setup, bot: str, luck: Luck) -> None:
        self.state = Taboo(setup, luck)
        self.game = setup.game
        self.bot = bot
        self.luck = luck

    def step(self) -> None:
        self.state.apply(guess(self.state, self.bot, self.luck))

    def logged_step(self) -> Entry:
        taken = {
            "drawn": [self.game.journey_ids[self.state.journey]],
            "drawn_destinations": [self.game.destination_ids[self.state.destination]],
        }
        self.step()
        action = self.state.history[-1]
        spot = None if action.spot is None else self.game.spot_ids[action.spot]
        return {**taken, "action": _name(action), "spot": spot}

    def position(self) -> Entry:
        seats = [
            {"markers": team.markers, "score": score.markers, "longest_line": score.longest_line}
            for team, score in zip(self.state.teams, self.state.scores(), strict=True)
        ]
        return {"seats": seats}

    def account(self) -> Account:
        guesses, cards = self.state.history, self.state.destinations.drawn
        return Account(
            Counter(map(_name, guesses)),
            [action.spot for action in guesses if action.spot is not None],
            cards,
            [card for card, action in zip(cards, guesses, strict=False) if action.right],
        )

    def stall_cause(self) -> str:
        """Only so many rounds that the simulation gives up can stall it."""
        return "length"


def _name(action: Guess) -> str:
    if not action.right:
        return "guess-wrong"
    return "guess-unrewarded" if action.spot is None else "guess-right"
