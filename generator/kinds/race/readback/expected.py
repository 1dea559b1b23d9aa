"""Works out from its tables what the printed kit of a race must show."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from playpress.content.kinds.race.dice import Dice
from playpress.content.kinds.race.model import QUESTIONS_DECK, RaceGame, Square
from playpress.content.kinds.race.rules import (
    SIGNS,
    Asked,
    action_words,
    answer_key,
    goal_words,
    on_its_card,
    rule_of,
)
from playpress.content.model.art import Emoji
from playpress.content.model.choices import LETTERS
from playpress.content.model.findings import Finding
from playpress.content.model.text import Run
from playpress.content.model.theme import Back
from playpress.kinds.race.readback.dice import check_dice
from playpress.kinds.race.readback.track import check_arrows, check_jumps
from playpress.layouts.drawing.theme import Theme
from playpress.layouts.sheets.kit_parts import KitPart
from playpress.validator.readback.expected import (
    ExpectedComponent,
    ExpectedKit,
    Fact,
    HasImage,
    HasPips,
    HasText,
    back_facts,
    board,
    number_on_colour,
    owned_by,
    reminder,
)
from playpress.validator.readback.observations import PartObservations

BACK = f"back/{QUESTIONS_DECK}"

Listed = Iterator[tuple[str, ExpectedComponent]]


def expect_race(game: RaceGame, theme: Theme) -> ExpectedKit:
    """List the board, squares, cards, dice, tokens and answers that the read-back must find."""
    wanted = dict([*_track(game, theme), *_cards(game), *_pieces(game)])
    facts = back_facts(game.look.backs.get(QUESTIONS_DECK, Back()), _titles(game), theme)
    back = ExpectedComponent(
        KitPart.CARDS, "The back of the question cards", facts, None, size=game.look.card_size
    )
    answers = {
        f"{name}/{zone}": fact.text
        for name, asked in answer_key(game)
        for zone, fact in _wording(asked).items()
    }
    ladders = sum(end > start for start, end in game.jumps.items())
    stated = {
        "count/squares": game.finish - 1,
        "count/ladders": ladders,
        "count/snakes": len(game.jumps) - ladders,
        "count/questions": sum(card.count for card in game.questions),
    }
    return ExpectedKit(wanted, {BACK: back}, stated, partial(_relations, game), answers)


def _track(game: RaceGame, theme: Theme) -> Listed:
    yield "board", board(game)
    for end in ("start", "finish"):
        facts, source = {"name": HasText(game.words(f"board.{end}"))}, game.source_of("words")
        yield end, ExpectedComponent(KitPart.BOARD, f"The {end}", facts, source=source)
    for square in game.squares:
        name, shown = f"Square {square.number}", _square(square, game, theme)
        yield square.id, ExpectedComponent(KitPart.BOARD, name, shown, source=square.source)


def _square(square: Square, game: RaceGame, theme: Theme) -> dict[str, Fact]:
    facts: dict[str, Fact] = {
        "number": HasText(str(square.number)),
        "text": HasText.of(game.styled(square.text)),
        "action": HasText(action_words(square, game.words)),
    }
    if square.colour:
        facts |= number_on_colour(square.colour, square.number, theme)
    if square.icon:
        facts["icon"] = HasImage(square.icon, in_medallion=True)
    if (rule := rule_of(square)) and square.number not in game.jumps:  # which are their own signs
        facts["sign"] = HasImage(Emoji(SIGNS[rule]))
    return facts


def _titles(game: RaceGame) -> dict[str, Fact]:
    return {"title": HasText(game.title), "deck": HasText(game.words("track.cards.deck"))}


def _wording(asked: Asked) -> dict[str, HasText]:
    lettered = zip(LETTERS, asked.choices, strict=False)
    return {
        "question": HasText.of(asked.question),
        **{
            f"choice/{letter}": HasText.of((Run(f"{letter} "), *words))
            for letter, words in lettered
        },
        "answer": HasText.of(asked.answer),
    }


def _cards(game: RaceGame) -> Listed:
    for name, card in zip(game.question_ids, game.questions, strict=True):
        facts: dict[str, Fact] = {**_wording(on_its_card(card, game))}
        facts |= {"icon": HasImage(card.icon, in_medallion=True)} if card.icon else {}
        called, size = f"The card of row {card.source.row}", game.look.card_size
        yield (
            name,
            ExpectedComponent(KitPart.CARDS, called, facts, card.count, BACK, size, card.source),
        )
    if game.questions:
        box = ExpectedComponent(KitPart.BOX, "The box", _titles(game), None, optional=True)
        yield f"box/{QUESTIONS_DECK}", box


def _pieces(game: RaceGame) -> Listed:
    for dice in (dice for dice in game.dice if not (game.is_compact and dice.is_usual)):
        yield from _dice(dice, None if game.is_compact else dice.cube)
    words, source = game.words, game.source_of("words")
    for player in game.look.seats[: game.players[1]]:
        animal = player.animal
        named = {} if game.is_compact else {"name": HasText(player.name(words))}
        token = ExpectedComponent(
            KitPart.TOKENS, f"The {animal}'s token", owned_by(player) | named, source=source
        )
        yield f"{'marker' if game.is_compact else 'token'}/{animal}", token
        if not game.is_compact:
            yield f"reminder/{animal}", reminder(player, goal_words(game.modes[0], words), game)


def _dice(dice: Dice, cube: Sequence[int] | None) -> Listed:
    if not dice.is_usual:
        faces = {f"face/{n}": HasText(str(face)) for n, face in enumerate(cube or dice.faces, 1)}
        name, count = ("The die", dice.number) if cube else ("The spinner", 1)
        yield dice.id, ExpectedComponent(KitPart.TOKENS, name, faces, count)
        return
    yield dice.id, ExpectedComponent(KitPart.TOKENS, "The die", {}, dice.number)
    for face in dice.faces:
        name, pips = f"Face {face} of the die", {"pips": HasPips(face)}
        yield f"die/{face}", ExpectedComponent(KitPart.TOKENS, name, pips, dice.number)


def _relations(game: RaceGame, seen_by_part: Mapping[str, PartObservations]) -> Iterator[Finding]:
    if "board" in seen_by_part:
        yield from check_arrows(seen_by_part["board"])
        yield from check_jumps(game.jumps, seen_by_part["board"])
    yield from check_dice(seen_by_part.get("tokens", PartObservations()))
