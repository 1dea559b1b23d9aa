"""Plays a designer's own rules for the simulation, with the bots that need no code for the game."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from traceback import walk_stack
from typing import Any

from playpress.content.files.cache import cached, is_cached
from playpress.content.model.findings import GameError, error
from playpress.content.model.game import AnyGame, Mode
from playpress.content.model.messages import listed, named, quoted
from playpress.content.model.remedies import Advice, AtTerminal, Setting, sentences
from playpress.rules.faults import copies_needed, finding_of, unrepeatable
from playpress.rules.script import FAULTS, FILE, Script, where_raised
from playpress.rules.table import (
    Bot,
    Decision,
    GameBox,
    PileEmptyError,
    Played,
    PlayedCard,
    Referee,
    cards_in,
    random_bot,
    score_sign,
)
from playpress.runtime.progress import Progress, no_progress
from playpress.simulation.insights import Strength
from playpress.simulation.log import replay_command
from playpress.simulation.matches import (
    TOO_LONG,
    CountedNames,
    LogEntry,
    Look,
    MatchDetail,
    MatchFactory,
    MatchRecord,
    PlayError,
)
from playpress.simulation.options import SEED_STEP, RunPlan
from playpress.simulation.result import PlayTerms, Simulation
from playpress.simulation.state import Ending

TERMS = PlayTerms(
    use="", stall_reasons={TOO_LONG: "they never seem to end"}, card="card", fewest_leads=3
)
LEARNERS = ("sensible", "expert")
REPEATED = 12  # games that are played twice, to see that they go alike
FEW_GAMES = 20  # are enough of those that all stall, each of which takes long
SURVEY = 60
MOST_NAMED = 24  # in a sentence of the log


class RulesMatchFactory(MatchFactory):
    """Starts games of one mode of a designer's own rules, which the user has trusted."""

    terms = TERMS
    most_expert_games = 200

    def __init__(self, game: AnyGame, mode: Mode, box: GameBox, printed: Sequence[str]) -> None:
        """Run the top level of the rules. `printed` names the columns of numbers on the cards."""
        assert game.rules is not None
        self.game, self.mode, self.box, self.code = game, mode, box, game.rules
        self._printed = printed
        self.script = self._new_script()
        self._bots: dict[str, Bot] = {**self.script.bots, "random": random_bot}
        self.bots = tuple(dict.fromkeys(["sensible", "random", "expert", *self._bots]))
        self._learners: dict[int, dict[str, Bot]] = {}
        self._strengths: dict[int, Strength] = {}
        self._signs: dict[int, int] = {}
        self.names = CountedNames(
            (),
            (),
            cards=[face.id for face in box.faces],
            decks=[face.deck for face in box.faces],
            labels={face.id: face.name for face in box.faces},
        )

    def _new_script(self) -> Script:
        try:
            return Script(self.code)
        except FAULTS as fault:
            raise GameError(finding_of(fault, self.code)) from None

    def check(self, players: int) -> None:
        if not self.game.states_players:
            message = "The game does not say how many may play, which its rules need."
            fix = Advice("Add a line such as ", Setting("players", value="[2, 4]"), ".")
            raise GameError(error("key-missing", self.game.source_of("game"), message, fix=fix))

    def components(self) -> LogEntry:
        return {"cards": {f.id: {**f.cells, "count": f.count} for f in self.box.faces}}

    def seconds_a_game(self, bots: Sequence[str]) -> float:
        return 0.5 if "expert" in bots else 0.003 if "sensible" in bots else 0.0003

    def start(self, bots: Sequence[str], seed: int) -> RulesMatch:
        return RulesMatch(self, bots, seed)

    def seated(self, names: Sequence[str]) -> list[Bot]:
        """Give the bots of these names."""
        self._learn(names, no_progress)
        learners = self._learners.get(len(names), {})
        return [learners.get(name) or self._bots[name] for name in names]

    def prepared(self, run: RunPlan, progress: Progress) -> RunPlan:
        """See that the rules are repeatable, let the bots learn, and cut an endless run short."""
        seeds = range(run.seed, run.seed + min(run.games, REPEATED) * SEED_STEP, SEED_STEP)
        self._check_repeats(["random" if name in LEARNERS else name for name in run.bots], seeds)
        try:
            self._learn(run.bots, progress)
        except PlayError as refusal:
            # No seed repeats a half-taught bot's game. But it always learns by the same games.
            when = "while the sensible bot was learning"
            raise self.replayable(refusal, run.bots, run.seed, when) from None
        quick = self.seated(_quicker(run.bots))
        if run.games > FEW_GAMES and all(self.played(quick, seed).stall for seed in seeds):
            return replace(run, games=FEW_GAMES)
        return run

    def played(self, bots: Sequence[Bot], seed: int, box: GameBox | None = None) -> Played:
        """Play one game to its end, or to a fault."""
        return self.script.play(Referee(box or self.box, bots, Random(seed).random))

    def _check_repeats(self, bots: Sequence[str], seeds: range) -> None:
        for seed in seeds:
            matches = self.start(bots, seed), self.start(bots, seed)
            first, second = ([*match.logged(None), match.position()] for match in matches)
            if first != second:
                raise self.replayable(unrepeatable(first, second, self.code), bots, seed)
            if matches[0].result.stall:
                return

    def has_learnt(self, seats: int) -> bool:
        """Tell whether the sensible bot can play at once."""
        return is_cached(self._lesson(seats))

    def _lesson(self, seats: int) -> object:
        """Give all that the sensible bot's network depends on."""
        box = self.box
        return "learnt", self.code.text, box.faces, sorted(box.pieces), box.settings, seats

    def _learn(self, names: Sequence[str], progress: Progress) -> None:
        """Get the bots that learn ready, if any of these is one."""
        if (seats := len(names)) in self._learners or not any(name in LEARNERS for name in names):
            return
        from playpress.rules.expert import ExpertBot
        from playpress.rules.sensible import Sensible

        learners: dict[str, Bot] = dict.fromkeys(LEARNERS, random_bot)

        def practise(bots: Sequence[Bot], seed: int) -> Played:
            if not (game := self.played(bots, seed)).fault:
                return game
            story = Story(referee := Referee(self.box, bots, Random(seed).random))
            self.script.play(referee)
            raise self.refusal(game.fault, [learners["sensible"]] * seats, seed, story.entries)

        if (bot := Sensible(self.box, practise, seats)).has_choices:
            learners.update(sensible=bot, expert=ExpertBot(bot, self._new_script()))
            learn = partial(bot.learn, progress)
            bot.network, self._strengths[seats] = cached(learn, self._lesson(seats))
        self._learners[seats] = learners

    def sign(self, seats: int) -> int:
        """Give -1 if it is the lowest score that leads, and otherwise 1."""
        if seats not in self._signs:
            sample, turns = list[Played](), 0
            while len(sample) < SURVEY and turns < 100 * SURVEY:
                if (game := self.played([random_bot] * seats, len(sample))).fault:
                    break  # which is for the games that were asked for to tell of
                sample.append(game)
                turns += game.referee.length
            self._signs[seats] = score_sign(sample)
        return self._signs[seats]

    def annotated(self, played: Simulation) -> Simulation:
        """Add how strong the sensible bot proved, and the printed numbers that were never read."""
        caveats = list(played.caveats)
        has_learner = any(name in LEARNERS for name in (played.bot or "").split(","))
        if strength := self._strengths.get(played.players) if has_learner else None:
            caveats.append(strength.sentence)
        if (played.games, played.stalled_share) == (FEW_GAMES, 1):
            caveats.append(f"Every game stalls, so no more than {FEW_GAMES} are played.")
        if unread := [n for n in self._printed if played.used.isdisjoint(n.split())]:
            columns = named("column", [quoted(names.split()[0]) for names in unread])
            caveats.append(f"The rules never read {columns}, so no figure shows those numbers.")
        return replace(played, caveats=tuple(caveats), strength=strength)

    def refusal(
        self, fault: BaseException, bots: Sequence[Bot], seed: int, story: Sequence[LogEntry]
    ) -> PlayError:
        """Word a fault. If a pile ran out, these bots try how many copies would do."""
        found = finding_of(fault, self.code)
        if not isinstance(fault, PileEmptyError):
            return PlayError(found, story)

        def gets_by(box: GameBox, number: int) -> bool:
            game = self.played(bots, (number - 1) * SEED_STEP if number else seed, box)
            if isinstance(game.fault, PileEmptyError):
                return where_raised(game.fault, self.code) != found.source
            return not (game.fault or game.stall)

        more, advice = copies_needed(fault, self.box, gets_by)
        return PlayError(replace(found, fix=sentences(advice, found.fix)), story, more)

    def replayable(
        self, refusal: PlayError, bots: Sequence[str], seed: int, when: str = ""
    ) -> PlayError:
        """Say in a refusal which game it is about, and how to replay that."""
        [found], when = refusal.findings, when or f"from seed {seed}"
        message = f"This was in a {len(bots)}-player game of {self.mode.name}, {when}."
        bot = bots[0] if len(set(bots)) == 1 else ",".join(bots)
        command = replay_command(self.game, self.mode.name, len(bots), ["--bot", bot], seed)
        told = replace(found, message=sentences(found.message, message))
        return PlayError(told.adding(AtTerminal(command)), refusal.story, refusal.size)


