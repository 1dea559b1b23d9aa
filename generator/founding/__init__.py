"""Makes a new game on the model of another: a town from a list of places, or a longer track."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeVar

from playpress.content.model.findings import Finding, GameError, Source, error, warning
from playpress.content.model.game import AnyGame
from playpress.content.model.race import RaceGame
from playpress.content.model.routes import RouteGame
from playpress.content.reading import Reading, read
from playpress.founding.files import files_of
from playpress.founding.icons import with_icons
from playpress.founding.places import read_places
from playpress.founding.towns import town_like
from playpress.founding.tracks import track_like
from playpress.layouts.components.route_parts import route_parts
from playpress.layouts.components.track.plan import plan_track
from playpress.layouts.drawing.theme import Theme
from playpress.new import new
from playpress.progress import Progress, unseen
from playpress.staging import fill_empty_folder, require_empty
from playpress.validator.play import check_play
from playpress.validator.tables import check_tables

__all__ = ["Founded", "Founder"]

G = TypeVar("G", bound=AnyGame)
PathLike = str | os.PathLike[str]

ATTEMPTS = 3
MOST_NAMED = 6


@dataclass(frozen=True)
class Founded:
    files: list[str]
    summary: str
    warnings: list[Finding]


@dataclass(frozen=True)
class Founder:
    """Writes into `folder`, which is new or empty, a game that `check` finds no error in."""

    folder: PathLike
    original: PathLike
    seed: int = 0
    workbook: bool = False
    tables_only: bool = False
    games: int = 200
    """As `check` plays by default, and from the same seeds, so that the two agree."""
    progress: Progress = unseen

    def town(self, file: PathLike) -> Founded:
        reading, model = self._model(RouteGame, "--places", "lets-go")
        if faults := [found for found in check_tables(model) if found.is_error]:
            raise GameError(*faults)
        listed, warnings = read_places(file)
        places, unsuggested = with_icons(listed)

        def deal(luck: Random) -> RouteGame:
            game = town_like(model, places, luck)
            route_parts(game, Theme(game, "colour"))  # refuses a name that cannot be printed
            return game

        game, findings = self._best(deal)
        if unsuggested:
            names = ", ".join(place.name for place in unsuggested[:MOST_NAMED])
            more = f" and {len(unsuggested) - MOST_NAMED} more" * (len(unsuggested) > MOST_NAMED)
            message = f"No picture suggests itself for {names}{more}, so any was taken."
            fix = "To choose your own, edit the icon column of the attractions table."
            warnings.append(warning("icon-arbitrary", Source(os.fspath(file)), message, fix=fix))
        cards = sum(card.count for card in game.destination_cards)
        summary = f"{len(places)} attractions, {len(game.routes)} routes, {cards} Destination Cards"
        files = self._write(reading, game, ("attractions", "spots", "destination_cards"))
        return Founded(files, summary, warnings + findings)

    def track(self, length: int) -> Founded:
        reading, model = self._model(RaceGame, "--squares", "just-go")
        game, findings = self._best(lambda luck: track_like(model, length, luck))
        plan_track(game)  # refuses a board_size that is too small
        summary = f"{length} squares in {len({square.colour for square in game.squares})} colours"
        return Founded(self._write(reading, game, ("squares",)), summary, findings)

    def _model(self, kind: type[G], option: str, example: str) -> tuple[Reading, G]:
        require_empty(self.folder)
        reading = read(self.original)
        if not isinstance(model := reading.sound_game(), kind):
            message = f"{option} makes a game like {example}, and {model.title} is not one."
            fix = f"Use --from {example}."
            raise GameError(error("model-unsuitable", model.source_of("game"), message, fix=fix))
        return reading, model

    def _best(self, deal: Callable[[Random], G]) -> tuple[G, list[Finding]]:
        """The first deal with no finding, or else that with the fewest and no error."""
        luck, tried = Random(self.seed), []
        for _ in range(ATTEMPTS):
            findings = check_tables(game := deal(luck))
            if not any(found.is_error for found in findings):
                findings += check_play(game, games=self.games, progress=self.progress)[0]
            tried.append((game, findings))
            if not findings:
                break
        game, findings = min(tried, key=lambda t: (any(f.is_error for f in t[1]), len(t[1])))
        # Their rows and remedies are those of a game that is not on disk.
        here = Source(os.fspath(self.folder))
        if errors := [found for found in findings if found.is_error]:
            fix = "Try another size, or a model with other rules."
            raise GameError(*(replace(found, source=here, fix=fix, game="") for found in errors))
        fix = "`playpress check` says more, and `playpress balance` may mend it."
        return game, [replace(found, source=here, fix=fix, game="") for found in findings]

    def _write(self, reading: Reading, game: AnyGame, tables: Sequence[str]) -> list[str]:
        with TemporaryDirectory() as draft:
            fill_empty_folder(draft, files_of(game, tables, self.original, reading))
            return new(self.folder, draft, workbook=self.workbook, tables_only=self.tables_only)
