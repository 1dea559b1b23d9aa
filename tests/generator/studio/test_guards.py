"""The guards of a studio that the test has started itself."""

import threading

import pytest

from playpress.studio.forms import MOST_BYTES
from playpress.studio.launch import is_running, studio_app
from tests.generator.studio.driving import PETS

ELSEWHERE = "elsewhere.invalid"


def test_it_listens_on_loopback_and_answers_to_its_own_name_alone(studio):
    assert studio.address.startswith("http://127.0.0.1:")
    assert studio.fetch("GET", "/", Host=f"localhost:{studio.port}")[0] == 200
    for path in ("/", "/launch"):
        status, answer = studio.fetch("GET", path, Host=f"{ELSEWHERE}:{studio.port}")
        assert (status, studio.token.encode() in answer) == (403, False)


@pytest.mark.parametrize(
    "headers",
    [{"Origin": f"http://{ELSEWHERE}"}, {"Origin": "null"}, {"Sec_Fetch_Site": "cross-site"}],
)
def test_another_site_is_refused_even_with_the_token(studio, headers):
    upload = ("POST", "/api/uploads/list?name=a.txt", b"Ada")
    assert studio.fetch(*upload, X_Playpress_Token=studio.token)[0] == 200
    assert studio.fetch(*upload, X_Playpress_Token=studio.token, **headers)[0] == 403


def test_every_route_that_writes_wants_the_token(tmp_path):
    with studio_app(tmp_path, threading.Event()) as app:
        filling = {"name": "x", "key": "x", "sort": "list"}
        build = app.url_map.bind("localhost").build
        writes = [
            (method, build(rule.endpoint, {k: filling[k] for k in rule.arguments}, method))
            for rule in app.url_map.iter_rules()
            for method in rule.methods - {"GET", "HEAD", "OPTIONS"}
        ]
        assert len(writes) > 10
        assert app.test_client().get("/launch").status_code == 200
        for headers in ({}, {"X-Playpress-Token": "stale"}):
            answers = {
                app.test_client().open(path, method=m, headers=headers).status_code
                for m, path in writes
            }
            assert answers == {403}


def test_nothing_outside_its_folder_is_read_or_written(studio, tmp_path):
    (tmp_path / "game.toml").write_text('format = 2\nkind = "deck"')
    (tmp_path / "cards.csv").write_text(PETS)
    (studio.folder / "linked").symlink_to(tmp_path)
    for game in ("linked", str(tmp_path), f"../{tmp_path.name}"):
        assert studio.call("POST", "/api/jobs/kit", {"game": game})[0] == 422
    for path in ("/games/linked", "/games/..", "/static/..%2Fenvironment.py", "/covers/linked.png"):
        assert studio.fetch("GET", path)[0] in (404, 422)
    assert (
        studio.call("POST", "/api/jobs/reprint", {"game": "lets-go", "code": str(tmp_path)})[0]
        == 422
    )

    table = studio.deck("leaky")
    answer = studio.call("POST", "/api/games/leaky/pictures?name=../../a.png", b"picture")[1]
    assert (answer["name"], table.with_name("a.png").read_bytes()) == ("a.png", b"picture")
    (studio.folder / "output").mkdir(exist_ok=True)
    (studio.folder / "output/leaky").symlink_to(tmp_path)
    assert studio.call("POST", "/api/jobs/kit", {"game": "leaky"})[0] == 422
    table.unlink()
    table.symlink_to(tmp_path / "cards.csv")
    assert "Purrs" not in str(studio.call("GET", "/api/games/leaky"))
    assert sorted(file.name for file in tmp_path.iterdir()) == ["cards.csv", "game.toml"]


def test_an_upload_never_replaces_another_picture(studio):
    table = studio.deck("album")
    names = [
        studio.call("POST", "/api/games/album/pictures?name=a.png", content)[1]["name"]
        for content in (b"one", b"two", b"one")
    ]
    assert (names, table.with_name("a.png").read_bytes()) == (["a.png", "a-2.png", "a.png"], b"one")


def test_an_upload_over_the_limit_is_refused_with_the_limit(studio):
    status, answer = studio.call("POST", "/api/uploads/list?name=a.txt", b"x" * (MOST_BYTES + 1))
    assert (status, "30 MB" in answer["faults"][0]["text"]) == (413, True)


@pytest.mark.parametrize("sent", [[], {"game": ["a"]}, {"game": "just-go", "players": "-1"}])
def test_a_request_of_the_wrong_shape_is_refused_plainly(studio, sent):
    assert studio.call("POST", "/api/jobs/kit", sent)[0] in (400, 422)


def test_a_games_title_stays_text_on_every_page(studio):
    settings = studio.deck("titled").with_name("game.toml")
    settings.write_text('format = 2\nkind = "deck"\ntitle = "<script>{{ 7*7 }}"')
    for path in ("/print", "/games", "/games/titled"):
        assert b"&lt;script&gt;{{ 7*7 }}" in (answer := studio.fetch("GET", path)[1])
        assert b"<script>" not in answer


def test_the_launcher_knows_its_own_studio_from_another_folders(studio, tmp_path):
    assert is_running(studio.folder, studio.port)
    assert not is_running(tmp_path, studio.port)