class RulesMatch:
    """One game of a designer's own rules. It is its own state, since it is played in one go."""

    ending: Ending | None = None
    turns = 0
    result: Played

    def __init__(self, factory: RulesMatchFactory, bots: Sequence[str], seed: int) -> None:
        self._factory, self._bots, self._seed = factory, bots, seed
        self._referee = Referee(factory.box, factory.seated(bots), Random(seed).random)
        self._story: list[LogEntry] = []

    @property
    def state(self) -> RulesMatch:
        return self

    def winners(self) -> tuple[int, ...]:
        return self.result.winners

    def play(self, look: Look | None) -> None:
        factory, bots, seed = self._factory, self._bots, self._seed
        if look:
            self._sign = factory.sign(len(bots))
        self._referee.look = look
        self.result = factory.script.play(self._referee)
        if fault := self.result.fault:
            refusal = factory.refusal(fault, factory.seated(_quicker(bots)), seed, self._story)
            raise factory.replayable(refusal, bots, seed)
        self.ending = Ending.STALLED if self.result.stall else Ending.FINISH
        self.turns = self._referee.length
        if look:
            look()

    def logged(self, look: Look | None) -> Iterator[LogEntry]:
        self._story = Story(self._referee).entries
        self.play(look)
        return iter(self._story)

    def position(self) -> LogEntry:
        return {"scores": [player.score for player in self._referee.players]}

    def record(self) -> MatchRecord:
        referee = self._referee
        teams = [referee.players[seat].team for seat in self.winners()]
        team = teams[0] if teams and teams.count(teams[0]) == len(teams) else None
        used = referee.used.union(map(asked_for, referee.sets))
        return MatchRecord({}, (), used=used, team=None if team is None else str(team))

    def detail(self) -> MatchDetail:
        referee = self._referee
        if not referee.sets:
            return MatchDetail()
        owned = ((p._owner, c) for p in referee.piles if p._owner is not None for c in p._cards)
        # A card that was won, as in a trick, counts for its winner and not for whoever played it.
        spent = (
            (seat, card)
            for seat, card in referee.held
            if (owner := card._pile._owner) is None or card._pile is referee.players[owner].hand
        )
        return MatchDetail(
            copies=[(seat, card._face.index) for seat, card in (*spent, *owned)],
            choices=[each for choice in referee.decisions for each in _card_choice(choice)],
        )

    def standings(self) -> Sequence[int]:
        return [round(self._sign * player.score) for player in self._referee.players]

    def stall_cause(self) -> str:
        return TOO_LONG


