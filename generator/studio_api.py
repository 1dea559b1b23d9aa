"""The operations that the studio needs beside those of `api.py`.

They are no promise to other programs. Each is imported when it is first used, so that the studio's
first page does not wait for the libraries that draw.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playpress.content.reading.reading_options import ReadingOptions as ReadingOptions
    from playpress.editing.row_edits import RowEdit as RowEdit
    from playpress.editing.saving import FileChange as FileChange
    from playpress.kit.options import BuildOptions as BuildOptions
    from playpress.layouts.sheets.printing import Printing as Printing
    from playpress.lessons.options import HandoutOptions as HandoutOptions
    from playpress.new_game.list_format import Corrections as Corrections
    from playpress.new_game.list_import import ListRequest as ListRequest
    from playpress.pipeline.building import build_kit as build_kit
    from playpress.pipeline.editing import EditableGame as EditableGame
    from playpress.pipeline.editing import add_picture as add_picture
    from playpress.pipeline.editing import edit_rows as edit_rows
    from playpress.pipeline.editing import edit_setting as edit_setting
    from playpress.pipeline.editing import keep_version as keep_version
    from playpress.pipeline.editing import open_game as open_game
    from playpress.pipeline.editing import undo as undo
    from playpress.pipeline.importing import make_from_list as make_from_list
    from playpress.pipeline.importing import sample_list as sample_list
    from playpress.pipeline.listing import ListedGame as ListedGame
    from playpress.pipeline.listing import games_in as games_in
    from playpress.pipeline.previewing import PreviewState as PreviewState
    from playpress.pipeline.sampling import CaptionedImage as CaptionedImage
    from playpress.pipeline.sampling import example_picture as example_picture
    from playpress.pipeline.sampling import sample_game as sample_game
    from playpress.pipeline.sampling import sample_kit as sample_kit
    from playpress.pipeline.sampling import sample_lesson as sample_lesson
    from playpress.pipeline.teaching import write_handouts as write_handouts
    from playpress.runtime.background import Background as Background

_HOMES = {
    "content.reading.reading_options": ("ReadingOptions",),
    "editing.row_edits": ("RowEdit",),
    "kit.options": ("BuildOptions",),
    "layouts.sheets.printing": ("Printing",),
    "lessons.options": ("HandoutOptions",),
    "new_game.list_format": ("Corrections",),
    "new_game.list_import": ("ListRequest",),
    "pipeline.building": ("build_kit",),
    "pipeline.editing": (
        "add_picture",
        "edit_rows",
        "edit_setting",
        "keep_version",
        "open_game",
        "undo",
    ),
    "pipeline.importing": ("make_from_list", "sample_list"),
    "pipeline.listing": ("games_in",),
    "pipeline.sampling": ("example_picture", "sample_game", "sample_kit", "sample_lesson"),
    "pipeline.teaching": ("write_handouts",),
    "runtime.background": ("Background",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"playpress.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
