"""A launcher to double-click, which starts the app with no terminal."""

import plistlib
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from printkit.app.places import STATIC, usual_folder
from printkit.files import is_file
from printkit.problems import refusal
from printkit.workspace.place import free_name

_OUR_MARK = "Starts the printkit app"
_EXECUTABLE = 0o755


def make_launchers(folder: Path, flags: Sequence[str], system: str = sys.platform) -> list[Path]:
    """Writes one on the desktop. Linux gets another among its applications, as it may show no desktop."""
    name = "printkit" if folder == usual_folder().resolve() else f"printkit-{free_name(folder.name, ())}"
    if any(character < " " for character in str(folder)):
        raise refusal("A launcher cannot name a folder that has a line break or a tab.", "Rename the folder.")
    # -P keeps Python from taking a folder called printkit, beside the launcher, for the program.
    arguments = ["-P", "-m", "printkit", "app", str(folder), *flags]
    desktop = platformdirs.user_desktop_path()
    if system == "win32":
        return [_write(desktop / f"{name}.cmd", _batch_file([_python_without_console(), *arguments]))]
    command = [sys.executable, *arguments]
    if system == "darwin":
        return [_write_mac_application(desktop / f"{name}.app", command)]
    folders = (desktop, platformdirs.user_data_path() / "applications")
    return [_write(each / f"{name}.desktop", _desktop_entry(name, command)) for each in folders]


def _python_without_console() -> str:
    windowless = Path(sys.executable).with_name("pythonw.exe")
    return str(windowless) if is_file(windowless) else sys.executable


def _batch_file(command: Sequence[str]) -> str:
    # A backslash before the closing quote, as in "D:\", would escape it.
    quoted = ('"' + re.sub(r"\\$", r"\\\\", word).replace("%", "%%") + '"' for word in command)
    lines = ["@echo off", f"rem {_OUR_MARK}.", "chcp 65001 >nul", f'start "" {" ".join(quoted)}', ""]
    return "\r\n".join(lines)


def _write_mac_application(bundle: Path, command: Sequence[str]) -> Path:
    """The script leaves the app running and ends, since macOS would not run it again while it lasted."""
    script = f"#!/bin/sh\n# {_OUR_MARK}.\nnohup {shlex.join(command)} >/dev/null 2>&1 &\n"
    about = {
        "CFBundleExecutable": "printkit",
        "CFBundleGetInfoString": _OUR_MARK,
        "CFBundleName": bundle.stem,
        "CFBundlePackageType": "APPL",
        "LSUIElement": True,
    }
    _write(bundle / "Contents" / "Info.plist", plistlib.dumps(about).decode())
    _write(bundle / "Contents" / "MacOS" / "printkit", script)
    return bundle


def _desktop_entry(name: str, command: Sequence[str]) -> str:
    # The format unescapes backslashes twice: once as a string, and once as a command.
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in command)
    line = " ".join(quoted).replace("\\", "\\\\").replace("%", "%%")
    keys = {
        "Type": "Application",
        "Name": name,
        "Comment": _OUR_MARK,
        "Exec": line,
        "Icon": STATIC / "icon.svg",
        "Terminal": "false",
        "Categories": "Education;",
    }
    return "[Desktop Entry]\n" + "".join(f"{key}={value}\n" for key, value in keys.items())


def _write(path: Path, text: str) -> Path:
    if is_file(path) and _OUR_MARK.encode() not in path.read_bytes():
        raise refusal("There is already a file with this name.", "Move it away, and try again.", str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogateescape"))
    path.chmod(_EXECUTABLE)
    return path
