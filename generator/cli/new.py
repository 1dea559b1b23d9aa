"""`playpress new`"""

import click

from playpress.cli.terminal import refusals, say


@click.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--from",
    "original",
    metavar="GAME",
    default="lets-go",
    show_default=True,
    help="The game to copy.",
)
@click.option("--workbook", is_flag=True, help="Put the tables in one .xlsx, with drop-down lists.")
@click.option("--tables-only", is_flag=True, help="Leave out the shipped rulebook and words.")
def new(folder: str, original: str, workbook: bool, tables_only: bool) -> None:
    """Copy a game into DIR, for you to edit.

    DIR must be new or empty.
    """
    from playpress.new import new as copy

    with refusals():
        names = copy(folder, original, workbook=workbook, tables_only=tables_only)
    shown = dict.fromkeys("".join(name.partition("/")[:2]) for name in names)
    say(f"Made {folder}: {', '.join(shown)}")
    argument = f'"{folder}"' if " " in folder or "'" in folder else folder
    say(f"Edit what you like, then run: playpress build {argument}")