def _quicker(bots: Sequence[str]) -> list[str]:
    return ["sensible" if name == "expert" else name for name in bots]


def asked_for(name: str) -> str:
    """Give what stands in a simulation's `used` for a deck or a set of pieces."""
    return f"set {name}"


def _card_choice(made: Decision) -> Iterator[tuple[set[int], set[int], int]]:
    """Yield the cards on offer, those picked and the number of unlike options, if several."""
    offered = {frozenset(c._face.index for c in cards_in(option)) for option in made.options}
    if len(offered) > 1:
        yield set().union(*offered), {c._face.index for c in cards_in(made.pick)}, len(offered)


class Story:
    """Listens to a referee, and holds a line of the log for each event."""

    def __init__(self, referee: Referee) -> None:
        self.entries: list[LogEntry] = []
        self._referee, referee.tell = referee, self._tell

    def _tell(self, event: str, *details: Any) -> None:
        lines = (
            line for frame, line in walk_stack(sys._getframe()) if frame.f_code.co_filename == FILE
        )
        text = _sentence(event, *details)
        if event == "turn":
            text += f" The scores are {_named(each.score for each in self._referee.players)}."
        turn = self._referee.length
        self.entries.append({"event": event, "turn": turn, "line": next(lines, None), "text": text})


def _sentence(event: str, subject: Any, cards: Iterable[PlayedCard] = ()) -> str:
    if isinstance(subject, Decision):
        about = f" ({subject.about})" if subject.about else ""
        options = _named(subject.options)
        return f"{subject.player} chooses {_shown(subject.pick)}{about} from: {options}."
    forms = {
        "turn": "It is {}'s turn.",
        "roll": "The die shows {}.",
        "shuffle": "Shuffled: {}.",
        "move": "To {}: {}.",
        "look": "{} looks at {}.",
    }
    return forms.get(event, "{}").format(subject, _named(cards))


def _named(things: Iterable[object]) -> str:
    return listed(list(map(_shown, things)), MOST_NAMED)


def _shown(thing: object) -> str:
    if isinstance(thing, tuple | list):
        return f"({_named(thing)})"
    return "nothing" if thing is None else str(thing).partition(" at 0x")[0]
