"""Verifies a log from the rules and the log alone. It shares no code with playpress."""

import json
import math
from collections import Counter
from itertools import groupby

import networkx as nx


def verify(path):
    """Asserts that every move is legal, and returns the last line of each game."""
    head, *lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    referee = Race if head["kind"] == "race" else Taboo if head["mode"]["taboo"] else Routes
    ends = []
    for _, game in groupby(lines, lambda line: line["game"]):
        start, *turns, end = game
        judge = referee(head, start)
        for turn in turns:
            assert judge.ending is None
            assert (turn["turn"], turn["seat"]) == (judge.turns + 1, judge.turns % head["players"])
            judge.play(turn, turn["seat"])
        assert (end["ending"], end["turns"]) == (judge.ending, judge.turns)
        assert end["winners"] == judge.winners()
        ends.append(end)
    return ends


def best(scores):
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


class Race:
    def __init__(self, head, start):
        self.mode, self.colour = head["mode"], dict(enumerate(head["squares"], 1))
        self.actions = {int(square): action for square, action in head["actions"].items()}
        self.tokens, self.finish = [0] * head["players"], len(head["squares"]) + 1
        self.owed, self.turns, self.ending = [0] * head["players"], 0, None

    def totals(self):
        throw = self.mode["throw"]
        if isinstance(throw, list):
            return throw
        dice, faces = (int(part or 1) for part in throw.split("d"))
        return range(dice, dice * faces + 1)

    def play(self, turn, me):
        assert turn["tokens"] == self.tokens
        assert (turn["action"] == "miss") == bool(self.owed[me]) == (not turn["throws"])
        self.owed[me] = max(self.owed[me] - 1, 0)
        assert turn.get("throw") == next((each["throw"] for each in turn["throws"]), None)
        again = [self.throw(me, **each) for each in turn["throws"]]
        assert all(again[:-1])
        assert turn["after"] == self.tokens
        self.turns += 1
        if self.finish in self.tokens:
            self.ending = "finish"
        elif any(again[-1:]):
            assert len(again) == 500  # a turn that would never end
            self.ending = "stalled"
        elif self.turns == self.mode["stall_rounds"] * len(self.tokens):
            self.ending = "stalled"

    def throw(self, me, throw, right=None):
        """Plays one throw, and tells whether another is due."""
        assert throw in self.totals()
        origin, at = self.tokens[me], self.tokens[me] + throw
        if at > self.finish:
            if self.mode["finish"] == "stay":
                return False
            at = {"pass": self.finish, "start": 0, "bounce": max(2 * self.finish - at, 0)}[
                self.mode["finish"]
            ]
        action = self.actions.get(at, "")
        assert (right is not None) == (action == "question")
        match action.split():
            case ["go", "to", place]:
                at = int({"start": 0, "finish": self.finish}.get(place, place))
            case ["forward" | "back" as way, steps]:
                at = max(at + int(steps) * (1 if way == "forward" else -1), 0)
            case ["miss", turns, _]:
                self.owed[me] = 1 if turns == "a" else int(turns)
            case ["question"] if not right:
                at = origin
        self.tokens[me] = at
        self.meet(me, origin)
        return action == "throw again"

    def meet(self, me, origin):
        tokens = self.tokens
        for rival in set(range(len(tokens))) - {me} if tokens[me] in self.colour else ():
            if tokens[rival] == tokens[me] and self.mode["bump"]:
                tokens[rival] = origin
            others = {self.colour.get(at) for seat, at in enumerate(tokens) if seat != rival}
            if (
                self.mode["colour_rule"]
                and self.colour.get(tokens[rival]) == self.colour[tokens[me]]
            ):
                while tokens[rival] and self.colour[tokens[rival]] in others:
                    tokens[rival] -= 1

    def winners(self):
        return [seat for seat, at in enumerate(self.tokens) if at == self.finish]


class Deck:
    def __init__(self, cards, dice, reshuffles=True, size=None):
        self.cards = +Counter({name: card["count"] for name, card in cards.items()})
        self.pile, self.dice, self.reshuffles = Counter(), dice, reshuffles
        self.throws = math.inf if reshuffles else size

    def left(self):
        if self.dice:
            return self.throws
        return self.cards.total() + self.reshuffles * self.pile.total()

    def draw(self, drawn, owed):
        assert len(drawn) == min(max(owed, 0), self.left())
        for card in drawn:
            if not self.cards.total():
                self.cards, self.pile = self.pile, Counter()
            assert self.cards[card] > 0
            self.cards[card] -= not self.dice
            self.throws -= 1
        return Counter(drawn)


