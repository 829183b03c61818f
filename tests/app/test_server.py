"""The real server: who it answers, what it refuses, and how it starts and stops."""

import json
import socket
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from printkit import limits
from printkit.app.running import _listening
from printkit.app.tasks import SlowOdds
from tests.documents.test_imports import modules_after
from tests.support.app import SLOW_GAME, app_command, app_environment, files_under, running_app
from tests.support.games import EVERY_VARIATION

SCORE_SHEET = {"handout": "scoresheet", "game": "wrestling"}


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with running_app(tmp_path_factory.mktemp("server") / "printkit") as running:
        yield running


def test_its_address_opens_the_page_under_a_strict_policy(app):
    assert app.url.startswith("http://127.0.0.1:")
    page = app.request("")
    assert page.status == 200 and b"<title>printkit</title>" in page.body
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy and "unsafe" not in policy
    assert page.headers["cache-control"] == "no-store"
    assert app.request(app.prefix.rstrip("/")).headers["location"] == app.prefix


@pytest.mark.parametrize(
    "path", ["/", "/index.html", "/js/main.js", "/wrong/", "/%C3%A9/", "//", "/tasks/none"]
)
def test_nothing_is_served_without_the_secret(app, path):
    answer = app.request(path)
    assert answer.status == 403
    assert app.prefix.strip("/").encode() not in answer.body and b"printkit app" in answer.body


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "school.example"},
        {"Host": "127.0.0.1.school.example:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://school.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"},
    ],
)
def test_other_hosts_and_origins_are_refused_even_with_the_secret(app, headers):
    sent = {name: text.format(port=app.port) for name, text in headers.items()}
    assert app.request("calls/contents", "{}", sent).status == 403


def test_its_own_page_is_let_in_under_either_name(app):
    for host in (f"127.0.0.1:{app.port}", f"localhost:{app.port}"):
        sent = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
        assert app.request("calls/contents", "{}", sent).status == 200


def test_it_listens_on_the_loopback_address_alone():
    with closing(_listening(0)) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "path",
    [
        "../server.py",
        "%2e%2e/server.py",
        "js/..%2f..%2fserver.py",
        "handouts/printkit-record.toml",
        "handouts/../private.pdf",
        "handouts/%2e%2e/private.pdf",
        "handouts/..%2f..%2fprivate.pdf",
        "handouts/%00.pdf",
        "previews/none/0/a.pdf",
    ],
)
def test_no_address_leads_to_another_file(app, path):
    app.call("make", **SCORE_SHEET)
    (app.folder / "private.pdf").write_bytes(b"%PDF private")
    assert app.request("handouts/wrestling_scoresheet.pdf").body.startswith(b"%PDF")
    assert app.request(path).status == 404


@pytest.mark.parametrize(
    ("path", "most"), [("calls/preview", limits.REQUEST_BYTES), ("uploads", limits.CLASS_LIST_BYTES)]
)
def test_sizes_are_limited(app, path, most):
    answer = app.request(path, b" " * (most + 1))
    assert answer.status == 413
    assert f"limit of {most // limits.MEGABYTE} MB" in answer.json["problems"][0]["text"]


@pytest.mark.parametrize(
    "body",
    ["", "[]", "[" * 100_000, "{}", '{"handout": 3}', json.dumps(SCORE_SHEET | {"copies": ["2"]}), b"\xff"],
    ids=lambda body: str(body[:20]),
)
def test_a_request_that_makes_no_sense_gets_a_message(app, body):
    answer = app.request("calls/preview", body)
    assert answer.status == 400 and "Reload" in answer.json["problems"][0]["text"]


def test_a_preview_writes_nothing_and_its_pages_are_pictures(app):
    before = files_under(app.folder)
    ticket = app.call("preview", handout="pack", game="hockey", seed="7")["ticket"]
    assert app.request(f"previews/{ticket}/0/pages/0/600.jpg").body.startswith(b"\xff\xd8")
    assert [app.request(f"previews/{ticket}/0/pages/{end}.jpg").status for end in ("99/600", "0/99999")] == [
        404,
        404,
    ]
    assert files_under(app.folder) == before


