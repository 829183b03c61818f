"""Checks that an installed printkit's app has all its files, and can make a preview. It takes a folder."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

STATIC = Path(__file__).resolve().parents[1] / "printkit" / "app" / "static"


def main(folder: str) -> None:
    command = [sys.executable, "-P", "-m", "printkit", "app", folder, "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            check(json.loads(app.stdout.readline())["url"])
        finally:
            app.terminate()


def check(url: str) -> None:
    opener = build_opener(ProxyHandler({}))

    def fetch(path: str, **asked: object) -> bytes:
        with opener.open(
            url + path, json.dumps(asked).encode() if path.startswith("calls/") else None
        ) as answer:
            return answer.read()

    for file in filter(Path.is_file, STATIC.rglob("*")):
        assert fetch(file.relative_to(STATIC).as_posix()) == file.read_bytes(), file
    game = json.loads(fetch("calls/start"))["usual"]["game"]
    assert json.loads(fetch("calls/open_game", game="new chart"))["is_new"]
    ticket = json.loads(fetch("calls/preview", handout="scoresheet", game=game))["ticket"]
    assert fetch(f"previews/{ticket}/0/pages/0/600.jpg").startswith(b"\xff\xd8")


if __name__ == "__main__":
    main(sys.argv[1])
