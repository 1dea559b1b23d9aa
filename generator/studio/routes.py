"""The studio's pages, and the routes by which they upload, run jobs and fetch what those made.

A route imports the pipeline when it is first asked for, so that the first page need not wait.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request, send_file

from playpress.content.model.findings import GameError
from playpress.studio.base_app import page
from playpress.studio.folder import StudioFolder
from playpress.studio.forms import LIMITS, SentForm, Uploads, checked_upload
from playpress.studio.jobs import Jobs
from playpress.studio.live import LiveGames
from playpress.studio.made import Made

EDITOR_ROUTES = {
    "show": ("GET", "/games/<name>"),
    "stream": ("GET", "/games/<name>/news"),
    "copy": ("POST", "/api/games"),
    "contents": ("GET", "/api/games/<name>"),
    **{
        each: ("POST", f"/api/games/<name>/{each}")
        for each in ("versions", "save", "decide", "undo", "redo", "pictures", "trust")
    },
}
BLANK = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 11"/>'
GONE = "That has been deleted or replaced. Look under “What I made” for what there is."


def page_routes(folder: StudioFolder, jobs: Jobs) -> Blueprint:
    """Make the routes of the first page, and of the four that it leads to."""
    routes, covers = Blueprint("pages", __name__), Covers(jobs)

    @routes.get("/")
    def home() -> Response:
        return page("home.html", folder=folder.path)

    @routes.get("/<any(print, lesson, make, games):name>")
    def form(name: str) -> Response:
        return page(f"{name}.html", games=folder.games(), limits=LIMITS)

    @routes.get("/api/stamps/<name>")
    def stamp(name: str) -> Response:
        return jsonify(stamp=folder.stamp(folder.game(name)))

    @routes.get("/covers/<name>.png")
    def cover(name: str) -> Response:
        from playpress.pipeline.sampling import sample_game

        game = folder.game(name)
        return covers.picture(name, folder.stamp(game), partial(sample_game, game.given))

    @routes.get("/examples/<any(print, lesson, make, change):name>.png")
    def example(name: str) -> Response:
        from playpress.pipeline.sampling import example_picture

        return covers.picture(f"/{name}", "", partial(example_picture, name))

    return routes


def editor_routes(folder: StudioFolder, live: LiveGames) -> Blueprint:
    """Make a route for each method of the `Editor`. Any page of a game can undo a change."""
    routes = Blueprint("editor", __name__)
    originals: dict[str, Any] = defaultdict(dict)

    def answer(method: str, **address: str) -> Any:
        from playpress.studio.editor import Editor

        return getattr(Editor(folder, live, originals), method)(**address)

    for method, (verb, rule) in EDITOR_ROUTES.items():
        routes.add_url_rule(rule, method, partial(answer, method), methods=[verb])
    return routes


class Covers:
    """Draws pictures in the background, one at a time, and keeps each until its game is saved."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs, self._lock = jobs, Lock()
        self._drawn: dict[str, tuple[str, bytes | None]] = {}

    def picture(self, name: str, saved: str, work: Callable[..., Any]) -> Response:
        """Give a picture, which is blank for a game that cannot be drawn."""
        if self._drawn.get(name, (None,))[0] != saved:
            with self._lock:
                try:
                    self._drawn[name] = saved, self._jobs.background.run(work).png
                except GameError:
                    self._drawn[name] = saved, None
        png = self._drawn[name][1]
        return Response(png or BLANK, mimetype="image/png" if png else "image/svg+xml")


def upload_routes(uploads: Uploads) -> Blueprint:
    """Make the routes that keep, give back and forget a list or a picture."""
    routes = Blueprint("uploads", __name__, url_prefix="/api/uploads")

    @routes.post("/<any(list, picture):sort>")
    def add(sort: str) -> Response:
        file = checked_upload(sort, request.args.get("name", ""), request.get_data())
        key = uploads.add(file, request.args.get("id"))
        return jsonify(id=key, name=file.name)

    @routes.get("/<key>")
    def text(key: str) -> Response:
        return jsonify(text=uploads.get(key, "list").content.decode(errors="replace"))

    @routes.get("/<key>/sheets")
    def sheets(key: str) -> Response:
        from playpress.studio.form_options import sheets_of

        return jsonify(sheets=[each.source.sheet for each in sheets_of(uploads.get(key, "list"))])

    @routes.delete("/<key>")
    def forget(key: str) -> Response:
        uploads.forget(key)
        return jsonify({})

    return routes


def job_routes(jobs: Jobs, folder: StudioFolder, uploads: Uploads) -> Blueprint:
    """Make the routes that start, watch and cancel a job, and give its pictures."""
    routes = Blueprint("jobs", __name__)

    @routes.post("/api/jobs/<name>")
    def start(name: str) -> Response:
        from playpress.studio.tasks import TASKS, Tasks  # which imports all that draws

        task = TASKS.get(name) or abort(404)
        return jsonify(jobs.start(task(Tasks(folder, uploads), SentForm.sent())).as_json())

    @routes.get("/api/jobs/<key>")
    def watch(key: str) -> Response:
        return jsonify((jobs.get(key) or abort(404)).as_json())

    @routes.post("/api/jobs/<key>/cancel")
    def cancel(key: str) -> Response:
        (jobs.get(key) or abort(404)).cancel.set()
        return jsonify({})

    @routes.delete("/api/jobs/<key>")
    def forget(key: str) -> Response:
        jobs.forget(key)
        return jsonify({})

    @routes.get("/jobs/<key>/pictures/<int:number>.png")
    def picture(key: str, number: int) -> Response:
        pictures = (jobs.get(key) or abort(404)).pictures[number:] or abort(404)
        return Response(pictures[0].png, mimetype="image/png")

    return routes


def made_routes(folder: StudioFolder) -> Blueprint:
    """Make the routes that list, download and delete what was made. No address names a path."""
    routes = Blueprint("made", __name__)

    def found(key: str) -> Made:
        return folder.made.find(key) or abort(410, GONE)

    @routes.get("/made")
    def listed() -> Response:
        return page("made.html", listed=folder.made.listed(), folder=folder, games=folder.games())

    @routes.get("/made/<key>/<path:name>")
    def file(key: str, name: str) -> Response:
        made = found(key)
        pdf = made.pdfs.get(name) or abort(410, GONE)
        part = "" if Path(name).stem == made.sort else f" {name.replace('/', ' ')}"
        return _download(made.folder.name + (part or ".pdf"), pdf.read_bytes(), "application/pdf")

    @routes.get("/made/<key>.zip")
    def everything(key: str) -> Response:
        made, packed = found(key), io.BytesIO()
        with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
            for name, pdf in made.pdfs.items():
                archive.write(pdf, name)
        return _download(f"{made.folder.name}.zip", packed.getvalue(), "application/zip")

    @routes.delete("/api/made/<key>")
    def delete(key: str) -> Response:
        if made := folder.made.find(key):
            made.delete()
        return jsonify({})

    return routes


def _download(name: str, content: bytes, media: str) -> Response:
    return send_file(io.BytesIO(content), media, as_attachment=True, download_name=name, max_age=0)