def test_slow_odds_hold_up_nothing_else_and_end_when_the_page_stops_waiting(app):
    (app.folder / "games").mkdir(exist_ok=True)
    (app.folder / "games" / "slow.toml").write_text(SLOW_GAME)

    def is_under_way():
        return app.request("tasks/slow").json["is_under_way"]

    with closing(app.connect()) as connection:
        # Unless it is abandoned, this takes minutes: it solves the game, and lays out every version.
        asked = {"handout": "pack", "game": "slow.toml", "seed": "1", "versions": "5000"}
        connection.request("POST", f"{app.prefix}calls/preview", json.dumps(asked), {"Printkit-Task": "slow"})
        wait_until(is_under_way)
        assert app.call("preview", **SCORE_SHEET)["files"][0]["sides"] == 1
        assert is_under_way()
    wait_until(lambda: not is_under_way())


def test_a_game_with_slow_odds_gets_the_command_lines_pages_and_refusals(app, run):
    (app.folder / "games").mkdir(exist_ok=True)
    (app.folder / "games" / "slow.toml").write_text(SLOW_GAME)
    ticket = app.call("preview", handout="chart", game="slow.toml")["ticket"]
    (theirs,) = run("chart", app.folder / "games" / "slow.toml", "--json").json["files"]
    assert app.request(f"previews/{ticket}/0/chart.pdf").body == Path(theirs).read_bytes()
    asked = {"handout": "pack", "game": "slow.toml", "seed": "1", "questions": "900"}
    (problem,) = app.request("calls/preview", json.dumps(asked)).json["problems"]
    assert problem["offers"][0]["option"] == "questions"


def test_the_slow_game_is_too_slow_for_a_thread_and_no_built_in_game_is(ask, folder):
    (folder / "games" / "slow.toml").write_text(SLOW_GAME)
    with pytest.raises(SlowOdds):
        ask("plays", game="slow.toml")
    assert all(
        ask("plays", game=game, variations=[name] if name else [])["plays"] for game, name in EVERY_VARIATION
    )


def wait_until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("It never happened.")


def test_a_second_start_gives_the_first_ones_address_and_quit_ends_it(tmp_path):
    folder = tmp_path / "printkit"
    with running_app(folder) as first:
        second = subprocess.run(
            app_command(folder), capture_output=True, env=app_environment(folder), timeout=60
        )
        assert (second.returncode, json.loads(second.stdout)) == (0, {"url": first.url})
        (note,) = (tmp_path / "state").rglob("*.address")
        assert note.stat().st_mode & 0o077 == 0
        assert files_under(folder) == {}
        first.call("quit_app")
        assert first.process.wait(timeout=60) == 0
        assert not note.exists()


def test_it_starts_again_after_being_killed_with_a_new_secret(tmp_path):
    with running_app(tmp_path / "printkit") as first:
        pass
    with running_app(tmp_path / "printkit") as second:
        assert second.prefix != first.prefix and second.request("").status == 200


def test_a_busy_port_or_a_bad_folder_gets_a_remedy(run, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    with socket.create_server(("127.0.0.1", 0)) as busy:
        refused = run("app", "work", "--no-browser", "--port", busy.getsockname()[1])
    assert refused.code == 2 and "--port 0 for any that is free" in refused.err
    assert "from 0 to 65,535" in run("app", "work", "--port", 70000).err
    (tmp_path / "file").touch()
    assert "a file is in the way" in run("app", "file").err


def test_no_other_command_loads_the_server():
    code = "import printkit.cli.app, printkit.api.making, printkit.api.reading, printkit.cli.reporting"
    assert not modules_after(code) & {
        "starlette",
        "uvicorn",
        "tomlkit",
        "pypdfium2",
        "platformdirs",
        "printkit.app",
    }
