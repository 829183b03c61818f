"""Small documents for the tests of drawing."""

import subprocess
import sys
from pathlib import Path

from printkit.blocks import Bars, Document, Graph, Part, Text
from printkit.pdf.render import render

ROOT = Path(__file__).parents[2]

# Between them, these use every part of a graph. Dollar signs would start matplotlib's mathematics.
GRAPHS = (
    Graph(
        ("2", "$3$", "4"), (Bars((1, 3, 2), ("1", "$3$", "2"), hatched=(True, False)),), 40, "Total", "Ways"
    ),
    Graph(("Hit", "Miss"), (Bars((4, 1)),), 40, "Result", "$Times$", ruled=range(6)),
    Graph(
        ("A label that is long enough to need a second line beside its two bars", "Draw"),
        (
            Bars((0.2, 0.5), ("20%", "50%"), "$Before$"),
            Bars((0.4, 0.1), ("40%", "10%"), "After", (True, True)),
        ),
        40,
        sideways=True,
    ),
)


def document_of(*blocks):
    return Document("Title", (Part((blocks,), "Footer"),), "{page}/{pages}")


def pdf_of(*blocks, **options):
    return render(document_of(*blocks), **options).content


def mixed_pdf(number):
    """Odd and even numbers differ in size of print, and each has its own letters to embed."""
    names = ("Zoë Ødegård", "Ωραία", "Иван", "محمد", "שרה כהן", "Արամ", "Łucja", "प्रिया")
    text = " ".join(names[number % len(names) :])
    return pdf_of(Text(text, lead=text), GRAPHS[number % len(GRAPHS)], large=number % 2 == 1)


def lines_of(class_list):
    return (ROOT / "tests/fixtures/class-lists" / class_list).read_text(encoding="utf-8").splitlines()


def output_of(program, *arguments, env=None):
    """Runs Python code in a process of its own, which has loaded nothing yet."""
    command = [sys.executable, "-X", "utf8", "-c", program, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout
