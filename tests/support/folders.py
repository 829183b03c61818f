"""Looking into an output folder."""

import re
from pathlib import Path

from printkit.folder.lock import LOCK_NAME
from tests.support.pages import text_of

OUTPUT = Path("output")


def snapshot(folder=OUTPUT):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != LOCK_NAME
    }


def pdf_names(folder=OUTPUT):
    return sorted(path.name for path in folder.glob("*.pdf"))


def printed_text(name):
    return text_of((OUTPUT / name).read_bytes())


def printed_seed(name):
    return int(re.search(r"Seed (\d+)", printed_text(name))[1])


def remade(run, *more):
    return [Path(path).name for path in run("update", "--json", *more).json["files"]]


def write_list(name, pupils):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("\n".join(pupils), encoding="utf-8")
