"""The routes by which a page uploads files, runs jobs and fetches what they made."""

import io
import zipfile

from flask import Blueprint, Response, abort, jsonify, request, send_file

from playpress.studio.folder import StudioFolder
from playpress.studio.forms import SentForm
from playpress.studio.jobs import Jobs, StudioJob
from playpress.studio.uploads import Uploads, checked_upload

REPLACED = "This file has since been made again, or moved. Make it once more."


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

    @routes.delete("/<key>")
    def forget(key: str) -> Response:
        uploads.forget(key)
        return jsonify({})

    return routes


def job_routes(jobs: Jobs, folder: StudioFolder, uploads: Uploads) -> Blueprint:
    """Make the routes that start, watch and cancel a job."""
    routes = Blueprint("jobs", __name__, url_prefix="/api/jobs")

    @routes.post("/<name>")
    def start(name: str) -> Response:
        from playpress.studio.tasks import TASKS, Tasks  # which imports all that draws

        task = TASKS.get(name) or abort(404)
        return jsonify(jobs.start(task(Tasks(folder, uploads), SentForm.sent())).as_json())

    @routes.get("/<key>")
    def watch(key: str) -> Response:
        return jsonify((jobs.get(key) or abort(404)).as_json())

    @routes.post("/<key>/cancel")
    def cancel(key: str) -> Response:
        (jobs.get(key) or abort(404)).cancel.set()
        return jsonify({})

    @routes.delete("/<key>")
    def forget(key: str) -> Response:
        jobs.forget(key)
        return jsonify({})

    return routes


def result_routes(jobs: Jobs) -> Blueprint:
    """Make the routes of a job's pictures and files. No address names a path."""
    routes = Blueprint("results", __name__, url_prefix="/jobs/<key>")

    @routes.get("/pictures/<int:number>.png")
    def picture(key: str, number: int) -> Response:
        pictures = (jobs.get(key) or abort(404)).pictures[number:] or abort(404)
        return Response(pictures[0].png, mimetype="image/png")

    @routes.get("/files/<name>")
    def file(key: str, name: str) -> Response:
        job = jobs.get(key) or abort(404)
        return _download(_saved_as(job, name), _content(job, name), "application/pdf")

    @routes.get("/all.zip")
    def everything(key: str) -> Response:
        job, packed = jobs.get(key) or abort(404), io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name in job.files:
                archive.writestr(name, _content(job, name))
        return _download("lesson.zip", packed.getvalue(), "application/zip")

    return routes


def _content(job: StudioJob, name: str) -> bytes:
    """Read a file that a job made, unless another job has made it again with other choices."""
    file, written = job.files.get(name) or abort(404)
    try:
        is_same = not file.is_symlink() and file.stat().st_mtime_ns == written
        return file.read_bytes() if is_same else abort(409, REPLACED)
    except OSError:
        abort(409, REPLACED)


def _saved_as(job: StudioJob, name: str) -> str:
    """Name a kit or a reprint after its game, so that it can be told from others once saved."""
    game = job.files[name][0].parent.name if name in job.files else ""
    return {"kit.pdf": f"{game}.pdf", "reprint.pdf": f"{game}-reprint.pdf"}.get(name, name)


def _download(name: str, content: bytes, media: str) -> Response:
    return send_file(io.BytesIO(content), media, as_attachment=True, download_name=name, max_age=0)
