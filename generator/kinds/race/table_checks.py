"""Checks the tables of a race: its colours, where its actions can take a token, and its words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from playpress.content.kinds.race.actions import QUESTION, action_in
from playpress.content.kinds.race.model import START, RaceGame, RaceMode
from playpress.content.model.findings import Finding, Source, error, warning
from playpress.content.model.game import DIE
from playpress.content.model.messages import counted, joined, quoted, ranges
from playpress.content.model.remedies import Advice, AtTerminal, Setting
from playpress.content.model.text import source_of
from playpress.content.reading.foreign_markup import MEDIA
from playpress.kinds.race.positions import WON, PositionGraph, alone, can_trap, one_colour_stretches
from playpress.validator.tables.colours import colours_differ, ink_shows
from playpress.validator.tables.run import TableCheck
from playpress.validator.tables.sums import wrong_sum
from playpress.validator.tables.typed_numbers import CountedNoun, typed_numbers


def can_always_finish(game: RaceGame) -> Iterator[Finding]:
    """Report the first mode in which a turn, or the whole race, can go on for ever."""
    for mode in () if game.is_plain else game.modes:
        if fault := _endless(game, mode, alone(game, mode)):
            yield fault
            return


def _endless(game: RaceGame, mode: RaceMode, graph: PositionGraph) -> Finding | None:
    if loop := _squares(graph, graph.endless_turns()):
        message = f"In {mode.name}, every throw from {_named(loop)} leads to throw again, for ever."
        fix = "Take throw again off one of them, or choose another finish or other dice."
        return error("again-loop", _action_of(game, loop[-1]), message, fix=fix)
    fix = "Change what the squares ahead of it do, or choose another finish or other dice."
    if WON not in graph.after:
        furthest = _squares(graph, range(len(graph.positions)))[-1]
        message = (
            f"In {mode.name} the finish cannot be reached: no token gets past {_named([furthest])}."
        )
        return error("finish-unreachable", _action_of(game, furthest + 1), message, fix=fix)
    # Where tokens meet, another may yet knock a trapped one free.
    stuck = _squares(graph, graph.traps())
    proofs = [can_trap(game, mode, players) for players in game.player_counts(mode) if stuck]
    if not stuck or all(proof is False for proof in proofs):
        return None
    message = f"In {mode.name}, a token on {_named(stuck)} can never reach the finish."
    if any(proofs):
        return error("track-trap", _action_of(game, stuck[-1]), message, fix=fix)
    return warning("track-trap", _action_of(game, stuck[-1]), message, fix=fix)


def squares_are_reached(game: RaceGame) -> Iterator[Finding]:
    """Warn of squares that no throw or action leads to, in any mode.

    Blank squares before the lowest throw are let pass, since two dice always leave one.
    """
    if game.is_plain:
        return
    graphs = [alone(game, mode) for mode in game.modes]
    if any(WON not in graph.after for graph in graphs):  # which is reported as that
        return
    landed = {square for graph in graphs for square in graph.landings}
    stood = {tokens[0] for graph in graphs for tokens, _ in graph.positions}
    lowest = min(min(mode.dice.chances()) for mode in game.modes)
    unreached = [
        square
        for square in game.squares
        if square.number not in landed
        and (square.action or square.number not in stood)
        and not (square.is_blank and square.number < lowest)
    ]
    if unreached:
        message = f"No throw can land on {_named([square.number for square in unreached])}."
        fix = "Change what the squares before do, or choose other dice."
        rows = [square.source.row for square in unreached]
        yield warning("square-unreachable", unreached[0].source, message, fix=fix).with_rows(rows)


def others_get_a_turn(game: RaceGame) -> Iterator[Finding]:
    """Warn of a track on which `throw again` carries the first player home, whatever is thrown."""
    for mode in () if game.is_plain or game.players[1] < 2 else game.modes:
        graph = alone(game, mode)
        steps = list(zip(graph.after, graph.again, strict=True))
        if any(graph.again) and WON in graph.after and all(on or to == WON for to, on in steps):
            message = f"In {mode.name}, the first player throws again and again, and wins at once."
            fix = "Take throw again off some squares."
            yield warning("again-loop", game.source_of("squares"), message, fix=fix)
            return


def questions_have_cards(game: RaceGame) -> Iterator[Finding]:
    """Report question squares with nothing to ask, and cards or answers that nothing calls for."""
    drawing = [square for square in game.squares if square.draws_a_card]
    if drawing and not game.questions:
        named = _named([square.number for square in drawing])
        message = f"There is no text and no card for the question on {named}."
        cards = AtTerminal(", or add questions.csv with question and answer")
        advice = Advice("Write the question under text", cards, ".")
        yield error("question-no-card", drawing[0].source.at("action"), message, fix=advice)
    if game.questions and not drawing:
        message = "These cards are printed, but no square draws one."
        fix = f"Give some squares the action {QUESTION}, and no text."
        yield warning("questions-undrawn", game.source_of("questions"), message, fix=fix)
    for square in (square for square in game.squares if square.answer and not square.text):
        message = f"Square {square.number} has an answer, but no text that asks for it."
        fix = "Write the question under text, or empty this cell."
        yield warning("answer-alone", square.source.at("answer"), message, fix=fix)


def words_are_true(game: RaceGame) -> Iterator[Finding]:
    """Warn of a text that tells of an action which its square lacks, and of a wrong sum."""
    for square in game.squares:
        said = action_in(game.printed(square.text))
        if said and game.target(replace(square, action=said)) is not None:
            agrees = game.target(replace(square, action=said)) == game.target(square)
        else:
            agrees = said in (None, QUESTION, square.action)
        if not agrees:
            does = f'its action is "{square.action}"' if square.action else "it has no action"
            message = f"Square {square.number} says {quoted(square.text)}, but {does}."
            fix = f"Write {said} under action. The square then says so by itself."
            yield warning("text-unlike-action", square.source.at("text"), message, fix=fix)
    asked = [(square.text, square.answer, square.source) for square in game.squares]
    asked += [(card.question, card.answer, card.source) for card in game.questions]
    for *sides, source in asked:
        text, answer = map(game.printed, sides)
        yield from wrong_sum(text, answer, source.at("answer"))


def nothing_is_left_out(game: RaceGame) -> Iterator[Finding]:
    """Warn once of the sounds and pictures that markup names, which cannot be printed."""
    found = [(text, media[0]) for text in game.texts if (media := MEDIA.search(text))]
    if found and game.markup != "none":
        (first, example), count = found[0], counted(len(found), "text")
        message = f"Sounds and pictures in markup are left out of {count}: {quoted(example)}."
        fix = "To print a picture, put its file's name under icon, or write [icon NAME.png]."
        yield warning("markup-media", source_of(first), message, fix=fix)


def rulebook_teaches_them(game: RaceGame) -> Iterator[Finding]:
    """Warn of a rulebook that was adapted from Just Go's, in a game with other rules."""
    text = game.rulebook.text if game.rulebook else ""
    if game.rulebook and not game.is_plain and "example.bump(" in text and "in actions" not in text:
        message = "This rulebook teaches Just Go, but the game has other actions or rules."
        fix = "Move it away, and playpress supplies one that follows the tables."
        yield warning("rulebook-outgrown", game.rulebook.source, message, fix=fix)


