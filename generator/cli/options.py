"""Arguments and options that several commands share."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from playpress.content.model.options import usual_spelling
from playpress.content.model.theme import DESIGNS

Command = Callable[..., None]
Option = Callable[[Command], Command]
PATH = click.Path(readable=False, path_type=Path)


class AnySpellingChoice(click.Choice[str]):
    """A choice that also takes the American spelling of its words."""

    def __init__(self, *choices: str) -> None:
        super().__init__(choices, case_sensitive=False)

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(usual_spelling(value), param, ctx)


class BotChoices(click.Choice[str]):
    """One bot, or several with commas between them. A game's own rules may define any others."""

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        game = Path(ctx.params.get("game", "") if ctx else "")
        if any((game.parent if game.is_file() else game).glob("[Rr]ules.py*")):
            return value
        convert = super().convert
        return ",".join(convert(word.strip().lower(), param, ctx) for word in value.split(","))


played_argument = click.argument("game", is_eager=True)  # so that --bot can look at it
games_argument = click.argument("named", metavar="[GAME]...", nargs=-1)
out_option = click.option(
    "--out", metavar="DIR", type=PATH, default="output", show_default=True,
    help="The folder that holds a folder for each game.",
)  # fmt: skip
paper_option = click.option(
    "--paper", type=AnySpellingChoice("a4", "letter", "legal", "a3", "tabloid"), default="a4",
    show_default=True, help="The paper in your printer.",
)  # fmt: skip
ink_option = click.option(
    "--ink", type=AnySpellingChoice("colour", "saver", "grey"), default="colour", show_default=True,
    help="Full colour, colour on white, or black and white.",
)  # fmt: skip
kept_option = click.option(
    "--out", metavar="DIR", type=PATH, default="output",
    show_default=True, help="The folder of kits in which version codes are kept.",
)  # fmt: skip
mode_option = click.option("--mode", metavar="M", help="The mode to play.  [default: the first]")
bot_option = click.option(
    "--bot", metavar="B[,B...]", type=BotChoices(["sensible", "blocker", "random", "expert"]),
    multiple=True, default=["sensible"], callback=lambda _, __, bots: ",".join(bots),
    help="Who plays every seat, or a bot for each seat: sensible, expert, blocker, random, "
    "or one of the game's own.  [default: sensible]",
)  # fmt: skip
trust_option = click.option(
    "--trust", is_flag=True, callback=lambda _, __, given: "remember" if given else False,
    help="Run the game's rules.py, now and for as long as it stays as it is.",
)  # fmt: skip
workers_option = click.option(
    "--workers", metavar="N", type=click.IntRange(min=1), help="Processes.  [default: one a core]"
)
set_option = click.option(
    "--set", metavar="KEY=VALUE", multiple=True,
    help="Change a key of the mode, markers, or a card's count or number, for this run alone: "
    "target=10, journey/wild=8, card/forge.cost=3.",
)  # fmt: skip
language_option = click.option(
    "--language", metavar="L", help="Print in en-GB, en-US or es.  [default: the game's own]"
)
practice_option = click.option(
    "--practice", metavar="TOPIC,...", default="",
    help="Make up questions: add, subtract, bonds, times, divide, fractions or time.",
)  # fmt: skip


def maths_options(command: Command) -> Command:
    """Add `--numbers` and `--times`, which choose the maths to practise."""
    numbers = click.option(
        "--numbers", metavar="10|20|100", type=int, help="Practise sums up to this number."
    )
    times = click.option(
        "--times", metavar="2,5,10", default="", help="Practise these times tables, from 2 to 12."
    )
    return numbers(times(command))


def seed_option(meaning: str = "The same seed gives the same games.") -> Option:
    """Make the `--seed` option, with `meaning` as its help."""
    whole = click.IntRange(min=0)
    return click.option(
        "--seed", metavar="S", type=whole, default=0, show_default=True, help=meaning
    )


def games_option(default: int, meaning: str) -> Option:
    """Make the `--games` option, with `meaning` as its help."""
    some = click.IntRange(min=1)
    return click.option(
        "--games", metavar="N", type=some, default=default, show_default=True, help=meaning
    )


def players_option(meaning: str = "Seats.  [default: the fewest]") -> Option:
    """Make the `--players` option, with `meaning` as its help."""
    return click.option("--players", metavar="N", type=click.IntRange(min=1), help=meaning)


def comma_separated(
    ctx: click.Context, param: click.Parameter, given: Sequence[str]
) -> tuple[str, ...]:
    """Split an option's values at commas, so that a list may be given at once or repeated."""
    names = tuple(name.strip() for value in given for name in value.split(",") if name.strip())
    if given and not names:
        raise click.BadParameter("name at least one.")
    return names


def json_option(usual: str) -> Option:
    """Make the `--json` option of a command that otherwise prints what is `usual`."""
    meaning = f"Print one JSON object instead of {usual}."
    return click.option("--json", "as_json", is_flag=True, help=meaning)


def list_options(command: Command) -> Command:
    """Add `--columns` and `--read-as`, which say how a list or a table is read."""
    columns = click.option(
        "--columns", metavar="all|HEADING[=ROLE],...", multiple=True, callback=comma_separated,
        help="Give columns their roles, as in Amount=count or Why=note.",
    )  # fmt: skip
    read_as = click.option(
        "--read-as", metavar="FORMAT",
        help="Read a list in this format, such as table, pairs, alternating or words.",
    )  # fmt: skip
    return columns(read_as(command))


def design_option(help: str) -> Option:
    """Make the option that names one of the designs of cards."""
    return click.option("--design", type=AnySpellingChoice(*DESIGNS), help=help)


def reading_options(command: Command) -> Command:
    """Add the options that say how a game's tables of cards are read, and in what language."""
    card_size = click.option(
        "--card-size", metavar="NAME|WxH", help="Use cards of this size, such as tarot or 90x125."
    )
    design = design_option("Give the cards this design.  [default: the one that suits them]")
    sheets = click.option(
        "--sheets", metavar="all|NAME,...", multiple=True, callback=comma_separated,
        help="Make a deck of each of these sheets of a workbook.",
    )  # fmt: skip
    markup = click.option(
        "--markup",
        type=AnySpellingChoice("auto", "none", "html", "markdown"),
        help="Which markup to honour in cells.",
    )
    return list_options(sheets(markup(card_size(design(language_option(command))))))


def server_options(command: Command) -> Command:
    """Add the options of a command that serves pages."""
    port = click.option(
        "--port", metavar="N", type=click.IntRange(0, 65535),
        help="The port to listen on, or 0 for any.  [default: 8642 if it is free]",
    )  # fmt: skip
    no_open = click.option(
        "--no-open", is_flag=True, help="Print the address, but open no browser."
    )
    return port(no_open(command))
