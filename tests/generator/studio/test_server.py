import socket
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection, IncompleteRead
from urllib.parse import urlsplit

import pytest
from flask import Flask
from waitress.server import BaseWSGIServer

from playpress.studio.preview import PageState, preview_app
from playpress.studio.server import THREADS, serving

PATIENCE_S = 60  # on a busy machine


@contextmanager
def threads_ending():
    before = set(threading.enumerate())
    yield
    for thread in set(threading.enumerate()) - before:
        thread.join(PATIENCE_S)
        assert not thread.is_alive()


def ask(address):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE_S)
    connection.request("GET", "/")
    return connection


def test_a_request_that_ends_as_the_server_stops_logs_no_fault(monkeypatch, caplog):
    waking, stopped = threading.Event(), threading.Event()
    wake = BaseWSGIServer.pull_trigger

    def wake_late(server):
        if threading.current_thread().name.startswith("waitress"):
            waking.set()
            stopped.wait(PATIENCE_S)
        wake(server)

    monkeypatch.setattr(BaseWSGIServer, "pull_trigger", wake_late)
    app = Flask(__name__)
    app.get("/")(lambda: "Hello")
    with threads_ending():
        with serving(app, 0) as address, closing(ask(address)) as connection:
            assert connection.getresponse().read() == b"Hello"
            assert waking.wait(PATIENCE_S)
        stopped.set()
    assert caplog.messages == []


def test_stopping_frees_the_port_and_hangs_up_without_waiting_for_a_stream(caplog):
    stopped = threading.Event()

    def stream():
        yield "first"
        stopped.wait(PATIENCE_S)
        yield "second"

    app = Flask(__name__)
    app.get("/")(lambda: app.response_class(stream()))
    with threads_ending():
        with serving(app, 0) as address:
            connection = ask(address)
            answer = connection.getresponse()
            assert answer.read(5) == b"first"
        with closing(connection), pytest.raises(IncompleteRead):
            answer.read()
        socket.create_server(("127.0.0.1", urlsplit(address).port)).close()
        stopped.set()
    assert caplog.messages == []


def test_a_stream_gives_its_thread_back_when_its_page_goes_though_nothing_is_sent():
    state = PageState()
    with closing(state), serving(preview_app(state, lambda _: None), 0) as address:
        for _ in range(2 * THREADS):
            with closing(
                HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE_S)
            ) as connection:
                connection.request("GET", "/news")
                with connection.getresponse() as answer:
                    assert [answer.readline() for _ in range(4)][2].startswith(b"data:")


def test_the_first_page_waits_for_nothing_that_reads_or_draws_a_game():
    script = "import sys, playpress.studio.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "playpress.studio.routes" in loaded
    assert not {"playpress.pipeline", "playpress.kinds", "numpy", "reportlab"}.intersection(loaded)