def _squares(graph: PositionGraph, positions: set[int] | range) -> list[int]:
    return sorted({graph.positions[number][0][0] for number in positions})


def _named(squares: list[int]) -> str:
    numbers = [square for square in squares if square != START]
    named = f"square{'s' if numbers[1:] else ''} {joined(list(ranges(numbers)))}" if numbers else ""
    return joined([name for name in ("START" if START in squares else "", named) if name])


def _action_of(game: RaceGame, number: int) -> Source:
    return game.squares[min(max(number, 1), len(game.squares)) - 1].source


def enough_colours(game: RaceGame) -> Iterator[Finding]:
    """Warn of a track with fewer colours than the game has players.

    No two tokens share a colour, so with too few of them somebody is always sent to START.
    """
    colours, players = len({square.colour for square in game.squares}), game.players[1]
    if colours < players and any(mode.colour_rule for mode in game.modes):
        message = (
            f"The track has fewer colours ({colours}) than the game has players ({players}), "
            "so tokens keep being sent back to START."
        )
        fix = Advice(f"Use at least {players} colours, or lower ", Setting("players"), ".")
        yield warning("colours-too-few", game.source_of("squares"), message, fix=fix)


def no_stretch_of_one_colour(game: RaceGame) -> Iterator[Finding]:
    """Report each stretch of one colour that no throw can jump.

    It is an error if the game is proved able to go on for ever, and otherwise a warning.
    """
    stretches = {run: mode for mode in game.modes for run in one_colour_stretches(game, mode)}
    trap = _trap(game) if stretches else None
    for (first, *_, last), mode in stretches.items():
        source, longest = first.source.at("colour"), max(mode.dice.chances())
        stretch = f"Squares {first.number} to {last.number} are all {first.colour}"
        fix = f"Let no more than {max(longest - 1, 1)} squares in a row have one colour."
        if trap:
            message = f"{stretch}, and {trap} can reach a position that nobody can ever win from."
            yield error("track-trap", source, message, fix=fix)
        else:
            message = f"{stretch}. No throw can jump them, so they may hold up the game for ever."
            yield warning("track-stretch", source, message, fix=fix)


def _trap(game: RaceGame) -> str | None:
    """Describe the first mode and number of players that is proved able to go on for ever."""
    for mode in game.modes:
        for players in game.player_counts(mode):
            if can_trap(game, mode, players):
                return f"a {players}-player game of {mode.name}"
    return None


def longer_than_a_throw(game: RaceGame) -> Iterator[Finding]:
    """Warn of a track so short that the first throw can win."""
    longest = max(max(mode.dice.chances()) for mode in game.modes)
    if game.finish <= longest:
        message = f"The finish is {game.finish} steps from START, so the first throw can win."
        fix = f"Use at least {longest} squares."
        yield warning("track-short", game.source_of("squares"), message, fix=fix)


def race_nouns(game: RaceGame) -> Iterator[CountedNoun]:
    """Yield each noun that a rulebook may count, with the numbers that are true of it."""
    squares = len(game.squares)
    yield CountedNoun("(?:coloured )?squares", {squares, squares + 2, *DIE}, "count.squares")
    yield CountedNoun("colours", {len(game.colours)}, "count.colours")
    yield CountedNoun("tokens", set(range(game.players[1] + 1)), "players.max")


TABLE_CHECKS = (
    TableCheck(colours_differ, ("colours",)),
    TableCheck(ink_shows),
    TableCheck(enough_colours, ("squares", "game")),
    TableCheck(no_stretch_of_one_colour, ("squares", "game")),
    TableCheck(can_always_finish, ("squares", "game")),
    TableCheck(squares_are_reached, ("squares", "game")),
    TableCheck(others_get_a_turn, ("squares", "game")),
    TableCheck(questions_have_cards, ("squares", "questions")),
    TableCheck(words_are_true),
    TableCheck(nothing_is_left_out),
    TableCheck(rulebook_teaches_them),
    TableCheck(longer_than_a_throw, ("squares",)),
    TableCheck(partial(typed_numbers, race_nouns), ("squares", "colours", "game")),
)