class Board:
    def __init__(self, head):
        self.head, self.mode, self.owners = head, head["mode"], {}
        self.journeys = Deck(
            head["journey_cards"],
            self.mode["dice"],
            self.mode["ending"] != "deck",
            head["deck_size"],
        )
        self.places = Deck(head["destination_cards"], self.mode["dice"])
        self.turns, self.ending = 0, None

    def roads(self, seat):
        return [self.head["spots"][s]["ends"] for s, owner in self.owners.items() if owner == seat]

    def open_to(self, seat):
        roads = self.roads(seat)
        free = {name: spot for name, spot in self.head["spots"].items() if name not in self.owners}
        has_marker = len(roads) < self.head["markers"]
        return [name for name, spot in free.items() if has_marker and spot["ends"] not in roads]


class Taboo(Board):
    def __init__(self, head, start):
        super().__init__(head)
        self.map = nx.Graph(spot["ends"] for spot in head["spots"].values())

    def play(self, turn, me):
        self.journeys.pile += self.journeys.draw(turn["drawn"], 1)
        self.places.pile += self.places.draw(turn["drawn_destinations"], 1)
        ends = self.head["destination_cards"][turn["drawn_destinations"][0]]["ends"]
        ways = nx.all_shortest_paths(self.map, *ends)
        steps = [set(step) for way in ways for step in nx.utils.pairwise(way)]
        allowed = [s for s in self.open_to(me) if set(self.head["spots"][s]["ends"]) in steps]
        if turn["action"] == "guess-right":
            assert turn["spot"] in allowed
            self.owners[turn["spot"]] = me
        else:
            assert turn["spot"] is None
            assert turn["action"] == "guess-wrong" or not allowed
        self.turns += 1
        self.ending = "rounds" if self.turns == 2 * self.mode["rounds"] else None

    def winners(self):
        def line(at, roads):
            onward = [(r[1] if r[0] == at else r[0], r) for r in roads if at in r]
            return max(
                (1 + line(to, [r for r in roads if r != by]) for to, by in onward), default=0
            )

        teams = [self.roads(0), self.roads(1)]
        return best([(len(roads), max(line(at, roads) for at in self.map)) for roads in teams])


