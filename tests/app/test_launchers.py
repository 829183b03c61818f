"""Each system's launcher starts the app on the right folder, however that is named."""

import json
import os
import plistlib
import re
import shlex
import subprocess
import sys

import pytest

from printkit.app.launchers import make_launchers
from printkit.problems import InputError

AWKWARD = 'Zoë’s 100% $HOME `7B` "maths" \\ & more'


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path


def test_the_command_writes_launchers_for_the_usual_folder_and_exits(run, home):
    files = run("app", "--shortcut", "--json").json["files"]
    assert files == [f"{home}/Desktop/printkit.desktop", f"{home}/.local/share/applications/printkit.desktop"]
    assert all(os.access(file, os.X_OK) for file in files)
    assert f'"app" "{home}/Documents/printkit"\n' in (home / "Desktop/printkit.desktop").read_text()


def test_a_desktop_entry_unescapes_to_the_command(home):
    entry = make_launchers(home / AWKWARD, ["--port", "8123"], "linux")[0].read_text()
    line = re.search("^Exec=(.*)$", entry, re.M)[1].replace("\\\\", "\\").replace("%%", "%")
    words = [re.sub(r"\\(.)", r"\1", word) for word in re.findall(r'"((?:[^"\\$`]|\\.)*)"', line)]
    assert words == [sys.executable, "-P", "-m", "printkit", "app", str(home / AWKWARD), "--port", "8123"]


def test_a_mac_application_runs_the_command(home, monkeypatch):
    stand_in = home / "py thon"
    told = home / "told.json"
    stand_in.write_text(
        f"#!/bin/sh\n{shlex.quote(sys.executable)} "
        f"-c 'import json, sys; print(json.dumps(sys.argv[1:]))' \"$@\" > {told}\n"
    )
    stand_in.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(stand_in))
    (bundle,) = make_launchers(home / AWKWARD, [], "darwin")
    script = (
        bundle
        / "Contents/MacOS"
        / plistlib.loads((bundle / "Contents/Info.plist").read_bytes())["CFBundleExecutable"]
    )
    subprocess.run(["sh", "-c", '. "$0"; wait', script], check=True)
    assert json.loads(told.read_text()) == ["-P", "-m", "printkit", "app", str(home / AWKWARD)]


def test_a_batch_file_keeps_percent_signs_and_accents(home):
    (file,) = make_launchers(home / "Zoë 100%", [], "win32")
    lines = file.read_bytes().decode().split("\r\n")
    assert file.name == "printkit-zoë-100.cmd" and "chcp 65001 >nul" in lines
    assert lines[-2] == f'start "" "{sys.executable}" "-P" "-m" "printkit" "app" "{home}/Zoë 100%%"'


def test_it_replaces_its_own_launcher_but_no_other_file(home):
    (file,) = make_launchers(home / "work", [], "win32")
    assert make_launchers(home / "work", ["--port", "9"], "win32") == [file] and '"9"' in file.read_text()
    file.write_text("mine")
    with pytest.raises(InputError, match="already a file"):
        make_launchers(home / "work", [], "win32")
    assert file.read_text() == "mine"


def test_a_launcher_keeps_the_port_that_was_asked_for(run, home):
    assert run("app", "--shortcut", "--port", "8123").code == 0
    assert '"--port" "8123"\n' in (home / "Desktop/printkit.desktop").read_text()
