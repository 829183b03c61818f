"""The app as a real process, and plain HTTP to it."""

import json
import os
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

# Its odds take a second or more.
SLOW_GAME = """
title = "Long Innings"
dice = "2d6"
match = { periods = 2, turns_per_side = 50, extra_rolls = 0, outs = 7 }
chart.hit = { on = [5, 6], points = 36 }
chart.big-hit = { on = [8, 11], points = 93 }
chart.dot = { on = "rest" }
chart.caught = { on = [3, 9, 10, 12], out = true }
"""


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class RunningApp(NamedTuple):
    url: str
    folder: Path
    process: subprocess.Popen

    @property
    def port(self):
        return urlsplit(self.url).port

    @property
    def prefix(self):
        """The secret, between slashes."""
        return urlsplit(self.url).path

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=120)

    def request(self, path, body=None, headers=None):
        """A path that starts with a slash is sent as it is, without the secret."""
        with closing(self.connect()) as connection:
            target = path if path.startswith("/") else self.prefix + path
            connection.request("GET" if body is None else "POST", target, body, headers or {})
            response: HTTPResponse = connection.getresponse()
            return Answer(
                response.status, {key.lower(): text for key, text in response.getheaders()}, response.read()
            )

    def call(self, call, /, **asked):
        answer = self.request(f"calls/{call}", json.dumps(asked))
        assert answer.status == 200, answer.body
        return answer.json


def app_command(folder, *options):
    return [sys.executable, "-m", "printkit", "app", str(folder), "--no-browser", "--json", *options]


def app_environment(folder):
    """The app's own note goes beside the folder, and not into the home of whoever runs the tests."""
    return {**os.environ, "PRINTKIT_PAPER": "a4", "XDG_STATE_HOME": str(folder.parent / "state")}


@contextmanager
def running_app(folder):
    command = app_command(folder, "--port", "0")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=app_environment(folder)) as process:
        try:
            yield RunningApp(json.loads(process.stdout.readline())["url"], folder, process)
        finally:
            process.kill()


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def as_just_seen(call, name, /, **asked):
    """Changes a class from a tab that has just opened it. `call` makes a call, with or without a server."""
    seen = [each["name"] for each in call("open_class", name=asked["name"])["pupils"]]
    return call(name, **asked, seen=seen)