class Routes(Board):
    def __init__(self, head, start):
        super().__init__(head)
        seats, mode = start["seats"], self.mode
        self.hands = [self.journeys.draw(seat["hand"], mode["hand"]) for seat in seats]
        self.held = [self.places.draw(seat["destinations"], mode["destinations"]) for seat in seats]
        self.done, self.undone = [Counter() for _ in seats], [Counter() for _ in seats]
        self.hurried, self.high, self.progress = Counter(), 0, 0
        self.reached = False

    def play(self, turn, me):
        assert Counter(turn["hand"]) == self.hands[me]
        assert Counter(turn["destinations"]) == self.held[me]
        action = turn["action"]
        assert not self.hurried or action in ("secure", "pass")
        assert not turn["drawn" if action in ("swap", "complete") else "drawn_destinations"]
        if self.mode["dice"]:
            assert not set(turn["drawn_destinations"]) & set(self.held[me] + self.done[me])
        getattr(self, "discard" if action == "pass" else action.replace("-", "_"))(turn, me)
        if action != "faster-faster":
            self.end_turn()

    def end_turn(self):
        self.journeys.pile += self.hurried
        self.hurried = Counter()
        self.turns += 1
        seats, ending = range(len(self.hands)), self.mode["ending"]
        over = {
            "target": lambda: max(map(self.points, self.done)) >= self.mode["target"],
            "deck": lambda: not self.journeys.left(),
            "board": lambda: not any(map(self.open_to, seats)),
        }
        self.reached |= self.mode["finish_round"] and over["target"]()
        if self.reached:
            self.ending = None if self.turns % len(seats) else "target"
        elif over[ending]():
            self.ending = ending
        elif self.turns - self.progress == self.mode["stall_rounds"] * len(seats):
            self.ending = "stalled"

    def spend(self, turn, me, cards, at_least=None):
        assert Counter(cards) <= self.hands[me]
        self.hands[me] -= Counter(cards)
        short = self.mode["hand"] - self.hands[me].total()
        owed = short if at_least is None else at_least + max(short - len(cards), 0)
        self.hands[me] += self.journeys.draw(turn["drawn"], owed)
        return Counter(cards)

    def secure(self, turn, me):
        assert turn["spot"] in self.open_to(me)
        spot, mode, wilds = self.head["spots"][turn["spot"]], self.mode, 0
        for name, value in zip(turn["cards"], turn["values"], strict=True):
            card = self.head["journey_cards"][name]
            assert value > 0 or mode["subtraction"]
            if card["card"] == "journey":
                assert (card["colour"], card["number"]) == (spot["colour"], abs(value))
            else:
                assert card["card"] == "wild" or mode["special_cards"] == "wild"
                assert 1 <= abs(value) <= (mode["wild_max"] or abs(value))
                wilds += 1
        if mode["operation"] == "multiply":
            one, other = turn["values"]
            assert one * other == spot["number"]
        else:
            assert sum(turn["values"]) == spot["number"]
        assert wilds < len(turn["cards"])
        assert wilds < 2 or mode["wilds_together"]
        self.owners[turn["spot"]] = me
        if len(self.owners) > self.high:
            self.high, self.progress = len(self.owners), self.turns + 1
        self.discard_after(self.spend(turn, me, turn["cards"]))

    def discard_after(self, cards):
        """Called once the draw is over, which may have turned the pile into the deck."""
        self.journeys.pile += cards

    def discard(self, turn, me):
        assert len(turn["cards"]) <= (0 if self.mode["draw_instead"] else self.journeys.left())
        if self.hurried:
            assert not turn["cards"] + turn["drawn"]
        else:
            self.discard_after(self.spend(turn, me, turn["cards"]))

    def draw(self, turn, me):
        assert self.mode["draw_instead"]
        self.spend(turn, me, [], self.mode["draw_instead"])

    def faster_faster(self, turn, me):
        assert self.mode["special_cards"] == "actions"
        self.hurried = self.spend(turn, me, ["journey/faster-faster"], self.mode["faster_cards"])

    def clear_roads(self, turn, me):
        assert self.mode["special_cards"] == "actions"
        owner = self.owners.pop(turn["spot"])
        self.discard_after(self.spend(turn, me, ["journey/clear-roads"], 1))
        if self.mode["clear_roads_undoes"]:
            cut = self.done[owner] - self.connected(self.done[owner], owner)
            self.done[owner] -= cut
            self.undone[owner] += cut

    def swap(self, turn, me):
        cards = Counter(turn["cards"])
        assert cards <= self.held[me]
        assert cards.total() <= self.places.left()
        self.held[me] -= cards
        self.held[me] += self.places.draw(turn["drawn_destinations"], cards.total())
        self.places.pile += cards

    def complete(self, turn, me):
        fresh, mended = self.connected(self.held[me], me), self.connected(self.undone[me], me)
        assert Counter(turn["cards"]) == fresh + mended != Counter()
        self.held[me] -= fresh
        self.undone[me] -= mended
        self.done[me] += fresh + mended
        self.progress = self.turns + 1 if fresh else self.progress
        won = self.mode["ending"] == "target" and self.points(self.done[me]) >= self.mode["target"]
        owed = 0 if won and not self.mode["finish_round"] else fresh.total()
        self.held[me] += self.places.draw(turn["drawn_destinations"], owed)

    def connected(self, cards, seat):
        groups = list(nx.connected_components(nx.Graph(self.roads(seat))))
        ends = {name: set(self.head["destination_cards"][name]["ends"]) for name in cards}
        return Counter(c for c in cards.elements() if any(ends[c] <= group for group in groups))

    def points(self, cards):
        return sum(self.head["destination_cards"][name]["points"] for name in cards.elements())

    def winners(self):
        scores = []
        for seat, done in enumerate(self.done):
            held = Counter() if self.mode["ending"] == "target" else self.held[seat]
            done = done + self.connected(held, seat)
            owed = held - self.connected(held, seat)
            scores.append((self.points(done) - self.points(owed), done.total()))
        return best(scores)
