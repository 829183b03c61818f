"""Handouts made by the command line, each just once, and read back from their PDFs."""

import json
import re
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from tests.printed.reading.ink import read_ink
from tests.printed.reading.page import Page
from tests.support.commands import run_in

OWN_GAMES = Path(__file__).with_name("games")
QUESTION_GAMES = Path(__file__).parents[1] / "worksheets" / "games"
PUPILS = [
    *("Abel Tarn", "Bea Quill", "Cato Reyes", "Dara Voss", "Edmé Lusk", "Faye Orrin", "Gus Pardoe"),
    *("Hana Ito", "Idris Bell", "Juno Marsh", "Kofi Dane", "Lena Frost", "Milo Sand", "Nell Ames"),
    *("Otto Wick", "Pia Lund", "Raj Mehta", "Suki Vale", "Theo Nash", "Una Birch", "Vik Rao", "Wyn Hale"),
    *("Xan Cole", "Yuri Best", "Zia Moss", "Arlo Finch", "Bo Kerr", "Cleo Yates", "Dov Stern", "Esme Holt"),
    *("Flor Diaz", "Gil Ross", "Hal Penn", "Ines Roca", "Jude Park", "Kit Lowe"),
]


@dataclass(frozen=True)
class Handout:
    pdf: bytes

    @cached_property
    def pages(self):
        """Reading every mark is slow, so it waits until a test asks."""
        return [Page(size, ink) for size, ink in read_ink(self.pdf)]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    @property
    def rows(self):
        return [row for page in self.pages for row in page.rows]

    def page_with(self, words):
        for page in self.pages:
            if words in page.text:
                return page
        raise AssertionError(f"No page says “{words}”.")


@dataclass(frozen=True)
class Made:
    """What one command wrote and said."""

    handouts: list[Handout]
    json: dict
    messages: str


def _run(folder, line):
    """A command can name the games in games/, those of the worksheets' tests as `questions/NAME.toml`,
    and `N.txt` for a list of the first N pupils.
    """
    shutil.copytree(OWN_GAMES, folder, dirs_exist_ok=True)
    if "questions/" in line:
        shutil.copytree(QUESTION_GAMES, Path(folder, "questions"))
    for count in re.findall(r"(\d+)\.txt", line):
        Path(folder, f"{count}.txt").write_text("\n".join(PUPILS[: int(count)]), encoding="utf-8")
    done = run_in(folder, line)
    assert done.code == 0, done.err
    return done


def read_handout(path):
    return Handout(path.read_bytes())


@cache
def made(line):
    with tempfile.TemporaryDirectory() as folder:
        done = _run(folder, f"{line} --json")
        printed = json.loads(done.out)
        handouts = [read_handout(Path(folder, name)) for name in printed.get("files", [])]
    return Made(handouts, printed, done.err)


def handout(line):
    """The first PDF that a command writes."""
    return made(line).handouts[0]


@cache
def finished(line):
    """What a command shows on standard output, and on standard error."""
    with tempfile.TemporaryDirectory() as folder:
        return _run(folder, line)


def terminal(line):
    """What a command shows on standard output."""
    return finished(line).out
