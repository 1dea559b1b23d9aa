"""Follows the games that are open, and streams what their pages show."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import PurePath
from typing import TYPE_CHECKING

from flask import Response

from playpress import api
from playpress.content.model.findings import Finding
from playpress.studio.page_state import PageState
from playpress.studio.wording import place_of, plain_finding

if TYPE_CHECKING:
    from playpress.studio_api import PreviewState

HEARTBEAT_S = 3.0  # after which a page that was closed is noticed
LINGER_S = 60.0  # for which a game is still followed when no page shows it
RETRY_S = 5.0


def news(state: PageState, is_heard: Callable[[], None] = lambda: None) -> Response:
    """Stream server-sent events: every panel at first, and then each that changes."""

    def events() -> Iterator[str]:
        yield "retry: 1000\n\n"
        known: dict[str, str] = {}
        while (updates := state.updates(known, HEARTBEAT_S)) is not None:
            is_heard()
            yield f"data: {json.dumps(updates)}\n\n"
            known |= updates

    return Response(events(), mimetype="text/event-stream")


def finding_json(finding: Finding) -> dict[str, object]:
    """Give a finding in plain words, with the cell that it stands at."""
    where = {key: getattr(finding.source, key) for key in ("sheet", "row", "column")}
    said = {"text": plain_finding(finding), "place": place_of(finding), "isError": finding.is_error}
    return {"file": PurePath(finding.file or "").name, **where, **said}


class LiveGame:
    """Draws and checks one game after every save, in a thread of its own."""

    def __init__(self, game: str) -> None:
        self.state, self._turn = PageState(), threading.Lock()
        self._heard, self._is_closed = time.monotonic(), False
        self._preview = api.preview(game, self.state.show, progress=self._give_way, cancel=self)
        self._preview.tell = self._tell
        self.picture = self._preview.picture
        threading.Thread(target=self._follow, daemon=True).start()

    def is_set(self) -> bool:
        """Tell whether the work should stop, because nobody is looking any more."""
        self._is_closed |= time.monotonic() > self._heard + LINGER_S
        return self._is_closed

    def is_heard(self) -> None:
        """Note that a page still shows the game."""
        self._heard = time.monotonic()

    def close(self) -> None:
        """Stop following the game, and end its streams."""
        self._is_closed = True
        self.state.close()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Hold the bots back during a save, which would otherwise share its processor with them."""
        with self._turn:
            yield

    def _give_way(self, doing: str, done: int, total: int) -> None:
        with self._turn:
            pass

    def _follow(self) -> None:
        while not self.is_set():
            try:
                self._preview.follow()
            except CancelledError:
                break
            except Exception:
                logging.getLogger(__name__).exception("A game could not be shown.")
                said = '<p class="error">playpress could not draw this. Undo the last change.</p>'
                self.state.show({"status": said})
                time.sleep(RETRY_S)
        self.close()

    def _tell(self, state: "PreviewState") -> None:
        told = {
            "revision": state.revision,
            "isFinal": state.is_final,
            "findings": list(map(finding_json, state.findings)),
            "map": state.board_map and asdict(state.board_map) | {"picture": state.board_picture},
        }
        self.state.show({"state": json.dumps(told)})


class LiveGames:
    """The games that are being followed, by their folders."""

    def __init__(self) -> None:
        self._games: dict[str, LiveGame] = {}
        self._lock = threading.Lock()

    def of(self, game: str) -> LiveGame:
        """Give a game's follower, which is started if there is none."""
        with self._lock:
            self._games = {name: live for name, live in self._games.items() if not live.is_set()}
            if game not in self._games:
                self._games[game] = LiveGame(game)
            self._games[game].is_heard()
            return self._games[game]

    def picture(self, address: str) -> bytes | None:
        """Give the SVG at an address that any of their panels names."""
        return next(filter(None, (g.picture(address) for g in list(self._games.values()))), None)

    def close(self) -> None:
        """Stop following them all."""
        for live in list(self._games.values()):
            live.close()
