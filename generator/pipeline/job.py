"""The steps that a game goes through, and the findings that they gather."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from playpress.changes.lookup import Version
from playpress.content.model.findings import NOWHERE, Finding, GameError, of_game
from playpress.content.model.game import AnyGame, Game
from playpress.content.reading import Reading, read
from playpress.content.reading.words import CONTENT
from playpress.kit.assembly import REPRINT, Assembly
from playpress.kit.inventory import take_stock
from playpress.kit.manifest import Manifest
from playpress.kit.order import Order
from playpress.progress import Progress
from playpress.results import Verdict

GameLike = AnyGame | str | os.PathLike[str]

WORDING = ("text-too-long", "glyph-missing", "right-to-left")
SECONDS_A_FILE = 0.015  # roughly, to judge whether workers are worth starting


@dataclass(frozen=True)
class Trial:
    """How hard the validator plays a game."""

    games: int = 200
    seed: int = 0


class Job:
    """One game on its way through. Each step adds its findings, and an error ends the job."""

    def __init__(self, game: GameLike, progress: Progress) -> None:
        self.reading = Reading(game.name, game, ()) if isinstance(game, Game) else read(game)
        self.verdict = Verdict(game=self.reading.name, findings=self.reading.findings)
        self.progress = progress

    def add(self, findings: Iterable[Finding]) -> None:
        so_far = [*self.verdict.findings, *map(self._placed, findings)]
        self.verdict = replace(self.verdict, findings=tuple(of_game(self.reading.name, so_far)))

    def _placed(self, finding: Finding) -> Finding:
        """Words that come from no table are the game's own phrases, or else its title."""
        game = self.reading.game
        if game is None or finding.source != NOWHERE or finding.code not in WORDING:
            return finding
        words = game.source_of("words")
        shipped = CONTENT in Path(words.file or "").parents
        titled = game.title[:30] in finding.message
        return replace(finding, source=game.source_of("game") if shipped or titled else words)

    @contextmanager
    def step(self) -> Iterator[None]:
        """Ends in a GameError with every finding so far, if any is an error."""
        try:
            yield
        except GameError as refusal:
            self.add(refusal.findings)
        if not self.verdict.ok:
            raise GameError(*self.verdict.findings)

    def tables(self, order: Order, *, check: bool) -> tuple[AnyGame, AnyGame]:
        """The whole game, and the game as far as the order wants it."""
        with self.step():
            whole = self.reading.game or self.reading.sound_game()
            game = whole.narrowed(order.mode, order.players)
            if check:
                from playpress.validator.tables import check_tables

                self.add(check_tables(game, self.reading.incomplete))
        return whole, game

    def draw(
        self, assembly: Assembly, since: Version | None = None
    ) -> tuple[dict[str, bytes], Manifest]:
        reprint = None
        with self.step():
            self.progress(f"Drawing {self.reading.name}", 0, 1)
            names = [*assembly.documents, *assembly.figures]
            rendered = _each(assembly.render, names, f"Writing {self.reading.name}", self.progress)
            files = dict(zip(names, rendered, strict=True))
            if since:
                from playpress.changes.reprint import plan_reprint, reprint_document

                if plan := plan_reprint(since, assembly):
                    assembly.documents[REPRINT] = reprint_document(plan, assembly)
                    files[REPRINT], reprint = assembly.render(REPRINT), plan.summary()
        return files, replace(take_stock(assembly, files), reprint=reprint)

    def read_back(self, game: AnyGame, folder: Path) -> None:
        from playpress.validator.readback import check_kit

        with self.step():
            findings, pages = check_kit(game, folder, self.progress)
            self.verdict = replace(self.verdict, pages_read=pages)
            self.add(findings)

    def play(self, game: AnyGame, trial: Trial) -> None:
        if not game.modes:
            return
        from playpress.validator.play import check_play

        with self.step():
            findings, played = check_play(
                game, games=trial.games, seed=trial.seed, progress=self.progress
            )
            self.verdict = replace(self.verdict, simulations=tuple(played))
            self.add(findings)


def _each(
    render: Callable[[str], bytes], names: list[str], doing: str, progress: Progress
) -> list[bytes]:
    if len(names) == 1:  # which spares a small job the import of multiprocessing
        return [render(names[0])]
    from playpress.workers import ordered_map

    return ordered_map(
        render, names, seconds=len(names) * SECONDS_A_FILE, doing=doing, progress=progress
    )
